"""What `rank` and `implications` return."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from verbkb.answers import Proof
from verbkb.physics.units import UNITS, amount_text


@dataclass(frozen=True, slots=True)
class Position:
    """Where a thing lies on a scale. ``low`` and ``high`` are one deviation from ``value``."""

    name: str
    #: The sense that was taken, or None for a new noun.
    sense: str | None
    value: float
    low: float
    high: float
    #: ``m``, ``kg`` or ``m/s``, or empty on a scale from 0 to 10.
    unit: str


class Ranking(list[str]):
    """The names that were given, from the least to the greatest, with their positions."""

    def __init__(self, attribute: str, positions: Iterable[Position]) -> None:
        self.attribute = attribute
        self.positions = tuple(positions)
        super().__init__(position.name for position in self.positions)

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        return type(self), (self.attribute, self.positions)

    def to_dict(self) -> dict[str, Any]:
        """Return the ranking as JSON data."""
        return {"attribute": self.attribute, "positions": list(map(asdict, self.positions))}

    def __str__(self) -> str:
        width = max(map(len, self), default=0)
        return "\n".join(
            f"{each.name:<{width}}  {amount_text(self.attribute, each.value):>12}"
            + (f"  [{each.sense}]" if each.sense else "")
            for each in self.positions
        )


@dataclass(frozen=True, slots=True)
class Implication:
    """A frame implies that ``a`` is ``relation`` to ``b`` in an attribute."""

    text: str
    attribute: str
    a: str
    relation: str
    b: str
    probability: float
    #: A probability for each relation.
    scores: Mapping[str, float] = field(hash=False)
    #: Whether the attribute limits what can happen, rather than being only typical.
    necessary: bool
    proof: Proof

    def to_dict(self) -> dict[str, Any]:
        """Return the implication as JSON data."""
        return asdict(self) | {"proof": self.proof.to_dict()}

    def __str__(self) -> str:
        proof = str(self.proof).replace("\n", "\n  ")
        return f"{self.attribute}: {self.a} {self.relation} {self.b} ({self.probability:.2f})\n  {proof}"


def position(claim: Any, sense: str | None) -> Position:
    """Return the position that a Prolog ``position/5`` claim states."""
    attribute, name, *amounts = claim.args
    value, low, high = (float(f"{amount:.6g}") for amount in amounts)
    return Position(name, sense, value, low, high, UNITS.get(attribute, ""))
