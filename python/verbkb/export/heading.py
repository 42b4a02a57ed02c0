"""The version and the notice that every export carries, and the fixed part of each program."""

from collections.abc import Iterator
from importlib.resources import files

from verbkb.version import VERSION


def fixed_text(name: str) -> str:
    """Return a file from ``text/``."""
    return (files(__package__) / "text" / name).read_text(encoding="utf-8")


def credits_of_rows() -> dict[str, str]:
    """Return the fields that the first row of a table has beyond the others."""
    return {"version": VERSION, "notice": " ".join(fixed_text("notice.txt").split())}


def heading(*names: str) -> Iterator[str]:
    """Yield the version and the notice as comments, and then the named files."""
    yield f"% Exported by verbkb {VERSION}.\n%\n"
    for line in fixed_text("notice.txt").splitlines():
        yield f"% {line}".rstrip() + "\n"
    yield from (f"\n{fixed_text(name)}" for name in names)
    yield "\n"
