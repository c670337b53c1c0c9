"""The javacores of OpenJ9 and IBM's JVMs."""

from harness import FolderTestCase, Live, append, corpus, of_kind, output, parse, records, without

MODERN = corpus("javacore/openj9-deadlock")
CLASSIC = corpus("javacore/ibm142-classic")
JAVA_5 = corpus("javacore/ibm5-j9")


def threads(log):
    return {r["java_thread"]["name"]: r["java_thread"] for r in of_kind("thread", records(log))}


def thread(state, *frames, name="t"):
    heading = f'3XMTHREADINFO "{name}" J9VMThread:0x100, state:{state}, prio=5\n'
    return (heading + "".join(f"4XESTACKTRACE at {f}\n" for f in frames) + "NULL\n").encode()


def locks(found):
    return [(lock["relation"], lock["class"], lock.get("owner")) for lock in found["locks"]]


class Javacore(FolderTestCase):
    def test_states_are_in_the_words_of_thread_state(self):
        park = "sun/misc/Unsafe.park(Native Method)"
        timed = "java/util/concurrent/locks/LockSupport.parkNanos(LockSupport.java:226)"
        for state, frames, expected in (
            ("R", [], "RUNNABLE"),
            ("B", [], "BLOCKED"),
            ("MW", [], "BLOCKED"),
            ("Z", [], "TERMINATED"),
            ("S", [], None),
            ("CW", ["java/lang/Object.wait(Native Method)"], "WAITING"),
            ("CW", ["java.lang.Thread.sleep(Native Method)"], "TIMED_WAITING"),
            ("CW, rawStateValue:0x40", [], "TIMED_WAITING"),
            ("P", [park], "WAITING"),
            ("P", [park, timed], "TIMED_WAITING"),
        ):
            with self.subTest(state=state, frames=frames):
                self.assertEqual(expected, threads(thread(state, *frames))["t"].get("state"))

    def test_names_keep_their_quotes_and_blanks(self):
        for name in ('a "b" (c)', " a ", "", "x J9VMThread:0x1"):
            self.assertEqual([name], list(threads(thread("R", name=name))))

    def test_the_header_of_java_6(self):
        log = b'3XMTHREADINFO "t" TID:0x4100, j9thread_t:0x4200, state:CW, prio=6\n'
        log += (
            b"3XMTHREADINFO1 (native thread ID:0x1F, native priority:0x6, native policy:UNKNOWN)\n"
        )
        self.assert_has(threads(log)["t"], {"os_id": 31, "priority": 6, "state": "WAITING"})

    def test_older_jvms_take_their_locks_from_the_monitors(self):
        self.assertEqual(
            [
                ("waiting to lock", "com.example.Till", "porter"),
                ("locked", "com.example.Safe", None),
            ],
            locks(threads(CLASSIC)["clerk"]),
        )
        self.assertEqual([("locked", "com.example.Till", None)], locks(threads(JAVA_5)["porter"]))

    def test_a_lock_that_both_sections_name_is_listed_once(self):
        found = threads(MODERN)
        self.assertEqual([1, 2], [len(found[name]["locks"]) for name in ("clerk", "porter")])

    def test_repeats_can_be_left_out(self):
        found = [record["java_thread"] for record in of_kind("thread", records(JAVA_5))]
        [current] = [thread["name"] for thread in found if "current" in thread]
        self.assertEqual([current], [thread["name"] for thread in found if "repeated" in thread])
        self.assertEqual(3, len(found))
        self.assertEqual(1, len(of_kind("deadlock", records(CLASSIC))))

    def test_dumps_are_numbered_even_without_their_titles_or_ends(self):
        extract = b"1XMTHDINFO Thread Details\n" + thread("R")
        cut = JAVA_5[: JAVA_5.index(b"1XMTHDINFO")]
        for log, numbers in (
            (JAVA_5 + CLASSIC, [1, 1, 1, 2, 2]),
            (extract * 3, [1, 2, 3]),
            (cut + JAVA_5, [1, 2, 2, 2]),
        ):
            found = of_kind("thread", records(log))
            self.assertEqual(numbers, [record["java_thread"]["dump"] for record in found])

    def test_a_cut_thread_or_cycle_is_incomplete(self):
        for end in (b"Till.open(Ti", b"Till.java:31(Compiled Code))\n", b"which is waiting for:\n"):
            found = records(MODERN[: MODERN.index(end) + len(end)])
            self.assertEqual([found[-1]], [r for r in found if r.get("incomplete")])

    def test_a_thread_without_its_first_line_joins_no_other(self):
        whole = threads(MODERN)
        del whole["porter"]
        for damage in (b'3XMTHREADINFO      "porter', b'3XM"porter"', b"3XMTHREADINFO porter"):
            self.assertEqual(whole, threads(MODERN.replace(b'3XMTHREADINFO      "porter"', damage)))

    def test_other_lines_change_nothing(self):
        noise = b"[0.1s][info][gc,heap] hello\nat home(again)\n"
        mixed = b"".join(line + noise for line in MODERN.splitlines(keepends=True))
        self.assertEqual(threads(MODERN), threads(mixed))

    def test_long_sections_are_few_messages_that_lose_nothing(self):
        lines = [f"3CLTEXTCLASS a/C{n}(0x{n:08X})" for n in range(30000)]
        lines.insert(1, "1CISYSCP " + "a.jar:" * 20000)
        found = records("\n".join(lines).encode())
        self.assertLess(len(found), 40)
        self.assertEqual(
            lines, "\n".join(r["message"] for r in of_kind("message", found)).split("\n")
        )

    def test_secrets_are_redacted(self):
        log = MODERN.replace(b"-Xmx256m", b"-Ddb.password=hunter2")
        log = log.replace(b"LANG=C.UTF-8", b"API_TOKEN=hunter2")
        self.assertNotIn(b"hunter2", output("--raw", stdin=log))
        self.assertEqual(3, output(stdin=log).count(b"[redacted]"))

    def test_only_an_out_of_memory_error_shows_as_one(self):
        log = corpus("javacore/openj9-out-of-memory")
        signs = [r["out_of_memory"] for r in records(log) if "out_of_memory" in r]
        self.assertEqual([{"sign": "dump", "reason": "Java heap space"}], signs)
        other = log.replace(b"OutOfMemoryError", b"StackOverflowError")
        self.assertFalse([r for r in records(other) if "out_of_memory" in r])

    def test_a_long_dump_resumes_from_a_checkpoint(self):
        head, tail = JAVA_5.split(b'3XMTHREADINFO      "clerk"')
        filler = thread("R", *["a/B.run(B.java:1)"] * 20) * 600
        parts = head + filler, filler, b'3XMTHREADINFO      "clerk"' + tail
        log, got = self.write("javacore.txt", b""), b""
        for part in parts:
            append(log, part)
            got += output("--checkpoint", self.folder / "state", log)
        found = without(of_kind("thread", parse(got)), "src_file", "src_set")
        self.assertEqual(of_kind("thread", records(b"".join(parts))), found)

    def test_a_thread_is_written_after_silence(self):
        with Live() as live:
            live.send(thread("R", "a/B.run(B.java:1)").decode())
            self.assertEqual(["a.B.run(B.java:1)"], live.receive()["java_thread"]["frames"])

    def test_the_jstack_of_openj9(self):
        found = threads("""
            "main" prio=5 Id=1 BLOCKED on java.lang.Object@1f owned by "t" Id=2
            \tat a.B.main(B.java:1)

            \tLocked ownable synchronizers: 1
            \t- a.Lock@3d
            """)
        self.assertEqual(
            [("waiting to lock", "java.lang.Object", "t"), ("owns", "a.Lock", None)],
            locks(found["main"]),
        )
