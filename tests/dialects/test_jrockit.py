"""JRockit's memory, gcpause and gcreport modules."""

from harness import MB, Live, TestCase, corpus, of_kind, records, without

NAMES = ["early-gencon", "r27-parallel", "r27-concurrent", "r28-gcpause"]
FULL = "7.120-9.120: GC 204800K->51200K (204800K), 1999.500 ms\n"


def pauses(log):
    found = of_kind("gc_pause", records(log))
    return [(pause["gc"]["name"], pause["duration_ns"]) for pause in found]


def module(name, log):
    lines = corpus(f"jrockit/{log}").splitlines(keepends=True)
    return b"".join(line for line in lines if name in line[:17])


class Collections(TestCase):
    def test_a_stop_in_both_modules_is_one_pause(self):
        log = corpus("jrockit/r27-parallel")
        self.assertEqual([("Pause Young", 8_412_000), ("Pause Full", 51_250_000)], pauses(log))
        wanted = {
            "uptime_ns": 7_120_000_000,
            "gc.collector": "genpar",
            "heap.after_bytes": 50 * MB,
            "phases.0.name": "compaction",
            "phases.0.duration_ns": 9_300_000,
        }
        self.assert_has(of_kind("gc_pause", records(log))[1], wanted)
        self.assertEqual(2_310_000_000, of_kind("gc_pause", records(log))[0]["uptime_ns"])
        self.assertEqual(52_010_000, self.only("gc_stall", log)["duration_ns"])

    def test_a_nursery_collection_may_have_its_summary_first(self):
        log = """
            [memory ] 2.310: parallel nursery GC 104448K->9216K (204800K), 8.412 ms
            [gcpause] nursery collection pause time: 8.412377 ms
        """
        self.assertEqual([("Pause Young", 8_412_000)] * 2, pauses(log + log.replace("2.3", "4.3")))

    def test_each_logged_pause_of_a_concurrent_collection(self):
        log = corpus("jrockit/r27-concurrent")
        wanted = [
            ("Pause Initial Mark", 1_500_000),
            ("Pause Remark", 20_250_000),
            ("Pause Cleanup", 250_000),
        ]
        self.assertEqual(wanted, pauses(log))
        wanted = {"duration_ns": 450_000_000, "heap.after_bytes": 120 * MB}
        self.assert_has(self.only("gc_cycle", log), wanted)

    def test_r28(self):
        log = corpus("jrockit/r28-gcpause")
        wanted = [
            ("Pause Young", 6_000_000),
            ("Pause Initial Mark", 4_500_000),
            ("Pause Remark", 26_000_000),
        ]
        self.assertEqual(wanted, pauses(log))
        wanted = {"duration_ns": 4_030_500_000, "gc.id": 1, "heap.after_bytes": 70 * MB}
        self.assert_has(self.only("gc_cycle", log), wanted)

    def test_r28_parallel_old_collection(self):
        log = """
            [INFO ][gcpause] [OC#2] [---]    30.000 ms (5.400000-5.430000)  OC
            [INFO ][gcpause] [OC#2] [pau]    29.000 ms (5.400000-5.429000)  OC:Main
            [INFO ][gcpause] [OC#2] [con]     1.000 ms (5.429000-5.430000)  OC:PostGC
            [INFO ][memory ] [OC#2] 5.400-5.430: OC 9KB->4KB (9KB), 0.030 s, sum of pauses 29.000 ms, longest pause 29.000 ms.
        """  # noqa: E501
        self.assertEqual([("Pause Full", 29_000_000)], pauses(log))
        self.assertEqual([], of_kind("gc_cycle", records(log)))

    def test_either_module_alone_gives_the_same_total(self):
        for log, total in ("r27-concurrent", 22_000_000), ("r28-gcpause", 36_500_000):
            for name in b"memory", b"gcpause":
                self.assertEqual(total, sum(ns for _, ns in pauses(module(name, log))))

    def test_r28_keeps_its_longest_pause_out_of_the_sum(self):
        log = module(b"memory", "r28-gcpause")
        wanted = [("Longest Pause", 26_000_000), ("Sum of Pauses", 4_500_000)]
        self.assertEqual(wanted, pauses(log)[1:])
        *_, longest, rest, cycle = records(log)
        self.assertNotIn("heap", longest)
        self.assertEqual([70 * MB] * 2, [r["heap"]["after_bytes"] for r in (rest, cycle)])

    def test_an_early_concurrent_collection_is_no_full_pause(self):
        lines = corpus("jrockit/early-gencon").splitlines(keepends=True)
        for log in lines, lines[3:]:
            self.assertEqual(("Sum of Pauses", 36_125_000), pauses(b"".join(log))[-1])

    def test_a_summary_after_silence_is_no_second_pause(self):
        with Live() as live:
            live.send(
                "[gcpause] old collection phase 1-0 pause time: 1999.5 ms, (start time: 7.120 s)\n"
            )
            self.assertEqual("gc_pause", live.receive()["kind"])
            live.send("[memory ] " + FULL)
            self.assertEqual("message", live.receive()["kind"])

    def test_report(self):
        rows = [r["stat"] for r in of_kind("gc_stats", records(corpus("jrockit/r27-parallel")))]
        self.assert_has(
            rows[1], {"parent": "young collections", "count": 2210, "size_bytes": 7 * MB}
        )
        self.assert_has(rows[3], {"name": "total pause", "total_ns": 51_000_000})
        self.assert_has(rows[-1], {"parent": "old collections", "max_ns": 51_250_000})


