"""`cmake --install`, the man page, and the completions in real shells."""

import os
import pty
import re
import select
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BINARY, ROOT, TestCase, corpus, output, pauses, run
from manual import linked_files

STAGE = tempfile.TemporaryDirectory()
PREFIX = Path(STAGE.name, "opt/tools")
SHARE = PREFIX / "share"
HOME = Path(STAGE.name, "home")


def setUpModule():
    unittest.addModuleCleanup(STAGE.cleanup)
    # Naming the program's component spares the install_manifest.txt of a real installation.
    program = ["--component", "Unspecified"]
    subprocess.check_output(
        ["cmake", "--install", Path(BINARY).parent, "--prefix", "/opt/tools", *program],
        env={**os.environ, "DESTDIR": STAGE.name},
        umask=0o022,
    )
    HOME.mkdir()
    (HOME / "my gc.log").write_bytes(pauses(1))


def options():
    return re.findall(r"(?m)^  (?:-., |    )(--\S+)", output("--help").decode())


def choices(option):
    return run(option, "?").stderr.decode().split("choose from:")[1].split()


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


class Layout(TestCase):
    def test_the_binary_converts(self):
        log = corpus("jdk17-parallel")
        converted = subprocess.check_output([PREFIX / "bin/jvmlog"], input=log, cwd=HOME)
        self.assertEqual(output(stdin=log), converted)

    def test_the_files_are_those_that_the_manual_lists(self):
        listed = re.findall(
            r"(?m)^\| `((?:bin|share)/\S+)`", (ROOT / "docs/install.md").read_text()
        )
        folders = "|".join(f"(?<=^{name}).*" for name in listed if name.endswith("/"))
        self.assertEqual(set(listed), {re.sub(folders, "", name) for name in files_under(PREFIX)})

    def test_the_schemas_are_the_programs(self):
        for name, to in ("schema", "jsonl"), ("ecs-template", "ecs"):
            installed = SHARE / f"jvmlog/jvmlog.{name}.json"
            self.assertEqual(output("--schema", "--to", to), installed.read_bytes())

    def test_everyone_may_read_and_only_programs_run(self):
        for path in PREFIX.rglob("*"):
            runs = path.is_dir() or path.read_bytes().startswith((b"#!", b"\x7fELF"))
            self.assertEqual(0o755 if runs else 0o644, path.stat().st_mode & 0o777, path)

    def test_the_manuals_links_hold(self):
        pages = list((SHARE / "doc/jvmlog").rglob("*.md"))
        self.assertGreater(len(pages), 10)
        for page in pages:
            for target in linked_files(page):
                if "corpus/" not in target:
                    self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")


class ManPage(TestCase):
    def mandoc(self, *arguments):
        command = ["mandoc", *arguments, SHARE / "man/man1/jvmlog.1"]
        done = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(0, done.returncode, done.stdout + done.stderr)
        return re.sub(".\b", "", done.stdout)

    def section(self, title):
        return re.search(rf"(?ms)^{title}\n(.*?)^\S", self.mandoc("-T", "ascii"))[1]

    def test_it_has_no_warnings(self):
        self.assertEqual("", self.mandoc("-T", "lint"))

    def test_it_lists_every_option_and_value(self):
        for title, names in {
            "OPTIONS": options(),
            "FORMATS": choices("--to"),
            "DIALECTS": choices("--from"),
            "KINDS": choices("--kind"),
        }.items():
            tags = re.findall(r"(?m)^ {5,7}(?:-., )?(\S+)", self.section(title))
            self.assertEqual(names, tags[-len(names) :])

    def test_its_examples_show_a_long_pause(self):
        commands = re.findall(r"(?m)^ +(jvmlog .*)", self.section("EXAMPLES"))
        self.assertTrue(commands)
        environment = {**os.environ, "PATH": f"{PREFIX}/bin:{os.environ['PATH']}"}
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "gc.log").write_bytes(pauses(1).replace(b"1.250ms", b"375.000ms"))
            for command in commands:
                # With -F it would never end, and with > it would show nothing.
                shell = ["bash", "-o", "pipefail", "-c", re.sub(" -F| >[^|']*$", "", command)]
                self.assertIn(b"375", subprocess.check_output(shell, cwd=folder, env=environment))


