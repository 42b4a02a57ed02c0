"""The kinds of binary factor (sections 4.2 to 4.4), each a function from a problem to links."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from verbkb.bp.inputs import Floats, Ids, Mask
from verbkb.physics.learning.counting import pointwise_mutual_information
from verbkb.physics.learning.evidence import Table
from verbkb.physics.learning.items import ATTRIBUTES, UNLABELLED, Pair
from verbkb.physics.learning.problem import Problem

#: The paper's "soft 1" matrix (section 4.6).
AGREEMENT = np.array([[0.7, 0.1, 0.2], [0.15, 0.7, 0.15], [0.2, 0.1, 0.7]])

_SAME_ATTRIBUTE = tuple((attribute, attribute) for attribute in range(len(ATTRIBUTES)))


@dataclass(frozen=True, slots=True, eq=False)
class Links:
    """Items that should take the same relation, or the mirrored one if ``flipped``."""

    first: Ids
    second: Ids
    #: The power to which each link raises the `AGREEMENT` matrix, at a strength of 1.
    weights: Floats | float = 1.0
    flipped: bool = False
    #: The attribute of the first item and of the second, for each factor that a link makes.
    attributes: tuple[tuple[int, int], ...] = _SAME_ATTRIBUTE


type Unit = Callable[[Problem], Iterator[Links]]


def agreement(power: Floats | float, flipped: bool = False) -> Floats:
    """Return the `AGREEMENT` matrix raised to a power, or one matrix for each of n powers."""
    table: Floats = (AGREEMENT[:, ::-1] if flipped else AGREEMENT) ** np.expand_dims(
        power, (-1, -2)
    )
    return table


def selectional_preference(problem: Problem, least: float) -> Iterator[Links]:
    """Link each frame to the pairs whose PMI with it in the corpus is at least ``least``."""
    information = pointwise_mutual_information(problem.counts)
    strong = sorted(use for use, value in information.items() if value >= least)
    for flipped in (False, True):
        uses = [(frame, Pair(*pair[::-1]) if flipped else pair) for frame, pair in strong]
        known = [use for use in uses if all(item in problem.numbers for item in use)]
        frames, pairs = (problem.numbered([use[side] for use in known]) for side in (0, 1))
        yield Links(frames, pairs, flipped=flipped)


def slot_preference(problem: Problem) -> Iterator[Links]:
    """Link each frame to the pairs whose nouns a language model finds typical of its slots."""
    first, second = (
        table.select(problem.frame_names, problem.nouns)
        for table in (problem.evidence.first_fillers, problem.evidence.second_fillers)
    )
    for flipped in (False, True):
        x, y = problem.pair_nouns.T[:: -1 if flipped else 1]
        fit = np.sqrt(first[:, x] * second[:, y])
        frames, pairs = np.nonzero(fit)
        yield Links(frames + len(problem.pairs), pairs, _shared(fit)[frames, pairs], flipped)


def verb_similarity(problem: Problem, least: float) -> Iterator[Links]:
    """Link the same frame of two verbs whose vectors have a cosine of at least ``least``."""
    close = _between_verbs(problem, problem.evidence.verb_cosines) >= least
    yield _frame_links(problem, close & _same_construction(problem))


def verb_rules(problem: Problem) -> Iterator[Links]:
    """Link the same frame of two verbs if one entails the other, as "hurl" does "throw"."""
    entails = _between_verbs(problem, problem.evidence.verb_rules)
    yield _frame_links(problem, np.maximum(entails, entails.T) * _same_construction(problem))


def frame_similarity(problem: Problem) -> Iterator[Links]:
    """Link the frames of one verb that differ only in whether the subject is a person."""
    keys = [str(frame._replace(type=frame.type.removeprefix("o"))) for frame in problem.frames]
    yield _frame_links(problem, equal(keys))


def frame_neighbours(problem: Problem) -> Iterator[Links]:
    """Link the frames whose slots a language model sees as alike."""
    near = problem.evidence.frame_neighbours.select(problem.frame_names, problem.frame_names)
    yield _frame_links(problem, _shared(np.maximum(near, near.T) ** 2))


def object_similarity(problem: Problem, least: float) -> Iterator[Links]:
    """Link x-z to y-z, and flipped to z-y, where x and y have a cosine of at least ``least``."""
    cosines = problem.evidence.noun_cosines.select(problem.nouns, problem.nouns)
    numbers = np.full(cosines.shape, -1)
    numbers[tuple(problem.pair_nouns.T)] = np.arange(len(problem.pairs))
    x, y = np.nonzero(np.triu(cosines >= least, 1))
    for one, other in itertools.product((numbers, numbers.T), repeat=2):
        found = (one[x] >= 0) & (other[y] >= 0) & (one[x] != other[y])
        flipped = (one is numbers) != (other is numbers)
        yield Links(one[x][found], other[y][found], flipped=flipped)


def attribute_similarity(problem: Problem, least: float) -> Iterator[Links]:
    """Link two attributes of each frame if the seeds agree on them at least ``least`` of the time.

    Attributes on which they disagree that often are linked flipped.
    """
    frames, states = problem.numbered(problem.frames), problem.frame_seeds.states
    for a, b in itertools.combinations(range(len(ATTRIBUTES)), 2):
        both = states[(states[:, [a, b]] != UNLABELLED).all(axis=1)]
        same = np.mean(both[:, a] == both[:, b]) if len(both) else 0.5
        if max(same, 1 - same) >= least:
            yield Links(frames, frames, flipped=bool(same < 0.5), attributes=((a, b),))


def equal(keys: list[str]) -> Mask:
    """Return which of some keys equal which."""
    return np.equal.outer(*[np.unique(keys, return_inverse=True)[1]] * 2)


def _between_verbs(problem: Problem, table: Table) -> Floats:
    verbs = [frame.verb for frame in problem.frames]
    return table.select(verbs, verbs)


def _same_construction(problem: Problem) -> Mask:
    return equal([f"{frame.type} {frame.preposition}" for frame in problem.frames])


def _frame_links(problem: Problem, weights: Floats | Mask) -> Links:
    """Return the links in a symmetric (frames, frames) matrix."""
    first, second = np.nonzero(np.triu(weights, 1))
    chosen = 1.0 if weights.dtype == bool else weights[first, second].astype(float)
    return Links(first + len(problem.pairs), second + len(problem.pairs), chosen)


def _shared(weights: Floats) -> Floats:
    """Divide each link's weight among its items' links, so that a hub does not drown its prior."""
    totals = weights.sum(axis=1, keepdims=True) * weights.sum(axis=0, keepdims=True)
    divided: Floats = weights / np.sqrt(totals + 1e-9)
    return divided
