"""Learns how strong each kind of factor should be, and the temperatures, from held-out labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from verbkb.bp.inputs import Floats
from verbkb.physics.learning.calibration import fit_temperature, log_loss, tempered
from verbkb.physics.learning.dataset import Labelled
from verbkb.physics.learning.items import UNLABELLED, Frame, Pair
from verbkb.physics.learning.models import Model
from verbkb.physics.learning.problem import Problem

_START, _STRONGEST, _STEP, _ROUNDS = 0.05, 2.0, 0.005, 25


@dataclass(frozen=True, slots=True, eq=False)
class Trial:
    """A problem, and labels outside its seeds by which to judge a model."""

    problem: Problem
    labels: Labelled[Pair] | Labelled[Frame]

    def judged(self, marginals: Floats) -> tuple[Floats, NDArray[np.intp]]:
        """Return the marginals that have a usable label, and those labels."""
        usable = self.labels.states != UNLABELLED
        chosen = marginals[self.problem.numbered(self.labels.items)]
        return chosen[usable], self.labels.states[usable]

    def accuracies(self, marginals: Floats) -> Floats:
        """Return the accuracy on each attribute, and then on all the usable labels."""
        states = self.labels.states
        right = marginals[self.problem.numbered(self.labels.items)].argmax(axis=-1) == states
        usable = states != UNLABELLED
        return np.append(right.sum(axis=0) / usable.sum(axis=0), right.sum() / usable.sum())


def learn_strengths(model: Model, pairs: Sequence[Trial], frames: Sequence[Trial]) -> Model:
    """Return the model whose calibrated marginals are least surprised by both tasks' labels."""
    problems = {trial.problem for trial in (*pairs, *frames)}
    networks = {problem: model.network(problem) for problem in problems}

    def fitted(values: Floats) -> tuple[Model, float]:
        strengths = dict(zip(model.binary, values.tolist(), strict=True))
        marginals = {p: network.infer(strengths).marginals for p, network in networks.items()}
        temperatures, loss = [], 0.0
        for trials in (pairs, frames):
            judged = [trial.judged(marginals[trial.problem]) for trial in trials]
            distributions, states = map(np.concatenate, zip(*judged, strict=True))
            temperatures.append(fit_temperature(distributions, states))
            loss += log_loss(tempered(distributions, temperatures[-1]), states)
        both = (temperatures[0], temperatures[1])
        return replace(model, strengths=strengths, temperatures=both), loss

    best = minimize(
        lambda values: fitted(values)[1],
        np.full(len(model.binary), _START),
        method="L-BFGS-B",
        bounds=[(0, _STRONGEST)] * len(model.binary),
        options={"eps": _STEP, "maxiter": _ROUNDS, "ftol": 1e-4},
    )
    return fitted(best.x)[0]
