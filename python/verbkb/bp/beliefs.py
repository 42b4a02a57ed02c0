"""What each variable believes: its prior times the messages into it."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verbkb.bp.inputs import Floats, Ids, safe_log

#: A state whose log-probability is this far below the best is as good as impossible.
DEPTH = 50.0

type Selection = slice | Ids


@dataclass(slots=True)
class Beliefs:
    """Arrays of (states, variables); those of odds leave out the first state.

    Factors read ``logs`` and ``odds``, and write to ``totals`` and ``growth``. Only `refresh`
    carries the one to the other, which is what makes a sweep synchronous.
    """

    log_priors: Floats
    #: The sum of the log messages into each variable.
    totals: Floats
    #: How the odds have been multiplied since `refresh`. It saves a logarithm for each message.
    growth: Floats
    #: Log beliefs, the best state's being 0.
    logs: Floats
    #: The odds of every later state against the first.
    odds: Floats
    #: The log beliefs when the factors last heard from each variable.
    announced: Floats
    #: Whether ``growth`` has left the range of a float, so that the totals need a recount.
    spoilt: bool = False

    @classmethod
    def of(cls, priors: Floats) -> Beliefs:
        """Return the beliefs of variables that have had no message."""
        logs = np.ascontiguousarray(safe_log(priors).T)
        ones = np.ones_like(logs[1:])
        totals, current, announced = (np.zeros_like(logs) for _ in range(3))
        return cls(logs, totals, ones, current, ones.astype(np.float32), announced)

    def extend(self, other: Beliefs) -> None:
        """Append the variables of ``other``."""
        for field in fields(self):
            if isinstance(array := getattr(self, field.name), np.ndarray):
                setattr(self, field.name, np.hstack([array, getattr(other, field.name)]))

    def add(self, targets: Ids, logs: Floats) -> None:
        """Add (states, n) log messages to n variables."""
        for total, row in zip(self.totals, logs, strict=True):
            np.add.at(total, targets, row)

    def multiply(self, targets: Ids, ratios: Floats) -> None:
        """Multiply the odds of n variables by (states - 1, n) ratios."""
        try:
            with np.errstate(over="raise", under="raise"):
                for growth, row in zip(self.growth, ratios, strict=True):
                    np.multiply.at(growth, targets, row.astype(np.float64, copy=False))
        except FloatingPointError:
            self.spoilt = True

    def forget_messages(self) -> None:
        """Empty the totals, for a recount."""
        self.totals[:], self.growth[:], self.spoilt = 0, 1, False

    def announce(self, chosen: Selection) -> None:
        """Note that the factors around some variables are about to read their beliefs."""
        self.announced[:, chosen] = np.maximum(select(self.logs, chosen), -DEPTH)

    def refresh(self, chosen: Selection) -> Floats:
        """Recompute some beliefs, and return how far each is from what it last announced."""
        totals = select(self.totals, chosen)
        totals[1:] += np.log(select(self.growth, chosen))
        self.totals[:, chosen], self.growth[:, chosen] = totals, 1
        logs = select(self.log_priors, chosen) + totals
        logs -= logs.max(axis=0)
        self.logs[:, chosen] = logs
        np.maximum(logs, -DEPTH, out=logs)
        odds = (logs[1:] - logs[0]).astype(self.odds.dtype)
        self.odds[:, chosen] = np.exp(odds, out=odds)
        logs -= select(self.announced, chosen)
        drift: Floats = np.abs(logs, out=logs).max(axis=0)
        return drift


def select(array: NDArray[Any], chosen: Selection) -> NDArray[Any]:
    """Return part of the last axis, still with that axis innermost in memory."""
    if isinstance(chosen, slice):
        return array[..., chosen]
    taken: NDArray[Any] = array.take(chosen, axis=-1, mode="wrap")
    return taken
