"""The shipped factor graph: frames of every physical verb, and the noun pairs that fill them.

Its variables are the frames of the classes, the frames of the verbs, and object pairs. The seeds
are the classes' signs and the crowd's labels. The scales give the pairs their priors. Selectional
preference joins a class's frames to their pairs, and membership and the rules join verbs. Whether
an attribute applies to a frame is a second, binary, variable on the same links.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, product

import numpy as np

from verbkb.bp import FactorGraph
from verbkb.bp.inputs import Floats, Ids, Mask
from verbkb.build.physics import pushes
from verbkb.build.physics.classes import filled_frames, slots, verb_classes
from verbkb.build.physics.crowd import crowd_frames, crowd_pairs
from verbkb.build.physics.nouns import Inventory
from verbkb.build.physics.scales import BANDS, Learned
from verbkb.build.physics.verbs import Verb, inherited_classes, likeliest_sense
from verbkb.physics.learning.factors import agreement
from verbkb.physics.learning.items import ATTRIBUTES, GREATER, LESS, SIMILAR, UNLABELLED
from verbkb.physics.propagation import pair_priors
from verbkb.physics.spreading import SELECTION
from verbkb.terms import Compound, term

#: A class, a verb or a first noun, and then two slots or a second noun.
type Item = tuple[str, ...]

_SIGNS = {">": GREATER, "~": SIMILAR, "<": LESS, ".": UNLABELLED}
#: The odds that a seed gives its label.
_WRITTEN, _CROWD = 80.0, {3: 3.0, 2: 1.6}
#: The odds that a link gives to agreement: a class with a member, and a verb with what it entails.
_MEMBER, _INHERITED, _RELATED = 80.0, 200.0, 6.0
#: No pair may be this sure against the order of the scales, or sure comparisons could form a cycle.
_SURE = 0.75
#: An attribute applies to a frame only if the evidence makes that this likely.
_APPLIES = 0.55
_COLUMNS = len(ATTRIBUTES)


@dataclass(slots=True)
class _Graph:
    """Items with five variables each, and the links between them."""

    ids: dict[Item, int] = field(default_factory=dict)
    priors: list[Floats] = field(default_factory=list)
    applies: list[Floats] = field(default_factory=list)
    links: dict[float, list[tuple[int, int]]] = field(default_factory=dict)
    #: Frames with the pairs that fill them, as they are and mirrored.
    fillers: tuple[list[tuple[int, int]], ...] = field(default_factory=lambda: ([], []))

    def item(self, item: Item) -> int:
        if item not in self.ids:
            self.ids[item] = len(self.ids)
            self.priors.append(np.ones((_COLUMNS, 3)))
            self.applies.append(np.ones((_COLUMNS, 2)))
        return self.ids[item]

    def seed(self, item: Item, states: Ids, odds: Floats, inapplicable: Mask) -> None:
        place, labelled = self.item(item), states != UNLABELLED
        self.priors[place][labelled, states[labelled]] *= odds[labelled]
        self.applies[place][labelled, 0] *= odds[labelled]
        self.applies[place][inapplicable, 1] *= odds[inapplicable]

    def link(self, first: Item, second: Item, odds: float) -> None:
        self.links.setdefault(odds, []).append((self.item(first), self.item(second)))

    def solve(self) -> tuple[FactorGraph, Floats, Floats]:
        """Return the solved relations, their marginals, and the probability that each applies."""
        relations, applies = (FactorGraph(np.vstack(p)) for p in (self.priors, self.applies))
        for odds, pairs in self.links.items():
            for graph in (relations, applies):
                graph.add_factors(_variables(pairs), 1 + (odds - 1) * np.eye(graph.states))
        for flipped, pairs in enumerate(self.fillers):
            relations.add_factors(_variables(pairs), agreement(SELECTION, bool(flipped)))
        solutions = relations.solve(), applies.solve()
        if not all(solution.converged for solution in solutions):
            raise RuntimeError("belief propagation did not converge on the physical frames")
        first, second = (s.marginals.reshape(len(self.ids), _COLUMNS, -1) for s in solutions)
        return relations, first, second[..., 0]


def _variables(pairs: list[tuple[int, int]]) -> Ids:
    items = np.array(pairs, np.intp).reshape(-1, 1, 2)
    return (items * _COLUMNS + np.arange(_COLUMNS)[:, None]).reshape(-1, 2)


def facts(inventory: Inventory, learned: Learned, verbs: Mapping[str, Verb]) -> Iterator[Compound]:
    """Yield the marginals of the frames, and of the pairs that fill one or left their priors."""
    graph = _Graph()
    frames = _add_frames(graph, verbs)
    _add_crowd_frames(graph, frames, verbs)
    priors = _add_pairs(graph, inventory, learned)
    solved, marginals, applies = graph.solve()
    shipped: list[tuple[Item, int]] = []
    for verb, own in frames.items():
        for pair, origin in own.items():
            place = graph.ids[verb, *pair]
            columns = list(map(_frame_column, marginals[place], applies[place], strict=True))
            shipped += [((verb, *pair), index) for index, column in enumerate(columns) if column]
            yield term("frame_marginal", verb, *pair, origin or [], columns)
    filling = np.zeros(applies.shape, bool)
    for frame, filler in chain(*graph.fillers):
        filling[filler] |= applies[frame] > _APPLIES
    for (a, b), prior in priors.items():
        gaps = learned.means[learned.index[a]] - learned.means[learned.index[b]]
        after = marginals[graph.ids[a, b]]
        worth_keeping = filling[graph.ids[a, b]] | (abs(after - prior).max(axis=1) > 0.03)
        if columns_kept := np.flatnonzero(worth_keeping).tolist():
            shipped += [((a, b), index) for index in columns_kept]
            kept = [
                term("-", ATTRIBUTES[i], _percent(_consistent(after[i], gaps[i])))
                for i in columns_kept
            ]
            yield term("pair_marginal", a, b, kept)
    links = chain(*graph.links.values())
    yield from pushes.facts(solved, graph.ids, graph.priors, priors, links, shipped)


def _add_frames(graph: _Graph, verbs: Mapping[str, Verb]) -> dict[str, dict[tuple[str, str], str]]:
    """Return each verb's pairs of slots, with the class that each comes from."""
    classes = {each.name: each for each in verb_classes()}
    for each in classes.values():
        for pair, signs in each.usually.items():
            states = np.array([_SIGNS[sign] for sign in signs])
            odds = np.full(_COLUMNS, _WRITTEN)
            graph.seed(("class", each.name, *pair), states, odds, states == UNLABELLED)
    frames: dict[str, dict[tuple[str, str], str]] = {name: {} for name in verbs}
    for name, verb in verbs.items():
        for origin in inherited_classes(name, verbs):
            for pair in classes[origin].usually:
                needs_object = "object" in pair and ".v." in name
                if not _covering(frames[name], *pair) and (verb.transitive or not needs_object):
                    frames[name][pair] = origin
        if verb.transitive:
            frames[name].setdefault(("subject", "object"), "")
    for name, verb in verbs.items():
        for pair, origin in frames[name].items():
            graph.item((name, *pair))
            if verb.parent and pair in frames[verb.parent.sense]:
                graph.link((name, *pair), (verb.parent.sense, *pair), _INHERITED)
            elif origin:
                graph.link((name, *pair), ("class", origin, *pair), _MEMBER)
            elif kinds := [kind for kind in verb.kinds if pair in frames.get(kind, ())]:
                graph.link((name, *pair), (kinds[0], *pair), _RELATED)
    return frames


