"""What must hold of any premise: it never refutes itself, nor gives a state and its denial."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from verbkb import KnowledgeBase
from verbkb.build.written import written_lines

_NAMES = {"x": "Ann", "y": "the box", "z": "Bob", "w": "Carl"}
_VARIABLE = re.compile(r"\b([xyzw])\b(?::([\w.-]+)[\w|.-]*)?")
_STATE = re.compile(r"[xyzw] (was|is|had|has|owned|held) (?!not )")
#: A verb in the present and in the past, affirmed and denied.
_FORMS = {
    "was": (("is", "is not"), ("was", "was not")),
    "had": (("has", "does not have"), ("had", "did not have")),
    "owned": (("owns", "does not own"), ("owned", "did not own")),
    "held": (("holds", "does not hold"), ("held", "did not hold")),
}
_FORMS |= {"is": _FORMS["was"], "has": _FORMS["had"]}


class Probe(NamedTuple):
    """A premise, with a state that a rule relates to it and the denial of that state."""

    premise: str
    state: str
    denial: str


def probes() -> Iterator[Probe]:
    """Yield a probe in each tense for each state that a written rule is sure of."""
    for line in written_lines():
        if line.mark != "?" and (state := _STATE.match(line.body)):
            typed = {v: f"the {noun}" for v, noun in _VARIABLE.findall(line.head) if noun}
            names = _NAMES | {v: name for v, name in typed.items() if name != "the thing"}
            for verbs in _FORMS[state[1]]:
                sides = (line.head, *(line.body.replace(state[1], verb, 1) for verb in verbs))
                yield Probe(*(_sentence(side, names) for side in sides))


def _sentence(pattern: str, names: dict[str, str]) -> str:
    return _VARIABLE.sub(lambda found: names[found[1]].replace("_", " "), pattern) + "."


def broken(kb: KnowledgeBase, given: Sequence[Probe]) -> list[Probe]:
    """Return the probes whose state and denial get the same claim, or whose premise is refuted."""
    answers = kb.entails_many((probe.premise, each) for probe in given for each in probe)
    labels = (answer.label for answer in answers)
    return [
        probe
        for probe, itself, state, denial in zip(given, labels, labels, labels, strict=True)
        if itself == "contradiction" or state == denial != "neutral"
    ]
