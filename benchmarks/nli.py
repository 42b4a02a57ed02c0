"""The peer: a small neural classifier of entailment. Needs the ``build`` extra."""

from collections.abc import Sequence
from itertools import batched

lazy import torch
lazy from transformers import AutoModelForSequenceClassification, AutoTokenizer

PEER = "cross-encoder/nli-deberta-v3-small"
BATCH = 32


class Classifier:
    """The model, untuned."""

    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(PEER)
        self._model = AutoModelForSequenceClassification.from_pretrained(PEER).eval()

    def scores(self, pairs: Sequence[Sequence[str]]) -> list[dict[str, float]]:
        """Return the probability of each label for each premise and hypothesis."""
        labels = list(self._model.config.id2label.values())
        scores = []
        for batch in batched(pairs, BATCH, strict=False):
            sides = map(list, zip(*batch, strict=True))
            with torch.inference_mode():
                logits = self._model(**self._tokenizer(*sides, padding=True, return_tensors="pt"))
            scores += [dict(zip(labels, row, strict=True)) for row in logits[0].softmax(1).tolist()]
        return scores
