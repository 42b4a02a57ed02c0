"""Reads terms that Prolog wrote quoted and without operators."""

import re
from functools import lru_cache
from typing import Any

from verbkb.errors import QueryError
from verbkb.terms import Compound, Term, Var

_CODE = r"x[0-9a-fA-F]+\\|[0-7]+\\|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}"
_TOKEN = re.compile(
    rf"""(?:'(?:[^'\\]++|\\(?:{_CODE}|.))*+'|"(?:[^"\\]++|\\(?:{_CODE}|.))*+"|"""
    r"""\{\}|[^][(){},|'"\s]+)\(?|[][(){}|]"""
)
_ESCAPE = re.compile(rf"\\({_CODE}|.)")
_LETTERS = dict(zip("abfnrtves", "\a\b\f\n\r\t\v\x1b ", strict=True))


def decode(text: str) -> Term:
    """Return the term in ``text``. Atoms and strings become str, and lists become list."""
    items: list[Any] = []
    outer: list[tuple[str, list[Any]]] = []
    for token in _TOKEN.findall(text):
        last = token[-1]
        if last in "([" or token == "{":
            outer.append((token, items))
            items = []
        elif last in ")]" or token == "}":
            opener, around = outer.pop()
            around.append(items if last == "]" else Compound(_name(opener), tuple(items)))
            items = around
        elif token == "|":
            raise QueryError(f"a result holds a list with an open end: {text[:200]}")
        else:
            items.append(_leaf(token) if len(token) < 64 else _leaf.__wrapped__(token))
    result: Term = items[0]
    return result


@lru_cache(maxsize=1 << 10)
def _name(opener: str) -> str:
    return "{}" if opener == "{" else _text(opener[:-1])


@lru_cache(maxsize=1 << 14)
def _leaf(token: str) -> Term:
    first = token[0]
    if "A" <= first <= "Z" or first == "_":
        return Var(token)
    if not "0" <= token.removeprefix("-")[:1] <= "9":
        return _text(token)
    try:
        return float(token) if "." in token else int(token)
    except ValueError:
        raise QueryError(f"a result holds the number {token[:40]}, which has no float") from None


def _text(token: str) -> str:
    if not token.startswith(("'", '"')):
        return token
    return _ESCAPE.sub(_unescape, token[1:-1])


def _unescape(match: re.Match[str]) -> str:
    code = match.group(1)
    if len(code) == 1:
        return _LETTERS.get(code, code)
    digits = code.rstrip("\\")
    return chr(int(digits[1:], 16) if digits[0] in "xuU" else int(digits, 8))
