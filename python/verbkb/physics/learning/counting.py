"""How often each pair of nouns fills each frame in a corpus (section 3, "Action Frames")."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import cache
from pathlib import Path

lazy from tqdm import tqdm

from verbkb.errors import InputError
from verbkb.lexicon import Lexicon
from verbkb.parallel import ordered_map
from verbkb.physics.learning.items import FRAME_TYPES, PERSON, Frame, Pair
from verbkb.physics.learning.parses import Chunk, Token, chunks
from verbkb.tables import read_rows

type Use = tuple[Frame, Pair]

COLUMNS = ("verb", "type", "preposition", "x", "y", "count")

_HUMAN_PRONOUNS = frozenset(
    ("i", "me", "you", "he", "him", "she", "her", "we", "us", "they", "who", "someone", "somebody")
)
_NAMES, _NOUNS = ("NNP", "NNPS", "PROPN"), ("NN", "NNS", "NOUN")
# Stanford and Universal Dependencies name these links differently.
_OBJECTS, _PARTICLES, _OBLIQUES = ("dobj", "obj"), ("prt", "compound:prt"), ("obl", "nmod")
_PASSIVES = ("nsubjpass", "auxpass", "nsubj:pass", "aux:pass")


def count_frames(
    paths: Iterable[Path],
    lexicon: Lexicon,
    format: str | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
) -> Counter[Use]:
    """Count the active clauses in some files, here or on an executor of ``workers`` processes.

    Verbs are put in the past tense and nouns in the singular. Names and personal pronouns are
    `PERSON`. Words that the lexicon lacks are left out.
    """
    pieces = (chunk for path in paths for chunk in chunks(path, format))
    found: Counter[Use] = Counter()
    for counts in tqdm(ordered_map(_count, pieces, executor, workers), unit="chunk", disable=None):
        found.update(counts)
    return _lemmatised(found, lexicon)


def pointwise_mutual_information(counts: Mapping[Use, int]) -> dict[Use, float]:
    """Return the log of how much more often each pair fills each frame than chance predicts."""
    frames: Counter[Frame] = Counter()
    pairs: Counter[Pair] = Counter()
    for (frame, pair), count in counts.items():
        frames[frame] += count
        pairs[pair] += count
    total = frames.total()
    return {
        (frame, pair): math.log(count * total / (frames[frame] * pairs[pair]))
        for (frame, pair), count in counts.items()
        if count
    }


def count_rows(counts: Mapping[Use, int]) -> Iterator[tuple[str | int, ...]]:
    """Yield the `COLUMNS` of each count, in order."""
    return ((*frame, *pair, count) for (frame, pair), count in sorted(counts.items()))


def read_counts(path: Path) -> Counter[Use]:
    """Return the counts in a table with the `COLUMNS`."""
    counts: Counter[Use] = Counter()
    for row in read_rows(path, COLUMNS):
        try:
            frame = Frame(row.text("verb"), row.text("type"), row.get("preposition") or "")
            if frame.type not in FRAME_TYPES or not row.text("count").isdecimal():
                raise InputError(f"expected a type ({', '.join(FRAME_TYPES)}) and a whole count")
            counts[frame, Pair(row.text("x"), row.text("y"))] += int(row.text("count"))
        except InputError as error:
            raise InputError(f"{path}, line {row.line}: {error}") from error
    return counts


def _count(chunk: Chunk) -> Counter[Use]:
    """Count the frames of a chunk, with their words as they were written."""
    counts: Counter[Use] = Counter()
    for tokens, times in chunk.parses():
        tree = _Tree(tokens)
        for place, token in enumerate(tokens):
            if token.tag.startswith(("VB", "VERB")) and not tree.under(place, _PASSIVES):
                for use in _uses(tree, place):
                    counts[use] += times
    return counts


class _Tree:
    """A parse that can be walked downward."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self._children: dict[int, list[int]] = defaultdict(list)
        for place, token in enumerate(tokens):
            self._children[token.head].append(place)

    def under(self, head: int, labels: Sequence[str]) -> list[int]:
        return [child for child in self._children[head] if self.tokens[child].label in labels]

    def word(self, place: int) -> str:
        return self.tokens[place].word.lower()

    def nouns(self, head: int, labels: Sequence[str]) -> list[str]:
        return [noun for child in self.under(head, labels) if (noun := self._noun(child))]

    def subjects(self, verb: int) -> list[str]:
        """Return a verb's subjects. One that follows "and" may share the first verb's."""
        token = self.tokens[verb]
        shared = token.label == "conj" and not self.under(verb, ["nsubj"])
        return self.nouns(token.head if shared else verb, ["nsubj"])

    def phrases(self, verb: int) -> Iterator[tuple[str, str]]:
        """Yield the preposition and the noun of each of a verb's prepositional phrases."""
        for child in self.under(verb, ["prep"]):
            yield from ((self.word(child), noun) for noun in self.nouns(child, ["pobj"]))
        for child in self.under(verb, _OBLIQUES):
            if (cases := self.under(child, ["case"])) and (noun := self._noun(child)):
                yield self.word(cases[0]), noun

    def _noun(self, place: int) -> str | None:
        if self.tokens[place].tag in _NAMES or self.word(place) in _HUMAN_PRONOUNS:
            return PERSON
        return self.word(place) if self.tokens[place].tag in _NOUNS else None


def _uses(tree: _Tree, place: int) -> Iterator[Use]:
    verb, objects = tree.word(place), tree.nouns(place, _OBJECTS)
    particle = next(map(tree.word, tree.under(place, _PARTICLES)), "")
    phrases = list(tree.phrases(place))
    transitive = bool(tree.under(place, _OBJECTS))
    complements = [(particle, noun) for noun in objects] if transitive else phrases
    for subject in tree.subjects(place):
        for preposition, noun in complements:
            kind = ("" if subject == PERSON else "o") + ("p" if preposition else "d")
            yield Frame(verb, kind, preposition), Pair(subject, noun)
    for thing in objects:
        yield from ((Frame(verb, "dp", word), Pair(thing, noun)) for word, noun in phrases)


def _lemmatised(counts: Mapping[Use, int], lexicon: Lexicon) -> Counter[Use]:
    @cache
    def singular(word: str) -> str | None:
        return next(iter(lexicon.lemmas(word, "n")), None)

    @cache
    def past(word: str) -> str | None:
        return next((lexicon.inflect(lemma, "past") for lemma in lexicon.lemmas(word, "v")), None)

    merged: Counter[Use] = Counter()
    for (frame, pair), count in counts.items():
        verb, first, second = past(frame.verb), singular(pair.first), singular(pair.second)
        if verb and first and second:
            merged[frame._replace(verb=verb), Pair(first, second)] += count
    return merged
