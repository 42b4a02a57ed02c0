"""Labelled readings of the glosses that are otherwise misread."""

import re
from collections import defaultdict
from functools import cache

from verbkb.build.tables import read_table
from verbkb.build.wordnet import Synset
from verbkb.language.definitions_gaps import OBJECT
from verbkb.language.definitions_text import Words


def gloss_words(gloss: str) -> list[str]:
    """Return the words of a gloss, as ``readings.tsv`` counts them."""
    return re.findall(r"\w+(?:['-]\w+)*", gloss.lower())


def labelled_readings(verb: Synset) -> dict[tuple[int, bool], list[Words]]:
    """Return the clauses to read for some parts of a gloss, by number and by having an object."""
    words = {str(place): word for place, word in enumerate(gloss_words(verb.definition()))}
    words["Y"] = OBJECT
    return {
        (int(row["part"]), row["object"] == "y"): [
            tuple(words.get(token, token) for token in clause.split())
            for clause in row["words"].split("|")
            if clause != "-"
        ]
        for row in _rows().get(verb.name(), ())
    }


@cache
def _rows() -> dict[str, list[dict[str, str]]]:
    rows = defaultdict(list)
    for row in read_table("definitions/readings.tsv"):
        rows[row["sense"]].append(row)
    return rows
