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
            rb"GC\((\d)\) (Pause \w+|Concurrent Mark) .*ms\n", converted(corpus("jdk7-g1"))
        )
        self.assertEqual(
            [
                (b"0", b"Pause Young"),
                (b"1", b"Concurrent Mark"),
                (b"1", b"Pause Remark"),
                (b"1", b"Pause Cleanup"),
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