class Completion:
    """Types into a shell on a terminal, in which `jvmlog` only shows its arguments."""

    def setUp(self):
        self.terminal, other_end = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        environment = {
            "PATH": f"{PREFIX}/bin:{os.environ['PATH']}",
            "HOME": str(HOME),
            "TERM": "dumb",
            "XDG_DATA_DIRS": str(SHARE),
        }
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), other_end)
        command = ["setsid", "--ctty", *self.shell]
        process = subprocess.Popen(command, cwd=HOME, env=environment, **streams)
        os.close(other_end)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        self.enter(f"{self.start}; jvmlog ready")

    def enter(self, keys):
        os.write(self.terminal, f"{keys}\n".encode())
        screen = b""
        while not (shown := re.search(rb"<<([^%\n]*)>>", screen)):
            self.assertTrue(select.select([self.terminal], [], [], 60)[0], screen)
            screen += os.read(self.terminal, 65536)
        return shown[1].decode()

    def assert_completes(self, typed, wanted):
        self.assertEqual(wanted, self.enter(f"jvmlog {typed}\t").rstrip("=,"), typed)

    def assert_offers(self, before, names):
        """Types all but the last letter of each name, where that is not ambiguous."""
        distinct = [n for n in names if sum(other.startswith(n[:-1]) for other in names) == 1]
        self.assertGreater(len(distinct), len(names) / 2)
        for name in distinct:
            self.assert_completes(before + name[:-1], before + name)

    def test_every_option(self):
        self.assert_offers("", options())

    def test_every_value(self):
        for option in "--to", "--from", "--kind":
            self.assert_offers(f"{option} ", choices(option))

    def test_after_a_letter_an_equals_sign_and_a_comma(self):
        for typed, rest in {
            "-t msg": "pack",
            "--raw --to=msg": "pack",
            "--from=hotspot-l": "egacy",
            "-k gc_pause,gc_tri": "gger",
            "--kind=gc_pause,crash,gc_tri": "gger",
            "-k crash -k gc_tri": "gger",
            "-Fk gc_tri": "gger",
            "--fields kind,heap.after_b": "ytes",
            "--fields=kind,@time": "stamp",
            "--fields phases.0.nam": "e",
        }.items():
            self.assert_completes(typed, typed + rest)

    def test_files(self):
        for before in "", "--raw ", "--to csv ", "--checkpoint ", "--checkpoint=", "-- ":
            self.assert_completes(f"{before}my", f"{before}my gc.log")

    def test_nothing_where_it_does_not_belong(self):
        for typed in "--tag my", "--to my", "--to csv,msg", "msg":
            self.assert_completes(typed, typed)


SHOW = """jvmlog() { printf '<<%s>>\\n' "$*"; }"""


class Bash(Completion, TestCase):
    shell = ("bash", "--norc")
    start = f"source /usr/share/bash-completion/bash_completion; {SHOW}"


class BashAlone(Completion, TestCase):
    shell = ("bash", "--norc")
    start = f"source {SHARE}/bash-completion/completions/jvmlog; {SHOW}"

    def test_shellcheck(self):
        subprocess.check_call(["shellcheck", SHARE / "bash-completion/completions/jvmlog"])


class Zsh(Completion, TestCase):
    shell = ("zsh", "-f")
    start = f"fpath=({SHARE}/zsh/site-functions $fpath); autoload compinit; compinit -u; {SHOW}"


class Fish(Completion, TestCase):
    def setUp(self):
        """Fish can be asked, so it needs no terminal."""

    def assert_completes(self, typed, wanted):
        script = "set fish_complete_path $argv[1]; complete -C $argv[2]"
        offered = subprocess.check_output(
            ["fish", "-N", "-c", script, SHARE / "fish/vendor_completions.d", f"jvmlog {typed}"],
            cwd=HOME,
            env={"PATH": f"{PREFIX}/bin:{os.environ['PATH']}", "HOME": str(HOME)},
            text=True,
        )
        before, blank, word = typed.rpartition(" ")
        # It also offers loose matches, which Tab takes only if there is no other.
        exact = re.findall(rf"(?m)^{re.escape(word)}[^\t\n]*", offered) or [word]
        self.assertEqual([wanted], [before + blank + name for name in exact])
