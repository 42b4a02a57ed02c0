"""Puts the steps of a logical proof into English."""

from collections.abc import Callable
from typing import Any

from verbkb.answers import Proof
from verbkb.forms import Form, Predicate, from_term
from verbkb.language.wording import english
from verbkb.lexicon import Lexicon
from verbkb.terms import Compound, term

#: For each reason that the prover gives, its English. ``{0}`` and ``{1}`` are its arguments.
_REASONS = {
    "premise": "premise",
    "hypothesis": "hypothesis",
    "supposed": "suppose so",
    "rule": "{0} rule",
    "backward": "reversed {0} rule",
    "sense": "its sense in this context",
    "synonym": "a synonym in this sense",
    "embedded": "follows from '{0}'",
    "description": "how it is described",
    "result": "result state",
    "participle": "what '{0}' means",
    "opposite": "opposite of '{0}'",
    "quality": "follows from '{0}'",
    "identity": "the same one",
    "conjunct": "part of the statement below",
    "conjunction": "each part holds",
    "case": "one alternative",
    "alternative": "only one of the alternatives",
    "all_alternatives": "true of every alternative",
    "condition_met": "its condition holds",
    "under": "under '{0}'",
    "hedge": "under '{0}'",
    "match": "matches what is below",
    "clash": "both asserted and denied",
    "refutation": "the opposite is impossible",
    "kind_of": "a wider word for {0}",
    "has_type": "true of {0}, as the rule needs",
    "assumed_type": "assumed of {0}, as the rule needs",
    "same_name": "same person as {0}",
    "same_thing": "taken to be {0}",
    "preposition": "'{0}' taken as '{1}'",
    "loose": "assumed: '{0}' taken as '{1}'",
    "understood": "goes without saying",
    "assumed": "assumed: the premise does not say so",
    "dropped": "assumed: can be left out",
    "physical": "physical consequence",
}

Wording = Callable[[Compound, Lexicon], Proof]


def proof(step: Compound, lexicon: Lexicon, physical: Wording | None = None) -> Proof:
    """Return a Prolog ``step(Claim, Reason, P, Supports)`` in English.

    ``physical`` words the steps under a physical consequence. A step that only repeats the one
    before it in other symbols is left out.
    """
    claim, reason, probability, steps = _arguments(step)
    name, details = (reason, ()) if isinstance(reason, str) else (reason.name, reason.args)
    if name == "physical" and physical:
        return physical(steps[0], lexicon)
    supports = tuple(proof(support, lexicon, physical) for support in steps)
    if name == "word":
        return supports[0]
    form = claim_form(claim)
    text = english(form, lexicon)
    if name == "match" and len(supports) == 1 and supports[0].text == text:
        return supports[0]
    words = (
        detail if isinstance(detail, str) else english(claim_form(detail), lexicon)
        for detail in details
    )
    is_rule = name in ("rule", "backward")
    return Proof(
        text,
        _REASONS[name].format(*words),
        round(probability, 3),
        supports,
        sense=details[0] if name == "synonym" else _sense(form),
        source=details[0] if is_rule else None,
        rule=details[1] if is_rule else None,
    )


def claim_form(claim: Any) -> Form:
    """Return the form of a claim, with the prover's own marks on its entities taken off."""
    return from_term(_unmarked(claim))


def _unmarked(value: Any) -> Any:
    if isinstance(value, list):
        return [_unmarked(member) for member in value]
    if not isinstance(value, Compound):
        return value
    if value.name in ("coreferent", "wh"):
        return _unmarked(value.args[0])
    if value.name == "entity":
        head, determiner, modifiers, text = value.args
        plain = "a" if determiner in ("this", "any", "omitted") else determiner
        return term("entity", head, plain, _unmarked(modifiers), text)
    return Compound(value.name, tuple(map(_unmarked, value.args)))


def _arguments(step: Compound) -> tuple[Any, ...]:
    return step.args


def _sense(form: Form) -> str | None:
    return form.verb if isinstance(form, Predicate) and ".v." in form.verb else None
