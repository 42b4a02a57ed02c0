"""The features by which selectional preferences generalise from one noun to others."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

import numpy as np
from sklearn.cluster import KMeans

from verbkb.build.lexicon.nouns import PERSON, ancestors, name_priors, noun_priors
from verbkb.build.lexicon.priors import zipf
from verbkb.build.lexicon.uses import Filler, parser
from verbkb.build.tables import read_table

#: A noun sense, a noun, one of the broad kinds, or the number of a cluster.
type Feature = str | int

BROAD = ANIMATE, CONCRETE, ABSTRACT = ("animate", "concrete", "abstract")
_PEOPLE = frozenset({"i", "you", "he", "she", "we", "who"})
_CLUSTER_COUNTS = (100, 800)
_CLUSTERED_ZIPF = 2.8


@cache
def noun_clusters() -> dict[str, tuple[int, ...]]:
    """Return each common noun's coarse and fine cluster of word vectors."""
    vocab = parser().vocab
    nouns = sorted(n for n in noun_priors() if vocab.has_vector(n) and zipf(n) >= _CLUSTERED_ZIPF)
    vectors = np.array([vocab.get_vector(noun) for noun in nouns], dtype=np.float32)
    vectors -= vectors.mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    columns, first = [], 0
    for count in _CLUSTER_COUNTS:
        model = KMeans(count, n_init=1, max_iter=20, random_state=0)
        columns.append((first + model.fit_predict(vectors)).tolist())
        first += count
    return dict(zip(nouns, zip(*columns, strict=True), strict=True))


def filler_senses(filler: Filler) -> dict[str, float]:
    """Return the priors of a filler's noun senses, or nothing if it says nothing of its kind."""
    kind, word = filler
    if kind == "noun" and word != "thing":
        return noun_priors().get(word, {})
    if kind == "name":
        return name_priors().get(word) or noun_priors().get(word) or {PERSON: 1.0}
    return {PERSON: 1.0} if kind == "pronoun" and word in _PEOPLE else {}


@cache
def plain_people() -> frozenset[str]:
    """Return the kinds of people, by sex, origin or faith, that no sense may prefer."""
    rows = read_table("lexicon/plain_people.tsv")
    return frozenset(sense for row in rows for sense in row["senses"].split())


def is_plain_person(filler: Filler) -> bool:
    """Tell whether a filler counts only as a person."""
    senses = filler_senses(filler)
    return sum(p for s, p in senses.items() if not plain_people().isdisjoint(ancestors(s))) > 0.4


def word_features(filler: Filler) -> tuple[Feature, ...]:
    """Return a noun itself and its clusters."""
    kind, word = filler
    return (word, *noun_clusters().get(word, ())) if kind == "noun" else ()


@cache
def features(filler: Filler) -> dict[Feature, float]:
    """Return the probability that a filler has each feature, as ``selection.pl`` finds it."""
    shares: dict[Feature, float] = defaultdict(float)
    for sense, prior in filler_senses(filler).items():
        for kind in sorted(ancestors(sense)):
            shares[kind] += prior
    return {**shares, **dict.fromkeys(word_features(filler), 1.0), **broad_shares(shares)}


def broad_shares(kinds: Mapping[Feature, float]) -> dict[Feature, float]:
    """Return how far something is animate, concrete and abstract. The three overlap a little."""
    person, physical = kinds.get(PERSON, 0), kinds.get("physical_entity.n.01", 0)
    group = kinds.get("social_group.n.01", 0) + kinds.get("people.n.01", 0)
    return {
        ANIMATE: min(1.0, person + group + kinds.get("animal.n.01", 0)),
        CONCRETE: max(0.0, physical - person),
        ABSTRACT: max(0.0, 1 - physical - 0.7 * group),
    }
