"""Clauses to statements: coordination, clefts, voice and what stands over the verb."""

from dataclasses import replace

from verbkb.forms import Entity, Form, Maybe, Not, Predicate, Quality, Same
from verbkb.language import paraphrases
from verbkb.language.arguments import Arguments, note_event, turned
from verbkb.language.determiners import SELF
from verbkb.language.gaps import is_stranded
from verbkb.language.operators import Features, Operators, features, read_operators
from verbkb.language.phrases import Pairs, Phrases, junction
from verbkb.language.tree import FINITE, NOUNS, VERBS, Word, is_passive
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES, CLOSED

#: Dependents of a verb that fill no slot after the subject.
_SILENT = frozenset({"aux", "punct", "cc", "conj", "mark", "nsubj", "csubj", "preconj"})


class Clauses:
    """Reads the clauses of one text."""

    def __init__(self, source: str, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.phrases = Phrases(source, vocabulary, self._embedded)

    def statement(self, verb: Word, subject: Form | None, asserted: bool) -> Form:
        """Return a clause and those coordinated with it.

        ``subject`` is used if the clause has none, and ``asserted`` says that it is claimed.
        """
        groups = _conjunct_groups(verb)
        operators = [read_operators(group[0]) for group in groups]
        outer = [word for each in operators for word in each.take_wide()] if groups[1:] else []
        disjoined = any(group[0].joiner() == "or" for group in groups[1:])
        asserted = asserted and not outer and not disjoined
        forms: list[Form] = []
        for group, each in zip(groups, operators, strict=True):
            doubts, self.phrases.doubts = self.phrases.doubts, []
            claimed = asserted and not each.words
            if own := group[0].child("nsubj", "csubj"):
                subject = self._subject(own, claimed, claimed and not each.future)
            elif not disjoined:
                subject = _narrowed(subject, forms)
            form = self._group(group, each, subject, claimed)
            for doubt in self.phrases.doubts:
                form = Maybe(doubt, form)
            if asserted and each.counterfactual:
                self.phrases.presupposed += _unreal_condition(form)
            forms.append(form)
            self.phrases.doubts = doubts
        form = junction(forms, disjoined)
        for word in outer:
            form = Maybe(word, form)
        return form

    def _embedded(self, verb: Word, subject: Form | None) -> Form:
        """Return a clause that is not claimed by itself, such as a complement."""
        form = self.statement(verb, subject, False)
        before = (word for word in verb.children if word.start < verb.start and word.tag != "WH")
        opener = next((word.text for word in before), "")
        asks = opener in CLASSES["conditional"] or "WP" in CLOSED.get(opener, ())
        return Maybe(opener, form) if asks and verb.label not in ("relcl", "acl") else form

    def _subject(self, word: Word, asserted: bool, real: bool) -> Form:
        if word.label == "csubj" and word.tag in VERBS:
            return self._embedded(word, None)
        form = self.phrases.argument(word, asserted)
        verb = word.head
        if real and verb and word.children and _takes_for_granted(verb):
            marks = features(verb, verb, False)
            if ("tense", "past") in marks or ("aspect", "perfect") in marks:
                note_event(form, word, self.phrases)
        return form

    def _group(
        self, verbs: list[Word], operators: Operators, subject: Form | None, asserted: bool
    ) -> Form:
        """Return verbs that share a subject and auxiliaries, under what negates or hedges them."""
        lead = verbs[0]
        if cleft := self._cleft(lead, subject, asserted, operators):
            return operators.apply(cleft)
        disjoined = any(verb.joiner() in ("or", "nor") for verb in verbs[1:])
        forms: list[Form] = []
        for verb in verbs:
            own = operators if verb is lead else read_operators(verb)
            own.future = operators.future
            subject = subject if disjoined else _narrowed(subject, forms)
            sure = asserted and not disjoined and not own.words
            form = self._semi_modal(verb, lead, own, subject)
            form = form or self._predicate(verb, lead, own, subject, sure)
            forms.append(form if verb is lead else own.apply(form))
        denied = isinstance(subject, Entity) and subject.determiner == "no"
        return operators.apply(junction(forms, disjoined and not denied))

    def _cleft(
        self, verb: Word, subject: Form | None, asserted: bool, operators: Operators
    ) -> Form | None:
        """Read "it was Ann who left" and "what Ann ate was the cake" as plain clauses."""
        if verb.lemma != "be" or not isinstance(subject, Entity) or verb.child("conj"):
            return None
        focus, opener = verb.child("attr"), verb.child("nsubj")
        if not focus or not opener or _dependents(verb, operators) != [focus]:
            return None
        if opener.text == "it" and (relative := focus.conjuncts()[-1].child("relcl")):
            relative.detach()
            clause = self.statement(relative, None, False)
            return paraphrases.said_of(clause, self.phrases.argument(focus, asserted))
        if (
            subject.determiner == "the"
            and subject.modifiers
            and subject.modifiers[-1][0] == "clause"
        ):
            return self._identified(subject, focus, asserted)
        return None

    def _identified(self, subject: Entity, focus: Word, asserted: bool) -> Form | None:
        """Read "the one who left was Ann" as "Ann left"; "the man who ..." says that besides."""
        if focus.tag not in NOUNS or any(word.tag in VERBS for word in focus.subtree()):
            return None
        whole = subject.head in CLASSES["placeholder"] and len(subject.modifiers) == 1
        if whole:
            del self.phrases.presupposed[-1:]  # that someone left says less than this clause
        said = paraphrases.said_of(subject.modifiers[-1][1], self.phrases.argument(focus, asserted))
        if asserted and not whole:
            self.phrases.presupposed.append(said)
        return said if whole else None

    def _semi_modal(
        self, verb: Word, lead: Word, operators: Operators, subject: Form | None
    ) -> Form | None:
        """Read "is going to", "has to" and "is to" as a future or a modal."""
        if verb.lemma not in ("have", "be") and verb.text != "going":
            return None
        inner = verb.child("xcomp")
        if not inner or not inner.child("aux") or _dependents(verb, operators) != [inner]:
            return None
        form = self.statement(inner, subject, False)
        if verb.text != "going":
            return Maybe("must" if verb.lemma == "have" else "be_to", form)
        if ("tense", "present") in features(verb, lead, False):
            return paraphrases.in_future(form)
        return Maybe("would", form)

    def _predicate(
        self, verb: Word, lead: Word, operators: Operators, subject: Form | None, asserted: bool
    ) -> Form:
        lemma, particle = self._phrasal(verb)
        pairs: Pairs = [] if subject is None else [("subject", subject)]
        dependents = _dependents(verb, operators)
        dependents += self._shared(verb, dependents) if lemma == verb.lemma else []
        real = asserted and not operators.future
        arguments = Arguments(verb, self.phrases, self.statement, subject, asserted, real, pairs)
        passive = is_passive(verb)
        after = next((word for word in dependents if word.start > verb.start), None)
        stranded = after if passive and after and not particle and is_stranded(after) else None
        for word in dependents:
            if word not in (particle, stranded):
                arguments.add(word)
        marks = features(verb, lead, passive)
        if self._vocabulary.lexicon.tells_meaning(verb.text):
            marks += (("form", verb.text),)
        predicate = Predicate(lemma, tuple(turned(pairs, stranded) if passive else pairs), marks)
        if contrast := paraphrases.contrast(predicate):
            return contrast
        if not (particle or stranded) and (state := self._as_state(verb, lead, pairs, marks)):
            first = self._vocabulary.is_adjectival(verb.text)
            return Same((state, predicate) if first else (predicate, state))
        return paraphrases.predicate_readings(predicate, verb, self._vocabulary)

    def _shared(self, verb: Word, dependents: list[Word]) -> list[Word]:
        """Return what "washed and dried the dishes" or "built and sold by Ann" gives both verbs."""
        following = verb.child("conj")
        if not following or following.child("nsubj", "aux"):
            return []
        if any(word.start > verb.start for word in dependents):
            return []
        last = following.conjuncts()[-1]
        if is_passive(verb):
            shared = [word for word in last.all("prep") if word.text == "by"]
        elif self._vocabulary.is_transitive(verb.lemma) and verb.lemma not in CLASSES["purposive"]:
            shared = last.all("dobj")
        else:
            return []
        return [word for word in shared if all(part.tag not in VERBS for part in word.subtree())]

    def _phrasal(self, verb: Word) -> tuple[str, Word | None]:
        """Return the verb's lemma, joined with its particle if the lexicon has the pair."""
        for particle in verb.all("prt"):
            lemma = f"{verb.lemma}_{particle.text}"
            if verb.lemma != "be" and self._vocabulary.knows(lemma, "v"):
                return lemma, particle
        return verb.lemma, None

    def _as_state(self, verb: Word, lead: Word, pairs: Pairs, marks: Features) -> Predicate | None:
        """Return "is locked" or "is boring" as a state, if the participle is also an adjective."""
        auxiliaries = lead.all("aux")
        if verb.tag not in ("VBN", "VBG") or not auxiliaries:
            return None
        copula, keys = auxiliaries[-1], [key for key, _ in pairs]
        if copula.lemma not in ("be", "get") or copula.text == "being" or keys[:1] != ["subject"]:
            return None
        if "by" in keys or "object" in keys or not paraphrases.is_small(pairs):
            return None
        vocabulary = self._vocabulary
        alone = verb.tag == "VBN" and {"subject", "manner", "time"}.issuperset(keys)
        listed = alone and any(vocabulary.knows(un + verb.text, "a") for un in ("", "un"))
        if not (listed or vocabulary.is_adjectival(verb.text)):
            return None
        tense = tuple(mark for mark in marks if mark[1] not in ("passive", "progressive"))
        return Predicate(copula.lemma, (pairs[0], ("state", Quality(verb.text)), *pairs[1:]), tense)


def _dependents(verb: Word, operators: Operators) -> list[Word]:
    return [w for w in verb.children if w.label not in _SILENT and w not in operators.used]


def _takes_for_granted(verb: Word) -> bool:
    """Tell "the purchase was legal" from "the purchase was cancelled" or "was a myth"."""
    if verb.lemma != "be":
        return verb.lemma not in CLASSES["unrealising"]
    state = verb.child("acomp")
    return state is not None and state.text not in CLASSES["unrealised"]


def _conjunct_groups(verb: Word) -> list[list[Word]]:
    """Group coordinated verbs: one with no subject or auxiliary falls under those before it."""
    groups = [[verb]]
    for member in verb.conjuncts()[1:]:
        if member.tag not in VERBS:
            member.attach(groups[-1][-1], "dep")
        elif _stands_alone(member, groups[-1][0]):
            if not member.child("nsubj", "aux") and member.tag not in FINITE:
                for auxiliary in groups[-1][0].all("aux"):
                    replace(auxiliary, head=None).attach(member, "aux")
            groups.append([member])
        else:
            groups[-1].append(member)
    return groups


def _stands_alone(conjunct: Word, lead: Word) -> bool:
    if conjunct.child("nsubj", "csubj", "aux"):
        return True
    if any(word.text == "not" for word in conjunct.all("advmod")) and conjunct.tag != "VB":
        return True
    if conjunct.tag in ("VBD", "VBZ") and lead.child("aux"):
        return True
    return conjunct.tag in FINITE and (conjunct.joiner() == "but" or lead.lemma == "be")


def _narrowed(subject: Form | None, earlier: list[Form]) -> Form | None:
    """Read "nobody sang and danced" as "nobody who sang danced", taking back the first verb."""
    if not (earlier and isinstance(subject, Entity) and subject.determiner in ("no", "few")):
        return subject
    clause = paraphrases.with_participant(earlier.pop(), subject, SELF)
    return replace(subject, modifiers=(*subject.modifiers, ("clause", clause)), text="")


def _unreal_condition(form: Form) -> list[Form]:
    """Return the denial of a counterfactual's condition: "if he had hurried", so he did not."""
    predicate = paraphrases.main_predicate(form)
    condition = predicate.get("if") if predicate else None
    if not isinstance(condition, Maybe):
        return []
    return [condition.form.form if isinstance(condition.form, Not) else Not(condition.form)]
