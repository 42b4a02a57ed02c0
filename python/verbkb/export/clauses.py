"""A step as a fact with variables, for the languages that match by unification."""

from typing import NamedTuple

from verbkb.export.steps import Atom, Step
from verbkb.terms import Compound, Term, Var, encode, term

_VARIABLES = {"x": Var("X"), "y": Var("Y"), "z": Var("Z"), "k": Var("K"), "any": Var("P")}


class Clause(NamedTuple):
    """The verb, arguments and phrase on each side of a step, and its guards."""

    premise: tuple[Term, Term, Term]
    #: ``needs(Value, Type, More)``, or ``free``.
    guards: Term
    conclusion: tuple[Term, Term, Term]


def clause(step: Step, names: dict[str, Var] = _VARIABLES) -> Clause:
    """Return a step with variables in place of x, y, z, k and the phrase ``any``."""

    def value(each: Term) -> Term:
        return names.get(each, each) if isinstance(each, str) else each

    def side(atom: Atom) -> tuple[Term, Term, Term]:
        phrase = atom.phrase
        if isinstance(phrase, Compound):
            phrase = term("p", *map(value, phrase.args))
        return _flat(atom.verb), Compound("e", tuple(map(value, atom.values))), value(phrase)

    guards: Term = "free"
    for name, each in step.guards.items():
        guards = term("needs", names[name], str(each), guards)
    return Clause(side(step.premise), guards, side(step.conclusion))


def _flat(verb: Term) -> Term:
    """Name a word in a meaning, or a denial, by one constant, which an engine can index."""
    match verb:
        case Compound("in", (meaning, word)):
            return f"{_spelled(word)} [{meaning}]"
        case Compound("no", (denied,)):
            return f"no [{_spelled(_flat(denied))}]"
    return verb


def _spelled(verb: Term) -> str:
    return verb if isinstance(verb, str) else encode(verb)


def anonymous_names(step: Step) -> dict[str, Var]:
    """Return names for `clause` in which a variable that occurs once is anonymous."""
    phrase = step.conclusion.phrase
    again = [*step.conclusion.values, *(phrase.args if isinstance(phrase, Compound) else [phrase])]
    return {
        name: variable if name in again or name in step.guards else Var("_")
        for name, variable in _VARIABLES.items()
    }
