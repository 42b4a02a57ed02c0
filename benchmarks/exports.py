"""Times the full exports, runs the corpus on each in its engine, and audits what they conclude.

python -m benchmarks.exports [--only FORMAT...] [--no-engines]
"""

import argparse
import random
import re
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import verbkb
from benchmarks.export_cases import cases, engine_labels, knowledge_base, verbkb_label
from benchmarks.export_engines import ENGINES, prolog_solutions
from verbkb.export.formats import FORMATS
from verbkb.forms import Entity, Form, Predicate, Quality, from_term, to_term
from verbkb.terms import Compound, Var, encode, term

#: The audit states one event for each of this many verbs, and checks this many conclusions.
VERBS, CONCLUSIONS = 150, 500
#: A verb is common if it is used this often in a million words.
_COMMON = 10
_ANY = Var("_")
_LABELS = {"holds": "entailment", "denied": "contradiction"}


def audit(kb: verbkb.KnowledgeBase, export: Path) -> dict[str, tuple[int, int]]:
    """Sample the Prolog export's conclusions. Return how many verbkb claims, and of how many."""
    chance = random.Random(7)
    with kb.state.parts() as parts:
        store = parts.store
    counts: list[Any] = store.facts(term("verb_count", _ANY, _ANY))
    common = sorted(verb for verb, n in (f.args for f in counts) if n >= _COMMON and verb != "be")
    facts = []
    for number, verb in enumerate(chance.sample(common, VERBS)):
        usual: Any = from_term(store.call("entailment/judgement:statements", term("verb", verb))[0])
        names = "xy" if usual.get("object") else "x"
        facts.append(term("fact", verb, *(f"{name}{number}" for name in names)))
    goals = [term(name, *[_ANY] * arity) for name in _LABELS for arity in range(2, 6)]
    solutions: list[Any] = prolog_solutions(export, facts, goals)
    drawn = [(each, n[1]) for each in solutions if (n := re.search(r"\b[xy](\d+)\b", encode(each)))]
    verdicts: dict[str, list[bool]] = {name: [] for name in _LABELS}
    for atom, scene in chance.sample(drawn, CONCLUSIONS):
        premise = [to_term(next(_readings(facts[int(scene)])))]
        judged = (
            store.call("entailment/judgement:judge", premise, [to_term(h)]) for h in _readings(atom)
        )
        verdicts[atom.name].append(any(each.args[0] == _LABELS[atom.name] for each in judged))
    return {name: (sum(found), len(found)) for name, found in verdicts.items()}


def _readings(atom: Any) -> Iterator[Predicate]:
    """Yield the events that an atom may stand for. "Something" may be said or left out."""
    verb, *values = atom.args
    keys = ["subject", "object"][: len(values) - 2 * (len(values) > 2)]
    if len(values) > 2:
        keys.append(values.pop(-2))
    given = list(zip(keys, values, strict=True))
    for pairs in (given, [pair for pair in given if pair[1] != "something"]):
        args = tuple((key, _entity(value)) for key, value in pairs)
        if isinstance(verb, Compound):
            yield from (Predicate(verb.name, (*args, ("state", s))) for s in _states(verb.args[0]))
        else:
            yield Predicate(verb, args)


def _states(state: Any) -> list[Form]:
    if isinstance(state, Compound):
        return [Quality(str(state.args[0]), (("degree", Quality("more")),))]
    return [Quality(state), Entity(state, text=state)]


def _entity(value: Any) -> Entity:
    if isinstance(value, Compound):
        return Entity(str(value.args[0]), text=str(value.args[0]))
    return Entity("thing") if value == "something" else Entity(value[0], "variable", (), value[0])


def main() -> int:
    """Print a table. The status is 1 if an engine disagrees with verbkb."""
    names = [each.name for each in FORMATS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--no-engines", action="store_true", help="only time the exports")
    options = parser.parse_args()
    kb, corpus, wrong = knowledge_base(), cases(), []
    expected = [verbkb_label(kb, case) for case in corpus]
    print("| format | seconds | MB | lines | agrees with verbkb | engine's seconds |")
    print("| --- " * 6 + "|")
    with TemporaryDirectory() as folder:
        for name in options.only:
            path, started = Path(folder, f"{name}.pl"), time.perf_counter()
            kb.export(path, name)
            seconds, data = time.perf_counter() - started, path.read_bytes()
            cells = [
                name,
                f"{seconds:.0f}",
                f"{len(data) / 1e6:.1f}",
                f"{len(data.splitlines()):,}",
            ]
            runs = name in ENGINES and (name != "tptp" or shutil.which("eprover"))
            if runs and not options.no_engines:
                started = time.perf_counter()
                labels = engine_labels(ENGINES[name], path, corpus)
                pairs = zip(corpus, labels, expected, strict=True)
                faults = [f"{name}: {case}: {got}" for case, got, label in pairs if got != label]
                wrong += faults
                cells.append(f"{len(corpus) - len(faults)} of {len(corpus)}")
                cells.append(f"{time.perf_counter() - started:.0f}")
            print(f"| {' | '.join([*cells, '', ''][:6])} |", flush=True)
        if "prolog" in options.only and not options.no_engines:
            for name, (claimed, total) in audit(kb, Path(folder, "prolog.pl")).items():
                print(f"\n{name}: verbkb also claims {claimed} of {total} sampled conclusions")
    print(*wrong, sep="\n")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
