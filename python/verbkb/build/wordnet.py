"""The NLTK corpora that the build reads, and what every stage asks of WordNet."""

from functools import cache
from pathlib import Path
from typing import Any

import nltk

from verbkb.cache import nltk_data

#: NLTK has no type annotations.
type Synset = Any
type Lemma = Any


def corpus_folder(name: str) -> Path:
    """Return the folder of one NLTK corpus."""
    return nltk_data() / "corpora" / name


@cache
def corpus(name: str) -> Any:
    """Return NLTK's reader for a corpus such as ``wordnet`` or ``brown``."""
    if (folder := str(nltk_data())) not in nltk.data.path:
        nltk.data.path.insert(0, folder)
    return getattr(nltk.corpus, name)


def wordnet() -> Any:
    """Return NLTK's reader for WordNet 3.0."""
    return corpus("wordnet")


@cache
def synsets(pos: str) -> tuple[Synset, ...]:
    """Return every synset of a part of speech, in WordNet's order."""
    return tuple(wordnet().all_synsets(pos))


def word(lemma: Lemma) -> str:
    """Return a WordNet lemma as verbkb spells it."""
    return str(lemma.name()).lower()


def parents(synset: Synset) -> list[Synset]:
    """Return a synset's hypernyms, or the classes that it is an instance of."""
    return sorted(synset.hypernyms() + synset.instance_hypernyms())


@cache
def sense_index() -> dict[str, tuple[int, int]]:
    """Return the sense number and the count of tagged uses for each sense key."""
    lines = (corpus_folder("wordnet") / "index.sense").read_text(encoding="utf-8").splitlines()
    return {key: (int(number), int(count)) for key, _, number, count in map(str.split, lines)}


def tagged_count(lemma: Lemma) -> int:
    """Return how often a word was tagged with a sense in WordNet's concordances."""
    return sense_index().get(lemma.key(), (0, 0))[1]


@cache
def lemmas_by_word(pos: str) -> dict[str, list[Lemma]]:
    """Return the lemmas of each word, one for each sense, in WordNet's order of senses."""
    found: dict[str, dict[Synset, Lemma]] = {}
    for synset in synsets(pos):
        for lemma in sorted(synset.lemmas(), key=lambda lemma: not lemma.name().islower()):
            found.setdefault(word(lemma), {}).setdefault(synset, lemma)
    index = sense_index()
    return {
        name: sorted(lemmas.values(), key=lambda lemma: index.get(lemma.key(), (99, 0))[0])
        for name, lemmas in found.items()
    }


@cache
def verb_sense_keys() -> dict[str, str]:
    """Return the verb sense that each sense key stands for."""
    return {lemma.key(): synset.name() for synset in synsets("v") for lemma in synset.lemmas()}


def frame_numbers(synset: Synset) -> frozenset[int]:
    """Return the sentence frames of a verb sense, with those of only some of its words."""
    return frozenset(number for lemma in synset.lemmas() for number in lemma.frame_ids())
