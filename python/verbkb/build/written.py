"""The stage ``written``: the rules in ``data/rules/``, which no definition gives.

``data/README.md`` has their format. Each side is read by the same reader as a user's sentence.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

from verbkb.build.meanings import meaning_name
from verbkb.build.tables import NEW_VERBS, new_verbs
from verbkb.cache import ROOT
from verbkb.engine import Store
from verbkb.errors import SetupError
from verbkb.forms import (
    Entity,
    Form,
    Not,
    Predicate,
    Same,
    Typed,
    Unread,
    parts,
    rewritten,
)
from verbkb.language import Reader
from verbkb.lexicon import Lexicon
from verbkb.rules.phases import in_phase, phased
from verbkb.rules.rule import Rule, Strength, unknown_verbs
from verbkb.terms import Compound, Term, Var, term

#: The strength and the probability that a mark stands for.
_MARKS: frozendict[str, tuple[Strength, float]] = frozendict(
    {"": ("strict", 0.96), "~": ("typical", 0.75), "?": ("hint", 0.4)}
)
_REQUIRED = re.compile(r"\b([xyzw])(:[\w|.-]+)?!")
_TYPES = re.compile(r"(?<=\b[xyzw]):[\w|.-]+")
_SIDE = re.compile(r"\s*([~?]?)([=!]?)([<@]?)\s*(.+?)(?: \[(\w+)\])?\s*")


@dataclass(frozen=True)
class Line:
    """One head and one of its consequences, as they are written."""

    head: str
    #: `~` for a typical consequence, and `?` for a hint.
    mark: str
    #: `=` if it holds in both directions, and `!` if it is denied.
    sign: str
    #: `<` for a state that the head ends, and `@` for one that holds at its time.
    phase: str
    body: str
    #: The labels of the meanings of the head's verb and the body's, where they are not the usual.
    meanings: tuple[str | None, str | None]


def build() -> Iterator[Compound]:
    """Yield the rules, the states that they are stored under, and new and ergative verbs."""
    lines = list(written_lines())
    store = Store()
    store.add(new := [term("rule_verb", verb) for verb in new_verbs()])
    yield from new
    lexicon = Lexicon(store)
    forms = read_sides(Reader(lexicon), lines)
    likeliest: dict[str, Rule] = {}
    unread = 0
    for line in lines:
        found = list(_line_rules(line, forms, lexicon))
        unread += not found
        for rule in found:
            if rule.probability > getattr(likeliest.get(rule.id), "probability", 0):
                likeliest[rule.id] = rule
    if unknown := unknown_verbs(likeliest.values(), lexicon):
        raise SetupError(f"correct these verbs, or add them to {NEW_VERBS}: {', '.join(unknown)}")
    print(f"written: {unread:,} of {len(lines):,} consequences were not read", file=sys.stderr)
    yield from (term("ergative", verb) for verb in _inchoative_verbs(store))
    for rule in likeliest.values():
        yield rule.fact()
        if rule.key != rule.head.verb:
            yield term("written_key", rule.head.verb, rule.key)
        if _is_causative(rule):
            yield term("ergative", rule.head.verb)


def written_lines() -> Iterator[Line]:
    """Yield each consequence in ``data/rules/`` with its head."""
    for path in sorted((ROOT / "data" / "rules").glob("*.rules")):
        for text in path.read_text(encoding="utf-8").splitlines():
            given, arrow, bodies = text.partition("=>")
            if arrow and not text.startswith("#") and (side := _SIDE.fullmatch(given)):
                head = _REQUIRED.sub(lambda match: match[1] + (match[2] or ":thing"), side[4])
                for each in filter(None, map(_SIDE.fullmatch, bodies.split(";"))):
                    body = _TYPES.sub("", each[4])
                    yield Line(head, each[1], each[2], each[3], body, (side[5], each[5]))


def read_sides(reader: Reader, lines: Iterable[Line]) -> dict[str, Form]:
    """Return the form of each side that can be read whole."""
    texts = sorted({text for line in lines for text in (line.head, line.body)})
    return {
        text: rewritten(form, _without_text)
        for text, form in zip(texts, reader.read_patterns(texts), strict=True)
        if not any(isinstance(part, Unread) for part in parts(form))
    }


def _without_text(part: Form) -> Form:
    return replace(part, text="") if isinstance(part, Entity) else part


def _line_rules(line: Line, forms: Mapping[str, Form], lexicon: Lexicon) -> Iterator[Rule]:
    """Yield the rules that a line states: its own, that a state is over, and its converse."""
    if line.head not in forms or line.body not in forms:
        return
    head, body = map(_pinned, (forms[line.head], forms[line.body]), line.meanings, strict=True)
    for rule in _rules(head, Not(body) if line.sign == "!" else body, line.mark):
        if line.phase:
            yield in_phase(rule, "before" if line.phase == "<" else "during")
        else:
            yield phased(rule, lexicon, results=True)
        if line.phase == "<":
            yield replace(rule, body=Not(body), phase="after")
    if line.sign == "=":
        types = {part.variable: part for part in parts(head) if isinstance(part, Typed)}
        for rule in _rules(_substituted(body, types), _substituted(head, {}), line.mark):
            yield phased(rule, lexicon, results=True)


def _pinned(side: Form, label: str | None) -> Form:
    """Return a side whose verb has a meaning. *Be* and *become* have only one."""
    readings = side.forms if isinstance(side, Same) else (side,)
    events = [each for each in readings if isinstance(each, Predicate)]
    if label != "other":
        events = [each for each in events if each.verb not in ("be", "become")][:1]
    if not (label and events) or (name := meaning_name(events[0].verb, label)) == "usual":
        return side
    pinned: dict[Form, Form] = {
        each: replace(each, features=(*each.features, ("meaning", name))) for each in events
    }
    return rewritten(side, lambda part: pinned.get(part, part))


def _rules(head: Form, body: Form, mark: str) -> Iterator[Rule]:
    literal = head.forms[0] if isinstance(head, Same) else head
    if isinstance(literal, Predicate) and _variables(literal) & _variables(body):
        event = replace(literal, features=tuple(f for f in literal.features if f[0] == "meaning"))
        strength, probability = _MARKS[mark]
        yield Rule("written", event, body, probability, strength=strength)


def _variables(form: Form) -> set[Var]:
    return {part for part in parts(form) if isinstance(part, Var)}


def _substituted(form: Form, types: Mapping[Var, Typed]) -> Form:
    """Return ``form`` with exactly these types on its variables."""

    def retyped(part: Form) -> Form:
        variable = part.variable if isinstance(part, Typed) else part
        return types.get(variable, variable) if isinstance(variable, Var) else part

    return rewritten(form, retyped)


def _inchoative_verbs(store: Store) -> Iterator[str]:
    """Yield the verbs whose subject, when they have no object, is mostly what is affected."""
    anything = [Var("_")] * 3
    frames: dict[Term, list[tuple[Any, ...]]] = defaultdict(list)
    for fact in store.facts(term("semframe", *anything)):
        frames[fact.args[0]].append(fact.args[1:])
    balance: dict[Any, float] = defaultdict(float)
    for fact in store.facts(term("verb_sense", *anything)):
        verb, sense, prior = cast(tuple[str, str, float], fact.args)
        for probability, pairs in frames[sense]:
            roles = dict(pair.args for pair in pairs)
            if not roles.keys() & {"object", "complement"}:
                undergoes = roles.get("subject") in ("affected", "theme")
                balance[verb] += prior * probability * (1 if undergoes else -1)
    yield from (verb for verb, weight in balance.items() if weight > 0)


def _is_causative(rule: Rule) -> bool:
    """Tell whether the rule has the shape "x broke y, so y broke"."""
    acted_on = rule.head.get("object")
    return (
        isinstance(rule.body, Predicate)
        and rule.body.verb == rule.head.verb
        and acted_on is not None
        and rule.body.get("subject") in _variables(acted_on)
    )
