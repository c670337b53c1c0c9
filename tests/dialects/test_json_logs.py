"""JSON lines of logging frameworks. The lines here are model-written, after the code that prints
them; corpus/app/ has real ones."""

import json

from harness import TestCase, corpus, of_kind, records, without

WHEN = "2026-03-02T09:14:07.869Z"
LOGGER = "com.shop.Orders"
EVENT = {
    "kind": "app_log",
    "@timestamp": WHEN,
    "time_basis": None,
    "log_level": "WARN",
    "message": "order 7 is late",
    "app_log.logger": LOGGER,
    "app_log.thread": "web-1",
}
TYPE = "java.lang.IllegalStateException"
PLACE = "com.shop.Orders.place(Orders.java:7)"
READ = "com.shop.Store.read(Store.java:3)"
TRACE = (
    f"{TYPE}: closed\n\tat {PLACE}\n"
    f"Caused by: java.io.IOException: reset\n\tat {READ}\n\t... 1 more\n"
)


def line(members):
    return json.dumps(members, separators=(",", ":")).encode() + b"\n"


def event(**members):
    return line({"level": "WARN", "message": "late", **members})


def context(record):
    return [(e["name"], e["value"]) for e in record.get("app_log", {}).get("context", [])]


def throwable(log):
    [found] = of_kind("exception", records(log))
    return found["throwable"]


