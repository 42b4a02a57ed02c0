"""The stage ``logic``: signatures, word classes and prepositions, from their tables."""

from collections.abc import Iterator

from verbkb.build.tables import read_table
from verbkb.morphology import accented_words
from verbkb.terms import Compound, term


def build() -> Iterator[Compound]:
    """Yield the facts that the tables in ``data/logic`` state."""
    for row in read_table("logic/signatures.tsv"):
        clauses = ("finite", "nonfinite") if row["clause"] == "any" else (row["clause"],)
        for outer, inner in (("holds", row["affirmed"]), ("fails", row["negated"])):
            if inner != "open":
                for word in row["words"].split():
                    yield from (term("signature", word, kind, outer, inner) for kind in clauses)
    for row in read_table("logic/word_classes.tsv"):
        yield from (term("word_class", word, row["class"]) for word in row["words"].split())
    yield from (term("word_class", word, "accented") for word in accented_words())
    for row in read_table("logic/calendar.tsv"):
        places = enumerate(row["words"].split(), start=1)
        yield from (term("calendar", word, row["calendar"], place) for place, word in places)
    for row in read_table("logic/word_weights.tsv"):
        yield from (
            term("word_weight", word, float(row["weight"])) for word in row["words"].split()
        )
    for row in read_table("logic/types.tsv"):
        for other in row["others"].split():
            yield term("near_type", row["type"], other, float(row["probability"]))
    for row in read_table("logic/prepositions.tsv"):
        yield term("preposition", row["first"], row["second"], float(row["probability"]))
