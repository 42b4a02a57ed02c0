"""A dictionary's links between senses, as rules with their roles aligned."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from verbkb.forms import Arguments, Form, Not, Predicate
from verbkb.rules.alignment import Model, Node, Nodes, train
from verbkb.rules.rule import Rule
from verbkb.rules.uses import Uses, head_of, role_in

#: How often a rule from each kind of link is true.
_PROBABILITY = {"hypernym": 0.92, "entails": 0.92, "causes": 0.96, "antonym": 0.93}
_LOOSE, _CONFIRMED = 0.75, 0.95
_CORE = ("subject", "object")


@dataclass(frozen=True, slots=True)
class Link:
    """``first`` is linked to ``second``, as its hypernym, entailment, effect or antonym."""

    kind: str
    first: str
    second: str
    #: Which of the first's participants are the second's subject and object: x is its subject, y
    #: its object, z its recipient and _ someone else. If this is empty, alignment decides.
    reading: tuple[str, ...] = ()
    #: Whether the second is only likely.
    loose: bool = False
    #: What the first's definitions say outright, which may confirm the rule.
    defined: tuple[Predicate, ...] = ()


def link_rules(links: Sequence[Link], uses: Mapping[str, Uses], source: str) -> Iterator[Rule]:
    """Yield the rules for links. Their roles are aligned by a model learned from these links."""
    pairs = [(link, pair) for link in links for pair in _use_pairs(link, uses)]
    model = train((_core(left), _core(right)) for link, (left, right) in pairs if not link.reading)
    for link, (left, right) in pairs:
        partners, score = (
            (_stated(link.reading, left, right), 1.0)
            if link.reading
            else _aligned(model, left, right)
        )
        nodes = [node for node in left if node.slot in _CORE or node in partners.values()]
        head = head_of(link.first, nodes)
        values = dict(head.args)
        args = tuple((node.role, values[partners[node].role]) for node in right if node in partners)
        body: Form = Predicate(link.second, args)
        # Where a participant changes sides, the two senses' frames seldom agree on who does what.
        crossed = not link.reading and any(
            (node.slot == "subject") != (partner.slot == "subject")
            for node, partner in partners.items()
        )
        probability = _LOOSE if link.loose or crossed else _PROBABILITY[link.kind]
        if not link.loose and any(_says(event, link.second, args) for event in link.defined):
            probability = max(probability, _CONFIRMED)
        if args:
            body = Not(body) if link.kind == "antonym" else body
            yield Rule(source, head, body, probability, score)


def _says(event: Predicate, sense: str, args: Arguments) -> bool:
    return event.verb == sense and set(args) <= set(event.args)


def _core(use: Nodes) -> Nodes:
    return tuple(node for node in use if node.slot in _CORE)


def _use_pairs(link: Link, uses: Mapping[str, Uses]) -> Iterator[tuple[Nodes, Nodes]]:
    """Yield each use of the first sense that the link holds for, with the second's like use."""
    first, second = uses[link.first], uses[link.second]
    if link.reading:
        left = first.transitive or first.intransitive
        wanted = second.transitive if len(link.reading) > 1 else second.intransitive
        if left and (right := wanted or second.transitive or second.intransitive):
            yield left, right
        return
    for left in first.distinct:
        has_object = role_in(left, "object") is not None
        right = second.transitive if has_object else second.intransitive
        # A causative and inchoative sense is linked in the use that the other sense has.
        if right is None and not (first.alternates and (has_object or link.kind != "hypernym")):
            right = second.transitive or second.intransitive
            if first.alternates:
                continue
        if right:
            yield left, right


def _aligned(model: Model, left: Nodes, right: Nodes) -> tuple[dict[Node, Node], float]:
    """Return the role on the left that each role on the right gets, and the score."""
    same = {node.role: node for node in left}
    partners = {}
    matching, score, _ = model.align(_core(left), _core(right))
    for node, index in zip(_core(left), matching, strict=True):
        if index is not None:
            partners[_core(right)[index]] = node
    # What breaks, when someone breaks it up, is the object.
    changed = [role_in(left, "subject"), role_in(left, "object")] == ["agent", "affected"]
    if changed and [node.role for node in _core(right)] == ["affected"]:
        return {_core(right)[0]: same["affected"]}, score
    # "Tell someone" is "give to someone": a recipient stays one, whatever its slot.
    for node, partner in list(partners.items()):
        if node.slot == "object" and "recipient" in (node.role, partner.role):
            del partners[node]
            names = (node.role, partner.role)
            partners |= {other: same[other.role] for other in right
                         if other.role in names and other.role in same}  # fmt: skip
            if partner not in partners.values() and node not in partners:
                partners[node] = partner
    return partners, score


def _stated(reading: Sequence[str], left: Nodes, right: Nodes) -> dict[Node, Node]:
    """Return the partners that a reading names."""
    by_slot = {node.slot: node for node in reversed(left)}
    recipient = next((node for node in left if node.role == "recipient"), None)
    named = {"x": by_slot.get("subject"), "y": by_slot.get("object"), "z": recipient}
    if named["y"] is None and tuple(reading) == ("y",):
        named["y"] = named["x"]
    pairs = zip(_core(right), map(named.get, reading), strict=False)
    return {node: partner for node, partner in pairs if partner is not None}
