"""Reads one of Flex's patterns into an expression."""

import re
from dataclasses import dataclass
from itertools import groupby

from .ebnf import Atom, Expression, Name, choice, quoted, repeat, sequence
from .source import Cursor

ANY = Atom("<any>")
NEWLINE = Atom("<newline>")
ESCAPE = r"\\(?:x[0-9A-Fa-f]{1,2}|[0-7]{1,3}|.)"
CONTROLS = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
SPELT = {"\n": NEWLINE, "\t": Atom("<tab>"), "\r": Atom("<return>")}
COUNT = r"[*+?]|\{\d+(,\d*)?\}"


@dataclass(frozen=True)
class Pattern:
    body: Expression
    # What must come next, and is no part of the match.
    before: Expression | None = None
    starts_line: bool = False


def character(written: str) -> str | Atom:
    """A character that can stand in quotes, or else its name."""
    if len(written) == 1:
        return SPELT.get(written, written)
    if re.fullmatch(r"\\(x\w+|[0-7]+)", written):
        code = int(written[2:], 16) if written[1] == "x" else int(written[1:], 8)
    else:
        code = ord(CONTROLS.get(written[1], written[1]))
    return chr(code) if 32 <= code < 127 else SPELT.get(chr(code), Atom(f"\\x{code:02X}"))


def joined(parts: list[str | Expression], any_case: bool) -> Expression:
    """Characters that follow each other become one text."""
    result: list[Expression] = []
    for is_text, run in groupby(parts, lambda part: isinstance(part, str)):
        if is_text:
            text = "".join(map(str, run))
            result.append(Atom("i" * (any_case and text.lower() != text.upper()) + quoted(text)))
        else:
            result += run
    return sequence(result)


def read_atom(cursor: Cursor, any_case: bool) -> list[str | Expression]:
    if text := cursor.take(r'"((?:\\.|[^"\\\n])*)"'):
        return [character(each) for each in re.findall(rf"{ESCAPE}|.", text[1])]
    if members := cursor.take(r"\[\^?\]?(?:\[:\w+:\]|\\.|[^]\\\n])*\]"):
        shown = members[0].replace('\\"', '"')
        return [ANY if shown == r"[^\n]" else Atom("i" * any_case + shown)]
    if name := cursor.take(r"\{([A-Za-z_][\w-]*)\}"):
        return [Name(name[1], "i" * any_case)]
    if group := cursor.take(r"\((\?i:|(?!\?))"):
        inside = read_choice(cursor, any_case or bool(group[1]))
        cursor.need(r"\)")
        return [inside]
    if cursor.take(r"\."):
        return [ANY]
    return [character(cursor.need(rf"{ESCAPE}|[^][(){{}}*+?\"\s]")[0])]


def read_choice(cursor: Cursor, any_case: bool = False) -> Expression:
    alternatives: list[list[str | Expression]] = [[]]
    while not cursor.sees(r"[\s)/]|\$\s"):
        if cursor.take(r"\|"):
            alternatives.append([])
            continue
        atom = read_atom(cursor, any_case)
        while count := cursor.take(COUNT):
            atom = [repeat(joined(atom, any_case), count[0])]
        alternatives[-1] += atom
    return choice(joined(parts, any_case) for parts in alternatives)


def read_pattern(cursor: Cursor) -> Pattern:
    if cursor.take("<<EOF>>"):
        return Pattern(Atom("<end of text>"))
    starts_line = bool(cursor.take(r"\^"))
    body = read_choice(cursor)
    before = read_choice(cursor) if cursor.take("/") else NEWLINE if cursor.take(r"\$") else None
    cursor.need(r"(?=\s)")
    return Pattern(body, before, starts_line)
