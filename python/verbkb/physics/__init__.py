"""Physical knowledge: frames, scales and factors, and their marginals as facts."""

from typing import TYPE_CHECKING

from verbkb.physics.records import ConflictError, Measurement, Observation
from verbkb.physics.results import Implication, Position, Ranking

if TYPE_CHECKING:
    from verbkb.physics.questions import Physics

__all__ = [
    "ConflictError",
    "Implication",
    "Measurement",
    "Observation",
    "Physics",
    "Position",
    "Ranking",
]


def __getattr__(name: str) -> object:
    """Import `Physics`, and with it the engine and the reader, only for those who use it."""
    if name == "Physics":
        from verbkb.physics.questions import Physics

        return Physics
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
