"""--layout: the patterns of Logback, Log4j 1 and Log4j 2."""

import random

from harness import (
    ALL_CORPUS,
    MB,
    FolderTestCase,
    TestCase,
    append,
    of_kind,
    output,
    parse,
    records,
    run,
)

MOMENT = "2026-03-02T09:14:07.005Z"
SPRING_LOGBACK = (
    "${CONSOLE_LOG_PATTERN:-%clr(%d{${LOG_DATEFORMAT_PATTERN:-yyyy-MM-dd'T'HH:mm:ss.SSSXXX}})"
    "{faint} %clr(${LOG_LEVEL_PATTERN:-%5p}){} %clr(${PID:-}){magenta} "
    "%clr(--- %esb(){APPLICATION_NAME}%esb{APPLICATION_GROUP}[%15.15t] "
    "${LOG_CORRELATION_PATTERN:-}){faint}%clr(%-40.40logger{39}){cyan} %clr(:){faint} "
    "%m%n${LOG_EXCEPTION_CONVERSION_WORD:-%wEx}}"
)
SPRING_LOG4J = (
    "%clr{%d{${sys:LOG_DATEFORMAT_PATTERN:-yyyy-MM-dd'T'HH:mm:ss.SSSXXX}}}{faint} %clr{%5p} "
    "%clr{%pid}{magenta} %clr{--- %esb{${sys:APPLICATION_NAME:-}}%esb{${sys:APPLICATION_GROUP:-}}"
    "[%15.15t] ${sys:LOG_CORRELATION_PATTERN:-}}{faint}%clr{%-40.40c{1.}}{cyan} %clr{:}{faint} "
    "%m%n%xwEx"
)


def read(pattern, line, *arguments):
    """The one event's fields, side by side, with its context as a dictionary."""
    (record,) = parse(output("--layout", pattern, *arguments, stdin=line + "\n"))
    fields = {**record, **record.get("app_log", {})}
    fields["context"] = {entry["name"]: entry["value"] for entry in fields.get("context", [])}
    return fields


class PatternTestCase(TestCase):
    def assert_reads(self, pattern, text, **wanted):
        """A mark before both keeps the usual layouts from reading the line instead."""
        with self.subTest(pattern=pattern, text=text):
            got = read("~" + pattern, "~" + text)
            self.assertEqual(got["kind"], "app_log")
            self.assertEqual({key: got.get(key) for key in wanted}, wanted)


