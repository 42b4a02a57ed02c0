"""Finds, on the dev split alone, the constants that both models use."""

from collections.abc import Iterator
from functools import cache

from benchmarks.verbphysics_protocol import SETTINGS, TASKS, Protocol
from verbkb.physics.learning.models import OURS, PaperChoices
from verbkb.physics.learning.strengths import Trial, learn_strengths

#: What `tune` chose for the paper's model in each task and setting.
PAPER = {
    ("frames", "A"): PaperChoices(0.6, 0.4, 0.0, ("attribute similarity", "frame similarity")),
    ("frames", "B"): PaperChoices(0.7, 0.5, 2.0, ("attribute similarity",)),
    ("objects", "A"): PaperChoices(0.6, 0.5, 6.0),
    ("objects", "B"): PaperChoices(0.6, 0.5, 2.0, ("selectional preference",)),
}

_COSINES = (0.4, 0.5, 0.6, 0.7)
_INFORMATION = (0.0, 2.0, 4.0, 6.0)


def tune(protocol: Protocol) -> None:
    """Print the values for `PAPER`, and the strengths and temperatures of our model."""
    trials = {
        task: [protocol.trial(task, setting, "dev") for setting in SETTINGS] for task in TASKS
    }
    ours = learn_strengths(OURS, trials["objects"], trials["frames"])
    print("strengths:", {name: round(value, 3) for name, value in ours.strengths.items()})
    print("temperatures:", [round(value, 2) for value in ours.temperatures], flush=True)
    for task in TASKS:
        for setting, trial in zip(SETTINGS, trials[task], strict=True):
            print(task, setting, _best_choices(trial), flush=True)


def _best_choices(trial: Trial) -> PaperChoices:
    """Change one choice at a time, for as long as the accuracy rises."""

    @cache
    def accuracy(choices: PaperChoices) -> float:
        return float(trial.accuracies(choices.model().infer(trial.problem).marginals)[-1])

    best = PaperChoices()
    while accuracy(rival := max(_neighbours(best), key=accuracy)) > accuracy(best):
        best = rival
    return best


def _neighbours(choices: PaperChoices) -> Iterator[PaperChoices]:
    yield from map(choices.toggled, [*choices.model().binary, "similar objects"])
    yield from (choices._replace(verbs=least) for least in _COSINES)
    yield from (choices._replace(objects=least) for least in _COSINES)
    yield from (choices._replace(information=least) for least in _INFORMATION)
