"""The fresh processes that `benchmarks.operations` starts, in a scratch folder.

    rows KIND COUNT   draws inputs, and writes them as a pickle, JSON Lines and Prolog goals
    calls METHOD      calls a method on the pickled rows
    peer              scores the JSON Lines pairs with a neural classifier

The last two print when the first answer came, the median seconds of one call, and rows a second.
"""

import json
import pickle
import statistics
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import verbkb
from benchmarks.nli import Classifier
from verbkb.terms import Term, encode, term
lazy from benchmarks.workload import Workload

#: This many rows are timed one by one, and the rest together.
SINGLES = 30

_FIELDS = {
    "question": ("question", "context"),
    "comparison": ("a", "b", "attribute"),
    "sentence": ("sentence",),
    "definition": ("verb", "definition"),
    "observation": ("a", "relation", "b", "attribute"),
    "measurement": ("thing", "attribute", "value"),
}


def write_rows(kind: str, count: str) -> None:
    """Write the inputs of one kind for each interface."""
    rows = Workload().rows(kind, int(count))
    Path("first.pickle").write_bytes(pickle.dumps(rows[0]))
    Path("rows.pickle").write_bytes(pickle.dumps(rows[1:]))
    Path("first.json").write_text(json.dumps(rows[0], default=repr))
    fields = _FIELDS.get(kind, ("premise", "hypothesis"))
    objects = (dict(zip(fields, row, strict=False)) for row in rows)
    Path("rows.jsonl").write_text(
        "".join(f"{json.dumps(each, default=repr)}\n" for each in objects)
    )
    Path("rows.pl").write_text("".join(f"{encode([*map(_term, row)])}.\n" for row in rows))


def _term(value: Any) -> Term:
    if isinstance(value, verbkb.Event):
        return term(value.verb, *(str(each).lower() for each in value.args))
    return list(value) if isinstance(value, list) else str(value)


def time_calls(method: str, folder: str | None = None) -> None:
    """Time a method of the knowledge base, and its batch form if it has one."""
    kb = verbkb.load(folder)

    def seconds(row: tuple[Any, ...]) -> float:
        started = time.perf_counter()
        with suppress(verbkb.InputError):
            getattr(kb, method)(*row)
        return time.perf_counter() - started

    getattr(kb, method)(*pickle.loads(Path("first.pickle").read_bytes()))
    first = time.time()
    rows = pickle.loads(Path("rows.pickle").read_bytes())
    one = statistics.median(map(seconds, rows[:SINGLES])) if rows else None
    rest, started = rows[SINGLES:], time.perf_counter()
    if batch := getattr(kb, f"{method}_many", None):
        done = sum(1 for _ in batch(rest, return_errors=True, progress=False))
    else:
        done = len([seconds(row) for row in rest])
    _report(first, one, done / (time.perf_counter() - started) if rest else None)


def time_peer() -> None:
    """Time the neural classifier on sentence pairs, in batches, on all cores."""
    classifier = Classifier()
    rows = [list(json.loads(line).values()) for line in Path("rows.jsonl").read_text().splitlines()]

    def seconds(batch: list[list[str]]) -> float:
        started = time.perf_counter()
        classifier.scores(batch)
        return time.perf_counter() - started

    seconds(rows[:1])
    first = time.time()
    one = statistics.median(seconds([row]) for row in rows[:SINGLES])
    _report(first, one, len(rows) / seconds(rows))


def _report(first: float, one: float | None, rate: float | None) -> None:
    print(json.dumps({"first": first, "one": one, "rate": rate}))


if __name__ == "__main__":
    {"rows": write_rows, "calls": time_calls, "peer": time_peer}[sys.argv[1]](*sys.argv[2:])
