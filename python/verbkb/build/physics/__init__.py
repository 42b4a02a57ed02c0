"""The physics stage: scales for every concrete noun, and frames for every physical verb."""

from collections.abc import Iterator

from verbkb.build.physics import classes, graph, nouns, scales, verbs, words
from verbkb.terms import Compound


def build() -> Iterator[Compound]:
    """Yield the facts of the physical knowledge."""
    inventory = nouns.inventory()
    learned = scales.learn(inventory)
    known = verbs.physical_verbs()
    yield from scales.facts(inventory, learned)
    yield from words.facts(inventory)
    yield from classes.facts(inventory)
    yield from verbs.facts(known)
    yield from graph.facts(inventory, learned, known)
