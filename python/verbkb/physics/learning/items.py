"""The things that physical relations are about: object pairs and frames (section 2)."""

from typing import NamedTuple

ATTRIBUTES = ("size", "weight", "strength", "rigidness", "speed")
#: The states of every variable. Reversing a distribution over them swaps the two sides.
RELATIONS = ("greater", "similar", "less")
GREATER, SIMILAR, LESS = range(3)
#: In place of a state: there is no label that can be used.
UNLABELLED = -1

#: The noun that stands for any human.
PERSON = "person"
#: The five frame types. Each relates x to y, or the person to y where it has no x.
FRAME_TYPES = frozendict(
    {
        "d": "{person} {verb} {y}",
        "od": "{x} {verb} {y}",
        "p": "{person} {verb} {preposition} {y}",
        "op": "{x} {verb} {preposition} {y}",
        "dp": "{person} {verb} {x} {preposition} {y}",
    }
)


class Pair(NamedTuple):
    """Two nouns, of which the first is greater than, similar to or less than the second."""

    first: str
    second: str


class Frame(NamedTuple):
    """A verb, in the past tense, in one of the `FRAME_TYPES`."""

    verb: str
    type: str
    preposition: str = ""

    @property
    def personal(self) -> bool:
        """Whether the first of the two things compared is the person."""
        return "{x}" not in FRAME_TYPES[self.type]

    def text(self, x: str = "x", y: str = "y", person: str = "PERSON") -> str:
        """Return the frame with its slots filled: ``PERSON threw x into y``."""
        return FRAME_TYPES[self.type].format(
            person=person, verb=self.verb, preposition=self.preposition, x=x, y=y
        )
