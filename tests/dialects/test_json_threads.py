"""Thread dumps as JSON."""

import json

from harness import FolderTestCase, append, corpus, of_kind, output, parse, records, run, without

NAMES = ("jdk21-json", "jdk25-json-jq", "actuator", "actuator1-pretty")
DUMPS = {name: corpus(f"json_threads/{name}") for name in NAMES}
MEGABYTE = 1 << 20


def threads(log):
    return [record["java_thread"] for record in of_kind("thread", records(log))]


def compact(value):
    return json.dumps(value, separators=(",", ":")).encode()


def jcmd(*lists):
    containers = [{"container": f"c{n}", "threads": some} for n, some in enumerate(lists)]
    facts = {"processId": "7", "time": "2026-03-02T09:14:07Z", "threadContainers": containers}
    return {"threadDump": facts}


def parked(count, first=1):
    stack = ["a.B.park(B.java:1)", "a.B.run(B.java:2)"]
    return [{"tid": str(n), "name": f't"{n}', "stack": stack} for n in range(first, first + count)]


class JsonThreads(FolderTestCase):
    def test_threads_are_those_that_a_json_parser_finds(self):
        for name in NAMES[:2]:
            expected = [
                (int(thread["tid"]), thread["name"], thread["stack"], container["container"])
                for container in json.loads(DUMPS[name])["threadDump"]["threadContainers"]
                for thread in container["threads"]
            ]
            found = threads(DUMPS[name])
            self.assertEqual(
                expected, [(t["id"], t["name"], t.get("frames", []), t["container"]) for t in found]
            )

    def test_the_way_that_it_was_saved_changes_nothing(self):
        def sorted_locks(found):
            return [{**t, "locks": sorted(t.get("locks", []), key=str)} for t in found]

        for name, dump in DUMPS.items():
            for style in ({}, {"indent": 0}, {"indent": "\t"}, {"indent": 2, "sort_keys": True}):
                with self.subTest(name, style=style):
                    saved = json.dumps(json.loads(dump), **style).encode()
                    self.assertEqual({"thread"}, {r["kind"] for r in records(saved)})
                    self.assertEqual(sorted_locks(threads(dump)), sorted_locks(threads(saved)))

    def test_a_line_past_the_limit_is_read_wherever_its_pieces_end(self):
        many = parked(14000)
        for shift in range(len(compact(many[-1])) + 1):
            many[0]["name"] = "x" * shift
            done = run(stdin=compact(jcmd(many)))
            self.assertEqual(b"", done.stderr)
            self.assertEqual(
                len(many), done.stdout.count(b'"frames":["a.B.park(B.java:1)","a.B.run')
            )
            self.assertNotIn(b"incomplete", done.stdout)
        self.assertGreater(len(compact(many)), MEGABYTE)
        self.assertEqual(
            [t["name"] for t in many], [t["name"] for t in threads(compact(jcmd(many)))]
        )

    def test_raw_does_not_repeat_a_long_line(self):
        line = compact(jcmd(parked(2000)))
        found = records(line, "--raw")
        self.assertEqual(line.decode(), found[0]["raw"])
        self.assertEqual(compact(parked(1, 2)[0]).decode() + ",", found[1]["raw"])

    def test_a_cut_dump_keeps_its_threads(self):
        for dump in (compact(jcmd(parked(3))), json.dumps(jcmd(parked(3)), indent=2).encode()):
            for end in range(dump.index(b'"tid"'), len(dump) - 1, 5):
                found = of_kind("thread", records(dump[:end]))
                self.assertEqual(dump[:end].count(b"{") - 3, len(found), dump[:end])
                self.assertEqual([found[-1]], [r for r in found if r.get("incomplete")])

    def test_text_after_damage_is_kept(self):
        dump = compact(jcmd(parked(3))).replace(b'"tid":"2"', b'"tid":oops')
        found = records(dump)
        self.assertEqual(["thread", "thread", "unparsed"], [r["kind"] for r in found])
        self.assertEqual(dump[dump.index(b"oops") :].decode(), found[-1]["message"])

    def test_dumps_are_numbered(self):
        line, pretty = DUMPS["actuator"], DUMPS["actuator1-pretty"]
        cut = pretty[: pretty.index(b'    "fileName"')]
        self.assertEqual([1, 1, 2, 2], [t["dump"] for t in threads(line.strip() * 2)])
        self.assertEqual([1, 2, 2], [t["dump"] for t in threads(cut + line)])

    def test_other_json_is_left_alone(self):
        for value in (
            {"threads": 8},
            {"threads": []},
            {"threads": [{"threadName": "a", "threadId": 1, "posts": 3}]},
            [{"threadName": "main", "message": "hello"}],
            {"threadDump": {"enabled": True}},
            [[{}]],
        ):
            for indent in (None, 2):
                text = json.dumps(value, indent=indent)
                found = records(text.encode())
                self.assertEqual(
                    text.split("\n"), [r["message"] for r in of_kind("unparsed", found)]
                )

    def test_json_under_an_event_stays_in_its_message(self):
        body = 'got\n  {\n    "threads": [\n      1\n    ]\n  }'
        [event] = records(f"2026-03-02 09:14:07,264 INFO [main] a.B - {body}\n".encode())
        self.assertEqual(body, event["message"])

    def test_other_lines_change_nothing(self):
        noise = b'[0.1s][info][gc,heap] hello\n[main] up\n{"a":1}\n{"level":"INFO","message":"{"}\n'
        lines = DUMPS["jdk25-json-jq"].splitlines(keepends=True)
        mixed = b"".join(lines[:3]) + b"".join(noise + line for line in lines[3:])
        self.assertEqual(threads(DUMPS["jdk25-json-jq"]), threads(mixed))

    def test_a_thread_past_the_limit_does_not_end_the_dump(self):
        deep = {"tid": "9", "name": "deep", "stack": ["a.B.c(B.java:1)"] * 25000}
        log = json.dumps(jcmd([deep, *parked(1)]), indent=1).encode()
        found = of_kind("thread", parse(run(stdin=log).stdout))
        self.assertEqual([True, None], [record.get("incomplete") for record in found])

    def test_a_long_dump_resumes_from_a_checkpoint(self):
        info = json.loads(DUMPS["actuator"])["threads"]
        for n, value in enumerate((jcmd(parked(2000), [], parked(4000)), {"threads": info * 300})):
            lines = json.dumps(value, indent=2).encode().splitlines(keepends=True)
            log, got, step = self.write(f"dump{n}.json", b""), b"", len(lines) // 7 + 1
            for first in range(0, len(lines), step):
                append(log, b"".join(lines[first : first + step]).rstrip(b"\n") + b"\n")
                got += output("--checkpoint", self.folder / f"state{n}", log)
            resumed = without(parse(got), "src_file", "src_set")
            for expected, found in zip(records(b"".join(lines)), resumed, strict=True):
                self.assertEqual(expected, found)
