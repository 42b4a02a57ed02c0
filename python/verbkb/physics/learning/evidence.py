"""What is known about some nouns and frames without any label: tables of words against words."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np

from verbkb.bp.inputs import Floats
from verbkb.errors import SetupError

#: Tables are stored in whole thousandths.
_UNIT = 1000


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """A number for each named row and column."""

    rows: Sequence[str]
    columns: Sequence[str]
    values: Floats

    def select(self, rows: Sequence[str], columns: Sequence[str]) -> Floats:
        """Return the values for some names, with 0 for a name that the table lacks."""
        padded = np.pad(self.values, (0, 1))
        return padded[np.ix_(_places(self.rows, rows), _places(self.columns, columns))]

    def write(self, path: Path, about: str) -> None:
        """Save the table as TSV under a comment, leaving zeros blank."""
        lines = [f"# {line}" for line in (*about.splitlines(), "In thousandths; a blank is 0.")]
        lines.append("\t".join(["", *self.columns]))
        for name, row in zip(self.rows, np.rint(self.values * _UNIT).astype(int), strict=True):
            lines.append("\t".join([name, *(str(value or "") for value in row)]))
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")

    @classmethod
    def read(cls, path: Path) -> Table:
        """Return the table that `write` saved."""
        try:
            lines = path.read_text(encoding="utf-8").splitlines()
            header, *rows = csv.reader((x for x in lines if not x.startswith("#")), delimiter="\t")
            values = np.array([[int(cell or 0) for cell in row[1:]] for row in rows]) / _UNIT
        except (OSError, ValueError) as error:
            raise SetupError(
                f"cannot read {path} ({error}); `make evidence` rebuilds it"
            ) from error
        return cls([row[0] for row in rows], header[1:], values)


@dataclass(frozen=True, slots=True, eq=False)
class Evidence:
    """One table for each file of a folder. Frames are named by `Frame.text`."""

    #: Cosines of word vectors, which are all that the paper's model needs of them.
    noun_cosines: Table
    verb_cosines: Table
    preposition_cosines: Table
    #: A kernel on nouns, from WordNet, definitions, word vectors and the slots that they fill.
    noun_similarity: Table
    #: Frames by nouns: how much more a noun resembles the first slot's fillers than the second's.
    frame_leanings: Table
    #: Frames by frames: the likeness of each one's slots to those of its nearest neighbours.
    frame_neighbours: Table
    #: Frames by nouns: the mutual information of each slot with its most typical nouns.
    first_fillers: Table
    second_fillers: Table
    #: Verbs by verbs: the probability of a rule by which one entails the other.
    verb_rules: Table

    @classmethod
    def read(cls, folder: Path) -> Evidence:
        """Return the tables in a folder."""
        return cls(*(Table.read(folder / f"{field.name}.tsv") for field in fields(cls)))


def _places(known: Sequence[str], wanted: Sequence[str]) -> list[int]:
    places = {name: place for place, name in enumerate(known)}
    return [places.get(name, -1) for name in wanted]
