"""The strength of each rule about a sense, with labelled verdicts on those that chains pass."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from verbkb.build.tables import read_table
from verbkb.forms import Entity, Form, Predicate, parts, rewritten
from verbkb.lexicon import Lexicon
from verbkb.rules.phases import phased
from verbkb.rules.rule import Rule

#: How often a rule is right if it was labelled strict, and if it was labelled a hint.
_STRICT, _HINT = 0.97, 0.5
#: An unlabelled rule that is less likely than this is a hint.
_LEAST_TYPICAL = 0.72


def step_name(rule: Rule) -> str:
    """Return the name of a rule in ``steps.tsv``: its sense, its number of roles and its root."""
    root = next(part for part in parts(rule.body) if isinstance(part, Predicate))
    return f"{rule.head.verb}/{len(rule.head.args)}>{root.verb}"


def reviewed(rules: Iterable[Rule], lexicon: Lexicon) -> Iterator[Rule]:
    """Yield the rules that were not labelled wrong, with their phases and strengths.

    A definition often uses its words loosely, so only a label makes its rule strict.
    """
    for given in rules:
        rule = phased(given, lexicon, results=given.source == "verbnet")
        rule = replace(rule, body=rewritten(rule.body, partial(_pinned, lexicon)))
        match _verdicts().get((rule.source, step_name(rule))):
            case "strict":
                yield replace(rule, strength="strict", probability=_STRICT)
            case None if rule.probability >= _LEAST_TYPICAL:
                yield replace(rule, strength="typical")
            case None | "hint":
                yield replace(rule, strength="hint", probability=min(rule.probability, _HINT))


def _pinned(lexicon: Lexicon, part: Form) -> Form:
    """Mark a light verb: to hit someone is to deal them a blow, but they do not then have it."""
    if isinstance(part, Predicate) and any(
        role in ("affected", "theme")
        and isinstance(value, Entity)
        and lexicon.is_a(value.head, "event.n.01") == 1
        for role, value in part.args
    ):
        return replace(part, features=(*part.features, ("meaning", "other")))
    return part


@cache
def _verdicts() -> dict[tuple[str, str], str]:
    return {
        (row["source"], name): row["verdict"]
        for row in read_table("definitions/steps.tsv")
        for name in row["rules"].split()
    }
