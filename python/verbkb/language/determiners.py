"""The core of a noun phrase: its head, its determiner and its number."""

from verbkb.forms import Entity, Form, Quality
from verbkb.language.names import name_words
from verbkb.language.tokens import is_number
from verbkb.language.tree import Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES, CLOSED, DETERMINERS, INDEFINITES, NUMBERS, PRONOUNS

PLURAL = ("number", Quality("plural"))
#: Inside a restrictive clause, the entity that it restricts.
SELF = Entity("thing", "self")


def core(
    noun: Word, vocabulary: Vocabulary, shared: Word | None = None
) -> tuple[Entity, list[Word]]:
    """Return an entity with its head, determiner and number, and the dependents that gave them.

    ``shared`` is the determiner of an earlier conjunct, as in "no cats or dogs".
    """
    if noun.text in INDEFINITES:
        head, determiner = INDEFINITES[noun.text]
        if noun.tag == "FREE":
            determiner = "the" if noun.text == "what" else "every"
        return Entity(head, "wh" if noun.tag == "WH" else determiner), []
    if noun.text in PRONOUNS and noun.tag not in ("NN", "NNS"):
        return Entity(PRONOUNS[noun.text], "pronoun"), []
    if noun.text in DETERMINERS and noun.text not in NUMBERS:
        return Entity("thing", DETERMINERS[noun.text]), []
    if noun.text in CLASSES["month"] and noun.child("npadvmod", "nummod"):
        return Entity(noun.text, "name"), []
    if (noun.text not in CLOSED or noun.tag in ("NN", "NNP")) and (
        name := name_words(noun, vocabulary)
    ):
        articles = [word for word in noun.all("det") if word.text == "the"]
        return Entity("_".join(word.text for word in name), "name"), [*name, *articles]
    return _common_noun(noun, shared)


def _common_noun(noun: Word, shared: Word | None) -> tuple[Entity, list[Word]]:
    used = [word for word in noun.all("predet", "det", "amod") if _is_determiner(word)]
    owned = noun.child("poss")
    marks = used or ([shared] if shared and not owned and _is_determiner(shared) else [])
    determiner = DETERMINERS[marks[0].text] if marks else "the" if owned else "a"
    if determiner == "wh" and marks[0].tag != "WH":
        determiner = "a"
    if len(used) > 1:  # "the few guests" keeps its second word, and "all the guests" does not
        used = [word for word in used if word is used[0] or word.text in CLASSES["article"]]
    if not marks and not owned and noun.tag == "NN":
        used = [word for word in noun.all("amod") if word.text == "little"]  # "little progress"
        determiner = "few" if used else determiner
    modifiers: list[tuple[str, Form]] = []
    number = noun.child("nummod", "npadvmod")
    if number and number.start > noun.start and not number.children:  # "crate 7", "shelf B"
        label = ("quality", Quality(f"number_{number.text}"))
        return Entity(noun.text, "the", (label,)), [*used, number]
    if number and noun.tag == "NN" and marks and noun.child("compound"):  # "a 40 kg crate"
        modifiers = [("quality", value) for _, value in count(number)[1][:1]]
        used.append(number)
    elif number and number.label == "nummod":
        bound, modifiers = count(number)
        determiner = determiner if bound == "a" else bound
        used.append(number)
    elif noun.tag == "NNS" and determiner not in ("every", "no"):
        modifiers = [PLURAL]
    if determiner == "some" and noun.tag != "NNS":
        determiner = "a"
    head = noun.lemma if noun.tag == "NNS" else noun.text
    return Entity(head, determiner, tuple(modifiers)), used


def _is_determiner(word: Word) -> bool:
    return word.text in DETERMINERS and not word.children


def count(number: Word) -> tuple[str, list[tuple[str, Form]]]:
    """Return the determiner and the modifiers of a number: "at most three" is ``few``."""
    words = [*number.all("advmod", "compound", "nummod", "amod"), number]
    bounds = [word.text for word in words if not is_number(word.text)]
    value = _value([part for w in words if is_number(w.text) for part in w.text.split("-")])
    if value in ("0", "1") and not bounds:
        return "no" if value == "0" else "a", []
    determiner = "a" if CLASSES["upper_bound"].isdisjoint(bounds) else "few"
    return determiner, [("number", Quality("_".join((*bounds, value)))), PLURAL]


def _value(words: list[str]) -> str:
    """Return a number in figures."""
    if not all(word in NUMBERS for word in words):
        return "_".join(words).replace(",", "")
    total = part = 0
    for value in map(NUMBERS.__getitem__, words):
        if value >= 1_000:
            total, part = total + (part or 1) * value, 0
        else:
            part = (part or 1) * value if value == 100 else part + value
    return str(total + part)


def quantified_whole(word: Word) -> Word | None:
    """Return "the men" if ``word`` is the "some" of "some of the men", or the "two"."""
    if word.text in DETERMINERS or (word.tag == "CD" and is_number(word.text)):
        of = word.child("prep")
        return of.child("pobj") if of and of.text == "of" else None
    return None
