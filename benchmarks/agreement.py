"""Whether the ways to reason agree: the naive prover, the fast one, terms, sentences and exports.

``python -m benchmarks.agreement [--verbs N]`` states one everyday event for each verb.
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import verbkb
from benchmarks.export_engines import solutions_apart
from verbkb import Event, KnowledgeBase
from verbkb.engine.decode import decode
from verbkb.terms import Compound, Term, Var, encode, term

_ANY = Var("_")
_OBJECTS = ("spoon", "door", "letter", "horse", "bob", "company", "cake", "car", "plan", "city")
_PHRASES = (("to", "carl"), ("from", "carl"), ("in", "kitchen"), ("with", "stick"))
_NOUNS = {*_OBJECTS, "kitchen", "stick"} - {"bob"}
_PREPOSITIONS = ("about", "against", "at", "for", "from", "in", "into", "of", "on", "to", "with")
_SHOWN = 10
_QUESTIONS = {"holds": "entails", "denied": "contradicts"}
#: A verb is common if it is used this often in a million words.
_COMMON = 10


class Scene(NamedTuple):
    """An event: Ann does something, perhaps to an object and perhaps with a phrase."""

    verb: Any
    values: tuple[Term, ...]
    phrase: tuple[Term, ...] = ()

    def atom(self, name: str) -> Compound:
        """Return the event as an export has it."""
        return term(name, self.verb, *self.values, *self.phrase)

    def is_plain(self) -> bool:
        """Tell whether a term can say it: it has no comparative, and names its participants."""
        state = self.verb.args[0] if isinstance(self.verb, Compound) else ""
        return all(isinstance(each, str) for each in (state, *self.values, *self.phrase))

    def event(self) -> Compound:
        """Return the event as `entails/2` takes it."""
        subject, *rest = self.values
        if self.phrase:
            key, value = self.phrase
            rest = [value, *rest] if key == "indirect" else [*rest, term(str(key), value)]
        if isinstance(self.verb, Compound):
            return term(self.verb.name, subject, *self.verb.args, *rest)
        return term(self.verb, subject, *rest)


def scenes(kb: KnowledgeBase, count: int | None, *, common: bool, senses: bool) -> list[Scene]:
    """Return an event for each of a seeded sample of verbs, or of their likeliest senses."""
    chance, found = random.Random(7), []
    with kb.state.parts() as parts:
        lexicon = parts.lexicon
        verbs = parts.store.call("lexicon/words:vocabulary", "v")
    verbs = [v for v in verbs if lexicon.frequency(v, "v") >= _COMMON * common and v != "be"]
    for verb in chance.sample(verbs, min(count or len(verbs), len(verbs))):
        for sense, _ in lexicon.senses(verb, "v")[:1]:
            slots = {slot for frame in lexicon.semframes(sense)[:1] for slot, _ in frame.roles}
            values = ("ann", chance.choice(_OBJECTS)) if "object" in slots else ("ann",)
            phrase = chance.choice(_PHRASES) if chance.random() < 0.3 else ()
            found.append(Scene(sense if senses else verb, values, phrase))
    return found


def prover_faults(kb: KnowledgeBase, given: Sequence[Scene]) -> tuple[int, list[str]]:
    """Return how many literals the naive prover draws, and where the fast one differs."""
    kb.query(f"use_module({encode(str(Path(__file__).with_name('reference.pl')))})")
    goal = "context_module(_KB), unmatched(_KB, {}, Count, Faults)"
    found = [kb.query(goal.format(encode(each.event())))[0] for each in given]
    return sum(each["Count"] for each in found), [f for each in found for f in each["Faults"]]


def unreflexive(kb: KnowledgeBase, events: Sequence[Compound]) -> list[str]:
    """Return the events that do not entail themselves, or that contradict themselves."""
    goal = "entails({0}, {0}), \\+ contradicts({0}, {0})"
    return [each for each in map(encode, events) if not kb.query(goal.format(each))]


def conclusions(export: Path, given: Sequence[Scene]) -> list[set[tuple[str, Scene]]]:
    """Return what the Prolog export answers for each event alone."""
    goals = [term(name, *[_ANY] * arity) for name in _QUESTIONS for arity in range(2, 6)]
    found: list[set[tuple[str, Scene]]] = [set() for _ in given]
    for number, atom in solutions_apart(export, [each.atom("fact") for each in given], goals):
        verb, *values = atom.args
        cut = len(values) - 2 * (len(values) > 2)
        found[number].add((atom.name, Scene(verb, tuple(values[:cut]), tuple(values[cut:]))))
    return found


def unclaimed(kb: KnowledgeBase, scene: Scene, drawn: set[tuple[str, Scene]]) -> dict[str, bool]:
    """Tell, of each conclusion that a term can say, whether verbkb refuses it."""
    goals = (
        f"{_QUESTIONS[question]}({encode(scene.event())}, {encode(each.event())})"
        for question, each in drawn
        if each.is_plain() and each != scene
    )
    return {goal: not kb.query(f"once({goal})") for goal in sorted(goals)}


def underived(kb: KnowledgeBase, scene: Scene, drawn: set[tuple[str, Scene]]) -> dict[str, bool]:
    """Tell, of each listed consequence that an atom can say, whether the export lacks it."""
    known = {(question, each.event()) for question, each in drawn if each.is_plain()}
    premise, found = encode(scene.event()), {}
    for solution in kb.query(f"entails({premise}, _H), term_to_atom(_H, H)"):
        event: Any = decode(solution["H"])
        question, event = ("denied", event.args[0]) if event.name == "not" else ("holds", event)
        if _is_in_fragment(event, scene):
            found[f"{premise}: {question} {encode(event)}"] = (question, event) not in known
    return found


def _is_in_fragment(event: Compound, scene: Scene) -> bool:
    """Tell whether an event has only the scene's participants, a state and at most one phrase."""
    args = list(event.args)
    if event.name in ("be", "become") and args[1:] and isinstance(args[1], str):
        del args[1]
    if args and isinstance(last := args[-1], Compound) and last.name in _PREPOSITIONS:
        args[-1:] = last.args
    return all(each in (*scene.values, *scene.phrase[1:]) for each in args) and len(args) < 4


