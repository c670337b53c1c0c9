"""Thread dumps and deadlocks."""

import re

from harness import FolderTestCase, Live, append, corpus, of_kind, output, parse, records

DUMPS = ("jdk7-sigquit", "jdk8-jstack", "jdk17-jstack", "jdk25-thread-print")
HEADING = (
    "2026-03-02 09:14:07\nFull thread dump Java HotSpot(TM) Client VM (11.3-b02 mixed mode):\n"
)
VM_THREAD = '"VM Thread" prio=10 tid=0x0a9b3c00 nid=0x1f4 runnable \n'


def dump(name):
    return corpus(f"threads/{name}")


def threads(log):
    return [record["java_thread"] for record in of_kind("thread", records(log))]


class Threads(FolderTestCase):
    def test_one_record_for_each_thread_and_each_cycle(self):
        for name in DUMPS:
            text = dump(name).decode()
            found = records(dump(name))
            names = re.findall(r'(?m)^"(.*)" .*tid=', text)
            self.assertEqual(names, [thread["name"] for thread in threads(dump(name))])
            self.assertEqual(text.count("Found one"), len(of_kind("deadlock", found)))
            self.assertLessEqual({r["kind"] for r in found}, {"thread", "deadlock", "heap_summary"})
            self.assertFalse([r for r in found if "incomplete" in r])

    def test_every_figure_of_a_heading(self):
        [thread] = threads(
            b'"a "b" #1" #30 [9483] daemon prio=5 os_prio=-2 cpu=0,21ms elapsed=1,02s allocated=12K '
            b"defined_classes=3 tid=0x00007f0fcc0ddde0 nid=9483 in Object.wait()  [0x00007f0f00]\n"
        )
        wanted = {"dump": 1, "name": 'a "b" #1', "id": 30, "os_id": 9483, "daemon": True, "priority": 5}
        wanted |= {"os_priority": -2, "cpu_ns": 210_000, "elapsed_ns": 1_020_000_000}
        wanted |= {"allocated_bytes": 12288, "defined_classes": 3, "status": "in Object.wait()"}
        self.assertEqual(wanted, thread)

    def test_jdk_8_has_no_blank_after_sleeping(self):
        [thread] = threads(b'"t" #12 prio=5 tid=0x00007efc98 nid=0x225c sleeping[0x00007efc88]')
        self.assertEqual("sleeping", thread["status"])

    def test_the_date_and_pid_are_on_every_record(self):
        log = f"4711:\n{HEADING}{VM_THREAD}{VM_THREAD}JNI global references: 7\n".encode()
        first, last = records(log, "--timezone", "+01:00")
        for record in (first, last):
            self.assert_has(record, {"@timestamp": "2026-03-02T08:14:07.000Z", "pid": 4711})
            self.assert_has(record, {"time_basis": "assumed_zone", "java_thread.os_id": 500})
        self.assert_has(first, {"src_line": 1, "message": None})
        self.assert_has(last, {"java_thread.jni_global_refs": 7})

    def test_locks(self):
        [thread] = threads("""
            "t" prio=6 tid=0x0a9b3c00 nid=0x1 waiting for monitor entry [0x0ad5f000..0x0ad5fa94]
               java.lang.Thread.State: BLOCKED (on object monitor)
            #011at a.B.c(B.java:1)
            #011- waiting to re-lock in wait() <0x02a0> (a [I)
            #011- waiting on <no object reference available>
            #011- waiting on the Class initialization monitor for a.C
            #011at a.B.run(B.java:2)
            #011- eliminated <owner is scalar replaced> (a a.D)
               Locked ownable synchronizers:
            #011- <0x02b0> (a a.Sync)
            """)
        self.assert_has(thread, {"state": "BLOCKED", "state_reason": "on object monitor"})
        self.assertEqual(
            [
                ("waiting to re-lock in wait()", "0x02a0", "[I", 0),
                ("waiting on", None, None, 0),
                ("waiting on the Class initialization monitor for", None, "a.C", 0),
                ("eliminated", None, "a.D", 1),
                ("owns", "0x02b0", "a.Sync", None),
            ],
            [tuple(map(x.get, ("relation", "address", "class", "depth"))) for x in thread["locks"]],
        )

    def test_a_lock_that_names_its_owner(self):
        [thread] = threads("""
            #27 "b" WAITING 2026-03-02T09:14:07.264775114Z
                at a.B.run(B.java:31)
                - parking to wait for <a.Sync@1b2c3d4e>, owner #26
            """)
        self.assert_has(thread["locks"][0], {"address": "1b2c3d4e", "owner_id": 26})

    def test_the_date_and_pid_survive_a_checkpoint(self):
        log = self.write("dump.log", f"4711:\n{HEADING}".encode())
        got = b""
        for _ in range(3):
            append(log, VM_THREAD.encode() * 200)
            got += output("--checkpoint", self.folder / "state", log)
        stamps = [(record.get("@timestamp"), record.get("pid")) for record in parse(got)]
        self.assertEqual([("2026-03-02T09:14:07.000Z", 4711)] * 600, stamps)

    def test_a_carrier(self):
        [thread] = threads("""
            "worker-1" #23 [9477] daemon prio=5 os_prio=0 tid=0x00007f0fcc0d5760  [0x00007f0fad8c8000]
               Carrying virtual thread #22
                at a.Worker.run(Worker.java:1)
               Mounted virtual thread #22
                at a.Task.run(Task.java:4)
            """)
        self.assert_has(thread, {"carried_id": 22, "carried_depth": 1, "os_id": 9477})
        self.assertEqual("a.Task.run(Task.java:4)", thread["frames"][1])

    def test_deadlocks(self):
        for name in ("jdk7-sigquit", "jdk25-thread-print"):
            found = of_kind("deadlock", records(dump(name)))
            waits = {w["name"]: w for r in found for w in r["java_thread"]["cycle"]}
            owners = {waiter[-1]: wait["held_by"][-1] for waiter, wait in waits.items()}
            self.assertEqual({"a": "b", "b": "a", "c": "d", "d": "c"}, owners)
            self.assert_has(waits["stuck b"], {"class": "java.lang.Object"})
            self.assertRegex(waits["stuck b"]["frame"], r"^Stuck.take\(")
            self.assertIn("Unsafe.park", waits["stuck d"]["frame"])
            self.assertTrue(all("@timestamp" in record for record in found))

    def test_the_heap_printout_is_left_to_its_grammar(self):
        self.assertEqual("heap_summary", records(dump("jdk7-sigquit"))[-1]["kind"])

    def test_dump_to_file(self):
        for jdk in (21, 25):
            found = {thread["name"]: thread for thread in threads(dump(f"jdk{jdk}-dump-to-file"))}
            self.assertIn('stuck "quoted" #1', found)
            self.assertRegex(found["stuck a"]["frames"][-1], r"^Stuck.run\(")
        self.assert_has(found["stuck a"], {"state": "BLOCKED", "locks.0.class": "java.lang.Object"})

    def test_other_lines_may_come_between_any_two(self):
        log = dump("jdk17-jstack")
        for other in (
            b"served [200]\n",
            b"done\n",
            b"[1.000s][info][gc] GC(0) Pause Full 9M->2M(20M) 1.250ms\n",
        ):
            self.assertEqual(threads(log), threads(log.replace(b"\n", b"\n" + other)))

    def test_a_cut_thread_is_incomplete_and_no_exception(self):
        log = dump("jdk17-jstack")
        start = log.index(b"   java.lang.Thread.State: BLOCKED")
        first, *_ = records(log[start:])
        self.assert_has(first, {"kind": "thread", "incomplete": True, "java_thread.name": None})
        self.assertTrue(records(log[:start])[-1]["incomplete"])

    def test_lookalikes_stay_unparsed_and_in_order(self):
        lines = ["12:", "2026-03-02 09:14:07", "then", '#1 "Hello"', '"x" is tid=less', "13:"]
        lines.append('"checkout" tid=0x1f done')
        self.assertEqual(lines, [r["message"] for r in records("\n".join(lines).encode())])

    def test_another_jcmd_answer_keeps_its_pid(self):
        summary = self.only(
            "native_memory",
            b"4711:\nNative Memory Tracking:\nTotal: reserved=9KB, committed=2KB\n",
        )
        self.assert_has(summary, {"pid": 4711, "src_line": 1})

    def test_a_pipe_gets_a_thread_at_the_next(self):
        with Live() as live:
            live.send(HEADING + VM_THREAD * 2)
            self.assertEqual("VM Thread", live.receive()["java_thread"]["name"])
