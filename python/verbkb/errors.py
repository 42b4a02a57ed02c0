"""The errors that verbkb raises. Each message says what was wrong and what to do."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager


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


#: What a slip in the code raises, unlike a signal handler, the system or a warning.
_SLIPS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)


class FaultError(Error):
    """verbkb itself went wrong on an input."""


@contextmanager
def contained() -> Iterator[None]:
    """Turn a slip in verbkb's code into a `FaultError`, so that callers can go past it."""
    try:
        yield
    except Error:
        raise
    except _SLIPS as error:
        raise FaultError(
            f"verbkb has a fault on this input ({type(error).__name__}: {error}); reword it"
        ) from error
