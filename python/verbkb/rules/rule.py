"""An inference rule, and the fact that stores it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace

from verbkb.forms import (
    SLOTS,
    Entity,
    Form,
    Predicate,
    Quality,
    Same,
    from_term,
    parts,
    rewritten,
    to_term,
)
from verbkb.lexicon import Lexicon
from verbkb.terms import Compound, encode, term

SOURCES = ("definition", "wordnet", "verbnet", "distilled", "written", "user")


@dataclass(frozen=True, slots=True)
class Rule:
    """``head`` entails ``body``.

    The outermost predicate of the body is its root, and the events inside it are reified as
    arguments. Both sides have senses and roles, or both have lemmas and slots.
    """

    source: str
    head: Predicate
    body: Form
    probability: float = 1.0
    #: The normalised score of the role alignment (section 3.2).
    score: float = 1.0
    #: Whether the body, matched whole, also entails the head.
    reversible: bool = False

    @property
    def id(self) -> str:
        """A name made from the source and the content, so that it survives a rebuild.

        It is the same whether the body holds during the head or after it.
        """
        body = rewritten(self.body, _without_during)
        content = encode([self.source, to_term(self.head), to_term(body)])
        return f"{self.source[:2]}{hashlib.sha256(content.encode()).hexdigest()[:10]}"

    @property
    def key(self) -> str:
        """What the rule is stored under: its verb, with what completes it ("be dead", "be in")."""
        verb, value = self.head.verb, self.head.get("state") or self.head.get("object")
        phrases = [pair for pair in self.head.args if pair[0] not in SLOTS]
        if verb == "be" and value is None and phrases:
            preposition, value = phrases[0]
            return f"be {_head_word(value) or preposition}"
        return f"{verb} {word}" if (word := _head_word(value)) else verb

    def fact(self) -> Compound:
        """Return ``<source>_rule(Key, Id, Head, Body, Probability, Score, Back)``.

        ``Back`` is the word of the body's root if the rule also runs backward, and else ``[]``.
        """
        root = next((part for part in parts(self.body) if isinstance(part, Predicate)), None)
        return term(
            f"{self.source}_rule",
            self.key,
            self.id,
            to_term(self.head),
            to_term(self.body),
            round(self.probability, 2),
            round(self.score, 2),
            dict(root.features).get("word", root.verb) if root and self.reversible else [],
        )

    @classmethod
    def from_fact(cls, fact: Compound) -> Rule:
        """Return the rule that `fact` stored."""
        _, _, head, body, probability, score, back = fact.args
        predicate = from_term(head)
        if not (
            isinstance(predicate, Predicate)
            and isinstance(probability, int | float)
            and isinstance(score, int | float)
        ):
            raise ValueError(f"not a rule: {fact!r}")
        source = fact.name.removesuffix("_rule")
        return cls(source, predicate, from_term(body), probability, score, bool(back))


def _head_word(form: Form | None) -> str | None:
    match form:
        case Entity(head=word) | Quality(lemma=word):
            return word
        case Same(readings):
            return _head_word(readings[0])
        case _:
            return None


def unknown_verbs(rules: Iterable[Rule], lexicon: Lexicon) -> list[str]:
    """Return the lemmas that some rules use as verbs, and that the lexicon lacks."""
    sides = (side for rule in rules for side in (rule.head, rule.body))
    verbs = {part.verb for side in sides for part in parts(side) if isinstance(part, Predicate)}
    lexicon.preload(verbs)
    return sorted(verb for verb in verbs if not lexicon.frequency(verb, "v"))


def _without_during(part: Form) -> Form:
    if not isinstance(part, Predicate):
        return part
    return replace(part, features=tuple(f for f in part.features if f != ("phase", "during")))
