"""Spreads the user's facts, as soft evidence, to related nouns and to the frames they fill."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from verbkb.bp import FactorGraph
from verbkb.physics.learning.factors import agreement
from verbkb.physics.placement import Belief
from verbkb.physics.propagation import pair_priors

#: The correlation between the errors in the positions of related nouns.
_CORRELATION = 0.3
#: How strongly a frame agrees with each pair of nouns that fills it.
SELECTION = 0.6


class Filled(NamedTuple):
    """Two slots of a class of verbs, with the nouns that typically fill each."""

    verb_class: str
    first: str
    second: str
    firsts: Sequence[str]
    seconds: Sequence[str]


def related_belief(prior: Belief, moved: Sequence[tuple[Belief, Belief]]) -> Belief:
    """Return a noun's position given the prior and the posterior of each related noun that moved.

    A fact that is far from what was learned may be an exception, so no noun passes on more than
    two deviations.
    """
    pushes = [(after.mean - before.mean) / before.deviation for before, after in moved]
    push = sum(max(-2, min(2, each)) for each in pushes) / len(pushes)
    return Belief(round(prior.mean + _CORRELATION * push * prior.deviation, 3), prior.deviation)


def frame_messages(
    frames: Iterable[Filled],
    before: Mapping[str, Belief],
    after: Mapping[str, Belief],
    band: float,
) -> Iterator[tuple[Filled, list[float]]]:
    """Yield the evidence for greater, similar and less that each frame gains as its nouns move.

    The shipped marginal already holds the messages from where the nouns were ``before``, so those
    are divided out.
    """
    chosen = [f for f in frames if not after.keys().isdisjoint([*f.firsts, *f.seconds])]
    if chosen:
        gain = _marginals(chosen, {**before, **after}, band) / _marginals(chosen, before, band)
        messages = np.maximum(np.round(gain / gain.sum(axis=1, keepdims=True), 3), 0.001)
        yield from zip(chosen, messages.tolist(), strict=True)


def _marginals(frames: Sequence[Filled], beliefs: Mapping[str, Belief], band: float) -> np.ndarray:
    rows = [
        (
            place,
            beliefs[a].mean - beliefs[b].mean,
            beliefs[a].deviation ** 2 + beliefs[b].deviation ** 2,
        )
        for place, frame in enumerate(frames)
        for a, b in product(frame.firsts, frame.seconds)
    ]
    places, gaps, variances = np.array(rows).T
    graph = FactorGraph(np.ones((len(frames), 3)))
    pairs = graph.add_variables(pair_priors(gaps, variances, band))
    graph.add_factors(np.column_stack([places.astype(np.intp), pairs]), agreement(SELECTION))
    return graph.solve().marginals[: len(frames)]
