"""Verb senses in context, beside the most frequent sense: ``python -m benchmarks.senses``.

SemCor's test documents are a tenth of the corpus that the build never learns preferences from.
WordNet's sense counts, which both methods use, do include them. Needs the ``build`` extra.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from verbkb.build.lexicon.uses import Filler, Use, semcor_uses
from verbkb.build.tables import read_table
from verbkb.engine import Store
from verbkb.forms import Entity, Form, Predicate, Quality, parts, to_term
from verbkb.language import Reader
from verbkb.lexicon import Lexicon
from verbkb.terms import encode

_CLAUSE_FEATURES = {"finite": (("tense", "past"),), "gerund": (("aspect", "progressive"),)}


@dataclass(frozen=True)
class Case:
    """An event and the senses that are right for its verb."""

    event: Predicate
    senses: frozenset[str]


def semcor_cases(uses: Sequence[Use], lexicon: Lexicon) -> list[Case]:
    """Return the uses of verbs with several senses, other than "be"."""
    return [
        Case(
            Predicate(use.verb, tuple((slot, _form(filler)) for slot, filler in use.slots)),
            frozenset({use.sense}),
        )
        for use in uses
        if use.verb != "be" and len(lexicon.senses(use.verb, "v")) > 1
    ]


def everyday_cases(lexicon: Lexicon) -> list[Case]:
    """Return the model-labelled sentences as read; a misreading counts as wrong."""
    reader = Reader(lexicon)
    cases = []
    for row in read_table("lexicon/everyday_senses.tsv"):
        forms = (part for form in reader.read(row["sentence"]) for part in parts(form))
        event = next((form for form in forms if isinstance(form, Predicate)), Predicate(""))
        cases.append(Case(event, frozenset(row["senses"].split())))
    return cases


def _form(filler: Filler) -> Form:
    kind, word = filler
    if kind == "clause":
        return Predicate("do", (), _CLAUSE_FEATURES.get(word, ()))
    return Quality(word) if kind == "quality" else Entity(word, "the" if kind == "noun" else kind)


def weights(cases: Sequence[Case], lexicon: Lexicon) -> list[dict[str, float]]:
    """Return the plausibility of each sense in each case, best first."""
    found = lexicon.store.call_many(
        "lexicon/senses:sense_weights", [[to_term(c.event)] for c in cases]
    )
    return [dict(pair.args for pair in pairs) for pairs in found]


def report(name: str, cases: Sequence[Case], lexicon: Lexicon) -> None:
    """Print one row of the table."""
    commonest = best = kept = plausible = 0
    for case, senses in zip(cases, weights(cases, lexicon), strict=True):
        commonest += any(s in case.senses for s, _ in lexicon.senses(case.event.verb, "v")[:1])
        best += next(iter(senses), "") in case.senses
        kept += any(senses.get(sense, 0) >= 0.5 for sense in case.senses)
        plausible += sum(p >= 0.5 for p in senses.values())
    shares = " | ".join(f"{count / len(cases):.1%}" for count in (commonest, best, kept))
    print(f"| {name} | {len(cases):,} | {shares} | {plausible / len(cases):.1f} |")


def microseconds(cases: Sequence[Case], store: Store) -> float:
    """Return the CPU time of weighing the senses of one event that was seen before."""
    store.call("lexicon/senses:sense_weights", to_term(cases[0].event))
    events = encode([to_term(case.event) for case in cases])
    call = f"verbkb_senses:sense_in_context({store.module}, E, _, _)"
    started = time.process_time()
    store.query(f"forall((between(1, 200, _), member(E, {events}), {call}), true)")
    return (time.process_time() - started) * 1e6 / (200 * len(cases))


def main() -> None:
    """Print the table."""
    lexicon = Lexicon(Store())
    everyday = everyday_cases(lexicon)
    print("| set | verbs | commonest sense | best sense | right sense at 0.5 | senses at 0.5 |")
    print("| --- | --- | --- | --- | --- | --- |")
    report("SemCor test", semcor_cases(semcor_uses("test"), lexicon), lexicon)
    report("everyday", everyday, lexicon)
    print(f"\n{microseconds(everyday, lexicon.store):.0f} microseconds an event, once warm")


if __name__ == "__main__":
    main()
