"""Reads users' CSV, TSV, JSON Lines and JSON files, one row at a time."""

import csv
import io
import json
import os
import re
import sys
import unicodedata
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

lazy import chardet

from verbkb.errors import InputError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SNIFFED_BYTES = 1 << 20
#: A tab comes first, so that the commas in a table of one column are text.
_DELIMITERS = "\t,;|"
#: A header is looked for in this many lines, and a quoted cell may run over as many.
_MOST_LINES = 50
_FENCE = re.compile(r"```\w*\s*$")
_ITEM = re.compile(r"[\[,]\s*")
_UNDECODED = re.compile("[\ud800-\udfff\0]")

type Lines = Iterator[tuple[int, str]]


@dataclass(frozen=True, slots=True)
class Row:
    """A row's fields, under the names that the file gives them."""

    line: int
    fields: Mapping[str, Any]
    #: Why the row could not be read, if it could not.
    problem: str | None = None

    def get(self, name: str) -> str | None:
        """Return a field as stripped text, whatever the case of its name, or None if it is empty.

        A row that could not be read raises InputError.
        """
        if self.problem:
            raise InputError(self.problem)
        value = self.fields.get(name)
        if value is None:
            value = next((v for key, v in self.fields.items() if _plain(key) == name), None)
        if isinstance(value, bool | list | dict):
            raise InputError(f"the field {name!r} must be text, not {json.dumps(value)[:40]}")
        return None if value is None else unicodedata.normalize("NFC", str(value)).strip() or None

    def text(self, name: str) -> str:
        """Like `get`, but an empty or missing field raises InputError."""
        value = self.get(name)
        if value is None:
            raise InputError(f"the field {name!r} is missing or empty")
        return value


def read_rows(path: str | os.PathLike[str], columns: Sequence[str]) -> Iterator[Row]:
    """Yield the rows of a file, or of standard input for ``-``. Blank rows are skipped.

    The content tells the format. A CSV or TSV header must name the ``columns``, and anything above
    it is a title. A bad row is yielded with its problem; only a bad file raises InputError.
    """
    with open_text(path) as file:
        lines = (line for line in enumerate(file, start=1) if not _FENCE.match(line[1]))
        first = next((line for line in lines if line[1].strip()), None)
        is_json = path == "-" or Path(path).suffix.lower() in (".jsonl", ".ndjson")
        if first is None and is_json:
            return
        if first is None:
            raise InputError(f"{path} is empty; it needs a header row: {', '.join(columns)}")
        name = "standard input" if path == "-" else str(path)
        start = first[1].lstrip()
        if re.match(r"\[\s*(\{|\]?$)", start):
            yield from _array_rows(
                "".join(line for _, line in chain([first], lines)), first[0], name
            )
        elif is_json or start.startswith("{"):
            yield from (_json_row(*line) for line in chain([first], lines) if line[1].strip())
        else:
            yield from _table_rows(chain([first], lines), columns, name)


@contextmanager
def open_text(path: str | os.PathLike[str]) -> Iterator[TextIO]:
    """Open a user's file as text. Bytes that cannot be decoded become lone surrogates."""
    if path == "-":
        with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="surrogateescape",
                  closefd=False) as stdin:  # fmt: skip
            yield stdin
        return
    try:
        raw = io.BufferedReader(io.FileIO(path), _SNIFFED_BYTES)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    with raw:
        head = raw.peek()
        found = chardet.detect(head, max_bytes=len(head) + 1, include_encodings=_ENCODINGS)
        if not found["encoding"]:
            raise InputError(f"{path} is not a text file; save it as CSV, TSV or JSON Lines")
        try:
            yield io.TextIOWrapper(raw, found["encoding"], "surrogateescape")
        except UnicodeError as error:
            raise InputError(f"{path} is not valid {found['encoding']}: {error}") from error


def _plain(name: str) -> str:
    return name.strip().casefold()


