"""A definition's clauses as logical forms, read inside a carrier sentence ("We will ...")."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from verbkb.errors import InputError
from verbkb.forms import And, Entity, Form, Predicate, parts, rewritten
from verbkb.language.definitions_gaps import OBJECT
from verbkb.language.definitions_text import Words, is_a
from verbkb.language.reader import Reader
from verbkb.terms import Var

#: The participants that a definition leaves out.
MISSING_SUBJECT = Var("Subject")
MISSING_OBJECT = Var("Object")

_PRONOUNS = {"we": MISSING_SUBJECT, OBJECT: MISSING_OBJECT}
_OTHER_INDEFINITE = {"something": "anything", "somebody": "anybody", "someone": "anyone"}


def carrier(clause: Words) -> str:
    """Return the sentence in which a clause is read."""
    return " ".join(("We will", *_distinct(clause))).replace(" ,", ",") + "."


def read_clauses(clauses: Sequence[Words], reader: Reader) -> list[Form | None]:
    """Return what each clause says, or None where no verb was found in it."""
    sentences = sorted({carrier(clause) for clause in clauses})
    forms = dict(zip(sentences, map(_definition_form, reader.read_each(sentences)), strict=True))
    return [forms[carrier(clause)] for clause in clauses]


def _distinct(clause: Words) -> Iterator[str]:
    """Word a second "something" differently, so that the two stay two participants."""
    for index, word in enumerate(clause):
        repeated = is_a(word, "indefinite") and word in clause[:index]
        yield _OTHER_INDEFINITE.get(word, word) if repeated else word


def _definition_form(statements: Sequence[Form] | InputError) -> Form | None:
    """Return the statements of the carrier's own verbs, without what they presuppose."""
    if isinstance(statements, InputError):
        return None
    own = [rewritten(statement, _plain) for statement in statements if _is_main(statement)]
    return None if not own else own[0] if len(own) == 1 else And(tuple(own))


def _is_main(statement: Form) -> bool:
    root = next((part for part in parts(statement) if isinstance(part, Predicate)), None)
    return root is not None and ("tense", "future") in root.features


def _plain(form: Form) -> Form:
    """Undo the carrier's pronouns and tense. Definitions name kinds, and not individuals."""
    match form:
        case Entity(head, "pronoun") if head in _PRONOUNS:
            return _PRONOUNS[head]
        case Entity(_, "name"):
            return replace(form, determiner="a")
        case Predicate(features=features) if ("tense", "future") in features:
            return replace(form, features=tuple(pair for pair in features if pair[0] != "tense"))
    return form
