"""The JIT compilers' log."""

from harness import TestCase, of_kind, records

HASH = "   2       3       java.lang.String::hashCode (55 bytes)"


class Compilation(TestCase):
    def read(self, line):
        return self.only("compilation", line.encode())

    def test_every_column(self):
        record = self.read("556   20 %s!b  4       a.B::c @ 7 (121 bytes)   made not entrant: trap")
        self.assert_has(record, {"uptime_ns": 556_000_000, "dialect": "hotspot-legacy"})
        self.assertEqual(
            {
                "event": "made_not_entrant",
                "id": 20,
                "tier": 4,
                "method": "a.B::c",
                "bytecode_bytes": 121,
                "attributes": ["osr", "synchronized", "exception_handler", "blocking"],
                "osr_bci": 7,
                "reason": "trap",
            },
            record["compilation"],
        )

    def test_spacing_tells_a_time_from_an_id(self):
        for columns, wanted in {
            "    260    1             ": (260_000_000, 1, None),
            " 260       1       ": (None, 260, 1),
            "86400000 123456       4       ": (86_400_000_000_000, 123456, 4),
            "260 1 3 ": (260_000_000, 1, 3),
            "260       ": (None, 260, None),
            "260 C1:12345       3       ": (260_000_000, 12345, 3),
        }.items():
            with self.subTest(columns):
                paths = ("uptime_ns", "compilation.id", "compilation.tier")
                self.assert_has(
                    self.read(columns + "a.B::c (5 bytes)"), dict(zip(paths, wanted, strict=True))
                )

    def test_any_decorators(self):
        for before in ("[0.074s][debug][jit,compilation] ", "[0.074s] ", "[74ms] "):
            self.assert_has(
                self.read(before + HASH),
                {"dialect": "hotspot-unified", "uptime_ns": 74_000_000, "compilation.id": 2},
            )

    def test_a_lost_entry_is_no_index(self):
        record = self.read("    729   26 %     4       a.B::c @ -2 (9 bytes)   made zombie")
        self.assert_has(record, {"compilation.event": "made_zombie", "compilation.osr_bci": None})

    def test_a_native_wrapper(self):
        record = self.read("9   4  s  n 0       a.Handle::linkToStatic(LL)L (native)   (static)")
        self.assert_has(
            record,
            {
                "compilation.method": "a.Handle::linkToStatic(LL)L",
                "compilation.attributes": ["synchronized", "native", "static"],
                "compilation.tier": 0,
                "compilation.bytecode_bytes": None,
            },
        )

    def test_an_inlining_row_reads_the_same_after_a_legacy_remark(self):
        row = " " * 30 + "@ 17   a.B::c (19 bytes)   failed to inline: too big\n"
        for before in ("", "1.000: [GC 9K->2K(20K), 0.0100000 secs]\nTLAB totals: thrds: 3\n"):
            self.assert_has(
                self.read(before + row),
                {
                    "compilation.event": "inlining",
                    "compilation.call_bci": 17,
                    "compilation.indent": 30,
                    "compilation.reason": "failed to inline: too big",
                },
            )

    def test_in_the_middle_of_a_legacy_pause(self):
        found = records(f"1.000: [GC pause (young)   1001 {HASH}\n 9M->2M(20M), 0.0300000 secs]\n")
        self.assertEqual(["compilation", "gc_pause"], [record["kind"] for record in found])
        self.assert_has(found[0], {"uptime_ns": 1_001_000_000, "compilation.id": 2})
        self.assert_has(found[1], {"duration_ns": 30_000_000, "incomplete": None})

    def test_a_pause_in_the_middle_of_its_line_is_kept(self):
        log = f"1001 {HASH}   made [1.002s][info][gc] GC(0) Pause Full 9M->2M(20M) 1.250ms\n"
        for before in "", "@ 17   a.B::":
            self.assertEqual(1_250_000, self.only("gc_pause", before + log)["duration_ns"])

    def test_a_task_in_the_middle_of_an_inlining_row(self):
        call = "    @ 17   a.B::utf8"
        for before, wanted, uptime_ns in (
            (call + " (19 bytes)   too big", {"compilation.reason": "too big"}, 183_000_000),
            (call + " (19 bytes)", {"incomplete": True, "compilation.call_bci": 17}, 183_000_000),
            ("    @ 17   a.B::", {"kind": "unparsed", "message": "    @ 17   a.B::"}, 183_000_000),
            (call, {"kind": "unparsed", "message": call + "183"}, None),
        ):
            with self.subTest(before):
                row, task = records(f"{before}183 {HASH}\n".encode())
                self.assert_has(row, {"incomplete": None} | wanted)
                self.assert_has(task, {"uptime_ns": uptime_ns, "src_line": 1})
                self.assertEqual(self.read(HASH)["compilation"], task["compilation"])

    def test_a_row_in_the_middle_of_another_is_no_reason(self):
        row = "    @ 17   a.B::c (19 bytes)   inline"
        self.assertEqual(row * 2, self.only("unparsed", (row * 2).encode())["message"])

    def test_an_application_keeps_its_lines(self):
        found = records("""
            200 12 requests served
            12 std::vector
            3 4 Shop::order failed
            5 files (120 bytes)
            @ 5 o'clock
            --- n ---
            made not compilable
            """)
        self.assertEqual(7, len(of_kind("unparsed", found)))
