"""The usual layouts of logging frameworks: real logs against what was logged, and hard lines."""

import re

from harness import CORPUS, OTHER_CORPUS, ROOT, TestCase, corpus, of_kind, records

EVENTS = re.findall(
    r'\{"(\w+)", "(.*)", "(.*)", "(.*)"\},', (ROOT / "corpus/app/Layouts.java").read_text()
)
T = "2026-03-02 10:00:01,120"
CALLER = "org.shop.Layouts"
JUL = {"info": "INFO", "warn": "WARNING", "error": "SEVERE"}


def read(text):
    return records(text.encode() + b"\n")


def flat(record):
    """An event's own fields, side by side."""
    own = dict(record.get("app_log", {}))
    if "context" in own:
        own["context"] = [f"{entry['name']}={entry['value']}" for entry in own["context"]]
    return own | {key: record[key] for key in ("pid", "tid", "uptime_ns") if key in record}


def same(name):
    return name


def absent(name):
    return None


def last_part(name):
    return name.rpartition(".")[2]


def caller(name):
    return CALLER


def initials(dot):
    return lambda name: dot.join(p[0] for p in name.split(".")[:-1]) + "." + last_part(name)


class RealLogs(TestCase):
    def check(self, name, thread=same, logger=same, levels=None, dated=True):
        with self.subTest(name):
            found = records(corpus(f"app/{name}"))
            self.assertEqual({record["kind"] for record in found}, {"app_log"})
            self.assertEqual(
                [
                    (r["log_level"], flat(r).get("thread"), flat(r).get("logger"), r["message"])
                    for r in found[-len(EVENTS) :]
                ],
                [
                    (levels[level] if levels else level.upper(), thread(by), logger(to), message)
                    for level, by, to, message in EVENTS
                ],
            )
            self.assertEqual({"@timestamp" in record for record in found}, {dated})

    def test_the_table_of_events_is_found(self):
        self.assertEqual(len(EVENTS), 6)

    def test_logback(self):
        self.check("logback-default", dated=False)
        self.check("logback-spring-boot", thread=lambda name: name[-15:].strip())
        self.check("logback-cassandra", logger=absent)
        self.check("logback-dropwizard", thread=absent)

    def test_log4j_1(self):
        self.check("log4j1-ttcc", dated=False)
        self.check("log4j1-simple", thread=absent, logger=absent, dated=False)
        self.check("log4j1-hadoop")
        self.check("log4j1-spark", thread=absent, logger=last_part, dated=False)
        self.check("log4j1-kafka", thread=absent)
        self.check("log4j1-zookeeper", logger=last_part)
        self.check("log4j1-wildfly", dated=False)
        self.check("log4j1-activemq")

    def test_log4j_2(self):
        self.check("log4j2-default", dated=False)
        self.check("log4j2-location", logger=caller)
        self.check("log4j2-elasticsearch", thread=absent, logger=initials("."))
        self.check("log4j2-karaf", logger=last_part)
        self.check("log4j2-minecraft", logger=absent, dated=False)

    def test_others(self):
        self.check("slf4j-simple", dated=False)
        self.check("tomcat", logger=caller, levels=JUL)
        warnings = {"info": "INFO", "warn": "WARN", "error": "WARN"}
        self.check("jetty", logger=initials(""), levels=warnings)

    def test_java_util_logging(self):
        for name, levels in [
            ("jul", JUL),
            ("jul-french", {"info": "INFOS", "warn": "AVERTISSEMENT", "error": "GRAVE"}),
            ("jul-japanese", {"info": "情報", "warn": "警告", "error": "重大"}),
        ]:
            self.check(name, thread=absent, logger=caller, levels=levels)


