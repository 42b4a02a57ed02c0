"""What all commands share: their common options, the knowledge base, and printing."""

import json
import re
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import verbkb
lazy from verbkb import KnowledgeBase
lazy from verbkb.views import Drawn

#: Runs a command, and may return its exit status.
type Run = Callable[[Namespace], int | None]

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Commands:
    """The commands of a parser. The common options may stand before or after a command."""

    def __init__(self, parser: ArgumentParser) -> None:
        _add_common_options(parser)
        parser.set_defaults(kb=None, json=False, without=[], depth=3)
        self._commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(self, name: str, summary: str, run: Run, *aliases: str) -> ArgumentParser:
        """Add a command, and return its parser for its own arguments."""
        parser = self._commands.add_parser(
            name, aliases=aliases, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
        )
        _add_common_options(parser)
        parser.set_defaults(run=run, usage_error=parser.error)
        return parser


def _add_common_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("common options", argument_default=SUPPRESS)
    group.add_argument("--kb", metavar="DIR", help="a saved knowledge base")
    group.add_argument("--json", action="store_true", help="print JSON")
    group.add_argument(
        "--without",
        action="extend",
        type=lambda sources: sources.split(","),
        metavar="SOURCE",
        help="leave out a source of rules, such as distilled",
    )
    group.add_argument("--depth", type=int, metavar="N", help="definitions to chain (default 3)")


def add_fields(parser: ArgumentParser, fields: Sequence[str], more: str = "") -> None:
    """Add arguments that are given either on the command line or in a file."""
    for name in fields:
        parser.add_argument(name, nargs="?")
    parser.add_argument(
        "--input",
        metavar="FILE",
        help=f"JSON Lines, CSV, TSV or .xlsx with the fields {', '.join(fields)}{more};"
        " - reads standard input",
    )


def add_picture(parser: ArgumentParser) -> ArgumentParser:
    """Let a command's result be saved as a picture too."""
    parser.add_argument("--svg", metavar="FILE", help="also save the result as a picture")
    return parser


def pictured[T: Drawn](options: Namespace, result: T) -> T:
    """Return a result, after saving its picture if `add_picture`'s option asks for that."""
    if options.svg is not None:
        result.save_svg(options.svg)
    return result


def given_fields(options: Namespace, fields: Sequence[str]) -> list[str]:
    """Return the arguments of `add_fields`: all of them, or none if there is a file."""
    values = [getattr(options, name) for name in fields if getattr(options, name) is not None]
    if len(values) != (len(fields) if options.input is None else 0):
        options.usage_error(f"give either {' '.join(fields).upper()} or --input FILE")
    return values


def open_kb(options: Namespace) -> KnowledgeBase:
    """Return the knowledge base that the options name."""
    return verbkb.load(options.kb, without=options.without, depth=options.depth)


def as_json(value: Any) -> str:
    """Return one line of JSON. An object gives its ``to_dict()``."""
    return harmless(json.dumps(value, ensure_ascii=False, default=lambda each: each.to_dict()))


def harmless(value: object) -> str:
    """Return text in which whatever a terminal would obey is written as JSON escapes it."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", str(value))


def complain(message: object) -> None:
    """Print a message on standard error."""
    print(f"verbkb: {harmless(message)}", file=sys.stderr)


def show(options: Namespace, value: Any) -> None:
    """Print a result, for people or as JSON."""
    print(as_json(value) if options.json else harmless(value))


def show_all(options: Namespace, values: Iterable[Any], nothing: str) -> None:
    """Print a list of results, or tell people that there are none."""
    listed = list(values)
    print(as_json(listed) if options.json else "\n".join(map(harmless, listed)) or nothing)


def report(problems: Sequence[object]) -> int:
    """Print what was wrong with some rows, and return the exit status."""
    for problem in problems:
        complain(problem)
    return 1 if problems else 0
