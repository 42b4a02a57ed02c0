"""Solves one saved graph in a fresh process: ``bp_run.py ENGINE GRAPH RESULT STARTED SWEEPS``.

It runs in verbkb's environment or in PGMax's, so each engine is imported only when it is chosen.
"""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

Arrays = dict[str, Any]
#: Few enough that no factor has settled and is skipped.
FULL_SWEEPS = 3


def groups(graph: Arrays) -> Iterator[tuple[Any, Any]]:
    """Yield the pairs and tables of a saved graph."""
    return ((graph[f"pairs{i}"], graph[f"table{i}"]) for i in range(len(graph) // 2))


def quickest(run: Callable[[], object], patience: float = 1.5) -> float:
    """Return the least time of up to seven runs, stopping once they have taken long enough."""
    times: list[float] = []
    while len(times) < 7 and sum(times) < patience:
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return min(times)


def peak_megabytes() -> float:
    """Return this process's peak resident memory, on Linux."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * 1024 / 1e6


def verbkb(graph: Arrays, started: float, _: int) -> Arrays:
    """Solve with verbkb.bp, and also time a warm restart after one observation."""
    from verbkb.bp import FactorGraph

    model = FactorGraph(graph["priors"])
    for pairs, table in groups(graph):
        model.add_factors(pairs, table)
    solved = model.copy()
    solution = solved.solve(damping=0)
    fresh, memory = time.time() - started, peak_megabytes()
    observed = iter(np.random.default_rng(0).permutation(model.variables))

    def observe() -> None:
        variable = next(observed)
        unlikeliest = np.eye(model.states)[solution.marginals[variable].argmin()]
        solved.set_priors([variable], [unlikeliest])
        solved.solve()

    return {
        "marginals": solution.marginals,
        "sweeps": solution.sweeps,
        "fresh": fresh,
        "memory": memory,
        "converge": quickest(lambda: model.copy().solve(damping=0)),
        "sweep": quickest(lambda: model.copy().solve(max_sweeps=FULL_SWEEPS)) / FULL_SWEEPS,
        "warm": np.median([quickest(observe, patience=1e-9) for _ in range(15)]),
    }


def pgmax(graph: Arrays, started: float, sweeps: int) -> Arrays:
    """Solve with jitted PGMax. It cannot test for convergence, so it is told how long to run."""
    import jax
    from pgmax import fgraph, fgroup, infer, vgroup

    priors = graph["priors"]
    variables = vgroup.NDVarArray(num_states=priors.shape[1], shape=(len(priors),))
    names = variables[:]
    model = fgraph.FactorGraph(variable_groups=variables)
    for pairs, table in groups(graph):
        ends = [[names[first], names[second]] for first, second in pairs.tolist()]
        model.add_factors(
            fgroup.PairwiseFactorGroup(
                variables_for_factors=ends, log_potential_matrix=np.log(table)
            )
        )
    engine = infer.build_inferer(model.bp_state, backend="bp")
    start = engine.init(evidence_updates={variables: np.log(priors)})
    run = jax.jit(lambda arrays: engine.run(arrays, num_iters=sweeps, damping=0, temperature=1))
    marginals = np.asarray(infer.get_marginals(engine.get_beliefs(run(start)))[variables])
    fresh, memory = time.time() - started, peak_megabytes()
    converge = quickest(lambda: run(start).ftov_msgs.block_until_ready())
    times = {"fresh": fresh, "converge": converge, "sweep": converge / sweeps}
    return {"marginals": marginals, "memory": memory} | times


if __name__ == "__main__":
    engine, source, target, started, sweeps = sys.argv[1:]
    solve = {"verbkb": verbkb, "pgmax": pgmax}[engine]
    np.savez(target, **solve(dict(np.load(source)), float(started), int(sweeps)))
