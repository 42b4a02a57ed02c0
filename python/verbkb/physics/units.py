"""The five attributes, and amounts of them."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

lazy import pint

from verbkb.errors import InputError
from verbkb.physics.learning.items import ATTRIBUTES

#: The attributes that have a unit. Their scales are logarithmic, and the others run from 0 to 10.
UNITS = frozendict({"size": "m", "weight": "kg", "speed": "m/s"})
#: The speed of what does not move, so that it has a logarithm.
REST = 1e-5

_EXAMPLES = frozendict({"size": "30 cm", "weight": "40 kg", "speed": "50 km/h"})
_NUMBER = r"[-+]?(?:\d{1,3}(?:,\d{3})+(?:\.\d*)?|\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,3})?"
_PART = re.compile(rf"\s*({_NUMBER})(?![\d.,])\s*((?:[^\W\d]|[ /])*)")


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


def amount_of(attribute: str, text: str) -> float:
    """Return ``"40 kg"``, ``"5 ft 3 in"`` or ``"7"`` as a number in the attribute's unit."""
    parts = _PART.findall(text) if not _PART.sub("", text) else []
    amounts = [(float(number.replace(",", "")), unit.strip()) for number, unit in parts]
    if attribute not in UNITS:
        if len(amounts) != 1 or amounts[0][1] or not 0 <= amounts[0][0] <= 10:
            raise InputError(f"{attribute} is a number from 0 to 10 with no unit, not {text!r}")
        return amounts[0][0]
    if not amounts or not all(unit for _, unit in amounts):
        example = _EXAMPLES[attribute]
        raise InputError(f"a {attribute} is a number and a unit, such as {example!r}, not {text!r}")
    total = sum(number * _factor(attribute, unit) for number, unit in amounts)
    if any(number < 0 for number, _ in amounts):
        raise InputError(f"a {attribute} cannot be negative: {text!r}")
    if not total and attribute != "speed":
        raise InputError(f"a {attribute} must be more than zero: {text!r}")
    if total and not 1e-60 < total < 1e60:
        raise InputError(f"{text!r} is outside the range of 1e-60 to 1e60 {UNITS[attribute]}")
    return total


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


@lru_cache(maxsize=1024)
def _factor(attribute: str, unit: str) -> float:
    example = _EXAMPLES[attribute]
    try:
        return float(_registry().Quantity(1.0, unit).to(UNITS[attribute]).magnitude)
    except pint.DimensionalityError as error:
        raise InputError(f"{unit!r} is not a unit of {attribute}; write {example!r}") from error
    except Exception as error:  # pint's parser raises errors of many classes.
        raise InputError(f"unknown unit {unit!r}; write a {attribute} as {example!r}") from error


@cache
def _registry() -> Any:
    return pint.UnitRegistry()
