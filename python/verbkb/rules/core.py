"""Core verbs: the senses at which chaining stops (Mostafazadeh and Allen 2015, section 4.2)."""

from collections.abc import Iterable

lazy import networkx as nx

from verbkb.forms import Predicate, parts
from verbkb.rules.rule import Rule


def is_circular(rule: Rule) -> bool:
    """Tell whether a rule says only that its head entails itself."""
    body = rule.body
    return (
        isinstance(body, Predicate)
        and body.verb == rule.head.verb
        and set(body.args) <= set(rule.head.args)
    )


def cycles(definitions: Iterable[Rule]) -> list[frozenset[str]]:
    """Return the groups of senses that are defined in terms of each other, largest first."""
    uses = nx.DiGraph(
        (rule.head.verb, part.verb)
        for rule in definitions
        for part in parts(rule.body)
        if isinstance(part, Predicate)
    )
    groups = (frozenset(c) for c in nx.strongly_connected_components(uses) if len(c) > 1)
    return sorted(groups, key=lambda group: (-len(group), min(group)))


def core_verbs(definitions: Iterable[Rule]) -> frozenset[str]:
    """Return the senses that are members of a cycle of definitions."""
    return frozenset().union(*cycles(definitions))
