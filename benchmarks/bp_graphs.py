"""The graphs that belief propagation is measured on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.verbphysics_protocol import Protocol
from verbkb.bp import FactorGraph
from verbkb.bp.inputs import Floats, Ids
from verbkb.cache import evaluation_data
from verbkb.physics.learning.factors import AGREEMENT
from verbkb.physics.learning.models import OURS

UAI_MODELS = ("ObjectDetection_74", "Segmentation_12")
_FACTORS_PER_VARIABLE = 20


@dataclass(frozen=True, slots=True)
class Graph:
    """Priors, and groups of pairs with their tables."""

    priors: Floats
    groups: list[tuple[Ids, Floats]]

    @property
    def factors(self) -> int:
        """The number of factors."""
        return sum(len(pairs) for pairs, _ in self.groups)

    def save(self, path: Path) -> None:
        """Write the arrays that ``bp_run.py`` reads."""
        arrays: dict[str, Any] = {"priors": self.priors}
        for number, (pairs, table) in enumerate(self.groups):
            arrays |= {f"pairs{number}": pairs, f"table{number}": table}
        np.savez(path, **arrays)


def random_graph(factors: int) -> Graph:
    """Return random pairs of three-state variables, under the paper's matrix."""
    rng, variables = np.random.default_rng(0), factors // _FACTORS_PER_VARIABLE
    first, offset = np.divmod(
        rng.choice(variables * (variables // 2 - 1), factors, replace=False), variables // 2 - 1
    )
    pairs = np.column_stack([first, (first + offset + 1) % variables])
    return Graph(rng.dirichlet([1, 1, 1], variables), [(pairs, AGREEMENT)])


def real_graph() -> Graph:
    """Return our model's graph of Verb Physics. PGMax allows one factor for a pair of variables."""
    network = OURS.network(Protocol().problem("frames", "A"))
    groups = [(pairs, table) for pairs, table in network.factors(OURS.strengths) if len(pairs)]
    pairs = np.concatenate([pairs for pairs, _ in groups])
    tables = np.concatenate([np.broadcast_to(table, (len(p), 3, 3)) for p, table in groups])
    tables = np.where((pairs[:, 0] > pairs[:, 1])[:, None, None], tables.swapaxes(1, 2), tables)
    distinct, places = np.unique(np.sort(pairs), axis=0, return_inverse=True)
    merged = np.ones((len(distinct), 3, 3))
    np.multiply.at(merged, places.reshape(-1), tables)
    return Graph(network.priors.reshape(-1, 3), [(distinct, merged)])


def uai_error(name: str) -> float:
    """Return the largest difference between our marginals and the exact ones of a UAI model."""
    words = iter(evaluation_data(f"uai/{name}.uai").read_text().split()[1:])

    def counted() -> list[float]:
        return [float(next(words)) for _ in range(int(next(words)))]

    sizes = counted()
    scopes = [list(map(int, counted())) for _ in range(int(next(words)))]
    tables = [np.reshape(counted(), [int(sizes[i]) for i in scope]) for scope in scopes]
    priors = np.ones((len(sizes), int(sizes[0])))
    for scope, table in zip(scopes, tables, strict=True):
        if len(scope) == 1:
            priors[scope[0]] *= table
    graph = FactorGraph(priors)
    graph.add_factors([s for s in scopes if len(s) == 2], [t for t in tables if t.ndim == 2])
    exact = np.array(evaluation_data(f"uai/{name}.uai.MAR").read_text().split()[2:], float)
    return float(np.abs(graph.solve().marginals - exact.reshape(len(sizes), -1)[:, 1:]).max())
