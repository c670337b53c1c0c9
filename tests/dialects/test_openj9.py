"""The verbose GC of OpenJ9 and IBM J9."""

import html
import textwrap

from harness import MB, ROOT, Live, TestCase, corpus, of_kind, records, without

GENCON = corpus("openj9/gencon")
JAVA5 = corpus("openj9/java5")
LOGS = [log.read_bytes() for log in sorted((ROOT / "corpus/openj9").glob("*.log"))]


def pauses_in(log, *arguments):
    return of_kind("gc_pause", records(log, *arguments))


def span(first_id, *inside):
    stamp = 'timestamp="2026-03-02T09:14:07.250"'
    lines = (
        f'<exclusive-start id="{first_id}" {stamp} intervalms="8.400" />',
        *inside,
        f'<exclusive-end id="{first_id + 9}" {stamp} durationms="1.500" />',
    )
    return "".join(line + "\n" for line in lines).encode()


def header(first_id):
    return (
        '<?xml version="1.0" ?>\n<verbosegc version="a">\n'
        f'<initialized id="{first_id}" timestamp="2026-03-02T09:14:01.102">\n</initialized>\n'
    ).encode()


def events(log):
    return without([r for r in records(log) if r["kind"] != "unparsed"], "src_line")


class Policies(TestCase):
    def test_header(self):
        wanted = {
            "vm.collector": "gencon",
            "vm.heap_max_bytes": 64 * MB,
            "vm.flags": ["-Xmx64m", "-Dtitle=R&D"],
            "src_line": 1,
        }
        self.assert_has(self.only("vm_info", GENCON), wanted)

    def test_scavenge(self):
        wanted = {
            "duration_ns": 4512000,
            "gc.name": "Pause Young",
            "gc.cause": "Allocation Failure",
            "heap.before_bytes": 34 * MB,
            "heap.after_bytes": 23 * MB,
            "spaces.young.after_bytes": 4 * MB,
            "cpu_time.user_ns": 8600000,
            "tenuring.threshold": 6,
            "references.weak": {"discovered": 40, "processed": 9, "enqueued": 2},
            "derived.promoted_bytes": 1040000,
        }
        self.assert_has(pauses_in(GENCON)[0], wanted)

    def test_a_percolated_scavenge_is_one_full_pause(self):
        pause = pauses_in(GENCON)[1]
        wanted = {
            "gc.type": "full",
            "gc.failures": ["promotion"],
            "heap.before_bytes": 63 * MB,
            "heap.after_bytes": 34 * MB,
            "cpu_time.user_ns": 12200000 + 43700000,
            "derived.allocated_bytes": 40 * MB,
            "derived.promoted_bytes": None,
        }
        self.assert_has(pause, wanted)
        self.assertEqual(
            [("scavenge", 0), ("Pause Full", 0), ("mark", 1), ("sweep", 1)],
            [(phase["name"], phase["depth"]) for phase in pause["phases"]],
        )

    def test_what_is_no_failure(self):
        for line in (
            '<copy-failed type="nursery" objects="3" bytes="96" />',
            '<percolate-collect id="3" reason="Unloading of classes requested" />',
            '<halted state="Tracing incomplete" status="trace only" />',
        ):
            self.assert_has(self.only("gc_pause", span(2, line)), {"gc.failures": None})

    def test_an_allocation_failure_that_halts_marking(self):
        log = span(2, '<af-start id="3" />', '<halted state="Tracing incomplete" />')
        self.assert_has(self.only("gc_pause", log), {"gc.failures": ["concurrent_mode"]})

    def test_concurrent_work_is_no_pause(self):
        for name, pauses, concurrent in (
            ("concurrent-scavenge", [1402000, 1050000], 30400000),
            ("balanced", [13145000, 4136000], 41800000),
        ):
            log = corpus(f"openj9/{name}")
            self.assertEqual(pauses, [pause["duration_ns"] for pause in pauses_in(log)])
            self.assertEqual(concurrent, self.only("gc_concurrent", log)["duration_ns"])

    def test_concurrent_marking(self):
        log = corpus("openj9/optavgpause")
        self.assertEqual("threshold reached", self.only("gc_trigger", log)["gc"]["cause"])
        names = [pause["gc"]["name"] for pause in pauses_in(log)]
        self.assertEqual(["Pause Initial Mark", "Pause Remark"], names)

    def test_a_pause_that_collects_nothing_hides_no_allocation(self):
        second = GENCON.index(b'<exclusive-start id="12"')
        last = pauses_in(GENCON[:second] + span(11) + GENCON[second:])[-1]
        self.assert_has(last, {"derived.allocated_bytes": 40 * MB})

    def test_metronome(self):
        log = corpus("openj9/metronome")
        wanted = {"stat.name": "mark", "stat.count": 30, "stat.avg_ns": 3010000}
        self.assert_has(self.only("gc_stats", log), wanted)
        wanted = {"duration_ns": 12920000, "@timestamp": "2026-03-02T09:14:05.321Z", "heap": None}
        self.assert_has(self.only("gc_pause", log), wanted)

    def test_java5(self):
        young, remark = pauses_in(JAVA5, "--timezone=+01:00")
        wanted = {
            "@timestamp": "2026-03-02T08:14:07.000Z",
            "time_basis": "assumed_zone",
            "duration_ns": 5301000,
            "heap.before_bytes": 18000000,
            "heap.after_bytes": 11200000,
            "derived.promoted_bytes": 196000,
        }
        self.assert_has(young, wanted)
        self.assert_has(remark, {"duration_ns": 9800000, "phases.0.duration_ns": 1900000})


