"""Turns the words of a corpus into the verbs and nouns that are counted."""

from functools import cache
from typing import NamedTuple

from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES
from verbkb.lexicon import Lexicon
from verbkb.morphology import folded
from verbkb.physics.learning.items import PERSON

_DATES = CLASSES["month"] | CLASSES["time"]
#: A name that ends in one of these is that of such a thing: "Victoria Station".
_NAMED_KINDS = (
    "location.n.01",
    "geological_formation.n.01",
    "body_of_water.n.01",
    "artifact.n.01",
    "social_group.n.01",
    "time_period.n.01",
)


class Written(NamedTuple):
    """A word as a corpus has it. The lemma is empty unless the corpus gives one."""

    word: str
    lemma: str
    tag: str


class Name(NamedTuple):
    """The words of a name, and whether it is a subject with no article that is no place."""

    words: tuple[str, ...]
    acts: bool


class Lemmatiser:
    """Gives the counted form of a word, or None for one that is left out."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._vocabulary = lexicon, Vocabulary(lexicon)
        self.past, self.noun = cache(self._past), cache(self._noun)

    def _past(self, verb: Written) -> str | None:
        lemma = self._known(verb, "v")
        if lemma and lemma != verb.lemma and verb.tag != "VERB":
            lemma = self._vocabulary.verb_lemma(verb.word, verb.tag)
        return lemma and self._lexicon.inflect(lemma, "past")

    def _noun(self, noun: Written | Name) -> str | None:
        if isinstance(noun, Name):
            return PERSON if self._is_person(noun) else None
        return self._known(noun, "n")

    def _known(self, written: Written, pos: str) -> str | None:
        lemmas = self._lexicon.lemmas(written.lemma or written.word, pos)
        return written.lemma if written.lemma in lemmas else next(iter(lemmas), None)

    def _is_person(self, name: Name) -> bool:
        lexicon, words = self._lexicon, [word.removesuffix(".") for word in name.words]
        first, last, whole = words[0], words[-1], "_".join(words)
        if last in _DATES or any(word[:1].isdigit() for word in words):
            return False
        if len(words) > 1 and folded(first) in CLASSES["place_start"]:
            return False
        if senses := lexicon.senses(whole, "n"):
            is_person = lexicon.is_a(whole, "person.n.01") > 0.5
            if lexicon.proper(whole) and any(lexicon.is_a(s, "location.n.01") for s, _ in senses):
                return is_person and name.acts  # "Florence"
            return is_person or lexicon.is_first_name(whole)
        if first in CLASSES["title"]:
            return True
        if any(self._names_a_kind(word) for word in (first, last)):
            return False
        return name.acts or any(map(self._vocabulary.is_given_name, words))

    def _names_a_kind(self, word: str) -> bool:
        is_kind = any(self._lexicon.is_a(word, kind) >= 0.5 for kind in _NAMED_KINDS)
        return is_kind and not self._vocabulary.is_given_name(word)
