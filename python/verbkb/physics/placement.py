"""From the user's facts about one attribute to positions that respect them all."""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

import numpy as np

from verbkb.physics.propagation import ordered_beliefs

#: The least gap between things that are stated to differ.
_STEP = 1e-7
#: Two measurements of one thing agree if they are this share of the band of "similar" apart.
_AGREEMENT = 0.05
#: Measured things can be stated to be similar if they are this many bands apart.
_SIMILAR = 4


class Link(NamedTuple):
    """The fact ``id`` says that ``a`` is greater than ``b``, or similar to it."""

    id: str
    a: str
    relation: str
    b: str


class Mark(NamedTuple):
    """The fact ``id`` puts ``a`` at a point on the scale."""

    id: str
    a: str
    point: float


class Belief(NamedTuple):
    """A position and its uncertainty."""

    mean: float
    deviation: float


class ContradictionError(Exception):
    """The facts with the ``ids`` cannot all hold."""

    def __init__(self, ids: Iterable[str]) -> None:
        self.ids = list(dict.fromkeys(ids))


def place(
    links: Sequence[Link], marks: Sequence[Mark], priors: Mapping[str, Belief], band: float
) -> dict[str, Belief]:
    """Return the position of each thing in ``priors``. What is stated greater lies higher.

    Things stated to be similar share a position, and a measured thing is where it was measured.
    """
    group = _similar_groups(links, priors)
    points = _points(marks, band)
    pins = _pins(marks, group, links, band)
    greater = [link for link in links if link.relation == "greater"]
    below: dict[str, list[str]] = {name: [] for name in group.values()}
    for link in greater:
        below[group[link.a]].append(group[link.b])
    try:
        rising = list(TopologicalSorter(below).static_order())
    except CycleError as error:
        low, high = error.args[1][:2]
        link = next(k for k in greater if (group[k.a], group[k.b]) == (high, low))
        raise ContradictionError([link.id, *_path(links, link.b, link.a)]) from None
    ceilings = _ceilings(rising, below, pins, links)
    beliefs = _propagated(below, group, priors, pins, band)
    heights: dict[str, float] = {}
    for name in rising:
        floor = max((heights[lower] + _STEP for lower in below[name]), default=-math.inf)
        free = min(max(beliefs[name].mean, floor), ceilings[name])
        heights[name] = pins[name][1].point if name in pins else free
    return {
        key: Belief(points[key], 0.0)
        if key in points
        else Belief(heights[name], max(beliefs[name].deviation, band / 2))
        for key, name in group.items()
    }


def _similar_groups(links: Sequence[Link], keys: Iterable[str]) -> dict[str, str]:
    """Return, for each key, the first of those that a chain of "similar" joins it to."""
    similar = _successors(link for link in links if link.relation == "similar")
    group: dict[str, str] = {}
    for key in sorted(keys):
        if key not in group:
            group |= dict.fromkeys(_reached(similar, key), key)
    return group


def _successors(links: Iterable[Link]) -> dict[str, list[tuple[str, str]]]:
    successors = defaultdict(list)
    for link in links:
        successors[link.a].append((link.b, link.id))
        if link.relation == "similar":
            successors[link.b].append((link.a, link.id))
    return successors


def _reached(
    successors: Mapping[str, list[tuple[str, str]]], start: str
) -> dict[str, tuple[str, str]]:
    """Return the key and the fact from which each key is first reached."""
    reached, queue = {start: (start, "")}, deque([start])
    while queue:
        key = queue.popleft()
        for successor, fact in successors.get(key, ()):
            if successor not in reached:
                reached[successor] = key, fact
                queue.append(successor)
    return reached


def _path(links: Sequence[Link], start: str, end: str) -> list[str]:
    """Return the fewest facts which say that ``start`` is at least ``end``."""
    reached, facts = _reached(_successors(links), start), []
    while end != start:
        end, fact = reached[end]
        facts.append(fact)
    return facts[::-1]


def _extremes(marks: Iterable[tuple[str, Mark]]) -> dict[str, tuple[Mark, Mark]]:
    """Return the lowest and the highest mark under each name."""
    extremes: dict[str, tuple[Mark, Mark]] = {}
    for name, mark in sorted(marks, key=lambda pair: pair[1].point):
        extremes[name] = extremes.get(name, (mark,))[0], mark
    return extremes


def _points(marks: Sequence[Mark], band: float) -> dict[str, float]:
    points = {}
    for key, (low, high) in _extremes((mark.a, mark) for mark in marks).items():
        if high.point - low.point > _AGREEMENT * band:
            raise ContradictionError([low.id, high.id])
        points[key] = (low.point + high.point) / 2
    return points


def _pins(
    marks: Sequence[Mark], group: Mapping[str, str], links: Sequence[Link], band: float
) -> dict[str, tuple[Mark, Mark]]:
    pins = _extremes((group[mark.a], mark) for mark in marks)
    for low, high in pins.values():
        if high.point - low.point > _SIMILAR * band:
            raise ContradictionError([low.id, *_path(links, low.a, high.a), high.id])
    return pins


def _ceilings(
    rising: Sequence[str],
    below: Mapping[str, list[str]],
    pins: Mapping[str, tuple[Mark, Mark]],
    links: Sequence[Link],
) -> dict[str, float]:
    """Return how high each group can lie under the measured things that are greater than it."""
    ceilings = dict.fromkeys(rising, math.inf)
    causes: dict[str, Mark] = {}
    for name in reversed(rising):
        if name in pins:
            low, high = pins[name]
            if high.point > ceilings[name]:
                cause = causes[name]
                raise ContradictionError([cause.id, *_path(links, cause.a, high.a), high.id])
            ceilings[name], causes[name] = low.point, low
        for lower in below[name]:
            if ceilings[name] - _STEP < ceilings[lower]:
                ceilings[lower], causes[lower] = ceilings[name] - _STEP, causes[name]
    return ceilings


def _propagated(
    below: Mapping[str, list[str]],
    group: Mapping[str, str],
    priors: Mapping[str, Belief],
    pins: Mapping[str, tuple[Mark, Mark]],
    band: float,
) -> dict[str, Belief]:
    index = {name: place for place, name in enumerate(below)}
    members = [index[name] for name in group.values()]
    mean, deviation = np.array([priors[key] for key in group]).T
    precision = np.bincount(members, deviation**-2)
    means, deviations = np.bincount(members, mean * deviation**-2) / precision, precision**-0.5
    for name, (_, high) in pins.items():
        means[index[name]], deviations[index[name]] = high.point, band / 100
    pairs = sorted({(index[high], index[low]) for high in below for low in below[high]})
    ends = np.array(pairs, np.intp).reshape(-1, 2)
    found = np.round(ordered_beliefs(means, deviations, ends, band, band / 2), 3)
    return dict(zip(below, map(Belief, *found.tolist(), strict=True), strict=True))
