"""Answers a file of questions, one line of JSON for each row."""

import os
import stat
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, nullcontext
from functools import partial
from queue import Empty, Queue
from typing import Any

from verbkb import parallel
from verbkb.cli.commands import as_json, open_kb
from verbkb.errors import Error, InputError
from verbkb.knowledge import batches, tasks
from verbkb.knowledge.parts import Parts
from verbkb.tables import Row, read_rows

#: Piped input that is silent for this long has paused, and its answers so far are printed.
_PAUSE_SECONDS = 0.005


def answer_file(name: str, options: Namespace) -> int:
    """Print the answers in the order of the rows. Return 1 if any row was bad."""
    question = getattr(tasks, name.upper())
    state = open_kb(options).state
    rows = read_rows(options.input, question.fields)
    piped = options.input == "-" and not stat.S_ISREG(os.fstat(0).st_mode)
    chunks = _as_they_come(rows) if piped else batches.chunked(rows)
    bad = 0
    with parallel.cluster(options.scheduler) if options.scheduler else nullcontext() as executor:
        task = partial(_answer_lines, question)
        results = batches.run(state, task, chunks, options.workers, executor)
        # A bar would break into the answers if they too went to the terminal.
        shown = sys.stderr.isatty() and not sys.stdout.isatty()
        with closing(batches.with_progress(results, shown=shown)) as lines:
            for line, failed in lines:
                print(line, flush=piped)
                bad += failed
    if bad:
        print(f'verbkb: {bad:,} of the rows had an error; see their "error"', file=sys.stderr)
    return 1 if bad else 0


def _answer_lines(
    question: tasks.Question, parts: Parts, rows: list[Row]
) -> list[tuple[str, bool]]:
    """Return each row's output, and whether it is an error. Workers do this, JSON and all."""
    lines = []
    results = question(parts, [_values(row, question.fields) for row in rows])
    for row, result in zip(rows, results, strict=True):
        failed = isinstance(result, Error)
        own = {_own_name(key, row): value for key, value in row.fields.items()}
        outcome = {"error": f"line {row.line}: {result}"} if failed else {"answer": result}
        lines.append((as_json(own | outcome), failed))
    return lines


def _own_name(key: str, row: Row) -> str:
    """Return the name that a row's field keeps. One that a result would take gets ``input_``."""
    name = key
    while name in ("answer", "error") or (name != key and name in row.fields):
        name = f"input_{name}"
    return name


def _values(row: Row, fields: tuple[str, ...]) -> list[str] | InputError:
    try:
        return [row.text(name) for name in fields]
    except InputError as error:
        return error


def _as_they_come(rows: Iterator[Row]) -> batches.Chunks:
    """Yield chunks without waiting to fill them, so that a program can converse through pipes."""
    queue: Queue[Any] = Queue(2 * batches.CHUNK_ROWS)
    threading.Thread(target=_feed, args=(rows, queue), daemon=True).start()
    chunk: list[Row] = []
    paused = True
    while True:
        try:
            item = queue.get(timeout=None if paused else _PAUSE_SECONDS)
        except Empty:
            yield from (chunk, [])
            chunk, paused = [], True
            continue
        if not isinstance(item, Row):
            yield chunk
            if item is not None:
                raise item
            return
        chunk.append(item)
        paused = False
        if len(chunk) == batches.CHUNK_ROWS:
            yield chunk
            chunk = []


def _feed(rows: Iterator[Row], queue: Queue[Any]) -> None:
    """Put each row on the queue, and then None or the exception that ended them."""
    try:
        for row in rows:
            queue.put(row)
    except Exception as error:
        queue.put(error)
    else:
        queue.put(None)
