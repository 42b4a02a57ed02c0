"""Which role a sense gives its subject, its object and its clause.

Roles follow meaning. The evidence, from weakest to strongest, is the lexicographer file, the
hypernym, the definition and WordNet's cause links, the VerbNet class, and a row for the sense.
"""

import re
from dataclasses import dataclass, replace
from functools import cache

from verbkb.build.tables import read_table
from verbkb.build.verbnet_classes import Frame, classes_by_sense
from verbkb.build.wordnet import Synset, frame_numbers, parents, synsets

#: WordNet's sentence frames without an object.
SOMETHING_ACTS, SOMEBODY_ACTS = frozenset({1, 4}), frozenset({2, 22})
_UNDERGOES = re.compile(r"(become|undergo|suffer|lose|fall|grow|cease|come to|get \w+ed)\b")
_CAUSES = re.compile(r"(cause|make|arouse|fill with|give \w+ to|evoke|disturb|excite|bring)\b")
_ALTERNATES = re.compile(r"\b(or (become|cause|make|get|be)|cause or)\b")
_PHYSICAL_FILES = ("verb.change", "verb.contact", "verb.motion", "verb.weather")
_VOLUNTARY_FILES = ("verb.social", "verb.contact", "verb.competition", "verb.creation")
_UNDERGOERS = ("Patient", "Theme", "Experiencer")


@dataclass(frozen=True, slots=True)
class Pattern:
    """The roles of a sense. ``alone`` is that of a subject without an object."""

    subject: str
    object: str
    alone: str
    clause: str


@cache
def pattern(synset: Synset) -> Pattern:
    """Return the roles that a sense gives its core slots."""
    roles = _overridden(Pattern("", "", "", ""), synset.lexname())
    for parent in parents(synset)[:1]:
        if parent.lexname() == synset.lexname() and synset not in parents(parent):
            roles = pattern(parent)
    roles = _by_definition(synset, roles)
    classes = classes_by_sense().get(synset.name(), ())
    for verb_class in classes:
        if len({each.name for each in classes}) <= 2:
            roles = _overridden(roles, verb_class.name)
    return _overridden(roles, synset.name())


def added_shapes(synset: Synset) -> list[str]:
    """Return the shapes that the table gives a sense and WordNet's frames do not."""
    return _table().get(synset.name(), {}).get("shapes", "").split()


def intransitive_subjects(synset: Synset, is_transitive: bool) -> list[str]:
    """Return the roles of a subject that has no object.

    If the sense is also transitive, that is the role of its object ("the vase broke"), or of its
    subject ("Ann ate"), or either ("Ann cooked", "the rice cooked").
    """
    roles = pattern(synset)
    if not is_transitive or roles.object not in ("affected", "experiencer"):
        return [roles.alone]
    frames = frame_numbers(synset)
    is_physical = synset.lexname() in _PHYSICAL_FILES
    inchoative = (
        _is_inchoative_in_verbnet(synset)
        or bool(_ALTERNATES.search(synset.definition()))
        or (is_physical and bool(frames & SOMETHING_ACTS))
        or roles.object == roles.alone
    )
    if not inchoative:
        return [roles.subject]
    drops_object = 2 in frames and 1 in frames and roles.object != roles.alone
    return [roles.object, roles.subject] if drops_object else [roles.object]


def verbnet_frames(synset: Synset) -> list[Frame]:
    """Return the plain frames of a sense's VerbNet classes."""
    classes = classes_by_sense().get(synset.name(), ())
    return [frame for verb_class in classes for frame in verb_class.frames if frame.plain]


def _is_inchoative_in_verbnet(synset: Synset) -> bool:
    frames = [dict(frame.slots) for frame in verbnet_frames(synset)]
    objects = {slots["object"] for slots in frames if "object" in slots}
    return any(
        "object" not in slots and slots["subject"] in _UNDERGOERS and slots["subject"] in objects
        for slots in frames
    )


def _by_definition(synset: Synset, roles: Pattern) -> Pattern:
    definition, file = synset.definition(), synset.lexname()
    frames = frame_numbers(synset)
    if file == "verb.emotion" and (10 in frames or _CAUSES.match(definition)):
        return replace(roles, subject="stimulus", object="experiencer")
    if roles.object in ("location", "partner") and (synset.causes() or _CAUSES.match(definition)):
        return replace(roles, subject="agent", object="affected")
    if file == "verb.stative" and roles.object == "partner" and frames & {8, 9, 21}:
        return replace(roles, subject="agent", object="theme")
    if roles.alone == "affected" and file in _VOLUNTARY_FILES and not frames & SOMETHING_ACTS:
        return roles if _UNDERGOES.match(definition) else replace(roles, alone="agent")
    if roles.alone == "agent" and file in (*_PHYSICAL_FILES, "verb.body", "verb.social"):
        only_things = frames & SOMETHING_ACTS and not frames & SOMEBODY_ACTS
        is_result = synset in _caused() and frames & SOMETHING_ACTS
        if only_things or is_result or _UNDERGOES.match(definition):
            return replace(roles, alone="affected")
    return roles


def _overridden(roles: Pattern, key: str) -> Pattern:
    row = _table().get(key, {})
    names = ("subject", "object", "alone", "clause")
    return replace(roles, **{name: row[name] for name in names if row.get(name, "-") != "-"})


@cache
def _caused() -> frozenset[Synset]:
    return frozenset(effect for synset in synsets("v") for effect in synset.causes())


@cache
def _table() -> dict[str, dict[str, str]]:
    return {row["verbs"]: row for row in read_table("lexicon/role_patterns.tsv")}
