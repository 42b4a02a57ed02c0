"""Writes a file whole or not at all."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from uuid import uuid4

#: The name of a file that is being written. Only a killed process leaves one behind.
UNFINISHED = ".verbkb-*.part"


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
