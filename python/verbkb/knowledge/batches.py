"""Runs a task over a stream of rows, in order and in constant memory, here or on workers."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from concurrent.futures import Executor
from contextlib import closing
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any

lazy from tqdm import tqdm

from verbkb import parallel
from verbkb.errors import InputError
from verbkb.knowledge.parts import Parts
from verbkb.knowledge.state import Snapshot, State

#: Gives one result for each row of a chunk. It is pickled, so it is defined in a module.
type Task = Callable[[Parts, list[Any]], list[Any]]
#: An empty chunk means that the input has paused, so all results so far are due.
type Chunks = Iterator[list[Any]]

CHUNK_ROWS = 256
_FIRST_CHUNK_ROWS = 8
#: Work is timed for this long before workers are considered.
_TRIAL_SECONDS = 2.0
#: Starting workers is repaid by this much work.
_REPAYING_SECONDS = 6.0
_MOST_CHUNKS_AHEAD = 80


def chunked(rows: Iterable[Any]) -> Chunks:
    """Yield lists of rows. The first are short, so that the first result comes soon."""
    rest, size = iter(rows), _FIRST_CHUNK_ROWS
    while chunk := list(islice(rest, size)):
        yield chunk
        size = min(2 * size, CHUNK_ROWS)


def run(
    state: State, task: Task, chunks: Chunks, workers: int | None = None, executor: Any = None
) -> Generator[list[Any]]:
    """Return a stream of the results of each chunk.

    With neither ``workers`` nor ``executor``, the work starts here, and moves to workers once
    enough of it is seen to remain.
    """
    if workers is not None and (type(workers) is not int or workers < 1):
        raise InputError(f"workers must be a whole number of 1 or more, not {workers!r}")
    if executor is not None:
        return _remote(state, task, chunks, parallel.as_executor(executor), workers)
    if workers is None:
        return _adaptive(state, task, chunks)
    return _spread(state, task, chunks, workers)


def with_progress(
    results: Generator[list[Any]], rows: object = None, shown: bool = True
) -> Generator[Any]:
    """Yield the results one by one. If ``shown``, a terminal gets a bar after the first second."""
    with closing(results):
        if not shown:
            yield from chain.from_iterable(results)
            return
        total = len(rows) if isinstance(rows, Sized) else None
        with tqdm(total=total, unit=" rows", delay=1, leave=False, disable=None) as bar:
            for chunk in results:
                bar.update(len(chunk))
                yield from chunk


def _here(state: State, task: Task, chunk: list[Any]) -> list[Any]:
    if not chunk:
        return []
    with state.parts() as parts:
        return task(parts, chunk)


def _adaptive(state: State, task: Task, chunks: Chunks) -> Generator[list[Any]]:
    spent = 0.0
    for number, chunk in enumerate(chunks):
        started = time.perf_counter()
        results = _here(state, task, chunk)
        seconds = time.perf_counter() - started
        spent += seconds if number else 0  # The first chunk also pays for starting up.
        yield results
        if spent < _TRIAL_SECONDS or not chunk:
            continue
        # Work speeds up as facts are loaded, so the latest pace is the best guide.
        ahead, enough = _look_ahead(chunks, len(chunk) * _REPAYING_SECONDS / seconds)
        if enough:
            yield from _spread(state, task, chain(_drained(ahead), chunks), None)
            return
        yield from _spread(state, task, _drained(ahead), 1)


def _look_ahead(chunks: Chunks, rows: float) -> tuple[list[list[Any]], bool]:
    """Read up to a number of rows, and tell whether that many came without a pause."""
    ahead = []
    for chunk in chunks:
        ahead.append(chunk)
        rows -= len(chunk)
        if not chunk:
            break
        if rows <= 0 or len(ahead) == _MOST_CHUNKS_AHEAD:
            return ahead, True
    return ahead, False


def _drained(chunks: list[list[Any]]) -> Chunks:
    while chunks:
        yield chunks.pop(0)


def _spread(state: State, task: Task, chunks: Chunks, workers: int | None) -> Generator[list[Any]]:
    count = workers or parallel.default_workers()
    if count == 1:
        yield from map(partial(_here, state, task), chunks)
        return
    with parallel.local_workers(count) as executor:
        yield from _remote(state, task, chunks, executor, count)


def _remote(
    state: State, task: Task, chunks: Chunks, executor: Executor, workers: int | None
) -> Generator[list[Any]]:
    jobs = (_Job(state.snapshot(), task, chunk) for chunk in chunks)
    yield from parallel.ordered_map(_Job.run, jobs, executor, workers, flush=_Job.is_pause)


class _Job:
    """A chunk with all that a worker needs. Being no list, it is not searched for Dask's keys."""

    def __init__(self, snapshot: Snapshot, task: Task, chunk: list[Any]) -> None:
        self._snapshot, self._task, self._chunk = snapshot, task, chunk

    def is_pause(self) -> bool:
        return not self._chunk

    def run(self) -> list[Any]:
        return _here(_opened(self._snapshot), self._task, self._chunk)


@lru_cache(maxsize=4)
def _opened(snapshot: Snapshot) -> State:
    return State.from_snapshot(snapshot)
