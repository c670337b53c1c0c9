"""The `//>` samples above the grammar rules."""

from harness import GRAMMARS, ROOT, TestCase, output, parse, samples


class Samples(TestCase):
    def test_samples_are_typed_and_match_their_golden_file(self):
        self.assertTrue(GRAMMARS)
        for grammar in GRAMMARS:
            converted = b""
            for sample in samples(grammar):
                with self.subTest(sample):
                    got = output(stdin=sample)
                    kinds = {record["kind"] for record in parse(got)}
                    self.assertTrue(kinds and kinds.isdisjoint({"message", "unparsed"}), got)
                    converted += got
            name = f"{grammar.parent.name}-{grammar.stem}.jsonl"
            self.assert_golden(ROOT / "tests/samples" / name, converted)
