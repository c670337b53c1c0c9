"""--follow and --checkpoint."""

import gzip
import itertools
import os
import random
import shutil
import signal
import subprocess
import time
from pathlib import Path

from harness import (
    BINARY,
    ROOT,
    FolderTestCase,
    Live,
    append,
    corpus,
    of_kind,
    output,
    parse,
    pauses,
    run,
)


def ids_of(jsonl):
    return [r["gc"]["id"] for r in of_kind("gc_pause", parse(jsonl))]


def whole_events(found):
    return [r for r in found if r["kind"].startswith("gc_") and not r.get("incomplete")]


class Follow(FolderTestCase):
    def expect(self, live, *ids):
        self.assertEqual(list(ids), [(live.receive() or {}).get("gc", {}).get("id") for _ in ids])

    def test_a_file_that_does_not_exist_yet(self):
        with Live("--follow", self.folder / "logs/gc.log") as live:
            self.assertIsNone(live.receive(0.3))
            self.write("logs/gc.log", pauses(1))
            self.expect(live, 1)

    def test_a_line_written_in_two_parts(self):
        log = self.write("gc.log", pauses(1) + pauses(2)[:30])
        with Live("--follow", log) as live:
            self.expect(live, 1)
            append(log, pauses(2)[30:])
            self.expect(live, 2)

    def test_a_renamed_file_is_read_until_its_successor_is_written_to(self):
        log = self.write("gc.log", pauses(1))
        with Live("--follow", log) as live:
            self.expect(live, 1)
            old = log.rename(self.folder / "moved-away")
            log.touch()
            append(old, pauses(2))
            self.expect(live, 2)
            append(log, pauses(3))
            self.expect(live, 3)

    def test_copy_and_truncate_while_it_is_behind(self):
        for hole in (False, True):
            log = self.write(f"{hole}/gc.log", pauses(1, 2))
            with Live("--follow", log) as live:
                self.expect(live, 1, 2)
                live.process.send_signal(signal.SIGSTOP)
                append(log, pauses(3))
                shutil.copy(log, f"{log}.1")
                log.write_bytes(bytes(log.stat().st_size * hole) + pauses(4, 5, 6, 7))
                live.process.send_signal(signal.SIGCONT)
                self.expect(live, 3, 4, 5, 6, 7)
                self.assertIsNone(live.receive(0.3))

    def test_truncation_with_no_copy(self):
        log = self.write("gc.log", pauses(1, 2))
        with Live("--follow", log) as live:
            self.expect(live, 1, 2)
            log.write_bytes(pauses(3))
            self.expect(live, 3)

    def test_a_signal_ends_it_after_a_whole_record(self):
        log = self.write("gc.log", pauses(*range(50000)))
        for number in (signal.SIGINT, signal.SIGTERM):
            with Live("--follow", log) as live:
                self.expect(live, 0)
                for _ in range(2):  # As `timeout` does.
                    live.process.send_signal(number)
                    time.sleep(0.1)
                ids = ids_of(live.pending + live.process.stdout.read())
                self.assertEqual(list(range(1, len(ids) + 1)), ids)
                self.assertEqual(0, live.process.wait())

    def test_it_sleeps_while_idle(self):
        if not Path("/proc/self/status").exists():
            self.skipTest("needs Linux's /proc")
        with Live("--follow", self.write("gc.log", pauses(1))) as live:
            self.expect(live, 1)

            def work():
                proc = Path(f"/proc/{live.process.pid}")
                return sum(map(int, (proc / "stat").read_text().split()[13:15]))

            before = work()
            time.sleep(2)
            self.assertLess(work() - before, 5)


class RealJvm(FolderTestCase):
    """Each JVM keeps only a few small files, so it soon overwrites them."""

    def follow_a_jvm(self, java, log_options):
        subprocess.run(
            [java.with_name("javac"), "-d", self.folder, ROOT / "corpus/Workload.java"], check=True
        )
        with Live("--follow", "--kind=gc_pause", self.folder / "gc.log") as live:
            time.sleep(0.5)
            command = [java, "-XX:+UseSerialGC", "-Xmn4m", *log_options, "Workload", "churn=1500"]
            with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL) as jvm:
                found = []
                while (record := live.receive(3)) or jvm.poll() is None:
                    found += [record] if record else []
        self.assertGreater(len(found), 300)
        for before, pause in itertools.pairwise([{"gc": {"id": -1}}, *found]):
            # A young collection that turns into a full one uses up two ids.
            steps = (1, 2) if "full" in (before["gc"].get("type"), pause["gc"]["type"]) else (1,)
            self.assertIn(pause["gc"]["id"] - before["gc"]["id"], steps)
        self.assertEqual({(1, None)}, {(r["jvm_run"], r.get("incomplete")) for r in found})
        self.assertEqual(max(ids_of(output(*self.folder.glob("gc.log*")))), found[-1]["gc"]["id"])

    def test_unified_rotation(self):
        java = Path(shutil.which("javac")).resolve().with_name("java")
        self.follow_a_jvm(java, ["-Xlog:gc*:gc.log::filecount=10,filesize=16k"])

    def test_legacy_rotation(self):
        home = os.environ.get("JAVA8_HOME") or self.skipTest("JAVA8_HOME is not set")
        flags = ["-XX:+PrintGCDetails", "-XX:+PrintGCID", "-XX:+UseGCLogFileRotation"]
        sizes = ["-XX:NumberOfGCLogFiles=6", "-XX:GCLogFileSize=8k"]
        self.follow_a_jvm(Path(home, "bin/java"), ["-Xloggc:gc.log", *flags, *sizes])


