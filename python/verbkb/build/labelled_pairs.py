"""Labelled pairs of plain sentences, for calibration and for the benchmarks."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from verbkb.cache import ROOT, evaluation_data

_ANT_LABELS = {
    "antonym": "contradiction",
    "paraphrase": "entailment",
    "directional_entailment": "entailment",
    "directional_non-entailment": "neutral",
}


@dataclass(frozen=True)
class Pair:
    """``label`` is one of the three, or ``other`` where a set only says "not entailed"."""

    premise: str
    hypothesis: str
    label: str
    kind: str = ""


def everyday(name: str) -> list[Pair]:
    """Return the model-labelled pairs in ``data/cases/NAME.jsonl``."""
    lines = (ROOT / "data" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    rows = map(json.loads, lines)
    return [Pair(row["premise"], row["hypothesis"], row["gold"], row["kind"]) for row in rows]


def sherliic(split: str) -> list[Pair]:
    """Return SherLIiC's ``train`` or ``dev`` split (Schmitt and Schütze 2019)."""
    return _hypothesis_first(f"sherliic/{split}.txt")


def levy_holt(*, directional: bool = False) -> list[Pair]:
    """Return the dev split of Levy and Dagan 2016, as Holt 2018 relabelled it."""
    return _hypothesis_first(f"levy-holt/dev{'_dir' * directional}_s.txt")


def ant() -> list[Pair]:
    """Return the dev split of ANT (Guillou and Bijl de Vroe)."""
    return [
        Pair(_sentence(premise), _sentence(hypothesis), _ANT_LABELS[kind], kind)
        for premise, hypothesis, kind in _rows("ant/ant_dev.txt")
    ]


def sick(split: str) -> list[Pair]:
    """Return SICK's ``train`` or ``trial`` split (Marelli et al. 2014). Fit nothing to it."""
    _, *rows = _rows(f"sick/SICK_{split}.txt")
    return [Pair(premise, hypothesis, label.lower()) for _, premise, hypothesis, _, label in rows]


def _hypothesis_first(name: str) -> list[Pair]:
    return [
        Pair(_sentence(premise), _sentence(hypothesis), "entailment" if gold == "True" else "other")
        for hypothesis, premise, gold, *_ in _rows(name)
    ]


def _rows(name: str) -> Iterator[list[str]]:
    for line in evaluation_data(name).read_text(encoding="utf-8").splitlines():
        if line.strip():
            yield line.strip().split("\t")


def _sentence(triple: str) -> str:
    words = " ".join(triple.replace(",", " ").split()).rstrip(".")
    return f"{words[:1].upper()}{words[1:]}."
