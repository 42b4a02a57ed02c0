"""The paper's model and ours: which kinds of factor each has, and how strong they are."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from verbkb.bp.inputs import Floats
from verbkb.errors import InputError
from verbkb.physics.learning import factors, unary
from verbkb.physics.learning.calibration import tempered
from verbkb.physics.learning.factors import Unit
from verbkb.physics.learning.network import Inference, Network
from verbkb.physics.learning.priors import scale_priors
from verbkb.physics.learning.problem import Problem

type Unary = Callable[[Problem], Floats]


@dataclass(frozen=True, slots=True)
class Model:
    """Named kinds of factor. A binary kind with no strength, or 0, is switched off."""

    unary: Mapping[str, Unary]
    binary: Mapping[str, Unit]
    strengths: Mapping[str, float] = field(default_factory=dict)
    #: For the marginals of pairs and of frames.
    temperatures: tuple[float, float] = (1.0, 1.0)

    def without(self, *names: str) -> Model:
        """Return the model with some kinds of factor switched off."""
        if unknown := set(names) - {*self.unary, *self.binary}:
            known = ", ".join([*self.unary, *self.binary])
            raise InputError(f"unknown kind of factor {min(unknown)!r}; choose from {known}")
        return replace(
            self,
            unary={name: unit for name, unit in self.unary.items() if name not in names},
            strengths={name: x for name, x in self.strengths.items() if name not in names},
        )

    def network(self, problem: Problem) -> Network:
        """Return the model's graph for a problem."""
        potentials = [unary.even(problem), *(unit(problem) for unit in self.unary.values())]
        links = {name: list(unit(problem)) for name, unit in self.binary.items()}
        return Network(np.prod(potentials, axis=0), links)

    def infer(self, problem: Problem, network: Network | None = None) -> Inference:
        """Return the calibrated marginals. Giving the problem's `network` saves making it again."""
        raw = (network or self.network(problem)).infer(self.strengths)
        parts = np.split(raw.marginals, [len(problem.pairs)])
        calibrated = np.concatenate(list(map(tempered, parts, self.temperatures, strict=True)))
        return Inference(calibrated, raw.converged)


class PaperChoices(NamedTuple):
    """What the paper tunes for each task: three thresholds, and the kinds of factor left out."""

    verbs: float = 0.6
    objects: float = 0.6
    information: float = 2.0
    off: tuple[str, ...] = ()

    def toggled(self, name: str) -> PaperChoices:
        """Return the choices with one kind of factor switched on if it was off, and else off."""
        return self._replace(off=tuple(sorted({name}.symmetric_difference(self.off))))

    def model(self) -> Model:
        """Return the paper's model (section 4), in which every factor has the same strength."""
        priors: dict[str, Unary] = {
            "object seeds": unary.object_seeds,
            "frame seeds": unary.frame_seeds,
            "object embeddings": unary.object_embeddings,
            "frame embeddings": unary.frame_embeddings,
            "similar objects": partial(unary.similar_objects, least=self.objects),
        }
        links: dict[str, Unit] = {
            "selectional preference": partial(
                factors.selectional_preference, least=self.information
            ),
            "verb similarity": partial(factors.verb_similarity, least=self.verbs),
            "frame similarity": factors.frame_similarity,
            "object similarity": partial(factors.object_similarity, least=self.objects),
            "attribute similarity": partial(factors.attribute_similarity, least=0.95),
        }
        return Model(priors, links, dict.fromkeys(links, 1.0)).without(*self.off)


#: The strengths and temperatures are those that `learn_strengths` finds on the dev split.
OURS = Model(
    unary={
        "object seeds": unary.object_seeds,
        "frame seeds": unary.frame_seeds,
        "scales": scale_priors,
    },
    binary={
        "selectional preference": partial(factors.selectional_preference, least=0),
        "slot preference": factors.slot_preference,
        "verb similarity": partial(factors.verb_similarity, least=0.6),
        "verb rules": factors.verb_rules,
        "frame similarity": factors.frame_similarity,
        "frame neighbours": factors.frame_neighbours,
        "object similarity": partial(factors.object_similarity, least=0.6),
        "attribute similarity": partial(factors.attribute_similarity, least=0.8),
    },
    strengths={
        "selectional preference": 0.004,
        "slot preference": 0.082,
        "verb similarity": 0.0,
        "verb rules": 0.063,
        "frame similarity": 0.166,
        "frame neighbours": 1.025,
        "object similarity": 0.071,
        "attribute similarity": 0.308,
    },
    temperatures=(1.06, 1.64),
)