class Fields(PatternTestCase):
    def test_each_word_and_alias_gives_its_field(self):
        line = "main|WARN|a.B|a.C|run|C.java|12|4321|17|250|hello"
        for pattern in (
            "%t|%p|%c|%C|%M|%F|%L|%pid|%T|%r|%m%n",
            "%thread|%level|%logger{36}|%class{0}|%method|%file|%line|%processId|%tid|%relative|%msg",
            "%tn|%le|%lo|%C|%M|%F|%L|${PID}|%threadId|%r|%message%n%xEx{full}%nopex",
        ):
            got = read(pattern, line)
            keys = [
                "thread",
                "log_level",
                "logger",
                "method",
                "file",
                "line",
                "pid",
                "tid",
                "message",
            ]
            self.assertEqual(
                [got[key] for key in keys],
                ["main", "WARN", "a.B", "run", "C.java", 12, 4321, 17, "hello"],
            )
            self.assertEqual(got["context"], {"class": "a.C", "relative": "250"})

    def test_a_location_is_taken_apart_and_an_unknown_one_is_absent(self):
        text = "INFO a.Shop$1.lambda$run$0(Shop.java:10) hi"
        self.assert_reads(
            "%p %l %m", text, logger="a.Shop$1", method="lambda$run$0", file="Shop.java", line=10
        )
        self.assert_reads("%p %l %m", "INFO ?.?(?:?) hi", app_log=None, message="hi")
        self.assert_reads("%p %l %m", "INFO  hi", app_log=None, message="hi")

    def test_a_value_may_hold_what_follows_it(self):
        for thread in ("Signal Dispatcher", "[ACTIVE] ExecuteThread: '0'", "odd[", "TCP x(3)", ""):
            for pattern, text in (
                ("%p [%t] %c - %m", f"INFO [{thread}] a.[b].[/] - x - [y] z"),
                ("%t %p %c - %m", f"{thread} INFO a.[b].[/] - x - [y] z"),
            ):
                self.assert_reads(
                    pattern, text, thread=thread or None, logger="a.[b].[/]", message="x - [y] z"
                )
        self.assert_reads("%p %c - %m", "INFO My Logger - hi", logger="My Logger")

    def test_padding_is_no_part_of_a_value_or_of_the_message(self):
        self.assert_reads("%-5p %m", "INFO    indented", message="  indented")
        self.assert_reads("%5p [%8.8t] %m", " INFO [wörker ü] hi", thread="wörker ü")
        self.assert_reads("%-5p%-6.6t%-4.4c%m", "ERRORmain  a.BChi", thread="main", logger="a.BC")
        self.assert_reads("%-14(%p [%t]) %m", "INFO [main]     hi", thread="main", message=" hi")
        self.assert_reads("%p %8.8([%t]) %m", "INFO -exec-1] hi", thread="-exec-1")
        self.assert_reads("%p %-10c: %.-10000m", "INFO a.B       :", logger="a.B")

    def test_levels_as_their_options_print_them(self):
        for word, level in (
            ("%.-1p", "W"),
            ("%.4p", "RROR"),
            ("%level{length=2}", "DE"),
            ("%level{lowerCase=true}", "warn"),
            ("%level{WARN=Warning, INFO=Note}", "Warning"),
            ("%p", "NOTICE"),
        ):
            self.assert_reads(f"%d{{HH:mm}}~{word}~%m", f"09:14~{level}~hi", log_level=level)
        self.assertEqual(read("%p~%m", "NOTICE~hi")["kind"], "unparsed")

    def test_context(self):
        both = {"a": "1, or 2", "b": "x y"}
        for pattern, text, context in (
            ("%p [%X{a}] [%mdc{b:-no}] %m", "INFO [] [no] k=v hi", {"b": "no"}),
            ("%p %X %m", "INFO {a=1, or 2, b=x y} k=v hi", both),
            ("%p %X %m", "INFO {} k=v hi", {}),
            ("%p %X %m", "INFO  k=v hi", {}),
            ("%p [%X] %m", "INFO [a=1, or 2, b=x y] k=v hi", both),
            ("%p -%kvp- %m", 'INFO -a="1, or 2" b="x y"- k=v hi', both),
            ("%p %m %kvp", 'INFO k=v hi a="1, or 2" b="x y"', both),
            ("%p %m %X", "INFO k=v hi a=1, b=2", {"a": "1", "b": "2"}),
            (
                "%p %x %marker %sn %m",
                "INFO [] SQL 7 k=v hi",
                {"marker": "SQL", "sequenceNumber": "7"},
            ),
            ("%p $${ctx:a} %notEmpty{<%X{b}> }%m", "INFO 1 k=v hi", {"a": "1"}),
            ("%p %prefix(%X{a} %cn) %m", "INFO a=1 cn=x k=v hi", {"a": "1", "contextName": "x"}),
            ("%p ${app:-none} %m", "INFO shop k=v hi", {"app": "shop"}),
            ("%p ${app:-not set} %m", "INFO not set k=v hi", {}),
            ("%p %X{a}%m", "INFO k=v hi", {}),
        ):
            self.assert_reads(pattern, text, context=context, message="k=v hi")

    def test_fields_after_the_message(self):
        pattern = "%p %m (%c:%L)%n"
        self.assert_reads(pattern, "INFO a (b:1) c (a.B:7)", message="a (b:1) c", logger="a.B")
        self.assert_reads(pattern, "INFO first of two", message="first of two", logger=None)

    def test_a_pattern_reads_the_same_however_its_file_writes_it(self):
        for pattern in (
            "%p <%t> (%c) 5%%\t%m%n",
            r"%p &lt;%t&gt; \(%c\) 5\%\t%m\n",
            r"%p &#60;%t\u003e \\(%c\\) 5%%&#x9;%m%n%n",
            "%p <%t> \\\n    (%c) 5%%\t%m%n",
            r"%highlight(%p) %boldRed(<%t>) %cyan(\(%c\)) 5%%\t%replace(%m){'[{%(]', ''}%n",
            r"%highlight{%p}{INFO=green} %style{<%t> (%c)}{dim} 5%%\t%enc{%maxLen{%m}{99}}{CRLF}",
            r"\u001b[31m%p\u001b[0m <%t> ${OTHER:-(%c)} 5%%\t%m%ex",
        ):
            self.assert_reads(
                pattern, "INFO <main> (a.B) 5%\thi", thread="main", logger="a.B", message="hi"
            )
        pasted = "<pattern>\n    %p~%m%n\n</pattern>"
        self.assertEqual(read(pasted, "INFO~hi")["message"], "hi")

    def test_spring_boot(self):
        head, tail = f"{MOMENT}  INFO 4321 --- ", f"{'a.Shop':40} : hi"
        for pattern in (SPRING_LOGBACK, SPRING_LOG4J):
            for middle, context in (
                ("[nio-8080-exec-1] ", {}),
                (f"[shop] [nio-8080-exec-1] [{' ' * 49}] ", {"APPLICATION_NAME": "shop"}),
                ("[nio-8080-exec-1] [6f-a1] ", {"correlationId": "6f-a1"}),
            ):
                self.assert_reads(
                    pattern,
                    head + middle + tail,
                    pid=4321,
                    thread="nio-8080-exec-1",
                    logger="a.Shop",
                    message="hi",
                    context=context,
                )

    def test_a_line_that_begins_as_decorators_do(self):
        pattern = "[%d{yyyy-MM-dd'T'HH:mm:ss.SSSZ}][%-5p][%c] %m"
        got = read(pattern, "[2026-03-02T09:14:07.005+0000][INFO ][audit] hi")
        self.assertEqual((got["kind"], got["logger"]), ("app_log", "audit"))
        self.assertNotIn("hostname", got)


