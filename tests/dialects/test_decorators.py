"""Unified logging's decorators, and what they say about runs."""

import itertools

from harness import TestCase, corpus, of_kind, records, without

PAUSE = "GC(7) Pause Young (Normal) (G1 Evacuation Pause) 41M->6M(128M) 100.000ms"
DECORATORS = {
    "time": "2026-03-02T14:44:07.969+0530",
    "utctime": "2026-03-02T09:14:07.969+0000",
    "uptime": "5.600s",
    "timemillis": "1772442847969ms",
    "uptimemillis": "5600ms",
    "timenanos": "1679400540180ns",
    "uptimenanos": "5600000000ns",
    "hostname": "app-1.example",
    "pid": "6193",
    "tid": "6201",
    "level": "info ",
    "tags": "gc          ",
}


class Decorators(TestCase):
    def test_every_subset(self):
        subsets = [s for n in range(13) for s in itertools.combinations(DECORATORS, n)]
        prefixes = ("".join(f"[{DECORATORS[name]}]" for name in subset) for subset in subsets)
        # A sender of its own makes each a run of its own.
        log = "".join(
            f"[pod/p{n}/app] {f'{prefix} {PAUSE}'.strip()}\n" for n, prefix in enumerate(prefixes)
        )
        pauses = sorted(of_kind("gc_pause", records(log)), key=lambda pause: pause["src_line"])
        self.assertEqual(4096, len(pauses))
        for subset, pause in zip(map(set, subsets), pauses, strict=True):
            dated = subset & {"time", "utctime", "timemillis"}
            timed = subset & {"uptime", "uptimemillis"} or subset >= {"timenanos", "uptimenanos"}
            wanted = {
                "@timestamp": "2026-03-02T09:14:07.869Z" if dated else None,
                "uptime_ns": 5500000000 if timed else None,
                "hostname": "app-1.example" if "hostname" in subset else None,
                "duration_ns": 100000000,
            }
            if subset >= {"pid", "tid"}:
                wanted |= {"pid": 6193, "tid": 6201}
            self.assert_has(pause, wanted)

    def test_events_do_not_depend_on_level_or_tags(self):
        for name in "jdk17-parallel", "jdk25-zgc", "jdk11-cms", "jdk17-shenandoah", "jdk9-g1":
            log = corpus(name)
            bare = b"".join(
                line[: line.index(b"s]") + 2] + line[line.index(b"] ") + 1 :]
                for line in log.splitlines(keepends=True)
            )
            kinds = "--kind=gc_pause,gc_concurrent,gc_cycle,gc_stats,safepoint,heap_summary"
            keys = "src_line", "log_level", "log_tags"
            self.assertEqual(*(without(records(t, kinds), *keys) for t in (log, bare)), name)

    def test_a_lone_number_that_changes_is_a_thread(self):
        found = records(f"[0.010s][101] Using G1\n[1.000s][109] {PAUSE}\n")
        self.assertEqual(
            [(None, 101, 1), (None, 109, 1)],
            [(r.get("pid"), r.get("tid"), r["jvm_run"]) for r in found],
        )

    def test_a_lone_nanosecond_clock_is_uptime_only_if_it_starts_near_zero(self):
        log = "[{}ns] Using G1\n[{}ns] " + PAUSE
        uptime = self.only("gc_pause", log.format(9000000, 5600000000))
        self.assert_has(uptime, {"uptime_ns": 5500000000, "clock_ns": None})
        clock = self.only("gc_pause", log.format(900009000000, 905600000000))
        self.assert_has(clock, {"uptime_ns": None, "clock_ns": 905500000000})

    def test_an_applications_brackets_are_not_decorators(self):
        for line in (
            "[main] started",
            "[12ms] GET /",
            "[2026-02-30T09:14:07.969+0000] no such day",
            "Version: 2.1 (release)",
            "took [gc] 12ms",
        ):
            self.assertEqual(
                [{"kind": "unparsed", "message": line, "jvm_run": 1, "src_line": 1}], records(line)
            )

    def test_nor_are_those_of_a_layout_or_a_build_tool(self):
        for line, kind, message in (
            ("[info] Compiling 3 sources", "unparsed", "Compiling 3 sources"),
            ("[2026-03-02 08:40:11,204] INFO started", "app_log", "started"),
            (
                "[2026-03-02T08:40:19,771][WARN ][e.x.Monitor] [n1] [gc][41] x",
                "app_log",
                "[gc][41] x",
            ),
        ):
            self.assertEqual([(kind, message)], [(r["kind"], r["message"]) for r in records(line)])

    def test_a_record_can_start_in_an_applications_line(self):
        line = f"progress [3/8]... [0.498s][info][gc] {PAUSE}"
        before, pause = records(line, "--raw")
        self.assert_has(before, {"kind": "unparsed", "message": "progress [3/8]... ", "raw": line})
        self.assert_has(pause, {"kind": "gc_pause", "uptime_ns": 398000000, "raw": line})

    def test_so_can_one_with_no_decorators(self):
        found = records(f"Using G1\nGoing... {PAUSE}\n")
        self.assertCountEqual(["vm_info", "unparsed", "gc_pause"], [r["kind"] for r in found])


