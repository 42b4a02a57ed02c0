"""How often each pair of nouns fills each frame in a corpus (section 3, "Action Frames")."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from pathlib import Path

lazy from tqdm import tqdm

from verbkb.errors import InputError
from verbkb.lexicon import Lexicon
from verbkb.parallel import ordered_map
from verbkb.physics.learning.items import FRAME_TYPES, PERSON, Frame, Pair
from verbkb.physics.learning.lemmas import Lemmatiser, Name, Written
from verbkb.physics.learning.parses import Chunk, Token, chunks
from verbkb.tables import read_rows

type Use = tuple[Frame, Pair]
type Noun = Written | Name
#: A verb, a preposition or particle, two nouns as written, and whether the first is the object.
type Clause = tuple[Written, str, Noun, Noun, bool]

COLUMNS = ("verb", "type", "preposition", "x", "y", "count")

_HUMAN_PRONOUNS = frozenset(
    ("i", "me", "you", "he", "him", "she", "her", "we", "us", "they", "who", "someone", "somebody")
)
_NAMES, _NOUNS = ("NNP", "NNPS", "PROPN"), ("NN", "NNS", "NOUN")
# Stanford and Universal Dependencies name these links differently.
_OBJECTS, _PARTICLES, _OBLIQUES = ("dobj", "obj"), ("prt", "compound:prt"), ("obl", "nmod")
_PASSIVES = ("nsubjpass", "auxpass", "nsubj:pass", "aux:pass")
_FIXED, _NAME_PARTS = ("fixed", "mwe"), ("flat", "flat:name", "name", "compound", "nn", "nummod")


def count_frames(
    paths: Iterable[Path],
    lexicon: Lexicon,
    format: str | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
) -> Counter[Use]:
    """Count the active clauses in some files, here or on an executor of ``workers`` processes.

    Verbs are put in the past tense and nouns in the singular. People's names and personal pronouns
    are `PERSON`. Other names, and words that the lexicon lacks, are left out.
    """
    pieces = (chunk for path in paths for chunk in chunks(path, format))
    found: Counter[Clause] = Counter()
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


def _count(chunk: Chunk) -> Counter[Clause]:
    """Count the frames of a chunk, with their words as they were written."""
    counts: Counter[Clause] = Counter()
    for tokens, times in chunk.parses():
        tree = _Tree(tokens, has_entities=chunk.format == "text")
        for place, token in enumerate(tokens):
            if token.tag.startswith(("VB", "VERB")) and not tree.under(place, _PASSIVES):
                for clause in _clauses(tree, place):
                    counts[clause] += times
    return counts


class _Tree:
    """A parse that can be walked downward."""

    def __init__(self, tokens: Sequence[Token], *, has_entities: bool) -> None:
        self.tokens = tokens
        #: Whether the parser has set aside the names of places, which can be subjects too.
        self._has_entities = has_entities
        self._children: dict[int, list[int]] = defaultdict(list)
        for place, token in enumerate(tokens):
            self._children[token.head].append(place)

    def under(self, head: int, labels: Sequence[str]) -> list[int]:
        return [child for child in self._children[head] if self.tokens[child].label in labels]

    def word(self, place: int) -> str:
        return self.tokens[place].word.lower()

    def written(self, place: int) -> Written:
        token = self.tokens[place]
        return Written(self.word(place), token.lemma.lower(), token.tag)

    def nouns(self, head: int, labels: Sequence[str]) -> list[Noun]:
        return [noun for child in self.under(head, labels) if (noun := self._noun(child))]

    def subjects(self, verb: int) -> list[Noun]:
        """Return a verb's subjects. One that follows "and" may share the first verb's."""
        token = self.tokens[verb]
        shared = token.label == "conj" and not self.under(verb, ["nsubj"])
        return self.nouns(token.head if shared else verb, ["nsubj"])

    def phrases(self, verb: int) -> Iterator[tuple[str, Noun]]:
        """Yield the preposition and the noun of each of a verb's prepositional phrases."""
        for child in self.under(verb, ["prep"]):
            inner = self.under(child, ["prep", "pcomp"])
            words = [child, *(place for place in inner if place == child + 1)]  # "out of"
            for word in words:
                yield from ((self._joined(words), noun) for noun in self.nouns(word, ["pobj"]))
        for child in self.under(verb, _OBLIQUES):
            if (cases := self.under(child, ["case"])) and (noun := self._noun(child)):
                yield self._joined(cases), noun

    def _joined(self, words: list[int]) -> str:
        """Return a preposition with the words that are fixed to it: "according to"."""
        fixed = (child for word in words for child in self.under(word, _FIXED))
        return " ".join(map(self.word, sorted([*words, *fixed])))

    def _noun(self, place: int) -> Noun | None:
        token = self.tokens[place]
        if token.tag in _NAMES:
            parts = sorted([place, *self.under(place, _NAME_PARTS)])
            acts = self._has_entities and token.label == "nsubj" and not self.under(place, ["det"])
            return Name(tuple(map(self.word, parts)), acts)
        if self.word(place) in _HUMAN_PRONOUNS:
            return Written(PERSON, PERSON, "NN")
        return self.written(place) if token.tag in _NOUNS else None


def _clauses(tree: _Tree, place: int) -> Iterator[Clause]:
    verb, objects = tree.written(place), tree.nouns(place, _OBJECTS)
    particle = next(map(tree.word, tree.under(place, _PARTICLES)), "")
    phrases = list(tree.phrases(place))
    transitive = bool(tree.under(place, _OBJECTS))
    complements = [(particle, noun) for noun in objects] if transitive else phrases
    for subject in tree.subjects(place):
        yield from ((verb, word, subject, noun, False) for word, noun in complements)
    for thing in objects:
        yield from ((verb, word, thing, noun, True) for word, noun in phrases)


def _lemmatised(counts: Mapping[Clause, int], lexicon: Lexicon) -> Counter[Use]:
    lemmas = Lemmatiser(lexicon)
    merged: Counter[Use] = Counter()
    for (written, preposition, *nouns, of_object), count in counts.items():
        verb, (first, second) = lemmas.past(written), map(lemmas.noun, nouns)
        if verb and first and second:
            kind = ("" if first == PERSON else "o") + ("p" if preposition else "d")
            frame = Frame(verb, "dp" if of_object else kind, preposition)
            merged[frame, Pair(first, second)] += count
    return merged
