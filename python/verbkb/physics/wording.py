"""Puts the steps of a physical proof into English."""

from typing import Any

from verbkb.answers import Proof
from verbkb.language import proofs
from verbkb.language.claims import claim_form
from verbkb.language.wording import english
from verbkb.lexicon import Lexicon
from verbkb.physics.units import UNITS, amount_text, spread_text
from verbkb.terms import Compound

_COMPARISONS = {
    "size": ("bigger than", "about as big as", "smaller than"),
    "weight": ("heavier than", "about as heavy as", "lighter than"),
    "strength": ("stronger than", "about as strong as", "weaker than"),
    "rigidness": ("more rigid than", "about as rigid as", "less rigid than"),
    "speed": ("faster than", "about as fast as", "slower than"),
}
_RELATIONS = {"greater": 0, "similar": 1, "less": 2}
#: The quantities that are not plain attributes, each said of ``{}``.
_QUANTITIES = {
    "load": "what {} can lift or bear",
    "drag": "the effort to move {}",
    "thrust": "what {} can push against",
    "draught": "what {} can sweep along",
    "room": "the space for {}",
    "girth": "the width of {}",
    "opening": "the way through {}",
    "might": "the strength of {}",
    "blow": "what {} can break",
    "hardness": "the hardness of {}",
    "edge": "what {} can cut or bend",
}
_TRAITS = {
    "active": "able to act",
    "animal": "an animal",
    "fluid": "a fluid",
    "gas": "a gas",
    "made": "something that is made",
    "person": "a person",
    "standing": "motionless",
    "vehicle": "a vehicle",
}
_REASONS = {
    "same_thing": "both are the same thing",
    "stated": "follows from what you stated",
    "pair_marginal": "marginal in the factor graph",
    "scales": "from their positions on the scale",
    "observed": "you stated it",
    "demands": "physical demands",
    "compared": "it compares two things",
    "learned": "learned",
    "measured": "you measured it",
    "related": "moved by what you stated about {0}",
}
#: When one of these claims is unlikely, the proof states its denial, with that probability.
_VERDICTS = ("possible", "limit", "trait")
_PHYSICAL = ("relation", "position", *_VERDICTS)


def proof(step: Any, lexicon: Lexicon) -> Proof:
    """Return a Prolog ``step(Claim, Reason, P, Supports)`` in English."""
    claim, reason, probability, steps = step.args
    if claim.name not in _PHYSICAL:
        return proofs.proof(step, lexicon, proof)
    supports = tuple(proof(support, lexicon) for support in steps)
    sense = None
    if claim.name == "position":
        noun, reason = reason.args
        sense = noun or None
    details: tuple[Any, ...]
    name, details = (reason, ()) if isinstance(reason, str) else (reason.name, reason.args)
    is_users = name in ("observed", "measured")
    denied = claim.name in _VERDICTS and probability < 0.5
    return Proof(
        _claim(claim, probability, lexicon),
        _reason(name, details),
        round(1 - probability if denied else probability, 3),
        supports,
        sense=sense,
        source="user" if is_users else None,
        rule=next(iter(details)) if is_users else None,
    )


def comparison(attribute: str, a: str, relation: str, b: str, lexicon: Lexicon) -> str:
    """Return a relation between two names as a sentence: ``boots are bigger than earrings``."""
    head = a.rpartition(" ")[2].lower()
    lemmas = lexicon.lemmas(head, "n")
    plural = any(lemma != head for lemma in (lemmas if head.endswith("s") else lemmas[:1]))
    return f"{a} {'are' if plural else 'is'} {_COMPARISONS[attribute][_RELATIONS[relation]]} {b}"


def reason_text(name: str) -> str:
    """Return the English for a reason that has no details."""
    return _REASONS[name]


def participant(value: Any, lexicon: Lexicon) -> str:
    """Return the words for an entity or a name."""
    return english(claim_form(value), lexicon) if isinstance(value, Compound) else str(value)


def _reason(name: str, details: tuple[Any, ...]) -> str:
    match name, details:
        case "demand", (activity, force):
            return f"{force} for {activity.replace('_', ' ')}"
        case "frame", (force,):
            return "limits this frame" if force == "necessary" else "typical of this frame"
    return _REASONS[name].format(*details)


def _claim(claim: Any, probability: float, lexicon: Lexicon) -> str:
    match claim.name, claim.args:
        case "relation", (attribute, a, relation, b):
            return _relation(attribute, a, relation, b, lexicon)
        case "position", (attribute, value, amount, low, high):
            text = f"the {attribute} of {participant(value, lexicon)} is "
            return text + spread_text(attribute, low, amount, high)
        case "limit", (attribute, lower, upper, margin):
            sides = [_amount(attribute, side, lexicon) for side in (lower, upper)]
            verdict = "is within" if probability >= 0.5 else "exceeds"
            text = f"{sides[0]} {verdict} {sides[1]}{_margin(attribute, margin)}"
            return text if f"the {attribute} of" in text else f"{attribute}: {text}"
        case "trait", (value, trait, wanted):
            has = (wanted == "true") == (probability >= 0.5)
            return (
                f"{participant(value, lexicon)}: {'' if has else 'not '}{_TRAITS.get(trait, trait)}"
            )
    verdict = "possible" if probability >= 0.5 else "implausible"
    return f"{participant(claim.args[0], lexicon)}: physically {verdict}"


def _relation(attribute: str, a: Any, relation: str, b: Any, lexicon: Lexicon) -> str:
    if isinstance(a, Compound):
        # The reader's wording knows that "I" takes "am", and that "she" becomes "her" after "than".
        state = Compound(
            "quality", (_COMPARISONS[attribute][_RELATIONS[relation]].rsplit(" ", 1)[0], [])
        )
        link = "as" if relation == "similar" else "than"
        slots = [Compound("-", pair) for pair in (("subject", a), ("state", state), (link, b))]
        return participant(
            Compound("event", ("be", slots, [Compound("-", ("tense", "present"))])), lexicon
        )
    return comparison(attribute, str(a), relation, str(b), lexicon)


def _amount(attribute: str, side: Any, lexicon: Lexicon) -> str:
    quantity, value, amount = side.args
    phrase = _QUANTITIES.get(quantity, f"the {quantity} of {{}}")
    number = amount_text(attribute, amount).removesuffix(" of 10")
    return f"{phrase.format(participant(value, lexicon))} ({number})"


def _margin(attribute: str, margin: float) -> str:
    if not margin:
        return ""
    if attribute in UNITS:
        return f" times {10**margin:.2g}"
    return f" {'plus' if margin > 0 else 'minus'} {abs(margin):g}"
