"""``python -m verbkb.build.evidence [PART ...]`` rebuilds the tables in ``data/verbphysics``."""

import argparse

from verbkb.build.evidence import corpus, language_models, rules, vectors
from verbkb.cache import ROOT
from verbkb.physics.learning.dataset import data_folder, read_items

PARTS = frozendict(
    {
        "vectors": vectors.write,
        "models": language_models.write,
        "rules": rules.write,
        "corpus": corpus.write,
    }
)


def main() -> None:
    """Write the chosen parts, or all of them. Only the items are read, never a label."""
    parser = argparse.ArgumentParser(prog="python -m verbkb.build.evidence", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"unknown part {min(unknown)!r}; choose from {', '.join(PARTS)}")
    pairs, frames = read_items(data_folder())
    nouns = sorted({noun for pair in pairs for noun in pair})
    for part in chosen:
        PARTS[part](ROOT / "data" / "verbphysics", nouns, frames)


if __name__ == "__main__":
    main()
