"""Belief propagation over positions on one scale, with Gaussian messages.

A factor says that one position is above another. Its messages are projected back to Gaussians by
matching moments (expectation propagation), so a position stays a mean and a deviation.
"""

import numpy as np
from scipy.special import erfcx, expit

from verbkb.bp.inputs import Floats, Ids

_SWEEPS = 12
_DAMPING = 0.3


def ordered_beliefs(
    means: Floats, deviations: Floats, pairs: Ids, margin: float, noise: Floats | float
) -> tuple[Floats, Floats]:
    """Return the means and deviations given that each pair's first is ``margin`` above its second.

    ``noise`` is the deviation of the error in that claim, for all the pairs or for each.
    """
    size, ends = len(means), pairs.T
    prior = np.stack([deviations**-2, means * deviations**-2])
    beliefs, messages = prior, np.zeros((2, *ends.shape))
    signs = np.array([[1.0], [-1.0]])
    for _ in range(_SWEEPS if len(pairs) else 0):
        precision, weighted = beliefs[:, ends] - messages
        variance, mean = 1 / precision, weighted / precision
        spread = np.sqrt(variance.sum(axis=0) + np.square(noise))
        lead = (mean[0] - mean[1] - margin) / spread
        pull = np.sqrt(2 / np.pi) / erfcx(-lead / np.sqrt(2))
        shrink = np.clip(pull * (pull + lead), 0, 1) * variance / spread**2
        new_precision = precision / np.maximum(1 - shrink, 1e-9)
        new_mean = mean + signs * pull * variance / spread
        update = np.stack([new_precision - precision, new_precision * new_mean - weighted])
        messages = _DAMPING * messages + (1 - _DAMPING) * update
        beliefs = prior + [np.bincount(ends.ravel(), part.ravel(), size) for part in messages]
    return beliefs[1] / beliefs[0], beliefs[0] ** -0.5


def pair_priors(gaps: Floats, variances: Floats, band: Floats | float) -> Floats:
    """Return the prior of object-pair variables, given the gaps between their positions.

    Gaps within ``band`` are similar. The last axis is greater, similar and less.
    """
    spread = np.maximum(np.sqrt(variances), 0.01) / 1.81
    greater, less = expit((gaps - band) / spread), expit((-gaps - band) / spread)
    priors: Floats = 0.002 + 0.994 * np.stack([greater, 1 - greater - less, less], axis=-1)
    return priors
