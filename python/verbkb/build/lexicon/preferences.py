"""Selectional preferences: the evidence for which nouns fill each role of a sense."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from verbkb.build.lexicon.features import (
    ANIMATE,
    BROAD,
    Feature,
    features,
    filler_senses,
    noun_clusters,
)
from verbkb.build.lexicon.mixtures import INANIMATE, Background, Mass, Preference, add_mass
from verbkb.build.lexicon.priors import verb_priors
from verbkb.build.lexicon.roles import verbnet_frames
from verbkb.build.lexicon.semframes import CORE, Semframes
from verbkb.build.lexicon.uses import Filler, Gloss, Use
from verbkb.build.tables import read_table
from verbkb.build.verbnet_classes import classes_by_sense
from verbkb.build.wordnet import Synset, frame_numbers, parents, synsets

#: A sense and one of its roles.
type Place = tuple[str, str]

#: The sense whose preferences stand in for those of a sense with none.
ANY = "any"
#: The weights, in observations, of the other evidence.
_FRAME, _VERBNET, _TYPICAL, _DEFINED, _TOPIC, _RELATIVES = 2, 0.7, 1.5, 0.5, 0.6, 0.8
_SOMEBODY_OBJECT = frozenset({9, 10, 17, 18, 20, 24, 25, 30})
_SOMETHING_OBJECT = frozenset({5, 8, 11, 14, 15, 16, 19, 21, 31})
_SOMETHING_SUBJECT = frozenset({1, 3, 4, 5, 6, 10, 11, 12, 23, 34, 35})


def learn_preferences(
    uses: Sequence[tuple[Use, float]],
    glosses: Mapping[str, Gloss],
    semframes: Mapping[str, Semframes],
) -> dict[Place, Preference]:
    """Return the preferences of each role of each sense, from weighted uses and the lexicon."""
    seen = [
        (use.sense, role, filler, weight)
        for use, weight in uses
        for role, filler in _role_fillers(use, semframes[use.sense])
    ]
    nouns = Background(filler for _, _, filler, _ in seen)
    masses: dict[Place, Mass] = defaultdict(lambda: defaultdict(float))
    for sense, role, filler, weight in seen:
        for place in ((sense, role), (ANY, role)):
            add_mass(masses[place], nouns.spread(filler), weight)
    for synset in synsets("v"):
        sense = synset.name()
        for role, mass, weight in _defined(glosses[sense], semframes[sense], nouns):
            add_mass(masses[sense, role], mass, weight)
    observed = {place: dict(mass) for place, mass in masses.items()}
    for synset in synsets("v"):
        for role, mass, weight in (
            *_from_relatives(synset, semframes[synset.name()], observed),
            *_restrictions(synset, semframes[synset.name()]),
        ):
            add_mass(masses[synset.name(), role], mass, weight)
    rivalled = {s for senses in verb_priors().values() if len(senses) > 1 for s in senses}
    found = {p: nouns.preference(mass, p[0] in rivalled) for p, mass in masses.items() if mass}
    return {place: each for place, each in found.items() if _says_something(place, each)}


def _says_something(place: Place, preference: Preference) -> bool:
    """Tell whether a preference adds to its role's: that agents are animate is no news."""
    features = {f for f, odds in preference.odds if f not in BROAD or odds > 0.5}
    is_actor = place[1] in ("agent", "experiencer", "recipient") and place[0] != ANY
    return bool(features - {ANIMATE} if is_actor else preference.odds)


def _role_fillers(use: Use, semframes: Semframes) -> Iterator[tuple[str, Filler]]:
    """Yield a use's nouns under the roles of the semframe that fits it best."""
    slots = dict(use.slots)

    def misfit(frame: tuple[tuple[str, str], ...]) -> tuple[int, int, float]:
        roles = dict(frame)
        core = len((CORE - {"subject"}) & (roles.keys() ^ slots.keys()))
        clashes = sum(
            (role in ("agent", "recipient", "source")) != (features(slots[slot])[ANIMATE] > 0.5)
            for slot, role in frame
            if slot in slots and slot in CORE
        )
        return core - len(roles.keys() & slots.keys()), clashes, -semframes[frame]

    roles = dict(min(semframes, key=misfit))
    is_whole = ("object" in roles) == ("object" in slots)
    for slot, filler in use.slots:
        if slot in roles and filler_senses(filler) and (is_whole or slot != "subject"):
            yield roles[slot], filler


