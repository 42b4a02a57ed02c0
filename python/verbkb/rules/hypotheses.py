"""Hypothesis rules: a sense's roles beside its parsed definition, not yet aligned (section 3.1)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from verbkb.forms import Form
from verbkb.language.definitions import read_clauses, without_unread
from verbkb.language.definitions_doubts import is_doubtful, is_involved, shortened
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
    #: Whether to leave out relative and adverbial clauses, which are often misread.
    terse: bool = False
    #: Labelled clauses, with their objects put in, to read in place of a part's own. The key is
    #: the part's number, and whether the use has an object.
    readings: Mapping[tuple[int, bool], Sequence[Words]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """One use of a sense, and the sense-tagged clauses of one part of its definition."""

    entry: Entry
    use: Nodes
    part: Part
    clauses: tuple[Form, ...]
    #: The probability that the senses of its verbs are right.
    confidence: float
    #: Whether its forms show no sign of having been misread.
    understood: bool
    #: The number of the part.
    number: int
    #: Whether its clauses were labelled, so that they mark the only place of the object.
    labelled: bool


class _Draft(NamedTuple):
    entry: Entry
    use: Nodes
    part: Part
    clauses: Sequence[Words]
    number: int
    labelled: bool


class _Reading(NamedTuple):
    """The words of a clause that were read, their form, and whether that looks right."""

    words: Words
    form: Form | None
    sound: bool


def hypothesis_rules(entries: Sequence[Entry], reader: Reader, tagger: Tagger) -> list[Hypothesis]:
    """Return a hypothesis rule for each part of each definition, and each use that it defines."""
    drafts = [draft for entry in entries for draft in _drafts(entry, tagger) if draft.clauses]
    wanted = [(c, each.entry.terse and not each.labelled) for each in drafts for c in each.clauses]
    read = iter(_readings(wanted, reader, tagger.lexicon))
    hypotheses = []
    for entry, use, part, clauses, number, labelled in drafts:
        readings = [next(read) for _ in clauses]
        tagged = [tagger.tag(r.form, entry.evidence, entry.sense) for r in readings if r.form]
        if len(tagged) == len(readings):
            words = [reading.words for reading in readings]
            hypothesis = Hypothesis(
                entry,
                _with_stranded(use, words),
                part if words == list(clauses) else replace(part, whole=False),
                tuple(each.form for each in tagged),
                min(each.confidence for each in tagged),
                all(reading.sound for reading in readings),
                number,
                labelled,
            )
            hypotheses.append(hypothesis)
    return hypotheses


def _drafts(entry: Entry, tagger: Tagger) -> Iterator[_Draft]:
    for number, part in enumerate(split(entry.definition, tagger.lexicon)):
        for use, clauses in _worded_uses(entry, part, tagger):
            labelled = entry.readings.get((number, role_in(use, "object") is not None))
            if labelled is None:
                worded = [_with_object_of_means(clause, entry, tagger) for clause in clauses]
                yield _Draft(entry, use, part, worded, number, labelled=False)
            else:
                cut = Part(tuple(labelled), alternatives=True, whole=False)
                yield _Draft(entry, use, cut, labelled, number, labelled=True)


def _with_object_of_means(clause: Words, entry: Entry, tagger: Tagger) -> Words:
    """In "put out by crushing", what is put out is also what is crushed."""
    if OBJECT not in clause or clause[-2] != "by" or not clause[-1].endswith("ing"):
        return clause
    verbs = tagger.lexicon.lemmas(clause[-1], "v")
    transitive = verbs and tagger.transitivity(verbs[0], entry.evidence) > 0.5
    return (*clause, OBJECT) if transitive else clause


def _readings(
    clauses: Sequence[tuple[Words, bool]], reader: Reader, lexicon: Lexicon
) -> list[_Reading]:
    """Read each clause, or else its longest beginning that is sound and, if asked, terse."""

    def read(texts: Sequence[Words]) -> dict[Words, Form | None]:
        return dict(zip(texts, read_clauses(texts, reader), strict=True))

    def is_good(words: Words, terse: bool) -> bool:
        if (form := forms[words]) is None or is_doubtful(words, form, lexicon):
            return False
        return not (terse and is_involved(words, form))

    forms = read([words for words, _ in clauses])
    shorter = {clause: list(shortened(clause[0])) for clause in clauses if not is_good(*clause)}
    forms |= read([words for beginnings in shorter.values() for words in beginnings])
    readings = []
    for whole, terse in clauses:
        good = (words for words in shorter.get((whole, terse), ()) if is_good(words, terse))
        words = next(good, whole)
        form = forms[words]
        readings.append(_Reading(words, form and without_unread(form), is_good(words, False)))
    return readings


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


def _ends_in_object(gap: Gap) -> bool:
    """Tell whether the object comes last, after its verb or a word such as "over"."""
    before = gap.words[-2]
    return gap.words[-1] == OBJECT and (before == gap.verb or is_a(before, "either"))


def _worded(clause: Words, gap: Gap | None, need: float, least: float, lexicon: Lexicon) -> Words:
    rest = [word for word in clause[1:] if not is_a(word, "particle")]
    named = len(rest) > 1 and is_a(rest[0], "preposition") and is_a(rest[1], "indefinite")
    if named:
        least = max(least, 0.6 if len(rest) + 1 == len(clause) else 1.0)
    elif least < 1 and gap and _ends_in_object(gap):
        # Nothing follows, so nothing else can be the object.
        least = 0.01 if gap.words[-2] == gap.verb else 0.0
    if gap and need >= least:
        return gap.words
    return closed(tuple(word for word in clause if word != TYPICAL_OBJECT), lexicon)
