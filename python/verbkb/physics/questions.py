"""The physical questions. Prolog answers them; this checks the input and words the answers."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from verbkb.answers import Answer, Finding, Proof
from verbkb.engine import Store
from verbkb.errors import Error, InputError, UnknownWordError
from verbkb.forms import Form, Predicate, Unread, parts, to_term
from verbkb.lexicon import Lexicon
from verbkb.physics import wording
from verbkb.physics.learning.items import RELATIONS
from verbkb.physics.lists import listed_names, one_name
from verbkb.physics.records import Measurement, Observation, checked_name
from verbkb.physics.results import Implication, Ranking, position
from verbkb.physics.units import checked_attribute
from verbkb.terms import Var, term
lazy from verbkb.language import Reader
lazy from verbkb.physics.ledger import Ledger

#: A sentence, or the statements that it was read as.
type Sentence = str | tuple[Form, ...]
_MOST_CACHED = 50_000


class Physics:
    """Compares things, judges events, and keeps the user's observations and measurements."""

    def __init__(self, store: Store, lexicon: Lexicon, reader: Reader) -> None:
        self._store, self._lexicon, self._reader = store, lexicon, reader
        self._located: dict[tuple[str, str], Proof | None] = {}
        self._located_at = store.version

    @cached_property
    def _ledger(self) -> Ledger:
        return Ledger(self._store, self._lexicon)

    @property
    def records(self) -> tuple[Observation | Measurement, ...]:
        """What the user has stated, in the order of the ids."""
        return tuple(record for _, record in sorted(self._ledger.records.items()))

    def add(self, records: Iterable[Observation | Measurement]) -> list[str]:
        """State all the records and return their ids, or state none and raise an error."""
        given = [(record.id, record) for record in records]
        self._ledger.change(dict(given), ())
        return [key for key, _ in given]

    def retract(self, key: str) -> bool:
        """Take back a record, and tell whether there was one with that id."""
        held = key in self._ledger.records
        if held:
            self._ledger.change({}, [key])
        return held

    def compare(self, a: str, b: str, attribute: str) -> Answer:
        """Return whether ``a`` is greater than, similar to or less than ``b``."""
        return _only(self.compare_many([(a, b, attribute)]))

    def compare_many(self, rows: Iterable[Sequence[str]]) -> list[Answer | Error]:
        """Return `compare` for each ``(a, b, attribute)``, with a bad row's error in its place."""
        checked = [_checked_row(self._store, row) for row in rows]
        good = [row for row in checked if not isinstance(row, Error)]
        self._locate({(attribute, name) for attribute, *names in good for name in names})
        found = iter(self._store.call_many("physics/scales:related", good))
        return [
            row if isinstance(row, Error) else self._compared(row, next(found)) for row in checked
        ]

    def rank(self, nouns: Iterable[str], attribute: str) -> Ranking:
        """Return the nouns from the least to the greatest."""
        attribute = checked_attribute(attribute)
        if isinstance(nouns, str) or not isinstance(nouns, Iterable):
            raise InputError(f"give the nouns to rank as a list, not {nouns!r}")
        names = sorted(name for text in nouns for name in listed_names(self._store, text))
        steps = self._store.call_many(
            "physics/scales:located", [(attribute, name) for name in names]
        )
        for name, step in zip(names, steps, strict=True):
            if step is None:
                raise self._unknown_noun(name) or InputError(
                    f"{_no_position(attribute, name)}; leave it out, or measure it"
                )
        steps.sort(key=lambda step: step.args[0].args[2])
        return Ranking(attribute, (position(s.args[0], s.args[1].args[0] or None) for s in steps))

    def implications(self, frame: str) -> list[Implication]:
        """Return what a frame such as ``"x threw y"``, or a bare verb, implies about its slots."""
        form = self.frame(frame)
        letters = {part for part in parts(form) if isinstance(part, Var)}
        named = [term("-", letter, letter.name.lower()) for letter in letters]
        found = self._store.call("physics/frames:frame_implications", to_term(form), named)
        return [self._implication(*each.args) for each in found]

    def plausible(self, sentence: Sentence) -> Answer:
        """Return whether what a sentence asserts is physically possible."""
        return _only(self.plausible_many([sentence]))

    def plausible_many(self, sentences: Iterable[Sentence]) -> list[Answer | Error]:
        """Return `plausible` for each sentence, with a bad one's error in its place."""
        given = list(sentences)
        texts = iter(self._reader.read_each([s for s in given if not isinstance(s, tuple)]))
        read = [each if isinstance(each, tuple) else next(texts) for each in given]
        rows = [[list(map(to_term, forms))] for forms in read if not isinstance(forms, Error)]
        steps = iter(self._store.try_many("physics/plausibility:judged", rows))
        return [
            forms if isinstance(forms, Error) else self._judged(forms, next(steps))
            for forms in read
        ]

    def consequences(self, sentence: Sentence) -> list[Finding]:
        """Return the comparisons that follow from a sentence, the likeliest first."""
        forms = sentence if isinstance(sentence, tuple) else self._reader.read(sentence)
        found = self._store.call_many(
            "physics/frames:event_consequences", [[to_term(f)] for f in forms]
        )
        best: dict[str, Finding] = {}
        for step in sorted((s for steps in found for s in steps), key=lambda s: -s.args[2]):
            proof = wording.proof(step, self._lexicon)
            best.setdefault(proof.text, Finding(proof.text, proof.probability, proof))
        return list(best.values())

    def _locate(self, wanted: set[tuple[str, str]]) -> None:
        """Word the position of each attribute and name once, however many pairs it is in."""
        if self._located_at != self._store.version or len(self._located) > _MOST_CACHED:
            self._located, self._located_at = {}, self._store.version
        missing = list(wanted - self._located.keys())
        for key, step in zip(
            missing, self._store.call_many("physics/scales:located", missing), strict=True
        ):
            self._located[key] = step and wording.proof(step, self._lexicon)

    def _compared(self, row: tuple[str, str, str], related: Any) -> Answer | Error:
        attribute, a, b = row
        sides = {name: self._located[attribute, name] for name in (a, b)}
        if related is None:
            missing = [name for name, side in sides.items() if side is None]
            error = next(filter(None, map(self._unknown_noun, missing)), None)
            return error or _unknown(_no_position(attribute, missing[0]), "nothing to compare")
        label, greater, similar, less, reason, stated = related.args
        scores = {"greater": greater, "similar": similar, "less": less}
        steps = (wording.proof(step, self._lexicon) for step in stated)
        supports = tuple(steps if stated else filter(None, sides.values()))
        text = wording.comparison(attribute, a, label, b, self._lexicon)
        proof = Proof(text, wording.reason_text(reason), scores[label], supports)
        return Answer(label, scores, scores[label], proof)

    def _unknown_noun(self, name: str) -> Error | None:
        if self._store.call("physics/scales:known_noun", name) == "true":
            return None
        nearest = self._lexicon.nearest(name.lower().replace(" ", "_"), "n")
        return UnknownWordError.suggesting("noun", name, [n.replace("_", " ") for n in nearest])

    def frame(self, text: str) -> Form:
        """Return the form of a frame such as ``"x threw y"``; a bare verb stands for its own."""
        text = checked_name(text, "a frame")
        if " " not in text:
            verb = self._verb(text)
            past = self._lexicon.inflect(verb, "past").replace("_", " ")
            link = self._store.call("physics/frames:needed_preposition", verb)
            text = f"x {past} {link} y" if link else f"x {past} y"
        form = self._reader.read_pattern(text)
        event = next((part for part in parts(form) if isinstance(part, Predicate)), None)
        if event is None:
            raise InputError(f"cannot read {text!r} as a frame; write one such as 'x threw y'")
        letters = [value for _, value in event.args if isinstance(value, Var)]
        if len(set(letters)) < len(letters):
            raise InputError(f"{text!r} repeats a letter; give each role its own: 'x threw y'")
        self._verb(event.verb)
        return form

    def _verb(self, word: str) -> str:
        if lemmas := self._lexicon.lemmas(word.lower(), "v"):
            return lemmas[0]
        if self._store.call("physics/frames:listed_verb", word):
            return word
        raise UnknownWordError.suggesting("verb", word, self._lexicon.nearest(word.lower(), "v"))

    def _implication(self, probabilities: list[float], force: str, step: Any) -> Implication:
        attribute, first, relation, second = step.args[0].args
        a, b = (wording.participant(side, self._lexicon) for side in (first, second))
        proof = wording.proof(step, self._lexicon)
        scores = dict(zip(RELATIONS, probabilities, strict=True))
        necessary = force == "necessary"
        return Implication(
            proof.text, attribute, a, relation, b, scores[relation], scores, necessary, proof
        )

    def _judged(self, forms: tuple[Form, ...], step: Any) -> Answer | Error:
        if isinstance(step, Error):
            return step
        if step is None:
            if all(isinstance(form, Unread) for form in forms):
                return _unknown("no physical claim", "the sentence was not read as a statement")
            return _unknown("no physical claim", "no physical verb relates two physical things")
        possible = step.args[2]
        scores = {"plausible": possible, "implausible": round(1 - possible, 4)}
        label = "plausible" if possible >= 0.5 else "implausible"
        return Answer(label, scores, scores[label], wording.proof(step, self._lexicon))


def _checked_row(store: Store, row: Sequence[str]) -> tuple[str, str, str] | Error:
    try:
        a, b, attribute = row
        return checked_attribute(attribute), one_name(store, a), one_name(store, b)
    except InputError as error:
        return error
    except TypeError, ValueError:
        return InputError(f"a comparison is (a, b, attribute), not {row!r}")


def _no_position(attribute: str, name: str) -> str:
    return f"{name!r} has no known {attribute}"


def _unknown(text: str, reason: str) -> Answer:
    return Answer("unknown", {}, None, Proof(text, reason, 1.0))


def _only[T](results: Sequence[T | Error]) -> T:
    [result] = results
    if isinstance(result, Error):
        raise result
    return result
