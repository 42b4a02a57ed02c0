"""Finds the antecedent of a pronoun, where only one is likely."""

from collections.abc import Sequence

from verbkb.language.tree import NOUNS, VERBS, Sentence, Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES, CLOSED, DETERMINERS, INDEFINITES, PRONOUNS

_GENDERS = {"he": "male", "she": "female"}
_ANAPHORS = frozenset(
    word
    for word, pronoun in PRONOUNS.items()
    if pronoun in ("he", "she", "it", "they") and "DT" not in CLOSED[word]
)
_MENTIONS = frozenset({"nsubj", "dobj", "dative", "pobj", "poss", "conj"})
#: An antecedent is looked for among this many noun phrases before the pronoun.
_REACH = 8


def resolve(sentences: Sequence[Sentence], vocabulary: Vocabulary) -> None:
    """Set the antecedent of each third-person pronoun that has a clear one."""
    mentions: list[Word] = []
    for sentence in sentences:
        if sentence.root is None:
            mentions.clear()
            continue
        for word in sentence.words:
            if word.text in _ANAPHORS:
                word.antecedent = _antecedent(word, mentions[-_REACH:], vocabulary)
            elif word.tag in NOUNS and word.label in _MENTIONS and word.text not in INDEFINITES:
                mentions.append(word)


def _antecedent(pronoun: Word, mentions: list[Word], vocabulary: Vocabulary) -> Word | None:
    verb = _governor(pronoun)
    subject = _subject(verb)
    if pronoun.text.endswith(("self", "selves")):
        return subject if subject in mentions and _refers(subject) else None
    if verb and subject is pronoun and _is_dummy(pronoun, verb):
        return None
    possessive = pronoun.label == "poss"
    if (
        possessive
        and subject
        and subject is not pronoun
        and PRONOUNS.get(subject.text) == PRONOUNS[pronoun.text]
    ):
        return subject.antecedent
    fits = {
        noun: fit
        for noun in mentions
        if (
            possessive
            or (_governor(noun) is not verb and noun is not subject)
            or noun.label == "poss"
        )
        and (fit := _fit(PRONOUNS[pronoun.text], noun, vocabulary))
    }
    best = [noun for noun, fit in fits.items() if fit == max(fits.values())]
    if not possessive:  # a subject of unknown gender is as likely as any other noun
        best = [noun for noun in fits if noun in best or noun.label == "nsubj"]
    elif subject in best:
        best = [subject]
    if len({noun.text for noun in best}) != 1:
        return None
    return best[-1] if _refers(best[-1]) or (possessive and best[-1] is subject) else None


def _governor(word: Word) -> Word | None:
    """Return the verb of the clause that a word is in."""
    head = word.head
    while head and head.tag not in VERBS:
        head = head.head
    return head


def _subject(verb: Word | None) -> Word | None:
    """Return a verb's subject, or that of the verb from which it takes one."""
    while verb and not verb.child("nsubj") and verb.label in ("conj", "xcomp", "pcomp", "advcl"):
        verb = _governor(verb)
    return verb.child("nsubj") if verb else None


def _is_dummy(pronoun: Word, verb: Word) -> bool:
    """Tell whether "it" refers to nothing, as in "it rained" and "it is odd that ..."."""
    if pronoun.text != "it":
        return False
    focus = verb.child("attr")
    return verb.lemma in CLASSES["weather"] or (
        verb.lemma == "be"
        and bool(verb.child("ccomp", "xcomp") or (focus and focus.child("relcl")))
    )


def _refers(noun: Word | None) -> bool:
    """Tell whether a noun phrase picks someone out, as "every man" and "no man" do not."""
    return noun is not None and all(
        DETERMINERS.get(word.text) in ("the", "a", "some") for word in noun.all("det", "predet")
    )


def _fit(pronoun: str, noun: Word, vocabulary: Vocabulary) -> int:
    """Return 2 if a noun's gender or number is the pronoun's, 1 if it may be, and else 0."""
    plural = noun.tag == "NNS" or bool(noun.child("conj"))
    if pronoun == "they":
        return 2 * plural
    if plural or noun.text in CLASSES["time"]:
        return 0
    first = noun.child("compound") or noun
    named = vocabulary.is_given_name(first.text) or not vocabulary.entry(noun.text).known
    person = (named and not noun.child("det")) or vocabulary.is_person(noun.lemma)
    if pronoun == "it":
        return 0 if person else 2
    if not person:
        return 0
    gender = vocabulary.lexicon.gender(first.text if named else noun.lemma)
    return 1 if gender is None else 2 * (gender == _GENDERS[pronoun])
