"""Encodings, rotated sets, and files that are no log."""

import gzip
import os
import subprocess

from harness import BINARY, FolderTestCase, corpus, output, records, run
from packing import cut_up, placeless, tar, zip_of

LOG = corpus("jdk21-g1-cycle")


class Text(FolderTestCase):
    def test_utf16_with_a_mark(self):
        text = "\ufeff" + LOG.decode().replace("\n", "\r\n") + "café \U0001f600\r\n"
        for encoding in ("utf-16-le", "utf-16-be"):
            self.assertEqual(records(text.encode()), records(text.encode(encoding)))

    def test_a_named_encoding(self):
        text = LOG.decode() + "café\n"
        for name, codec in (("LATIN1", "latin-1"), ("UTF-16LE", "utf-16-le"), ("IBM037", "cp037")):
            self.assertEqual(
                records(text.encode()), records(text.encode(codec), "--encoding", name)
            )

    def test_an_unknown_encoding_is_named(self):
        done = run("--encoding", "klingon", stdin=LOG)
        self.assertEqual((2, b""), (done.returncode, done.stdout))
        self.assertIn(b"klingon", done.stderr)

    def test_the_hole_that_copytruncate_leaves(self):
        self.assertEqual(records(LOG), records(bytes(3_000_000) + LOG))

    def test_a_file_that_is_no_log_gets_one_hint(self):
        for data, hint in (
            (b"INFO started\nINFO stopped\n", b"no JVM log"),
            (LOG.decode().encode("utf-16-le"), b"--encoding"),
        ):
            [line] = run(stdin=data).stderr.splitlines()
            self.assertIn(hint, line)
        self.assertEqual(b"", run(stdin=LOG).stderr)


class RotatedSets(FolderTestCase):
    STYLES = (
        ("jdk21-g1-cycle", ("gc.log.2", "gc.log.0", "gc.log.1", "gc.log")),
        ("jdk8-cms", ("gc.log.1", "gc.log.2", "gc.log.0.current")),
        ("jdk11-g1-debug", ("gc.log-20260310", "gc.log-20260311", "gc.log")),
    )

    def test_files_folders_and_archives_are_read_in_the_order_of_their_stamps(self):
        for name, order in self.STYLES:
            clean = placeless(output(stdin=corpus(name)))
            files = dict(sorted(cut_up(corpus(name), order).items()))
            paths = [self.write(f"{name}/{file}", data) for file, data in files.items()]
            archives = [
                [self.write("a.zip", zip_of(files))],
                [self.write("a.tgz", gzip.compress(tar(files)))],
            ]
            for arguments in (paths, paths[::-1], [self.folder / name], *archives):
                with self.subTest(arguments):
                    self.assertEqual(clean, placeless(output(*arguments)))

    def test_restarts_in_a_set_with_no_dates(self):
        runs = (corpus("jdk11-g1-debug"), corpus("jdk11-cms"))
        files = cut_up(runs[0], ("gc.log.0", "gc.log.1")) | cut_up(runs[1], ("gc.log.2", "gc.log"))
        clean = placeless(output(stdin=b"".join(runs)))
        self.assertEqual(clean, placeless(output(self.write("a.zip", zip_of(files)))))
        for age, (name, data) in enumerate(
            zip(("gc.log.2", "gc.log.0", "gc.log.1", "gc.log"), files.values(), strict=True)
        ):
            os.utime(self.write(f"wrapped/{name}", data), (age + 1, age + 1))
        self.assertEqual(clean, placeless(output(self.folder / "wrapped")))

    def test_logrotate_compresses_the_older_ones(self):
        for file, data in cut_up(LOG, ("gc.log.2.gz", "gc.log.1", "gc.log")).items():
            self.write(file, gzip.compress(data) if file.endswith("gz") else data)
        self.assertEqual(placeless(output(stdin=LOG)), placeless(output(self.folder)))

    def test_an_archive_on_a_pipe_is_read_in_stored_order(self):
        files = cut_up(LOG, ("gc.log.1", "gc.log.0", "gc.log"))
        done = run(stdin=tar(files))
        self.assertEqual(placeless(output(stdin=LOG)), placeless(done.stdout))
        self.assertEqual(1, done.stderr.count(b"gc.log: its files are read as they are stored"))

    def test_a_compressed_copy_does_not_break_up_its_set(self):
        files = cut_up(LOG, ("gc.log.0", "gc.log.1", "gc.log"))
        paths = [self.write(name, data) for name, data in files.items()]
        copy = self.write("gc.log.1.gz", gzip.compress(files["gc.log.1"]))
        self.assertEqual(output(*paths) + output(copy), output(*paths, copy))

    def test_the_name_of_a_jdk_8_set_gets_a_hint(self):
        self.write("gc.log.0.current", LOG)
        self.assertIn(b"add * to the name", run(self.folder / "gc.log").stderr)
        self.assertNotIn(b"add *", run(self.folder / "other.log").stderr)

    def test_the_output_is_not_read(self):
        log, out = self.write("gc.log", LOG), self.folder / "out.jsonl"
        for arguments, status in ([self.folder], 0), ([log, out], 2):
            with out.open("wb") as file:
                done = subprocess.run([BINARY, *arguments], stdout=file, stderr=subprocess.PIPE)
            self.assertEqual((status, output(log)), (done.returncode, out.read_bytes()))
            self.assertIn(b"out.jsonl: not read, as it is also the output", done.stderr)

    def test_unrelated_files_stay_apart(self):
        for names in (
            ("a.log", "b.log"),
            ("a/gc.log.0", "b/gc.log"),
            ("gc.log.4127", "gc.log.4128"),
            ("gc.10.0.0.1", "gc.10.0.0.2"),
        ):
            paths = [self.write(file, data) for file, data in cut_up(LOG, names).items()]
            self.assertEqual(b"".join(output(path) for path in paths), output(*paths))
