"""Markdown in which the text of logs, patterns and comments stays text."""

import re
from collections.abc import Iterable

WIDTH = 100


def backticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def code(text: str) -> str:
    # Markdown takes one blank off each end.
    padded = f" {text} " if "`" in text or (text.strip() and text[0] == text[-1] == " ") else text
    return backticks(text, 1) + padded + backticks(text, 1)


def fenced(text: str, language: str) -> str:
    fence = backticks(text, 3)
    return f"{fence}{language}\n{text}\n{fence}"


def inline(comment: str) -> str:
    """A comment on one line. What it has in backticks is code, and nothing else is markup."""
    parts = re.split(r"(`[^`]+`)", re.sub(r"\s*\n\s*", " ", comment))
    special = r"[][\\`*<>&|~$#]|(?<![^\W_])_|_(?![^\W_])"
    parts[::2] = [re.sub(special, r"\\\g<0>", part) for part in parts[::2]]
    return re.sub(r"^(\d*)([-+=.)])(?=\s|$|[-=])", r"\1\\\2", "".join(parts))


def prose(comment: str) -> list[str]:
    """A comment's paragraphs. Indented lines are a table or a quotation, and keep their shape."""
    blocks = []
    for run in re.findall(r"(?m)(?:^  .*\n)+|(?:^(?!  ).+\n)+", comment + "\n"):
        text = run.rstrip("\n")
        if text.startswith("  "):
            blocks.append(fenced(text, "text"))
        else:
            blocks += [inline(item) for item in re.split(r"\n(?=- )", text)]
    return blocks


def link(text: str, anchor: str) -> str:
    return f"[{code(text)}](#{anchor})"


def heading_anchor(title: str) -> str:
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def target(anchor: str) -> str:
    return f'<a id="{anchor}"></a>'


def wrapped(pieces: Iterable[str], gap: str, indent: str) -> str:
    """Joins the pieces, and starts a new line where one would pass the width."""
    lines: list[str] = []
    for piece in pieces:
        if lines and len(lines[-1]) + len(gap + piece) <= WIDTH:
            lines[-1] += gap + piece
        else:
            lines.append(indent + piece if lines else piece)
    return "\n".join(lines)
