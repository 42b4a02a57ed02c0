"""What WordNet itself says about the senses of the words in a verb's gloss.

The weights of similarity and of the lexicographer file were fitted on the glosses whose first verb
names the hypernym, with that link hidden.
"""

import math
from collections.abc import Mapping
from functools import cache

from verbkb.build.rules_similarity import Similarities, cosines
from verbkb.build.tables import read_table
from verbkb.build.wordnet import Synset, wordnet
from verbkb.rules.senses import Evidence

#: Log odds for a sense that the defined verb is linked to, or that is near one.
_LINKED, _ANCESTOR, _SIBLING = 6.5, 3.0, 1.0
#: The odds for a sense in ``gloss_senses.tsv``, which outweigh all other evidence.
_LABELLED = 1e5
#: Log odds for the defined sense itself, whose similarity is not counted.
_ITSELF = 4.5
#: Log odds for a verb in the same lexicographer file, and for each unit of cosine.
_SAME_FILE, _SIMILARITY = 1.2, 8.0
#: A noun has less in common with the verb that it helps to define.
_NOUN_SIMILARITY = 6.0


def linked_senses(verb: Synset) -> frozenset[str]:
    """Return the senses that a verb's gloss is likely to use: those it has a link to."""
    nouns = [
        related.synset()
        for lemma in verb.lemmas()
        for related in lemma.derivationally_related_forms()
        if related.synset().pos() == "n"
    ]
    verbs = verb.hypernyms() + verb.causes() + verb.entailments()
    return frozenset(sense.name() for sense in (*verbs, *nouns, *verb.topic_domains()))


def numbered_sense(lemma: str, pos: str, number: int) -> str:
    """Return the name of a word's sense, counting from one."""
    return str(_senses(lemma, pos)[number - 1].name())


@cache
def _labels() -> dict[tuple[str, str, str], str]:
    """Return the labelled sense of a word, as a part of speech, in a verb's gloss."""
    return {
        (verb, row["word"], row["pos"]): numbered_sense(row["word"], row["pos"], int(row["number"]))
        for row in read_table("definitions/gloss_senses.tsv")
        for verb in row["glosses"].split()
    }


def evidence_for(verb: Synset, similarities: Similarities) -> Evidence:
    """Return the odds for the senses of the words in one verb's gloss."""
    linked = linked_senses(verb)
    near = _near(verb, linked)

    def odds(lemma: str, pos: str) -> Mapping[str, float]:
        senses = _senses(lemma, pos)
        digits = similarities.get(f"{lemma}.{pos}", "0" * len(senses))
        scores = {}
        for sense, cosine in zip(senses, cosines(digits), strict=True):
            score = _LINKED if sense.name() in linked else near.get(sense.name(), 0.0)
            score += (_SIMILARITY if pos == "v" else _NOUN_SIMILARITY) * cosine
            score += _SAME_FILE * (sense.lexname() == verb.lexname())
            scores[sense.name()] = math.exp(_ITSELF + _SAME_FILE if sense == verb else score)
        if labelled := _labels().get((verb.name(), lemma, pos)):
            scores[labelled] = max(scores.values()) * _LABELLED
        return scores

    return odds


def _near(verb: Synset, linked: frozenset[str]) -> dict[str, float]:
    """Return the log odds for senses that are two links from a verb."""
    near = {
        sibling.name(): _SIBLING for parent in verb.hypernyms() for sibling in parent.hyponyms()
    }
    near |= {other.name(): _ANCESTOR for other in verb.verb_groups()}
    for name in linked:
        near |= dict.fromkeys(_ancestors(name), _ANCESTOR)
    return near


@cache
def _ancestors(name: str) -> tuple[str, ...]:
    sense = wordnet().synset(name)
    depth = 2 if sense.pos() == "n" else -1
    return tuple(each.name() for each in sense.closure(lambda s: s.hypernyms(), depth=depth))


@cache
def _senses(lemma: str, pos: str) -> tuple[Synset, ...]:
    return tuple(entry.synset() for entry in wordnet().lemmas(lemma, pos))
