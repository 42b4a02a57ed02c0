"""What a user has said, and its readable form: one JSON object for each statement."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Protocol

from verbkb.errors import InputError
from verbkb.terms import encode
lazy from verbkb.physics import Measurement, Observation
lazy from verbkb.rules.dictionaries import Definition

#: Each kind's class is imported only when a statement of that kind is met.
_CLASSES: frozendict[str, Callable[[], Callable[..., Statement]]] = frozendict(
    definition=lambda: Definition,
    rule=lambda: WrittenRule,
    switched_off=lambda: SwitchedOff,
    observation=lambda: Observation,
    measurement=lambda: Measurement,
)


class Statement(Protocol):
    """A frozen dataclass of text, with an id made from its content."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    #: What the saved file calls this kind of statement.
    KIND: ClassVar[str]

    @property
    def id(self) -> str:
        """The name by which it is retracted."""


#: Statements by their ids.
type Said = Mapping[str, Statement]


@dataclass(frozen=True, slots=True)
class WrittenRule:
    """A rule in a user's own words: "x ships y to z" entails "z receives y"."""

    KIND: ClassVar[str] = "rule"

    head: str
    body: str

    def __post_init__(self) -> None:
        for side in (self.head, self.body):
            if not (isinstance(side, str) and side.strip()):
                raise InputError(f"each side of a rule must be a sentence, not {side!r}")

    @property
    def id(self) -> str:
        """A name made from the words of both sides."""
        return _id("ru", *(" ".join(side.split()) for side in (self.head, self.body)))


@dataclass(frozen=True, slots=True)
class SwitchedOff:
    """A rule that the user does not want used."""

    KIND: ClassVar[str] = "switched_off"

    rule: str
    #: What the rule said, for whoever reads the saved file.
    text: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if not (isinstance(self.rule, str) and isinstance(self.text, str)):
            raise InputError(f"a rule's id is text, not {self.rule!r}")

    @property
    def id(self) -> str:
        """A name of its own: retracting it switches the rule on again."""
        return _id("of", self.rule)


def _id(prefix: str, *content: str) -> str:
    return prefix + hashlib.sha256(encode(content).encode()).hexdigest()[:10]


def of_kind(said: Said, *kinds: str) -> dict[str, Any]:
    """Return the statements of some kinds."""
    return {key: each for key, each in said.items() if each.KIND in kinds}


def to_dict(statement: Statement) -> dict[str, str]:
    """Return a statement as JSON data. Its place in the file that it came from is left out."""
    values = {each.name: getattr(statement, each.name) for each in fields(statement)}
    texts = {name: value for name, value in values.items() if value and isinstance(value, str)}
    return {"statement": statement.KIND, **texts}


def to_lines(said: Said) -> list[str]:
    """Return a line of JSON for each statement, sorted."""
    return sorted(json.dumps(to_dict(each), ensure_ascii=False) for each in said.values())


def from_dict(data: Mapping[str, Any]) -> Statement:
    """Return the statement that `to_dict` described."""
    values = dict(data)
    kind = str(values.pop("statement", None))
    if kind not in _CLASSES:
        raise InputError(f"'statement' must be one of {', '.join(_CLASSES)}")
    try:
        return _CLASSES[kind]()(**values)
    except TypeError:
        raise InputError(f"a {kind} does not have the fields {', '.join(values)}") from None