def _roles(semframes: Semframes, slot: str) -> list[str]:
    """Return the roles that a slot has, that of the commonest semframe first."""
    frames = sorted(semframes, key=lambda frame: -semframes[frame])
    return list(dict.fromkeys(role for frame in frames for key, role in frame if key == slot))


def _defined(
    gloss: Gloss, semframes: Semframes, nouns: Background
) -> Iterator[tuple[str, Mass, float]]:
    """Yield what a definition suggests of the object, or else of the subject."""
    objects = _roles(semframes, "object")
    role = (objects or _roles(semframes, "subject"))[0]
    typical = [("noun", noun) for noun in gloss.typical if filler_senses(("noun", noun))]
    yield from ((role, nouns.spread(filler), _TYPICAL / len(typical)) for filler in typical)
    defined = dict(gloss.slots).get("object")
    if objects and defined and filler_senses(defined):
        yield role, nouns.spread(defined), _DEFINED
    clusters = [c for noun in gloss.nouns for c in noun_clusters().get(noun, ())]
    if objects or role != "agent":
        for cluster in clusters:
            yield role, defaultdict(float, {cluster: 1.0}), _TOPIC / len(clusters)


def _from_relatives(
    synset: Synset, semframes: Semframes, observed: Mapping[Place, Mapping[Feature, float]]
) -> Iterator[tuple[str, Mass, float]]:
    """Yield the fillers of a sense's verb group, troponyms and hypernym, worth one use at most."""
    relatives = sorted({*synset.verb_groups(), *synset.hyponyms(), *parents(synset)})
    for role in dict.fromkeys((*_roles(semframes, "subject"), *_roles(semframes, "object"))):
        pooled: Mass = defaultdict(float)
        for relative in relatives:
            mass = observed.get((relative.name(), role), {})
            add_mass(pooled, mass, 1 / (1 + sum(mass.values())))
        if pooled:
            yield role, pooled, _RELATIVES / (0.5 + sum(pooled.values()))


def _restrictions(synset: Synset, semframes: Semframes) -> Iterator[tuple[str, Mass, float]]:
    """Yield WordNet's "somebody" and "something", and VerbNet's restrictions on the object."""

    def uniform(kinds: Sequence[str]) -> Mass:
        return defaultdict(float, dict.fromkeys(kinds, 1 / len(kinds)))

    frames, objects = frame_numbers(synset), _roles(semframes, "object")
    somebody, something = frames & _SOMEBODY_OBJECT, frames & _SOMETHING_OBJECT
    for role in objects:
        if role in ("recipient", "experiencer") or (somebody and not something):
            yield role, uniform([ANIMATE]), _FRAME
        elif something and (not somebody or "recipient" in objects):
            yield role, uniform([INANIMATE]), _FRAME
    for role in _roles(semframes, "subject"):
        if role not in objects and frames <= _SOMETHING_SUBJECT:
            yield role, uniform([INANIMATE]), _FRAME
        elif role not in objects and not frames & _SOMETHING_SUBJECT:
            yield role, uniform([ANIMATE]), _FRAME / 2
    if objects and (kinds := _verbnet_kinds(synset)):
        yield objects[0], uniform(kinds), _VERBNET


def _verbnet_kinds(synset: Synset) -> list[str]:
    role = next((r for f in verbnet_frames(synset) for slot, r in f.slots if slot == "object"), "")
    names = {
        n for c in classes_by_sense().get(synset.name(), ()) for n in c.restrictions.get(role, ())
    }
    return sorted(kind for name in names for kind in _restriction_senses().get(name, ()))


@cache
def _restriction_senses() -> dict[str, list[str]]:
    rows = read_table("lexicon/verbnet_restrictions.tsv")
    return {row["restriction"]: row["senses"].split() for row in rows}
