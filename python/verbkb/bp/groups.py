"""Groups of factors, and the arithmetic of their messages.

Arrays put the factor last, so that every operation runs over long rows. ``ends[side]`` holds the
variable on each side of a factor, and ``messages[side]`` the message into that variable.
"""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from verbkb.bp.beliefs import DEPTH, Beliefs, Selection, select
from verbkb.bp.inputs import Floats, Ids, Mask, safe_log

#: Factors updated at once: enough to hide the cost of each call, few enough to stay in cache.
BLOCK = 32768
#: The variables whose beliefs fit in the cache. More are swept one pair of tiles at a time.
TILE = 16384
#: The smallest entry, relative to the largest, of a table whose messages are kept as ratios.
GENTLE = 1e-6
#: Groups smaller than this are merged, since each group has a fixed cost in every sweep.
SMALL = 512


@dataclass(frozen=True, slots=True)
class Batch:
    """Factors as they were added: ids from ``first`` on, and 1 or n tables that peak at 1."""

    first: int
    ends: Ids
    tables: Floats

    @property
    def size(self) -> int:
        """The number of factors."""
        return int(self.ends.shape[1])

    @property
    def gentle(self) -> bool:
        """Whether no table has a zero, or an entry close to one."""
        return bool(self.tables.min() >= GENTLE)


class Group(ABC):
    """Factors whose messages are updated together."""

    messages: Floats
    #: Shaped (states, states, 1 or factors).
    tables: Floats

    def __init__(self, ids: range | Ids, ends: Ids) -> None:
        self.ids = ids
        self.ends = ends

    def blocks(self, unsettled: Mask | None) -> Iterator[Selection]:
        """Yield, in blocks, the factors that touch an unsettled variable, or else all of them."""
        if unsettled is None:
            yield from (slice(i, i + BLOCK) for i in range(0, len(self.ids), BLOCK))
            return
        touching = unsettled.take(self.ends, mode="wrap")
        chosen = np.flatnonzero(touching[0] | touching[1])
        yield from (chosen[i : i + BLOCK] for i in range(0, len(chosen), BLOCK))

    def copy(self) -> Self:
        """Return a group with its own messages, which shares all that never changes."""
        other = copy.copy(self)
        other.messages = self.messages.copy()
        return other

    def _tables_of(self, block: Selection) -> Floats:
        return self.tables if self.tables.shape[2] == 1 else select(self.tables, block)

    @abstractmethod
    def update(self, block: Selection, ends: Ids, beliefs: Beliefs, damping: float) -> Floats:
        """Renew a block's messages, and pass the change on to ``beliefs``.

        Return the ratios of the undamped messages to the old ones: (2, states or fewer, factors).
        """

    @abstractmethod
    def widen(self) -> None:
        """Work in double precision from now on."""

    @abstractmethod
    def log_messages(self, side: int, block: Selection) -> Floats:
        """Return the (states, factors) log messages into one side, each up to a constant."""


