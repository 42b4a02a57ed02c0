"""Reads amounts as people write them: ``1,5 kg``, ``1/2 lb``, ``5'11"``, ``50 kmph``."""

import math
import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

lazy import pint

from verbkb.errors import InputError
from verbkb.physics.units import UNITS

_EXAMPLES = frozendict({"size": "30 cm", "weight": "40 kg", "speed": "50 km/h"})
_PLAIN = str.maketrans("\u2019\u2032\u00b4\u201d\u2033\u2044\u2212\u2013", "'''\"\"/--")
_VULGAR = re.compile("[\u00bc-\u00be\u2150-\u215e]")
_ROUGHLY = re.compile(r"^(?:(?:about|around|roughly|approx(?:imately|\.)?|ca?\.?) |[~≈] ?)", re.I)
_FRACTION = r"(?:(?P<whole>\d+)[ -])?(?P<above>\d+) ?/ ?(?P<below>[1-9]\d*)"
#: Groups of three digits, and decimals after another mark than the one between the groups.
_GROUPED = (
    r"(?P<groups>[1-9]\d{0,2}(?:(?P<mark>[,' ])\d{3}(?:(?P=mark)\d{3})*|\.\d{3}(?:\.\d{3})+"
    r"|\.\d{3}(?=,\d)))(?:(?!(?P=mark))[.,](?P<decimals>\d*))?"
)
_DECIMAL = r"(?P<plain>(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)(?:[eE][-+]?\d{1,3})?)"
_NUMBER = rf"(?P<sign>[-+]?)(?:{_FRACTION}|{_GROUPED}|{_DECIMAL})(?![.,]?\d)"
_UNIT = r"(?P<unit>''|['\"]|(?:[^\W\d]|[ /]|\.(?!\d))*?)"
_PART = re.compile(rf"{_NUMBER}[ -]?{_UNIT}(?:,? and |,? |(?<! )-)?(?=\d|$)")
_SCORE = re.compile(rf"{_DECIMAL}(?:(?: ?/ ?| (?:out )?of )10)?")
_RANGE = re.compile(r"\d ?(?:-|to|or) ?\d+(?![\d/])", re.IGNORECASE)
_EITHER_MARK = re.compile(r"(?<![\d.,])([1-9]\d{0,2})[.,](\d{3})(?![.,]?\d)")
_DENOMINATORS = (2, 3, 4, 5, 8, 10, 16, 32, 64)
_PER = re.compile(r" ?/ ?| (?:per|an?) ", re.IGNORECASE)


def amount_of(attribute: str, text: str) -> float:
    """Return ``"40 kg"``, ``"5 ft 3 in"`` or ``"7"`` as a number in the attribute's unit."""
    plain = _VULGAR.sub(lambda found: f" {unicodedata.normalize('NFKC', found[0])}", text)
    plain = _ROUGHLY.sub("", " ".join(plain.translate(_PLAIN).split()))
    if attribute not in UNITS:
        score = _SCORE.fullmatch(plain.removeprefix("+"))
        if not score or (amount := float(score["plain"].replace(",", "."))) > 10:
            raise InputError(f"{attribute} is a number from 0 to 10 with no unit, not {text!r}")
        return amount
    parts = _parts(attribute, plain, text)
    factors = [_factor(attribute, unit) for _, unit in parts]
    if any(first <= second for first, second in pairwise(factors)):
        raise InputError(f"{text!r} holds several amounts; give one {attribute}")
    if any(number < 0 for number, _ in parts):
        raise InputError(f"a {attribute} cannot be negative: {text!r}")
    total = sum(number * factor for (number, _), factor in zip(parts, factors, strict=True))
    if not total and attribute != "speed":
        raise InputError(f"a {attribute} must be more than zero: {text!r}")
    if total and not 1e-60 < total < 1e60:
        raise InputError(f"{text!r} is outside the range of 1e-60 to 1e60 {UNITS[attribute]}")
    return total


