"""Which files are one rotated log, and which files a folder holds."""

import gzip
from pathlib import Path

from harness import FolderTestCase, corpus, output, parse, pauses, run
from packing import cut_up, placeless, zip_of

# Each is oldest first, after the name of its set.
ROTATIONS = """
    gc.log      gc.log-20260310-090408 gc.log-20260311-090408.gz gc.log
    gc.log      gc.log-20260310-1773133448 gc.log-20260311-1773219848 gc.log
    gc.log      gc.log-2026-03-10-09 gc.log-2026-03-10-10 gc.log
    gc.log      gc.log_2026_03_10 gc.log_2026_03_11 gc.log
    gc.log      gc.log-10-03-2026 gc.log-11-03-2026 gc.log
    gc.log      gc.log-202603100904 gc.log-202603110904 gc.log
    gc.log      gc.log.2026-02 gc.log.2026-03 gc.log
    gc.log      gc.2.log.gz gc.1.log gc.log
    gc.log      gc-20260310.log.gz gc-20260311.log gc.log
    gc.log      gc.2026-03-10.0.log gc.2026-03-10.1.log gc.log
    gc.log      gc.log.2026-03-10.0.gz gc.log.2026-03-11.0.gz gc.log
    gc.log      gc-03-10-2026-1.log.gz gc-03-10-2026-2.log.gz gc.log
    gc.log      gc-1.log gc-2.log gc.log
    gc.log      gc-2026-03-10.log gc-2026-03-11.log gc-2026-03-12.log
    gc.log      gc.003.log gc.001.log gc.002.log
    gc.log      gc.log.old gc.log.0 gc.log
    gc.log      gc.log.1.bak gc.log.bak gc.log
    gc.log.7    gc.log.7.0 gc.log.7.1 gc.log.7
    gc-1.log    gc-1.2026-03-10.log gc-1.2026-03-11.log gc-1.log
    0.log       0.log.20260310-090408.gz 0.log.20260311-090408 0.log
    c-json.log  c-json.log.2.gz c-json.log.1 c-json.log
    gc.xml      gc.xml.002 gc.xml.003 gc.xml.001
"""


def dated(start_second, *ids):
    """Pauses of a JVM that started at that second."""
    return b"".join(
        b"[2026-03-10T09:%02d:%02d.000+0000]" % divmod(start_second + n, 60) + pauses(n)
        for n in ids
    )