class Checkpoints(FolderTestCase):
    def resume(self, log):
        return output("--checkpoint", self.folder / "state", log)

    def follow_briefly(self, log, stop, seconds):
        command = [BINARY, "--follow", "--checkpoint", self.folder / "state", log]
        with (
            (self.folder / "out").open("wb") as out,
            subprocess.Popen(command, stdout=out) as follower,
        ):
            time.sleep(seconds)
            follower.send_signal(stop)
        return (self.folder / "out").read_bytes()

    def test_stopping_at_any_line_changes_no_event(self):
        choose = random.Random(4)
        for name in ("jdk21-g1-cycle", "jdk8-cms-failure", "jdk25-zgc", "jdk17-parallel"):
            data = corpus(name)
            log = self.write(f"{name}.log", b"")
            found = []
            cuts = sorted(choose.sample(range(len(data)), 25))
            for start, end in zip([0, *cuts], [*cuts, len(data)], strict=True):
                append(log, data[start:end])
                found += parse(self.follow_briefly(log, signal.SIGTERM, 0.05))
            found += parse(self.resume(log))
            self.assertEqual(whole_events(parse(output(log))), whole_events(found))

    def test_the_log_rotates_and_is_compressed_meanwhile(self):
        log = self.write("gc.log", pauses(1, 2))
        self.assertEqual([1, 2], ids_of(self.resume(log)))
        self.write("gc.log.2.gz", gzip.compress(pauses(1, 2, 3)))
        self.write("gc.log.1", pauses(4))
        log.write_bytes(pauses(5, 6, 7))
        self.assertEqual([3, 4, 5, 6, 7], ids_of(self.resume(log)))
        self.assertEqual(b"", self.resume(log))

    def test_what_cannot_be_read_is_named_and_the_rest_is_read(self):
        log = self.write("logs/gc.log", pauses(1, 2))
        archive = shutil.make_archive(self.folder / "old", "tar", log.parent)
        cut = self.write("cut.log.gz", gzip.compress(pauses(*range(500)))[:-100])
        for bad, why in (
            (archive, b"old.tar: an archive is read only without"),
            (cut, b"cut.log.gz: not read, as it is damaged"),
            (self.folder / "missing", b"missing: no such file"),
        ):
            done = run("--checkpoint", f"{bad}-state", bad, log)
            self.assertEqual((2, [1, 2]), (done.returncode, ids_of(done.stdout)))
            self.assertEqual(1, done.stderr.count(why), done.stderr)

    def test_it_may_be_kept_in_the_folder_that_is_read(self):
        log = self.write("gc.log", pauses(1))
        self.resume(self.folder)
        append(log, pauses(2))
        self.assertEqual([2], [r.get("gc", {}).get("id") for r in parse(self.resume(self.folder))])

    def test_killing_it_loses_nothing(self):
        log = self.write("gc.log", b"")
        found = set()
        for turn in range(6):
            append(log, pauses(*range(turn * 1000, turn * 1000 + 1000)))
            written = self.follow_briefly(log, signal.SIGKILL, 0.3 * turn)
            found.update(ids_of(written.rpartition(b"\n")[0]))
            if turn % 2:
                log.rename(f"{log}.{turn}")
        self.assertEqual(set(range(6000)), found | set(ids_of(self.resume(log))))

    def test_a_damaged_one_is_refused_and_left_alone(self):
        log = self.write("gc.log", pauses(1))
        self.resume(log)
        good = (self.folder / "state").read_bytes()
        for bad, why in (
            (b"", b"damaged"),
            (good[:-20], b"damaged"),
            (good.replace(b'"offset":', b'"offset":1'), b"checksum"),
            (good.replace(b'checkpoint":2', b'checkpoint":99'), b"newer"),
        ):
            done = run("--checkpoint", self.write("state", bad), log)
            self.assertEqual((2, b""), (done.returncode, done.stdout))
            self.assertIn(why, done.stderr)
            self.assertEqual(bad, (self.folder / "state").read_bytes())

    def test_a_file_of_each_version_still_resumes(self):
        """Each was saved inside a pause of the second run in its log."""
        versions = sorted((ROOT / "tests/checkpoints").glob("*.json"))
        self.assertTrue(versions)
        for stored in versions:
            log = self.write("gc.log", stored.with_suffix(".log").read_bytes())
            shutil.copy(stored, self.folder / "state")
            [pause] = parse(output("--checkpoint", "state", log.name, cwd=self.folder))
            self.assertEqual(parse(output(log.name, cwd=self.folder))[-1], pause)
            wanted = {"jvm_run": 2, "spaces.eden.before_bytes": 12 << 20, "time_basis": "uptime"}
            self.assert_has(pause, wanted)
