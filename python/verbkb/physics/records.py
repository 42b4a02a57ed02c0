"""What a user can state about things: comparisons and measurements."""

import hashlib
import re
from dataclasses import dataclass
from typing import ClassVar

from verbkb.errors import InputError
from verbkb.physics.learning.items import RELATIONS
from verbkb.physics.units import checked_attribute, one_of
from verbkb.terms import encode

MAX_NAME = 200
_SIGNS = {">": "greater", "<": "less", "=": "similar", "~": "similar", "≈": "similar"}


class ConflictError(InputError):
    """A fact cannot hold together with those already stated. The message names them."""


@dataclass(frozen=True, slots=True)
class Observation:
    """``a`` is ``greater`` than, ``similar`` to or ``less`` than ``b`` in an attribute."""

    KIND: ClassVar[str] = "observation"

    a: str
    relation: str
    b: str
    attribute: str

    def __post_init__(self) -> None:
        relation = _SIGNS.get(str(self.relation).strip(), self.relation)
        object.__setattr__(self, "a", checked_name(self.a))
        object.__setattr__(self, "relation", one_of("relation", relation, RELATIONS))
        object.__setattr__(self, "b", checked_name(self.b))
        object.__setattr__(self, "attribute", checked_attribute(self.attribute))

    @property
    def id(self) -> str:
        """A name made from the content."""
        return _id("ob", self.a, self.relation, self.b, self.attribute)

    @property
    def names(self) -> tuple[str, ...]:
        """The things that it is about."""
        return self.a, self.b

    def __str__(self) -> str:
        link = "to" if self.relation == "similar" else "than"
        return f"{self.a} is {self.relation} {link} {self.b} in {self.attribute}"


@dataclass(frozen=True, slots=True)
class Measurement:
    """A thing's attribute has a ``value`` such as ``"40 kg"``.

    With a ``kind``, the thing is a single object, like that noun in whatever was not measured.
    The value is read when it is used, so that a saved one that cannot be read is still kept.
    """

    KIND: ClassVar[str] = "measurement"

    thing: str
    attribute: str
    value: str
    kind: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "thing", checked_name(self.thing))
        object.__setattr__(self, "attribute", checked_attribute(self.attribute))
        object.__setattr__(self, "value", checked_name(str(self.value), "a value"))
        if self.kind is not None:
            object.__setattr__(self, "kind", checked_name(self.kind, "a kind"))

    @property
    def id(self) -> str:
        """A name made from the content."""
        return _id("me", self.thing, self.attribute, self.value, self.kind or "")

    @property
    def names(self) -> tuple[str, ...]:
        """The things that it is about."""
        return (self.thing,)

    def __str__(self) -> str:
        kind = f" ({self.kind})" if self.kind else ""
        return f"the {self.attribute} of {self.thing}{kind} is {self.value}"


def checked_name(name: object, what: str = "the name of a thing") -> str:
    """Return a name with single spaces, or raise an error that says why it is none."""
    if not isinstance(name, str):
        raise InputError(f"{what} must be text, not {name!r}")
    if len(name) > MAX_NAME:
        raise InputError(f"{what} may have {MAX_NAME} characters; this has {len(name):,}")
    if not name.replace("_", "").strip():
        raise InputError(f"{what} cannot be empty")
    if re.search("[\0\ud800-\udfff]", name):
        raise InputError(f"{what} is not valid text: {name!a}")
    return " ".join(name.split())


def _id(prefix: str, *fields: str) -> str:
    return prefix + hashlib.sha256(encode(fields).encode()).hexdigest()[:10]
