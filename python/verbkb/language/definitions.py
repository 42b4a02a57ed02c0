"""A definition's clauses as logical forms, read inside a carrier sentence ("We will ...")."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from verbkb.errors import InputError
from verbkb.forms import (
    And,
    Entity,
    Form,
    Maybe,
    Not,
    Or,
    Predicate,
    Quality,
    Unread,
    parts,
    rewritten,
)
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
    return [_with_infinitive(clause, forms[carrier(clause)]) for clause in clauses]


def _with_infinitive(clause: Words, form: Form | None) -> Form | None:
    """In "cause to flower", the word after "to" is a verb, though it is more often a noun."""
    if not isinstance(form, Predicate) or not is_a(clause[0], "enabling"):
        return form
    noun = form.get("to")
    if not isinstance(noun, Entity) or clause[1:4] != (OBJECT, "to", noun.head):
        return form
    phrases = tuple(pair for pair in noun.modifiers if is_a(pair[0], "preposition"))
    effect = "complement", Predicate(noun.head, (("subject", MISSING_OBJECT), *phrases))
    args = tuple(effect if pair == ("to", noun) else pair for pair in form.args)
    return _means_of_causing(replace(form, args=args))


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
        case And(forms) | Or(forms):
            return type(form)(_sharing_owner(forms))
        case Predicate(verb, args, features):
            kept = tuple(pair for pair in features if pair != ("tense", "future"))
            return _means_of_causing(_with_result(Predicate(verb, args, kept)))
    return form


def _with_result(event: Predicate) -> Predicate:
    """In "leave unplanted", a participle that the lexicon lacks is a state, and not an object."""
    word = event.get("object")
    if event.get("indirect") != MISSING_OBJECT or not is_a(event.verb, "resultative"):
        return event
    if not isinstance(word, Entity) or not word.head.endswith("ed") or word.determiner != "a":
        return event
    new: dict[str, tuple[str, Form]] = {
        "indirect": ("object", MISSING_OBJECT),
        "object": ("state", Quality(word.head)),
    }
    return replace(event, args=tuple(new.get(key, (key, value)) for key, value in event.args))


def _sharing_owner(members: tuple[Form, ...]) -> tuple[Form, ...]:
    """In "the skin or surface of", the skin is the missing object's too."""
    last = members[-1]
    owned = next(filter(_is_owner, last.modifiers), None) if isinstance(last, Entity) else None
    if owned is None:
        return members
    return tuple(
        replace(member, modifiers=(*member.modifiers, owned))
        if isinstance(member, Entity) and "of" not in dict(member.modifiers)
        else member
        for member in members
    )


def _is_owner(pair: tuple[str, Form]) -> bool:
    key, value = pair
    indefinite = isinstance(value, Entity) and value.head in ("thing", "person")
    return key == "of" and (value == MISSING_OBJECT or indefinite)


def _means_of_causing(event: Predicate) -> Predicate:
    """In "cause to fall by pushing", whoever causes it pushes."""
    effect, causer = event.get("complement"), event.get("subject")
    if not (causer and event.get("object") and isinstance(effect, Predicate)):
        return event
    means, doer = effect.get("by"), effect.get("subject")
    if not means or not any(isinstance(part, Predicate) for part in parts(means)):
        return event
    rest = replace(effect, args=tuple(pair for pair in effect.args if pair[0] != "by"))
    args = tuple((key, rest if value is effect else value) for key, value in event.args)

    def by_causer(part: Form) -> Form:
        if isinstance(part, Predicate) and part.get("subject") == doer:
            others = (pair for pair in part.args if pair[0] != "subject")
            return replace(part, args=(("subject", causer), *others))
        return part

    return replace(event, args=(*args, ("by", rewritten(means, by_causer))))


def without_unread(form: Form) -> Form | None:
    """Return a clause without the words that were not understood, or None if they may matter."""
    unread = [part.text for part in parts(form) if isinstance(part, Unread)]
    negated = any(isinstance(part, Not) for part in parts(form))
    if unread and (
        negated or any(is_a(w, "negating") for text in unread for w in text.split()[:1])
    ):
        return None

    def known(part: Form) -> Form:
        match part:
            case Maybe(word, inner) if any(text in word for text in unread):
                return inner
            case Predicate(args=pairs):
                return replace(part, args=tuple(p for p in pairs if p[0] != "unread"))
            case Entity(modifiers=pairs) | Quality(modifiers=pairs):
                return replace(part, modifiers=tuple(p for p in pairs if p[0] != "unread"))
        return part

    return rewritten(form, known) if unread else form
