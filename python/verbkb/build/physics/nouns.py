"""The concrete nouns: the anchors, the senses that WordNet adds, and their kinds and traits."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from verbkb.bp.inputs import Floats
from verbkb.build.tables import read_table
from verbkb.build.wordnet import Synset, parents, synsets, wordnet
from verbkb.cache import ROOT
from verbkb.physics.learning.items import ATTRIBUTES
from verbkb.physics.units import on_scale

_COLUMNS = ("size_m", "weight_kg", "strength", "rigidness", "speed_ms")
#: Two anchors with one sense are one thing if they are this close on every scale.
_SYNONYMOUS = np.array([0.15, 0.4, 1.0, 1.5, 0.3])
#: These are not told apart by name: one person, or one town, is much like another.
_UNNAMED = ("noun.person", "noun.location")


@dataclass(frozen=True, slots=True, eq=False)
class Anchor:
    """A noun that was labelled. Its size is its longest dimension."""

    kind: str
    points: Floats


@dataclass(frozen=True, slots=True, eq=False)
class Inventory:
    """Every concrete noun. A noun is a sense, or a word for which WordNet has no fitting one."""

    anchors: Mapping[str, Anchor]
    #: The anchors that each labelled word stands for, the everyday one first.
    everyday: Mapping[str, list[str]]
    #: The kind of each noun, then its traits.
    traits: Mapping[str, list[str]]

    def noun(self, word: str) -> str:
        """Return the noun that a word in one of the data files stands for."""
        return _noun(word, self.everyday)


def inventory() -> Inventory:
    """Return the concrete nouns."""
    anchors, everyday = _anchors()
    table = trait_table()
    concrete = _marks(table["concrete"], everyday)
    concrete |= dict.fromkeys(table["concrete"]["again"].split(), True)
    senses = [
        synset.name()
        for synset in synsets("n")
        if _inherited(synset.name(), concrete)
        and not (synset.instance_hypernyms() and synset.lexname() in _UNNAMED)
    ]
    kinds = {sense: kind for kind, listed in table["kinds"].items() for sense in listed.split()}
    traits = {name: _marks(entry, everyday) for name, entry in table["traits"].items()}
    described = {}
    for noun in sorted({*senses, *anchors}):
        source = noun if is_sense(noun) else _head(noun, everyday)
        kind = anchors[noun].kind if noun in anchors else _kind(noun, kinds, anchors)
        own = [t for t, marks in traits.items() if marks.get(noun, _inherited(source, marks))]
        described[noun] = [kind, *own]
    return Inventory(anchors, everyday, described)


@cache
def trait_table() -> dict[str, Any]:
    """Return the contents of ``traits.toml``."""
    return tomllib.loads((ROOT / "data/physics/traits.toml").read_text("utf-8"))


def is_sense(noun: str) -> bool:
    """Tell whether a noun is a WordNet sense."""
    return ".n." in noun


@cache
def lineage(noun: str) -> tuple[str, ...]:
    """Return a noun and its hypernyms, the nearest first."""
    level: list[Synset] = [wordnet().synset(noun)] if is_sense(noun) else []
    found = {noun: None}
    while level := [parent for synset in level for parent in parents(synset)]:
        found |= dict.fromkeys(synset.name() for synset in level)
    return tuple(found)


def _anchors() -> tuple[dict[str, Anchor], dict[str, list[str]]]:
    anchors: dict[str, Anchor] = {}
    everyday: dict[str, list[str]] = {}
    rows = [*read_table("physics/anchors.tsv"), *read_table("physics/more_anchors.tsv")]
    # The word that a sense is named after has the first claim on it.
    for row in sorted(rows, key=lambda row: not row["sense"].startswith(row["noun"] + ".")):
        points = np.array(
            list(map(on_scale, ATTRIBUTES, (float(row[c]) for c in _COLUMNS), strict=True))
        )
        noun = row["sense"] or row["noun"]
        if noun in anchors and (abs(anchors[noun].points - points) > _SYNONYMOUS).any():
            noun = row["noun"]
        anchors.setdefault(noun, Anchor(row["kind"], points))
        row["key"] = noun
    for row in rows:
        everyday.setdefault(row["noun"], []).append(row["key"])
    firsts = {row["noun"]: row["sense"] for row in read_table("physics/first_senses.tsv")}
    for word, nouns in everyday.items():
        nouns.sort(key=lambda noun: noun != firsts.get(word))
    return dict(sorted(anchors.items())), everyday


def _noun(word: str, everyday: Mapping[str, list[str]]) -> str:
    if word in everyday:
        return everyday[word][0]
    return str(
        (wordnet().synset(word) if is_sense(word) else wordnet().synsets(word, "n")[0]).name()
    )


def _head(compound: str, everyday: Mapping[str, list[str]]) -> str:
    """Return the noun from which a word that has no sense takes its traits."""
    head = everyday.get(compound.rpartition("_")[2], [compound])[0]
    senses = wordnet().synsets(compound, "n")
    artifacts = [s.name() for s in senses if s.lexname() in ("noun.artifact", "noun.food")]
    return head if is_sense(head) else next(iter(artifacts), compound)


def _marks(entry: Mapping[str, str], everyday: Mapping[str, list[str]]) -> dict[str, bool]:
    return {
        _noun(word, everyday): mark
        for key, mark in (("under", True), ("except", False))
        for word in entry.get(key, "").split()
    }


def _inherited(noun: str, marks: Mapping[str, bool]) -> bool:
    return next((marks[each] for each in lineage(noun) if each in marks), False)


def _kind(noun: str, kinds: Mapping[str, str], anchors: Mapping[str, Anchor]) -> str:
    found: Iterable[str] = (
        kinds.get(each) or anchors[each].kind
        for each in lineage(noun)
        if each in kinds or each in anchors
    )
    return next(iter(found), "object")
