"""An answer set program for clingo. Its rules are facts, so only what is stated gets grounded."""

import re
from collections.abc import Iterator
from functools import lru_cache

from verbkb.export.clauses import clause
from verbkb.export.heading import heading
from verbkb.export.selection import Selection
from verbkb.export.steps import Link, Step, doubt, program, type_name
from verbkb.terms import Compound, Term, Var, term

_CONSTANT = re.compile(r"(?!not$)[a-z][a-zA-Z0-9_]*")
_ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "\0": " "})
_PLACES = {"x": Var("1"), "y": Var("2"), "z": Var("3"), "any": Var("any")}


def asp(selection: Selection) -> Iterator[str]:
    """Yield an answer set program."""
    yield from heading("usage.txt", "questions.pl", "asp.lp")
    yield from program(selection, _line)


def _line(each: Step | Link, _: int) -> str:
    return f"{written(each.fact if isinstance(each, Link) else _fact(each))}.\n"


def _fact(step: Step) -> Compound:
    (verb, _, phrase), _, conclusion = clause(step, _PLACES)
    types = (type_name(step.types[name]) if name in step.types else "any" for name in "xyz")
    then = term("then", step.kind, doubt(step.probability), *conclusion)
    arity = len(step.premise.values)
    return term("vk_step", verb, arity, phrase, term("types", *types), then, step.id)


def written(value: Term) -> str:
    """Return a term in this syntax."""
    if isinstance(value, str):
        return _symbol(value)
    if isinstance(value, Compound):
        return f"{value.name}({','.join(map(written, value.args))})"
    return value.name if isinstance(value, Var) else str(value)


@lru_cache(maxsize=1 << 14)
def _symbol(word: str) -> str:
    return word if _CONSTANT.fullmatch(word) else f'"{word.translate(_ESCAPES)}"'
