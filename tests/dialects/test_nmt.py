"""Native memory tracking."""

import re

from harness import ROOT, Live, TestCase, of_kind, pauses, records, without

LOGS = sorted((ROOT / "corpus/nmt").glob("*.log"))
UNITS = {"": 1, "KB": 2**10, "MB": 2**20}
THREAD = """
    -    Thread (reserved=60MB -11MB, committed=6MB +1MB)
                (thread #15 -1)
                (malloc=4MB +3MB, #930 -7)
                (arena=2MB -1 #30 +2)
"""


class NativeMemory(TestCase):
    def test_every_row_of_the_corpus(self):
        for log in LOGS:
            rows = re.findall(
                r"(?m)^(?:Total: +|- +(.*) \()reserved=(\d+)(\w*)[^,]*, +committed=(\d+)",
                log.read_text(),
            )
            wanted = [
                (name or None, int(r) * UNITS[u], int(c) * UNITS[u]) for name, r, u, c in rows
            ]
            found = records(log.read_bytes())
            got = [r["native_memory"] for r in of_kind("native_memory", found)]
            self.assertEqual(
                wanted,
                [(m.get("category"), m["reserved_bytes"], m["committed_bytes"]) for m in got],
            )
            self.assertEqual([True] + [None] * (len(got) - 1), [m.get("total") for m in got])
            self.assertFalse(of_kind("unparsed", found), log)

    def test_changes_are_signed_and_in_their_figures_unit(self):
        self.assert_has(
            self.only("native_memory", THREAD)["native_memory"],
            {
                "reserved_change_bytes": -11 * 2**20,
                "committed_change_bytes": 2**20,
                "parts.0": {"name": "threads", "count": 15, "count_change": -1},
                "parts.1.size_change_bytes": 3 * 2**20,
                "parts.1.count_change": -7,
                "parts.2.size_change_bytes": -(2**20),
            },
        )

    def test_peaks_and_metadata(self):
        log = """
            Native Memory Tracking:
            -  Class (reserved=900, committed=90)
                     (malloc=60 tag=Class #5) (peak=70 #6)
                     (mmap: reserved=840, committed=30, at peak)
                   : (  Class space)
                     (    reserved=800, committed=20)
                     (    waste=5 =25,00% -2)
        """
        self.assert_has(
            self.only("native_memory", log)["native_memory"],
            {
                "parts.0.peak_bytes": 70,
                "parts.0.peak_count": 6,
                "parts.1.peak_bytes": 30,
                "parts.2": {"name": "Class space", "reserved_bytes": 800, "committed_bytes": 20},
                "parts.3.parent": "Class space",
                "parts.3.size_change_bytes": -2,
            },
        )

    def test_a_call_site_is_not_added_to_the_last_category(self):
        site = "    [0x00007f07479ed2df] os::malloc()+0x12\n                (malloc=9MB #1)\n"
        category, *rest = records(THREAD + site)
        self.assertEqual(3, len(category["native_memory"]["parts"]))
        self.assertEqual(
            [("message", "native-memory")] * 2, [(r["kind"], r["dialect"]) for r in rest]
        )

    def test_the_pid_line_is_the_totals_or_is_unparsed(self):
        report = "Native Memory Tracking:\nTotal: reserved=2KB, committed=1KB\n"
        self.assert_has(self.only("native_memory", "77:\n" + report), {"pid": 77, "src_line": 1})
        found = records("77:\nhello\n" + report)
        self.assertEqual(["77:", "hello", None], [r.get("message") for r in found])

    def test_a_heading_alone_is_incomplete(self):
        self.assertTrue(self.only("native_memory", "Native Memory Tracking:\n")["incomplete"])

    def test_other_lines_between_change_nothing(self):
        for log in LOGS:
            lines = log.read_bytes().splitlines(keepends=True)
            noisy = b"".join(
                line + (b"" if n < 2 else b"served (200)\n" + pauses(n))
                for n, line in enumerate(lines)
            )
            clean, mixed = (
                without(of_kind("native_memory", records(text)), "src_line")
                for text in (log.read_bytes(), noisy)
            )
            self.assertEqual(clean, mixed, log)

    def test_ordinary_lines_are_not_taken(self):
        log = "- apples (reserved=none)\nTotal: reserved=3 seats\n(malloc=3KB #1)\n12:\n"
        log += "Total: reserved=3, committed=2\n- seats (reserved=3, committed=2)\n"
        self.assertEqual(["unparsed"] * 6, [r["kind"] for r in records(log)])

    def test_without_its_title_a_row_needs_a_unit(self):
        row = "Total: reserved=2048, committed=1024\n"
        wanted = {"total": True, "reserved_bytes": 2048, "committed_bytes": 1024}
        for log in "Native Memory Tracking:\n" + row, "Total: reserved=2KB, committed=1KB\n":
            self.assertEqual(wanted, self.only("native_memory", log)["native_memory"])

    def test_the_last_category_is_written_when_input_is_idle(self):
        with Live() as live:
            live.send(THREAD)
            self.assertEqual(3, len(live.receive()["native_memory"]["parts"]))
