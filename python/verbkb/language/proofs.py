"""Puts the steps of a logical proof into English, each claim over those that it follows from."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, cast

from verbkb.answers import Proof
from verbkb.forms import SLOTS, Entity, Form, Predicate, Quality
from verbkb.language.claims import claim_form, claim_sense, is_bare
from verbkb.language.determiners import PLURAL
from verbkb.language.wording import english, kind_words
from verbkb.lexicon import Lexicon
from verbkb.terms import Compound

#: For each way to derive a claim, its English. ``{0}`` is the first argument of the reason.
_REASONS = {
    "premise": "premise",
    "hypothesis": "hypothesis",
    "supposed": "supposition",
    "rule": "{0} rule",
    "backward": "reversed {0} rule",
    "sense": "its sense in this context",
    "meaning": "assumed: another meaning fits better",
    "ranked": "only a score: their words are related",
    "synonym": "a synonym in this sense",
    "embedded": "follows from '{0}'",
    "description": "how it is described",
    "result": "the state that results",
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
    "match": "the same event",
    "clash": "one denies the other",
    "refutation": "or else these would clash",
    "assumed": "assumed: the premise says only '{0}'",
    "completed": "assumed to have been finished",
}
#: For each thing that a match or a rule needs, the English of its claim and of its reason.
#: ``{claim}`` is what it is about, ``{kind}`` is that as a kind, and ``{0}`` is as above.
_NEEDS = {
    "kind_of": ("{kind}", "from the kinds of noun"),
    "has_type": ("{kind}", "as required"),
    "assumed_type": ("{kind}", "assumed, as required"),
    "same_name": ("{claim} is {0}", "the same name"),
    "same_thing": ("'{claim}' means '{0}'", "taken as the same thing"),
    "quality": ("'{0}' implies '{claim}'", "from the adjectives' meanings"),
    "preposition": ("'{0} {claim}' means '{1} {claim}'", "from the prepositions' meanings"),
    "loose": ("'{0} {claim}' means '{1} {claim}'", "assumed"),
    "attached": ("'{0} {claim}' belongs here", "it may go with the verb or a noun"),
    "understood": ("'{0} {claim}' goes without saying", "understood"),
    "plural": ("there is more than one", "understood"),
    "assumed": ("'{0} {claim}' can be added", "assumed: the premise does not say so"),
    "number": ("the number is {claim}", "assumed: the premise does not say so"),
    "tense": ("it holds in the {claim} too", "assumed: the premise has another tense"),
    "literal_use": ("'{claim}' means the same in both", "assumed"),
    "dropped": ("'{claim}' can be left out", "assumed"),
    "degree": ("'{claim}' holds without the comparison", "assumed"),
    "alternative": ("it is {claim}", "only one of the alternatives"),
}
#: The reasons by which a match rewrites the event that it was given.
_REWRITES = ("rule", "backward", "synonym", "result", "physical")
#: Keys that are not words of the phrase that they hold.
_SILENT = (*SLOTS, "agent", "quality", "compound", "number", "clause", "degree", "part")
_ANY_OBJECT = "physical_entity"
#: A step that is at least this likely prints as 1.00.
_CERTAIN = 0.995

type Wording = Callable[[Compound, Lexicon], Proof]


class _Step(NamedTuple):
    """A Prolog ``step(Claim, Reason, P, Supports)``, with its reason taken apart."""

    claim: Any
    name: str
    details: tuple[Any, ...]
    probability: float
    supports: tuple[_Step, ...]
    #: The tense to say the claim in, if it has none of its own.
    tense: str = ""


def proof(step: Compound, lexicon: Lexicon, physical: Wording | None = None) -> Proof:
    """Return a Prolog proof in English. ``physical`` words a physical consequence.

    A step that only repeats the one under it in other symbols is left out.
    """
    return _Words(lexicon, physical).proof(_parsed(step))


def claim_words(form: Form, lexicon: Lexicon) -> str:
    """Return a claim in English. A verb on its own is an infinitive."""
    if isinstance(form, Predicate) and is_bare(form):
        return f"to {form.verb.partition('.v.')[0].replace('_', ' ')}"
    return english(form, lexicon)


def _parsed(step: Any) -> _Step:
    claim, reason, probability, supports = step.args
    name, details = (reason, ()) if isinstance(reason, str) else (reason.name, reason.args)
    if name == "physical":
        return _Step(claim, name, tuple(supports), probability, ())
    parsed = _Step(claim, name, details, probability, tuple(map(_parsed, supports)))
    if name == "match":
        return _chained(parsed)
    return parsed._replace(tense=_tense(parsed.supports[0])) if supports else parsed


def _chained(match: _Step) -> _Step:
    """The prover lists a match's rewrites side by side. Put each over the event that it rewrote."""
    event, *rest = match.supports
    needs = []
    for step in rest:
        if step.name in _REWRITES:
            event = step._replace(supports=(event, *step.supports), tense=_tense(event))
        else:
            needs.append(step)
    if not needs and event.name in ("rule", "backward") and _is_same(event.claim, match.claim):
        return event._replace(claim=match.claim)
    return match._replace(supports=(event, *needs))


