"""Role alignment applied to hypothesis rules, which makes them inference rules.

Phase 1 matches the head's roles with the open places of the root, and then what is left with those
of each further predicate (section 3.2). Phase 2 gives each predicate of the body the roles of its
own sense's definition, so that chaining is matching by name (section 4.1).
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from verbkb.forms import SLOTS, And, Entity, Form, Or, Predicate, Quality, parts, rewritten
from verbkb.language.definitions import MISSING_OBJECT, MISSING_SUBJECT
from verbkb.language.definitions_text import is_a
from verbkb.rules.alignment import Matching, Model, Node, Nodes, train
from verbkb.rules.hypotheses import Hypothesis
from verbkb.rules.places import Place, open_places
from verbkb.rules.rule import Rule
from verbkb.rules.senses import PLACEHOLDERS, Frame, Tagger, slots_of
from verbkb.rules.uses import head_of
from verbkb.terms import Var

#: Gives the matching of two sets of roles, and its score.
type Matcher = Callable[[Nodes, Nodes], tuple[Matching, float]]

#: The probability of a rule whose verbs' senses are a guess, and of one whose senses are clear.
_LEAST_SURE, _SUREST = 0.72, 0.97
#: Factors for a typical object that was taken for the participant, and for a doubtful parse.
_WITH_CONCEPT, _DOUBTFUL = 0.9, 0.6
_SOMETHING = Entity("thing", text="something")
#: The role of a slot that no semframe names.
_USUAL_ROLES = {
    "subject": "agent",
    "object": "theme",
    "indirect": "recipient",
    "complement": "content",
    "state": "attribute",
}
#: The roles that a verb may also say after "about" or "for".
_TOPICS = ("theme", "stimulus", "content")
#: What a concept must be to have a role through its preposition.
_KINDS = {
    "recipient": ("causal_agent.n.01", "group.n.01"),
    "partner": ("causal_agent.n.01", "group.n.01"),
    "instrument": ("physical_entity.n.01",),
}


class Filled(NamedTuple):
    """A place of a clause, and the role of the head that fills it."""

    place: Place
    node: Node


@dataclass(frozen=True)
class Aligner:
    """The two learned models, with the tagger whose lexicon has the semframes."""

    phase1: Model
    phase2: Model
    tagger: Tagger

    def rule(self, hypothesis: Hypothesis, source: str) -> Rule:
        """Return the inference rule that a hypothesis rule becomes."""
        results = [
            match_clause(hypothesis, clause, self.tagger, matcher(self.phase1))
            for clause in hypothesis.clauses
        ]
        used = {filled.node for fillings, _ in results for filled in fillings}
        nodes = [n for n in hypothesis.use if n in used or n.slot in ("subject", "object")]
        head = head_of(hypothesis.entry.sense, nodes)
        clauses = dict.fromkeys(
            rewritten(_substituted(clause, fillings, head), self._with_roles)
            for clause, (fillings, _) in zip(hypothesis.clauses, results, strict=True)
        )
        group = Or if hypothesis.part.alternatives else And
        body = group(tuple(clauses)) if len(clauses) > 1 else next(iter(clauses))
        whole = all(_keeps_all(fillings, nodes) for fillings, _ in results)
        reversible = whole and hypothesis.part.whole and hypothesis.understood
        return Rule(
            source,
            head,
            body,
            probability=_probability(hypothesis, [fillings for fillings, _ in results]),
            score=fmean(score for _, score in results),
            reversible=reversible and all(map(_says_more_than_a_verb, clauses)),
        )

    def _with_roles(self, form: Form) -> Form:
        if not isinstance(form, Predicate):
            return form
        defined, used = def_use(form, self.tagger)
        roles = roles_of_use(defined, used, self.phase2.align(defined, used).matching)
        if form.get("complement") is not None and "complement" not in roles:
            causal = "object" in roles and dict(form.features)["word"] in ("cause", "make")
            roles["complement"] = "effect" if causal else "content"
        for slot, _ in form.args:
            if slot in _USUAL_ROLES and slot not in roles:
                usual = _USUAL_ROLES[slot]
                roles[slot] = usual if usual not in roles.values() else "affected"
        return replace(form, args=tuple((roles.get(key, key), value) for key, value in form.args))


def trained(hypotheses: Sequence[Hypothesis], tagger: Tagger) -> Aligner:
    """Learn both models from hypothesis rules, without supervision."""
    unary = (
        (hypothesis.use, tuple(place_nodes(hypothesis, clause, tagger)[0].values()))
        for hypothesis in hypotheses
        for clause in hypothesis.clauses
        if isinstance(clause, Predicate) and len(predicates(clause)) == 1
    )
    uses = (def_use(event, tagger) for event in all_predicates(hypotheses))
    return Aligner(train(unary), train(uses), tagger)


def matcher(model: Model) -> Matcher:
    """Return maximum-weight matching under a model."""
    return lambda left, right: model.align(left, right)[:2]


def predicates(form: Form) -> list[Predicate]:
    """Return the predicates of a form, the root first."""
    return [part for part in parts(form) if isinstance(part, Predicate)]


def all_predicates(hypotheses: Iterable[Hypothesis]) -> Iterator[Predicate]:
    """Yield every use of a sense in the bodies of hypothesis rules."""
    for hypothesis in hypotheses:
        for clause in hypothesis.clauses:
            yield from predicates(clause)


def match_clause(
    hypothesis: Hypothesis, clause: Form, tagger: Tagger, match: Matcher
) -> tuple[list[Filled], float]:
    """Phase 1: return the places of a clause that the head's roles fill, and the mean score."""
    places, score = match_recursively(
        hypothesis.use, place_nodes(hypothesis, clause, tagger), match
    )
    return [Filled(place, node) for node, place in places.items()], score


