"""What a logic program holds: the prover's steps, its stages, and the nouns that its guards need.

``prolog/verbkb/export/steps.pl`` says what a step is. An engine only joins them: it takes a step
whenever the table of stages, which comes from ``rules/inference.pl``, allows one of that kind.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain
from math import floor
from typing import Any, NamedTuple
from zlib import crc32

from verbkb.export.selection import Scope, Selection, is_sense
from verbkb.morphology import folded
from verbkb.terms import Compound, Term, encode, term

_STEPS = "export/steps:key_steps"
_WORDINGS = "export/steps:wordings"
#: The kinds of step that end a chain, each at the stage of its own name.
_ANSWERS = ("holds", "whole", "denied")
#: A longer name of a type is abridged.
_LONGEST = 60


class Atom(NamedTuple):
    """A verb with its subject and perhaps an object, and a phrase."""

    verb: Any
    values: list[Term]
    phrase: Term


class Kind(NamedTuple):
    """A kind of step, with its probability as a percentage."""

    name: str
    percent: int

    def __str__(self) -> str:
        return f"{self.name}_{self.percent}"


class Type(NamedTuple):
    """Some words or, if ``kinds``, whatever is a kind of one of them."""

    kinds: bool
    words: tuple[str, ...]

    def __str__(self) -> str:
        name = ("a " if self.kinds else "=") + "|".join(self.words)
        return name if len(name) <= _LONGEST else f"{name[:20]}~{crc32(name.encode()):x}"


class Step(NamedTuple):
    """One way on from a premise."""

    id: str
    kind: Kind
    premise: Atom
    #: The type of each of x, y, z and the preposition k that must have one.
    guards: dict[str, Type]
    conclusion: Atom


#: Writes a step, a fact, or what an engine must know of a kind.
type Writer = Callable[[Step | Kind | Compound], str]


@dataclass
class _Used:
    """What some steps mention."""

    kinds: set[Kind] = field(default_factory=set)
    types: set[Type] = field(default_factory=set)
    #: Each ``Verb/Arity`` that is concluded.
    predicates: set[Compound] = field(default_factory=set)

    def written(self, steps: Iterable[Step], write: Writer) -> str:
        """Return the text of some steps, and note what they use."""
        lines = []
        for step in steps:
            self.kinds.add(step.kind)
            self.types.update(step.guards.values())
            self.predicates.add(term("/", step.conclusion.verb, len(step.conclusion.values)))
            lines.append(write(step))
        return "".join(lines)

    def add(self, other: _Used) -> None:
        """Note what other steps use."""
        self.kinds |= other.kinds
        self.types |= other.types
        self.predicates |= other.predicates


def program(selection: Selection, write: Writer) -> Iterator[str]:
    """Yield the steps of the chosen verbs, their wordings, the stages and the nouns."""
    used = _Used()

    def tabulated(name: str, items: list[Any], *args: Term) -> Iterator[str]:
        for text, own in selection.run(partial(_write_steps, write, name, args), items):
            used.add(own)
            yield text

    if selection.verbs is None:
        yield from tabulated(_STEPS, selection.store.call("export/steps:all_keys"), selection.least)
    else:
        yield used.written(_reachable(selection), write)
    yield from tabulated(_WORDINGS, sorted(used.predicates, key=encode))
    kinds = sorted(used.kinds)
    yield from map(write, kinds)
    yield from map(write, chain(_stages(selection, kinds), _nouns(selection, used.types)))


def _write_steps(
    write: Writer, name: str, args: tuple[Term, ...], scope: Scope, items: list[Any]
) -> list[tuple[str, _Used]]:
    found = [(_Used(), _steps(each)) for each in scope.each(name, items, *args)]
    return [(used.written(steps, write), used) for used, steps in found]


def _steps(found: Iterable[Any]) -> Iterator[Step]:
    for name, kind, probability, premise, guards, conclusion in (each.args for each in found):
        types = {
            place: Type(demand.name == "kinds", tuple(demand.args[0]))
            for place, demand in (each.args for each in guards)
        }
        weighed = Kind(kind, round(100 * probability))
        yield Step(name, weighed, Atom(*premise.args), types, Atom(*conclusion.args))


def _moves(selection: Selection, stage: Term) -> dict[str, Term]:
    return dict(each.args for each in selection.store.call("export/steps:stage_moves", stage))


def _stages(selection: Selection, kinds: list[Kind]) -> Iterator[Compound]:
    """Yield ``vk_start`` and ``vk_next``. A least probability splits a stage by what is left."""

    def name(stage: Any, percent: int) -> str:
        return f"{stage.name}{stage.args[0]}" + f"_{percent}" * (percent < 100)

    moves = cache(partial(_moves, selection))
    places = [(selection.store.call("export/steps:first_stage"), 100)]
    yield term("vk_start", name(*places[0]))
    for stage, percent in places:
        for kind in kinds:
            left = floor(percent * kind.percent / 100) if selection.least else 100
            if left < round(100 * selection.least, 6):
                continue
            if kind.name in _ANSWERS:
                yield term("vk_next", name(stage, percent), str(kind), kind.name)
            elif after := moves(stage).get(kind.name):
                yield term("vk_next", name(stage, percent), str(kind), name(after, left))
                if (after, left) not in places:
                    places.append((after, left))


def _nouns(selection: Selection, types: set[Type]) -> Iterator[Compound]:
    """Yield ``vk_isa(Below, Above)``: from words, up through noun senses, to the types."""
    named: dict[str, list[str]] = defaultdict(list)
    for each in sorted(types):
        for word in each.words:
            yield term("vk_isa", word, str(each))
            named[word] += [str(each)] * each.kinds
    if guards := sorted(word for word, names in named.items() if names):
        senses, links = selection.store.call("export/types:hierarchy", guards).args
        for sense, nouns in (each.args for each in senses):
            met = {name for noun in nouns for name in named[noun]}
            yield from (term("vk_isa", sense, name) for name in sorted(met))
        for sense, kinds in (each.args for each in links):
            yield from (term("vk_isa", kind, sense) for kind in kinds)


def _reachable(selection: Selection) -> Iterator[Step]:
    """Yield, once each, the steps that an engine can come to from the chosen verbs."""
    store, moves = selection.store, cache(partial(_moves, selection))
    steps = cache(lambda key: list(_steps(store.call(_STEPS, key, selection.least))))
    start = store.call("export/steps:first_stage")
    verbs = selection.verbs or ()
    senses = [sense for verb in verbs for sense, _ in selection.lexicon.senses(verb, "v")]
    spellings = [w for s in senses for w in selection.lexicon.words(s) if folded(w) in verbs]
    names = [*verbs, *spellings, *senses]
    keys = chain.from_iterable(selection.each("entailment/catalog:verb_keys", names))
    places = list(dict.fromkeys((step.premise.verb, start) for key in keys for step in steps(key)))
    seen, given = set(places), set()
    for verb, stage in places:
        for number, step in enumerate(steps(_key(verb)) if moves(stage) else ()):
            if step.premise.verb == verb and (after := moves(stage).get(step.kind.name)):
                if (verb, number) not in given:
                    given.add((verb, number))
                    yield step
                if (place := (step.conclusion.verb, after)) not in seen and _key(place[0]):
                    seen.add(place)
                    places.append(place)


def _key(verb: Any) -> str:
    """Return the key that a verb's steps are tabulated under. A denial has none."""
    match verb:
        case Compound("in", ("other", str(sense))) if is_sense(sense):
            return ""
        case Compound("in", (_, word)):
            return word if isinstance(word, str) else ""
        case Compound("be" | "become", (Compound("more", (word,)) | word,)):
            return f"be {word}"
        case Compound():
            return ""
    return str(verb)
