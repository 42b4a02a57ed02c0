"""Rewrites a tree so that one construction has one shape, whichever parser read it."""

from verbkb.language.gaps import free_relative, open_gap
from verbkb.language.tree import FINITE, NOUNS, VERBS, Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import AUXILIARIES, CLASSES, CLOSED, DETERMINERS, INDEFINITES, SEPARABLE

_CLAUSES = frozenset({"csubj", "ccomp", "pcomp"})
_LINKING = (CLASSES["linking"] | {"be"}) - {"run"}
_AFTER_VERB = ("dobj", "attr", "acomp", "oprd", "prep", "advmod", "prt")


def repair(root: Word, words: list[Word], vocabulary: Vocabulary) -> Word:
    """Repair a sentence's tree in place, and return its root."""
    for word in words:
        if word.text == "," and not word.children:
            word.detach()
        elif word.label in ("dative", "advmod", "prt") and word.child("pobj"):
            word.label = "prep"
        elif word.label in ("conj", "appos") and word.tag not in VERBS:
            _repair_conjunct(word, vocabulary)
    verbs = [
        w for w in words if w.tag in VERBS and w.label not in ("aux", "amod", "compound", "prt")
    ]
    for verb in verbs:
        if verb.label in ("relcl", "acl") or (verb.label in _CLAUSES and free_relative(verb)):
            open_gap(verb)
    for verb in verbs:
        if verb.child("expl"):
            main = _existential(verb)
            root = main if verb is root else root
    for verb in verbs:
        _repair_verb(verb, vocabulary)
    return root


def _repair_conjunct(noun: Word, vocabulary: Vocabulary) -> None:
    first = noun.head
    if first is None:
        return
    if noun.label == "appos":  # "the soup, not the bread"
        noun.label = "conj" if any(w.text == "not" for w in noun.all("advmod")) else "appos"
    elif noun.joiner() == "but" and _quantifier(first) in ("every", "no"):  # "everyone but Tom"
        (but, *_) = first.all("cc")
        but.text, but.label = "except", "prep"
        noun.attach(but, "pobj")
    elif (subject := _subject_above(first)) and _is_second_subject(noun, subject, vocabulary):
        for word in first.all("cc"):
            word.attach(subject, "cc")
        noun.attach(subject, "conj")
        for clause in subject.all("acl", "relcl", "prep"):
            if clause.start > noun.start:
                clause.attach(noun, clause.label)


def _subject_above(noun: Word) -> Word | None:
    """Return the subject whose modifier ends in ``noun``, if it is not coordinated already."""
    above = noun.head if noun.label in ("pobj", "dobj") else None
    while above and above.label in ("prep", "pobj", "acl"):
        above = above.head
    return above if above and above.label == "nsubj" and not above.child("conj") else None


def _is_second_subject(noun: Word, subject: Word, vocabulary: Vocabulary) -> bool:
    """Tell whether "a boy" in "a girl in a coat and a boy are ..." goes with the girl."""
    verb = subject.head
    finite = (verb.child("aux") or verb).text if verb else ""
    if subject.tag == "NN" and finite in AUXILIARIES and finite not in ("had", "did"):
        return finite in CLASSES["plural_verb"]
    first = noun.head.lemma if noun.head else ""
    return vocabulary.is_animate(noun.lemma) and not vocabulary.is_animate(first)


def _repair_verb(verb: Word, vocabulary: Vocabulary) -> None:
    _split_small_clause(verb)
    _promote_participle(verb, vocabulary)
    _unfloat_quantifier(verb)
    _read_causative(verb, vocabulary)
    for child in verb.all(*_AFTER_VERB):
        if child.children and child.start > verb.start:
            _raise_phrases(child, verb, vocabulary)
    _mark_particle(verb, vocabulary)
    for preposition in verb.all("prep"):
        _read_gerund(preposition, vocabulary)
    for noun in verb.all("dobj"):
        if verb.lemma == "be":
            noun.label = "attr"
        elif _is_time(noun):
            noun.label = "npadvmod"
        elif noun.text in CLASSES["direction"] and not noun.children:
            noun.label = "advmod"
        elif _quantifier(noun) in ("every", "most"):
            _lower_place(noun, verb)
    for state in verb.all("acomp"):  # "ran faster", "taught Chinese"
        entry = vocabulary.entry(state.text)
        if verb.lemma not in _LINKING and entry.weight("RB"):
            state.label = "advmod"
        elif verb.lemma not in _LINKING and entry.weight("NNP"):
            state.tag, state.label = "NN", "dobj"
    if (receiver := verb.child("dative")) and not verb.child("dobj", "ccomp"):
        receiver.label = "dobj"
    if len(objects := verb.all("dobj")) == 2:
        objects[0].label = "dative"
    if (gerund := verb.child("csubj")) and gerund.tag == "VBG" and not gerund.children:
        gerund.tag, gerund.label, gerund.lemma = "NN", "nsubj", gerund.text


