"""Which run a line belongs to, and what a run's records may take from its other lines."""

import json

from harness import ROOT, TestCase, corpus, of_kind, output, records, without

G1 = "Pause Young (Normal) (G1 Evacuation Pause) 41M->6M(128M) 5.000ms"
YOUNG = "Pause Young (Allocation Failure) 18M->1M(61M) 1.000ms"
PARALLEL = "[GC (Allocation Failure) [PSYoungGen: 5K->1K(9K)] 9K->5K(99K), 0.0010000 secs]"
DUMP = """\
2026-12-29 17:52:31
Full thread dump OpenJDK 64-Bit Server VM (21.0.10 mixed mode):

"main" #1 prio=5 os_prio=0 tid=0x00007f3c08019300 nid=0x10 runnable
"""


def pauses_of(log, *arguments):
    return of_kind("gc_pause", records(log, *arguments))


def runs_and_collectors(log):
    return [(pause["jvm_run"], pause["gc"].get("collector")) for pause in pauses_of(log)]


class Zones(TestCase):
    UNIFIED = f"[2026-12-29T17:52:29.919+0900][9.160s][info][gc] GC(0) {G1}\n"
    LEGACY = f"2026-12-29T17:52:29.919+0900: 9.160: {PARALLEL}\n"

    def assert_dated(self, wanted, kind, log, *arguments):
        found = self.only(kind, log, *arguments)
        self.assert_has(found, {"@timestamp": f"2026-12-29T{wanted}.000Z"})

    def test_stamps_without_a_zone_take_the_runs(self):
        banner = "2026-12-29 17:52:31 GC log file created gc.log.1\n"
        crash = (
            "# A fatal error has been detected by the Java Runtime Environment:\n"
            "---------------  S U M M A R Y ------------\n"
            "Time: Tue Dec 29 17:52:31 2026 JST elapsed time: 11.0 seconds\n"
        )
        for log in (self.UNIFIED, self.LEGACY):
            self.assert_dated("08:52:31", "thread", log + DUMP)
            self.assert_dated("08:52:31", "crash", log + crash)
        self.assert_dated("08:52:31", "log_rotation", self.LEGACY + banner)

    def test_so_does_an_envelope(self):
        lines = [self.UNIFIED, "hello\n"]
        log = "".join(f"2026-12-29T17:52:31 host java[7]: {line}" for line in lines)
        self.assert_dated("08:52:31", "unparsed", log)

    def test_the_local_date_counts_beside_the_one_in_utc(self):
        log = self.UNIFIED.replace("[9.160s]", "[2026-12-29T08:52:29.919+0000]")
        self.assert_dated("08:52:31", "thread", log + DUMP)

    def test_the_latest_offset_counts(self):
        later = self.UNIFIED.replace("17:52:29.919+0900", "16:52:29.919+0800")
        self.assert_dated("09:52:31", "thread", self.UNIFIED + later + DUMP)

    def test_the_users_zone_wins(self):
        self.assert_dated("16:52:31", "thread", self.UNIFIED + DUMP, "--timezone", "+01:00")

    def test_neither_another_run_nor_the_application_gives_one(self):
        self.assert_dated(
            "17:52:31", "thread", self.UNIFIED + "[0.003s][info][gc] Using G1\n" + DUMP
        )
        log = f"9.160: {PARALLEL}\n2026-12-29T17:52:29.919+0900 INFO hello\n"
        self.assert_dated("17:52:31", "thread", log + DUMP)

    def test_no_date_is_outside_the_stated_range(self):
        line = "[GC 19248K->2352K(62976K), 9223372036.0025960 secs]\n"
        entry = json.dumps({"log": line, "time": "2026-01-01T00:00:00Z"}, separators=",:")
        early = self.only("gc_pause", entry)
        late = self.only(
            "gc_pause", f"99999.000: {PARALLEL}", "--start-time", "2261-12-31T23:00:00Z"
        )
        for pause in (early, late):
            self.assert_has(pause, {"@timestamp": None, "time_basis": None})


