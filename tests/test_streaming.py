"""Records come out while the input is still open, in constant memory."""

import re
import threading
import unittest
from pathlib import Path

from harness import MB, SANITIZED, Live, TestCase, corpus

START = "[1.000s][info][gc,start] GC(0) Pause Young (Allocation Failure)\n"
END = "[1.010s][info][gc] GC(0) Pause Young (Allocation Failure) 32M->4M(124M) 10.000ms\n"
CPU = "[1.010s][info][gc,cpu] GC(0) User=0.01s Sys=0.00s Real=0.01s\n"


class Streaming(TestCase):
    def test_a_pause_is_written_at_its_last_line(self):
        with Live() as live:
            live.send(START + END + CPU + "next\n")
            self.assert_has(live.receive(), {"kind": "gc_pause", "cpu_time.user_ns": 10000000})
            self.assert_has(live.receive(), {"message": "next"})

    def test_silence_does_not_cut_an_open_pause(self):
        with Live() as live:
            live.send(START + END[:30])
            self.assertIsNone(live.receive(1.5))
            live.send(END[30:] + CPU)
            self.assert_has(live.receive(), {"duration_ns": 10000000, "incomplete": None})

    def test_a_late_cpu_line_is_a_message(self):
        with Live() as live:
            live.send(START + END)
            self.assert_has(live.receive(), {"kind": "gc_pause", "cpu_time": None})
            live.send(CPU)
            self.assert_has(live.receive(), {"kind": "message", "gc.id": 0})

    def test_a_late_outer_pause_is_never_a_second_pause(self):
        with Live("--kind", "gc_pause,message") as live:
            live.send(
                "[3.955s][info][gc] GC(4) Pause Full (Allocation Failure) 107M->96M(124M) 211.055ms\n"
            )
            self.assert_has(live.receive(), {"kind": "gc_pause", "gc.id": 4})
            live.send(
                "[3.955s][info][gc] GC(3) Pause Young (Allocation Failure) 107M->96M(124M) 211.163ms\n"
            )
            self.assert_has(live.receive(), {"kind": "message", "gc.id": 3})

    def test_a_late_safepoint_line_is_never_a_second_safepoint(self):
        with Live() as live:
            live.send(
                "[1.647s][info][safepoint,stats] Cleanup [ 15 1 ][ 26541 240544 30371 297456 ] 0\n"
            )
            self.assert_has(live.receive(), {"kind": "safepoint", "duration_ns": 297456})
            live.send(
                '[1.647s][info][safepoint] Safepoint "Cleanup", Time since last: 9 ns, Reaching safepoint: 267085 ns, At safepoint: 30371 ns, Total: 297456 ns\n'
            )
            self.assert_has(live.receive(), {"kind": "message"})

    def test_a_talkative_application_does_not_hold_a_pause_back(self):
        with Live() as live:
            live.send(END + "tick\n" * 20)
            kinds = [live.receive()["kind"] for _ in range(21)]
            self.assertLess(kinds.index("gc_pause"), 10)

    def test_a_legacy_pause_waits_for_its_rows_but_not_for_times(self):
        with Live() as live:
            live.send("1.000: [GC pause (young), 0.0100000 secs]\n")
            self.assertIsNone(live.receive(1.5))
            live.send(
                "x\n   [Eden: 9.0M(9.0M)->0.0B(9.0M) Survivors: 0.0B->1.0M Heap: 9.0M(32.0M)->1.0M(32.0M)]\n"
            )
            self.assert_has(live.receive(), {"kind": "unparsed"})
            self.assert_has(live.receive(), {"heap.after_bytes": MB, "incomplete": None})
            live.send(" [Times: user=0.01 sys=0.00, real=0.01 secs]\n")
            self.assert_has(live.receive(), {"kind": "message"})

    def test_the_header_is_written_before_the_first_collection(self):
        with Live() as live:
            live.send("[0.010s][info][gc] Using G1\n")
            self.assert_has(live.receive(), {"kind": "vm_info", "vm.collector": "g1"})


@unittest.skipIf(SANITIZED or not Path("/proc/self/status").exists(), "needs a plain Linux build")
class Memory(TestCase):
    def peak_bytes(self, head, body):
        with Live("--raw") as live:
            drain = threading.Thread(target=self.discard, args=[live.process.stdout])
            drain.start()
            live.process.stdin.write(head)
            for _ in range(100 * MB // len(body)):
                live.process.stdin.write(body)
            status = Path(f"/proc/{live.process.pid}/status").read_text()
            live.process.stdin.close()
            drain.join()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024

    @staticmethod
    def discard(stream):
        while stream.read(MB):
            pass

    def test_memory_does_not_grow(self):
        phase = b"[1.000s][info][gc,phases] GC(0)   Other: 0.1ms\n"
        for head, body in (
            (b"", corpus("jdk25-zgc") + corpus("jdk11-g1-debug")),
            (START.encode(), phase * 1000),
            (b"", b"no line end " * 5000),
        ):
            self.assertLess(self.peak_bytes(head, body), 16 * MB)

    def test_many_jvms_with_large_open_events(self):
        phase = "[1.000s][info][gc,phases] GC(0)   Other: 0.1ms\n"
        head, body = (
            "".join(f"[pod/p{n}/a] {line}" for n in range(250)) for line in (START, phase)
        )
        self.assertLess(self.peak_bytes(head.encode(), body.encode()), 64 * MB)