def _is_same(one: Any, other: Any) -> bool:
    """Tell whether two events differ at most in their tense, aspect and voice."""
    if not one.name == other.name == "event" or one.args[0] != other.args[0]:
        return False
    first, second = (cast(Predicate, claim_form(event)).args for event in (one, other))
    return set(first) == set(second)


def _tense(step: _Step) -> str:
    features = step.claim.args[2] if step.claim.name == "event" else ()
    return str(dict(pair.args for pair in features).get("tense", step.tense))


class _Words(NamedTuple):
    lexicon: Lexicon
    physical: Wording | None

    def proof(self, step: _Step) -> Proof:
        if step.name == "physical" and self.physical:
            return self.physical(step.details[0], self.lexicon)
        if step.name == "word":
            return self.proof(step.supports[0])
        if step.name in _NEEDS and not step.supports:
            return self._need(step)
        if step.name == "clash":
            sides = self._sides(step)
            return Proof("these cannot both be true", _REASONS["clash"], step.probability, sides)
        if step.name == "refutation" and step.supports[0].name == "clash":
            return self._refutation(step)
        return self._derived(step, self._supports(step))

    def _supports(self, step: _Step) -> tuple[Proof, ...]:
        return tuple(self.proof(each) for each in step.supports if not _is_trivial(each))

    def _derived(self, step: _Step, supports: tuple[Proof, ...]) -> Proof:
        form = claim_form(step.claim)
        if step.tense and isinstance(form, Predicate):
            form = replace(form, features=(("tense", step.tense), *form.features))
        text = claim_words(form, self.lexicon)
        sense = step.details[0] if step.name == "synonym" else claim_sense(form)
        if step.name == "match":
            event, *needs = supports
            if (event.text == text or is_bare(form)) and (event.supports or not needs):
                return replace(event, supports=(*event.supports, *needs))
            # A premise may have matched in a paraphrase, which has another verb.
            if event.supports or step.supports[0].claim.args[0] == step.claim.args[0]:
                sense = event.sense
        elif step.name in ("sense", "synonym") and supports and supports[0].text == text:
            if step.probability >= _CERTAIN:
                return replace(supports[0], sense=sense)
            supports = (replace(supports[0], sense=None), *supports[1:])
        is_rule = step.name in ("rule", "backward")
        source, rule = step.details if is_rule else (None, None)
        reason = _REASONS[step.name].format(*map(self._detail, step.details))
        return Proof(text, reason, round(step.probability, 3), supports, sense, source, rule)

    def _sides(self, clash: _Step) -> tuple[Proof, ...]:
        """Return what is denied and what is asserted, each in its own words where they suffice."""
        return tuple(
            self.proof(side.supports[0] if side.name == "match" and not side.supports[1:] else side)
            for side in clash.supports
        )

    def _refutation(self, step: _Step) -> Proof:
        denial = self._derived(step, self._sides(step.supports[0]))
        stated = [side for side in denial.supports if side.reason != _REASONS["supposed"]]
        return stated[0] if [side.text for side in stated] == [denial.text] else denial

    def _need(self, step: _Step) -> Proof:
        form = claim_form(step.claim)
        text, reason = _NEEDS[_need_name(step, form)]
        details = ["" if each in _SILENT else self._detail(each) for each in step.details]
        kind = self._kind(claim_form(step.details[0]), form) if "{kind}" in text else ""
        # A key that is no word takes its space with it.
        for place in (place for place, detail in enumerate(details) if not detail):
            text = text.replace(f"{{{place}}} ", "")
        claim = english(form, self.lexicon, objective=not text.startswith("{claim}"))
        words = text.format(*details, claim=claim, kind=kind)
        return Proof(words, reason, round(step.probability, 3))

    def _kind(self, thing: Form, kind: Any) -> str:
        plural = isinstance(thing, Entity) and PLURAL in thing.modifiers
        state = Entity(kind.head, text=kind_words(kind.head, self.lexicon, plural=plural))
        return english(Predicate("be", (("subject", thing), ("state", state))), self.lexicon)

    def _detail(self, detail: Any) -> str:
        if isinstance(detail, str):
            return detail.replace("_", " ")
        return english(claim_form(detail), self.lexicon)


def _need_name(step: _Step, form: Form) -> str:
    match step.name, step.details:
        case "preposition", (given, asked) if given == asked:
            return "attached"
        case "understood", ("number",):
            return "plural"
        case "assumed", (("tense" | "number") as key,):
            return str(key)
        case "dropped", (key,) if key not in SLOTS and isinstance(form, Quality):
            return "degree"
    return step.name


def _is_trivial(step: _Step) -> bool:
    """Tell whether a step says only that a rock is physical, or that "Bob" is "to Bob"."""
    if step.probability < _CERTAIN:
        return False
    if step.name == "has_type":
        return bool(step.claim.args[0] == _ANY_OBJECT)
    return step.name == "preposition" and any(key in SLOTS for key in step.details)
