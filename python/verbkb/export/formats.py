"""The formats, and writing one to a file."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from verbkb.errors import InputError, StorageError
from verbkb.export import asp, prolog, tables, tptp
from verbkb.export.selection import Selection
from verbkb.writing import write_output

#: A program holds the steps that verbkb would claim, unless the user asks for surer ones.
_AS_CLAIMED = 0.0
#: A rule that is less likely than this only ranks answers.
_LIKELY = 0.6


@dataclass(frozen=True, slots=True)
class Format:
    """A way to write rules."""

    name: str
    extensions: tuple[str, ...]
    text: Callable[[Selection], Iterator[str]]
    #: The least probability of a rule or a chain of them, unless the user says otherwise.
    least: float


FORMATS = (
    Format("prolog", (".pl", ".pro", ".prolog"), prolog.prolog, _AS_CLAIMED),
    Format("problog", (".problog", ".pbl", ".plp"), prolog.problog, _AS_CLAIMED),
    Format("asp", (".lp", ".asp"), asp.asp, _AS_CLAIMED),
    Format("tptp", (".p", ".ax", ".tptp"), tptp.tptp, _AS_CLAIMED),
    Format("jsonl", (".jsonl", ".ndjson"), tables.jsonl, _LIKELY),
    Format("csv", (".csv",), tables.rules_csv, _LIKELY),
    Format("pairs", (".tsv", ".pairs"), tables.pairs, _LIKELY),
)


def format_for(path: Path, name: str | None) -> Format:
    """Return the format that is named, or else the one that the file's extension suggests."""
    for each in FORMATS:
        if each.name == name or (name is None and path.suffix.lower() in each.extensions):
            return each
    problem = f"unknown format {name!r}" if name else f"cannot tell a format from {str(path)!r}"
    raise InputError(f"{problem}; choose from {', '.join(each.name for each in FORMATS)}")


def write(path: Path, text: Iterator[str]) -> None:
    """Write text to a file, which is replaced only once all of it is there."""
    write_output(path, map(str.encode, text), StorageError)
