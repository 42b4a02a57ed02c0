"""The working parts of one knowledge base, kept in step with what the user has said."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, cast

from verbkb.engine import Store
from verbkb.errors import InputError
from verbkb.forms import Predicate
from verbkb.knowledge.statements import Said, SwitchedOff, WrittenRule, of_kind
from verbkb.language import Reader
from verbkb.language.wording import english
from verbkb.language.words import CLOSED
from verbkb.lexicon import Lexicon
from verbkb.morphology import folded
from verbkb.rules.rule import SOURCES, Rule, stored_rules, unknown_verbs
from verbkb.terms import Compound, Var, term
lazy from verbkb.entailment import Entailer
lazy from verbkb.entailment.catalog import lettered
lazy from verbkb.physics import Physics
lazy from verbkb.physics.lists import looks_like_a_list
lazy from verbkb.rules.learning import Learner, Lesson, written_rule

DEEPEST = 6

_ANY = Var("_")
_RECORDS = ("observation", "measurement")

#: Why each unusable statement is so, by its id.
type Problems = dict[str, InputError]
#: The ids of a verb's rules, by how an id begins and by what the rule says.
type _Gists = dict[tuple[str, str], list[str]]


class WaitingError(InputError):
    """A definition starts with a verb that has not been defined yet."""


@dataclass(frozen=True, slots=True)
class Options:
    """The sources of rules to leave out, and how many definitions deep to chain."""

    without: tuple[str, ...]
    depth: int

    def __post_init__(self) -> None:
        for source in self.without:
            if source not in SOURCES:
                raise InputError(f"unknown source {source!r}; choose from {', '.join(SOURCES)}")
        if type(self.depth) is not int or not 0 <= self.depth <= DEEPEST:
            raise InputError(f"depth must be a whole number from 0 to {DEEPEST}: {self.depth!r}")

    def facts(self) -> list[Compound]:
        """Return the options as Prolog reads them."""
        options = [term("depth", self.depth), *(term("without", each) for each in self.without)]
        return [term("option", option) for option in options]


class Parts:
    """A store, and all that reads from it or learns into it. Each is made when first needed."""

    def __init__(self, options: Options) -> None:
        self.store = Store()
        self.store.add(options.facts())
        self.lexicon = Lexicon(self.store)
        self.reader = Reader(self.lexicon)
        #: What was learned from each definition, by its id.
        self.lessons: dict[str, Lesson] = {}
        self._said: dict[str, dict[str, Any]] = defaultdict(dict)
        self._written: dict[str, Compound] = {}
        #: The verbs that each of those rules introduces.
        self._new_verbs: dict[str, list[str]] = {}

    @cached_property
    def entailer(self) -> Entailer:
        """Answers logical questions."""
        return Entailer(self.store, self.lexicon, self.reader)

    @cached_property
    def physics(self) -> Physics:
        """Answers physical questions, and takes observations and measurements."""
        return Physics(self.store, self.lexicon, self.reader)

    @cached_property
    def _learner(self) -> Learner:
        return Learner(self.store, self.lexicon, self.reader)

    def apply(self, added: Said, removed: Said) -> Problems:
        """Derive the facts for a change, and return the statements that cannot be used.

        Only the kinds of statement that the change touches are derived, and so reported, again.
        """
        changed = {each.KIND for each in (*added.values(), *removed.values())}
        for key, statement in removed.items():
            self._said[statement.KIND].pop(key, None)
        for key, statement in added.items():
            self._said[statement.KIND][key] = statement
        problems: Problems = {}
        if self._written and changed & {"definition", "rule"}:
            # Nothing is read with the verbs of other rules, or the order of stating would matter.
            self.store.remove(term("rule_verb", _ANY))
        if "definition" in changed:
            problems |= self._define(self._said["definition"])
        if changed & {"definition", "rule"}:
            problems |= self._write_rules(self._said["rule"], again="definition" in changed)
        if "switched_off" in changed or ("definition" in changed and self._said["switched_off"]):
            problems |= self._switch_off(self._said["switched_off"])
        for key in of_kind(removed, *_RECORDS):
            self.physics.retract(key)
        return problems | self._add_records(list(of_kind(added, *_RECORDS).values()))

    def doubts(self, added: Said) -> list[tuple[str, str]]:
        """Return each id with what its statement may not be meant as. Ask before `apply`."""
        return [
            (key, f"{name!r} is taken for one thing; if it is several, state each on its own")
            for key, record in of_kind(added, *_RECORDS).items()
            for name in record.names
            if looks_like_a_list(self.store, name)
        ]

    def rule(self, identifier: str) -> Rule | None:
        """Return the shipped or derived rule with an id, whether or not it is in use."""
        if identifier.startswith("us"):
            return next(
                map(Rule.from_fact, self.store.facts(stored_rules("user", identifier=identifier))),
                None,
            )
        if (found := self.store.call("entailment/catalog:rule_with_id", identifier)) is None:
            return None
        return Rule.from_record(found)

    def rule_text(self, rule: Rule) -> str:
        """Return a rule in English."""
        return f"{english(rule.head, self.lexicon)} => {english(rule.body, self.lexicon)}"

    def _define(self, definitions: dict[str, Any]) -> Problems:
        lessons = self._learner.update(list(definitions.values()))
        self.lessons = dict(zip(definitions, lessons, strict=True))
        return {key: self._problem(each) for key, each in self.lessons.items() if each.problem}

    def _problem(self, lesson: Lesson) -> InputError:
        given = lesson.definition
        word = given.opening
        if not word or word in CLOSED or any(self.lexicon.lemmas(word, pos) for pos in "vnar"):
            return InputError(lesson.problem)
        return WaitingError(
            f"the definition of {given.verb!r} starts with {word!r}, which is not a known verb;"
            " define that too, or correct it"
        )

    def _write_rules(self, rules: dict[str, WrittenRule], again: bool) -> Problems:
        """Read the new rules; or all ``again``, as a definition can change how words are read."""
        facts = {key: fact for key, fact in self._written.items() if key in rules and not again}
        problems = {}
        for key in rules.keys() - facts.keys():
            try:
                rule = written_rule(rules[key].head, rules[key].body, self.reader, self.lexicon)
            except InputError as error:
                problems[key] = error
            else:
                verb, _, *rest = rule.fact().args
                facts[key] = term("user_rule", verb, key, *rest)
                self._new_verbs[key] = unknown_verbs([rule], self.lexicon)
        if facts != self._written:  # Their order is that of their ids, not that of stating.
            old = [stored_rules("user", identifier=key) for key in self._written]
            self.store.replace(old, [facts[key] for key in sorted(facts)])
        self._written = facts
        self._new_verbs = {key: self._new_verbs[key] for key in facts}
        new = sorted({verb for verbs in self._new_verbs.values() for verb in verbs})
        self.store.add(term("rule_verb", verb) for verb in new)
        return problems

    def _switch_off(self, switches: dict[str, SwitchedOff]) -> Problems:
        gists = cache(self._gists)
        rules = {key: self._switched_rules(switch, gists) for key, switch in switches.items()}
        facts = [term("switched_off", rule) for own in rules.values() for rule in own]
        self.store.replace([term("switched_off", _ANY)], facts)
        return {
            key: InputError(f"there is no longer a rule {switch.rule} to switch off")
            for key, switch in switches.items()
            if not (rules[key] or switch.rule.startswith("us"))
        }

    def _switched_rules(self, switch: SwitchedOff, gists: Callable[[str], _Gists]) -> list[str]:
        """Return the rule's id, and those of the rules that say the same of the same words."""
        verb, _, text = switch.text.partition(": ")
        alike = gists(verb).get((switch.rule[:2], _gist(text)), [])
        exists = switch.rule in alike or switch.rule.startswith("di-") or self.rule(switch.rule)
        return sorted({*alike, switch.rule}) if exists else alike

    def _gists(self, verb: str) -> _Gists:
        rules = [rule for each in self.lessons.values() for rule in each.rules]
        shipped = self.store.call("entailment/catalog:shipped_rules", verb)
        named = [(rule.id, rule) for rule in rules if rule.head.verb == folded(verb)]
        named += [(each.args[0], _relettered(Rule.from_record(each))) for each in shipped]
        gists = defaultdict(list)
        for key, rule in named:
            gists[key[:2], _gist(self.rule_text(rule))].append(key)
        return gists

    def _add_records(self, records: list[Any]) -> Problems:
        """Add all the records that can be added, halving the list to find those that cannot."""
        try:
            if records:
                self.physics.add(records)
        except InputError as error:
            if len(records) == 1:
                return {records[0].id: error}
            half = len(records) // 2
            return self._add_records(records[:half]) | self._add_records(records[half:])
        return {}


def _relettered(rule: Rule) -> Rule:
    head, body = lettered(rule.head, rule.body)
    return replace(rule, head=cast(Predicate, head), body=body)


def _gist(rule_text: str) -> str:
    """Return what a rule says, whatever its phase and its guards."""
    return re.sub(r" beforehand| \(.*?\)", "", folded(rule_text))
