"""An application's events and traces, in the standard fields of ecs and otlp."""

import json
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import TestCase, output, parse, unpack
from test_exports import log_records, pairs, plain

TRACE_ID, SPAN_ID = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
TRACE = "java.io.IOException: rust\n\tat shop.Door.open(Door.java:14)\n"


def context(**entries):
    return [{"name": name, "value": value} for name, value in entries.items()]


SHARED = {
    "@timestamp": "2026-03-02T09:14:07.869Z",
    "dialect": "app-log",
    "log_level": "ERROR",
    "app_log": {
        "logger": "shop.Door",
        "thread": "http-1",
        "method": "open",
        "file": "Door.java",
        "line": 14,
        "context": context(
            traceId=TRACE_ID, spanId=SPAN_ID, **{"service.name": "shop", "a.b": "c"}
        ),
    },
    "jvm_run": 1,
    "src_line": 7,
}
EVENT = {**SHARED, "kind": "app_log", "message": "It is\nstuck"}
THROWN = {
    **SHARED,
    "kind": "exception",
    "throwable": {
        "type": "java.io.IOException",
        "message": "rust",
        "frames": ["shop.Door.open(Door.java:14)"],
    },
}


def converted(to, *stored, arguments=()):
    lines = "".join(json.dumps(record) + "\n" for record in stored)
    return output("--from", "jsonl", "--to", to, *arguments, stdin=lines)


def logs(*stored):
    return [log for _, log in log_records(parse(converted("otlp", *stored)))]


class Ecs(TestCase):
    def test_an_event_and_its_trace(self):
        event, thrown = parse(converted("ecs", EVENT, THROWN))
        shared = {
            "@timestamp": SHARED["@timestamp"],
            "log.level": "ERROR",
            "log.logger": "shop.Door",
            "log.origin": {"function": "open", "file": {"name": "Door.java", "line": 14}},
            "process.thread.name": "http-1",
            "trace.id": TRACE_ID,
            "span.id": SPAN_ID,
            "service.name": "shop",
        }
        error = {"type": "java.io.IOException", "message": "rust", "stack_trace": TRACE}
        self.assert_has(event, {**shared, "message": "It is\nstuck", "error": None})
        self.assert_has(thrown, {**shared, "error": error})
        self.assertNotEqual(event["event"]["id"], thrown["event"]["id"])

    def test_a_name_in_the_context_is_never_a_key(self):
        for to in "ecs", "otlp":
            written = converted(to, EVENT, THROWN).decode()
            self.assertIn('"a.b"', written)
            self.assertNotRegex(written, r'"(a|a\.b)":|"key":"[^"]*a\.b"')

    def test_the_ids_in_spring_boots_layouts(self):
        for parts, service in (
            (f"12 --- [shop] [main] [{TRACE_ID}-{SPAN_ID}]", "shop"),
            (f"[my-shop,{TRACE_ID},{SPAN_ID}] 12 --- [main]", None),
        ):
            line = f"2026-03-02T09:14:07.869Z  INFO {parts} shop.Door : open\n"
            [event] = parse(output("--to", "ecs", stdin=line))
            wanted = {"trace.id": TRACE_ID, "span.id": SPAN_ID, "service.name": service}
            self.assert_has(event, wanted)

    def test_the_label_names_the_service_first(self):
        [event] = parse(converted("ecs", EVENT, arguments=("--label", "service=till")))
        self.assertEqual("till", event["service"]["name"])

    def test_only_a_printed_trace_has_a_stack(self):
        for log, wanted in {
            'Exception in thread "main" java.lang.Error\n': "java.lang.Error\n",
            "Caused by: a.Error\n\tat a.B.c(B.java:1)\n": "Caused by: a.Error\n\tat a.B.c(B.java:1)\n",
            "[0.1s][info][exceptions] Exception <a 'java/lang/Error'{0x01}>\n": None,
        }.items():
            [document] = parse(output("--to", "ecs", stdin=log))
            self.assertEqual(wanted, document["error"].get("stack_trace"))

    @unittest.skipUnless(shutil.which("java"), "java is not on PATH")
    def test_the_stack_is_what_java_printed(self):
        printed = subprocess.check_output(["java", Path(__file__).with_name("Traces.java")])
        for part in b"\t\tSuppressed: ", b"\tCaused by: ", b"[CIRCULAR", b" more\n":
            self.assertIn(part, printed)
        [document] = parse(output("--to", "ecs", stdin=printed))
        self.assertEqual(printed.decode(), document["error"]["stack_trace"])


