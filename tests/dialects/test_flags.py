"""The JVM's list and table of its flags."""

from harness import TestCase, corpus, records

OPTIONS = "-XX:InitialHeapSize=8388608 -XX:MaxHeapSize=33554432 -XX:OnError=a b -XX:+UseG1GC\n"
PAUSE = "[1.000s][info][gc] GC(0) Pause Full (System.gc()) 1M->1M(10M) 6.362ms\n"


class Flags(TestCase):
    def test_the_list_reads_as_a_legacy_header_does(self):
        header = self.only("vm_info", f"CommandLine flags: {OPTIONS}".encode())
        answer = self.only("vm_info", f"4127:\n{OPTIONS}".encode())
        self.assert_has(answer, {"vm": header["vm"], "pid": 4127, "vm.heap_max_bytes": 2**25})

    def test_the_table_gives_what_the_list_does(self):
        listed, table = (record["vm"] for record in records(corpus("flags/jdk8-jcmd")))
        self.assertIn({"name": "ActiveProcessorCount", "value": "-1"}, table.pop("settings"))
        self.assertEqual(listed, table)

    def test_a_figure_that_does_not_apply_is_absent(self):
        log = "[Global flags]\n uint ConcGCThreads = 0 {product} {default}\n"
        self.assert_has(self.only("vm_info", log.encode()), {"vm.concurrent_workers": None})

    def test_a_value_can_be_a_command_with_options(self):
        for command in "kill -9 %p", "gcore --all -o core - %p", "java -Xmx8m -jar alert.jar":
            flags = ["-XX:MaxHeapSize=67108864", f"-XX:OnError={command}", "-XX:+UseG1GC"]
            self.assert_has(
                self.only("vm_info", f"1:\n{' '.join(flags)} \n".encode()),
                {"vm.flags": flags, "vm.collector": "g1"},
            )

    def test_a_scripts_options_are_not_taken(self):
        log = "-XX:+UseG1GC\n-XX:MaxHeapSize=512m\n-XX:MaxHeapSize=33554432 -jar shop.jar\n"
        self.assertEqual(["unparsed"] * 3, [r["kind"] for r in records(log.encode())])

    def test_they_begin_a_run_unless_jcmd_asked(self):
        second = "[0.004s][info][gc] Using G1\n" + PAUSE
        for after, runs in (OPTIONS + second, [1, 2, 2, 2]), ("4127:\n" + OPTIONS, [1, 1]):
            self.assertEqual(runs, [r["jvm_run"] for r in records((PAUSE + after).encode())])

    def test_secrets_are_redacted(self):
        row = " ccstrlist OnError = notify --password hunter2   {product} {command line}\n"
        for log in (
            "-XX:MaxHeapSize=33554432 -XX:OnError=notify token=hunter2\n",
            "[Global flags]\n" + row,
        ):
            found = str(records(log.encode(), "--raw"))
            self.assertIn("[redacted]", found)
            self.assertNotIn("hunter2", found)
