"""A pairwise factor graph, and the schedule that solves it (Forbes and Choi 2017, section 4.7)."""

import copy
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from verbkb.bp.beliefs import Beliefs, Selection, select
from verbkb.bp.groups import SMALL, Batch, Group, grouped, merged
from verbkb.bp.inputs import (
    Floats,
    Ids,
    Mask,
    checked_ends,
    checked_ids,
    checked_priors,
    checked_tables,
    safe_log,
)
from verbkb.errors import InputError

#: Tolerances below this are beyond single precision, so messages are widened to double.
SINGLE_PRECISION = 1e-5
#: With more than this share of the variables unsettled, it is quicker to update every factor.
CROWDED = 0.2
#: Automatic damping starts after this many sweeps without a new lowest residual.
PATIENCE = 8
AUTOMATIC_DAMPING = 0.5


@dataclass(frozen=True, slots=True, eq=False)
class Solution:
    """The outcome of `FactorGraph.solve`."""

    #: One distribution for each variable: (variables, states).
    marginals: Floats
    #: False if messages were still changing when the sweeps ran out.
    converged: bool
    sweeps: int
    #: The largest change in a log message during the last sweep.
    residual: float
    #: The variables whose marginals may differ from those of the previous solution.
    changed: Ids


@dataclass(frozen=True, slots=True, eq=False)
class Messages:
    """What the factors tell one variable. Its marginal is their product with its prior."""

    #: The ids that `FactorGraph.add_factors` returned, in ascending order.
    factors: Ids
    #: The variable at the other end of each factor.
    senders: Ids
    #: One distribution for each factor: (factors, states).
    distributions: Floats


class FactorGraph:
    """Variables with the same number of states, joined by pairwise factors.

    ``priors`` is (variables, states). Priors and tables are non-negative weights, and need not
    sum to one. Messages outlive `solve`, so after a change only its surroundings are recomputed.
    """

    def __init__(self, priors: ArrayLike) -> None:
        self._beliefs = Beliefs.of(checked_priors(priors))
        self._marginals = np.zeros((self.variables, self.states))
        self._unsettled = np.ones(self.variables, bool)
        self._groups: list[Group] = []
        self._batches: list[Batch] = []
        self._factors = 0
        self._tolerance = 0.0

    @property
    def variables(self) -> int:
        """The number of variables."""
        return int(self._beliefs.log_priors.shape[1])

    @property
    def states(self) -> int:
        """The number of states of each variable."""
        return int(self._beliefs.log_priors.shape[0])

    @property
    def factors(self) -> int:
        """The number of factors."""
        return self._factors

    def add_variables(self, priors: ArrayLike) -> range:
        """Add one variable for each row of ``priors``, and return their ids."""
        other = FactorGraph(checked_priors(priors, self.states))
        first = self.variables
        self._beliefs.extend(other._beliefs)
        self._marginals = np.vstack([self._marginals, other._marginals])
        self._unsettled = np.hstack([self._unsettled, other._unsettled])
        return range(first, self.variables)

    def add_factors(self, pairs: ArrayLike, table: ArrayLike) -> range:
        """Join each of the (n, 2) ``pairs`` of variables by a factor, and return the factors' ids.

        ``table[i, j]`` weighs the first variable in state i with the second in state j. Give one
        (states, states) table for all the pairs, or n of them.
        """
        ends = checked_ends(pairs, self.variables)
        batch = Batch(self._factors, ends, checked_tables(table, ends.shape[1], self.states))
        if batch.size >= SMALL:
            self._groups.append(grouped(batch))
        elif batch.size:
            self._batches.append(batch)
        self._factors += batch.size
        self._unsettled[ends] = True
        return range(batch.first, self._factors)

    def set_priors(self, ids: ArrayLike, priors: ArrayLike) -> None:
        """Replace the priors of the variables ``ids``. The next solve starts warm."""
        chosen = checked_ids(ids, self.variables).reshape(-1)
        rows = checked_priors(priors, self.states)
        if len(rows) != len(chosen):
            raise InputError(f"got {len(chosen)} variable ids but {len(rows)} rows of priors")
        self._beliefs.log_priors[:, chosen] = safe_log(rows).T
        self._unsettled[chosen] = True

    def solve(
        self, tolerance: float = 1e-4, max_sweeps: int = 500, damping: float | None = None
    ) -> Solution:
        """Run synchronous sum-product sweeps until no log message moves by over ``tolerance``.

        A sweep skips the factors whose variables have settled. ``damping`` is the share of its
        old value that a log message keeps; by default there is none until progress stalls.
        """
        _check_options(tolerance, max_sweeps, damping)
        self._prepare(tolerance)
        changed = self._unsettled.copy()
        self._beliefs.refresh(_selection(changed))
        sweeps, residual, lowest, lowest_at = 0, 0.0, np.inf, 0
        while sweeps < max_sweeps and self._unsettled.any():
            residual = self._sweep(tolerance, damping or 0.0, changed)
            sweeps += 1
            if residual < lowest:
                lowest, lowest_at = residual, sweeps
            elif damping is None and sweeps - lowest_at >= PATIENCE:
                damping = AUTOMATIC_DAMPING
        ids = np.flatnonzero(changed)
        self._marginals[ids] = _distributions(select(self._beliefs.logs, ids))
        return Solution(self._marginals.copy(), not self._unsettled.any(), sweeps, residual, ids)

    def messages_into(self, variable: int) -> Messages:
        """Return which factors pushed a variable's marginal in the last solve, and how hard."""
        target = checked_ids(variable, self.variables).item()
        factors, senders = [np.empty(0, np.intp)], [np.empty(0, np.intp)]
        logs: list[Floats] = [np.empty((self.states, 0))]
        for group in self._groups:
            for side in (0, 1):
                found = np.flatnonzero(group.ends[side] == target)
                factors.append(np.array([group.ids[i] for i in found], np.intp))
                senders.append(group.ends[1 - side, found])
                logs.append(group.log_messages(side, found))
        ids = np.hstack(factors)
        order = np.argsort(ids)
        return Messages(
            ids[order], np.hstack(senders)[order], _distributions(np.hstack(logs))[order]
        )

    def copy(self) -> FactorGraph:
        """Return an independent graph with the same messages, so that it also starts warm."""
        return copy.deepcopy(self, {id(group): group.copy() for group in self._groups})

    def _prepare(self, tolerance: float) -> None:
        """Group the small batches, and give the messages the precision that ``tolerance`` needs."""
        self._groups.extend(merged(self._batches))
        self._batches.clear()
        if tolerance < self._tolerance:
            self._unsettled[:] = True
        self._tolerance = tolerance
        if tolerance < SINGLE_PRECISION and self._beliefs.odds.dtype != np.float64:
            self._beliefs.odds = self._beliefs.odds.astype(np.float64)
            self._recount()
        if self._beliefs.odds.dtype == np.float64:
            for group in self._groups:
                group.widen()

    def _recount(self) -> None:
        """Sum the log messages afresh, after an overflow or a change of precision."""
        self._beliefs.forget_messages()
        for group in self._groups:
            for block in group.blocks(None):
                for side in (0, 1):
                    self._beliefs.add(group.ends[side, block], group.log_messages(side, block))

    def _sweep(self, tolerance: float, damping: float, changed: Mask) -> float:
        """Update the factors around the unsettled variables, and return the largest change."""
        crowded = int(np.count_nonzero(self._unsettled)) > CROWDED * self.variables
        self._beliefs.announce(slice(None) if crowded else np.flatnonzero(self._unsettled))
        progress = Progress(self.variables, tolerance, everywhere=crowded)
        for group in self._groups:
            for block in group.blocks(None if crowded else self._unsettled):
                ends = select(group.ends, block)
                progress.note(ends, group.update(block, ends, self._beliefs, damping))
        if self._beliefs.spoilt:
            self._recount()
        changed |= progress.reached
        reached = _selection(progress.reached)
        self._unsettled = progress.stirred
        self._unsettled[reached] |= self._beliefs.refresh(reached) > tolerance
        return progress.residual


