"""Maps a function over a stream, in order, here or on any executor: local workers or Dask."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import contextmanager
from typing import Any

lazy from distributed import Client, KilledWorker
lazy from loky import ProcessPoolExecutor, cpu_count

from verbkb.errors import InputError, SetupError

#: Each worker holds its own copy of the knowledge base, so more must be asked for.
_MOST_DEFAULT_WORKERS = 8
#: The tasks in flight on an executor whose size is not known.
_DEFAULT_WINDOW = 32
_WATCH_SECONDS = 0.5


def default_workers() -> int:
    """Return how many workers suit this machine. Inside someone else's worker, that is one."""
    if multiprocessing.parent_process():
        return 1
    return min(int(cpu_count()), _MOST_DEFAULT_WORKERS)


def ordered_map[T, R](
    function: Callable[[T], R],
    items: Iterable[T],
    executor: Executor | None = None,
    workers: int | None = None,
    *,
    flush: Callable[[T], bool] = lambda _: False,
) -> Iterator[R]:
    """Yield ``function(item)`` for each item, keeping only a few for each worker in flight.

    With no executor the work is done here. After an item for which ``flush`` is true, all results
    so far are yielded before the next item is read.
    """
    if executor is None:
        yield from map(function, items)
        return
    window = 3 * workers if workers else _DEFAULT_WINDOW
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(function, item))
            while pending and (len(pending) >= window or flush(item)):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor as error:
        raise SetupError(
            "a worker process died, perhaps for lack of memory; try fewer workers"
        ) from error
    finally:
        for future in pending:
            future.cancel()


@contextmanager
def local_workers(count: int) -> Iterator[Executor]:
    """Give fresh worker processes. They never import the calling script, so it needs no guard."""
    if multiprocessing.current_process().daemon:
        raise InputError("a worker of a multiprocessing pool cannot start workers; use workers=1")
    pool = ProcessPoolExecutor(
        count,
        timeout=60,
        initializer=_follow_parent,
        initargs=(os.getpid(),),
        env={"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
    )
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _follow_parent(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end this worker when the parent is gone, however it went."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(_WATCH_SECONDS)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    """Give an executor on the Dask scheduler at ``address``."""
    try:
        client: Any = Client(address, timeout=10, set_as_default=False)
    except ImportError as error:
        raise SetupError("a scheduler needs Dask: install verbkb with its `dask` extra") from error
    except (OSError, ValueError) as error:
        raise SetupError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            yield as_executor(client)
        except (KilledWorker, CancelledError) as error:
            raise SetupError(f"the cluster at {address} gave up the work: {error!r}") from error


def as_executor(given: Any) -> Executor:
    """Return an executor as it is, or the executor of a Dask client."""
    executor = given.get_executor(pure=False) if hasattr(given, "get_executor") else given
    if not isinstance(executor, Executor):
        raise InputError(
            f"an executor is a concurrent.futures.Executor or a Dask Client: {given!r}"
        )
    return executor
