"""Logs inside other programs' lines, and several JVMs in one stream."""

import html
import itertools
import re

from harness import CORPUS, OTHER_CORPUS, TestCase, corpus, of_kind, records, without
from wrappers import UNDECORATED, WRAPPERS, cri, docker, journal_json, wrap

PAUSE = "[1.500s][info][gc] GC(3) Pause Young (Allocation Failure) 9M->2M(20M) 1.250ms"
WHERE = ("src_line", "origin", "@timestamp", "time_basis", "jvm_run")
TIMELESS = ("log4j1-simple", "log4j1-ttcc", "slf4j-simple")


def events(log):
    return without(records(log), *WHERE)


def jvms_own(log):
    return [record for record in records(log) if record["kind"] != "unparsed"]


class Envelopes(TestCase):
    def test_each_gives_the_records_of_the_clean_log(self):
        """The first log of each folder gets every envelope, and the others take turns."""
        folders = set()
        for turn, log in enumerate(CORPUS + OTHER_CORPUS):
            names = [*WRAPPERS][turn % 7 :: 7] if log.parent in folders else WRAPPERS
            folders.add(log.parent)
            # An envelope's time passes for that of a layout with none, until a JVM's line has it.
            data = (f"{PAUSE}\n".encode() if log.stem in TIMELESS else b"") + log.read_bytes()
            # A doubtful prefix alone on the first line is kept as a line.
            data = data.lstrip(b"\n")
            clean = events(data)
            for name in names:
                if name.startswith("sbt") and log.stem in UNDECORATED:
                    continue
                with self.subTest(log=log.name, envelope=name):
                    self.assertEqual(clean, events(wrap(name, data)))

    def test_origin_and_time_come_from_the_envelope(self):
        nanos = "2026-03-11T09:00:00.003093873Z"
        millis = "2026-03-11T09:00:00.001Z"  # The pause began 1.25 ms before its line.
        wanted = {
            "docker": {
                "origin.envelope": "docker",
                "origin.stream": "stdout",
                "@timestamp": millis,
            },
            "cri-split": {"origin.envelope": "cri", "origin.stamp": nanos, "@timestamp": millis},
            "pod": {
                "origin.pod": "shop-6d4f8b7c9-k2x7p",
                "origin.container": "app",
                "@timestamp": None,
            },
            "journal": {"origin.host": "app-07", "origin.pid": 4127, "@timestamp": None},
            "rsyslog": {"origin.unit": "shop", "@timestamp": "2026-03-11T08:04:08.031Z"},
            "journal-json": {"origin.pid": 4127, "@timestamp": "2026-03-02T09:14:07.122Z"},
            "journal-unix": {"time_basis": "envelope", "@timestamp": "2026-03-02T09:14:07.122Z"},
            "tanuki": {"origin.unit": "jvm 1", "origin.level": "INFO"},
        }
        for name, fields in wanted.items():
            self.assert_has(self.only("gc_pause", wrap(name, PAUSE.encode())), fields)

    def test_the_jvms_own_date_wins(self):
        log = wrap("docker", b"[2025-01-02T03:04:05.678+0000]" + PAUSE.encode())
        self.assertEqual("2025-01-02T03:04:05.676Z", self.only("gc_pause", log)["@timestamp"])

    def test_the_other_stream_can_come_between_the_pieces_of_a_line(self):
        for runtime in (docker, cri):
            first, *rest = runtime(PAUSE, 0, 30).splitlines(keepends=True)
            error = runtime("Exception in thread main", 1).replace("stdout", "stderr")
            found = records("".join([first, error, *rest]).encode())
            self.assertCountEqual(["gc_pause", "unparsed"], [r["kind"] for r in found])

    def test_a_piece_with_no_rest_is_kept(self):
        [found] = records(b"2026-03-11T09:00:00.003093873Z stdout P half a li\n")
        self.assertEqual("half a li", found["message"])

    def test_an_applications_json_and_dates_are_no_envelope(self):
        for line in ('{"log":"started","level":"info"}', "2026-03-11T09:00:00.003Z INFO started"):
            [found] = [r for r in records(f"{PAUSE}\n{line}\n", "--raw") if r["src_line"] == 2]
            self.assert_has(found, {"raw": line, "origin": None})

    def test_a_dash_in_rfc_5424_is_no_value(self):
        found = self.only("gc_pause", wrap("rfc5424-nil", PAUSE.encode()))
        self.assert_has(found, {"origin": {"envelope": "syslog"}, "@timestamp": None})

    def test_the_journals_bytes_are_mended_and_may_be_many(self):
        [found] = records(journal_json([0xFF, *b"x" * 40000], 0).encode())
        self.assert_has(found, {"message": "\ufffd" + "x" * 40000, "origin.pid": 4127})

    def test_a_journal_entry_with_no_text_is_kept_whole(self):
        for message in (None, [256], ["one", "two"]):
            entry = journal_json(message, 0)
            self.assertEqual([entry.strip()], [r["message"] for r in records(entry.encode())])


def paint(log, painter):
    return "".join(painter(line) + "\n" for line in log.decode().splitlines()).encode()


def whole_line(line):
    return f"\x1b[1;32m{line}\x1b[K\x1b(B\x1b[m"


def each_number(line):
    return re.sub(r"\d+", "\x1b[38;5;208m\\g<0>\x1b[0m", line)


