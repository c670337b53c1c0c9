"""How an application's lines become events, and how those meet stack traces and the JVM's lines."""

import json
import random
from collections import Counter

from harness import ROOT, Live, TestCase, of_kind, records, without

PAUSE = "[1.000s][info][gc] GC(0) Pause Full 9M->2M(20M) 1.250ms\n"
FRAMES = "\tat a.B.c(B.java:1)\n\tat a.B.main(B.java:2)\n"
TRACE = f"a.OopsException: no door\n{FRAMES}Caused by: a.Other: rust\n\t... 2 more\n"
EVENT = {
    "@timestamp": "2026-03-02T09:14:07.869Z",
    "log_level": "ERROR",
    "app_log.logger": "a.Shop",
    "app_log.thread": "main",
}


def line(message, level="ERROR", logger="a.Shop", thread="main"):
    return f"2026-03-02 09:14:07,869 {level} [{thread}] {logger} - {message}\n"


def each_line(text, **layout):
    return "".join(line(part, **layout) for part in text.splitlines())


def json_line(message, **more):
    fields = {"@timestamp": EVENT["@timestamp"], "level": "ERROR", "logger_name": "a.Shop"}
    return json.dumps(fields | {"thread_name": "main", "message": message} | more) + "\n"


def read(log, *args):
    return records(log.encode(), *args)


def outline(log):
    return [(record["kind"], record["src_line"]) for record in read(log)]


THROWABLE = {
    "type": "a.OopsException",
    "message": "no door",
    "frames": ["a.B.c(B.java:1)", "a.B.main(B.java:2)"],
    "causes": [{"type": "a.Other", "message": "rust", "depth": 0, "omitted_frames": 2}],
}


class Events(TestCase):
    def test_indented_lines_go_on_with_an_event(self):
        event, plain, indented = read(line("query:") + "  select 1\n\tfrom t\nplain\n  more\n")
        self.assert_has(event, EVENT | {"message": "query:\n  select 1\n\tfrom t"})
        self.assertEqual(["unparsed"] * 2, [plain["kind"], indented["kind"]])

    def test_records_keep_the_order_of_their_lines(self):
        log = line("a") + "b\n" + line("b") + TRACE + line("c") + line("d") + PAUSE
        lines = [number for _, number in outline(log)]
        self.assertEqual([1, 2, 3, 4, 9, 10, 11], lines)

    def test_a_stamp_takes_the_zone_that_the_jvm_logs(self):
        found = self.only("app_log", f"[2026-03-02T09:14:00.000+0100]{PAUSE}{line('a')}".encode())
        self.assert_has(found, {"@timestamp": "2026-03-02T08:14:07.869Z"})
        self.assertEqual("assumed_zone", found["time_basis"])

    def test_a_message_is_not_mistaken_for_the_jvm_s(self):
        for message in (
            "Using G1",
            "Heap",
            "1234:",
            "[GC (scheduled) done, 12.5 secs]",
            "12 34 56",
            "GC(3) done",
        ):
            for before in ("", PAUSE, TRACE):
                found = self.only("app_log", (before + line(message)).encode())
                self.assert_has(found, {"message": message, "jvm_run": 1})

    def test_the_jvm_can_break_into_a_line(self):
        event, pause = read(line("working... " + PAUSE.rstrip()))
        self.assert_has(event, {"kind": "app_log", "message": "working... "})
        self.assert_has(pause, {"kind": "gc_pause", "duration_ns": 1_250_000, "app_log": None})

    def test_an_event_can_break_into_a_pause(self):
        rest = "9000K->2000K(20000K), 0.0012500 secs]\n"
        found = read(f"1.000: [GC (Allocation Failure) {line('a')}{TRACE}{rest}")
        self.assertCountEqual(["app_log", "exception", "gc_pause"], [r["kind"] for r in found])
        self.assert_has(of_kind("exception", found)[0], EVENT)

    def test_a_stamp_takes_the_zone_that_its_envelope_shows(self):
        for envelope, hour in (("08:14:08", "08"), ("14:14:07", "14"), ("08:20:00", "09")):
            [event] = read(f"2026-03-02T{envelope}.000000000Z stdout F {line('a')}")
            self.assertEqual(f"2026-03-02T{hour}:14:07.869Z", event["@timestamp"])

    def test_a_pipe_gets_the_event_when_it_falls_silent(self):
        with Live() as live:
            live.send(line("a"))
            self.assertEqual("a", live.receive()["message"])


