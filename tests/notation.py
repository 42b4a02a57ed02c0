"""A short notation for logical forms, in which the reader's tests state what they expect.

``Ann`` is a name, ``dog`` a dog, ``the dog`` or ``no dog`` has that determiner and ``dog+`` is
plural. A subject and an object have no key, and ``a = b`` are two readings of the same words.
"""

from verbkb.forms import And, Entity, Maybe, Not, Or, Predicate, Quality, Same, Typed, Unread
from verbkb.terms import Var

_PLURAL = ("number", Quality("plural"))
_JOINERS = {And: " & ", Or: " or ", Same: " = "}


def brief(form):
    match form:
        case Predicate(verb, args):
            first = [form.get("subject"), form.get("object")]
            core = [brief(value) if value else "_" for value in first[: 1 + bool(first[1])]]
            rest = [pair for pair in args if pair[0] not in ("subject", "object")]
            return f"{verb}({', '.join(core + _pairs(rest))})"
        case Entity(head, determiner, modifiers):
            words = {"name": head.title(), "a": head, "pronoun": head, "self": "self"}
            rest = _pairs(pair for pair in modifiers if pair != _PLURAL)
            noun = words.get(determiner, f"{determiner} {head}") + "+" * (_PLURAL in modifiers)
            return f"{noun}[{', '.join(rest)}]" if rest else noun
        case Quality(lemma, modifiers):
            return f"{lemma}[{', '.join(_pairs(modifiers))}]" if modifiers else lemma
        case Not(inner):
            return f"not {brief(inner)}"
        case Maybe(word, inner):
            return f"{word}? {brief(inner)}"
        case And(forms) | Or(forms) | Same(forms):
            return f"{{{_JOINERS[type(form)].join(map(brief, forms))}}}"
        case Typed(Var(name), nouns):
            return f"{name}:{'|'.join(nouns)}"
        case Var(name):
            return name
        case Unread(text):
            return f"<{text}>"


def _pairs(pairs):
    return [brief(value) if key == "quality" else f"{key} {brief(value)}" for key, value in pairs]
