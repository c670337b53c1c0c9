"""Converts the `//>` samples, and shows each with its records."""

import re
import subprocess
from pathlib import Path

from .bison import Sample
from .markdown import fenced, wrapped
from .source import Fault


def records(jvmlog: Path, sample: Sample) -> list[str]:
    done = subprocess.run([jvmlog], input=sample.log.encode(), capture_output=True, check=False)
    if done.returncode or not done.stdout:
        raise Fault(f"{sample.place}: the sample gives no record. {done.stderr.decode()}".strip())
    return done.stdout.decode().split("\n")[:-1]


def folded_json(record: str) -> str:
    """Breaks lines only after commas between values, so that it is still the same JSON."""
    return wrapped(re.findall(r'(?:"(?:\\.|[^"\\])*"|[^",])+,?', record), "", " ")


def sample_blocks(jvmlog: Path, sample: Sample) -> list[str]:
    shown = "\n".join(map(folded_json, records(jvmlog, sample)))
    return [fenced(sample.log.removesuffix("\n"), "text"), fenced(shown, "json")]