class Messages(TestCase):
    def test_a_message_keeps_its_decorators(self):
        message = self.only("message", "[1.500s][debug][gc,ergo ] GC(3) O:   Something new: 4")
        self.assert_has(
            message,
            {
                "message": "  Something new: 4",
                "uptime_ns": 1500000000,
                "log_level": "debug",
                "log_tags": ["gc", "ergo"],
                "gc": {"id": 3, "generation": "old"},
            },
        )

    def test_dropped_asynchronous_messages_have_no_tags(self):
        message = self.only(
            "message",
            "[0.363s][warning][              ]    184 messages dropped due to async logging",
        )
        self.assert_has(message, {"log_level": "warning", "log_tags": None})

    def test_a_message_goes_on_after_a_blank_bracket(self):
        message, application = records("""
            [0.131s][info][os,container] first
            [                          ] second
            third
            """)
        self.assert_has(message, {"message": "first\nsecond"})
        self.assert_has(application, {"kind": "unparsed", "message": "third"})

    def test_an_exception_report_goes_on_without_decorators(self):
        report, application = records(
            """
            [0.131s][info][exceptions] Exception <a 'java/lang/Error'{0x00000000ffd47ea8}: first
            second>
             thrown in interpreter method <{method} {0x00007f1a6f044700} 'run' '()V' in 'Job'>
             at bci 9 for thread 0x00007f1ae4018540 (main)
            job failed
            """,
            "--raw",
        )
        self.assertEqual(4, len(report["raw"].splitlines()))
        self.assert_has(application, {"kind": "unparsed", "message": "job failed"})


class Runs(TestCase):
    def runs(self, log):
        return [record["jvm_run"] for record in of_kind("gc_pause", records(log))]

    def test_uptime_starting_again_is_a_restart(self):
        self.assertEqual([1, 2], self.runs(f"[90.000s] {PAUSE}\n[60.000s] {PAUSE}\n"))
        self.assertEqual([1, 2], self.runs(f"[0.900s] {PAUSE}\n[0.200s] {PAUSE}\n"))

    def test_a_small_step_back_is_not(self):
        self.assertEqual([1, 1], self.runs(f"[90.000s] {PAUSE}\n[89.900s] {PAUSE}\n"))

    def test_a_second_header_is_a_restart(self):
        self.assertEqual([1, 2], self.runs(f"Using G1\n{PAUSE}\nUsing G1\n{PAUSE}\n"))

    def test_another_pid_is_another_run(self):
        self.assertEqual([1, 2], self.runs(f"[1.000s][7][8] {PAUSE}\n[2.000s][9][8] {PAUSE}\n"))

    def test_nothing_passes_between_runs(self):
        first, second = of_kind(
            "gc_pause",
            records("""
            [0.010s][info][gc,init ] Heap Region Size: 4M
            [9.000s][info][gc,start] GC(0) Pause Young (Normal) (G1 Evacuation Pause)
            [1.000s][info][gc,heap ] GC(0) Old regions: 2->3
            """),
        )
        self.assert_has(first, {"incomplete": True, "spaces": None, "jvm_run": 1})
        self.assert_has(
            second, {"spaces.old": {"before_regions": 2, "after_regions": 3}, "jvm_run": 2}
        )

    def test_a_successor_can_go_on_from_a_line_that_a_crash_cut(self):
        last = f"[90.000s][info][gc] {PAUSE}"
        for cut in range(1, len(last) + 1):
            found = records(f"{last}\n{last[:cut]}[0.500s][info][gc] {PAUSE}\n")
            self.assertEqual(
                [(1, 89900000000), (2, 400000000)],
                [(pause["jvm_run"], pause["uptime_ns"]) for pause in of_kind("gc_pause", found)],
                last[:cut],
            )
