"""Senses, rules and core verbs, as things to look up and read."""

from dataclasses import asdict, dataclass, field
from typing import Any

from verbkb.engine import Store
from verbkb.entailment.sides import known_verb
from verbkb.forms import Form, Predicate, from_term, parts
from verbkb.language.wording import english
from verbkb.lexicon import Lexicon


@dataclass(frozen=True, slots=True)
class Sense:
    """A verb sense, shown by its synonyms and its hypernym."""

    name: str
    #: How likely the verb is to have this sense, out of context.
    probability: float
    synonyms: tuple[str, ...]
    hypernym: str | None
    #: The roles of its commonest semframe.
    roles: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return the sense as JSON data."""
        return asdict(self)

    def __str__(self) -> str:
        kind = f"; a way to {self.hypernym}" if self.hypernym else ""
        return (
            f"{self.name}({', '.join(self.roles)})  {self.probability:.2f}  "
            f"{', '.join(self.synonyms).replace('_', ' ')}{kind}"
        )


@dataclass(frozen=True, slots=True)
class ListedRule:
    """A rule in English, with its logical form. `retract` takes its id."""

    id: str
    source: str
    #: The sense or the lemma that the rule is about.
    verb: str
    text: str
    probability: float
    #: The score of its role alignment.
    score: float
    head: Form = field(repr=False)
    body: Form = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """Return the rule as JSON data, with the senses or verbs of its body."""
        names = ("id", "source", "verb", "text", "probability", "score")
        verbs = [part.verb for part in parts(self.body) if isinstance(part, Predicate)]
        return {name: getattr(self, name) for name in names} | {"entails": verbs}

    def __str__(self) -> str:
        return f"{self.verb}: {self.text}  [{self.source} rule {self.id}, {self.probability:.2f}]"


def senses(store: Store, lexicon: Lexicon, verb: str) -> list[Sense]:
    """Return the senses of a verb, the likeliest first."""
    name = known_verb(verb, lexicon)
    return [
        Sense(
            sense,
            prior,
            lexicon.words(sense),
            store.call("catalog:hypernym", sense),
            tuple(role for frame in lexicon.semframes(sense)[:1] for _, role in frame.roles),
        )
        for sense, prior in lexicon.senses(name, "v") or ((name, 1.0),)
    ]


def rules(store: Store, lexicon: Lexicon, verb: str) -> list[ListedRule]:
    """Return the rules about a sense, or about a verb and each of its senses."""
    listed = []
    for rule in store.call("catalog:rules_of", known_verb(verb, lexicon)):
        source, identifier, head_term, body_term, probability, score = rule.args
        head, body = from_term(head_term), from_term(body_term)
        text = f"{english(head, lexicon)} => {english(body, lexicon)}"
        listed.append(
            ListedRule(identifier, source, head_term.args[0], text, probability, score, head, body)
        )
    return listed


def core_verbs(store: Store) -> list[str]:
    """Return the senses that are defined in terms of each other, in order."""
    return list(store.call("catalog:core_verbs"))