class TracesOfEvents(TestCase):
    def test_a_trace_takes_what_its_event_says(self):
        for log, message in (
            (line("failed") + TRACE, "failed"),
            (line("failed") + "\n" + TRACE, "failed"),
            (line("failed:") + "at length\n" + TRACE, "failed:\nat length"),
            (line("got a.OopsException: x") + TRACE, "got a.OopsException: x"),
            (line("failed: " + TRACE.rstrip()), "failed: a.OopsException: no door"),
            (line(TRACE.rstrip()), "a.OopsException: no door"),
            (json_line("failed", stack_trace=TRACE), "failed"),
            (json_line("failed\n" + TRACE), "failed\n" + TRACE.rstrip()),
        ):
            for before in ("", TRACE, line("a") + TRACE + line("b", "INFO")):
                with self.subTest(before + log):
                    event, trace = read(before + log)[-2:]
                    self.assert_has(event, EVENT | {"kind": "app_log", "message": message})
                    self.assert_has(trace, EVENT | {"throwable": THROWABLE, "message": None})

    def test_no_line_comes_out_twice(self):
        log = line("failed:") + "at length\n" + TRACE + each_line(TRACE, logger="stderr")
        raws = [record["raw"] for record in read(log, "--raw")]
        self.assertEqual(log.splitlines(), "\n".join(raws).splitlines())

    def test_lines_in_any_order_are_neither_lost_nor_repeated(self):
        """Only a line that is an event may be in an exception too."""
        texts = [*TRACE.splitlines() * 4, "\tSuppressed: a.S", "Wrapped by: a.W", "Caused by:"]
        texts += ["some text", "  more text", "Word", "A label:", "failed: a.NException: x"]
        texts += ['Exception in thread "t" a.X', "java.lang.OutOfMemoryError", PAUSE.rstrip()]
        texts += ["Mar 02, 2026 9:14:07 AM a.B c", "SEVERE: x", "w>> a.PError", "w>> \tat a.B.c(B)"]
        for seed in range(100):
            chance = random.Random(seed)
            share = chance.choice([0, 0.2, 0.6, 1])
            lines = [
                line(text, chance.choice(["INFO", "ERROR"]), *writer).rstrip()
                if chance.random() < share
                else text
                for text in chance.choices(texts, k=200)
                for writer in [(chance.choice(["stderr", "a.Shop"]), chance.choice("abc"))]
            ]
            streams = [f"2026-03-02T09:14:07.869000000Z {s} F " for s in ("stdout", "stderr")]
            log = "".join(f"{chance.choice(streams) * (seed % 2)}{x}\n" for x in lines)
            found = read(log, "--raw")
            raw, events = (
                Counter(x for record in among for x in record["raw"].split("\n"))
                for among in (found, of_kind("app_log", found))
            )
            self.assertEqual({}, Counter(lines) - raw, seed)
            self.assertEqual({}, raw - Counter(lines) - events, seed)

    def test_a_trace_that_is_no_event_s(self):
        for before in (
            line("a") + 'Exception in thread "t" ',
            line("a") + PAUSE * 40,
            line("a", "INFO") + PAUSE,
            line("a", "INFO") + "plain\n",
        ):
            self.assert_has(self.only("exception", (before + TRACE).encode()), {"app_log": None})

    def test_a_collection_can_come_between_an_event_and_its_trace(self):
        heading, rest = TRACE.split("\n", 1)
        for log in (line("a") + PAUSE + TRACE, line(f"a: {heading}") + PAUSE + rest):
            found = read(log)
            self.assertEqual("app_log", found[0]["kind"])
            self.assertCountEqual(["gc_pause", "exception"], [r["kind"] for r in found[1:]])
            self.assert_has(of_kind("exception", found)[0], EVENT | {"throwable": THROWABLE})

    def test_frames_after_another_event_join_no_earlier_trace(self):
        cut = "a.OopsException\n" + FRAMES.replace("main", "d")
        for first, second in ((line("a"), "INFO"), ("", "WARN"), (line("a", "INFO"), "WARN")):
            found = read(first + cut + line("slow call from", second, thread="other") + FRAMES)
            self.assertEqual(2, len(of_kind("exception", found)[0]["throwable"]["frames"]))
            self.assert_has(found[-1], {"kind": "stack", "app_log.thread": "other"})

    def test_the_class_that_an_event_names(self):
        for message, name in (
            ("failed: a.Errors$NotFound: 404", "a.Errors$NotFound"),
            ("failed: a.Gone: 410", "a.Gone"),
            ("cannot start: a.StartException in service b: no", "a.StartException"),
            ("void a.B.f() throws a.MyException: a.EJBException: boom", "a.EJBException"),
            ("failed\nExitCodeException exitCode=1: ", "ExitCodeException"),
        ):
            self.assert_has(read(line(message) + FRAMES)[-1], {"throwable.type": name})

    def test_a_message_of_many_lines(self):
        for message in (
            'Traceback (most recent call last):\n  File "w.py", line 1\nValueError: bad',
            "Task failed:\njava.io.IOException: inner",
            "bad SQL\nt.id = 3 and\ncom.acme.Order",
            "no\nERROR: line 3\nl2\nl3\nl4\nl5",
            "plan" + "\n+- Project [a]" * 250,
        ):
            _, trace = read(f"{line('a')}a.OopsException: {message}\n{FRAMES}")
            wanted = {"throwable.type": "a.OopsException", "throwable.message": message}
            self.assert_has(trace, EVENT | wanted)

    def test_an_error_s_trace_needs_only_one_frame(self):
        short = "a.OopsException\n\tat a.B.c(B.java:1)\n"
        self.assertEqual([("app_log", 1), ("exception", 2)], outline(line("a") + short))
        quoted = [("app_log", 1), ("unparsed", 2), ("unparsed", 3)]
        self.assertEqual(quoted, outline(line("a", "WARN") + short))

    def test_an_exception_with_no_frames_is_part_of_the_event(self):
        [event] = read(line("failed") + "java.lang.NullPointerException: null\n")
        self.assertEqual("failed\njava.lang.NullPointerException: null", event["message"])

    def test_a_field_that_is_more_than_a_trace_is_kept(self):
        text = TRACE + "and then some"
        event, trace = read(json_line("failed", stack_trace=text))
        self.assertEqual([{"name": "stack_trace", "value": text}], event["app_log"]["context"])
        self.assertEqual(THROWABLE, trace["throwable"])


