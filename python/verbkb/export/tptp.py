"""First-order axioms in TPTP's syntax.

A prover indexes single atoms far better than implications, so each step is one atom, and a few
fixed axioms apply them.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from string import punctuation
from urllib.parse import quote

from verbkb.export.clauses import clause
from verbkb.export.heading import heading
from verbkb.export.selection import Selection
from verbkb.export.steps import Kind, Step, program
from verbkb.terms import Compound, Term, Var, term

#: A word that ends like the name of a function is quoted, to keep the two apart.
_CONSTANT = re.compile(r"(?!.*_\d$)[a-z][a-zA-Z0-9_]*")
_PRINTED = " " + punctuation.translate(str.maketrans("", "", "%'\\"))


def tptp(selection: Selection) -> Iterator[str]:
    """Yield the axioms. Those of a rule are named after its id."""
    yield from heading("tptp.p")
    yield from program(selection, _axioms)


def _axioms(each: Step | Kind | Compound) -> str:
    if isinstance(each, Kind):
        return ""
    name, atom = (each.id, _step(each)) if isinstance(each, Step) else ("table", each)
    text = written(atom)
    return f"cnf({name}_{sha256(text.encode()).hexdigest()[:12]}, axiom, {text}).\n"


def _step(step: Step) -> Compound:
    premise, guards, conclusion = clause(step)
    return term("vk_step", *premise, str(step.kind), guards, term("then", *conclusion))


def written(value: Term) -> str:
    """Return a term in this syntax."""
    if isinstance(value, Compound):
        return f"{value.name}_{len(value.args)}({','.join(map(written, value.args))})"
    return value.name if isinstance(value, Var) else _symbol(str(value))


@lru_cache(maxsize=1 << 14)
def _symbol(word: str) -> str:
    """TPTP has only printable ASCII. Other characters, and quotes, are written as in a URL."""
    return word if _CONSTANT.fullmatch(word) else f"'{quote(word, safe=_PRINTED)}'"
