"""Recognises names from the lexicon and the shape of the phrase, without help from capitals."""

from itertools import pairwise

from verbkb.language.tree import Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES, CLOSED


def mark_names(words: list[Word], vocabulary: Vocabulary) -> None:
    """Before parsing, tag "United States" and the "van Beethoven" of "Ludwig van Beethoven"."""
    for index, (first, second) in enumerate(pairwise(words)):
        if first.text in CLOSED or second.text in CLOSED:
            continue
        name = f"{first.text}_{second.text}"
        if vocabulary.lexicon.proper(name) and vocabulary.is_place_or_group(name):
            before = vocabulary.entry(words[index - 1].text).tag if index else "IN"
            if before not in ("DT", "PRP$", "CD", "JJ", "POS"):
                first.tag = second.tag = "NNP"
    for index, word in enumerate(words[1:-1], 1):
        if word.text in CLASSES["name_particle"] and _is_name(words[index - 1], vocabulary):
            word.tag = words[index + 1].tag = "NNP"


def name_words(noun: Word, vocabulary: Vocabulary) -> list[Word]:
    """Return the words of the name that ends in ``noun``, without titles; none if it is no name."""
    before = [word for word in noun.all("compound", "amod") if word.start < noun.start]
    if determiner := noun.child("det", "poss", "nummod"):
        return [noun] if _is_name_after(determiner, before, noun, vocabulary) else []
    if not before:
        return [noun] if noun.text in CLASSES["kinship"] or _is_name(noun, vocabulary) else []
    words = [*(word for child in before for word in child.phrase()), noun]
    if not CLASSES["negative"].isdisjoint(word.text for word in words):
        return []
    titles = [index for index, word in enumerate(words[:-1]) if word.text in CLASSES["title"]]
    if titles and (noun.tag != "NNS" or words[titles[-1]].text in CLASSES["abbreviation"]):
        return words[titles[-1] + 1 :]
    return _untitled_name(words, vocabulary)


def _is_name_after(
    determiner: Word, before: list[Word], noun: Word, vocabulary: Vocabulary
) -> bool:
    """Tell "the Thames" and "her friend Ann" from "the American" and "the bill"."""
    if noun.tag == "NNS" or (determiner.label != "poss" and determiner.text != "the"):
        return False
    if before and vocabulary.is_given_name(noun.text):
        return before[-1].label == "compound" and vocabulary.is_person(before[-1].lemma)
    return (
        determiner.label == "det"
        and vocabulary.entry(noun.text).tag == "NNP"
        and vocabulary.is_place_or_group(noun.text)
    )


def _untitled_name(words: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """Return the name among several words that have no determiner."""
    noun = words[-1]
    for first in range(len(words) - 1):
        if _is_listed(words[first:], vocabulary):
            return words[first:]
    while words[0].label == "amod" and not _opens_name(words, vocabulary):
        if noun.tag == "NNS":
            return []
        words = words[1:]
    if _is_name(noun, vocabulary) or (words[1:] and vocabulary.is_given_name(words[0].text)):
        return words
    if any(_is_name(word, vocabulary) and word.label == "compound" for word in words[:-1]):
        return words if _is_named_after(noun, vocabulary) else []
    return []


def _is_listed(words: list[Word], vocabulary: Vocabulary) -> bool:
    """Tell whether the lexicon has the words as one name, and not as "black men"."""
    whole = "_".join(word.text for word in words)
    if not vocabulary.is_proper(whole):
        return False
    return vocabulary.is_place_or_group(whole) or any(_is_name(w, vocabulary) for w in words)


def _opens_name(words: list[Word], vocabulary: Vocabulary) -> bool:
    """Tell the "new" of "New York City" from the "poor" of "poor Ann"."""
    return not vocabulary.entry(words[0].text).known or _is_listed(words[:2], vocabulary)


def _is_named_after(noun: Word, vocabulary: Vocabulary) -> bool:
    """Tell "Acme Corporation" and "Chicago Bulls" from "Texas oil" and "Texas farmers"."""
    if noun.tag == "NNS":
        return vocabulary.is_a(noun.lemma, "animal.n.01")
    return any(vocabulary.is_a(noun.lemma, kind) for kind in ("location.n.01", "group.n.01"))


def _is_name(word: Word, vocabulary: Vocabulary) -> bool:
    """Tell whether a word on its own is a name. One that no dictionary has is taken for one."""
    entry = vocabulary.entry(word.text)
    return word.tag == "NNP" or entry.weight("NNP") >= max(
        entry.weight("NN"), entry.weight("NNS"), entry.weight("JJ"), 0.04
    )