class Prefixes(TestCase):
    def check(self, text, message, **fields):
        with self.subTest(text[:200]):
            [record] = read(text)
            self.assertEqual(record["kind"], "app_log")
            got = flat(record)
            got.pop("stamp", None)
            self.assertEqual((record.get("message", ""), got), (message, fields))

    def test_a_message_keeps_its_first_words(self):
        for message in [
            "[Producer clientId=producer-1] closing",
            "[1/5] building",
            "Note: no cache",
            "server.port is 80",
            "pom.xml: changed",
            "Main.java changed",
            "Loaded org.shop.Cart - took 3 ms",
            "404 - not found",
            "http://shop.example/cart: up",
            "(optional) step skipped",
            "--- starting ---",
            "-- starting",
            "user=ann logged in",
            "10:00:00 is the deadline",
            "ERROR count is 0",
        ]:
            self.check(f"{T} INFO  {message}", message)
            self.check(f"{T} INFO [main] {message}", message, thread="main")
            self.check(f"{T} [main] INFO {message}", message, thread="main")
            self.check(f"[{T}] INFO {message} (org.a.B)", message, logger="org.a.B")
            for prefix in (
                "[main] INFO org.a.B -",
                "INFO [main] org.a.B:",
                "INFO [main] org.a.B",
                "INFO [org.a.B] (main)",
                "| INFO  | main | org.a.B |",
            ):
                if not (prefix.endswith("B") and message.startswith("-- ")):
                    self.check(f"{T} {prefix} {message}", message, thread="main", logger="org.a.B")

    def test_an_exception_is_no_logger(self):
        [event, *_] = read(f"{T} ERROR [main] java.io.IOException: disk gone")
        self.assertEqual(flat(event), {"thread": "main"})

    def test_places(self):
        for place, fields in [
            ("org.a.B:12", dict(logger="org.a.B", line=12)),
            ("B.java:12", dict(file="B.java", line=12)),
            ("org.a.B#run", dict(logger="org.a.B", method="run")),
            ("org.a.B run", dict(logger="org.a.B", method="run")),
            ("org.a.B.<init>:12", dict(logger="org.a.B", method="<init>", line=12)),
            ("a.B.run(B.java:12)", dict(logger="a.B", method="run", file="B.java", line=12)),
            ("a.B (B.java:run(12))", dict(logger="a.B", method="run", file="B.java", line=12)),
            ("a.B [B.java:12]", dict(logger="a.B", file="B.java", line=12)),
            ("org.a.B.audit", dict(logger="org.a.B.audit")),
        ]:
            self.check(f"{T} [main] INFO {place} - paid", "paid", thread="main", **fields)

    def test_a_method_can_be_named_like_a_throwable(self):
        for method in "fatalError", "handleException", "onThrowable":
            line = f"{T} SEVERE [main] a.b.C.{method} Parse failed"
            self.check(line, "Parse failed", logger="a.b.C", thread="main", method=method)

    def test_a_thread_or_a_logger_with_an_unusual_name(self):
        place = dict(file="B.java", line=1)
        self.check(f"INFO  [Hints] {T} B.java:1 - hi", "hi", thread="Hints", **place)
        self.check(f"{T} INFO  [main] (B.java:1) - hi", "hi", thread="main", **place)
        for logger in "tc.postgres:14", "tc.testcontainers/ryuk:0.5.1":
            self.check(f"{T} INFO  [{logger}] (build-3) hi", "hi", logger=logger, thread="build-3")
        self.check(f"{T} [main] INFO  my-app.core - hi", "hi", logger="my-app.core", thread="main")

    def test_minecrafts_loggers(self):
        for rest, message, logger in [
            ("[a.b.C/]:---- Crash", "---- Crash", "a.b.C"),
            ("[minecraft/MinecraftServer]: x", "x", "minecraft/MinecraftServer"),
        ]:
            [record] = read(f"[10:00:02] [main/WARN] {rest}")
            self.assertEqual(message, record["message"])
            self.assertEqual(dict(logger=logger, thread="main", stamp="10:00:02"), flat(record))

        [record] = read("[10:00:02] [main/WARN] [FML/Forge]: x")
        self.assertEqual(
            ("FML", ["marker=Forge"]), (flat(record)["logger"], flat(record)["context"])
        )

    def test_a_bare_number_is_context(self):
        [record] = read("212 [main] INFO  a.B - paid")
        self.assertEqual(dict(logger="a.B", thread="main", context=["relative=212"]), flat(record))
        [record] = read("260302 100001 148 INFO a.B: paid")
        wanted = dict(logger="a.B", stamp="260302 100001", context=["part=148"])
        self.assertEqual(wanted, flat(record))

    def test_context(self):
        ids = "4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7"
        self.check(
            f"{T}  INFO 7 --- [shop] [           main] [{ids}] .s.d.Repositories : found",
            "found",
            pid=7,
            thread="main",
            logger=".s.d.Repositories",
            context=["application=shop", f"trace={ids}"],
        )
        for parts, context in [
            ("[user=ann, cart=a b]", ["user=ann", "cart=a b"]),
            ("{user=ann}", ["user=ann"]),
            ("[ann] []", ["part=ann"]),
        ]:
            line = f"{T} [main] INFO a.B {parts} - paid"
            self.check(line, "paid", thread="main", logger="a.B", context=context)

    def test_glassfish_has_its_message_on_the_next_line(self):
        self.check(
            "[2026-03-02T10:00:01.120+0000] [glassfish 4.1] [INFO] [] [javax.enterprise.web] "
            "[tid: _ThreadID=9 _ThreadName=main] [levelValue: 800] [[\n  Created [a]]]",
            "Created [a]",
            logger="javax.enterprise.web",
            thread="main",
            tid=9,
            context=["part=glassfish 4.1", "levelValue=800"],
        )

    def test_a_long_line_keeps_its_message(self):
        message = "[" * 50_000
        self.check(f"{T} INFO {message}", message)
        self.check(f"[{T}] INFO {message} (org.a.B)", message, logger="org.a.B")

    def test_standard_error_carries_a_trace(self):
        for prefix in [
            "10:00:01,120 ERROR [stderr] (main) ",
            "10:00:01,120 ERROR [STDERR] ",
            f"{T} | ERROR | stderr | main | ",
            "[3/2/26 10:00:01:120 EST] 0000001a SystemErr     R ",
            "[10:00:01] [main/INFO] [STDERR/]: [java.lang.Throwable:printStackTrace:643]: ",
            "[10:00:01] [main/INFO]: [STDERR]: ",
        ]:
            with self.subTest(prefix):
                lines = "java.io.IOException: gone", "\tat a.B.c(B.java:1)", "\tat a.B.d(B.java:2)"
                [trace] = read("\n".join(prefix + line for line in lines))
                self.assertEqual(len(trace["throwable"]["frames"]), 2)


