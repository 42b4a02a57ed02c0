"""The command that writes rules for other engines."""

import re
from argparse import Namespace

from verbkb.cli.commands import Commands, open_kb, show

_LISTS = {
    "verbs": "only these verbs or senses, with all that they chain to",
    "sources": "only rules from these: definition, wordnet, verbnet, written, user",
    "nouns": "for problog, also compare each two of these nouns",
}


def add_commands(commands: Commands) -> None:
    """Add export."""
    parser = commands.add("export", "write the rules for another engine", _export)
    parser.add_argument("file")
    parser.add_argument(
        "--format",
        help="prolog (.pl), problog (.problog), asp (.lp), tptp (.p), jsonl, csv or pairs (.tsv);"
        " by default, as the file's extension says",
    )
    for name, summary in _LISTS.items():
        parser.add_argument(f"--{name}", action="extend", type=_split, metavar="A,B", help=summary)
    parser.add_argument(
        "--min-probability",
        type=float,
        metavar="P",
        help="leave out less likely rules and chains (default 0.75 for programs, 0.6 for tables)",
    )


def _split(text: str) -> list[str]:
    return [word.strip() for word in re.split("[,;]", text) if word.strip()]


def _export(options: Namespace) -> None:
    lists = {name: getattr(options, name) for name in _LISTS}
    open_kb(options).export(
        options.file, options.format, min_probability=options.min_probability, **lists
    )
    show(options, {"file": options.file} if options.json else f"Wrote {options.file}.")
