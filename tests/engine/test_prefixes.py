"""What the prefixes of build tools, platforms and logcat say, and what only looks like one."""

import itertools
import re

from harness import CORPUS, OTHER_CORPUS, TestCase, of_kind, parse, records, run, without
from wrappers import HEADINGS, LAYOUTS, UNDECORATED, docker, wrap

PAUSE = "[1.500s][info][gc] GC(3) Pause Young (Allocation Failure) 9M->2M(20M) 1.000ms"
WHERE = ("src_line", "origin", "@timestamp", "time_basis", "jvm_run")
OF_EVENT = ("app_log", "log_level", "pid", "tid")


def lines(*texts):
    return "".join(f"{text}\n" for text in texts).encode()


def jvms_own(log):
    found = without(records(log), *WHERE, *OF_EVENT)
    return [record for record in found if record["kind"] not in ("unparsed", "app_log")]


class Prefixes(TestCase):
    def test_a_doubtful_one_alone_is_a_line_unless_the_line_before_had_it(self):
        alone = ["16:44:31", "[INFO]", "[info] ", "!", ">", "     [java]", "shop-1  |"]
        for prefix in [*alone, "[2026-03-02T09:14:07.869Z]", "2026-03-02T09:14:07.123456789Z"]:
            with self.subTest(prefix):
                found = records(lines(prefix, "foo"))
                self.assertEqual([prefix, "foo"], [record["message"] for record in found])
        found = records(lines(f"[INFO] {PAUSE}", "[INFO]"))
        self.assertEqual(["gc_pause"], [record["kind"] for record in found])

    def test_a_doubtful_one_is_not_lost_in_the_event_before_it(self):
        for line in "10:00:01     aligned", "[INFO]     aligned":
            with self.subTest(line):
                found = records(lines("10:00:01.120 [main] INFO a.B - paid", line))
                self.assertEqual(["paid", line], [record["message"] for record in found])

    def test_those_that_are_layouts_too_give_the_jvms_records(self):
        for log in CORPUS + OTHER_CORPUS:
            data = log.read_bytes()
            clean = jvms_own(data)
            nothing_to_show = log.stem in UNDECORATED or log.parent.name == "app"
            for name in LAYOUTS | HEADINGS:
                doubtful = name.startswith(("maven", "jenkins"))
                # One blank and an indent read as Jenkins's two blanks.
                indented = name == "jenkins-freestyle" and data.startswith(b" ")
                if not (doubtful and nothing_to_show) and not indented:
                    with self.subTest(log=log.name, envelope=name):
                        self.assertEqual(clean, jvms_own(wrap(name, data)))

    def test_all_that_they_say_is_in_origin(self):
        day = "2024-01-02T03:04:05"
        logcat = {"envelope": "logcat", "level": "I", "tag": "My tag", "pid": 88}
        threads = logcat | {"tid": "89"}
        cases = [
            ("[WARNING] ", {"envelope": "maven", "level": "WARNING"}, None),
            (
                "2024-01-02 03:04:05,678 [INFO] ",
                {"envelope": "maven", "level": "INFO", "stamp": "2024-01-02 03:04:05,678"},
                f"{day}.677Z",
            ),
            ("SUREFIRE-859: ", {"envelope": "maven", "task": "SUREFIRE-859"}, None),
            ("[warn] ", {"envelope": "sbt", "level": "warn"}, None),
            ("   [testng] ", {"envelope": "ant", "task": "testng"}, None),
            (
                f"{day}.678+0100 [ERROR] [system.err] ",
                {"envelope": "gradle", "level": "ERROR", "task": "system.err"}
                | {"stamp": f"{day}.678+0100"},
                "2024-01-02T02:04:05.677Z",
            ),
            ("14:07:21  ", {"envelope": "jenkins", "stamp": "14:07:21"}, None),
            (f"[{day}.678Z] ", {"envelope": "jenkins", "stamp": f"{day}.678Z"}, f"{day}.677Z"),
            (
                f"test (17)\tRun it\t\ufeff{day}.6789012Z ",
                {"envelope": "github-actions", "job": "test (17)", "task": "Run it"}
                | {"stamp": f"{day}.6789012Z"},
                f"{day}.677Z",
            ),
            ("app[web.1]: ", {"envelope": "heroku", "unit": "app", "instance": "web.1"}, None),
            (
                f"{day}.67+0000 [App/2]      ERR ",
                {"envelope": "cloud-foundry", "unit": "App", "instance": "2", "stream": "stderr"}
                | {"stamp": f"{day}.67+0000"},
                f"{day}.669Z",
            ),
            (
                "<190>1 - host app web.1 - - ",
                {"envelope": "syslog", "host": "host", "unit": "app", "instance": "web.1"},
                None,
            ),
            ("I/My tag  (   88): ", logcat, None),
            ("I/My tag  ( root:   88): ", logcat | {"uid": "root"}, None),
            (
                "01-02 03:04:05.678 I/My tag(   88): ",
                logcat | {"stamp": "01-02 03:04:05.678"},
                None,
            ),
            (
                "2024-01-02 03:04:05.678901 -0130 u0_a12    88    89 I My tag  : ",
                threads | {"uid": "u0_a12", "stamp": "2024-01-02 03:04:05.678901 -0130"},
                "2024-01-02T04:34:05.677Z",
            ),
            (
                "         1704164645.678  1000    88    89 I My tag: ",
                threads | {"uid": "1000", "stamp": "1704164645.678"},
                f"{day}.677Z",
            ),
            (
                "01-02 03:04:05.678 88-89/com.shop:sync I/My tag: ",
                threads | {"process": "com.shop:sync", "stamp": "01-02 03:04:05.678"},
                None,
            ),
            (
                "2024-01-02 03:04:05.678    88-89    My tag          com.shop         I  ",
                threads | {"process": "com.shop", "stamp": "2024-01-02 03:04:05.678"},
                f"{day}.677Z",
            ),
        ]
        for prefix, origin, time in cases:
            with self.subTest(prefix=prefix):
                found = self.only("gc_pause", lines(prefix + PAUSE))
                self.assertEqual((origin, time), (found["origin"], found.get("@timestamp")))

    def test_nested_ones_keep_both_times(self):
        found = self.only("gc_pause", docker(f"14:07:21  [INFO] {PAUSE}", 0).encode())
        outer = "2026-03-11T09:00:00.003093873Z"
        origin = {"envelope": "docker", "stream": "stdout", "level": "INFO", "stamp": "14:07:21"}
        self.assertEqual(origin | {"outer_stamp": outer}, found["origin"])
        self.assertEqual("2026-03-11T09:00:00.002Z", found["@timestamp"])

    def test_gradles_indent_ends_with_the_tests_output(self):
        heading = "CartTest > pays() STANDARD_ERROR"
        found = records(lines(PAUSE, heading, "    one", "      two", "BUILD FAILED", "    three"))
        self.assertEqual(
            [heading, "one", "  two", "BUILD FAILED", "    three"],
            [record["message"] for record in of_kind("unparsed", found)],
        )

    def test_gradles_indent_goes_on_after_a_blank_line_in_another_envelope(self):
        log = wrap("github", lines("CartTest > pays() STANDARD_OUT", "    one", "", "    two"))
        self.assertEqual(["one", "two"], [record["message"] for record in records(log)[1:]])


