"""Nouns and names: the part of WordNet's hierarchy that ordinary text uses."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from verbkb.build.lexicon.inflections import inflection_facts
from verbkb.build.lexicon.priors import (
    name_share,
    normalised,
    rounded,
    sense_priors,
    word_count,
    zipf,
)
from verbkb.build.tables import read_table
from verbkb.build.wordnet import (
    Lemma,
    corpus,
    lemmas_by_word,
    parents,
    tagged_count,
    word,
    wordnet,
)
from verbkb.terms import Compound, term

PERSON = "person.n.01"
#: Least Zipf frequency of a noun, of each word of a compound or a name, and of a first name.
_NOUN_ZIPF, _PART_ZIPF, _NAME_ZIPF = 2.0, 3.3, 2.7
#: A sense with less than this share of the likeliest one's prior is left out.
_LEAST_SHARE = 0.02
_COMPOUND_FILES = frozenset(
    f"noun.{name}" for name in ("artifact", "animal", "food", "person", "body", "group", "object")
)
_EVENT_FILES = frozenset(f"noun.{name}" for name in ("act", "event", "process"))
_ABSTRACT_FILES = frozenset(
    f"noun.{name}" for name in ("communication", "cognition", "feeling", "state", "possession")
)
_EVENT_SUFFIXES = ("ion", "ment", "al", "ance", "ence", "ure", "ing", "ery", "sis")


def noun_facts() -> Iterator[Compound]:
    """Yield the senses, hierarchy, counts and inflections of nouns, and what names stand for."""
    for noun, priors in noun_priors().items():
        if list(priors) != [f"{noun}.n.01"]:  # the hierarchy implies these
            yield from (term("noun_sense", noun, s, rounded(p)) for s, p in priors.items())
        if (count := word_count(noun, "n")) > 1:
            yield term("noun_count", noun, count)
        yield from (term("nominalisation", noun, verb) for verb in _nominalised(noun))
    for sense in _kept_senses():
        yield from (term("noun_hypernym", sense, parent) for parent in noun_parents(sense))
    yield from inflection_facts("n", noun_priors())
    yield from _name_facts()
    for row in read_table("lexicon/pronouns.tsv"):
        yield term("pronoun_sense", row["pronoun"], row["senses"])
    for number, row in enumerate(read_table("lexicon/disjoint_nouns.tsv")):
        yield from (term("disjoint_noun", _checked(s), number) for s in row["senses"].split())


@cache
def noun_priors() -> dict[str, dict[str, float]]:
    """Return the priors of the senses of each common noun that the kb knows."""
    everyday = {row["noun"]: row["senses"] for row in read_table("lexicon/everyday_nouns.tsv")}
    nouns = {}
    for noun, all_lemmas in lemmas_by_word("n").items():
        lemmas = [lemma for lemma in all_lemmas if not _is_name(lemma) and not _is_taxon(lemma)]
        if lemmas and (noun in everyday or _is_in_use(noun, lemmas)):
            nouns[noun] = _priors(lemmas, [*map(_checked, everyday.get(noun, "").split())])
    return nouns


@cache
def noun_parents(sense: str) -> tuple[str, ...]:
    """Return a sense's hypernyms: WordNet's and the everyday ones."""
    found = [parent.name() for parent in parents(wordnet().synset(sense))]
    return tuple(dict.fromkeys(found + _links().get(sense, [])))


@cache
def ancestors(sense: str) -> frozenset[str]:
    """Return a noun sense and all that it is a kind of."""
    return frozenset({sense}).union(*map(ancestors, noun_parents(sense)))


def _checked(sense: str) -> str:
    """Return the canonical name of a sense from a table; NLTK refuses an unknown one."""
    return str(wordnet().synset(sense).name())


@cache
def _links() -> dict[str, list[str]]:
    links: dict[str, list[str]] = {}
    for row in read_table("lexicon/noun_links.tsv"):
        for sense in row["senses"].split():
            links.setdefault(_checked(sense), []).append(_checked(row["parent"]))
    return links


@cache
def _kept_senses() -> set[str]:
    senses = {sense for priors in noun_priors().values() for sense in priors}
    senses.update(sense for kinds in name_priors().values() for sense in kinds)
    return set().union(*map(ancestors, senses))


def _is_name(lemma: Lemma) -> bool:
    return not lemma.name().islower() and bool(lemma.synset().instance_hypernyms())


def _is_taxon(lemma: Lemma) -> bool:
    return "taxonomic_group.n.01" in ancestors(lemma.synset().name()) and (
        not lemma.name().islower() or "_" in lemma.name()
    )


def _is_in_use(noun: str, lemmas: list[Lemma]) -> bool:
    if any(map(tagged_count, lemmas)):
        return True
    if noun.isalpha():
        return zipf(noun) >= _NOUN_ZIPF
    return (
        noun.count("_") + noun.count("-") == 1
        and zipf(noun) >= _PART_ZIPF
        and any(x.synset().lexname() in _COMPOUND_FILES and x.name().islower() for x in lemmas)
    )


def _priors(lemmas: list[Lemma], everyday: list[str]) -> dict[str, float]:
    weights = sense_priors(lemmas, decay=1.7)
    is_animal = any(lemma.synset().lexname() == "noun.animal" for lemma in lemmas)
    for lemma in lemmas:
        synset = lemma.synset()
        metaphor = is_animal and synset.lexname() == "noun.person"
        if (metaphor or synset.usage_domains()) and tagged_count(lemma) < 3:
            weights[synset.name()] *= 0.1
    if everyday:
        best = max(weights.values())
        weights = {sense: 0.12 * weight / best for sense, weight in weights.items()}
        weights |= {sense: 0.7**rank for rank, sense in enumerate(everyday)}
    least = _LEAST_SHARE * max(weights.values())
    return normalised({sense: weight for sense, weight in weights.items() if weight >= least})


def _nominalised(noun: str) -> set[str]:
    """Return the verbs whose events an everyday sense of the noun names."""
    files = _EVENT_FILES | _ABSTRACT_FILES if noun.endswith(_EVENT_SUFFIXES) else _EVENT_FILES
    weights: defaultdict[str, float] = defaultdict(float)
    for lemma in lemmas_by_word("n")[noun]:
        if lemma.synset().lexname() in files:
            related = lemma.derivationally_related_forms()
            for verb in {word(other) for other in related if other.synset().pos() == "v"}:
                weights[verb] += noun_priors()[noun].get(lemma.synset().name(), 0)
    return {verb for verb, weight in weights.items() if weight >= (0.5 if verb == noun else 0.2)}


@cache
def _first_names() -> dict[str, str]:
    genders: dict[str, str] = {}
    for gender in ("female", "male"):
        for name in map(str.lower, corpus("names").words(f"{gender}.txt")):
            if name.isalpha() and zipf(name) >= _NAME_ZIPF:
                genders[name] = "either" if genders.get(name, gender) != gender else gender
    return genders


@cache
def name_priors() -> dict[str, dict[str, float]]:
    """Return what each proper name may be the name of."""
    names = {}
    for name, lemmas in lemmas_by_word("n").items():
        weights: dict[str, float] = {}
        for rank, lemma in enumerate((x for x in lemmas if not x.name().islower()), 1):
            if kind := _named_kind(lemma):
                is_major = not ancestors(kind).isdisjoint(
                    ("country.n.02", "national_capital.n.01", "american_state.n.01")
                )
                weight = tagged_count(lemma) + (4 if is_major else 1) / rank
                weights[kind] = weights.get(kind, 0) + weight
        if weights and zipf(name) >= _PART_ZIPF - 0.3 * name.isalpha():
            if name in _first_names():
                weights[PERSON] = weights.get(PERSON, 0) + 3
            names[name] = normalised(weights)
    return {name: kinds for name, kinds in names.items() if _is_worth_listing(name, kinds)}


def _is_worth_listing(name: str, kinds: dict[str, float]) -> bool:
    """Tell whether to list a name. A long name that is not listed is taken for a person."""
    if name.count("_") > 1:
        return any("location.n.01" in ancestors(kind) for kind in kinds)
    return name.isalpha() or PERSON not in kinds


def _named_kind(lemma: Lemma) -> str | None:
    synset = lemma.synset()
    if _is_name(lemma):
        return PERSON if synset.lexname() == "noun.person" else parents(synset)[0].name()
    return synset.name() if "organization.n.01" in ancestors(synset.name()) else None


def _name_facts() -> Iterator[Compound]:
    for name, kinds in name_priors().items():
        yield from (term("name_sense", name, s, rounded(p)) for s, p in kinds.items() if p > 0.1)
    yield from (term("first_name", *pair) for pair in _first_names().items())
    for noun, lemmas in lemmas_by_word("n").items():
        if noun in noun_priors() or f"{noun}.n.01" in _kept_senses():
            priors = sense_priors(lemmas)
            share = sum(priors[x.synset().name()] for x in lemmas if not x.name().islower())
            if noun in _first_names():
                share = max(share, name_share(noun))
            if share >= 0.1:
                yield term("capitalised", noun, round(share, 1))