class Runs(TestCase):
    def runs(self, log):
        return [record["jvm_run"] for record in records(log)]

    def test_a_second_header_is_a_restart(self):
        self.assertEqual([1, 1, 2, 2], self.runs((header(1) + span(2)) * 2))
        self.assertEqual([1] * 4 + [2] * 4, self.runs(JAVA5 * 2))

    def test_a_rotated_file_is_not(self):
        self.assertEqual([1] * 4, self.runs(header(1) + span(2) + header(12) + span(13)))
        self.assertEqual([1] * 8, self.runs(JAVA5 + JAVA5.replace(b' id="1"', b' id="2"')))

    def test_files_joined_without_a_line_end(self):
        self.assertEqual([1] * 4 + [2] * 4, self.runs(GENCON.rstrip() + GENCON))


def outline(log):
    return [(r["kind"], r.get("duration_ns"), "incomplete" in r) for r in records(log)]


def dropping(log, text):
    """The log without the first line that has the text."""
    lines = log.splitlines(keepends=True)
    del lines[next(i for i, line in enumerate(lines) if text in line)]
    return b"".join(lines)


class Damage(TestCase):
    def test_an_inner_end_tag_can_be_missing(self):
        inner = (b"</exclusive-start>", b"</gc-start>", b"</mem-info>", b"</gc-op>", b"</gc-end>")
        for log, ends in (GENCON, inner), (JAVA5, (b"</gc>", b"</tenured>", b"  </con>")):
            for end in ends:
                with self.subTest(end):
                    self.assertEqual(events(log), events(dropping(log, end)))

    def test_a_lost_start_tag_costs_no_pause(self):
        for start in b"<af-start", b"<gc-start", b"<mem-info", b"<gc-op", b"<gc-end":
            with self.subTest(start):
                self.assertEqual(outline(GENCON), outline(dropping(GENCON, start)))

    def test_a_pause_without_its_end_does_not_take_the_next(self):
        first, second = pauses_in(dropping(GENCON, b"<exclusive-end"))
        self.assert_has(first, {"incomplete": True, "duration_ns": None, "gc.type": "young"})
        self.assertEqual(pauses_in(GENCON)[1]["phases"], second["phases"])

    def test_the_end_of_the_file_ends_a_pause(self):
        with Live() as live:
            live.send(dropping(span(2), b"<exclusive-end").decode() + "</verbosegc>\n")
            self.assert_has(live.receive(), {"kind": "gc_pause", "incomplete": True})

    def test_a_restart_at_any_line(self):
        for log in LOGS:
            wanted = without(events(log), "jvm_run")
            lines = log.splitlines(keepends=True)
            for cut in range(0, len(lines), 3):
                found = without(events(b"".join(lines[:cut]) + log), "jvm_run")
                self.assertEqual(wanted, found[-len(wanted) :])

    def test_a_header_without_its_end_takes_no_part_of_a_pause(self):
        log = GENCON[: GENCON.index(b"<vmargs>")] + GENCON[GENCON.index(b"<scavenger-info") :]
        self.assert_has(self.only("vm_info", log), {"incomplete": True})
        self.assertNotIn("memory-copied", self.only("vm_info", log, "--raw")["raw"])

    def test_a_pause_takes_no_time_from_another_form(self):
        log = dropping(span(2), b"<exclusive-end") + JAVA5[JAVA5.index(b'<time totalms="5.3') :]
        self.assertEqual(("gc_pause", None, True), outline(log)[0])

    def test_the_rest_of_a_concurrent_phase_is_no_pause(self):
        log = corpus("openj9/concurrent-scavenge")
        found = outline(log[log.index(b'<gc-op id="13"') :])
        self.assertEqual([("gc_concurrent", None, True), ("gc_pause", 1050000, False)], found)

    def test_the_rest_of_a_synchronous_collection_ends_with_it(self):
        log = corpus("openj9/metronome")
        found = outline(log[log.index(b"<syncgc-info") :])
        self.assertEqual([("gc_pause", None, True), ("gc_cycle", None, True)], found)

    def test_a_stanza_inside_a_pause_has_its_own_record(self):
        aborted = '<concurrent-aborted id="3">', '<reason value="idle" />'
        for end, incomplete in ("</concurrent-aborted>", False), ('<sys-start id="4" />', True):
            wanted = [("gc_concurrent", None, incomplete), ("gc_pause", 1500000, False)]
            self.assertEqual(wanted, outline(span(2, *aborted, end)))

    def test_an_applications_xml_ends_no_pause(self):
        xml = "<system>", '<attribute name="a" />', "<summary>", "</summary>", "<initialized />"
        wanted = [("unparsed", None, False)] * 2 + [("gc_pause", 1500000, False)]
        self.assertEqual(wanted, outline(span(2, *xml)))

    def test_unclosed_elements_do_not_pile_up(self):
        starts = "<af-start>", "<gc-start>", "<mem-info>", '<mem type="tenure">', "<novelty>"
        self.assertEqual([("gc_pause", 1500000, False)], outline(span(2, *starts * 3000)))