class Lookalikes(TestCase):
    LINES = (
        "2026-12-29T08:48:19.069Z  INFO 1 --- [main] a.B : x",
        "2026-12-29T08:48:19.069123456Z INFO [main] a.B - x",
        "2026-12-29T08:48:19.069123456Z [main] WARN a.B - x",
        "2026-12-29T08:48:19.069+0000 [INFO] [a.B] x",
        "[2026-12-29T08:48:19.069Z] [INFO] [main] a.B - x",
        "14:07:21  INFO a.B - started at 14:07:20",
        "14:07:21 [INFO] Saving chunks",
        "[INFO] 2024-01-02 10:00:00 [main] a.B - x",
        "[INFO] [01/02/2024 10:00:00.123] [main] [akka://shop] x",
        "[info] play.api.Play - Application started",
        "[INFO] [batch] processed 9000 rows",
        "[main] INFO a.B - x",
        "INFO | x",
        "I/O error: disk full",
        "I/O error (5): disk full",
        "> Task :test",
        "a\tb\t2024-01-02T03:04:05Z c",
    )

    def assert_left_alone(self, line, *before):
        found = records(lines(*before, line, line), "--raw")
        found = [record for record in found if record["src_line"] > len(before)]
        self.assertEqual([(line, None)] * 2, [(r["raw"], r.get("origin")) for r in found])

    def test_from_the_first_line(self):
        for line in self.LINES:
            with self.subTest(line=line):
                self.assert_left_alone(line)

    def test_straight_after_an_envelope(self):
        for before, line in itertools.product(("[INFO] ", "[info] ", "! "), self.LINES):
            with self.subTest(before=before, line=line):
                self.assert_left_alone(line, before + "Building shop")
        self.assert_left_alone(self.LINES[0], "2026-03-11T09:00:00.003093873Z Building shop")

    def test_a_tools_prefix_is_text_in_a_jvms_own_log(self):
        for line in ("[INFO] done", "[warn] done", "! done", "14:07:21  done", "    [junit] done"):
            self.assert_left_alone(line, PAUSE)

    def test_a_layout_with_its_own_time_and_level_is_inside(self):
        line = "2024-01-02 10:00:00,123 [main] WARN a.B - x"
        for name in ("timestamps", "jenkins", "maven", "sbt"):
            found = self.only("app_log", wrap(name, line.encode()))
            self.assert_has(found, {"log_level": "WARN", "message": "x"})

    def test_the_users_pattern_goes_before_a_doubtful_prefix(self):
        for pattern, line in (("[%p] %m%n", "[INFO] x"), ("%d{HH:mm:ss}  %m%n", "14:07:21  x")):
            [found] = records(lines(line), "--layout", pattern)
            self.assert_has(found, {"kind": "app_log", "message": "x", "origin": None})

    def test_the_level_decorator_alone_is_not_sbt(self):
        for log in CORPUS:
            data = log.read_bytes()
            if re.match(rb"\[[0-9.]+s\]\[info\]\[gc", data):
                levels = re.sub(rb"(?m)^\[[0-9.]+s\](\[\w+ *\])\[[\w,]+ *\]", rb"\1", data)
                with self.subTest(log=log.name):
                    found = records(levels)
                    self.assertEqual([], [record for record in found if "origin" in record])
                    self.assertEqual(
                        len(of_kind("gc_pause", records(data))), len(of_kind("gc_pause", found))
                    )

    def test_a_prefix_is_found_after_many_lines_that_begin_like_it(self):
        for before, prefix in (
            (
                "2026-03-11T09:04:08.033+0000: done, and long enough",
                "2026-03-11T09:04:08.033+0000 ",
            ),
            ("build and test with no tabs", "build and test\tRun\t2024-01-02T03:04:05.6789012Z "),
            ("    [junit is not a label here]", "    [junit] "),
        ):
            found = self.only("gc_pause", lines(*[before] * 1100, prefix + PAUSE))
            self.assertIn("origin", found)