class Lines(TestCase):
    def test_decorations_in_any_order(self):
        date = "[Mon Mar  5 08:30:10 2007][04711]"
        for prefix in f"{date}[memory ]", f"[memory ]{date}", f"[INFO ][memory ]{date}", date:
            wanted = {"@timestamp": "2007-03-05T08:30:08.000Z", "time_basis": "assumed_zone"}
            self.assert_has(self.only("gc_pause", f"{prefix} {FULL}"), {**wanted, "pid": 4711})
        wanted = {"@timestamp": "2007-03-05T08:30:08.250Z", "time_basis": None, "pid": None}
        self.assert_has(self.only("gc_pause", "[1173083410250][00009120] " + FULL), wanted)
        self.assertEqual([("Pause Full", 1_999_500_000)], pauses(FULL))

    def test_runs(self):
        for name in NAMES:
            log = corpus(f"jrockit/{name}")
            runs = [record["jvm_run"] for record in records(log * 2)]
            self.assertEqual([1] * (len(runs) // 2) + [2] * (len(runs) // 2), runs)

    def test_in_turn_with_hotspot(self):
        for theirs in (
            "1.000: [GC 9K->2K(20K), 0.0010000 secs]\n",
            "[1.000s][info][gc] GC(1) Pause Full 9M->2M(20M) 1.250ms\n",
        ):
            found = records((theirs + "[memory ] " + FULL) * 2)
            got = [(r["kind"], r["dialect"] == "jrockit", r["jvm_run"]) for r in found]
            self.assertEqual([("gc_pause", run % 2 == 0, run) for run in range(1, 5)], got)

    def test_application_lines_are_left_and_disturb_nothing(self):
        noise = b"[INFO ][main] up\ntotal orders = 3\nold collections\n<b> x\nheap size: 1K\n"
        for name in NAMES:
            lines = corpus(f"jrockit/{name}").splitlines(keepends=True)
            mixed = without(records(b"".join(line + noise for line in lines)), "src_line")
            self.assertEqual(5 * len(lines), len(of_kind("unparsed", mixed)))
            typed = [record for record in mixed if record["kind"] != "unparsed"]
            self.assertEqual(without(records(b"".join(lines)), "src_line"), typed)

    def test_an_application_may_have_a_logger_called_memory(self):
        lines = ["[memory ] low", "[INFO ][memory ] total used = 3", "[alloc  ] 5 pools"]
        lines += ["GC mode: lazy", "Changing GC strategy to none"]
        hotspot = "1.000: [GC 9K->2K(20K), 0.0010000 secs]\n"
        for around in "", hotspot:
            found = records(around + "\n".join(lines) + "\n" + around)
            self.assertEqual(lines, [record["message"] for record in of_kind("unparsed", found)])
            self.assertEqual({1}, {record["jvm_run"] for record in found})

    def test_a_module_is_believed_with_other_evidence(self):
        for before in "[memory ] " + FULL, "[Mon Mar  5 08:30:10 2007][04711]":
            message = self.only("message", before + "[memory ] low\n")
            self.assert_has(message, {"dialect": "jrockit", "message": "low"})
