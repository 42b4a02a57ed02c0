"""The definitions around a verb: those that use it, and the paths from it to the core verbs."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from verbkb.engine import Store
from verbkb.entailment import catalog
from verbkb.entailment.catalog import ListedRule
from verbkb.errors import InputError
from verbkb.lexicon import Lexicon
from verbkb.views import Drawn
from verbkb.views.shapes import Graph, Node, Tree
from verbkb.views.text import text

#: The most senses whose definitions are followed, and the most that are shown leading in.
_MOST_FOLLOWED, _MOST_USERS = 12, 6
#: Once a core verb is reached, senses that are this many definitions away are not followed.
_NEAR = 3
_SOURCES = ("definition", "user")


@dataclass(frozen=True, slots=True)
class DefinitionGraph(Drawn):
    """The senses that a sense's definitions lead to, as far as the core verbs.

    It prints as a tree of the definitions, and draws as a graph of the senses.
    """

    sense: str
    #: The definitions of each sense that was followed, the nearest first.
    definitions: Mapping[str, tuple[ListedRule, ...]]
    #: How many definitions away each sense is. Those that are defined by this one are at -1.
    distances: Mapping[str, int]
    core: frozenset[str]
    synonyms: Mapping[str, tuple[str, ...]]

    @property
    def edges(self) -> list[tuple[str, str]]:
        """Each sense with a sense that its definition uses."""
        inward = [(user, self.sense) for user, distance in self.distances.items() if distance < 0]
        rules = (rule for rules in self.definitions.values() for rule in rules)
        outward = [(rule.verb, used) for rule in rules for used in _used(rule)]
        return list(dict.fromkeys(inward + outward))

    def to_dict(self) -> dict[str, Any]:
        """Return the graph as JSON data."""
        rules = [rule.to_dict() for rules in self.definitions.values() for rule in rules]
        return {"sense": self.sense, "edges": self.edges, "core": sorted(self.core), "rules": rules}

    def shape(self) -> Graph:
        """Return the senses by their distance, with the core verbs marked."""
        nodes = tuple(
            Node(sense, self._gloss(sense), distance, sense in self.core)
            for sense, distance in self.distances.items()
        )
        return Graph(f"Definitions around {self.sense}", self.sense, nodes, tuple(self.edges))

    def paths(self) -> Tree:
        """Return the shortest path of definitions to each sense."""
        return self._paths(self.sense, {self.sense})

    def __str__(self) -> str:
        return text(self.paths())

    def _paths(self, sense: str, seen: set[str]) -> Tree:
        rules = self.definitions.get(sense, ())
        onward = [
            used
            for used in dict.fromkeys(used for rule in rules for used in _used(rule))
            if used not in seen and self.distances[used] > self.distances[sense]
        ]
        seen.update(onward)
        notes = ["core verb"] if sense in self.core else []
        notes += [f"{rule.source} rule {rule.id}" for rule in rules]
        if not notes:
            notes = ["no definition" if sense in self.definitions else "not followed further"]
        words = "; ".join(rule.text for rule in rules) or ", ".join(self.synonyms[sense][:6])
        children = tuple(self._paths(used, seen) for used in onward)
        return Tree(words.replace("_", " "), sense, tuple(notes), children=children)

    def _gloss(self, sense: str) -> str:
        if sense in self.core:
            return "core verb"
        others = (word for word in self.synonyms[sense] if not sense.startswith(f"{word}.v."))
        return ", ".join(others).replace("_", " ")


def definition_graph(store: Store, lexicon: Lexicon, verb: str) -> DefinitionGraph:
    """Return the graph around a sense, or around the likeliest sense of a verb."""
    if not (senses := catalog.senses(store, lexicon, verb)):
        raise InputError(f"{verb!r} has no definition, only rules; list those with `rules`")
    centre = senses[0].name
    core = frozenset(catalog.core_verbs(store))
    definitions: dict[str, tuple[ListedRule, ...]] = {}
    distances, waiting = {centre: 0}, deque([centre])
    while waiting and len(definitions) < _MOST_FOLLOWED:
        sense = waiting.popleft()
        if distances[sense] >= _NEAR and not core.isdisjoint(distances):
            break
        rules = catalog.rules(store, lexicon, sense)
        definitions[sense] = tuple(rule for rule in rules if rule.source in _SOURCES)
        for used in (used for rule in definitions[sense] for used in _used(rule)):
            if used not in distances:
                distances[used] = distances[sense] + 1
                if used not in core:
                    waiting.append(used)
    users = store.call("entailment/uses:defined_by", centre, list(lexicon.words(centre)))
    distances |= dict.fromkeys([user for user in users if user not in distances][:_MOST_USERS], -1)
    synonyms = {sense: lexicon.words(sense) for sense in distances}
    return DefinitionGraph(centre, definitions, distances, core & distances.keys(), synonyms)


def _used(rule: ListedRule) -> list[str]:
    return [verb for verb in rule.entails if ".v." in verb and verb != rule.verb]
