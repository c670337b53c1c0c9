"""The corpus against its golden files, and against readings that do not use our grammars."""

import re
from collections import Counter
from decimal import Decimal

from harness import CORPUS, OTHER_CORPUS, ROOT, TestCase, of_kind, output, records, without


class Corpus(TestCase):
    def test_golden_files(self):
        for log in CORPUS + OTHER_CORPUS:
            with self.subTest(log.name):
                self.assert_golden(log.with_suffix(".jsonl"), output(stdin=log.read_bytes()))

    def test_index_lists_every_log(self):
        listed = [
            index.with_name(row.split("\t")[0] + ".log")
            for index in (ROOT / "corpus").rglob("index.tsv")
            for row in index.read_text().splitlines()[1:]
        ]
        self.assertCountEqual(listed, CORPUS + OTHER_CORPUS)

    def test_no_line_is_lost(self):
        for log in CORPUS + OTHER_CORPUS:
            with self.subTest(log.name):
                lines = [line for line in log.read_text().splitlines() if line.strip()]
                found = records(log.read_bytes(), "--raw")
                kept = Counter(line for record in found for line in record["raw"].split("\n"))
                self.assertFalse(Counter(lines) - kept)

    def test_src_line_is_where_raw_starts(self):
        for log in CORPUS + OTHER_CORPUS:
            lines = log.read_text().splitlines()
            for record in records(log.read_bytes(), "--raw"):
                self.assertEqual(lines[record["src_line"] - 1], record["raw"].split("\n")[0], log)

    def test_every_unified_closing_line_is_a_pause_or_inside_one(self):
        seen = 0
        for log in CORPUS:
            closing = re.findall(r"GC\(\d+\) (?:[YyO]: )?Pause .* ([\d.]+)ms\n", log.read_text())
            pauses = of_kind("gc_pause", records(log.read_bytes()))
            pauses = [pause for pause in pauses if pause["dialect"] == "hotspot-unified"]
            inner = [phase for p in pauses for phase in p.get("phases", []) if "id" in phase]
            logged = [int(Decimal(ms) * 10**6) for ms in closing]
            self.assertCountEqual(logged, [event["duration_ns"] for event in pauses + inner], log)
            seen += len(logged)
        self.assertGreater(seen, 50)

    def test_every_legacy_opening_bracket_is_a_pause_or_inside_one(self):
        seen = 0
        for log in (log for log in CORPUS if log.name.startswith(("jdk7", "jdk8"))):
            openers = re.findall(
                r"\[(?:Full GC|GC(?! Worker| concurrent| ref-proc))", log.read_text()
            )
            pauses = of_kind("gc_pause", records(log.read_bytes()))
            inner = [phase for p in pauses for phase in p.get("phases", []) if "heap" in phase]
            self.assertEqual(len(openers), len(pauses + inner), log)
            for pause in pauses:
                self.assertIn(
                    f", {Decimal(pause['duration_ns']) / 10**9:.7f} secs]", log.read_text()
                )
            seen += len(pauses)
        self.assertGreater(seen, 40)

    def test_line_ends_and_byte_order_mark_change_nothing(self):
        for log in CORPUS + OTHER_CORPUS:
            text = log.read_bytes()
            clean = output("--raw", stdin=text)
            for saved in (
                text.replace(b"\n", b"\r\n"),
                text.replace(b"\n", b"\r"),
                b"\xef\xbb\xbf" + text,
                text.rstrip(b"\n"),
            ):
                self.assertEqual(clean, output("--raw", stdin=saved), log)

    def test_decimal_commas_change_no_pause(self):
        for log in CORPUS:
            text = log.read_bytes()
            commas = re.sub(rb"(?<![:\d.])(\d+)\.(\d+)", rb"\1,\2", text)
            kinds = "--kind=gc_pause,gc_concurrent,gc_cycle,gc_stats,safepoint"
            self.assertEqual(records(text, kinds), records(commas, kinds), log)

    def test_application_lines_disturb_no_event(self):
        for log in CORPUS:
            lines = log.read_bytes().splitlines(keepends=True)
            noisy = b"".join(line + b"INFO served [200] in 3ms\n" for line in lines)
            kinds = "--kind=gc_pause,gc_concurrent,gc_cycle,gc_stats,safepoint,vm_info"
            clean, mixed = (
                without(records(t, kinds), "src_line") for t in (log.read_bytes(), noisy)
            )
            self.assertCountEqual(clean, mixed, log)
