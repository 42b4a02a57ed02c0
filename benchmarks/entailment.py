"""Entailment on the dev splits, beside WordNet's links and a neural classifier.

``python -m benchmarks.entailment [--sources] [--no-peer]``. A set that the calibration is fitted to
is scored by five-fold cross-validation. ``--sources`` also leaves out each source of rules.
"""

import argparse
import json
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sklearn.metrics import average_precision_score, precision_recall_curve

import verbkb
from benchmarks.nli import Classifier
from verbkb.build import calibration, labelled_pairs
from verbkb.build.calibration import Example
from verbkb.build.labelled_pairs import Pair
from verbkb.cache import ROOT
from verbkb.engine import Store
from verbkb.terms import term

FOLDS = 5
SHIPPED = ("definition", "wordnet", "verbnet", "written", "distilled")


@dataclass(frozen=True)
class Verdict:
    """What a system says of a pair: its label, and its score for entailment."""

    pair: Pair
    label: str
    score: float


type Verdicts = dict[str, list[Verdict]]


def verbkb_verdicts(sets: Mapping[str, list[Pair]], without: Sequence[str] = ()) -> Verdicts:
    """Judge each pair by a calibration that was not fitted to it."""
    store = Store()
    store.add(term("option", term("without", source)) for source in without)
    found = calibration.examples(store, sets)
    fitted = calibration.fitting_sets().keys()
    verdicts: Verdicts = {name: [] for name in sets}
    for fold in range(FOLDS):
        training = [each for each in found if each.name in fitted and _fold(each) != fold]
        held = [each for each in found if _fold(each) == fold]
        judge = Store()
        judge.add(calibration.fit(training))
        results = judge.call_many(
            "entailment/calibration:verdict", [[each.evidence] for each in held]
        )
        for each, result in zip(held, results, strict=True):
            verdicts[each.name].append(Verdict(each.pair, *result.args[:2]))
    return verdicts


def _fold(example: Example) -> int:
    """Keep in one fold the pairs that differ in the same words, whatever their participants."""
    a, b = (
        set(re.findall(r"\w+", text.lower()))
        for text in (example.pair.premise, example.pair.hypothesis)
    )
    return zlib.crc32(" ".join(sorted(a ^ b)).encode()) % FOLDS


def peer_verdicts(sets: Mapping[str, list[Pair]]) -> Verdicts:
    """Judge each pair by the classifier's likeliest label."""
    classifier = Classifier()
    return {
        name: [
            Verdict(pair, max(scores, key=scores.__getitem__), scores["entailment"])
            for pair, scores in zip(
                pairs, classifier.scores([(p.premise, p.hypothesis) for p in pairs]), strict=True
            )
        ]
        for name, pairs in sets.items()
    }


def figures(verdicts: list[Verdict]) -> dict[str, float | None]:
    """Return the measures of one system on one set; those of three labels only if it has three."""
    truth = [verdict.pair.label == "entailment" for verdict in verdicts]
    scores = [verdict.score for verdict in verdicts]
    said = [true for true, v in zip(truth, verdicts, strict=True) if v.label == "entailment"]
    claims = [v.label != v.pair.label for v in verdicts if v.label != "neutral"]
    three = all(verdict.pair.label != "other" for verdict in verdicts)
    curve = zip(*precision_recall_curve(truth, scores)[:2], strict=True)
    return {
        "accuracy": sum(v.label == v.pair.label for v in verdicts) / len(truth) if three else None,
        "wrong claims": sum(claims) / max(1, len(claims)) if three else None,
        "precision": sum(said) / max(1, len(said)),
        "recall": sum(said) / sum(truth),
        "recall at 0.80": max(recall for precision, recall in curve if precision >= 0.8),
        "average precision": float(average_precision_score(truth, scores)),
    }


def table(systems: Mapping[str, Verdicts]) -> Iterator[str]:
    """Yield the lines of a Markdown table with a row for each set and system."""
    rows = [
        (name, system, figures(verdicts[name]))
        for name in next(iter(systems.values()))
        for system, verdicts in systems.items()
    ]
    yield f"| set | system | {' | '.join(rows[0][2])} |"
    yield "| --- " * (len(rows[0][2]) + 2) + "|"
    for name, system, values in rows:
        cells = ("" if value is None else f"{value:.2f}" for value in values.values())
        yield f"| {name} | {system} | {' | '.join(cells)} |"


def exact_answers(name: str) -> float:
    """Return the share of the questions in ``data/cases/NAME.jsonl`` that are answered exactly."""
    kb = verbkb.load()
    lines = (ROOT / "data" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    right = 0
    for row in map(json.loads, lines):
        try:
            found = [each.text.lower() for each in kb.ask(row["question"], row["context"])]
        except verbkb.InputError:
            continue
        right += len(found) == len(row["gold"]) and all(
            any(head in text for text in found) for head in row["gold"]
        )
    return right / len(lines)


def main() -> None:
    """Print the tables."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sources", action="store_true", help="leave out each source of rules")
    parser.add_argument("--no-peer", action="store_true", help="skip the neural classifier")
    options = parser.parse_args()
    sets = calibration.fitting_sets() | {
        "everyday, fresh": labelled_pairs.everyday("entails_fresh"),
        "SICK trial": labelled_pairs.sick("trial"),
    }
    left_out = {"verbkb": [], "WordNet's links": [s for s in SHIPPED if s != "wordnet"]}
    if options.sources:
        left_out |= {f"without {source}": [source] for source in SHIPPED}
        left_out["definitions alone"] = [s for s in SHIPPED if s != "definition"]
    systems = {name: verbkb_verdicts(sets, without) for name, without in left_out.items()}
    if not options.no_peer:
        systems["NLI model"] = peer_verdicts(sets)
    print(*table(systems), sep="\n")
    for name in ("ask", "ask_dev", "ask_fresh"):
        print(f"\nquestions answered exactly in {name}.jsonl: {exact_answers(name):.2f}", end="")
    print()


if __name__ == "__main__":
    main()
