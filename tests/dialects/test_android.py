"""The GC lines of ART and Dalvik."""

from harness import MB, TestCase, corpus, of_kind, output, records

ART = (
    "Background concurrent copying GC freed 900(2MB) AllocSpace objects, 3(1MB) LOS objects, "
    "50% free, 12MB/24MB, paused 310us,1.500ms total 100ms"
)


def logcat(*lines):
    return "".join(f"{stamp}  {pid}  77 I art: {text}\n" for stamp, pid, text in lines)


def pauses(line):
    return [(p["gc"]["name"], p["duration_ns"]) for p in of_kind("gc_pause", records(line))]


class Collections(TestCase):
    def test_the_cycle_alone_has_the_cause_and_the_heap(self):
        *stops, cycle = records(ART)
        wanted = {
            "kind": "gc_cycle",
            "duration_ns": 100_000_000,
            "gc.cause": "Background",
            "heap": {"before_bytes": 15 * MB, "after_bytes": 12 * MB, "capacity_bytes": 24 * MB},
        }
        self.assert_has(cycle, wanted)
        self.assertEqual([310_000, 1_500_000], [stop["duration_ns"] for stop in stops])
        for stop in stops:
            self.assert_has(stop, {"heap": None, "gc.cause": None, "derived": None})

    def test_every_way_to_list_pauses(self):
        cases = {
            "0,310us": [0, 310_000],
            "2ms, 1.204s": [2_000_000, 1_204_000_000],
            "0": [0],
            "": [],
        }
        for listed, wanted in cases.items():
            line = ART.replace("310us,1.500ms", listed)
            self.assertEqual(wanted, [ns for _, ns in pauses(line)], listed)
            self.only("gc_cycle", line)

    def test_each_collector_names_its_pauses(self):
        cases = {
            "young concurrent mark compact (sampled)": "Pause Mark End",
            "young concurrent copying": "Pause Relocate Start",
            "sticky concurrent mark sweep": "Pause Remark",
            "sticky mark sweep": "Pause Young",
            "partial mark sweep": "Pause Full",
            "mark compact": "Pause Full",
            "semispace": "Pause Full",
        }
        for name, pause in cases.items():
            line = ART.replace("concurrent copying", name).replace(",1.500ms", "")
            self.assertEqual([(pause, 310_000)], pauses(line), name)

    def test_a_negative_amount_freed(self):
        cycle = self.only("gc_cycle", ART.replace("(2MB)", "(-2MB)"))
        self.assertEqual(11 * MB, cycle["heap"]["before_bytes"])
        cycle = self.only("gc_cycle", ART.replace("(2MB)", "(17179869183GB)"))
        self.assert_has(cycle, {"heap.before_bytes": None, "heap.after_bytes": 12 * MB})

    def test_early_dalvik_gives_seconds_to_a_long_one(self):
        line = "GC freed 10 objects / 400 bytes in 12 sec"
        self.assertEqual([("Pause Full", 12 * 10**9)], pauses(line))

    def test_a_cut_line_gives_no_pause(self):
        for length in range(1, len(ART) - 1):
            self.assertEqual(["unparsed"], [r["kind"] for r in records(ART[:length])])


class Logcat(TestCase):
    def test_every_form(self):
        for prefix in (
            "03-11 09:04:08.033  8841  8850 I com.shop: ",
            "03-11 09:04:08.033 I/art     ( 8841): ",
            "I/zygote64( 8841): ",
            "I/art: ",
            "2026-03-11 09:04:08.033 8841-8850/com.shop I/com.shop: ",
            "2026-03-11 09:04:08.033  8841-8850  com.shop    com.shop     I  ",
        ):
            self.assertEqual(pauses(ART), pauses(prefix + ART), prefix)

    def test_the_stamp_is_the_end(self):
        for record in records(logcat(("2026-03-11 09:04:08.033", 5, ART))):
            self.assertEqual("2026-03-11T09:04:07.933Z", record["@timestamp"])

    def test_each_pid_allocates_on_its_own(self):
        other = ART.replace("12MB/", "20MB/")
        log = logcat(
            ("03-11 09:04:08.000", 5, ART),
            ("03-11 09:04:09.000", 6, other),
            ("03-11 09:04:10.000", 5, ART),
        )
        cycles = of_kind("gc_cycle", records(log))
        self.assertEqual([1, 2, 1], [cycle["jvm_run"] for cycle in cycles])
        self.assertEqual(
            [None, None, {"allocated_bytes": 3 * MB}],
            [cycle.get("derived") for cycle in cycles],
        )

    def test_an_announced_collector_begins_a_run(self):
        found = records(f"Using CollectorTypeCC GC.\n{ART}\n" * 2)
        self.assertEqual([1] * 4 + [2] * 4, [record["jvm_run"] for record in found])

    def test_an_applications_words_stay_its_own(self):
        for text in (
            "Background mark of the day GC freed nothing",
            "Out of memory on a 3 day trip",
            "GC_STATE freed up",
            "Using CollectorTypeFactory",
        ):
            [record] = records(logcat(("03-11 09:04:08.000", 5, text)))
            self.assert_has(record, {"kind": "app_log", "message": text})


class Reports(TestCase):
    def test_stamps_with_no_year_give_rates(self):
        log = logcat(("03-11 09:04:08.000", 5, ART), ("03-11 09:04:10.000", 5, ART))
        summary = output("--to", "summary", stdin=log).decode()
        self.assertRegex(summary, r"Time span +2.10 s\n")
        self.assertRegex(summary, r"Rates +allocation 1.50 MB/s\n")
        self.assertRegex(summary, r"Not logged +ART")

    def test_a_new_year_is_no_long_gap(self):
        log = logcat(("12-31 23:59:59.000", 5, ART), ("01-01 00:00:01.000", 5, ART))
        self.assertRegex(output("--to", "summary", stdin=log).decode(), r"Time span +2.10 s\n")

    def test_dalvik_logs_every_collection(self):
        summary = output("--to", "summary", stdin=corpus("android/dalvik-4.4")).decode()
        self.assertNotIn("Not logged", summary)

    def test_a_compaction_does_not_rename_the_collector(self):
        summary = output("--to", "summary", stdin=corpus("android/art-5")).decode()
        self.assertNotIn("Semispace", summary)
        self.assertRegex(summary, r"Collector +Mark sweep\n")


class ToUnified(TestCase):
    def test_each_collection_keeps_its_heap_and_has_one_id(self):
        for name in ("art-5", "dalvik-2.3", "dalvik-4.4"):
            log = corpus(f"android/{name}")
            again = records(output("--to", "unified", stdin=log))
            cycles = of_kind("gc_cycle", records(log))
            heaps = [record for record in again if "heap" in record]
            self.assertEqual(list(range(len(cycles))), [r["gc"]["id"] for r in heaps], name)
            self.assertEqual([], [record for record in again if "interleaved" in record], name)
