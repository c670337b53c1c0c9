"""Reads a .l file: its named patterns, its modes (start conditions) and its rules."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from .actions import Code, Effect
from .ebnf import Expression, names
from .patterns import Pattern, read_choice, read_pattern
from .source import Cursor, Fault, Place

INITIAL = "INITIAL"
EVERY_MODE = "*"
MODES = r"<(\*|\w+(?:,\s*\w+)*)>"


@dataclass
class Definition:
    body: Expression
    comment: str


@dataclass
class ModeGroup:
    """The modes of one declaration, and what the comment above it says of them all."""

    names: list[str]
    comment: str


@dataclass
class Match:
    """One rule."""

    pattern: Pattern
    modes: list[str]
    place: Place
    comment: str
    effect: Effect


@dataclass
class Scanner:
    introduction: str = ""
    definitions: dict[str, Definition] = field(default_factory=dict)
    groups: list[ModeGroup] = field(default_factory=list)
    # Each mode, with what is said of it alone.
    modes: dict[str, str] = field(default_factory=lambda: {INITIAL: ""})
    matches: list[Match] = field(default_factory=list)


class Reader:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.cursor = Cursor(path)
        self.scanner = Scanner()
        self.comment = ""
        # The modes of a rule that names none.
        self.inclusive = [INITIAL]

    def read(self, grammar_text: str) -> Scanner:
        code = Code(grammar_text + self.cursor.text)
        while self.skip_to_statement() and not self.cursor.take("%%"):
            self.read_declaration()
        self.read_rules(code)
        for match in self.scanner.matches:
            for part in filter(None, (match.pattern.body, match.pattern.before)):
                for use in names(part):
                    if use.name not in self.scanner.definitions:
                        raise Fault(f"{match.place}: {{{use.name}}} is not defined")
        return self.scanner

    def take_comment(self) -> str:
        comment, self.comment = self.comment, ""
        return comment

    def skip_to_statement(self) -> bool:
        """Keeps the comment right above it. One on a file's first line is the file's."""
        cursor = self.cursor
        while True:
            if cursor.need(r"\s*")[0].count("\n") > 1:
                self.comment = ""
            place = cursor.place
            if cursor.take(r"%\{[\s\S]*?\n%\}") or (cursor.take("%top") and cursor.take_c("}")):
                self.comment = ""
            elif (comment := cursor.take_comment()) is None:
                return not cursor.ended
            elif place == Place(self.path, 1):
                self.scanner.introduction = comment
            elif place.line > 1:
                self.comment = f"{self.comment}\n{comment}".strip()

    def read_declaration(self) -> None:
        cursor, comment = self.cursor, self.take_comment()
        if modes := cursor.take(r"%([sx]) (.*)"):
            self.declare_modes(modes[2].split(), comment)
            self.inclusive += modes[2].split() if modes[1] == "s" else []
        elif not cursor.take(r"%option (?!.*\b(caseless|case-insensitive)\b).*"):
            name = cursor.need(r"([A-Za-z_][\w-]*)[ \t]+")[1]
            self.scanner.definitions[name] = Definition(read_choice(cursor), comment)
            cursor.need(r"[ \t]*(?=\n)")

    def declare_modes(self, declared: list[str], comment: str) -> None:
        """The comment may have a table: an indent, some modes, and what they are for."""
        modes = self.scanner.modes
        if not comment and self.scanner.groups and set(declared) <= set(modes):
            self.scanner.groups[-1].names += declared
            return
        prose, row = [], []
        for line in comment.split("\n"):
            if cells := re.fullmatch(r" +((?:[A-Z][A-Z\d_]* )*[A-Z][A-Z\d_]*) +(.*)", line):
                row = cells[1].split()
                modes.update(dict.fromkeys(row, cells[2]))
            elif row and line.startswith(" "):
                modes.update({name: f"{modes[name]} {line.strip()}" for name in row})
            else:
                prose.append(line)
        modes.update({name: modes.get(name, "") for name in declared})
        self.scanner.groups.append(ModeGroup(declared, "\n".join(prose)))

    def read_rules(self, code: Code) -> None:
        cursor, scanner = self.cursor, self.scanner
        scopes: list[list[str]] = []
        waiting: list[tuple[Pattern, list[str], Place, str]] = []
        while self.skip_to_statement() and not cursor.take("%%"):
            if scopes and cursor.take(r"\}"):
                scopes.pop()
                continue
            place, listed = cursor.place, cursor.take(MODES)
            modes = re.findall(r"[\w*]+", listed[1]) if listed else []
            if unknown := set(modes) - {EVERY_MODE, *scanner.modes}:
                raise Fault(f"{place}: the start condition {min(unknown)} is not declared")
            if listed and cursor.take(r"\{[ \t]*(?=\n)"):
                scopes.append(modes)
                if len(modes) == 1 and scanner.modes.get(modes[0]) == "":
                    scanner.modes[modes[0]] = self.take_comment()
                continue
            modes = list(dict.fromkeys(mode for scope in [*scopes, modes] for mode in scope))
            waiting.append(
                (read_pattern(cursor), modes or self.inclusive, place, self.take_comment())
            )
            if not cursor.take(r"[ \t]+\|[ \t]*(?=\n)"):
                effect = code.effect(cursor.take_c("\n"))
                cursor.at -= 1
                scanner.matches += [Match(*each, effect) for each in waiting]
                waiting = []


def read_scanner(path: Path, grammar_text: str) -> Scanner:
    """The grammar may define some of the scanner's macros."""
    return Reader(path).read(grammar_text)
