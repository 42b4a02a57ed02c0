"""A rule's sides as JSON data, and that data in the paper's notation."""

from typing import Any

from verbkb.forms import (
    And,
    Arguments,
    Entity,
    Form,
    Maybe,
    Not,
    Or,
    Predicate,
    Quality,
    Same,
    Typed,
    Unread,
)
from verbkb.terms import Var

_JOINERS = {"and": " & ", "or": " | ", "same": " ~ "}


def predicates(form: Form) -> list[Any]:
    """Return a side as a list: its root, its other conjuncts, and then its reified events."""
    events: list[Any] = []
    conjuncts = form.forms if isinstance(form, And) else (form,)
    return [*[_data(conjunct, events) for conjunct in conjuncts], *events]


def _data(form: Form, events: list[Any], *, nested: bool = False) -> Any:
    """Return a form as data. An event ``nested`` in an argument goes to ``events`` under a name."""
    match form:
        case Var(name):
            return name
        case Predicate(verb, args) if nested:
            event: dict[str, Any] = {"event": f"E{len(events) + 1}", "verb": verb}
            events.append(event)
            event["args"] = _arguments(args, events)
            return event["event"]
        case Predicate(verb, args):
            return {"verb": verb, "args": _arguments(args, events)}
        case Entity(head, "variable"):
            return head.upper()
        case Entity(determiner="omitted"):
            return "_"
        case Entity(head, determiner, modifiers):
            return {"noun": head, "determiner": determiner} | _modifiers(modifiers, events)
        case Quality(lemma, modifiers):
            return {"quality": lemma} | _modifiers(modifiers, events)
        case Not(inner):
            return {"not": _data(inner, events, nested=nested)}
        case Maybe(word, inner):
            return {"maybe": _data(inner, events, nested=nested), "word": word}
        case And(forms) | Or(forms) | Same(forms):
            members = [_data(member, events, nested=nested) for member in forms]
            return {type(form).__name__.lower(): members}
        case Typed(variable, nouns):
            return {"variable": _data(variable, events), "types": nouns}
        case Unread(text):
            return {"unread": text}


def _arguments(args: Arguments, events: list[Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, form in args:
        value = _data(form, events, nested=True)
        found[key] = {"and": [found[key], value]} if key in found else value
    return found


def _modifiers(modifiers: Arguments, events: list[Any]) -> dict[str, Any]:
    return {"args": _arguments(modifiers, events)} if modifiers else {}


def notation(data: Any) -> str:
    """Return data as text: ``cause.v.01(agent X, effect E1)*; E1 = die.v.01(affected Y)``."""
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        return "; ".join(map(notation, data))
    return _plain(data) + "*" * ("root" in data)


def _plain(data: dict[str, Any]) -> str:
    args = ", ".join(f"{key} {notation(value)}" for key, value in data.get("args", {}).items())
    modifiers = args and f"({args})"
    if "verb" in data:
        return f"{data['event'] + ' = ' if 'event' in data else ''}{data['verb']}({args})"
    match data:
        case {"noun": noun, "determiner": determiner}:
            return f"{determiner}:{noun}{modifiers}"
        case {"quality": lemma}:
            return f"{lemma}{modifiers}"
        case {"not": inner}:
            return f"not {notation(inner)}"
        case {"maybe": inner, "word": word}:
            return f"maybe:{word} {notation(inner)}"
        case {"variable": name, "types": nouns}:
            return f"{name}:{'|'.join(nouns)}"
        case {"unread": text}:
            return f'"{text}"'
    name = next(name for name in _JOINERS if name in data)
    return f"[{_JOINERS[name].join(map(notation, data[name]))}]"
