"""Reads users' CSV, TSV, JSON Lines, JSON and spreadsheet files, one row at a time."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import chain

from verbkb.reading import Source, opened
from verbkb.tables.delimited import FENCE, delimited_rows
from verbkb.tables.objects import array_rows, json_row
from verbkb.tables.rows import Columns, Row
lazy from verbkb.tables.workbooks import workbook_rows

__all__ = ["Columns", "Row", "read_rows", "rows_of"]

_JSON_LINES_NAME = re.compile(r"\.(jsonl|ndjson)(\.\w+)?$", re.IGNORECASE)


def read_rows(
    path: str | os.PathLike[str], columns: Sequence[str], optional: Sequence[str] = ()
) -> Iterator[Row]:
    """Yield the rows of a file, or of standard input for ``-``. Blank rows are skipped.

    The content tells the format. A table's header must name the ``columns``, and anything above
    it is a title. A bad row is yielded with its problem; only a bad file raises InputError.
    """
    with opened(path) as source:
        yield from rows_of(source, Columns(columns, optional))


def rows_of(source: Source, columns: Columns) -> Iterator[Row]:
    """Like `read_rows`, from a file that is open."""
    text = source.lines()
    if text is None:
        yield from workbook_rows(source, columns)
        return
    lines = enumerate(text, start=1)
    filled = (line for line in lines if line[1].strip() and not FENCE.match(line[1]))
    first = next(filled, None)
    is_json_lines = _JSON_LINES_NAME.search(source.name)
    if first is None:
        if not (is_json_lines or source.is_stdin):
            raise columns.missing(source.name, "")
    elif re.match(r"\s*\[\s*(\{|\]?\s*$)", first[1]):
        whole = "".join(line for _, line in chain([first], lines) if not FENCE.match(line))
        yield from array_rows(whole, first[0], source.name)
    elif is_json_lines or first[1].lstrip().startswith("{"):
        yield from (json_row(*line) for line in chain([first], filled))
    else:
        yield from delimited_rows(chain([first], lines), columns, source.name)
