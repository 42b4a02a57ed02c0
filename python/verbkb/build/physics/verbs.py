"""The physical verbs: those in the classes, and the senses that the rules lead from to those."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from verbkb.build.lexicon.priors import verb_priors
from verbkb.build.physics.classes import verb_classes
from verbkb.build.wordnet import synsets, wordnet
from verbkb.engine import Store
from verbkb.forms import And, Predicate
from verbkb.rules.rule import Rule, stored_rules
from verbkb.terms import Compound, Term, term

#: Every sense in these domains of WordNet is physical.
_PHYSICAL = ("verb.contact", "verb.motion", "verb.consumption")
#: A sense in these is physical if it inherits from a class.
_MIXED = ("verb.change", "verb.body", "verb.creation", "verb.competition")
_MOST_LINKS = 3
_LEAST_PROBABILITY = 0.8


class Parent(NamedTuple):
    """The rule by which a sense is a way of doing another."""

    source: str
    rule: str
    sense: str
    word: str


@dataclass(slots=True)
class Verb:
    """A lemma that a class lists, or a physical sense."""

    #: The classes that list it, with those that it heads first.
    classes: list[str] = field(default_factory=list)
    parent: Parent | None = None
    #: For a lemma, the senses that it stands for.
    senses: list[str] = field(default_factory=list)
    #: The senses that it is a kind of, whether or not it inherits a class from them.
    kinds: list[str] = field(default_factory=list)
    transitive: bool = False


def physical_verbs() -> dict[str, Verb]:
    """Return every physical lemma and sense."""
    verbs: dict[str, Verb] = defaultdict(Verb)
    words: dict[str, str] = {}
    members = [(each.name, *verb) for each in verb_classes() for verb in each.verbs.items()]
    for name, lemma, written in sorted(members, key=lambda member: member[2] == ""):
        verbs[lemma].classes.append(name)
        if sense := likeliest_sense(lemma) if written is None else written:
            sense = wordnet().synset(sense).name()
            verbs[lemma].senses.append(sense)
            verbs[sense].classes = list(dict.fromkeys([*verbs[sense].classes, name]))
            words.setdefault(sense, lemma)
    domains = {synset.name(): synset.lexname() for synset in synsets("v")}
    links = _links({sense for sense, domain in domains.items() if domain in _PHYSICAL + _MIXED})
    for _ in range(_MOST_LINKS):
        known = set(verbs)
        for sense, parents in links.items():
            parent = next((each for each in parents if each.sense in known), None)
            if parent and sense not in known:
                verbs[sense].parent = parent._replace(word=words.get(parent.sense, parent.word))
    for synset in synsets("v"):
        if synset.name() in verbs or synset.lexname() in _PHYSICAL:
            verb = verbs[synset.name()]
            verb.transitive = not {8, 9, 10, 11, 20, 21}.isdisjoint(synset.frame_ids())
            verb.kinds = sorted({parent.sense for parent in links.get(synset.name(), ())})
    return dict(sorted(verbs.items()))


def likeliest_sense(lemma: str, among: int = 4) -> str | None:
    """Return the first sense in a physical domain ``among`` a lemma's likeliest ones."""
    priors = verb_priors().get(lemma, {})
    ranked = sorted(priors, key=lambda sense: -priors[sense])[:among]
    return next((s for s in ranked if wordnet().synset(s).lexname() in _PHYSICAL + _MIXED), None)


def _links(senses: set[str]) -> dict[str, list[Parent]]:
    """Return the rules whose root is done by the same agent to the same thing, hypernyms first."""
    store, links = Store(), defaultdict(list)
    for source in ("wordnet", "definition"):
        for fact in store.facts(stored_rules(source)):
            if fact.args[0] in senses and (parent := _parent(Rule.from_fact(fact))):
                links[str(fact.args[0])].append(parent)
    return links


def _parent(rule: Rule) -> Parent | None:
    root = rule.body.forms[0] if isinstance(rule.body, And) else rule.body
    if not isinstance(root, Predicate) or ".v." not in root.verb or root.verb == rule.head.verb:
        return None
    own, inherited = ([value for _, value in event.args][:2] for event in (rule.head, root))
    hypernyms = [synset.name() for synset in wordnet().synset(rule.head.verb).hypernyms()]
    if rule.probability < _LEAST_PROBABILITY or inherited[: len(own)] != own[: len(inherited)]:
        return None
    if rule.source == "wordnet" and root.verb not in hypernyms:
        return None
    word = dict(root.features).get("word", root.verb.partition(".v.")[0])
    return Parent(rule.source, rule.id, root.verb, word)


def inherited_classes(name: str, verbs: Mapping[str, Verb]) -> list[str]:
    """Return the classes that a verb is in or inherits."""
    verb = verbs[name]
    return inherited_classes(verb.parent.sense, verbs) if verb.parent else verb.classes


def facts(verbs: Mapping[str, Verb]) -> Iterator[Compound]:
    """Yield ``physical_verb(Verb, Classes, Parent)``."""
    for name, verb in verbs.items():
        parent: Term = term("by", *verb.parent) if verb.parent else []
        yield term("physical_verb", name, verb.classes, parent)
