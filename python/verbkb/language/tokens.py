"""Text to sentences of words. Capitals, accents and the style of quotes leave no trace."""

import re
import unicodedata

from verbkb.language.tree import Sentence, Word
from verbkb.language.words import CLASSES, CLOSED, CONTRACTIONS, UNITS
from verbkb.morphology import folded

_PLAIN = str.maketrans(
    "\u00b4\u2018\u2019\u02bc`\u201c\u201d\u201e«»\u2010\u2011*", "'''''\"\"\"\"\"-- "
)
_TOKEN = re.compile(
    r"(?:[^\W\d_]\.){2,}|\d+(?:[.,:/]\d+)+|\w+(?:(?:[-'&]|\.(?=com\b|org\b|net\b))\w+)*"
    # Tokenisers set a clitic apart: "ca n't", "didn ' t", "John 's".
    r"(?:\s+(?:n't|'(?:s|re|m|ve|ll|d)(?!'))\b|(?<=n)\s*'\s*t\b|(?<=\w\w)\s+(?-i:nt)\b)?"
    r"|--+|\S",
    re.IGNORECASE,
)
_CLITIC = re.compile(r"(.+?)(n't|'(?:s|re|m|ve|ll|d))")
_STOPS = frozenset(".!?;\u2026")
_PAUSES = frozenset(",()[]:-\u2013\u2014")
_SYMBOLS = {"&": "and", "%": "percent"}
_CURRENCIES = {"$": "dollars", "£": "pounds", "€": "euros"}
_BOUNDS = {tuple(bound.split("_")): bound for bound in CLASSES["bound"]}
_UNIT_STARTS = frozenset(words[0] for words in (*UNITS, *_BOUNDS))
_LONGEST_UNIT = max(map(len, UNITS))


def normalise(text: str) -> str:
    """Return the text to which the words' offsets refer."""
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def plain(text: str) -> str:
    """Return text with straight quotes and hyphens, and without Markdown's asterisks."""
    return normalise(text).translate(_PLAIN)


def is_number(word: str) -> bool:
    """Tell whether a word is a number, in figures or in letters."""
    if word[:1].isdigit():
        return word[-1].isdigit()
    return all("CD" in CLOSED.get(part, ()) for part in word.split("-"))


def split_sentences(text: str, *, initials: bool = True) -> list[Sentence]:
    """Return the sentences of a text. With ``initials``, "W." may be part of a name."""
    words = _words(text)
    sentences = [Sentence([])]
    quoted = False
    for index, word in enumerate(words):
        current = sentences[-1]
        if word.text == '"':
            quoted = not quoted
        elif word.text not in _STOPS:
            if not current.words:
                current.quoted = quoted and len(sentences) > 1
            _add(current.words, word)
        elif current.words and _ends_sentence(words, index, initials):
            current.asks = word.text == "?"
            sentences.append(Sentence([]))
        elif current.words and _begins_name(words, index):
            words[index - 1].tag = words[index + 1].tag = "NNP"
    for sentence in sentences:
        if sentence.words and sentence.words[-1].text == ",":
            sentence.words.pop()
        sentence.words = _join_units(sentence.words)
    return [sentence for sentence in sentences if sentence.words]


def _words(text: str) -> list[Word]:
    words: list[Word] = []
    in_single_quotes = False
    for match in _TOKEN.finditer(text.translate(_PLAIN).replace("&apos;", "'".rjust(6))):
        word, (start, end) = folded("".join(match.group().split())), match.span()
        if "_" in word and not (word := "_".join(filter(None, word.split("_")))):
            continue  # At the edge of a word, an underscore is Markdown's: "_not_".
        if word == "'":
            follows = bool(words) and words[-1].end == start
            if follows and not in_single_quotes and words[-1].text.endswith("s"):
                words.append(Word("'s", start, end))
            in_single_quotes = not follows
        elif "'" in word or word in CONTRACTIONS:
            words.extend(_expand(word, start, end, len(match.group().split()[0])))
        else:
            words.append(Word(_SYMBOLS.get(word, word), start, end))
    return words


