"""The five attributes, and amounts of them."""

import math
import unicodedata
from collections.abc import Sequence

from verbkb.errors import InputError
from verbkb.physics.learning.items import ATTRIBUTES

#: The attributes that have a unit. Their scales are logarithmic, and the others run from 0 to 10.
UNITS = frozendict({"size": "m", "weight": "kg", "speed": "m/s"})
#: The speed of what does not move, so that it has a logarithm.
REST = 1e-5


def one_of(kind: str, value: object, choices: Sequence[str]) -> str:
    """Return ``value`` in lower case if it is one of the ``choices``."""
    if isinstance(value, str) and (plain := _plain(value)) in choices:
        return plain
    raise InputError(f"unknown {kind} {value!r}; use {', '.join(choices[:-1])} or {choices[-1]}")


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).strip().removesuffix(".").lower()


def checked_attribute(attribute: object) -> str:
    """Return the name of an attribute, or raise an error that lists them."""
    return one_of("attribute", attribute, ATTRIBUTES)


def on_scale(attribute: str, amount: float) -> float:
    """Return the point on an attribute's scale for an amount in its unit."""
    return math.log10(amount or REST) if attribute in UNITS else amount


def amount_text(attribute: str, amount: float) -> str:
    """Return an amount for people to read: ``22 g``, ``1,450 kg``, ``7.5 of 10``."""
    if attribute not in UNITS:
        return f"{amount:.1f} of 10"
    factor, unit = 1.0, UNITS[attribute]
    if attribute == "weight" and amount < 1:
        factor, unit = (1e3, "g") if amount >= 1e-3 else (1e6, "mg")
    elif attribute == "size" and amount < 1:
        factor, unit = (1e2, "cm") if amount >= 1e-2 else (1e3, "mm")
    rounded = float(f"{amount * factor:.3g}")
    return f"{rounded:,.0f} {unit}" if 1e3 <= rounded < 1e9 else f"{rounded:g} {unit}"


def spread_text(attribute: str, low: float, amount: float, high: float) -> str:
    """Return an amount with its uncertainty, if it has any: ``about 22 g (12 g to 39 g)``."""
    if low == high:
        return amount_text(attribute, amount)
    spread = " to ".join(amount_text(attribute, end) for end in (low, high))
    return f"about {amount_text(attribute, amount)} ({spread.replace(' of 10', '')})"
