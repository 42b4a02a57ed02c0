"""Notes what a stage reads, for the manifest."""

import os
import re
import sys
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from verbkb import cache

_LIBRARIES = {"nltk": "nltk", "spacy": "spacy", "sklearn": "scikit-learn", "numpy": "numpy"} | {
    name: name for name in ("networkx", "torch", "transformers")
}
_NLTK_CORPUS = re.compile(r"/corpora/([^/]+)/")
_SPACY_MODEL = re.compile(r"/(en_core_web_[a-z]+)-([0-9.]+)/")


class Inputs:
    """The data and libraries that this process uses from now on."""

    def __init__(self) -> None:
        self._opened: set[str] = set()
        sys.addaudithook(self._note)

    def _note(self, event: str, args: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(args[0], str | os.PathLike):
            self._opened.add(os.fsdecode(args[0]))

    def __iter__(self) -> Iterator[tuple[str, str]]:
        """Yield the name of each input, with its version or checksum."""
        for module, distribution in _LIBRARIES.items():
            if module in sys.modules:
                yield distribution, version(distribution).partition("+")[0]
        evaluation = Path(os.environ.get("VERBKB_DATA") or cache.folder() / "evaluation").resolve()
        for path in {Path(name).resolve() for name in tuple(self._opened)}:
            if corpus := _NLTK_CORPUS.search(path.as_posix()):
                yield f"nltk_data/{corpus[1]}", "3.0" if corpus[1] == "wordnet" else "2022.05.27"
            elif model := _SPACY_MODEL.search(path.as_posix()):
                yield model[1], model[2]
            elif path.is_file() and path.is_relative_to(cache.ROOT / "data"):
                yield path.relative_to(cache.ROOT).as_posix(), cache.checksum(path)
            elif path.is_file() and path.is_relative_to(evaluation):
                yield path.relative_to(evaluation).as_posix(), cache.checksum(path)
