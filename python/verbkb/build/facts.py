"""Writes a stage's facts to sorted files, and lists them in the manifest."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

from filelock import FileLock

from verbkb import cache
from verbkb.engine.decode import decode
from verbkb.errors import InputError
from verbkb.terms import Compound, encode, term
from verbkb.writing import replace_file

_HEADER = "% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.\n"
_NAME = re.compile(r"(?!manifest$)[a-z][a-z0-9_]*")


def manifest(folder: Path) -> list[Compound]:
    """Return the entries of a folder's manifest, less its closing checksum.

    They are ``facts(Name, Arity, Stage, Count, Bytes, Checksum)`` for each file, and
    ``input(Stage, Name, Version)`` for each thing that a stage read.
    """
    path = folder / "manifest.pl"
    lines = path.read_text(encoding="utf-8").splitlines()[1:-1] if path.exists() else []
    return [cast(Compound, decode(line.removesuffix("."))) for line in lines]


def stage_of(entry: Compound) -> Any:
    """Return the stage that made an entry of the manifest."""
    return entry.args[2 if entry.name == "facts" else 0]


def write_stage(
    folder: Path, stage: str, facts: Iterable[Compound], inputs: Iterable[tuple[str, str]] = ()
) -> list[Compound]:
    """Replace all that ``stage`` wrote before, and return the manifest's entries for its files."""
    predicates = _by_predicate(facts)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(cache.folder() / "build.lock"):
        before = manifest(folder)
        owners = {entry.args[0]: stage_of(entry) for entry in before if entry.name == "facts"}
        for name, _ in predicates:
            if owners.get(name, stage) != stage:
                raise InputError(f"the facts {name} belong to the stage {owners[name]}")
        files = []
        for (name, arity), lines in sorted(predicates.items()):
            data = _text(lines)
            replace_file(folder / f"{name}.pl", [data])
            files.append(term("facts", name, arity, stage, len(lines), *_stamp(data)))
        entries = [entry for entry in before if stage_of(entry) != stage]
        entries += [*files, *(term("input", stage, *each) for each in inputs)]
        listed = _text(set(map(encode, entries)))
        closing = f"{encode(term('checksum', *_stamp(listed)))}.\n"
        replace_file(folder / "manifest.pl", [listed, closing.encode()])
        written = {name for name, _ in predicates}
        for older, owner in owners.items():
            if owner == stage and older not in written:
                (folder / f"{older}.pl").unlink(missing_ok=True)
    return files


def _by_predicate(facts: Iterable[Compound]) -> dict[tuple[str, int], set[str]]:
    predicates: dict[tuple[str, int], set[str]] = defaultdict(set)
    for fact in facts:
        predicates[fact.name, len(fact.args)].add(encode(fact))
    names = [name for name, _ in predicates]
    for name in names:
        if not _NAME.fullmatch(name) or names.count(name) > 1:
            raise InputError(f"the facts {name!r} need a plain name of their own, with one arity")
    return predicates


def _text(lines: set[str]) -> bytes:
    return (_HEADER + "".join(f"{line}.\n" for line in sorted(lines))).encode()


def _stamp(data: bytes) -> tuple[int, str]:
    return len(data), hashlib.sha256(data).hexdigest()