class Frameworks(TestCase):
    def check(self, text, others, **more):
        members = json.loads(text)
        for log in (text.encode() + b"\n", line(dict(reversed(members.items())))):
            [record] = records(log)
            self.assert_has(record, {**EVENT, **more})
            self.assertEqual(others, dict(context(record)))

    def test_logstash(self):
        self.check(
            '{"@timestamp":"2026-03-02T10:14:07.869123+01:00","@version":"1",'
            '"message":"order 7 is late","logger_name":"com.shop.Orders","thread_name":"web-1",'
            '"level":"WARN","level_value":30000,"method":"GET","tags":["A"],"processId":"12",'
            '"caller_method_name":"place","caller_file_name":"Orders.java","caller_line_number":7}',
            {
                "@version": "1",
                "level_value": "30000",
                "method": "GET",
                "tags": '["A"]',
                "processId": "12",
            },
            **{"app_log.method": "place", "app_log.file": "Orders.java", "app_log.line": 7},
            pid=None,
        )

    def test_ecs_with_dotted_keys(self):
        self.check(
            f'{{"@timestamp":"{WHEN}", "log.level": "WARN", "message":"order 7 is late", '
            '"ecs.version": "1.2.0","process.thread.name":"web-1","log.logger":"com.shop.Orders",'
            '"log":{"origin":{"file":{"name":"Orders.java","line":7},"function":"place"}}}',
            {"ecs.version": "1.2.0"},
            **{"app_log.method": "place", "app_log.file": "Orders.java", "app_log.line": 7},
        )

    def test_ecs_with_nested_keys(self):
        self.check(
            '{"log":{"level":"WARN","logger":"com.shop.Orders"},'
            f'"@timestamp":"{WHEN}","process":{{"pid":41,"thread":{{"name":"web-1"}}}},'
            '"service":{"name":"shop","node":{}},"message":"order 7 is late"}',
            {"service.name": "shop", "service.node": "{}"},
            pid=41,
            origin=None,
        )

    def test_log4j_with_milliseconds(self):
        self.check(
            '{"timeMillis":1772442847869,"thread":"web-1","level":"WARN",'
            '"loggerName":"com.shop.Orders","message":"order 7 is late","endOfBatch":false,'
            '"contextMap":{"user":"ann","level":"gold"},"threadId":31}',
            {"endOfBatch": "false", "user": "ann", "level": "gold"},
            tid=31,
        )

    def test_log4j_with_the_logstash_template(self):
        self.check(
            '{"mdc":{"user":"ann"},"line_number":7,"class":"com.shop.Cart","@version":1,'
            f'"message":"order 7 is late","thread_name":"web-1","@timestamp":"{WHEN}",'
            '"level":"WARN","file":"Cart.java","method":"add","logger_name":"com.shop.Orders"}',
            {"user": "ann", "class": "com.shop.Cart", "@version": "1"},
            **{"app_log.method": "add", "app_log.file": "Cart.java", "app_log.line": 7},
        )

    def test_google_cloud(self):
        for time in (
            f'"timestamp":"{WHEN}"',
            '"timestamp":{"seconds":1772442847,"nanos":869000000}',
            '"timestampSeconds":1772442847,"timestampNanos":869000000',
        ):
            self.check(
                f'{{{time},"severity":"WARNING","message":"order 7 is late",'
                '"logging.googleapis.com/labels":{"user":"ann"},'
                '"logging.googleapis.com/sourceLocation":{"file":"Orders.java","line":7},'
                '"_thread":"web-1","_logger":"com.shop.Orders"}',
                {"user": "ann"},
                **{"log_level": "WARNING", "app_log.line": 7},
            )

    def test_gelf(self):
        start = '{"version":"1.1","short_message":"order 7 is late","timestamp":1772442847.869,'
        others = {"version": "1.1", "level": "4", "user": "ann"}
        self.check(
            start + '"level":4,"_thread":"web-1","_logger":"com.shop.Orders","_user":"ann"}', others
        )
        self.check(
            start + '"level":4,"_level_name":"ODD","_process_pid":41,"_user":"ann",'
            '"_process_thread_name":"web-1","_log_logger":"com.shop.Orders"}',
            others,
            log_level="ODD",
            pid=41,
        )

    def test_logback_leaves_its_arguments_out(self):
        start = (
            '{"timestamp":1772442847869,"level":"WARN","threadName":"web-1",'
            '"loggerName":"com.shop.Orders","context":{"name":"default"},"mdc": {},'
            '"message":"order {} is {}","arguments":["7","late"],"throwable":null'
        )
        others = {"context.name": "default", "message": "order {} is {}"}
        others["arguments"] = '["7","late"]'
        self.check(start + "}", others)
        self.check(start + ',"formattedMessage":"order 7 is late"}', others)
        [record] = records(event(message=r"\{} C:\\{} {}", arguments=["a"]))
        self.assertEqual(r"{} C:\a {}", record["message"])

    def test_elasticsearch_7(self):
        self.check(
            '{"type": "server", "timestamp": "2026-03-02T09:14:07,869Z", "level": "WARN", '
            '"component": "o.e.n.Node", "node.name": "n1", "message": "order 7 is late"  }',
            {"type": "server", "node.name": "n1"},
            **{"app_log.logger": "o.e.n.Node", "app_log.thread": None},
        )

    def test_liberty(self):
        self.check(
            '{"type":"liberty_message","message":"order 7 is late","ibm_threadId":"0000003a",'
            '"ibm_datetime":"2026-03-02T04:14:07.869-0500","module":"com.shop.Orders",'
            '"loglevel":"AUDIT","ext_thread":"web-1"}',
            {"type": "liberty_message", "ibm_threadId": "0000003a"},
            log_level="AUDIT",
        )

    def test_tomcat_in_another_language_is_not_taken_for_docker(self):
        self.check(
            '{"time": "2026-03-02T10:14:07.869+01", "level": "WARNUNG", "thread": "web-1", '
            '"class": "com.shop.Orders", "method": "place", "message": "order 7 is late"}',
            {},
            **{"log_level": "WARNUNG", "app_log.method": "place", "origin": None},
        )

    def test_inside_docker(self):
        log = line({"log": event().decode(), "stream": "stdout", "time": WHEN})
        wanted = {"message": "late", "@timestamp": WHEN, "origin.envelope": "docker"}
        self.assert_has(self.only("app_log", log), wanted)

    def test_standard_error_carries_the_jvms_own_lines(self):
        for logger in ("stderr", "SystemErr", "System.out"):
            log = b"".join(event(logger=logger, message=text) for text in TRACE.splitlines())
            self.assertEqual(throwable(TRACE), throwable(log))

    def test_real_logs_agree(self):
        for name in ("log4j", "log4j-gelf", "tomcat", "jboss"):
            with self.subTest(name):
                found = records(corpus(f"app/json-{name}"))
                self.assertEqual(
                    ["order 7 placed", '"café" 😀 in C:\\shop\nis closed', "request failed"],
                    [record["message"] for record in of_kind("app_log", found)],
                )
                [thrown] = [record["throwable"] for record in of_kind("exception", found)]
                self.assertEqual(("checkout failed", 2), (thrown["message"], len(thrown["frames"])))
                self.assertEqual(
                    ["card declined", "reset"],
                    [cause["message"] for cause in thrown["causes"] if "message" in cause],
                )


