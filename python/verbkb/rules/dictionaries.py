"""A user's definitions, and the files that hold them: CSV, TSV, JSON Lines and WN-LMF."""

import hashlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from verbkb.errors import InputError
from verbkb.language.tokens import normalise, plain
from verbkb.morphology import folded
from verbkb.reading import opened
from verbkb.rules.wordnets import Entry, wordnet_entries
from verbkb.tables import Columns, Row, rows_of
from verbkb.terms import encode

#: The most characters in a verb, and in a definition or an example.
LONGEST_VERB = 80
LONGEST_TEXT = 1000

_XML_START = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*<")
_OPENING = re.compile(r"\s*(?:\([^()]*\)\s*)?(?:to\s+)?([a-z][\w'-]*)")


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
        return folded(self.spelling)

    @property
    def spelling(self) -> str:
        """The lemma with the accents that the user wrote."""
        words = plain(self.verb).lower().replace("_", " ").split()
        return "_".join(words[1:] if words[:1] == ["to"] and words[1:] else words) or "_"

    @property
    def opening(self) -> str:
        """The word where the definition's verb belongs, or nothing if no word is there."""
        found = _OPENING.match(folded(plain(self.definition)))
        return found[1] if found else ""

    @property
    def id(self) -> str:
        """A name made from the verb and its definition."""
        content = encode([self.spelling, " ".join(plain(self.definition).split())])
        return f"df{hashlib.sha256(content.encode()).hexdigest()[:10]}"


def read_dictionary(path: str | os.PathLike[str]) -> Iterator[Definition | InputError]:
    """Yield the definitions in a file. A bad row's error, which names its line, takes its place.

    A table has the columns ``verb``, ``definition`` and perhaps ``example``. Of a WN-LMF file,
    only the English verbs are read.
    """
    with opened(path) as source:
        if _XML_START.match(source.data.peek(256)):
            yield from map(_from_wordnet, wordnet_entries(source))
        else:
            yield from map(_from_row, rows_of(source, Columns(["verb", "definition"], ["example"])))


def _from_row(row: Row) -> Definition | InputError:
    try:
        fields = row.text("verb"), row.text("definition"), row.get("example") or ""
        return Definition(*fields, line=row.line)
    except InputError as error:
        return InputError(f"line {row.line}: {error}")


def _from_wordnet(entry: Entry) -> Definition | InputError:
    try:
        if entry.definition is None:
            raise InputError("its synset, and so its definition, is not in this file")
        return Definition(entry.verb, entry.definition, entry.example, entry.line)
    except InputError as error:
        return InputError(f"line {entry.line}: {entry.verb[:LONGEST_VERB]}: {error}")
