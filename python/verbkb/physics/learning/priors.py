"""Our unary factors: pairs and frames judged by the latent scales.

Whatever has a sign is learned from the seeds. The constants are prior variances, tuned on dev.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit

from verbkb.bp.inputs import Floats, Ids
from verbkb.physics.learning.factors import equal
from verbkb.physics.learning.items import ATTRIBUTES, GREATER, LESS, SIMILAR, UNLABELLED
from verbkb.physics.learning.ordinal import Observations, fit_ordinal
from verbkb.physics.learning.problem import Problem
from verbkb.physics.learning.scales import CORRELATION, fit_scales, label_weights

#: The fall in the log-odds of "similar" for each unit of the gap between two nouns.
_SIMILAR_BY_GAP = 0.4
#: A frame's log-odds: from its gap on the same scale, from all five gaps, and from its preposition.
_OWN_GAP, _OTHER_GAPS, _PREPOSITION = 0.3, 0.015, 0.4
#: Whether a pair is similar: from each noun, from both together, and from how alike they are.
_EACH_NOUN, _BOTH_NOUNS, _LIKENESS, _BASE_RATE = 1.0, 3.0, 1.0, 5.0

#: A kernel between all items and the seeds, and how it is shared between attributes.
type Term = tuple[Floats, Floats]


def scale_priors(problem: Problem) -> Floats:
    """Return (items, attributes, relations) probabilities for the pairs and then the frames."""
    seeds = problem.pair_seeds
    similarity = problem.evidence.noun_similarity.select(problem.nouns, problem.nouns)
    similarity[np.diag_indices_from(similarity)] = 1
    seed_nouns = problem.pair_nouns[problem.numbered(seeds.items)]
    scales = fit_scales(similarity, seed_nouns, seeds.states, label_weights(seeds.agreement))
    return np.concatenate([_pairs(problem, similarity, scales), _frames(problem, scales)])


def _pairs(problem: Problem, similarity: Floats, scales: Floats) -> Floats:
    """Take the direction from the scales, and learn apart from it which pairs are similar.

    People call two nouns similar when they are of a kind, or when neither has the attribute.
    """
    x, y = problem.pair_nouns.T
    positions = similarity @ scales
    gaps = positions[x] - positions[y]
    seeds, states = problem.numbered(problem.pair_seeds.items), problem.pair_seeds.states
    xx, xy, yx, yy = (similarity[a][:, b[seeds]] for a in (x, y) for b in (x, y))
    alike = (similarity[x, y] - similarity[x, y].mean()) / (similarity[x, y].std() + 1e-9)
    terms = [
        (_EACH_NOUN * (xx + xy + yx + yy), _shared(0.4)),
        (_BOTH_NOUNS * (xx * yy + xy * yx), _shared(0.4)),
        (_LIKENESS * np.outer(alike, alike[seeds]), _shared(0.8)),
        (np.full_like(xx, _BASE_RATE), _shared(0.8)),
    ]
    covariance = _covariance(terms, states)
    odds = _log_odds(covariance, seeds, states, states == SIMILAR, np.ones(states.shape))
    distance = np.abs(gaps)
    return _distributions(gaps, expit(odds - _SIMILAR_BY_GAP * (distance - distance.mean(axis=0))))


def _frames(problem: Problem, scales: Floats) -> Floats:
    """Compare the nouns that fill a frame's slots, and learn what its preposition adds."""
    leanings = problem.evidence.frame_leanings.select(problem.frame_names, problem.nouns)
    gaps = leanings @ scales
    labels = problem.frame_seeds
    seeds = problem.numbered(labels.items) - len(problem.pairs)
    prepositions = equal([frame.preposition for frame in problem.frames])
    terms = [
        (prepositions[:, seeds].astype(float), _PREPOSITION * CORRELATION),
        (gaps @ gaps[seeds].T, _OTHER_GAPS * _shared(0)),
    ]
    own_gap = np.multiply.outer(gaps, gaps[seeds][labels.states != UNLABELLED])
    covariance = _covariance(terms, labels.states) + _OWN_GAP * own_gap
    weights = label_weights(labels.agreement) * (labels.states != SIMILAR)
    odds = _log_odds(covariance, seeds, labels.states, labels.states == GREATER, weights)
    similar = (np.sum(labels.states == SIMILAR) + 0.5) / (np.sum(labels.states != UNLABELLED) + 1.5)
    return _distributions(odds, np.full(odds.shape, similar))


def _shared(correlation: float) -> Floats:
    """Return the same correlation between every two attributes."""
    return np.where(np.eye(len(ATTRIBUTES)), 1.0, correlation)


def _covariance(terms: list[Term], states: NDArray[np.intp]) -> Floats:
    """Return the (items, attributes, seed labels) covariance that some terms add up to."""
    rows, attributes = np.nonzero(states != UNLABELLED)
    return np.asarray(sum(items[:, None, rows] * mix[:, attributes] for items, mix in terms))


def _log_odds(
    covariance: Floats,
    seeds: Ids,
    states: NDArray[np.intp],
    holds: NDArray[np.bool_],
    weights: Floats,
) -> Floats:
    """Return a Gaussian process classifier's log-odds for what ``holds`` of some seed labels."""
    labelled = states != UNLABELLED
    count = int(labelled.sum())
    answers = np.where(holds, GREATER, LESS)[labelled]
    identity = sparse.identity(count, format="csr")
    seen = Observations(identity, answers, np.zeros(count), weights[labelled])
    fitted: Floats = covariance @ fit_ordinal(covariance[seeds][labelled], seen)
    return fitted


def _distributions(odds: Floats, similar: Floats) -> Floats:
    """Share what is not similar between greater and less, by their log-odds."""
    return np.stack([(1 - similar) * expit(odds), similar, (1 - similar) * expit(-odds)], axis=-1)
