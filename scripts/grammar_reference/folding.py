"""Turns Bison's rules into EBNF that has the same sentences."""

from collections import defaultdict
from dataclasses import dataclass, replace

from .bison import ERROR, Grammar, Rule, Sample
from .ebnf import (
    EMPTY,
    Expression,
    Name,
    Repeat,
    choice,
    names,
    options,
    repeat,
    sequence,
    steps,
    substitute,
)

Steps = tuple[Expression, ...]
# A longer phrase reads better under its own name.
MOST_INLINED = 3


@dataclass
class Production:
    rule: Rule
    body: Expression


@dataclass
class Folded:
    productions: list[Production]
    inlined: dict[str, Expression]

    def expand(self, expression: Expression) -> Expression:
        """The expression without the names of inlined rules."""

        def body(use: Name) -> Expression:
            if use.name not in self.inlined:
                return use
            return labelled(self.expand(self.inlined[use.name]), use.label)

        return substitute(expression, body)


def labelled(expression: Expression, label: str) -> Expression:
    if label and len(list(names(expression))) == 1:
        return substitute(expression, lambda only: Name(only.name, label))
    return expression


def is_name(step: Expression, name: str) -> bool:
    return isinstance(step, Name) and step.name == name


def mentions(expression: Expression, name: str) -> bool:
    return any(use.name == name for use in names(expression))


def with_optional_part(one: Steps, other: Steps, longest: int) -> Steps | None:
    """Both in one, if one is the other with a run of at most `longest` steps put in."""
    short, long = sorted((one, other), key=len)
    extra = len(long) - len(short)
    if short and 0 < extra <= longest:
        for at in range(len(short), -1, -1):
            if long[:at] + long[at + extra :] == short:
                return (*short[:at], repeat(sequence(long[at : at + extra]), "?"), *short[at:])
    return None


def with_choice(one: Steps, other: Steps) -> Steps | None:
    """Both in one, if they differ in a single step of several."""
    if len(one) != len(other) or len(one) < 2:
        return None
    differing = [at for at in range(len(one)) if one[at] != other[at]]
    if len(differing) != 1:
        return None
    [at] = differing
    either = choice([one[at], other[at]])
    is_flat = all(isinstance(option, Name) for option in options(either))
    return (*one[:at], either, *one[at + 1 :]) if is_flat else None


def factored(alternatives: list[Steps]) -> Expression:
    """Among many alternatives, only neighbours that differ by one step read better joined."""
    longest = max(map(len, alternatives)) if len(alternatives) == 2 else 1
    joined: list[Steps] = []
    for alternative in alternatives:
        while joined and (
            both := with_optional_part(joined[-1], alternative, longest)
            or with_choice(joined[-1], alternative)
        ):
            joined.pop()
            alternative = both
        joined.append(alternative)
    return choice(map(sequence, joined))


def without_recursion(name: str, alternatives: list[Steps]) -> Expression:
    """A rule that begins or ends with itself is a list."""
    for end, rest in (0, slice(1, None)), (-1, slice(-1)):
        again = [each for each in alternatives if each and is_name(each[end], name)]
        once = [each for each in alternatives if each not in again]
        if again and once:
            item, items = factored(once), repeat(factored([each[rest] for each in again]), "*")
            if end == 0:
                return sequence([item, items])
            return repeat(item, "+") if items == Repeat(item, "*") else sequence([items, item])
    return factored(alternatives)


def statements(grammar: Grammar) -> list[Rule]:
    """The rules, with those of a recursive name put together, since a list needs them all."""
    by_name: dict[str, list[Rule]] = defaultdict(list)
    for rule in grammar.rules:
        by_name[rule.name].append(rule)
    kept = []
    for rule in grammar.rules:
        group = by_name[rule.name]
        alternatives = [each for member in group for each in member.alternatives]
        if not any(symbol.name == rule.name for each in alternatives for symbol in each.symbols):
            kept.append(rule)
        elif rule is group[0]:
            notes = [note for member in group for note in member.notes]
            kept.append(replace(rule, notes=notes, alternatives=alternatives))
    return kept


def is_list(body: Expression) -> bool:
    return any(isinstance(step, Repeat) and step.mark != "?" for step in steps(body))


def only_begins_another(name: str, productions: list[Production]) -> bool:
    """As does the rule for an element up to its end tag, which is there to gather the children."""
    forms = [form for each in productions for form in options(each.body)]
    uses = [steps(form) for form in forms for use in names(form) if use.name == name]
    return len(uses) == 1 and len(uses[0]) == 2 and is_name(uses[0][0], name)


def inlined_form(production: Production, folded: Folded, grammar: Grammar) -> Expression | None:
    """What to write in place of a rule's name, if the name would only be one more to look up."""
    rule, body = production.rule, production.body
    if rule.name == grammar.start or mentions(body, rule.name) or mentions(body, ERROR):
        return None
    notes = rule.notes + [note for each in rule.alternatives for note in each.notes]
    # A comment on a rule that matches nothing can only be about its action.
    if any(body != EMPTY or isinstance(note, Sample) for note in notes):
        return None
    used = [grammar.tokens.get(use.name) for use in names(body)]
    if len(used) == 1 and used[0] and not used[0].alias:
        return labelled(body, rule.name)
    is_element = is_list(body) and isinstance(steps(body)[0], Name) and used[0] and used[0].alias
    if is_element and only_begins_another(rule.name, folded.productions):
        return body
    is_short = len(used) <= MOST_INLINED and all(used) and not is_list(body)
    # Fixed words say what they are without a name.
    is_phrase = is_short and all(
        any(grammar.tokens[use.name].alias for use in names(option)) for option in options(body)
    )
    return body if len(used) <= 1 or is_phrase else None


def fold(grammar: Grammar) -> Folded:
    rules = statements(grammar)
    defined = [rule.name for rule in rules]
    folded = Folded([Production(rule, EMPTY) for rule in rules], {})
    while True:
        for production in folded.productions:
            alternatives = [sequence(each.symbols) for each in production.rule.alternatives]
            expanded = [steps(folded.expand(each)) for each in alternatives]
            name = production.rule.name
            is_whole = defined.count(name) == 1
            production.body = without_recursion(name, expanded) if is_whole else factored(expanded)
        # One at a time, since inlining a rule can make another one recursive.
        for production in folded.productions:
            name, form = production.rule.name, inlined_form(production, folded, grammar)
            if form is not None and defined.count(name) == 1:
                folded.inlined[name] = form
                folded.productions.remove(production)
                break
        else:
            return folded
