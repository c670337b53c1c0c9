"""--checkpoint."""

import gzip
import os
import random
import resource
import shutil
import signal
import subprocess
import time

from following import HEADER, FollowTestCase, ids_of, young
from harness import BINARY, ROOT, append, corpus, of_kind, output, parse, pauses, run, without

ALIKE = b"".join(
    b"[info][class,load] java.lang.C%d source: shared objects file\n" % n for n in range(99)
)


def whole_events(found):
    return [r for r in found if r["kind"].startswith("gc_") and not r.get("incomplete")]


class Checkpoints(FollowTestCase):
    def resume(self, log):
        return output("--checkpoint", self.folder / "state", log)

    def follow_briefly(self, log, stop, seconds):
        command = [BINARY, "--follow", "--checkpoint", self.folder / "state", log]
        with (
            (self.folder / "out").open("wb") as out,
            subprocess.Popen(command, stdout=out) as follower,
        ):
            time.sleep(seconds)
            follower.send_signal(stop)
        return (self.folder / "out").read_bytes()

    def test_stopping_at_any_line_changes_no_event(self):
        choose = random.Random(4)
        for name in ("jdk21-g1-cycle", "jdk8-cms-failure", "jdk25-zgc", "jdk17-parallel"):
            data = corpus(name)
            log = self.write(f"{name}.log", b"")
            found = []
            cuts = sorted(choose.sample(range(len(data)), 25))
            for start, end in zip([0, *cuts], [*cuts, len(data)], strict=True):
                append(log, data[start:end])
                found += parse(self.follow_briefly(log, signal.SIGTERM, 0.05))
            found += parse(self.resume(log))
            self.assertEqual(whole_events(parse(output(log))), whole_events(found))

    def test_logcat_goes_on_after_an_empty_message_and_before_an_indented_line(self):
        prefix = b"01-02 03:04:05.678 88-89/com.shop E/Tag: "
        log = self.write("logcat.log", b"")
        found = []
        for line in (prefix, prefix + b"one", b"    two"):
            append(log, line + b"\n")
            found += parse(self.follow_briefly(log, signal.SIGTERM, 0.1))
        found += parse(self.resume(log))
        self.assertEqual(
            [("Tag", None), ("Tag", "one"), ("Tag", "two")],
            [(record["app_log"]["logger"], record.get("message")) for record in found],
        )

    def test_the_log_rotates_and_is_compressed_meanwhile(self):
        log = self.write("gc.log", pauses(1, 2))
        self.assertEqual([1, 2], ids_of(self.resume(log)))
        self.write("gc.log.2.gz", gzip.compress(pauses(1, 2, 3)))
        self.write("gc.log.1", pauses(4))
        log.write_bytes(pauses(5, 6, 7))
        self.assertEqual([3, 4, 5, 6, 7], ids_of(self.resume(log)))
        self.assertEqual(b"", self.resume(log))

    def test_what_cannot_be_read_is_named_and_the_rest_is_read(self):
        log = self.write("logs/gc.log", pauses(1, 2))
        archive = shutil.make_archive(self.folder / "old", "tar", log.parent)
        cut = self.write("cut.log.gz", gzip.compress(pauses(*range(500)))[:-100])
        for bad, why in (
            (archive, b"old.tar: an archive is read only without"),
            (cut, b"cut.log.gz: not read, as it is damaged"),
            (self.folder / "missing", b"missing: no such file"),
        ):
            done = run("--checkpoint", f"{bad}-state", bad, log)
            self.assertEqual((2, [1, 2]), (done.returncode, ids_of(done.stdout)))
            self.assertEqual(1, done.stderr.count(why), done.stderr)

    def test_it_may_be_kept_in_the_folder_that_is_read(self):
        log = self.write("gc.log", pauses(1))
        self.resume(self.folder)
        append(log, pauses(2))
        self.assertEqual([2], [r.get("gc", {}).get("id") for r in parse(self.resume(self.folder))])

    def test_killing_it_loses_nothing(self):
        log = self.write("gc.log", b"")
        found = set()
        for turn in range(6):
            append(log, pauses(*range(turn * 1000, turn * 1000 + 1000)))
            written = self.follow_briefly(log, signal.SIGKILL, 0.3 * turn)
            found.update(ids_of(written.rpartition(b"\n")[0]))
            if turn % 2:
                log.rename(f"{log}.{turn}")
        self.assertEqual(set(range(6000)), found | set(ids_of(self.resume(log))))

    def test_a_damaged_one_is_refused_and_left_alone(self):
        log = self.write("gc.log", pauses(1))
        self.resume(log)
        good = (self.folder / "state").read_bytes()
        for bad, why in (
            (b"", b"damaged"),
            (good[:-20], b"damaged"),
            (good.replace(b'"offset":', b'"offset":1'), b"checksum"),
            (good.replace(b'checkpoint":2', b'checkpoint":99'), b"newer"),
        ):
            done = run("--checkpoint", self.write("state", bad), log)
            self.assertEqual((2, b""), (done.returncode, done.stdout))
            self.assertIn(why, done.stderr)
            self.assertEqual(bad, (self.folder / "state").read_bytes())

    def test_a_file_of_each_version_still_resumes(self):
        """Each was saved inside a pause of the second run in its log."""
        versions = sorted((ROOT / "tests/checkpoints").glob("*.json"))
        self.assertTrue(versions)
        for stored in versions:
            log = self.write("gc.log", stored.with_suffix(".log").read_bytes())
            shutil.copy(stored, self.folder / "state")
            [pause] = parse(output("--checkpoint", "state", log.name, cwd=self.folder))
            self.assertEqual(parse(output(log.name, cwd=self.folder))[-1], pause)
            wanted = {"jvm_run": 2, "spaces.eden.before_bytes": 12 << 20, "time_basis": "uptime"}
            self.assert_has(pause, wanted)

    def test_an_event_stays_open_through_any_gap(self):
        start = b"[0.500s][info][gc] GC(0) Concurrent Mark Cycle\n"
        end = b"[99999.500s][info][gc] GC(0) Concurrent Mark Cycle 99999000.000ms\n"
        bracket = b"[pod/a/app] 1.000: [Full GC (Allocation Failure) 1.000: [CMS\n"
        rest = b"[pod/a/app] : 100K->50K(200K), 8.0000000 secs] 150K->50K(300K), 8.0001000 secs]"
        times = b" [Times: user=8.00 sys=0.00, real=8.00 secs]\n"
        threads = b"".join(
            b'"t%d" #%d prio=5 tid=0x1 nid=0x2 runnable\n\tat a.B.c(B.java:1)\n\n' % (n, n)
            for n in range(9000)
        )
        dump = b"2026-03-11 09:04:08\nFull thread dump OpenJDK 64-Bit Server VM (21+35 mixed mode):\n\n"
        for n, (before, after) in enumerate(
            (
                (HEADER + start + young(1, 30000), end),
                (HEADER + start + b"request handled\n" * 100000, end),
                (bracket + b"[pod/b/app] request handled\n" * 100000, rest + times),
                (
                    dump + threads + b'"last" #1 prio=5 tid=0x1 nid=0x2 runnable\n',
                    threads[:500].rpartition(b"\n\n")[0]
                    + b"\n\nJNI global refs: 1, weak refs: 0\n",
                ),
            )
        ):
            log = self.write(f"{n}/gc.log", before)
            found = parse(self.resume(log))
            self.assertLess((self.folder / "state").stat().st_size, 500_000)
            append(log, after)
            found += parse(self.resume(log))
            self.assertEqual(parse(output(log)), found)
            shutil.rmtree(log.parent)

    def test_files_that_begin_alike(self):
        """The stop may come in the part that they share, and they may end alike too."""
        for compress in (False, True):
            for stop in (len(ALIKE), len(ALIKE) + 50 * len(young(0, 1))):
                texts = [ALIKE + young(0, 20, used) + young(20, 99) for used in (41, 42, 43)]
                log = self.write(f"{compress}-{stop}/gc.log", texts[0][:stop])
                found = parse(self.resume(log))
                append(log, texts[0][stop:])
                for n, text in enumerate(texts[1:]):
                    old = log.rename(f"{log}.{n}")
                    if compress:
                        self.write(f"{old}.gz", gzip.compress(old.read_bytes()))
                        old.unlink()
                    time.sleep(0.02)
                    log.write_bytes(text)
                found = of_kind("gc_pause", found + parse(self.resume(log)))
                wanted = of_kind("gc_pause", parse(output(stdin=b"".join(texts))))
                self.assertEqual([r["heap"] for r in wanted], [r["heap"] for r in found])
                self.assertEqual(b"", self.resume(log))

    def test_it_moves_with_its_folder(self):
        self.write("old/gc.log.2.gz", gzip.compress(young(0, 1)))
        self.write("old/gc.log.1", young(1, 2))
        self.write("old/gc.log", young(2, 3))
        arguments = "--checkpoint", "state", "."
        self.assertEqual([0, 1, 2], ids_of(output(*arguments, cwd=self.folder / "old")))
        shutil.copytree(self.folder / "old", self.folder / "new", copy_function=shutil.copyfile)
        append(self.folder / "new/gc.log", young(3, 4))
        self.assertEqual([3], ids_of(output(*arguments, cwd=self.folder / "new")))

    def test_a_file_that_went_while_it_was_stopped(self):
        for following, status in ((2, 0), (9, 2)):
            log = self.write(f"{following}/gc.log", young(0, 2))
            self.resume(log)
            self.write(f"{following}/next", young(following, following + 1)).replace(log)
            done = run("--checkpoint", self.folder / "state", log)
            self.assertEqual((status, [following]), (done.returncode, ids_of(done.stdout)))
            self.assertEqual(status // 2, done.stderr.count(b"text is lost"))
            self.assertEqual(b"", self.resume(log))

    def test_only_one_process_may_use_it(self):
        log = self.write("gc.log", pauses(1))
        follower = self.follow("--checkpoint", "state", "gc.log")
        (self.folder / "link").symlink_to("state")
        for name in ("state", "link"):
            done = run("--checkpoint", self.folder / name, log)
            self.assertEqual((2, b""), (done.returncode, done.stdout))
            self.assertIn(b"another jvmlog is using", done.stderr)
        follower.process.kill()
        follower.process.wait()
        self.resume(log)
        self.assertEqual({"gc.log", "link", "state"}, {path.name for path in self.folder.iterdir()})

    def append_output(self, log, *arguments, most_bytes=resource.RLIM_INFINITY):
        with (self.folder / "out").open("ab") as out:
            return subprocess.run(
                [BINARY, "--checkpoint", self.folder / "state", *arguments, log],
                stdout=out,
                stderr=subprocess.PIPE,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes,) * 2),
            )

    def test_a_full_disk_tears_no_record(self):
        for form in ("jsonl", "csv", "msgpack"):
            log = self.write(f"{form}.log", young(0, 10))
            self.write("out", b"")
            self.append_output(log, "--to", form)
            append(log, young(10, 3000))
            self.assertEqual(
                2, self.append_output(log, "--to", form, most_bytes=100_001).returncode
            )
            self.assertEqual(0, self.append_output(log, "--to", form).returncode)
            self.assertEqual(output("--to", form, log), (self.folder / "out").read_bytes())

    def test_a_line_that_a_crash_tore_is_ended(self):
        self.write("out", b'{"kind":"gc_pau')
        done = self.append_output(self.write("gc.log", pauses(1)))
        self.assertIn(b"middle of a line", done.stderr)
        self.assertEqual([1], ids_of((self.folder / "out").read_bytes().split(b"\n", 1)[1]))

    def test_version_1_with_rotated_files(self):
        """It was saved by the first release after gc.log.2.gz, gc.log.1 and two pauses of gc.log."""
        shutil.copy(ROOT / "tests/checkpoints/rotated/1.json", self.folder / "state")
        self.write("gc.log.3.gz", gzip.compress(HEADER + young(0, 2)))
        self.write("gc.log.2.gz", gzip.compress(young(2, 4)))
        self.write("gc.log.1", young(4, 7))
        self.write("gc.log", young(7, 8))
        arguments = "--checkpoint", "state", "gc.log"
        found = parse(output(*arguments, cwd=self.folder))
        wanted = parse(output(".", cwd=self.folder, stdin=b""))
        wanted = of_kind("gc_pause", wanted)[-2:]
        self.assertEqual(
            without(wanted, "src_file", "src_set"), without(found, "src_file", "src_set")
        )
        self.assertEqual(b"", output(*arguments, cwd=self.folder))

    def rotate_and_compress(self, log, name):
        self.write(name, gzip.compress(log.read_bytes()))
        log.unlink()

    def test_a_finished_file_and_an_unread_one_are_both_compressed(self):
        log = self.write("gc.log", young(0, 2))
        self.resume(log)
        self.rotate_and_compress(log, "gc.log.2.gz")
        self.rotate_and_compress(self.write("gc.log", young(2, 4)), "gc.log.1.gz")
        self.write("gc.log", young(4, 5))
        self.assertEqual([2, 3, 4], ids_of(self.resume(log)))

    def test_no_room_to_unpack_is_left_for_the_next_run(self):
        log = self.write("gc.log", young(0, 2))
        self.resume(log)
        append(log, young(2, 3))
        self.rotate_and_compress(log, "gc.log.1.gz")
        self.write("gc.log", young(3, 4))
        nowhere = {**os.environ, "TMPDIR": str(self.folder / "nowhere")}
        done = run("--checkpoint", self.folder / "state", log, env=nowhere)
        self.assertEqual((2, b""), (done.returncode, done.stdout))
        self.assertIn(b"set TMPDIR", done.stderr)
        self.assertEqual([2, 3], ids_of(self.resume(log)))

    def test_a_run_in_the_middle_of_compression(self):
        self.write("gc.log.1", young(0, 500))
        self.write("gc.log.1.gz", gzip.compress(young(0, 500))[:-100])
        self.assertEqual([*range(500)], ids_of(self.resume(self.folder)))

    def test_old_files_go_to_a_folder_below(self):
        log = self.write("logs/gc.log", young(0, 1))
        found = self.resume(log.parent)
        for turn in range(1, 5):
            append(log, young(2 * turn - 1, 2 * turn))
            self.rotate_and_compress(log, f"logs/old/gc.log-2026031{turn}.gz")
            log.write_bytes(young(2 * turn, 2 * turn + 1))
            found += self.resume(log.parent) if turn != 2 else b""
        self.assertEqual([*range(9)], ids_of(found))

    def test_a_new_log_has_rotated_since_the_last_run(self):
        self.write("gc-1.log", young(0, 1))
        self.resume(self.folder / "gc-%p.log")
        self.write("gc-2.log.0", young(1, 2))
        self.write("gc-2.log", young(2, 3))
        self.assertEqual([1, 2], ids_of(self.resume(self.folder / "gc-%p.log")))

    def test_a_volume_is_away_for_one_run(self):
        log = self.write("volume/gc.log", young(0, 2))
        self.resume(log)
        log.parent.rename(self.folder / "away")
        self.assertEqual(2, run("--checkpoint", self.folder / "state", log).returncode)
        (self.folder / "away").rename(log.parent)
        append(log, young(2, 3))
        self.assertEqual([2], ids_of(self.resume(log)))

    def test_the_names_that_logback_gives(self):
        for name in ("app.log", "."):
            log = self.write(f"{len(name)}/app.log", young(0, 1))
            found = self.resume(log.parent / name)
            append(log, young(1, 2))
            old = log.rename(log.with_name("app-2026-03-11.0.log"))
            log.write_bytes(young(2, 3))
            found += self.resume(log.parent / name)
            self.rotate_and_compress(old, f"{old}.gz")
            append(log, young(3, 4))
            self.rotate_and_compress(log, log.with_name("app-2026-03-12.0.log.gz"))
            log.write_bytes(young(4, 5))
            self.assertEqual([*range(5)], ids_of(found + self.resume(log.parent / name)))
