"""Distils the known rules, and a sentence encoder, into a short profile for each word.

Words that keep the same company in the graph of rules often entail each other, though no rule
joins them. The product of two profiles measures that, and their generality says which way.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import cg
from sklearn.decomposition import TruncatedSVD
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize

from verbkb.forms import Entity, Form, Not, Predicate, Quality, Same, parts, rewritten
from verbkb.rules.rule import Rule

DIMENSIONS = 24
#: How much of a word's vector comes from its neighbours, and how often that is repeated.
_SMOOTHING, _ROUNDS = 0.6, 2
#: What a link in WordNet counts for, beside a rule.
_LEXICAL_WEIGHT = 0.3

type Links = Mapping[tuple[str, str], float]


@dataclass(frozen=True, slots=True)
class Profile:
    """A word's place among the others. Its vector has a length of about 100."""

    word: str
    #: Higher for words that rules lead to than for those that they lead from.
    generality: float
    vector: list[int]


def rule_links(rules: Iterable[Rule], weights: Mapping[str, float]) -> tuple[Links, Links]:
    """Return how strongly rules lead from word to word, and to a word's denial.

    ``weights`` has the words that count for less than 1.
    """
    entails: dict[tuple[str, str], float] = defaultdict(float)
    excludes: dict[tuple[str, str], float] = defaultdict(float)
    for rule in rules:
        head, body = (
            [word for word in _words(side) if weights.get(word, 1)]
            for side in (rule.head, rule.body)
        )
        lost = [word for word in head if word not in body] or head
        gained = [word for word in body if word not in head] or body
        links = excludes if any(isinstance(part, Not) for part in parts(rule.body)) else entails
        for a, b in product(lost, gained):
            share = weights.get(a, 1) * weights.get(b, 1) / (len(lost) * len(gained))
            links[a, b] += rule.probability * share * (a != b)
    return entails, excludes


def distil(
    words: Sequence[str], encoded: Any, entails: Links, excludes: Links, lexical: Links
) -> list[Profile]:
    """Return a profile for each word, from its row of ``encoded`` and the links between words."""
    forward, against, listed = (_matrix(links, words) for links in (entails, excludes, lexical))
    alike = (forward + forward.T).sqrt() + _LEXICAL_WEIGHT * (listed + listed.T)
    neighbours = normalize(alike - (against + against.T).sqrt(), "l1")
    own = vectors = normalize(encoded - encoded.mean(axis=0))
    for _ in range(_ROUNDS):
        vectors = normalize((1 - _SMOOTHING) * own + _SMOOTHING * normalize(neighbours @ vectors))
    centred = normalize(vectors - vectors.mean(axis=0))
    reduced = normalize(TruncatedSVD(DIMENSIONS, random_state=0).fit_transform(centred))
    generality = _generality(forward, encoded).round(2).tolist()
    vectors = np.rint(100 * reduced).astype(int).tolist()
    return list(map(Profile, words, generality, vectors, strict=True))


def _generality(forward: Any, encoded: Any) -> Any:
    """Return the heights at which rules best run uphill, evened out among similar words."""
    both = (forward + forward.T).sqrt()
    laplacian = sparse.diags_array(both.sum(axis=1) + 1) - both
    heights, _ = cg(laplacian, (forward.sqrt() - forward.T.sqrt()).sum(axis=0))
    linked = both.sum(axis=1) > 0
    return (heights + Ridge().fit(encoded[linked], heights[linked]).predict(encoded)) / 2


def _matrix(links: Links, words: Sequence[str]) -> Any:
    index = {word: number for number, word in enumerate(words)}
    known = {(index[a], index[b]): p for (a, b), p in links.items() if a in index and b in index}
    places = tuple(zip(*known, strict=True))
    return sparse.csr_array((list(known.values()), places), (len(words), len(words)))


def _words(form: Form) -> list[str]:
    literal = rewritten(form, lambda part: part.forms[0] if isinstance(part, Same) else part)
    found = []
    for part in parts(literal):
        match part:
            case Predicate(word) | Entity(word) | Quality(word):
                found.append(word)
    return list(dict.fromkeys(found))
