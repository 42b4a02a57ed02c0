"""How common a word is, and how likely each of its senses is out of context."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from wordfreq import zipf_frequency

from verbkb.build.tables import read_table
from verbkb.build.wordnet import Lemma, corpus, lemmas_by_word, tagged_count, wordnet

#: Imaginary uses shared among a word's senses, in falling order of their sense numbers.
_PSEUDO_COUNT = 3.0
_EVERYDAY_SHARE = 0.06
_BROWN_TAGS = {"VB": "v", "BE": "v", "HV": "v", "DO": "v", "NN": "n", "NR": "n", "JJ": "a"}
_BROWN_TAGS |= {"RB": "r", "QL": "r"}


@cache
def zipf(lemma: str) -> float:
    """Return the log frequency of a lemma's rarest word: 3 is once in a million words."""
    return float(min(zipf_frequency(part, "en") for part in lemma.replace("-", "_").split("_")))


def normalised(weights: Mapping[str, float]) -> dict[str, float]:
    """Return weights scaled to sum to one."""
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items()}


def sense_priors(lemmas: Sequence[Lemma], decay: float = 1.25) -> dict[str, float]:
    """Return P(sense | word) from tagged counts, smoothed toward WordNet's order of senses."""
    order = normalised({x.synset().name(): rank**-decay for rank, x in enumerate(lemmas, 1)})
    counts = {x.synset().name(): tagged_count(x) for x in lemmas}
    return normalised({sense: counts[sense] + _PSEUDO_COUNT * order[sense] for sense in order})


@cache
def verb_priors() -> dict[str, dict[str, float]]:
    """Return the priors of every verb's senses, raised for those listed as everyday."""
    priors = {verb: sense_priors(lemmas) for verb, lemmas in lemmas_by_word("v").items()}
    for row in read_table("lexicon/typical_arguments.tsv"):
        priors[row["verb"]][row["sense"]] += _EVERYDAY_SHARE
    return {verb: normalised(senses) for verb, senses in priors.items()}


def rounded(probability: float) -> float:
    """Return a probability with two significant digits, which keeps the facts short."""
    return float(f"{probability:.2g}")


def word_count(word: str, pos: str) -> int:
    """Return a lemma's uses in a million words: Brown's count, or WordNet's if that is higher."""
    tagged = sum(map(tagged_count, lemmas_by_word(pos).get(word, ())))
    return max(_brown_counts()[word, pos], tagged)


def name_share(word: str) -> float:
    """Return the share of a word's uses as a noun in which it is a proper name."""
    names, nouns = _brown_counts()[word, "name"], _brown_counts()[word, "n"]
    return names / (names + nouns + 2)


@cache
def _brown_counts() -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    for (token, tag), count in Counter(corpus("brown").tagged_words()).items():
        if tag.startswith("NP"):
            counts[token.lower(), "name"] += count
        elif pos := _BROWN_TAGS.get(tag[:2]):
            lemmas = wordnet()._morphy(token.lower(), pos)
            inflected = tag[2:3] in ("S", "D", "N", "G", "Z", "R", "T")
            others = [lemma for lemma in lemmas if lemma != token.lower()]
            if choices := (others or lemmas) if inflected else lemmas:
                counts[choices[0], pos] += count
    return counts
