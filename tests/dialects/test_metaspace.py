"""The answer to jcmd VM.metaspace."""

from harness import TestCase, corpus, of_kind, records

BASIC = """
    Usage:
      Non-class:     64.00 KB used.
          Class:      6144 bytes used.
           Both:     70.00 KB used.
    Virtual space:
      Non-class space:       64.00 MB reserved,     192.00 KB ( <1%) committed,  1 nodes.
          Class space:        1.00 GB reserved,     128.00 KB ( <1%) committed,  1 nodes.
                 Both:        1.06 GB reserved,     320.00 KB ( <1%) committed.
    Chunk freelists:
       Non-Class:  12.00 MB
    MaxMetaspaceSize: 256.00 MB
"""


class Metaspace(TestCase):
    def test_the_lists_of_free_chunks_are_messages(self):
        lists = [
            "Chunk freelist details:",
            "cm non-class-space: 0 chunks, total word size: 0.",
            "-- List[lv00]: empty",
            "total chunks: 0, total word size: 0.",
        ]
        found = records(BASIC + "".join(f"    {line}\n" for line in lists))
        self.assertEqual(lists, [r["message"] for r in of_kind("message", found)])

    def test_the_spaces(self):
        self.assert_has(
            self.only("heap_summary", BASIC),
            {
                "incomplete": None,
                "spaces.non_class.after_bytes": 64 << 10,
                "spaces.class_space.after_bytes": 6144,
                "spaces.class_space.reserved_bytes": 1 << 30,
                "spaces.metaspace.capacity_bytes": 320 << 10,
                "spaces.metaspace.max_bytes": 256 << 20,
            },
        )

    def test_without_a_class_space(self):
        log = """
            Total Usage - 2 loaders, 499 classes:
                2 chunks,      4.00 MB capacity,     3.00 MB ( 75%) used
            Virtual space:
                8.00 MB reserved,       4.25 MB ( 53%) committed
        """
        spaces = self.only("heap_summary", log)["spaces"]
        self.assertEqual(["metaspace"], list(spaces))
        self.assert_has(spaces["metaspace"], {"after_bytes": 3 << 20, "reserved_bytes": 8 << 20})

    def test_a_loaders_figures_are_not_the_totals(self):
        log = """
            Usage per loader:
               1: CLD 0x00007f21c40a0970: "app" instance of shop.Loader
              Non-Class:    1 chunk,       4.00 KB capacity,     1.00 KB ( 25%) used
            Total Usage - 2 loaders, 499 classes:
              Non-Class:
                Usage by chunk level:
                    4m chunks:    1 chunk,    4096.00 KB capacity,    70.00 KB (  2%) used
                          -total-:    2 chunks,   4100.00 KB capacity,    71.00 KB (  2%) used
        """
        found = records(log)
        self.assertIn("shop.Loader", found[0]["stat"]["parent"])
        self.assert_has(found[-1], {"spaces.non_class.after_bytes": 71 << 10, "incomplete": True})

    def test_one_report_after_another(self):
        for name in "jdk11-full", "jdk25-basic":
            found = records(corpus(f"metaspace/{name}") * 2)
            first, second = of_kind("heap_summary", found)
            self.assertEqual((first["spaces"], first["pid"]), (second["spaces"], second["pid"]))
            self.assertFalse(of_kind("unparsed", found))

    def test_a_programs_usage_is_not_taken(self):
        log = "Usage:\n  shop --port 80\nTotal: 3 items\n"
        self.assertEqual(["unparsed"] * 3, [r["kind"] for r in records(log)])
