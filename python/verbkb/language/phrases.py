"""Noun phrases to entities, and adjectives and adverbs to qualities."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from verbkb.forms import And, Entity, Form, Not, Or, Predicate, Quality, Same, Unread
from verbkb.language import paraphrases
from verbkb.language.determiners import PLURAL, SELF, core, count, quantified_whole
from verbkb.language.operators import TRUTH_ADVERBS, qualified
from verbkb.language.tokens import is_number
from verbkb.language.tree import VERBS, Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES, CLOSED, DETERMINERS, PRONOUNS

#: Dependents of a word that are no part of its own phrase.
_BESIDE = frozenset({"conj", "cc", "punct", "appos", "preconj", "case"})
_SPECIFIC = frozenset({"the", "name", "pronoun"})
_EXISTENTIAL = frozenset({"a", "some", "many"})

type Pairs = list[tuple[str, Form]]


@dataclass(slots=True)
class Phrases:
    """Reads the phrases of one text, and gathers what they presuppose.

    Where a method takes ``asserted``, it says that the clause around the phrase is claimed, so
    that even "a man" is known to exist. ``subject`` is that clause's subject.
    """

    source: str
    vocabulary: Vocabulary
    #: Reads an embedded clause, given its subject if it has none of its own.
    clause: Callable[[Word, Form | None], Form]
    variables: dict[str, Form] = field(default_factory=dict)
    presupposed: list[Form] = field(default_factory=list)
    #: Words of the current clause that were not understood, and so may bear on its truth.
    doubts: list[str] = field(default_factory=list)
    #: Where the current sentence begins, so that its first capital can be taken off.
    sentence_start: int = 0
    _entities: dict[Word, Form] = field(default_factory=dict)

    def unread(self, word: Word) -> tuple[str, Form]:
        """Return a word and its dependents as not understood, and cast doubt on their clause."""
        text = " ".join(part.text for part in word.phrase())
        self.doubts.append(text)
        return "unread", Unread(text)

    def argument(self, noun: Word, asserted: bool, subject: Form | None = None) -> Form:
        """Return the form of a noun phrase, or of several that are coordinated."""
        if not noun.child("conj"):
            return self._noun(noun, asserted, subject, None)
        members = noun.conjuncts()
        shared = noun.child("det")
        disjoined = is_disjunction(members)
        forms = tuple(self._noun(m, asserted and not disjoined, subject, shared) for m in members)
        denied = shared is not None and DETERMINERS.get(shared.text) == "no"
        return Or(forms) if disjoined and not denied else And(forms)

    def quality(self, word: Word) -> Form:
        """Return the form of an adjective or adverb, or of several that are coordinated."""
        members = word.conjuncts()
        return junction(list(map(self._quality, members)), is_disjunction(members))

    def preposition(self, word: Word, asserted: bool, subject: Form | None) -> Pairs:
        """Return a prepositional phrase, and any coordinated with it, as keys and values."""
        members = word.conjuncts()
        if is_disjunction(members):  # whichever phrase holds, so does the clause without it
            return [("unread", Unread(" ".join(part.text for part in word.phrase())))]
        pairs: Pairs = []
        for member in members:
            inner = member.child("pobj", "pcomp", "amod")
            for child in member.children:
                if child.label == "prep":
                    pairs += self.preposition(child, asserted, subject)
                elif child is not inner and child.label not in _BESIDE:
                    pairs += self._adverb("manner", child)
            if inner is None:
                pairs.append(("manner", Quality(member.text)))
            else:
                pairs.append(self._object_of(member.text, inner, asserted, subject))
        return pairs

    def _adverb(self, key: str, word: Word) -> Pairs:
        """Read an adverb on a phrase: the "just" of "just after noon" says nothing."""
        if word.text in CLASSES["idle"]:
            return []
        if word.label == "advmod" and word.text not in TRUTH_ADVERBS:
            return [(key, self.quality(word))]
        return [self.unread(word)]

    def _object_of(
        self, key: str, inner: Word, asserted: bool, subject: Form | None
    ) -> tuple[str, Form]:
        if inner.label == "pcomp" and inner.tag in VERBS:
            return key, self.clause(inner, subject)
        if inner.tag in ("JJ", "RB") and not inner.child("det") and inner.text not in DETERMINERS:
            return key, self.quality(inner)
        value = self.argument(inner, asserted and key != "without", subject)
        if key == "with" and isinstance(value, Entity) and value.determiner == "no":
            return "without", replace(value, determiner="a", text="")
        return key, value

    def _quality(self, word: Word) -> Form:
        graded = word.tag in ("JJ", "RB") and word.text not in CLASSES["offset"]
        lemma = self.vocabulary.lemma(word.text, "JJ") if graded else word.text
        modifiers: Pairs = []
        if lemma != word.text:
            modifiers.append(("degree", Quality("most" if word.text.endswith("st") else "more")))
        operators = []
        for child in word.children:
            if child.text in TRUTH_ADVERBS:
                operators.append(child.text)
            elif child.text in CLASSES["degree"]:
                modifiers.append(("degree", self.quality(child)))
            elif child.label == "prep":
                modifiers += self.preposition(child, False, None)
            elif child.label in ("npadvmod", "compound"):
                modifiers.append(("compound", self.argument(child, False)))
            elif child.label == "amod":
                modifiers.append(("manner", self.quality(child)))
            elif child.label not in _BESIDE and child.text != "the":
                modifiers += self._adverb("manner", child)
        form: Form = Quality(lemma, tuple(modifiers))
        for operator in reversed(operators):
            form = qualified(operator, form)
        return form

    def _noun(self, noun: Word, asserted: bool, subject: Form | None, shared: Word | None) -> Form:
        """Return one noun phrase. "Not the bread" is a negated entity, for its clause to spread."""
        if noun.tag == "GAP":
            return SELF
        if denial := next((word for word in noun.all("advmod") if word.text == "not"), None):
            denial.detach()
            return Not(self._noun(noun, False, subject, shared))
        if noun.tag == "VAR" or noun.antecedent:
            self._doubt_modifiers(noun)
            if noun.antecedent is None:
                return self.variables[noun.text]
            return self._referent(noun.antecedent, PRONOUNS[noun.text] == "they")
        if whole := quantified_whole(noun):
            return self._part_of(noun, whole, asserted, subject)
        entity, used = core(noun, self.vocabulary, shared)
        entity = self._modified(entity, noun, used, asserted, subject)
        form = self._entities[noun] = paraphrases.entity_readings(entity, noun, self.vocabulary)
        for apposition in noun.all("appos"):
            form = self._apposed(form, apposition, asserted or entity.determiner in _SPECIFIC)
        return form

    def _apposed(self, form: Form, apposition: Word, exists: bool) -> Form:
        """Read "the baker, a widower" as one who is the baker and the widower alike."""
        other = self.argument(apposition, exists)
        if not exists:
            return form
        self.presupposed.append(Predicate("be", (("subject", form), ("state", other))))
        known = paraphrases.literal(other)
        if not isinstance(known, Entity) or known.determiner not in ("a", "the", "name"):
            return form
        if not isinstance(form, Entity) or form.determiner not in ("the", "name"):
            return form
        return Same((form, replace(known, determiner="the") if known.determiner == "a" else known))

    def _doubt_modifiers(self, pronoun: Word) -> None:
        for child in pronoun.children:
            if child.label not in _BESIDE and child.text not in CLASSES["idle"]:
                self.unread(child)

    def _referent(self, noun: Word, plural: bool) -> Form:
        """Return the entity that a pronoun stands for, without the clauses that restrict it."""
        forms = []
        for member in noun.conjuncts() if plural else [noun]:
            form = self._entities.get(member)
            if form is None or member.child("relcl", "acl"):
                entity, used = core(member, self.vocabulary)
                omitted = [*used, *member.all("relcl", "acl", "prep", "poss")]
                plain = self._modified(entity, member, omitted, False, None)
                text = self._text(member, member.all("relcl", "acl", "prep"), entity.determiner)
                form = replace(plain, text=text)
            said = paraphrases.literal(form)
            if isinstance(said, Entity) and said.determiner not in _SPECIFIC | _EXISTENTIAL:
                form = replace(said, determiner="the", text="")  # "every boy lost his hat"
            forms.append(form)
        return junction(forms, False)

    def _part_of(self, word: Word, whole: Word, asserted: bool, subject: Form | None) -> Form:
        """Read "some of the men" and "two of them" as "some men" and "two"."""
        counted = is_number(word.text)
        determiner, number = count(word) if counted else (DETERMINERS[word.text], [])
        rest: Pairs = []
        for child in word.children:
            if child.label == "prep" and child is not whole.head:
                rest += self.preposition(child, False, subject)
            elif child.label not in (*_BESIDE, "prep") and not (
                counted and child.start < word.start
            ):
                rest.append(self.unread(child))
        text = self._text(word, [], determiner)

        def requantified(form: Form) -> Form:
            if isinstance(form, Same):
                return Same(tuple(map(requantified, form.forms)))
            if not isinstance(form, Entity) or form.determiner == "name":
                return Entity(word.text, determiner, (("of", form), *rest), text)
            kept = [pair for pair in form.modifiers if pair[0] != "number"]
            plural = PLURAL in form.modifiers and determiner in ("some", "many", "most", "few")
            return Entity(
                form.head, determiner, (*(number or [PLURAL] * plural), *kept, *rest), text
            )

        return requantified(self.argument(whole, asserted, subject))

    def _modified(
        self, entity: Entity, noun: Word, used: list[Word], asserted: bool, subject: Form | None
    ) -> Entity:
        """Return an entity with its modifiers, and note what its clauses presuppose."""
        determiner, modifiers = entity.determiner, list(entity.modifiers)
        exists = determiner in _SPECIFIC or (asserted and determiner in _EXISTENTIAL)
        clauses = []
        for child in noun.children:
            if child in used or child.label in _BESIDE:
                continue
            if child.label in ("relcl", "acl", "ccomp") and child.tag in VERBS:
                clauses.append(child)
            elif child.text == "only" and child.label == "advmod" and determiner != "name":
                determiner = "only"
            else:
                modifiers += self._modifier(child, exists and asserted, subject)
        if clauses:
            text = self._text(noun, clauses, determiner)
            plain = Entity(entity.head, determiner, tuple(modifiers), text)
            for clause in clauses:
                modifiers += self._restriction(clause, plain, exists, subject)
            if determiner == "name" and all(map(_has_gap, clauses)):
                return plain
        return Entity(entity.head, determiner, tuple(modifiers), self._text(noun, [], determiner))

    def _modifier(self, child: Word, asserted: bool, subject: Form | None) -> Pairs:
        match child.label:
            case "amod" if self._is_adjective(child):
                quality = self.quality(child)
                qualities = quality.forms if isinstance(quality, And) else (quality,)
                return [("quality", member) for member in qualities]
            case "amod" | "compound":
                return self._compound(child)
            case "poss":
                return [("of", self.argument(child, asserted))]
            case "prep" if child.text != "according_to":
                return self.preposition(child, asserted, subject)
            case "npadvmod" | "nummod" if not child.children:
                return [("number", Quality(child.text))]
        return self._adverb("quality", child)

    def _compound(self, noun: Word) -> Pairs:
        """Return the nouns before a noun as a flat list, however the parser nested them."""
        if noun.child("conj") or noun.tag == "VAR":
            return [("compound", self.argument(noun, False))]
        pairs: Pairs = []
        for child in noun.children:
            if child.label not in _BESIDE:
                pairs += self._modifier(child, False, None)
        if self._may_be_adjective(noun):
            return [*pairs, ("quality", Quality(noun.text))]
        return [*pairs, ("compound", Entity(noun.lemma if noun.tag == "NNS" else noun.text))]

    def _is_adjective(self, word: Word) -> bool:
        """Tell an adjective before a noun from a noun, by the lexicon rather than the parse."""
        entry = self.vocabulary.entry(word.text)
        return bool(word.children) or self._may_be_adjective(word) or "n" not in entry.lemmas

    def _may_be_adjective(self, word: Word) -> bool:
        entry = self.vocabulary.entry(word.text)
        return entry.known and bool(
            entry.weight("JJ") or (entry.weight("JP") and not entry.weight("VB"))
        )

    def _restriction(
        self, clause: Word, plain: Entity, exists: bool, subject: Form | None
    ) -> Pairs:
        if not _has_gap(clause):
            if plain.head not in CLASSES["embedding"]:
                return [("to", self.clause(clause, None))]
            return [("complement", self.clause(clause, dict(plain.modifiers).get("of", subject)))]
        form = self.clause(clause, None)
        if exists:
            self.presupposed.append(paraphrases.said_of(form, plain))
        return paraphrases.as_modifiers(form)

    def _text(self, noun: Word, omitted: Sequence[Word], determiner: str) -> str:
        """Return the user's words for a phrase, fit for the middle of a sentence."""
        start, end = noun.start, noun.end
        for child in noun.children:
            if child.label not in _BESIDE and child not in omitted:
                for part in child.subtree() if child.children else (child,):
                    start, end = min(start, part.start), max(end, part.end)
        if self.variables and any(word.tag == "VAR" for word in noun.subtree()):
            return ""  # a variable's name must not be printed in place of its value
        text = " ".join(self.source[start:end].split())
        if start != self.sentence_start or determiner == "name" or text[1:2].isupper():
            return text
        first = min(noun.subtree(), key=lambda word: word.start).text
        named = first == "i" or self.vocabulary.entry(first).weight("NNP") >= 0.5
        named = named or (not noun.children and self.vocabulary.may_be_name(first))
        named = named or (first not in CLOSED and text.partition(" ")[2][:1].isupper())
        return text if named else text[:1].lower() + text[1:]


def is_disjunction(members: list[Word]) -> bool:
    """Tell whether coordinated words are joined by "or" or "nor"."""
    return any(cc.text in ("or", "nor") for member in members for cc in member.all("cc"))


def junction(forms: list[Form], disjoined: bool) -> Form:
    """Return forms that are joined by "or" or by "and"; a single one as it is."""
    if len(forms) == 1:
        return forms[0]
    return Or(tuple(forms)) if disjoined else And(tuple(forms))


def _has_gap(clause: Word) -> bool:
    return any(word.tag == "GAP" for word in clause.subtree())
