"""Logical forms: what a sentence, a question and each side of a rule are made of.

The reader writes forms with lemmas and syntactic slots. A rule from a definition has senses and
roles in their place. Prolog reasons over the same forms, as the terms that `to_term` gives.
Lemmas are lower case, with ``_`` between words (``give_up``).
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from verbkb.terms import Compound, Term, Var, term

ROLES = (
    "agent",  # acts or causes
    "affected",  # is changed, moved or acted on
    "theme",  # takes part unchanged: is owned, located, perceived or talked of
    "experiencer",  # feels, perceives or knows
    "stimulus",  # brings about a feeling
    "effect",  # the event or thing that is brought about
    "content",  # the event that is said, thought, wanted or tried
    "attribute",  # the state that something has or comes to have
    "recipient",  # gets a thing or a message
    "partner",  # takes part on equal terms
    "source",  # where or whom something comes from
    "goal",  # where something goes
    "location",  # where something is or happens
    "instrument",  # what is used
)

#: Slots other than prepositions. A preposition (``to``, ``out_of``, ``because``) is its own slot.
SLOTS = (
    "subject",  # the deep subject: a passive's by-phrase
    "object",  # the deep object: a passive's subject
    "indirect",  # the first of two objects
    "complement",  # an embedded statement, with its controlled subject filled in
    "state",  # a predicative adjective or noun: "is a doctor", "made it wider"
    "manner",  # an adverb
    "time",  # a time without a preposition: "last night"
)

type Arguments = tuple[tuple[str, Form], ...]


@dataclass(frozen=True, slots=True)
class Predicate:
    """An event or state: ``event(Verb, [Key-Value, ...], [Feature-Atom, ...])``.

    Features are ``tense`` (past, present, future), ``aspect`` (progressive, perfect), ``voice``
    (passive), ``phase`` (``ever`` under "never"; ``before`` for a state that a rule's head ends;
    ``during`` for one that holds at the head's time), ``moment`` (``end`` under "no longer")
    and, where ``verb`` is a sense, ``word``: the lemma that stood for it.
    """

    verb: str
    args: Arguments = ()
    features: tuple[tuple[str, str], ...] = ()

    def get(self, key: str) -> Form | None:
        """Return the first value under a slot or role."""
        return next((value for name, value in self.args if name == key), None)


@dataclass(frozen=True, slots=True)
class Entity:
    """A participant: ``entity(Head, Determiner, [Key-Value, ...], Text)``.

    ``head`` is a singular noun lemma, a noun sense, a whole name (``albert_einstein``) or a
    pronoun in its subject form. "Someone" is ``person`` and "something" is ``thing``, with the
    determiner ``a``; "nobody" is ``person`` with ``no``.

    ``determiner`` is ``name``, ``pronoun``, ``the``, ``a`` (also any, a number and a bare
    noun), ``some``, ``every``, ``no``, ``most``, ``many``, ``few``, ``only``, ``wh`` (asked for) or
    ``self`` (inside a restrictive clause, the entity that it restricts).

    Modifier keys are ``quality`` (an adjective), ``compound`` (a noun), ``number`` (a quality such
    as ``3`` or ``plural``), ``of`` (also a possessor), any other preposition, and ``clause``
    (a restrictive statement). ``text`` is the user's own words.
    """

    head: str
    determiner: str = "a"
    modifiers: Arguments = ()
    text: str = ""


@dataclass(frozen=True, slots=True)
class Quality:
    """An adjective or adverb: ``quality(Lemma, [Key-Value, ...])``.

    "Wider" is ``wide`` with the ``degree`` ``more``; "very" and "too" are degrees as well.
    """

    lemma: str
    modifiers: Arguments = ()


@dataclass(frozen=True, slots=True)
class Not:
    """A negated statement or quality: ``not(Form)``."""

    form: Form


@dataclass(frozen=True, slots=True)
class Maybe:
    """A form under a word that leaves it open (might, if, perhaps): ``maybe(Word, Form)``."""

    word: str
    form: Form


@dataclass(frozen=True, slots=True)
class And:
    """Forms that each hold: ``and([Form, ...])``. In a rule's body, the first is the root."""

    forms: tuple[Form, ...]


@dataclass(frozen=True, slots=True)
class Or:
    """Alternatives, of which at least one holds: ``or([Form, ...])``."""

    forms: tuple[Form, ...]


@dataclass(frozen=True, slots=True)
class Same:
    """Ways to read the same words ("took a walk", "walked"): ``same([Form, ...])``.

    The first is the literal one. A premise gives them all, and a hypothesis needs any one.
    """

    forms: tuple[Form, ...]


@dataclass(frozen=True, slots=True)
class Typed:
    """In a rule's head, a variable for only kinds of ``nouns``: ``typed(X, [Noun, ...])``."""

    variable: Var
    nouns: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Unread:
    """Words that were not understood, and so match only themselves: ``unread(Text)``."""

    text: str


type Form = Predicate | Entity | Quality | Not | Maybe | And | Or | Same | Typed | Unread | Var

_GROUPS: dict[str, type[And | Or | Same]] = {"and": And, "or": Or, "same": Same}


def parts(form: Form) -> Iterator[Form]:
    """Yield a form and everything inside it, outermost first."""
    yield form
    match form:
        case Predicate(args=pairs) | Entity(modifiers=pairs) | Quality(modifiers=pairs):
            for _, value in pairs:
                yield from parts(value)
        case Not(form=inner) | Maybe(form=inner) | Typed(variable=inner):
            yield from parts(inner)
        case And(forms) | Or(forms) | Same(forms):
            for member in forms:
                yield from parts(member)


def rewritten(form: Form, change: Callable[[Form], Form]) -> Form:
    """Return ``form`` with ``change`` applied to each of its parts, innermost first."""

    def each(pairs: Arguments) -> Arguments:
        return tuple((key, rewritten(value, change)) for key, value in pairs)

    match form:
        case Predicate(args=args):
            form = replace(form, args=each(args))
        case Entity(modifiers=modifiers) | Quality(modifiers=modifiers):
            form = replace(form, modifiers=each(modifiers))
        case Not(form=inner) | Maybe(form=inner):
            form = replace(form, form=rewritten(inner, change))
        case And(forms) | Or(forms) | Same(forms):
            form = replace(form, forms=tuple(rewritten(member, change) for member in forms))
    return change(form)


def to_term(form: Form) -> Term:
    """Return the Prolog term for a form."""
    match form:
        case Entity(head, determiner, modifiers, text):
            return term("entity", head, determiner, _pair_terms(modifiers), text)
        case Predicate(verb, args, features):
            return term("event", verb, _pair_terms(args), [term("-", *pair) for pair in features])
        case Var():
            return form
        case Quality(lemma, modifiers):
            return term("quality", lemma, _pair_terms(modifiers))
        case Not(inner):
            return term("not", to_term(inner))
        case Maybe(word, inner):
            return term("maybe", word, to_term(inner))
        case And(forms) | Or(forms) | Same(forms):
            return term(type(form).__name__.lower(), [to_term(member) for member in forms])
        case Typed(variable, nouns):
            return term("typed", variable, nouns)
        case Unread(text):
            return term("unread", text)


def from_term(value: Term, part: Callable[[Any], Form] | None = None) -> Form:
    """Return the form that a Prolog term stands for: the inverse of `to_term`.

    ``part`` reads the terms directly inside it, in place of this function.
    """
    part = part or from_term
    if isinstance(value, Var):
        return value
    if isinstance(value, Compound):
        args: tuple[Any, ...] = value.args
        match value.name, args:
            case "entity", (head, determiner, modifiers, text):
                return Entity(head, determiner, _pair_forms(modifiers, part), text)
            case "event", (verb, pairs, features):
                marks = tuple(pair.args for pair in features)
                return Predicate(verb, _pair_forms(pairs, part), marks)
            case "quality", (lemma, modifiers):
                return Quality(lemma, _pair_forms(modifiers, part))
            case "not", (inner,):
                return Not(part(inner))
            case "maybe", (word, inner):
                return Maybe(word, part(inner))
            case (("and" | "or" | "same") as name, (members,)):
                return _GROUPS[name](tuple(map(part, members)))
            case "typed", (variable, nouns):
                return Typed(variable, tuple(nouns))
            case "unread", (text,):
                return Unread(text)
    raise ValueError(f"not a logical form: {value!r}")


def _pair_terms(pairs: Arguments) -> list[Term]:
    return [term("-", key, to_term(value)) for key, value in pairs]


def _pair_forms(pairs: list[Any], part: Callable[[Any], Form]) -> Arguments:
    return tuple((pair.args[0], part(pair.args[1])) for pair in pairs)
