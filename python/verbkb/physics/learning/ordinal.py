"""Gaussian latent values seen through ordinal labels, fitted by Newton's method.

A label says that a gap, which is linear in the latent values, is above a margin (greater), within
it (similar) or below it (less), after logistic noise.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

from verbkb.bp.inputs import Floats
from verbkb.physics.learning.items import GREATER, LESS

_MOST_STEPS = 50
_TOLERANCE = 1e-4


@dataclass(frozen=True, slots=True, eq=False)
class Observations:
    """Labels, each with a row of ``design`` that turns the latent values into its gap."""

    #: A sparse (labels, latent values) matrix.
    design: Any
    states: NDArray[np.intp]
    #: The half-width of "similar". At 0, the labels are binary.
    margins: Floats
    #: How much each label counts.
    weights: Floats

    def slopes(self, gaps: Floats) -> tuple[Floats, Floats]:
        """Return each label's log-likelihood's first derivative, and minus its second."""
        lower = np.select(
            [self.states == GREATER, self.states == LESS], [self.margins, -np.inf], -self.margins
        )
        upper = np.select(
            [self.states == GREATER, self.states == LESS], [np.inf, -self.margins], self.margins
        )
        low, high = expit(lower - gaps), expit(upper - gaps)
        return self.weights * (low + high - 1), self.weights * (low * (1 - low) + high * (1 - high))


def fit_ordinal(covariance: Floats, seen: Observations) -> Floats:
    """Return the weights of the likeliest latent values, whose prior has mean 0 and ``covariance``.

    Any value whose prior covariance with the latent ones is ``k`` is estimated as ``k @ weights``.
    """
    weights, identity = np.zeros(len(covariance)), np.eye(len(covariance))
    for _ in range(_MOST_STEPS):
        slope, curvature = seen.slopes(seen.design @ (covariance @ weights))
        information = seen.design.T @ sparse.diags(curvature) @ seen.design
        system = identity + information @ covariance
        step = np.linalg.solve(system, seen.design.T @ slope - weights)
        weights += step
        if np.abs(step).max(initial=0) < _TOLERANCE:
            break
    return weights
