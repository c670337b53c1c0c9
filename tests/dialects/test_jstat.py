"""jstat's tables."""

from decimal import Decimal

from harness import ROOT, FolderTestCase, Live, append, of_kind, output, parse, pauses, records

GCUTIL = "  S0     S1     E      O      M     CCS    YGC     YGCT    FGC    FGCT     GCT   "
ROW = "  0.00  21.50  54.00   8.74  58.18      -     13    0.293     1    0.100    0.393"


class Jstat(FolderTestCase):
    def test_every_option_has_keys_for_all_its_cells(self):
        for name in ("jdk7-every-option", "jdk25-every-option"):
            log = (ROOT / "corpus/jstat" / f"{name}.log").read_bytes()
            found = records(log)
            self.assertEqual(12, len(found))
            for record, row in zip(found, log.decode().splitlines()[1::2], strict=True):
                self.assertNotIn("figures", record["jstat"])
                got = []
                for key, value in (record["jstat"] | record.get("tenuring", {})).items():
                    if key.endswith("_bytes") and key != "method_bytes":
                        got.append(round(Decimal(value) / 1024, 1))
                    elif not isinstance(value, str):
                        got.append(Decimal(str(value)) / (10**9 if key.endswith("_ns") else 1))
                self.assertCountEqual([Decimal(c) for c in row.split() if c[0].isdigit()], got)

    def test_units_uptime_commas_and_empty_cells(self):
        log = "Timestamp S0C S1C EU YGC YGCT CGC\n 12,5 1,5 - 2048,0 3 0,250 \ufffd\n"
        self.assert_has(
            self.only("jstat", log),
            {
                "uptime_ns": 12_500_000_000,
                "src_line": 1,
                "jstat": {
                    "survivor0_capacity_bytes": 1536,
                    "eden_used_bytes": 2 * 2**20,
                    "young_count": 3,
                    "young_time_ns": 250_000_000,
                },
            },
        )

    def test_columns_that_run_together(self):
        log = "S0C S1C CCSU YGC YGCT\n26112.524064.0 331.049 1.832\n"
        self.assert_has(
            self.only("jstat", log)["jstat"],
            {
                "survivor0_capacity_bytes": 26112 * 1024 + 512,
                "survivor1_capacity_bytes": 24064 * 1024,
                "class_space_used_bytes": 331 * 1024,
                "young_count": 49,
            },
        )

    def test_unknown_columns_are_named_figures(self):
        sample = self.only("jstat", "S0 S1 ZGCX E\n1.00 2.00 7.25 3.00\n")["jstat"]
        self.assert_has(sample, {"figures": [{"name": "ZGCX", "value": 7.25}], "eden_percent": 3.0})

    def test_causes_of_any_length(self):
        causes = [
            "No GC",
            "System.gc()",
            "G1 Evacuation Pause",
            "G1 Humongous Allocation",
            "Heap Inspection Initiated GC",
            "Metadata GC Clear Soft References",
            "Permanent Generation Full",
        ]
        pairs = [(last, current) for last in causes for current in causes]
        log = f"{GCUTIL} LGCC GCC\n" + "".join(f"{ROW} {a:20} {b:20}\n" for a, b in pairs)
        got = [(r["jstat"]["last_cause"], r["jstat"]["current_cause"]) for r in records(log)]
        self.assertEqual(pairs, got)

    def test_other_lines_are_left_alone(self):
        others = ["1 2 3", "200 OK", ROW + " 9", ROW.replace("13", "1.3")]
        log = "\n".join([ROW, GCUTIL, *others, pauses(1).decode() + ROW, ""])
        found = records(log.encode())
        self.assertEqual(["unparsed"] * 5, [r["kind"] for r in found[:5]])
        self.assertCountEqual(["gc_pause", "jstat"], [r["kind"] for r in found[5:]])
        self.assertFalse(of_kind("jstat", records("Timestamp Type Size Method\n1.0 2 3 GET\n")))

    def test_a_header_without_rows_is_a_message(self):
        self.assertEqual("jstat", self.only("message", GCUTIL + "\n")["dialect"])

    def test_a_row_is_written_at_once(self):
        with Live() as live:
            live.send(f"{GCUTIL}\n{ROW}\n")
            self.assertEqual(13, live.receive()["jstat"]["young_count"])

    def test_the_header_survives_a_checkpoint(self):
        log = self.write("jstat.log", (f"{GCUTIL}\n" + f"{ROW}\n" * 250).encode())
        got = b""
        for more in (f"{ROW}\n" * 150, "noise\n" * 150, f"{ROW}\n", ""):
            got += output("--raw", "--checkpoint", self.folder / "state", log)
            append(log, more.encode())
        self.assertEqual(401, len(of_kind("jstat", parse(got))))
        self.assertEqual(parse(output("--raw", log)), parse(got))

    def test_a_header_lapses_after_very_many_other_lines(self):
        for others, rows in (100_000, 2), (100_001, 1):
            log = f"{GCUTIL}\n{ROW}\n" + "noise\n" * others + f"{ROW}\n"
            self.assertEqual(rows, len(records(log.encode(), "--kind=jstat")))
