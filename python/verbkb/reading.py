"""Opens users' files: compressed or not, named or on standard input, as bytes or as text."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

lazy import chardet
lazy from xopen import xopen

from verbkb.errors import Error, InputError

#: What stands for a byte that could not be decoded, or that no text holds.
UNDECODED = re.compile("[\ud800-\udfff\0]")

_NARROW = ("utf-8", "utf-8-sig", "cp1252")
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
_HEAD = 1 << 16


@dataclass(frozen=True, slots=True)
class Source:
    """An open file, at its start."""

    #: What messages call it.
    name: str
    #: Its bytes, decompressed.
    data: io.BufferedReader[Any]
    is_stdin: bool

    def lines(self) -> Iterator[str] | None:
        """Return the lines, with their ends as they are, or None if the file is no text."""
        encoding = _encoding(self.data.peek(_HEAD), (*_NARROW, *_WIDE))
        if encoding is None:
            return None
        if encoding.lower() in _WIDE:
            return io.TextIOWrapper(self.data, encoding, "surrogateescape", newline="")
        # No part of a file or a pipe shows how another is encoded, so each line speaks for itself.
        return map(_decoded, io.TextIOWrapper(self.data, "latin-1", newline=""))


def _decoded(line: str) -> str:
    if line.isascii():
        return line
    data = line.encode("latin-1")
    return data.decode(_encoding(data, _NARROW) or "utf-8", "surrogateescape")


def _encoding(data: bytes, choices: tuple[str, ...]) -> str | None:
    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=choices)["encoding"]


@contextmanager
def opened(path: str | os.PathLike[str]) -> Iterator[Source]:
    """Open a file, or standard input for ``-``. Whatever stops its reading is an InputError."""
    is_stdin = os.fspath(path) == "-"
    name = "standard input" if is_stdin else os.fspath(path)
    try:
        with open(sys.stdin.fileno() if is_stdin else path, "rb", closefd=not is_stdin) as file:
            data: Any = xopen(file, "rb", threads=0)
            yield Source(name, data, is_stdin)
    except Error, ImportError:
        raise
    except Exception as error:  # Each decompressor and parser has errors of its own.
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {name}: {cause}") from error
