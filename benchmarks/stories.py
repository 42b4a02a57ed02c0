"""Time, monotonicity and meanings: how many claims are right, and how many due ones are made.

``python -m benchmarks.stories``. It then checks the invariants of `benchmarks.invariants` on every
verb that has a written rule.
"""

import json
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import verbkb
from benchmarks import invariants
from verbkb.cache import ROOT, evaluation_data

_QUESTIONS = 300
_NOT_ENTAILED = ("neutral", "contradiction")


class Case(NamedTuple):
    """A pair with the labels that are acceptable."""

    premise: str
    hypothesis: str
    gold: tuple[str, ...]


def own(name: str) -> Iterator[Case]:
    """Yield the model-labelled cases in ``data/cases/NAME.jsonl``."""
    lines = (ROOT / "data" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    for row in map(json.loads, lines):
        yield Case(row["premise"], row["hypothesis"], tuple(row["gold"]))


def babi() -> Iterator[Case]:
    """Yield, for bAbI's first task (Weston et al. 2015), the right place and each earlier one."""
    for story, person, place in islice(_babi_questions(), _QUESTIONS):
        visited = {line.split()[-1].rstrip(".") for line in story if line.startswith(person)}
        for each in sorted(visited):
            gold = ("entailment",) if each == place else _NOT_ENTAILED
            yield Case(" ".join(story), f"{person} is in the {each}.", gold)


def _babi_questions() -> Iterator[tuple[list[str], str, str]]:
    story: list[str] = []
    path = evaluation_data("babi/qa1_single-supporting-fact_train.txt")
    for line in path.read_text(encoding="utf-8").splitlines():
        number, _, text = line.partition(" ")
        story = [] if number == "1" else story
        if "?" in text:
            question, place, _ = text.split("|")
            yield story, question.split()[-1].rstrip("?"), place
        else:
            story = [*story, text]


def main() -> None:
    """Print the table, and the number of broken invariants."""
    kb = verbkb.load()
    names = ("time_dev", "time_hard", "time_fresh", "meaning_dev", "meaning_fresh")
    sets = {name: own(name) for name in names} | {"bAbI 1": babi()}
    print("| set | pairs | claims | right | due | found |\n" + "| --- " * 6 + "|")
    for name, cases in ((name, list(cases)) for name, cases in sets.items()):
        labels = [answer.label for answer in kb.entails_many(case[:2] for case in cases)]
        judged = list(zip(labels, (case.gold for case in cases), strict=True))
        right = [label in gold for label, gold in judged if label != "neutral"]
        found = [label in gold for label, gold in judged if "neutral" not in gold]
        shares = (f"{len(each)} | {sum(each) / max(1, len(each)):.0%}" for each in (right, found))
        print(f"| {name} | {len(cases)} | {' | '.join(shares)} |")
    probes = list(invariants.probes())
    broken = invariants.broken(kb, probes)
    print(
        f"\n{len(broken)} of {len(probes):,} premises and states break an invariant",
        *broken,
        sep="\n",
    )


if __name__ == "__main__":
    main()