def _undecoded(number: int) -> Row:
    return Row(number, {}, "the line is not valid text; save the file as UTF-8")


def _json_row(number: int, line: str) -> Row:
    if _UNDECODED.search(line):
        return _undecoded(number)
    try:
        # NaN is what Python's json module writes for a missing value.
        fields = json.loads(line.strip().lstrip("\ufeff"), parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        return Row(number, {}, f"the line is not JSON: {getattr(error, 'msg', error)}")
    if not isinstance(fields, dict):
        return Row(number, {}, "the line is not a JSON object")
    return Row(number, fields)


def _array_rows(text: str, number: int, name: str) -> Iterator[Row]:
    """Yield the objects of one JSON array that starts on a line. It is read whole."""
    decoder = json.JSONDecoder()
    try:
        count = len(json.loads(text))
    except (ValueError, RecursionError) as error:
        line = number + getattr(error, "lineno", 1) - 1
        raise InputError(
            f"{name}, line {line}: not JSON: {getattr(error, 'msg', error)}"
        ) from error
    seen = end = 0
    for _ in range(count):
        start = next(_ITEM.finditer(text, end)).end()
        number += text.count("\n", seen, start)
        seen, end = start, decoder.raw_decode(text, start)[1]
        yield _json_row(number, text[start:end])


def _table_rows(lines: Lines, columns: Sequence[str], name: str) -> Iterator[Row]:
    header, delimiter = _header(lines, columns, name)
    for number, cells in _records(lines, delimiter):
        if cells is None:
            yield Row(number, {}, "a quotation mark is not closed where its cell ends")
        elif _UNDECODED.search("".join(cells)):
            yield _undecoded(number)
        elif "".join(cells).strip() and cells != header:
            yield _table_row(number, header, cells, delimiter)


def _table_row(number: int, header: list[str], cells: list[str], delimiter: str) -> Row:
    fields = {
        key or f"column {place}": cell
        for place, (key, cell) in enumerate(zip(header, cells, strict=False), start=1)
        if key or cell
    }
    if "".join(cells[len(header) :]).strip():
        counts = f"the row has {len(cells)} cells and the header {len(header)}"
        return Row(number, fields, f"{counts}; put text that holds {delimiter!r} in quotes")
    return Row(number, fields)


def _header(lines: Lines, columns: Sequence[str], name: str) -> tuple[list[str], str]:
    """Consume the lines up to the first that names the columns; return its cells and delimiter."""
    seen = []
    for number, line in islice(lines, _MOST_LINES):
        seen.append(line)
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            cells = _cells([line], delimiter) or []
            names = [_plain(cell) for cell in cells if cell.strip()]
            if set(columns) <= set(names):
                if twice := [each for each in names if names.count(each) > 1]:
                    raise InputError(f"{name}, line {number}: two columns are named {twice[0]!r}")
                return cells, delimiter
    raise InputError(
        f"{name} needs a header row with the columns {', '.join(columns)};"
        f" it starts with {seen[0].strip()[:80]!r}"
    )


def _records(lines: Lines, delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Yield each record's first line number and cells. A stray quote spoils only its own line."""
    ahead: deque[tuple[int, str]] = deque()
    while first := ahead.popleft() if ahead else next(lines, None):
        number, line = first
        cells = _cells([line], delimiter)
        if cells is None:
            ahead.extend(islice(lines, _MOST_LINES - len(ahead)))
            following = iter([line, *(text for _, text in ahead)])
            cells = _cells(following, delimiter)
            if cells is not None:
                for _ in range(len(ahead) - len(list(following))):
                    ahead.popleft()
            elif delimiter == "\t":  # Many programs write TSV with no quoting at all.
                cells = line.rstrip("\n").split("\t")
        yield number, cells


def _cells(lines: Sequence[str] | Iterator[str], delimiter: str) -> list[str] | None:
    try:
        return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
