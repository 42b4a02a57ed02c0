"""How alike nouns are, and which fill each frame, according to WordNet and language models."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
lazy from sentence_transformers import SentenceTransformer

from verbkb.bp.inputs import Floats
from verbkb.build import slot_fillers
from verbkb.build.evidence import vectors
from verbkb.build.evidence.vectors import unit
from verbkb.build.lexicon.nouns import ancestors, noun_priors
from verbkb.build.wordnet import lemmas_by_word, tagged_count, wordnet
from verbkb.physics.learning.evidence import Table
from verbkb.physics.learning.items import PERSON, Frame

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
#: The share of each view of a noun in the kernel, tuned on the dev split.
_HIERARCHY, _DEFINITION, _VECTOR, _SLOTS, _ITSELF = 0.3, 0.28, 0.06, 0.34, 0.02
_PHYSICAL = "physical_entity.n.01"
#: How much less an abstract sense counts than a physical one.
_ABSTRACT = 0.1
_NEIGHBOURS, _TYPICAL_FILLERS = 20, 15

_SOURCES = ", ".join([*slot_fillers.MODELS, ENCODER, vectors.MODEL])
_CREDIT = f"\nModel-labelled, with WordNet, by {_SOURCES}.\nNo physical relation was asked or used."


def write(folder: Path, nouns: Sequence[str], frames: Sequence[Frame]) -> None:
    """Write the tables that need a transformer."""
    known = [*nouns, *sorted(_concrete_nouns() - set(nouns))]
    guesses = [slot_fillers.guess(model, frames, known) for model in slot_fillers.MODELS]
    fillers = slot_fillers.fillers(guesses, frames, known)
    similarity = _similarity(known, len(nouns), guesses)
    names = [frame.text() for frame in frames]
    typical = _typical(fillers[..., : len(nouns)], frames, nouns)
    leanings = (fillers[:, 0] - fillers[:, 1]) @ similarity
    for name, about, table in (
        ("noun_similarity", "A kernel on nouns.", Table(nouns, nouns, similarity[: len(nouns)])),
        (
            "frame_leanings",
            "How much more each noun resembles a frame's first fillers than its second.",
            Table(names, nouns, leanings),
        ),
        (
            "frame_neighbours",
            "The likeness of each frame's slots to those of its nearest frames.",
            Table(names, names, _neighbours(guesses)),
        ),
        ("first_fillers", "PMI of nouns with first slots.", Table(names, nouns, typical[:, 0])),
        ("second_fillers", "PMI of nouns with second slots.", Table(names, nouns, typical[:, 1])),
    ):
        table.write(folder / f"{name}.tsv", about + _CREDIT)


def _concrete_nouns() -> set[str]:
    """Return the words that are often physical nouns, and one token in every model."""
    words = [
        noun
        for noun, priors in noun_priors().items()
        if noun.isalpha()
        and len(noun) > 2
        and sum(prior for sense, prior in priors.items() if _PHYSICAL in ancestors(sense)) >= 0.3
        and _uses(noun, "n") >= 0.3 * sum(_uses(noun, pos) for pos in "nvar")
    ]
    return set(words).intersection(
        *(slot_fillers.single_tokens(model, words) for model in slot_fillers.MODELS)
    )


def _uses(word: str, pos: str) -> int:
    return sum(map(tagged_count, lemmas_by_word(pos).get(word, [])))


def _senses(noun: str) -> dict[str, float]:
    """Return a noun's senses, weighted toward the physical. A word that is no noun is an object."""
    priors = noun_priors().get(PERSON if noun == "someone" else noun, {"object.n.01": 1.0})
    weights = {s: p * (1 if _PHYSICAL in ancestors(s) else _ABSTRACT) for s, p in priors.items()}
    return {sense: weight / sum(weights.values()) for sense, weight in weights.items()}


def _similarity(
    nouns: Sequence[str], first: int, guesses: Sequence[slot_fillers.Guesses]
) -> Floats:
    """Return the kernel between all the nouns and the ``first`` of them."""
    views = [
        (_HIERARCHY, unit(_hierarchy(nouns))),
        (_DEFINITION, _definitions(nouns)),
        (_VECTOR, vectors.word_vectors(nouns)),
        *((_SLOTS / len(guesses), _slot_profiles(each, first)) for each in guesses),
    ]
    kernel = _ITSELF * np.eye(len(nouns), first)
    for share, view in views:
        centred = unit(view - view[:first].mean(axis=0))
        kernel += share * centred @ centred[:first].T
    return kernel


def _hierarchy(nouns: Sequence[str]) -> Floats:
    """Return how surely each noun is a kind of each sense."""
    rows: list[Counter[str]] = [Counter() for _ in nouns]
    for row, noun in zip(rows, nouns, strict=True):
        for sense, weight in _senses(noun).items():
            row.update(dict.fromkeys(ancestors(sense), weight))
    return np.asarray(DictVectorizer(sparse=False).fit_transform(rows))


def _definitions(nouns: Sequence[str]) -> Floats:
    senses = (max(weights, key=weights.__getitem__) for weights in map(_senses, nouns))
    texts = [f"{n}: {wordnet().synset(s).definition()}" for n, s in zip(nouns, senses, strict=True)]
    return np.asarray(SentenceTransformer(ENCODER).encode(texts, normalize_embeddings=True))


def _slot_profiles(guesses: slot_fillers.Guesses, first: int) -> Floats:
    """Return how well each noun fits each slot. One that the model lacks is the average noun."""
    probabilities = guesses.probabilities.reshape(-1, guesses.probabilities.shape[-1]).T
    logs: Floats = np.log(probabilities + 1e-7)
    logs -= logs.mean(axis=1, keepdims=True)
    known = probabilities.max(axis=1) > 0
    logs[~known] = logs[:first][known[:first]].mean(axis=0)
    return logs


def _neighbours(guesses: Sequence[slot_fillers.Guesses]) -> Floats:
    wordings = [contexts for each in guesses for contexts in each.contexts]
    views = (unit((view - view.mean(axis=0)).reshape(len(view), -1)) for view in wordings)
    likeness = np.mean([view @ view.T for view in views], axis=0)
    np.fill_diagonal(likeness, 0)
    return _largest(likeness, _NEIGHBOURS)


def _typical(fillers: Floats, frames: Sequence[Frame], nouns: Sequence[str]) -> Floats:
    """Return the positive PMI of each slot with the nouns that are most typical of it."""
    usual = fillers[:, 1].mean(axis=0) + 1e-6
    information = np.log(np.maximum(fillers / usual, 1))
    information[[frame.personal for frame in frames], 0] = [noun == PERSON for noun in nouns]
    return _largest(information, _TYPICAL_FILLERS)


def _largest(values: Floats, count: int) -> Floats:
    """Return the values with all but the ``count`` largest of each row set to 0."""
    return np.where(values >= np.sort(values, axis=-1)[..., -count, None], values, 0)
