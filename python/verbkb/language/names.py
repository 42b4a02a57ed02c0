"""Recognises names from the lexicon and the shape of the phrase, without help from capitals."""

from verbkb.language.tree import Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES


def name_words(noun: Word, vocabulary: Vocabulary) -> list[Word]:
    """Return the words of the name that ends in ``noun``, without titles; none if it is no name."""
    determiner = noun.child("det", "poss", "nummod")
    before = [word for word in noun.all("compound", "amod") if word.start < noun.start]
    words = [word for child in before for word in sorted(child.subtree(), key=lambda w: w.start)]
    words.append(noun)
    if determiner and determiner.label != "poss" and determiner.text != "the":
        return []
    for first in range(len(words) - 1):
        whole = "_".join(word.text for word in words[first:])
        if (
            not determiner
            and vocabulary.is_proper(whole)
            and words[first].text not in CLASSES["title"]
        ):
            return words[first:]
    if determiner:
        return [noun] if _is_name_after_determiner(noun, determiner, before, vocabulary) else []
    return _bare_name(words, vocabulary)


def _is_name_after_determiner(
    noun: Word, determiner: Word, before: list[Word], vocabulary: Vocabulary
) -> bool:
    """Tell "the Thames" and "her friend Ann" from "the American" and "the bill"."""
    if noun.tag == "NNS":
        return False
    if before and vocabulary.is_a(before[-1].lemma, "person.n.01"):
        return vocabulary.is_given_name(noun.text)
    return (
        determiner.label == "det"
        and vocabulary.is_proper(noun.text)
        and not vocabulary.is_a(noun.text, "person.n.01")
    )


def _bare_name(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """Return the name among the words of a phrase that has no determiner."""
    noun = words[-1]
    while len(words) > 1 and words[0].label == "amod" and not is_name(words[0].text, vocabulary):
        words = words[1:]
    titles = [index for index, word in enumerate(words[:-1]) if word.text in CLASSES["title"]]
    if titles and (noun.tag != "NNS" or words[titles[-1]].text in CLASSES["abbreviation"]):
        return words[titles[-1] + 1 :]
    if len(words) > 1 and vocabulary.is_given_name(words[0].text):
        return words
    if is_name(noun.text, vocabulary) or (len(words) == 1 and noun.text in CLASSES["kinship"]):
        return words
    return []


def is_name(word: str, vocabulary: Vocabulary) -> bool:
    """Tell whether a word on its own is a name. One that no dictionary has is taken for one."""
    entry = vocabulary.entry(word)
    return entry.weight("NNP") >= max(entry.weight("NN"), entry.weight("NNS"), 0.04)