class Times(TestCase):
    def test_forms_that_settle_the_moment(self):
        for time in (
            '"2026-03-02 09:14:07,869 UTC"',
            '"2026-03-02 14:44:07.869 +0530"',
            '"2026-03-02T04:14:07.869-05"',
            '"2026-03-02 11:14:07.869 GMT+02:00"',
            '"2026-03-02T10:14:07.869+01:00[Europe/Paris]"',
            '"1772442847869"',
            "1772442847.869",
            "1772442847869.5",
            "1772442847869123",
            "1772442847869123456",
            "1.772442847869E9",
        ):
            with self.subTest(time):
                log = f'{{"ts":{time},"level":"INFO","msg":"x"}}\n'.encode()
                wanted = {"@timestamp": WHEN, "time_basis": None, "app_log": None}
                self.assert_has(self.only("app_log", log), wanted)

    def test_a_date_with_no_zone(self):
        log = event(timestamp="2026-03-02 10:14:07.869")
        record = self.only("app_log", log, "--timezone", "+01:00")
        self.assert_has(record, {"@timestamp": WHEN, "time_basis": "assumed_zone"})

    def test_what_is_ambiguous_is_kept_as_printed(self):
        for time in (
            "02/03/2026 09:14:07",
            "09:14:07.869",
            "2026-03-02 09:14:07 CST",
            "2026-03-02 09:14:07 PM",
            "2026-02-30T09:14:07Z",
            "20260302091407",
            "0302091407",
            17724428478,
            4200,
            -1772442847,
        ):
            with self.subTest(time):
                record = self.only("app_log", event(timestamp=time))
                self.assert_has(record, {"@timestamp": None, "app_log.stamp": str(time)})

    def test_a_length_of_time_is_no_stamp(self):
        self.assertEqual([("time", "120")], context(self.only("app_log", event(time=120))))
        record = self.only("app_log", event(time="noon", timestamp=WHEN))
        self.assertEqual((WHEN, [("time", "noon")]), (record["@timestamp"], context(record)))


class Context(TestCase):
    def test_nothing_is_dropped(self):
        log = (
            b'{"a":1.50,"message":"one","level":"INFO","a":null,"message":"two","level":"gold",'
            b'"b":{"c":{"d":true},"e":[1, {"level":"x"}],"message":"m"},"":"","f\\u0067":"\\t",'
            b'"thread":{"id":"x"},"line":3}\n'
        )
        record = self.only("app_log", log)
        self.assert_has(record, {"message": "one", "log_level": "INFO"})
        wanted = [("a", "1.50"), ("a", "null"), ("message", "two"), ("level", "gold")]
        wanted += [("b.c.d", "true"), ("b.e", '[1, {"level":"x"}]'), ("b.message", "m")]
        wanted += [("", ""), ("fg", "\t"), ("thread.id", "x"), ("line", "3")]
        self.assertEqual(wanted, context(record))

    def test_message_outranks_msg_in_either_order(self):
        for members in {"msg": "a", "message": "b"}, {"message": "b", "msg": "a"}:
            [record] = records(line({"level": "INFO", **members}))
            self.assertEqual(("b", [("msg", "a")]), (record["message"], context(record)))

    def test_a_message_that_is_an_object(self):
        self.assertEqual('{"id":7}', self.only("app_log", event(message={"id": 7}))["message"])

    def test_escapes(self):
        escaped = r"\"\\\/\b\f\n\r\t\u00e9\u20AC\ud83d\ude00|\u0000|\ud83d|\ude00|\ud83d\u0041"
        log = f'{{"level":"INFO","message":"{escaped}"}}\n'.encode()
        wanted = '"\\/\b\f\n\r\té€😀|\ufffd|\ufffd|\ufffd|\ufffdA'
        self.assertEqual(wanted, self.only("app_log", log)["message"])

    def test_a_quote_at_every_place_in_a_string(self):
        messages = ["x" * n + '"' + "y" * (40 - n) for n in range(41)]
        found = records(b"".join(event(message=message) for message in messages))
        self.assertEqual(messages, [record["message"] for record in found])

    def test_a_long_name_is_not_repeated_for_each_member(self):
        members = {str(n): n for n in range(5000)}
        [(name, value)] = context(self.only("app_log", event(**{"k" * 5000: members})))
        self.assertEqual(("k" * 5000, members), (name, json.loads(value)))

    def test_a_secret_is_hidden_and_the_line_still_read(self):
        echo = "Picked up JAVA_TOOL_OPTIONS: -Dpassword="
        [record] = records(event(message=echo + "hunter2", thread="main"), "--raw")
        self.assertNotIn("hunter2", json.dumps(record))
        self.assert_has(record, {"message": echo + "[redacted]", "app_log.thread": "main"})

    def test_a_secret_is_found_behind_escapes(self):
        heading = "Picked up JAVA_TOOL_OPTIONS: "
        for message in (
            r"-Dpassword=hunter2 -Da=\"b\"\t",
            heading + r"-Durl=postgresql:\/\/shop:hunter2@db",
            heading + r"-Dpassword\u003dhunter2",
        ):
            log = f'{{"level":"INFO","message":"{message}","thread":"main"}}\n'.encode()
            [record] = records(log, "--raw")
            wanted = json.loads(log.replace(b"hunter2", b"[redacted]"))
            self.assertEqual(wanted, json.loads(record["raw"]))
            self.assert_has(record, {"message": wanted["message"], "app_log.thread": "main"})