class CarriedOutput(TestCase):
    def test_a_trace_with_the_layout_on_every_line(self):
        for logger in ("stderr", "a.Shop"):
            [trace] = read(each_line(TRACE, logger=logger))
            self.assert_has(trace, {"throwable": THROWABLE, "app_log.logger": logger})

    def test_frames_of_another_thread_are_not_joined(self):
        other = each_line(FRAMES, logger="stderr", thread="other")
        trace, stack = read(each_line(TRACE.split("Caused")[0], logger="stderr") + other)
        self.assertEqual(THROWABLE["frames"], trace["throwable"]["frames"])
        self.assert_has(stack, {"kind": "stack", "app_log.thread": "other"})

    def test_the_traces_of_several_writers_can_interleave(self):
        def thread(name):
            return lambda text: line(text, logger="stderr", thread=name)

        def stream(name):
            return lambda text: f"2026-03-02T09:14:07.869000000Z {name} F {text}\n"

        for writers in ([thread(n) for n in "abcd"], [stream("stdout"), stream("stderr")]):
            traces = [TRACE.replace("a.", f"p{n}.") for n in range(len(writers))]
            wanted = [read(trace)[0]["throwable"] for trace in traces]
            for seed in range(20):
                left = [
                    [*map(w, trace.splitlines())] for w, trace in zip(writers, traces, strict=True)
                ]
                turns = [lines for lines in left for _ in lines]
                random.Random(seed).shuffle(turns)
                log = "".join(lines.pop(0) for lines in turns)
                self.assertCountEqual(wanted, [r.get("throwable") for r in read(log)], log)

    def test_a_container_s_streams_are_kept_apart(self):
        def on(stream, text):
            time = "2026-03-02T09:14:07.869000000Z"
            return "".join(f"{time} {stream} F {part}\n" for part in text.splitlines())

        _, trace = read(on("stdout", line("a")) + on("stderr", TRACE))
        self.assert_has(trace, {"log_level": None, "time_basis": "envelope"})
        event, _, trace = read(on("stdout", line("a")) + on("stderr", " b c") + on("stdout", TRACE))
        self.assertEqual("a", event["message"])
        self.assert_has(trace, EVENT)
        busy = on("stdout", line("a") * 9)
        log = busy.join(on("stderr", part) for part in TRACE.replace("main", "d").splitlines())
        self.assertEqual(1, len(self.only("exception", log.encode())["throwable"]["causes"]))

    def test_a_layout_inside_another(self):
        [event] = read(line(line("a").rstrip(), "INFO", "stdout", "pump"))
        self.assert_has(event, EVENT | {"message": "a"})

    def test_every_dialect_reads_as_its_clean_text(self):
        def typed(log):
            found = [r for r in read(log) if r["kind"] not in ("unparsed", "app_log")]
            keys = ("origin", "app_log", "log_level", "@timestamp", "time_basis", "src_line")
            return without(found, *keys)

        logs = [path for path in sorted(ROOT.glob("corpus/*/*.log")) if path.parent.name != "app"]
        self.assertTrue(logs)
        for path in logs:
            clean = "".join(x + "\n" for x in path.read_text().splitlines() if x.strip())
            with self.subTest(path.name):
                self.assertEqual(typed(clean), typed(each_line(clean, logger="stdout")))

    def test_a_gc_log_through_any_logger(self):
        log = (ROOT / "corpus/legacy/jdk7-g1.log").read_text()
        clean = of_kind("gc_pause", read(log))
        carried = of_kind("gc_pause", read(each_line(log, level="INFO")))
        self.assertEqual(clean, without(carried, "origin"))
