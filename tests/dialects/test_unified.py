"""How the lines of unified logs are joined into events."""

from harness import MB, TestCase, of_kind, records


class Pauses(TestCase):
    def test_a_pause_with_no_end_has_no_duration(self):
        cut, whole = records("""
            [1.000s][info][gc,start] GC(1) Pause Young (Normal) (G1 Evacuation Pause)
            [2.000s][info][gc,start] GC(2) Pause Young (Normal) (G1 Evacuation Pause)
            [2.010s][info][gc      ] GC(2) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(20M) 10.000ms
            """)
        self.assert_has(cut, {"incomplete": True, "duration_ns": None, "gc.id": 1})
        self.assert_has(whole, {"incomplete": None, "duration_ns": 10000000})

    def test_a_log_can_begin_inside_a_pause(self):
        pause = self.only(
            "gc_pause",
            """
            [2.010s][info][gc,heap] GC(2) Old regions: 2->3
            [2.010s][info][gc     ] GC(2) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(20M) 10.000ms
            """,
        )
        self.assert_has(
            pause, {"incomplete": True, "uptime_ns": 2000000000, "spaces.old.after_regions": 3}
        )

    def test_a_log_that_begins_on_shenandoahs_metaspace_has_no_pause_there(self):
        found = records("""
            [0.074s][info][gc,metaspace] GC(0) Metaspace: 84K(320K)->84K(320K) NonClass: 80K(192K)->80K(192K) Class: 4K(128K)->4K(128K)
            [0.075s][info][gc          ] Trigger: Handle Allocation Failure
            """)
        self.assertCountEqual(["heap_summary", "gc_trigger"], [record["kind"] for record in found])

    def test_a_log_that_begins_in_a_concurrent_phase_has_no_pause_there(self):
        found = records("[0.284s][info][gc,task] GC(9) Using 1 workers of 1 for marking\n")
        self.assertEqual(["message"], [record["kind"] for record in found])

    def test_details_without_start_lines_are_not_incomplete(self):
        pause = self.only(
            "gc_pause",
            """
            [0.010s][info][gc     ] Using G1
            [2.010s][info][gc,heap] GC(0) Old regions: 2->3
            [2.010s][info][gc     ] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(20M) 10.000ms
            """,
        )
        self.assert_has(pause, {"incomplete": None, "src_line": 2})

    def test_jdk9_names_read_as_todays(self):
        found = records("""
            GC(0) Pause Young (G1 Evacuation Pause) 40M->5M(128M) 4.000ms
            GC(1) Pause Initial Mark (Metadata GC Threshold) 40M->5M(128M) 4.000ms
            GC(2) Pause Mixed (G1 Evacuation Pause) 40M->5M(128M) 4.000ms
            """)
        self.assertEqual(
            [
                ("Pause Young (Normal)", "young"),
                ("Pause Young (Concurrent Start)", "young"),
                ("Pause Young (Mixed)", "mixed"),
            ],
            [(pause["gc"]["name"], pause["gc"]["type"]) for pause in found],
        )

    def test_a_number_too_large_leaves_the_line_a_message(self):
        for figures in (
            "9007199254740992M->2M(20M) 1.000ms",
            "9M->2M(20M) 99999999999999999999.000ms",
        ):
            text = f"Pause Full (System.gc()) {figures}"
            self.assert_has(
                self.only("message", f"[1.000s][info][gc] GC(1) {text}"), {"message": text}
            )

    def test_a_line_cut_short_adds_nothing_to_its_pause(self):
        message, pause = records("""
            [1.000s][info][gc,start] GC(1) Pause Young (Allocation Failure)
            [1.010s][info][gc,heap ] GC(1) DefNew: 36864K(36864K)->4094K(36864K) Eden: 32768K(32
            [1.010s][info][gc      ] GC(1) Pause Young (Allocation Failure) 9M->2M(20M) 10.000ms
            """)
        self.assert_has(message, {"kind": "message", "gc.id": 1})
        self.assert_has(pause, {"spaces": None, "heap.after_bytes": 2 * MB})

    def test_a_phase_never_seen_before_keeps_its_depth_and_workers(self):
        pause = self.only(
            "gc_pause",
            """
            GC(2) Pause Young (Normal) (G1 Evacuation Pause)
            GC(2)   Tidy Up 3: 2.38ms
            GC(2)     A Very Long And Quite New Name (Part 2) (ms): Min: 0.70, Avg: 1.35, Max: 2.00, Diff: 1.30, Sum: 2.70, Workers: 2
            GC(2)       Things/Widgets Seen:     Min: 9, Avg: 12.0, Max: 15, Diff: 6, Sum: 24, Workers: 2
            GC(2)     A Weak Storage With A Very Long Name Min: 0.01, Avg: 0.02, Max: 0.03, Diff: 0.02, Sum: 0.04, Workers: 2
            """,
        )
        self.assertEqual(
            [
                {"name": "Tidy Up 3", "depth": 0, "duration_ns": 2380000},
                {
                    "name": "A Very Long And Quite New Name (Part 2)",
                    "depth": 1,
                    "min_ns": 700000,
                    "avg_ns": 1350000,
                    "max_ns": 2000000,
                    "sum_ns": 2700000,
                    "workers": 2,
                },
                {
                    "name": "Things/Widgets Seen",
                    "depth": 2,
                    "min": 9,
                    "avg": 12.0,
                    "max": 15,
                    "sum": 24,
                    "workers": 2,
                },
                {
                    "name": "A Weak Storage With A Very Long Name",
                    "depth": 1,
                    "min_ns": 10000,
                    "avg_ns": 20000,
                    "max_ns": 30000,
                    "sum_ns": 40000,
                    "workers": 2,
                },
            ],
            pause["phases"],
        )


