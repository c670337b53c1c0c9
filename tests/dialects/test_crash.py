"""Fatal error reports."""

import re

from harness import ROOT, Live, TestCase, corpus, of_kind, records, without

LOGS = sorted((ROOT / "corpus/crash").glob("*.log"))
SHORT = """
    #
    # There is insufficient memory for the Java Runtime Environment to continue.
    # Native memory allocation (malloc) failed to allocate 32744 bytes for ChunkPool::allocate
    # An error report file with more information is saved as:
    # /tmp/hs_err_pid7.log
"""


class Crash(TestCase):
    def test_a_file_is_one_crash_and_messages(self):
        for log in (log for log in LOGS if "stdout" not in log.name):
            *rest, crash = records(log.read_bytes())
            self.assert_has(crash, {"kind": "crash", "incomplete": None, "src_line": 1})
            self.assertEqual({("message", "hs-err")}, {(r["kind"], r["dialect"]) for r in rest})
            self.assertIn(f"pid={crash['pid']},", log.read_text())

    def test_windows(self):
        self.assert_has(
            self.only("crash", corpus("crash/windows-jdk8"), "--timezone=Europe/Berlin"),
            {
                "@timestamp": "2026-03-03T08:14:07.000Z",
                "time_basis": "assumed_zone",
                "uptime_ns": 93_250_000_000,
                "tid": 0x1A2C,
                "crash.signal": "EXCEPTION_ACCESS_VIOLATION",
                "crash.signal_code": "reading",
                "crash.fault_address": "0x0000000000000010",
                "crash.frame_type": "C",
                "crash.frame": "[render.dll+0x3e4f]",
                "crash.thread": 'Render "main" thread',
                "crash.thread_state": "_thread_in_native",
                "crash.command": "app.jar --demo",
                "vm.name": "Java HotSpot(TM) 64-Bit Server VM",
                "vm.version": "1.8.0_301-b09",
                "vm.flags": ["-Dapp.home=C:\\Program Files\\App", "-Xmx2g"],
            },
        )

    def test_macos(self):
        self.assert_has(
            self.only("crash", corpus("crash/macos-jdk17")),
            {
                "@timestamp": "2026-03-03T03:44:07.000Z",
                "time_basis": None,
                "crash.signal": "SIGBUS",
                "crash.pc": "0x0000000104a1b2c4",
                "crash.signal_code": "BUS_ADRALN",
                "crash.frame_type": "J",
                "crash.command": "com.example.Main -v",
                "vm.collector": "zgc",
                "vm.flags": ["-XX:+UseZGC"],
            },
        )

    def test_a_signal_that_was_sent(self):
        log = corpus("crash/jdk25-segv")
        for sender in b"si_pid: 207, si_uid: 1000", b"sent from pid: 207 (uid: 1000)":
            sent = re.sub(rb"si_code: 1 .*", b"si_code: 0 (SI_USER), " + sender, log)
            wanted = {"signal_code": "SI_USER", "sender_pid": 207, "sender_uid": 1000}
            self.assert_has(self.only("crash", sent)["crash"], wanted | {"fault_address": None})

    def test_a_full_heap(self):
        self.assert_has(
            self.only("crash", corpus("crash/jdk8-heap-full"))["crash"],
            {
                "signal": None,
                "error": "Internal Error",
                "detail": "fatal error: OutOfMemory encountered: Java heap space",
            },
        )

    def test_the_short_form_is_written_when_input_is_idle(self):
        with Live() as live:
            live.send(SHORT)
            self.assert_has(
                live.receive(),
                {
                    "incomplete": None,
                    "crash.error": "Out of Memory Error",
                    "crash.requested_bytes": 32744,
                    "crash.report_file": "/tmp/hs_err_pid7.log",
                },
            )

    def test_the_logs_around_the_short_form_are_read(self):
        found = records(corpus("crash/jdk21-stdout"))
        typed = [(r["kind"], r["jvm_run"]) for r in found if r["kind"] in ("crash", "gc_pause")]
        self.assertCountEqual([("gc_pause", 1), ("crash", 1), ("gc_pause", 2)], typed)

    def test_a_report_cut_anywhere_does_not_swallow_the_next_log(self):
        lines = corpus("crash/jdk25-segv").splitlines(keepends=True)
        for name in ("jdk8-cms", "jdk7-cms-plain", "jdk17-parallel"):
            alone = without(records(corpus(name)), "src_line", "jvm_run")
            for cut in range(2, len(lines) + 1, 3):
                found = records(b"".join(lines[:cut]) + corpus(name))
                [crash] = of_kind("crash", found)
                self.assertEqual(cut < len(lines), crash.get("incomplete", False))
                others = [r for r in found if r.get("dialect") != "hs-err"]
                self.assertEqual(alone, without(others, "src_line", "jvm_run"), (name, cut))

    def test_a_report_without_its_start_has_no_pauses(self):
        log = corpus("crash/jdk8-heap-full")
        found = records(log[log.index(b"GC Heap History") :])
        self.assertEqual({"message"}, {r["kind"] for r in found})

    def test_a_long_report_is_within_the_limits(self):
        head, tail = corpus("crash/jdk8-heap-full").split(b"jvm_args")
        mappings = b"7f5c14600000-7f5c14870000 rwxp 00000000 00:00 0\n" * 30000
        crash = self.only("crash", head + mappings + b"jvm_args" + tail, "--raw")
        self.assert_has(crash, {"incomplete": None, "crash.command": "Crash heap"})

    def test_comments_are_not_taken(self):
        log = "#\n# settings\n#\n#  SIGTERM stops it\nHost: example.org\nEND.\n"
        self.assertEqual(
            [("unparsed", line) for line in log.splitlines()],
            [(r["kind"], r["message"]) for r in records(log)],
        )
