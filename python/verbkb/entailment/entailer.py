"""Sends what was read to the prover, and turns what it proves into answers."""

from collections.abc import Iterable, Sequence
from typing import Any

from verbkb.answers import Answer, Finding, Proof
from verbkb.engine import Store
from verbkb.entailment.event import Event
from verbkb.entailment.sides import lone_verbs, unparsed_side
from verbkb.errors import Error, InputError
from verbkb.forms import Form, to_term
from verbkb.language.claims import claim_form
from verbkb.language.missing import missing
from verbkb.language.proofs import claim_words, proof
from verbkb.language.wording import english
from verbkb.lexicon import Lexicon
from verbkb.terms import Compound, Term
lazy from verbkb.language import Reader
lazy from verbkb.physics import wording

type Side = str | Event


class Entailer:
    """Answers the logical questions of one knowledge base."""

    def __init__(self, store: Store, lexicon: Lexicon, reader: Reader) -> None:
        self._store = store
        self._lexicon = lexicon
        self._reader = reader

    def entails_many(self, pairs: Sequence[tuple[Side, Side]]) -> list[Answer | Error]:
        """Return an answer for each premise and hypothesis, or the error in that pair."""
        return [
            result if isinstance(result, Error) else self._answer(*result.args)
            for result in self.call_on_pairs("entailment/shown:judged", pairs)
        ]

    def call_on_pairs(self, predicate: str, pairs: Sequence[tuple[Side, Side]]) -> list[Any]:
        """Return the result of a Prolog predicate on both sides of each pair, or an error."""
        sides = self._read([side for pair in pairs for side in pair])
        rows = list(zip(sides[::2], sides[1::2], strict=True))
        errors = [next((side for side in row if isinstance(side, Error)), None) for row in rows]
        sound: list[Any] = [row for row, error in zip(rows, errors, strict=True) if error is None]
        results = iter(self._store.try_many(predicate, sound))
        return [error or next(results) for error in errors]

    def ask(self, question: str, context: Side) -> list[Finding]:
        """Return the answers that ``context`` gives to a who, whom, what or which question."""
        form = self._reader.read_question(question)
        return self._findings("entailment/shown:answered", to_term(form), self._read_one(context))

    def consequences(self, premise: Side) -> list[Finding]:
        """Return what follows from ``premise``, best first."""
        return self._findings("entailment/shown:followed", self._read_one(premise))

    def _findings(self, predicate: str, *args: Term) -> list[Finding]:
        findings: dict[str, Finding] = {}
        for finding in self._store.call(predicate, *args):
            claim, probability, step = finding.args
            text = english(claim_form(claim), self._lexicon)
            if text not in findings:
                findings[text] = Finding(text, probability, self._proof(step))
        return list(findings.values())

    def _read_one(self, side: Side) -> Term:
        (result,) = self._read([side])
        if isinstance(result, Error):
            raise result
        return result

    def _read(self, sides: Sequence[Side]) -> list[Term | Error]:
        """Return each side as the prover takes it. The texts are parsed in one batch."""
        read: dict[int, Term | Error] = {}
        texts: dict[int, str] = {}
        self._lexicon.preload(lone_verbs(sides))
        for number, side in enumerate(sides):
            try:
                if unparsed := unparsed_side(side, self._lexicon):
                    read[number] = unparsed
                else:
                    texts[number] = str(side)
            except InputError as error:
                read[number] = error
        readings = self._reader.read_each(texts.values()) if texts else []
        for number, forms in zip(texts, readings, strict=True):
            read[number] = forms if isinstance(forms, Error) else [to_term(form) for form in forms]
        return [read[number] for number in range(len(sides))]

    def _answer(self, label: str, entailment: float, contradiction: float, why: Any) -> Answer:
        scores = {
            "entailment": round(entailment, 4),
            "contradiction": round(contradiction, 4),
            "neutral": round(max(0.0, 1 - entailment - contradiction), 4),
        }
        if why.name == "step":
            return Answer(label, scores, scores[label], self._proof(why))
        return Answer(label, scores, scores[label], self._unproved(scores, *why.args))

    def _unproved(self, scores: dict[str, float], given: Any, asked: Any, weak: Any) -> Proof:
        """Say what was understood and what was missing, and show each proof that was too weak."""
        premise, hypothesis = ([claim_form(claim) for claim in side] for side in (given, asked))
        understood = Proof(f"understood: {self._sentences(premise)}", "", 1.0)
        tried = {label: self._proof(step) for label, step in (pair.args for pair in weak)}
        lack = missing(premise, hypothesis, tried.get("entailment"), self._lexicon)
        if guess := tried.pop("distilled", None):
            tried["entailment"] = guess
        attempts = (
            Proof(f"the best case for {label}", "too weak to claim", scores[label], (attempt,))
            for label, attempt in tried.items()
        )
        supports = understood, lack, *attempts
        reason = "neither proved nor refuted"
        return Proof(self._sentences(hypothesis), reason, scores["neutral"], supports)

    def _sentences(self, statements: Iterable[Form]) -> str:
        return "; ".join(claim_words(form, self._lexicon) for form in statements)

    def _proof(self, step: Compound) -> Proof:
        return proof(step, self._lexicon, _physical_proof)


def _physical_proof(step: Compound, lexicon: Lexicon) -> Proof:
    return wording.proof(step, lexicon)
