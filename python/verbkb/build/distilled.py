"""The stage ``distilled``: the profiles by which the ranker scores a pair."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, product
from typing import Any

from sentence_transformers import SentenceTransformer
from wordfreq import zipf_frequency

from verbkb.build.rules_similarity import MODEL
from verbkb.build.wordnet import wordnet
from verbkb.engine import Store
from verbkb.rules.distillation import Links, distil, rule_links
from verbkb.rules.rule import Rule, stored_rules
from verbkb.terms import Compound, Var, term

#: A word that no rule has gets a profile if it is at least this common, on the Zipf scale.
_LEAST_FREQUENCY = {"v": 2.5, "n": 4.0, "a": 3.7}


def build() -> Iterator[Compound]:
    """Yield ``profile(Word, Frequency, Generality, Vector)`` facts."""
    store = Store()
    weights = dict(_rows(store, "word_weight", 2))
    entails, excludes = rule_links(
        map(Rule.from_fact, store.facts(stored_rules("written"))), weights
    )
    words = sorted({*chain(*entails), *chain(*excludes), *_common_words()})
    encoded = SentenceTransformer(MODEL).encode(
        [word.replace("_", " ") for word in words], batch_size=256, normalize_embeddings=True
    )
    for each in distil(words, encoded, entails, excludes, _lexical_links(store)):
        yield term("profile", each.word, _frequency(each.word), each.generality, each.vector)


def _common_words() -> Iterator[str]:
    for pos, least in _LEAST_FREQUENCY.items():
        for word in wordnet().all_lemma_names(pos):
            if (word.isalpha() or pos == "v") and _frequency(word) >= least:
                yield word


def _frequency(word: str) -> float:
    return round(float(zipf_frequency(word.replace("_", " "), "en")), 1)


def _lexical_links(store: Store) -> Links:
    """Link each verb to its synonyms and hypernyms, as far as those senses are likely."""
    lemmas = defaultdict(list)
    for lemma, sense, prior in _rows(store, "verb_sense", 3):
        lemmas[sense].append((lemma, prior))
    hypernyms = dict(_rows(store, "verb_hypernym", 2))
    links: dict[tuple[str, str], float] = defaultdict(float)
    for sense, own in lemmas.items():
        for (a, p), (b, q) in product(own, own + lemmas.get(hypernyms.get(sense), [])):
            links[a, b] += (p * q) ** 0.5 * (a != b)
    return links


def _rows(store: Store, name: str, arity: int) -> list[Any]:
    return [fact.args for fact in store.facts(term(name, *[Var("_")] * arity))]
