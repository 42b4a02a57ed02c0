"""The corpus of cases for the exports, and judging it with verbkb and with an engine."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import verbkb
from benchmarks.export_engines import Terms
from verbkb.engine.decode import decode
from verbkb.tables import read_rows
from verbkb.terms import Compound, Term, encode, term

#: An engine tells which goals follow from an export and some facts.
type Engine = Callable[[Path, Terms, Terms], list[bool]]

_COMPARATIVES = {"wider": term("more", "wide")}


class Case(NamedTuple):
    """Two events, as `entails/2` takes them, and how the first bears on the second."""

    premise: Any
    hypothesis: Any
    label: str

    def __str__(self) -> str:
        return f"{encode(self.premise)} | {encode(self.hypothesis)}"


def cases() -> list[Case]:
    """Return the corpus."""
    rows = read_rows(Path(__file__).with_suffix(".tsv"), Case._fields)
    return [
        Case(decode(row.text("premise")), decode(row.text("hypothesis")), row.text("label"))
        for row in rows
    ]


def knowledge_base(**options: Any) -> verbkb.KnowledgeBase:
    """Return the shipped knowledge base, with the user's verbs that some cases are about."""
    kb = verbkb.load(**options)
    kb.define("yeet", "throw with great force")
    kb.define("yoink", "yeet quickly")
    kb.define("ringbark", "cause (a tree) to die")
    kb.define("estop", "prevent from speaking")
    kb.define("woo", "try to marry")
    kb.add_rule("x freights y to z", "z receives y")
    return kb


def verbkb_label(kb: verbkb.KnowledgeBase, case: Case) -> str:
    """Return the label that verbkb gives a case."""
    sides = f"({encode(case.premise)}, {encode(case.hypothesis)})"
    if kb.query(f"entails{sides}"):
        return "entailment"
    return "contradiction" if kb.query(f"contradicts{sides}") else "neutral"


def engine_labels(engine: Engine, export: Path, corpus: Sequence[Case]) -> list[str]:
    """Return an engine's label for each case. Each premise is about things of its own."""
    scenes = {premise: n for n, premise in enumerate(dict.fromkeys(c.premise for c in corpus))}
    facts = [_atom("fact", premise, scene) for premise, scene in scenes.items()]
    goals = [
        _atom(question, case.hypothesis, scenes[case.premise])
        for case in corpus
        for question in ("holds", "denied")
    ]
    proved = engine(export, facts, goals)
    labels = {(True, False): "entailment", (False, True): "contradiction"}
    return [labels.get(pair, "neutral") for pair in zip(proved[::2], proved[1::2], strict=True)]


def _atom(name: str, event: Any, scene: int) -> Compound:
    """Return ``sell(a, b, to(c))`` as ``name(sell, a1, b1, to, c1)``."""
    verb, values = event.name, list(event.args)
    if verb in ("be", "become"):
        state = values.pop(1)
        verb = term(verb, _COMPARATIVES.get(state, state))
    args: list[Term] = []
    for value in values:
        if isinstance(value, Compound):
            args += [value.name, f"{value.args[0]}{scene}"]
        else:
            args.append(f"{value}{scene}")
    return term(name, verb, *args)
