"""Reads the project's own tables in ``data/``."""

import csv

from verbkb.cache import ROOT


def read_table(name: str) -> list[dict[str, str]]:
    """Return the rows of a tab-separated table with a header. Lines with ``#`` are comments."""
    lines = (ROOT / "data" / name).read_text(encoding="utf-8").splitlines()
    rows = (line for line in lines if not line.startswith("#"))
    return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
