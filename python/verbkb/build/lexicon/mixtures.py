"""The fillers of a role as a mixture of the nouns with certain features.

Each observed filler lends its weight to the word, its clusters and three ever wider classes.
A feature's odds are its share of the mixture over its share of all nouns.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from verbkb.build.lexicon.features import (
    ABSTRACT,
    BROAD,
    CONCRETE,
    Feature,
    broad_shares,
    features,
    filler_senses,
    is_plain_person,
    noun_clusters,
    plain_people,
    word_features,
)
from verbkb.build.lexicon.nouns import PERSON, ancestors
from verbkb.build.lexicon.uses import Filler

#: How much evidence there is for each feature, counted in observations.
Mass = defaultdict[Feature, float]

#: Evidence for things, which may be concrete or abstract.
INANIMATE = "inanimate"
#: How an observation is shared: the word, its coarse and fine cluster, then the classes.
_WORD_SHARES = (0.15, 0.15, 0.2)
#: A class is the narrowest that holds this share of all nouns.
_CLASS_SIZES = (0.001, 0.012, 0.08)
_WIDEST_CLASS = 0.4
_LEAST_BACKGROUND = 3e-4
#: The weight of fillers unlike any that were seen.
_UNSEEN = 0.2


@dataclass(frozen=True, slots=True)
class Preference:
    """The odds of each preferred feature, and the share that is left to any noun at all."""

    rest: float
    odds: tuple[tuple[Feature, float], ...]


def add_mass(total: Mass, mass: Mapping[Feature, float], weight: float) -> None:
    """Add ``weight`` times ``mass`` to ``total``."""
    for feature, share in mass.items():
        total[feature] += weight * share


class Background:
    """How common each feature is among the arguments of all verbs."""

    def __init__(self, fillers: Iterable[Filler]) -> None:
        counts = Counter(fillers)
        counts.update(("noun", noun) for noun in noun_clusters())
        total = counts.total()
        self._share: Mass = defaultdict(float)
        self._joint: dict[str, Mass] = {broad: defaultdict(float) for broad in BROAD}
        for filler, count in counts.items():
            own = features(filler)
            add_mass(self._share, own, count / total)
            words = dict.fromkeys(word_features(filler), 1.0)
            for broad in BROAD:
                add_mass(self._joint[broad], words, own[broad] * count / total)
        self.spread = cache(self._spread)

    def _spread(self, filler: Filler) -> Mass:
        """Return how one observation of a filler is shared among features."""
        if is_plain_person(filler):
            return defaultdict(float, {PERSON: 1.0})
        mass: Mass = defaultdict(float, zip(word_features(filler), _WORD_SHARES, strict=False))
        share = (1 - sum(mass.values())) / len(_CLASS_SIZES)
        for sense, prior in filler_senses(filler).items():
            kinds = sorted(
                (k for k in ancestors(sense) if self._may_prefer(k)),
                key=lambda k: (self._share[k], -len(ancestors(k)), k),
            )
            for size in _CLASS_SIZES if kinds else ():
                mass[next((k for k in kinds if self._share[k] >= size), kinds[-1])] += share * prior
        return mass

    def _may_prefer(self, kind: str) -> bool:
        is_narrow = kind == PERSON or self._share[kind] < _WIDEST_CLASS
        return is_narrow and plain_people().isdisjoint(ancestors(kind))

    def preference(self, mass: Mass, in_detail: bool) -> Preference:
        """Keep the features that say most: more of them where there is more evidence.

        What is dropped still says whether the fillers are animate, concrete or abstract.
        """
        evidence = sum(mass.values())
        total = evidence + _UNSEEN

        def odds(feature: Feature, weight: float) -> float:
            return weight / total / max(self._share[feature], _LEAST_BACKGROUND)

        telling = sorted(
            (f for f in mass if f not in (PERSON, INANIMATE, *BROAD) and odds(f, mass[f]) > 0.5),
            key=lambda f: (-mass[f] * math.log(1.5 + odds(f, mass[f])), str(f)),
        )
        if in_detail:
            telling = telling[: round(2.2 * math.log2(1 + evidence))]
        else:
            telling = [feature for feature in telling if ".n." in str(feature)][:1]
        kept = self._broadly(mass, telling) | {feature: mass[feature] for feature in telling}
        found = {f: x for f, weight in kept.items() if (x := odds(f, weight)) >= 0.05}
        return Preference(_UNSEEN / total, tuple(found.items()))

    def _broadly(self, mass: Mass, telling: list[Feature]) -> Mass:
        """Return the mass of the dropped features, by broad kind."""
        seen: Mass = defaultdict(float, {CONCRETE: 0.15, ABSTRACT: 0.15})
        dropped: Mass = defaultdict(float)
        for feature, weight in mass.items():
            if feature != INANIMATE:
                add_mass(seen, self._broad_shares(feature), weight)
                add_mass(dropped, self._broad_shares(feature), weight * (feature not in telling))
        things: dict[Feature, float] = {broad: seen[broad] for broad in (CONCRETE, ABSTRACT)}
        add_mass(dropped, things, mass.get(INANIMATE, 0) / sum(things.values()))
        return dropped

    def _broad_shares(self, feature: Feature) -> Mapping[Feature, float]:
        if feature in BROAD:
            return {feature: 1.0}
        if isinstance(feature, str) and ".n." in feature:
            return broad_shares(dict.fromkeys(ancestors(feature), 1.0))
        return {b: self._joint[b][feature] / (self._share[feature] or 1) for b in BROAD}
