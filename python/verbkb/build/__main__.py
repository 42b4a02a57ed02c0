"""``python -m verbkb.build [STAGE ...]`` builds the named stages of ``kb/``, or all of them."""

import argparse
import multiprocessing
import os
import sys

from verbkb.build import STAGES
from verbkb.build.stage import build_stage


def main() -> None:
    """Build each stage in a fresh process, with a fixed hash seed."""
    parser = argparse.ArgumentParser(prog="python -m verbkb.build", description=__doc__)
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=", ".join(STAGES))
    chosen = parser.parse_args().stages or STAGES
    if unknown := set(chosen) - set(STAGES):
        parser.error(f"unknown stage {min(unknown)!r}; choose from {', '.join(STAGES)}")
    os.environ["PYTHONHASHSEED"] = "0"
    for stage in sorted(set(chosen), key=STAGES.index):
        process = multiprocessing.get_context("spawn").Process(target=build_stage, args=(stage,))
        process.start()
        process.join()
        if process.exitcode:
            sys.exit(f"the stage {stage} failed")


if __name__ == "__main__":
    main()