class Nesting(TestCase):
    FULL = "[3.955s][info][gc] GC(4) Pause Full (Allocation Failure) 107M->96M(124M) 211.055ms\n"
    YOUNG = "[3.955s][info][gc] GC(3) Pause Young (Allocation Failure) 107M->96M(124M) 211.163ms\n"
    STARTS = (
        "[3.744s][info][gc,start] GC(3) Pause Young (Allocation Failure)\n"
        "[3.744s][info][gc,start] GC(4) Pause Full (Allocation Failure)\n"
    )

    def test_a_full_pause_inside_a_young_one_is_counted_once(self):
        for log in self.FULL + self.YOUNG, self.STARTS + self.FULL + self.YOUNG:
            self.assert_has(
                self.only("gc_pause", log),
                {
                    "duration_ns": 211163000,
                    "gc.id": 3,
                    "gc.type": "full",
                    "gc.name": "Pause Full",
                    "src_line": 1,
                    "phases.0.name": "Pause Full",
                    "phases.0.id": 4,
                    "phases.0.duration_ns": 211055000,
                },
            )

    def test_a_log_can_begin_between_the_two_start_lines(self):
        pause = self.only(
            "gc_pause",
            """
            [3.744s][info][gc,start] GC(4) Pause Full (Allocation Failure)
            [3.955s][info][gc      ] GC(4) Pause Full (Allocation Failure) 107M->96M(124M) 211.055ms
            [3.955s][info][gc,heap ] GC(3) Tenured: 80000K->90000K(90112K)
            [3.955s][info][gc      ] GC(3) Pause Young (Allocation Failure) 107M->96M(124M) 221.163ms
            [3.955s][info][gc,cpu  ] GC(3) User=0.20s Sys=0.00s Real=0.22s
            """,
        )
        self.assert_has(
            pause, {"duration_ns": 221163000, "gc.type": "full", "gc.id": 3, "incomplete": True}
        )

    def test_the_outer_pauses_details_may_come_first(self):
        head = "[0.010s][info][gc] Using Serial\n[3.744s][info][gc,task] GC(3) Using 2 workers of 2 for evacuation\n"
        self.assert_has(
            self.only("gc_pause", head + self.FULL + self.YOUNG),
            {"duration_ns": 211163000, "gc.type": "full", "gc.workers": 2, "incomplete": None},
        )

    def test_one_after_the_other_they_are_two(self):
        self.assertEqual(2, len(records(self.YOUNG + self.FULL)))

    def test_a_scavenge_is_inside_a_remark_only_if_the_remark_covers_it(self):
        remark = "[2.004s][info][gc] GC(9) Pause Remark 21M->18M(124M) 3.153ms\n"
        inner = "[2.002s][info][gc] GC(10) Pause Young (CMS Final Remark) 21M->18M(124M) 1.176ms\n"
        self.assert_has(
            self.only("gc_pause", inner + remark),
            {"gc.type": "mark", "gc.cause": None, "phases.0.cause": "CMS Final Remark"},
        )
        earlier = (
            "[1.500s][info][gc] GC(10) Pause Young (Allocation Failure) 21M->18M(124M) 1.176ms\n"
        )
        self.assertEqual(2, len(records(earlier + remark)))


