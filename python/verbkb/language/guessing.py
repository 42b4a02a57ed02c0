"""What the spelling of a word suggests, when the lexicon lacks it."""

from typing import NamedTuple

from verbkb.language.words import CLASSES
from verbkb.lexicon import Lexicon
from verbkb.morphology import stems

_VERB_TAGS = {"past": "VBD", "participle": "VBN", "present": "VBZ", "gerund": "VBG"}
_NOUN_ENDINGS = tuple(sorted(CLASSES["noun_ending"]))
_ADJECTIVE_ENDINGS = tuple(sorted(CLASSES["adjective_ending"]))
_VERB_ENDINGS = tuple(sorted(CLASSES["verb_ending"]))
_LONGEST_PREFIX = max(map(len, CLASSES["verb_prefix"]))


class Guess(NamedTuple):
    """The weights of a word's tags, its lemmas, and whether its parts are known words."""

    weights: dict[str, float]
    lemmas: dict[str, str]
    known: bool


def verb_tags(word: str, verb: str, lexicon: Lexicon) -> list[str]:
    """Return the tags that a word can have as a form of a verb."""
    tags = [tag for form, tag in _VERB_TAGS.items() if lexicon.inflect(verb, form) == word]
    if word == verb:
        return ["VB", "VBP", *tags]
    if word.endswith("ing"):
        return ["VBG"]
    return tags or (["VBZ"] if word.endswith("s") else ["VBD", "VBN"])


def guess(word: str, lexicon: Lexicon) -> Guess:
    """Return the likely readings of an unknown word. Most such words are names."""
    if not any(map(str.isalnum, word)):
        return Guess({}, {}, False)
    if _is_derived_adverb(word, lexicon):
        return Guess({"RB": 1.0}, {}, True)
    weights = _nominal_weights(word)
    verb, tags = _compound_verb(word, lexicon) or _regular_verb(word, lexicon)
    lemmas = {"v": verb}
    if "VBZ" in tags:
        lemmas["n"] = verb
        weights |= {"NNS": weights["NN"] + 0.1, "VBZ": 0.05}
    elif "VB" in tags:
        weights |= {"VB": 0.05, "VBP": 0.01} | dict.fromkeys(tags[2:], 0.5)
    else:
        weights = dict.fromkeys(tags, 1.0) | {"JP": 0.3, "NN": 0.1}
        weights |= {} if "-" in word else {"NNP": 0.4}
    if word.endswith("ly") and len(word) > 6:
        weights["RB"] = 3.0
    return Guess(weights, lemmas, False)


def _nominal_weights(word: str) -> dict[str, float]:
    if "-" in word:
        return {"NN": 0.7, "JJ": 0.5}
    if word.removesuffix("s").endswith(_NOUN_ENDINGS):
        return {"NN": 1.0, "NNP": 0.3}
    if word.endswith(_ADJECTIVE_ENDINGS):
        return {"JJ": 1.0, "NN": 0.2, "NNP": 0.2}
    return {"NNP": 1.0, "NN": 0.5, "JJ": 0.1}


def _is_derived_adverb(word: str, lexicon: Lexicon) -> bool:
    """Tell whether a word is a known adjective with "-ly"."""
    adjectives = (word[:-2], f"{word[:-1]}e", f"{word[:-3]}y", word[:-4])
    return (
        word.endswith("ly")
        and len(word) > 6
        and any(lexicon.frequency(adjective, "a") for adjective in adjectives)
    )


def _compound_verb(word: str, lexicon: Lexicon) -> tuple[str, list[str]] | None:
    """Return the lemma and tags of a known verb with a prefix: "co-wrote", "misheard"."""
    cuts = [word.rindex("-") + 1] if "-" in word else range(2, _LONGEST_PREFIX + 1)
    for cut in cuts:
        prefix, rest = word[:cut], word[cut:]
        # Two short parts are chance: "doled" is not "do" and "led".
        inflected = word.endswith(("ed", "ing")) and len(word) > 6
        likely = "-" in prefix or prefix in CLASSES["verb_prefix"] or inflected
        if likely and len(rest) > 2 and (verbs := lexicon.lemmas(rest, "v")):
            verb = next((verb for verb in verbs if verb != rest), rest)
            spaced = (prefix + verb).replace("-", "_")
            lemma = spaced if lexicon.frequency(spaced, "v") else prefix + verb
            return lemma, verb_tags(rest, verb, lexicon)
    return None


def _regular_verb(word: str, lexicon: Lexicon) -> tuple[str, list[str]]:
    """Return the lemma and tags that the spelling rules suggest."""

    def rank(stem: str) -> tuple[bool, bool, int]:
        known = any(lexicon.frequency(stem, pos) for pos in "na")
        return known, stem.endswith(_VERB_ENDINGS), -len(stem)

    guesses = stems(word, "v")
    if not guesses:
        return word, ["VB", "VBP"]
    return max((stem for stem, _ in guesses), key=rank), sorted({_VERB_TAGS[f] for _, f in guesses})
