"""When a rule's body holds, as its form shows."""

from dataclasses import replace

from verbkb.forms import And, Form, Not, Or, Predicate, Quality, Same, parts
from verbkb.lexicon import Lexicon
from verbkb.rules.rule import Phase, Rule


def phased(rule: Rule, lexicon: Lexicon, *, results: bool) -> Rule:
    """Return a rule with the phase that its form gives it.

    A state that the body brings about holds after the head. One that the body just names does so
    if such states are ``results``, as in "x buys y, so x owns y". Otherwise it describes the head,
    as "have with oneself" does *carry*, and holds during it. "Before" or "previously" says so.
    """
    body = _without_earlier_time(rule.body, lexicon)
    if body != rule.body:
        return in_phase(replace(rule, body=body), "before")
    events = [part for part in parts(body) if isinstance(part, Predicate)]
    if not events or _is_state(rule.head, lexicon):
        return rule
    root, *inner = events
    if _is_state(root, lexicon):
        return replace(rule, phase="after") if results else in_phase(rule, "during")
    changes = _has_class(root, lexicon, "causative", "inchoative") and (
        root.get("state") or root.get("attribute") or any(_is_state(e, lexicon) for e in inner)
    )
    return replace(rule, phase="after") if changes else rule


def in_phase(rule: Rule, phase: Phase) -> Rule:
    """Return a rule whose body holds in a phase, and says so to all that follows from it."""
    return replace(rule, phase=phase, body=_marked(rule.body, phase))


def _marked(body: Form, phase: Phase) -> Form:
    match body:
        case Same(forms) | And(forms) | Or(forms):
            return type(body)(tuple(_marked(each, phase) for each in forms))
        case Not(denied):
            return Not(_marked(denied, phase))
        case Predicate():
            return replace(body, features=(("phase", phase), *body.features))
    return body


def _without_earlier_time(body: Form, lexicon: Lexicon) -> Form:
    match body:
        case Same(readings):
            return Same(tuple(_without_earlier_time(each, lexicon) for each in readings))
        case Not(denied):
            return Not(_without_earlier_time(denied, lexicon))
        case Predicate(_, args) if ".v." not in body.verb:
            return replace(body, args=tuple(a for a in args if not _is_earlier(*a, lexicon)))
    return body


def _is_earlier(key: str, value: Form, lexicon: Lexicon) -> bool:
    return (
        key in ("manner", "time")
        and isinstance(value, Quality)
        and "earlier_time" in lexicon.classes(value.lemma)
    )


def _is_state(event: Predicate, lexicon: Lexicon) -> bool:
    return _has_class(event, lexicon, "lasting")


def _has_class(event: Predicate, lexicon: Lexicon, *classes: str) -> bool:
    word = dict(event.features).get("word", event.verb.partition(".v.")[0])
    return not lexicon.classes(word).isdisjoint(classes)
