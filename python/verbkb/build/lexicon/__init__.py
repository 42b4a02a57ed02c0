"""The ``lexicon`` stage: words, senses, semframes and selectional preferences."""

from collections.abc import Iterator

from verbkb.build.lexicon.context import context_facts
from verbkb.build.lexicon.inflections import inflection_facts
from verbkb.build.lexicon.nouns import noun_facts
from verbkb.build.lexicon.priors import rounded, verb_priors, word_count
from verbkb.build.lexicon.qualities import quality_facts
from verbkb.build.lexicon.uses import example_uses, glosses, semcor_uses
from verbkb.build.tables import new_verbs
from verbkb.build.wordnet import parents, synsets
from verbkb.terms import Compound, term


def build() -> Iterator[Compound]:
    """Yield the facts about words."""
    yield from verb_facts()
    yield from noun_facts()
    yield from quality_facts()
    yield from context_facts(semcor_uses("train", "dev"), example_uses(), glosses())


def verb_facts() -> Iterator[Compound]:
    """Yield each verb's senses, count and irregular forms, and each sense's hypernyms."""
    for verb, priors in verb_priors().items():
        yield from (term("verb_sense", verb, s, rounded(p)) for s, p in priors.items())
        if count := word_count(verb, "v"):
            yield term("verb_count", verb, count)
    for synset in synsets("v"):
        yield from (term("verb_hypernym", synset.name(), p.name()) for p in parents(synset))
    verbs = (*verb_priors(), *new_verbs())
    yield from inflection_facts("v", {verb.partition("_")[0] for verb in verbs})
