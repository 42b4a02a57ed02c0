"""One latent scale for each attribute, on which every noun has a position.

A pair's label depends on the gap between its nouns. The prior is a Gaussian process: similar nouns
have similar positions, and the attributes are correlated.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from verbkb.bp.inputs import Floats, Ids
from verbkb.physics.learning.items import ATTRIBUTES, SIMILAR, UNLABELLED
from verbkb.physics.learning.ordinal import Observations, fit_ordinal

#: The prior correlation between attributes. This and the next two were tuned on the dev split.
CORRELATION = np.array(
    [
        [1.0, 0.4, 0.3, 0.0, 0.1],
        [0.4, 1.0, 0.5, 0.3, 0.0],
        [0.3, 0.5, 1.0, 0.5, 0.0],
        [0.0, 0.3, 0.5, 1.0, -0.2],
        [0.1, 0.0, 0.0, -0.2, 1.0],
    ]
)
#: The prior variance of a position, in squared log-odds.
VARIANCE = 12.0
#: What a label counts for when one of the three people disagreed.
DISPUTED = 0.3
#: The half-width of "similar" for each unit of its share of the labels.
_MARGIN_PER_SHARE = 5.0


def label_weights(agreement: NDArray[np.intp]) -> Floats:
    """Return what each label counts for, given how many of three people gave it."""
    return np.where(agreement >= 3, 1.0, DISPUTED)


def fit_scales(similarity: Floats, pairs: Ids, states: NDArray[np.intp], weights: Floats) -> Floats:
    """Return (nouns, attributes) weights that explain the labels of some pairs.

    Any noun's position is its similarity to these nouns times the weights.
    ``similarity`` is a (nouns, nouns) kernel, ``pairs`` is (n, 2) indices into it, and ``states``
    and ``weights`` are (n, attributes).
    """
    nouns, labelled = len(similarity), states != UNLABELLED
    rows, attributes = np.nonzero(labelled)
    margins = _MARGIN_PER_SHARE * ((states == SIMILAR).sum(axis=0) + 1) / (labelled.sum(axis=0) + 3)
    latent = sparse.identity(len(ATTRIBUTES) * nouns, format="csr")
    first, second = (latent[attributes * nouns + side] for side in pairs[rows].T)
    seen = Observations(first - second, states[labelled], margins[attributes], weights[labelled])
    between = VARIANCE * CORRELATION
    fitted = fit_ordinal(np.kron(between, similarity), seen)
    return np.asarray(fitted.reshape(-1, nouns).T @ between)
