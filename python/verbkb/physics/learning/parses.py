"""Dependency parses from a corpus: plain text, CoNLL-U or Google Syntactic Ngrams."""

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, groupby, islice
from pathlib import Path
from typing import NamedTuple

lazy import spacy
lazy from spacy.language import Language

from verbkb.cache import parser_model
from verbkb.errors import InputError
from verbkb.reading import UNDECODED, opened

#: A chunk ends at the first break between sentences after this many characters,
_CHUNK = 50_000
#: or at any line after this many.
_LONGEST_CHUNK = 1_000_000
#: The parser gets at most this many characters at once.
_PASSAGE = 5_000
_LAST_MARKS = tuple(".!?\"'\N{RIGHT DOUBLE QUOTATION MARK}")
#: The kinds of named entity whose names are not counted.
_NO_PEOPLE = frozenset({"GPE", "LOC", "FAC", "DATE", "TIME", "EVENT"})
#: The format is told from this many lines.
_OPENING = 100
_LINES = {
    "conllu": re.compile(r"\d+(\t[^\t]*){5}\t(\d+|_)\t|1( +\S+){5} +\d+( +\S+){3}\s*$"),
    "ngrams": re.compile(r"\S+\s+\S+/\S+/\S+/\d+\s"),
}


class Token(NamedTuple):
    """A word with its Penn or Universal tag, and its link to its head (-1 for the root)."""

    word: str
    tag: str
    label: str
    head: int
    #: Empty unless the corpus gives it.
    lemma: str = ""


#: A sentence or a fragment, and how often it occurs.
type Parse = tuple[list[Token], int]
type Lines = Sequence[tuple[int, str]]


@dataclass(frozen=True, slots=True)
class Chunk:
    """Numbered lines of one file, which can be parsed on their own."""

    source: str
    format: str
    lines: Lines

    def parses(self) -> Iterator[Parse]:
        """Yield the parses in the lines."""
        try:
            yield from FORMATS[self.format](self.lines)
        except InputError as error:
            raise InputError(f"{self.source}, {error}") from error


def chunks(path: Path, format: str | None = None) -> Iterator[Chunk]:
    """Yield a file, compressed or not, in chunks. By default its first lines tell the format."""
    if format is not None and format not in FORMATS:
        raise InputError(f"unknown corpus format {format!r}; choose from {', '.join(FORMATS)}")
    with opened(path) as source:
        if (file := source.lines()) is None:
            raise InputError(f"{source.name} is not a text file")
        lines = ((n, UNDECODED.sub("?", line).strip()) for n, line in enumerate(file, start=1))
        opening = list(islice(lines, _OPENING))
        format = format or _format_of(opening)
        pending, size = [], 0
        for number, line in chain(opening, lines):
            pending.append((number, line))
            size += len(line)
            if size > _LONGEST_CHUNK or (size > _CHUNK and _ends_sentence(line, format)):
                yield Chunk(str(path), format, pending)
                pending, size = [], 0
        if pending:
            yield Chunk(str(path), format, pending)


def _format_of(lines: Lines) -> str:
    found = (name for _, line in lines for name, shape in _LINES.items() if shape.match(line))
    return next(found, "text")


def _ends_sentence(line: str, format: str) -> bool:
    return not line or format == "ngrams" or (format == "text" and line.endswith(_LAST_MARKS))


def _paragraphs(lines: Lines) -> Iterator[Lines]:
    return (list(run) for filled, run in groupby(lines, lambda line: bool(line[1])) if filled)


@cache
def _parser() -> Language:
    return spacy.load(parser_model(), exclude=("senter", "attribute_ruler", "lemmatizer"))


def _text(lines: Lines) -> Iterator[Parse]:
    texts = (" ".join(" ".join(line for _, line in run).split()) for run in _paragraphs(lines))
    passages = (passage for text in texts for passage in textwrap.wrap(text, _PASSAGE))
    for doc in _parser().pipe(passages, batch_size=64):
        heads = (-1 if word.head.i == word.i else word.head.i for word in doc)
        tags = ("X" if w.ent_type_ in _NO_PEOPLE and w.tag_[:3] == "NNP" else w.tag_ for w in doc)
        words = zip(doc, tags, heads, strict=True)
        yield [Token(word.text, tag, word.dep_, head) for word, tag, head in words], 1


def _conllu(lines: Lines) -> Iterator[Parse]:
    for sentence in _paragraphs(lines):
        tokens: list[Token] = []
        for number, line in sentence:
            cells = line.split("\t")
            if line.startswith("#") or re.fullmatch(r"\d+[-.]\d+", cells[0]):
                continue
            if len(cells) != 10 or not cells[6].isdecimal():
                raise InputError(
                    f"line {number}: a CoNLL-U word has 10 tab-separated columns, and the seventh"
                    " is the number of its head"
                )
            if cells[0] != str(len(tokens) + 1):
                raise InputError(
                    f"line {number}: expected word {len(tokens) + 1}, not {cells[0]!r}; number the"
                    " words from 1, with a blank line between sentences"
                )
            tag = cells[4] if cells[3] == "_" else cells[3]
            lemma = "" if cells[2] == "_" else cells[2]
            tokens.append(Token(cells[1], tag, cells[7], int(cells[6]) - 1, lemma))
        yield tokens, 1


def _ngrams(lines: Lines) -> Iterator[Parse]:
    for number, line in lines:
        if not line or (line.startswith("#") and "\t" not in line):
            continue
        try:
            _, fragment, count, *_ = line.split("\t", 3)
            fields = (token.rsplit("/", 3) for token in fragment.split())
            tokens = [Token(word, tag, label, int(head) - 1) for word, tag, label, head in fields]
            if int(count) < 0:
                raise ValueError(count)
        except ValueError as error:
            raise InputError(
                f"line {number}: a syntactic n-gram is a head word, tokens of the form"
                " word/tag/label/head, and a count, separated by tabs"
            ) from error
        yield tokens, int(count)


FORMATS: dict[str, Callable[[Lines], Iterator[Parse]]] = {
    "text": _text,
    "conllu": _conllu,
    "ngrams": _ngrams,
}
