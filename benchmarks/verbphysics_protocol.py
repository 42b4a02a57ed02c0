"""The paper's protocol: the seeds are 5% of a task, and 5% (A) or 20% (B) of the other."""

from pathlib import Path
from typing import Any

from verbkb.cache import ROOT
from verbkb.physics.learning.counting import read_counts
from verbkb.physics.learning.dataset import (
    Labelled,
    data_folder,
    read_frames,
    read_items,
    read_pairs,
)
from verbkb.physics.learning.evidence import Evidence
from verbkb.physics.learning.problem import Problem
from verbkb.physics.learning.strengths import Trial

TASKS = ("frames", "objects")
#: The percentage of the other task's labels that are seeds.
SETTINGS = {"A": 5, "B": 20}
EVIDENCE = ROOT / "data" / "verbphysics"


class Protocol:
    """The problems in a folder of Verb Physics data. A problem holds no label but its seeds."""

    def __init__(self, folder: Path | None = None, counts: Path | None = None) -> None:
        self._folder = folder or data_folder()
        self._pairs, self._frames = read_items(self._folder)
        self._evidence = Evidence.read(EVIDENCE)
        self._counts = read_counts(counts or EVIDENCE / "frame_counts.tsv")
        self._problems: dict[tuple[int, int], Problem] = {}

    def problem(self, task: str, setting: str) -> Problem:
        """Return the problem of one task and setting. In setting A, both tasks have the same."""
        shares = (SETTINGS[setting], 5) if task == "frames" else (5, SETTINGS[setting])
        if shares not in self._problems:
            self._problems[shares] = Problem(
                self._pairs,
                self._frames,
                read_pairs(self._folder, "train", shares[0]),
                read_frames(self._folder, "train", shares[1]),
                self._evidence,
                self._counts,
            )
        return self._problems[shares]

    def labels(self, task: str, split: str) -> Labelled[Any]:
        """Return a task's rows in one split."""
        return (read_frames if task == "frames" else read_pairs)(self._folder, split)

    def trial(self, task: str, setting: str, split: str) -> Trial:
        """Return a problem with the labels that judge it."""
        return Trial(self.problem(task, setting), self.labels(task, split))
