"""Reads the project's own tables in ``data/``."""

import csv

from verbkb.cache import ROOT

NEW_VERBS = "lexicon/new_verbs.tsv"


def read_table(name: str) -> list[dict[str, str]]:
    """Return the rows of a tab-separated table with a header. Lines with ``#`` are comments."""
    lines = (ROOT / "data" / name).read_text(encoding="utf-8").splitlines()
    rows = (line for line in lines if not line.startswith("#"))
    return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def new_verbs() -> list[str]:
    """Return the verbs that the written rules use and WordNet lacks."""
    return [row["verb"] for row in read_table(NEW_VERBS)]