class Lookalikes(TestCase):
    ANYWHERE = """\
        [main] Using G1
        [main] Heap region size: 4M
        [GC (scheduled) finished, 12.5 secs]
        [GC (Nightly) finished, 12.5 secs]
        [GC (nightly) started
        [GC Monitor: took 12.5 secs]
        [GC 3 objects removed, 0.5 secs]
        [GC pause detected, 1.2 secs]
        [GC cleanup of sessions, 1.2 secs]
        CommandLine flags: --port 80"""
    IN_A_RUN = """\
        Using G1
        [info] Using Serial
        [INFO] Using Serial
        [main] GC(7) Pause Full 9M->2M(20M) 3.000ms
        [GC (Nightly), 12.5 secs]
        [Full GC, 0.2 secs]
        [Pause Full, 12.5 ms]
        [2026-03-02T10:00:02.000+0100][main] Using G1
        [2026-03-02T10:00:02.000+0100][INFO] Using Serial
        [2026-03-02T10:00:02.000+0100][main][info] Heap region size: 4M
        [0.500s] request done
        [0.500s][info][http] request done"""

    def assert_no_effect(self, lines, before, after):
        clean = without(records((before + after).encode()), "src_line")
        for line in map(str.strip, lines.splitlines()):
            with self.subTest(line, log=before[:30]):
                found = records(f"{before}{line}\n{after}".encode(), "--raw")
                [own] = [r for r in found if r["raw"] == line]
                found.remove(own)
                self.assertEqual(clean, without(found, "src_line", "raw"))
                self.assertIn(own["kind"], ("unparsed", "app_log"))

    def test_in_a_run_of_any_dialect(self):
        logs = [
            (f"[10.000s][info][gc] GC(1) {G1}\n", f"[20.000s][info][gc] GC(2) {G1}\n"),
            (f"10.000: {PARALLEL}\n", f"20.000: {PARALLEL}\n"),
            (corpus("openj9/gencon").decode().replace("</verbosegc>", ""), ""),
        ]
        for before, after in logs:
            self.assert_no_effect(self.ANYWHERE + "\n" + self.IN_A_RUN, before, after)

    def test_a_loggers_name_is_no_tag_of_a_header(self):
        log = f"""
            [2026-03-02T10:00:01.000+0100][info][gc] GC(0) {YOUNG}
            [2026-03-02T10:00:02.000+0100][info][main] Using G1
            [2026-03-02T10:00:03.000+0100][info][gc] GC(1) {YOUNG}
            """
        self.assertEqual([(1, None)] * 2, runs_and_collectors(log))

    def test_before_any_run(self):
        self.assert_no_effect(self.ANYWHERE, "", f"[20.000s][info][gc] GC(2) {G1}\n")

    def test_a_real_jvm_with_other_decorators_is_a_new_run(self):
        first = f"[10.000s][info][gc] GC(1) {G1}\n"
        for second in (
            f"[0.003s] Using Serial\n[0.100s] GC(0) {YOUNG}",
            f"GC(0) {YOUNG}",
            PARALLEL,
        ):
            self.assertEqual([1, 2], [pause["jvm_run"] for pause in pauses_of(first + second)])


