"""The one thread that runs Prolog, whichever threads ask.

A thread that called Prolog itself would leak an engine, and could not see Ctrl-C.
"""

import atexit
import os
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from queue import Empty, SimpleQueue

from verbkb.engine.embedded import Embedded
from verbkb.errors import SetupError

_STACK_BYTES = 512 << 20
_LEAVE = "leave"


@dataclass(slots=True)
class _Job:
    number: int
    task: str
    outcome: SimpleQueue[str | Exception] = field(default_factory=SimpleQueue)
    abandoned: bool = False


class _EngineThread:
    """Runs tasks one at a time. Prolog starts with the first."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        self._numbers = count()
        self._starting = threading.Lock()
        self._started = False
        self._forked = False
        self._prolog: Embedded | None = None

    def start(self) -> None:
        """Start the thread unless it runs."""
        self.must_be_usable()
        with self._starting:
            if not self._started:
                threading.Thread(target=self._work, name="verbkb", daemon=True).start()
                self._started = True

    def run(self, task: str) -> str:
        """Return the reply to a task. If the wait is interrupted, so is the task."""
        self.start()
        job = _Job(next(self._numbers), task)
        try:
            self._jobs.put(job)
            outcome = job.outcome.get()
        except BaseException:
            job.abandoned = True
            if self._prolog:
                self._prolog.interrupt(job.number)
            raise
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def post(self, task: str) -> None:
        """Queue a task without waiting for it. This is safe in a finaliser."""
        if self._prolog:
            self._jobs.put(_Job(next(self._numbers), task))

    def must_be_usable(self) -> None:
        """Raise an error in a process that was forked while Prolog ran."""
        if self._forked:
            raise SetupError(
                "SWI-Prolog cannot be used in a process that was forked after it started; start"
                " workers with spawn: multiprocessing.get_context('spawn')"
            )

    def after_fork(self) -> None:
        """Note, in a forked child, that the thread was left behind."""
        self._forked = self._started or self._starting.locked()

    def _leave(self) -> None:
        """At exit, let go of a host's Prolog, whose clean-up would wait for us and then warn."""
        job = _Job(next(self._numbers), _LEAVE)
        self._jobs.put(job)
        with suppress(Empty):
            job.outcome.get(timeout=0 if self._forked else 1)

    def _work(self) -> None:
        while True:
            job = self._jobs.get()
            try:
                if self._prolog is None:
                    self._prolog = Embedded()
                    if self._prolog.is_guest:
                        atexit.register(self._leave)
                if job.task == _LEAVE:
                    self._prolog.leave()
                    self._prolog = None
                    job.outcome.put("")
                elif not job.abandoned:
                    request = f"job({job.number},{_STACK_BYTES},{job.task})"
                    job.outcome.put(self._prolog.serve(request))
            except Exception as error:
                job.outcome.put(error)
            del job


ENGINE = _EngineThread()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=ENGINE.after_fork)
