"""Checks on the arrays that a factor graph is made from."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from verbkb.errors import InputError

type Floats = NDArray[np.floating[Any]]
type Ids = NDArray[np.intp]
type Mask = NDArray[np.bool_]

#: Stands for log 0. Being finite, it lets contradictory evidence cancel and never gives NaN.
LOG_ZERO = -1e6


def safe_log(weights: Floats) -> Floats:
    """Return the logarithms of ``weights``, with `LOG_ZERO` for each zero."""
    logs = np.full(weights.shape, LOG_ZERO)
    np.log(weights, out=logs, where=weights > 0)
    return logs


def checked_priors(priors: ArrayLike, states: int | None = None) -> Floats:
    """Return ``priors`` as one row of weights for each variable."""
    array = _weights(priors, "priors")
    if array.ndim != 2 or array.shape[1] < 2 or states not in (None, array.shape[1]):
        wanted = states or "states >= 2"
        raise InputError(f"priors must have the shape (variables, {wanted}), not {array.shape}")
    empty = np.flatnonzero(~array.any(axis=1))
    if empty.size:
        raise InputError(f"row {empty[0]} of the priors is all zeros; give some state a weight")
    return array


def checked_tables(table: ArrayLike, factors: int, states: int) -> Floats:
    """Return one shared table, or one for each factor, as (1 or factors, states, states)."""
    array = _weights(table, "a table")
    shared, separate = (states, states), (factors, states, states)
    if array.shape not in (shared, separate):
        raise InputError(f"a table must have the shape {shared} or {separate}, not {array.shape}")
    array = array.reshape(-1, states, states)
    peaks = array.max(axis=(1, 2), keepdims=True)
    if not peaks.all():
        raise InputError("a table is all zeros; give some pair of states a weight")
    scaled: Floats = array / peaks
    return scaled


def checked_ids(ids: ArrayLike, variables: int) -> Ids:
    """Return ``ids``, each of which must name a variable."""
    try:
        array = np.asarray(ids)
    except ValueError as error:
        raise InputError(f"variable ids must form an array: {error}") from error
    if array.size and array.dtype.kind not in "iu":
        raise InputError(f"variable ids must be integers, not {array.dtype}")
    for extreme in (array.min(), array.max()) if array.size else ():
        if not 0 <= extreme < variables:
            raise InputError(f"there is no variable {extreme}; ids run from 0 to {variables - 1}")
    return array.astype(np.intp, copy=False)


def checked_ends(pairs: ArrayLike, variables: int) -> Ids:
    """Return a copy of (factors, 2) ``pairs`` as (2, factors)."""
    array = checked_ids(pairs, variables)
    if array.size and (array.ndim != 2 or array.shape[1] != 2):
        raise InputError(f"pairs must have the shape (factors, 2), not {array.shape}")
    ends = np.array(array.reshape(-1, 2).T, order="C")
    loops = np.flatnonzero(ends[0] == ends[1])
    if loops.size:
        variable = ends[0, loops[0]]
        raise InputError(f"a factor joins variable {variable} to itself; put that in its prior")
    return ends


def _weights(values: ArrayLike, name: str) -> Floats:
    try:
        array = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must be an array of numbers: {error}") from error
    if not (np.isfinite(array).all() and (array >= 0).all()):
        raise InputError(f"{name} must hold finite, non-negative weights")
    return array
