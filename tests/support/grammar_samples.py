"""Reads the samples that stand above the grammar rules."""

import re


def samples(grammar):
    """Each run of `//>` lines in a grammar file, as a log."""
    runs = re.findall(r"(?:^ *//>.*\n)+", grammar.read_text(), re.MULTILINE)
    return [re.sub(r"(?m)^ *//> ?", "", lines) for lines in runs]
