"""The Spark job and the manual's GNU parallel line, each against one local run over the same tree."""

import bz2
import gzip
import importlib.util
import json
import lzma
import os
import re
import shutil
import subprocess
import sys
import unittest
from collections import Counter
from pathlib import Path

from harness import BINARY, ROOT, FolderTestCase, corpus, output, parse, pauses

PYSPARK = importlib.util.find_spec("pyspark")
SUBMIT = (
    Path(PYSPARK.origin).parent / "bin/spark-submit" if PYSPARK else shutil.which("spark-submit")
)
# moreutils has another program of this name.
PARALLEL = b"GNU" in subprocess.run("parallel --version", shell=True, capture_output=True).stdout

READ_BACK = """
import json, pathlib
from pyspark.sql import SparkSession
spark = SparkSession.builder.config("spark.sql.session.timeZone", "UTC").getOrCreate()
table = spark.read.parquet("table")
pathlib.Path("types.json").write_text(json.dumps(dict(table.dtypes)))
table.coalesce(1).write.json("rows")
"""


class Tree(FolderTestCase):
    def setUp(self):
        super().setUp()
        logs = self.folder / "logs"
        shutil.copytree(ROOT / "corpus", logs, ignore=shutil.ignore_patterns("*.jsonl", "*.tsv"))
        # Cuts fall inside events, so a set that is split gives other records.
        lines = corpus("jdk11-g1-debug").splitlines(keepends=True)
        for folder, names in {
            "shop 'a' é": ["gc.log.0.gz", "gc.log.1.bz2", "gc.log.2", "gc.log"],
            "jdk8": ["gc.log.8", "gc.log.9.xz", "gc.log.10.current"],
            "copied": ["gc.log.1.bak", "gc.log.bak", "gc.log"],
            "logback": ["gc-2026-03-11.log.gz", "gc-2026-03-12.log", "gc.log"],
            "dated": ["gc-20260311.gz", "gc.2026-03-12", "gc.20260313-101500", "gc"],
        }.items():
            step = len(lines) // len(names) + 1
            for number, name in enumerate(names):
                packer = {".gz": gzip, ".bz2": bz2, ".xz": lzma}.get(Path(name).suffix)
                part = b"".join(lines[number * step :][:step])
                self.write(f"logs/{folder}/{name}", packer.compress(part) if packer else part)
        for form in "gztar", "zip":
            shutil.make_archive(logs / "bundle", form, logs / "jdk8")
        for name in "gc.log.4127", "gc.log.4128", ".hidden.log", ".hidden/gc.log":
            self.write(f"logs/{name}", pauses(1, 2))
        self.write("logs/empty.log", b"")
        self.write("logs/odd.log", b'\xff \x00 " \\ \xe2\x80\xa8 \xf0\x9f\x98\x80\n')
        (logs / "link.log").symlink_to("gc.log.4127")
        (logs / "loop").symlink_to(".")
        (logs / "above").symlink_to("..")
        self.write("elsewhere/gc.log", pauses(1, 2))
        for name in "linked", "linked again":
            (logs / name).symlink_to("../elsewhere")

    def assert_as_local(self, got, *options):
        local = parse(output(*options, "logs", cwd=self.folder))
        self.assertEqual(7, len({r["src_set"] for r in local if "src_set" in r}))

        def counted(found):
            # Spark writes the real number 4 as 4.0.
            def real(text):
                return int(float(text)) if float(text).is_integer() else float(text)

            same = json.loads(json.dumps(found), parse_float=real)
            return Counter(json.dumps(record, sort_keys=True) for record in same)

        wanted, got = counted(local), counted(got)
        self.assertEqual(list(wanted - got)[:2], list(got - wanted)[:2])