class Concurrent(TestCase):
    def test_only_inner_phases_have_a_parent(self):
        found = records(
            """
            [1.000s] GC(3) Concurrent Mark Cycle
            [1.000s] GC(3) Concurrent Mark
            [1.000s] GC(3) Concurrent Mark From Roots
            [1.020s] GC(4) Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(20M) 10.000ms
            [1.050s] GC(3) Concurrent Mark From Roots 50.000ms
            [1.060s] GC(3) Concurrent Mark 60.000ms
            [1.070s] GC(3) Concurrent Mark Cycle 70.000ms
            """,
            "--kind=gc_concurrent,gc_cycle",
        )
        self.assertEqual(
            [
                ("Concurrent Mark From Roots", "Concurrent Mark", 3),
                ("Concurrent Mark", None, 2),
                ("Concurrent Mark Cycle", None, 1),
            ],
            [(r["gc"]["name"], r["gc"].get("parent"), r["src_line"]) for r in found],
        )

    def test_a_minor_collection_can_run_inside_a_major_one(self):
        found = records(
            """
            [1.000s] GC(1) Major Collection (Warmup)
            [1.000s] GC(1) O: Old Generation
            [1.100s] GC(2) Minor Collection (Allocation Rate)
            [1.100s] GC(2) y: Young Generation
            [1.200s] GC(1) O: Concurrent Mark 200.000ms
            [1.300s] GC(2) y: Concurrent Mark 190.000ms
            """,
            "--kind=gc_concurrent",
        )
        self.assertEqual(
            [(1, "Old Generation"), (2, "Young Generation")],
            [(r["gc"]["id"], r["gc"]["parent"]) for r in found[:2]],
        )

    def test_a_cms_phase_gets_its_cpu_time_across_a_pause(self):
        found = records("""
            [0.010s] Using Concurrent Mark Sweep
            [0.500s] GC(8) Pause Initial Mark 21M->21M(124M) 0.444ms
            [0.500s] GC(8) User=0.00s Sys=0.00s Real=0.00s
            [1.000s] GC(8) Concurrent Mark
            [1.017s] GC(8) Concurrent Mark 17.004ms
            [1.017s] GC(9) Pause Young (Allocation Failure)
            [1.018s] GC(8) User=0.03s Sys=0.00s Real=0.02s
            """)
        self.assert_has(of_kind("gc_concurrent", found)[0], {"cpu_time.user_ns": 30000000})
        self.assert_has(found[-1], {"gc.id": 9, "cpu_time": None})

    def test_zgcs_debug_lines_are_no_pauses(self):
        pause = self.only(
            "gc_pause",
            """
            [1.000s] GC(0) Pause Mark End
            [1.000s] GC(0) Pause Mark Try Complete (ZWorker#0)
            [1.000s] GC(0) Pause Mark Try Complete (ZWorker#0) 0.035ms
            [1.007s] GC(0) Pause Mark End 7.505ms
            """,
        )
        self.assert_has(pause, {"duration_ns": 7505000, "phases": None})

    def test_an_aborted_phase_is_still_its_childrens_parent(self):
        child, parent, cycle = records("""
            [0.190s] GC(10) Concurrent Mark Cycle
            [0.190s] GC(10) Concurrent Mark
            [0.219s] GC(10) Concurrent Mark From Roots 29.169ms
            [0.244s] GC(10) Concurrent Mark Abort
            [0.244s] GC(10) Concurrent Mark Cycle 53.895ms
            """)
        self.assert_has(
            parent,
            {"gc.name": child["gc"]["parent"], "gc.aborted": True, "derived.duration_ns": 54000000},
        )
        self.assert_has(cycle, {"gc.aborted": True, "duration_ns": 53895000})

    def test_remark_and_cleanup_get_their_phases_without_start_lines(self):
        found = records(
            """
            [0.110s][info][gc] GC(5) Concurrent Mark Cycle
            [0.118s][debug][gc,phases] GC(5) Finalize Marking 0.049ms
            [0.119s][info][gc] GC(5) Pause Remark 29M->27M(32M) 0.519ms
            [0.128s][debug][gc,phases] GC(5) Finalize Concurrent Mark Cleanup 0.020ms
            [0.129s][info][gc] GC(5) Pause Cleanup 29M->27M(32M) 0.119ms
            """,
            "--kind=gc_pause",
        )
        self.assertEqual([49000, 20000], [pause["phases"][0]["duration_ns"] for pause in found])

    def test_a_pause_waits_for_its_cpu_time_through_other_threads_lines(self):
        pause = self.only(
            "gc_pause",
            "GC(1) Pause Young (Allocation Failure) 9M->2M(20M) 1.000ms\n"
            + "GC(2) something else\n" * 30
            + "GC(1) User=0.02s Sys=0.00s Real=0.01s\n",
        )
        self.assert_has(pause, {"cpu_time.user_ns": 20000000})


