"""A saved knowledge base: a folder with ``statements.jsonl``, and the facts derived from it.

The derived file is named after the checksums of the statements and of itself, and is written
first. Replacing ``statements.jsonl`` is therefore the one step that moves from the old state to
the new.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path

lazy from filelock import FileLock, Timeout

from verbkb.errors import InputError, StorageError
from verbkb.knowledge.statements import Said, Statement, from_dict, to_lines
from verbkb.writing import UNFINISHED, replace_file

FORMAT = "verbkb"
VERSION = 1
STATEMENTS = "statements.jsonl"

_LOCK = ".verbkb.lock"
_DERIVED = re.compile(r"derived-[0-9a-f]{16}-[0-9a-f]{16}\.pl(\.part)?")
_LOCK_SECONDS = 600


def is_saved(folder: Path) -> bool:
    """Tell whether a knowledge base has been saved at this place."""
    return (folder / STATEMENTS).is_file()


def read(folder: Path) -> tuple[Said, str | None]:
    """Return a folder's statements, and its derived facts if they are whole and match them."""
    path = folder / STATEMENTS
    try:
        if not is_saved(folder):
            fault = f"it has no {STATEMENTS}" if folder.is_dir() else "there is no such folder"
            raise StorageError(f"{folder} is not a saved knowledge base: {fault}")
        data = path.read_bytes()
    except OSError as error:
        raise StorageError(f"cannot read {path}: {error.strerror}") from error
    return {each.id: each for each in _statements(data, path)}, _derived(folder, _digest(data))


@contextmanager
def writing(folder: Path) -> Iterator[Said]:
    """Keep other writers out of a folder, and give the statements that it holds now."""
    try:
        must_be_ours(folder)
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK, timeout=_LOCK_SECONDS):
            yield read(folder)[0] if is_saved(folder) else {}
    except Timeout as error:
        raise StorageError(f"another process is still saving to {folder}; try again") from error
    except OSError as error:
        raise StorageError(f"cannot save to {folder}: {error.strerror}") from error


def write(folder: Path, said: Said, facts: str) -> None:
    """Replace what a folder holds. Call this inside `writing`."""
    header = json.dumps({"format": FORMAT, "version": VERSION})
    statements = "".join(f"{line}\n" for line in [header, *to_lines(said)]).encode()
    derived = facts.encode()
    name = f"derived-{_digest(statements)}-{_digest(derived)}.pl"
    for target, data in ((name, derived), (STATEMENTS, statements)):
        replace_file(folder / target, [data])
    for path in folder.iterdir():
        if _is_replaceable(path.name) and path.name != name:
            path.unlink()


def merged(base: Said, mine: Said, theirs: Said) -> Said:
    """Return the statements with both writers' changes to ``base``."""
    chosen = {
        key: (theirs if mine.get(key) == base.get(key) else mine).get(key)
        for key in {*mine, *theirs}
    }
    return {key: statement for key, statement in chosen.items() if statement is not None}


def must_be_ours(folder: Path) -> None:
    """Refuse a place that holds anything but a knowledge base, or the start of one."""
    if folder.exists() and not folder.is_dir():
        raise StorageError(f"{folder} is a file; a knowledge base is saved as a folder")
    names = sorted(path.name for path in folder.glob("*"))
    if STATEMENTS in names:
        read(folder)
        return
    if foreign := [name for name in names if name != _LOCK and not _is_replaceable(name)]:
        raise StorageError(
            f"{folder} is not a knowledge base and holds {foreign[0]}; choose a new or empty folder"
        )


def _is_replaceable(name: str) -> bool:
    """Tell whether a file is derived, or was left by a save that was killed."""
    return (
        bool(_DERIVED.fullmatch(name)) or fnmatch(name, UNFINISHED) or name == f"{STATEMENTS}.part"
    )


def _statements(data: bytes, path: Path) -> Iterator[Statement]:
    header, *lines = data.splitlines() or [b""]
    _must_be_header(header, path)
    for number, line in enumerate(lines, start=2):
        try:
            if line.strip():
                yield from_dict(_json_object(line))
        except InputError as error:
            raise StorageError(f"{path}, line {number}: {error}") from error


def _must_be_header(line: bytes, path: Path) -> None:
    try:
        header = _json_object(line)
    except InputError:
        header = {}
    if header.get("format") != FORMAT:
        raise StorageError(f"{path} was not written by verbkb: its first line names no format")
    if header.get("version") != VERSION:
        raise StorageError(
            f"{path} has format version {header.get('version')}, and this verbkb reads"
            f" {VERSION}; upgrade verbkb"
        )


def _json_object(line: bytes) -> dict[str, object]:
    try:
        value = json.loads(line)
    except ValueError, RecursionError:
        value = None
    if not isinstance(value, dict):
        raise InputError("the line is not a JSON object in UTF-8")
    return value


def _derived(folder: Path, said: str) -> str | None:
    for path in sorted(folder.glob(f"derived-{said}-*.pl")):
        try:
            data = path.read_bytes() if path.is_file() else b""
            if path.name == f"derived-{said}-{_digest(data)}.pl":
                return data.decode()
        except OSError, UnicodeError:  # Another writer has just replaced it, or it is damaged.
            continue
    return None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
