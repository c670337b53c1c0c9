"""`--to ecs` and its index template, against Elastic's own list of ECS fields."""

import json
import re
import subprocess

from harness import CORPUS, ROOT, TestCase, output, parse

PAUSE = "[4.875s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 41M->6M(128M) 57.156ms"
TIME = "2026-03-02T09:14:07.926Z"
# What no log in the corpus has: a host, a pod, a container and a unit.
ENVELOPES = [
    f"{TIME} stdout F {PAUSE}",
    f"[pod/shop-7d9f/app] {PAUSE}",
    f"shop-1  | {PAUSE}",
    f"<14>1 {TIME} web1 java 4711 - - {PAUSE}",
    json.dumps(
        {
            "__REALTIME_TIMESTAMP": "1772442847926000",
            "_HOSTNAME": "web1",
            "_PID": "4711",
            "_SYSTEMD_UNIT": "shop.service",
            "CONTAINER_NAME": "shop",
            "MESSAGE": PAUSE,
        }
    ),
]
PYTHON_TYPES = {"keyword": str, "match_only_text": str, "wildcard": str, "date": str, "long": int}
OURS = ("jvmlog", "labels")


def values(document, prefix=""):
    for key, value in document.items():
        if prefix + key in OURS:
            continue
        if isinstance(value, dict):
            yield from values(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def types(mapping, prefix=""):
    for key, field in mapping["properties"].items():
        if prefix + key in OURS:
            continue
        if "properties" in field:
            yield from types(field, f"{prefix}{key}.")
        else:
            yield prefix + key, field["type"]


class EcsFields(TestCase):
    @classmethod
    def setUpClass(cls):
        ecs = json.loads(subprocess.check_output(["node", ROOT / "tests/node/ecs-fields.js"]))
        cls.version, cls.fields = ecs["version"], ecs["fields"]
        labels = ["--label", "service=shop", "--label", "host=web1", "--label", "zone=a"]
        cls.documents = parse(output("--to", "ecs", "--raw", *labels, *CORPUS))
        for line in ENVELOPES:
            cls.documents += parse(output("--to", "ecs", stdin=line + "\n"))
        cls.written = [pair for document in cls.documents for pair in values(document)]
        template = json.loads(output("--schema", "--to", "ecs"))
        cls.mapped = dict(types(template["template"]["mappings"]))

    def test_the_sample_reaches_every_group_of_fields(self):
        names = {name for name, _ in self.written}
        wanted = "@timestamp message event.id event.duration event.original log.level log.file.path"
        wanted += " process.pid process.thread.id host.name service.name container.name"
        self.assertEqual(set(), set(wanted.split()) - names)
        self.assertTrue(any(name.startswith("orchestrator.") for name in names), names)

    def test_every_key_is_a_field_and_its_values_fit(self):
        self.assertEqual(set(), {name for name, _ in self.written} - set(self.fields))
        for name, value in self.written:
            field = self.fields[name]
            self.assertEqual("array" in field["normalize"], isinstance(value, list), name)
            for item in value if isinstance(value, list) else [value]:
                self.assertIs(PYTHON_TYPES[field["type"]], type(item), name)
                if "allowed_values" in field:
                    self.assertIn(item, [v["name"] for v in field["allowed_values"]], name)
                if field["type"] == "date":
                    self.assertRegex(item, r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$")

    def test_labels_are_keywords(self):
        self.assertEqual("keyword", self.fields["labels"]["object_type"])
        self.assertEqual(
            {"service": "shop", "host": "web1", "zone": "a"}, self.documents[0]["labels"]
        )

    def test_the_version_is_no_later_than_the_list(self):
        (claimed,) = {value for name, value in self.written if name == "ecs.version"}
        numbers = [[int(n) for n in re.findall(r"\d+", v)] for v in (claimed, self.version)]
        self.assertLessEqual(*numbers)

    def test_the_template_has_the_types_of_ecs(self):
        wanted = {name: self.fields.get(name, {}).get("type") for name in self.mapped}
        self.assertEqual(wanted, self.mapped)

    def test_the_template_has_every_key(self):
        self.assertEqual(set(), {name for name, _ in self.written} - set(self.mapped))
