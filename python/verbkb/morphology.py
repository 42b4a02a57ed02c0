"""Regular English inflection, forward and backward. Irregular words are facts in the kb."""

import re
import unicodedata
from functools import cache
from pathlib import Path

#: The inflected forms of each part of speech.
FORMS = frozendict(
    {
        "v": ("past", "participle", "present", "gerund"),
        "n": ("plural",),
        "a": ("comparative", "superlative"),
        "r": ("comparative", "superlative"),
    }
)
_SUFFIXES = frozendict(
    {
        "past": "ed",
        "participle": "ed",
        "present": "s",
        "gerund": "ing",
        "plural": "s",
        "comparative": "er",
        "superlative": "est",
    }
)
_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]|qu)*[aeiou][^aeiouwxyh]")
#: A longer verb may double its last letter too, as spelling cannot show: "backlogged".
_DOUBLED = re.compile(r".*[aeiou].*[^aeiou][aeiou]([bdglmnprt])\1")
_PREFIX = re.compile(r".*-|cross|de|mis|out|over|pre|re|under|un|up")
_CONSONANT_Y = re.compile(r".*[^aeiou]y")
_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_WORD = re.compile("[a-z\x80-\U0010ffff]+")


def folded(text: str) -> str:
    """Return text as the lexicon spells it: in lower case, with no accents on Latin letters."""
    if text.isascii():
        return text.lower()
    return _WORD.sub(_unaccented, unicodedata.normalize("NFC", text.lower()))


@cache
def accented_words() -> frozenset[str]:
    """Return the words that keep their accents, as they would be other words without: rosé."""
    return frozenset(Path(__file__).with_name("accented.txt").read_text(encoding="utf-8").split())


def _unaccented(word: re.Match[str]) -> str:
    if word[0].removesuffix("s") in accented_words():
        return word[0]
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", word[0])))


def regular(word: str, form: str) -> str:
    """Return the form that the spelling rules give a single word."""
    suffix = _SUFFIXES[form]
    if suffix == "ing":
        if word.endswith("ie"):
            return f"{word[:-2]}ying"
        if re.fullmatch(r".+[^eoy]e", word):
            return f"{word[:-1]}ing"
    elif _CONSONANT_Y.fullmatch(word):
        return f"{word[:-1]}i{'es' if suffix == 's' else suffix}"
    elif suffix == "s":
        hisses = word.endswith(("s", "x", "z", "ch", "sh"))
        return word + ("es" if hisses else "s")
    elif word.endswith("e"):
        return word + suffix[1:]
    return word + (word[-1] if _SHORT_SYLLABLE.fullmatch(word) else "") + suffix


def stems(word: str, pos: str) -> list[tuple[str, str]]:
    """Return each string of which ``word`` would be a regular form, with that form."""
    found = []
    for form in FORMS[pos]:
        if word.endswith(_SUFFIXES[form]):
            stem = word.removesuffix(_SUFFIXES[form])
            guesses = (stem, f"{stem}e", stem[:-1], f"{stem[:-1]}y", f"{stem[:-2]}y")
            for guess in dict.fromkeys((*guesses, f"{stem[:-1]}ie")):
                if len(guess) > 1 and regular(guess, form) == word:
                    found.append((guess, form))
            if pos == "v" and form != "present" and _DOUBLED.fullmatch(stem):
                found.append((stem[:-1], form))
    return found


def split_prefix(verb: str) -> tuple[str, str]:
    """Return a verb's prefix, if it has one, and the rest, which inflects as it does alone."""
    prefix = found[0] if (found := _PREFIX.match(verb)) else ""
    return prefix, verb.removeprefix(prefix)


def split_head(lemma: str, pos: str) -> tuple[str, str, str]:
    """Return what precedes the word that inflects, that word, and what follows it."""
    if pos == "v":
        head, separator, rest = lemma.partition("_")
        return "", head, separator + rest
    rest, separator, head = lemma.rpartition("_")
    return rest + separator, head, ""


def takes_suffix(adjective: str) -> bool:
    """Tell whether an adjective is short enough for -er: wide and happy, but not careful."""
    syllables = len(re.findall("[aeiouy]+", adjective.removesuffix("e")))
    return syllables <= (2 if adjective.endswith(("y", "ow")) else 1)
