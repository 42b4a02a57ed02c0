"""How alike two nouns are: by their definitions, their words and their hypernyms."""

import hashlib
import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse
lazy from sentence_transformers import SentenceTransformer

from verbkb.bp.inputs import Floats
from verbkb.build.evidence.vectors import unit, word_vectors
from verbkb.build.physics.nouns import Inventory, is_sense, lineage
from verbkb.build.rules_similarity import MODEL
from verbkb.build.wordnet import wordnet
from verbkb.cache import folder
from verbkb.writing import replace_file

_MOST_TOKENS = 32
#: The weight of each part of the kernel among all nouns, and its further weight among nouns of one
#: kind. They sum to 1, and were chosen by leaving out one anchor at a time.
_WEIGHTS = {
    "definition": (0.05, 0.25),
    "word": (0.05, 0.25),
    "hypernyms": (0.1, 0.25),
    "constant": (0.0, 0.05),
}


@dataclass(frozen=True, slots=True, eq=False)
class Features:
    """A row of unit length for each noun, in each of four descriptions."""

    definitions: Floats
    words: Floats
    hypernyms: Any
    kinds: Any

    def __getitem__(self, rows: Any) -> Features:
        return Features(
            self.definitions[rows], self.words[rows], self.hypernyms[rows], self.kinds[rows]
        )

    def kernel(self, other: Features) -> Floats:
        """Return the prior correlation of each of these nouns with each of the ``other`` ones."""
        parts = {
            "definition": np.exp(1.5 * (self.definitions @ other.definitions.T - 1)),
            "word": np.exp(1.5 * (self.words @ other.words.T - 1)),
            "hypernyms": (self.hypernyms @ other.hypernyms.T).toarray(),
            "constant": 1,
        }
        kind = (self.kinds @ other.kinds.T).toarray()
        total: Floats = np.zeros_like(kind)
        for name, (overall, within) in _WEIGHTS.items():
            total += parts[name] * (overall + within * kind)
        return total


def features(inventory: Inventory) -> Features:
    """Return the features of the inventory's nouns, in its order."""
    nouns = list(inventory.traits)
    labelled = {noun: word for word, senses in inventory.everyday.items() for noun in senses}
    names = [labelled.get(noun) or _names(noun)[0] for noun in nouns]
    words = unit(np.array([_word_vector(name) for name in names]))
    return Features(
        _sentence_vectors(list(map(_definition, nouns))),
        words.astype(np.float32),
        _indicators([lineage(noun) for noun in nouns], 0.85),
        _indicators(list(inventory.traits.values()), 0.7),
    )


def _names(noun: str) -> list[str]:
    return list(wordnet().synset(noun).lemma_names()) if is_sense(noun) else [noun]


def _definition(noun: str) -> str:
    name = _names(noun)[0].replace("_", " ")
    return f"{name}: {wordnet().synset(noun).definition()}" if is_sense(noun) else name


def _word_vector(name: str) -> Floats:
    """Return the mean vector of a name's words, in which the head counts double."""
    words = name.lower().split("_")
    total: Floats = word_vectors([*words, words[-1]]).sum(axis=0)
    return total


def _indicators(labels: Sequence[Sequence[str]], decay: float) -> Any:
    """Return a sparse unit row for each list of labels, in which later labels count for less."""
    index: dict[str, int] = {}
    rows, columns, values = [], [], []
    for row, listed in enumerate(labels):
        weights = decay ** np.arange(len(listed))
        rows += [row] * len(listed)
        columns += [index.setdefault(label, len(index)) for label in listed]
        values += list(weights / np.linalg.norm(weights))
    return sparse.csr_array((values, (rows, columns)), dtype=np.float32)


def _sentence_vectors(texts: Sequence[str]) -> Floats:
    """Return the encoder's vectors. They take minutes, so they are kept in the user's cache."""
    path = folder() / f"noun-vectors-{MODEL.rpartition('/')[2]}.npz"
    keys = [hashlib.sha256(text.encode()).hexdigest()[:16] for text in texts]
    known = dict(zip(*np.load(path).values(), strict=True)) if path.exists() else {}
    if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
        model = SentenceTransformer(MODEL)
        model.max_seq_length = _MOST_TOKENS
        vectors = model.encode(list(missing.values()), batch_size=128, normalize_embeddings=True)
        known |= zip(missing, np.asarray(vectors, np.float16), strict=True)
        packed = io.BytesIO()
        np.savez(packed, keys=list(known), vectors=list(known.values()))
        replace_file(path, [packed.getvalue()])
    return np.array([known[key] for key in keys], np.float32)
