"""Puts a who or what question in the order of a statement, so that it is read like one."""

from verbkb.errors import InputError
from verbkb.language.gaps import fill_gap
from verbkb.language.parsing import Parser
from verbkb.language.tree import Sentence, Word
from verbkb.language.words import AUXILIARIES, CLOSED

_ASKING = frozenset({"who", "whom", "what", "which", "whose"})
#: The most words that "which ..." may have, and that a subject after the auxiliary may have.
_LONGEST_PHRASE = 14


def is_question(sentence: Sentence) -> bool:
    """Tell whether a sentence asks something, whether or not it has a question mark."""
    first = sentence.words[0].text
    if sentence.asks:
        return True
    if first in AUXILIARIES:  # "Had she known, ..." is a condition
        return first not in ("had", "were") or all(word.text != "," for word in sentence.words)
    if first in ("where", "why", "how", "when") and len(sentence.words) > 1:
        return _is_auxiliary(sentence.words[1]) or first == "how"
    return first in ("who", "whom", "which", "whose")


def parse_question(sentence: Sentence, parser: Parser) -> Word:
    """Give a question the tree of a statement, and return the word that asks."""
    words = sentence.words
    asking = next((word for word in words if word.text in _ASKING), None)
    if asking is None:
        raise InputError("a question must ask who, whom, whose, what or which")
    start = words.index(asking)
    split = next((i for i, word in enumerate(words) if i > start and _is_auxiliary(word)), None)
    order = _uninverted(words[split:], parser) if split and start <= 1 else None
    if order and split:
        sentence.words = order
        parser.parse([sentence])
        fronted = _phrase(words[start:split], parser)
        if sentence.root and fronted:
            _put_back(sentence.root, fronted, words[0] if start else None)
            sentence.words = [*words[:split], *order]
            return asking
        sentence.root = None
        return asking
    text = asking.text
    asking.text = _stand_in(words[start:], parser)
    parser.parse([sentence])
    asking.text = asking.lemma = text
    return asking


def _is_auxiliary(word: Word) -> bool:
    return word.text in AUXILIARIES or "MD" in CLOSED.get(word.text, ())


def _weight(words: list[Word], parser: Parser) -> float:
    parse = parser.by_grammar(words)
    return parse.weight if parse else 0.0


def _uninverted(words: list[Word], parser: Parser) -> list[Word] | None:
    """Return "Ann did buy" for "did Ann buy"; nothing if the words are not inverted."""
    length = 2 if len(words) > 1 and words[1].text == "not" else 1
    auxiliary, rest = words[:length], words[length:]
    best, order = _weight([Word("someone", 0, 0), *words], parser) * 0.05, None
    for place in range(1, min(len(rest), _LONGEST_PHRASE)):
        candidate = [*rest[:place], *auxiliary, *rest[place:]]
        parse = parser.by_grammar(candidate)
        if parse and parse.analysis[place][2] == "aux" and parse.weight > best:
            best, order = parse.weight, candidate
    return order


def _stand_in(words: list[Word], parser: Parser) -> str:
    """Return a plain word for a question's first: "that" in "which dog", "someone" for "who"."""
    if words[0].text in ("who", "whom"):
        return "someone"
    if words[0].text == "whose":
        return "his"
    choices = ("the", "something") if words[0].text == "which" else ("something", "the")
    return max(choices, key=lambda text: _weight([Word(text, 0, 0), *words[1:]], parser))


def _phrase(words: list[Word], parser: Parser) -> Word | None:
    """Return the head of a fronted phrase such as "which old book"."""
    asking, text = words[0], words[0].text
    carrier = Sentence([*words, Word("is", 0, 0), Word("here", 0, 0)])
    asking.text = _stand_in(carrier.words, parser)
    parser.parse([carrier])
    asking.text = asking.lemma = text
    return carrier.root.child("nsubj") if carrier.root else None


def _put_back(root: Word, phrase: Word, preposition: Word | None) -> None:
    if preposition is None:
        fill_gap(root, phrase)
        return
    preposition.tag, preposition.lemma = "IN", preposition.text
    preposition.attach(root, "prep")
    phrase.attach(preposition, "pobj")
