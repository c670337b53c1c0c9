"""The JVM's reports of exceptions."""

from harness import TestCase, corpus, of_kind, records

PAUSE = "[1.000s][info][gc] GC(0) Pause Full 9M->2M(20M) 1.250ms\n"
HEAD = "[0.100s][info][exceptions] Exception <a 'a/Oops'{0x00ffd4a278}"
PLACE = " thrown in interpreter method <{method} {0x00007f1a6f044700} 'c' '()V' in 'a/B'>\n"
THREAD = " at bci 9 for thread 0x00007f1ae4018540 (pool (1))\n"
HANDLER = (
    "[0.100s][info][exceptions] Found matching handler for exception of type "
    '"a.Oops" in method "c" at BCI: 72\n'
)


def kinds(log):
    return [record["kind"] for record in records(log.encode())]


def thrown(log):
    data = log.encode() if isinstance(log, str) else log
    return [record["throwable"] for record in of_kind("exception", records(data))]


class Reports(TestCase):
    def test_a_report_with_its_handler(self):
        [report] = records(f"{HEAD}: no door>\n{PLACE}{THREAD}{HANDLER}".encode())
        self.assert_has(report, {"dialect": "hotspot-unified", "uptime_ns": 100_000_000})
        wanted = {"type": "a.Oops", "message": "no door", "thread": "pool (1)", "method": "a.B.c"}
        wanted |= {"signature": "()V", "execution": "interpreter", "bci": 9}
        self.assertEqual(wanted | {"handler_method": "c", "handler_bci": 72}, report["throwable"])

    def test_every_form_gives_the_same_message(self):
        for name in (
            "8-trace-exceptions",
            "17-exceptions",
            "21-exceptions-folded",
            "25-exceptions-c1",
        ):
            found = thrown(corpus(f"exceptions/jdk{name}"))
            first = next(t for t in found if t["type"] == "java.lang.NumberFormatException")
            self.assertEqual('For input string: "two\nlines \\"', first["message"], name)

    def test_a_message_can_hold_angle_brackets(self):
        message = "bad <a>\n  <b>x</b>\n</a>"
        [found] = thrown(f"{HEAD}: {message}>\n{PLACE}{THREAD}")
        self.assertEqual(message, found["message"])

    def test_other_lines_may_come_between(self):
        log = f"{HEAD}: no door>\nserved it\n{PLACE}{PAUSE}{THREAD}"
        self.assertCountEqual(["unparsed", "gc_pause", "exception"], kinds(log))
        self.assert_has(thrown(log)[0], {"message": "no door", "bci": 9})

    def test_a_cut_report_is_incomplete(self):
        for log in (f"{HEAD}: no door>\n", f"{HEAD}>\n{PLACE}", PLACE + THREAD, HANDLER):
            self.assertTrue(self.only("exception", log.encode())["incomplete"], log)

    def test_another_exceptions_handler_is_not_joined(self):
        report, handler = thrown(f"{HEAD}>\n{PLACE}{THREAD}{HANDLER.replace('Oops', 'Other')}")
        self.assert_has(report, {"handler_bci": None, "message": None})
        self.assert_has(handler, {"type": "a.Other", "handler_bci": 72})
