"""docs/grammar/ and its generator."""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path
from xml.etree import ElementTree

from harness import BINARY, ROOT, TestCase, records

sys.path.append(str(ROOT / "scripts"))

from grammar_reference.bison import Alternative, Grammar, Rule, Token, read_grammar  # noqa: E402
from grammar_reference.book import pages  # noqa: E402
from grammar_reference.ebnf import Choice, Name, Repeat, Sequence  # noqa: E402
from grammar_reference.folding import fold  # noqa: E402
from grammar_reference.source import Fault, Place  # noqa: E402

LONGEST = 5


class Reference(TestCase):
    def test_it_is_current(self):
        published = ROOT / "docs/grammar"
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-B", ROOT / "scripts/grammar-reference", BINARY, folder]
            subprocess.run(command, check=True)
            written = {page.name: page.read_bytes() for page in Path(folder).iterdir()}
        for name, text in written.items():
            self.assert_golden(published / name, text)
        for page in published.glob("*.md"):
            if page.name not in written and os.environ.get("JVMLOG_REFRESH"):
                page.unlink()
        self.assertCountEqual(written, [page.name for page in published.glob("*.md")])


def concatenated(left, right):
    return {a + b for a in left for b in right if len(a) + len(b) <= LONGEST}


def sentences(expression, rules):
    """Those of up to LONGEST tokens. `rules` has what is known so far of each rule's."""
    match expression:
        case Name(name):
            return rules.get(name, {(name,)})
        case Choice(parts):
            return set().union(*(sentences(part, rules) for part in parts))
        case Sequence(parts):
            found = {()}
            for part in parts:
                found = concatenated(found, sentences(part, rules))
            return found
        case Repeat(part, mark):
            found = once = sentences(part, rules)
            while mark != "?" and (more := concatenated(found, once) - found):
                found = found | more
            return found if mark == "+" else found | {()}


def languages(productions):
    rules = {name: set() for name, _ in productions}
    while True:
        before = sum(map(len, rules.values()))
        for name, body in productions:
            rules[name] = rules[name] | sentences(body, rules)
        if sum(map(len, rules.values())) == before:
            return rules


def random_grammar(chance):
    place = Place(Path("random.y"), 1)
    names = ["a", "b", "c", "d"]
    symbols = [*names, "X", "X", "Y", "Y", "error"]

    def alternatives(name):
        found = [chance.choices(symbols, k=chance.randint(0, 2))]
        for _ in range(chance.randint(0, 2)):
            # Lists and optional parts are what there is to fold.
            other, extra = chance.choice(found), chance.choices(symbols, k=chance.randint(1, 2))
            at = chance.randint(0, len(other))
            kinds = [name, *extra], [name, *other], [*other, name], other[:at] + extra + other[at:]
            found.append(chance.choice([*kinds, extra, other[:at] + extra[:1] + other[at + 1 :]]))
        chance.shuffle(found)
        return [Alternative([Name(symbol) for symbol in each]) for each in found]

    rules = [Rule(name, place, [], alternatives(name)) for name in [*names, chance.choice(names)]]
    return Grammar("a", {"X": Token("X", place, "x"), "Y": Token("Y", place)}, rules)


class Folding(TestCase):
    def test_it_keeps_the_language(self):
        chance, inlined, long = random.Random(1), 0, 0
        for _ in range(300):
            grammar = random_grammar(chance)
            plain = [(r.name, Sequence(a.symbols)) for r in grammar.rules for a in r.alternatives]
            folded = fold(grammar)
            wanted = languages(plain)
            got = languages([(each.rule.name, each.body) for each in folded.productions])
            self.assertIn("a", got)
            self.assertEqual(got, {name: wanted[name] for name in got}, grammar.rules)
            inlined += len(folded.inlined)
            long += len(wanted["a"]) > 10
        self.assertGreater(min(inlined, long), 50)


class Reading(TestCase):
    def test_it_finds_the_rules_that_bison_does(self):
        reports = sorted((Path(BINARY).parent / "generated").glob("*.xml"))
        if not reports:
            self.skipTest("the program is not in its build folder")
        for report in reports:
            grammar = read_grammar(ROOT / "grammar" / report.stem / f"{report.stem}.y")
            aliases = {t.alias: name for name, t in grammar.tokens.items() if t.alias}
            wanted = []
            for rule in ElementTree.parse(report).iterfind("grammar/rules/rule"):
                symbols = [rule.findtext("lhs"), *(each.text for each in rule.iter("symbol"))]
                # Bison adds a first rule, and one for each action in the middle of another.
                if symbols[0][0] not in "$@":
                    named = (aliases[json.loads(s)] if s[0] == '"' else s for s in symbols)
                    wanted.append([name for name in named if name[0] not in "$@"])
            got = [
                [rule.name, *(symbol.name for symbol in alternative.symbols)]
                for rule in grammar.rules
                for alternative in rule.alternatives
            ]
            self.assertEqual(got, wanted, report.name)


SCANNER = r"""
    /* The tokens. */
    %{
    #define TEXT(token) return yylval->text = yytext, T_##token
    #define WORD(token, mode) { BEGIN(mode); last = T_COUNT; TEXT(token); }
    %}
    /* Digits. */
    INT     [0-9]+
    UNUSED  "x"
    /* A line has two halves.
     *   REST  what follows the title
     */
    %x REST
    %%
    "Swept"                 return T_SWEPT;
    {INT}(","{INT}){0,2}    TEXT(COUNT);
        /* A <b>bold</b> *title*. */
    "`a|b`"|\"\\            |
    (?i:"gc")/[] \n]        WORD(TITLE, REST)
    <REST>{
    [^\n]+                  { if (*yytext == '}') yyless(1);
                              TEXT(TEXT); }
    }
    "Sweeper"               return T_JUNK;
    <*>.|\n                 return T_JUNK;
    %%
"""
TOKENS = '%token SWEPT "Swept" COUNT TITLE TEXT\n'


