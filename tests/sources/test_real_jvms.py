"""--follow beside real JVMs that rotate, restart and meet jcmd."""

import itertools
import os
import shutil
import subprocess
import time
from pathlib import Path

from following import FollowTestCase, ids_of, wait_until
from harness import ROOT, of_kind, output

JAVA = Path(shutil.which("javac")).resolve().with_name("java")


class RealJvms(FollowTestCase):
    """Each JVM keeps only a few small files, so it soon overwrites them."""

    def start(self, java, *options, churn=1500, **more):
        if not (self.folder / "Workload.class").exists():
            source = ROOT / "corpus/Workload.java"
            subprocess.run([java.with_name("javac"), "-d", self.folder, source], check=True)
        command = [java, "-XX:+UseSerialGC", "-Xmn4m", *options, "Workload", f"churn={churn}"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self.folder, **quiet, **more)

    def finish(self, follower):
        """Returns the pauses of each run, of which none may be missing."""
        wait_until(lambda: len(follower.records) == len(time.sleep(1.5) or follower.read()))
        status, messages = follower.stop()
        self.assertEqual(0, status, messages)
        runs = {}
        for pause in of_kind("gc_pause", follower.records):
            self.assertNotIn("incomplete", pause)
            runs.setdefault((pause.get("src_set", pause["src_file"]), pause["jvm_run"]), []).append(
                pause
            )
        for found in runs.values():
            for before, pause in itertools.pairwise([{"gc": {"id": -1}}, *found]):
                # A young collection that turns into a full one uses up two ids.
                full = "full" in (before["gc"].get("type"), pause["gc"]["type"])
                self.assertIn(pause["gc"]["id"] - before["gc"]["id"], (1, 2) if full else (1,))
        return list(runs.values())

    def follow_a_jvm(self, java, *options):
        """The output is not read until the JVM has ended."""
        follower = self.follow("--kind=gc_pause", "gc.log")
        self.start(java, *options).wait()
        [found] = self.finish(follower)
        self.assertGreater(len(found), 300)
        self.assertEqual(max(ids_of(output(*self.folder.glob("gc.log*")))), found[-1]["gc"]["id"])

    def test_unified_rotation(self):
        self.follow_a_jvm(JAVA, "-Xlog:gc*:gc.log::filecount=10,filesize=16k")

    def test_legacy_rotation(self):
        home = os.environ.get("JAVA8_HOME") or self.skipTest("JAVA8_HOME is not set")
        flags = ["-XX:+PrintGCDetails", "-XX:+PrintGCID", "-XX:+UseGCLogFileRotation"]
        sizes = ["-XX:NumberOfGCLogFiles=6", "-XX:GCLogFileSize=8k"]
        self.follow_a_jvm(Path(home, "bin/java"), "-Xloggc:gc.log", *flags, *sizes)

    def test_restarts(self):
        for name in ("gc.log", "gc-%t-%p.log"):
            follower = self.follow("--kind=gc_pause", name)
            for _ in range(3):
                self.start(JAVA, f"-Xlog:gc*:{name}::filecount=10,filesize=32k", churn=300).wait()
            self.assertEqual(3, len(self.finish(follower)))

    def test_jcmd_with_the_same_options(self):
        options = "-Xlog:gc*:gc.log::filecount=10,filesize=256k"
        environment = {**os.environ, "JAVA_TOOL_OPTIONS": options}
        follower = self.follow("--kind=gc_pause", "gc.log")
        with self.start(JAVA, churn=10**6, env=environment) as jvm:
            for _ in range(3):
                follower.expect(len(follower.records) + 100)
                command = [JAVA.with_name("jcmd"), str(jvm.pid), "VM.version"]
                subprocess.run(
                    command, cwd=self.folder, env=environment, capture_output=True, check=True
                )
            follower.expect(len(follower.records) + 1000)
            jvm.terminate()
        self.assertEqual(1, len(self.finish(follower)))