def term_faults(kb: KnowledgeBase, scene: Scene, drawn: set[tuple[str, Scene]]) -> dict[str, bool]:
    """Tell, of each conclusion that is an event, whether its sentence gets another label."""
    with kb.state.parts() as parts:
        lexicon = parts.lexicon

    def sides(each: Scene) -> tuple[Event, str]:
        subject, *rest = (str(v) for v in (*each.values, *each.phrase))
        words = [f"the {w}" if w in _NOUNS else w for w in rest]
        said = f"{subject} {lexicon.inflect(each.verb, 'past')} {' '.join(words)}"
        phrase = {str(each.phrase[0]): str(each.phrase[1])} if each.phrase else {}
        return Event(each.verb, *map(str, each.values), **phrase), "the " * (
            subject in _NOUNS
        ) + said

    events = (
        each
        for _, each in drawn
        if isinstance(each.verb, str)
        and (each.verb + scene.verb).isalpha()
        and "lasting" not in lexicon.classes(each.verb)
        and {*each.values, *each.phrase[1:]} <= {*scene.values, *scene.phrase[1:]}
        and each.phrase[:1] != ("indirect",)
    )
    pairs = (tuple(zip(sides(scene), sides(each), strict=True)) for each in events)
    return {
        " | ".join(texts): kb.entails(*terms).label != kb.entails(*texts).label
        for terms, texts in pairs
    }


def main() -> None:
    """Print how often each two agree, with examples of where they do not."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--verbs", type=int, help="how many verbs the provers get; by default all")
    count, kb = parser.parse_args().verbs, verbkb.load()
    given = scenes(kb, count, common=False, senses=False)
    print(f"not entailed by themselves: {unreflexive(kb, [each.event() for each in given])}")
    drawn, faults = prover_faults(kb, given)
    print(f"the naive prover draws {drawn:,} literals; the fast one differs on {len(faults):,}")
    print(*faults[:5], sep="\n")
    with TemporaryDirectory() as folder:
        kb.export(path := Path(folder, "rules.pl"))
        for senses in (True, False):
            given = scenes(kb, 300, common=True, senses=senses)
            found = list(zip(given, conclusions(path, given), strict=True))
            for check in (unclaimed, underived, *[term_faults] * (not senses)):
                results = {k: v for each in found for k, v in check(kb, *each).items()}
                wrong = [name for name, faulty in results.items() if faulty]
                title = f"{check.__name__}, from a {'sense' if senses else 'word'}"
                print(f"\n{title}: {len(wrong):,} of {len(results):,}")
                print(*random.Random(0).sample(wrong, min(len(wrong), _SHOWN)), sep="\n")


if __name__ == "__main__":
    main()