class Input(TestCase):
    def test_a_pause_is_written_at_its_last_line(self):
        with Live() as live:
            live.send(span(2).decode())
            self.assertEqual(1500000, live.receive()["duration_ns"])

    def test_cut_at_the_end(self):
        pause = self.only("gc_pause", GENCON[: GENCON.index(b'512" />')])
        self.assert_has(pause, {"incomplete": True, "duration_ns": None, "gc.type": "young"})

    def test_cut_at_the_start(self):
        pause = pauses_in(GENCON[GENCON.index(b"<mem-info") :])[0]
        wanted = {"incomplete": True, "duration_ns": 4512000, "heap.before_bytes": 34 * MB}
        self.assert_has(pause, wanted)

    def test_no_cut_invents_a_duration(self):
        for log in LOGS:
            whole = {pause["duration_ns"] for pause in pauses_in(log)} | {None}
            lines = log.splitlines(keepends=True)
            for cut in range(len(lines)):
                found = {pause.get("duration_ns") for pause in pauses_in(b"".join(lines[cut:]))}
                self.assertLessEqual(found, whole)

    def test_other_output_and_pastes_change_no_event(self):
        for log in LOGS:
            text = log.decode()
            wrapped = (
                textwrap.fill(line, 60, break_long_words=False, break_on_hyphens=False)
                for line in text.splitlines()
            )
            for changed in (
                text.replace(" />\n", " />\nINFO served <b>200</b>\n"),
                text.replace("\n<exclusive-", "\nworking... <exclusive-"),
                html.escape(text),
                "\n".join(wrapped),
            ):
                self.assertEqual(events(log), events(changed.encode()))

    def test_unknown_elements_and_attributes_are_kept(self):
        log = span(2, '<novelty kind="x" spentms="0.250" movedBytes="64">', "</novelty>")
        figures = [
            {"name": "novelty spentms", "duration_ns": 250000},
            {"name": "novelty movedBytes", "size_bytes": 64},
        ]
        self.assert_has(self.only("gc_pause", log), {"gc.figures": figures, "incomplete": None})

    def test_entities(self):
        log = span(2, '<warning details="&lt;a&gt; &amp;lt; &#233;&#x41; &#xA; &x; &" />')
        notes = ["warning: <a> &lt; éA &#xA; &x; &"]
        self.assert_has(self.only("gc_pause", log), {"gc.notes": notes})

    def test_an_applications_xml_is_left_alone(self):
        xml = b"""<?xml version="1.0" ?>
            <sys id="1">
            <attribute name="a" value="1" />
            <failed count="3" />
            <gc type="global">
            <time zone="UTC" />
            <mem used="4" />
            <initialized />
            </gc>
            <summary>
        """
        self.assertEqual({"unparsed"}, {record["kind"] for record in records(xml)})
        self.assertEqual(10, len(of_kind("unparsed", records(span(2) + xml + b"\n" + span(12)))))
