"""The steps of a logic program, and the order in which an engine may take them.

``prolog/verbkb/export/steps.pl`` says what a step is. An engine chains them from stage to stage,
so it stops where verbkb does.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from verbkb.export.selection import Selection, is_sense
from verbkb.terms import Compound, Term, term

#: The stage of a stated event.
START = "start"
_STEPS = "export/steps:verb_steps"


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
    sign: str
    conclusion: Atom


class Link(NamedTuple):
    """A fact that holds with some probability."""

    fact: Compound
    probability: float


def program(selection: Selection) -> Iterator[Step | Link]:
    """Yield the stages, the steps of the chosen verbs, and the nouns that their types name."""
    stages = list(_stages(selection.depth))
    yield from (Link(term("vk_next", *move), 1.0) for move in stages)
    types: dict[str, list[str]] = {}
    found = _all_steps(selection) if selection.verbs is None else _reached(selection, stages)
    for each in found:
        if each.name == "step":
            step = _step(*each.args)
            types.update((type_name(nouns), nouns) for nouns in step.types.values())
            yield step
        else:
            yield Link(term(f"vk_{each.name}", *each.args[:-1]), each.args[-1])
    for name, nouns in sorted(types.items()):
        yield from (Link(term("vk_type", noun, name), 1.0) for noun in nouns)


def type_name(nouns: list[str]) -> str:
    """Return the name of the type that has these nouns."""
    return "|".join(nouns)


def _stages(depth: int) -> Iterator[tuple[str, str, str]]:
    """Yield each stage, a kind of step that may be taken from it, and the stage that follows.

    A stage counts the rules that are left. After crossing between words and senses, at most one is.
    """
    yield START, "sense", f"left{depth}"
    if not depth:
        return
    yield START, "only", "left0"
    for stage, left in [(START, depth), *((f"left{n}", n) for n in range(depth, 0, -1))]:
        yield stage, "rule", f"left{left - 1}"
        yield stage, "gloss", "words" if left > 1 else "left0"
        yield stage, "last", "left0"
        if stage != START:
            yield stage, "sense", "left1"
    yield "words", "rule", "left0"
    yield "words", "last", "left0"


def _step(*fields: Any) -> Step:
    name, kind, probability, premise, types, sign, conclusion = fields
    demands = dict(each.args for each in types)
    return Step(name, kind, probability, Atom(*premise.args), demands, sign, Atom(*conclusion.args))


def _all_steps(selection: Selection) -> Iterator[Any]:
    for _, steps in selection.each(_STEPS, selection.all_verbs(), selection.least):
        yield from steps


def _reached(selection: Selection, stages: list[tuple[str, str, str]]) -> Iterator[Any]:
    """Yield the steps that an engine can come to from the chosen verbs."""
    following = {(stage, kind): after for stage, kind, after in stages}
    steps = _Steps(selection)
    chosen = [verb for name in selection.verbs or () for verb in steps.uses(name)]
    places = [(verb, START) for verb in chosen]
    seen, given = set(places), set()
    for verb, stage in places:
        for number, step in enumerate(steps.of(verb)):
            kind, target = _move(step)
            after = following.get((stage, kind))
            if after and (target, after) not in seen:
                seen.add((target, after))
                places.append((target, after))
            if (after or kind == "word") and (verb, number) not in given:
                given.add((verb, number))
                yield step


def _move(step: Any) -> tuple[str, Any]:
    """Return the kind of a step, and the verb that it leads to."""
    if step.name == "step":
        return step.args[1], step.args[6].args[0]
    return step.name, step.args[-2]


class _Steps:
    """The steps from each verb, read when they are first needed."""

    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._known: dict[str, dict[Term, list[Any]]] = {}

    def of(self, verb: Any) -> list[Any]:
        """Return the steps from a lemma, a sense or a state such as ``be(dead)``."""
        return self._by_use(verb.name if isinstance(verb, Compound) else verb).get(verb, [])

    def uses(self, name: str) -> list[Any]:
        """Return a verb with all its senses, and all the states that it has rules for."""
        senses = () if is_sense(name) else self._selection.lexicon.senses(name, "v")
        return list(dict.fromkeys([name, *self._by_use(name), *(sense for sense, _ in senses)]))

    def _by_use(self, name: str) -> dict[Term, list[Any]]:
        if name not in self._known:
            self._known[name] = found = defaultdict(list)
            for step in self._selection.store.call(_STEPS, name, self._selection.least):
                found[step.args[3].args[0] if step.name == "step" else name].append(step)
        return self._known[name]