class Times(TestCase):
    def test_a_date_with_one_reading(self):
        for time, utc in [
            ("2026-03-02T10:00:01,120456+01:00", "2026-03-02T09:00:01.120Z"),
            ("2026-03-02 10:00:01.120 +0530", "2026-03-02T04:30:01.120Z"),
            ("2026-03-02 10:00:01-03", "2026-03-02T13:00:01.000Z"),
            ("2026-03-02 10:00:01 GMT+8", "2026-03-02T02:00:01.000Z"),
            ("[2026-03-02T10:00:01.120+0100]", "2026-03-02T09:00:01.120Z"),
            ("2026/3/2 10:00:01:120", "2026-03-02T10:00:01.120Z"),
            ("20260302100001120", "2026-03-02T10:00:01.120Z"),
            ("02-Mar-2026 10:00:01.120", "2026-03-02T10:00:01.120Z"),
            ("02-févr.-2026 10:00:01.120", "2026-02-02T10:00:01.120Z"),
            ("25/03/2026 10:00:01", "2026-03-25T10:00:01.000Z"),
            ("03/25/2026 12:00:01 AM", "2026-03-25T00:00:01.000Z"),
            ("03.03.2026 10:00:01", "2026-03-03T10:00:01.000Z"),
            ("Mon Mar 02 10:00:01 UTC 2026", "2026-03-02T10:00:01.000Z"),
        ]:
            with self.subTest(time):
                [record] = read(f"{time} INFO paid")
                self.assertEqual((record["@timestamp"], flat(record)), (utc, {}))

    def test_any_other_is_kept_as_printed(self):
        for time in [
            "17/06/09 20:10:40",
            "03/04/2025 10:00:01",
            "03.04.2025 10:00:01",
            "081109 203615",
            "10:00:01.120",
            "03-25 10:00:01.120",
            "02-Mar-26 10:00:01",
            "2026-02-30 10:00:01",
            "2026-03-02 25:00:01",
        ]:
            with self.subTest(time):
                [record] = read(f"{time} INFO paid")
                self.assertEqual((record.get("@timestamp"), flat(record)), (None, {"stamp": time}))

    def test_the_locales_of_java_util_logging(self):
        for time in [
            "Mar 02, 2026 1:00:01 PM",
            "Mar 02, 2026 1:00:01\u202fPM",
            "Mär 02, 2026 1:00:01 PM",
            "März 02, 2026 1:00:01 PM",
            "mars 02, 2026 1:00:01 EM",
            "mar 02, 2026 1:00:01 P.\u00a0M.",
            "мар. 02, 2026 1:00:01 PM",
            "maalisk. 02, 2026 1:00:01 IP.",
            "3月 02, 2026 1:00:01 下午",
            "三月 02, 2026 1:00:01 下午",
            "3월 02, 2026 1:00:01 오후",
            "2 mars 2026 13:00:01",
            "2026-3-2 13:00:01",
        ]:
            with self.subTest(time):
                [record] = read(f"{time} org.a.B <init>\nLE PLUS PRÉCIS: paid")
                self.assertEqual(
                    (record["@timestamp"], record["log_level"], flat(record)),
                    (
                        "2026-03-02T13:00:01.000Z",
                        "LE PLUS PRÉCIS",
                        {"logger": "org.a.B", "method": "<init>"},
                    ),
                )

    def test_an_unknown_half_of_the_day_is_not_guessed(self):
        [record] = read("Mar 02, 2026 1:00:01 ?? org.a.B run\nINFO: paid")
        self.assertEqual(flat(record)["stamp"], "Mar 02, 2026 1:00:01 ??")


