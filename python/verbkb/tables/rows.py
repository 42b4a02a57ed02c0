"""A row of a user's file, and the header that names its cells."""

import json
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from verbkb.errors import InputError
from verbkb.reading import UNDECODED

#: A header is looked for in this many lines.
MOST_TITLE_LINES = 50


@dataclass(frozen=True, slots=True)
class Row:
    """A row's fields, under the names that the file gives them."""

    line: int
    fields: Mapping[str, Any]
    #: Why the row could not be read, if it could not.
    problem: str | None = None
    #: What stands between the cells in its file, if that is a table in text.
    delimiter: str | None = None

    @classmethod
    def undecoded(cls, line: int) -> Self:
        """Return the row for a line that is not text."""
        return cls(line, {}, "the line is not valid text; save the file as UTF-8")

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


@dataclass(frozen=True, slots=True)
class Columns:
    """The columns that a table must have, and those that are read if it has them."""

    needed: Sequence[str]
    optional: Sequence[str] = ()

    def header(self, cells: list[str], place: str, delimiter: str | None = None) -> Header | None:
        """Return the header that some cells make, if they name the needed columns."""
        names = [_plain(cell) for cell in cells]
        if not set(self.needed) <= set(names):
            return None
        for name in (*self.needed, *self.optional):
            if names.count(name) > 1:
                raise InputError(f"{place}: two columns are named {name!r}")
        return Header(cells, 1 + max(map(names.index, self.needed)), delimiter)

    def missing(self, name: str, start: str) -> InputError:
        """Return the error for a file that starts with no header."""
        listed = ", ".join(self.needed)
        if not start:
            return InputError(f"{name} is empty; it needs a header row: {listed}")
        return InputError(
            f"{name} needs a header row with the columns {listed}; it starts with {start[:80]!r}"
        )


class Header:
    """Names the cells of the rows below it. A repeated name gets a number: ``note_2``."""

    def __init__(self, cells: list[str], least: int, delimiter: str | None) -> None:
        self.cells = cells
        #: How many cells a row must have to reach every needed column.
        self.least = least
        self.delimiter = delimiter
        self._keys: dict[str, None] = {}
        taken, numbers = set(cells), {cell: count(2) for cell in cells}
        for place, cell in enumerate(cells, start=1):
            key = name = cell if cell.strip() else f"column {place}"
            while key in self._keys or (key != cell and key in taken):
                key = f"{name}_{next(numbers[cell])}"
            self._keys[key] = None

    def row(self, line: int, cells: list[str]) -> Row | None:
        """Return a row, or None for one that is blank or repeats the header."""
        if UNDECODED.search(text := "".join(cells)):
            return Row.undecoded(line)
        if not text.strip() or cells == self.cells:
            return None
        named = zip(self._keys, self.cells, cells, strict=False)
        fields = {key: cell for key, name, cell in named if name or cell}
        if "".join(cells[len(self.cells) :]).strip():
            counts = f"the row has {len(cells)} cells and the header {len(self.cells)}"
            return Row(line, fields, f"{counts}; put text that holds {self.delimiter!r} in quotes")
        return Row(line, fields, delimiter=self.delimiter)


def _plain(name: str) -> str:
    return name.strip().casefold()
