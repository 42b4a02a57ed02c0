"""A user's definitions, and the files that hold them: CSV, TSV, JSON Lines and WN-LMF."""

import gzip
import hashlib
import os
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any, ClassVar
from xml.parsers import expat

from verbkb.errors import InputError
from verbkb.language.tokens import normalise, plain
from verbkb.tables import read_rows
from verbkb.terms import encode

#: The most characters in a verb, and in a definition or an example.
LONGEST_VERB = 80
LONGEST_TEXT = 1000

_XML_START = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*<")
_OPENING = re.compile(r"\s*(?:\([^()]*\)\s*)?(?:to\s+)?([a-z][\w'-]*)")
_CHUNK = 1 << 16


@dataclass(frozen=True, slots=True)
class Definition:
    """One sense of a verb, as a dictionary gives it."""

    KIND: ClassVar[str] = "definition"

    verb: str
    definition: str
    example: str = ""
    #: Where it stands in its file, if it comes from one.
    line: int = field(default=0, compare=False)

    def __post_init__(self) -> None:
        limits = {"verb": LONGEST_VERB, "definition": LONGEST_TEXT, "example": LONGEST_TEXT}
        for name, limit in limits.items():
            text = getattr(self, name)
            if not isinstance(text, str):
                raise InputError(f"the {name} must be text, not {type(text).__name__}")
            if name != "example" and not text.strip():
                raise InputError(f"the {name} is empty")
            if len(text) > limit:
                raise InputError(f"the {name} has {len(text)} characters; the limit is {limit}")
            encode(text)
            object.__setattr__(self, name, normalise(text))

    @property
    def lemma(self) -> str:
        """The verb as the lexicon spells it: "To Put Away" is ``put_away``."""
        words = plain(self.verb).lower().replace("_", " ").split()
        return "_".join(words[1:] if words[:1] == ["to"] and words[1:] else words) or "_"

    @property
    def opening(self) -> str:
        """The word where the definition's verb belongs, or nothing if no word is there."""
        found = _OPENING.match(plain(self.definition).lower())
        return found[1] if found else ""

    @property
    def id(self) -> str:
        """A name made from the verb and its definition."""
        content = encode([self.lemma, " ".join(plain(self.definition).split())])
        return f"df{hashlib.sha256(content.encode()).hexdigest()[:10]}"


def read_dictionary(path: str | os.PathLike[str]) -> Iterator[Definition | InputError]:
    """Yield the definitions in a file. A bad row's error, which names its line, takes its place.

    A table has the columns ``verb``, ``definition`` and perhaps ``example``. Of a WN-LMF file,
    which may be gzipped, only the verbs are read.
    """
    opener = _xml_opener(Path(path))
    if opener is None:
        for row in read_rows(path, ["verb", "definition"]):
            try:
                fields = row.text("verb"), row.text("definition"), row.get("example") or ""
                yield Definition(*fields, line=row.line)
            except InputError as error:
                yield InputError(f"line {row.line}: {error}")
        return
    try:
        with opener(path, "rb") as file:
            yield from _Wordnet().read(file)
    except (expat.ExpatError, OSError, EOFError, zlib.error, ValueError, LookupError) as error:
        raise InputError(f"cannot read {path} as WN-LMF: {error}") from error


def _xml_opener(path: Path) -> Callable[..., Any] | None:
    """Return the function that opens a file of XML, or None if the file is something else."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return None
    with path.open("rb") as file:
        start = file.read(256)
    return gzip.open if start.startswith(b"\x1f\x8b") else open if _XML_START.match(start) else None


class _Wordnet:
    """Streams the verbs of a WN-LMF file. It fetches nothing and expands no entities."""

    def __init__(self) -> None:
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._characters
        self._parser.EntityDeclHandler = self._refuse_entity
        self._started = False
        self._verb: str | None = None
        self._verbs_of: defaultdict[str, list[str]] = defaultdict(list)
        self._synset: tuple[str, int] | None = None
        self._texts: dict[str, str] = {}
        self._inside: str | None = None
        self._found: list[Definition | InputError] = []

    def read(self, file: IO[bytes]) -> Iterator[Definition | InputError]:
        while chunk := file.read(_CHUNK):
            self._parser.Parse(chunk)
            yield from self._found
            self._found.clear()
        self._parser.Parse(b"", True)
        yield from self._found

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise InputError(f"it declares the entity {name!r}, and entities are not allowed")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._started and tag != "LexicalResource":
            raise InputError(f"it starts with <{tag}>, not <LexicalResource>")
        self._started = True
        if tag in ("LexicalEntry", "ExternalLexicalEntry"):
            self._verb = None
        elif tag == "Lemma" and attributes.get("partOfSpeech") == "v":
            self._verb = attributes.get("writtenForm", "")
        elif tag == "Sense" and self._verb is not None:
            self._verbs_of[attributes.get("synset", "")].append(self._verb)
        elif tag == "Synset":
            self._synset = attributes.get("id", ""), self._parser.CurrentLineNumber
            self._texts = {}
        elif tag in ("Definition", "Example") and self._synset and tag not in self._texts:
            self._inside = tag
            self._texts[tag] = ""

    def _characters(self, text: str) -> None:
        if self._inside and len(self._texts[self._inside]) < _CHUNK:
            self._texts[self._inside] += text

    def _end(self, tag: str) -> None:
        self._inside = None
        if tag != "Synset" or not self._synset:
            return
        (name, line), self._synset = self._synset, None
        texts = [" ".join(self._texts.get(key, "").split()) for key in ("Definition", "Example")]
        for verb in self._verbs_of.pop(name, ()):
            try:
                self._found.append(Definition(verb, texts[0], texts[1], line))
            except InputError as error:
                self._found.append(InputError(f"line {line}: {verb[:LONGEST_VERB]}: {error}"))
