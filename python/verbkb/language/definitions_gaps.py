"""Where a definition leaves out its object.

"Cause to die", "make wider", "have a liking for" and "cover with cloth" each lack one. Putting a
word in its place makes the definition a sentence that any parser can read.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from verbkb.language.definitions_text import TYPICAL_OBJECT, Words, is_a, share
from verbkb.lexicon import Lexicon

#: The word that is put in the gap.
OBJECT = "you"
#: After a typical object, these words stand for it.
_ITS = {"it": OBJECT, "them": OBJECT, "its": "your", "their": "your"}


class Gap(NamedTuple):
    """A clause with its missing object put in."""

    words: Words
    #: The verb that gets an object, if the clause would also be whole without one.
    verb: str | None = None


def find_gap(clause: Words, lexicon: Lexicon) -> Gap | None:
    """Return the clause with its object put in, or None if it has no place for one."""
    if TYPICAL_OBJECT in clause:
        at = clause.index(TYPICAL_OBJECT)
        rest = [word for word in clause[at + 1 :] if word != TYPICAL_OBJECT]
        rest = [_ITS.get(word, word) for word in rest]
        return Gap(closed((*_with_object(clause[:at], at, lexicon), *rest), lexicon))
    verb = _last_verb(clause, lexicon)
    if _needs_object(clause[verb], clause[verb + 1 :], lexicon):
        return Gap(closed(_owned_by_object(_with_object(clause, verb + 1, lexicon)), lexicon))
    verb = _last_alternative(clause, verb, lexicon)
    if stranded := _stranded(clause, verb, lexicon):
        placed = stranded[0] == 2 and is_a(clause[0], "placing")  # "put before"
        return Gap(closed(_with_object(clause, 1 if placed else stranded[0], lexicon), lexicon))
    if clause[verb] in ("be", "become"):
        return None
    if _has_object(clause[verb + 1 :], lexicon):
        ends_in_verb = clause[-2] == "to" and share(clause[-1], "v", lexicon) > 0.7
        return Gap((*clause, OBJECT), clause[-1]) if ends_in_verb else None
    rest = list(clause[verb + 1 :])
    if len(rest) > 2 and is_a(rest[0], "particle") and lexicon.lemmas(_joined(clause, verb), "v"):
        return None
    if rest[:2] == ["off", "the"] and is_a(clause[verb], "handling"):  # "cut off the top"
        return None
    if rest and is_a(rest[0], "either") and not _has_object(rest[1:], lexicon):
        if not lexicon.lemmas(phrasal := f"{clause[verb]}_{rest[0]}", "v"):
            phrasal = clause[verb]
        return Gap(_with_object(clause, verb + 2, lexicon), phrasal)
    if rest and is_a(rest[0], "particle") and lexicon.lemmas(f"{clause[verb]}_{rest[0]}", "v"):
        return Gap(_with_object(clause, verb + 1, lexicon), f"{clause[verb]}_{rest[0]}")
    return Gap(_with_object(clause, verb + 1, lexicon), clause[verb])


def _owned_by_object(clause: Words) -> Words:
    """In "cause to lose one's nerve", the nerve is the object's."""
    start = clause.index(OBJECT)
    if "to" not in clause[start + 1 : start + 3]:
        return clause
    end = clause.index("by") if "by" in clause[start:] else len(clause)
    owned = ({"our": "your", "ourselves": "yourself"}.get(w, w) for w in clause[start:end])
    return (*clause[:start], *owned, *clause[end:]) if end > start else clause


def _last_alternative(clause: Words, verb: int, lexicon: Lexicon) -> int:
    """Return the place of "match" in "try to equal or match", given that of "equal"."""
    for at in range(verb + 1, len(clause) if verb else 0):
        if clause[at] in (",", "or", "and") or (clause[at] == "to" and clause[at - 1] == "or"):
            continue
        if clause[at - 1] not in (",", "or", "and", "to") or not lexicon.lemmas(clause[at], "v"):
            break
        verb = at
    return verb


def _joined(clause: Words, verb: int) -> str:
    return "_".join(clause[verb : verb + 3])


def closed(clause: Words, lexicon: Lexicon) -> Words:
    """Return a clause in which each preposition that is still stranded has "something"."""
    for at in reversed(_stranded(clause, 0, lexicon)):
        if clause[at - 2] != OBJECT or not is_a(clause[at - 1], "either"):
            clause = (*clause[:at], "something", *clause[at:])
    return clause


def _with_object(clause: Words, at: int, lexicon: Lexicon) -> Words:
    """Put the object in, but before a particle: "take you off", "put you up"."""
    if at == 2 and is_a(clause[1], "particle", "either"):
        phrasal = lexicon.lemmas(f"{clause[0]}_{clause[1]}", "v")
        if is_a(clause[1], "particle") or (phrasal and is_a(clause[0], "handling")):
            at = 1
    return (*clause[:at], OBJECT, *clause[at:])


