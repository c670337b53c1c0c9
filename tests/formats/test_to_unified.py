"""`--to unified`."""

import re

from harness import CORPUS, MB, TestCase, corpus, output, records, run


def essence(log):
    return [
        (
            p["gc"]["type"],
            p["gc"].get("failures"),
            (p["duration_ns"] + 500) // 1000,
            p["jvm_run"],
            [
                p.get("heap", {}).get(key, -1) // MB
                for key in ("before_bytes", "after_bytes", "capacity_bytes")
            ],
        )
        for p in records(log, "--kind=gc_pause")
    ]


def converted(log, *options):
    return output("--to", "unified", *options, stdin=log)


class ToUnified(TestCase):
    def test_reading_it_back_gives_the_same_pauses(self):
        for log in CORPUS:
            self.assertEqual(essence(log.read_bytes()), essence(converted(log.read_bytes())), log)

    def test_runs_stay_apart_and_number_their_own_pauses(self):
        log = corpus("jdk7-serial") * 2
        self.assertEqual(essence(log), essence(converted(log)))
        ids = [pause["gc"]["id"] for pause in records(converted(log), "--kind=gc_pause")]
        self.assertEqual([0, 1, 2, 3] * 2, ids)

    def test_every_line_that_it_makes_is_typed_when_read(self):
        for log in CORPUS:
            text = converted(log.read_bytes(), "--kind=gc_pause,gc_concurrent,safepoint,vm_info")
            self.assertEqual([], records(text, "--kind=message,unparsed"), log)

    def test_a_cycle_shares_its_id(self):
        ids = re.findall(
            rb"GC\((\d)\) (Pause \w+|Concurrent Mark(?: Cycle)?) .*ms\n",
            converted(corpus("jdk7-g1")),
        )
        self.assertEqual(
            [
                (b"0", b"Pause Young"),
                (b"1", b"Concurrent Mark"),
                (b"1", b"Pause Remark"),
                (b"1", b"Pause Cleanup"),
                (b"1", b"Concurrent Mark Cycle"),
            ],
            ids,
        )

    def test_a_phase_that_ends_inside_a_pause_is_in_time_order(self):
        log = (
            "1.000: [CMS-concurrent-mark-start]\n"
            "2.000: [Full GC 2.000: [CMS9.000: [CMS-concurrent-mark: 7.000/8.000 secs]\n"
            " (concurrent mode failure): 900K->100K(999K), 20.0000000 secs] 900K->100K(999K), 20.0000000 secs]\n"
        )
        stamps = [float(stamp) for stamp in re.findall(rb"(?m)^\[([\d.]+)s\]", converted(log))]
        self.assertEqual(sorted(stamps), stamps)
        self.assertEqual([1, 2, 9, 22], sorted(set(stamps)))

    def test_control_characters_are_not_passed_on(self):
        self.assertEqual("say \ufffd[31mred\n", converted("say \x1b[31mred\n").decode())

    def test_jvms_that_take_turns_get_a_warning(self):
        line = "[pod/{}/app] {}.000: [GC 900K->100K(999K), 0.0100000 secs]\n"
        for pods, warnings in ("ababab", 1), ("aaabbb", 0):
            log = "".join(line.format(pod, n) for n, pod in enumerate(pods, 1))
            self.assertEqual(warnings, run("-t", "unified", stdin=log).stderr.count(b"take turns"))


def undated(text):
    """Each line's level, tags and message."""
    pattern = r"(?m)^(?:\[\d[^]]*\])*\[(\w+) *\]\[([\w,]+) *\] (.*)$"
    return re.findall(pattern, text.decode())


