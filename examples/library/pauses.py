#!/usr/bin/env python3
"""Prints each pause of the log on standard input, through libjvmlog: ./pauses.py <gc.log"""

import json
import sys
from collections.abc import Iterator
from ctypes import (
    CDLL,
    CFUNCTYPE,
    POINTER,
    byref,
    c_char_p,
    c_int,
    c_int64,
    c_size_t,
    c_uint,
    c_void_p,
)
from typing import Any, BinaryIO

# These follow jvmlog.h.
TIMEZONE = 0
JSON = 0
OnRecord = CFUNCTYPE(c_int, c_void_p, c_void_p)
OnWarning = CFUNCTYPE(None, c_void_p, c_int64, c_char_p)

lib = CDLL("libjvmlog.so.1")
lib.jvmlog_open.argtypes = [POINTER(c_void_p), c_uint, OnRecord, OnWarning, c_void_p]
lib.jvmlog_set.argtypes = [c_void_p, c_int, c_char_p]
lib.jvmlog_feed.argtypes = [c_void_p, c_char_p, c_size_t]
lib.jvmlog_finish.argtypes = [c_void_p]
lib.jvmlog_close.argtypes = [c_void_p]
lib.jvmlog_close.restype = None
lib.jvmlog_encode.argtypes = [c_void_p, c_int, POINTER(c_char_p), POINTER(c_size_t)]
lib.jvmlog_status_text.restype = c_char_p


def check(status: int) -> None:
    if status:
        raise RuntimeError(lib.jvmlog_status_text(status).decode())


def records(log: BinaryIO, timezone: str | None = None) -> Iterator[dict[str, Any]]:
    """Yields each record of the log."""
    ready: list[dict[str, Any]] = []
    errors: list[BaseException] = []

    @OnRecord
    def on_record(_user: int | None, record: int) -> int:
        # An exception cannot pass through C, so it stops the parser and is raised afterwards.
        try:
            text = c_char_p()
            check(lib.jvmlog_encode(record, JSON, byref(text), None))
            ready.append(json.loads(text.value or b""))
        except BaseException as error:
            errors.append(error)
        return len(errors)

    @OnWarning
    def on_warning(_user: int | None, _line: int, message: bytes) -> None:
        print(f"pauses: {message.decode()}", file=sys.stderr)

    def drain(status: int) -> Iterator[dict[str, Any]]:
        yield from ready
        ready.clear()
        if errors:
            raise errors[0]
        check(status)

    parser = c_void_p()
    check(lib.jvmlog_open(byref(parser), 0, on_record, on_warning, None))
    try:
        if timezone:
            check(lib.jvmlog_set(parser, TIMEZONE, timezone.encode()))
        while chunk := log.read(64 * 1024):
            yield from drain(lib.jvmlog_feed(parser, chunk, len(chunk)))
        yield from drain(lib.jvmlog_finish(parser))
    finally:
        lib.jvmlog_close(parser)


def main() -> None:
    for record in records(sys.stdin.buffer):
        if record["kind"] == "gc_pause" and "duration_ns" in record:
            print(f"{record['duration_ns'] / 1e6:.3f} ms\t{record.get('gc', {}).get('cause', '')}")


if __name__ == "__main__":
    main()
