"""What a question returns: answers, findings, and the proofs behind them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from verbkb.errors import Error
from verbkb.views import Drawn
from verbkb.views.shapes import Card, Tree
from verbkb.views.text import text

ENTAILMENT_LABELS = ("entailment", "contradiction", "neutral")


class NoTruthValueError(Error, TypeError):
    """An answer that is not about entailment was used as a condition."""


@dataclass(frozen=True, slots=True)
class Proof(Drawn):
    """A claim, the reason for it, and the claims that it rests on, all in plain English."""

    text: str
    #: Why the claim holds. It is empty for a remark, such as what a `neutral` answer lacked.
    reason: str
    probability: float
    supports: tuple[Proof, ...] = ()
    #: The word sense that this step chose or used.
    sense: str | None = None
    #: The source of the rule that this step used.
    source: str | None = None
    #: The id of the rule or statement that this step used, which `retract` takes.
    rule: str | None = None

    def steps(self) -> Iterator[Proof]:
        """Yield this step and all those under it, the conclusion first."""
        yield self
        for support in self.supports:
            yield from support.steps()

    def to_dict(self) -> dict[str, Any]:
        """Return the proof as JSON data."""
        return {
            "text": self.text,
            "reason": self.reason,
            "probability": self.probability,
            "sense": self.sense,
            "source": self.source,
            "rule": self.rule,
            "supports": [support.to_dict() for support in self.supports],
        }

    def shape(self) -> Tree:
        """Return each step with its sense, its reason and the id of its rule."""
        if not self.reason:
            return Tree(self.text)
        joiner = " " if self.reason.endswith("rule") else ": "
        reason = f"{self.reason}{joiner}{self.rule}" if self.rule else self.reason
        supports = tuple(support.shape() for support in self.supports)
        return Tree(self.text, self.sense, (reason,), self.probability, supports)

    def __str__(self) -> str:
        return text(self.shape())


class _Scores(dict[str, float]):
    """A dict that cannot be changed, and so can be hashed and shared."""

    def _refuse(self, *args: Any, **kwargs: Any) -> Any:
        raise TypeError("an answer's scores cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return _Scores, (dict(self),)


@dataclass(frozen=True, slots=True)
class Answer(Drawn):
    """The answer to `entails`, `compare` or `plausible`. Printing it shows its proof."""

    label: str
    #: A probability for each label other than ``unknown``.
    scores: Mapping[str, float]
    #: The label's score, or None for ``unknown``.
    probability: float | None
    proof: Proof | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "scores", _Scores(self.scores))

    def __bool__(self) -> bool:
        if self.label not in ENTAILMENT_LABELS:
            raise NoTruthValueError(
                f"the answer {self.label!r} is neither true nor false; compare its .label"
            )
        return self.label == "entailment"

    def to_dict(self) -> dict[str, Any]:
        """Return the answer as JSON data."""
        return {
            "label": self.label,
            "scores": dict(self.scores),
            "probability": self.probability,
            "proof": self.proof.to_dict() if self.proof else None,
        }

    def shape(self) -> Card:
        """Return the label over its proof."""
        tree = self.proof.shape() if self.proof else None
        return Card(self.label, self.probability, tree, self.scores)

    def __str__(self) -> str:
        return text(self.shape())


@dataclass(frozen=True, slots=True)
class Finding(Drawn):
    """One answer to `ask`, or one of the `consequences` of an event."""

    text: str
    probability: float
    proof: Proof

    def to_dict(self) -> dict[str, Any]:
        """Return the finding as JSON data."""
        return {"text": self.text, "probability": self.probability, "proof": self.proof.to_dict()}

    def shape(self) -> Card:
        """Return the finding over its proof."""
        return Card(self.text, self.probability, self.proof.shape())

    def __str__(self) -> str:
        return text(self.shape())
