"""The shared library gives the program's records, whole and field by field."""

import ctypes as c
import json
import locale
import os
import subprocess
import tempfile
import unittest
from datetime import datetime
from pathlib import Path
from unittest import mock

from harness import ALL_CORPUS, BINARY, SANITIZED, TestCase, corpus, output, pauses
from wrappers import WRAPPERS, wrap

OK, ABSENT = 0, 6
JSON, MSGPACK = 0, 1
FLAGS = {"--raw": 1, "--keep-secrets": 2}
OPTIONS = {
    "--timezone": 0,
    "--start-time": 1,
    "--from": 2,
    "--encoding": 3,
    "file": 4,
    "--layout": 5,
}
OnRecord = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_void_p)


@unittest.skipIf(SANITIZED, "Python cannot load a sanitized library")
class Records(TestCase):
    def setUp(self):
        self.lib = c.CDLL(Path(BINARY).with_name("libjvmlog.so.1"))

    def each(self, log, read, *arguments, step=1000):
        """Takes the program's options, with `=`, and lists what `read` makes of each record."""
        found, errors = [], []

        @OnRecord
        def on_record(_, record):
            try:
                found.append(read(c.c_void_p(record)))
            except Exception as error:
                errors.append(error)
            return len(errors)

        parser = c.c_void_p()
        flags = sum(FLAGS.get(argument, 0) for argument in arguments)
        statuses = [self.lib.jvmlog_open(c.byref(parser), flags, on_record, None, None)]
        for name, value in (argument.split("=") for argument in arguments if "=" in argument):
            statuses.append(self.lib.jvmlog_set(parser, OPTIONS[name], value.encode()))
        for piece in (log[at : at + step] for at in range(0, len(log), step)):
            statuses.append(self.lib.jvmlog_feed(parser, piece, c.c_size_t(len(piece))))
        statuses.append(self.lib.jvmlog_finish(parser))
        self.lib.jvmlog_close(parser)
        if errors:
            raise errors[0]
        self.assertEqual({OK}, set(statuses))
        return found

    def encode(self, record, form=JSON):
        at, length = c.c_void_p(), c.c_size_t()
        self.assertEqual(OK, self.lib.jvmlog_encode(record, form, c.byref(at), c.byref(length)))
        return c.string_at(at, length.value) + (b"\n" if form == JSON else b"")

    def assert_same(self, log, *arguments):
        ours = b"".join(self.each(log, self.encode, *arguments))
        self.assertEqual(output(*arguments, stdin=log), ours, arguments)
        return ours

    def test_the_corpus_in_both_formats(self):
        for path in ALL_CORPUS:
            log = path.read_bytes()
            self.assert_same(log)
            packed = self.each(log, lambda record: self.encode(record, MSGPACK), step=7)
            self.assertEqual(output("--to", "msgpack", stdin=log), b"".join(packed), path)

    def test_envelopes(self):
        for name in WRAPPERS:
            self.assert_same(wrap(name, corpus("jdk17-parallel")))
        whole = b'{"stream":"stdout","log":"x\\n"}'
        for line in whole, whole + b",1", whole + b"]", whole + b" ", whole[:-1], b'{"log":[1':
            self.assert_same(line + b"\n")

    def test_each_option_has_the_programs_effect(self):
        log = (
            b"2026-07-01 12:00:00 GC log file created gc.log.1\n"
            b"CommandLine flags: -Ddb.password=hunter2 -Dname=caf\xe9\n"
        )
        for option in *FLAGS, "--timezone=Asia/Tokyo", "--from=openj9", "--encoding=latin1":
            self.assertNotEqual(self.assert_same(log), self.assert_same(log, option), option)
        self.assertIn(b'"app_log"', self.assert_same(b"WARN~hi\n", "--layout=%p~%m"))
        dated = self.assert_same(pauses(1), "--start-time=2026-07-01T12:00:00", "--timezone=+02:00")
        self.assertIn(b"2026-07-01T10:00:00.998Z", dated)
        [named] = self.each(pauses(1), self.encode, "file=gc.log")
        self.assertEqual("gc.log", json.loads(named)["src_file"])

    def get(self, record, path, function, kind):
        value = kind()
        status = getattr(self.lib, f"jvmlog_get_{function}")(record, path.encode(), c.byref(value))
        self.assertEqual(OK, status, path)
        return value.value

    def get_text(self, record, path):
        at, length = c.c_void_p(), c.c_size_t()
        status = self.lib.jvmlog_get_text(record, path.encode(), c.byref(at), c.byref(length))
        return status or c.string_at(at, length.value).decode()

    def assert_field(self, record, path, value):
        if isinstance(value, dict):
            for key, inner in value.items():
                self.assert_field(record, f"{path}.{key}".lstrip("."), inner)
        elif isinstance(value, list):
            self.assertEqual(len(value), self.get(record, path, "count", c.c_size_t), path)
            for index in *range(len(value)), 0:
                self.assert_field(record, f"{path}.{index}", value[index])
            if isinstance(value[0], str):
                self.assertEqual(ABSENT, self.get_text(record, f"{path}.{len(value)}"))
        elif isinstance(value, str):
            self.assertEqual(value, self.get_text(record, path), path)
        elif isinstance(value, float):
            self.assertEqual(value, self.get(record, path, "real", c.c_double), path)
        else:
            self.assertEqual(value, self.get(record, path, "integer", c.c_int64), path)
        if path == "@timestamp":
            ms = round(datetime.strptime(value, "%Y-%m-%dT%H:%M:%S.%f%z").timestamp() * 1000)
            self.assertEqual(ms * 10**6, self.get(record, path, "integer", c.c_int64))

    def test_every_field_by_its_path(self):
        def compare(record):
            self.assert_field(record, "", json.loads(self.encode(record)))

        self.assertGreater(sum(len(self.each(p.read_bytes(), compare)) for p in ALL_CORPUS), 500)

    def test_the_callers_locale_changes_nothing(self):
        """Turkish has a decimal comma, and its `i` has another capital."""
        log = b"S0 S1 E O M CCS YGC YGCT FGC FGCT GCT\n"
        log += b"0.00 0.00 9100000000000.123456 1.00 1.00 1.00 1 0.001 0 0.000 0.001\n"
        with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, LOCPATH=folder):
            make = ["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", f"{folder}/tr_test"]
            if subprocess.run(make, capture_output=True).returncode:
                self.skipTest("the package `locales` is missing")
            self.addCleanup(locale.setlocale, locale.LC_ALL, locale.setlocale(locale.LC_ALL))
            locale.setlocale(locale.LC_ALL, "tr_test")
        self.assertIn(b"e+12", self.assert_same(log))
        self.assert_same(b"".join(path.read_bytes() for path in ALL_CORPUS))
