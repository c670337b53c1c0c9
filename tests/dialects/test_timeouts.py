"""What -XX:+SafepointTimeout prints."""

from harness import ROOT, TestCase, of_kind, records

LOGS = {v: (ROOT / f"corpus/warnings/jdk{v}-timeout.log").read_text() for v in (8, 11, 25)}
NAMES = ['batch "night" #2', "pricing-1"]


def late(found):
    return of_kind("safepoint_timeout", found)


def without_line(log, words):
    return "".join(line for line in log.splitlines(keepends=True) if words not in line)


class Timeouts(TestCase):
    def test_only_the_slow_safepoint_names_the_threads(self):
        for version, log in LOGS.items():
            found = records(log)
            names = [record["java_thread"]["name"] for record in late(found)]
            self.assertCountEqual(NAMES, names, version)
            stops = [s for s in of_kind("safepoint", found) if "duration_ns" in s]
            (slow,) = [s for s in stops if "late_threads" in s["safepoint"]]
            self.assertEqual(names, slow["safepoint"]["late_threads"])
            self.assertEqual(max(s["duration_ns"] for s in stops), slow["duration_ns"])
            self.assertEqual(version > 8, "operation" in slow["safepoint"])

    def test_it_is_no_crash_and_no_thread_dump(self):
        for log in LOGS.values():
            self.assertEqual([], records(log, "--kind=crash,thread,stack,unparsed"))

    def test_an_applications_lines_do_not_end_the_list(self):
        for log in LOGS.values():
            noisy = log.replace("\n", "\nserved /cart in 3 ms\n")
            threads = [[r["java_thread"] for r in late(records(text))] for text in (log, noisy)]
            self.assertEqual(*threads)

    def test_a_list_that_is_cut_says_so(self):
        for log in LOGS.values():
            for lost, expected in ("Timeout detected", [True, None]), ("End of list", [None, True]):
                found = late(records(without_line(log, lost)))
                self.assertEqual(expected, [record.get("incomplete") for record in found])

    def test_the_next_list_does_not_join_one_that_is_cut(self):
        log = LOGS[8]
        block = log[log.index("# Safepoint") : log.index("(End of list)")]
        cut = block[: block.rindex("# Safepoint")]
        found = records(log.replace(block, cut + block))
        self.assertEqual([None, True, None, None], [r.get("incomplete") for r in late(found)])
        named = [s["safepoint"].get("late_threads", []) for s in of_kind("safepoint", found)]
        self.assertCountEqual(NAMES, max(named, key=len))
