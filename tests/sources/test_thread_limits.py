"""-j within the limits that a shell, a container or systemd sets."""

import os
import resource
import subprocess
import unittest

from harness import BINARY, MB, SANITIZED, FolderTestCase, output, pauses

V1 = "4:memory:{0}\n3:cpuset:/\n2:cpu,cpuacct:{0}\n0::/\n"


@unittest.skipIf(SANITIZED, "sanitizers need addresses and threads of their own")
class Limits(FolderTestCase):
    def setUp(self):
        super().setUp()
        self.log = self.write("gc.log", pauses(*range(100_000)))
        self.wanted = output("-j1", self.log)

    def workers(self, *arguments, cgroup="", files=None, limit=None):
        """Checks the output, and returns the most threads that were seen beside the main one."""
        root = self.folder / str(len(list(self.folder.iterdir())))
        tree = {f"sys/fs/cgroup/{name}": text for name, text in (files or {}).items()}
        for name, text in {"proc/self/cgroup": cgroup, **tree}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(f"{text}\n")
        with subprocess.Popen(
            [BINARY, *arguments, self.log],
            stdout=subprocess.PIPE,
            env={**os.environ, "JVMLOG_SYSTEM_ROOT": str(root)},
            preexec_fn=limit and (lambda: resource.setrlimit(limit[0], (limit[1], limit[1]))),
        ) as child:
            # It cannot end while half of its output is unread.
            got = child.stdout.read(len(self.wanted) // 2)
            count = len(os.listdir(f"/proc/{child.pid}/task")) - 1
            got += child.stdout.read()
        self.assertEqual((0, True), (child.returncode, got == self.wanted), limit)
        return count

    def test_address_space_and_descriptors(self):
        self.assertEqual(6, self.workers("-j6"))
        for limit, count in (
            ((resource.RLIMIT_AS, 40 * MB), 0),
            ((resource.RLIMIT_AS, 200 * MB), 0),
            ((resource.RLIMIT_AS, 600 * MB), 3),
            ((resource.RLIMIT_DATA, 450 * MB), 2),
            ((resource.RLIMIT_NOFILE, 8), 0),
            ((resource.RLIMIT_NOFILE, 20), 2),
        ):
            self.assertEqual(count, self.workers("-j6", limit=limit), limit)

    def test_inherited_descriptors_leave_too_few_for_threads(self):
        def take_all_but_two():
            resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
            for fd in range(3, 62):
                os.dup2(2, fd)

        got = output("-j4", self.log, close_fds=False, preexec_fn=take_all_but_two)
        self.assertTrue(self.wanted == got)

    def output_with(self, function, *arguments):
        """Runs the program with one function of the C library replaced."""
        source = self.write("refuse.c", function)
        library = self.folder / "refuse.so"
        subprocess.run(["cc", "-w", "-shared", "-fPIC", "-o", library, source], check=True)
        return output(*arguments, env={**os.environ, "LD_PRELOAD": str(library)})

    def test_no_thread_can_be_started(self):
        got = self.output_with(b"int pthread_create(void) { return 11; }", "-j4", self.log)
        self.assertTrue(self.wanted == got)

    def test_no_descriptor_can_be_copied(self):
        got = self.output_with(b"int dup(int fd) { return -1; }", "-j4", self.log, self.log)
        self.assertTrue(self.wanted * 2 == got)

    def test_the_memory_that_a_control_group_has_left(self):
        for cgroup, files, count in (
            ("0::/", {"memory.max": "max"}, 6),
            ("0::/", {"memory.max": 64 * MB}, 0),
            ("0::/a/b", {"a/b/memory.max": 900 * MB, "a/memory.high": 200 * MB}, 3),
            (
                "0::/",
                {"memory.max": 900 * MB, "memory.stat": f"anon {750 * MB}\nfile {99 * MB}"},
                2,
            ),
            (V1.format("/a"), {"memory/a/memory.limit_in_bytes": 2**63 - 4096}, 6),
            (V1.format("/docker/1f"), {"memory/memory.limit_in_bytes": 200 * MB}, 3),
        ):
            self.assertEqual(count, self.workers("-j6", cgroup=cgroup, files=files), files)

    @unittest.skipIf(len(os.sched_getaffinity(0)) < 2, "it needs two CPUs")
    def test_the_cpu_quota_of_a_control_group(self):
        def v1(group, quota):
            return {f"cpu/{group}cpu.cfs_quota_us": quota, f"cpu/{group}cpu.cfs_period_us": 100000}

        unit = "system.slice/a.service"
        for cgroup, files, count in (
            ("0::/", {"cpu.max": "100000 100000"}, 0),
            (f"0::/{unit}", {f"{unit}/cpu.max": "50000 100000"}, 0),
            (f"0::/{unit}", {f"{unit}/cpu.max": "150000 100000"}, 2),
            (
                f"0::/{unit}",
                {f"{unit}/cpu.max": "max 100000", "system.slice/cpu.max": "9000 10000"},
                0,
            ),
            (V1.format("/docker/1f"), v1("", 100000), 0),
            (V1.format(f"/docker/1f/{unit}"), v1("", -1) | v1(f"{unit}/", 100000), 0),
            (V1.format("/a/b"), v1("a/b/", -1) | v1("a/", 200000) | v1("c/", 1000), 2),
        ):
            self.assertEqual(count, self.workers(cgroup=cgroup, files=files), files)
        self.assertEqual(3, self.workers("-j3", cgroup="0::/", files={"cpu.max": "1000 100000"}))
