"""Learns a user's verbs from their definitions, with the shipped reader and alignment models."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from verbkb.engine import Store
from verbkb.errors import InputError
from verbkb.forms import Form, Predicate, Same, Typed, Unread, parts
from verbkb.language import Reader
from verbkb.language.definitions_text import split
from verbkb.lexicon import Lexicon, Semframe
from verbkb.morphology import folded, stems
from verbkb.rules.alignment import Model
from verbkb.rules.core import core_verbs, is_circular
from verbkb.rules.dictionaries import Definition
from verbkb.rules.glossary import Glossary
from verbkb.rules.hypotheses import hypothesis_rules
from verbkb.rules.phases import phased
from verbkb.rules.roles import Aligner
from verbkb.rules.rule import Rule, stored_rules
from verbkb.rules.senses import shipped_tagger
from verbkb.terms import Compound, Var, term

__all__ = ["Definition", "Learner", "Lesson", "written_rule"]

_ANY = Var("_")
#: A user's verb is taken to be used at least this often in a million words.
_LEAST_COUNT = 10
_MOST_SENSES = 99
#: A rule that a user wrote is as certain as a proof allows.
_WRITTEN = 0.99


@dataclass(frozen=True, slots=True)
class Lesson:
    """What was learned from one definition: a sense and its rules, or else why there are none."""

    definition: Definition
    sense: str
    rules: tuple[Rule, ...] = ()
    problem: str | None = None


class Learner:
    """Keeps the facts of a store in step with a user's definitions."""

    def __init__(self, store: Store, lexicon: Lexicon, reader: Reader) -> None:
        self._store = store
        self._lexicon = lexicon
        self._reader = reader
        self._lessons: dict[str, Lesson] = {}
        #: The senses of each verb that may have facts in the store.
        self._stored: dict[str, list[str]] = {}

    def update(self, definitions: Iterable[Definition]) -> list[Lesson]:
        """Make the store hold exactly these definitions, and return a lesson for each.

        Their order does not matter. Only those that the change can affect are read again.
        """
        given = list(definitions)
        wanted = {each.id: each for each in sorted(given, key=lambda each: each.example)}
        if stale := self._stale_verbs(wanted):
            self._lessons = {
                key: lesson
                for key, lesson in self._lessons.items()
                if lesson.definition.lemma not in stale
            }
            self._forget(stale)
            new = [wanted[key] for key in sorted(wanted) if wanted[key].lemma in stale]
            self._lessons |= {lesson.definition.id: lesson for lesson in self._learn(new)}
            rules = (rule for lesson in self._lessons.values() for rule in lesson.rules)
            cores = [term("core_verb", sense) for sense in sorted(core_verbs(rules))]
            self._store.replace([term("core_verb", _ANY)], cores)
        return [replace(self._lessons[each.id], definition=each) for each in given]

    def _stale_verbs(self, wanted: Mapping[str, Definition]) -> set[str]:
        """Return the verbs whose definitions changed, and those that are defined through them."""
        known = {key: lesson.definition for key, lesson in self._lessons.items()}
        changed = set(wanted.values()) ^ set(known.values())
        stale = {each.lemma for each in changed}
        stale |= self._stored.keys() - {each.lemma for each in known.values()}
        if not stale:
            return stale
        # An unread verb is in the lexicon only while definitions are being read.
        stale |= {lesson.definition.lemma for lesson in self._lessons.values() if lesson.problem}
        users = defaultdict(set)
        for definition in wanted.values():
            if definition.lemma not in stale:
                for word in _mentions(definition):
                    users[word].add(definition.lemma)
        pending = list(stale)
        while pending:
            reached = users.pop(pending.pop().partition("_")[0], set()) - stale
            stale |= reached
            pending += reached
        return stale

    def _forget(self, verbs: Iterable[str]) -> None:
        stored = [verb for verb in verbs if verb in self._stored]
        patterns = [term("verb_count", verb, _ANY) for verb in stored]
        patterns += [p for verb in stored for s in self._stored[verb] for p in _patterns(s)]
        self._store.replace(patterns, [])
        for verb in stored:
            del self._stored[verb]

    def _learn(self, definitions: Sequence[Definition]) -> list[Lesson]:
        senses, crowded = self._name_senses(definitions)
        rare = sorted(
            verb
            for verb in {each.lemma for each in senses.values()}
            if self._lexicon.frequency(verb, "v") < _LEAST_COUNT
        )
        for sense, definition in senses.items():
            self._stored.setdefault(definition.lemma, []).append(sense)
        # An export's engine cannot drop accents, so the user's spelling is a synonym.
        self._store.add(
            term("verb_sense", word, sense, 1.0)
            for sense, each in senses.items()
            for word in dict.fromkeys([each.lemma, each.spelling])
        )
        self._store.add(term("verb_count", verb, _LEAST_COUNT) for verb in rare)
        rules = self._read(senses)
        lessons = [
            Lesson(each, sense, tuple(rules[sense]), None if rules[sense] else self._problem(each))
            for sense, each in senses.items()
        ]
        read = {lesson.definition.lemma for lesson in lessons if lesson.rules}
        unread = [p for x in lessons if x.problem for p in _patterns(x.sense)]
        unread += [term("verb_count", verb, _ANY) for verb in rare if verb not in read]
        self._store.replace(unread, [])
        self._store.add(rule.fact() for lesson in lessons for rule in lesson.rules)
        return lessons + crowded

    def _name_senses(
        self, definitions: Sequence[Definition]
    ) -> tuple[dict[str, Definition], list[Lesson]]:
        """Number each verb's new senses after its shipped ones, and refuse any that do not fit."""
        numbers: dict[str, int] = {}
        senses, crowded = {}, []
        for each in definitions:
            verb = each.lemma
            numbers[verb] = numbers.get(verb, len(self._lexicon.senses(verb, "v"))) + 1
            if numbers[verb] > _MOST_SENSES:
                problem = f"{each.verb!r} already has {_MOST_SENSES} senses, which is the limit"
                crowded.append(Lesson(each, "", problem=problem))
            else:
                senses[f"{verb}.v.{numbers[verb]:02}"] = each
        return senses, crowded

    def _read(self, senses: Mapping[str, Definition]) -> Mapping[str, list[Rule]]:
        """Add the semframes of senses that the lexicon knows, and return their rules."""
        earlier = {x.sense: x.definition for x in self._lessons.values() if x.rules}
        glossary = Glossary({**earlier, **senses}, shipped_tagger(self._lexicon))
        examples = self._examples(senses)
        semframes = {sense: glossary.semframes(sense, examples[sense]) for sense in senses}
        entries = [e for s in senses for e in glossary.entries(s, semframes[s], examples[s])]
        self._store.add(_semframe(s, frame) for s in senses for frame in semframes[s])
        tagger = shipped_tagger(self._lexicon)
        aligner = Aligner(*self._models, tagger)
        rules = defaultdict(list)
        for hypothesis in hypothesis_rules(entries, self._reader, tagger):
            if not is_circular(rule := aligner.rule(hypothesis, "user")):
                rules[rule.head.verb].append(phased(rule, self._lexicon, results=False))
        return {sense: _distinct(rules[sense]) for sense in senses}

    def _examples(self, senses: Mapping[str, Definition]) -> Mapping[str, Sequence[Form]]:
        given = {sense: each.example for sense, each in senses.items() if each.example.strip()}
        readings = zip(given, self._reader.read_each(given.values()), strict=True)
        return defaultdict(tuple, {s: x for s, x in readings if not isinstance(x, InputError)})

    def _problem(self, definition: Definition) -> str:
        quoted = f"the definition of {definition.verb!r}"
        if not split(definition.definition, self._lexicon):
            return f"{quoted} must start with a known verb, as in 'throw with great force'"
        return f"cannot read a rule from {quoted}; say it in simpler words, with other verbs"

    @cached_property
    def _models(self) -> tuple[Model, Model]:
        rows: list[Any] = [f.args for f in self._store.facts(term("role_alignment", *[_ANY] * 5))]
        first, second = (
            Model({(table, given, value): p for n, table, given, value, p in rows if n == phase})
            for phase in (1, 2)
        )
        return first, second


