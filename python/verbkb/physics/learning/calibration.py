"""Makes marginals as sure as they are right. Loops count evidence twice, so BP is too sure."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import softmax

from verbkb.bp.inputs import Floats

_BINS = 10
_LEAST = 1e-12


def tempered(distributions: Floats, temperature: float) -> Floats:
    """Return the distributions on the last axis, flattened by a temperature above 1."""
    return np.asarray(softmax(np.log(distributions + _LEAST) / temperature, axis=-1))


def log_loss(distributions: Floats, states: NDArray[np.intp]) -> float:
    """Return the mean surprise of (n, relations) distributions at the n true states."""
    return float(-np.log(distributions[np.arange(len(states)), states] + _LEAST).mean())


def fit_temperature(distributions: Floats, states: NDArray[np.intp]) -> float:
    """Return the temperature with the least `log_loss`."""
    best = minimize_scalar(
        lambda temperature: log_loss(tempered(distributions, temperature), states),
        bounds=(0.2, 20),
    )
    return float(best.x)


def calibration_error(distributions: Floats, states: NDArray[np.intp]) -> float:
    """Return the expected gap between confidence and accuracy, over ten bins of confidence."""
    confidence = distributions.max(axis=-1)
    excess = confidence - (distributions.argmax(axis=-1) == states)
    bins = np.minimum(confidence * _BINS, _BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, excess)).sum() / len(states))
