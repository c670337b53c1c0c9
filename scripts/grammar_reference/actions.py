"""Finds what a scanner's action does, by expanding the macros that the scanner defines."""

import re
from dataclasses import dataclass

from .source import C_PIECE

Words = list[str]


@dataclass(frozen=True)
class Effect:
    # Every name that the action comes to, which includes its tokens and constants.
    names: tuple[str, ...]
    # Those in its return statements.
    returned: tuple[str, ...]
    # Those that are returned by the scanner's functions that it calls, which may read on.
    called: tuple[str, ...]
    next_modes: tuple[str, ...]
    gives_back_all: bool
    gives_back_some: bool
    does_nothing: bool


def words_of(code: str) -> Words:
    pieces = C_PIECE.findall(code.replace("\\\n", " "))
    return [piece for piece in pieces if not piece.isspace() and piece[:2] not in ("/*", "//")]


def enclosed(words: Words, opening: int) -> tuple[list[Words], int]:
    """What stands between a bracket and its partner, split at commas, and the index after that."""
    parts: list[Words] = [[]]
    depth = 0
    for at in range(opening, len(words)):
        depth += (words[at] in "({") - (words[at] in ")}")
        if depth == 0:
            return parts, at + 1
        if words[at] == "," and depth == 1:
            parts.append([])
        elif at > opening:
            parts[-1].append(words[at])
    return parts, len(words)


def returned(words: Words) -> tuple[str, ...]:
    return tuple(" ".join(re.findall(r"\breturn ([^;]*)", " ".join(words))).split())


class Code:
    """The macros and functions in a scanner's C."""

    def __init__(self, code: str) -> None:
        self.macros: dict[str, tuple[Words | None, Words]] = {}
        for name, parameters, body in re.findall(
            r"(?m)^#define (\w+)(\(.*?\))?((?:.*\\\n)*.*)", code
        ):
            listed = re.findall(r"\w+|\.\.\.", parameters) if parameters else None
            self.macros[name] = listed, words_of(body)
        functions = re.findall(r"(?m)^\w[^\n(]*?(\w+)\([^;{]*\) \{\n((?:.*\n)*?)\}", code)
        self.functions = {name: words_of(body) for name, body in functions}

    def expand(self, words: Words, active: tuple[str, ...] = ()) -> Words:
        result: Words = []
        at = 0
        while at < len(words):
            word, at = words[at], at + 1
            parameters, body = self.macros.get(word, (None, None))
            is_call = words[at : at + 1] == ["("]
            if body is None or word in active or (parameters is not None and not is_call):
                result.append(word)
                continue
            given: dict[str, Words] = {}
            if parameters is not None:
                arguments, at = enclosed(words, at)
                given = dict(zip(parameters, arguments, strict=False))
                rest = arguments[len(parameters) - 1 :]
                given["__VA_ARGS__"] = [each for argument in rest for each in [",", *argument]][1:]
            filled = " ".join(each for piece in body for each in given.get(piece, [piece]))
            result += self.expand(words_of(filled.replace(" ## ", "")), (*active, word))
        return result

    def effect(self, action: str) -> Effect:
        words = self.expand(words_of(action))
        reached = list(dict.fromkeys(word for word in words if word in self.functions))
        called: Words = []
        for function in reached:
            inside = self.expand(self.functions[function])
            called += inside
            reached += [
                w for w in dict.fromkeys(inside) if w in self.functions and w not in reached
            ]

        def arguments_of(macro: str) -> list[Words]:
            calls = (at for at, word in enumerate(words) if word == macro)
            return [enclosed(words, at + 1)[0][0] for at in calls]

        kept = arguments_of("yyless")
        return Effect(
            names=tuple(dict.fromkeys(words)),
            returned=returned(words),
            called=returned(called),
            next_modes=tuple(word for mode in arguments_of("BEGIN") for word in mode),
            gives_back_all=kept == [["0"]],
            gives_back_some=bool(kept) and kept != [["0"]],
            does_nothing=set(words) <= set("{;}"),
        )
