"""The encodings, read by implementations that are not ours."""

import json
import subprocess
import sys

import jsonschema
from harness import EVERYTHING, ROOT, TestCase, output, parse, records, unpack


class Schema(TestCase):
    def test_published_schema_and_reference_are_current(self):
        schema = output("--schema")
        self.assert_golden(ROOT / "formats/jvmlog.schema.json", schema)
        reference = subprocess.check_output(
            [sys.executable, ROOT / "scripts/field-reference"], input=schema
        )
        self.assert_golden(ROOT / "docs/fields.md", reference)

    def test_all_output_is_valid(self):
        schema = json.loads(output("--schema"))
        jsonschema.Draft202012Validator.check_schema(schema)
        validator = jsonschema.Draft202012Validator(schema)
        found = records(EVERYTHING, "--raw", "--label", "service=shop")
        self.assertGreater(len(found), 500)
        for record in found:
            validator.validate(record)
        for wrong in ({"kind": "pause"}, {"gc": {"id": "1"}}, {"heap": {}}, {"other": 1}):
            self.assertFalse(validator.is_valid({**found[0], **wrong}), wrong)

    def test_units_follow_from_names(self):
        for shape in json.loads(output("--schema"))["$defs"].values():
            for key, field in shape["properties"].items():
                self.assertRegex(key, r"^(@timestamp|[a-z][a-z0-9_]*)$")
                unit = {"ns": "nanoseconds", "bytes": "bytes"}.get(key.split("_")[-1])
                self.assertEqual(unit, field.get("x-unit"), key)


class Encodings(TestCase):
    def test_msgpack_holds_what_json_does(self):
        packed = output("--raw", "--to", "msgpack", stdin=EVERYTHING)
        # Comparing as JSON text also compares key order, and 1 with 1.0.
        self.assertEqual(json.dumps(records(EVERYTHING, "--raw")), json.dumps(unpack(packed)))

    def test_text_stays_text(self):
        text = 'a "quoted" \\ tab\t bell\x07 esc\x1b[31m del\x7f csi\x9b nul\x00 café 😀 '
        for padding in range(20):
            line = "x" * padding + text
            written = output(stdin=line)
            self.assertEqual(line, parse(written)[0]["message"])
            self.assertNotRegex(written.decode().rstrip("\n"), "[\x00-\x1f\x7f-\x9f]")

    def test_bytes_that_are_not_utf8_are_replaced(self):
        for bad in (b"\xe9", b"\xc0\xaf", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"\xe2\x82"):
            line = "é".encode() * 200 + b"<" + bad + b">"
            wanted = "é" * 200 + "<" + "\ufffd" * len(bad) + ">"
            self.assertEqual(wanted, records(line)[0]["message"])
            self.assertEqual(wanted, unpack(output("-t", "msgpack", stdin=line))[0]["message"])
