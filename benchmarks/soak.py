"""A million mixed queries from eight threads must give the serial answers, in steady memory.

python -m benchmarks.soak [--quick]
"""

import argparse
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

lazy import psutil

import verbkb
from benchmarks.workload import Row, Workload

THREADS = 8
#: Each kind of input, with the method that takes it and its share of the queries.
MIX = {
    "verb_pair": ("entails", 5),
    "event_pair": ("entails", 4),
    "sentence_pair": ("entails", 3),
    "comparison": ("compare", 4),
    "sentence": ("plausible", 1),
    "question": ("ask", 1),
    "goal": ("query", 1),
    "verb": ("senses", 1),
}
#: Memory may grow by this share between the first fifth of the run and its end.
ALLOWED_GROWTH = 0.05

type Case = tuple[str, Row, Any]


def outcome(kb: verbkb.KnowledgeBase, method: str, row: Row) -> Any:
    """Return the result of a call, or the text of its error."""
    try:
        return getattr(kb, method)(*row)
    except verbkb.Error as error:
        return str(error)


def serial_answers(kb: verbkb.KnowledgeBase, distinct: int) -> list[Case]:
    """Return about ``distinct`` queries, each with what one thread gets for it."""
    workload = Workload()
    total = sum(share for _, share in MIX.values())
    return [
        (method, row, outcome(kb, method, row))
        for kind, (method, share) in MIX.items()
        for row in workload.rows(kind, distinct * share // total)
    ]


def mismatches(kb: verbkb.KnowledgeBase, cases: list[Case], queries: int, seed: int = 0) -> int:
    """Ask random cases from all threads at once, and count the answers that differ."""

    def work(thread: int) -> int:
        draw = random.Random(seed * THREADS + thread)
        drawn = (draw.choice(cases) for _ in range(queries // THREADS))
        return sum(outcome(kb, method, row) != expected for method, row, expected in drawn)

    with ThreadPoolExecutor(THREADS) as pool:
        return sum(pool.map(work, range(THREADS)))


def main() -> None:
    """Run the soak in ten rounds, and exit with 1 if an answer differs or memory grows."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="run 10,000 queries")
    queries, distinct = (10_000, 400) if parser.parse_args().quick else (1_000_000, 10_000)
    kb = verbkb.load()
    cases = serial_answers(kb, distinct)
    wrong, megabytes, started = 0, [], time.perf_counter()
    print("| queries | seconds | differing answers | memory (MB) |\n| ---: | ---: | ---: | ---: |")
    for lap in range(1, 11):
        wrong += mismatches(kb, cases, queries // 10, lap)
        megabytes.append(psutil.Process().memory_info().rss / 1e6)
        seconds = time.perf_counter() - started
        print(
            f"| {lap * queries // 10:,} | {seconds:.0f} | {wrong} | {megabytes[-1]:.0f} |",
            flush=True,
        )
    if wrong or megabytes[-1] > megabytes[1] * (1 + ALLOWED_GROWTH):
        sys.exit("The soak failed: an answer differed, or memory grew.")


if __name__ == "__main__":
    main()
