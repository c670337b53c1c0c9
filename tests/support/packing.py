"""Logs as compressors, archivers and rotation leave them."""

import io
import subprocess
import tarfile
import zipfile

from harness import parse, without


def through(*command):
    return lambda data: subprocess.run(command, input=data, capture_output=True).stdout


zstd = through("zstd", "-c")
lz4 = through("lz4", "-c", "-B4")


def tar(members, **options):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", **options) as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def zip_of(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def placeless(jsonl):
    return without(parse(jsonl), "src_file", "src_set", "src_line")


def cut_up(log, names):
    """The log as a rotation leaves it, with cuts that fall inside events."""
    lines = log.splitlines(keepends=True)
    size = len(lines) // len(names) + 1
    return {name: b"".join(lines[n * size : (n + 1) * size]) for n, name in enumerate(names)}
