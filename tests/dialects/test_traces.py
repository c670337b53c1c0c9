"""Stack traces."""

import json

from harness import Live, TestCase, corpus, of_kind, records, without

PAUSE = "[1.000s][info][gc] GC(0) Pause Full 9M->2M(20M) 1.250ms\n"
OLD_PAUSE = "1.000: [GC (Allocation Failure)  9000K->2000K(20000K), 0.0012500 secs]\n"
FRAMES = "\tat a.B.c(B.java:1)\n\tat a.B.main(B.java:2)\n"


def kinds(log):
    return [record["kind"] for record in records(log.encode())]


def thrown(log):
    data = log.encode() if isinstance(log, str) else log
    return [record["throwable"] for record in of_kind("exception", records(data))]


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
            "a.B.d(B.java:3) {re:mixin}",
            "a.BTest.adds (fast)(BTest.kt:10)",
            "Plug-1.0 (1).jar//a.B.f(B.java:1) ~[Plug-1.0 (1).jar:?]",
            "a.B.e(B.java:4)[rt.jar:1.6]",
            "a.Mojo.execute (Mojo.java:215)",
            "java.base/jdk.internal.misc.Unsafe.park(Native Method)",
        ]
        for frame in frames:
            self.assertEqual([frame] * 2, thrown("a.Oops\n" + f"\tat {frame}\n" * 2)[0]["frames"])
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
                self.assertEqual(["unparsed", "stack"], kinds(log), log)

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

    def test_a_first_line_without_frames_stays_unparsed(self):
        for other in (PAUSE, OLD_PAUSE):
            found = of_kind("unparsed", records(f"a.Oops: x\nmore\n{other}".encode()))
            self.assertEqual(["a.Oops: x", "more"], [r["message"] for r in found])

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
            self.assertCountEqual(mixed.splitlines(), "\n".join(raws).splitlines())

    def test_frames_under_another_line_join_no_earlier_trace(self):
        cut = "a.Oops\n" + FRAMES.replace("main", "d")
        for first, line, kind in (
            (f"a.Oops\n{FRAMES}", "09:14:07 ERROR stuck in a.Other", "stack"),
            (cut, "09:14:07 ERROR a.B - failed: a.OtherException: x", "exception"),
            (cut, "09:14:07 ERROR a.B - a.Other: x", "exception"),
            (cut, "step 3 of 4 threw a.OtherException: x", "exception"),
        ):
            found = records(f"{first}{line}\n{FRAMES}".encode())
            self.assertEqual(thrown(first)[0], found[0]["throwable"], line)
            self.assertEqual(kind, found[-1]["kind"], line)

    def test_frames_with_no_heading_are_a_stack(self):
        label, stack = records(f"Stacktrace:\n{FRAMES}".encode())
        self.assert_has(label, {"kind": "unparsed"})
        frames = ["a.B.c(B.java:1)", "a.B.main(B.java:2)"]
        self.assert_has(stack, {"kind": "stack", "java_thread.frames": frames, "throwable": None})

    def test_a_class_is_found_after_other_text(self):
        line = "worker 3 (a.ErrorHandler) gave up: a.b.OopsException: a.OtherError: no door"
        [found] = records(f"{line}\n{FRAMES}".encode())
        wanted = {"throwable.type": "a.b.OopsException", "message": line}
        self.assert_has(found, wanted | {"throwable.message": "a.OtherError: no door"})
        self.assertEqual(["unparsed"] * 2, kinds(f"{line}\ndone\n"))

    def test_a_prefix_of_no_known_form_hides_nothing(self):
        log = f"a.OopsException: x\n{FRAMES}\tSuppressed: a.C\n\t\t... 1 more\nCaused by: a.D\n"
        for prefix in ("=7= shop >> ", "shop#1:  ", "(w 3) "):
            prefixed = "".join(prefix + line for line in log.splitlines(True))
            self.assertEqual(thrown(log), thrown(prefixed), prefix)

    def test_the_forms_of_a_heading(self):
        for heading, message in (
            ("a.SAXParseException; lineNumber: 7; Not closed.", "lineNumber: 7; Not closed."),
            ("a.RemoteException[[node][x] gone]", "[[node][x] gone]"),
            ("a.ApiException{code=7}", "{code=7}"),
        ):
            self.assert_has(thrown(f"{heading}\n{FRAMES}")[0], {"message": message})

    def test_a_message_can_name_other_exceptions(self):
        message = "x; nested exception is:\n\ta.OtherException: y\n### Cause: a.ThirdError: z"
        [found] = thrown(f"a.OopsException: {message}\n{FRAMES}")
        self.assert_has(found, {"type": "a.OopsException", "message": message})

    def test_root_cause_first_gives_the_same_record(self):
        def part(heading, indent=""):
            return f"{indent}{heading}\n{indent}\tat a.{heading[-1]}.m(B.java:1)\n" + (
                f"{indent}\t... 2 common frames omitted\n"
            )

        usual = part("a.A") + part("Suppressed: a.S", "\t") + part("Caused by: a.T", "\t")
        usual += part("Suppressed: a.U", "\t") + part("Caused by: a.B") + part("Caused by: a.C")
        for word in ("Wrapped by:", "Causing:"):
            backwards = part("a.C") + part(f"{word} a.B") + part(f"{word} a.A")
            backwards += part("Suppressed: a.T", "\t") + part(f"{word} a.S", "\t")
            self.assertEqual(thrown(usual), thrown(backwards + part("Suppressed: a.U", "\t")))

    def test_frames_that_are_left_out_are_counted(self):
        [found] = thrown(f"a.Oops\n{FRAMES}\t... suppressed 5 lines\n{FRAMES}\t... 2 more\n")
        self.assertEqual((4, 7), (len(found["frames"]), found["omitted_frames"]))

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
