"""The part of a page that says what the scanner matches: tokens, modes and named patterns."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from .bison import Grammar, Token
from .ebnf import Atom, Expression, Name, choice, names, options, quoted, show
from .flex import EVERY_MODE, INITIAL, Match, Scanner
from .markdown import WIDTH, code, inline, link, prose, target
from .patterns import ANY, NEWLINE, Pattern
from .source import Fault

TOKEN_PREFIX = "T_"
MARK = "\0"


def anchor(kind: str, name: str) -> str:
    return f"{kind}-{name.lower()}"


def is_catch_all(match: Match) -> bool:
    return set(options(match.pattern.body)) <= {ANY, NEWLINE}


def explains(token: Token, grammar: Grammar) -> bool:
    """A comment explains the tokens that it names, or the only one that stands under it."""
    sharing = [other for other in grammar.tokens.values() if other.comment == token.comment]
    is_named = re.search(rf"\b{token.name}s?\b", token.comment)
    return bool(token.comment) and (len(sharing) == 1 or bool(is_named))


class TokenWriter:
    """`values` has the text for each constant that stands for a value in a record."""

    def __init__(self, scanner: Scanner, grammar: Grammar, values: dict[str, str]) -> None:
        self.scanner, self.grammar, self.values = scanner, grammar, values
        self.used = {s.name for r in grammar.rules for a in r.alternatives for s in a.symbols}
        self.matches = {name: self.giving(name) for name in grammar.tokens}
        self.shown_patterns: set[str] = set()

    def giving(self, token: str) -> list[Match]:
        """The rules that return the token, or else those that keep it for later."""
        name, matches = TOKEN_PREFIX + token, self.scanner.matches
        returning = [m for m in matches if name in m.effect.returned or name in m.effect.called]
        return returning or [m for m in matches if name in m.effect.names]

    def unexplained(self) -> list[Fault]:
        return [
            Fault(
                f"{token.place}: no scanner rule gives {name}. "
                "Say what it is in a comment above its %token line, by name."
            )
            for name, token in self.grammar.tokens.items()
            if name in self.used and not self.matches[name] and not explains(token, self.grammar)
        ]

    def is_plain(self, token: Token) -> bool:
        """Whether the quoted text in the productions says all."""
        patterns = {match.pattern for match in self.matches[token.name]}
        return bool(token.alias) and patterns == {Pattern(Atom(quoted(token.alias)))}

    def expression(self, expression: Expression) -> str:
        """As code, with a link on each named pattern."""
        for use in names(expression):
            self.show_pattern(use.name)
        pieces = show(expression, lambda use: use.label + MARK + use.name + MARK).split(MARK)
        pieces[1::2] = [link(f"<{name}>", anchor("pattern", name)) for name in pieces[1::2]]
        pieces[::2] = [re.sub(r"\S(.*\S)?", lambda text: code(text[0]), p) for p in pieces[::2]]
        return "".join(pieces)

    def show_pattern(self, name: str) -> None:
        if name not in self.shown_patterns:
            self.shown_patterns.add(name)
            for use in names(self.scanner.definitions[name].body):
                self.show_pattern(use.name)

    def mode_links(self, modes: list[str]) -> str:
        return " ".join(link(mode, anchor("mode", mode)) for mode in dict.fromkeys(modes))

    def circumstances(self, match: Match, token: str | None) -> str:
        """What there is to say of a rule besides its pattern."""
        effect, said = match.effect, []
        if match.pattern.starts_line:
            said.append("at the start of a line")
        if match.pattern.before is not None:
            said.append(f"before {self.expression(match.pattern.before)}")
        if token and len(self.scanner.modes) > 1 and EVERY_MODE not in match.modes:
            said.append(f"in {self.mode_links(match.modes)}")
        if token and TOKEN_PREFIX + token not in effect.names:
            said.append("with what follows it")
        if effect.gives_back_all:
            said.append("read again")
        if effect.gives_back_some:
            said.append("its end read again")
        if effect.does_nothing:
            said.append("passed over")
        if then := [mode for mode in effect.next_modes if mode in self.scanner.modes]:
            said.append(f"then {self.mode_links(then)}")
        return f" ({', '.join(said)})" if said else ""

    def together(self, one: Match, other: Match, token: str | None) -> Match | None:
        """Two neighbours as one rule, if they differ in one respect and the result is short."""
        if other.comment:
            return None
        first, second = one.pattern, other.pattern
        if first.body == second.body and first.before and second.before:
            both = replace(first, before=choice([first.before, second.before]))
        elif first.before == second.before and not one.comment:
            both = replace(first, body=choice([first.body, second.body]))
        else:
            return None
        like_first = replace(other, pattern=replace(second, before=first.before))
        is_alike = self.circumstances(one, token) == self.circumstances(like_first, token)
        is_short = len(show(both.body, lambda use: use.name)) <= WIDTH
        is_same = token or self.meaning(one) == self.meaning(other)
        return replace(one, pattern=both) if is_alike and is_short and is_same else None

    def meaning(self, match: Match) -> str:
        return "; or ".join(self.values[name] for name in match.effect.names if name in self.values)

    def items(self, matches: list[Match], token: str | None) -> Iterator[str]:
        """A line for each rule."""
        joined: list[Match] = []
        for match in matches:
            if joined and (both := self.together(joined[-1], match, token)):
                joined[-1] = both
            else:
                joined.append(match)
        for match in joined:
            body = match.pattern.body
            if body == Name(token or "") and not self.scanner.definitions[token].comment:
                body = self.scanner.definitions[token].body
            pattern = self.expression(body) + self.circumstances(match, token)
            lines = ["" if token else self.meaning(match), pattern, inline(match.comment)]
            yield "<br>".join(filter(None, lines))

    def token_blocks(self, tokens: list[Token]) -> Iterator[str]:
        """Tokens with no comment come first, so that none seems to stand under another's."""
        tokens = sorted(tokens, key=lambda token: bool(token.comment))
        for comment, group in groupby(tokens, lambda token: token.comment):
            yield from prose(comment)
            lines = []
            # Tokens that come from the same rules are told apart by C, and share an entry.
            for _, run in groupby(group, lambda token: self.matches[token.name] or token.name):
                alike = list(run)
                title = ", ".join(
                    target(anchor("token", token.name))
                    + f"**{code(quoted(token.alias) if token.alias else token.name)}**"
                    for token in alike
                )
                items = list(self.items(self.matches[alike[0].name], alike[0].name))
                if len(items) > 1:
                    lines += [f"- {title}:", *(f"  - {item}" for item in items)]
                else:
                    lines.append(f"- {title}: {items[0] if items else 'made by the reader.'}")
            yield "\n".join(lines)

    def other_blocks(self, described: list[Token]) -> Iterator[str]:
        """The rules that give none of those tokens, by mode."""
        taken = {id(match) for token in described for match in self.matches[token.name]}
        by_modes: dict[tuple[str, ...], list[Match]] = {}
        for match in self.scanner.matches:
            is_telling = not is_catch_all(match) or match.effect.gives_back_all
            if id(match) not in taken and is_telling:
                by_modes.setdefault(tuple(match.modes), []).append(match)
        for modes, matches in by_modes.items():
            if modes == (EVERY_MODE,):
                yield "In every mode:"
            else:
                yield f"In {self.mode_links(list(modes))}:"
            yield "\n".join(f"- {item}" for item in self.items(matches, None))

    def mode_blocks(self) -> Iterator[str]:
        def entry(name: str, said: str) -> str:
            title = f"- {target(anchor('mode', name))}**{code(name)}**"
            return f"{title}: {inline(said)}" if said else title

        modes = self.scanner.modes
        yield entry(INITIAL, modes[INITIAL] or "the mode that holds unless another is chosen")
        for group in sorted(self.scanner.groups, key=lambda group: bool(group.comment)):
            yield from prose(group.comment)
            yield "\n".join(entry(name, modes[name]) for name in group.names)

    def pattern_blocks(self) -> Iterator[str]:
        """Those that the page has used so far."""
        lines = []
        for name, definition in self.scanner.definitions.items():
            if name in self.shown_patterns:
                title = f"{target(anchor('pattern', name))}**{code(f'<{name}>')}**"
                comment = definition.comment and f"<br>{inline(definition.comment)}"
                lines.append(f"- {title}: {self.expression(definition.body)}{comment}")
        if lines:
            yield "\n".join(lines)
