"""Tells a list of nouns that was typed as one text from the name of one thing."""

import re

from verbkb.engine import Store
from verbkb.errors import InputError
from verbkb.physics.records import checked_name

_MARKS = re.compile(r"[;|\t\r\n]|,(?!\d{3})")
_JOINERS = re.compile(r"(?:^|\s)(?:and|or|vs\.?|versus|[&/+])\s", re.IGNORECASE)
#: These also stand inside names, such as "AT&T", "I/O board" and "St. Bernard".
_SIGNS = re.compile(r"(?<=\w{3})(?:[&/+:]|\. | - )\s*(?=\w{3})")


def listed_names(store: Store, text: str) -> list[str]:
    """Return the names in "dog; cat" or "dog and cat". "Block and tackle" is one."""
    if not isinstance(text, str) or not _MARKS.search(text) or _is_whole(store, text):
        return _joined_names(store, checked_name(text))
    pieces = [piece for piece in _MARKS.split(text) if piece.strip()] or [""]
    return [name for piece in pieces for name in _joined_names(store, checked_name(piece))]


def one_name(store: Store, text: str) -> str:
    """Return the name of one thing, and refuse a list."""
    name, *others = listed_names(store, text)
    if others:
        raise InputError(f"{text!r} is a list of {1 + len(others)} things; name one, or use rank")
    return name


def looks_like_a_list(store: Store, text: str) -> bool:
    """Tell whether a name that a user coins could as well be a list."""
    try:
        return len(listed_names(store, text)) > 1
    except InputError:
        return True


def _joined_names(store: Store, text: str) -> list[str]:
    joiners = _JOINERS if _JOINERS.search(text) else _SIGNS
    if not joiners.search(text) or _is_whole(store, text):
        return [text]
    names = [name.strip() for name in joiners.split(text) if name.strip()]
    if len(names) == 1 or (names and all(_is_whole(store, name) for name in names)):
        return names
    if joiners is _SIGNS:
        return [text]
    raise InputError(
        f"cannot tell whether {text!r} is one thing or several; put commas between several,"
        " or name the one without the joining word"
    )


def _is_whole(store: Store, name: str) -> bool:
    return bool(store.call("physics/names:is_whole_name", " ".join(name.split())))
