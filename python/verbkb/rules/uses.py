"""The uses of a sense: the sets of roles that its rules are written for."""

from collections.abc import Sequence
from dataclasses import dataclass

from verbkb.forms import SLOTS, Predicate
from verbkb.lexicon import Semframe
from verbkb.rules.alignment import Node, Nodes
from verbkb.terms import Var

_VARIABLES = "XYZWVU"


@dataclass(frozen=True, slots=True)
class Uses:
    """The roles of a sense with an object and without one. It may lack either use."""

    transitive: Nodes | None
    intransitive: Nodes | None

    @property
    def alternates(self) -> bool:
        """Whether the sense is causative and inchoative: "widen the road", "the road widens"."""
        if not (self.transitive and self.intransitive):
            return False
        return role_in(self.intransitive, "subject") == role_in(self.transitive, "object")

    @property
    def distinct(self) -> list[Nodes]:
        """The uses that need a rule each. Otherwise the one with an object serves for both."""
        both = [use for use in (self.transitive, self.intransitive) if use is not None]
        return both if self.alternates else both[:1]


def uses_of(semframes: Sequence[Semframe]) -> Uses:
    """Return the uses that a sense's semframes, the commonest first, give it."""
    with_object = [frame for frame in semframes if "object" in dict(frame.roles)]
    without = [frame for frame in semframes if "object" not in dict(frame.roles)]
    return Uses(_roles(with_object), _roles(without))


def role_in(use: Nodes, slot: str) -> str | None:
    """Return the role that a use says in a slot."""
    return next((node.role for node in use if node.slot == slot), None)


def head_of(sense: str, nodes: Sequence[Node]) -> Predicate:
    """Return the head of a rule, with its variables named in order."""
    pairs = zip(nodes, _VARIABLES, strict=False)
    return Predicate(sense, tuple((node.role, Var(name)) for node, name in pairs))


def _roles(semframes: Sequence[Semframe]) -> Nodes | None:
    """Return the roles of the commonest semframe, and those that others with its subject add."""
    if not semframes:
        return None
    subject = dict(semframes[0].roles).get("subject")
    nodes: dict[str, Node] = {}
    for frame in semframes:
        if dict(frame.roles).get("subject") == subject:
            for slot, role in frame.roles:
                taken = slot in SLOTS and any(node.slot == slot for node in nodes.values())
                nodes.setdefault(role, Node("indirect" if taken else slot, role))
    order = {"subject": 0, "object": 1}
    ordered = sorted(nodes.values(), key=lambda node: order.get(node.slot, 2))
    return tuple(ordered[: len(_VARIABLES)])
