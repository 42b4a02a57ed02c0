"""What each word can be, judged from the lexicon alone: its tags, lemmas and use as a name."""

from dataclasses import dataclass
from functools import lru_cache

from verbkb.language.grammar import narrowing_classes
from verbkb.language.guessing import guess, verb_tags
from verbkb.language.tokens import is_number
from verbkb.language.tree import VERBS
from verbkb.language.words import AUXILIARIES, CLASSES, CLOSED
from verbkb.lexicon import Lexicon

_REMEMBERED_WORDS = 30_000
#: The share of a lemma's uses that each of its forms has.
_SHARES = {
    "VB": 0.3,
    "VBP": 0.3,
    "VBZ": 0.15,
    "VBD": 0.4,
    "VBN": 0.4,
    "VBG": 0.25,
    "NN": 0.7,
    "NNS": 0.3,
}
#: No reading in the lexicon is lighter than this, beside the word's heaviest.
_RAREST = 0.02
#: The weight of a noun as a verb that the lexicon lacks ("she couriers it").
_COINED = 0.002
_NAMED_KINDS = ("location.n.01", "social_group.n.01", "body_of_water.n.01")
_TRANSITIVE = 0.65
#: Uses in a million words below which a verb or an adjective gives way to a name.
_RARE = 5.0


@dataclass(frozen=True, slots=True)
class Entry:
    """The readings of one word."""

    #: The weight of each terminal of the grammar that the word can be; the heaviest has 1.
    terminals: dict[str, float]
    #: The likeliest tag.
    tag: str
    #: The lemma as each part of speech (v, n, a) that the word can be.
    lemmas: dict[str, str]
    known: bool

    def weight(self, tag: str) -> float:
        """Return the weight of a tag, which is 0 if the word cannot have it."""
        return self.terminals.get(tag, 0.0)


