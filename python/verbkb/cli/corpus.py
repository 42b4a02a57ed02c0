"""The command that counts frames in a corpus."""

import sys
from argparse import Namespace
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from verbkb.cli.commands import Commands, as_json, harmless
lazy from verbkb import parallel
lazy from verbkb.engine import Store
lazy from verbkb.lexicon import Lexicon
lazy from verbkb.physics.learning.counting import COLUMNS, count_frames, count_rows


def add_commands(commands: Commands) -> None:
    """Add ``count``."""
    parser = commands.add("count", "count the nouns that fill each verb frame in a corpus", _count)
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="plain text, CoNLL-U or Google Syntactic Ngrams, compressed or not",
    )
    parser.add_argument("--format", help="text, conllu or ngrams (default: told from each file)")
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="processes (default 1)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="count on a Dask cluster")


def _count(options: Namespace) -> None:
    if options.workers < 1:
        options.usage_error("--workers must be 1 or more")
    for path in options.files:
        if not path.exists():
            options.usage_error(f"{path} does not exist")
    with _executor(options) as executor:
        workers = options.workers if options.workers > 1 else None
        counts = count_frames(options.files, Lexicon(Store()), options.format, executor, workers)
    if not options.json:
        print(*COLUMNS, sep="\t")
    for row in count_rows(counts):
        fields = dict(zip(COLUMNS, row, strict=True))
        print(as_json(fields) if options.json else "\t".join(map(harmless, row)))
    if not counts:
        print("verbkb: warning: found no English verb that relates two nouns", file=sys.stderr)


def _executor(options: Namespace) -> AbstractContextManager[Executor | None]:
    if options.scheduler:
        return parallel.cluster(options.scheduler)
    return parallel.local_workers(options.workers) if options.workers > 1 else nullcontext()
