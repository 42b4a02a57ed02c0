"""Reads the classes of verbs in ``data/physics/frames.toml``."""

import math
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from verbkb.build.physics.nouns import Inventory
from verbkb.cache import ROOT
from verbkb.physics.spreading import Filled
from verbkb.terms import Compound, term

_TRAIT = re.compile(r"(not )?(\w+)\((\w+)\)")
_BELOW = re.compile(r"(\w+)\(([\w']+)\) < (?:([\d.]+) \* )?(\w+)\(([\w']+)\)(?: ([-+] [\d.]+))?")


@dataclass(frozen=True, slots=True)
class VerbClass:
    """Verbs with the same physics."""

    name: str
    #: Each lemma's sense: empty if it passes nothing on, and None for its likeliest physical one.
    verbs: Mapping[str, str | None]
    #: Each demand's force and text.
    demands: list[tuple[str, str]]
    #: The five signs for each pair of slots.
    usually: Mapping[tuple[str, str], str]
    fillers: Mapping[str, list[str]]


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads((ROOT / "data/physics/frames.toml").read_text("utf-8"))


def slots(name: str) -> list[str]:
    """Return the slots of a group, or the slot itself."""
    return str(_table()["slots"].get(name, name)).split()


def verb_classes() -> Iterator[VerbClass]:
    """Yield the classes, in the order of the file."""
    for name, entry in _table()["classes"].items():
        listed = (verb.partition("=") for verb in entry["verbs"].split())
        keys = (("needs", "necessary"), ("likely", "likely"))
        frames = ((pair.partition("-"), signs) for pair, signs in entry.get("usually", {}).items())
        yield VerbClass(
            name,
            {lemma: sense if equals else None for lemma, equals, sense in listed},
            [(force, text) for key, force in keys for text in entry.get(key, ())],
            {(first, second): signs for (first, _, second), signs in frames},
            {slot: words.split() for slot, words in entry.get("fillers", {}).items()},
        )


def filled_frames(inventory: Inventory) -> Iterator[Filled]:
    """Yield the frames of the classes that name nouns for both slots."""
    for each in verb_classes():
        for pair in each.usually:
            firsts, seconds = (
                [
                    inventory.noun(word)
                    for slot in slots(name)
                    for word in each.fillers.get(slot, ())
                ]
                for name in pair
            )
            if firsts and seconds:
                yield Filled(each.name, *pair, firsts, seconds)


def facts(inventory: Inventory) -> Iterator[Compound]:
    """Yield the groups of slots, and each class's demands and fillers."""
    for name in _table()["slots"]:
        yield term("slot_group", name, slots(name))
    for each in verb_classes():
        for force, text in each.demands:
            condition, _, guard = text.partition(" if ")
            limited = [_condition(part, inventory) for part in guard.split(" and ") if part]
            yield term("demand", each.name, force, _condition(condition, inventory), limited)
    yield from (term("frame_fillers", *frame) for frame in filled_frames(inventory))


def _condition(text: str, inventory: Inventory) -> Compound:
    if match := _TRAIT.fullmatch(text):
        return term("trait", match[2], match[3], "false" if match[1] else "true")
    if not (match := _BELOW.fullmatch(text)):
        raise ValueError(f"data/physics/frames.toml: cannot read the condition {text!r}")
    low, first, factor, high, second, offset = match.groups()
    margin = math.log10(float(factor)) if factor else float((offset or "0").replace(" ", ""))
    lower, upper = (_side(*side, inventory) for side in ((low, first), (high, second)))
    return term("below", lower, upper, round(margin, 3))


def _side(quantity: str, name: str, inventory: Inventory) -> Compound:
    word = name.strip("'")
    if word != name and word not in inventory.everyday:
        raise ValueError(f"data/physics/frames.toml: the yardstick {name} is not an anchor")
    return term("of", quantity, name if word == name else term("noun", word))
