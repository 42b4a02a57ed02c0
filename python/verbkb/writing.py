"""Writes a file whole or not at all."""

import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from uuid import uuid4

from verbkb.errors import Error, InputError

#: The name of a file that is being written. Only a killed process leaves one behind.
UNFINISHED = ".verbkb-*.part"

#: How the two files of a saved knowledge base start.
_SAVED = re.compile(rb'[^\n]*"format"\s*:\s*"verbkb"|% Derived from statements\.jsonl')


def write_output(path: Path, pieces: Iterable[bytes], failure: type[Error]) -> None:
    """Write a file that a user asked for, or raise ``failure``. Saved knowledge is spared."""
    try:
        if path.exists():
            if not path.is_file():
                raise InputError(f"cannot write to {path}: it is not a regular file")
            with path.open("rb") as file:
                if _SAVED.match(file.read(256)):
                    raise InputError(
                        f"{path} is part of a saved knowledge base; write to another file"
                    )
        replace_file(path, pieces)
    except OSError as error:
        raise failure(f"cannot write {path}: {error.strerror or error}") from error


def replace_file(path: Path, pieces: Iterable[bytes]) -> None:
    """Write a file, which takes the place and permissions of the old one once it is on disk."""
    target = path.resolve()
    part = target.with_name(UNFINISHED.replace("*", uuid4().hex))
    try:
        with part.open("xb") as file:
            if target.exists():
                shutil.copymode(target, part)
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)
