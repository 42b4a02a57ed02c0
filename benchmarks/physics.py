"""Accuracy and speed of the physical knowledge.

    python -m benchmarks.physics [--things FILE] [--pep FILE] [--errors] [--speed]

The everyday cases in ``data/cases`` are model-labelled. The ``fresh`` files were written last, and
nothing was changed for them. The others were tuned on. Timings are in CPU time.
"""

import argparse
import json
import random
import statistics
import time
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

lazy from sklearn.metrics import roc_auc_score

from verbkb.answers import Answer
from verbkb.cache import ROOT
from verbkb.engine import Store
from verbkb.engine.store import hide_shipped
from verbkb.language import Reader
from verbkb.lexicon import Lexicon
from verbkb.physics import Measurement, Observation, Physics
from verbkb.physics.learning.items import ATTRIBUTES
from verbkb.tables import read_rows
from verbkb.terms import Var, term

CASES = ROOT / "data" / "cases"
SPLITS = ("", "_dev", "_fresh")


def assembled() -> tuple[Physics, Store]:
    """Return the physics of a new knowledge base."""
    store = Store()
    lexicon = Lexicon(store)
    return Physics(store, lexicon, Reader(lexicon)), store


def cases(name: str) -> list[dict[str, str]]:
    """Return the rows of one file of everyday cases."""
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text("utf-8").splitlines()]


def answers(physics: Physics, rows: Sequence[dict[str, str]]) -> list[Any]:
    """Return the answer, or the error, for each case."""
    if "sentence" in rows[0]:
        return physics.plausible_many(row["sentence"] for row in rows)
    return physics.compare_many((row["a"], row["b"], row["attribute"]) for row in rows)


def everyday(physics: Physics, show_errors: bool) -> Iterator[str]:
    """Yield the accuracy on each file of cases."""
    for name in (question + split for question in ("compare", "plausible") for split in SPLITS):
        rows = cases(name)
        found = list(zip(rows, answers(physics, rows), strict=True))
        wrong = [(row, got) for row, got in found if getattr(got, "label", None) != row["gold"]]
        yield f"{name}: {1 - len(wrong) / len(rows):.3f} of {len(rows)}"
        for row, answer in wrong if show_errors else ():
            yield f"  {' | '.join(row.values())}\n    " + "\n    ".join(
                str(answer).splitlines()[:3]
            )


def changed_by_bp(physics: Physics, store: Store) -> Iterator[str]:
    """Yield how many comparisons the pair marginals change. This hides the marginals for good."""
    marginals: list[Any] = store.facts(term("pair_marginal", Var("_"), Var("_"), Var("_")))
    groups = {
        "everyday": [row for split in SPLITS for row in cases(f"compare{split}")],
        "compare_graph": cases("compare_graph"),
        "shipped marginals": [
            {"a": fact.args[0], "b": fact.args[1], "attribute": each.args[0]}
            for fact in marginals
            for each in fact.args[2]
        ],
    }
    shipped = {name: answers(physics, rows) for name, rows in groups.items()}
    hide_shipped("pair_marginal", 3)
    plain = assembled()[0]
    for name, rows in groups.items():
        found = zip(rows, shipped[name], answers(plain, rows), strict=True)
        changed = [
            (row.get("gold"), a.label, b.label)
            for row, a, b in found
            if isinstance(a, Answer) and a.label != b.label
        ]
        better = sum(gold == after for gold, after, _ in changed)
        worse = sum(gold == before for gold, _, before in changed)
        verdict = f", {better} for the better and {worse} for the worse" * ("gold" in rows[0])
        yield f"BP changes {len(changed)} of {len(rows):,} labels ({name}){verdict}"


