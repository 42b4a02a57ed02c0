"""The errors that verbkb raises. Each message says what was wrong and what to do."""

from collections.abc import Sequence


class Error(Exception):
    """Base class of every verbkb error."""


class InputError(Error, ValueError):
    """An argument or a file cannot be used as it is."""


class UnknownWordError(InputError):
    """A verb, noun or sense given on its own is not in the knowledge base."""

    @classmethod
    def suggesting(cls, kind: str, word: str, nearest: Sequence[str]) -> UnknownWordError:
        """Return the error for ``word``, naming the ``nearest`` known words."""
        hint = f"; did you mean {' or '.join(map(repr, nearest))}?" if nearest else ""
        return cls(f"unknown {kind} {word!r}{hint}")


class QueryError(Error):
    """A Prolog goal is malformed, raised an error or passed a limit."""


class SetupError(Error):
    """SWI-Prolog, the parser model or a data file is missing or damaged."""


class StorageError(Error):
    """A saved knowledge base cannot be read or written."""
