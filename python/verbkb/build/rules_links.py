"""WordNet's hypernym, entailment, cause and antonym links between verbs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import cache

from verbkb.build.tables import read_table
from verbkb.build.wordnet import Synset, synsets
from verbkb.forms import Entity, Form, Predicate, parts
from verbkb.rules.links import Link
from verbkb.rules.rule import Rule
from verbkb.terms import Var


def wordnet_links(definitions: Sequence[Rule]) -> list[Link]:
    """Return the links that give rules, each with its reading where that is not the usual one."""
    readings = _readings()
    wholes = {sense for (_, sense), notes in readings.items() if "whole" in notes}
    rules: defaultdict[str, list[Rule]] = defaultdict(list)
    for rule in definitions:
        rules[rule.head.verb].append(rule)
    links = []
    for verb in synsets("v"):
        for link in _links(verb):
            keys = [link.first, f"{link.first}>{link.second}"]
            keys += [link.second] if link.kind == "antonym" else []
            notes = {note for key in keys for note in readings.get((link.kind, key), ())}
            notes -= {"whole", "removal"}
            own = rules[link.first]
            if link.kind == "hypernym" and _has_another_object(link, own, wholes):
                notes.add("x")
            elif link.kind == "hypernym" and link.second not in wholes and _acts_on_part(own):
                notes.add("loose")
            if "none" not in notes:
                stated = min(notes - {"loose"}, default="y" if link.kind == "causes" else "")
                said = tuple(rule.body for rule in own if isinstance(rule.body, Predicate))
                reading = tuple(stated.split())
                links.append(replace(link, reading=reading, loose="loose" in notes, defined=said))
    return links


def _readings() -> Mapping[tuple[str, str], list[str]]:
    readings = defaultdict(list)
    for row in read_table("definitions/links.tsv"):
        for senses in row["senses"].split():
            readings[row["link"], senses].append(row["reading"])
    return readings


def _links(verb: Synset) -> Iterator[Link]:
    antonyms = {other.synset() for lemma in verb.lemmas() for other in lemma.antonyms()}
    targets = {
        "hypernym": verb.hypernyms(),
        "entails": verb.entailments(),
        "causes": verb.causes(),
        "antonym": antonyms - {verb},
    }
    for kind, others in targets.items():
        yield from (Link(kind, verb.name(), other.name()) for other in sorted(others))


def _has_another_object(link: Link, definitions: Sequence[Rule], wholes: Set[str]) -> bool:
    """Tell whether the hypernym is done to something else: to dehorn is to take off the horns.

    One of ``wholes`` that is done to a part is done to its owner: injuring the skin of Y injures Y.
    """
    objects = (
        value
        for rule in definitions
        for event in parts(rule.body)
        if isinstance(event, Predicate) and _is_like(event.verb, link.second)
        for role, value in event.args
        if role in ("affected", "theme") and not isinstance(value, Var)
    )
    return not all(link.second in wholes and _is_owned(value) for value in objects)


def _is_like(sense: str, hypernym: str) -> bool:
    """Tell whether a definition's verb is the hypernym, or a synonym that takes the same object."""
    return sense == hypernym or {sense, hypernym} <= _same_objects()


@cache
def _same_objects() -> frozenset[str]:
    return frozenset(sense for (_, sense), notes in _readings().items() if "removal" in notes)


def _acts_on_part(definitions: Sequence[Rule]) -> bool:
    """Tell whether every definition has the object only as the owner of what is acted on."""
    return bool(definitions) and all(
        isinstance(rule.body, Predicate)
        and any(_is_owned(value) for role, value in rule.body.args if role != "effect")
        for rule in definitions
    )


def _is_owned(phrase: Form) -> bool:
    owner = ("of", Var("Y"))
    return any(isinstance(part, Entity) and owner in part.modifiers for part in parts(phrase))
