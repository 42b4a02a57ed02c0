"""Physical knowledge: frames, scales and factors, and their marginals as facts."""

from verbkb.physics.records import ConflictError, Measurement, Observation
from verbkb.physics.results import Implication, Position, Ranking
lazy from verbkb.physics.questions import Physics

__all__ = [
    "ConflictError",
    "Implication",
    "Measurement",
    "Observation",
    "Physics",
    "Position",
    "Ranking",
]