class Dates(PatternTestCase):
    def test_a_date_that_settles_a_moment(self):
        for word, text in (
            ("%d", "2026-03-02 09:14:07,005"),
            ("%date{ISO8601}", "2026-03-02 09:14:07,005"),
            ("%d{ISO8601}", "2026-03-02T09:14:07,005"),
            ("%d{ISO8601_OFFSET_DATE_TIME_HH}", "2026-03-02T10:14:07,005+01"),
            ("%d{DEFAULT_NANOS}", "2026-03-02 09:14:07,005000001"),
            ("%d{DATE}", "02 Mar 2026 09:14:07,005"),
            ("%d{COMPACT}", "20260302091407005"),
            ("%d{UNIX_MILLIS}", "1772442847005"),
            ("%d{yy/MM/dd HH:mm:ss.SSS}", "26/03/02 09:14:07.005"),
            ("%d{dd/MM/yyyy HH:mm:ss.SSS}", "02/03/2026 09:14:07.005"),
            ("%d{M/d/yy h:mm:ss.SSS a XXX}", "3/2/26 12:14:07.005 AM -09:00"),
            ("%d{EEE, d MMMM yyyy HH:mm:ss.SSS z}", "Mon, 2 March 2026 11:14:07.005 GMT+02:00"),
            ("%d{yyyy-DDD 'at' HH:mm:ss.SSS}", "2026-061 at 09:14:07.005"),
            ("%d{YYYY-MM-dd} %d{HH:mm:ss.SSS}", "2026-03-02 09:14:07.005"),
            ('%d{"yyyy-MM-dd HH:mm:ss,SSS", Asia/Kolkata}', "2026-03-02 14:44:07,005"),
            ("%d{'yyyy-MM-dd HH:mm:ss,SSS', 'UTC'}", "2026-03-02 09:14:07,005"),
            ("%d{ISO8601, GMT+8}", "2026-03-02 17:14:07,005"),
            ("%d{DEFAULT}{GMT-05:30}", "2026-03-02 03:44:07,005"),
        ):
            self.assert_reads(f"{word}~%m", f"{text}~hi", stamp=None, **{"@timestamp": MOMENT})

    def test_one_that_does_not_is_kept_as_printed(self):
        for word, text in (
            ("%d{ABSOLUTE}", "09:14:07,005"),
            ("%d{MMM dd} %d{HH:mm:ss}", "Mar 02 09:14:07"),
            ("%d{yyyy-MM-dd hh:mm:ss}", "2026-03-02 09:14:07"),
            ("%d{YYYY-MM-dd HH:mm:ss}", "2027-12-29 09:14:07"),
            ("%d{dd MMM yyyy HH:mm}", "02 März 2026 09:14"),
            ("%d{yyyy-MM-dd HH:mm}", "2026-02-30 09:14"),
        ):
            self.assert_reads(f"{word}~%m", f"{text}~hi", stamp=text, **{"@timestamp": None})

    def test_the_zone_in_the_pattern_comes_before_the_option(self):
        for word, moment in (("%d", "2026-03-02T08:14:07.005Z"), ("%d{DEFAULT}{UTC}", MOMENT)):
            got = read(f"{word}~%m", "2026-03-02 09:14:07,005~hi", "--timezone", "+01:00")
            self.assertEqual(got["@timestamp"], moment)