def place_nodes(hypothesis: Hypothesis, clause: Form, tagger: Tagger) -> list[dict[Place, Node]]:
    """Return the open places of each predicate of a clause, with their roles."""
    found = []
    for event in predicates(clause):
        roles = _roles_of_word(event, tagger)
        places = open_places(hypothesis, clause, event)
        found.append({p: Node(p.slot, roles.get(p.slot, "other"), p.kind) for p in places})
    return found


def match_recursively(
    left: Nodes, body: Sequence[Mapping[Place, Node]], match: Matcher
) -> tuple[dict[Node, Place], float]:
    """Match roles with the root's places, and those that go to NULL with the next predicate's."""
    filled: dict[Node, Place] = {}
    scores = []
    for nodes in body:
        taken = [place.filler for place in filled.values()]
        places = [place for place in nodes if place.filler not in taken]
        if free := tuple(node for node in left if node not in filled) if places else ():
            matching, score = match(free, tuple(nodes[place] for place in places))
            filled |= {
                n: places[at] for n, at in zip(free, matching, strict=True) if at is not None
            }
            scores.append(score)
    return filled, fmean(scores or [0.0])


def def_use(event: Predicate, tagger: Tagger, *, in_context: bool = True) -> tuple[Nodes, Nodes]:
    """Phase 2: return the roles of a sense's definition, and those of one use of it.

    In context (EM+), the semframe is the likeliest one given the use's slots. Otherwise it is the
    sense's commonest one.
    """
    slots = slots_of(event)
    frame: Frame
    if in_context:
        framed = tagger.framed(dict(event.features)["word"], slots)
        frame = next((each.frame for each in framed if each.sense == event.verb), ())
        frame = _with_governed(frame, event, tagger)
    else:
        frame = next((each.roles for each in tagger.lexicon.semframes(event.verb)), ())
    roles = _roles_of_word(event, tagger)
    phrases = {slot for slot, role in frame if _suits(role, event.get(slot), tagger)}
    named = [slot for slot in slots if slot in SLOTS or slot in phrases]
    used = tuple(Node(slot, roles.get(slot, "other")) for slot in named)
    return tuple(Node(*pair) for pair in frame), used


