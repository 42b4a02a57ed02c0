"""Opens users' files: compressed or not, named or on standard input, as bytes or as text."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TextIO

lazy import chardet
lazy from xopen import xopen

from verbkb.errors import Error, InputError

#: What stands for a byte that could not be decoded, or that no text holds.
UNDECODED = re.compile("[\ud800-\udfff\0]")

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_BLOCK = 1 << 20


@dataclass(frozen=True, slots=True)
class Source:
    """An open file, at its start."""

    #: What messages call it.
    name: str
    #: Its bytes, decompressed.
    data: io.BufferedReader[Any]
    is_stdin: bool
    is_pipe: bool

    def text(self) -> TextIO | None:
        """Return the file as text, with its line ends as they are, or None if it is no text."""
        sample = self._sample()
        found = chardet.detect(sample, max_bytes=len(sample) + 1, include_encodings=_ENCODINGS)
        if not found["encoding"]:
            return None
        encoding = found["encoding"].replace("ascii", "utf-8")
        return io.TextIOWrapper(self.data, encoding, "surrogateescape", newline="")

    def _sample(self) -> bytes:
        """Return the first block that is not plain ASCII. Of a pipe, only the start can be seen."""
        head = self.data.peek(_BLOCK)
        if self.is_pipe:
            return head
        start = self.data.tell()
        blocks = iter(partial(self.data.read, _BLOCK), b"")
        telling = next((block for block in blocks if not block.isascii()), head)
        telling += self.data.readline(_BLOCK)  # The block may end inside a character.
        self.data.seek(start)
        return telling


@contextmanager
def opened(path: str | os.PathLike[str]) -> Iterator[Source]:
    """Open a file, or standard input for ``-``. Whatever stops its reading is an InputError."""
    is_stdin = os.fspath(path) == "-"
    name = "standard input" if is_stdin else os.fspath(path)
    try:
        with open(sys.stdin.fileno() if is_stdin else path, "rb", closefd=not is_stdin) as file:
            data: Any = xopen(file, "rb", threads=0)
            yield Source(name, data, is_stdin, not file.seekable())
    except Error, ImportError:
        raise
    except Exception as error:  # Each decompressor and parser has errors of its own.
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {name}: {cause}") from error
