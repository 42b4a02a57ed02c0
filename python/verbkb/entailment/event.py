"""An event as a Python value."""

from dataclasses import dataclass
from keyword import iskeyword

from verbkb.errors import InputError


@dataclass(frozen=True, init=False, repr=False)
class Event:
    """A verb or sense with its subject, its objects, and then its prepositions.

    ``Event("sell", "Ann", "car", to="Bob")`` is the Prolog term ``sell('Ann', car, to('Bob'))``.
    An argument may be an event, and ``Event("not", event)`` negates one. A preposition that is
    a Python keyword takes a trailing underscore: ``from_="Ann"``.
    """

    verb: str
    args: tuple[str | Event, ...]
    prepositions: tuple[tuple[str, str | Event], ...]

    def __init__(self, verb: str, /, *args: str | Event, **prepositions: str | Event) -> None:
        if not isinstance(verb, str):
            raise InputError(f"an event's verb must be text, not {verb!r}")
        for value in (*args, *prepositions.values()):
            if not isinstance(value, str | Event):
                raise InputError(f"an argument of {verb!r} must be text or an Event, not {value!r}")
        if len(args) > 3:
            raise InputError(
                f"{verb!r} has {len(args)} arguments, but an event has a subject and at most two "
                "objects; name the others by their prepositions, as in to='Bob'"
            )
        phrases = tuple((name.rstrip("_"), value) for name, value in prepositions.items())
        object.__setattr__(self, "verb", verb)
        object.__setattr__(self, "args", args)
        object.__setattr__(self, "prepositions", phrases)

    def __repr__(self) -> str:
        phrases = (f"{name}{'_' * iskeyword(name)}={value!r}" for name, value in self.prepositions)
        return f"Event({', '.join([*map(repr, (self.verb, *self.args)), *phrases])})"
