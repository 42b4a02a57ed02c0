"""What one knowledge base holds, and the changes to it, each of which is all or nothing."""

import json
import threading
import warnings
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from verbkb.engine.thread import ENGINE
from verbkb.errors import contained
from verbkb.knowledge import derived
from verbkb.knowledge.parts import Options, Parts, Problems, WaitingError
from verbkb.knowledge.statements import Said, Statement, from_dict, to_dict, to_lines


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A knowledge base in a form that can be pickled and hashed, and is cheap to send."""

    options: Options
    packed: bytes


class State:
    """The user's statements are the truth. The parts can always be made again from them."""

    def __init__(self, options: Options, said: Said, facts: str | None = None) -> None:
        self.options = options
        self.said = said
        self._facts = facts if facts and derived.is_current(facts) else None
        self._parts: Parts | None = None
        #: Whether the parts got their facts from the cache, and so cannot follow a change.
        self._restored = False
        self._snapshot: Snapshot | None = None
        self._lock = threading.RLock()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other threads out."""
        # A forked child must get its error before it waits for a lock that nobody will release.
        ENGINE.start()
        with self._lock:
            yield

    @contextmanager
    def parts(self) -> Iterator[Parts]:
        """Give the working parts, to one thread at a time."""
        with self.locked():
            if self._parts is None:
                self._parts = self._assemble()
            with contained():
                yield self._parts

    def change(
        self, added: Iterable[Statement] = (), removed: Iterable[str] = (), *, wait: bool = True
    ) -> Problems:
        """Take back some statements and make others. Those that cannot be used are not kept.

        With ``wait``, a definition that only lacks the verb that it starts with is kept for later.
        """
        new = {statement.id: statement for statement in added}
        with self.locked():
            if self._restored:
                self._parts = None
            self._facts = self._snapshot = None
            with self.parts() as parts:
                try:
                    return self._apply(parts, new, {key: self.said[key] for key in removed}, wait)
                except BaseException:
                    self._parts = None
                    raise

    def facts(self) -> str:
        """Return the derived facts as text."""
        with self.locked():
            if self._facts is None:
                with self.parts() as parts:
                    self._facts = derived.dump(parts.store)
            return self._facts

    def snapshot(self) -> Snapshot:
        """Return all that another process needs to give the same answers."""
        if not self.said:
            return Snapshot(self.options, b"")
        with self.locked():
            if self._snapshot is None:
                packed = json.dumps([to_lines(self.said), self.facts()]).encode()
                self._snapshot = Snapshot(self.options, zlib.compress(packed, 1))
            return self._snapshot

    @classmethod
    def from_snapshot(cls, snapshot: Snapshot) -> State:
        """Return an independent copy of the state that gave ``snapshot``."""
        lines, facts = json.loads(zlib.decompress(snapshot.packed)) if snapshot.packed else ([], "")
        statements = (from_dict(json.loads(line)) for line in lines)
        return cls(snapshot.options, {each.id: each for each in statements}, facts)

    def _apply(self, parts: Parts, new: Said, gone: Said, wait: bool) -> Problems:
        doubts = parts.doubts(new)
        problems = parts.apply(new, gone)
        refused = {key: problems[key] for key in new if key in problems}
        waiting = [key for key, why in refused.items() if wait and isinstance(why, WaitingError)]
        notes = [f"kept, but not used yet: {refused.pop(key)}" for key in waiting]
        notes += [doubt for key, doubt in doubts if key not in refused]
        if refused:
            earlier = {key: self.said[key] for key in refused if key in self.said}
            parts.apply(earlier, {key: new[key] for key in refused})
        said = {**self.said, **{key: each for key, each in new.items() if key not in refused}}
        for key in gone:
            del said[key]
        self.said = said
        for note in notes:
            warnings.warn(note, stacklevel=5)
        return refused

    def _assemble(self) -> Parts:
        parts = Parts(self.options)
        self._restored = bool(
            self.said and self._facts and derived.restore(parts.store, self._facts)
        )
        if not self._restored:
            self._facts = None
            for key, problem in parts.apply(self.said, {}).items():
                if not isinstance(problem, WaitingError):  # That was said when it was stated.
                    name = f"{key} {to_dict(self.said[key])}"
                    warnings.warn(f"{name} is kept but not used: {problem}", stacklevel=1)
        return parts
