"""The text of a .y or .l file with its fragments, and a cursor that moves over it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

C_COMMENT = r"/\*[\s\S]*?\*/|//.*"
C_QUOTED = r""""(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'"""
C_PIECE = re.compile(rf"{C_COMMENT}|{C_QUOTED}|\w+|##|[\s\S]")


class Fault(Exception):
    """Something in a grammar that the reference cannot describe."""


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


def spliced(path: Path) -> Iterator[tuple[Place, str]]:
    """The lines of a file, with each %include replaced as the build does it."""
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n")[:-1], 1):
        if included := re.fullmatch(r'%include "([^"]+)"', line):
            yield from spliced((path.parent / included[1]).resolve())
        else:
            yield Place(path, number), line + "\n"


class Cursor:
    def __init__(self, path: Path) -> None:
        self.places: list[Place] = []
        self.starts: list[int] = []
        self.text = ""
        for place, line in spliced(path.resolve()):
            self.places.append(place)
            self.starts.append(len(self.text))
            self.text += line
        self.at = 0

    @property
    def place(self) -> Place:
        return self.places[bisect_right(self.starts, self.at) - 1]

    @property
    def ended(self) -> bool:
        return self.at == len(self.text)

    @property
    def begins_line(self) -> bool:
        """Whether only blanks stand before the cursor on its line."""
        return not self.text[self.text.rfind("\n", 0, self.at) + 1 : self.at].strip()

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.at = found.end()
        return found

    def need(self, pattern: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        raise self.puzzled()

    def puzzled(self) -> Fault:
        rest = self.text[self.at :].partition("\n")[0]
        return Fault(f"{self.place}: the reference does not understand `{rest}`")

    def take_comment(self) -> str | None:
        """A comment's lines without their stars. They keep any further indent."""
        if found := self.take(r"/\*([\s\S]*?)\*/"):
            first, *rest = found[1].split("\n")
            rest = [re.sub(r"^\s*(\* ?)?", "", line) for line in rest]
            return "\n".join([first, *rest]).strip()
        if found := self.take(r"//(?!>)(.*)"):
            return found[1].strip()
        return None

    def take_c(self, last: str) -> str:
        """C up to and including the first `last` that leaves no brace open."""
        start, depth = self.at, 0
        for piece in C_PIECE.finditer(self.text, start):
            depth += (piece[0] == "{") - (piece[0] == "}")
            if piece[0] == last and depth == 0:
                self.at = piece.end()
                return self.text[start : self.at]
        raise self.puzzled()
