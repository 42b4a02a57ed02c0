"""The stage ``written``: the rules in ``data/rules/``, which no definition gives.

``data/README.md`` has their format. Each side is read by the same reader as a user's sentence.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, cast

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
    from_term,
    parts,
    rewritten,
    to_term,
)
from verbkb.language import Reader
from verbkb.lexicon import Lexicon
from verbkb.rules.rule import Rule, unknown_verbs
from verbkb.terms import Compound, Term, Var, term

PROBABILITIES = frozendict({"": 0.96, "=": 0.96, "!": 0.95, "~": 0.75, "?": 0.4})

_PHASES = frozendict({"<": "before", "@": "during"})
_REQUIRED = re.compile(r"\b([xyzw])(:[\w|.-]+)?!")
_TYPES = re.compile(r"(?<=\b[xyzw]):[\w|.-]+")
_CONSEQUENCE = re.compile(r"([=!~?]?)([<@]?)\s*(.+)")


@dataclass(frozen=True)
class Line:
    """One head and one of its consequences, as they are written."""

    head: str
    mark: str
    #: `<` for a state that the head ends, and `@` for one that holds at its time.
    phase: str
    body: str


def build() -> Iterator[Compound]:
    """Yield the rules, the keys that they are stored under, and the new and the ergative verbs."""
    lines = list(written_lines())
    store = Store()
    store.add(new := [term("rule_verb", verb) for verb in new_verbs()])
    yield from new
    forms = read_sides(Reader(Lexicon(store)), lines)
    likeliest: dict[str, Rule] = {}
    unread = 0
    for line in lines:
        found = list(line_rules(line, forms))
        unread += not found
        for rule in found:
            if rule.probability > getattr(likeliest.get(rule.id), "probability", 0):
                likeliest[rule.id] = rule
    if unknown := unknown_verbs(likeliest.values(), Lexicon(store)):
        raise SetupError(f"correct these verbs, or add them to {NEW_VERBS}: {', '.join(unknown)}")
    print(f"written: {unread:,} of {len(lines):,} consequences were not read", file=sys.stderr)
    yield from (term("ergative", verb) for verb in _inchoative_verbs(store))
    yield from _grouped(likeliest.values())
    for rule in likeliest.values():
        if rule.key != rule.head.verb:
            yield term("written_key", rule.head.verb, rule.key)
        if _is_causative(rule):
            yield term("ergative", rule.head.verb)


def _grouped(rules: Iterable[Rule]) -> Iterator[Compound]:
    """Yield ``written_rules(Key, Head, [then(Id, Body, P), ...])``: a head is stored once."""
    bodies: dict[tuple[str, Form], list[Compound]] = defaultdict(list)
    for rule in rules:
        bodies[rule.key, rule.head].append(
            term("then", rule.id, to_term(rule.body), rule.probability)
        )
    for (key, head), found in bodies.items():
        yield term("written_rules", key, to_term(head), found)


def written_rules(store: Store) -> Iterator[Rule]:
    """Yield the rules that this stage stored."""
    for fact in store.facts(term("written_rules", *[Var("_")] * 3)):
        _, head, bodies = cast(tuple[str, Term, list[Any]], fact.args)
        for _, body, probability in (each.args for each in bodies):
            yield Rule("written", cast(Predicate, from_term(head)), from_term(body), probability)


def written_lines() -> Iterator[Line]:
    """Yield each consequence in ``data/rules/`` with its head."""
    for path in sorted((ROOT / "data" / "rules").glob("*.rules")):
        for text in path.read_text(encoding="utf-8").splitlines():
            head, arrow, bodies = text.partition("=>")
            if arrow and not text.startswith("#"):
                head = _REQUIRED.sub(lambda match: match[1] + (match[2] or ":thing"), head.strip())
                for body in bodies.split(";"):
                    if match := _CONSEQUENCE.fullmatch(body.strip()):
                        yield Line(head, match[1], match[2], _TYPES.sub("", match[3]))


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


def line_rules(line: Line, forms: Mapping[str, Form]) -> Iterator[Rule]:
    """Yield the rules that a line states: one for each reading of its head, and its converse."""
    if line.head not in forms or line.body not in forms:
        return
    head, body = forms[line.head], forms[line.body]
    probability = PROBABILITIES[line.mark]
    if line.mark == "!" or line.phase == "<":
        yield from _rules(head, Not(body), probability)
    if line.mark != "!":
        yield from _rules(head, _phased(body, line.phase), probability)
    if line.mark == "=":
        types = {part.variable: part for part in parts(head) if isinstance(part, Typed)}
        yield from _rules(_substituted(body, types), _substituted(head, {}), probability)


def _phased(body: Form, mark: str) -> Form:
    """Return a state with the phase in which it holds."""
    if isinstance(body, Same):
        return Same(tuple(_phased(reading, mark) for reading in body.forms))
    if isinstance(body, Not):
        return Not(_phased(body.form, mark))
    if mark and isinstance(body, Predicate):
        return replace(body, features=(("phase", _PHASES[mark]), *body.features))
    return body


def _rules(head: Form, body: Form, probability: float) -> Iterator[Rule]:
    literal = head.forms[0] if isinstance(head, Same) else head
    if isinstance(literal, Predicate) and _variables(literal) & _variables(body):
        yield Rule("written", replace(literal, features=()), body, probability)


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
