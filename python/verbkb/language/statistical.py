"""spaCy's tagger and parser, for the sentences that the grammar does not cover."""

import threading
from collections.abc import Sequence
from functools import cache

lazy import spacy
lazy from spacy.language import Language
lazy from spacy.tokens import Doc

from verbkb.cache import PARSER_MODEL, parser_model
from verbkb.language.tree import Analysis

_UNUSED = ("senter", "attribute_ruler", "lemmatizer", "ner")
_LABELS = {
    "nsubjpass": "nsubj",
    "csubjpass": "csubj",
    "auxpass": "aux",
    "agent": "prep",
    "neg": "advmod",
    "nmod": "compound",
    "quantmod": "advmod",
}
_TAGS = {"NNPS": "NNS", "RBR": "RB", "RBS": "RB", "JJR": "JJ", "JJS": "JJ"}
_LOCK = threading.Lock()


@cache
def _pipeline(model: str) -> Language:
    return spacy.load(parser_model(model), exclude=_UNUSED)


def analyse(sentences: Sequence[list[str]], model: str = PARSER_MODEL) -> list[Analysis]:
    """Parse sentences that are already split into words. The model is loaded on first use."""
    if not sentences:
        return []
    with _LOCK:
        nlp = _pipeline(model)
        with nlp.memory_zone():
            docs = (
                Doc(nlp.vocab, [*words, "."], sent_starts=[True, *(False for _ in words)])
                for words in sentences
            )
            return [
                [
                    (
                        _TAGS.get(token.tag_, token.tag_),
                        -1 if token.head.i in (token.i, len(doc) - 1) else token.head.i,
                        _LABELS.get(token.dep_, token.dep_),
                    )
                    for token in doc[:-1]
                ]
                for doc in nlp.pipe(docs, batch_size=64)
            ]