class Colours(TestCase):
    def typed(self, log):
        return [record for record in events(log) if record["kind"] != "unparsed"]

    def test_they_change_no_typed_record(self):
        for log, painter in itertools.product(CORPUS + OTHER_CORPUS, (whole_line, each_number)):
            clean = log.read_bytes()
            wanted = self.typed(clean)
            for name, coloured in (
                ("bare", paint(clean, painter)),
                ("inside", wrap("docker-split", paint(clean, painter))),
                ("outside", paint(wrap("journal", clean), painter)),
                ("rsyslog", wrap("rsyslog", paint(clean, painter).replace(b"\x1b[", b"#033["))),
            ):
                with self.subTest(log=log.name, painter=painter.__name__, place=name):
                    self.assertEqual(wanted, self.typed(coloured))

    def test_raw_and_unparsed_lines_keep_them(self):
        lines = [whole_line(PAUSE), "\x1b[31mERROR\x1b[0m boom"]
        log = "".join(f"{line}\n" for line in lines).encode()
        for data in (log, wrap("compose-coloured", log), wrap("journal-bytes", log)):
            found = records(data, "--raw")
            self.assertCountEqual(lines, [record["raw"] for record in found])
            self.assertEqual([lines[1]], [r["message"] for r in of_kind("unparsed", found)])

    def test_they_bring_no_secret_along(self):
        line = whole_line("Picked up JAVA_TOOL_OPTIONS: -Ddb.password=hunter2")
        [found] = records(f"{line}\n", "--raw")
        self.assertEqual("Picked up JAVA_TOOL_OPTIONS: -Ddb.password=[redacted]", found["raw"])
        self.assertNotIn("hunter2", str(found))


class LineEnds(TestCase):
    def test_ebcdic_has_its_own(self):
        log = corpus("jdk17-parallel")
        ebcdic = log.decode().replace("\n", "\x85").encode("cp037")
        self.assertEqual(records(log), records(ebcdic, "--encoding", "IBM037"))

    def test_that_character_ends_no_line_of_other_text(self):
        [found] = records(b"wait\x85 for it\n", "--encoding", "ISO-8859-1")
        self.assertEqual("wait\x85 for it", found["message"])


class Pastes(TestCase):
    def test_html_escapes(self):
        for name in ("jdk17-parallel", "jdk8-cms"):
            escaped = html.escape(corpus(name).decode(), quote=False).encode()
            self.assertEqual(events(corpus(name)), events(escaped))

    def test_html_escapes_with_no_arrow_to_show_them(self):
        line = (
            '[1.647s][info][safepoint] Safepoint "Cleanup", Time since last: 9 ns, '
            "Reaching safepoint: 2 ns, At safepoint: 3 ns, Total: 5 ns\n"
        )
        self.assert_has(self.only("safepoint", html.escape(line)), {"duration_ns": 5})

    def test_lines_stripped_of_their_indentation(self):
        for log in CORPUS:
            data = log.read_bytes()
            with self.subTest(log=log.name):
                self.assertEqual(jvms_own(data), jvms_own(re.sub(rb"(?m)^[ \t]+", b"", data)))

    def test_indents_and_no_break_spaces(self):
        for log in CORPUS:
            data = log.read_bytes()
            lines = data.splitlines(keepends=True)
            for name, pasted in (
                ("blanks", b"".join(b"    " + line for line in lines)),
                ("tab", b"".join(b"\t" + line for line in lines)),
                ("no-break", data.replace(b"  ", "\xa0 ".encode())),
            ):
                with self.subTest(log=log.name, paste=name):
                    self.assertEqual(jvms_own(data), jvms_own(pasted))

    def test_a_trackers_tags_on_the_first_and_last_line(self):
        found = records(f"{{code}}{PAUSE}\n{PAUSE.replace('(3)', '(4)')}{{code}}\n")
        self.assertEqual([1250000] * 2, [r["duration_ns"] for r in of_kind("gc_pause", found)])
        self.assertEqual(["{code}"] * 2, [r["message"] for r in of_kind("unparsed", found)])


class SeveralJvms(TestCase):
    LOGS = ("jdk21-g1-cycle", "jdk11-g1-debug", "jdk8-cms", "jdk25-zgc")

    def assert_apart(self, prefix):
        each = [
            [prefix.format(n + 100).encode() + line for line in corpus(name).splitlines(True)]
            for n, name in enumerate(self.LOGS)
        ]
        found = records(b"".join(itertools.chain(*itertools.zip_longest(*each, fillvalue=b""))))
        runs = {}
        for record in found:
            runs.setdefault(record.get("jvm_run"), []).append(record)
        self.assertCountEqual(
            [events(corpus(name)) for name in self.LOGS],
            [without(run, *WHERE) for run in runs.values()],
        )

    def test_told_apart_by_pod(self):
        self.assert_apart("[pod/shop-{}/app] ")

    def test_told_apart_by_the_envelopes_pid(self):
        self.assert_apart("Mar 11 09:04:08 app-07 java[{}]: ")

    def test_told_apart_by_the_pid_decorator(self):
        log = """
            [0.004s][101][7][info][gc,init] Heap Region Size: 1M
            [0.005s][202][8][info][gc,init] Heap Region Size: 4M
            [1.000s][101][7][info][gc,start] GC(0) Pause Young (Normal) (G1 Evacuation Pause)
            [0.500s][202][8][info][gc,start] GC(0) Pause Young (Normal) (G1 Evacuation Pause)
            [1.001s][101][7][info][gc,heap ] GC(0) Eden regions: 3->0(3)
            [0.501s][202][8][info][gc,heap ] GC(0) Eden regions: 3->0(3)
            [1.002s][101][7][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 3M->1M(9M) 2.0ms
            [0.502s][202][8][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 12M->4M(36M) 2.0ms
            """
        first, second = of_kind("gc_pause", records(log))
        self.assert_has(first, {"jvm_run": 1, "spaces.eden.before_bytes": 3 << 20})
        self.assert_has(second, {"jvm_run": 2, "spaces.eden.before_bytes": 12 << 20})
