"""One knowledge base's facts in Prolog, and calls on them."""

import weakref
from collections.abc import Iterable, Sequence
from itertools import batched, count
from typing import Any, cast

from verbkb.engine.decode import decode
from verbkb.engine.thread import ENGINE
from verbkb.errors import Error, InputError, QueryError, SetupError, StorageError
from verbkb.terms import Compound, Term, encode, term

#: The inferences after which one call is stopped. Ten million take about a second.
CALL_LIMIT = 300_000_000
#: The same for a user's goal, with all its solutions.
QUERY_LIMIT = 100_000_000

_ROWS_A_TRIP = 2000
_ERRORS = {"input": InputError, "query": QueryError, "setup": SetupError, "storage": StorageError}
_numbers = count(1)


class Store:
    """The shipped facts, and facts of its own that no other store sees. Safe between threads."""

    def __init__(self) -> None:
        self.module = f"verbkb_kb{next(_numbers)}"
        #: Changes whenever this object adds or removes facts. Key caches on it.
        self.version = 0
        weakref.finalize(self, ENGINE.post, encode(term("destroy", self.module))).atexit = False

    def call(self, name: str, *args: Term, limit: int = CALL_LIMIT) -> Any:
        """Return Result from ``module:predicate(KB, *args, Result)``, or None if it fails.

        ``module`` names a file in ``prolog/verbkb/``, which is loaded when first needed.
        """
        return self.call_many(name, [args], limit=limit)[0]

    def call_many(
        self, name: str, rows: Iterable[Sequence[Term]], *, limit: int = CALL_LIMIT
    ) -> list[Any]:
        """Return what `call` would for each row of arguments, in few trips."""
        results = self.try_many(name, rows, limit=limit)
        for result in results:
            if isinstance(result, Error):
                raise result
        return results

    def try_many(
        self, name: str, rows: Iterable[Sequence[Term]], *, limit: int = CALL_LIMIT
    ) -> list[Any]:
        """Like `call_many`, but a row's error is returned in its place."""
        module, _, predicate = name.partition(":")
        return [
            result
            for chunk in batched(rows, _ROWS_A_TRIP, strict=False)
            for result in _run("call", self.module, module, predicate, limit, chunk)
        ]

    def facts(self, pattern: Compound) -> list[Compound]:
        """Return the facts that unify with ``pattern``: the store's own, then the shipped ones."""
        return _run("facts", self.module, pattern)

    def own_facts(self) -> list[Compound]:
        """Return the facts that were added to this store."""
        return _run("own_facts", self.module)

    def add(self, facts: Iterable[Compound]) -> None:
        """Add facts to this store."""
        for chunk in batched(facts, _ROWS_A_TRIP, strict=False):
            self.replace([], chunk)

    def remove(self, pattern: Compound) -> None:
        """Remove the store's own facts that unify with ``pattern``."""
        self.replace([pattern], [])

    def replace(self, patterns: Iterable[Term], facts: Iterable[Compound]) -> None:
        """Remove and add in one step, which no other thread and no interrupt can split."""
        try:
            _run("change", self.module, list(patterns), list(facts))
        finally:
            self.version = next(_numbers)

    def query(self, goal: str, *, limit: int = QUERY_LIMIT) -> list[dict[str, Any]]:
        """Return the bindings of each solution of a goal, which is trusted Prolog text."""
        return [dict(solution) for solution in _run("query", self.module, goal, limit)]


def hide_shipped(name: str, arity: int) -> None:
    """Make a shipped predicate empty for every store in this process."""
    _run("hide", name, arity)


def index_shipped() -> None:
    """Check every shipped file, and index it for quick loading."""
    _results(ENGINE.run("index"))


def _run(task: str, *args: Term) -> list[Any]:
    return _results(ENGINE.run(encode(term(task, *args))))


def _results(reply: str) -> list[Any]:
    results: list[Any] = []
    for line in reply.split("\n")[:-1]:
        if line == "no":
            results.append(None)
        elif line.startswith("yes("):
            results.append(decode(line[4:-1]))
        else:
            failure = cast(Compound, decode(line))
            kind, message = map(str, failure.args)
            if failure.name == "stopped":
                raise _ERRORS[kind](message)
            results.append(_ERRORS[kind](message))
    return results
