"""Adjectives and adverbs, and what they imply and exclude in their everyday senses."""

from collections.abc import Iterator
from functools import cache

from verbkb.build.lexicon.inflections import inflection_facts, spellings
from verbkb.build.lexicon.priors import sense_priors, word_count, zipf
from verbkb.build.tables import read_table
from verbkb.build.wordnet import Synset, lemmas_by_word, word, wordnet
from verbkb.terms import Compound, term

_KNOWN_ZIPF, _LINKED_ZIPF = 2.3, 2.9
_SYNONYM, _SATELLITE, _ANTONYM, _WRITTEN = 0.85, 0.75, 0.9, 0.95
_LEAST = 0.5
_RESULT_FILES = ("verb.change", "verb.contact")

type Links = dict[tuple[str, str], float]


def quality_facts() -> Iterator[Compound]:
    """Yield the adjectives and adverbs with their counts, inflections and relations."""
    for pos, name in (("a", "adjective"), ("r", "adverb")):
        yield from (term(name, lemma, word_count(lemma, pos)) for lemma in _known(pos))
        yield from inflection_facts(pos, _known(pos))
    for adverb in _known("r"):
        adjectives = [word(a) for x in lemmas_by_word("r")[adverb] for a in x.pertainyms()]
        if adjectives and adverb.endswith("ly") and adverb not in _known("a"):
            yield term("adverb_of", adverb, min(adjectives, key=lambda a: (-zipf(a), a)))
    for verb, lemmas in lemmas_by_word("v").items():
        leaves_a_state = verb.isalpha() and lemmas[0].synset().lexname() in _RESULT_FILES
        for participle in spellings(verb, "v", "participle"):
            if participle in _known("a") or (leaves_a_state and zipf(participle) >= _LINKED_ZIPF):
                yield term("participle_of", participle, verb)
    implied, opposed = _written()
    written = {a for a, _ in implied}
    implied |= {(a, b): p for (a, b), p in _implied().items() if a not in written}
    opposed |= {pair: p for pair, p in _opposed().items() if not written.issuperset(pair)}
    for name, links in (("implied", implied), ("opposite", opposed)):
        for (a, b), p in links.items():
            if a != b and p >= _LEAST:
                yield term(f"{name}_quality", a, b, round(p, 2))


@cache
def _known(pos: str) -> frozenset[str]:
    return frozenset(
        lemma
        for lemma in lemmas_by_word(pos)
        if word_count(lemma, pos) or (lemma.isalpha() and zipf(lemma) >= _KNOWN_ZIPF)
    )


@cache
def _everyday(lemma: str, pos: str) -> dict[Synset, float]:
    """Return a word's usual senses, weighted by how near they come to the likeliest."""
    if lemma not in _known(pos) or zipf(lemma) < _LINKED_ZIPF:
        return {}
    if pos == "r" and word_count(lemma, "a") > word_count(lemma, "r"):
        return {}
    priors = sense_priors(lemmas_by_word(pos)[lemma], decay=1.7)
    best = max(priors.values())
    return {wordnet().synset(s): min(1, 1.3 * p / best) for s, p in priors.items() if 2 * p > best}


def _uses() -> Iterator[tuple[str, str, Synset, float]]:
    for pos in "ar":
        for lemma in sorted(_known(pos)):
            yield from ((lemma, pos, *pair) for pair in _everyday(lemma, pos).items())


def _implied() -> Links:
    """Return synonyms, and the link from a satellite (huge) to its head (big)."""
    links: Links = {}
    for lemma, pos, synset, weight in _uses():
        heads = synset.similar_tos() if synset.pos() == "s" else []
        for target, p in [(synset, _SYNONYM), *((head, _SATELLITE) for head in heads)]:
            for other in map(word, target.lemmas()):
                strength = p * weight * _everyday(other, pos).get(target, 0)
                links[lemma, other] = max(strength, links.get((lemma, other), 0))
    return links


def _opposed() -> Links:
    links: Links = {}
    for lemma, pos, synset, weight in _uses():
        for antonym in (a for x in synset.lemmas() if word(x) == lemma for a in x.antonyms()):
            if word(antonym) in _known(pos):
                for pair in ((lemma, word(antonym)), (word(antonym), lemma)):
                    links[pair] = max(_ANTONYM * weight, links.get(pair, 0))
    return links


def _written() -> tuple[Links, Links]:
    """Return the table's implications and oppositions, which replace WordNet's."""
    implied: Links = {}
    opposed: Links = {}
    for row in read_table("lexicon/qualities.tsv"):
        same, stronger = row["synonyms"].split(), row["stronger"].split()
        implied |= {(a, b): _WRITTEN for a in same + stronger for b in same}
        for other in row["opposites"].split():
            opposed |= {pair: _WRITTEN for a in same for pair in ((a, other), (other, a))}
    return implied, opposed