class RatioGroup(Group):
    """The fast case: gentle tables, whose messages are odds against the first state."""

    def __init__(self, ids: range | Ids, ends: Ids, tables: Floats) -> None:
        super().__init__(ids, ends)
        self._exact_tables = tables
        self.tables = np.ascontiguousarray(tables.transpose(1, 2, 0), np.float32)
        self.messages = np.ones((2, tables.shape[1] - 1, len(ids)), np.float32)

    def update(self, block: Selection, ends: Ids, beliefs: Beliefs, damping: float) -> Floats:
        old = select(self.messages, block)
        sums = self._sum_product(self._cavities(ends, beliefs, old), block)
        ratios = sums[:, 1:]
        ratios /= sums[:, :1]
        ratios /= old
        steps = ratios ** (1 - damping) if damping else ratios
        old *= steps
        if not isinstance(block, slice):
            self.messages[..., block] = old
        for side in (0, 1):
            beliefs.multiply(ends[side], steps[side])
        return ratios

    def log_messages(self, side: int, block: Selection) -> Floats:
        odds = select(self.messages[side], block)
        return np.vstack([np.zeros(odds.shape[1]), np.log(odds, dtype=np.float64)])

    def widen(self) -> None:
        if self.messages.dtype != np.float64:
            self.messages = self.messages.astype(np.float64)
            self.tables = np.ascontiguousarray(self._exact_tables.transpose(1, 2, 0))

    @staticmethod
    def _cavities(ends: Ids, beliefs: Beliefs, old: Floats) -> Floats:
        """Return each end's belief without the factor's own message."""
        cavities = np.empty((2, old.shape[1] + 1, old.shape[2]), old.dtype)
        cavities[:, 0] = 1
        for side in (0, 1):
            for state, odds in enumerate(beliefs.odds, 1):
                odds.take(ends[side], out=cavities[side, state], mode="wrap")
        cavities[:, 1:] /= old
        return cavities

    def _sum_product(self, cavities: Floats, block: Selection) -> Floats:
        tables = self._tables_of(block)
        sums = np.empty_like(cavities)
        if tables.shape[2] == 1:
            np.matmul(tables[..., 0], cavities[1], out=sums[0])
            np.matmul(tables[..., 0].T, cavities[0], out=sums[1])
        else:
            np.einsum("ijn,jn->in", tables, cavities[1], out=sums[0])
            np.einsum("ijn,in->jn", tables, cavities[0], out=sums[1])
        return sums


class LogGroup(Group):
    """Tables with zeros or extreme entries, whose messages are kept as logarithms."""

    def __init__(self, ids: range | Ids, ends: Ids, tables: Floats) -> None:
        super().__init__(ids, ends)
        self.tables = np.ascontiguousarray(safe_log(tables).transpose(1, 2, 0))
        self.messages = np.zeros((2, tables.shape[1], len(ids)))

    def update(self, block: Selection, ends: Ids, beliefs: Beliefs, damping: float) -> Floats:
        old, tables = select(self.messages, block), self._tables_of(block)
        first, second = (beliefs.logs[:, ends[side]] - old[side] for side in (0, 1))
        new = np.stack(
            [_log_sum(tables.swapaxes(0, 1) + second[:, None]), _log_sum(tables + first[:, None])]
        )
        new -= new.max(axis=1, keepdims=True)
        ratios: Floats = np.exp(np.maximum(new, -DEPTH) - np.maximum(old, -DEPTH))
        steps = (new - old) * (1 - damping)
        self.messages[..., block] = old + steps
        for side in (0, 1):
            beliefs.add(ends[side], steps[side])
        return ratios

    def log_messages(self, side: int, block: Selection) -> Floats:
        return select(self.messages[side], block)

    def widen(self) -> None:
        """Do nothing: logarithms are always in double precision."""


def grouped(batch: Batch) -> Group:
    """Return a batch as a group of its own, in which factors of nearby variables are together."""
    kind = RatioGroup if batch.gentle else LogGroup
    tiles = int(batch.ends.max()) // TILE + 1
    if tiles <= 2:
        return kind(range(batch.first, batch.first + batch.size), batch.ends, batch.tables)
    keys = batch.ends[0] // TILE * tiles + batch.ends[1] // TILE
    order = np.argsort(keys.astype(np.min_scalar_type(tiles * tiles)), kind="stable")
    tables = batch.tables if len(batch.tables) == 1 else batch.tables[order]
    return kind(batch.first + order, select(batch.ends, order), tables)


def merged(batches: Sequence[Batch]) -> Iterator[Group]:
    """Yield at most two groups for any number of small batches."""
    for gentle, kind in ((True, RatioGroup), (False, LogGroup)):
        if alike := [batch for batch in batches if batch.gentle == gentle]:
            ids = np.concatenate([batch.first + np.arange(batch.size) for batch in alike])
            tables = [np.broadcast_to(b.tables, (b.size, *b.tables.shape[1:])) for b in alike]
            yield kind(ids, np.hstack([batch.ends for batch in alike]), np.vstack(tables))


def _log_sum(terms: Floats) -> Floats:
    peak = terms.max(axis=0)
    total: Floats = peak + np.log(np.exp(np.maximum(terms - peak, -DEPTH)).sum(axis=0))
    return total
