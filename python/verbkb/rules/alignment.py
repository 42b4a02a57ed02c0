"""Semantic role alignment: EM over role pairs, then maximum-weight matching with NULL.

Both phases use it (Mostafazadeh and Allen 2015, sections 3.2 and 4.1). Each role on the right is
the translation of one role on the left or of NULL, and no role on the left is used twice.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from verbkb.forms import SLOTS

NULL = "null"
#: The filler of a role that a definition leaves open. NULL explains it only as a last resort.
GAP = "gap"
_UNFILLED = ("place", NULL, GAP)
_UNSEEN = 1e-4
#: The roles of a phrase that is as good as an object: "swing at", "agree with".
_GOVERNED = ("theme", "stimulus", "partner")


class Node(NamedTuple):
    """One role of a predicate, with the slot that it is said in and the kind of its filler."""

    slot: str
    role: str
    filler: str = ""


type Nodes = tuple[Node, ...]
#: For each node on the left, the index of its partner on the right, or None for NULL.
type Matching = tuple[int | None, ...]
#: A parameter: the name of its table, what is given and the outcome.
type Parameter = tuple[str, str, str]


class Alignment(NamedTuple):
    """The best matching, its probability among all matchings, and its likelihood."""

    matching: Matching
    score: float
    weight: float


@dataclass(frozen=True)
class Model:
    """Translation probabilities t(r | l), for roles and for the places that they are said in."""

    parameters: Mapping[Parameter, float]
    _best: dict[tuple[Nodes, Nodes], Alignment] = field(default_factory=dict, compare=False)

    def align(self, left: Nodes, right: Nodes) -> Alignment:
        """Return the maximum-weight matching of two sets of roles."""
        if (left, right) not in self._best:
            weights = {
                matching: self.weight(_parameters(left, right, matching))
                for matching in _matchings(left, right)
            }
            best = max(weights, key=weights.__getitem__)
            score = weights[best] / sum(weights.values())
            self._best[left, right] = Alignment(best, score, weights[best])
        return self._best[left, right]

    def weight(self, parameters: Iterable[Parameter]) -> float:
        """Return the likelihood of a matching that uses these parameters."""
        return math.prod(
            self.parameters.get(parameter, _UNSEEN**3 if parameter == _UNFILLED else _UNSEEN)
            for parameter in parameters
        )


def train(corpus: Iterable[tuple[Nodes, Nodes]], iterations: int = 8) -> Model:
    """Estimate a model from parallel sets of roles, by expectation maximisation."""
    choices = [
        (count, [list(_parameters(*pair, matching)) for matching in _matchings(*pair)])
        for pair, count in sorted(Counter(corpus).items())
    ]
    model = Model({})
    for _ in range(iterations):
        expected: defaultdict[Parameter, float] = defaultdict(float)
        for count, matchings in choices:
            weights = [model.weight(parameters) for parameters in matchings]
            total = sum(weights)
            for weight, parameters in zip(weights, matchings, strict=True):
                for parameter in parameters:
                    expected[parameter] += count * weight / total
        model = _normalised(expected)
    return model


def same_name(left: Nodes, right: Nodes) -> Matching:
    """Return the paper's baseline: each role goes with the first role of its own name."""
    names = [node.role for node in right]
    return tuple(names.index(node.role) if node.role in names else None for node in left)


def _normalised(counts: Mapping[Parameter, float]) -> Model:
    counts = {key: count for key, count in counts.items() if key != _UNFILLED}
    totals: defaultdict[tuple[str, str], float] = defaultdict(float)
    for (table, given, _), count in counts.items():
        totals[table, given] += count
    shares = {key: round(count / totals[key[:2]], 5) for key, count in counts.items()}
    return Model({key: share for key, share in shares.items() if share > _UNSEEN})


def _matchings(left: Nodes, right: Nodes, taken: Matching = ()) -> Iterator[Matching]:
    """Yield every one-to-one matching. There are few, so each step of EM is exact."""
    if len(taken) == len(left):
        yield taken
        return
    for index, node in enumerate(right):
        if index not in taken and _may_match(left[len(taken)], node):
            yield from _matchings(left, right, (*taken, index))
    yield from _matchings(left, right, (*taken, None))


def _may_match(left: Node, right: Node) -> bool:
    """A preposition keeps its meaning, unless the definition leaves a place open after it."""
    if left.slot == right.slot:
        return True
    if right.slot == "subject" and right.filler == GAP:  # A definition is about the subject.
        return False
    if left.slot not in SLOTS:
        governed = right.filler == GAP and left.role in _GOVERNED
        return governed or (bool(right.filler) and left.role == right.role)
    return right.slot in SLOTS or bool(right.filler)


def _parameters(left: Nodes, right: Nodes, matching: Sequence[int | None]) -> Iterator[Parameter]:
    """Yield the parameters whose product is the likelihood of a matching."""
    for node, partner in zip(left, matching, strict=True):
        yield "kept", _place(node), NULL if partner is None else "matched"
    for index, node in enumerate(right):
        source = left[matching.index(index)] if index in matching else None
        yield "inserted", NULL, "no" if source else "yes"
        if source is None and node.filler == GAP:
            yield _UNFILLED
            continue
        yield "role", source.role if source else NULL, node.role
        yield "place", _place(source) if source else NULL, _place(node)


def _place(node: Node) -> str:
    slot = node.slot if node.slot in SLOTS else "preposition"
    return f"{slot}_{node.filler}" if node.filler else slot