class Progress:
    """Which variables one sweep has reached, and which of them got a message that moved.

    A belief can stand still while the messages into it move, so beliefs alone are no guide.
    """

    def __init__(self, variables: int, tolerance: float, everywhere: bool) -> None:
        self.reached = np.full(variables, everywhere)
        self.stirred = np.zeros(variables, bool)
        self.residual = 0.0
        self._everywhere = everywhere
        self._tolerance = tolerance
        # Once this many messages have moved, marking their variables one by one does not pay.
        self._allowance = variables

    def note(self, ends: Ids, ratios: Floats) -> None:
        """Record how the messages into ``ends`` changed."""
        largest = max(math.log(ratios.max()), -math.log(ratios.min()))
        self.residual = max(self.residual, largest)
        if not self._everywhere:
            self.reached[ends] = True
        if largest > self._tolerance and self._allowance >= 0:
            bound = math.exp(self._tolerance)
            moved = ((ratios > bound) | (ratios < 1 / bound)).any(axis=1)
            self._allowance -= int(np.count_nonzero(moved))
            self.stirred[ends[moved] if self._allowance >= 0 else slice(None)] = True


def _selection(mask: Mask) -> Selection:
    return slice(None) if mask.all() else np.flatnonzero(mask)


def _distributions(logs: Floats) -> Floats:
    """Turn (states, n) logarithms into n distributions."""
    weights = np.exp(logs - logs.max(axis=0))
    normalised: Floats = (weights / weights.sum(axis=0)).T
    return normalised


def _check_options(tolerance: float, max_sweeps: int, damping: float | None) -> None:
    if not tolerance >= 0:
        raise InputError(f"tolerance must be 0 or more, not {tolerance}")
    if max_sweeps < 1:
        raise InputError(f"max_sweeps must be 1 or more, not {max_sweeps}")
    if damping is not None and not 0 <= damping < 1:
        raise InputError(f"damping must be at least 0 and less than 1, not {damping}")