class Tables(TestCase):
    def test_a_name_can_hold_two_blanks(self):
        found = records("""
            [1.366s][info][gc,stats] Concurrent Evacuation               100 us
            [1.366s][info][gc,stats] Pause Init  Update Refs (N)          11 us
            [1.366s][info][gc,stats]   Retire GCLABs                       3 us
            """)
        self.assert_has(found[2], {"stat.parent": "Pause Init  Update Refs (N)"})

    def test_lines_that_only_resemble_rows_are_not_typed(self):
        found = records("""
            [0.004s] StubRoutines generation initial stubs, 0.0002717 secs
            [0.005s] Using G1
            [0.190s] Installing osr method (3) Workload.allocate(II)V @ 2
            [0.200s] Trigger: nightly job
            """)
        self.assertCountEqual(["vm_info"] + ["message"] * 3, [record["kind"] for record in found])


class Headers(TestCase):
    def test_shenandoah_without_decorators_has_one(self):
        header = self.only(
            "vm_info",
            """
            Heuristics ergonomically sets -XX:+ExplicitGCInvokesConcurrent
            Using Shenandoah
            CPUs: 2 total, 2 available
            """,
        )
        flags = ["-XX:+ExplicitGCInvokesConcurrent"]
        self.assert_has(header, {"dialect": "hotspot-unified", "vm.flags": flags, "vm.cpus": 2})


class Safepoints(TestCase):
    LINE = '[1.647s][info][safepoint] Safepoint "Cleanup", Time since last: 9 ns, Reaching safepoint: 267085 ns, {}At safepoint: 30371 ns, Total: 297456 ns\n'
    ROW = "[1.647s][info][safepoint,stats] Cleanup   [   15   1 ][   26541   240544   30371   297456 ]   0\n"

    def test_time_to_safepoint_is_given_only_where_the_log_settles_it(self):
        for log, sync_ns in (
            (self.LINE.format(""), None),
            (self.LINE.format("Cleanup: 0 ns, "), 267085),
            (self.ROW + self.LINE.format(""), 26541),
        ):
            self.assert_has(
                self.only("safepoint", log),
                {"safepoint.sync_ns": sync_ns, "safepoint.reaching_ns": 267085},
            )

    def test_rows_alone_are_safepoints(self):
        self.assertEqual([297456, 297456], [r["duration_ns"] for r in records(self.ROW * 2)])
