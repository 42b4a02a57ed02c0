"""An answer set program for clingo. Its rules are facts, so only what is stated gets grounded."""

import re
from collections.abc import Iterator
from functools import lru_cache

from verbkb.export.clauses import clause
from verbkb.export.heading import heading
from verbkb.export.selection import Selection
from verbkb.export.steps import Kind, Step, program
from verbkb.terms import Compound, Term, Var, term

_CONSTANT = re.compile(r"(?!not$)[a-z][a-zA-Z0-9_]*")
_ESCAPES = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n", "\0": " "})
_PLACES = {"x": Var("1"), "y": Var("2"), "z": Var("3"), "k": Var("4"), "any": Var("any")}


def asp(selection: Selection) -> Iterator[str]:
    """Yield an answer set program."""
    yield from heading("usage.txt", "questions.pl", "asp.lp")
    yield from program(selection, _line)


def _line(each: Step | Kind | Compound) -> str:
    if isinstance(each, Kind):
        return ""
    return f"{written(_fact(each) if isinstance(each, Step) else each)}.\n"


def _fact(step: Step) -> Compound:
    (verb, _, phrase), _, conclusion = clause(step, _PLACES)
    types = term("types", *(str(step.guards.get(name, "any")) for name in "xyzk"))
    then = term("then", *conclusion)
    arity = len(step.premise.values)
    return term("vk_step", verb, arity, phrase, str(step.kind), types, then, step.id)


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
