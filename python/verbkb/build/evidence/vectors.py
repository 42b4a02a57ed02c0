"""Cosines of word vectors, which stand in for the paper's GloVe."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
lazy from spacy.vocab import Vocab

from verbkb.bp.inputs import Floats
from verbkb.cache import parser_model
from verbkb.physics.learning.evidence import Table
from verbkb.physics.learning.items import Frame

MODEL = "en_core_web_lg"


def write(folder: Path, nouns: Sequence[str], frames: Sequence[Frame]) -> None:
    """Write the cosines among the nouns, among the verbs and among the prepositions."""
    classes = {
        "noun": nouns,
        "verb": sorted({frame.verb for frame in frames}),
        "preposition": sorted({frame.preposition for frame in frames} - {""}),
    }
    for name, words in classes.items():
        vectors = word_vectors(words)
        Table(words, words, vectors @ vectors.T).write(
            folder / f"{name}_cosines.tsv", f"Cosines of {name}s. Model-labelled, by {MODEL}."
        )


def word_vectors(words: Sequence[str]) -> Floats:
    """Return a unit vector for each word, or zeros if it has none."""
    return unit(np.array([_vocabulary().get_vector(word) for word in words]))


def unit(vectors: Floats) -> Floats:
    """Return the rows scaled to length 1."""
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)
    return scaled


@cache
def _vocabulary() -> Any:
    return Vocab().from_disk(parser_model(MODEL) / "vocab")
