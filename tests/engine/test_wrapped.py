"""Lines that a mail program or an editor has wrapped, and lines that only look so."""

import itertools
import re

from harness import CORPUS, OTHER_CORPUS, Live, TestCase, corpus, of_kind, records, without
from wrappers import mail

STAMP = "[2026-03-02T09:14:07.869+0000]"
YOUNG = "GC(3) Pause Young (Normal) (G1 Evacuation Pause)"
PAR_NEW = "8.012: [GC 8.012: [ParNew: 32768K->4095K(36864K), 0.0782084"
PAR_NEW_REST = "secs] 32768K->4434K(126976K), 0.0783249 secs]"


def events(kind, log):
    return without(of_kind(kind, records(log)), "src_line", "origin")


def raw_lines(log):
    return {line for record in records(log, "--raw") for line in record["raw"].split("\n")}


class Wrapped(TestCase):
    FORMS = list(itertools.product((66, 72, 76, 80, 100), ("", "> "), ("", "  ")))

    def test_every_pause_keeps_its_time_and_heap(self):
        def figures(log):
            return [
                (r.get("duration_ns"), *map(r.get("heap", {}).get, ("before_bytes", "after_bytes")))
                for r in events("gc_pause", log)
            ]

        for log in CORPUS + [log for log in OTHER_CORPUS if log.match("graal/current-*")]:
            clean = figures(log.read_bytes())
            for form in self.FORMS[::3]:
                with self.subTest(log=log.name, form=form):
                    self.assertEqual(clean, figures(mail(log.read_bytes(), *form)))

    def test_a_graalvm_pause_that_follows_its_timers_on_one_line(self):
        start = (
            "[1.100s] GC(2) Collect on allocation\n  [GC nanoseconds:\n    collection: 10465631\n"
        )
        line = "    GCLoad: 21%][1.111s] GC(2) Pause Full GC (Collect on allocation)"
        for gap in " ", "\n":
            pause = self.only("gc_pause", f"{start}{line}{gap}8.43M->1.93M 10.465ms\n")
            self.assert_has(pause, {"duration_ns": 10465000, "incomplete": None})

    def test_whole_records_are_those_of_the_clean_log(self):
        for name, kind in (
            ("jdk7-serial", "gc_pause"),
            ("jdk7-g1", "gc_pause"),
            ("jdk8-cms", "gc_pause"),
            ("jdk8-cms", "gc_concurrent"),
            ("jdk9-serial-plain", "gc_pause"),
            ("jdk17-g1-safepoint-stats", "safepoint"),
            ("jdk25-zgc-stalls", "gc_cycle"),
        ):
            clean = events(kind, corpus(name))
            self.assertTrue(clean, name)
            for form in self.FORMS:
                with self.subTest(log=name, kind=kind, form=form):
                    self.assertEqual(clean, events(kind, mail(corpus(name), *form)))

    def test_a_pause_can_be_cut_at_any_blank(self):
        line = f"{STAMP}[info][gc     ] {YOUNG} 41M->6M(128M) 7.000ms\n"
        for at in (match.start() for match in re.finditer(" ", line)):
            with self.subTest(first=line[:at]):
                cut = f"{line[:at]}\n{line[at + 1 :]}"
                self.assertEqual(records(line), records(cut))

    def test_a_line_broken_at_a_comma(self):
        log = """
            3.100: [GC (Allocation Failure)
              [PSYoungGen: 2624K->430K(3059K)]
              2624K->2100K(10050K),
            0.1510200 secs]
            """
        self.assert_has(self.only("gc_pause", log), {"duration_ns": 151020000, "incomplete": None})

    def test_a_paste_that_ends_early_keeps_what_came(self):
        found = self.only("gc_pause", f"{PAR_NEW}\n{PAR_NEW_REST} [Times: user=0.01\n")
        self.assertEqual(78324900, found["duration_ns"])

    def test_silence_between_the_pieces_loses_nothing(self):
        for first, rest in (
            (PAR_NEW, PAR_NEW_REST),
            (f"{STAMP}[info][gc] {YOUNG}", "41M->6M(128M) 78.3249ms"),
        ):
            with Live() as live:
                live.send(first + "\n")
                self.assertIsNone(live.receive(1.5))
                live.send(rest + "\n")
                self.assert_has(live.receive(), {"duration_ns": 78324900, "src_line": 1})

    def test_a_message_does_not_wait_through_silence(self):
        with Live() as live:
            live.send(f"{STAMP}[info][gc] GC(3) Something new:\n")
            self.assert_has(live.receive(), {"message": "Something new:"})


class NotWrapped(TestCase):
    def assert_apart(self, *lines):
        self.assertEqual(set(lines), raw_lines("".join(f"{line}\n" for line in lines).encode()))

    def test_no_line_of_a_clean_log_is_joined(self):
        for log in CORPUS + OTHER_CORPUS:
            text = log.read_bytes().decode(errors="replace")
            with self.subTest(log=log.name):
                self.assertEqual([], [r for r in raw_lines(log.read_bytes()) if r not in text])

    def test_a_line_that_is_understood_takes_nothing_from_the_application(self):
        for line, other in itertools.product(
            (
                f"{STAMP}[info][gc,start] {YOUNG}",
                f"{STAMP}[info][gc,marking] GC(3) Concurrent Mark From Roots",
                f"{STAMP}[info][gc] GC(3) Something new:",
                f"{STAMP}[info][gc] Cancelling GC: Stopping VM",
                f"{STAMP}[info][gc,stats]",
                YOUNG,
                "[Heap policy parameters:",
                "2026-02-11T07:20:31.114+0000: 90412.550: [GC (Allocation Failure) Before GC:",
            ),
            ("250ms", "(retrying)", "Total time 5 ms", "Statistics for BinaryTreeDictionary:"),
        ):
            with self.subTest(line=line, other=other):
                self.assert_apart(line, other)

    def test_pieces_that_come_to_nothing_stay_apart(self):
        self.assert_apart(f"{STAMP}[info][gc] GC(3) Pause Young (G1", "is slow", "today")

    def test_a_line_that_was_cut_off_does_not_swallow_the_next_event(self):
        self.assert_apart("8.000: [GC pause (young) 8.000: [G1Ergonomics (Heap", f"{PAR_NEW} secs]")

    def test_prose_after_a_wrapped_log_is_no_part_of_a_name(self):
        span = f"{STAMP}[info][gc] GC(4) Concurrent Mark Cycle"
        log = f"{STAMP}[info][gc] {YOUNG}\n41M->6M(128M) 7.000ms\n{span}\nAny ideas\n"
        self.assertLessEqual({span, "Any ideas"}, raw_lines(log))
