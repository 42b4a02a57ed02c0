"""Labelled verdicts on the rules that many chains pass through."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from verbkb.build.tables import read_table
from verbkb.forms import Predicate, parts
from verbkb.rules.rule import Rule

#: The probability of a rule with each verdict. ``literal_use.pl`` knows a general one by it.
_PROBABILITY = {"general": 0.98, "loose": 0.62}


def step_name(rule: Rule) -> str:
    """Return the name of a rule in ``steps.tsv``: its sense, its number of roles and its root."""
    root = next(part for part in parts(rule.body) if isinstance(part, Predicate))
    return f"{rule.head.verb}/{len(rule.head.args)}>{root.verb}"


def reviewed(rules: Iterable[Rule]) -> Iterator[Rule]:
    """Yield the rules that were not labelled wrong, with the probabilities of their verdicts."""
    for rule in rules:
        verdict = _verdicts().get((rule.source, step_name(rule)))
        if verdict != "none":
            yield replace(rule, probability=_PROBABILITY[verdict]) if verdict else rule


@cache
def _verdicts() -> dict[tuple[str, str], str]:
    return {
        (row["source"], name): row["verdict"]
        for row in read_table("definitions/steps.tsv")
        for name in row["rules"].split()
    }