class LikeARealLog(TestCase):
    KINDS = "--kind=gc_pause,gc_concurrent,gc_cycle,safepoint,vm_info"

    def test_every_line_has_the_same_decorators(self):
        for log in CORPUS:
            lines = converted(log.read_bytes(), self.KINDS).splitlines()
            self.assertLess(len({line.split(b"] ")[0].count(b"][") for line in lines}), 2, log)

    def test_a_legacy_header_takes_the_first_stamp(self):
        log = (
            "CommandLine flags: -XX:+UseParallelGC -XX:MaxHeapSize=134217728\n"
            "2026-03-02T09:14:07.869+0000: 1.500: [GC 900K->100K(999K), 0.0100000 secs]\n"
        )
        self.assertEqual(
            [
                b"[2026-03-02T09:14:07.869+0000][1.500s][info][gc] Using Parallel",
                b"[2026-03-02T09:14:07.869+0000][1.500s][info][gc,init] Heap Max Capacity: 128M",
            ],
            converted(log).splitlines()[:2],
        )

    def test_decorators_are_padded_to_the_widest_so_far(self):
        for log in CORPUS:
            text = converted(log.read_bytes(), self.KINDS)
            for column in zip(
                *re.findall(rb"(?m)\[([a-z]+ *)\]\[([a-z,]+ *)\] ", text), strict=True
            ):
                widest = 0
                for value in column:
                    widest = max(widest, len(value.strip()))
                    self.assertEqual(widest, len(value), log)

    def test_legacy_phases_are_below_info_level(self):
        levels = {
            level
            for log in CORPUS
            if log.name.startswith(("jdk7", "jdk8"))
            for level, tags, _ in undated(converted(log.read_bytes()))
            if tags.startswith("gc,phases")
        }
        self.assertEqual({"debug", "trace"}, levels)

    def test_a_real_log_comes_back_line_for_line(self):
        def events(text):
            kept = "gc", "gc,start", "gc,phases", "gc,phases,start", "gc,cpu", "safepoint"
            return [
                (level, tags, re.sub(r"0*ms$", "", message))
                for level, tags, message in undated(text)
                if tags in kept or re.search(r"K\)->|regions:", message)
            ]

        for name in "jdk17-parallel", "jdk21-serial-all-decorators", "jdk25-zgc":
            real = corpus(name)
            real = re.sub(rb"(?m)^.*\](\[info *\]\[)", rb"\1", real)
            self.assertGreater(len(events(real)), 5, name)
            self.assertEqual(events(real), events(converted(corpus(name))), name)

    def test_the_time_that_the_application_ran_comes_before_its_pause(self):
        log = (
            "1.000: Application time: 0.5000000 seconds\n"
            "1.000: [GC 900K->100K(999K), 0.0100000 secs]\n"
            "1.010: Total time for which application threads were stopped: 0.0101000 seconds\n"
        )
        tags = [tags for _, tags, _ in undated(converted(log))]
        self.assertEqual(["safepoint", "gc,start", "gc", "safepoint"], tags)

    def test_both_generations_are_on_a_legacy_pause(self):
        log = (
            "1.5: [GC [PSYoungGen: 30720K->5104K(35840K)] 31720K->9000K(125952K), 0.0210000 secs]\n"
        )
        self.assertIn(b"GC(0) ParOldGen: 1000K->3896K(90112K)\n", converted(log))

    def test_a_minor_collection_has_its_own_prefix(self):
        log = (
            b"[0.001s][info][gc,init] Max Capacity: 128M\n"
            b"[1.000s][info][gc     ] GC(7) Minor Collection (Allocation Rate)\n"
            b"[1.000s][info][gc,phases] GC(7) y: Young Generation\n"
            b"[1.000s][info][gc,phases] GC(7) y: Pause Mark Start 0.010ms\n"
            b"[1.020s][info][gc,phases] GC(7) y: Young Generation 64M(50%)->32M(25%) 0.020s\n"
            b"[1.020s][info][gc       ] GC(7) Minor Collection (Allocation Rate) 64M(50%)->32M(25%) 0.020s\n"
        )
        self.assertEqual(undated(log)[-5:], undated(converted(log))[-5:])

    def test_a_collectors_notes_keep_their_lines(self):
        for line in (
            b"[1.000s][info][gc,ergo] Attempting full compaction\n",
            b"[1.000s][info][gc,thread] Cancelling GC: Allocation Failure\n",
        ):
            self.assertEqual(undated(line), undated(converted(line))[-1:])
