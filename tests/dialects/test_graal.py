"""GraalVM native images, and telling their logs from HotSpot's."""

import re
from decimal import Decimal

from harness import (
    CORPUS,
    MB,
    OTHER_CORPUS,
    Live,
    TestCase,
    corpus,
    of_kind,
    output,
    records,
    without,
)

NAMES = [log.stem for log in OTHER_CORPUS if log.parent.name == "graal"]
OLDER = "[Full GC (java.lang.System.gc()) 9216K->2048K, 0.0120000 secs]\n"
CURRENT = "[0.500s] GC(3) Pause Full GC (java.lang.System.gc()) 9.00M->2.00M 12.000ms\n"
LEGACY = "[Full GC (System.gc())  9216K->2048K(20480K), 0.0120000 secs]\n"
UNIFIED = "[0.900s] GC(4) Pause Full (System.gc()) 9M->2M(20M) 12.000ms\n"


def pauses(log):
    return of_kind("gc_pause", records(log))


def lines(name):
    return corpus(f"graal/{name}").splitlines(keepends=True)


class Pauses(TestCase):
    def test_both_forms_read_as_hotspot_does(self):
        for line in OLDER, CURRENT, CURRENT.replace("Pause ", ""), LEGACY, UNIFIED:
            wanted = {
                "gc.type": "full",
                "gc.name": "Pause Full",
                "gc.cause": "System.gc()",
                "duration_ns": 12_000_000,
                "heap.before_bytes": 9 * MB,
                "heap.after_bytes": 2 * MB,
            }
            self.assert_has(self.only("gc_pause", line), wanted)

    def test_a_lone_line_is_stamped_at_its_end(self):
        for line in CURRENT, OLDER.replace("[", "[500 msec: "):
            self.assertEqual(488_000_000, self.only("gc_pause", line)["uptime_ns"])

    def test_every_real_log_is_read_whole(self):
        for name in NAMES:
            log = corpus(f"graal/{name}")
            found = records(log)
            self.assertFalse(
                [r for r in found if r["kind"] in ("unparsed", "message") or "incomplete" in r],
                name,
            )
            nanos = re.findall(rb"collection(?: time)?: (\d+)", log)
            seconds = re.findall(rb", ([\d.]+) secs]", log)
            logged = [Decimal(ms.decode()) * 10**6 for ms in re.findall(rb"M ([\d.]+)ms\n", log)]
            logged = logged or [int(ns) for ns in nanos]
            logged = logged or [Decimal(s.decode()) * 10**9 for s in seconds]
            self.assertTrue(logged, name)
            self.assertEqual(logged, [p["duration_ns"] for p in of_kind("gc_pause", found)], name)

    def test_verbose(self):
        header, first, *_ = records(corpus("graal/current-verbose"))
        self.assert_has(header, {"vm.memory_bytes": 24102 * MB, "vm.heap_max_bytes": 256 * MB})
        wanted = {
            "uptime_ns": 67_000_000,
            "gc.id": 0,
            "gc.cause": "Allocation Failure",
            "spaces.eden.before_bytes": 8.25 * MB,
            "heap.capacity_bytes": 10 * MB,
        }
        self.assert_has(first, wanted)

    def test_any_cause_is_read(self):
        for log, logged in (
            ("current-verbose", b"Collect on allocation"),
            ("older-shape", b"CollectOnAllocation"),
        ):
            found = pauses(corpus(f"graal/{log}").replace(logged, b"Forced GC in unit test"))
            self.assertEqual({"Forced GC in unit test"}, {p["gc"]["cause"] for p in found})

    def test_older_verbose_brackets_and_summary_are_one_pause(self):
        first = pauses(corpus("graal/older-verbose"))[0]
        start = re.search(rb"(\d+) msec:  GC: before", corpus("graal/older-verbose"))[1]
        wanted = {"gc.id": 1, "uptime_ns": int(start) * 10**6, "heap.after_bytes": 2 * MB}
        self.assert_has(first, wanted)

    def test_every_timer_is_kept(self):
        for name in "older-times", "older-chunks", "current-times":
            log = corpus(f"graal/{name}")
            timers = re.findall(r"(?m)^ +(?!collection)([a-z]\w+): (\d+)$", log.decode())
            phases = [phase for pause in pauses(log) for phase in pause["phases"]]
            self.assertEqual(timers, [(p["name"], str(p["duration_ns"])) for p in phases])
            depths = {phase["name"]: phase["depth"] for phase in phases}
            self.assertEqual((0, 2), (depths["rootScan"], depths["blackenStackRoots"]))
            load = int(re.search(rb"GCLoad: (\d+)", log)[1])
            self.assertIn(
                {"name": "GCLoad percent", "count": load}, pauses(log)[0]["gc"]["figures"]
            )

    def test_the_epilogue_shares_its_line_with_whatever_follows(self):
        log = corpus("graal/older-times")
        rows = [
            r["stat"] for r in records(log, "-k", "gc_stats") if r["stat"]["table"] == "epilogue"
        ]
        logged = [int(ns) for ns in re.findall(rb"cleaners: (\d+)]", log)]
        self.assertTrue(logged)
        self.assertEqual(logged, [row["total_ns"] for row in rows])
        row, rest = records("[GC epilogue reference processing: Enqueuing: 5079]started\n")
        self.assertEqual((5079, "started"), (row["stat"]["total_ns"], rest["message"]))

    def test_a_shape_gives_the_heap_and_its_spaces(self):
        shape = """\
[[5 GC: before  epoch: 1  cause: CollectOnAllocationHeap:
  Young generation:
    Eden:
      edenSpace:
        aligned: {}/3 unaligned: 50/1
    Survivors:
      Survivor-1 From:
        aligned: 1000/1 unaligned: 0/0
      Survivor-2 From:
        aligned: 2000/2 unaligned: 0/0
  Old generation:
    oldFromSpace:
      aligned: {}/4 unaligned: 0/0
  Unused:
    aligned: {}/5
""".format
        after = " [9 GC: after   epoch: 1  cause: CollectOnAllocation  policy: adaptive  type: incrementalHeap:\n"
        log = shape(3000, 4000, 0) + "]\n" + after + shape(0, 6000, 5000).split("\n", 1)[1]
        pause = self.only("gc_pause", log + "  collection time: 4 nanoSeconds]]\n")
        wanted = {
            "gc.cause": "Allocation Failure",
            "heap": {
                "before_bytes": 10050,
                "after_bytes": 9050,
                "before_capacity_bytes": 10050,
                "capacity_bytes": 14050,
            },
            "spaces.eden": {"before_bytes": 3050, "after_bytes": 50},
            "spaces.survivor.after_bytes": 3000,
            "derived.promoted_bytes": 2000,
            "gc.figures.3": {
                "name": "before Survivor-2 From aligned",
                "count": 2,
                "size_bytes": 2000,
            },
        }
        self.assert_has(pause, wanted)

    def test_more_chunks_than_an_event_has_lines(self):
        chunk = "|0x7f0000|0x7f0838, 0x7ffd30, 0x800000| 99%|  O|A|\n"
        log = "[0.488s] GC(3) java.lang.System.gc()\n" + chunk * 30000 + CURRENT
        [pause] = records(log, "-k", "gc_pause")
        self.assert_has(pause, {"duration_ns": 12_000_000, "src_line": 1, "incomplete": None})

    def test_the_address_space_is_no_limit(self):
        older = (
            "[Heap policy parameters:\n  YoungGenerationSize: {}\n  MaximumHeapSize: {}\n".format
        )
        current = "[0.100s] GC(0) Using Serial GC\n[0.100s] GC(0)   Maximum heap size: {}M\n".format
        for log in older(2**48 // 3, 2**48 - MB), older(2**64 // 3, 2**64 - MB), current(2**27):
            [header] = records(log)
            self.assertEqual({"collector": "serial"}, header["vm"])
        for log in older(MB, 2**44), current(2**24):
            self.assertEqual(2**44, self.only("vm_info", log)["vm"]["heap_max_bytes"])
        self.assertNotIn(b"TB", output("-t", "summary", stdin=corpus("graal/older-verbose")))

    def test_a_pause_in_the_middle_of_a_line(self):
        found = records(OLDER + "Compiling a.js" + OLDER + "... done\n")
        self.assertEqual(["graalvm-native"] * 2, [p["dialect"] for p in of_kind("gc_pause", found)])
        self.assertEqual(
            ["Compiling a.js", "... done"], [r["message"] for r in of_kind("unparsed", found)]
        )

    def test_a_row_that_a_pause_splits_is_joined(self):
        for start, end in ("PrintGCSummary: ", "GCNanos: 7"), ("PrintGCSummary: GCNanos: ", "7"):
            _, _, row = records(OLDER + start + OLDER + end + "\n")
            self.assert_has(row, {"stat.name": "GCNanos", "stat.total_ns": 7, "src_line": 2})

    def test_a_safepoint_line_inside_a_pause(self):
        safepoint = (
            b'Safepoint "Cleanup", Time since last: 9 ns, Reaching safepoint: 1 ns, '
            b"At safepoint: 2 ns, Total: 3 ns\n"
        )
        for name in "older-verbose", "current-verbose":
            log = lines(name)
            wanted = [pause["duration_ns"] for pause in pauses(b"".join(log))]
            for at in range(len(log)):
                found = records(b"".join([*log[:at], safepoint, *log[at:]]))
                self.assertEqual(wanted, [p.get("duration_ns") for p in of_kind("gc_pause", found)])

    def test_a_cut_anywhere_counts_no_pause_twice(self):
        for name in "older-verbose", "current-verbose":
            log = lines(name)
            for at in range(len(log)):
                for part in log[at:], log[:at]:
                    found = pauses(b"".join(part))
                    times = [p["duration_ns"] // 1000 for p in found if "duration_ns" in p]
                    self.assertEqual(len(times), len(set(times)), part)
                    self.assertTrue(all("duration_ns" in p or p["incomplete"] for p in found))

    def test_summary_needs_no_pause_before_it(self):
        rows = records(
            "GC summary\n  Collected chunk bytes: 1.50M\n  GC time: 0.008s\n  GC load: 2%\n"
        )
        self.assert_has(rows[0], {"src_line": 1, "stat.size_bytes": 1.5 * MB, "stat.scope": "run"})
        self.assert_has(rows[1], {"stat.name": "GC time", "stat.total_ns": 8_000_000})
        self.assert_has(rows[2], {"stat.name": "GC load", "stat.percent": 2.0})

    def test_a_pause_is_written_at_its_last_line(self):
        with Live() as live:
            live.send(CURRENT)
            self.assertEqual("gc_pause", live.receive()["kind"])


class Runs(TestCase):
    def test_each_log_is_one_run_from_its_first_line(self):
        for name in NAMES:
            found = [r for r in records(corpus(f"graal/{name}")) if r["kind"] != "exception"]
            self.assertEqual({("graalvm-native", 1)}, {(r["dialect"], r["jvm_run"]) for r in found})

    def test_restart(self):
        for name in "older-verbose", "current-verbose", "current-plain":
            runs = [pause["jvm_run"] for pause in pauses(corpus(f"graal/{name}") * 2)]
            self.assertEqual([1] * (len(runs) // 2) + [2] * (len(runs) // 2), runs)

    def test_in_turn_with_hotspot(self):
        for ours in OLDER, CURRENT:
            for theirs, dialect in (LEGACY, "hotspot-legacy"), (UNIFIED, "hotspot-unified"):
                got = [(p["dialect"], p["jvm_run"]) for p in pauses((theirs + ours) * 2)]
                self.assertEqual(
                    list(zip([dialect, "graalvm-native"] * 2, range(1, 5), strict=True)), got
                )

    def test_no_hotspot_line_is_taken(self):
        for log in CORPUS:
            # With the uptime alone, HotSpot's prefix is a native image's.
            text = re.sub(rb"(?m)^(?:\[[^]]*\])+ (?=GC\()", b"[9.000s] ", log.read_bytes())
            text = text[max(0, text.find(b"[9.000s] ")) :]
            found = records(CURRENT.encode() + text)
            ours = [r["src_line"] for r in found if r.get("dialect") == "graalvm-native"]
            self.assertEqual([1], ours, log)

    def test_application_lines_disturb_nothing(self):
        for name in NAMES:
            noisy = b"".join(line + b"retries: 3\n" for line in lines(name))
            clean, mixed = (
                without(records(log, "--kind=gc_pause,vm_info,gc_stats"), "src_line")
                for log in (b"".join(lines(name)), noisy)
            )
            self.assertEqual(clean, mixed)

    def test_plain_wordings_need_a_native_image(self):
        log = "GC summary\nRun time: 1.004s\nMaximumHeapSize: 5\ncollection time: 5 nanoSeconds\n"
        self.assertEqual(["unparsed"] * 4, [record["kind"] for record in records(log)])
