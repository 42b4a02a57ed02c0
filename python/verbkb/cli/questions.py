"""The commands that ask something."""

from argparse import Namespace
from functools import partial

from verbkb.cli.commands import (
    Commands,
    add_fields,
    add_picture,
    given_fields,
    open_kb,
    pictured,
    show,
    show_all,
)
lazy from verbkb.cli.files import answer_file

_BATCHED = {
    "entails": (
        ("premise", "hypothesis"),
        "tell whether a sentence, verb or sense entails or contradicts another",
    ),
    "ask": (("question", "context"), "answer a who, whom, what or which question from a context"),
    "compare": (
        ("a", "b", "attribute"),
        "compare two nouns in size, weight, strength, rigidness or speed",
    ),
    "plausible": (("sentence",), "tell whether what a sentence says is physically possible"),
}


def add_commands(commands: Commands) -> None:
    """Add entails, ask, compare, plausible, consequences, rank and implications."""
    for name, (fields, summary) in _BATCHED.items():
        parser = commands.add(name, summary, partial(_question, name))
        add_fields(add_picture(parser), fields)
        parser.add_argument(
            "--workers", type=int, metavar="N", help="processes for --input (default: as repays)"
        )
        parser.add_argument("--scheduler", metavar="ADDRESS", help="run --input on a Dask cluster")
    parser = commands.add("consequences", "list what follows from a sentence", _consequences)
    add_picture(parser).add_argument("sentence")
    parser = commands.add("rank", "order nouns by an attribute, least first", _rank)
    add_picture(parser).add_argument("nouns", nargs="+", metavar="noun")
    parser.add_argument("attribute")
    parser = commands.add("implications", "show how the roles of a frame compare", _implications)
    add_picture(parser).add_argument("frame", help='such as "x threw y"')


def _question(name: str, options: Namespace) -> int:
    values = given_fields(options, _BATCHED[name][0])
    if options.input is not None:
        if options.svg is not None:
            options.usage_error("--svg draws one answer, so it cannot go with --input")
        return answer_file(name, options)
    result = pictured(options, getattr(open_kb(options), name)(*values))
    if isinstance(result, list):
        show_all(options, result, "The context gives no answer.")
    else:
        show(options, result)
    return 0


def _consequences(options: Namespace) -> None:
    findings = pictured(options, open_kb(options).consequences(options.sentence))
    show_all(options, findings, "Nothing is known to follow.")


def _rank(options: Namespace) -> None:
    ranking = pictured(options, open_kb(options).rank(options.nouns, options.attribute))
    show(options, ranking.to_dict() if options.json else ranking)


def _implications(options: Namespace) -> None:
    implications = pictured(options, open_kb(options).implications(options.frame))
    show_all(options, implications, "The frame implies nothing physical.")