class TwoJvms(TestCase):
    def test_real_pairs_keep_their_own_facts(self):
        """The first JVM of each pair has a heap of at most 48 MB, and the second a larger one."""
        pairs = {
            "g1-serial": ("g1", "serial"),
            "g1-g1": ("g1", "g1"),
            "serial-g1": ("serial", "g1"),
            "jdk8-cms-parallel": ("cms", "parallel"),
        }
        for name, collectors in pairs.items():
            found = pauses_of((ROOT / f"tests/samples/two-jvms/{name}.log").read_bytes())
            seen = set()
            for pause in (p for p in found if "capacity_bytes" in p.get("heap", {})):
                second = pause["heap"]["capacity_bytes"] > 48 << 20
                seen.add(second)
                with self.subTest(name, line=pause["src_line"]):
                    self.assertIn(pause["gc"].get("collector"), (None, collectors[second]))
                    if collectors[second] != "g1":
                        self.assertNotIn("Normal", pause["gc"]["name"])
                    eden = pause.get("spaces", {}).get("eden", {})
                    if name == "g1-g1" and "before_bytes" in eden:
                        size = (4 if second else 1) << 20
                        self.assertEqual(eden["before_regions"] * size, eden["before_bytes"])
            self.assertEqual({False, True}, seen)

    def test_a_run_goes_on_after_a_tool_has_announced_itself(self):
        found = pauses_of(f"""
            [0.003s][info][gc] Using G1
            [0.003s][info][gc,init] Heap Region Size: 4M
            [60.000s][info][gc] GC(7) {G1}
            [0.003s][info][gc] Using Serial
            [0.003s][info][gc] Using Serial
            [70.000s][info][gc,heap] GC(8) Eden regions: 2->0(9)
            [70.000s][info][gc] GC(8) Pause Full (System.gc()) 9M->2M(20M) 3.000ms
            """)
        wanted = {"jvm_run": 1, "gc.collector": "g1", "spaces.eden.before_bytes": 8 << 20}
        self.assert_has(found[1], wanted)

    def test_the_start_time_tells_a_legacy_jvm(self):
        found = pauses_of(f"""
            2026-03-02T10:01:00.000+0000: 60.000: {PARALLEL}
            2026-03-02T10:01:02.000+0000: 1.000: {PARALLEL}
            2026-03-02T10:01:03.000+0000: 63.000: {PARALLEL}
            """)
        self.assert_has(found[2], {"derived.interval_ns": None, "derived.allocated_bytes": None})

    def test_a_repeated_id_shows_two_whose_pauses_read_alike(self):
        log = f"""
            [0.002s][info][gc] Using Parallel
            [0.005s][info][gc] Using Serial
            [0.123s][info][gc] GC(0) {YOUNG}
            [0.135s][info][gc] GC(0) {YOUNG}
            [0.192s][info][gc] GC(1) {YOUNG}
            """
        self.assertEqual([(2, None)] * 2, runs_and_collectors(log)[1:])

    def test_a_full_pause_of_the_former_is_not_the_newcomers(self):
        found = pauses_of(f"""
            [0.005s][info][gc] Using G1
            [0.100s][info][gc] GC(0) {G1}
            [0.005s][info][gc] Using Serial
            [0.200s][info][gc] GC(1) Pause Full (System.gc()) 9M->2M(20M) 3.000ms
            """)
        self.assert_has(found[1], {"jvm_run": 1, "gc.collector": "g1"})

    def test_a_pair_is_one_marked_run_whose_report_claims_nothing_of_either(self):
        def log(name, pause, count, stamp):
            lines = [f"GC({n}) {pause}" for n in range(count)]
            return [
                f"[{stamp(n)}][info][gc] {text}\n"
                for n, text in enumerate([f"Using {name}", *lines])
            ]

        for early_stamp, late_stamp in (
            (lambda n: f"{n * 3}.003s",) * 2,
            (lambda n: "2026-03-02T10:00:00.000+0000",) * 2,
        ):
            early, late = log("G1", G1, 49, early_stamp), log("Serial", YOUNG, 39, late_stamp)
            text = "".join(early[:10] + [a + b for a, b in zip(late, early[10:], strict=True)])
            marks = [(p["jvm_run"], p.get("interleaved")) for p in pauses_of(text)]
            self.assertEqual([(1, None)] * 10 + [(2, True)] * 78, marks)
            report = output("--to", "summary", stdin=text).decode().split(", run 2\n")[1]
            self.assertRegex(report, r"Interleaved +these figures mix several JVMs")
            self.assertRegex(report, r"Collector +several JVMs, including Serial and G1\n")
            self.assertRegex(report, r"GC throughput +unknown")
            self.assertNotRegex(report, "Missing|Rates")

    def test_a_restart_is_not_taken_for_two(self):
        log = "".join(
            f"[0.003s][info][gc] Using {name}\n"
            + "".join(f"[{n + 1}.000s][info][gc] GC({n}) {YOUNG}\n" for n in range(count))
            for name, count in (("Parallel", 2), ("Serial", 5))
        )
        self.assertEqual([(1, "parallel")] * 2 + [(2, "serial")] * 5, runs_and_collectors(log))

    def test_facts_are_carried_again_once_the_other_has_gone(self):
        log = f"[0.003s][info][gc] Using G1\n[0.100s][info][gc] GC(0) {YOUNG}\n"
        log += "".join(f"[{n}.000s][info][gc] GC({n}) {G1}\n" for n in range(1, 300))
        found = pauses_of(log)
        self.assertNotIn("derived", found[10])
        self.assert_has(found[-1], {"gc.collector": "g1", "derived.interval_ns": 10**9})


class Upgrade(TestCase):
    WORDINGS = (
        "Degenerated GC upgrading to Full GC",
        "Cannot finish degeneration, upgrading to Full GC",
        "Cancelling GC: Upgrade To Full GC",
    )
    NAME = "Pause Degenerated GC (Mark)"

    def assert_full(self, log):
        wanted = {"gc.type": "full", "gc.name": "Pause Full", "duration_ns": 51904000}
        self.assert_has(self.only("gc_pause", log), {**wanted, "incomplete": None})
        rewritten = output("--to", "unified", stdin=log)
        self.assert_has(self.only("gc_pause", rewritten), wanted)

    def test_a_degenerated_pause_that_became_a_full_one(self):
        for wording in self.WORDINGS:
            rest = f"[4.231s][info][gc] GC(13) {wording}\n"
            rest += f"[4.268s][info][gc] GC(13) {self.NAME} 29M->7M(32M) 51.904ms\n"
            self.assert_full(rest)
            self.assert_full(f"[4.216s][info][gc,start] GC(13) {self.NAME}\n" + rest)

    def test_under_jdk_8(self):
        for wording in self.WORDINGS[1:]:
            self.assert_full(
                f"4.216: [{self.NAME}, start]\n    {wording}\n"
                f"4.268: [{self.NAME} 29M->7M(32M), 51.904 ms]\n"
            )
