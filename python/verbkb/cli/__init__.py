"""The ``verbkb`` command."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence
from typing import NoReturn, override

import verbkb
from verbkb.cli import corpus, explore, exporting, installation, lookups, questions, teaching
from verbkb.cli.commands import Commands, complain, harmless

#: The modules that add commands. Each imports lazily what its commands need.
_MODULES = (questions, lookups, teaching, exporting, corpus, explore, installation)

_EPILOG = """examples:
  verbkb entails "Brutus assassinated Caesar." "Caesar died."
  verbkb compare elephant mouse weight --json
  verbkb entails --input pairs.csv > answers.jsonl
  verbkb define yeet "throw with great force" --kb shop
"""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. The status is 0, 1 for an error or a bad row, and 2 for bad usage."""
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    warnings.formatwarning = lambda message, *_, **__: f"verbkb: warning: {harmless(message)}\n"
    try:
        status: int = options.run(options) or 0
        sys.stdout.flush()
    except verbkb.Error as error:
        complain(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # What is still buffered must not be flushed again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        complain(f"error: {error}")
        return 1
    return status


class _Parser(argparse.ArgumentParser):
    @override
    def error(self, message: str) -> NoReturn:
        super().error(harmless(message))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="verbkb",
        description="What verbs imply, with proofs and probabilities.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"verbkb {verbkb.__version__}")
    commands = Commands(parser)
    for module in _MODULES:
        module.add_commands(commands)
    return parser
