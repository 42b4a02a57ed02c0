"""The claims of the prover's steps, as forms that can be put into English."""

from functools import partial
from typing import Any

from verbkb.forms import ROLES, SLOTS, Form, Not, Predicate, from_term
from verbkb.language.words import DETERMINERS, INDEFINITES
from verbkb.terms import Compound, term

#: What the prover turns a determiner into when it moves a negation out of a noun phrase.
_NEGATED = {("no", "any"), ("few", "much")}
#: The same when it moves one past a noun phrase: "some do not" denies that every one does.
_TURNED = _NEGATED | {("some", "every"), ("many", "every"), ("most", "every")}
_OPTIONAL = ("instrument", "location", "source")


def claim_form(claim: Any) -> Form:
    """Return the form of a claim, with the prover's own marks on its entities taken off."""
    if isinstance(claim, Compound) and claim.name == "not":
        changes: set[tuple[str, str]] = set()
        denied = _unmarked(changes, claim.args[0])
        # The user's "no bus" already says the "not".
        return denied if changes & _NEGATED else Not(denied)
    return _unmarked(None, claim)


def claim_sense(form: Form) -> str | None:
    """Return the sense of a claim's verb, if it has one."""
    event = form.form if isinstance(form, Not) else form
    if not isinstance(event, Predicate):
        return None
    return event.verb if ".v." in event.verb else dict(event.features).get("sense")


def is_bare(form: Form) -> bool:
    """Tell whether a claim is a verb that was given on its own."""
    return isinstance(form, Predicate) and not form.args and "tense" not in dict(form.features)


def _unmarked(changes: set[tuple[str, str]] | None, value: Any) -> Form:
    """Under a denial, ``changes`` collects how the determiners differ from the user's words."""
    name = value.name if isinstance(value, Compound) else None
    if name in ("coreferent", "wh"):
        return _unmarked(changes, value.args[0])
    if name == "event":
        verb, args, features = value.args
        value = term(name, verb, [pair for pair in args if not _is_padding(*pair.args)], features)
    elif name == "entity":
        head, determiner, modifiers, text = value.args
        change = _said_determiner(str(text)), determiner
        if changes is not None:
            changes.add(change)
        elif change in _TURNED:
            text = ""
        plain = "a" if determiner in ("this", "any", "omitted") else determiner
        value = term(name, head, plain, modifiers, text)
    return from_term(value, partial(_unmarked, changes))


def _is_padding(key: str, value: Any) -> bool:
    """Tell whether an argument is a phrase such as "from something" that only a rule put there."""
    omitted = isinstance(value, Compound) and value.name == "entity" and value.args[1] == "omitted"
    return omitted and (key in _OPTIONAL or key not in (*SLOTS, *ROLES))


def _said_determiner(text: str) -> str:
    first = text.partition(" ")[0].lower()
    return INDEFINITES[first][1] if first in INDEFINITES else DETERMINERS.get(first, "")