class Otlp(TestCase):
    def test_an_event_and_its_trace(self):
        [request] = parse(converted("otlp", EVENT, THROWN, {"kind": "unparsed", "message": "x"}))
        shop, rest = request["resourceLogs"]
        self.assertEqual({"service.name": "shop"}, pairs(shop["resource"]["attributes"]))
        self.assertEqual("jvmlog", rest["scopeLogs"][0]["scope"]["name"])
        [scope] = shop["scopeLogs"]
        self.assertEqual("shop.Door", scope["scope"]["name"])
        event, thrown = scope["logRecords"]
        for log in event, thrown:
            self.assert_has(log, {"traceId": TRACE_ID, "spanId": SPAN_ID, "severityNumber": 17})
        shared = {
            "thread.name": "http-1",
            "code.function.name": "open",
            "code.file.path": "Door.java",
            "code.line.number": 14,
        }
        ours = {f"jvmlog.{k}": SHARED[k] for k in ("dialect", "app_log", "jvm_run", "src_line")}
        error = {
            "exception.type": "java.io.IOException",
            "exception.message": "rust",
            "exception.stacktrace": TRACE,
        }
        for log, wanted in (event, ours), (thrown, error):
            attributes = pairs(log["attributes"])
            del attributes["log.record.uid"]
            self.assertEqual(shared | wanted, attributes)
        self.assertEqual(["It is\nstuck", THROWN], [plain(event["body"]), plain(thrown["body"])])

    def test_each_logger_is_a_scope_in_log_order(self):
        events = [{"kind": "app_log", "app_log": {"logger": name}} for name in 'aab"a']
        [request] = parse(converted("otlp", *events))
        [group] = request["resourceLogs"]
        scopes = [(s["scope"]["name"], len(s["logRecords"])) for s in group["scopeLogs"]]
        self.assertEqual([("a", 2), ("b", 1), ('"', 1), ("a", 1)], scopes)

    def test_severities(self):
        for number, levels in {
            1: "TRACE FINEST V",
            5: "DEBUG FINER D",
            6: "FINE",
            7: "CONFIG",
            9: "INFO Info I Información 信息",
            13: "WARN WARNING warn W WARNUNG",
            17: "ERROR SEVERE E GRAVE",
            21: "FATAL F A",
            None: 'ODD" IN',
        }.items():
            found = logs(*({"kind": "app_log", "log_level": level} for level in levels.split()))
            self.assertEqual(
                [(level, number) for level in levels.split()],
                [(log["severityText"], log.get("severityNumber")) for log in found],
            )

    def test_only_valid_ids_are_sent(self):
        for trace, span, wanted in (
            (SPAN_ID, SPAN_ID, ("0" * 16 + SPAN_ID, SPAN_ID)),
            (TRACE_ID, "7", (TRACE_ID, None)),
            ("0" * 32, "0" * 16, (None, None)),
            (TRACE_ID[1:] + '"', SPAN_ID, (None, None)),
            ("order-7", SPAN_ID, (None, None)),
        ):
            [log] = logs({**EVENT, "app_log": {"context": context(trace_id=trace, span_id=span)}})
            self.assertEqual(wanted, (log.get("traceId"), log.get("spanId")))


class Others(TestCase):
    def test_records_pass_whole(self):
        packed = converted("msgpack", EVENT, THROWN)
        self.assertEqual([EVENT, THROWN], parse(output("--from", "msgpack", stdin=packed)))
        self.assertEqual(
            [EVENT, THROWN], [f[2] for f in unpack(converted("forward", EVENT, THROWN))]
        )

    def test_csv_reaches_an_events_keys(self):
        fields = "log_level,app_log.logger,app_log.context.1.name,message"
        table = converted("csv", EVENT, arguments=("--fields", fields)).decode()
        self.assertEqual(f'{fields}\r\nERROR,shop.Door,spanId,"It is\nstuck"\r\n', table)
