"""The rows of JSON Lines, and of a JSON array of objects."""

import json
import re
from collections.abc import Iterator

from verbkb.errors import InputError
from verbkb.reading import UNDECODED
from verbkb.tables.rows import Row

_ITEM = re.compile(r"[\[,]\s*")


def json_row(number: int, line: str) -> Row:
    """Return the row that a line of JSON holds."""
    if UNDECODED.search(line):
        return Row.undecoded(number)
    try:
        # NaN is what Python's json module writes for a missing value.
        fields = json.loads(line.strip().lstrip("\ufeff"), parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        return Row(number, {}, f"the line is not JSON: {getattr(error, 'msg', error)}")
    if not isinstance(fields, dict):
        return Row(number, {}, "the line is not a JSON object")
    return Row(number, fields)


def array_rows(text: str, number: int, name: str) -> Iterator[Row]:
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
        yield json_row(number, text[start:end])
