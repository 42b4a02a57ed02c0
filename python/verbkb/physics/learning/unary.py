"""The paper's unary factors, each an (items, attributes, relations) array of potentials."""

import numpy as np

from verbkb.bp.inputs import Floats
from verbkb.physics.learning.dataset import Labelled
from verbkb.physics.learning.factors import AGREEMENT
from verbkb.physics.learning.items import ATTRIBUTES, RELATIONS, SIMILAR, UNLABELLED, Frame, Pair
from verbkb.physics.learning.maxent import frame_maxent, pair_maxent
from verbkb.physics.learning.problem import Problem


def even(problem: Problem) -> Floats:
    """Return potentials that favour nothing."""
    return np.ones((len(problem.numbers), len(ATTRIBUTES), len(RELATIONS)))


def object_seeds(problem: Problem) -> Floats:
    """Push each seed pair toward its label (section 4.5)."""
    return _seeded(problem, problem.pair_seeds)


def frame_seeds(problem: Problem) -> Floats:
    """Push each seed frame toward its label (section 4.5)."""
    return _seeded(problem, problem.frame_seeds)


def object_embeddings(problem: Problem) -> Floats:
    """Give each pair its maximum entropy classifier's probabilities (section 4.6)."""
    potentials = even(problem)
    potentials[: len(problem.pairs)] = pair_maxent(problem)
    return potentials


def frame_embeddings(problem: Problem) -> Floats:
    """Give each frame its maximum entropy classifier's probabilities (section 4.6)."""
    potentials = even(problem)
    potentials[len(problem.pairs) :] = frame_maxent(problem)
    return potentials


def similar_objects(problem: Problem, least: float) -> Floats:
    """Push a pair toward "similar" if its nouns' cosine is at least ``least`` (section 4.3)."""
    cosines = problem.evidence.noun_cosines.select(problem.nouns, problem.nouns)
    potentials = even(problem)
    potentials[np.flatnonzero(cosines[tuple(problem.pair_nouns.T)] >= least)] = AGREEMENT[SIMILAR]
    return potentials


def _seeded[Item: (Pair, Frame)](problem: Problem, seeds: Labelled[Item]) -> Floats:
    potentials = even(problem)
    rows, attributes = np.nonzero(seeds.states != UNLABELLED)
    items = problem.numbered(seeds.items)[rows]
    potentials[items, attributes] = AGREEMENT[seeds.states[rows, attributes]]
    return potentials