def _is_time(noun: Word) -> bool:
    """Tell whether a noun phrase says when, as "last night" and "yesterday" do."""
    if "TIME" in CLOSED.get(noun.text, ()):
        return True
    return noun.text in CLASSES["time"] and any(
        child.text in CLASSES["deictic"] for child in noun.children
    )


def _is_span(time: Word) -> bool:
    """Tell "all night", which follows no preposition, from "that night"."""
    return any(word.text == "all" for word in time.children)


def _split_small_clause(verb: Word) -> None:
    """Make the subject of "made [her leave]" or "made [it wider]" the verb's object."""
    inner = verb.child("ccomp")
    if not inner or verb.child("dobj") or not (subject := inner.child("nsubj")):
        return
    auxiliary = inner.child("aux")
    if inner.tag in FINITE or inner.child("mark") or (auxiliary and auxiliary.tag != "TO"):
        return
    if inner.start > verb.start:
        subject.attach(verb, "dobj")
        inner.label = "xcomp" if inner.tag in VERBS else "oprd"


def _promote_participle(verb: Word, vocabulary: Vocabulary) -> None:
    """Read "is tired" and "is boring" as verbs, which have the state as a second reading."""
    state = verb.child("acomp")
    if verb.lemma not in ("be", "get") or not state or state.child("advmod", "conj"):
        return
    entry = vocabulary.entry(state.text)
    tag = "VBG" if entry.weight("VBG") and verb.lemma == "be" else "VBN"
    if entry.weight(tag) < 0.5 or entry.weight("JJ") >= 0.01:
        return
    auxiliary = Word(verb.text, verb.start, verb.end, verb.tag, verb.lemma)
    state.detach()
    verb.text, verb.start, verb.end, verb.tag = state.text, state.start, state.end, tag
    verb.lemma = vocabulary.verb_lemma(state.text, tag)
    auxiliary.attach(verb, "aux")
    for child in list(state.children):
        child.attach(verb, child.label)


def _read_causative(verb: Word, vocabulary: Vocabulary) -> None:
    """Read the participle of "had the roof repaired" as a passive, and not as an adjective."""
    state = verb.child("oprd") if verb.lemma in ("have", "get") else None
    if not state or state.children or vocabulary.is_adjectival(state.text):
        return
    entry = vocabulary.entry(state.text)
    if entry.weight("VBN") >= 0.5 and not entry.weight("JJ"):
        state.tag, state.label = "VBN", "xcomp"
        state.lemma = vocabulary.verb_lemma(state.text, "VBN")


def _read_gerund(preposition: Word, vocabulary: Vocabulary) -> None:
    """Read the bare "landing" of "stopped the plane from landing" as a verb."""
    noun = preposition.child("pobj") if preposition.text in CLASSES["before_gerund"] else None
    if noun and not noun.children and noun.text not in CLASSES["time"] and noun.tag == "NN":
        entry = vocabulary.entry(noun.text)
        if entry.known and entry.weight("VBG"):
            noun.tag, noun.label = "VBG", "pcomp"
            noun.lemma = vocabulary.verb_lemma(noun.text, "VBG")


def _unfloat_quantifier(verb: Word) -> None:
    """Read "the guests all left" as "all the guests left"."""
    subject = verb.child("nsubj")
    for word in verb.all("advmod"):
        if word.text in ("all", "each") and subject and word.start < verb.start:
            word.detach()
            if subject.tag == "NNS" and not subject.child("conj"):
                word.start = word.end = subject.phrase()[0].start
                word.head, word.label = subject, "predet"
                subject.children.insert(0, word)


def _raise_phrases(word: Word, verb: Word, vocabulary: Vocabulary) -> None:
    """Give the verb the phrases that follow its arguments.

    Parsers attach them now here and now there, and a premise must agree with its hypothesis.
    """
    is_state = word.label in ("acomp", "oprd", "advmod", "prt") and word.tag not in NOUNS
    takes_of = is_state or (word.label == "dobj" and verb.lemma in CLASSES["taking_of"])
    for child in word.all("pobj", "prep", "xcomp", "ccomp", "acl", "conj"):
        if child.label in ("pobj", "conj") or (child.text == "of" and not takes_of):
            _raise_phrases(child, verb, vocabulary)
        elif child.label == "prep" and child.text != "except":
            child.attach(verb, "prep")
            _raise_phrases(child, verb, vocabulary)
        elif is_state:
            child.attach(verb, child.label)
        elif child.tag == "VBG" and _describes_subject(word, verb, vocabulary):
            for gap in child.all("nsubj"):
                gap.detach()
            child.attach(verb, "advcl")
    if word.label in ("dobj", "pobj") and (attire := _phrase_after(word, verb)):
        _lower_attire(word, attire, vocabulary)


