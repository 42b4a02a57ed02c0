"""``python -m benchmarks.bp`` runs verbkb.bp beside PGMax, each in a fresh process."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.bp_graphs import UAI_MODELS, Graph, random_graph, real_graph, uai_error
from benchmarks.bp_run import Arrays
from verbkb.cache import ROOT

QUICK: dict[str, Callable[[], Graph]] = {
    "Verb Physics": real_graph,
    "random, 0.1": partial(random_graph, 30_000),
}
FULL = QUICK | {
    "random, 1": partial(random_graph, 300_000),
    "random, 10": partial(random_graph, 3_000_000),
}
#: The seconds that one engine gets for one graph.
_PATIENCE = 180
_QUIET = {"TF_CPP_MIN_LOG_LEVEL": "3"}
_HEADER = (
    *("graph", "factors", "sweeps", "sweep, ms", "to convergence, ms", "fresh process, ms"),
    *("peak MB", "warm restart, ms", "largest difference"),
)


def main() -> None:
    """Print the error on the UAI models, and then a row of times for each graph."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bp", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the two small graphs")
    parser.add_argument(
        "--up-to", type=float, default=np.inf, metavar="N", help="run PGMax on at most N factors"
    )
    parser.add_argument("--pgmax", type=Path, default=ROOT / ".venv-pgmax/bin/python")
    options = parser.parse_args()
    if options.up_to and not options.pgmax.exists():
        parser.error(f"{options.pgmax} is missing; `make bench` installs PGMax, or give --up-to 0")
    for name in UAI_MODELS:
        print(f"{name}: within {uai_error(name):.4f} of the exact marginals")
    print("\nEach cell is ours / PGMax's (how many times less ours is).\n")
    print("|", " | ".join(_HEADER), "|\n|" + " --- |" * len(_HEADER))
    for name, make in (QUICK if options.quick else FULL).items():
        graph = make()
        cells = _compared(graph, options.pgmax if graph.factors <= options.up_to else None)
        print("|", " | ".join([name, *cells]), "|", flush=True)


def _compared(graph: Graph, pgmax: Path | None) -> list[str]:
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "graph.npz"
        graph.save(path)
        ours = _run(Path(sys.executable), "verbkb", path, 0)
        theirs, difference = None, ""
        try:
            if pgmax:
                theirs = _run(pgmax, "pgmax", path, ours["sweeps"])
                difference = f"{np.abs(ours['marginals'] - theirs['marginals']).max():.0e}"
        except subprocess.TimeoutExpired:
            difference = f"PGMax took over {_PATIENCE} s"
        except subprocess.CalledProcessError as error:
            difference = f"PGMax ended with status {error.returncode}"
    cells = [f"{graph.factors:,}", str(ours["sweeps"])]
    for key, scale in (("sweep", 1000), ("converge", 1000), ("fresh", 1000), ("memory", 1)):
        cells.append(_number(ours[key] * scale))
        if theirs:
            cells[-1] += f" / {_number(theirs[key] * scale)} ({theirs[key] / ours[key]:.1f}x)"
    return [*cells, _number(ours["warm"] * 1000), difference]


def _run(python: Path, engine: str, graph: Path, sweeps: int) -> Arrays:
    script, result = Path(__file__).with_name("bp_run.py"), graph.with_name("result.npz")
    arguments = (python, script, engine, graph, result, time.time(), sweeps)
    subprocess.run(
        list(map(str, arguments)), check=True, timeout=_PATIENCE, env=os.environ | _QUIET
    )
    return dict(np.load(result))


def _number(value: float) -> str:
    return f"{value:,.{1 if value < 100 else 0}f}"


if __name__ == "__main__":
    main()