def written_rule(head: str, body: str, reader: Reader, lexicon: Lexicon) -> Rule:
    """Return the rule that a user wrote as two patterns, "x ships y to z" and "z receives y"."""
    forms = [reader.read_pattern(text) for text in (head, body)]
    for text, form in zip((head, body), forms, strict=True):
        if any(isinstance(part, Unread) for part in parts(form)):
            raise InputError(f"cannot read {text!r}; write one clause, such as 'x ships y to z'")
    event = forms[0].forms[0] if isinstance(forms[0], Same) else forms[0]
    if not isinstance(event, Predicate):
        raise InputError(f"the head {head!r} must be one plain clause, with no not, or, and or if")
    bound, used = ({p.name.lower() for p in parts(form) if isinstance(p, Var)} for form in forms)
    if not bound:
        raise InputError(f"the head {head!r} has no variable; use x, y, z or w")
    if free := sorted(used - bound):
        raise InputError(f"{free[0]} is in {body!r} but not in the head; write 'something' there")
    if any(isinstance(part, Typed) for part in parts(forms[1])):
        raise InputError(f"a variable's type belongs in the head, and not in {body!r}")
    rule = Rule("user", replace(event, features=()), forms[1], _WRITTEN)
    return phased(rule, lexicon, results=True)


def _mentions(definition: Definition) -> Iterator[str]:
    """Yield every verb that a word of a definition might be a form of."""
    text = folded(f"{definition.definition} {definition.example}")
    for word in re.findall(r"\w+(?:['-]\w+)*", text):
        yield word
        yield from (stem for stem, _ in stems(word, "v"))


def _patterns(sense: str) -> Iterator[Compound]:
    yield term("verb_sense", _ANY, sense, _ANY)
    yield term("semframe", sense, _ANY, _ANY)
    yield stored_rules("user", sense)


def _semframe(sense: str, frame: Semframe) -> Compound:
    return term("semframe", sense, frame.probability, [term("-", *pair) for pair in frame.roles])


def _distinct(rules: Sequence[Rule]) -> list[Rule]:
    """Drop each rule that another says as well: one with the same body and fewer roles."""
    by_body: dict[Form, Rule] = {}
    for rule in sorted(rules, key=lambda rule: len(rule.head.args)):
        by_body.setdefault(rule.body, rule)
    return list(by_body.values())
