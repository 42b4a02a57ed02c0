"""How close each verb's gloss is in meaning to the senses of the words in it.

A sentence encoder judges this, which is slow, so its judgements are kept in a file under the
verb's sense and a hash of its text. The encoder is loaded only for what the file lacks.
"""

import hashlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

lazy from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"

#: For ``word.pos``, one digit for each of its senses, in WordNet's order.
type Similarities = dict[str, str]

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_HEADER = f"""\
# Similarity of each verb's gloss to the senses of the words in it. Model-labelled, by
# {MODEL}; `make kb` adds what is missing.
# Columns: verb sense, hash of the model's input, then word.pos=DIGITS with one base-36 digit
# (the cosine, from 0 to 1) for each sense of the word, in WordNet's order.
"""


def cosines(digits: str) -> list[float]:
    """Return the cosines that a word's digits stand for."""
    return [int(digit, 36) / 35 for digit in digits]


def similarities(wordnet: Any, cache: Path) -> dict[str, Similarities]:
    """Return the similarities of every verb sense, adding to ``cache`` any that it lacks."""
    lines = cache.read_text("utf-8").splitlines() if cache.exists() else []
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    known = {(sense, digest): words for sense, digest, words in rows}
    verbs = {(verb.name(), _digest(verb)): verb for verb in wordnet.all_synsets("v")}
    if missing := [key for key in verbs if key not in known]:
        known |= zip(missing, _judge(wordnet, [verbs[key] for key in missing]), strict=True)
        text = "".join("\t".join((*key, known[key])) + "\n" for key in sorted(verbs))
        cache.write_text(_HEADER + text, "utf-8")
    return {key[0]: dict(pair.split("=") for pair in known[key].split()) for key in verbs}


def _text(synset: Any) -> str:
    words = ", ".join(synset.lemma_names()).replace("_", " ")
    examples = synset.examples()[:1] if synset.pos() == "v" else []
    return "; ".join([f"{words}: {synset.definition()}", *examples])


def _digest(verb: Any) -> str:
    return hashlib.sha256(f"{MODEL} {_text(verb)}".encode()).hexdigest()[:6]


def _phrases(gloss: str) -> Iterator[str]:
    """Yield each word of a gloss, and the groups of words that might be one lemma."""
    words = re.findall(r"[a-z]+(?:-[a-z]+)*", gloss.lower())
    for start, word in enumerate(words):
        yield word
        yield "_".join(words[start : start + 3])
        yield from (f"{word}_{later}" for later in words[start + 1 : start + 5])


def _ambiguous(wordnet: Any, gloss: str) -> dict[str, list[Any]]:
    """Return the senses of each noun and verb in a gloss that has more than one."""
    found = {
        f"{lemma}.{pos}": [entry.synset() for entry in wordnet.lemmas(lemma, pos)]
        for phrase in set(_phrases(gloss))
        for pos in "nv"
        for lemma in wordnet._morphy(phrase, pos)
        if len(lemma) > 2 or (pos == "v" and len(lemma) == 2)
    }
    return {word: senses for word, senses in sorted(found.items()) if len(senses) > 1}


def _judge(wordnet: Any, verbs: Sequence[Any]) -> Iterator[str]:
    words = [_ambiguous(wordnet, verb.definition()) for verb in verbs]
    used = {sense for found in words for senses in found.values() for sense in senses}
    synsets = sorted(used.union(verbs))
    model = SentenceTransformer(MODEL)
    encoded = model.encode(list(map(_text, synsets)), normalize_embeddings=True, batch_size=64)
    vectors = dict(zip(synsets, encoded, strict=True))

    def digit(verb: Any, sense: Any) -> str:
        return _DIGITS[max(0, round(35 * float(vectors[verb] @ vectors[sense])))]

    for verb, found in zip(verbs, words, strict=True):
        yield " ".join(
            f"{word}={''.join(digit(verb, sense) for sense in senses)}"
            for word, senses in found.items()
        )