@unittest.skipUnless(SUBMIT, "pyspark is not importable, and spark-submit is not on PATH")
class Spark(Tree):
    def submit(self, master, *arguments):
        (self.folder / "events").mkdir(exist_ok=True)
        settings = {
            "ui.enabled": "false",
            "driver.host": "127.0.0.1",
            "local.dir": self.folder,
            # No task starts until both executors are there.
            "cores.max": 2,
            "scheduler.minRegisteredResourcesRatio": 1,
            "scheduler.maxRegisteredResourcesWaitingTime": "200s",
            "eventLog.enabled": "true",
            "eventLog.dir": self.folder / "events",
            "eventLog.compress": "false",
            "eventLog.rolling.enabled": "false",
        }
        environment = {
            **os.environ,
            "SPARK_LOCAL_IP": "127.0.0.1",
            "SPARK_LOCAL_HOSTNAME": "127.0.0.1",
            # A zone other than UTC must not move the timestamps.
            "TZ": "Asia/Kolkata",
            **({"PYSPARK_PYTHON": sys.executable} if PYSPARK else {}),
        }
        options = [f"--conf=spark.{key}={value}" for key, value in settings.items()]
        return subprocess.run(
            [SUBMIT, "--master", master, *options, *arguments],
            cwd=self.folder,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            timeout=400,
        )

    def convert(self, master, *options):
        job = ROOT / "examples/spark/to_parquet.py"
        return self.submit(master, job, "--jvmlog", BINARY, "logs", "table", *options)

    def test_two_executors_give_the_rows_of_a_local_run(self):
        options = "--label", "site=paris", "--label", "team=a b=c", "--raw"
        done = self.convert("local-cluster[2,1,1024]", *options)
        self.assertEqual(0, done.returncode, done.stdout)
        (events,) = (self.folder / "events").glob("app-*")
        writers = {
            event["Task Info"]["Executor ID"]
            for event in parse(events.read_bytes())
            if event["Event"] == "SparkListenerTaskEnd"
            and event["Task Metrics"]["Output Metrics"]["Records Written"]
        }
        self.assertEqual({"0", "1"}, writers)

        done = self.submit("local[1]", self.write("read_back.py", READ_BACK.encode()))
        self.assertEqual(0, done.returncode, done.stdout)
        self.assert_has(
            json.loads((self.folder / "types.json").read_text()),
            {"@timestamp": "timestamp", "labels": "map<string,string>", "duration_ns": "bigint"},
        )
        (rows,) = (self.folder / "rows").glob("part-*")
        self.assert_as_local(parse(rows.read_bytes()), *options)

    def test_a_failure_of_jvmlog_fails_the_job(self):
        self.write("logs/cut.log.gz", gzip.compress(pauses(*range(9000)))[:-900])
        done = self.convert("local[2]")
        self.assertNotEqual(0, done.returncode)
        self.assertIn(
            "jvmlog exited with 2 on logs/cut.log.gz: jvmlog: logs/cut.log.gz", done.stdout
        )
        self.assertEqual(
            [], [*self.folder.glob("table/part-*"), *self.folder.glob("table/_SUCCESS")]
        )

    def test_an_option_that_would_never_end_is_refused(self):
        done = self.convert("local[1]", "--kind", "gc_pause", "-F")
        self.assertEqual(2, done.returncode)
        self.assertIn("--follow cannot be used here", done.stdout)


@unittest.skipUnless(PARALLEL, "GNU parallel is not on PATH")
class Parallel(Tree):
    def test_the_line_in_the_manual_gives_the_records_of_a_local_run(self):
        (line,) = re.findall(r"(?m)^python3 .*\| parallel .*", (ROOT / "docs/spark.md").read_text())
        path = f"{Path(BINARY).parent}:{os.environ['PATH']}"
        environment = {**os.environ, "PATH": path, "HOME": str(self.folder)}
        (self.folder / "examples").symlink_to(ROOT / "examples")
        subprocess.run(["bash", "-c", line], cwd=self.folder, env=environment, check=True)
        self.assert_as_local(parse((self.folder / "records.jsonl").read_bytes()))
