"""Prolog terms as Python data, and the one encoder that writes them.

A ``str`` is always an atom, so users' text stays data whatever it holds.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from verbkb.errors import InputError


@dataclass(frozen=True, slots=True)
class Var:
    """A Prolog variable. The name starts with a capital letter, or is ``_``."""

    name: str


@dataclass(frozen=True, slots=True)
class Compound:
    """A compound term, ``name(*args)``."""

    name: str
    args: tuple[Term, ...]


type Term = str | int | float | Var | Compound | Sequence[Term]

_BARE = re.compile(r"[a-z][a-zA-Z0-9_]*")
_ESCAPED = re.compile(r"['\\\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def term(name: str, *args: Term) -> Compound:
    """Return the compound term ``name(*args)``."""
    return Compound(name, args)


def encode(value: Term) -> str:
    """Return Prolog text that reads back as ``value``."""
    if isinstance(value, str):
        return _atom(value)
    if isinstance(value, Compound):
        if value.name == "-" and len(value.args) == 2 and _is_plain_pair(*value.args):
            return f"{value.args[0]}-{encode(value.args[1])}"
        return f"{_atom(value.name)}({','.join(map(encode, value.args))})"
    if isinstance(value, Var):
        return value.name
    if isinstance(value, float):
        if not math.isfinite(value):
            raise InputError(f"{value} is not a finite number")
        mantissa, e, exponent = repr(float(value)).partition("e")
        return f"{mantissa if '.' in mantissa else mantissa + '.0'}{e}{exponent}"
    if isinstance(value, int):
        return str(int(value))
    return f"[{','.join(map(encode, value))}]"


# Words that are operators in SWI-Prolog, and so cannot stand bare beside one.
_OPERATORS = frozenset(
    "as is mod rem div rdiv xor divmod tdiv dynamic discontiguous initialization "  # noqa: SIM905
    "meta_predicate module_transparent multifile public volatile thread_local "
    "thread_initialization table tnot".split()
)


def _is_plain_pair(key: Term, value: Term) -> bool:
    """Tell whether ``key-value`` reads back as a pair without brackets."""
    if not (isinstance(key, str) and _BARE.fullmatch(key)):
        return False
    if isinstance(value, str):
        return key not in _OPERATORS and value not in _OPERATORS and value[:1].isalnum()
    if isinstance(value, Compound):
        return key not in _OPERATORS and value.name != "-"
    return key not in _OPERATORS and isinstance(value, Var | list | tuple)


@lru_cache(maxsize=1 << 14)
def _atom(text: str) -> str:
    if _BARE.fullmatch(text):
        return text
    return f"'{_ESCAPED.sub(_escape, text)}'"


def _escape(match: re.Match[str]) -> str:
    character = match.group()
    if "\ud800" <= character <= "\udfff":
        raise InputError("the text holds a lone surrogate, so it is not valid Unicode")
    return f"\\{character}" if character in "'\\" else f"\\x{ord(character):x}\\"
