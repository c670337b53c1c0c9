"""Past a limit, nothing is lost, there is one warning, and reading goes on."""

from harness import MB, TestCase, of_kind, parse, run

LAST = "[900.000s][info][gc] GC(99999) Pause Full 9M->2M(20M) 1.250ms\n"


class Limits(TestCase):
    def past(self, limit, log):
        done = run("--raw", stdin=log + LAST)
        [warning] = done.stderr.decode().splitlines()
        self.assertIn(limit, warning)
        self.assertEqual(0, done.returncode)
        found = parse(done.stdout)
        self.assertIn(LAST.strip(), [r["raw"] for r in of_kind("gc_pause", found)])
        return found

    def assert_keeps_lines(self, limit, log):
        found = self.past(limit, log)
        self.assertEqual(log.count("\n") + 1, sum(r["raw"].count("\n") + 1 for r in found))
        return found

    def test_the_length_of_a_line(self):
        line = "é0123456" * (MB // 3)
        found = self.past("length of a line", f"{line}\n{line}\n")
        self.assertTrue(line * 2 == "".join(r["message"] for r in of_kind("unparsed", found)))

    def test_the_length_of_a_line_in_pieces(self):
        piece = "x" * 16384
        found = self.past(
            "length of a line", f"2026-03-11T09:00:00.003093873Z stdout P {piece}\n" * 200
        )
        self.assertEqual(200 * 16384, sum(len(r["message"]) for r in of_kind("unparsed", found)))

    def test_the_lines_of_an_event(self):
        log = "[1.000s][info][gc,start] GC(0) Pause Full\n"
        log += "[1.000s][info][gc,phases] GC(0)   Other: 0.1ms\n" * 50000
        self.assertTrue(self.assert_keeps_lines("one event", log)[0]["incomplete"])

    def test_open_events(self):
        log = "[0.010s][info][gc] Using The Z Garbage Collector\n"
        log += "".join(
            f"[1.000s][info][gc,phases,start] GC(0) Concurrent {'X' * n}\n" for n in range(1, 99)
        )
        self.assert_keeps_lines("open", log)

    def test_nesting(self):
        log = "[1.000s][info][gc,start] GC(0) Pause Full\n"
        log += "".join(
            f"[1.000s][info][gc,phases,start] GC(0) Phase {n}: Mark\n" for n in range(40)
        )
        self.assert_keeps_lines("nest", log)

    def test_jvms_in_one_stream(self):
        log = "".join(
            f"[pod/p{n}/a] [1.000s][info][gc,start] GC(0) Pause Full\n" for n in range(300)
        )
        self.assertEqual(301, len({r["jvm_run"] for r in self.assert_keeps_lines("JVMs", log)}))
