"""The user's observations and measurements, and the facts in the store that follow from them.

Each change recomputes, from the records alone, the things that are linked to the changed ones. So
the facts never depend on the order of stating, and a retracted record leaves no trace.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from verbkb.engine import Store
from verbkb.errors import UnknownWordError
from verbkb.lexicon import Lexicon
from verbkb.physics.amounts import amount_of
from verbkb.physics.learning.items import ATTRIBUTES
from verbkb.physics.placement import Belief, ContradictionError, Link, Mark, place
from verbkb.physics.records import ConflictError, Measurement, Observation
from verbkb.physics.spreading import Filled, frame_messages, related_belief
from verbkb.physics.units import on_scale
from verbkb.terms import Compound, Term, Var, term

type Record = Observation | Measurement
#: An attribute and a thing's key.
type Node = tuple[str, str]
#: Facts under the pattern that removes them. None stands for no fact.
type Changes = dict[tuple[str, ...], Compound | None]

_ANY = Var("_")
_MOST_NAMED = 12
#: What was learned to be motionless yields at once to a fact that says it moves.
_STANDING_DEVIATION = 3.0


class Identity(NamedTuple):
    """What a name of the user's stands for."""

    name: str
    key: str
    #: The noun that a single object is a kind of, and otherwise empty.
    kind: str
    #: Whether the key is the user's own, and no noun of the dictionary.
    own: bool
    priors: Mapping[str, Belief]
    related: list[str]