def _expand(word: str, start: int, end: int, unbroken: int) -> list[Word]:
    """Return the words that a contraction stands for. A space may follow ``unbroken`` of it."""
    if word in CONTRACTIONS:
        *first, last = CONTRACTIONS[word].split()
        middle = max(start, end - 3)
        return [*(Word(each, start, middle) for each in first), Word(last, middle, end)]
    if match := _CLITIC.fullmatch(word):
        stem, clitic = match.groups()
        middle = end - len(clitic)
        stems = [Word(stem, start, min(middle, start + unbroken))]
        if stem.endswith("n't") and stem.count("'") == 1:
            stems = _expand(stem, start, middle, unbroken)
        return [*stems, Word(CONTRACTIONS[clitic], middle, end)]
    return [Word(word, start, end)]


def _add(words: list[Word], word: Word) -> None:
    """Add a word to a sentence. Brackets, dashes and colons all count as one comma."""
    if word.text in _PAUSES or word.text.startswith("--"):
        if words and words[-1].text != ",":
            words.append(Word(",", word.start, word.end))
        return
    if word.text in CLASSES["name_suffix"] and words and words[-1].text == ",":
        words.pop()
    if words and words[-1].text in _CURRENCIES and word.text[0].isdigit():
        words[-1].text, word.text = word.text, _CURRENCIES[words[-1].text]
    words.append(word)


def _ends_sentence(words: list[Word], index: int, initials: bool) -> bool:
    """Tell a sentence's final mark from that of "Dr.", "George W." or "Yahoo!"."""
    if index + 1 == len(words) or words[index].text in "?;":
        return True
    before, after = words[index - 1].text, words[index + 1].text
    tags = CLOSED.get(after, {})
    if words[index].text == "!":
        return not ("BE" in tags or "HAVE" in tags or index == 1)
    shortened = before in CLASSES["abbreviation"] or (
        initials and len(before) == 1 and before.isalpha()
    )
    return not shortened or "DT" in tags or "PRP" in tags


def _begins_name(words: list[Word], index: int) -> bool:
    """Tell whether a full stop inside a sentence is that of an initial or a title."""
    before, after = words[index - 1].text, words[index + 1].text
    shortened = len(before) == 1 or before in CLASSES["title"] or before == "st"
    return words[index].text == "." and shortened and after.isalpha() and after not in CLOSED


def _join_units(words: list[Word]) -> list[Word]:
    """Make one word of "in front of", "no one" and the "at least" before a number."""
    joined = []
    index = 0
    while index < len(words):
        word, length = words[index], 1
        if word.text in CLASSES["supposing"] and _opens_clause(words, index):
            word = Word("if", word.start, word.end)
            length += words[index + 1].text == "that"
        elif word.text in _UNIT_STARTS:
            ahead = tuple(word.text for word in words[index : index + _LONGEST_UNIT])
            text, length = _unit(ahead)
            word = Word(text, word.start, words[index + length - 1].end)
        joined.append(word)
        index += length
    return joined


def _opens_clause(words: list[Word], index: int) -> bool:
    """Tell "provided she leaves, ..." from "the food, provided by the hosts, ..."."""
    opens = index == 0 or words[index - 1].text == ","
    return opens and index + 2 < len(words) and "IN" not in CLOSED.get(words[index + 1].text, ())


def _unit(ahead: tuple[str, ...]) -> tuple[str, int]:
    if ahead[:2] in _BOUNDS and len(ahead) > 2 and is_number(ahead[2]):
        return _BOUNDS[ahead[:2]], 2
    for length in range(len(ahead), 0, -1):
        if ahead[:length] in UNITS:
            return UNITS[ahead[:length]], length
    return ahead[0], 1