class Vocabulary:
    """The lexicon as the reader needs it, with a bounded memory of the words last met."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        remember = lru_cache(_REMEMBERED_WORDS)
        self.entry = remember(self._entry)
        self.knows = remember(self._knows)
        self.is_a = remember(self._is_a)
        self.is_proper = remember(self._is_proper)
        self.is_given_name = remember(self._is_given_name)
        self.is_transitive = remember(self._is_transitive)
        self.may_be_name = remember(self._may_be_name)
        self.verb_lemma = remember(self._verb_lemma)
        self.is_adjectival = remember(self._is_adjectival)
        self.nominalised = remember(lexicon.nominalised)

    def lemma(self, word: str, tag: str) -> str:
        """Return the lemma of a word that has a tag."""
        if tag in VERBS:
            return self.entry(word).lemmas.get("v", word)
        if tag == "NNS":
            return self.entry(word).lemmas.get("n", word)
        return self.entry(word).lemmas.get("a", word) if tag == "JJ" else word

    def _knows(self, lemma: str, pos: str) -> bool:
        return lemma in self.lexicon.lemmas(lemma, pos)

    def _is_a(self, noun: str, ancestor: str) -> bool:
        return self.lexicon.is_a(noun, ancestor) >= 0.9

    def _is_proper(self, noun: str) -> bool:
        return self.lexicon.proper(noun) >= 0.6

    def _is_given_name(self, word: str) -> bool:
        """Tell whether a word with no determiner is more likely someone's name than a noun."""
        if word in CLASSES["given_name"]:
            return True
        if word in CLASSES["month"] or not self.lexicon.is_first_name(word):
            return False
        common = sum(self.lexicon.frequency(word, pos) for pos in "var" if self.knows(word, pos))
        return common < _RARE and (self.is_proper(word) or not self.knows(word, "n"))

    def _may_be_name(self, word: str) -> bool:
        """Tell whether a common noun with no determiner may be a name: "turkey", "gale"."""
        if self.entry(word).weight("NNP") >= 0.25:
            return True
        uncounted = (self.is_a(word, kind) for kind in ("matter.n.03", "abstraction.n.06"))
        return self.lexicon.is_first_name(word) and not any(uncounted)

    def is_person(self, noun: str) -> bool:
        """Tell whether a noun or a name usually stands for a person."""
        return noun in CLASSES["personal"] or self.is_a(noun, "person.n.01")

    def is_animate(self, noun: str) -> bool:
        """Tell whether a noun usually stands for a person or an animal."""
        return self.is_person(noun) or self.is_a(noun, "animal.n.01")

    def is_place_or_group(self, name: str) -> bool:
        """Tell whether the lexicon has a name as that of a place or an organisation."""
        return self.is_proper(name) and any(self.is_a(name, kind) for kind in _NAMED_KINDS)

    def _is_transitive(self, verb: str) -> bool:
        """Tell whether a verb has an object in most of its uses."""
        share = sum(
            prior * frame.probability
            for sense, prior in self.lexicon.senses(verb, "v")
            for frame in self.lexicon.semframes(sense)
            if "object" in dict(frame.roles)
        )
        return share >= _TRANSITIVE

    def _is_adjectival(self, participle: str) -> bool:
        """Tell whether a participle is often an adjective, as "tired" and "boring" are."""
        if not self.knows(participle, "a"):  # "unplanted"
            return participle.startswith("un") and not self.entry(participle).known
        verb = self.lemma(participle, "VBN")
        uses = self.lexicon.frequency(participle, "a")
        return uses > max(2.0, 0.05 * self.lexicon.frequency(verb, "v"))

    def _entry(self, word: str) -> Entry:
        lemmas: dict[str, str] = {}
        known = True
        if word in CLOSED:
            weights = dict(CLOSED[word])
            if word in AUXILIARIES:
                lemmas["v"] = AUXILIARIES[word][0]
            elif not VERBS.isdisjoint(weights):
                lemmas["v"] = next(iter(self.lexicon.lemmas(word, "v")), word)
        elif is_number(word):
            weights = {"CD": 1.0}
        elif word in CLASSES["bound"]:
            weights = {"RB": 1.0}
        elif not (weights := self._open_weights(word, lemmas)) and self.is_proper(word):
            weights = {"NNP": 1.0}
        elif not weights:
            weights, lemmas, known = guess(word, self.lexicon)
        tag = max(weights, key=weights.__getitem__, default="X")
        return Entry(_terminals(word, weights, lemmas), tag, lemmas, known)

    def _open_weights(self, word: str, lemmas: dict[str, str]) -> dict[str, float]:
        """Return the weights of a word's tags from their frequencies, and fill in its lemmas."""
        counts = self._verb_counts(word, lemmas) | self._noun_counts(word, lemmas)
        if adjectives := self.lexicon.lemmas(word, "a"):
            lemmas["a"] = max(adjectives, key=lambda lemma: self.lexicon.frequency(lemma, "a"))
            counts["JJ"] = self.lexicon.frequency(lemmas["a"], "a")
            counts["JJ"] *= 1.0 if lemmas["a"] == word else 0.4
        if adverbs := self.lexicon.lemmas(word, "r"):
            counts["RB"] = self.lexicon.frequency(adverbs[0], "r") * (0.4, 1.0)[adverbs[0] == word]
        most = max(counts.values(), default=0.0) or 1.0
        weights = {tag: max(count / most, _RAREST) for tag, count in counts.items()}
        if "VBN" in weights or "VBG" in weights:
            _weigh_participle(weights, word == lemmas["v"])
        if word in CLASSES["month"] or word in CLASSES["abbreviation"] or self.is_given_name(word):
            weights.pop("NNS", None)
            weights["NNP"] = 1.0
            weights["GIVEN"] = 0.3 if word in CLASSES["month"] else 1.0
        elif "NN" in weights and self.is_proper(word):
            weights["NNP"] = weights.pop("NN")
        elif "NN" in weights and (share := self.lexicon.proper(word)) >= 0.25:
            weights["NNP"] = weights["NN"] * share
        if "v" not in lemmas and ("NN" in weights or "NNS" in weights):
            lemmas["v"] = lemmas["n"]
            weights |= dict.fromkeys(["VBZ"] if "NNS" in weights else ["VB"], _COINED)
        return weights

    def _verb_counts(self, word: str, lemmas: dict[str, str]) -> dict[str, float]:
        counts: dict[str, float] = {}
        for verb in self.lexicon.lemmas(word, "v"):
            lemmas.setdefault("v", verb)
            for tag in verb_tags(word, verb, self.lexicon):
                counts.setdefault(tag, self.lexicon.frequency(verb, "v") * _SHARES[tag])
        return counts

    def _verb_lemma(self, word: str, tag: str) -> str:
        """Return the verb of which a word is a form: "found" is *find* only in the past."""
        if word in CLOSED:
            return self.lemma(word, tag)
        fitting = (
            v for v in self.lexicon.lemmas(word, "v") if tag in verb_tags(word, v, self.lexicon)
        )
        return next(fitting, self.lemma(word, tag))

    def _noun_counts(self, word: str, lemmas: dict[str, str]) -> dict[str, float]:
        counts = {
            noun: self.lexicon.frequency(noun, "n") * _SHARES["NN" if noun == word else "NNS"]
            for noun in self.lexicon.lemmas(word, "n")
        }
        if not counts:
            return {}
        singular = max(counts, key=lambda noun: counts[noun] * (1 if noun == word else 6))
        lemmas["n"] = "person" if word == "people" else singular
        plural = singular != word or word in CLASSES["plural"]
        return {"NNS" if plural else "NN": sum(counts.values())}


def _weigh_participle(weights: dict[str, float], is_base: bool) -> None:
    """Give a participle the tag JP for its use as an adjective, which then has no other."""
    adjective = weights.get("JJ") if is_base else weights.pop("JJ", None)
    weights["JP"] = max(adjective, 0.3) if adjective else 0.08
    for tag in ("VBN", "VBG"):
        if tag in weights and not is_base:
            weights[tag] = max(weights[tag], 0.7)
    if "VBD" in weights and not is_base:
        weights["VBD"] = max(weights["VBD"], 0.3)


def _terminals(word: str, weights: dict[str, float], lemmas: dict[str, str]) -> dict[str, float]:
    terminals = dict(weights)
    for tag, weight in weights.items():
        lemma = lemmas.get("v" if tag in VERBS else "n" if tag == "NNS" else "", word)
        for name in sorted(narrowing_classes()):
            if lemma in CLASSES[name]:
                terminals[f"{tag}.{name}"] = weight
    if word in CLOSED:
        terminals[f'"{word}"'] = 1.0
    return terminals