class Memo(TestCase):
    """The reader recalls prefixes, which must not show."""

    def check(self, *lines):
        def events(text):
            return [(r.get("message"), flat(r)) for r in of_kind("app_log", read(text))]

        alone = [events(line) for line in lines]
        self.assertEqual(len({repr(found) for found in alone}), len(lines))
        together = events("\n".join(lines * 3))
        self.assertEqual(together, [event for found in alone for event in found] * 3)

    def test_digits_are_read_afresh(self):
        self.check(*(f"{T} INFO [pool-{n}] Cart.java:{n}{n} - paid" for n in range(10)))

    def test_a_rule_can_tell_digits_apart(self):
        self.check(*(f"{T} INFO [main] [Cart:-{n}] - paid" for n in (1, 2)))
        self.check(*(f"{year}-03-02 10:00:01 INFO paid" for year in (2026, 3026)))

    def test_the_scanner_can_look_far_ahead(self):
        for length in 1, 100, 140, 150, 300:
            self.check(*(f"{T} INFO [main] org.a.B ({'x' * length}{end}" for end in ("", ") - a")))

    def test_a_line_can_end_anywhere(self):
        whole = f"{T} INFO [main] org.shop.Cart - paid"
        self.check(whole, whole[:-4] + "x", whole[:-5], whole[:-5] + "x", whole[:-7] + "s")

    def test_more_prefixes_than_it_holds(self):
        names = [f"org.shop.Cart{''.join(chr(97 + int(d)) for d in str(n))}" for n in range(5000)]
        found = read("\n".join(f"{T} INFO {name} - paid" for name in names for _ in range(4)))
        self.assertEqual([r["app_log"]["logger"] for r in found[3::4]], names)