class Traces(TestCase):
    def check(self, trace, others=(), **members):
        """The members give the exception that `trace` does as text, and `others` as context."""
        log = event(timestamp=WHEN, logger=LOGGER, **members)
        logged, thrown = records(log)
        self.assert_has(logged, {"kind": "app_log", "message": "late"})
        self.assertEqual(list(others), context(logged))
        self.assertEqual(throwable(trace), thrown["throwable"])
        self.assert_has(thrown, {"@timestamp": WHEN, "log_level": "WARN", "app_log.logger": LOGGER})

    def test_printed(self):
        for key in ("stack_trace", "error.stack_trace", "exception", "stackTrace", "full_message"):
            with self.subTest(key):
                self.check(TRACE, **{key: TRACE})
        self.check(TRACE, stackTrace=": " + TRACE.replace("\n", "\r\n"))

    def test_printed_beside_its_type_and_message(self):
        parts = {"type": TYPE, "message": "closed", "stack_trace": TRACE}
        self.check(TRACE, **{f"error.{key}": value for key, value in parts.items()})
        self.check(TRACE, [("error.code", "7")], error={**parts, "code": 7})
        self.check(TRACE, [("error.message", "other")], error={**parts, "message": "other"})
        self.check(TRACE, [("exception", "none")], exception="none", stack_trace=TRACE)
        self.check(TRACE, full_message="late\n\n" + TRACE, _error_stack_trace=TRACE)
        self.check(TRACE, full_message="late\n" + TRACE)

    def test_printed_in_the_message_too(self):
        thrown = {"class": TYPE, "message": "closed", "stackTrace": TRACE}
        self.check(TRACE, message="late " + TRACE, _exception=thrown)

    def test_as_a_list_of_lines(self):
        self.check(TRACE, stacktrace=TRACE.splitlines())
        self.check(TRACE, stacktrace=[text.strip() for text in TRACE.splitlines()])
        lines = [f"{TYPE}: closed", f" {PLACE}", "java.io.IOException: reset", f" {READ}"]
        self.check(TRACE.replace("\t... 1 more\n", ""), throwable=lines)

    def test_frames_apart_from_their_heading(self):
        frames = f"\tat {READ}\n\tat {PLACE}\n"
        trace = f"{TYPE}: closed\n{frames}"
        self.check(trace, exception=f"{TYPE}: closed", stack=[f"at {READ}", f"at {PLACE}"])
        self.check(trace, error={"type": TYPE, "message": "closed", "stack": frames})

    def test_in_parts(self):
        def step(name, method, file, number):
            return {"className": name, "methodName": method, "fileName": file, "lineNumber": number}

        thrown = {
            "cause": {
                "className": "java.io.IOException",
                "message": "reset",
                "stepArray": [step("com.shop.Store", "read", "Store.java", 3)],
                "commonFramesCount": 1,
            },
            "suppressed": [{"className": "a.Odd", "stepArray": [step("a.B", "c", "null", -2)]}],
            "stepArray": [step(LOGGER, "place", "Orders.java", 7)],
            "message": "closed",
            "className": TYPE,
        }
        suppressed = "\tSuppressed: a.Odd\n\t\tat a.B.c(Native Method)\n"
        self.check(TRACE.replace("Caused", suppressed + "Caused"), throwable=thrown)

    def test_with_no_message(self):
        log = line({"log.level": "ERROR", "log.logger": LOGGER, "error.stack_trace": TRACE})
        self.assertEqual(["app_log", "exception"], [record["kind"] for record in records(log)])

    def test_with_hashes_before_its_classes(self):
        hashed = "<#0123abcd> " + TRACE.replace("Caused by: ", "Caused by: <#aabbccdd> ")
        self.assertEqual(throwable(event(stack_trace=TRACE)), throwable(event(stack_trace=hashed)))

    def test_the_type_stands_in_for_a_heading_with_no_class(self):
        odd = TRACE.replace(TYPE, "Failure code=1")
        log = event(error={"type": TYPE, "message": "closed", "stack_trace": odd})
        self.assertEqual(throwable(event(stack_trace=TRACE)), throwable(log))
        self.assertEqual([("error.stack_trace", odd)], context(records(log)[0]))

    def test_a_type_with_no_frames(self):
        for members in (
            {"error.type": TYPE, "error.message": "closed"},
            {"thrown": {"name": TYPE, "message": "closed", "extendedStackTrace": []}},
            {"exception": f"{TYPE}: closed"},
        ):
            self.assert_has(throwable(event(**members)), {"type": TYPE, "message": "closed"})

    def test_what_is_no_trace_is_context(self):
        node = "TypeError: x\n    at run (/srv/app.js:3:9)"
        for members, wanted in (
            ({"exception": "none"}, [("exception", "none")]),
            ({"exception": ""}, [("exception", "")]),
            ({"stack": node}, [("stack", node)]),
            ({"stack_trace": [1, 2]}, [("stack_trace", "[1,2]")]),
            ({"full_message": "late\nagain"}, [("full_message", "late\nagain")]),
            ({"error": {"type": "timeout"}}, [("error.type", "timeout")]),
        ):
            [record] = records(event(**members))
            self.assertEqual(wanted, context(record))

    def test_a_line_that_is_too_long_for_other_scanners(self):
        trace = f"{TYPE}: closed\n" + f"\tat {PLACE}\n" * 5000
        self.check(trace, stack_trace=trace)
        found = records(event(message="x" * 900_000) + event())
        self.assertEqual([900_000, 4], [len(r["message"]) for r in of_kind("app_log", found)])


