"""The part of a page that shows the productions, with their comments and samples."""

from collections.abc import Iterator
from pathlib import Path

from .bison import ERROR, Alternative, Grammar, Note, Sample
from .ebnf import Choice, Expression, Name, Repeat, names, options, quoted, sequence, show, steps
from .folding import Folded, Production, is_name
from .markdown import WIDTH, code, fenced, link, prose, wrapped
from .samples import sample_blocks

GAP = "\0"


def recovering(grammar: Grammar) -> set[str]:
    """The symbols that match only where there is damage."""
    found = {ERROR}
    while True:
        sound = {r.name for r in grammar.rules for each in r.alternatives if not each.uses(found)}
        more = {rule.name for rule in grammar.rules} - sound - found
        if not more:
            return found
        found |= more


class RuleWriter:
    def __init__(
        self, grammar: Grammar, folded: Folded, token_anchors: dict[str, str], jvmlog: Path
    ) -> None:
        self.grammar, self.folded, self.jvmlog = grammar, folded, jvmlog
        self.anchors = {p.rule.name: p.rule.name.lower() for p in folded.productions}
        self.anchors.update(token_anchors)
        self.recovering = recovering(grammar)

    def spell(self, use: Name) -> str:
        if use.name == ERROR:
            return "<damage>"
        token = self.grammar.tokens.get(use.name)
        if token and token.alias:
            return quoted(token.alias)
        is_telling = use.label and use.label.lower() != use.name.lower()
        return f"{use.label}:{use.name}" if is_telling else use.name

    def laid_out(self, head: str, body: Expression) -> str:
        """On one line if it fits, or else with a line for each alternative or each long step."""
        line, indent = head + show(body, self.spell), " " * len(head)
        if len(line) <= WIDTH and (len(options(body)) < 2 or len(line) < WIDTH * 2 // 3):
            return line
        if isinstance(body, Choice):
            heads = [head] + [indent[:-2] + "| "] * len(body.parts)
            return "\n".join(map(self.laid_out, heads, body.parts))
        lines, pieces = [], [head[:-1]]
        for step in steps(body):
            inside, mark = (step.part, step.mark) if isinstance(step, Repeat) else (step, "")
            shown = show(step, self.spell, GAP)
            if isinstance(inside, Choice) and len(indent + shown) > WIDTH * 2 // 3:
                if pieces != [head[:-1]] and pieces != [indent[:-1]]:
                    lines.append(wrapped(pieces, " ", indent + "  "))
                lines.append(
                    self.laid_out((indent if lines else head) + "( ", inside) + f" ){mark}"
                )
                pieces = [indent[:-1]]
            else:
                pieces += (f"({shown})" if isinstance(step, Choice) else shown).split(GAP)
        if len(pieces) > 1:
            lines.append(wrapped(pieces, " ", indent + "  "))
        return "\n".join(lines)

    def links(self, used: list[str]) -> str:
        known = (name for name in dict.fromkeys(used) if name in self.anchors)
        return " ".join(link(self.spell(Name(name)), self.anchors[name]) for name in known)

    def notes(self, notes: list[Note], caption: str = "") -> Iterator[str]:
        """The caption leads the first comment, or else stands alone."""
        blocks = []
        for note in notes:
            blocks += sample_blocks(self.jvmlog, note) if isinstance(note, Sample) else prose(note)
        if caption and blocks and not blocks[0].startswith("```"):
            blocks[0] = f"{caption} {blocks[0]}"
        elif caption:
            yield caption
        yield from blocks

    def caption(self, name: str, alternative: Alternative) -> str:
        symbols = alternative.symbols
        goes_on = len(symbols) > 1 and is_name(symbols[0], name)
        shown = show(self.folded.expand(sequence(symbols[goes_on:])), self.spell)
        kind = "Recovery" if alternative.uses(self.recovering) else "Form"
        return f"**{kind}** {code('… ' * goes_on + shown)}:"

    def recovery(self, alternative: Alternative) -> str:
        at = [symbol.name for symbol in alternative.symbols].index(ERROR)
        rest = self.folded.expand(sequence(alternative.symbols[at + 1 :]))
        if not steps(rest):
            return "Reading goes on with the first token that can follow."
        return f"What does not fit is passed over, up to {code(show(rest, self.spell))}."

    def blocks(self, production: Production) -> Iterator[str]:
        rule = production.rule
        same = [each for each in self.folded.productions if each.rule.name == rule.name]
        is_first = production is same[0]
        yield f"### {rule.name}" + ("" if is_first else " (more forms)")
        samples = [note for note in rule.notes if isinstance(note, Sample)]
        lead = rule.notes[: rule.notes.index(samples[0])] if samples else rule.notes
        yield from self.notes(lead)
        head = f"{rule.name} {'::=' if is_first else '|='} "
        yield fenced(self.laid_out(head, production.body), "text")
        parts = self.links([use.name for use in names(production.body)])
        users = [
            each.rule.name
            for each in self.folded.productions
            if is_first and any(use.name == rule.name for use in names(each.body))
        ]
        facts = [parts and f"Parts: {parts}.", users and f"Part of: {self.links(users)}."]
        if is_first and len(same) > 1:
            files = dict.fromkeys(each.rule.place.path for each in same[1:])
            others = [file.stem for file in files if file != rule.place.path]
            places = [f"[{stem}](#rules-{stem})" for stem in others]
            facts.append(
                f"More forms: {', '.join(['below'] * (len(files) > len(others)) + places)}."
            )
        if any(facts):
            yield " ".join(filter(None, facts))
        yield from self.notes(rule.notes[len(lead) :])
        for alternative in rule.alternatives:
            notes = alternative.notes
            if alternative.uses({ERROR}) and all(isinstance(note, Sample) for note in notes):
                notes = [self.recovery(alternative), *notes]
            if notes:
                is_one_of_many = len(rule.alternatives) > 1 or alternative.uses({ERROR})
                yield from self.notes(notes, self.caption(rule.name, alternative) * is_one_of_many)
