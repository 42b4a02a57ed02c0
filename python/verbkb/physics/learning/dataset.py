"""The crowd labels of Verb Physics (Forbes and Choi 2017, section 3), as arrays."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from verbkb.cache import evaluation_data
from verbkb.errors import InputError
from verbkb.physics.learning.items import (
    ATTRIBUTES,
    FRAME_TYPES,
    GREATER,
    LESS,
    SIMILAR,
    UNLABELLED,
    Frame,
    Pair,
)

SPLITS = ("train", "dev", "test")
#: How the files write each state.
CODES = frozendict({GREATER: 1, SIMILAR: 0, LESS: -1})
_NO_RELATION = -42
_STATES = frozendict({_NO_RELATION: UNLABELLED} | {code: state for state, code in CODES.items()})
_FRAME_COLUMNS = ("size", "weight", "hardness", "rigidness", "verb-speed")


@dataclass(frozen=True, slots=True, eq=False)
class Labelled[Item: (Pair, Frame)]:
    """Items with what three people said of them. The arrays are (items, attributes)."""

    items: tuple[Item, ...]
    #: Each item's index, from the first column of its file.
    rows: tuple[str, ...]
    #: The relation that at least two people chose, and otherwise `UNLABELLED`.
    states: NDArray[np.intp]
    #: How many people gave the commonest answer.
    agreement: NDArray[np.intp]

    @property
    def inapplicable(self) -> NDArray[np.bool_]:
        """Where at least two people said that there is no general relation."""
        return np.asarray((self.states == UNLABELLED) & (self.agreement >= 2))


def data_folder() -> Path:
    """Return the folder of the data set: in ``VERBKB_DATA``, or else downloaded."""
    for seeds in (5, 20):
        for split in SPLITS:
            evaluation_data(f"verbphysics/objects/train-{seeds}/{split}.csv")
            evaluation_data(f"verbphysics/action-frames/train-{seeds}/{split}.txt")
    return evaluation_data("verbphysics/action-frames/action-frames.csv").parents[1]


def read_items(folder: Path) -> tuple[tuple[Pair, ...], tuple[Frame, ...]]:
    """Return the pairs and the frames of every split, in order, without their labels."""
    pairs = {pair for split in SPLITS for pair in read_pairs(folder, split).items}
    frames = {frame for split in SPLITS for frame in read_frames(folder, split).items}
    return tuple(sorted(pairs)), tuple(sorted(frames))


def read_pairs(folder: Path, split: str, seeds: int = 5) -> Labelled[Pair]:
    """Return one of the `SPLITS` of the object pairs, where ``seeds`` is 5 or 20 percent."""
    path = folder / "objects" / f"train-{seeds}" / f"{split}.csv"
    with _reading(path):
        rows = _rows(path)
        return _labelled([Pair(row["obj1"], row["obj2"]) for row in rows], rows, ATTRIBUTES)


def read_frames(folder: Path, split: str, seeds: int = 5) -> Labelled[Frame]:
    """Return one of the `SPLITS` of the frames, where ``seeds`` is 5 or 20 percent of verbs."""
    listing = folder / "action-frames" / f"train-{seeds}" / f"{split}.txt"
    with _reading(listing):
        verbs = set(listing.read_text(encoding="utf-8-sig").split())
    path = folder / "action-frames" / "action-frames.csv"
    with _reading(path):
        rows = [row for row in _rows(path) if row["verb"] in verbs]
        return _labelled([_frame(row) for row in rows], rows, _FRAME_COLUMNS)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise InputError(f"{path} has no column {error}") from error
    except (OSError, ValueError, csv.Error) as error:
        raise InputError(f"cannot read Verb Physics data from {path}: {error}") from error


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, restval=""))


def _frame(row: Mapping[str, str]) -> Frame:
    frame = Frame(row["verb"], row["sub"].removeprefix("_"), row["prep"])
    if frame.type not in FRAME_TYPES:
        raise ValueError(f"{row['sub']!r} is not a frame type")
    return frame


def _labelled[Item: (Pair, Frame)](
    items: Sequence[Item], rows: Sequence[Mapping[str, str]], columns: Sequence[str]
) -> Labelled[Item]:
    shape = (len(rows), len(columns))
    states = np.array([_state(row[f"{name}-maj"]) for row in rows for name in columns], np.intp)
    agreement = np.array([int(row[f"{name}-agree"]) for row in rows for name in columns], np.intp)
    states[agreement < 2] = UNLABELLED
    indices = tuple(next(iter(row.values())) for row in rows)
    return Labelled(tuple(items), indices, states.reshape(shape), agreement.reshape(shape))


def _state(code: str) -> int:
    if int(code) not in _STATES:
        raise ValueError(f"{code!r} is not a label; use 1, 0, -1 or {_NO_RELATION}")
    return _STATES[int(code)]
