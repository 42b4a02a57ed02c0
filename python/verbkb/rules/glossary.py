"""What a user's dictionary does not say about its verbs: their semframes, and their links.

They are inferred from each definition, its example, and the verb that it starts with.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from verbkb.forms import Entity, Form, Predicate, parts
from verbkb.language.definitions_gaps import find_gap
from verbkb.language.definitions_text import Words, is_a, split
from verbkb.lexicon import Semframe
from verbkb.morphology import folded
from verbkb.rules.dictionaries import Definition
from verbkb.rules.hypotheses import Entry
from verbkb.rules.senses import Frame, Tagger
from verbkb.rules.uses import Uses, uses_of
from verbkb.terms import term

#: The odds that a word has the glossary's own sense of it, and the sense being defined.
_OWN_ODDS, _ITSELF = 10.0, 1e-6
#: The least share of a verb's uses that counts.
_SOMETIMES = 0.15
_SUBJECT_ROLES = ("agent", "experiencer", "stimulus")
_OBJECT_ROLES = ("affected", "theme", "effect", "experiencer", "stimulus")
#: How many of the glossary's verbs are followed to find the roles of the last one.
_DEEPEST = 8


@dataclass(frozen=True, slots=True)
class _Shape:
    """The roles of a sense's subject and object, and which of its two uses it has."""

    subject: str = "agent"
    object: str = "affected"
    transitive: bool = True
    intransitive: bool = False
    #: Whether the subject without an object is what is acted on: "the milk separated".
    ergative: bool = False


class Glossary:
    """A user's senses. The lexicon must already know their verbs."""

    def __init__(self, definitions: Mapping[str, Definition], tagger: Tagger) -> None:
        """``definitions`` maps each sense to its definition."""
        self._definitions = definitions
        self._tagger = tagger
        self._lexicon = tagger.lexicon
        self._senses: dict[str, list[str]] = {}
        for sense in sorted(definitions):
            self._senses.setdefault(definitions[sense].lemma, []).append(sense)

    def semframes(self, sense: str, example: Sequence[Form]) -> list[Semframe]:
        """Return the semframes of a sense, given the reading of its example."""
        shape = self._shape(sense, ())
        shown = [event.get("object") is not None for event in self._events(sense, example)]
        frames: list[Frame] = []
        if shape.transitive or any(shown):
            frames.append((("subject", shape.subject), ("object", shape.object)))
        if shape.intransitive or not all(shown):
            frames.append((("subject", shape.object if shape.ergative else shape.subject),))
        return [Semframe(1 / len(frames), frame) for frame in frames]

    def entries(
        self, sense: str, semframes: Sequence[Semframe], example: Sequence[Form]
    ) -> Iterator[Entry]:
        """Yield a sense once for each use, since nothing says which one its definition is of."""
        definition = self._definitions[sense]
        objects = (event.get("object") for event in self._events(sense, example))
        typical = frozenset(thing.head for thing in objects if isinstance(thing, Entity))

        def evidence(lemma: str, pos: str) -> Mapping[str, float]:
            own = self._senses.get(lemma, ()) if pos == "v" else ()
            return {other: _ITSELF if other == sense else _OWN_ODDS for other in own}

        linked = frozenset(self._namesakes(definition))
        uses = uses_of(semframes)
        for each in (Uses(uses.transitive, None), Uses(None, uses.intransitive)):
            if each.distinct:
                yield Entry(sense, definition.definition, each, evidence, linked, typical)

    def _events(self, sense: str, example: Sequence[Form]) -> list[Predicate]:
        found = (part for form in example for part in parts(form) if isinstance(part, Predicate))
        return [event for event in found if event.verb == self._definitions[sense].lemma]

    def _namesakes(self, definition: Definition) -> Iterator[str]:
        """Yield the senses of the nouns that a verb is made from: "pallet" for "palletize"."""
        for word in sorted(set(re.findall(r"\w+", folded(definition.definition)))):
            for noun in self._lexicon.lemmas(word, "n")[:1] if len(word) > 2 else ():
                if noun.removesuffix("e") in definition.lemma:
                    yield from (sense for sense, _ in self._lexicon.senses(noun, "n"))

    def _shape(self, sense: str, above: tuple[str, ...]) -> _Shape:
        found = split(self._definitions[sense].definition, self._lexicon)
        clauses = [clause for part in found for clause in part.clauses]
        shapes = [self._clause_shape(clause, (*above, sense)) for clause in clauses] or [_Shape()]
        gapped = next((shape for shape in shapes if not shape.intransitive), None)
        return gapped or next((shape for shape in shapes if shape.transitive), shapes[0])

    def _clause_shape(self, clause: Words, above: tuple[str, ...]) -> _Shape:
        gap = find_gap(clause, self._lexicon)
        verb = gap.verb if gap and gap.verb else clause[0]
        own = [sense for sense in self._senses.get(verb, ()) if sense not in above]
        if own and len(above) < _DEEPEST:
            root = self._shape(own[0], above)
        else:
            root = self._shipped_shape(verb)
        if gap is None:
            named = any(is_a(word, "indefinite") for word in clause[1:3])
            acts = named or not is_a(clause[0], "copula")
            return _Shape(
                root.subject if not acts else "agent", transitive=acts, intransitive=not named
            )
        if gap.verb is None:
            return _Shape(
                object="affected" if is_a(clause[0], "causing", "controlling") else "theme"
            )
        return root

    def _shipped_shape(self, verb: str) -> _Shape:
        """Return the shape of a verb's commonest shipped sense."""
        senses = [s for s, _ in self._lexicon.senses(verb, "v") if s not in self._definitions]
        if not senses:
            return _Shape(intransitive=True)
        share = self._tagger.transitivity(
            verb, lambda *_: dict.fromkeys(self._senses.get(verb, ()), 0.0)
        )
        if self._lexicon.store.facts(term("ergative", verb)):
            return _Shape(intransitive=True, ergative=True)
        transitive = share > _SOMETIMES
        frames = [dict(frame.roles) for s in senses[:3] for frame in self._lexicon.semframes(s)]
        roles = next((frame for frame in frames if ("object" in frame) == transitive), {})
        subject, thing = roles.get("subject", "agent"), roles.get("object", "affected")
        if transitive and (subject not in _SUBJECT_ROLES or thing not in _OBJECT_ROLES):
            subject, thing = "agent", "affected"
        return _Shape(subject, thing, transitive, intransitive=share < 1 - _SOMETIMES)