class Pages(TestCase):
    def page(self, rules, tokens=TOKENS, scanner=SCANNER):
        with tempfile.TemporaryDirectory() as folder:
            tiny = Path(folder, "grammar/tiny")
            tiny.mkdir(parents=True)
            Path(folder, "src").symlink_to(ROOT / "src")
            (tiny / "tiny.l").write_text(textwrap.dedent(scanner).lstrip())
            (tiny / "tokens.y").write_text(tokens)
            (tiny / "tiny.y").write_text(f'/* A log. */\n%include "tokens.y"\n%%\n{rules}\n')
            return pages(Path(folder), Path(BINARY))["tiny.md"]

    def test_lists_and_optional_parts_are_folded_and_actions_go(self):
        page = self.page("""
            log: begin counts title { done("};"); } ;
            begin: %empty { begin(); };
            counts: count | counts "Swept" count;
            count: COUNT { if (!add($1, '{')) YYABORT; };
            title: TITLE[name] | TITLE[name] <n>{ mark(); }[at] TEXT;""")
        self.assertEqual(
            re.findall(r".* ::= .*", page),
            [
                "log ::= counts title",
                'counts ::= COUNT ("Swept" COUNT)*',
                "title ::= name:TITLE TEXT?",
            ],
        )

    def test_an_error_rule_is_shown_as_recovery(self):
        page = self.page('log: %empty | log COUNT | log error "Swept" { yyerrok; };')
        self.assertIn('log ::= (COUNT | <damage> "Swept")*', page)
        self.assertIn('**Recovery** `… <damage> "Swept"`: What does not fit is passed over', page)

    def test_an_element_is_one_rule_with_its_children_and_its_damage(self):
        page = self.page("""
            element: children TITLE
                /* It was cut off. */
              | children cut;
            children: "Swept" | children COUNT | children TEXT;
            cut: error;""")
        self.assertIn('element ::= "Swept" (COUNT | TEXT)* (TITLE | cut)', page)
        self.assertIn('**Recovery** `"Swept" (COUNT | TEXT)* cut`: It was cut off.', page)

    def test_a_token_has_its_patterns(self):
        page = self.page('log: "Swept" COUNT TITLE TEXT;')
        text = re.sub(r'<a id="[^"]*"></a>|\[(`[^`]*`)\]\(#[^)]*\)', lambda m: m[1] or "", page)
        for line in (
            '- **`COUNT`**: `<INT>` `(","` `<INT>``){0,2}` (in `INITIAL`)',
            r"""  - `` "`a|b`" | '"\' `` (in `INITIAL`, then `REST`)<br>A \<b\>bold\</b\> \*title\*.""",
            r'  - `i"gc"` (before `[] \n]`, in `INITIAL`, then `REST`)',
            "- **`TEXT`**: `<any>+` (in `REST`, its end read again)",
            '- `"Sweeper"`',
            "- **`REST`**: what follows the title",
            "- **`<INT>`**: `[0-9]+`<br>Digits.",
        ):
            self.assertIn(line, text.split("\n"))
        self.assertNotIn("UNUSED", page)

    def test_a_sample_has_its_comment_and_its_real_records(self):
        log = "java.io.IOException: ``` " + "a, " * 40 + "\n    at shop.App.main(App.java:9)"
        sample = textwrap.indent(log, "//> ")
        page = self.page(f"log: TITLE\n/* Rare. */\n{sample}\n| COUNT;")
        self.assertIn(f"**Form** `COUNT`: Rare.\n\n````text\n{log}\n````\n", page)
        [shown] = re.findall(r"(?s)````json\n(.*?)````", page)
        self.assertIn("\n ", shown)
        self.assertEqual([json.loads(shown)], records(log.encode()))

    def test_a_token_that_no_pattern_gives_needs_a_comment(self):
        for comment in "", "/* The ends of things. */\n":
            with self.assertRaisesRegex(Fault, r"tokens\.y:\d: no scanner rule gives END\b"):
                self.page("log: COUNT END;", f"{TOKENS}{comment}%token END CUT\n")
        page = self.page("log: COUNT END;", f"{TOKENS}/* END is silence. */\n%token END CUT\n")
        self.assertRegex(page, r"END is silence.\n\n.*`END`.*made by the reader")

    def test_what_it_does_not_understand_is_named(self):
        with self.assertRaisesRegex(Fault, r"tiny\.y:4: .*%dprec"):
            self.page("log: COUNT %dprec 1;")
        with self.assertRaisesRegex(Fault, r"tiny\.y:4: missing is no rule"):
            self.page("log: missing;")
        with self.assertRaisesRegex(Fault, r"tokens\.y:2: .*%glr-parser"):
            self.page("log: COUNT;", TOKENS + "%glr-parser\n")
        for pattern, named in (
            ("[a-z]{-}[b]", r"\{-\}"),
            ("(?s:.)", r"\(\?s:"),
            ("{NONE}", "NONE"),
            ("<NONE>a", "NONE"),
        ):
            with self.assertRaisesRegex(Fault, rf"tiny\.l:23: .*{named}"):
                self.page("log: COUNT;", scanner=SCANNER.replace('"Sweeper"', pattern))
