"""Tables 2 and 3 of the paper, measured here and set beside the published figures."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from benchmarks.verbphysics_protocol import SETTINGS, TASKS, Protocol
from benchmarks.verbphysics_tuning import PAPER
from verbkb.bp.inputs import Floats
from verbkb.physics.learning import unary
from verbkb.physics.learning.calibration import calibration_error
from verbkb.physics.learning.items import ATTRIBUTES, RELATIONS, UNLABELLED
from verbkb.physics.learning.models import OURS, Model, PaperChoices
from verbkb.physics.learning.network import Inference
from verbkb.physics.learning.problem import Problem

#: The paper's overall accuracy on dev and on test.
PUBLISHED = {
    "frames": {
        "random": (0.33, 0.33),
        "majority": (0.43, 0.44),
        "maxent": (0.69, 0.66),
        "paper's model (A)": (0.71, 0.65),
        "paper's model (B)": (0.74, 0.75),
    },
    "objects": {
        "random": (0.33, 0.33),
        "majority": (0.51, 0.51),
        "maxent": (0.66, 0.66),
        "paper's model (A)": (0.69, 0.66),
        "paper's model (B)": (0.71, 0.70),
    },
}
#: The paper's Table 3. It adds frame and attribute similarity, and takes the others away.
PUBLISHED_ABLATIONS = {
    "none": "0.71",
    "verb similarity": "0.69 (-)",
    "frame similarity": "0.62 (+)",
    "selectional preference": "0.62 (-)",
    "object similarity": "0.70 (-)",
    "attribute similarity": "0.62 (+)",
    "frame embeddings": "0.63 (-)",
    "frame seeds": "0.62 (-)",
    "object embeddings": "0.62 (-)",
    "object seeds": "0.62 (-)",
}

_MAXENT = Model({"objects": unary.object_embeddings, "frames": unary.frame_embeddings}, {})


def report(protocol: Protocol, splits: Sequence[str]) -> None:
    """Print the tables as Markdown."""
    for task in TASKS:
        results = list(_results(protocol, task))
        for split in splits:
            header = (f"Table 2, {task}, {split}", *ATTRIBUTES, "overall", "published", "ECE")
            _print(header, (_row(protocol, task, split, *result) for result in results))
    columns = ("Table 3, paper's model (A), frames, dev", "size", "published", "overall")
    _print(columns, _paper_ablations(protocol))
    _print(("Table 3, ours (A), dev", "frames: size", *TASKS), _our_ablations(protocol))


def _results(protocol: Protocol, task: str) -> Iterator[tuple[str, str, Inference]]:
    """Yield the name, the setting and the marginals of each row of Table 2."""
    base = protocol.problem(task, "A")
    guesses = np.random.default_rng(0).dirichlet(
        np.ones(len(RELATIONS)), unary.even(base).shape[:2]
    )
    yield "random", "A", Inference(guesses, converged=True)
    yield "majority", "A", Inference(_majority(base, task), converged=True)
    yield "maxent", "A", _MAXENT.infer(base)
    for setting in SETTINGS:
        problem = protocol.problem(task, setting)
        yield f"paper's model ({setting})", setting, PAPER[task, setting].model().infer(problem)
    for setting in SETTINGS:
        problem = protocol.problem(task, setting)
        network = OURS.network(problem)
        alone = replace(OURS.without(*OURS.binary), temperatures=(1.0, 1.0))
        yield f"ours without BP ({setting})", setting, alone.infer(problem, network)
        yield f"ours ({setting})", setting, OURS.infer(problem, network)


def _majority(problem: Problem, task: str) -> Floats:
    """Give every item the shares of the labels among the seeds, over all attributes."""
    states = (problem.frame_seeds if task == "frames" else problem.pair_seeds).states
    counts = np.bincount(states[states != UNLABELLED], minlength=len(RELATIONS))
    return np.asarray(unary.even(problem) * counts / counts.sum())


def _row(
    protocol: Protocol, task: str, split: str, name: str, setting: str, inference: Inference
) -> list[object]:
    trial = protocol.trial(task, setting, split)
    published = PUBLISHED[task].get(name)
    return [
        name + _warning(inference),
        *trial.accuracies(inference.marginals),
        f"{published[split == 'test']:.2f}" if published else "",
        calibration_error(*trial.judged(inference.marginals)),
    ]


def _paper_ablations(protocol: Protocol) -> Iterator[list[object]]:
    trial, chosen = protocol.trial("frames", "A", "dev"), PAPER["frames", "A"]
    for name, published in PUBLISHED_ABLATIONS.items():
        choices: PaperChoices = chosen if name == "none" else chosen.toggled(name)
        label = "as tuned" if name == "none" else f"{'-' if name in choices.off else '+'} {name}"
        inference = choices.model().infer(trial.problem)
        size, *_, overall = trial.accuracies(inference.marginals)
        yield [label + _warning(inference), size, published, overall]


def _our_ablations(protocol: Protocol) -> Iterator[list[object]]:
    frames, objects = (protocol.trial(task, "A", "dev") for task in TASKS)
    network = OURS.network(frames.problem)
    used = [name for name, strength in OURS.strengths.items() if strength]
    variants = {"as tuned": OURS.infer(frames.problem, network)}
    variants |= {f"- {name}": OURS.without(name).infer(frames.problem, network) for name in used}
    variants["- scales"] = OURS.without("scales").infer(frames.problem)
    for name, inference in variants.items():
        size, *_, overall = frames.accuracies(inference.marginals)
        yield [
            name + _warning(inference),
            size,
            overall,
            objects.accuracies(inference.marginals)[-1],
        ]


def _warning(inference: Inference) -> str:
    return "" if inference.converged else ", not converged"


def _print(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(f"{x:.3f}" if isinstance(x, float) else str(x) for x in row), "|")
    print(flush=True)