class Refusals(TestCase):
    def test_the_message_names_the_part_and_points_at_it(self):
        for pattern, part, reason in (
            ("%d %-5lvl %m", "%-5lvl", "not a conversion word"),
            ("[%-5p] [%node_name]%marker %m%n", "%node_name", "not a conversion word"),
            ("%p %node2_%c %m", "%node2", "not a conversion word"),
            ("%p %m %node", "%node", "not a conversion word"),
            ("%d 5% %m", "%", "no conversion word"),
            ("%p %m %d{HH:mm", "{", "never closed"),
            ("%d %cyan(%c %m", "%cyan(", "never closed"),
            ("%d %p%n", "%d %p%n", "has no message"),
            ("%d %t%c %m", "%t%c", "two fields"),
            ("%d %c{1}%m", "%c{1}%m", "two fields"),
            ("%d ${app} %m", "${app}", "no default"),
            ("%d{${sys:FORMAT}} %m", "${sys:FORMAT}", "no default"),
            ("%t %m%n", "%t %m%n", "would fit any line"),
            ("%d %c%n%p: %m", "%n", "second line"),
            ("%d{HH:mm}{Mars/Base} %m", "%d{HH:mm}{Mars/Base}", "unknown time zone"),
            ("%d{ISO} %m", "%d{ISO}", "has a letter"),
            ("%d %m %msg", "%msg", "second message"),
        ):
            with self.subTest(pattern):
                done = run("--layout", pattern, stdin="hi\n")
                self.assertEqual((done.returncode, done.stdout), (2, b""))
                said, shown, marks = done.stderr.decode().splitlines()
                self.assertIn(f"--layout: '{part}' ", said)
                self.assertIn(reason, said)
                self.assertEqual(shown[marks.index("^") : len(marks)], part)

    def test_a_pattern_past_a_limit(self):
        for pattern, reason in (
            ("%p " + "x" * 5000 + "%m", b"4096 bytes"),
            ("%t " * 70 + "%m", b"128 parts"),
            ("%red(" * 20 + "%m" + ")" * 20, b"16 deep"),
            ("", b"no message"),
        ):
            done = run("--layout", pattern)
            self.assertEqual(done.returncode, 2)
            self.assertIn(reason, done.stderr)

    def test_a_damaged_pattern_is_used_or_refused(self):
        chance = random.Random(1)
        for _ in range(200):
            letters = list(chance.choice((SPRING_LOGBACK, SPRING_LOG4J)))
            for _ in range(3):
                letters[chance.randrange(len(letters))] = chance.choice(["", *"%{}()$\\'&,n"])
            done = run("--layout", "".join(letters), stdin=f"{MOMENT}  INFO 1 --- [a] b : c\n")
            self.assertIn(done.returncode, (0, 2), "".join(letters))


