"""The phrases of grammar/legacy/remarks.l, against tests/samples/legacy-remarks.txt."""

import itertools
import re

from harness import ROOT, TestCase, of_kind, records, without

SAMPLES = [
    line
    for line in (ROOT / "tests/samples/legacy-remarks.txt").read_text().splitlines()
    if line and not line.startswith("# ")
]
BEFORE = "8.012: [GC (Allocation Failure) 8.012: [ParNew\n"
AFTER = ": 32768K->4095K(36864K), 0.0782084 secs] 32768K->4434K(126976K), 0.0783249 secs]\n"
# A diagnostic grammar reads these too, wherever they stand, and gives them this kind.
READ_BY_OTHERS = {
    "GC time is exceeding": "out_of_memory",
    "[Unloading class": "class_unload",
    "[Loaded": "class_load",
    "[Opened": "message",
    "num ": "class_histogram",
    "1: ": "class_histogram",
    "Dumping heap": "message",
    "Heap dump file": "message",
}
# A quoted phrase, a class of characters, the name of a definition, or any other character.
PIECE = re.compile(r'"([^"]*)"|\[\^?\]?[^]]*\]|\{([A-Z_]+)\}|\S')


def definitions():
    files = "common/scanner_head.l", "legacy/legacy.l"
    text = "".join((ROOT / "grammar" / name).read_text().split("\n%%")[0] for name in files)
    return dict(re.findall(r"(?m)^([A-Z_]+) +(\S.*)$", text))


def translate(pattern, phrases=None):
    """Flex's pattern in Python's syntax. Each phrase that is added to `phrases` becomes a group."""

    def piece(match):
        phrase, name = match.groups()
        if name:
            return f"(?:{translate(definitions()[name])})"
        if phrase is None:
            return "(?:" if match[0] == "(" else match[0]
        if phrases is None:
            return f"(?:{re.escape(phrase)})"
        phrases.append(phrase)
        return f"({re.escape(phrase)})"

    return PIECE.sub(piece, pattern)


def rules():
    """Each rule as its expression, the phrases of its groups, and its token."""
    text = re.sub(r"(?ms)^ +/\* .*?\*/$", "", (ROOT / "grammar/legacy/remarks.l").read_text())
    for line in filter(None, text.splitlines()):
        pattern, token = re.fullmatch(r"(.*\S) +return T_(\w+);", line).groups()
        phrases = []
        yield re.compile(translate(pattern, phrases)), phrases, token


def kind_from_others(sample):
    return next((kind for start, kind in READ_BY_OTHERS.items() if sample.startswith(start)), None)


class Remarks(TestCase):
    def test_every_phrase_has_a_sample(self):
        self.assertTrue(list(rules()))
        for expression, phrases, _ in rules():
            matches = list(filter(None, map(expression.fullmatch, SAMPLES)))
            for group, phrase in enumerate(phrases, 1):
                with self.subTest(phrase=phrase, rule=phrases[0]):
                    self.assertTrue(any(match[group] for match in matches), "no sample has it")

    def test_a_remark_is_a_message_and_leaves_its_pause_whole(self):
        undisturbed = records(BEFORE + AFTER)
        self.assertNotIn("incomplete", undisturbed[0])
        for sample in SAMPLES:
            with self.subTest(sample):
                found = records(f"{BEFORE}{sample}\n{AFTER}")
                pauses = of_kind("gc_pause", found)
                self.assertEqual(without(pauses, "src_lines"), without(undisturbed, "src_lines"))
                [remark] = [record for record in found if record not in pauses]
                self.assertEqual(remark["kind"], kind_from_others(sample) or "message")
                if remark["kind"] == "message":
                    self.assertEqual(remark["message"], sample)

    def test_only_a_plain_remark_needs_a_pause_around_it(self):
        known = list(rules())
        for sample in itertools.filterfalse(kind_from_others, SAMPLES):
            with self.subTest(sample):
                token = next(token for rule, _, token in known if rule.fullmatch(sample))
                found = records(f"{BEFORE}{AFTER}" + "order accepted\n" * 20 + f"{sample}\n")
                self.assertEqual(found[-1]["kind"], "message" if token == "REMARK" else "unparsed")