def _quantifier(noun: Word) -> str | None:
    if noun.text in INDEFINITES:
        return INDEFINITES[noun.text][1]
    words = (*noun.all("predet", "det"), noun)
    return next((DETERMINERS[word.text] for word in words if word.text in DETERMINERS), None)


def _phrase_after(noun: Word, verb: Word) -> Word | None:
    """Return the verb's prepositional phrase that comes directly after a noun phrase."""
    following = next((child for child in verb.children if child.start > noun.start), None)
    return following if following and following.label == "prep" else None


def _lower_place(noun: Word, verb: Word) -> None:
    """Keep the place in "felled all the elms in the park": it says which elms."""
    place = _phrase_after(noun, verb)
    if place and place.text in CLASSES["locative"] and verb.lemma not in CLASSES["placing"]:
        inner = place.child("pobj")
        if inner and inner.text not in CLASSES["time"] and inner.tag != "CD":
            place.attach(noun, "prep")


def _lower_attire(noun: Word, preposition: Word, vocabulary: Vocabulary) -> None:
    """Keep with a person what that person wears: "met a woman in a red dress"."""
    worn = preposition.child("pobj") if preposition.text == "in" else None
    if worn and vocabulary.is_a(worn.lemma, "clothing.n.01") and vocabulary.is_person(noun.lemma):
        preposition.attach(noun, "prep")


def _describes_subject(noun: Word, verb: Word, vocabulary: Vocabulary) -> bool:
    """Tell whether the "reading" of "sat on a bench reading" is said of the subject."""
    return (
        noun.label == "pobj"
        and verb.lemma in CLASSES["posture"]
        and not vocabulary.is_animate(noun.lemma)
    )


def _mark_particle(verb: Word, vocabulary: Vocabulary) -> None:
    """Decide from the lexicon whether "over" in "knocked over the lamp" is a particle."""
    first = next((child for child in verb.children if child.start > verb.start), None)
    if first is None:
        return
    noun, tags = verb.child("dobj"), CLOSED.get(first.text, {})
    if first.label == "prt" and noun and noun.start > first.start:
        if "IN" in tags and not _takes_particle(verb, first, vocabulary):
            first.label = "prep"
            noun.attach(first, "pobj")
    elif first.label == "prep" and "RP" in tags and not noun:
        inner = first.child("pobj", "pcomp")
        timed = inner and _is_time(inner) and (first.text not in SEPARABLE or _is_span(inner))
        if inner and (timed or _takes_particle(verb, first, vocabulary)):
            inner.attach(verb, "dobj" if inner.label == "pobj" else "xcomp")
    for child in verb.all("advmod", "prep"):
        if "RP" in CLOSED.get(child.text, ()) and not child.children and child.start > verb.start:
            child.label = "prt"


def _takes_particle(verb: Word, particle: Word, vocabulary: Vocabulary) -> bool:
    if verb.lemma == "be":
        return False
    if particle.text in SEPARABLE:
        return verb.lemma in SEPARABLE[particle.text]
    known = vocabulary.knows(f"{verb.lemma}_{particle.text}", "v")
    if verb.lemma in CLASSES["moving"]:
        return known and particle.text in CLASSES["adverbial_particle"]
    if particle.text in CLASSES["adverbial_particle"]:
        return True
    return particle.text in CLASSES["path_particle"] and (
        known or vocabulary.is_transitive(verb.lemma)
    )


def _existential(be: Word) -> Word:
    """Read "there is no man singing" as "no man is singing", and return the main verb."""
    noun = be.child("attr", "nsubj")
    if be.lemma != "be" or not noun:
        return be
    for there in be.all("expl"):
        there.detach()
    noun.label = "nsubj"
    clause = noun.conjuncts()[-1].child("acl", "relcl")
    gap = clause.child("nsubj") if clause else None
    if not clause or not gap or gap.tag != "GAP" or (clause.label == "relcl" and be.child("prep")):
        for place in noun.all("prep")[-1:]:
            if place.text != "of" and not be.child("prep"):
                place.attach(be, "prep")
        return be
    gap.detach()
    reduced = clause.label == "acl"
    clause.take_place_of(be)
    if reduced:
        be.attach(clause, "aux")
    return clause
