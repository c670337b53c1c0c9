"""--from jsonl and --from msgpack."""

import gzip
import json
import random

import msgpack
from harness import (
    EVERYTHING,
    MB,
    ROOT,
    FolderTestCase,
    append,
    output,
    parse,
    pauses,
    records,
    run,
)

ODD = b'tab\t nul\x00 esc\x1b "q" \xc2\x9b \xf0\x9f\x98\x80\n' + b"\x01" * MB + b"\n"
START = ("--start-time", "2026-01-01T00:00:00Z")
RELEASED = sorted((ROOT / "tests/records").glob("*.jsonl"))


def names(schema, part, value=None, where=""):
    """The keys and listed values that `value` uses, or without one all that `part` allows."""
    if "$ref" in part:
        where = part["$ref"].split("/")[-1]
        part = schema["$defs"][where]
    for key, inner in part.get("properties", {}).items():
        if value is None or key in value:
            yield f"{where}.{key}"
            yield from names(schema, inner, value and value[key], f"{where}.{key}")
    for item in (value or [None]) if "items" in part else ():
        yield from names(schema, part["items"], item, where)
    choices = [*part.get("enum", ()), *(one["const"] for one in part.get("oneOf", ()))]
    yield from (f"{where}={choice}" for choice in choices if value in (None, choice))


