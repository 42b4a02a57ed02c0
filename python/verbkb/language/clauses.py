"""Clauses to statements: arguments, tense, negation, modality and embedding."""

from dataclasses import replace

from verbkb.forms import And, Entity, Form, Maybe, Not, Or, Predicate, Quality, Same
from verbkb.language import paraphrases
from verbkb.language.operators import Operators, features, read_operators
from verbkb.language.phrases import SELF, Pairs, Phrases
from verbkb.language.repairs import fill_gap, is_passive
from verbkb.language.tree import FINITE, NOUNS, VERBS, Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES, CLOSED

_SILENT = frozenset({"aux", "punct", "cc", "conj", "mark", "nsubj", "csubj", "preconj"})
_CLAUSES = frozenset({"xcomp", "ccomp", "advcl"})


class Clauses:
    """Reads the clauses of one text."""

    def __init__(self, source: str, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.phrases = Phrases(source, vocabulary, self.embedded)

    def embedded(self, verb: Word, subject: Form | None) -> Form:
        """Return a clause that is not claimed by itself, such as a complement."""
        form = self.statement(verb, subject, False)
        opener = next((child.text for child in verb.children if child.start < verb.start), "")
        if opener in CLASSES["conditional"] or "WP" in CLOSED.get(opener, ()):
            if verb.label not in ("relcl", "acl"):
                return Maybe(opener, form)
        return form

    def statement(self, verb: Word, subject: Form | None, asserted: bool) -> Form:
        """Return a clause and those coordinated with it. ``asserted`` says that it is claimed."""
        groups = _conjunct_groups(verb)
        leads = [group[0] for group in groups]
        operators = [read_operators(lead) for lead in leads]
        outer = [hedge for each in operators for hedge in each.take_outer(len(groups) > 1)]
        disjoined = len(groups) > 1 and any(_joiner(lead) == "or" for lead in leads[1:])
        asserted = asserted and not outer and not disjoined
        forms: list[Form] = []
        for group, each in zip(groups, operators, strict=True):
            doubts, self.phrases.doubts = self.phrases.doubts, []
            claimed = asserted and not each.words
            if own := group[0].child("nsubj", "csubj"):
                subject = self._subject(own, claimed and not each.future)
            elif forms and isinstance(subject, Entity) and subject.determiner in ("no", "few"):
                subject = self._restricted(subject, forms.pop(), group[0])
            forms.append(self._group(group, each, subject, claimed))
            self.phrases.doubts = doubts
        form = _junction(forms, disjoined)
        for word in outer:
            form = Maybe(word, form)
        return form

    def _restricted(self, subject: Entity, first: Form, verb: Word) -> Form:
        """Read "nobody sang and was dancing" as "nobody who sang was dancing"."""
        clause = paraphrases.with_subject(first, subject, SELF)
        return replace(subject, modifiers=(*subject.modifiers, ("clause", clause)), text="")

    def _subject(self, word: Word, asserted: bool) -> Form:
        if word.label == "nsubj" or word.tag not in VERBS:
            return self._participant(word, asserted, None, asserted)
        what = next((child for child in word.children if child.text == "what"), None)
        if what is None:
            return self.embedded(word, None)
        what.detach()
        fill_gap(word, Word("", word.start, word.start, "GAP"))
        return Entity("thing", "the", (("clause", self.statement(word, None, False)),))

    def _participant(self, noun: Word, asserted: bool, subject: Form | None, real: bool) -> Form:
        """Return an argument. If it is ``real``, an event that it names took place."""
        form = self.phrases.argument(noun, asserted, subject)
        if real:
            self._note_event(form, noun)
        return form

    def _note_event(self, form: Form, noun: Word) -> None:
        if isinstance(form, Entity) and form.modifiers:
            if event := paraphrases.event_statement(form, noun, self.vocabulary):
                self.phrases.presupposed.append(event)

    def _group(
        self, verbs: list[Word], operators: Operators, subject: Form | None, asserted: bool
    ) -> Form:
        """Return verbs that share a subject and auxiliaries, under what negates or hedges them."""
        lead = verbs[0]
        if cleft := self._cleft(lead, subject, asserted, operators):
            return operators.apply(cleft)
        disjoined = any(_joiner(verb) in ("or", "nor") for verb in verbs[1:])
        forms: list[Form] = []
        for verb, following in zip(verbs, [*verbs[1:], None], strict=True):
            own = operators if verb is lead else read_operators(verb)
            if forms and isinstance(subject, Entity) and subject.determiner in ("no", "few"):
                if not disjoined:
                    subject = self._restricted(subject, forms.pop(), verb)
            sure = asserted and not disjoined and not own.words
            form = self._predicate(verb, lead, own, subject, sure, self._shared(verb, following))
            forms.append(form if verb is lead else own.apply(form))
        if isinstance(subject, Entity) and subject.determiner == "no":
            disjoined = False
        form = operators.apply(_junction(forms, disjoined))
        if operators.counterfactual and asserted is False and lead.label == "ROOT":
            self.phrases.presupposed += _unreal_conditions(forms)
        for doubt in self.phrases.doubts:
            form = Maybe(doubt, form)
        return form

    def _shared(self, verb: Word, following: Word | None) -> Word | None:
        """Return the object that "washed and dried the dishes" gives to the first verb too."""
        if not following or not self.vocabulary.is_transitive(verb.lemma):
            return None
        if any(c.start > verb.start and c.label not in _SILENT for c in verb.children):
            return None
        return following.conjuncts()[-1].child("dobj")

    def _cleft(
        self, verb: Word, subject: Form | None, asserted: bool, operators: Operators
    ) -> Form | None:
        """Read "it was Ann who left" and "what Ann ate was the cake" as plain clauses."""
        focus = verb.child("attr")
        if verb.lemma != "be" or not focus or not isinstance(subject, Entity):
            return None
        if any(
            c.label not in _SILENT and c is not focus and c not in operators.used
            for c in verb.children
        ) or verb.child("conj"):
            return None
        if verb.child("csubj") and subject.modifiers:
            clause = subject.modifiers[0][1]
        elif subject.head == "it" and (relative := focus.conjuncts()[-1].child("relcl")):
            relative.detach()
            clause = self.statement(relative, None, False)
        else:
            return None
        return paraphrases.said_of(clause, self.phrases.argument(focus, asserted))

    def _predicate(
        self,
        verb: Word,
        lead: Word,
        operators: Operators,
        subject: Form | None,
        asserted: bool,
        shared: Word | None,
    ) -> Form:
        if semi_modal := self._semi_modal(verb, lead, subject, asserted):
            return semi_modal
        lemma, particle = self._phrasal(verb)
        passive = is_passive(verb)
        asserted = asserted and lemma not in CLASSES["intensional"]
        args: Pairs = [] if subject is None else [("subject", subject)]
        if shared:
            args.append(("object", self.phrases.argument(shared, False)))
        for child in verb.children:
            if child.label not in _SILENT and child is not particle and child not in operators.used:
                args += self._arguments(child, verb, args, asserted, operators)
        marks = features(verb, lead, passive)
        predicate = Predicate(lemma, tuple(_turned(args, verb) if passive else args), marks)
        if state := self._as_state(verb, lead, args, marks, particle):
            first = self.vocabulary.is_adjectival(verb.text)
            return Same((state, predicate) if first else (predicate, state))
        return paraphrases.predicate_readings(predicate, self.vocabulary)

    def _semi_modal(
        self, verb: Word, lead: Word, subject: Form | None, asserted: bool
    ) -> Form | None:
        """Read "is going to", "has to" and "is to" as a future or a modal."""
        inner = verb.child("xcomp")
        if not inner or verb.lemma not in ("go", "have", "be") or not inner.child("aux"):
            return None
        if any(
            child.start > verb.start
            and child.label not in _SILENT
            and child is not inner
            and child.text != "not"
            for child in verb.children
        ):
            return None
        if verb.lemma == "go" and verb.tag != "VBG":
            return None
        form = self.statement(inner, subject, False)
        if verb.lemma != "go":
            return Maybe("must" if verb.lemma == "have" else "be_to", form)
        if ("tense", "present") in features(verb, lead, False):
            return paraphrases.in_future(form)
        return Maybe("would", form)

    def _phrasal(self, verb: Word) -> tuple[str, Word | None]:
        """Return the verb's lemma, joined with its particle if the lexicon has the pair."""
        for particle in verb.all("prt"):
            lemma = f"{verb.lemma}_{particle.text}"
            if verb.lemma != "be" and self.vocabulary.knows(lemma, "v"):
                return lemma, particle
        return verb.lemma, None

    def _as_state(
        self,
        verb: Word,
        lead: Word,
        args: Pairs,
        marks: tuple[tuple[str, str], ...],
        particle: Word | None,
    ) -> Predicate | None:
        """Return "is locked" or "is boring" as a state, if the participle is also an adjective."""
        auxiliaries = lead.all("aux")
        if verb.tag not in ("VBN", "VBG") or not auxiliaries or particle:
            return None
        copula = auxiliaries[-1]
        if copula.lemma not in ("be", "get") or copula.text == "being":
            return None
        if any(key in ("by", "object") for key, _ in args) or not args or args[0][0] != "subject":
            return None
        if not (
            self.vocabulary.is_adjectival(verb.text)
            or (verb.tag == "VBN" and self.vocabulary.knows(verb.text, "a"))
        ):
            return None
        tense = tuple(mark for mark in marks if mark[0] == "tense")
        return Predicate(copula.lemma, (args[0], ("state", Quality(verb.text)), *args[1:]), tense)

    def _arguments(
        self, word: Word, verb: Word, before: Pairs, asserted: bool, operators: Operators
    ) -> Pairs:
        """Return what one dependent adds to its verb, given the arguments before it."""
        phrases = self.phrases
        subject = before[0][1] if before and before[0][0] == "subject" else None
        match word.label:
            case "dobj" | "filler" | "dative":
                real = asserted and verb.lemma in CLASSES["witnessing"]
                key = "indirect" if word.label == "dative" else "object"
                if word.label == "dobj" and verb.lemma in CLASSES["nominal_linking"]:
                    key = "state"
                return [(key, self._participant(word, asserted, subject, real))]
            case "attr" | "acomp" | "oprd" if word.tag in (
                "JJ",
                "RB",
                "VBN",
                "VBG",
            ) and not word.child("det"):
                return [("state", phrases.quality(word))]
            case "attr" | "acomp" | "oprd" if word.tag not in VERBS:
                return [("state", phrases.argument(word, asserted, subject))]
            case "prep":
                return self._prepositional(word, verb, before, asserted)
            case "prt":
                return [("state" if verb.lemma == "be" else "manner", phrases.quality(word))]
            case "advmod":
                return self._adverbial(word, verb)
            case "npadvmod":
                return [("time", self._time(word))]
            case "xcomp" | "ccomp" | "advcl" | "oprd" if word.tag in VERBS:
                return self._clausal(word, verb, before, asserted and not operators.future)
        return [phrases.unread(word)]

    def _time(self, word: Word) -> Form:
        if word.text == "ago" and (span := word.child("npadvmod")):
            return Quality("ago", (("compound", self.phrases.argument(span, False)),))
        form = self.phrases.argument(word, False)
        # "Every morning" says how often, and is no quantifier over the statement.
        if isinstance(form, Entity) and form.determiner == "every":
            return replace(
                form, determiner="a", modifiers=(("quality", Quality("every")), *form.modifiers)
            )
        return form

    def _adverbial(self, word: Word, verb: Word) -> Pairs:
        if (
            word.text in CLASSES["idle"]
            or ("SUB" in CLOSED.get(word.text, ())
            and word.start < verb.start
            and verb.label == "advcl")
        ):
            return []
        if word.text == "ago":
            return [("time", self._time(word))]
        if not self.vocabulary.entry(word.text).known:
            return [self.phrases.unread(word)]
        is_state = (
            verb.lemma == "be"
            and word.start > verb.start
            and not verb.child("attr", "acomp", "prep")
        )
        return [("state" if is_state else "manner", self.phrases.quality(word))]

    def _prepositional(self, word: Word, verb: Word, before: Pairs, asserted: bool) -> Pairs:
        given = dict(before)
        actor = given.get("subject")
        if word.text in ("from", "into", "for", "of", "out_of", "with"):
            actor = given.get("object", actor)
        pairs = self.phrases.preposition(
            word, asserted, actor if word.child("pcomp") else given.get("subject")
        )
        if word.child("pcomp") and word.text == "from" and verb.lemma in CLASSES["preventing"]:
            return [("complement", value) for _, value in pairs]
        noun = word.child("pobj")
        if noun and asserted and word.text != "by" and _is_presupposing(word.text, verb):
            self._note_event(pairs[-1][1], noun)
        return pairs

    def _clausal(self, clause: Word, verb: Word, before: Pairs, asserted: bool) -> Pairs:
        given = dict(before)
        subject, noun = given.get("subject"), verb.child("dobj")
        auxiliary = clause.child("aux")
        infinitive = auxiliary is not None and auxiliary.tag == "TO"
        if clause.label == "advcl" and not infinitive:
            return [self._subordinate(clause, verb, subject, asserted)]
        if noun and noun.lemma in CLASSES["embedding"] and isinstance(given["object"], Entity):
            embedded = ("complement", self.embedded(clause, subject))
            entity = given["object"]
            place = before.index(("object", entity))
            before[place] = (
                "object",
                replace(entity, modifiers=(*entity.modifiers, embedded), text=""),
            )
            return []
        if infinitive and self._is_purpose(clause, verb, noun):
            return [("to", self.embedded(clause, subject))]
        if noun and verb.lemma not in CLASSES["subject_control"]:
            subject = given["object"] if "object" in given else subject
        return [("complement", self.embedded(clause, subject))]

    def _is_purpose(self, clause: Word, verb: Word, noun: Word | None) -> bool:
        """Tell "made a cake to please her" from "forced her to leave"."""
        if clause.all("aux")[0].text == "in_order_to":
            return True
        if state := verb.child("acomp", "attr"):
            return state.label == "attr" or any(child.text == "too" for child in state.children)
        if is_passive(verb):
            return verb.lemma not in CLASSES["object_control"] | CLASSES["bare"] and self._is_apart(
                clause, verb
            )
        if noun is None:
            return verb.lemma in CLASSES["purposive"] or (
                verb.lemma not in CLASSES["control"] and self._is_apart(clause, verb)
            )
        if verb.lemma in CLASSES["object_control"] or verb.lemma in CLASSES["subject_control"]:
            return False
        animate = (
            noun.tag not in NOUNS
            or self.vocabulary.is_a(noun.lemma, "person.n.01")
            or noun.text in ("someone", "somebody")
        )
        return (
            not animate
            or verb.lemma in CLASSES["bare"] | CLASSES["control"] | CLASSES["purposive"]
            or self._is_apart(clause, verb)
        )

    @staticmethod
    def _is_apart(clause: Word, verb: Word) -> bool:
        return any(verb.start < word.start < clause.start for word in verb.all("prep", "npadvmod"))

    def _subordinate(
        self, clause: Word, verb: Word, subject: Form | None, asserted: bool
    ) -> tuple[str, Form]:
        """Return a clause under its conjunction, and note it if it is taken for granted."""
        links = (
            c.text
            for c in clause.all("mark", "advmod")
            if c.label == "mark" or "SUB" in CLOSED.get(c.text, ())
        )
        link = next(links, "" if clause.tag in FINITE else "while")
        if not link:
            return self.phrases.unread(clause)
        granted = asserted and _is_presupposing(link, verb)
        form = self.statement(clause, subject, granted)
        if granted:
            self.phrases.presupposed.append(form)
        return link, Maybe(link, form) if link in CLASSES["conditional"] else form


def _is_presupposing(link: str, verb: Word) -> bool:
    return link in CLASSES["factive_link"] or link in CLASSES["temporal_link"]


def _conjunct_groups(verb: Word) -> list[list[Word]]:
    """Group coordinated verbs: one with no subject or auxiliary falls under those before it."""
    groups: list[list[Word]] = []
    for member in verb.conjuncts():
        independent = member.child("nsubj", "csubj", "aux", "expl") or _joiner(member) == "but"
        if member.tag not in VERBS and groups:
            member.attach(groups[-1][-1], "dep")
        elif (
            not groups
            or (independent and (member.tag in FINITE or member.child("nsubj", "aux")))
            or (member.tag in ("VBD", "VBZ") and groups[-1][0].child("aux"))
        ):
            groups.append([member])
        else:
            groups[-1].append(member)
    return groups


def _joiner(conjunct: Word) -> str:
    """Return the conjunction before a conjunct."""
    joiners = conjunct.head.all("cc") if conjunct.head and conjunct.label == "conj" else []
    return joiners[0].text if joiners else ""


def _junction(forms: list[Form], disjoined: bool) -> Form:
    if len(forms) == 1:
        return forms[0]
    return Or(tuple(forms)) if disjoined else And(tuple(forms))


def _turned(args: Pairs, verb: Word) -> Pairs:
    """Return a passive's arguments as the active has them."""
    keys = [key for key, _ in args]
    renamed = {"subject": "indirect" if "object" in keys else "object"}
    turned = [(renamed.get(key, key), value) for key, value in args]
    for index, (key, value) in enumerate(turned):
        if key == "by" and not isinstance(value, Predicate) and not _is_deadline(value):
            return [("subject", value), *turned[:index], *turned[index + 1 :]]
    return turned


def _is_deadline(value: Form) -> bool:
    return isinstance(value, Entity) and (value.head in CLASSES["time"] or value.head.isdigit())


def _unreal_conditions(forms: list[Form]) -> list[Form]:
    """Return the denial of a counterfactual's condition: "if he had hurried", so he did not."""
    conditions = (paraphrases.literal(form) for form in forms)
    return [
        condition.form.form if isinstance(condition.form, Not) else Not(condition.form)
        for predicate in conditions
        if isinstance(predicate, Predicate) and isinstance(condition := predicate.get("if"), Maybe)
    ]
