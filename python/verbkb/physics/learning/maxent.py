"""The paper's embedding factors: maximum entropy classifiers on word vectors (section 4.6)."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
lazy from sklearn.linear_model import LogisticRegression

from verbkb.bp.inputs import Floats
from verbkb.physics.learning.evidence import Table
from verbkb.physics.learning.items import ATTRIBUTES, FRAME_TYPES, RELATIONS, UNLABELLED
from verbkb.physics.learning.problem import Problem

#: The length of a word vector, about that of GloVe's.
_LENGTH = 5.0
#: Tuning and ablation try many graphs on a few problems, whose classifiers are kept.
_KEPT = 4


@lru_cache(_KEPT)
def pair_maxent(problem: Problem) -> Floats:
    """Return (pairs, attributes, relations) probabilities from the vectors of both nouns."""
    vectors = _vectors(problem.evidence.noun_cosines, problem.nouns)
    features = vectors[problem.pair_nouns].reshape(len(problem.pairs), -1)
    seeds = problem.pair_seeds
    return _classified(features, features[problem.numbered(seeds.items)], seeds.states)


@lru_cache(_KEPT)
def frame_maxent(problem: Problem) -> Floats:
    """Return the same for frames, from the type and the vectors of the verb and preposition."""
    frames, evidence, seeds = problem.frames, problem.evidence, problem.frame_seeds
    features = np.hstack(
        [
            np.array([[frame.type == name for name in FRAME_TYPES] for frame in frames]),
            _vectors(evidence.verb_cosines, [frame.verb for frame in frames]),
            _vectors(evidence.preposition_cosines, [frame.preposition for frame in frames]),
        ]
    )
    rows = problem.numbered(seeds.items) - len(problem.pairs)
    return _classified(features, features[rows], seeds.states)


def _vectors(cosines: Table, words: Sequence[str]) -> Floats:
    """Return vectors that have these cosines: the originals, up to a rotation."""
    values, axes = np.linalg.eigh(cosines.values)
    kept = values > 0.01
    vectors: Floats = cosines.select(words, cosines.columns) @ axes[:, kept] / np.sqrt(values[kept])
    return _LENGTH * vectors


def _classified(features: Floats, seeds: Floats, states: NDArray[np.intp]) -> Floats:
    probabilities = np.full((len(features), len(ATTRIBUTES), len(RELATIONS)), 1e-3)
    for attribute, labels in enumerate(states.T):
        usable = labels != UNLABELLED
        seen = np.unique(labels[usable])
        if len(seen) > 1:
            classifier = LogisticRegression(max_iter=1000).fit(seeds[usable], labels[usable])
            probabilities[:, attribute, seen] += classifier.predict_proba(features)
        else:
            probabilities[:, attribute, seen] += 1
    return np.asarray(probabilities / probabilities.sum(axis=-1, keepdims=True))