class Lookalikes(TestCase):
    def test_they_are_no_events(self):
        for line in [
            "INFO served [200] in 3ms",
            "ERROR Something went wrong",
            "ERROR config.yaml: not found",
            "INFO: starting",
            "WARNING - do not touch",
            "NOTICE - closed on Monday",
            '2026-03-02 10:00:01.120 UTC [12] ERROR:  relation "a" does not exist',
            "2026-03-02 10:00:01 UTC [12-1] ann@shop FATAL:  no such role",
            "2026-03-02 10:00:01\tINFO\t42\talice\tpaid",
            "WARNING: An illegal reflective access operation has occurred",
            "[INFO] Building shop 1.0",
            "[INFO] org.shop.Cart - compiled",
            "[main] Using G1",
            f"{T} started",
            "2026-03-02 10:00:01 org.shop.Cart started",
            "2026-03-02 10:00:01 Connection ERROR occurred",
            "2026-03-02 10:00:01,INFO,paid",
            "2026-03-02 10:00:01 INFORMED the owner",
            '10.0.0.1 - - [02/Mar/2026:10:00:01 +0000] "GET /ERROR HTTP/1.1" 200 5',
            "404 ERROR page",
            "[INFO ][memory ][Mon Mar  2 10:00:01 2026][1772445601120][04711] GC mode: static",
            "[Mon Mar  2 10:00:01 2026][04711][INFO ][memory ] Running with 32 bit heap",
        ]:
            with self.subTest(line):
                self.assertEqual(of_kind("app_log", read(line)), [])

    def test_no_line_of_a_gc_log_is_one(self):
        others = [log for log in OTHER_CORPUS if log.parent.name in ("jrockit", "openj9", "jstat")]
        for log in CORPUS + others:
            self.assertEqual(of_kind("app_log", records(log.read_bytes())), [], log)


class LinesThatBeginAlike(TestCase):
    def test_each_stamp_has_its_own_time(self):
        times = {
            "13-Mar-2024 17:31:09.316": "2024-03-13T17:31:09.316Z",
            "13-Mar-2024 17:59:58.002": "2024-03-13T17:59:58.002Z",
            "13-Mar-2024 17:61:58.002": None,
            "13-Mar-2024 18:59:58.002": "2024-03-13T18:59:58.002Z",
            "13-May-2024 18:59:58.002": "2024-05-13T18:59:58.002Z",
            "13-May-2024 08:59:58 AM": "2024-05-13T08:59:58.000Z",
            "13-May-2024 08:59:59 PM": "2024-05-13T20:59:59.000Z",
            "13-May-2024 08:59:58+0100": "2024-05-13T07:59:58.000Z",
            "13-May-2024 08:59:58+0200": "2024-05-13T06:59:58.000Z",
        }
        found = read("\n".join(f"{stamp} INFO [main] org.shop.Cart.pay paid" for stamp in times))
        self.assertEqual([record.get("@timestamp") for record in found], list(times.values()))

    def test_a_refused_line_does_not_hide_a_jvm_s(self):
        for prefix in ("", f"{T} INFO [main] org.shop.Cart - "):
            lines = ["Terminating due to boredom", "Terminating due to java.lang.OutOfMemoryError"]
            with self.subTest(prefix):
                other, own = read("\n".join(prefix + line for line in lines))
                self.assertEqual(other["kind"], "app_log" if prefix else "unparsed")
                self.assertEqual(own["kind"], read(lines[1])[0]["kind"])
                self.assertNotIn(own["kind"], ("app_log", "unparsed"))