class Ledger:
    """Keeps a store's facts in step with the user's records."""

    def __init__(self, store: Store, lexicon: Lexicon) -> None:
        self._store, self._lexicon = store, lexicon
        self.records: dict[str, Record] = {}
        self._identities: dict[tuple[str, str], Identity] = {}
        #: For each name, the kind that each record gives it.
        self._kinds: dict[str, dict[str, str]] = defaultdict(dict)
        self._entries: dict[str, tuple[Link | Mark, list[Identity]]] = {}
        self._ids_at: dict[Node, dict[str, Identity]] = defaultdict(dict)
        #: For each noun, the keys that spread to it.
        self._sources: dict[str, set[str]] = defaultdict(set)
        self._stated: dict[Node, tuple[Belief, Term]] = {}
        self._asserted: dict[tuple[str, ...], Compound] = {}

    def change(self, added: Mapping[str, Record], removed: Collection[str]) -> None:
        """Add and remove records. After an error, nothing has changed."""
        added = {key: record for key, record in added.items() if key not in self.records}
        gone = {key: self.records[key] for key in removed}
        for record in added.values():
            if isinstance(record, Measurement):
                amount_of(record.attribute, record.value)
        self._identify(name for record in added.values() for name in _names(record))
        touched = self._enter(added, gone)
        try:
            self._check_kinds(added)
            stated = self._placed(touched)
        except BaseException:
            self._enter(gone, added)
            raise
        for node in touched:
            self._stated.pop(node, None)
        self._stated |= stated
        nodes = touched | stated.keys()
        self._assert(self._record_facts(nodes, gone) | self._position_facts(nodes))

    def _identify(self, names: Iterable[tuple[str, str]]) -> None:
        missing = list(dict.fromkeys(name for name in names if name not in self._identities))
        rows: list[tuple[Term, Term]] = [(text, kind or []) for text, kind in missing]
        for name, found in zip(
            missing, self._store.call_many("physics/observations:identity", rows), strict=True
        ):
            if found is None:
                nearest = self._lexicon.nearest(name[1].lower(), "n")
                raise UnknownWordError.suggesting(
                    "kind of physical thing", name[1], [n for n in nearest if n != name[1].lower()]
                )
            spelling, key, kind, own, positions, related = found.args
            priors = dict(zip(ATTRIBUTES, (Belief(*pair.args) for pair in positions), strict=False))
            self._identities[name] = Identity(
                spelling, key, kind or "", own == "true", priors, related
            )
            if own != "true":
                self._identities.setdefault((key, ""), self._identities[name])

    def _enter(self, added: Mapping[str, Record], gone: Mapping[str, Record]) -> set[Node]:
        """Index the records by the things that they name, and return the nodes that changed."""
        renamed = self._note_kinds(added, gone)
        again = {
            key: self.records[key]
            for key, (_, things) in (self._entries.items() if renamed else ())
            if key not in gone and any(thing.name in renamed for thing in things)
        }
        touched: set[Node] = set()
        for key, record in (*gone.items(), *again.items()):
            del self.records[key]
            for thing in self._entries.pop(key)[1]:
                touched.add((record.attribute, thing.key))
                self._ids_at[record.attribute, thing.key].pop(key, None)
        for key, record in (*added.items(), *again.items()):
            things = [self._thing(text) for text, kind in _names(record) if not kind]
            self.records[key], self._entries[key] = record, (_entry(key, record, things), things)
            for thing in things:
                touched.add((record.attribute, thing.key))
                self._ids_at[record.attribute, thing.key][key] = thing
        return touched

    def _note_kinds(self, added: Mapping[str, Record], gone: Mapping[str, Record]) -> set[str]:
        """Return the names that have gained or lost a kind, and so stand for another thing."""
        renamed = set()
        for key, record in (*gone.items(), *added.items()):
            if isinstance(record, Measurement) and record.kind:
                name = self._identities[record.thing, record.kind].name
                renamed.add(name)
                if self._kinds[name].pop(key, None) is None:
                    self._kinds[name][key] = record.kind
                    self._identities[name, record.kind] = self._identities[
                        record.thing, record.kind
                    ]
        return renamed

    def _thing(self, text: str) -> Identity:
        plain = self._identities[text, ""]
        kinds = self._kinds.get(plain.name)
        return self._identities[plain.name, min(kinds.values())] if kinds else plain

    def _check_kinds(self, added: Mapping[str, Record]) -> None:
        for record in added.values():
            if isinstance(record, Measurement) and record.kind:
                thing = self._identities[record.thing, record.kind]
                for key, kind in self._kinds[thing.name].items():
                    if self._identities[thing.name, kind].priors != thing.priors:
                        raise self._conflict([key, record.id])

    def _conflict(self, ids: list[str]) -> ConflictError:
        named = [f"{key} ({self.records[key]})" for key in ids[:_MOST_NAMED]]
        if len(ids) == 1:
            return ConflictError(f"{named[0]} cannot hold: both names mean the same thing")
        more = f" and {len(ids) - _MOST_NAMED} more" if len(ids) > _MOST_NAMED else ""
        return ConflictError(f"these facts conflict: {'; '.join(named)}{more}. Retract one first")

    def _placed(self, touched: set[Node]) -> dict[Node, tuple[Belief, Term]]:
        """Return the position, and the basis for it, of all that is linked to ``touched``."""
        stated: dict[Node, tuple[Belief, Term]] = {}
        for attribute, (band, vague) in self._scales.items():
            things = self._linked(attribute, [key for each, key in touched if each == attribute])
            if not things:
                continue
            ids = sorted({key for thing in things for key in self._ids_at[attribute, thing]})
            entries = [self._entries[key][0] for key in ids]
            links = [entry for entry in entries if isinstance(entry, Link)]
            marks = [entry for entry in entries if isinstance(entry, Mark)]
            priors = {key: _prior(thing, attribute) or vague for key, thing in things.items()}
            try:
                beliefs = place(links, marks, priors, band)
            except ContradictionError as error:
                raise self._conflict(error.ids) from None
            bases: dict[str, Term] = {
                mark.a: term("measured", mark.id, _names(self.records[mark.id])[0][0])
                for mark in marks
            }
            stated |= {
                (attribute, key): (b, bases.get(key, "stated")) for key, b in beliefs.items()
            }
        return stated

    def _linked(self, attribute: str, waiting: list[str]) -> dict[str, Identity]:
        things: dict[str, Identity] = {}
        while waiting:
            key = waiting.pop()
            if key not in things and (facts := self._ids_at.get((attribute, key))):
                things[key] = facts[min(facts)]
                waiting.extend(thing.key for fact in facts for thing in self._entries[fact][1])
        return things

    def _record_facts(self, nodes: set[Node], gone: Iterable[str]) -> Changes:
        changes: Changes = {("observed", key): None for key in gone}
        for key in {key for node in nodes for key in self._ids_at.get(node, ())}:
            entry, record = self._entries[key][0], self.records[key]
            if isinstance(entry, Link) and isinstance(record, Observation):
                words = (record.b, record.a) if record.relation == "less" else (record.a, record.b)
                changes["observed", key] = term(
                    "observed", key, entry.a, record.attribute, entry.relation, entry.b, words
                )
        for key in {key for _, key in nodes}:
            facts = (self._ids_at.get((attribute, key), {}) for attribute in ATTRIBUTES)
            thing = next((each[min(each)] for each in facts if each), None)
            own = term("user_thing", key, thing.kind or []) if thing and thing.own else None
            changes["user_thing", key] = own
        return changes

    def _position_facts(self, nodes: set[Node]) -> Changes:
        reached = set(nodes)
        for attribute, key in nodes:
            plain = self._identities.get((key, ""))
            for noun in plain.related if plain and plain.key == key else ():
                self._sources[noun].add(key)
                reached.add((attribute, noun))
        self._identify((key, "") for _, key in reached - nodes)
        changes: Changes = {}
        for attribute, key in reached:
            found = self._position(attribute, key)
            fact = found and term("placed", key, attribute, term("-", *found[0]), found[1])
            changes["placed", key, attribute] = fact
        for attribute in {attribute for attribute, key in reached if key in self._fillers}:
            changes |= self._frame_facts(attribute)
        return changes

    def _position(self, attribute: str, key: str) -> tuple[Belief, Term] | None:
        if stated := self._stated.get((attribute, key)):
            return stated
        moved = {
            source: (before, after[0])
            for source in sorted(self._sources.get(key, ()))
            if (after := self._stated.get((attribute, source)))
            and (before := _prior(self._identities[source, ""], attribute))
            and abs(after[0].mean - before.mean) > 0.01
        }
        if not moved:
            return None
        prior = self._identities[key, ""].priors[attribute]
        return related_belief(prior, list(moved.values())), term("related", min(moved))

    def _frame_facts(self, attribute: str) -> Changes:
        before = {key: thing.priors[attribute] for key, thing in self._fillers.items()}
        after = {key: found[0] for key in before if (found := self._position(attribute, key))}
        changes: Changes = {("spread_frame", *frame[:3], attribute): None for frame in self._frames}
        for frame, message in frame_messages(
            self._frames, before, after, self._scales[attribute][0]
        ):
            fact = term("spread_frame", *frame[:3], attribute, message)
            changes["spread_frame", *frame[:3], attribute] = fact
        return changes

    def _assert(self, changes: Changes) -> None:
        changed = {key: fact for key, fact in changes.items() if self._asserted.get(key) != fact}
        old = [self._asserted.pop(key) for key in changed if key in self._asserted]
        new = {key: fact for key, fact in changed.items() if fact}
        self._store.replace(old, new.values())
        self._asserted |= new

    @cached_property
    def _scales(self) -> dict[str, tuple[float, Belief]]:
        """For each attribute, the band of "similar" and the prior of a new noun."""
        facts: Iterator[Any] = (
            fact.args for fact in self._store.facts(term("physical_scale", _ANY, _ANY, _ANY))
        )
        return {attribute: (band, Belief(*prior.args)) for attribute, prior, band in facts}

    @cached_property
    def _frames(self) -> list[Filled]:
        facts: list[Any] = self._store.facts(term("frame_fillers", *[_ANY] * 5))
        return [Filled(*fact.args) for fact in facts]

    @cached_property
    def _fillers(self) -> dict[str, Identity]:
        nouns = {noun for frame in self._frames for noun in (*frame.firsts, *frame.seconds)}
        self._identify((noun, "") for noun in nouns)
        return {noun: self._identities[noun, ""] for noun in nouns}


def _names(record: Record) -> list[tuple[str, str]]:
    """Return each name in a record, bare and with any kind that the record gives it."""
    if isinstance(record, Observation):
        return [(record.a, ""), (record.b, "")]
    return [(record.thing, ""), *([(record.thing, record.kind)] if record.kind else [])]


def _entry(key: str, record: Record, things: list[Identity]) -> Link | Mark:
    if isinstance(record, Measurement):
        point = on_scale(record.attribute, amount_of(record.attribute, record.value))
        return Mark(key, things[0].key, point)
    a, b = (thing.key for thing in things)
    return (
        Link(key, b, "greater", a)
        if record.relation == "less"
        else Link(key, a, record.relation, b)
    )


def _prior(thing: Identity, attribute: str) -> Belief | None:
    prior = thing.priors.get(attribute)
    if prior and attribute == "speed" and prior.mean <= on_scale("speed", 0):
        return Belief(prior.mean, _STANDING_DEVIATION)
    return prior
