"""Reads a .y file: its tokens, its rules, and the comments and samples above them."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from .ebnf import Name
from .source import C_QUOTED, Cursor, Fault, Place

ERROR = "error"
IDENTIFIER = r"[A-Za-z_][\w.-]*"
LABEL = rf"(?:\[({IDENTIFIER})\])?"
# These change the parser's code, and not what it accepts.
CODE_DIRECTIVES = (
    "code define destructor expect initial-action lex-param locations nterm param parse-param "
    "printer require type union"
)
# These settle which of two readings a parser takes. The reference shows both.
PRECEDENCE_DIRECTIVES = "left nonassoc precedence right"


@dataclass(frozen=True)
class Sample:
    log: str
    place: Place


Note = str | Sample


@dataclass
class Token:
    name: str
    place: Place
    alias: str = ""
    comment: str = ""


@dataclass
class Alternative:
    symbols: list[Name] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def uses(self, names: set[str]) -> bool:
        return any(symbol.name in names for symbol in self.symbols)


@dataclass
class Rule:
    """One statement. Several can add alternatives to the same name."""

    name: str
    place: Place
    notes: list[Note]
    alternatives: list[Alternative]


@dataclass
class Grammar:
    start: str = ""
    tokens: dict[str, Token] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)
    # The comment on the first line of each file.
    introductions: dict[Path, str] = field(default_factory=dict)
    text: str = ""


def unquoted(literal: str) -> str:
    return re.sub(r"""\\(["'\\])""", r"\1", literal[1:-1])


class Reader:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.cursor = Cursor(path)
        self.grammar = Grammar()
        self.notes: list[Note] = []
        # It holds for every %token line up to a blank line or another comment.
        self.token_comment = ""
        # A precedence declares a token too, but a %token line says more.
        self.ranked: dict[str, Token] = {}

    def read(self) -> Grammar:
        cursor, sections = self.cursor, 0
        while sections < 2 and self.skip_to_word():
            if cursor.take("%%"):
                sections += 1
            elif cursor.take(r"%\{[\s\S]*?%\}|;"):
                pass
            elif cursor.sees("%"):
                self.read_directive()
            else:
                self.read_rule()
        if not self.grammar.rules:
            raise Fault(f"{cursor.place}: the grammar has no rules")
        self.grammar.rules[-1].notes += self.take_notes()
        self.grammar.start = self.grammar.start or self.grammar.rules[0].name
        for name, token in self.ranked.items():
            self.grammar.tokens.setdefault(name, token)
        self.grammar.text = cursor.text
        self.resolve_aliases()
        return self.grammar

    def take_notes(self) -> list[Note]:
        notes, self.notes = self.notes, []
        return notes

    def skip_to_word(self, same_line: list[Note] | None = None) -> bool:
        """Collects the notes on the way. A comment that follows code goes to `same_line`."""
        cursor = self.cursor
        while True:
            if cursor.need(r"\s*")[0].count("\n") > 1:
                self.token_comment = ""
            place, begins_line = cursor.place, cursor.begins_line
            if lines := cursor.take(r"//>.*\n(?: *//>.*\n)*"):
                self.notes.append(Sample(re.sub(r"(?m)^ *//> ?", "", lines[0]), place))
            elif (comment := cursor.take_comment()) is None:
                return not cursor.ended
            elif place.line == 1 and (place.path == self.path or not cursor.sees(r"\n%token")):
                self.grammar.introductions[place.path] = comment
            elif begins_line or same_line is None:
                self.notes.append(comment)
            else:
                same_line.append(comment)

    def read_directive(self) -> None:
        cursor = self.cursor
        comments = [note for note in self.notes if isinstance(note, str)]
        self.notes = [note for note in self.notes if isinstance(note, Sample)]
        known = f"{CODE_DIRECTIVES} {PRECEDENCE_DIRECTIVES} start token".replace(" ", "|")
        word = cursor.need(rf"%({known})(?![\w-])")[1]
        if word == "token":
            self.token_comment = "\n\n".join(comments) or self.token_comment
            self.read_tokens()
        elif word == "start":
            self.grammar.start = cursor.need(rf"\s*({IDENTIFIER})")[1]
        else:
            # An argument that is on a later line is indented.
            while cursor.take(r"[ \t]*(\n[ \t]+)?(?![\s%;]|/[*/])"):
                if cursor.sees(r"\{"):
                    cursor.take_c("}")
                else:
                    argument = cursor.need(rf"{C_QUOTED}|<[^>]*>|[\w.-]+")[0]
                    is_token = word in PRECEDENCE_DIRECTIVES.split() and argument.isidentifier()
                    if is_token and argument != ERROR:
                        self.ranked[argument] = Token(argument, cursor.place)

    def read_tokens(self) -> None:
        cursor = self.cursor
        declared = (
            rf"\s*(?:<[^>]*>\s*)?({IDENTIFIER})(?![\w.-]|\s*:)(?:\s+\d+)?(?:\s+({C_QUOTED}))?"
        )
        line = []
        while found := cursor.take(declared):
            token = self.grammar.tokens.setdefault(found[1], Token(found[1], cursor.place))
            token.alias = unquoted(found[2]) if found[2] else token.alias
            token.comment = token.comment or self.token_comment
            line.append(token)
        cursor.take(r"[ \t]*;?[ \t]*")
        if beside := cursor.take_comment():
            for token in line:
                token.comment = beside

    def read_rule(self) -> None:
        cursor = self.cursor
        place, head = cursor.place, rf"({IDENTIFIER}){LABEL}\s*:"
        rule = Rule(cursor.need(head)[1], place, self.take_notes(), [Alternative()])
        self.grammar.rules.append(rule)
        while self.skip_to_word(rule.alternatives[-1].notes):
            if cursor.sees(rf"{head}|%%"):
                return
            current = rule.alternatives[-1]
            if cursor.take(r"\|"):
                rule.alternatives.append(Alternative(notes=self.take_notes()))
                continue
            current.notes += self.take_notes()
            if cursor.take(r";[ \t]*"):
                rule.notes += filter(None, [cursor.take_comment()])
                return
            if symbol := cursor.take(rf"({IDENTIFIER}|{C_QUOTED}){LABEL}"):
                current.symbols.append(Name(symbol[1], symbol[2] or ""))
            elif cursor.take(r"(<[^>]*>)?(?=\{)"):
                cursor.take_c("}")
                cursor.take(LABEL)
            else:
                cursor.need(rf"%empty|%prec\s+({IDENTIFIER}|{C_QUOTED})")

    def resolve_aliases(self) -> None:
        tokens = self.grammar.tokens
        by_alias = {token.alias: name for name, token in tokens.items() if token.alias}
        known = {ERROR, *tokens, *(rule.name for rule in self.grammar.rules)}
        for rule in self.grammar.rules:
            for alternative in rule.alternatives:
                for index, symbol in enumerate(alternative.symbols):
                    is_alias = symbol.name.startswith('"')
                    name = by_alias.get(unquoted(symbol.name)) if is_alias else symbol.name
                    if name not in known:
                        raise Fault(f"{rule.place}: {symbol.name} is no rule and has no %token")
                    alternative.symbols[index] = Name(name, symbol.label)


def read_grammar(path: Path) -> Grammar:
    return Reader(path).read()
