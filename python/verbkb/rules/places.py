"""The open places of a definition: those that a participant of the defined verb might fill."""

from collections.abc import Iterator
from typing import NamedTuple

from verbkb.forms import SLOTS, And, Entity, Form, Or, Predicate, Quality, parts
from verbkb.language.definitions import MISSING_OBJECT, MISSING_SUBJECT
from verbkb.language.definitions_text import is_a
from verbkb.rules.alignment import GAP
from verbkb.rules.hypotheses import Hypothesis
from verbkb.rules.senses import PLACEHOLDERS
from verbkb.rules.uses import role_in


class Place(NamedTuple):
    """What stands in or under a slot.

    ``kind`` is ``gap`` for a missing participant, ``indefinite`` for "something", ``inner`` for
    "something" inside a phrase, and ``concept`` for a typical object.
    """

    slot: str
    kind: str
    filler: Form


def open_places(hypothesis: Hypothesis, clause: Form, event: Predicate) -> list[Place]:
    """Return the open places of one predicate of a clause."""
    places: dict[Form, Place] = {}
    missing = _missing_object(hypothesis, clause)
    for slot, value in event.args:
        for part in (value, *_within(value)):
            if part == missing:  # After a passive's "by", it is still the object of the words.
                places.setdefault(part, Place("object" if slot == "subject" else slot, GAP, part))
            elif _is_indefinite(part):
                places.setdefault(
                    part, Place(slot, "indefinite" if part is value else "inner", part)
                )
        if value == MISSING_SUBJECT:  # It is the subject of the words, even of a passive.
            places.setdefault(value, Place("subject", GAP, value))
    if _lacks_object(hypothesis, clause) and (typical := _typical_object(hypothesis, event)):
        places[typical.filler] = typical
    return list(places.values())


def _missing_object(hypothesis: Hypothesis, clause: Form) -> Form:
    """Return what marks the object's place: the gap, or else a clause's one "something"."""
    if role_in(hypothesis.use, "object") is None or MISSING_OBJECT in parts(clause):
        return MISSING_OBJECT
    indefinites = set(filter(_is_indefinite, parts(clause)))
    return indefinites.pop() if len(indefinites) == 1 else MISSING_OBJECT


def _is_indefinite(form: Form) -> bool:
    if not isinstance(form, Entity) or form.head not in PLACEHOLDERS:
        return False
    modifiers = [value for _, value in form.modifiers]
    other = Quality("else") in modifiers or Quality("other") in modifiers
    return form.determiner in ("a", "some") and not other and MISSING_OBJECT not in parts(form)


def _within(form: Form) -> Iterator[Form]:
    """Yield what is inside a phrase, but not inside the events in it."""
    match form:
        case Entity(modifiers=pairs) | Quality(modifiers=pairs):
            members = [value for _, value in pairs]
        case And(forms) | Or(forms):
            members = list(forms)
        case _:
            members = []
    for member in members:
        yield member
        yield from _within(member)


def _lacks_object(hypothesis: Hypothesis, clause: Form) -> bool:
    """Tell whether the use has an object for which the clause leaves no gap."""
    if role_in(hypothesis.use, "object") is None or MISSING_OBJECT in parts(clause):
        return False
    if hypothesis.labelled:
        return False
    roots = [part for part in parts(clause) if isinstance(part, Predicate)][:1]
    inside = [part for root in roots for _, value in root.args for part in (value, *_within(value))]
    return not any(map(_is_indefinite, inside))


def _typical_object(hypothesis: Hypothesis, event: Predicate) -> Place | None:
    """Return the concept that stands for the defined verb's object: "load *an aircraft*"."""
    entry = hypothesis.entry
    word, thing = dict(event.features)["word"], event.get("object")
    for slot, value in event.args:
        for part in (value, *_within(value)):
            if isinstance(part, Entity) and part.text in entry.typical:
                return Place("object" if part is not value else slot, "concept", part)
    if event.get("subject") == MISSING_SUBJECT and (vague := _vague_place(hypothesis, event)):
        return vague
    always = entry.uses.intransitive is None or entry.uses.alternates
    if event.get("subject") != MISSING_SUBJECT or not (always or event.verb in entry.linked):
        return None
    phrases = [Place(s, "concept", v) for s, v in event.args if s not in SLOTS and _is_typical(v)]
    phrases = [place for place in phrases if is_a(place.slot, "governed")]
    if thing is None:
        return next(iter(phrases), None) if always else None
    first = next((part for part in parts(thing) if isinstance(part, Entity)), None)
    if first is None or isinstance(thing, Predicate):
        return None
    light = is_a(word, "creating") or (is_a(word, "light") and len(event.args) == 2)
    is_the_event = first.head in entry.linked or (light and not _embeds(event))
    if event.verb in entry.linked and first.head not in entry.linked:
        is_the_event = False
    owners = [v for part in parts(thing) if isinstance(part, Entity) for k, v in part.modifiers
              if k == "of" and _is_typical(v)]  # fmt: skip
    if owners and (is_the_event or first.determiner == "the"):
        return Place("object", "concept", owners[0])
    if is_the_event or first.determiner == "the":
        return next(iter(phrases), None) if always else None
    return Place("object", "concept", thing)


def _vague_place(hypothesis: Hypothesis, event: Predicate) -> Place | None:
    """Return the phrase that stands for a place or a standard: "along *a certain course*"."""
    role = role_in(hypothesis.use, "object")
    for slot, value in event.args:
        is_place = role in ("location", "source", "goal") and event.get("object") is None
        spatial = is_a(slot.rpartition("_")[2], "spatial") and slot not in ("in", "on", "at")
        if spatial and _is_typical(value) and (is_place or slot == "than"):
            return Place("object", "concept", value)
    return None


def _embeds(event: Predicate) -> bool:
    return event.get("complement") is not None or event.get("state") is not None


def _is_typical(form: Form) -> bool:
    """Tell whether a phrase names a kind of thing: "an aircraft", "words"."""
    if isinstance(form, And | Or):
        return _is_typical(form.forms[0])
    return isinstance(form, Entity) and form.determiner in ("a", "some")
