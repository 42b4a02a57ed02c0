"""The model-labelled table of typical arguments: everyday uses, which SemCor often lacks."""

from collections.abc import Iterator
from functools import cache

from verbkb.build.lexicon.uses import Filler, Use
from verbkb.build.tables import read_table


@cache
def typical_uses() -> tuple[Use, ...]:
    """Return one use for each noun in the table."""
    return tuple(
        Use(row["sense"], row["verb"], slots)
        for row in read_table("lexicon/typical_arguments.tsv")
        for slots in _slots(row)
    )


def _slots(row: dict[str, str]) -> Iterator[tuple[tuple[str, Filler], ...]]:
    objects = [("object", ("noun", noun)) for noun in row["objects"].split()]
    others = [("subject", ("noun", noun)) for noun in row["subjects"].split()]
    for phrase in row["phrases"].split():
        preposition, noun = phrase.split(":")
        others.append((preposition, ("noun", noun)))
    yield from ((pair,) for pair in objects)
    yield from ((pair, *objects[:1]) for pair in others)
