"""Reads VerbNet's classes: their WordNet senses, syntactic frames and semantics."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from verbkb.build.wordnet import corpus_folder, verb_sense_keys


@dataclass(frozen=True, slots=True)
class Statement:
    """One predicate of a frame's semantics, such as ``path_rel(end(E), Theme, Recipient, ...)``."""

    name: str
    args: tuple[str, ...]
    negated: bool


@dataclass(frozen=True, slots=True)
class Frame:
    """A syntactic frame: each slot with VerbNet's thematic role, and what the frame means."""

    slots: tuple[tuple[str, str], ...]
    semantics: tuple[Statement, ...]
    #: Whether it has only noun phrases and prepositions: no clause, adverb or adjective.
    plain: bool


@dataclass(frozen=True, slots=True)
class VerbClass:
    """A class or subclass, with all that it inherits. ``name`` is that of the top class."""

    name: str
    senses: tuple[str, ...]
    frames: tuple[Frame, ...]
    #: The selectional restrictions of each thematic role, of which a filler meets one.
    restrictions: Mapping[str, tuple[str, ...]]


@cache
def verb_classes() -> tuple[VerbClass, ...]:
    """Return every class and subclass of VerbNet 3."""
    paths = sorted(corpus_folder("verbnet3").glob("*.xml"))
    roots = [ElementTree.parse(path).getroot() for path in paths]
    return tuple(
        found
        for root in roots
        for found in _classes(root, VerbClass(root.attrib["ID"], (), (), {}))
    )


@cache
def classes_by_sense() -> dict[str, list[VerbClass]]:
    """Return the classes that each WordNet sense is a member of."""
    found: dict[str, list[VerbClass]] = {}
    for verb_class in verb_classes():
        for sense in verb_class.senses:
            found.setdefault(sense, []).append(verb_class)
    return found


def _classes(element: Element, parent: VerbClass) -> Iterator[VerbClass]:
    keys = [key for m in element.iterfind("MEMBERS/MEMBER") for key in m.get("wn", "").split()]
    senses = filter(None, (verb_sense_keys().get(f"{key}::") for key in keys))
    restrictions = {
        role.attrib["type"]: tuple(
            each.attrib["type"] for each in role.iter("SELRESTR") if each.get("Value") == "+"
        )
        for role in element.iterfind("THEMROLES/THEMROLE")
    }
    verb_class = VerbClass(
        parent.name,
        tuple(dict.fromkeys(senses)),
        parent.frames + tuple(map(_frame, element.iterfind("FRAMES/FRAME"))),
        {**parent.restrictions, **restrictions},
    )
    yield verb_class
    for subclass in element.iterfind("SUBCLASSES/VNSUBCLASS"):
        yield from _classes(subclass, verb_class)


def _frame(element: Element) -> Frame:
    syntax = element.findall("SYNTAX/*")
    semantics = tuple(
        Statement(
            predicate.attrib["value"],
            tuple(arg.attrib["value"].strip() for arg in predicate.iter("ARG")),
            predicate.get("bool") == "!",
        )
        for predicate in element.iterfind("SEMANTICS/PRED")
    )
    plain = (
        [part.tag for part in syntax[:2]] == ["NP", "VERB"]
        and all(part.tag in ("NP", "VERB", "PREP") for part in syntax)
        and not element.findall("SYNTAX/NP/SYNRESTRS/SYNRESTR[@Value='+']")
    )
    return Frame(tuple(_slots(syntax)), semantics, plain)


def _slots(syntax: list[Element]) -> Iterator[tuple[str, str]]:
    """Yield slots and roles. A preposition that VerbNet only describes is ``?``."""
    tags = [part.tag for part in syntax]
    for place, part in enumerate(syntax):
        if part.tag != "NP":
            continue
        role = part.attrib["value"].strip()
        if place == 0:
            yield "subject", role
        elif tags[place - 1] == "PREP":
            words = syntax[place - 1].get("value", "").replace("|", " ").replace("?", "").split()
            yield (words or ["?"])[0], role
        else:
            yield "indirect" if tags[place + 1 : place + 2] == ["NP"] else "object", role
