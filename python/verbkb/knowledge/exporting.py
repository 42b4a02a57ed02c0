"""Checks the options of an export, and writes it from a copy of the knowledge base."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from verbkb.entailment.sides import known_verb
from verbkb.errors import InputError
from verbkb.export import Job, Scope, Selection, format_for, write
from verbkb.knowledge import batches
from verbkb.knowledge.parts import Options, Parts
from verbkb.knowledge.state import State
from verbkb.rules.rule import SOURCES
lazy from verbkb.physics.lists import listed_names

MOST_NOUNS = 300
#: The ranker has no rules.
_EXPORTED = tuple(source for source in SOURCES if source != "distilled")


def export(
    state: State,
    path: Path,
    format: str | None,
    verbs: Iterable[str] | None,
    depth: int | None,
    sources: Iterable[str] | None,
    least: float | None,
    nouns: Iterable[str] | None,
) -> None:
    """Write an export. The copy lets others ask and state things meanwhile."""
    chosen = format_for(path, format)
    if least is not None and not (isinstance(least, int | float) and 0 <= least <= 1):
        raise InputError(f"the least probability must be a number from 0 to 1: {least!r}")
    things = () if nouns is None else _words(nouns, "nouns")
    if things and chosen.name != "problog":
        raise InputError("only the problog format compares nouns")
    floor = chosen.least if least is None else float(least)
    options = _options(state.options, depth, sources)
    copy = State.from_snapshot(replace(state.snapshot(), options=options))
    with copy.parts() as parts:
        things = tuple(name for text in things for name in listed_names(parts.store, text))
        if len(things) > MOST_NOUNS:
            raise InputError(f"an export compares at most {MOST_NOUNS} nouns, not {len(things):,}")
        names = None
        if verbs is not None:
            names = tuple(sorted({known_verb(v, parts.lexicon) for v in _words(verbs, "verbs")}))
        scope = parts.store, parts.lexicon, options.depth, floor
        write(path, chosen.text(Selection(*scope, names, things, partial(_run, copy, floor))))


def _run(state: State, least: float, job: Job, verbs: Sequence[Any]) -> Iterator[Any]:
    task = partial(_in_scope, job, state.options.depth, least)
    return batches.with_progress(batches.run(state, task, batches.chunked(verbs)), verbs)


def _in_scope(job: Job, depth: int, least: float, parts: Parts, verbs: list[Any]) -> list[Any]:
    return job(Scope(parts.store, parts.lexicon, depth, least), verbs)


def _options(own: Options, depth: int | None, sources: Iterable[str] | None) -> Options:
    wanted = _EXPORTED if sources is None else _words(sources, "sources")
    for source in wanted:
        if source not in _EXPORTED:
            raise InputError(
                f"cannot export the source {source!r}; choose from {', '.join(_EXPORTED)}"
            )
    without = (*own.without, *(source for source in SOURCES if source not in wanted))
    return Options(without, own.depth if depth is None else depth)


def _words(given: Iterable[str], name: str) -> tuple[str, ...]:
    words = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    if not words or not all(isinstance(word, str) and word.strip() for word in words):
        raise InputError(f"{name} must be one or more words, not {given!r:.80}")
    return words
