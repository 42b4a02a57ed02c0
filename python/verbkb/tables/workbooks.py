"""The rows of a spreadsheet's workbook."""

import io
from collections.abc import Iterator
from itertools import islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from verbkb.errors import InputError
from verbkb.reading import Source
from verbkb.tables.rows import MOST_TITLE_LINES, Columns, Row


def workbook_rows(source: Source, columns: Columns) -> Iterator[Row]:
    """Yield the rows of the one sheet that has the columns. A line is a row's number."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data.read()))
    except CalamineError as error:
        raise InputError(
            f"{source.name} is not a text file or a workbook ({error});"
            " save it as CSV, TSV, JSON Lines or .xlsx"
        ) from error
    tables, start = {}, ""
    for name in book.sheet_names:
        lines = _lines(book.get_sheet_by_name(name, load_merged_cells=False))
        for number, cells in islice(lines, MOST_TITLE_LINES):
            start = start or ", ".join(filter(None, cells))
            if header := columns.header(cells, f"{source.name}, sheet {name!r}, row {number}"):
                tables[name] = header, lines
                break
    if not tables:
        raise columns.missing(source.name, start)
    if len(tables) > 1:
        raise InputError(
            f"{source.name} has these columns on the sheets {' and '.join(map(repr, tables))};"
            " put the rows on one sheet, or save each sheet as a file"
        )
    ((header, lines),) = tables.values()
    yield from filter(None, (header.row(*line) for line in lines))


def _lines(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    rows = enumerate(sheet.to_python(skip_empty_area=False), start=1)
    return ((number, list(map(_text, cells))) for number, cells in rows)


def _text(cell: object) -> str:
    """Return a cell as a spreadsheet shows it: 7, not 7.0."""
    if not isinstance(cell, float):
        return str(cell)
    return str(int(cell)) if cell.is_integer() and abs(cell) < 1e21 else f"{cell:.15g}"
