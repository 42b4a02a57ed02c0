"""Sense tagging: which sense each verb and noun of a definition has.

A sense's score is the product of its prior, the fit of its semframes, what the word usually means
in definitions, and any evidence that the dictionary itself gives, such as WordNet's links.
"""

import math
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from verbkb.forms import SLOTS, Entity, Form, Predicate, Same, parts, rewritten
from verbkb.language.definitions import MISSING_OBJECT
from verbkb.lexicon import Lexicon
from verbkb.terms import Var, term

#: Odds for the senses of a word, given its lemma and part of speech. A missing sense has odds 1.
type Evidence = Callable[[str, str], Mapping[str, float]]
type Frame = tuple[tuple[str, str], ...]

#: A lemma, its part of speech and a cue, with the senses that it then has in definitions.
type Defining = Mapping[tuple[str, str, str], Collection[str]]

#: The odds for the senses that a word usually has in definitions, and for those that a cue shows.
_DEFINING_ODDS, _CUED_ODDS = 40.0, 300.0
#: In "cause to move", what moves is not the agent of a sense that needs an object.
_MISFIT = 0.002
#: Definitions use rarer senses than running text does, so priors are flattened.
_TEMPER = 0.7
#: The least probability of a sense that is clear.
_CLEAR = 0.8
#: A noun with no sense as likely as this stays a lemma, whose senses the prover weighs.
_LIKELY = 0.9
#: These stand for participants, and are not concepts.
PLACEHOLDERS = ("thing", "person")


def no_evidence(_lemma: str, _pos: str) -> Mapping[str, float]:
    """Prefer no sense: the evidence of a dictionary that has no links."""
    return {}


class Framed(NamedTuple):
    """A sense, how well it explains some slots, and its semframe that explains them best."""

    sense: str
    score: float
    frame: Frame


@dataclass(frozen=True, slots=True)
class Tagged:
    """A form with senses, and the probability that its verbs' senses are all right."""

    form: Form
    confidence: float


class Tagger:
    """Chooses senses from one lexicon, as it stands when the tagger is made."""

    def __init__(self, lexicon: Lexicon, defining: Defining) -> None:
        self.lexicon = lexicon
        self._defining = defining
        self.framed = cache(self._framed)
        self._object_share = cache(self._object_share_of)

    def tag(self, form: Form, evidence: Evidence, defined: str) -> Tagged:
        """Return a form with senses in place of its verbs and nouns. Slots stay as they are.

        The form is a definition of the sense ``defined``.
        """
        confidences: dict[Predicate, float] = {}

        def verbs(part: Form) -> Form:
            if isinstance(part, Predicate):
                part, confidence = self._verb(part, evidence)
                confidences[part] = confidence
            elif isinstance(part, Same):
                # A light verb's noun is also read as a verb, where its sense is clear.
                literal, verb = part.forms
                other = isinstance(verb, Predicate) and verb.verb != defined
                clear = isinstance(verb, Predicate) and confidences[verb] > _CLEAR
                return part if clear and other else literal
            return part

        sensed = rewritten(rewritten(form, _chosen_readings), verbs)
        kept = dict.fromkeys(part for part in parts(sensed) if isinstance(part, Predicate))
        confidence = math.prod(confidences[event] for event in kept)
        return Tagged(rewritten(sensed, lambda part: self._noun(part, evidence)), confidence)

    def transitivity(self, verb: str, evidence: Evidence) -> float:
        """Return how likely a verb of a definition is to have an object."""
        odds = evidence(verb, "v")
        weights = {
            sense: prior**_TEMPER * odds.get(sense, 1.0)
            for sense, prior in self.lexicon.senses(verb, "v")
        }
        shares = sum(weight * self._object_share(sense) for sense, weight in weights.items())
        return float(shares / sum(weights.values())) if weights else 1.0

    def _object_share_of(self, sense: str) -> float:
        frames = self.lexicon.semframes(sense)
        return sum(frame.probability for frame in frames if "object" in dict(frame.roles))

    def _framed(self, verb: str, slots: tuple[str, ...]) -> tuple[Framed, ...]:
        found = self.lexicon.store.call("lexicon/senses:framed", verb, slots)
        return tuple(
            Framed(sense, score, tuple(pair.args for pair in frame))
            for sense, score, frame in (row.args for row in found)
        )

    def _verb(self, event: Predicate, evidence: Evidence) -> tuple[Predicate, float]:
        scored = [
            (weight * score, reading, sense)
            for reading, weight in self._readings(event)
            for sense, score in self._verb_scores(reading, evidence)
        ]
        if not scored:
            return replace(event, features=(("word", event.verb), *event.features)), 0.5
        best, reading, sense = max(scored, key=lambda row: row[0])
        features = (("word", reading.verb), *reading.features)
        return Predicate(sense, reading.args, features), best / sum(row[0] for row in scored)

    def _readings(self, event: Predicate) -> Iterator[tuple[Predicate, float]]:
        """Yield an event as it stands, and with its verb joined to its first preposition."""
        yield event, 1.0
        phrases = [index for index, (slot, _) in enumerate(event.args) if slot not in SLOTS]
        if event.get("object") is None and phrases:
            slot, value = event.args[at := phrases[0]]
            if self.lexicon.senses(phrasal := f"{event.verb}_{slot}", "v"):
                args = (*event.args[:at], ("object", value), *event.args[at + 1 :])
                odds = self.lexicon.store.call("lexicon/senses:phrasal_odds", event.verb, phrasal)
                yield Predicate(phrasal, args, event.features), min(odds, 1.0)

    def _verb_scores(self, event: Predicate, evidence: Evidence) -> Iterator[tuple[str, float]]:
        odds = evidence(event.verb, "v")
        usual = self._usual(event.verb, "v", _cues(event))
        is_effect = event.get("subject") == MISSING_OBJECT and event.get("object") is None
        for sense, score, _ in self.framed(event.verb, slots_of(event)):
            fit = _MISFIT if is_effect and self._object_share(sense) > 0.95 else 1.0
            yield sense, _weight(score, fit * odds.get(sense, 1.0) * usual.get(sense, 1.0))

    def _noun(self, form: Form, evidence: Evidence) -> Form:
        if not isinstance(form, Entity) or form.determiner in ("pronoun", "self"):
            return form
        if form.head in PLACEHOLDERS:
            return replace(form, text="something" if form.head == "thing" else "someone")
        odds = evidence(form.head, "n")
        usual = self._usual(form.head, "n", _cues(form))
        scores = {
            sense: _weight(prior, odds.get(sense, 1.0) * usual.get(sense, 1.0))
            for sense, prior in self.lexicon.senses(form.head, "n")
        }
        best = max(scores, key=scores.__getitem__, default=form.head)
        clear = scores and scores[best] >= _LIKELY * sum(scores.values())
        return replace(form, head=best if clear else form.head, text=form.head)

    def _usual(self, lemma: str, pos: str, cues: Iterator[str]) -> dict[str, float]:
        for cue in cues:
            if senses := self._defining.get((lemma, pos, cue)):
                return dict.fromkeys(senses, _DEFINING_ODDS if cue == "any" else _CUED_ODDS)
        return {}