class Names(FolderTestCase):
    def folder_of(self, files):
        folder = self.folder / str(len(list(self.folder.iterdir())))
        for name, data in files.items():
            self.write(folder / name, gzip.compress(data) if name.endswith(".gz") else data)
        return folder

    def sets_of(self, files):
        """Each file's set, or None."""
        found = parse(output(self.folder_of(files)))
        sets = {Path(r["src_file"]).name: r.get("src_set") for r in found}
        return [sets[name] and Path(sets[name]).name for name in files]

    def test_each_way_to_rotate_gives_the_records_of_the_whole_log(self):
        for log in pauses(*range(8)), corpus("jdk21-g1-cycle"), corpus("jdk8-cms"):
            clean = placeless(output(stdin=log))
            for row in ROTATIONS.strip().splitlines():
                name, *names = row.split()
                files = cut_up(log, names)
                archive = self.write("a.zip", zip_of(dict(sorted(files.items()))))
                for source in self.folder_of(files), archive:
                    with self.subTest(row, log=log[:30], source=source):
                        found = output(source)
                        self.assertEqual(
                            {f"{source}/{name}"}, {r.get("src_set") for r in parse(found)}
                        )
                        self.assertEqual(clean, placeless(found))

    def test_whole_logs_of_different_jvms_stay_apart(self):
        for logs in (
            (pauses(0, 1), pauses(0, 1, 2), pauses(0)),
            (dated(0, 0, 1), dated(100, 0, 1), dated(200, 0, 1)),
            (corpus("jdk8-cms"), corpus("jdk21-g1-cycle"), corpus("jdk21-g1-cycle")),
        ):
            for names in (
                ("gc.1.log", "gc.2.log", "gc.log"),
                ("gc-1.log", "gc-2.log", "gc.log"),
                ("gc-2026-03-10_09-00-00.log", "gc-2026-03-10_09-01-40.log", "gc.log"),
                ("gc.log.2026-03-10_09-00-00", "gc.log.2026-03-10_09-01-40", "gc.log"),
                ("gc.log-202603100900", "gc.log-202603100901", "gc.log-202603100903"),
            ):
                self.assertEqual([None] * 3, self.sets_of(dict(zip(names, logs, strict=True))))

    def test_parts_of_different_jvms_stay_apart(self):
        for one, other in (
            (dated(0, 5, 6), dated(30, 7, 8)),
            (pauses(5, 6, 7), pauses(6, 7, 8)),
            (pauses(5, 6), pauses(40, 41)),
            (pauses(5, 6), dated(0, 7, 8)),
            (
                pauses(5).replace(b"[info]", b"[71][info]"),
                pauses(6).replace(b"[info]", b"[72][info]"),
            ),
        ):
            self.assertEqual(
                [None, None], self.sets_of({"gc.1.log": one, "gc.2.log": other}), other
            )

    def test_names_that_rotation_does_not_make_stay_apart_whatever_they_hold(self):
        for names in (
            ("gc-1.log", "gc-2.log"),
            ("0.log", "1.log"),
            ("gc.4127.log", "gc.4128.log", "gc.log"),
            ("gc-10.0.0.1.log", "gc-10.0.0.2.log"),
            ("10.0.0.1.log", "10.0.0.2.log"),
        ):
            self.assertEqual([None] * len(names), self.sets_of(cut_up(pauses(*range(5)), names)))

    def test_two_jvms_that_rotate_side_by_side(self):
        files = {
            "gc.log.7.0": pauses(0, 1),
            "gc.log.7": pauses(2, 3),
            "gc.log.8.0": pauses(0, 1),
            "gc.log.8": pauses(2, 3),
        }
        self.assertEqual(["gc.log.7"] * 2 + ["gc.log.8"] * 2, self.sets_of(files))

    def test_a_missing_file_or_an_empty_live_one_does_not_split_a_set(self):
        for files in (
            {"gc.3.log": pauses(0, 1), "gc.log": pauses(40, 41)},
            {"gc.3.log": dated(0, 0, 1), "gc.1.log": dated(0, 40, 41)},
        ):
            self.assertEqual(["gc.log"] * 2, self.sets_of(files))
        found = parse(
            output(self.folder_of({"gc.2.log": pauses(0), "gc.1.log": pauses(1), "gc.log": b""}))
        )
        self.assertEqual(["gc.log"] * 2, [Path(r["src_set"]).name for r in found])


class Links(FolderTestCase):
    def files_read(self, status=0):
        done = run("logs", cwd=self.folder)
        self.assertEqual(status, done.returncode, done.stderr)
        return [record["src_file"] for record in parse(done.stdout)], done.stderr

    def setUp(self):
        super().setUp()
        self.write("logs/gc.log", pauses(1))
        self.write("elsewhere/gc.log", pauses(2))

    def link(self, name, target):
        (self.folder / name).symlink_to(target)

    def test_each_folder_and_file_is_read_once_by_its_own_name(self):
        self.write("logs/real/gc.log", pauses(3))
        self.link("logs/a", "../elsewhere")
        self.link("logs/b", "../elsewhere")
        self.link("logs/current", "real")
        self.link("logs/current.log", "gc.log")
        self.link("logs/real/up", "..")
        self.link("elsewhere/back", "../logs")
        self.assertEqual(
            (["logs/gc.log", "logs/real/gc.log", "logs/a/gc.log"], b""), self.files_read()
        )

    def test_a_link_to_a_folder_above_is_not_followed(self):
        self.link("logs/up", "..")
        files, said = self.files_read()
        self.assertEqual(["logs/gc.log"], files)
        self.assertIn(b"logs/up: not followed", said)

    def test_broken_links_are_reported(self):
        self.link("logs/gone", "../unmounted")
        self.link("logs/self", "self")
        files, said = self.files_read(status=2)
        self.assertEqual(["logs/gc.log"], files)
        self.assertIn(b"logs/gone: it is a link to nothing", said)
        self.assertIn(b"logs/self: ", said)