class Refused(TestCase):
    def check(self, *lines):
        found = records("".join(text + "\n" for text in lines).encode())
        wanted = [{"kind": "unparsed", "message": text} for text in lines]
        self.assertEqual(wanted, without(found, "jvm_run", "src_line"))

    def test_what_is_no_event(self):
        self.check(
            "{}",
            '{"level":"INFO","logger":"a.B"}',
            f'{{"timestamp":"{WHEN}","status":404,"error":"Not Found","message":"No such page"}}',
            '{"message":"Welcome","level":"gold","category":"members"}',
            f'{{"message":"Disk is full","severity":"high","time":"{WHEN}"}}',
            '{"message":"Game over","level":3}',
            '{"severity":"error","message":"Missing semicolon","line":3,"file":"a.js"}',
            '{"priority":"warning","message":"Renew the certificate"}',
            '{"data":{"level":"INFO","message":"x"}}',
            '{"message":"x","log":[{"level":"INFO"}]}',
        )

    def test_our_own_records(self):
        for arguments in ((), ("--to", "ecs")):
            [record] = records(event(logger=LOGGER), *arguments)
            self.assertEqual([], of_kind("app_log", records(event() + line(record)))[1:])

    def test_broken_json(self):
        start = '{"level":"INFO","message":"x"'
        ends = ["} more", "}}", "}{}", ",}", ',"a"}', ',"a":}', ',"a":01}', ',"a":[1,]}']
        ends += [',"a":[}', ',"a":"\\x"}', ',"a":"\\u12"}', ',"a":"\\"}', ',"a":nul}', ",a:1}"]
        self.check(*(start + end for end in ends))

    def test_every_cut(self):
        whole = event(mdc={"a": "}"}, b=["\\}"]).decode().strip()
        self.check(*(whole[:length] for length in range(1, len(whole))))

    def test_nesting_has_a_limit(self):
        def nested(depth):
            return '{"level":"INFO","message":"x","a":' + "[" * depth + "]" * depth + "}"

        self.only("app_log", nested(255) + "\n")
        self.check(nested(256), nested(400_000))


class CachedKeys(TestCase):
    def test_a_key_keeps_its_meaning_to_its_own_kind_of_object(self):
        members = {"a": {"level": "x"}, "level": "INFO", "leve": "y", "levels": "z", "message": ""}
        for record in records(line(members) * 3):
            names = [entry["name"] for entry in record["app_log"]["context"]]
            self.assertEqual((record["log_level"], names), ("INFO", ["a.level", "leve", "levels"]))

    def test_long_keys_differ_at_their_ends(self):
        start = {"level": "INFO", "message": "x"}
        keys = ["log.origin.file.line", "log.origin.file.lime"] * 2
        found = records(b"".join(line(start | {key: "7"}) for key in keys))
        self.assertEqual([record["app_log"].get("line") for record in found], [7, None] * 2)
