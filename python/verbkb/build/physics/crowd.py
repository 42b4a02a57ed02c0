"""All the labels of Verb Physics, in terms of the knowledge base's nouns and slots."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from verbkb.bp.inputs import Ids, Mask
from verbkb.build.physics.nouns import Inventory
from verbkb.build.wordnet import wordnet
from verbkb.cache import evaluation_data
from verbkb.physics.learning.dataset import SPLITS, read_frames, read_pairs


@cache
def _folder() -> Path:
    for split in SPLITS:
        evaluation_data(f"verbphysics/objects/train-5/{split}.csv")
        evaluation_data(f"verbphysics/action-frames/train-5/{split}.txt")
    return evaluation_data("verbphysics/action-frames/action-frames.csv").parents[1]


def crowd_pairs(inventory: Inventory) -> tuple[list[tuple[str, str]], Ids, Ids]:
    """Return the pairs of concrete nouns, their states and how many people agreed on each."""
    pairs, states, agreement = [], [], []
    for split in SPLITS:
        labelled = read_pairs(_folder(), split)
        for pair, state, agreed in zip(
            labelled.items, labelled.states, labelled.agreement, strict=True
        ):
            a, b = (_concrete(word, inventory) for word in pair)
            if a and b and a != b:
                pairs.append((a, b))
                states.append(state)
                agreement.append(agreed)
    return pairs, np.array(states), np.array(agreement)


def _concrete(word: str, inventory: Inventory) -> str | None:
    known = word in inventory.everyday or wordnet().synsets(word, "n")
    return noun if known and (noun := inventory.noun(word)) in inventory.traits else None


def crowd_frames() -> Iterator[tuple[str, str, str, Ids, Ids, Mask]]:
    """Yield each frame's lemma and two slots, with its states, agreement and inapplicability."""
    for split in SPLITS:
        labelled = read_frames(_folder(), split)
        labels = zip(labelled.states, labelled.agreement, labelled.inapplicable, strict=True)
        for frame, (states, agreement, inapplicable) in zip(labelled.items, labels, strict=True):
            lemmas = wordnet()._morphy(frame.verb, "v")
            lemma = next((each for each in lemmas if each != frame.verb), frame.verb)
            first = "object" if frame.type == "dp" else "subject"
            yield lemma, first, frame.preposition or "object", states, agreement, inapplicable
