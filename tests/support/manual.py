"""Reads the links in the manual's pages."""

import functools
import re


@functools.cache
def prose(page):
    """A page without its code, in which nothing is a link."""
    return re.sub(r"(?<!\\)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)", "", page.read_text())


@functools.cache
def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text().lower())
    named = re.findall(r'<a id="([^"]*)">', prose(page))
    return {*named, *(re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in headings)}


def linked_files(page):
    return re.findall(r"\]\((?!http|#)([^)#]+)", prose(page))
