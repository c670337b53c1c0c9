"""The JVM's reports of exceptions, and stack traces."""

import json

from harness import Live, TestCase, corpus, of_kind, output, records, without

PAUSE = "[1.000s][info][gc] GC(0) Pause Full 9M->2M(20M) 1.250ms\n"
OLD_PAUSE = "1.000: [GC (Allocation Failure)  9000K->2000K(20000K), 0.0012500 secs]\n"
FRAMES = "\tat a.B.c(B.java:1)\n\tat a.B.main(B.java:2)\n"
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


class Traces(TestCase):
    def test_causes_and_suppressed_exceptions_nest(self):
        for jdk in (7, 25):
            circular, nested, *_ = thrown(corpus(f"exceptions/jdk{jdk}-stack-traces"))
            self.assert_has(circular, {"causes.1.circular": True, "causes.1.message": "first"})
            self.assert_has(nested, {"type": "Throws$Oops", "thread": "main"})
            self.assertEqual(
                [
                    ('first line\nsecond line "quoted" \\ end', 0, None, 1),
                    ("stuck", 1, True, 2),
                    (None, 2, True, 3),
                    ("rust", 1, None, 4),
                ],
                [
                    (c.get("message"), c["depth"], c.get("suppressed"), c["omitted_frames"])
                    for c in nested["causes"]
                ],
            )

    def test_frames_are_kept_as_printed(self):
        frames = [
            "app//a.B.c(B.java:1) ~[x.jar:1]",
            "loader/mod@1.2/a.B$$Lambda/0x0000000800c0.apply(Unknown Source) [na:na]",
            "a.BTest.opens the door(BTest.kt:7)",
            "java.base/jdk.internal.misc.Unsafe.park(Native Method)",
        ]
        log = "a.Oops\n" + "".join(f"\tat {frame}\n" for frame in frames)
        self.assertEqual([{"type": "a.Oops", "frames": frames}], thrown(log))

    def test_any_class_name(self):
        for name in ("OopsException", "a.b.c", "Outer$1", "bücher.Störung"):
            self.assert_has(thrown(f"{name}: x: y\n{FRAMES}")[0], {"type": name, "message": "x: y"})

    def test_a_plain_word_is_a_class_only_above_code_in_no_package(self):
        unpackaged = "\tat app//Door.open(Door.java:1)\n" + FRAMES
        for word in ("Oops", "a", "Stacktrace", "Error", "Exception", "Thread"):
            self.assert_has(thrown(f"{word}: x\n{unpackaged}")[0], {"type": word, "message": "x"})
            self.assert_has(thrown(f"{word}\n{unpackaged}")[0], {"type": word})
            for log in (f"{word}: x\n{FRAMES}", f"{word}\n{FRAMES}", f"{word}: \n{unpackaged}"):
                self.assertEqual({"unparsed"}, set(kinds(log)), log)

    def test_a_heading_s_frames_join_no_earlier_trace(self):
        cut, whole = f"a.Oops\n{FRAMES}\tat a.B.d(B.java:3)\n", f"a.Oops\n{FRAMES}"
        for first, heading in (
            (cut, "Stacktrace:"),
            (cut, "Stack of the caller:"),
            (whole, "Thread: main"),
            (whole, "Stacktrace"),
        ):
            self.assertEqual(thrown(first), thrown(f"{first}{heading}\n{FRAMES}"), heading)

    def test_a_sentence_is_a_message_with_no_type(self):
        log = f"a.Oops\n{FRAMES}\tSuppressed: The stack was enhanced, see: \nbelow\n{FRAMES}"
        [found] = thrown(log + f"Caused by: can't open it\n{FRAMES}Caused by: a.b: c\n{FRAMES}")
        self.assertEqual(
            [(None, "The stack was enhanced, see:\nbelow"), (None, "can't open it"), ("a.b", "c")],
            [(cause.get("type"), cause["message"]) for cause in found["causes"]],
        )

    def test_threads_that_die_together_are_not_one_thread(self):
        [found] = thrown(f'Exception in thread "a" Exception in thread "b" a.Oops\n{FRAMES}')
        self.assert_has(found, {"type": "a.Oops", "thread": None})

    def test_quotes_in_the_thread_and_the_message(self):
        [found] = thrown(f'Exception in thread "a "b" c" a.Oops: no "d" e\n{FRAMES}')
        self.assert_has(found, {"thread": 'a "b" c', "type": "a.Oops", "message": 'no "d" e'})

    def test_a_message_line_can_look_like_a_name(self):
        [found] = thrown(f"java.lang.AssertionError: \nExpected: 1\n     but: 2\n{FRAMES}")
        self.assertEqual("Expected: 1\n     but: 2", found["message"])

    def test_a_stack_overflow(self):
        [found] = thrown("java.lang.StackOverflowError\n" + "\tat a.B.c(B.java:1)\n" * 1024)
        self.assertEqual(1024, len(found["frames"]))

    def test_a_first_line_without_frames_keeps_its_place(self):
        for other in (PAUSE, OLD_PAUSE):
            found = records(f"a.Oops: x\nmore\n{other}".encode())
            self.assertEqual(["a.Oops: x", "more", None], [r.get("message") for r in found])

    def test_a_single_inner_frame_is_a_quotation(self):
        frame = "\tat a.B.c(B.java:1)\n"
        self.assertEqual(["unparsed"] * 2, kinds("a.Oops: x\n" + frame))
        for log in (
            "a.Oops: x\n" + frame.replace(".c(", ".run("),
            'Exception in thread "t" a.Oops: x\n' + frame,
            f"a.Oops: x\n{frame}\t... 3 common frames omitted\n",
            f"a.Oops: x\n{frame}Caused by: a.Other\n",
        ):
            self.assertEqual(["exception"], kinds(log), log)

    def test_a_trace_keeps_its_place_among_application_lines(self):
        found = records(f"done\na.Oops\n{FRAMES}it failed\na.Oops\n{FRAMES}the end\n".encode())
        self.assertEqual([1, 2, 5, 6, 9], [record["src_line"] for record in found])
        self.assertEqual(2, len(of_kind("exception", found)))

    def test_other_lines_may_come_between_any_two(self):
        log = f"a.Oops: x\n{FRAMES}Caused by: a.Other\n\tat a.B.d(B.java:3)\n\t... 2 more\n"
        for other in (PAUSE, OLD_PAUSE, "2026-03-02 09:14:07 INFO served\n"):
            mixed = log.replace("\n", "\n" + other)
            self.assertEqual(thrown(log), thrown(mixed), other)
            raws = [record["raw"] for record in records(mixed.encode(), "--raw")]
            self.assertEqual(6, raws.count(other.rstrip()))

    def test_frames_under_an_unknown_line_join_no_earlier_trace(self):
        log = f"a.Oops\n{FRAMES}09:14:07 ERROR failed with a.Other\n{FRAMES}"
        self.assertEqual(["exception"] + ["unparsed"] * 3, kinds(log))
        self.assertEqual(["unparsed"] * 4, kinds(f"done\n09:14:07 ERROR failed\n{FRAMES}"))

    def test_a_trace_cut_at_the_start(self):
        found = self.only("exception", f"{FRAMES}Caused by: a.Other\n\t... 2 more\n".encode())
        self.assert_has(found, {"incomplete": True, "throwable.causes.0.type": "a.Other"})

    def test_other_languages_are_not_taken(self):
        for frame in ("at Object.run (/app/x.js:1:2)", "at App.Program.Main(String[] args)"):
            self.assertEqual(["unparsed"] * 3, kinds(f"Error: x\n   {frame}\n   {frame}\n"))

    def test_envelopes_change_nothing(self):
        log = corpus("exceptions/jdk25-stack-traces").decode()
        lines = log.splitlines()
        time = "2026-03-02T09:14:07.926Z"
        docker = [json.dumps({"log": f"{x}\n", "stream": "stderr", "time": time}) for x in lines]
        syslog = [f"{time} web1 java[7]: " + x.replace("\t", "#011") for x in lines]
        for wrapped in (docker, syslog, [x.replace("\t", "    ") for x in lines]):
            self.assertEqual(thrown(log), thrown("\n".join(wrapped) + "\n"))
        [first, *_] = without(records("\n".join(docker).encode()), "throwable")
        self.assert_has(first, {"@timestamp": time, "origin.stream": "stderr", "message": None})

    def test_a_pipe_gets_the_trace_when_it_falls_silent(self):
        with Live() as live:
            live.send(f"a.Oops\n{FRAMES}")
            self.assertEqual("exception", live.receive()["kind"])

    def test_ecs_has_copies(self):
        document = json.loads(output("--to", "ecs", stdin=f"a.Oops: x\n{FRAMES}"))
        self.assertEqual({"type": "a.Oops", "message": "x"}, document["error"])
        self.assertEqual("a.Oops", document["jvmlog"]["throwable"]["type"])