def _covering(
    frames: Mapping[tuple[str, str], str], first: str, second: str
) -> tuple[str, str] | None:
    """Return the frame that already compares these slots, perhaps through a group."""
    wanted = set(slots(second))
    return next(
        (pair for pair in frames if pair[0] == first and wanted <= set(slots(pair[1]))), None
    )


def _add_crowd_frames(
    graph: _Graph, frames: dict[str, dict[tuple[str, str], str]], verbs: Mapping[str, Verb]
) -> None:
    for lemma, first, second, states, agreed, inapplicable in crowd_frames():
        verb = lemma if lemma in verbs else likeliest_sense(lemma, among=1)
        # A class with no frames says that its verbs imply nothing physical.
        if verb in frames and (frames[verb] or not verbs[verb].classes):
            pair = _covering(frames[verb], first, second) or (first, second)
            frames[verb].setdefault(pair, "")
            # With no class to agree with, the crowd's word is all there is.
            power = 1 if frames[verb][pair] else 2
            odds = np.array([_CROWD.get(count, 1) ** power for count in agreed])
            graph.seed((verb, *pair), states, odds, inapplicable)


def _add_pairs(graph: _Graph, inventory: Inventory, learned: Learned) -> dict[Item, Floats]:
    """Add the pairs, each with its nouns in order, and return the priors that the scales give."""
    priors: dict[Item, Floats] = {}

    def add(a: str, b: str) -> tuple[Item, bool]:
        pair = min(a, b), max(a, b)
        if pair not in priors:
            rows = [learned.index[noun] for noun in pair]
            gaps = learned.means[rows[0]] - learned.means[rows[1]]
            priors[pair] = pair_priors(gaps, (learned.deviations[rows] ** 2).sum(axis=0), BANDS)
            graph.priors[graph.item(pair)] *= priors[pair]
        return pair, a > b

    for frame in filled_frames(inventory):
        for a, b in product(frame.firsts, frame.seconds):
            if a != b:
                pair, flipped = add(a, b)
                graph.fillers[flipped].append((graph.ids["class", *frame[:3]], graph.ids[pair]))
    for (a, b), states, agreed in zip(*crowd_pairs(inventory), strict=True):
        pair, flipped = add(a, b)
        mirrored = np.where(flipped & (states != UNLABELLED), LESS - states, states)
        odds = np.array([_CROWD.get(count, 1) ** 2 for count in agreed])
        graph.seed(pair, mirrored, odds, np.zeros(_COLUMNS, bool))
    return priors


def _frame_column(marginal: Floats, applies: float) -> list[int]:
    """Return the percentages of greater, of less and of applying, or nothing if it does not."""
    greater, _, less = _percent(marginal)
    return [greater, less, min(99, round(100 * applies))] if applies > _APPLIES else []


def _consistent(marginal: Floats, gap: float) -> Floats:
    against = [GREATER] * int(gap <= 0) + [LESS] * int(gap >= 0)
    excess = max(float(marginal[against].max()) - _SURE, 0.0)
    share = excess / (marginal.max() - 1 / 3 + 1e-9)
    tempered: Floats = (1 - share) * marginal + share / 3
    return tempered


def _percent(marginal: Floats) -> list[int]:
    """Return whole percentages, none of them zero, that sum to 100."""
    parts = np.maximum(np.round(100 * marginal), 1).astype(int)
    parts[parts.argmax()] += 100 - parts.sum()
    return list(parts.tolist())
