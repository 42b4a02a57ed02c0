"""Frame counts from the Brown and Gutenberg corpora, which stand in for Google's n-grams."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from verbkb.build.wordnet import corpus
from verbkb.engine import Store
from verbkb.lexicon import Lexicon
from verbkb.physics.learning.counting import COLUMNS, count_frames, count_rows
from verbkb.physics.learning.items import Frame

_LONGEST = 40
_ABOUT = "# Frames in the Brown and Gutenberg corpora. Model-labelled: parsed by spaCy."


def write(folder: Path, nouns: Sequence[str], frames: Sequence[Frame]) -> None:
    """Write how often the nouns fill the frames of the verbs."""
    verbs, known = {frame.verb for frame in frames}, set(nouns)
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "sentences.txt"
        path.write_text("\n\n".join(_sentences(verbs, known)), encoding="utf-8")
        counts = count_frames([path], Lexicon(Store()), "text")
    kept = {use: n for use, n in counts.items() if use[0].verb in verbs and known >= set(use[1])}
    lines = ["\t".join(map(str, row)) for row in (COLUMNS, *count_rows(kept))]
    (folder / "frame_counts.tsv").write_text("\n".join([_ABOUT, *lines, ""]), encoding="utf-8")


def _sentences(verbs: set[str], nouns: set[str]) -> Iterator[str]:
    """Yield the clauses and sentences that are worth parsing: short, with a verb and a noun."""
    texts = [" ".join(corpus("brown").words())]
    texts += [corpus("gutenberg").raw(name) for name in corpus("gutenberg").fileids()]
    for text in texts:
        for sentence in re.split(r"(?<=[.!?;])\s+", text):
            words = re.findall(r"\w+", sentence.lower())
            singulars = {*words, *(word.removesuffix("s") for word in words)}
            if len(words) <= _LONGEST and verbs.intersection(words) and nouns & singulars:
                yield " ".join(sentence.split())
