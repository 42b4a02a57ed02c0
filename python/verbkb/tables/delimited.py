"""The rows of CSV and TSV.

The csv module reads each record. What is decided here is when its quotation marks were no quoting
at all: in CSV that is a slip, and many programs write TSV with no quoting.
"""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice, tee

from verbkb.errors import InputError
from verbkb.tables.rows import MOST_TITLE_LINES, Columns, Header, Row

#: A line with its number.
type Line = tuple[int, str]

#: The marks around a table that was pasted from Markdown.
FENCE = re.compile(r"```\w*\s*$")
#: The most characters in a cell.
LONGEST_CELL = 10_000_000

#: A tab comes first, so that the commas in a table of one column are text.
_DELIMITERS = "\t,;|"
_UNQUOTED_NAME = re.compile(r"\.(tsv|tab|txt)(\.\w+)?$", re.IGNORECASE)


def delimited_rows(lines: Iterator[Line], columns: Columns, name: str) -> Iterator[Row]:
    """Yield the rows below the first line that names the columns."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))
    start = ""
    for _ in range(MOST_TITLE_LINES):
        lines, ahead = tee(lines)
        number, line = next(lines, (0, ""))
        start = start or line.strip()
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            rest = tee(ahead, 1)[0]
            cells = _cells((text for _, text in islice(rest, MOST_TITLE_LINES)), delimiter)
            if header := columns.header(cells or [], f"{name}, line {number}", delimiter):
                del lines, ahead  # They would hold on to every line.
                yield from _Table(rest, header, delimiter, _ending(line), name).rows()
                return
    raise columns.missing(name, start)


class _Table:
    """The lines below a header."""

    def __init__(
        self, lines: Iterator[Line], header: Header, delimiter: str, ending: str, name: str
    ) -> None:
        self._lines, self._header, self._name = lines, header, name
        self._delimiter, self._ending = delimiter, ending
        self._again: list[Line] = []

    def rows(self) -> Iterator[Row]:
        while first := self._next():
            if not FENCE.match(first[1]):
                yield from filter(None, self._record(first))

    def _next(self) -> Line | None:
        return self._again.pop() if self._again else next(self._lines, None)

    def _record(self, first: Line) -> Iterator[Row | None]:
        """Yield the row that starts on a line or, if its quote is stray, one for each line."""
        taken = [first]

        def texts() -> Iterator[str]:
            yield first[1]
            for line in iter(self._next, None):
                taken.append(line)
                yield line[1]

        cells = _cells(texts(), self._delimiter)
        if cells is None and sum(len(text) for _, text in taken) > LONGEST_CELL:
            self._must_be_rows(taken)
        if cells is None or self._is_unquoted(taken, cells):
            if len(taken) > 1:  # A real quoted cell may open on the last line.
                self._again.append(taken.pop())
            yield from map(self._alone, taken)
        elif len(taken) > 1 and self._is_in_doubt(taken):
            doubt = (
                f"lines {first[0]} to {taken[-1][0]} may be one quoted cell or several rows;"
                " save the file as CSV or JSON Lines"
            )
            yield from (Row(number, {}, doubt) for number, text in taken if text.strip())
        else:
            yield self._header.row(first[0], cells)

    def _alone(self, line: Line) -> Row | None:
        """Return the row of a line whose quotation marks do not reach past it."""
        number, text = line
        cells = _cells([text], self._delimiter)
        if cells is not None and not self._is_unquoted([line], cells):
            return self._header.row(number, cells)
        if self._delimiter == "\t":
            return self._header.row(number, text.rstrip("\r\n").split("\t"))
        return Row(number, {}, "a quotation mark is not closed where its cell ends")

    def _is_unquoted(self, lines: list[Line], cells: list[str]) -> bool:
        """Tell whether lines of TSV are rows as they stand, which quoting would run together."""
        width = len(self._header.cells)
        if self._delimiter != "\t" or width == 1:
            return False
        swallowed = any("\t" in cell for cell in cells)
        if len(lines) == 1:
            return swallowed and len(cells) < width and self._is_row(lines[0])
        if len(cells) > width or (swallowed and len(cells) < self._header.least):
            return self._is_row(lines[0])
        first, last = lines[0][1], lines[-1][1]
        alike = first.count("\t") == last.count("\t") and not last.startswith("\t")
        return swallowed and alike and self._is_row(lines[0]) and not self._breaks_in_cells(lines)

    def _is_in_doubt(self, lines: list[Line]) -> bool:
        """With one column, no tab shows whether a line is a row."""
        is_list = len(self._header.cells) == 1 and bool(_UNQUOTED_NAME.search(self._name))
        return is_list and not self._breaks_in_cells(lines)

    def _breaks_in_cells(self, lines: list[Line]) -> bool:
        """Spreadsheets end a row with CR LF, and a line within a cell with LF alone."""
        return any(_ending(text) != self._ending for _, text in lines[:-1])

    def _is_row(self, line: Line) -> bool:
        return self._header.least <= line[1].count(self._delimiter) + 1 <= len(self._header.cells)

    def _must_be_rows(self, lines: list[Line]) -> None:
        if not (self._delimiter == "\t" and len(lines) > 1 and self._is_row(lines[-1])):
            raise InputError(
                f"{self._name}, line {lines[0][0]}: a cell has more than {LONGEST_CELL:,}"
                " characters, or its quotation mark is never closed"
            )


def _ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


def _cells(lines: Iterable[str], delimiter: str) -> list[str] | None:
    try:
        return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return None
