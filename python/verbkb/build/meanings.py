"""The stage ``meanings``: the coarse meanings of each verb, and the senses that it seldom has."""

from collections.abc import Iterator
from functools import cache

from verbkb.build.tables import read_table
from verbkb.errors import SetupError
from verbkb.terms import Compound, term

#: The meanings that any verb may have: a fixed phrase, and one that no rule is about.
_UNLISTED = ("idiom", "other")


def build() -> Iterator[Compound]:
    """Yield ``meanings(Verb, [Name-Senses, ...])``, ``rare_senses`` and ``form_meanings``."""
    for row in read_table("lexicon/meanings.tsv"):
        verb = row["verb"]
        if listed := _meanings()[verb]:
            named = (term("-", meaning_name(verb, name), own) for name, own in listed.items())
            yield term("meanings", verb, list(named))
        if row["rare"]:
            yield term("rare_senses", verb, row["rare"].split())
    for row in read_table("lexicon/form_meanings.tsv"):
        names = [meaning_name(row["verb"], label) for label in row["meanings"].split()]
        yield from (
            term("form_meanings", form, row["verb"], names) for form in row["forms"].split()
        )


def meaning_name(verb: str, label: str) -> str:
    """Return what the prover calls a verb's meaning: its label, or ``usual`` for the first."""
    labels = list(_meanings().get(verb, ()))
    if label not in (*labels, *_UNLISTED):
        raise SetupError(f"data/lexicon/meanings.tsv gives {verb!r} no meaning {label!r}")
    return "usual" if [label] == labels[:1] else label


@cache
def _meanings() -> dict[str, dict[str, list[str]]]:
    return {
        row["verb"]: {
            label.strip(): senses.split()
            for label, _, senses in (each.partition(":") for each in row["meanings"].split(";"))
            if label
        }
        for row in read_table("lexicon/meanings.tsv")
    }