def slots_of(event: Predicate) -> tuple[str, ...]:
    """Return the slots of an event that its semframe might name."""
    return tuple(sorted({slot for slot, _ in event.args} - {"manner", "time"}))


def shipped_tagger(lexicon: Lexicon) -> Tagger:
    """Return a tagger with the knowledge base's own table of defining senses."""
    facts = lexicon.store.facts(term("defining_sense", *[Var("_")] * 4))
    rows: list[Any] = [fact.args for fact in facts]
    return Tagger(lexicon, {(lemma, pos, cue): senses for lemma, pos, cue, senses in rows})


def _weight(prior: float, odds: float) -> float:
    return float(prior**_TEMPER * odds)


def _chosen_readings(form: Form) -> Form:
    """Prefer an idiom or a compound to its separate words, and keep one reading of a light verb."""
    if not isinstance(form, Same):
        return form
    literal, *others = form.forms
    for reading in others:
        words = next(_words(reading), "").split("_")
        if len(words) > 1 and next(_words(literal), "") in words:
            return reading
    if not isinstance(literal, Predicate) or not isinstance(verb := others[0], Predicate):
        return literal
    if literal.get("object") is not None and verb.verb == "be":  # "be attached" is a state
        return verb
    if literal.get("object") is None:  # "be located" does not say that anyone located it
        return literal
    if verb.get("object") is None:  # "do harm to someone" is "harm someone"
        args = tuple(
            ("object" if key == "to" and value == MISSING_OBJECT else key, value)
            for key, value in verb.args
        )
        verb = replace(verb, args=args)
    # The noun's own modifiers seldom make sense with the verb: "make a short motion".
    plain = all(slot in ("subject", "object") for slot, _ in verb.args)
    return Same((literal, verb)) if plain else literal


def _words(form: Form) -> Iterator[str]:
    for part in parts(form):
        if isinstance(part, Predicate | Entity):
            yield part.verb if isinstance(part, Predicate) else part.head


def _cues(form: Predicate | Entity) -> Iterator[str]:
    """Yield what may show a word's sense, the most telling first: ``=noun``, a slot, ``any``."""
    pairs = form.args if isinstance(form, Predicate) else form.modifiers
    slots = [slot for slot, _ in pairs]
    for slot, value in pairs:
        if slot == "object":
            yield from (f"={word}" for word in list(_words(value))[:1])
    yield from (slot for slot in ("complement", "state") if slot in slots)
    having = "object" if "object" in slots else "alone"
    yield from (f"{having}+{slot}" for slot in slots if slot not in SLOTS)
    yield having
    yield "any"
