"""Expressions, of which both productions and patterns are made, and their notation."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Name:
    """A rule, a token or a named pattern. The label says what it stands for in this place."""

    name: str
    label: str = ""


@dataclass(frozen=True)
class Atom:
    """Text or a set of characters, as it is shown."""

    shown: str


@dataclass(frozen=True)
class Sequence:
    parts: tuple[Expression, ...]


@dataclass(frozen=True)
class Choice:
    parts: tuple[Expression, ...]


@dataclass(frozen=True)
class Repeat:
    part: Expression
    mark: str


Expression = Name | Atom | Sequence | Choice | Repeat
EMPTY = Sequence(())


def steps(expression: Expression) -> tuple[Expression, ...]:
    return expression.parts if isinstance(expression, Sequence) else (expression,)


def options(expression: Expression) -> tuple[Expression, ...]:
    return expression.parts if isinstance(expression, Choice) else (expression,)


def sequence(parts: Iterable[Expression]) -> Expression:
    flat: list[Expression] = []
    for step in (step for part in parts for step in steps(part)):
        if isinstance(step, Repeat) and step.mark == "*":
            once = list(steps(step.part))
            if flat[-len(once) :] == once:
                flat[-len(once) :] = [Repeat(step.part, "+")]
                continue
        flat.append(step)
    return flat[0] if len(flat) == 1 else Sequence(tuple(flat))


def choice(parts: Iterable[Expression]) -> Expression:
    flat = list(dict.fromkeys(option for part in parts for option in options(part)))
    if len(flat) > 1 and EMPTY in flat:
        return repeat(choice(part for part in flat if part != EMPTY), "?")
    return flat[0] if len(flat) == 1 else Choice(tuple(flat))


def repeat(part: Expression, mark: str) -> Expression:
    if part == EMPTY:
        return EMPTY
    if isinstance(part, Repeat) and {part.mark, mark} <= set("?*+"):
        return Repeat(part.part, mark if mark == part.mark else "*")
    return Repeat(part, mark)


def names(expression: Expression) -> Iterator[Name]:
    match expression:
        case Name():
            yield expression
        case Repeat(part):
            yield from names(part)
        case Sequence(parts) | Choice(parts):
            for part in parts:
                yield from names(part)


def substitute(expression: Expression, replace: Callable[[Name], Expression]) -> Expression:
    match expression:
        case Name():
            return replace(expression)
        case Repeat(part, mark):
            return repeat(substitute(part, replace), mark)
        case Sequence(parts):
            return sequence(substitute(part, replace) for part in parts)
        case Choice(parts):
            return choice(substitute(part, replace) for part in parts)
    return expression


def show(expression: Expression, spell: Callable[[Name], str], gap: str = " ") -> str:
    """`gap` goes between the parts, so that a caller can tell it from a blank in quotes."""

    def inner(part: Expression, *looser: type) -> str:
        shown = show(part, spell, gap)
        return f"({shown})" if isinstance(part, looser) else shown

    match expression:
        case Name():
            return spell(expression)
        case Atom(shown):
            return shown
        case Repeat(part, mark):
            return inner(part, Sequence, Choice, Repeat) + mark
        case Choice(parts):
            return f"{gap}|{gap}".join(inner(part) for part in parts)
    return gap.join(inner(part, Choice) for part in expression.parts) or "<nothing>"


def quoted(text: str) -> str:
    """Text in whichever quotes it lacks, so that nothing in it needs an escape."""
    if '"' not in text:
        return f'"{text}"'
    if "'" not in text:
        return f"'{text}'"
    before, _, after = text.partition("'")
    parts = [before and quoted(before), '"\'"', after and quoted(after)]
    return f"({' '.join(filter(None, parts))})"
