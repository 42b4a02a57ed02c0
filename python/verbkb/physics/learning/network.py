"""Assembles priors and links into one factor graph: a variable for each item and attribute."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from verbkb.bp import FactorGraph
from verbkb.bp.inputs import Floats, Ids
from verbkb.physics.learning.factors import Links, agreement
from verbkb.physics.learning.items import ATTRIBUTES, RELATIONS


@dataclass(frozen=True, slots=True, eq=False)
class Inference:
    """The (items, attributes, relations) marginals, and whether propagation converged."""

    marginals: Floats
    converged: bool


@dataclass(frozen=True, slots=True, eq=False)
class Network:
    """The unary factors' product, (items, attributes, relations), and each kind's links."""

    priors: Floats
    links: Mapping[str, Sequence[Links]]

    def factors(self, strengths: Mapping[str, float]) -> Iterator[tuple[Ids, Floats]]:
        """Yield the variables and tables of each kind of factor that has a strength."""
        for name, strength in strengths.items():
            for links in self.links[name] if strength else ():
                items = np.column_stack([links.first, links.second]) * len(ATTRIBUTES)
                pairs = np.concatenate([items + attributes for attributes in links.attributes])
                weights = links.weights
                if isinstance(weights, np.ndarray):
                    weights = np.tile(weights, len(links.attributes))
                yield pairs, agreement(strength * weights, links.flipped)

    def infer(self, strengths: Mapping[str, float]) -> Inference:
        """Run belief propagation (section 4.7)."""
        graph = FactorGraph(self.priors.reshape(-1, len(RELATIONS)))
        for pairs, table in self.factors(strengths):
            graph.add_factors(pairs, table)
        solution = graph.solve()
        return Inference(solution.marginals.reshape(self.priors.shape), solution.converged)
