"""What -Xlog:os+container prints."""

from harness import MB, TestCase, of_kind, records

START = """\
[0.001s][trace][os,container] OSContainer::init: Initializing Container Support
[0.001s][debug][os,container] Detected cgroups v2 unified hierarchy
[0.001s][trace][os,container] Memory Limit is: 536870912
"""
USING = "[0.004s][info][gc] Using G1\n"


def reading(seconds, limit=536870912):
    return (
        f"[{seconds}.000s][trace][os,container] Path to /memory.max is /sys/fs/cgroup/memory.max\n"
        f"[{seconds}.000s][trace][os,container] Memory Limit is: {limit}\n"
    )


def pause(seconds):
    return (
        f"[{seconds}.500s][info][gc] GC({seconds}) Pause Full (System.gc()) 9M->2M(20M) 1.000ms\n"
    )


class Container(TestCase):
    def test_later_readings_are_rows_of_the_same_run(self):
        for start in START, START + USING:
            found = records(start + reading(2) + pause(2) + reading(3, 1024 * MB) + pause(3))
            self.assertEqual({1}, {record["jvm_run"] for record in found})
            (header,) = of_kind("vm_info", found)
            self.assert_has(header, {"vm.container_memory_bytes": 512 * MB})
            limits = [row["vm"]["container_memory_bytes"] for row in of_kind("gc_stats", found)]
            self.assertEqual([512 * MB, 1024 * MB], limits)
            self.assertEqual(5, len(found))

    def test_a_log_that_begins_with_a_later_reading_has_no_header(self):
        kinds = [record["kind"] for record in records(reading(2) + pause(2))]
        self.assertEqual(["gc_stats", "gc_pause"], kinds)

    def test_the_next_jvm_gets_its_own_limits(self):
        for rest in "", pause(2):
            log = START + USING + rest + START.replace("536870912", "268435456") + USING
            headers = of_kind("vm_info", records(log))
            found = [(h["jvm_run"], h["vm"]["container_memory_bytes"]) for h in headers]
            self.assertEqual([(1, 512 * MB), (2, 256 * MB)], found)

    def test_the_lowest_limit_in_the_hierarchy_counts(self):
        log = START + reading(0, "-1") + reading(0, 128 * MB) + reading(0, 1024 * MB)
        self.assert_has(self.only("vm_info", log), {"vm.container_memory_bytes": 128 * MB})

    def test_no_limit_is_no_figure(self):
        for unlimited in "-1", "max", "Unlimited", "9223372036854771712", "18446744073709551615":
            header = self.only("vm_info", START.replace("536870912", unlimited))
            self.assertEqual({"container_type": "cgroupv2"}, header["vm"])

    def test_the_tags_are_not_needed(self):
        log = (START + USING).replace("[os,container]", "").replace("[gc]", "")
        self.assert_has(self.only("vm_info", log), {"vm.container_memory_bytes": 512 * MB})
