"""Rewrites a tree so that one construction has one shape, whichever parser read it."""

from verbkb.language.tree import FINITE, NOUNS, VERBS, Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES, CLOSED, DETERMINERS, INDEFINITES, SEPARABLE

_RELATIVE = frozenset({"who", "whom", "which", "that"})
_QUANTIFIERS = frozenset({"every", "no", "most", "few", "wh"})


def repair(root: Word, words: list[Word], vocabulary: Vocabulary) -> Word:
    """Repair a sentence's tree in place, and return its root."""
    for word in words:
        if word.label == "punct" and not word.children and word.text == ",":
            if word.head and word.head.tag not in VERBS:
                continue
            word.detach()
        elif word.label in ("dative", "advmod", "prt") and word.child("pobj"):
            word.label = "prep"
    for word in words:
        if word.label in ("relcl", "acl") and word.tag in VERBS:
            _open_gap(word)
    for word in words:
        if word.tag in VERBS and word.label not in ("aux", "amod", "compound"):
            _repair_verb(word, vocabulary)
    if root.child("expl"):
        return _existential(root)
    return root


def is_time(noun: Word) -> bool:
    """Tell whether a noun phrase says when, as "last night" and "yesterday" do."""
    if "TIME" in CLOSED.get(noun.text, ()):
        return True
    return noun.text in CLASSES["time"] and any(
        child.text in CLASSES["deictic"] for child in noun.children
    )


def is_passive(verb: Word) -> bool:
    """Tell whether a verb is a passive participle."""
    if verb.tag not in ("VBN", "VBD"):
        return False
    if auxiliaries := verb.all("aux"):
        return auxiliaries[-1].lemma in ("be", "get") and not _is_has(auxiliaries[-1], verb)
    if verb.label == "conj" and verb.head and verb.tag == "VBN" and not verb.child("nsubj"):
        return is_passive(verb.head) and not verb.child("dobj")
    return verb.tag == "VBN" and verb.label in ("acl", "advcl", "xcomp", "oprd")


def _is_has(auxiliary: Word, verb: Word) -> bool:
    """Tell whether "'s" stands for "has", as in "she's eaten it"."""
    return auxiliary.text == "'s" and bool(verb.child("dobj") or verb.text == "been")


def _repair_verb(verb: Word, vocabulary: Vocabulary) -> None:
    if not verb.children:
        return
    _split_small_clause(verb)
    _promote_participle(verb, vocabulary)
    for child in verb.all("dobj", "attr", "acomp", "oprd", "prep", "advmod", "prt"):
        _raise_phrases(child, verb, vocabulary)
    _mark_particle(verb, vocabulary)
    for noun in verb.all("dobj"):
        if is_time(noun):
            noun.label = "npadvmod"
    if (receiver := verb.child("dative")) and not verb.child("dobj", "ccomp"):
        receiver.label = "dobj"
    if len(objects := verb.all("dobj")) == 2:
        objects[0].label = "dative"


def _split_small_clause(verb: Word) -> None:
    """Make the subject of "made [her leave]" or "made [it wider]" the verb's object."""
    inner = verb.child("ccomp")
    if not inner or verb.child("dobj") or not (subject := inner.child("nsubj")):
        return
    auxiliary = inner.child("aux")
    if inner.tag in FINITE or inner.child("mark") or (auxiliary and auxiliary.tag != "TO"):
        return
    subject.attach(verb, "dobj")
    inner.label = "xcomp" if inner.tag in VERBS else "oprd"


def _promote_participle(verb: Word, vocabulary: Vocabulary) -> None:
    """Read "is tired" and "got broken" as passives, as the grammar does."""
    state = verb.child("acomp")
    if verb.lemma not in ("be", "get") or not state or state.child("advmod", "conj"):
        return
    if vocabulary.entry(state.text).weight("VBN") < 0.5 or state.tag == "VBG":
        return
    auxiliary = Word(verb.text, verb.start, verb.end, verb.tag, verb.lemma)
    state.detach()
    verb.text, verb.start, verb.end, verb.tag = state.text, state.start, state.end, "VBN"
    verb.lemma = vocabulary.verb_lemma(state.text, "VBN")
    auxiliary.attach(verb, "aux")
    for child in list(state.children):
        child.attach(verb, child.label)


def _raise_phrases(word: Word, verb: Word, vocabulary: Vocabulary) -> None:
    """Give the verb the phrases that follow its arguments.

    Parsers attach them now here and now there, and a premise must agree with its hypothesis.
    """
    if (
        word.start < verb.start
        or _is_quantified(word)
        or (word.label == "attr" and verb.child("expl"))
    ):
        return
    is_state = word.label in ("acomp", "oprd", "advmod", "prt") and word.tag not in NOUNS
    for child in word.all("pobj", "prep", "xcomp", "ccomp", "acl"):
        if child.label == "pobj" or (child.text == "of" and not is_state):
            _raise_phrases(child, verb, vocabulary)
        elif child.label == "prep" and not _is_clothing(word, child, vocabulary):
            child.attach(verb, "prep")
            _raise_phrases(child, verb, vocabulary)
        elif is_state:
            child.attach(verb, child.label)
        elif child.tag == "VBG" and _describes_subject(word, verb, vocabulary):
            for gap in child.all("nsubj"):
                gap.detach()
            child.attach(verb, "advcl")


def _is_quantified(noun: Word) -> bool:
    if noun.text in INDEFINITES:
        return INDEFINITES[noun.text][1] in _QUANTIFIERS
    words = (noun, *noun.all("det", "predet"))
    return any(DETERMINERS.get(word.text) in _QUANTIFIERS for word in words)


