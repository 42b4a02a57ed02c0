"""Which factors pushed a marginal, and how hard. A marginal is the product of its pushes."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from verbkb.answers import Answer
from verbkb.engine import Store
from verbkb.forms import Form, to_term
from verbkb.physics import wording
from verbkb.physics.learning.items import RELATIONS
from verbkb.terms import Var, term

#: For each kind of factor, its English. ``{}`` is the variable at its other end.
_FACTORS = {
    "scales": "their positions on the scale",
    "crowd": "seed factor: the crowd's label in Verb Physics",
    "class": "the frame of the verb class '{}'",
    "verb": "the same frame of '{}'",
    "related": "the same frame of a related verb",
    "stated": "what you stated about the nouns that fill the frame",
}
#: Pushes are kept in whole percent, so a zero stands for anything up to this.
_LEAST = 0.005


class Push(NamedTuple):
    """What one factor says of a variable: a probability for greater, similar and less."""

    factor: str
    shares: tuple[float, ...]

    @property
    def toward(self) -> str:
        """The relation that the factor favours."""
        return RELATIONS[self.shares.index(max(self.shares))]

    @property
    def strength(self) -> float:
        """How many times likelier it makes that relation than the mean of the other two."""
        top = max(self.shares)
        return top / max((1 - top) / 2, _LEAST)


def pair_pushes(store: Store, attribute: str, answer: Answer) -> list[Push]:
    """Return the pushes behind an answer of `compare`, the hardest first."""
    if answer.proof is None or not answer.scores:
        return []
    whole = [Push(answer.proof.reason, tuple(answer.scores[each] for each in RELATIONS))]
    if answer.proof.reason != wording.reason_text("pair_marginal"):
        return whole
    a, b = (str(side.sense) for side in answer.proof.supports)
    facts = store.facts(term("pushed", min(a, b), [max(a, b)], attribute, Var("_")))
    pushes = _pushes(push for fact in facts for push in fact.args[3])  # type: ignore[union-attr]
    return [Push(name, shares[::-1] if a > b else shares) for name, shares in pushes] or whole


def frame_pushes(store: Store, frame: Form) -> list[list[Push]]:
    """Return the pushes behind each of a frame's implications, in the order of those."""
    return [_pushes(pushes) for pushes in store.call("physics/pushes:frame_pushes", to_term(frame))]


def _pushes(terms: Iterable[Any]) -> list[Push]:
    pushes = (_push(each.name, *each.args) for each in terms)
    return sorted(pushes, key=lambda push: -push.strength)


def _push(kind: str, name: str, greater: float, less: float) -> Push:
    shares: Sequence[float] = greater, max(0, 100 - greater - less), less
    factor = _FACTORS[kind].format(name.replace("_", " "))
    return Push(factor, tuple(share / sum(shares) for share in shares))
