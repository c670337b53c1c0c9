"""What the libraries show to a caller's linker, and what they ask of the system."""

import re
import subprocess
import unittest
from pathlib import Path

from harness import BINARY, ROOT, SANITIZED, TestCase

BUILD = Path(BINARY).parent


def symbols(*arguments):
    listed = subprocess.check_output(["nm", "--portability", *arguments], cwd=BUILD, text=True)
    return set(re.findall(r"(?m)^(\w+)\S* \w", listed))


@unittest.skipIf(SANITIZED, "a sanitizer brings symbols of its own")
class Symbols(TestCase):
    def test_only_the_header_is_exported(self):
        header = (ROOT / "include/jvmlog.h").read_text()
        declared = set(re.findall(r"(?m)^(?!typedef)\w.*?(jvmlog_\w+)\(", header))
        self.assertIn("jvmlog_feed", declared)
        self.assertEqual(declared, symbols("--defined-only", "--dynamic", "libjvmlog.so"))
        self.assertEqual(declared, symbols("--defined-only", "--extern-only", "libjvmlog.a"))

    def test_it_cannot_print_exit_or_depend_on_the_process(self):
        used = symbols("--undefined-only", "libjvmlog.a")
        self.assertIn("memchr", used)
        banned = re.compile(
            r"stderr|_*v?[fd]?printf(_chk)?|f?puts|f?write|perror|_?exit|(set|put|unset)env"
            r"|tzset|localtime.*|mktime|(set|use)locale|__ctype.*|to(upper|lower)|strto[df]"
            r"|signal|sigaction|json_set_alloc_funcs|msgpack_.*"
        )
        self.assertEqual([], list(filter(banned.fullmatch, used)))


class Sources(TestCase):
    def test_what_runs_under_a_guard_allocates_through_it(self):
        call = re.compile(r"(?<![\w\"])(malloc|calloc|realloc|free|strn?dup)\(")
        found = {
            str(path.relative_to(ROOT))
            for folder in ("src/base", "src/record", "src/text", "src/engine", "grammar")
            for path in (ROOT / folder).rglob("*.[chly]")
            if call.search(path.read_text())
        }
        self.assertEqual({"src/base/memory.c", "src/base/guard.c"}, found)
