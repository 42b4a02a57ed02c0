"""A distribution over semframes for each verb sense (Mostafazadeh and Allen 2015, section 2).

A semframe is a shape (which core slots there are) with a role for each slot, and the
prepositions that carry a role. Spatial prepositions carry none: "on" and "under" must stay apart.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from verbkb.build.lexicon.roles import (
    added_shapes,
    intransitive_subjects,
    pattern,
    verbnet_frames,
)
from verbkb.build.lexicon.uses import Use
from verbkb.build.wordnet import Synset, frame_numbers, parents, synsets

type Semframe = tuple[tuple[str, str], ...]
type Semframes = dict[Semframe, float]

#: The core slots of each shape, besides the subject.
_SHAPES = {
    "intransitive": frozenset[str](),
    "transitive": frozenset({"object"}),
    "ditransitive": frozenset({"indirect", "object"}),
    "clausal": frozenset({"complement"}),
    "controlled": frozenset({"object", "complement"}),
    "copular": frozenset({"state"}),
    "resultative": frozenset({"object", "state"}),
}
CORE = frozenset({"subject", "object", "indirect", "complement", "state"})
_SHAPE_OF_SLOTS = {slots: shape for shape, slots in _SHAPES.items()}
_SHAPE_OF_FRAME = {
    number: shape
    for shape, numbers in {
        "intransitive": (1, 2, 3, 4, 12, 13, 22, 23, 27),
        "transitive": (8, 9, 10, 11, 15, 16, 17, 18, 19, 20, 21, 31),
        "ditransitive": (14,),
        "clausal": (26, 28, 29, 32, 33, 34, 35),
        "controlled": (24, 25, 30),
        "copular": (6, 7),
        "resultative": (5,),
    }.items()
    for number in numbers
}
_TRANSFER_FILES = ("verb.possession", "verb.communication")
#: Prepositions that can mark what would otherwise be an object: look at, wait for.
_GOVERNED = ("at", "for", "about", "of", "on", "to", "against")
_STRANDED = re.compile(r"\w+ (?:\w+ly )?(at|for|about)(?: with| in| \w+ly|;|,|$)")
_SPATIAL_FILES = ("verb.motion", "verb.contact", "verb.change", "verb.body", "verb.weather")
_VERBNET_ROLES = {
    ("to", "Recipient"): "recipient",
    ("from", "Source"): "source",
    ("with", "Instrument"): "instrument",
    ("with", "Co-Agent"): "partner",
    ("with", "Co-Patient"): "partner",
    ("with", "Co-Theme"): "partner",
}
_VERBNET_OBJECTS = ("Theme", "Stimulus", "Topic")


def learn_semframes(uses: Iterable[Use]) -> dict[str, Semframes]:
    """Return each sense's semframes with their probabilities."""
    by_sense = defaultdict(list)
    for use in uses:
        by_sense[use.sense].append(dict(use.slots))
    governed = _governed_prepositions(by_sense)
    return {
        synset.name(): _semframes(synset, by_sense[synset.name()], governed.get(synset))
        for synset in synsets("v")
    }


def _semframes(
    synset: Synset, uses: Sequence[Mapping[str, object]], governed: str | None
) -> Semframes:
    shapes = _shape_weights(synset, uses)
    total = sum(shapes.values())
    found: Semframes = {}
    for shape, weight in shapes.items():
        choices = list(_core_roles(synset, shape, "transitive" in shapes))
        for rank, core in enumerate(choices):
            share = 1 if len(choices) == 1 else (0.6, 0.4)[rank]
            frame = core | _prepositions(synset, core, governed)
            found[tuple(frame.items())] = share * weight / total
    return found


def _shape_weights(synset: Synset, uses: Sequence[Mapping[str, object]]) -> dict[str, float]:
    """Count uses of each shape. One that WordNet lacks needs more than a parser's slip."""
    listed = [_SHAPE_OF_FRAME[number] for number in sorted(frame_numbers(synset))]
    listed += added_shapes(synset)
    if "transitive" in listed and any("indirect" in dict(f.slots) for f in verbnet_frames(synset)):
        listed += ["ditransitive"] * (synset.lexname() in _TRANSFER_FILES)
    if "ditransitive" in listed:
        listed.append("transitive")
    seen = Counter(_SHAPE_OF_SLOTS.get(frozenset(CORE & use.keys() - {"subject"})) for use in uses)
    weights = {shape: 1.5 + seen[shape] for shape in listed}
    if 15 in frame_numbers(synset) and synset.lexname() in _TRANSFER_FILES:
        weights.setdefault("ditransitive", 0.5 + seen["ditransitive"])
    for shape in _SHAPES:
        # A parser often misses an object, and takes a purpose for a complement.
        least = 0.2 if shape in ("copular", "resultative") else 0.35
        if shape not in weights and seen[shape] >= max(3, least * len(uses)):
            weights[shape] = seen[shape] / 2
    return weights


def _core_roles(synset: Synset, shape: str, is_transitive: bool) -> Iterator[dict[str, str]]:
    """Yield the one or two ways to give roles to the slots of a shape, the usual one first."""
    roles = pattern(synset)
    subject = {"subject": roles.subject}
    thing = "theme" if roles.object in ("recipient", "partner") else roles.object
    match shape:
        case "intransitive":
            for role in intransitive_subjects(synset, is_transitive):
                yield {"subject": role}
        case "transitive":
            yield from (subject | {"object": role} for role in _objects(synset))
        case "ditransitive":
            giver = "agent" if roles.subject in ("recipient", thing) else roles.subject
            yield {"subject": giver, "indirect": "recipient", "object": thing}
        case "clausal":
            yield {"subject": roles.subject if is_transitive else roles.alone} | {
                "complement": roles.clause
            }
        case "controlled":
            yield subject | {"object": _controller(synset), "complement": roles.clause}
        case "copular":
            yield {"subject": "theme" if roles.alone == "agent" else roles.alone} | {
                "state": "attribute"
            }
        case "resultative":
            changed = "affected" if roles.object == "effect" else roles.object
            yield subject | {"object": changed, "state": "attribute"}


