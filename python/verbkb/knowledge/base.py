"""The knowledge base: every public method, each a few lines over the part that does the work."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, TypedDict, Unpack

from verbkb.answers import Answer, Finding
from verbkb.engine.store import QUERY_LIMIT
from verbkb.errors import Error, InputError
from verbkb.knowledge import batches, editing, folder, tasks
from verbkb.knowledge.parts import Options
from verbkb.knowledge.state import Snapshot, State
from verbkb.knowledge.statements import Said, Statement, WrittenRule
from verbkb.views import Listing
lazy from verbkb.entailment import Event, catalog
lazy from verbkb.entailment.catalog import ListedRule, Sense
lazy from verbkb.entailment.definition_graph import DefinitionGraph, definition_graph
lazy from verbkb.knowledge.exporting import export
lazy from verbkb.physics import Implication, Measurement, Observation, Ranking
lazy from verbkb.rules.dictionaries import Definition
lazy from verbkb.rules.learning import Lesson

type StrPath = str | os.PathLike[str]


class Batch(TypedDict, total=False):
    """The options of the ``_many`` methods."""

    #: The number of processes. By default, the machine's cores once the input repays them.
    workers: int | None
    #: A ``concurrent.futures.Executor`` or a Dask ``Client`` to do the work.
    executor: Any
    #: Whether a terminal shows a progress bar. True by default.
    progress: bool
    #: Whether a bad row's error is yielded in its place, and not raised.
    return_errors: bool


def load(
    path: StrPath | None = None, *, without: Iterable[str] = (), depth: int = 3
) -> KnowledgeBase:
    """Return the shipped knowledge base, or the one that `KnowledgeBase.save` wrote to ``path``.

    ``without`` names sources of rules to leave out, and ``depth`` says how many definitions deep
    a proof may go.
    """
    options = Options((without,) if isinstance(without, str) else tuple(without or ()), depth)
    if path is None:
        return KnowledgeBase(State(options, {}), {})
    said, facts = folder.read(_path(path))
    return KnowledgeBase(State(options, said, facts), {_path(path).resolve(): said})


def load_or_start(path: StrPath, **options: Any) -> KnowledgeBase:
    """Like `load`, but a folder that is not there yet counts as an empty knowledge base."""
    if folder.is_saved(_path(path)):
        return load(path, **options)
    folder.must_be_ours(_path(path))
    return KnowledgeBase(load(**options).state, {_path(path).resolve(): {}})


class KnowledgeBase:
    """What verbs imply. `load` makes one.

    Each is independent of the others, safe to share between threads, and can be pickled.
    """

    def __init__(self, state: State, bases: dict[Path, Said]) -> None:
        #: For verbkb's own front ends. It is not part of the public interface.
        self.state = state
        #: What each folder held when it was last loaded or saved, to tell others' changes by.
        self._bases = bases

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.state.snapshot(), dict(self._bases))

    def __repr__(self) -> str:
        options = self.state.options
        return (
            f"<KnowledgeBase: {len(self.state.said)} statements of the user's,"
            f" depth={options.depth}, without={list(options.without)}>"
        )

    def entails(self, premise: str | Event, hypothesis: str | Event) -> Answer:
        """Tell whether one sentence, event, verb or sense entails or contradicts another."""
        answer: Answer = self._one(tasks.ENTAILS, premise, hypothesis)
        return answer

    def entails_many(
        self, pairs: Iterable[Any], **options: Unpack[Batch]
    ) -> Iterator[Answer | Any]:
        """Yield `entails` for each premise and hypothesis, lazily and in order."""
        return self._many(tasks.ENTAILS, pairs, **options)

    def ask(self, question: str, context: str | Event) -> Listing[Finding]:
        """Return the answers that ``context`` gives to a who, whom, what or which question."""
        return Listing(self._one(tasks.ASK, question, context))

    def ask_many(
        self, pairs: Iterable[Any], **options: Unpack[Batch]
    ) -> Iterator[list[Finding] | Any]:
        """Yield `ask` for each question and context, lazily and in order."""
        return self._many(tasks.ASK, pairs, **options)

    def consequences(self, premise: str | Event) -> Listing[Finding]:
        """Return the logical and physical consequences of a sentence, event or verb, best first."""
        with self.state.parts() as parts:
            return Listing(tasks.consequences(parts, premise))

    def compare(self, a: str, b: str, attribute: str) -> Answer:
        """Compare two nouns in size, weight, strength, rigidness or speed."""
        answer: Answer = self._one(tasks.COMPARE, a, b, attribute)
        return answer

    def compare_many(self, rows: Iterable[Any], **options: Unpack[Batch]) -> Iterator[Answer | Any]:
        """Yield `compare` for each two nouns and attribute, lazily and in order."""
        return self._many(tasks.COMPARE, rows, **options)

    def rank(self, nouns: Iterable[str], attribute: str) -> Ranking:
        """Return the nouns in order of an attribute, least first."""
        with self.state.parts() as parts:
            return parts.physics.rank(nouns, attribute)

    def implications(self, frame: str) -> Listing[Implication]:
        """Return how the roles of a frame such as "x threw y" compare physically."""
        with self.state.parts() as parts:
            return Listing(parts.physics.implications(frame))

    def plausible(self, sentence: str | Event) -> Answer:
        """Tell whether what a sentence says is physically possible."""
        answer: Answer = self._one(tasks.PLAUSIBLE, sentence)
        return answer

    def plausible_many(
        self, sentences: Iterable[Any], **options: Unpack[Batch]
    ) -> Iterator[Answer | Any]:
        """Yield `plausible` for each sentence, lazily and in order."""
        return self._many(tasks.PLAUSIBLE, sentences, **options)

    def senses(self, verb: str) -> Listing[Sense]:
        """Return the senses of a verb, the likeliest first."""
        with self.state.parts() as parts:
            return catalog.senses(parts.store, parts.lexicon, verb)

    def rules(self, verb: str) -> Listing[ListedRule]:
        """Return the rules about a sense, or about a verb and each of its senses."""
        with self.state.parts() as parts:
            return catalog.rules(parts.store, parts.lexicon, verb)

    def definition_graph(self, verb: str) -> DefinitionGraph:
        """Return the definitions around a sense, or a verb's likeliest, down to the core verbs."""
        with self.state.parts() as parts:
            return definition_graph(parts.store, parts.lexicon, verb)

    def core_verbs(self) -> list[str]:
        """Return the senses that are defined in terms of each other, where chaining stops."""
        with self.state.parts() as parts:
            return catalog.core_verbs(parts.store)

    def query(self, goal: str, *, limit: int = QUERY_LIMIT) -> list[dict[str, Any]]:
        """Run trusted Prolog for at most ``limit`` inferences, and return each solution.

        An atom or string comes back as str, a number as a number, a list as a list, and any other
        term as its Prolog text.
        """
        if not isinstance(goal, str):
            raise InputError(f"a goal is Prolog text, not {goal!r}")
        with self.state.parts() as parts:
            return parts.store.query(goal, limit=limit)

    def define(self, verb: str, definition: str, example: str = "") -> str:
        """Learn a verb, or a new sense of one, from its definition. Return the id."""
        return editing.state_one(self.state, Definition(verb, definition, example or ""))

    def learn(self, path: StrPath) -> list[Lesson | InputError]:
        """Learn the definitions in a CSV, TSV, JSON Lines or WN-LMF file.

        Return, in the file's order, what was learned from each, or an error that names its line.
        """
        return editing.learn(self.state, _path(path))

    def add_rule(self, head: str, body: str) -> str:
        """Add a rule, such as "x ships y to z" entails "z receives y". Return the id."""
        return editing.state_one(self.state, WrittenRule(head, body))

    def observe(self, a: str, relation: str, b: str, attribute: str) -> str:
        """State that ``a`` is greater than, similar to or less than ``b``. Return the id."""
        return editing.state_one(self.state, Observation(a, relation, b, attribute))

    def measure(self, thing: str, attribute: str, value: str, kind: str | None = None) -> str:
        """State a quantity, such as "40 kg", for a thing of some ``kind``. Return the id."""
        return editing.state_one(self.state, Measurement(thing, attribute, value, kind))

    def retract(self, id: str) -> str | None:
        """Take back a statement, or switch off a rule by the id that a proof shows.

        Switching off is a statement too: its id is returned, and retracting that undoes it.
        """
        return editing.retract(self.state, id)

    def statements(self) -> dict[str, Statement]:
        """Return all that the user has said, by id."""
        return dict(sorted(self.state.said.items()))

    def save(self, path: StrPath, *, overwrite: bool = False) -> None:
        """Write the user's statements to a folder.

        What others have saved there since it was loaded is kept, and joins this knowledge base.
        A knowledge base that this one was not loaded from is replaced only with ``overwrite``.
        """
        target = _path(path)
        base = self._bases.get(target.resolve())
        self._bases[target.resolve()] = editing.save(self.state, target, base, overwrite)

    def export(
        self,
        path: StrPath,
        format: str | None = None,
        *,
        verbs: Iterable[str] | None = None,
        depth: int | None = None,
        sources: Iterable[str] | None = None,
        min_probability: float | None = None,
        nouns: Iterable[str] | None = None,
    ) -> None:
        """Write the rules as prolog, problog, asp, tptp, jsonl, csv or pairs.

        The format defaults to the one that the extension suggests. ``verbs`` keeps only those verbs
        and all that they chain to. ProbLog also gets a comparison of each two ``nouns``.
        """
        export(self.state, _path(path), format, verbs, depth, sources, min_probability, nouns)

    def _one(self, question: tasks.Question, *fields: Any) -> Any:
        with self.state.parts() as parts:
            (result,) = question(parts, [fields])
        if isinstance(result, Error):
            raise result
        return result

    def _many(
        self,
        question: tasks.Question,
        rows: Iterable[Any],
        *,
        workers: int | None = None,
        executor: Any = None,
        progress: bool = True,
        return_errors: bool = False,
    ) -> Iterator[Any]:
        if isinstance(rows, str) or not isinstance(rows, Iterable):
            raise InputError(f"a batch is an iterable of rows, not {rows!r:.80}")
        chunks = batches.run(self.state, question, batches.chunked(rows), workers, executor)
        results = batches.with_progress(chunks, rows, progress)
        return results if return_errors else _raising(results)


def _raising(results: Any) -> Iterator[Any]:
    with closing(results):
        for number, result in enumerate(results):
            if isinstance(result, Error):
                result.add_note(f"in row {number} of the batch; return_errors=True goes past it")
                raise result
            yield result


def _path(path: StrPath) -> Path:
    if not isinstance(path, str | os.PathLike) or not os.fspath(path):
        raise InputError(f"{path!r} is not a path")
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _unpickled(snapshot: Snapshot, bases: dict[Path, Said]) -> KnowledgeBase:
    return KnowledgeBase(State.from_snapshot(snapshot), bases)
