"""Class loading and unloading."""

from harness import Live, TestCase, of_kind, records

DETAILS = (
    " klass: 0x0800 super: 0x1000 interfaces: 0x2000 0x3000 loader: [loader data: 0x7f00 for"
    " instance a 'java/net/URLClassLoader'{0x69ec}] bytes: 243 checksum: 7ea32cce\n"
)


class Classes(TestCase):
    def test_any_decorators_or_none(self):
        for before in ("", "[0.074s] ", "[74ms] ", "[info] ", "[class,load] ", "[4711][info] "):
            with self.subTest(before):
                record = self.only("class_load", before + "a.Main source: file:/my app/\n")
                self.assertEqual(
                    {"name": "a.Main", "source": "file:/my app/"}, record["java_class"]
                )
                self.assertEqual("hotspot-unified", record["dialect"])
                self.assertEqual(74_000_000 if "74" in before else None, record.get("uptime_ns"))

    def test_a_lambda_without_decorators(self):
        record = self.only("class_load", "Main$$Lambda/0x000000007f040210 source: Main\n")
        self.assertEqual("Main", record["java_class"]["source"])

    def test_debug_details_join_their_load(self):
        log = "[0.4s][info ][class,load] a.B source: jrt:/m\n[0.4s][debug][class,load] " + DETAILS
        (record,) = records(log.replace("0.4s", "0.400s"))
        self.assert_has(
            record,
            {
                "java_class.name": "a.B",
                "java_class.loader": "java/net/URLClassLoader",
                "java_class.file_bytes": 243,
                "java_class.checksum": "7ea32cce",
            },
        )

    def test_details_without_their_load_are_a_message(self):
        self.only("message", "[0.400s][debug][class,load] " + DETAILS)

    def test_a_load_that_waits_is_written_after_a_silence(self):
        with Live() as live:
            live.send("[0.400s][info ][class,load] a.B source: jrt:/m\n")
            self.assertEqual("a.B", live.receive()["java_class"]["name"])

    def test_unloading_inside_a_full_gc(self):
        found = records("""
            1.000: [Full GC (System.gc()) 1.000: [Tenured[Unloading class a.B 0x00000007c0060828]
            [Unloading class $Proxy3]
            : 900K->256K(2048K), 0.0200000 secs] 4131K->256K(8192K), 0.0300000 secs]
            """)
        self.assertEqual(["class_unload"] * 2 + ["gc_pause"], [r["kind"] for r in found])
        self.assertEqual(["a.B", "$Proxy3"], [r["java_class"]["name"] for r in found[:2]])
        self.assert_has(found[2], {"duration_ns": 30_000_000, "incomplete": None})

    def test_loading_inside_a_pause(self):
        found = records("""
            1.000: [GC pause (young)[Opened C:\\Program Files\\Java\\jce.jar]
            [Loaded a.B from C:\\Program Files\\Java\\jce.jar]
             9M->2M(20M), 0.0300000 secs]
            """)
        self.assertEqual(["message", "class_load", "gc_pause"], [r["kind"] for r in found])
        self.assertEqual("C:\\Program Files\\Java\\jce.jar", found[1]["java_class"]["source"])
        self.assert_has(found[2], {"duration_ns": 30_000_000, "incomplete": None})

    def test_a_load_in_the_middle_of_another_line(self):
        found = records("working... [Loaded a.B from file:/app/]\n")
        self.assertEqual(["unparsed", "class_load"], [r["kind"] for r in found])
        self.assertEqual({"name": "a.B", "source": "file:/app/"}, found[1]["java_class"])

    def test_an_application_keeps_its_lines(self):
        found = records("""
            Data source: jdbc:postgresql://db/shop
            Config source: file:/etc/shop.yml
            com.example.Settings source: environment
            [Loaded settings from /etc/shop.yml]
            [Loaded 12 plugins]
            [Opened connection]
            unloading class Warrior
            opened: door
            com.example.Main
            """)
        self.assertEqual(9, len(of_kind("unparsed", found)))

    def test_other_tags_are_messages(self):
        self.only("message", "[0.400s][info][class,path] a.B source: jrt:/m\n")
