"""Senses, rules and core verbs, as things to look up and read."""

from dataclasses import asdict, dataclass, field
from typing import Any

from verbkb.engine import Store
from verbkb.entailment.sides import known_verb
from verbkb.forms import Form, Predicate, Typed, parts, rewritten
from verbkb.language.wording import english
from verbkb.lexicon import Lexicon
from verbkb.rules.rule import Phase, Rule, Strength
from verbkb.terms import Var
from verbkb.views import Drawn, Listing
from verbkb.views.shapes import Tree


@dataclass(frozen=True, slots=True)
class Sense(Drawn):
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

    def shape(self) -> Tree:
        """Return the sense as one line."""
        return Tree(self._gloss(), self.name, (", ".join(self.roles),), self.probability)

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.roles)})  {self.probability:.2f}  {self._gloss()}"

    def _gloss(self) -> str:
        kind = f"; a way to {self.hypernym.partition('.v.')[0]}" if self.hypernym else ""
        return f"{', '.join(self.synonyms)}{kind}".replace("_", " ")


@dataclass(frozen=True, slots=True)
class ListedRule(Drawn):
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
    #: When the body holds, relative to the head.
    phase: Phase
    strength: Strength

    @property
    def entails(self) -> list[str]:
        """The senses or verbs of its body."""
        return [part.verb for part in parts(self.body) if isinstance(part, Predicate)]

    def to_dict(self) -> dict[str, Any]:
        """Return the rule as JSON data."""
        names = ("id", "source", "verb", "text", "probability", "score", "entails")
        return {name: getattr(self, name) for name in (*names, "phase", "strength")}

    def shape(self) -> Tree:
        """Return the rule as one line."""
        return Tree(self.text, self.verb, (f"{self.source} rule {self.id}",), self.probability)

    def __str__(self) -> str:
        return f"{self.verb}: {self.text}  [{self.source} rule {self.id}, {self.probability:.2f}]"


def senses(store: Store, lexicon: Lexicon, verb: str) -> Listing[Sense]:
    """Return the senses of a verb, the likeliest first."""
    name = known_verb(verb, lexicon)
    return Listing(
        Sense(
            sense,
            prior,
            lexicon.words(sense),
            store.call("entailment/catalog:hypernym", sense),
            tuple(role for frame in lexicon.semframes(sense)[:1] for _, role in frame.roles),
        )
        for sense, prior in (((name, 1.0),) if ".v." in name else lexicon.senses(name, "v"))
    )


def rules(store: Store, lexicon: Lexicon, verb: str) -> Listing[ListedRule]:
    """Return the rules about a sense, or about a verb and each of its senses."""
    listed: Listing[ListedRule] = Listing()
    for record in store.call("entailment/catalog:rules_of", known_verb(verb, lexicon)):
        rule = Rule.from_record(record)
        head, body = lettered(rule.head, rule.body)
        text = f"{english(head, lexicon)} => {english(body, lexicon)}"
        named = record.args[0], rule.source, rule.head.verb, text
        listed.append(
            ListedRule(*named, rule.probability, rule.score, head, body, rule.phase, rule.strength)
        )
    return listed


def lettered(*forms: Form) -> list[Form]:
    """Return the forms with their variables named X, Y, Z, W, V5... in the order of first use."""
    found = dict.fromkeys(part for form in forms for part in parts(form) if isinstance(part, Var))
    names = {old: Var("XYZW"[n] if n < 4 else f"V{n + 1}") for n, old in enumerate(found)}

    def renamed(part: Form) -> Form:
        if isinstance(part, Typed):
            return Typed(names[part.variable], part.nouns)
        return names[part] if isinstance(part, Var) else part

    return [rewritten(form, renamed) for form in forms]


def core_verbs(store: Store) -> list[str]:
    """Return the senses that are defined in terms of each other, in order."""
    return list(store.call("entailment/catalog:core_verbs"))