def _objects(synset: Synset) -> list[str]:
    """Return the roles of an object: "paid the rent" and "paid Ann" have different ones."""
    role, frames = pattern(synset).object, frame_numbers(synset)
    if synset.lexname() not in _TRANSFER_FILES or role not in ("theme", "recipient"):
        return [role]
    takes_things = bool(frames & {8, 11, 15, 16, 19, 21, 31})
    if synset.lexname() == "verb.possession" and 18 in frames:
        return ["source", "theme"] if takes_things else ["source"]
    in_verbnet = any(("object", "Recipient") in frame.slots for frame in verbnet_frames(synset))
    if (
        frames & {17, 18}
        or (9 in frames and (frames & {15, 24} or in_verbnet))
        or (frames & {14, 24} and synset.lexname() == "verb.communication")
        or (frames & {9, 10, 20} and role == "recipient")
    ):
        return ["theme", "recipient"] if takes_things else ["recipient"]
    return ["theme"]


def _controller(synset: Synset) -> str:
    """Return the role of an object that is also the subject of the complement."""
    roles = pattern(synset)
    if roles.object == "experiencer":
        return roles.object
    if roles.clause == "effect" and roles.subject != "affected":
        return "affected"
    if synset.lexname() == "verb.communication":
        return "recipient"
    return "partner" if roles.subject == "theme" else "theme"


def _prepositions(synset: Synset, core: Mapping[str, str], governed: str | None) -> dict[str, str]:
    """Return the prepositions that carry the roles which the core slots leave free."""
    found: dict[str, str] = {}
    for preposition, role in _preposition_roles(synset, core, governed):
        if role not in (*core.values(), *found.values()):
            found.setdefault(preposition, role)
    return found


def _preposition_roles(
    synset: Synset, core: Mapping[str, str], governed: str | None
) -> Iterator[tuple[str, str]]:
    frames, file = frame_numbers(synset), synset.lexname()
    if "complement" in core or "state" in core:
        if file == "verb.communication" and frames & {15, 27}:
            yield "to", "recipient"
        return
    if 15 in frames or (file in _TRANSFER_FILES and frames & {12, 27}):
        yield "to", "recipient"
    if governed and "object" not in core:
        role = pattern(synset).object
        yield governed, role if role in ("stimulus", "partner") else "theme"
    if 16 in frames:
        yield "from", "source"
    if core.get("object") in ("recipient", "source"):
        yield from ((word, "theme") for n, word in ((17, "with"), (18, "of")) if n in frames)
    if core.get("object") == "source" and file == "verb.possession":
        yield "of", "theme"
    in_verbnet = {
        pair
        for frame in verbnet_frames(synset)
        if ("object" in dict(frame.slots)) == ("object" in core)
        for pair in frame.slots
    }
    yield from ((pair[0], role) for pair, role in _VERBNET_ROLES.items() if pair in in_verbnet)
    if file == "verb.motion" and "indirect" not in core and _is_travel(synset):
        yield from (("from", "source"), ("to", "goal"))


def _is_travel(synset: Synset) -> bool:
    kinds = {kind.name() for path in synset.hypernym_paths() for kind in path}
    return not kinds.isdisjoint(("travel.v.01", "move.v.02", "leave.v.01", "arrive.v.01"))


def _governed_prepositions(uses: Mapping[str, Sequence[Mapping[str, object]]]) -> dict[Synset, str]:
    """Return the preposition that marks a sense's object. Troponyms and hypernyms share it."""
    own = {s: p for s in synsets("v") if (p := _governed(s, uses.get(s.name(), ())))}
    shared = dict(own)
    for synset, preposition in own.items():
        for relative in sorted(synset.closure(lambda s: s.hyponyms(), depth=2)):
            if relative.lexname() == synset.lexname():
                shared.setdefault(relative, preposition)
    for synset, preposition in own.items():
        for relative in parents(synset):
            if relative.lexname() == synset.lexname() and len(relative.hyponyms()) < 25:
                shared.setdefault(relative, preposition)
    return shared


def _governed(synset: Synset, uses: Sequence[Mapping[str, object]]) -> str | None:
    frames = frame_numbers(synset)
    votes: Counter[str] = Counter()
    if stranded := _STRANDED.match(synset.definition()):
        votes[stranded[1]] += 1
    if 13 in frames:
        votes["on"] += 2
    if frames & {12, 27} and synset.lexname() not in (*_TRANSFER_FILES, "verb.motion"):
        votes["to"] += 2
    if synset.lexname() not in _SPATIAL_FILES:
        for frame in verbnet_frames(synset):
            if "object" not in dict(frame.slots):
                votes.update(slot for slot, role in frame.slots if role in _VERBNET_OBJECTS)
        seen = Counter(slot for use in uses if "object" not in use for slot in use)
        for slot, count in seen.items():
            if count >= 0.25 * len(uses) and (frames & {4, 22} or count > 1):
                votes[slot] += count
    if synset.lexname() in _TRANSFER_FILES:
        del votes["to"]
    if synset.lexname() == "verb.stative" and 13 not in frames:
        del votes["at"]
    return max((word for word in _GOVERNED if votes[word]), key=votes.__getitem__, default=None)
