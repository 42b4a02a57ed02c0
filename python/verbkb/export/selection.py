"""What an export is to hold, and reading it from the store a batch of verbs at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from boltons.iterutils import chunked_iter
from tqdm import tqdm

from verbkb.engine import Store
from verbkb.lexicon import Lexicon
from verbkb.terms import Term

_BATCH = 250


@dataclass(frozen=True, slots=True)
class Selection:
    """A store, and the part of it that was asked for."""

    store: Store
    lexicon: Lexicon
    #: Lemmas and senses, in order; or None for all.
    verbs: tuple[str, ...] | None
    #: The things that ProbLog is to compare with one another.
    nouns: tuple[str, ...]
    depth: int
    #: The least probability of a rule.
    least: float

    def all_verbs(self) -> list[str]:
        """Return every lemma and sense, in order."""
        return list(self.store.call("export/choice:all_verbs"))

    def each(self, name: str, verbs: Sequence[str], *args: Term) -> Iterator[tuple[str, Any]]:
        """Yield each verb with the result of a Prolog predicate for it, lazily."""
        shown: Iterable[str] = tqdm(verbs, unit=" verbs", disable=None, delay=2, leave=False)
        for batch in chunked_iter(shown, _BATCH):
            results = self.store.call_many(name, [(verb, *args) for verb in batch])
            yield from zip(batch, results, strict=True)


def is_sense(verb: str) -> bool:
    """Tell a sense such as ``kill.v.01`` from a lemma."""
    return ".v." in verb