def _with_governed(frame: Frame, event: Predicate, tagger: Tagger) -> Frame:
    """Let a phrase have the role of the object or clause that it stands for: "hope for Y"."""
    slots = [slot for slot, _ in event.args]
    phrase = next((s for s in slots if is_a(s, "topical") and s not in dict(frame)), None)
    if phrase is None or "complement" in slots:
        return frame
    taken = {role for slot, role in frame if slot in slots}
    others = (pair for each in tagger.lexicon.semframes(event.verb) for pair in each.roles)
    free = [role for _, role in others if role in _TOPICS and role not in taken]
    if (
        not free
        or "object" in slots
        or not (phrase == "about" or event.get(phrase) == MISSING_OBJECT)
    ):
        return frame
    return (*(pair for pair in frame if pair[1] != free[0]), (phrase, free[0]))


def _suits(role: str, value: Form | None, tagger: Tagger) -> bool:
    """Tell whether a phrase has the role of its preposition: "with force" names no tool."""
    found = parts(value) if value else ()
    first = next((part for part in found if isinstance(part, Entity | Predicate | Var)), None)
    if isinstance(first, Predicate):
        return role in ("content", "effect")
    if not isinstance(first, Entity) or first.head in PLACEHOLDERS or role not in _KINDS:
        return True
    return any(tagger.lexicon.is_a(first.head, kind) for kind in _KINDS[role])


def roles_of_use(defined: Nodes, used: Nodes, matching: Matching) -> dict[str, str]:
    """Return the role that a matching gives to each slot of a use."""
    pairs = zip(defined, matching, strict=True)
    return {used[index].slot: node.role for node, index in pairs if index is not None}


def _roles_of_word(event: Predicate, tagger: Tagger) -> dict[str, str]:
    """Return the roles that a use has before its sense is known: those of its word."""
    framed = tagger.framed(dict(event.features)["word"], slots_of(event))
    return _USUAL_ROLES | dict(max(framed, key=lambda each: each.score).frame if framed else ())


def _substituted(clause: Form, fillings: Sequence[Filled], head: Predicate) -> Form:
    """Return a clause with the head's variables in their places, and "something" in the rest."""
    variables = dict(head.args)
    values = {filled.place.filler: variables[filled.node.role] for filled in fillings}
    its_object = [variables[f.node.role] for f in fillings if f.node.slot == "object"]

    def place(form: Form) -> Form:
        if form in values:
            return values[form]
        if isinstance(form, Entity) and form.determiner == "pronoun" and its_object:
            return its_object[0]
        return _SOMETHING if form in (MISSING_SUBJECT, MISSING_OBJECT) else form

    # Concepts go first: they may hold a missing participant, as "our lips" does.
    outer = rewritten(clause, lambda f: values.get(f, f) if isinstance(f, Entity | Or | And) else f)
    return rewritten(outer, place)


def _keeps_all(fillings: Sequence[Filled], head: Sequence[Node]) -> bool:
    """Tell whether a clause has all the head's roles, and lost no words to them."""
    lossy = any(
        filled.place.kind == "concept" or getattr(filled.place.filler, "modifiers", ())
        for filled in fillings
    )
    return not lossy and len(fillings) == len(head)


def _says_more_than_a_verb(clause: Form) -> bool:
    contents = [part for part in parts(clause) if isinstance(part, Entity | Quality)]
    named = [part for part in contents if getattr(part, "head", "") not in ("thing", "person")]
    return bool(named) or (isinstance(clause, Predicate) and len(predicates(clause)) > 1)


def _probability(hypothesis: Hypothesis, fillings: Sequence[Sequence[Filled]]) -> float:
    """Return how often rules like this one are true."""
    probability = _LEAST_SURE + (_SUREST - _LEAST_SURE) * hypothesis.confidence
    if any(filled.place.kind == "concept" for each in fillings for filled in each):
        probability *= _WITH_CONCEPT
    return probability if hypothesis.understood else probability * _DOUBTFUL
