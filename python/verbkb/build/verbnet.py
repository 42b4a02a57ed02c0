"""The ``verbnet`` stage: rules from VerbNet's semantics, for what definitions leave unsaid.

They tell who ends up with a thing, what moves, where it ends up and what state it is left in.
What holds only at the start of an event is left out, because a rule has no time.
"""

from collections.abc import Iterator, Mapping, Sequence

from verbkb.build.rules_steps import reviewed
from verbkb.build.tables import read_table
from verbkb.build.verbnet_classes import Frame, classes_by_sense
from verbkb.build.wordnet import wordnet
from verbkb.engine import Store
from verbkb.forms import ROLES, SLOTS, Form, Predicate, Typed
from verbkb.lexicon import Lexicon
from verbkb.rules.rule import Rule
from verbkb.terms import Compound, Var

#: The key, a role or a preposition, under which a sense has each participant.
type Keys = dict[str, str]

_CONVERSE = 0.95
_USUAL = 0.15
_MOVED = ("Theme", "Patient", "Asset")
#: The preposition of a place that a thing is moved to, and of the place where it then is.
_PLACES = {"in": "in", "into": "in", "on": "on", "onto": "on", "under": "under"}
#: VerbNet leaves some prepositions open; the thematic role tells which is meant.
_PREPOSITIONS = {"Source": "from", "Recipient": "to", "Destination": "place"}
_VARIABLES = tuple(map(Var, "XYZW"))


def build() -> Iterator[Compound]:
    """Yield the facts of the rules."""
    lexicon = Lexicon(Store())
    return (rule.fact() for rule in reviewed(verbnet_rules(lexicon), lexicon))


def verbnet_rules(lexicon: Lexicon) -> Iterator[Rule]:
    """Yield the rules that the tables in ``data/verbnet`` draw from VerbNet."""
    senses = [sense for sense in sorted(classes_by_sense()) if _is_usual(sense, lexicon)]
    for row in read_table("verbnet/meanings.tsv"):
        for sense in senses:
            file = wordnet().synset(sense).lexname().removeprefix("verb.")
            if sense != row["sense"] and file in row["files"].split():
                readings = _readings(sense, row["predicate"], row["classes"].split(), lexicon)
                yield from _rules(sense, row, readings)
    for row in read_table("verbnet/converses.tsv"):
        for head, body in ((row["first"], row["second"]), (row["second"], row["first"])):
            given, implied = (_fullest_transfer(sense, lexicon) for sense in (head, body))
            yield _rule(head, given, body, {implied[name]: name for name in given}, _CONVERSE)


def _is_usual(sense: str, lexicon: Lexicon) -> bool:
    """Tell whether some word often has a sense. VerbNet's links to rare senses are loose."""
    priors = (dict(lexicon.senses(word, "v"))[sense] for word in lexicon.words(sense))
    return max(priors) >= _USUAL


def _rules(sense: str, row: Mapping[str, str], readings: Sequence[Keys]) -> Iterator[Rule]:
    """Yield a row's rule for the reading of a sense that has the most of its participants."""
    wanted = dict(pair.split("=") for pair in row["roles"].split())
    required = {name for name in wanted.values() if not name.endswith("?")}
    usable = [keys for keys in readings if required <= keys.keys() and keys["thing"] in ROLES]
    if not usable:
        return
    keys = max(usable, key=lambda keys: sum(n.rstrip("?") in keys for n in wanted.values()))
    roles = {role: name.rstrip("?") for role, name in wanted.items() if name.rstrip("?") in keys}
    if len({keys[name] for name in roles.values()}) < len(roles):
        return
    probability = float(row["probability"])
    if roles.pop("place", None):
        for moved, located in _PLACES.items():
            placed = keys | {"place": moved}
            yield _rule(sense, placed, row["sense"], roles | {located: "place"}, probability)
    else:
        yield _rule(sense, keys, row["sense"], roles, probability)


