"""Splits a tree of logs into groups that jvmlog can convert apart, with no rotated set divided.

As a program, it prints a jvmlog command for each group, ended by a NUL, for `parallel -0`.
"""

import os
import re
import shlex
import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path

# This is wider than jvmlog's own rule for the marks of rotation. jvmlog tells apart the rest.
ROTATION = re.compile(r"[._:T-]?[0-9]+|\.(current|old|bak|gz|zst|xz|bz2|lz4)(?![A-Za-z])")

Group = list[str]


def files_under(top: str) -> Iterator[str]:
    """The files that `jvmlog TOP` reads, spelt as it spells them."""
    seen: set[tuple[int, int]] = set()
    links: deque[str] = deque()

    def visit(path: str, past_link: bool) -> Iterator[str]:
        status = os.stat(path)
        identity = status.st_dev, status.st_ino
        if past_link and identity in seen:
            return
        seen.add(identity)
        if os.path.isfile(path):
            yield path
        elif os.path.isdir(path):
            for name in sorted(os.listdir(path), key=os.fsencode):
                inner = os.path.join(path, name)
                if name.startswith("."):
                    continue
                if os.path.islink(inner):
                    links.append(inner)
                else:
                    yield from visit(inner, past_link)

    # Links come last, so that a file with a name of its own in the tree is read under that name.
    yield from visit(top, past_link=False)
    while links:
        link = links.popleft()
        if Path(link).resolve() in Path(top).resolve().parents:
            print(f"{link}: not followed, as it leads above {top}", file=sys.stderr)
        else:
            yield from visit(link, past_link=True)


def groups_under(top: str) -> list[Group]:
    """Exits with a message if part of the tree cannot be listed, or a link leads to nothing."""
    groups = defaultdict(list)
    try:
        for path in sorted(files_under(top)):
            folder, name = os.path.split(path)
            groups[folder, ROTATION.sub("", name)].append(path)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
    return list(groups.values())


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("usage: groups.py FOLDER [JVMLOG-OPTION]...")
    for group in groups_under(sys.argv[1]):
        command = shlex.join(["jvmlog", *sys.argv[2:], "--", *group])
        sys.stdout.buffer.write(os.fsencode(command) + b"\0")
