"""What `rank` and `implications` return."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from verbkb.answers import Proof
from verbkb.physics.units import UNITS, amount_text, spread_text
from verbkb.views import Drawn
from verbkb.views.shapes import Card, Mark, Scale
from verbkb.views.text import text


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


class Ranking(list[str], Drawn):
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

    def shape(self) -> Scale:
        """Return the positions along the attribute's scale, logarithmic if it has a unit."""
        attribute = self.attribute
        amounts = [(each.low, each.value, each.high) for each in self.positions]
        if attribute in UNITS:
            # What is at rest has no logarithm, and stands at the left end.
            moving = [math.log10(amount) for three in amounts for amount in three if amount > 0]
            first, last = math.floor(min(moving, default=0)), math.ceil(max(moving, default=0))
            step = max(1, math.ceil((last - first) / 4))
            powers = range(first, max(last, first + 1) + step, step)
            ticks = [(float(power), amount_text(attribute, 10.0**power)) for power in powers]
            points = [[math.log10(each) if each > 0 else first for each in row] for row in amounts]
        else:
            ticks, points = [(float(n), str(n)) for n in range(0, 11, 2)], list(map(list, amounts))
        marks = (
            Mark(each.name, spread_text(attribute, each.low, each.value, each.high), *row)
            for each, row in zip(self.positions, points, strict=True)
        )
        return Scale(f"{attribute}, give or take one deviation", tuple(marks), tuple(ticks))

    def __str__(self) -> str:
        width = max(map(len, self), default=0)
        return "\n".join(
            f"{each.name:<{width}}  {amount_text(self.attribute, each.value):>12}"
            + (f"  [{each.sense}]" if each.sense else "")
            for each in self.positions
        )


@dataclass(frozen=True, slots=True)
class Implication(Drawn):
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

    def shape(self) -> Card:
        """Return the comparison over its proof."""
        return Card(
            f"{self.attribute}: {self.text}", self.probability, self.proof.shape(), self.scores
        )

    def __str__(self) -> str:
        return text(self.shape())


def position(claim: Any, sense: str | None) -> Position:
    """Return the position that a Prolog ``position/5`` claim states."""
    attribute, name, *amounts = claim.args
    value, low, high = (float(f"{amount:.6g}") for amount in amounts)
    return Position(name, sense, value, low, high, UNITS.get(attribute, ""))