class AmongOtherLines(FolderTestCase):
    PATTERNS = ("--layout", "%d{dd/MM/yy HH:mm}~%p~%c~%m%n", "--layout", "%p~%m")
    LOG = (
        "02/03/26 09:14~ERROR~a.Shop~no card\n"
        "java.lang.IllegalStateException: declined\n"
        "\tat a.Shop.pay(Shop.java:12)\n"
        "\tat a.Shop.main(Shop.java:3)\n"
        "02/03/26 09:15~INFO~stdout~[Full GC 900K->200K(2048K), 0.01 secs]\n"
        "WARN~second\n"
        "2026-03-02 09:16:00,000 INFO [main] a.Shop - usual\n"
    )

    def test_traces_carried_lines_other_patterns_and_the_usual_layouts(self):
        found = records(self.LOG, *self.PATTERNS)
        self.assertEqual(
            [r["message"] for r in of_kind("app_log", found)], ["no card", "second", "usual"]
        )
        (trace,) = of_kind("exception", found)
        self.assertEqual(trace["@timestamp"], "2026-03-02T09:14:00.000Z")
        self.assertEqual(len(of_kind("gc_pause", found)), 1)

    def test_no_pattern_takes_a_line_of_the_jvms(self):
        def typed(*arguments):
            found = parse(output(*arguments, *ALL_CORPUS))
            return [r for r in found if r["kind"] not in ("unparsed", "app_log")]

        plain = typed()
        for pattern in (
            "[%t] %m",
            "%c: %m",
            "<%m>",
            "%t %.-1p %m",
            "%p: %m",
            "%d{yyyy-MM-dd HH:mm:ss} %m",
            "%d{yyyy-MM-dd'T'HH:mm:ss.SSSZ}: %m",
            "[%d{yyyy-MM-dd'T'HH:mm:ss.SSSZ}]%m",
        ):
            with self.subTest(pattern):
                places = [(r["kind"], r["src_line"]) for r in typed("--layout", pattern)]
                self.assertEqual(places, [(r["kind"], r["src_line"]) for r in plain])

    def test_a_loose_pattern_still_takes_its_own(self):
        found = records(
            "[main] hi\n[Full GC 900K->200K(2048K), 0.01 secs]\n[pool-1] bye\n",
            "--layout",
            "[%t] %m",
        )
        kinds = {r["src_line"]: r["kind"] for r in found}
        self.assertEqual(kinds, {1: "app_log", 2: "gc_pause", 3: "app_log"})

    def test_a_line_with_countless_ways_to_fail_is_given_up(self):
        pattern = "%t %X{a} %c.%M %notEmpty{%X{b} }%X %X{c} %m %X{d} %p~"
        log = "".join(piece * (MB // 8) + "\n" for piece in ("a ", "a.", "[ ", "a=b, "))
        self.assertEqual({r["kind"] for r in records(log, "--layout", pattern)}, {"unparsed"})

    def test_threads_change_nothing(self):
        log = self.folder / "app.log"
        log.write_text(self.LOG * 30000)
        self.assertEqual(output("-j1", *self.PATTERNS, log), output("-j3", *self.PATTERNS, log))

    def test_a_checkpoint_changes_nothing(self):
        log = self.folder / "app.log"
        found = []
        for _ in range(2):
            append(log, self.LOG.encode())
            found += parse(output(*self.PATTERNS, "--checkpoint", self.folder / "place", log))
        whole = parse(output(*self.PATTERNS, log))
        self.assertEqual(len(whole), 10)
        self.assertCountEqual(found, whole)
