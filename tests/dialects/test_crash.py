"""Fatal error reports."""

import re

from harness import ROOT, Live, TestCase, corpus, of_kind, records, without

LOGS = sorted((ROOT / "corpus/crash").glob("*.log"))
FATAL = "# A fatal error has been detected by the Java Runtime Environment:\n"
SHORT = """
    #
    # There is insufficient memory for the Java Runtime Environment to continue.
    # Native memory allocation (malloc) failed to allocate 32744 bytes for ChunkPool::allocate
    # An error report file with more information is saved as:
    # /tmp/hs_err_pid7.log
"""


class Crash(TestCase):
    def test_a_file_is_one_crash_and_messages(self):
        for log in (log for log in LOGS if not re.search("stdout|vm-info", log.name)):
            *rest, crash = records(log.read_bytes())
            self.assert_has(crash, {"kind": "crash", "incomplete": None, "src_line": 1})
            self.assertFalse(
                {(r["kind"], r.get("dialect")) for r in rest} - {("message", "hs-err")}
            )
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

    def test_the_applications_lines_after_a_cut_stay_unparsed(self):
        lines = corpus("crash/jdk21-jni").splitlines(keepends=True)
        own = ["Listening on 8080", "INFO: started", "MODE=fast", "A thing happened"] * 10
        for cut in range(2, len(lines), 5):
            found = records(b"".join(lines[:cut]) + "\n".join(own).encode())
            self.assertEqual(own, [r["message"] for r in of_kind("unparsed", found)][-40:], cut)

    def test_jcmds_answers_after_a_cut_are_their_own(self):
        lines = corpus("crash/jdk21-jni").splitlines(keepends=True)
        for name in "nmt/jdk25-summary", "metaspace/jdk25-basic", "flags/jdk8-jcmd":
            alone = without(records(corpus(name)), "src_line", "jvm_run")
            for cut in range(2, len(lines), 20):
                found = records(b"".join(lines[:cut]) + corpus(name))
                others = [r for r in found if r.get("dialect", "hs-err") != "hs-err"]
                self.assertEqual(alone, without(others, "src_line", "jvm_run"), (name, cut))

    def test_what_follows_the_short_form_reads_as_it_does_alone(self):
        whole = b"".join(re.findall(rb"(?m)^#.*\n", corpus("crash/jdk21-stdout")))
        info = corpus("crash/jdk11-vm-info")
        heap = b"Heap\n garbage-first heap   total 8192K, used 528K [0x00000000fe000000, 0x0000000100000000)\n"
        timeout = b"# SafepointSynchronize::begin: Timeout detected:\n"
        for short in whole, whole[: whole.index(b"#\n# If you")]:
            for after in info, info[info.index(b"# JRE") :], heap, timeout, b"# a comment\n":
                self.assertCountEqual(
                    without(records(short) + records(after), "src_line", "jvm_run"),
                    without(records(short + after), "src_line", "jvm_run"),
                )

    def test_the_last_remarks_are_the_short_forms(self):
        log = (
            SHORT
            + """\
    [0.5s][warning][os] Loading hsdis library failed
    #
    # Compiler replay data is saved as:
    # /tmp/replay_pid7.log
    #
    # If you would like to submit a bug report, please include
    # instructions on how to reproduce the bug and visit:
    #   https://example.org/
    #
    #
    # -XX:OnError="true"
    #   Executing /bin/sh -c "true" ...
"""
        )
        self.assertEqual(["crash"], [r["kind"] for r in records(log) if r["kind"] != "message"])

    def test_a_stack_pasted_after_the_short_form_is_its_own(self):
        log = SHORT + "    Java frames: (J=compiled Java code)\n    j  App.main()V+1\n"
        self.assertEqual(1, len(self.only("crash", log)["crash"]["java_frames"]))

    def test_jcmds_pid_line_ends_a_cut_report(self):
        lines = corpus("crash/jdk25-segv").splitlines(keepends=True)
        table = b"4127:\n[Global flags]\n size_t MaxHeapSize = 1048576 {product} {command line}\n"
        for answer in table, corpus("crash/jdk11-vm-info"):
            for cut in range(2, len(lines), 9):
                head = b"".join(lines[:cut])
                self.assertEqual(
                    without(records(head) + records(answer), "src_line", "jvm_run"),
                    without(records(head + answer), "src_line", "jvm_run"),
                    cut,
                )

    def test_a_pause_that_breaks_into_a_line_is_read(self):
        log = corpus("crash/jdk21-jni")
        starts = (
            b"# JRE version: Op",
            b"# C  [l",
            b"Command Line: -X",
            b"\nC  [l",
            b"\nj  Native.poke(",
        )
        for pause in (
            b"[0.500s][info][gc] GC(0) Pause Full (System.gc()) 41M->6M(128M) 9.000ms\n",
            b"0.500: [Full GC (System.gc())  41K->6K(128K), 0.0090000 secs]\n",
        ):
            for start in starts:
                found = records(log[: log.index(start) + len(start)] + pause)
                self.assertEqual(
                    [9_000_000], [r["duration_ns"] for r in of_kind("gc_pause", found)]
                )
                self.assertNotIn("System.gc", str(of_kind("crash", found)))

    def test_the_collectors_header(self):
        log = """
            ---------------  P R O C E S S  ---------------
            GC Precious Log:
             CPUs: 8 total, 2 available
             NUMA Support: Disabled
             Heap Region Size: 1M
             Heap Min Capacity: 8M
             Initial Capacity: 64M
             Heap Max Capacity: 2G
             Parallel Workers: 2
             Concurrent Workers: 1
             Concurrent Refinement Workers: 4
        """
        self.assertEqual(
            {
                "cpus": 8,
                "cpus_available": 2,
                "region_size_bytes": 1 << 20,
                "heap_min_bytes": 8 << 20,
                "heap_initial_bytes": 64 << 20,
                "heap_max_bytes": 2 << 30,
                "parallel_workers": 2,
                "concurrent_workers": 1,
            },
            self.only("vm_info", log)["vm"],
        )

    def test_an_options_value_can_be_a_command(self):
        flags = ["-XX:OnOutOfMemoryError=kill -9 %p", "-Xmx2g"]
        log = f"{FATAL}jvm_args: {' '.join(flags)}\n"
        self.assertEqual(flags, self.only("crash", log.encode())["vm"]["flags"])

    def test_a_vendors_own_lines_are_the_reports(self):
        log = corpus("crash/jdk21-jni").replace(b"VM Arguments:", b"Vitals: none\nVM Arguments:")
        self.assertEqual({"hs-err"}, {r.get("dialect") for r in records(log)})

    def test_other_logs_between_its_lines(self):
        log = corpus("crash/jdk21-jni")
        [alone] = without(of_kind("crash", records(log)), "src_line")
        for other, kind in (
            (
                b"[1.000s][info][gc] GC(0) Pause Full (System.gc()) 1M->1M(10M) 6.362ms\n",
                "gc_pause",
            ),
            (b"2026-12-25 16:44:12 INFO served\n", "app_log"),
        ):
            lines = [line for line in log.splitlines(keepends=True) if line.strip()]
            found = records(other.join(lines))
            self.assertEqual([alone], without(of_kind("crash", found), "src_line"))
            self.assertEqual(len(lines) - 1, len(of_kind(kind, found)))

    def test_lost_indentation_changes_nothing(self):
        log = corpus("crash/jdk21-jni")
        flat = re.sub(rb"(?m)^[ \t]+", b"", log)
        self.assertEqual(self.only("crash", log), self.only("crash", flat))

    def test_a_report_without_its_start_has_no_pauses(self):
        log = corpus("crash/jdk8-heap-full")
        *rest, last = records(log[log.index(b"GC Heap History") :])
        self.assertEqual({"message"}, {r["kind"] for r in rest})
        self.assert_has(last, {"kind": "vm_info", "incomplete": True, "heap": None, "crash": None})

    def test_the_stack(self):
        log = corpus("crash/jdk21-jni")
        crash = self.only("crash", log)["crash"]
        for key, title in ("native_frames", "Native"), ("java_frames", "Java"):
            printed = re.search(rf"{title} frames:.*\n((?:. .*\n)+)", log.decode())[1]
            self.assertEqual(
                [line.split(None, 1) for line in printed.splitlines()],
                [[frame["type"], frame["frame"]] for frame in crash[key]],
            )

    def test_a_second_attempt_at_the_stack_replaces_the_first(self):
        log = """
            Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
            V  [libjvm.so+0x10]  one+0x1  (a.cpp:1)
            [error occurred during error reporting (printing native stack (with source info)), id 0xb]
            Retrying call stack printing without source information...
            Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
            V  [libjvm.so+0x10]  one+0x1
            C  0x0000000000000046
        """
        frames = self.only("crash", log)["crash"]["native_frames"]
        self.assertEqual(
            ["[libjvm.so+0x10]  one+0x1", "0x0000000000000046"], [f["frame"] for f in frames]
        )

    def test_the_heap_is_the_last_one_and_not_an_events(self):
        log = corpus("crash/jdk8-kill").decode()
        used = int(re.search(r"Heap:\n PSYoungGen +total \d+K, used (\d+)K", log)[1])
        past = (
            "Event: 1.066 GC heap before\n{Heap before GC invocations=1 (full 0):\n"
            " PSYoungGen total 9728K, used 1K [0x00000000ff580000, 0x0000000100000000)\n}\n"
        )
        crash = self.only("crash", log.replace("VM Arguments:", past + "VM Arguments:").encode())
        self.assert_has(crash, {"spaces.young.after_bytes": used * 1024, "gc": None})

    def test_a_containers_limits(self):
        for limit, wanted in (
            ("536870912", 2**29),
            ("524288 k", 2**29),
            ("unlimited", None),
            ("-1", None),
            ("9223372036854771712", None),
        ):
            log = corpus("crash/jdk8-kill").decode()
            log = re.sub("memory_limit_in_bytes: .*", f"memory_limit_in_bytes: {limit}", log)
            log = re.sub("cpu_quota: .*", "cpu_quota: 150000", log)
            self.assert_has(
                self.only("crash", log.encode())["vm"],
                {"container_memory_bytes": wanted, "container_cpu_quota_ns": 150_000_000},
            )

    def test_a_version_is_spelt_as_in_a_gc_log(self):
        for jre, vm, wanted in (
            ("6.0_45-b06", "20.45-b01", "1.6.0_45-b06"),
            (" (8.0_302-b08) (build )", "25.302-b08", "1.8.0_302-b08"),
            ("OpenJDK (8.0_292-b10) (build 1.8.0_292-8u292-b10)", "25.292", "1.8.0_292-8u292-b10"),
            (" (17.0.9+9) (build )", "17.0.9+9-LTS,", "17.0.9+9-LTS"),
            ("OpenJDK 18.9 (11.0.5+10) (build 11.0.5+10-LTS)", "11.0.5+10-LTS,", "11.0.5+10-LTS"),
        ):
            log = f"{FATAL}# JRE version: {jre}\n# Java VM: OpenJDK VM ({vm} mixed mode)\n"
            self.assertEqual(wanted, self.only("crash", log.encode())["vm"]["version"])

    def test_the_machine_under_windows(self):
        log = FATAL + (
            "---------------  S U M M A R Y ------------\n"
            "Time: Tue Mar  3 09:14:07 2026  Windows 11 , 64 bit Build 22621 elapsed time: 2.5 seconds\n"
            "---------------  S Y S T E M  ---------------\n"
            "CPU: total 16 (initial active 12) (8 cores per cpu, 2 threads per core) family 25\n"
            "Memory: 4k page, system-wide physical 32000M (900M free)\n"
            "TotalPageFile size 40000M (AvailPageFile size 7M)\n"
        )
        self.assert_has(
            self.only("crash", log.encode()),
            {
                "uptime_ns": 2_500_000_000,
                "vm.cpus": 16,
                "vm.cpus_available": 12,
                "vm.memory_bytes": 32000 << 20,
                "vm.swap_free_bytes": 7 << 20,
                "vm.settings": None,
            },
        )

    def test_a_damaged_line_is_a_message_and_the_report_goes_on(self):
        log = re.sub(rb"(Memory: 4k page, phys).*", rb"\1", corpus("crash/jdk21-jni"))
        self.assert_has(self.only("crash", log), {"incomplete": None, "vm.memory_bytes": None})
        self.assertIn("Memory: 4k page, phys", [r.get("message") for r in records(log)])

    def test_vm_info_is_no_crash(self):
        log = corpus("crash/jdk11-vm-info")
        *rest, last = records(log)
        self.assertEqual({"message"}, {r["kind"] for r in rest})
        self.assert_has(
            last,
            {
                "kind": "vm_info",
                "pid": int(log.split(b":")[0]),
                "incomplete": None,
                "crash": None,
                "vm.flags": ["-Xmx32m"],
            },
        )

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
