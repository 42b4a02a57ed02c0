"""Hypothesis rules: a sense's roles beside its parsed definition, not yet aligned (section 3.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from verbkb.forms import Form
from verbkb.language.definitions import read_clauses, without_unread
from verbkb.language.definitions_gaps import OBJECT, Gap, closed, find_gap
from verbkb.language.definitions_text import TYPICAL_OBJECT, Part, Words, is_a, split
from verbkb.language.reader import Reader
from verbkb.lexicon import Lexicon
from verbkb.rules.alignment import Node, Nodes
from verbkb.rules.senses import Evidence, Tagger, no_evidence
from verbkb.rules.uses import Uses, role_in


@dataclass(frozen=True, slots=True)
class Entry:
    """A sense to be defined."""

    sense: str
    definition: str
    uses: Uses
    evidence: Evidence = no_evidence
    #: The verb and noun senses that the dictionary links it to.
    linked: frozenset[str] = frozenset()
    #: Nouns that are known to be its objects.
    typical: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """One use of a sense, and the sense-tagged clauses of one part of its definition."""

    entry: Entry
    use: Nodes
    part: Part
    clauses: tuple[Form, ...]
    #: The probability that the senses of its verbs are right.
    confidence: float
    #: Whether the reader understood every word. Those that it did not are left out.
    understood: bool


def hypothesis_rules(entries: Sequence[Entry], reader: Reader, tagger: Tagger) -> list[Hypothesis]:
    """Return a hypothesis rule for each part of each definition, and each use that it defines."""
    drafts = [
        (entry, use, part, clauses)
        for entry in entries
        for part in split(entry.definition, tagger.lexicon)
        for use, clauses in _worded_uses(entry, part, tagger)
        if clauses
    ]
    read = iter(read_clauses([clause for *_, clauses in drafts for clause in clauses], reader))
    hypotheses = []
    for entry, use, part, clauses in drafts:
        forms = [next(read) for _ in clauses]
        known = [form and without_unread(form) for form in forms]
        tagged = [tagger.tag(form, entry.evidence, entry.sense) for form in known if form]
        if len(tagged) == len(forms):
            confidence = min(each.confidence for each in tagged)
            bodies = tuple(each.form for each in tagged)
            roles = _with_stranded(use, clauses)
            hypotheses.append(Hypothesis(entry, roles, part, bodies, confidence, known == forms))
    return hypotheses


def _with_stranded(use: Nodes, clauses: Sequence[Words]) -> Nodes:
    """Give a use that has no object the preposition that its definition strands: "talk with"."""
    before = (clause[clause.index(OBJECT) - 1] for clause in clauses if OBJECT in clause)
    slot = next((word for word in before if is_a(word, "preposition") and word != "of"), None)
    if slot is None or role_in(use, "object") or role_in(use, slot):
        return use
    return (*use, Node(slot, slot))


def _worded_uses(entry: Entry, part: Part, tagger: Tagger) -> Iterator[tuple[Nodes, list[Words]]]:
    """Yield each use with the clauses that define it, and their objects put in where it has one."""
    uses = entry.uses
    gaps = [find_gap(clause, tagger.lexicon) for clause in part.clauses]
    clauses = [
        (clause, gap, _need(gap, entry, tagger))
        for clause, gap in zip(part.clauses, gaps, strict=True)
    ]
    if uses.transitive and uses.intransitive and uses.alternates:
        causative = [
            gap.words if gap else clause
            for clause, gap, need in clauses
            if need > 0.2 or (not gap and is_a(clause[0], "causing"))
        ]
        inchoative = [
            clause
            for clause, gap, need in clauses
            if need < 0.8 and (gap or not is_a(clause[0], "causing"))
        ]
        yield uses.transitive, causative
        yield uses.intransitive, inchoative
    elif use := uses.transitive or uses.intransitive or ():
        least = 1.0 if not uses.transitive else 0.3 if uses.intransitive else 0.05
        yield use, [_worded(*each, least, tagger.lexicon) for each in clauses]


def _need(gap: Gap | None, entry: Entry, tagger: Tagger) -> float:
    """Return how likely a clause is to lack an object."""
    if gap is None:
        return 0.0
    return min(tagger.transitivity(gap.verb, entry.evidence), 0.99) if gap.verb else 1.0


def _worded(clause: Words, gap: Gap | None, need: float, least: float, lexicon: Lexicon) -> Words:
    rest = [word for word in clause[1:] if not is_a(word, "particle")]
    named = len(rest) > 1 and is_a(rest[0], "preposition") and is_a(rest[1], "indefinite")
    if named:
        least = max(least, 0.6 if len(rest) + 1 == len(clause) else 1.0)
    elif least < 1 and gap and gap.words[-1] == OBJECT and gap.words[-2] == gap.verb:
        least = 0.01  # Nothing follows the verb, so nothing else can be its object.
    if gap and need >= least:
        return gap.words
    return closed(tuple(word for word in clause if word != TYPICAL_OBJECT), lexicon)
