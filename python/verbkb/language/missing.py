"""Says what stood between a premise and a hypothesis that it does not prove."""

from collections.abc import Iterable, Sequence

from verbkb.answers import Proof
from verbkb.forms import Entity, Form, Maybe, Not, Or, Predicate, Quality, Same, Unread, parts


def missing(given: Sequence[Form], asked: Sequence[Form], attempt: Proof | None) -> Proof:
    """Return what was missing: the weakest step of an attempt, or else where the two sides differ."""
    text = _weakest(attempt) if attempt else _difference(given, asked)
    return Proof(f"missing: {text}", "why there is no claim", 1.0)


def _weakest(attempt: Proof) -> str:
    step = min(attempt.steps(), key=lambda each: each.probability)
    return f"stronger grounds for '{step.text}'"


def _difference(given: Sequence[Form], asked: Sequence[Form]) -> str:
    if unread := [form.text for form in (*given, *asked) if isinstance(form, Unread)]:
        return f"a reading of {_quoted(unread)} as a statement"
    known, wanted = _words(given), _words(asked)
    if new := [shown for word, shown in wanted.items() if word not in known]:
        return f"a link from the premise to {_quoted(new)}"
    verbs = {_lemma(part) for part in _literal(asked) if isinstance(part, Predicate)}
    for outer in _literal(given):
        inner = (part for part in parts(outer) if isinstance(part, Predicate) and part is not outer)
        verb = next((_lemma(part) for part in inner if _lemma(part) in verbs), None)
        if verb and (above := _operator(outer)):
            return f"grounds for {_quoted([verb])}, which the premise has only under '{above}'"
    return "the same roles, quantities and tense as in the premise"


def _literal(forms: Iterable[Form]) -> list[Form]:
    """Return the parts of some forms, without the paraphrases that the reader added."""
    found = [part for form in forms for part in parts(form)]
    added = {other for part in found if isinstance(part, Same) for other in part.forms[1:]}
    return [part for part in found if part not in added]


def _words(forms: Iterable[Form]) -> dict[str, str]:
    """Return the content words of some forms, each with the way to show it."""
    words = {}
    for part in _literal(forms):
        match part:
            case Predicate() if part.verb != "be":
                words[_lemma(part)] = _lemma(part)
            case Entity(head, determiner, _, text) if determiner not in ("self", "variable"):
                words[head] = text if determiner in ("name", "pronoun") and text else head
            case Quality(word) | Unread(word) if word != "plural":
                words[word] = word
    return words


def _lemma(event: Predicate) -> str:
    return dict(event.features).get("word", event.verb)


def _operator(form: Form) -> str | None:
    match form:
        case Predicate():
            return _lemma(form).replace("_", " ")
        case Maybe(word):
            return word
        case Not():
            return "not"
    return "or" if isinstance(form, Or) else None


def _quoted(words: Sequence[str]) -> str:
    *most, last = (f"'{word.replace('_', ' ')}'" for word in words)
    return f"{', '.join(most)} and {last}" if most else last
