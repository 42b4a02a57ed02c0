"""Trees for a terminal."""

from collections.abc import Iterator

from verbkb.views.shapes import Card, Tree, printable


def text(shape: Tree | Card) -> str:
    """Return a tree, or a verdict over its tree, with one line for each step."""
    if isinstance(shape, Card):
        shape = Tree(heading(shape), children=(shape.tree,) if shape.tree else ())
    return "\n".join(_lines(shape, "", ""))


def heading(card: Card) -> str:
    """Return a verdict with its probability."""
    return card.title if card.probability is None else f"{card.title} ({card.probability:.2f})"


def notes(tree: Tree) -> list[str]:
    """Return a step's sense and its other notes."""
    return [tree.sense, *tree.notes] if tree.sense else list(tree.notes)


def _lines(tree: Tree, lead: str, indent: str) -> Iterator[str]:
    beside = notes(tree) + ([] if tree.probability is None else [f"{tree.probability:.2f}"])
    yield lead + printable(f"{tree.text}  [{', '.join(beside)}]" if beside else tree.text)
    for number, child in enumerate(tree.children, 1):
        branch, stem = ("└─ ", "   ") if number == len(tree.children) else ("├─ ", "│  ")
        yield from _lines(child, indent + branch, indent + stem)
