"""Puts fronted phrases back where they are understood: in relative clauses and questions."""

from verbkb.language.tree import VERBS, Word, is_passive
from verbkb.language.words import CLASSES, CLOSED, SEPARABLE

_RELATIVE = frozenset({"who", "whom", "which", "that", "whose", "where", "when"})
_FREE = frozenset({"what", "whatever", "whoever"})
_TAKING_VERBS = CLASSES["control"] | CLASSES["gerundive"]


def free_relative(clause: Word) -> Word | None:
    """Read "what Ann cooked" as "the thing that Ann cooked", and return the relative clause."""
    verb = clause.head
    if not verb or (clause.label != "csubj" and verb.lemma in CLASSES["saying"]):
        return None
    word = next((w for w in clause.children if w.text in _FREE and w.start < clause.start), None)
    if not word or word.tag == "WH":
        return None
    word.attach(verb, {"csubj": "nsubj", "pcomp": "pobj"}.get(clause.label, "dobj"))
    word.tag = "FREE"
    clause.attach(word, "relcl")
    return clause


def open_gap(clause: Word) -> None:
    """Put a word tagged GAP where a relative clause lacks its noun."""
    if any(auxiliary.tag == "TO" for auxiliary in clause.all("aux")):
        return
    pronoun = _relative_pronoun(clause)
    if pronoun and pronoun.label not in ("filler", "dobj", "mark", "advmod"):
        pronoun.tag = "GAP"
        return
    if pronoun and pronoun.text == "that" and _is_complement(clause, pronoun):
        clause.label, pronoun.label = "acl", "mark"
        return
    if pronoun:
        pronoun.detach()
    if pronoun and pronoun.text in ("where", "when"):
        Word("in", clause.end, clause.end, "IN", "in").attach(clause, "prep")
    fill_gap(clause, Word("", clause.start, clause.start, "GAP"))


def _is_complement(clause: Word, that: Word) -> bool:
    """Tell "the report that Ann resigned" from "the report that Ann wrote"."""
    if not clause.head or clause.head.lemma not in CLASSES["message"]:
        return False
    if any(map(is_stranded, clause.children)):
        return False
    filled = any(word is not that for word in clause.all("dobj", "attr", "acomp", "ccomp"))
    return filled or is_passive(clause) or clause.lemma not in CLASSES["handling"]


def _relative_pronoun(clause: Word) -> Word | None:
    for child in clause.children:
        if child.start > clause.start:
            break
        for word in child.phrase()[:2]:
            if word.text in _RELATIVE and (word.label != "det" or word.text == "whose"):
                word.label = "poss" if word.text == "whose" else word.label
                return word
    return None


def fill_gap(clause: Word, filler: Word) -> None:
    """Put a fronted phrase back: as the subject, after a stranded preposition or as the object."""
    if not clause.child("nsubj", "csubj", "expl"):
        filler.attach(clause, "nsubj")
        return
    if stranded := next(filter(is_stranded, clause.subtree()), None):
        stranded.label = "prep"
        filler.attach(stranded, "pobj")
        return
    while (inner := clause.child("xcomp", "ccomp")) and _holds_gap(inner, clause):
        clause = inner
    if noun := clause.child("dobj"):
        if filler.text in ("who", "whom"):
            filler.attach(clause, "dative")
            return
        noun.label = "dative"
    filler.attach(clause, "attr" if clause.lemma == "be" else "dobj")


def _holds_gap(inner: Word, outer: Word) -> bool:
    """Tell "what did she want to buy" from "whom did she ask to leave"."""
    if inner.tag not in VERBS:
        return False
    if inner.label == "ccomp" or outer.child("dobj") or is_passive(outer):
        return True
    return not inner.child("dobj") and outer.lemma in _TAKING_VERBS


def is_stranded(word: Word) -> bool:
    """Tell whether a word is a preposition that lacks its object, and no particle."""
    if word.children or word.label not in ("prep", "prt") or word.head is None:
        return False
    if word.label == "prep" or word.head.child("dobj"):
        return "IN" in CLOSED.get(word.text, ())
    if word.text in CLASSES["adverbial_particle"] or word.text in CLASSES["path_particle"]:
        return False
    return word.head.lemma not in SEPARABLE.get(word.text, ())
