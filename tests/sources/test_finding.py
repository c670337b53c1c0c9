"""--follow keeps finding the logs that a folder, a glob or a JVM's own name stands for."""

import json
import shutil
import time

from following import HEADER, FollowTestCase, ids_of, wait_until, young
from harness import SANITIZED, append, corpus, of_kind, output


class Finding(FollowTestCase):
    def test_new_files_and_folders(self):
        for name in ("pods", "pods/*/app/*.log", "pods/*", "pods/[a-c]/a?p"):
            shutil.rmtree(self.folder / "pods", ignore_errors=True)
            self.write("pods/a/app/0.log", young(0, 1))
            self.write("pods/.hidden/app/0.log", young(8, 9))
            follower = self.follow(name)
            self.write("pods/a/app/1.log", young(1, 2))
            self.write("pods/b/app/0.log", young(2, 3))
            follower.expect(3)
            shutil.rmtree(self.folder / "pods")
            follower.settle()
            self.write("pods/b/app/0.log", young(3, 4))
            self.assert_ends_with(follower, range(4), ordered=False)

    def test_the_names_that_jvms_are_given(self):
        for given, first, second, other in (
            ("gc-%t.log", "gc-2026-03-11_09-04-08.log", "gc-2026-03-11_09-30-00.log", "gc-1.log"),
            ("gc-%p.log", "gc-pid4127.log.0.current", "gc-7.log", "gc-old.log"),
            ("gc.log.%p", "gc.log.7", "gc.log.8", "gc.log"),
            ("%hn/gc.%hn.log", "a/gc.a.log", "b.example/gc.b.example.log", "a/app.log"),
            (
                "v.%Y%m%d.%H%M%S.%pid.txt",
                "v.20260311.090408.9.txt.001",
                "v.20260311.093000.4.txt",
                "v.txt",
            ),
        ):
            self.write(f"{given}.d/{first}", HEADER + young(0, 2))
            (self.folder / f"{given}.d").rename(self.folder / "logs")
            follower = self.follow(f"logs/{given}")
            self.write(f"logs/{other}", young(8, 9))
            self.write(f"logs/{second}", HEADER + young(0, 1))
            append(self.folder / "logs" / first, young(2, 3))
            found = self.assert_ends_with(follower, [0, 0, 1, 2], ordered=False)
            self.assertEqual({f"logs/{first}", f"logs/{second}"}, {r["src_file"] for r in found})
            self.assertEqual({1}, {r["jvm_run"] for r in found})
            shutil.rmtree(self.folder / "logs")

    def test_a_name_that_exists_is_no_pattern(self):
        self.write("gc[1].log", young(0, 1))
        self.write("gc1.log", young(1, 2))
        self.assert_ends_with(self.follow("gc[1].log"), [0])

    def test_numbered_instances_stay_apart(self):
        self.write("gc.1.log", young(0, 1))
        self.write("gc.2.log", young(1, 2))
        self.assert_ends_with(self.follow("gc.1.log"), [0])

    def test_a_link_leads_to_a_log_that_rotates_elsewhere(self):
        log = self.write("pods/a/0.log", young(0, 1))
        (self.folder / "containers").mkdir()
        follower = self.follow("containers/*.log", "pods/b")
        (self.folder / "containers/a.log").symlink_to(log)
        (self.folder / "containers/again.log").symlink_to(log)
        follower.expect(1)
        log.rename(f"{log}.20260310-090408")
        log.write_bytes(young(1, 2))
        self.assert_ends_with(follower, range(2))

    def test_a_file_that_is_no_log_gives_only_a_hint(self):
        follower = self.follow(".")
        dump = self.write("java_pid7.hprof", b"JAVA PROFILE 1.0.2\0" + bytes(range(256)))
        follower.settle()
        append(dump, b"more\n")
        status, messages = follower.stop()
        self.assertEqual((0, [], 1), (status, follower.records, messages.count("heap dump")))

    def test_a_log_that_is_gone_is_forgotten(self):
        self.write("pods/a/0.log", young(0, 1) + b"[3.500s][info][gc,start] GC(1) Pause Full\n")
        self.write("pods/b/0.log", young(0, 1))
        follower = self.follow("--checkpoint", "state", "pods")

        def known():
            return list(json.loads((self.folder / "state").read_text())["logs"])

        self.assertEqual(["pods/a/0.log", "pods/b/0.log"], known())
        shutil.rmtree(self.folder / "pods/a")
        wait_until(lambda: known() == ["pods/b/0.log"])
        self.assertEqual([], [name for name in follower.open_files() if "pods/a" in name])
        self.assertTrue(follower.expect(3)[-1]["incomplete"])
        self.assertEqual((0, ""), follower.stop())

        shutil.rmtree(self.folder / "pods/b")
        self.write("pods/c/0.log", young(5, 6))
        self.assertEqual([5], ids_of(output("--checkpoint", "state", "pods", cwd=self.folder)))
        self.assertEqual(["pods/c/0.log"], known())

    def test_more_logs_than_descriptors(self):
        logs = [self.write(f"logs/gc-{n}.log", young(0, 1)) for n in range(60)]
        follower = self.follow("--checkpoint", "state", "logs", descriptors=24)
        follower.expect(60)
        for log in logs:
            append(log, young(1, 2))
            log.rename(f"{log}.0")
            log.write_bytes(young(2, 3))
        self.assert_ends_with(follower, sorted([0, 1, 2] * 60), ordered=False)

    def test_a_thousand_logs_are_cheap(self):
        log = corpus("jdk21-g1-cycle")
        count = len(
            of_kind("gc_pause", [json.loads(line) for line in output(stdin=log).splitlines()])
        )
        for n in range(1000):
            self.write(f"pods/{n}/app/0.log", log)
        follower = self.follow("--checkpoint", "state", "--kind", "gc_pause", "pods")
        wait_until(lambda: len(follower.read()) >= 1000 * count, 240)

        def ticks():
            return sum(map(int, (follower.proc / "stat").read_text().split()[13:15]))

        def is_idle():
            before = ticks()
            time.sleep(3)
            return ticks() == before

        wait_until(is_idle)
        peak = (follower.proc / "status").read_text().split("VmHWM:")[1].split()[0]
        if not SANITIZED:
            self.assertLess(int(peak), 100_000)
