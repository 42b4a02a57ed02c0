"""The claims of the prover's steps, as forms that can be put into English."""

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
        denied = from_term(_unmarked(claim.args[0], changes))
        # The user's "no bus" already says the "not".
        return denied if changes & _NEGATED else Not(denied)
    return from_term(_unmarked(claim, None))


def claim_sense(form: Form) -> str | None:
    """Return the sense of a claim's verb, if it has one."""
    event = form.form if isinstance(form, Not) else form
    if not isinstance(event, Predicate):
        return None
    return event.verb if ".v." in event.verb else dict(event.features).get("sense")


def is_bare(form: Form) -> bool:
    """Tell whether a claim is a verb that was given on its own."""
    return isinstance(form, Predicate) and not form.args and "tense" not in dict(form.features)


def _unmarked(value: Any, changes: set[tuple[str, str]] | None) -> Any:
    """Under a denial, ``changes`` collects how the determiners differ from the user's words."""
    if isinstance(value, list):
        return [_unmarked(member, changes) for member in value if not _is_omitted_phrase(member)]
    if not isinstance(value, Compound):
        return value
    if value.name in ("coreferent", "wh"):
        return _unmarked(value.args[0], changes)
    if value.name != "entity":
        return Compound(value.name, tuple(_unmarked(each, changes) for each in value.args))
    head, determiner, modifiers, text = value.args
    change = _said_determiner(str(text)), str(determiner)
    if changes is not None:
        changes.add(change)
    elif change in _TURNED:
        text = ""
    plain = "a" if determiner in ("this", "any", "omitted") else determiner
    return term("entity", head, plain, _unmarked(modifiers, changes), text)


def _is_omitted_phrase(pair: Any) -> bool:
    """Tell whether a pair is a phrase such as "from something" that only a rule put there."""
    match pair:
        case Compound("-", (key, Compound("entity", (_, "omitted", _, _)))):
            return key in _OPTIONAL or key not in (*SLOTS, *ROLES)
    return False


def _said_determiner(text: str) -> str:
    first = text.partition(" ")[0].lower()
    return INDEFINITES[first][1] if first in INDEFINITES else DETERMINERS.get(first, "")
