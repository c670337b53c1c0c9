"""Puts the pages together: one for each folder of grammar/, and the index."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .bison import Grammar, read_grammar
from .flex import read_scanner
from .folding import fold
from .markdown import code, heading_anchor, inline, link, prose
from .rules import RuleWriter
from .source import Fault
from .tokens import TokenWriter, anchor

INDEX = "README.md"


@dataclass
class Page:
    name: str
    summary: str
    text: str


def record_values(root: Path) -> dict[str, str]:
    """The value in a record that each constant stands for, and its meaning."""
    table = (root / "src/record/choices.def").read_text(encoding="utf-8")
    rows = re.findall(r'CHOICE\((\w+),\s*"([^"]*)",\s*"((?:\\.|[^"\\])*)"', table)
    return {f"JL_{name}": f"**{code(value)}**: {inline(said)}" for name, value, said in rows}


def section(title: str, blocks: Iterable[str]) -> list[str]:
    listed = list(blocks)
    return [title, *listed] if listed else []


def grammar_blocks(path: Path, tokens: TokenWriter, jvmlog: Path) -> Iterator[str]:
    """The rules of each file are a section, which ends with that file's tokens."""
    grammar = tokens.grammar
    folded = fold(grammar)
    # A shared file declares more tokens than any one grammar has a use for.
    described = [
        token
        for name, token in grammar.tokens.items()
        if name in tokens.used or (token.place.path.parent == path.parent and tokens.matches[name])
    ]
    listed = [token for token in described if not tokens.is_plain(token)]
    anchors = {token.name: anchor("token", token.name) for token in listed}
    rules = RuleWriter(grammar, folded, anchors, jvmlog)
    files = list(dict.fromkeys([path, *(each.rule.place.path for each in folded.productions)]))
    yield f"Reading starts at {link(grammar.start, grammar.start.lower())}."
    for file in files:
        blocks = prose(grammar.introductions.get(file, "")) if file != path else []
        for production in folded.productions:
            if production.rule.place.path == file:
                blocks += rules.blocks(production)
        if file != path:
            own = [token for token in listed if token.place.path == file]
            blocks += section(f"### Tokens: {file.stem}", tokens.token_blocks(own))
        yield from section("## The rules" if file == path else f"## Rules: {file.stem}", blocks)
    common = [token for token in listed if token.place.path not in files[1:]]
    yield from section("## The tokens", tokens.token_blocks(common))
    yield from section("## Text that gives no token", tokens.other_blocks(described))


def page(folder: Path, values: dict[str, str], jvmlog: Path) -> Page | None:
    """None for a scanner with no grammar whose rules name no value of a record."""
    name, path = folder.name, folder / f"{folder.name}.y"
    grammar = read_grammar(path) if path.exists() else Grammar()
    scanner = read_scanner(path.with_suffix(".l"), grammar.text)
    tokens = TokenWriter(scanner, grammar, values)
    if faults := tokens.unexplained():
        raise Fault("\n".join(map(str, faults)))
    if grammar.rules:
        introduction = grammar.introductions.get(path, "")
        body = list(grammar_blocks(path, tokens, jvmlog))
    elif any(word in values for match in scanner.matches for word in match.effect.names):
        introduction, path = scanner.introduction, path.with_suffix(".l")
        body = section("## The patterns", tokens.other_blocks([]))
    else:
        return None
    if not introduction:
        raise Fault(f"{path}:1: begin the file with a comment that says what it reads")
    modes = list(tokens.mode_blocks())
    if grammar.rules:
        modes = prose(scanner.introduction) + modes
    body += section("## The modes", modes)
    body += section("## Named patterns", tokens.pattern_blocks())
    titles = [block[3:] for block in body if block.startswith("## ")]
    blocks = [
        f"# The {name} grammar",
        *prose(introduction),
        f"This page is generated from `grammar/{name}/`. The [index]({INDEX}#notation) "
        "explains its notation.",
        " · ".join(f"[{title}](#{heading_anchor(title)})" for title in titles),
        *body,
    ]
    summary = re.split(r"(?<=\.) (?=\S)", prose(introduction)[0])[0]
    return Page(name, summary, "\n\n".join(blocks) + "\n")


def index(written: list[Page]) -> str:
    rows = "\n".join(
        "| [{0}]({0}.md) | {1} |".format(each.name, re.sub(r"(?<!\\)\|", r"\\|", each.summary))
        for each in written
    )
    template = Path(__file__).with_name("index.md.in").read_text(encoding="utf-8")
    return template.replace("@GRAMMARS@", rows)


def pages(root: Path, jvmlog: Path) -> dict[str, str]:
    """The text of each file. The faults of all grammars are reported together."""
    values, written, faults = record_values(root), [], []
    for folder in sorted((root / "grammar").resolve().iterdir()):
        if (folder / f"{folder.name}.l").exists() or (folder / f"{folder.name}.y").exists():
            try:
                written += filter(None, [page(folder, values, jvmlog)])
            except Fault as fault:
                faults.append(str(fault))
    if faults:
        raise Fault("\n".join(faults))
    return {INDEX: index(written), **{f"{each.name}.md": each.text for each in written}}
