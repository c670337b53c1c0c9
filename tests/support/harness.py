"""What the tests share: running the binary, and comparing with golden files."""

import io
import json
import os
import select
import shutil
import subprocess
import tempfile
import textwrap
import time
import unittest
from pathlib import Path

import msgpack
from grammar_samples import samples

ROOT = Path(__file__).resolve().parents[2]
BINARY = os.environ.get("JVMLOG", str(ROOT / "build/jvmlog"))
SANITIZED = bool(os.environ.get("JVMLOG_SANITIZE"))
# HotSpot's GC logs, and all the rest.
GC_FOLDERS = "legacy", "unified"
ALL_CORPUS = sorted((ROOT / "corpus").glob("*/*.log"))
CORPUS = sorted((log for log in ALL_CORPUS if log.parent.name in GC_FOLDERS), key=lambda p: p.name)
OTHER_CORPUS = [log for log in ALL_CORPUS if log not in CORPUS]
MB = 1024 * 1024


def run(*arguments, stdin=b"", **options):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [BINARY, *map(str, arguments)]
    return subprocess.run(command, input=data, capture_output=True, timeout=120, **options)


def output(*arguments, **options):
    done = run(*arguments, **options)
    if done.returncode:
        raise AssertionError(f"exit {done.returncode}: {done.stderr.decode()}")
    return done.stdout


def parse(jsonl):
    return [json.loads(line.decode()) for line in jsonl.splitlines()]


def unpack(packed):
    return list(msgpack.Unpacker(io.BytesIO(packed), raw=False))


def records(log, *arguments):
    """Converts bytes, or text that is indented as in a test."""
    text = textwrap.dedent(log).lstrip("\n") if isinstance(log, str) else log
    return parse(output(*arguments, stdin=text))


def of_kind(kind, found):
    return [record for record in found if record["kind"] == kind]


def without(found, *keys):
    return [{key: value for key, value in r.items() if key not in keys} for r in found]


def pauses(*ids):
    return "".join(
        f"[{n}.000s][info][gc] GC({n}) Pause Full 9M->2M(20M) 1.250ms\n" for n in ids
    ).encode()


def append(path, data):
    with path.open("ab") as file:
        file.write(data)


def corpus_path(name):
    """A GC log of HotSpot's is known by its name alone, and any other by its folder and name."""
    if "/" in name:
        return ROOT / "corpus" / f"{name}.log"
    [path] = [log for log in CORPUS if log.stem == name]
    return path


def corpus(name):
    return corpus_path(name).read_bytes()


GRAMMARS = [path for path in sorted((ROOT / "grammar").rglob("*.y")) if samples(path)]
EVERYTHING = (
    b"".join(log.read_bytes() for log in CORPUS + OTHER_CORPUS)
    + "".join(sample for grammar in GRAMMARS for sample in samples(grammar)).encode()
)


class Live:
    """The binary at the end of a pipe that stays open."""

    def __init__(self, *arguments):
        command = [BINARY, *map(str, arguments)]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self.pending = b""

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.__exit__(*exception)

    def send(self, text):
        self.process.stdin.write(textwrap.dedent(text).lstrip("\n").encode())

    def receive(self, seconds=30):
        """The next record, or None if none comes in time."""
        deadline = time.monotonic() + seconds
        while b"\n" not in self.pending:
            left = max(0, deadline - time.monotonic())
            ready = select.select([self.process.stdout], [], [], left)[0]
            if not ready or not (more := self.process.stdout.read(65536)):
                return None
            self.pending += more
        line, self.pending = self.pending.split(b"\n", 1)
        return json.loads(line)


class TestCase(unittest.TestCase):
    maxDiff = 4000

    def assert_golden(self, path, got):
        if os.environ.get("JVMLOG_REFRESH"):
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(got)
        self.assertEqual(path.read_bytes().decode().split("\n"), got.decode().split("\n"), path)

    def assert_has(self, record, wanted):
        """`wanted` maps dotted paths to values, with None for a key that must be absent."""
        got = {}
        for path in wanted:
            value = record
            for key in path.split("."):
                value = value[int(key)] if key.isdigit() else (value or {}).get(key)
            got[path] = value
        self.assertEqual(wanted, got)

    def only(self, kind, log, *arguments):
        found = of_kind(kind, records(log, *arguments))
        self.assertEqual(1, len(found), found)
        return found[0]


class FolderTestCase(TestCase):
    """Each test gets an empty folder."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path
