"""Noun phrases to entities, and adjectives and adverbs to qualities."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from verbkb.forms import And, Entity, Form, Maybe, Not, Or, Predicate, Quality, Same, Unread
from verbkb.language import paraphrases
from verbkb.language.names import name_words
from verbkb.language.tokens import is_number
from verbkb.language.tree import VERBS, Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES, CLOSED, DETERMINERS, INDEFINITES, NUMBERS, PRONOUNS

PLURAL = ("number", Quality("plural"))
SELF = Entity("thing", "self")
#: Dependents of a noun that are no part of its own phrase.
_BESIDE = frozenset({"conj", "cc", "punct", "appos", "preconj", "case"})
_SPECIFIC = frozenset({"the", "name", "pronoun"})
_EXISTENTIAL = frozenset({"a", "some", "many"})

Pairs = list[tuple[str, Form]]


@dataclass(slots=True)
class Phrases:
    """Reads the phrases of one text, and gathers what they presuppose."""

    source: str
    vocabulary: Vocabulary
    #: Reads an embedded clause, given its subject if it has none of its own.
    clause: Callable[[Word, Form | None], Form]
    variables: dict[str, Form] = field(default_factory=dict)
    presupposed: list[Form] = field(default_factory=list)
    #: Words met in the current clause that were not understood and may bear on its truth.
    doubts: list[str] = field(default_factory=list)
    #: Where the current sentence begins, so that its first capital can be taken off.
    sentence_start: int = 0
    _entities: dict[Word, Form] = field(default_factory=dict)

    def unread(self, word: Word) -> tuple[str, Form]:
        """Return a word and its dependents as not understood, and cast doubt on their clause."""
        text = " ".join(w.text for w in sorted(word.subtree(), key=lambda w: w.start))
        self.doubts.append(text)
        return "unread", Unread(text)

    def argument(self, word: Word, asserted: bool, subject: Form | None = None) -> Form:
        """Return the form of a noun phrase, or of several that are coordinated.

        ``asserted`` says that the clause is claimed, so that even "a man" is known to exist.
        """
        if not word.child("conj"):
            return self._entity(word, asserted, subject, None)
        members = word.conjuncts()
        shared = word.child("det", "poss")
        disjoined = is_disjunction(members)
        forms = tuple(self._entity(m, asserted and not disjoined, subject, shared) for m in members)
        if shared and DETERMINERS.get(shared.text) == "no":
            disjoined = False
        return Or(forms) if disjoined else And(forms)

    def quality(self, word: Word) -> Form:
        """Return the form of an adjective or adverb, or of several that are coordinated."""
        members = word.conjuncts()
        forms = tuple(map(self._quality, members))
        if len(forms) == 1:
            return forms[0]
        return Or(forms) if is_disjunction(members) else And(forms)

    def preposition(self, word: Word, asserted: bool, subject: Form | None) -> Pairs:
        """Return a prepositional phrase, and any coordinated with it, as keys and values."""
        pairs: Pairs = []
        members = word.conjuncts()
        if is_disjunction(members):
            return [self.unread(word)]
        for member in members:
            inner = member.child("pobj", "pcomp", "amod")
            for child in member.children:
                if child.label == "prep" and inner:
                    pairs += self.preposition(child, asserted, subject)
                elif child is not inner and child.label not in _BESIDE:
                    pairs += self._adverb_on_phrase(child)
            if inner is None:
                pairs.append(("manner", Quality(member.text)))
            else:
                pairs.append(self._object_of(member.text, inner, asserted, subject))
        return pairs

    def _adverb_on_phrase(self, word: Word) -> Pairs:
        """Read the "just" of "just after noon" or the "not" of "not in Rome"."""
        if word.text in CLASSES["idle"]:
            return []
        if word.label == "advmod" and not _bears_on_truth(word.text):
            return [("manner", self.quality(word))]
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
        lemma = word.lemma if word.tag == "JJ" else word.text
        modifiers: Pairs = []
        if lemma != word.text:
            modifiers.append(("degree", Quality("most" if word.text.endswith("st") else "more")))
        operators = []
        for child in word.children:
            if child.label in _BESIDE or child.text in CLASSES["idle"] - CLASSES["degree"]:
                continue
            if _bears_on_truth(child.text):
                operators.append(child.text)
            elif child.label in ("advmod", "amod"):
                key = "degree" if child.text in CLASSES["degree"] else "manner"
                modifiers.append((key, self.quality(child)))
            elif child.label == "prep":
                modifiers += self.preposition(child, False, None)
            elif child.label in ("npadvmod", "compound"):
                modifiers.append(("compound", self.argument(child, False)))
            elif child.text != "the":
                modifiers.append(self.unread(child))
        form: Form = Quality(lemma, tuple(modifiers))
        for operator in reversed(operators):
            form = qualified(operator, form)
        return form

    def _entity(
        self, word: Word, asserted: bool, subject: Form | None, shared: Word | None
    ) -> Form:
        if word.tag == "GAP":
            return SELF
        if word.text == "whose":
            return Entity("person", "wh" if word.tag == "WH" else "a", (), "who")
        if word.tag == "VAR" and all(child.label in _BESIDE for child in word.children):
            return self.variables[word.text]
        if word.tag == "VAR":
            return And((self.variables[word.text], self.unread(word)[1]))
        if word.antecedent and all(child.label in _BESIDE for child in word.children):
            return self._referent(word.antecedent, PRONOUNS[word.text] == "they")
        if (whole := _quantified_whole(word)) is not None:
            return self._part_of(word, whole, asserted, subject)
        entity, used = self._core(word, shared)
        entity = self._modified(entity, word, used, asserted, subject)
        form = paraphrases.entity_readings(entity, word, self.vocabulary)
        self._entities[word] = form
        for apposition in word.all("appos"):
            other = self.argument(apposition, asserted)
            self.presupposed.append(Predicate("be", (("subject", form), ("state", other))))
        return form

    def _referent(self, noun: Word, plural: bool) -> Form:
        """Return the entity that a pronoun stands for, without the clauses that restrict it."""
        forms = []
        for member in noun.conjuncts() if plural else [noun]:
            form = self._entities.get(member)
            if form is None or member.child("relcl", "acl", "prep"):
                entity, used = self._core(member, None)
                adjectives = [child for child in member.all("amod") if child not in used]
                modifiers = (*entity.modifiers, *(("quality", self.quality(a)) for a in adjectives))
                text = self._text(member, member.all("relcl", "acl", "prep"), entity.determiner)
                form = Entity(entity.head, entity.determiner, modifiers, text)
            forms.append(form)
        return forms[0] if len(forms) == 1 else And(tuple(forms))

    def _part_of(self, word: Word, whole: Word, asserted: bool, subject: Form | None) -> Form:
        """Read "some of the men" and "two of them" as "some men" and "two"."""
        determiner, number = (
            self._count(word) if is_number(word.text) else (DETERMINERS[word.text], [])
        )
        rest: Pairs = []
        for child in word.children:
            if child.label == "prep" and child.text != "of":
                rest += self.preposition(child, False, subject)
            elif child is not whole.head and child.label not in _BESIDE and not number:
                rest.append(self.unread(child))
        text = self._text(word, [], determiner)

        def requantified(form: Form) -> Form:
            if isinstance(form, Same):
                return Same(tuple(map(requantified, form.forms)))
            if not isinstance(form, Entity) or form.determiner == "name":
                return Entity(word.text, determiner, (("of", form), *rest), text)
            kept = [pair for pair in form.modifiers if pair[0] != "number"]
            plural = PLURAL in form.modifiers and determiner in ("some", "many", "most", "few")
            modifiers = (*number, *[PLURAL] * (plural and not number), *kept, *rest)
            return Entity(form.head, determiner, modifiers, text)

        return requantified(self.argument(whole, asserted, subject))

    def _core(self, word: Word, shared: Word | None) -> tuple[Entity, list[Word]]:
        """Return an entity with its head, determiner and number, and the dependents so used."""
        if word.text in INDEFINITES:
            head, determiner = INDEFINITES[word.text]
            return Entity(head, "wh" if word.tag == "WH" else determiner), []
        if word.text in PRONOUNS and word.tag not in ("NN", "NNS"):
            return Entity(PRONOUNS[word.text], "pronoun"), []
        if word.text in DETERMINERS and word.text not in NUMBERS:
            return Entity("thing", DETERMINERS[word.text]), []
        if word.text not in CLOSED or not word.children:
            if name := name_words(word, self.vocabulary):
                return self._name(word, name)
        used = word.all("predet", "det", "nummod")
        marks = [child for child in used if child.label != "nummod"]
        if not marks and not word.child("poss") and shared and shared.label == "det":
            marks = [shared]
        determiner = "the" if word.child("poss") else "a"
        modifiers: Pairs = []
        for mark in reversed(marks):
            if mark.text in DETERMINERS and not mark.children:
                determiner = DETERMINERS[mark.text]
            elif mark.text == "whose":
                determiner, modifiers = "the", [("of", SELF)]
            else:
                modifiers.append(self.unread(mark))
        for child in word.all("amod"):
            if child.text in DETERMINERS and determiner == "a" and not (marks or child.children):
                determiner = DETERMINERS[child.text]
                used.append(child)
        if count := word.child("nummod"):
            bound, number = self._count(count)
            determiner = determiner if bound == "a" else bound
            modifiers += number
        elif word.tag == "NNS" and determiner not in ("every", "no"):
            modifiers.append(PLURAL)
        if determiner == "some" and word.tag != "NNS":
            determiner = "a"
        return Entity(word.lemma, determiner, tuple(modifiers)), used

    def _name(self, word: Word, name: list[Word]) -> tuple[Entity, list[Word]]:
        head = "_".join(part.text for part in name)
        used = [*name, *(child for child in word.all("det") if child.text == "the")]
        of = word.child("prep")
        inner = of.child("pobj") if of else None
        if of and inner and not inner.children:
            whole = f"{head}_{of.text}_{inner.text}"
            if self.vocabulary.is_proper(whole):
                return Entity(whole, "name"), [*used, of]
        return Entity(head, "name"), used

    def _count(self, word: Word) -> tuple[str, Pairs]:
        """Return the determiner and the modifiers of a number: "at most three" is downward."""
        words = [*word.all("advmod", "compound", "nummod", "amod"), word]
        bounds = [w.text for w in words if not is_number(w.text)]
        value = _value([part for w in words if is_number(w.text) for part in w.text.split("-")])
        if value == "0":
            return "no", []
        if value == "1" and not bounds:
            return "a", []
        determiner = "a" if CLASSES["upper_bound"].isdisjoint(bounds) else "few"
        return determiner, [("number", Quality("_".join((*bounds, value)))), PLURAL]

    def _modified(
        self, entity: Entity, word: Word, used: list[Word], asserted: bool, subject: Form | None
    ) -> Entity:
        """Return an entity with its modifiers, and note what its clauses presuppose."""
        determiner, modifiers = entity.determiner, list(entity.modifiers)
        exists = determiner in _SPECIFIC or (asserted and determiner in _EXISTENTIAL)
        clauses = []
        for child in word.children:
            if child in used or child.label in _BESIDE:
                continue
            if child.label in ("relcl", "acl", "ccomp") and child.tag in VERBS:
                clauses.append(child)
            elif child.text == "only" and child.label == "advmod":
                determiner = "only" if determiner != "name" else determiner
                modifiers += [("quality", Quality("only"))] * (determiner == "name")
            elif not (child.text in CLASSES["idle"] and child.label == "advmod"):
                modifiers += self._modifier(child, exists and asserted, subject)
        if clauses:
            plain = Entity(
                entity.head, determiner, tuple(modifiers), self._text(word, clauses, determiner)
            )
            for clause in clauses:
                modifiers += self._restriction(clause, plain, exists, subject)
            if determiner == "name":
                return plain
        return Entity(entity.head, determiner, tuple(modifiers), self._text(word, [], determiner))

    def _modifier(self, child: Word, asserted: bool, subject: Form | None) -> Pairs:
        match child.label:
            case "amod":
                quality = self.quality(child)
                qualities = quality.forms if isinstance(quality, And) else (quality,)
                return [("quality", member) for member in qualities]
            case "compound":
                return self._compound(child)
            case "poss":
                return [("of", self.argument(child, asserted))]
            case "prep":
                return self.preposition(child, asserted, subject)
            case "npadvmod" | "nummod" if not child.children:
                return [("number", Quality(child.text))]
            case "advmod" if not _bears_on_truth(child.text):
                return [("quality", self.quality(child))]
        return [self.unread(child)]

    def _compound(self, word: Word) -> Pairs:
        """Return the nouns before a noun as a flat list, however the parser nested them."""
        pairs: Pairs = []
        if word.child("conj"):
            return [("compound", self.argument(word, False))]
        for child in word.children:
            if child.label not in _BESIDE:
                pairs += self._modifier(child, False, None)
        if word.tag == "VAR":
            return [*pairs, ("compound", self.variables[word.text])]
        if self.vocabulary.entry(word.text).tag == "JJ":
            return [*pairs, ("quality", Quality(word.text))]
        return [*pairs, ("compound", Entity(word.lemma))]

    def _restriction(
        self, clause: Word, plain: Entity, exists: bool, subject: Form | None
    ) -> Pairs:
        if plain.head in CLASSES["embedding"] and not _has_gap(clause):
            return [("complement", self.clause(clause, dict(plain.modifiers).get("of", subject)))]
        if not _has_gap(clause):
            return [("to", self.clause(clause, None))]
        form = self.clause(clause, None)
        if exists:
            self.presupposed.append(paraphrases.said_of(form, plain))
        return paraphrases.as_modifiers(form)

    def _text(self, word: Word, omitted: list[Word], determiner: str) -> str:
        """Return the user's words for a phrase, fit for the middle of a sentence."""
        start, end = word.start, word.end
        for child in word.children:
            if child.label not in _BESIDE and child not in omitted:
                for part in child.subtree() if child.children else (child,):
                    start, end = min(start, part.start), max(end, part.end)
        text = self.source[start:end]
        if start != self.sentence_start or determiner == "name" or text[1:2].isupper():
            return text
        first = text.split()[0].lower().removesuffix("'s").removesuffix("\u2019s")
        named = first == "i" or self.vocabulary.entry(first).weight("NNP") >= 0.5
        return text if named else text[0].lower() + text[1:]


