"""What an export is to hold, and working through it a batch of verbs at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from verbkb.engine import Store
from verbkb.lexicon import Lexicon
from verbkb.terms import Term


@dataclass(frozen=True, slots=True)
class Scope:
    """A store, and how far to follow its rules."""

    store: Store
    lexicon: Lexicon
    depth: int
    #: The least probability of a rule, or of a chain of them.
    least: float

    def each(self, name: str, verbs: Sequence[str], *args: Term) -> list[Any]:
        """Return the result of a Prolog predicate for each verb."""
        return self.store.call_many(name, [(verb, *args) for verb in verbs])


#: Gives one result for each verb of a batch. It may run in another process, so it is pickled.
type Job = Callable[[Scope, list[Any]], list[Any]]


@dataclass(frozen=True, slots=True)
class Selection(Scope):
    """The part of a store that was asked for."""

    #: Lemmas and senses, in order; or None for all.
    verbs: tuple[str, ...] | None
    #: The things that ProbLog is to compare with one another.
    nouns: tuple[str, ...]
    #: Yields a job's result for each verb, lazily and in order.
    run: Callable[[Job, Sequence[Any]], Iterator[Any]]

    def all_verbs(self) -> list[str]:
        """Return every lemma and sense, in order."""
        return list(self.store.call("export/choice:all_verbs"))


def is_sense(verb: str) -> bool:
    """Tell a sense such as ``kill.v.01`` from a lemma."""
    return ".v." in verb
