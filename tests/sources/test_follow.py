"""--follow on one log, through its rotations."""

import gzip
import os
import shutil
import signal
import time
from pathlib import Path

from following import HEADER, FollowTestCase, ids_in, ids_of, young
from harness import FolderTestCase, Live, append, of_kind, pauses


def openj9(first, last):
    stanza = """\
<exclusive-start id="{0}1" timestamp="2026-03-02T09:{1:02}:{2:02}.250" intervalms="812.400">
</exclusive-start>
<gc-start id="{0}2" type="scavenge" contextid="0" timestamp="2026-03-02T09:{1:02}:{2:02}.250">
</gc-start>
<exclusive-end id="{0}3" timestamp="2026-03-02T09:{1:02}:{2:02}.250" durationms="{0}.000" />
"""
    return "".join(stanza.format(n + 1, n // 60, n % 60) for n in range(first, last)).encode()


OPENJ9_HEAD = b'<?xml version="1.0" ?>\n\n<verbosegc version="x">\n\n'


class Follow(FolderTestCase):
    def expect(self, live, *ids):
        self.assertEqual(list(ids), [(live.receive() or {}).get("gc", {}).get("id") for _ in ids])

    def test_a_file_that_does_not_exist_yet(self):
        with Live("--follow", self.folder / "logs/gc.log") as live:
            self.assertIsNone(live.receive(0.3))
            self.write("logs/gc.log", pauses(1))
            self.expect(live, 1)

    def test_a_line_written_in_two_parts(self):
        log = self.write("gc.log", pauses(1) + pauses(2)[:30])
        with Live("--follow", log) as live:
            self.expect(live, 1)
            append(log, pauses(2)[30:])
            self.expect(live, 2)

    def test_a_renamed_file_is_read_until_its_successor_is_written_to(self):
        log = self.write("gc.log", pauses(1))
        with Live("--follow", log) as live:
            self.expect(live, 1)
            old = log.rename(self.folder / "moved-away")
            log.touch()
            append(old, pauses(2))
            self.expect(live, 2)
            append(log, pauses(3))
            self.expect(live, 3)

    def test_copy_and_truncate_while_it_is_behind(self):
        for hole in (False, True):
            log = self.write(f"{hole}/gc.log", pauses(1, 2))
            with Live("--follow", log) as live:
                self.expect(live, 1, 2)
                live.process.send_signal(signal.SIGSTOP)
                append(log, pauses(3))
                shutil.copy(log, f"{log}.1")
                log.write_bytes(bytes(log.stat().st_size * hole) + pauses(4, 5, 6, 7))
                live.process.send_signal(signal.SIGCONT)
                self.expect(live, 3, 4, 5, 6, 7)
                self.assertIsNone(live.receive(0.3))

    def test_truncation_with_no_copy(self):
        log = self.write("gc.log", pauses(1, 2))
        with Live("--follow", log) as live:
            self.expect(live, 1, 2)
            log.write_bytes(pauses(3))
            self.expect(live, 3)

    def test_a_signal_ends_it_after_a_whole_record(self):
        log = self.write("gc.log", pauses(*range(50000)))
        for number in (signal.SIGINT, signal.SIGTERM):
            with Live("--follow", log) as live:
                self.expect(live, 0)
                for _ in range(2):  # As `timeout` does.
                    live.process.send_signal(number)
                    time.sleep(0.1)
                ids = ids_of(live.pending + live.process.stdout.read())
                self.assertEqual(list(range(1, len(ids) + 1)), ids)
                self.assertEqual(0, live.process.wait())

    def test_it_sleeps_while_idle(self):
        if not Path("/proc/self/status").exists():
            self.skipTest("needs Linux's /proc")
        with Live("--follow", self.write("gc.log", pauses(1))) as live:
            self.expect(live, 1)

            def work():
                proc = Path(f"/proc/{live.process.pid}")
                return sum(map(int, (proc / "stat").read_text().split()[13:15]))

            before = work()
            time.sleep(2)
            self.assertLess(work() - before, 5)


class SecondJvm(FollowTestCase):
    """A JVM that starts with the same options moves the first one's open log aside."""

    def start_second(self, moved="gc.log.0"):
        (self.folder / "gc.log").rename(self.folder / moved)
        self.write("gc.log", b"[0.003s][info][gc] Using Serial\n")

    def test_the_first_keeps_its_run_and_its_open_events(self):
        with self.write("gc.log", b"").open("ab", buffering=0) as first:
            first.write(HEADER + young(0, 3) + b"[3.500s][info][gc] GC(3) Concurrent Mark Cycle\n")
            follower = self.follow("gc.log")
            self.start_second()
            follower.settle()
            first.write(
                b"[4.500s][info][gc] GC(3) Concurrent Mark Cycle 1000.000ms\n" + young(4, 6)
            )
            follower.expect(5)
        # Now the first JVM rotates, which moves the second one's file.
        (self.folder / "gc.log").rename(self.folder / "gc.log.1")
        self.write("gc.log", young(6, 8))
        found = self.assert_ends_with(follower, [0, 1, 2, 4, 5, 6, 7])
        self.assertEqual({(1, "g1")}, {(r["jvm_run"], r["gc"]["collector"]) for r in found})
        self.assertEqual(
            ["gc.log"] * 3 + ["gc.log.0"] * 2 + ["gc.log"] * 2, [r["src_file"] for r in found]
        )
        [cycle] = of_kind("gc_cycle", follower.records)
        self.assert_has(cycle, {"incomplete": None, "src_line": 6})
        self.assertEqual([1, 2], sorted(r["jvm_run"] for r in of_kind("vm_info", follower.records)))

    def test_the_first_rotates_inside_a_pause_before_the_second_is_seen(self):
        self.write("gc.log", HEADER + young(0, 3))
        follower = self.follow("gc.log")
        with follower.suspended():
            self.start_second()
            time.sleep(0.05)
            append(
                self.folder / "gc.log.0",
                b"[3.900s][info][gc,start] GC(3) Pause Young (Normal) (G1 Evacuation Pause)\n",
            )
            (self.folder / "gc.log").rename(self.folder / "gc.log.1")
            log = self.write("gc.log", b"")
        follower.settle()
        append(log, young(3, 4))
        found = self.assert_ends_with(follower, range(4))
        self.assertEqual({(1, None)}, {(r["jvm_run"], r.get("incomplete")) for r in found})

    def test_the_first_ones_file_is_even_deleted(self):
        with self.write("gc.log", b"").open("ab", buffering=0) as first:
            first.write(HEADER + young(0, 3))
            follower = self.follow("gc.log")
            self.start_second()
            (self.folder / "gc.log.0").unlink()
            time.sleep(4.5)
            first.write(young(3, 5))
            self.assert_ends_with(follower, range(5))

    def test_it_came_before_the_follower(self):
        self.write("gc.log", HEADER + young(0, 3))
        self.start_second()
        follower = self.follow("gc.log")
        append(self.folder / "gc.log.0", young(3, 5))
        self.assert_ends_with(follower, range(5))

    def test_a_finished_file_grows_again(self):
        log = self.write("gc.log", young(0, 2))
        follower = self.follow("gc.log")
        old = log.rename(self.folder / "gc.log.1")
        self.write("gc.log", young(4, 5))
        follower.expect(3)
        append(old, young(2, 4))
        found = self.assert_ends_with(follower, [0, 1, 4, 2, 3])
        self.assert_has(found[-1], {"src_file": "gc.log.1", "src_line": 4})

    def test_a_dead_ones_open_event_is_written_before_the_next_run(self):
        self.write("gc.log", HEADER + young(0, 1) + b"[3.500s][info][gc,start] GC(1) Pause Full\n")
        follower = self.follow("gc.log")
        self.start_second()
        append(self.folder / "gc.log", pauses(0))
        found = self.assert_ends_with(follower, [0, 1, 0])
        self.assertEqual(
            [(1, None), (1, True), (2, None)], [(r["jvm_run"], r.get("incomplete")) for r in found]
        )


class InPlace(FollowTestCase):
    """OpenJ9 writes its numbered files in turn, and overwrites the oldest."""

    def write_turn(self, form, turn, each=5):
        stanzas = openj9(each * turn, each * turn + each)
        self.write(form.format(turn % 3 + 1), OPENJ9_HEAD + stanzas + b"</verbosegc>\n")

    def assert_whole(self, follower, first, last):
        follower.expect(last - first)
        self.assertEqual((0, ""), follower.stop())
        found = of_kind("gc_pause", follower.records)
        self.assertEqual(list(range(first, last)), [r["duration_ns"] // 10**6 - 1 for r in found])
        self.assertEqual({1}, {r["jvm_run"] for r in found})

    def test_the_newest_file_is_the_live_one(self):
        for turn in range(2):
            self.write_turn("gc.xml.{:03}", turn)
        follower = self.follow("gc.xml")
        for turn in range(2, 9):
            self.write_turn("gc.xml.{:03}", turn)
            follower.settle()
        self.assert_whole(follower, 5, 45)

    def test_the_number_may_stand_anywhere_in_the_name(self):
        self.write_turn("gc_{:03}_4127.txt", 0)
        follower = self.follow("gc_%seq_%pid.txt")
        for turn in range(1, 7):
            self.write_turn("gc_{:03}_4127.txt", turn)
            follower.settle()
        self.assert_whole(follower, 0, 35)

    def test_they_are_copied_while_the_reader_stalls(self):
        self.write_turn("gc.xml.{:03}", 0, 400)
        follower = self.follow("gc.xml")
        for turn in range(1, 8):
            self.write_turn("gc.xml.{:03}", turn, 400)
            follower.settle()
        self.assert_whole(follower, 0, 3200)

    def test_a_suspended_follower_says_that_it_was_lapped(self):
        self.write_turn("gc.xml.{:03}", 0)
        follower = self.follow("gc.xml")
        with follower.suspended():
            for turn in range(1, 5):
                self.write_turn("gc.xml.{:03}", turn)
        follower.expect(20)
        status, messages = follower.stop()
        self.assertEqual((2, 1), (status, messages.count("gc.xml: text is lost")), messages)


class FallingBehind(FollowTestCase):
    def rotate(self, turn, lines, wait=lambda: None):
        append(self.folder / "gc.log", lines)
        wait()
        os.replace(self.folder / "gc.log", self.folder / f"gc.log.{turn % 2}")
        self.write("gc.log", b"")
        wait()

    def test_a_stalled_reader_loses_nothing(self):
        for descriptors in (None, 16):
            self.write("gc.log", b"")
            follower = self.follow("gc.log", descriptors=descriptors)
            for turn in range(30):
                self.rotate(turn, young(200 * turn, 200 * turn + 200), follower.settle)
            self.assert_ends_with(follower, range(6000))

    def test_a_suspended_follower_reads_what_is_left_and_says_what_is_not(self):
        legacy = "{}.000: [GC 900K->200K(2048K), 0.0100000 secs]\n"
        for turns, status in ((3, 0), (4, 2)):
            for lines in (lambda n: young(n, n + 1), lambda n: legacy.format(n + 1).encode()):
                self.write("gc.log", lines(0))
                follower = self.follow("gc.log")
                with follower.suspended():
                    for turn in range(turns):
                        self.rotate(turn, lines(turn + 1))
                    append(self.folder / "gc.log", lines(turns + 1))
                follower.expect(5)
                ended, messages = follower.stop()
                self.assertEqual((status, status // 2), (ended, messages.count("text is lost")))
                self.assertEqual(5, len(of_kind("gc_pause", follower.records)))

    def test_truncation_with_no_copy_while_it_is_suspended(self):
        log = self.write("gc.log", young(0, 2))
        follower = self.follow("gc.log")
        with follower.suspended():
            append(log, young(2, 9))
            log.write_bytes(young(9, 10))
        follower.expect(3)
        status, messages = follower.stop()
        self.assertEqual((2, [0, 1, 9]), (status, ids_in(follower.records)))
        self.assertIn("the GC ids jump", messages)

    def test_copies_and_compressed_copies_are_not_read_again(self):
        log = self.write("gc.log", young(0, 2))
        follower = self.follow(".")
        copy = Path(shutil.copy(log, self.folder / "gc.log.1"))
        append(log, young(2, 3))
        follower.expect(3)
        log.write_bytes(young(3, 4))
        follower.expect(4)
        self.write("gc.log.1.tmp", gzip.compress(copy.read_bytes()))
        follower.settle()
        (self.folder / "gc.log.1.tmp").rename(self.folder / "gc.log.1.gz")
        copy.unlink()
        log.rename(self.folder / "kept for later")
        self.write("gc.log", young(4, 5))
        self.assert_ends_with(follower, range(5))

    def test_deleted_files_are_read_before_a_stop(self):
        self.write("gc.log", b"")
        follower = self.follow("--checkpoint", "state", "gc.log")
        for turn in range(8):
            self.rotate(turn, young(500 * turn, 500 * turn + 500), follower.settle)
        self.assertEqual((0, ""), follower.stop())
        again = self.follow("--checkpoint", "state", "gc.log")
        self.assert_ends_with(again, range(len(follower.records), 4000))

    def test_a_restart_truncates_the_log_while_the_reader_stalls(self):
        log = self.write("gc.log", b"")
        follower = self.follow("gc.log")
        for _ in range(3):
            log.write_bytes(b"")
            follower.settle()
            for part in (HEADER + young(0, 1000), young(1000, 2000)):
                append(log, part)
                follower.settle()
        found = self.assert_ends_with(follower, [*range(2000)] * 3)
        self.assertEqual([1, 2, 3], [r["jvm_run"] for r in found[::2000]])

    def test_it_starts_in_the_middle_of_copytruncate(self):
        log = self.write("gc.log", young(0, 30))
        copy = self.write("gc.log.1", young(0, 10))
        follower = self.follow(".")
        append(copy, young(10, 30))
        log.write_bytes(young(30, 31))
        self.assert_ends_with(follower, range(31))

    def test_files_keep_their_order_through_a_suspension(self):
        log = self.write("gc.log", young(0, 1))
        follower = self.follow("gc.log")
        log.rename(self.folder / "gc.log.3")
        log.touch()
        follower.settle()
        with follower.suspended():
            append(log, young(1, 2))
            self.write("gc.log.2.gz", gzip.compress(log.read_bytes()))
            log.unlink()
            self.write("gc.log.1", young(2, 3))
            self.write("gc.log", young(3, 4))
        self.assert_ends_with(follower, range(4))

    def test_a_huge_hole_is_not_read(self):
        with self.write("gc.log", b"").open("r+b", buffering=0) as log:
            log.seek(1 << 38)
            log.write(young(0, 1))
            follower = self.follow("gc.log")
            log.write(young(1, 2))
        self.assert_ends_with(follower, range(2))
