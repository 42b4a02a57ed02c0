"""First-order axioms in TPTP's FOF syntax."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import punctuation
from urllib.parse import quote

from verbkb.export.clauses import clause
from verbkb.export.heading import heading
from verbkb.export.selection import Selection
from verbkb.export.steps import Link, Step, program
from verbkb.terms import Compound, Term, Var, term

#: A word that ends like the name of a function is quoted, to keep the two apart.
_CONSTANT = re.compile(r"(?!.*_\d$)[a-z][a-zA-Z0-9_]*")
_PRINTED = " " + punctuation.translate(str.maketrans("", "", "%'\\"))
_STAGE = Var("T")


def tptp(selection: Selection) -> Iterator[str]:
    """Yield the axioms. Those of a rule are named after its id."""
    yield from heading("tptp.p")
    for number, each in enumerate(program(selection), 1):
        if isinstance(each, Link):
            yield f"fof(link_{number}, axiom, {_written(each.fact)}).\n"
        else:
            yield f"fof({each.id}_{number}, axiom, {_implication(each)}).\n"


def _implication(step: Step) -> str:
    premise, guards, conclusion = clause(step)
    last = {"any": ",P", "none": ""}.get(str(step.premise.phrase), ",Z")
    variables = f"T,X{',Y' * (len(step.premise.values) - 1)}{last}"
    conditions = " & ".join(map(_written, (term("vk_at", _STAGE, *premise), *guards)))
    drawn = _written(term("vk_drawn", _STAGE, step.kind, step.sign, *conclusion))
    return f"![{variables}]: (({conditions}) => {drawn})"


def _written(value: Term) -> str:
    if isinstance(value, Compound):
        return f"{value.name}_{len(value.args)}({','.join(map(_written, value.args))})"
    return value.name if isinstance(value, Var) else _symbol(str(value))


@lru_cache(maxsize=1 << 14)
def _symbol(word: str) -> str:
    """TPTP has only printable ASCII. Other characters, and quotes, are written as in a URL."""
    return word if _CONSTANT.fullmatch(word) else f"'{quote(word, safe=_PRINTED)}'"
