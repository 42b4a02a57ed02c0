"""The stage ``distilled``: the profiles from which the prover makes weak rules on demand."""

import hashlib
from collections.abc import Iterator

from verbkb.engine import Store
from verbkb.forms import to_term
from verbkb.rules.distillation import X, Y, distil
from verbkb.rules.rule import Rule
from verbkb.terms import Compound, Var, encode, term


def build() -> Iterator[Compound]:
    """Yield ``profile(Key, Name, X, Y, Event, Generality, Topic, Direction)`` facts."""
    known = Store().facts(term("written_rule", *[Var("_")] * 7))
    for each in distil(map(Rule.from_fact, known)):
        event = to_term(each.predicate)
        name = "p" + hashlib.sha256(encode(event).encode()).hexdigest()[:8]
        key = Rule("distilled", each.predicate, each.predicate).key
        yield term("profile", key, name, X, Y, event, each.generality, each.topic, each.direction)