class Senders(TestCase):
    def test_an_instance_is_a_jvm_whatever_its_stream(self):
        for prefixes in (
            ("[APP/PROC/WEB/0] OUT ", "[APP/PROC/WEB/1] OUT ", "[APP/PROC/WEB/0] ERR "),
            ("app[web.1]: ", "app[web.2]: ", "app[web.1]: "),
            ("I/out(    1): ", "I/out(    2): ", "W/err(    1): "),
        ):
            log = lines(*(p + PAUSE.replace("(3)", f"({n})") for n, p in enumerate(prefixes)))
            found = sorted(records(log), key=lambda record: record["src_line"])
            self.assertEqual([1, 2, 1], [record["jvm_run"] for record in found])

    def test_a_platforms_other_sources_take_no_run(self):
        log = lines("[RTR/1] OUT GET /", "[CELL/0] OUT Healthy", f"[APP/PROC/WEB/0] OUT {PAUSE}")
        self.assertEqual(1, self.only("gc_pause", log)["jvm_run"])

    def test_thousands_of_processes_lose_nothing(self):
        gc = "01-02 03:04:05.678     1     1 I System.out: "
        others = [
            f"01-02 03:04:05.678 {n % 3000 + 2:5} {n:5} D Tag: {n if n % 7 else ''}".rstrip()
            for n in range(6000)
        ]
        done = run(stdin=lines(gc + PAUSE, *others, gc + PAUSE.replace("(3)", "(4)")))
        self.assertEqual((0, b""), (done.returncode, done.stderr))
        found = parse(done.stdout)
        self.assertEqual([1, 1], [record["jvm_run"] for record in of_kind("gc_pause", found)])
        self.assertEqual(
            {n: str(n) if n % 7 else None for n in range(6000)},
            {record["tid"]: record.get("message") for record in of_kind("app_log", found)},
        )


class Logcat(TestCase):
    def test_tags(self):
        for tag in ("A", "Wifi HAL", "a:b", "[Cam]::Pipe", "f(x)", "I/O", "1"):
            for form in (
                "01-02 03:04:05.678    88    89 W {:8}: a: (1): b",
                "W/{:8}(   88): a: (1): b",
            ):
                found = self.only("app_log", lines(form.format(tag)))
                self.assert_has(found, {"app_log.logger": tag, "message": "a: (1): b", "pid": 88})

    def test_a_line_with_no_tag_is_an_event(self):
        found = self.only("app_log", lines("01-02 03:04:05.678    88    89 W         : x"))
        self.assert_has(found, {"log_level": "W", "message": "x", "app_log.logger": None})

    def test_a_message_keeps_what_looks_like_another_prefix(self):
        self.assertEqual("! x", self.only("app_log", lines("W/Tag(   88): ! x"))["message"])

    def test_the_start_of_a_buffer_is_kept(self):
        line = "--------- beginning of crash"
        self.assert_has(records(lines(line))[0], {"message": line, "origin.envelope": "logcat"})

    def test_android_studio_indents_a_messages_later_lines(self):
        new = "2024-01-02 03:04:05.678    88-89    AndroidRuntime   com.shop   E  "
        trace = (
            "java.lang.IllegalStateException: no",
            "\tat a.B.c(B.java:1)",
            "\tat a.B.d(B.java:2)",
        )
        for prefix, indent in (
            ("2024-01-02 03:04:05.678 88-89/com.shop E/AndroidRuntime: ", 4),
            ("E/AndroidRuntime: ", 4),
            (new, len(new)),
        ):
            log = lines(prefix + "FATAL EXCEPTION: main", *(" " * indent + t for t in trace))
            found = self.only("exception", log)
            self.assertEqual(2, len(found["throwable"]["frames"]))
            self.assert_has(found, {"origin.tag": "AndroidRuntime"})
