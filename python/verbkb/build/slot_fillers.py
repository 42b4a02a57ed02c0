"""Which nouns a masked language model expects in the slots of a frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
lazy import torch
lazy from transformers import AutoModelForMaskedLM, AutoTokenizer

from verbkb.bp.inputs import Floats
from verbkb.physics.learning.items import PERSON, Frame

MODELS = ("distilbert/distilbert-base-uncased", "FacebookAI/roberta-base")
#: The person and the determiners of x and y. Each frame is asked in every one of these wordings.
WORDINGS = (("He", "the", "the"), ("She", "a", "a"), ("I", "my", "the"))
#: Lifts the unlikelier nouns, so that a cliché does not stand for the whole slot.
_FLATTENING = 0.6
_BATCH = 64


@dataclass(frozen=True, slots=True, eq=False)
class Guesses:
    """A model's view of both slots of some frames. A frame with one slot has it twice."""

    #: (wordings, frames, 2, nouns). A noun that is not one token of the model has 0.
    probabilities: Floats
    #: The model's last hidden states at the slots: (wordings, frames, 2, width).
    contexts: Floats


def single_tokens(name: str, words: Sequence[str]) -> dict[str, int]:
    """Return the token of each of the words that a model can put in a slot."""
    tokenizer: Any = AutoTokenizer.from_pretrained(name)
    encoded = tokenizer([f" {word}" for word in words], add_special_tokens=False).input_ids
    return {word: ids[0] for word, ids in zip(words, encoded, strict=True) if len(ids) == 1}


def guess(name: str, frames: Sequence[Frame], nouns: Sequence[str]) -> Guesses:
    """Ask one of the `MODELS` how likely each noun is in each slot."""
    tokenizer: Any = AutoTokenizer.from_pretrained(name)
    model: Any = AutoModelForMaskedLM.from_pretrained(name).eval()
    tokens = single_tokens(name, nouns)
    columns = [tokens.get(noun, 0) for noun in nouns]
    texts = [_masked(frame, words, tokenizer.mask_token) for words in WORDINGS for frame in frames]
    order = np.argsort([len(ids) for ids in tokenizer(texts).input_ids], kind="stable")
    probabilities = np.zeros((len(texts), 2, len(nouns)), np.float32)
    contexts = np.zeros((len(texts), 2, model.config.hidden_size), np.float32)
    for batch in np.split(order, range(_BATCH, len(order), _BATCH)):
        inputs = tokenizer([texts[i] for i in batch], padding=True, return_tensors="pt")
        masks = [(ids == tokenizer.mask_token_id).nonzero()[[0, -1], 0] for ids in inputs.input_ids]
        slots = torch.arange(len(batch))[:, None], torch.stack(masks)
        with torch.inference_mode():
            output = model(**inputs, output_hidden_states=True)
        probabilities[batch] = output.logits[slots].softmax(-1)[..., columns].numpy()
        contexts[batch] = output.hidden_states[-1][slots].numpy()
    probabilities *= [noun in tokens for noun in nouns]
    shape = (len(WORDINGS), len(frames), 2, -1)
    return Guesses(probabilities.reshape(shape), contexts.reshape(shape))


def fillers(guesses: Sequence[Guesses], frames: Sequence[Frame], nouns: Sequence[str]) -> Floats:
    """Return (frames, 2, nouns) distributions over what stands on each side of each frame.

    Nouns that fit anywhere are discounted. ``nouns`` must include `PERSON`.
    """
    flattened = np.concatenate([each.probabilities for each in guesses]) ** _FLATTENING
    shares = (flattened / flattened.sum(axis=-1, keepdims=True)).mean(axis=0)
    shares /= (shares.mean(axis=(0, 1)) + 1e-4) ** 0.3
    shares[[frame.personal for frame in frames], 0] = [noun == PERSON for noun in nouns]
    distributions: Floats = shares / shares.sum(axis=-1, keepdims=True)
    return distributions


def _masked(frame: Frame, wording: tuple[str, str, str], mask: str) -> str:
    person, first, second = wording
    if frame.type != "dp":
        first, second = "The", first
    return f"{frame.text(f'{first} {mask}', f'{second} {mask}', person)}."