def _last_verb(clause: Words, lexicon: Lexicon) -> int:
    """Return the place of the last verb in a chain such as "try to avoid paying"."""
    at = 1 if clause[0] == "not" else 0
    while is_a(clause[at], "raising") or (at and clause[at].endswith("ing")):
        rest = [*clause[at + 1 : at + 4], "", ""]
        skipped = 1 if rest[0] == "not" else 0
        if rest[skipped] == "to" and share(rest[skipped + 1], "v", lexicon) > 0.1:
            at += skipped + 2
        elif clause[at] == "be" and is_a(rest[0], "disposed") and rest[1] == "to" and rest[2]:
            at += 3
        elif clause[at] not in ("be", "keep") and _is_gerund(rest[0], lexicon):
            at += 1
        else:
            break
    return at


def _is_gerund(word: str, lexicon: Lexicon) -> bool:
    return word.endswith("ing") and any(verb != word for verb in lexicon.lemmas(word, "v"))


def _needs_object(verb: str, rest: Sequence[str], lexicon: Lexicon) -> bool:
    """Tell whether a verb is followed at once by what is said of its object."""
    first, second = (*rest[:2], "", "")[:2]
    if is_a(verb, "controlling") and (first, second) == ("not", "to"):
        return True
    if is_a(verb, "controlling") and first == "to":
        return share(second, "v", lexicon) > 0.05 or share(second, "r", lexicon) > 0.5
    if is_a(verb, "bare") and share(first, "v", lexicon) > 0.6 and second != "of":
        return True
    if first in ("certain", "sure") and second in ("of", "that"):
        return False
    return verb in ("make", "render") and _is_state(rest, lexicon)


def _is_state(words: Sequence[str], lexicon: Lexicon) -> bool:
    """Tell whether the words start with adjectives that no noun follows."""
    found = False
    for word in words:
        if is_a(word, "preposition", "subordinator", "hedge") and word != "as":
            break
        if word in (",", "or", "and") or is_a(word, "degree") or share(word, "r", lexicon) > 0.7:
            continue
        if is_a(word, "determiner"):
            return False
        noun = share(word, "n", lexicon)
        if noun > 0.9 or (noun > 0.5 and not lexicon.lemmas(word, "a")):
            return False
        if lexicon.lemmas(word, "n") and not lexicon.lemmas(word, "a") and not word.endswith("ed"):
            return False
        found = True
    return found


def _stranded(clause: Words, verb: int, lexicon: Lexicon) -> list[int]:
    """Return the places just after the prepositions that have no object."""
    places = []
    for at in range(verb + 1, len(clause)):
        word, following = clause[at], (*clause[at + 1 : at + 2], "")[0]
        if not is_a(word, "preposition") or is_a(f"{word}_{following}", "double"):
            continue
        if is_a(word, "either") and (at == verb + 1 or is_a(clause[at - 1], "determiner")):
            continue
        if clause[at - 1] in ("and", "rather"):
            continue
        if word in ("past", "like", "near", "inside", "outside", "according") and at > verb + 1:
            continue
        if (
            not following
            or is_a(following, "preposition")
            or following in ("so", "while", "when")
            or _only_adverbs(clause[at + 1 :], lexicon)
        ):
            places.append(at + 1)
    return places


def _only_adverbs(words: Words, lexicon: Lexicon) -> bool:
    """Tell whether adverbs alone come before the next preposition: "stick to *closely*"."""
    start = takewhile(lambda word: not is_a(word, "preposition"), words)
    content = [word for word in start if word not in (",", "or", "and")]
    return bool(content) and all(w.endswith("ly") and not share(w, "n", lexicon) for w in content)


def _has_object(rest: Sequence[str], lexicon: Lexicon) -> bool:
    """Tell whether a noun phrase or a clause follows a verb, after any particles and adverbs."""
    for at, word in enumerate(rest):
        if is_a(word, "determiner") or word in ("that", "how", "what", "whether", "where", "we"):
            following = (*rest, "")[at + 1]
            return word not in ("all", "much") or not (
                not following or is_a(following, "preposition")
            )
        if is_a(word, "preposition", "subordinator"):
            return False
        if word in (",", "or", "and") or is_a(word, "particle", "degree"):
            continue
        adverb, noun = share(word, "r", lexicon), share(word, "n", lexicon)
        if adverb > 0.3 or (word.endswith("ly") and noun < 0.5) or share(word, "a", lexicon) > 0.6:
            continue
        return not word.endswith("ed")
    return False
