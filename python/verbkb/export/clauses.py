"""A step as a definite clause with variables, for the languages that match by unification."""

from typing import NamedTuple

from verbkb.export.steps import Atom, Step, type_name
from verbkb.terms import Compound, Term, Var, term

_VARIABLES = {"x": Var("X"), "y": Var("Y"), "z": Var("Z"), "any": Var("P")}


class Clause(NamedTuple):
    """The verb, arguments and phrase on each side of a step, and the goals that guard it."""

    premise: tuple[Term, Term, Term]
    guards: list[Compound]
    conclusion: tuple[Term, Term, Term]


def clause(step: Step, names: dict[str, Var] = _VARIABLES) -> Clause:
    """Return a step with variables in place of x, y, z and the phrase ``any``."""

    def value(each: Term) -> Term:
        return names.get(each, each) if isinstance(each, str) else each

    def side(atom: Atom) -> tuple[Term, Term, Term]:
        phrase = atom.phrase
        if isinstance(phrase, Compound):
            phrase = term("p", phrase.args[0], value(phrase.args[1]))
        return atom.verb, Compound("e", tuple(map(value, atom.values))), value(phrase)

    guards = [term("vk_fits", names[name], type_name(nouns)) for name, nouns in step.types.items()]
    return Clause(side(step.premise), guards, side(step.conclusion))


def anonymous_names(step: Step) -> dict[str, Var]:
    """Return names for `clause` in which a variable that occurs once is anonymous."""
    phrase = step.conclusion.phrase
    again = [*step.conclusion.values, phrase.args[1] if isinstance(phrase, Compound) else phrase]
    return {
        name: variable if name in again or name in step.types else Var("_")
        for name, variable in _VARIABLES.items()
    }
