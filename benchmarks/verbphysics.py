"""``python -m benchmarks.verbphysics`` reproduces Tables 2 and 3 of Forbes and Choi (2017)."""

import argparse
import csv
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from benchmarks import verbphysics_tables, verbphysics_tuning
from benchmarks.verbphysics_protocol import SETTINGS, TASKS, Protocol
from verbkb.errors import Error
from verbkb.physics.learning.dataset import CODES
from verbkb.physics.learning.items import ATTRIBUTES
from verbkb.physics.learning.models import OURS


def main() -> None:
    """Print the tables, write our predictions, or tune the constants."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.verbphysics", description=__doc__)
    parser.add_argument("--data", type=Path, metavar="DIR", help="the Verb Physics folder")
    parser.add_argument("--counts", type=Path, metavar="FILE", help="the output of `verbkb count`")
    job = parser.add_mutually_exclusive_group()
    job.add_argument(
        "--predictions", type=Path, metavar="FILE", help="write ours for the test rows"
    )
    job.add_argument("--dev", action="store_true", help="leave the test split out of the tables")
    job.add_argument("--tune", action="store_true", help="print the constants that suit dev best")
    options = parser.parse_args()
    try:
        protocol = Protocol(options.data, options.counts)
        if options.predictions:
            rows = list(predictions(protocol))
            with options.predictions.open("w", encoding="utf-8", newline="") as file:
                header = ("setting", "task", "attribute", "item", "prediction")
                csv.writer(file, lineterminator="\n").writerows([header, *rows])
        elif options.tune:
            verbphysics_tuning.tune(protocol)
        else:
            verbphysics_tables.report(protocol, ("dev",) if options.dev else ("dev", "test"))
    except (Error, OSError) as error:
        sys.exit(f"error: {error}")


def predictions(protocol: Protocol) -> Iterator[tuple[str, str, str, str, int]]:
    """Yield our model's answer for every test row and attribute, usable or not."""
    infer = cache(OURS.infer)
    for setting in SETTINGS:
        for task in TASKS:
            problem, test = protocol.problem(task, setting), protocol.labels(task, "test")
            answers = infer(problem).marginals[problem.numbered(test.items)].argmax(axis=-1)
            for attribute, states in zip(ATTRIBUTES, answers.T, strict=True):
                for row, state in zip(test.rows, states, strict=True):
                    yield setting, task, attribute, row, CODES[state]


if __name__ == "__main__":
    main()
