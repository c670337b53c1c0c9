"""HP's -Xverbosegc."""

from harness import TestCase, corpus, of_kind, records

SPACES = "800 0 800 50 90 100 1000 1200 4000 70 70 500"


def line(kind, uptime="5.000000", times="0.020000 0.020000"):
    return f"<GC: {kind} {uptime} 3 64 15 {SPACES} {times} >\n"


class Lines(TestCase):
    def test_the_fields_of_both_forms(self):
        wanted = {
            "uptime_ns": 5 * 10**9,
            "duration_ns": 20_000_000,
            "gc.type": "young",
            "gc.invocations": 3,
            "tenuring.threshold": 15,
            "heap": {"before_bytes": 1850, "after_bytes": 1290, "capacity_bytes": 4900},
            "spaces.perm.capacity_bytes": 500,
            "derived.promoted_bytes": 200,
        }
        for log in line("1 0"), line("-1", times="0.020000"), line("1 0").replace(" >", ">"):
            self.assert_has(self.only("gc_pause", log), wanted)

    def test_a_reason_has_another_number_in_each_form(self):
        for log in line("2 2"), line("0", times="0.020000"):
            self.assertEqual("System.gc()", self.only("gc_pause", log)["gc"]["cause"])

    def test_a_doubtful_reason_stays_a_number(self):
        gc = self.only("gc_pause", line("2 11"))["gc"]
        self.assertNotIn("cause", gc)
        self.assertIn({"name": "reason", "count": 11}, gc["figures"])

    def test_a_cycles_pauses_count_once(self):
        cycle = line("3 1", times="0.030000 4.000000")
        own_lines = line("11 2", times="0.010000 0.010000") + line("11 4", "8.000000")
        for log in cycle, own_lines + cycle:
            found = records(log)
            self.assertEqual(30_000_000, sum(p["duration_ns"] for p in of_kind("gc_pause", found)))
            self.assertEqual({1}, {record["jvm_run"] for record in found})

    def test_damage_and_unknown_types_give_no_pause(self):
        for log, kind in (line("1 0")[:-9], "unparsed"), (line("9 0"), "message"):
            self.assertEqual([kind], [record["kind"] for record in records(log)])

    def test_a_restart(self):
        found = records(corpus("hpux/java-1.3") * 2)
        self.assertEqual([1] * 4 + [2] * 4, [record["jvm_run"] for record in found])
        found = records(line("1 0") + "<GCH: ncpu=4 >\n" + line("1 0", "9.000000"))
        self.assertEqual([1, 2, 2], [record["jvm_run"] for record in found])
