"""What a model is given: the items, the seed labels, and evidence that holds no label."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbkb.bp.inputs import Ids
from verbkb.physics.learning.counting import Use
from verbkb.physics.learning.dataset import Labelled
from verbkb.physics.learning.evidence import Evidence
from verbkb.physics.learning.items import Frame, Pair


@dataclass(frozen=True, eq=False)
class Problem:
    """Pairs and frames to infer the relations of. They are numbered together, the pairs first."""

    pairs: Sequence[Pair]
    frames: Sequence[Frame]
    pair_seeds: Labelled[Pair]
    frame_seeds: Labelled[Frame]
    evidence: Evidence
    counts: Mapping[Use, int]

    @cached_property
    def numbers(self) -> dict[Pair | Frame, int]:
        """The number of each item."""
        items: list[Pair | Frame] = [*self.pairs, *self.frames]
        return {item: number for number, item in enumerate(items)}

    @cached_property
    def nouns(self) -> list[str]:
        """The nouns of the pairs, in order."""
        return sorted({noun for pair in self.pairs for noun in pair})

    @cached_property
    def pair_nouns(self) -> Ids:
        """The places in `nouns` of both sides of each pair."""
        return np.searchsorted(self.nouns, np.array(self.pairs))

    @cached_property
    def frame_names(self) -> list[str]:
        """The frames, as the tables of evidence name them."""
        return [frame.text() for frame in self.frames]

    def numbered(self, items: Sequence[Pair | Frame]) -> Ids:
        """Return the numbers of some items."""
        return np.array([self.numbers[item] for item in items], np.intp)