def _rule(head: str, keys: Keys, body: str, roles: Mapping[str, str], probability: float) -> Rule:
    """Return the rule whose body gives ``roles`` to the participants that are under ``keys``."""
    used = [name for name in keys if name in roles.values()]
    variables = dict(zip(used, _VARIABLES, strict=False))
    head_args: list[tuple[str, Form]] = [
        # A typed variable must be present: nothing is "on something" for merely being put.
        (keys[name], Typed(variable, ("thing",)) if name == "place" else variable)
        for name, variable in variables.items()
    ]
    body_args = tuple((role, variables[name]) for role, name in roles.items())
    return Rule(
        "verbnet", Predicate(head, tuple(head_args)), Predicate(body, body_args), probability
    )


def _fullest_transfer(sense: str, lexicon: Lexicon) -> Keys:
    classes = [verb_class.name for verb_class in classes_by_sense()[sense]]
    keys = max(_readings(sense, "transfer", classes, lexicon), key=len)
    return {name: keys[name] for name in ("giver", "thing", "taker")}


def _readings(sense: str, predicate: str, classes: Sequence[str], lexicon: Lexicon) -> list[Keys]:
    """Return the keys of a predicate's participants, for each frame that fits a semframe."""
    frames = [
        frame
        for verb_class in classes_by_sense()[sense]
        if verb_class.name in classes
        for frame in verb_class.frames
        if frame.plain
    ]
    return [
        {name: keys[role] for name, role in _participants(frame, predicate).items() if role in keys}
        for semframe in lexicon.semframes(sense)
        for frame in frames
        if (keys := _keys(frame, dict(semframe.roles)))
    ]


def _keys(frame: Frame, semframe: Mapping[str, str]) -> Keys:
    """Return the key of each of a frame's thematic roles, or nothing if the semframe differs."""
    slots = dict(frame.slots)
    if slots.keys() & SLOTS != semframe.keys() & SLOTS:
        return {}
    if (slots.get("object") == "Recipient") != (semframe.get("object") == "recipient"):
        return {}
    if "object" in slots and slots["subject"] not in ("Agent", "Cause", "Causer"):
        return {}
    keys = {}
    for slot, role in frame.slots:
        if key := _PREPOSITIONS.get(role) if slot == "?" else slot:
            keys[role] = semframe.get(key, key)
    return keys


def _participants(frame: Frame, predicate: str) -> dict[str, str]:
    """Return the thematic role of each participant of a predicate, if the frame has it."""
    roles = {role for _, role in frame.slots}
    same = {
        s.args[1].lstrip("?"): s.args[0] for s in frame.semantics if s.name == "equals" and s.args
    }
    found: dict[str, str] = {}
    for statement in frame.semantics:
        time, *rest = (arg.lstrip("?") for arg in statement.args)
        args = [arg if arg in roles else same.get(arg, arg) for arg in rest]
        name = f"not {statement.name}" if statement.negated else statement.name
        if name == "path_rel":
            found |= _path(predicate, time, args)
        elif name == predicate and name != "transfer" and time != "start(E)":
            if found.get("thing") in _MOVED:  # a carrier moves too, but the load is the point
                continue
            found |= zip(("thing", "other"), (arg for arg in args if arg in roles), strict=False)
    return {"cause": "Agent"} | found if found else {}


def _path(predicate: str, time: str, args: Sequence[str]) -> dict[str, str]:
    """Return the participants of one end of a path, which VerbNet gives in any order."""
    ends = {
        ("transfer", "ch_of_poss", "start(E)"): "giver",
        ("transfer", "ch_of_poss", "end(E)"): "taker",
        ("placed", "ch_of_loc", "end(E)"): "place",
    }
    name = ends.get((predicate, args[2], time))
    thing = next((arg for arg in args[:2] if arg in _MOVED), None)
    if name is None or thing is None:
        return {}
    return {"thing": thing, name: args[1] if args[0] == thing else args[0]}