def _is_clothing(noun: Word, preposition: Word, vocabulary: Vocabulary) -> bool:
    """Tell whether a phrase says what a person wears: "a woman in a red dress"."""
    worn = preposition.child("pobj")
    return bool(
        worn
        and preposition.text in ("in", "with")
        and vocabulary.is_a(worn.lemma, "clothing.n.01")
        and vocabulary.is_a(noun.lemma, "person.n.01")
    )


def _describes_subject(noun: Word, verb: Word, vocabulary: Vocabulary) -> bool:
    """Tell whether the "reading" of "sat on a bench reading" is said of the subject."""
    return (
        noun.label == "pobj"
        and verb.lemma in CLASSES["posture"]
        and not vocabulary.is_a(noun.lemma, "causal_agent.n.01")
        and not vocabulary.is_a(noun.lemma, "organism.n.01")
    )


def _mark_particle(verb: Word, vocabulary: Vocabulary) -> None:
    """Decide from the lexicon whether "over" in "knocked over the lamp" is a particle."""
    first = next((child for child in verb.children if child.start > verb.start), None)
    noun = verb.child("dobj")
    if first and first.label == "prt" and noun and not _takes_particle(verb, first, vocabulary):
        if "IN" in CLOSED.get(first.text, ()) and first.text not in CLASSES["adverbial_particle"]:
            first.label = "prep"
            noun.attach(first, "pobj")
    elif first and first.label == "prep" and not noun and (inner := first.child("pobj", "pcomp")):
        if is_time(inner) or _takes_particle(verb, first, vocabulary):
            inner.attach(verb, "dobj" if inner.label == "pobj" else "xcomp")
    for child in verb.all("advmod", "prep"):
        if "RP" in CLOSED.get(child.text, ()) and not child.children and child.start > verb.start:
            child.label = "prt"


def _takes_particle(verb: Word, particle: Word, vocabulary: Vocabulary) -> bool:
    if particle.text in SEPARABLE:
        return verb.lemma in SEPARABLE[particle.text]
    known = vocabulary.knows(f"{verb.lemma}_{particle.text}", "v")
    if particle.text in CLASSES["adverbial_particle"]:
        return known or verb.lemma not in CLASSES["moving"]
    if particle.text not in CLASSES["path_particle"] or verb.lemma in CLASSES["moving"]:
        return False
    return known or vocabulary.is_transitive(verb.lemma)


def _open_gap(clause: Word) -> None:
    """Put a word tagged GAP where a relative clause lacks its noun."""
    auxiliary = clause.child("aux")
    if auxiliary and auxiliary.tag == "TO":
        return
    pronoun = _relative_pronoun(clause)
    if pronoun and pronoun.label not in ("filler", "dobj", "mark", "advmod"):
        pronoun.tag = "GAP"
        return
    if pronoun:
        pronoun.detach()
    gap = Word("", clause.start, clause.start, "GAP")
    if pronoun and pronoun.text in ("where", "when"):
        place = Word("in", clause.end, clause.end, "IN", "in")
        place.attach(clause, "prep")
    fill_gap(clause, gap)


def _relative_pronoun(clause: Word) -> Word | None:
    for child in clause.children:
        if child.start > clause.start:
            break
        for word in child.subtree():
            if word.text in ("whose", "where", "when") or (
                word.text in _RELATIVE and word.label != "det"
            ):
                return word
    return None


def fill_gap(clause: Word, filler: Word) -> None:
    """Put a fronted phrase back: as the subject, after a stranded preposition or as the object."""
    if not clause.child("nsubj", "csubj", "expl"):
        filler.attach(clause, "nsubj")
        return
    while True:
        for word in clause.subtree():
            if _is_stranded(word):
                word.label = "prep"
                filler.attach(word, "pobj")
                return
        inner = clause.child("xcomp", "ccomp")
        if not inner or inner.tag not in VERBS:
            break
        if (
            not clause.child("dobj")
            and inner.label == "xcomp"
            and (
                inner.child("dobj") or clause.lemma not in CLASSES["control"] | CLASSES["gerundive"]
            )
        ):
            break
        clause = inner
    if noun := clause.child("dobj"):
        noun.label = "dative"
    filler.attach(clause, "attr" if clause.lemma == "be" else "dobj")


def _is_stranded(word: Word) -> bool:
    if word.children or word.label not in ("prep", "prt") or word.head is None:
        return False
    if word.label == "prep" or word.head.child("dobj"):
        return "IN" in CLOSED.get(word.text, ())
    return word.text in SEPARABLE and word.head.lemma not in SEPARABLE[word.text]


def _existential(be: Word) -> Word:
    """Read "there is no man singing" as "no man is singing", and "there is X" as "X is"."""
    noun = be.child("attr", "nsubj")
    if be.lemma != "be" or not noun:
        return be
    for there in be.all("expl"):
        there.detach()
    last = noun.conjuncts()[-1]
    clause = last.child("acl", "relcl")
    gap = clause.child("nsubj") if clause else None
    if not clause or not gap or gap.tag != "GAP":
        noun.label = "nsubj"
        for place in noun.all("prep")[-1:]:
            if place.text != "of":
                place.attach(be, "prep")
        return be
    gap.detach()
    reduced = clause.label == "acl"
    clause.detach()
    clause.label = "ROOT"
    noun.attach(clause, "nsubj")
    for child in list(be.children):
        child.attach(clause, child.label)
    if reduced:
        be.attach(clause, "aux")
    return clause
