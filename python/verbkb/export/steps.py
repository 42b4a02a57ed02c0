"""The steps of a logic program, and the order in which an engine may take them.

``prolog/verbkb/export/steps.pl`` says what a step is. An engine chains them from stage to stage,
so it stops no later than verbkb does. It also adds up their *doubts*, which are the percentages
that their probabilities lack, and stops at a budget. A chain is at least as likely as its doubts
leave it, so the engine needs no fractions.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from math import ceil, floor
from typing import Any, NamedTuple

from verbkb.export.selection import Scope, Selection, is_sense
from verbkb.terms import Compound, Term, term

#: An engine cannot weigh senses by the nouns around them, so a word stands only for its usual ones.
USUAL = 0.95
_STEPS = "export/steps:verb_steps"
_SENSES = "export/steps:lemma_senses"


class Atom(NamedTuple):
    """A verb with its subject and perhaps an object, and a phrase."""

    verb: Any
    values: list[Term]
    phrase: Term


class Step(NamedTuple):
    """One conclusion of a rule."""

    id: str
    kind: str
    probability: float
    premise: Atom
    #: For each of x, y and z that must be of some kind, the nouns that it may be.
    types: dict[str, list[str]]
    conclusion: Atom


class Link(NamedTuple):
    """A fact that holds with some probability."""

    fact: Compound
    probability: float = 1.0


class _Stage(NamedTuple):
    """How far a chain has come."""

    #: The number of rules that it may still use.
    left: int
    #: Whether it has used none.
    first: bool = False
    #: Whether it has only words and the stated arguments, so that a word's usual sense is safe.
    plain: bool = False

    @property
    def name(self) -> str:
        return f"{'first' if self.first else 'left'}{self.left}{'_plain' * self.plain}"

    def moves(self) -> dict[str, _Stage]:
        """Return the stage after each kind of step.

        Crossing between words and senses lets the meaning drift, so after a late crossing at most
        one rule follows. Only the first rule may deny something.
        """
        moves = {}
        if self.plain:
            moves["sense"] = _Stage(self.left if self.first else min(self.left, 1), self.first)
        if self.left:
            moves["plain"] = _Stage(self.left - 1, plain=self.plain)
            moves["rule"] = _Stage(self.left - 1)
            moves["loose"] = _Stage(min(self.left - 1, 1))
            moves["last"] = _Stage(0)
        if self.left and self.first:
            moves["denial"] = _Stage(0)
        return moves


def doubt(probability: float) -> int:
    """Return the whole percentage that a probability lacks, rounded up."""
    return ceil(round(100 * (1 - probability), 6))


def _budget(selection: Selection) -> int:
    """Return the most doubt that a chain may have."""
    return floor(round(100 * (1 - selection.least), 6))


def type_name(nouns: Iterable[str]) -> str:
    """Return the name of the type that has these nouns."""
    return "|".join(nouns)


#: Writes a step or a link. Its number tells it from the others of its verb.
type Writer = Callable[[Step | Link, int], str]
type _Written = tuple[str, set[tuple[str, ...]]]


def program(selection: Selection, write: Writer) -> Iterator[str]:
    """Yield the stages, the steps of the chosen verbs, and the nouns that their types name."""
    start, whole = _Stage(selection.depth, first=True, plain=True), _budget(selection)
    opening = Link(term("vk_start", start.name, whole, min(doubt(USUAL), whole)))
    yield _written([opening, *_stages(start)], write)[0]
    if selection.verbs is None:
        pieces = selection.run(partial(_write_verbs, write), selection.all_verbs())
    else:
        pieces = (
            _written([each], write, n) for n, each in enumerate(_Reach(selection).walk(start))
        )
    types = set()
    for text, own in pieces:
        types |= own
        yield text
    kinds = (term("vk_type", noun, type_name(nouns)) for nouns in sorted(types) for noun in nouns)
    yield _written(map(Link, kinds), write)[0]


def _write_verbs(write: Writer, scope: Scope, verbs: list[str]) -> list[_Written]:
    senses, steps = (scope.each(name, verbs, scope.least) for name in (_SENSES, _STEPS))
    return [
        _written([*map(_link, own_senses), *_steps(own_steps)], write)
        for own_senses, own_steps in zip(senses, steps, strict=True)
    ]


def _written(items: Iterable[Step | Link], write: Writer, first: int = 0) -> _Written:
    """Return the text of some steps and links, and the types that they use."""
    listed = list(items)
    types = {tuple(n) for each in listed if isinstance(each, Step) for n in each.types.values()}
    return "".join(write(each, number) for number, each in enumerate(listed, first)), types


def _stages(start: _Stage) -> Iterator[Link]:
    stages = [start]
    for stage in stages:
        for kind, after in stage.moves().items():
            yield Link(term("vk_next", stage.name, kind, after.name))
            if after not in stages:
                stages.append(after)


def _steps(found: Iterable[Any]) -> Iterator[Step]:
    for name, kind, probability, premise, types, conclusion in (each.args for each in found):
        demands = dict(each.args for each in types)
        yield Step(name, kind, probability, Atom(*premise.args), demands, Atom(*conclusion.args))


def _link(sense: Any) -> Link:
    *named, probability = sense.args
    return Link(term("vk_sense", *named, doubt(probability)), probability)


class _Reach:
    """The steps that an engine can come to from the chosen verbs."""

    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._steps = cache(self._read_steps)
        self._senses = cache(lambda lemma: selection.store.call(_SENSES, lemma, selection.least))

    def walk(self, start: _Stage) -> Iterator[Step | Link]:
        """Yield each once, with the words for the senses that they pass."""
        whole = _budget(self._selection)
        places = [
            (verb, start, whole)
            for name in self._selection.verbs or ()
            for verb in self._uses(name)
        ]
        best = {(verb, stage): left for verb, stage, left in places}
        given = set()
        for verb, stage, left in places:
            moves = stage.moves()
            for key, each, kind, target in self._ways(verb, stage):
                rest = left - doubt(each.probability)
                if rest < 0 or (kind and kind not in moves):
                    continue
                if key not in given:
                    given.add(key)
                    yield each
                if kind and rest > best.get((target, moves[kind]), -1):
                    best[target, moves[kind]] = rest
                    places.append((target, moves[kind], rest))

    def _ways(self, verb: Any, stage: _Stage) -> Iterator[tuple[object, Step | Link, str, Any]]:
        """Yield a key, a step or link, its kind (none for a word) and the verb that it leads to."""
        name = verb.name if isinstance(verb, Compound) else verb
        for number, step in enumerate(self._steps(name).get(verb, ()) if stage.left else ()):
            yield (verb, number), step, step.kind, step.conclusion.verb
        if is_sense(name):
            for word in self._selection.lexicon.words(name):
                named = (sense for sense in self._senses(word) if sense.args[2] == name)
                yield from ((sense, _link(sense), "", word) for sense in named)
        elif name == verb and stage.plain:
            usual = (sense for sense in self._senses(name) if sense.args[3] >= USUAL)
            yield from ((sense, _link(sense), "sense", sense.args[2]) for sense in usual)

    def _uses(self, name: str) -> list[Any]:
        """Return a verb with all its senses, and all the states that it has rules for."""
        senses = () if is_sense(name) else self._selection.lexicon.senses(name, "v")
        return list(dict.fromkeys([name, *self._steps(name), *(sense for sense, _ in senses)]))

    def _read_steps(self, name: str) -> dict[Term, list[Step]]:
        """Return a verb's steps by their premise: the verb, or a state such as ``be(dead)``."""
        found = defaultdict(list)
        for step in _steps(self._selection.store.call(_STEPS, name, self._selection.least)):
            found[step.premise.verb].append(step)
        return found
