"""The few shapes that every result is shown as."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Tree:
    """A line of text with what is noted beside it, over the lines that it rests on."""

    text: str
    sense: str | None = None
    notes: tuple[str, ...] = ()
    probability: float | None = None
    children: tuple[Tree, ...] = ()


@dataclass(frozen=True, slots=True)
class Card:
    """A verdict, with the scores of its rivals and the tree that supports it."""

    title: str
    probability: float | None
    tree: Tree | None
    scores: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Cards:
    """Verdicts, the best first."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Rows:
    """A list in which each line has its notes, and nothing under it."""

    rows: tuple[Tree, ...]


class Mark(NamedTuple):
    """A thing on a scale, with its uncertainty, in the scale's own coordinates."""

    name: str
    note: str
    low: float
    value: float
    high: float


@dataclass(frozen=True, slots=True)
class Scale:
    """Marks along an axis that runs from its first labelled tick to its last."""

    title: str
    marks: tuple[Mark, ...]
    ticks: tuple[tuple[float, str], ...]


class Node(NamedTuple):
    """A sense in a graph. ``column`` grows along the edges."""

    sense: str
    note: str
    column: int
    marked: bool


@dataclass(frozen=True, slots=True)
class Graph:
    """Senses around ``centre``, and edges between them."""

    title: str
    centre: str
    nodes: tuple[Node, ...]
    edges: tuple[tuple[str, str], ...]


type Shape = Tree | Card | Cards | Rows | Scale | Graph
#: Gives the address of the page about a sense, if there is one.
type Link = Callable[[str], str | None]


def printable(text: str) -> str:
    """Return text on one line, without the characters that steer a terminal or break XML."""
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)