def things(physics: Physics, path: Path) -> Iterator[str]:
    """Yield how often every pair of THINGSplus objects is ordered as people rated it."""
    for attribute, column in (("size", "size_rating"), ("weight", "heaviness_rating")):
        rated = {row.text("object"): float(row.text(column)) for row in read_rows(path, [column])}
        pairs = [(a, b) for a, b in combinations(rated, 2) if rated[a] != rated[b]]
        found: list[Any] = physics.compare_many((a, b, attribute) for a, b in pairs)
        by_label = by_score = 0.0
        for (a, b), answer in zip(pairs, found, strict=True):
            right, wrong = ("greater", "less")[:: 1 if rated[a] > rated[b] else -1]
            scores = getattr(answer, "scores", None) or {right: 0, wrong: 0}
            by_label += getattr(answer, "label", None) == right
            by_score += 0.5 if scores[right] == scores[wrong] else scores[right] > scores[wrong]
        yield (
            f"THINGSplus {attribute}, {len(pairs):,} pairs: {by_score / len(pairs):.3f} by the"
            f" likelier side, {by_label / len(pairs):.3f} if similar and unknown are wrong"
        )
        far = (max(rated.values()) - min(rated.values())) / 4
        clear = [
            getattr(answer, "label", None) == ("greater" if rated[a] > rated[b] else "less")
            for (a, b), answer in zip(pairs, found, strict=True)
            if abs(rated[a] - rated[b]) > far
        ]
        yield f"  {len(clear):,} over a quarter of the range apart: {statistics.mean(clear):.3f}"


def pep(physics: Physics, lexicon: Lexicon, path: Path) -> Iterator[str]:
    """Yield the area under the ROC curve on PEP-3K, taking ``unknown`` for a half."""
    rows = list(read_rows(path, ["subject", "verb", "object", "plausible"]))
    events = [(row.text("subject"), row.text("verb"), row.text("object")) for row in rows]
    sentences = [f"The {a} {lexicon.inflect(verb, 'past')} the {b}." for a, verb, b in events]
    scores = [
        getattr(a, "scores", {}).get("plausible", 0.5) for a in physics.plausible_many(sentences)
    ]
    area = roc_auc_score([int(row.text("plausible")) for row in rows], scores)
    yield f"PEP-3K, {len(rows)} events: area {area:.3f}"


def speed() -> Iterator[str]:
    """Yield the time for a batch of comparisons, one observation, and many."""
    physics, store = assembled()
    rng = random.Random(0)
    nouns = [str(fact.args[0]) for fact in store.facts(term("everyday_noun", Var("_"), Var("_")))]
    for state in ("cold", "warm"):
        rows = [(*rng.sample(nouns, 2), rng.choice(ATTRIBUTES)) for _ in range(50_000)]
        start = time.process_time()
        physics.compare_many(rows)
        yield f"comparisons a second, {state}: {len(rows) / (time.process_time() - start):,.0f}"
    physics.add(
        [Measurement("part", "weight", "1 kg"), Observation("part", "less", "ball", "size")]
    )
    yield f"one observation, until compare sees it: {_one_observation(physics, nouns)}"
    names = [*rng.sample(nouns, 1000), *(f"part {number}" for number in range(3000))]
    pairs = [sorted(rng.sample(range(len(names)), 2)) for _ in range(10_000)]
    physics, _ = assembled()
    names = [
        *{p.sense: p.name for p in physics.rank(names[:1000], "size").positions}.values(),
        *names[1000:],
    ]
    records = [
        Observation(names[a], "less", names[b], rng.choice(ATTRIBUTES))
        for a, b in pairs
        if b < len(names)
    ]
    start = time.process_time()
    physics.add(records)
    yield f"{len(records):,} linked observations: {time.process_time() - start:.2f} s"
    yield f"one more observation: {_one_observation(physics, names)}"


def _one_observation(physics: Physics, nouns: Sequence[str]) -> str:
    times = []
    for number, noun in enumerate(nouns[:: len(nouns) // 21]):
        start = time.process_time()
        physics.add([Observation(f"sample {number}", "greater", noun, "weight")])
        physics.compare(f"sample {number}", noun, "weight")
        times.append(1000 * (time.process_time() - start))
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--things", type=Path, help="THINGSplus: object, size_rating, heaviness_rating"
    )
    parser.add_argument("--pep", type=Path, help="PEP-3K: subject, verb, object, plausible")
    parser.add_argument("--errors", action="store_true", help="show the everyday cases that fail")
    parser.add_argument("--speed", action="store_true", help="also take the timings")
    options = parser.parse_args()
    physics, store = assembled()
    for lines in (
        everyday(physics, options.errors),
        things(physics, options.things) if options.things else (),
        pep(physics, Lexicon(store), options.pep) if options.pep else (),
        speed() if options.speed else (),
        changed_by_bp(physics, store),
    ):
        for line in lines:
            print(line, flush=True)


if __name__ == "__main__":
    main()
