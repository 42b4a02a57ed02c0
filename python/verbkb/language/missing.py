"""Says what stood between a premise and a hypothesis that it does not prove."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from verbkb.answers import Proof
from verbkb.forms import (
    SLOTS,
    Entity,
    Form,
    Maybe,
    Not,
    Or,
    Predicate,
    Quality,
    Same,
    Unread,
    parts,
)
from verbkb.language.wording import english
from verbkb.lexicon import Lexicon

_PLACES = dict.fromkeys(SLOTS, "with") | {
    "subject": "as the subject of",
    "object": "as the object of",
    "indirect": "as the indirect object of",
}


def missing(
    given: Sequence[Form], asked: Sequence[Form], attempt: Proof | None, lexicon: Lexicon
) -> Proof:
    """Return what was missing: the weakest step of an attempt, or where the two sides differ."""
    known = _words(given)
    new = [shown for word, shown in _words(asked).items() if word not in known]
    if unread := [form.text for form in (*given, *asked) if isinstance(form, Unread)]:
        text = f"a reading of {_quoted(unread)} as a statement"
    elif not new and (left_open := _left_open(given, asked, lexicon)):
        text = left_open
    elif attempt:
        text = _weakest(attempt)
    elif new:
        text = f"a link from the premise to {_quoted(new)}"
    else:
        text = next(_mismatches(given, asked, lexicon), "a rule that leads from one to the other")
    return Proof(f"missing: {text}", "", 1.0)


def _weakest(attempt: Proof) -> str:
    step = min(attempt.steps(), key=lambda each: each.probability)
    if not step.supports:
        return f"grounds to assume that {step.text}"
    if step.supports[0].text == step.text:
        return f"a context in which '{step.text}' has the sense {step.sense}"
    return f"a stronger link from '{step.supports[0].text}' to '{step.text}'"


def _mismatches(given: Sequence[Form], asked: Sequence[Form], lexicon: Lexicon) -> Iterator[str]:
    """Yield the ways in which an event of the hypothesis differs from one with the same verb."""
    for wanted, stated in product(_events(asked), _events(given)):
        if _lemma(wanted) != _lemma(stated):
            continue
        verb = _quoted([_lemma(wanted)])
        for key, value in wanted.args:
            other = stated.get(key)
            words = english(value, lexicon)
            place = _PLACES.get(key) or f"after '{key.replace('_', ' ')}' with"
            if other is None:
                yield f"'{words}' {place} {verb}"
            elif words != (found := english(other, lexicon)):
                yield f"'{words}' {place} {verb}, where the premise has '{found}'"
        for key in ("object", "state", "complement"):
            if (extra := stated.get(key)) and not wanted.get(key):
                yield f"grounds to assume that '{english(extra, lexicon)}' can be left out"
        tenses = [dict(event.features).get("tense") for event in (wanted, stated)]
        if all(tenses) and tenses[0] != tenses[1]:
            yield f"{verb} in the {tenses[0]}, where the premise has the {tenses[1]}"


def _events(forms: Iterable[Form]) -> list[Predicate]:
    return [part for part in _literal(forms) if isinstance(part, Predicate)]


def _left_open(given: Sequence[Form], asked: Sequence[Form], lexicon: Lexicon) -> str | None:
    """Say which verb of the hypothesis the premise has only under a word that leaves it open."""
    verbs = set(map(_lemma, _events(asked)))
    shared = set(map(_operator, _literal(asked)))
    for outer in _literal(given):
        inner = (part for part in parts(outer) if isinstance(part, Predicate) and part is not outer)
        event = next((part for part in inner if _lemma(part) in verbs), None)
        if event and (above := _operator(outer)) and above not in shared:
            state = event.get("state")
            words = f"{_lemma(event)} {english(state, lexicon)}" if state else _lemma(event)
            return f"grounds for {_quoted([words])}, which the premise has only under '{above}'"
    return None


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
