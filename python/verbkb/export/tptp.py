"""First-order axioms in TPTP's syntax.

A prover indexes single atoms far better than implications, so each step is one atom, and a few
fixed axioms apply them. A step pays its doubt by matching a numeral: ``s(s(B))`` leaves ``B``.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from string import punctuation
from typing import Any
from urllib.parse import quote

from verbkb.export.clauses import clause
from verbkb.export.heading import heading
from verbkb.export.selection import Selection
from verbkb.export.steps import USUAL, Link, Step, doubt, program
from verbkb.terms import Compound, Term, Var, term

#: A word that ends like the name of a function is quoted, to keep the two apart.
_CONSTANT = re.compile(r"(?!.*_\d$)[a-z][a-zA-Z0-9_]*")
_PRINTED = " " + punctuation.translate(str.maketrans("", "", "%'\\"))
_BUDGET, _PHRASE, _FREE = Var("B"), Var("P"), "free"


def tptp(selection: Selection) -> Iterator[str]:
    """Yield the axioms. Those of a rule are named after its id."""
    yield from heading("tptp.p")
    yield from program(selection, _axioms)


def _axioms(each: Step | Link, number: int) -> str:
    if isinstance(each, Step):
        premise, guards, conclusion = clause(each)
        needs: Term = _FREE
        for guard in guards:
            needs = term("needs", *guard.args, needs)
        step = _step(premise, doubt(each.probability), each.kind, needs, conclusion)
        return f"cnf({each.id}_{number}, axiom, {written(step)}).\n"
    name = f"link_{sha256(written(each.fact).encode()).hexdigest()[:12]}"
    atoms = enumerate(_linked(each.fact))
    return "".join(f"cnf({name}_{n}, axiom, {written(atom)}).\n" for n, atom in atoms)


def _linked(fact: Any) -> Iterator[Compound]:
    """Yield a link with numerals for its numbers. A sense and its word lead to each other."""
    match fact.name, fact.args:
        case "vk_start", (stage, whole, _):
            yield term("vk_start", stage, _numeral(whole, "0"))
        case "vk_sense", (lemma, arity, sense, cost):
            rest = term("e", *(Var("X"), Var("Y"))[:arity]), _PHRASE
            yield term("vk_word", sense, rest[0], _numeral(cost, _BUDGET), lemma)
            if cost <= doubt(USUAL):
                yield _step((lemma, *rest), cost, "sense", _FREE, (sense, *rest))
        case _:
            yield fact


def _step(
    premise: Sequence[Term], cost: int, kind: str, needs: Term, conclusion: Sequence[Term]
) -> Compound:
    then = term("then", kind, _BUDGET, *conclusion)
    return term("vk_step", *premise, _numeral(cost, _BUDGET), needs, then)


def _numeral(count: int, base: Term) -> Var:
    """Return ``count`` more than ``base``, as text that is written as it is."""
    return Var(f"{'s_1(' * count}{written(base)}{')' * count}")


def written(value: Term) -> str:
    """Return a term in this syntax."""
    if isinstance(value, Compound):
        return f"{value.name}_{len(value.args)}({','.join(map(written, value.args))})"
    return value.name if isinstance(value, Var) else _symbol(str(value))


@lru_cache(maxsize=1 << 14)
def _symbol(word: str) -> str:
    """TPTP has only printable ASCII. Other characters, and quotes, are written as in a URL."""
    return word if _CONSTANT.fullmatch(word) else f"'{quote(word, safe=_PRINTED)}'"
