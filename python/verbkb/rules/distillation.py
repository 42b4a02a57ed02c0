"""Distils the graph of known rules into a short profile for each two-place predicate.

Predicates that keep the same company in the graph often entail each other, though no rule joins
them. The product of two profiles measures that, for either order of the arguments.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.decomposition import TruncatedSVD
from sklearn.preprocessing import normalize

from verbkb.forms import Entity, Form, Predicate, Same, Typed, parts, rewritten
from verbkb.rules.rule import Rule
from verbkb.terms import Var

X, Y = Var("X"), Var("Y")

#: The lengths of the part of a profile that stays when X and Y swap, and the part that is negated.
TOPIC, DIRECTION = 18, 6


@dataclass(frozen=True, slots=True)
class Profile:
    """A predicate over X and Y. Its two vectors, joined, have a length of about 100."""

    predicate: Predicate
    topic: list[int]
    direction: list[int]
    #: The logarithm of how many rules lead to it: general predicates follow from more.
    generality: float


def distil(rules: Iterable[Rule]) -> list[Profile]:
    """Return a profile for each two-place predicate in ``rules``."""
    predicates, entails = _graph(rules)
    step = normalize(entails + entails.T + sparse.identity(entails.shape[0]), "l1")
    company = normalize((step @ step).sqrt())
    forward, swapped = company[::2], company[1::2]
    reduced = [
        TruncatedSVD(length, random_state=0).fit_transform(part)
        for part, length in ((forward + swapped, TOPIC), (forward - swapped, DIRECTION))
    ]
    vectors = np.rint(100 * normalize(np.hstack(reduced))).astype(int).tolist()
    generality = np.log1p(np.asarray(entails.sum(0)).ravel()[::2]).round(1).tolist()
    return [
        Profile(predicate, vector[:TOPIC], vector[TOPIC:], general)
        for predicate, vector, general in zip(predicates, vectors, generality, strict=True)
    ]


def _graph(rules: Iterable[Rule]) -> tuple[list[Predicate], Any]:
    """Return the predicates and the matrix of rules. Row 2n + 1 is predicate n with X, Y swapped."""
    numbers: dict[Predicate, int] = {}
    edges: dict[tuple[int, int], float] = {}
    for rule in rules:
        for head, first, second in _projections(rule.head):
            for body, leading, _ in _projections(rule.body, {first, second}):
                row = 2 * numbers.setdefault(head, len(numbers))
                column = 2 * numbers.setdefault(body, len(numbers)) + (leading != first)
                for edge in ((row, column), (row + 1, column ^ 1)):
                    edges[edge] = max(rule.probability, edges.get(edge, 0))
    size = 2 * len(numbers)
    places = tuple(zip(*edges, strict=True))
    return list(numbers), sparse.csr_matrix((list(edges.values()), places), (size, size))


def _projections(
    form: Form, only: set[Var] | None = None
) -> Iterator[tuple[Predicate, Var, Var]]:
    """Yield a predicate over X and Y for each two variables of ``form``, with those two."""
    plain = rewritten(form, _plain)
    if not isinstance(plain, Predicate):
        return
    order = list(dict.fromkeys(part for part in parts(plain) if isinstance(part, Var)))
    for first, second in combinations(order, 2):
        projected = _projected(plain, {first: X, second: Y})
        if projected and only in (None, {first, second}):
            yield projected, first, second


def _projected(predicate: Predicate, names: dict[Var, Var]) -> Predicate | None:
    args = []
    for key, value in predicate.args:
        variables = {part for part in parts(value) if isinstance(part, Var)}
        if variables <= names.keys():
            args.append((key, rewritten(value, lambda part: _renamed(part, names))))
        elif variables & names.keys() or key in ("object", "state"):
            return None
    return Predicate(predicate.verb, tuple(args))


def _renamed(part: Form, names: dict[Var, Var]) -> Form:
    return names[part] if isinstance(part, Var) else part


def _plain(part: Form) -> Form:
    """Leave out what does not tell predicates apart: types, articles, number and voice."""
    match part:
        case Typed(variable):
            return variable
        case Same(forms):
            return forms[0]
        case Entity(head, _, modifiers):
            return Entity(head, "a", tuple(pair for pair in modifiers if pair[0] != "number"))
        case Predicate(verb, args):
            return Predicate(verb, args)
        case _:
            return part
