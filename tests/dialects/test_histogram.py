"""Class histograms."""

from harness import Live, TestCase, of_kind, records, without

HEADING = " num     #instances         #bytes  class name (module)\n" + "-" * 55 + "\n"
FIRST = "   1:           900     5000000000  [B (java.base@17.0.15)\n"
SECOND = "   2:           100           2400  com.example.Order\n"
TOTAL = "Total          1000     5000002400\n"
TABLE = HEADING + FIRST + SECOND + TOTAL
CLASSES = [
    {
        "name": "[B",
        "module": "java.base",
        "module_version": "17.0.15",
        "rank": 1,
        "instances": 900,
        "size_bytes": 5_000_000_000,
    },
    {"name": "com.example.Order", "rank": 2, "instances": 100, "size_bytes": 2400},
    {"total": True, "instances": 1000, "size_bytes": 5_000_002_400},
]


def classes(log):
    return [r.get("java_class") for r in of_kind("class_histogram", records(log.encode()))]


class Histogram(TestCase):
    def test_each_row_and_the_total_is_a_record(self):
        found = records(TABLE.encode())
        self.assertEqual(CLASSES, [record["java_class"] for record in found])
        self.assertEqual([1, 4, 5], [record["src_line"] for record in found])
        self.assertEqual({"class-histogram"}, {record["dialect"] for record in found})

    def test_with_decorators(self):
        before = "[0.310s][trace][gc,classhisto] GC(7) "
        found = records("".join(before + line for line in TABLE.splitlines(keepends=True)))
        self.assertEqual(CLASSES, [record["java_class"] for record in found])
        for record in found:
            self.assert_has(record, {"dialect": "hotspot-unified", "gc.id": 7})

    def test_the_full_gc_around_it_stays_whole(self):
        start = "1.000: [Full GC (System.gc()) 1.000: [Class Histogram (before full gc): \n"
        end = ", 0.0800000 secs]\n 81M->76M(128M), 0.5000000 secs]\n"
        self.assertEqual(CLASSES, classes(start + TABLE + end))
        pause = self.only("gc_pause", (start + TABLE + end).encode())
        self.assert_has(pause, {"duration_ns": 500_000_000, "incomplete": None})
        self.assertEqual(without(records(start + end), "src_line"), without([pause], "src_line"))

    def test_application_lines_between(self):
        self.assertEqual(CLASSES, classes(TABLE.replace("\n", "\nINFO served\n")))

    def test_cut_at_the_start_or_the_end(self):
        self.assertEqual(CLASSES[1:], classes(SECOND + TOTAL))
        self.assertEqual(CLASSES[:1] + CLASSES, classes(HEADING + FIRST + TABLE))
        self.assertTrue(self.only("class_histogram", HEADING.encode())["incomplete"])

    def test_a_table_that_was_cut_short_does_not_wait_for_ever(self):
        self.assertEqual(CLASSES[:1], classes(HEADING + FIRST + "INFO served\n" * 20 + TOTAL))

    def test_the_serviceability_agent(self):
        table = (
            "num \t  #instances\t#bytes\tClass description\n" + "-" * 74 + "\n"
            "1:\t\t20\t640\t* ConstMethodKlass\n2:\t\t3\t72\tchar[]\nTotal : \t23\t712\n"
        )
        for log in (table, table.replace("\t", "#011")):
            found = classes(log)
            self.assertEqual(["* ConstMethodKlass", "char[]"], [row["name"] for row in found[:2]])
            self.assertEqual([{"total": True, "instances": 23, "size_bytes": 712}], found[2:])

    def test_a_silence_changes_nothing(self):
        with Live() as live:
            live.send(HEADING)
            self.assertIsNone(live.receive(1.5))
            live.send(FIRST)
            self.assertEqual(CLASSES[0], live.receive()["java_class"])
            live.send(TOTAL)
            self.assertEqual(CLASSES[2], live.receive()["java_class"])

    def test_an_application_keeps_its_lines(self):
        found = records("1: 20 30 apples\n" + TOTAL + "-" * 40 + "\n")
        self.assertEqual(["unparsed"] * 3, [record["kind"] for record in found])
