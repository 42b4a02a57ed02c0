"""Trees for a terminal."""

from collections.abc import Iterator
from dataclasses import replace

from verbkb.views.shapes import Card, Tree, printable


def text(shape: Tree | Card) -> str:
    """Return a tree, or a verdict over its tree, with one line for each step."""
    return "\n".join(_lines(_headed(shape) if isinstance(shape, Card) else shape, "", ""))


def heading(card: Card) -> str:
    """Return a verdict with its probability."""
    return card.title if card.probability is None else f"{card.title} ({card.probability:.2f})"


def notes(tree: Tree) -> list[str]:
    """Return a step's sense and its other notes."""
    return [tree.sense, *tree.notes] if tree.sense else list(tree.notes)


def _headed(card: Card) -> Tree:
    """A verdict that only repeats the claim of its tree shares a line with it."""
    if card.tree and f": {card.title}".endswith(f": {card.tree.text}"):
        return replace(card.tree, text=heading(card))
    return Tree(heading(card), children=(card.tree,) if card.tree else ())


def _lines(tree: Tree, lead: str, indent: str) -> Iterator[str]:
    beside = notes(tree) + ([] if tree.probability is None else [f"{tree.probability:.2f}"])
    yield lead + printable(f"{tree.text}  [{', '.join(beside)}]" if beside else tree.text)
    for number, child in enumerate(tree.children, 1):
        branch, stem = ("└─ ", "   ") if number == len(tree.children) else ("├─ ", "│  ")
        yield from _lines(child, indent + branch, indent + stem)