def must_suit_either_decimal_mark(text: str) -> None:
    """Refuse an amount that means one thing with a decimal comma, and another with a point."""
    if found := _EITHER_MARK.search(text):
        whole, rest = found.groups()
        small = f"{whole}.{rest.rstrip('0') or 0}" if rest.endswith("0") else f"{whole}.{rest}0"
        choices = (repr(text.replace(found[0], each, 1)) for each in (whole + rest, small))
        raise InputError(
            f"{text!r} is ambiguous, as a file with semicolons often has decimal commas;"
            f" write {' or '.join(choices)}"
        )


def _parts(attribute: str, plain: str, text: str) -> list[tuple[float, str]]:
    """Return each number with its unit."""
    if _RANGE.search(plain):
        raise InputError(f"{text!r} is a range; give one {attribute}, such as its middle")
    parts: list[tuple[float, str]] = []
    end = 0
    while end < len(plain) and (part := _PART.match(plain, end)):
        unit, end = " ".join(part["unit"].replace(".", "").split()), part.end()
        number = _number(part)
        if parts and not unit:
            larger = _spellings(attribute).get(parts[-1][1].lower())
            smaller, count = _tables()["implied"].get(larger, ("", 0))
            unit = smaller if number < count else ""
        parts.append((number, unit))
    if end < len(plain) or not parts or not all(unit for _, unit in parts):
        example = _EXAMPLES[attribute]
        raise InputError(f"a {attribute} is a number and a unit, such as {example!r}, not {text!r}")
    return parts


def _number(found: re.Match[str]) -> float:
    if found["above"]:
        above, below = int(found["above"]), int(found["below"])
        if above >= below or below not in _DENOMINATORS or math.gcd(above, below) > 1:
            raise InputError(f"{above}/{below} may be a fraction or two amounts; write one decimal")
        size = float(found["whole"] or 0) + above / below
    elif found["groups"]:
        size = float(f"{re.sub(r'\D', '', found['groups'])}.{found['decimals'] or 0}")
    else:
        size = float(found["plain"].replace(",", "."))
    return -size if found["sign"] == "-" else size


@lru_cache(maxsize=1024)
def _factor(attribute: str, unit: str) -> float:
    example = _EXAMPLES[attribute]
    sides = _PER.split(unit)
    _must_be_clear(attribute, unit)
    try:
        if attribute == "speed" and len(sides) == 2:
            name = f"{_name('size', sides[0])} / {_name('time', sides[1])}"
        else:
            name = _name(attribute, unit)
        return float(_registry().Quantity(1.0, name).to(UNITS[attribute]).magnitude)
    except pint.DimensionalityError as error:
        raise InputError(f"{unit!r} is not a unit of {attribute}; write {example!r}") from error
    except Exception as error:  # pint's parser raises errors of many classes.
        raise InputError(f"unknown unit {unit!r}; write a {attribute} as {example!r}") from error


def _must_be_clear(attribute: str, unit: str) -> None:
    doubts = _tables()["ambiguous"][attribute]
    if meanings := doubts.get(unit) or doubts.get(unit.lower()):
        raise InputError(f"the unit {unit!r} is ambiguous; write {' or '.join(meanings)}")


def _name(quantity: str, unit: str) -> str:
    """Return pint's name for a unit, or raise LookupError."""
    if name := _spellings(quantity).get(unit.lower()):
        return name
    word = unit.replace(" ", "_")
    for spelling in (word, word.lower()) if len(word) > 4 else (word,):
        for prefix, name, _ in _registry().parse_unit_name(spelling):
            if spelling.startswith(prefix) or name in _tables()["prefixes"]["allowed"]:
                return f"{prefix}{name}"
    raise LookupError(unit)


@cache
def _spellings(quantity: str) -> dict[str, str]:
    """Return the unit of each spelling. One of three letters or more also has a plural."""
    units = _tables()["spellings"][quantity]
    names = {each: name for name, listed in units.items() for each in listed.split(", ")}
    return {f"{each}s": name for each, name in names.items() if len(each) > 2} | names


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "units.toml").read_text(encoding="utf-8"))


@cache
def _registry() -> Any:
    return pint.UnitRegistry()