def is_disjunction(members: list[Word]) -> bool:
    """Tell whether coordinated words are joined by "or" or "nor"."""
    return any(cc.text in ("or", "nor") for member in members for cc in member.all("cc"))


def qualified(adverb: str, form: Form) -> Form:
    """Return a form under an adverb that denies or hedges it."""
    if adverb in CLASSES["negative"]:
        return Not(form)
    if adverb in CLASSES["falling_short"]:
        return And((Maybe(adverb, form), Not(form)))
    return Maybe(adverb, form)


def _bears_on_truth(adverb: str) -> bool:
    return any(adverb in CLASSES[name] for name in ("negative", "falling_short", "hedge"))


def _has_gap(clause: Word) -> bool:
    return any(word.tag == "GAP" for word in clause.subtree())


def _quantified_whole(word: Word) -> Word | None:
    """Return "the men" if ``word`` is the "some" of "some of the men"."""
    if word.text in DETERMINERS or (word.tag == "CD" and is_number(word.text)):
        of = word.child("prep")
        return of.child("pobj") if of and of.text == "of" else None
    return None


def _value(words: list[str]) -> str:
    """Return a number in figures, or as it was written if it is not a whole number."""
    if not all(word in NUMBERS for word in words):
        return "_".join(words).replace(",", "")
    total = part = 0
    for value in map(NUMBERS.__getitem__, words):
        if value >= 1_000:
            total, part = total + (part or 1) * value, 0
        else:
            part = (part or 1) * value if value == 100 else part + value
    return str(total + part)
