"""An inference rule, and the fact that stores it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, cast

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
from verbkb.terms import Compound, Term, Var, encode, term

SOURCES = ("definition", "wordnet", "verbnet", "distilled", "written", "user")

_ANY = Var("_")

type Phase = Literal["before", "during", "after"]
#: A ``strict`` rule cannot fail. A ``typical`` one is what most readers infer: it may start a
#: chain, but not continue one. A ``hint`` only ranks.
type Strength = Literal["strict", "typical", "hint"]


@dataclass(frozen=True, slots=True)
class Rule:
    """``head`` entails ``body``. Every source has this form, as in ``rules/rules.pl``.

    The outermost predicate of the body is its root, and the events inside it are reified as
    arguments. Both sides have senses and roles, or both have lemmas and slots.
    """

    source: str
    head: Predicate
    body: Form
    #: That the rule is right.
    probability: float = 1.0
    #: The normalised score of the role alignment (section 3.2).
    score: float = 1.0
    #: Whether the body, matched whole, also entails the head.
    reversible: bool = False
    #: When the body holds, relative to the head.
    phase: Phase = "during"
    strength: Strength = "strict"

    @property
    def id(self) -> str:
        """A name made from the source and the content, so that it survives a rebuild.

        It does not depend on the phase, the strength or the meanings that its words are pinned to.
        """
        sides = (to_term(rewritten(side, _unmarked)) for side in (self.head, self.body))
        content = encode([self.source, *sides])
        return f"{self.source[:2]}{hashlib.sha256(content.encode()).hexdigest()[:10]}"

    @property
    def key(self) -> str:
        """What the rule is stored under: its verb or, for *be*, its state ("be dead", "be in")."""
        if self.head.verb != "be":
            return self.head.verb
        value = self.head.get("state") or self.head.get("object")
        phrases = [pair for pair in self.head.args if pair[0] not in SLOTS]
        if value is None and phrases:
            return f"be {phrases[0][0]}"
        return f"be {word}" if (word := _head_word(value)) else "be"

    def fact(self) -> Compound:
        """Return ``<source>_rule(Key, Id, Head, Body, Probability, Score, Back, Phase-Strength)``.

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
            term("-", self.phase, self.strength),
        )

    @classmethod
    def from_fact(cls, fact: Compound) -> Rule:
        """Return the rule that `fact` stored."""
        _, _, head, body, probability, score, back, kind = cast(tuple[Any, ...], fact.args)
        sides = cast(Predicate, from_term(head)), from_term(body)
        source = fact.name.removesuffix("_rule")
        return cls(source, *sides, probability, score, bool(back), *kind.args)

    @classmethod
    def from_record(cls, record: Any) -> Rule:
        """Return the rule that the prover gives as ``rule/8``."""
        _, source, head, phase, body, strength, probability, score = record.args
        sides = cast(Predicate, from_term(head)), from_term(body)
        return cls(source, *sides, probability, score, phase=phase, strength=strength)


def stored_rules(source: str, key: Term = _ANY, identifier: Term = _ANY) -> Compound:
    """Return the pattern of the facts that hold a source's rules."""
    return term(f"{source}_rule", key, identifier, *[_ANY] * 6)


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


def _unmarked(part: Form) -> Form:
    if not isinstance(part, Predicate):
        return part
    kept = tuple(each for each in part.features if each[0] not in ("phase", "meaning"))
    return replace(part, features=kept)