class Stored(FolderTestCase):
    def test_the_round_trip_is_exact(self):
        written = {
            name: output("-t", name, "--raw", "--label", "a=b", stdin=EVERYTHING + ODD)
            for name in ("jsonl", "msgpack")
        }
        for source, stored in written.items():
            for target, wanted in written.items():
                again = output("-f", source, "-t", target, stdin=stored)
                self.assertTrue(wanted == again, (source, target))

    def test_any_format_can_be_made_later(self):
        log = ROOT / "corpus/legacy/jdk8-cms-failure.log"
        stored = output("-t", "msgpack", "-k", "gc_pause", *START, log)
        for name in "forward", "ecs", "otlp", "csv", "unified":
            wanted = output("-t", name, "-k", "gc_pause", *START, log)
            self.assertEqual(wanted, output("-f", "msgpack", "-t", name, stdin=stored), name)

    def test_records_of_every_release_are_read_whole(self):
        for path in RELEASED:
            stored = path.read_bytes()
            self.assertEqual(parse(stored), records(stored, "-f", "jsonl"))
            packed = path.with_suffix(".msgpack").read_bytes()
            self.assertEqual(parse(stored), records(packed, "-f", "msgpack"))

    def test_the_released_records_have_every_key_and_value(self):
        """So that none can be renamed unnoticed. A release that adds some adds a pair of files."""
        schema = json.loads(output("--schema"))
        stored = [record for path in RELEASED for record in parse(path.read_bytes())]
        kept = {name for record in stored for name in names(schema, schema, record)}
        self.assertGreater(len(kept), 400)
        self.assertEqual(set(), set(names(schema, schema)) - kept)

    def test_files_as_people_save_them(self):
        stored = output(stdin=pauses(1, 2))
        crlf = stored.decode().replace("\n", "\r\n\r\n")
        for saved in crlf.encode("utf-16"), crlf.encode("utf-8-sig"), gzip.compress(stored.strip()):
            self.assertEqual(stored, output("-f", "jsonl", self.write("saved", saved)))
        self.assertIn(b"jq -c", run("-f", "jsonl", stdin=json.dumps({"a": 1}, indent=2)).stderr)
        self.assertIn(b"--from jsonl", run(stdin=stored).stderr)

    def test_what_jq_makes_of_a_record(self):
        stored = '{"gc":null,"heap":{"before_percent":5,"after_bytes":1e+17},"vm":{"name":null},"kind":"gc_pause"}'
        wanted = (
            b'{"kind":"gc_pause","heap":{"after_bytes":100000000000000000,"before_percent":5.0}}\n'
        )
        self.assertEqual(wanted, output("-f", "jsonl", stdin=stored))

    def test_labels_dates_and_filters_apply(self):
        stored = output("--label", "a=1", "--label", "b=1", stdin=pauses(1) + b"noise\n")
        arguments = ("--label", "b=2", "-k", "gc_pause", *START)
        wanted = records(pauses(1), "--label", "a=1", *arguments)
        self.assertEqual(wanted, records(stored, "-f", "jsonl", *arguments))

    BAD = (
        [1],
        {"gc": {"id": 1}},
        {"kind": "pause"},
        {"kind": "message", "other": 1},
        {"kind": "message", "pid": "1"},
        {"kind": "message", "pid": 1.5},
        {"kind": "message", "pid": 2**64 - 1},
        {"kind": "message", "@timestamp": "2026-02-30T00:00:00.000Z"},
        {"kind": "message", "log_tags": ["a\nb"]},
        {"kind": "message", "phases": [{"depth": 1}, {}]},
        {"kind": "message", "labels": {"a": 1}},
    )

    def test_a_bad_line_is_named_and_the_rest_are_read(self):
        first, second = output(stdin=pauses(1, 2)).splitlines(keepends=True)
        for bad in first[:40], *(json.dumps(bad).encode() for bad in self.BAD):
            path = self.write("stored.jsonl", first + bad + b"\n" + second)
            done = run("-f", "jsonl", path)
            self.assertEqual((2, first + second), (done.returncode, done.stdout), bad)
            self.assertRegex(done.stderr.decode(), r"^jvmlog: .*stored.jsonl:2: bad record: .+\n$")

    def test_a_bad_map_is_named_and_the_rest_are_read(self):
        good = records(pauses(1, 2, 3))
        first, *rest = map(msgpack.packb, good)
        cuts = [first[:length] for length in range(1, len(first))]
        for bad in b"\xc1", b"some text", *cuts, *map(msgpack.packb, self.BAD):
            done = run("-f", "msgpack", stdin=first + bad + b"".join(rest))
            found = parse(done.stdout)
            self.assertEqual((2, good), (done.returncode, found), bad)
            self.assertIn(f"record 2, at byte {len(first)}: bad record", done.stderr.decode())

    def test_another_writers_key_order_survives_a_bad_value(self):
        good = records(pauses(1, 2))
        stored = b"".join(msgpack.packb(dict(sorted(record.items()))) for record in good)
        self.assertEqual(good, parse(run("-f", "msgpack", stdin=b"\xc0" + stored).stdout))

    def test_dates_come_out_as_they_do_from_the_log(self):
        wrapped = b"2025-03-11T09:02:55.336Z stdout F " + pauses(1)
        self.assertEqual(
            records(wrapped, *START), records(output(stdin=wrapped), "-f", "jsonl", *START)
        )
        dated = b"[2025-03-11T09:02:55.336+0000]" + pauses(1)
        later = output("-f", "jsonl", "-t", "unified", stdin=output(stdin=dated))
        self.assertEqual(output("-t", "unified", stdin=dated), later)

    def test_a_last_record_that_is_cut_short(self):
        done = run("-f", "msgpack", stdin=output("-t", "msgpack", stdin=pauses(1, 2))[:-1])
        self.assertEqual((2, records(pauses(1))), (done.returncode, parse(done.stdout)))
        self.assertIn(b"cut short", done.stderr)

    def test_every_format_takes_any_valid_record(self):
        chance = random.Random(1)
        extremes = [0, -1, 2**63 - 1, 1 - 2**63, 10**6]
        kinds = sorted({record["kind"] for record in records(EVERYTHING)})

        def upset(value):
            if isinstance(value, dict):
                return {k: upset(v) for k, v in value.items() if chance.random() < 0.9}
            if isinstance(value, list):
                return [upset(item) for item in value]
            return (
                chance.choice(extremes) if type(value) is int and chance.random() < 0.3 else value
            )

        odd = [
            {**upset(record), "kind": chance.choice([record["kind"]] * 20 + kinds)}
            for record in records(EVERYTHING) * 2
        ]
        stored = run("-f", "jsonl", stdin="\n".join(map(json.dumps, odd))).stdout
        for name in output("--help").decode().split("Formats: ")[1].split("\n")[0].split():
            self.assertLess(0, len(output("-f", "jsonl", "-t", name, stdin=stored)), name)

    def test_a_checkpoint_resumes_stored_lines(self):
        first, second = output(stdin=pauses(1, 2)).splitlines(keepends=True)
        arguments = ("-f", "jsonl", "--checkpoint", self.folder / "at", self.write("r", first))
        self.assertEqual(first, output(*arguments))
        append(self.folder / "r", second)
        self.assertEqual(second, output(*arguments))
