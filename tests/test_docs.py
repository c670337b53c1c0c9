"""The `console` examples in the README and the manual: each `$` command must print what follows."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from harness import BINARY, ROOT, TestCase, output

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


class Docs(TestCase):
    def test_examples(self):
        environment = {**os.environ, "PATH": f"{Path(BINARY).parent}:{os.environ['PATH']}"}
        examples = 0
        for page in PAGES:
            for block in re.findall(r"(?s)```console\n(.*?)```", page.read_text()):
                with tempfile.TemporaryDirectory() as folder:
                    for linked in "corpus", "examples":
                        Path(folder, linked).symlink_to(ROOT / linked)
                    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
                        printed = subprocess.check_output(
                            ["bash", "-c", command],
                            cwd=folder,
                            env=environment,
                            text=True,
                            stderr=subprocess.STDOUT,
                        )
                        # A long record may be folded for the page.
                        self.assertEqual(shown.replace(',\n "', ',"'), printed, command)
                        examples += 1
        self.assertGreater(examples, 1)

    def test_links(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_the_table_of_dialects_is_the_list(self):
        listed = output("--list").decode().split("\n\n")[0]
        page = (ROOT / "docs/dialects.md").read_text().replace("`", "")
        rows = re.findall(r"(?m)^  (\S*) +(.*)\n +yields (.*)", listed)
        self.assertEqual(len(rows), page.count("\n| ["))
        for name, flags, kinds in rows:
            self.assertRegex(page, rf"{name}\].*{re.escape(flags)} \| {kinds} \|")
