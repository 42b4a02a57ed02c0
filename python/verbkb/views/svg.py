"""Pictures of trees, scales and graphs: where each part goes. The templates give the look."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from markupsafe import Markup

from verbkb.views.shapes import Card, Cards, Graph, Link, Node, Rows, Scale, Shape, Tree
from verbkb.views.templating import render
from verbkb.views.text import heading, notes

_MARGIN = 20
#: The widths of a wide letter of a claim and of a note, and the height of a line.
_LETTER, _SMALL_LETTER, _LINE = 8.2, 6.9, 19
_STEP_WIDTH, _INDENT, _GAP, _PADDING = 560, 28, 8, 9
_MARK_HEIGHT = 42
_NODE_HEIGHT, _NODE_GAP, _COLUMN_GAP, _NOTE_LETTERS = 44, 12, 48, 24


class _Step(NamedTuple):
    """A box in a tree, with the point of its parent's box that it hangs from."""

    x: int
    y: int
    lines: list[str]
    notes: list[str]
    probability: float | None
    parent: tuple[int, int] | None

    @property
    def height(self) -> int:
        return 2 * _PADDING + _LINE * (len(self.lines) + len(self.notes))


def svg(shape: Shape, link: Link | None = None) -> Markup:
    """Return a shape as an SVG document. ``link`` gives the address of a sense in a graph."""
    match shape:
        case Scale():
            return _scale(shape)
        case Graph():
            return _graph(shape, link)
        case Cards(cards):
            return _trees([(heading(card), card.tree) for card in cards])
        case Card():
            return _trees([(heading(shape), shape.tree)])
        case Rows(rows):
            return _trees([("", row) for row in rows] or [("nothing", None)])
    return _trees([("", shape)])


def _picture(template: str, **values: Any) -> Markup:
    return render("verbkb.views", template, margin=_MARGIN, **values)


def _trees(titled: Sequence[tuple[str, Tree | None]]) -> Markup:
    headings: list[tuple[int, str]] = []
    steps: list[_Step] = []
    y = _MARGIN
    for title, tree in titled:
        for line in textwrap.wrap(title, int(_STEP_WIDTH / _LETTER / 1.25)):
            headings.append((y + _LINE, line))
            y += _LINE + 12
        if tree:
            steps += _steps(tree, _MARGIN, y, None)
            y = steps[-1].y + steps[-1].height + 2 * _GAP
    width = max((step.x for step in steps), default=_MARGIN) + _STEP_WIDTH + _MARGIN
    first, tree = titled[0]
    return _picture(
        "tree.svg",
        title=": ".join(filter(None, [first, tree.text if tree else ""])),
        width=width,
        height=y - 2 * _GAP + _MARGIN,
        headings=headings,
        steps=steps,
        line=_LINE,
    )


def _steps(tree: Tree, x: int, y: int, parent: tuple[int, int] | None) -> Iterator[_Step]:
    room = _STEP_WIDTH - 80
    lines = textwrap.wrap(tree.text, int(room / _LETTER))
    beside = textwrap.wrap(" · ".join(notes(tree)), int(room / _SMALL_LETTER))
    step = last = _Step(x, y, lines, beside, tree.probability, parent)
    yield step
    for child in tree.children:
        stem = x + _INDENT // 2, y + step.height
        below = list(_steps(child, x + _INDENT, last.y + last.height + _GAP, stem))
        yield from below
        last = below[-1]


def _scale(scale: Scale) -> Markup:
    """Places across are percentages, so a narrow page squeezes the axis and not the text."""
    start, end = scale.ticks[0][0], scale.ticks[-1][0]

    def across(point: float) -> float:
        return 3 + 94 * min(1, max(0, (point - start) / (end - start)))

    top = 2 * _MARGIN + 4
    marks = [
        (mark, top + _MARK_HEIGHT * row, *map(across, (mark.low, mark.value, mark.high)))
        for row, mark in enumerate(scale.marks)
    ]
    axis = top + _MARK_HEIGHT * len(marks)
    ticks = [(across(point), label) for point, label in scale.ticks]
    return _picture(
        "scale.svg",
        title=scale.title,
        width=640,
        height=axis + 2 * _MARGIN,
        top=top,
        axis=axis,
        marks=marks,
        ticks=ticks,
    )


def _graph(graph: Graph, link: Link | None) -> Markup:
    columns = _columns(graph)
    pitch, tallest = _NODE_HEIGHT + _NODE_GAP, max(map(len, columns))
    boxes: dict[str, tuple[Node, float, float, float]] = {}
    x: float = _MARGIN
    for column in columns:
        width = 24 + max(
            max(_LETTER * len(node.sense), _SMALL_LETTER * len(node.note)) for node in column
        )
        top = 2 * _MARGIN + 16 + (tallest - len(column)) * pitch / 2
        boxes |= {
            node.sense: (node, x, top + row * pitch, width) for row, node in enumerate(column)
        }
        x += width + _COLUMN_GAP
    return _picture(
        "graph.svg",
        title=graph.title,
        width=max(x - _NODE_GAP, _LETTER * len(graph.title) + 2 * _MARGIN),
        height=3 * _MARGIN + 4 + tallest * pitch,
        centre=graph.centre,
        boxes=boxes.values(),
        box_height=_NODE_HEIGHT,
        edges=[_edge(boxes[tail][1:], boxes[head][1:]) for tail, head in graph.edges],
        link=link,
    )


def _columns(graph: Graph) -> list[list[Node]]:
    """Return the nodes by column, each level with those that lead to it, so few edges cross."""
    columns: dict[int, list[Node]] = defaultdict(list)
    for node in graph.nodes:
        note = textwrap.shorten(node.note, _NOTE_LETTERS, placeholder=" …")
        columns[node.column].append(node._replace(note=note))
    rows: dict[str, float] = {}

    def level(node: Node) -> float:
        tails = [rows[tail] for tail, head in graph.edges if head == node.sense and tail in rows]
        return fmean(tails or [0])

    for _, column in sorted(columns.items()):
        column.sort(key=level)
        rows |= {node.sense: row - len(column) / 2 for row, node in enumerate(column)}
    return [column for _, column in sorted(columns.items())]


def _edge(tail: tuple[float, ...], head: tuple[float, ...]) -> tuple[str, bool]:
    """Return the curve between two boxes, and whether it runs on to a later column."""
    (x1, y1, width1), (x2, y2, width2) = tail, head
    y1, y2, bend = y1 + _NODE_HEIGHT / 2, y2 + _NODE_HEIGHT / 2, _COLUMN_GAP * 0.6
    onward, back = x2 > x1, x2 < x1
    x1, y1, out = (x1, y1 + 12, -bend) if back else (x1 + width1, y1, bend)
    x2, y2, into = (x2, y2, -bend) if onward else (x2 + width2, y2 + 12, bend)
    points = (x1 + out, y1), (x2 + into, y2), (x2, y2)
    return f"M{x1:.0f},{y1:.0f} C" + " ".join(f"{x:.0f},{y:.0f}" for x, y in points), onward
