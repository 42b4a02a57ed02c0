"""The inflections that the spelling rules do not give."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache

from wordfreq import zipf_frequency

from verbkb.build.tables import read_table
from verbkb.build.wordnet import corpus_folder, lemmas_by_word
from verbkb.morphology import FORMS, regular
from verbkb.terms import Compound, term

_NAMES = {"v": "verb", "n": "noun", "a": "adjective", "r": "adverb"}
_EXCEPTION_FILES = {"v": "verb.exc", "n": "noun.exc", "a": "adj.exc", "r": "adv.exc"}
_ENDINGS = {
    "v": (("ing", ("gerund",)), ("s", ("present",)), ("ed", ("past", "participle"))),
    "n": (("", ("plural",)),),
    "a": (("er", ("comparative",)), ("est", ("superlative",))),
    "r": (("er", ("comparative",)), ("est", ("superlative",))),
}


def inflection_facts(pos: str, lemmas: Collection[str]) -> Iterator[Compound]:
    """Yield ``<pos>_form(Word, Lemma, Form)``; a less usual spelling has the form ``variant``."""
    for lemma in lemmas:
        if "_" in lemma:
            continue
        usual = {}
        others = set(_exceptions(pos).get(lemma, ()))
        for form in FORMS[pos]:
            usual[form], *variants = spellings(lemma, pos, form)
            others.update(variants)
            if usual[form] != regular(lemma, form):
                yield term(f"{_NAMES[pos]}_form", usual[form], lemma, form)
        for variant in others - {lemma, *usual.values()}:
            yield term(f"{_NAMES[pos]}_form", variant, lemma, "variant")


def spellings(lemma: str, pos: str, form: str) -> list[str]:
    """Return the spellings of one form of a word, the usual one first."""
    if listed := _listed().get((pos, lemma, form)):
        return listed if pos == "v" else [*listed, regular(lemma, form)]
    if pos == "v" and (prefixed := _prefixed(lemma, form)):
        return prefixed
    found = [word for word in _exceptions(pos).get(lemma, ()) if form in _forms_of(word, pos)]
    if pos == "n" and lemma.endswith("man"):
        found.append(f"{lemma[:-3]}men")
    if lemma.endswith("o") and form in ("plural", "present"):
        found.append(f"{lemma}es")
    found.append(regular(lemma, form))
    if len(found) == 1:
        return found
    return sorted(dict.fromkeys(found), key=lambda word: -zipf_frequency(word, "en"))


def _forms_of(word: str, pos: str) -> tuple[str, ...]:
    return next((forms for ending, forms in _ENDINGS[pos] if word.endswith(ending)), ())


def _prefixed(verb: str, form: str) -> list[str]:
    """Return the forms that a verb takes from its stem, if WordNet attests one: overthrew."""
    attested = _exceptions("v").get(verb, ())
    for cut in range(2, len(verb) - 1):
        prefix, stem = verb[:cut], verb[cut:]
        pasts = _listed().get(("v", stem, "past"), []) + _listed().get(
            ("v", stem, "participle"), []
        )
        if any(prefix + past in attested and not past.endswith("ed") for past in pasts):
            return [prefix + word for word in _listed().get(("v", stem, form), ())]
    return []


@cache
def _listed() -> dict[tuple[str, str, str], list[str]]:
    listed = {
        ("v", row["verb"], form): row[form].split("|")
        for row in read_table("lexicon/irregular_verbs.tsv")
        for form in ("past", "participle")
    }
    for row in read_table("lexicon/irregular_forms.tsv"):
        listed[row["pos"], row["lemma"], row["form"]] = [row["word"]]
    return listed


@cache
def _exceptions(pos: str) -> dict[str, list[str]]:
    """Return WordNet's irregular forms of each lemma."""
    found = defaultdict(list)
    text = (corpus_folder("wordnet") / _EXCEPTION_FILES[pos]).read_text(encoding="utf-8")
    for word, *lemmas in map(str.split, text.splitlines()):
        if word in lemmas:  # listed to say that it is not inflected: "feed" is not "fee" + "ed"
            continue
        for lemma in lemmas:
            if lemma in lemmas_by_word(pos):
                found[lemma].append(word)
    return dict(found)
