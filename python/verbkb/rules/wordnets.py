"""Reads the English verbs of a WN-LMF file. It fetches nothing and expands no entities."""

import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.parsers import expat

from verbkb.errors import InputError
from verbkb.reading import Source

_ENGLISH = re.compile(r"(en|eng|english)?([-_].*)?", re.IGNORECASE)
#: No more of a text is kept than this, which is far past the limit of a definition.
_LONGEST = 1 << 16


class Entry(NamedTuple):
    """One sense of a verb. With no synset in the file, its definition is None."""

    verb: str
    definition: str | None
    example: str
    line: int


@dataclass(slots=True)
class _Synset:
    line: int
    #: Whether only an extension has it, so that the rest of it is in another file.
    is_external: bool = True
    #: The first English Definition and Example.
    texts: dict[str, str] = field(default_factory=dict)
    other_language: str | None = None


def wordnet_entries(source: Source) -> Iterator[Entry]:
    """Yield each sense of each English verb, and warn of what was left out."""
    wordnet = _Wordnet()
    try:
        wordnet.parser.ParseFile(source.data)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise InputError(f"cannot read {source.name} as WN-LMF: {error}") from error
    yield from sorted(wordnet.entries(), key=lambda entry: entry.line)
    for what, count in wordnet.left_out.items():
        warnings.warn(f"{source.name}: left out {what}: {count:,}", stacklevel=1)


class _Wordnet:
    """Collects entries and synsets by their ids, as an extension refers to those of its base."""

    def __init__(self) -> None:
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._start_root
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._characters
        self.parser.EntityDeclHandler = self._refuse_entity
        self.left_out: Counter[str] = Counter()
        self._language = ""
        self._entry = ""
        #: The verb of each entry, or None if it is no English verb.
        self._verbs: dict[str, str | None] = {}
        #: For each synset, the entries that have it, with the line that says so.
        self._members: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._synsets: dict[str, _Synset] = {}
        self._synset: _Synset | None = None
        self._added: dict[str, str] = {}
        self._inside: str | None = None

    def entries(self) -> Iterator[Entry]:
        for name in dict.fromkeys([*self._members, *self._synsets]):
            synset, members = self._synsets.get(name), self._members[name]
            defined = synset is not None and "Definition" in synset.texts
            unnamed = any(entry not in self._verbs for entry in members)
            if defined and (unnamed or (synset and synset.is_external and not members)):
                self.left_out["definitions of words that are in another file's lexicon"] += 1
            for entry, line in members.items():
                if (verb := self._verbs.get(entry)) is None:
                    continue
                if synset and synset.other_language and not defined:
                    self.left_out[f"verbs defined only in {synset.other_language!r}"] += 1
                elif synset is None or (synset.is_external and not defined):
                    yield Entry(verb, None, "", line)
                else:
                    texts = (synset.texts.get(tag, "") for tag in ("Definition", "Example"))
                    definition, example = (" ".join(text.split()) for text in texts)
                    yield Entry(verb, definition, example, synset.line)

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise InputError(f"it declares the entity {name!r}, and entities are not allowed")

    def _start_root(self, tag: str, _: dict[str, str]) -> None:
        if tag != "LexicalResource":
            raise InputError(f"it starts with <{tag}>, not <LexicalResource>")
        self.parser.StartElementHandler = self._start

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        line, name = self.parser.CurrentLineNumber, attributes.get("id", "")
        language = attributes.get("language", self._language)
        match tag:
            case "Lexicon" | "LexiconExtension":
                self._language = attributes.get("language", "")
            case "LexicalEntry" | "ExternalLexicalEntry":
                self._entry = name or str(self.parser.CurrentByteIndex)
            case "Lemma":
                self._verbs[self._entry] = None
                if attributes.get("partOfSpeech") != "v":
                    return
                if _ENGLISH.fullmatch(language):
                    self._verbs[self._entry] = attributes.get("writtenForm", "")
                else:
                    self.left_out[f"verbs in the language {language!r}"] += 1
            case "Sense":
                self._members[attributes.get("synset", "")][self._entry] = line
            case "Synset" | "ExternalSynset":
                self._synset = self._synsets.setdefault(name, _Synset(line))
                if tag == "Synset":  # Its own texts come before those of an earlier extension.
                    self._synset.is_external, self._synset.line = False, line
                    self._added, self._synset.texts = self._synset.texts, {}
            case "Definition" | "Example" if self._synset and tag not in self._synset.texts:
                if _ENGLISH.fullmatch(language):
                    self._inside, self._synset.texts[tag] = tag, ""
                elif tag == "Definition":
                    self._synset.other_language = language

    def _characters(self, text: str) -> None:
        if self._synset and self._inside and len(self._synset.texts[self._inside]) < _LONGEST:
            self._synset.texts[self._inside] += text

    def _end(self, tag: str) -> None:
        self._inside = None
        if tag == "Synset" and self._synset:
            self._synset.texts = self._added | self._synset.texts
        if tag in ("Synset", "ExternalSynset"):
            self._synset = None
