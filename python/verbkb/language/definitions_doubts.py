"""Signs that a definition was misread, and the shorter clauses that can be read in its place.

"Print with a tool that has wheels" still entails "print with a tool", and "print". A rule that is
cut back says less than its definition, so it never runs backward.
"""

from collections import Counter
from collections.abc import Iterator

from verbkb.forms import SLOTS, And, Entity, Form, Maybe, Or, Predicate, Quality, Unread, parts
from verbkb.language.definitions_gaps import OBJECT
from verbkb.language.definitions_text import Words, is_a, share
from verbkb.lexicon import Lexicon
from verbkb.terms import Var

#: A word that is a noun less often than this is probably not one here.
_LEAST_NOUN = 0.1
#: The most prepositional phrases that a parser is trusted to attach.
_MOST_PHRASES = 2
_RELATIVES = ("which", "who", "whose")


def is_doubtful(clause: Words, form: Form, lexicon: Lexicon) -> bool:
    """Tell whether a clause's form shows that the parser went wrong."""
    found = list(parts(form))
    alternatives = sum(len(part.forms) - 1 for part in found if isinstance(part, Or))
    return alternatives < clause.count("or") or any(_is_odd(part, lexicon) for part in found)


def is_involved(clause: Words, form: Form) -> bool:
    """Tell whether a clause has a relative or adverbial clause, or many phrases to attach."""
    phrases = [word for word in clause if is_a(word, "preposition") and word not in ("of", "to")]
    return len(phrases) > _MOST_PHRASES or any(
        key == "clause" or (key not in (*SLOTS, "by", "from") and _has_event(value))
        for part in parts(form)
        if isinstance(part, Predicate | Entity)
        for key, value in (part.args if isinstance(part, Predicate) else part.modifiers)
    )


def shortened(clause: Words) -> Iterator[Words]:
    """Yield the beginnings of a clause that follow from it and keep its object, longest first."""
    held = OBJECT if OBJECT in clause else next((w for w in clause if is_a(w, "indefinite")), "")
    least = clause.index(held) if held else 0
    for at in range(len(clause) - 1, least, -1):
        kept, rest = clause[:at], clause[at:]
        if _is_boundary(clause, at) and _stands_alone(kept) and not _splits_choice(kept, rest):
            yield kept


def _has_event(form: Form) -> bool:
    return any(isinstance(part, Predicate) for part in parts(form))


def _is_odd(form: Form, lexicon: Lexicon) -> bool:
    match form:
        case Unread() | Maybe():
            return True
        case Predicate(args=args):
            counts = Counter(key for key, _ in args if key != "manner")
            return bool(counts.keys() & {"quality", "clause"}) or max(counts.values() or [0]) > 1
        case Quality(lemma, modifiers):
            stray = is_a(lemma, "preposition") and not is_a(lemma, "adverbial")
            return stray or ("degree", Quality("as")) in modifiers
        case And(forms) | Or(forms):
            return {Var, Quality} <= set(map(type, forms))
        case Entity(head) if lexicon.lemmas(head, "a"):
            return share(head, "n", lexicon) < _LEAST_NOUN
    return False


def _is_boundary(clause: Words, at: int) -> bool:
    word, before = clause[at], clause[at - 1]
    if before in (",", "or", "and") or is_a(before, "preposition", "subordinator", "determiner"):
        return is_a(before, "indefinite") and is_a(word, "preposition", "subordinator")
    if word == "to" and any(is_a(each, "raising", "controlling") for each in clause[:at][-2:]):
        return False
    if word.endswith("ly") and clause[at + 1 : at + 2] in (("or",), ("and",)):
        return not is_a(before, "copula", "degree") and _is_last_word_or_phrase(clause[at + 2 :])
    if word == "of" or (word == "that" and at < 3):
        return False
    return is_a(word, "preposition", "subordinator") or word in _RELATIVES


def _is_last_word_or_phrase(words: Words) -> bool:
    return len(words) == 1 or any(is_a(word, "preposition") for word in words[:1])


def _stands_alone(kept: Words) -> bool:
    if any(is_a(word, "negating", "denying") for word in kept):
        return False
    last = next(w for w in reversed(kept) if w != OBJECT and not is_a(w, "indefinite"))
    return not is_a(last, "incomplete", "particle") or (len(kept) > 2 and is_a(last, "particle"))


def _splits_choice(kept: Words, rest: Words) -> bool:
    """Tell whether an alternative in ``rest`` may be one to a phrase in ``kept``."""
    earlier = any(is_a(word, "preposition") for word in kept)
    return any(
        word == "or" and (is_a(before, "preposition") or (earlier and is_a(after, "preposition")))
        for before, word, after in zip(rest, rest[1:], rest[2:], strict=False)
    )
