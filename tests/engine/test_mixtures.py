"""Several dialects in one stream."""

from harness import TestCase, records

TRACE = "java.lang.Exception: one\ntwo\n\tat a.B.f(B.java:2)\n\tat a.B.main(B.java:3)\n"
PAUSE = "0.500: [GC (Allocation Failure)  9216K->2048K(20480K), 0.0012500 secs]\n"


def kinds(log):
    return [record["kind"] for record in records(log.encode())]


class Mixtures(TestCase):
    def test_a_line_of_80_columns_is_not_taken_for_a_wrapped_one(self):
        loaded = (
            "[0.057s][info][class,load  ] java.lang.Shutdown$Lock source: shared objects file\n"
        )
        self.assertEqual(
            ["class_load", "app_log"], kinds(loaded + "2026-12-25 16:44:12 INFO started\n")
        )

    def test_a_graal_pause_after_a_trace(self):
        pause = "[Incremental GC (CollectOnAllocation) 262144K->1024K, 0.0012 secs]\n"
        self.assertCountEqual(["exception", *["gc_pause"] * 5], kinds(TRACE + pause * 5))

    def test_a_trace_between_the_rows_of_jstat(self):
        heading, row = (
            "S0 S1 E O M CCS YGC YGCT FGC FGCT GCT\n",
            "0.0 0.0 1.0 2.0 3.0 4.0 5 0.1 0 0.0 0.1\n",
        )
        log = heading + row + TRACE + row
        self.assertCountEqual(["jstat", "exception", "jstat"], kinds(log))
        self.assertEqual("one\ntwo", self.only("exception", log.encode())["throwable"]["message"])

    def test_an_applications_list_of_events_is_no_crash_report(self):
        self.assertEqual(["unparsed", "exception"], kinds("Events (3 events):\n" + TRACE))

    def test_a_header_of_openj9_that_breaks_into_a_trigger(self):
        log = (
            '<con event="kickoff" timestamp="Mar 02 09:15:40 2026">\n'
            '<attribute name="gcPolicy" value="-Xgcpolicy:gencon" />\n'
        )
        self.assertIn("gc_trigger", kinds('<verbosegc version="1">\n' + log))

    def test_the_first_class_starts_a_run(self):
        run = "[Loaded java.lang.Object from /opt/jdk/jre/lib/rt.jar]\n" + PAUSE
        self.assertEqual([1, 1, 2, 2], [record["jvm_run"] for record in records(run * 2)])

    def test_jcmds_first_line_belongs_to_the_answer(self):
        rows = " num     #instances         #bytes  class name\n   1:            20            320  a.B\n"
        self.assert_has(
            self.only("class_histogram", b"4127:\n" + rows.encode()), {"pid": 4127, "src_line": 1}
        )
        self.assertEqual(["unparsed", "gc_pause"], kinds("4127:\n" + PAUSE))

    def test_an_uncaught_error_needs_no_frames(self):
        line = 'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space\n'
        self.assertCountEqual(["exception", "unparsed"], kinds(line + "INFO stopping\n"))
