"""What a user may give as a premise or a hypothesis: a text, a bare verb, a sense or an event."""

import re
from collections.abc import Iterable

from verbkb.entailment.event import Event
from verbkb.errors import InputError, UnknownWordError
from verbkb.lexicon import Lexicon
from verbkb.morphology import folded
from verbkb.terms import Compound, Term, term

MAX_NESTING = 20

_SENSE = re.compile(r"(.+)\.v\.(\d+)")
_WORD = re.compile(r"[A-Za-z]{1,60}")
_WORDS = re.compile(r"[^\s.!?]{1,60}(\s+[^\s.!?]{1,20}){0,3}")


def known_verb(text: str, lexicon: Lexicon) -> str:
    """Return the lemma or the sense that ``text`` names, or raise `UnknownWordError`."""
    if not isinstance(text, str):
        raise InputError(f"a verb must be text, not {text!r}")
    word = "_".join(folded(text).split())
    if match := _SENSE.fullmatch(word):
        sense = f"{match[1]}.v.{int(match[2]):02}"
        if lexicon.semframes(sense):
            return sense
        senses = [name for name, _ in lexicon.senses(known_verb(match[1], lexicon), "v")]
        raise UnknownWordError.suggesting("sense", text, senses[:3])
    lemmas = lexicon.lemmas(word, "v")
    if not lemmas:
        raise UnknownWordError.suggesting("verb", text, lexicon.nearest(word, "v"))
    return word if word in lemmas else lemmas[0]


def unparsed_side(side: str | Event, lexicon: Lexicon) -> Compound | None:
    """Return the Prolog term for an event or a bare verb, and None for text that needs reading."""
    if isinstance(side, Event):
        return term("term", _event_term(side, lexicon, MAX_NESTING))
    if not isinstance(side, str):
        raise InputError(f"expected text or an Event, not {side!r}")
    text = side.strip()
    if not text:
        raise InputError("the text is empty; give a sentence, a verb or an Event")
    if _SENSE.fullmatch(text.lower()) or (_WORDS.fullmatch(text) and _is_verb(text, lexicon)):
        return term("verb", known_verb(text, lexicon))
    return None


def lone_verbs(sides: Iterable[object]) -> list[str]:
    """Return the words that `unparsed_side` is likely to look up, so that a batch can preload."""
    words = (side.verb if isinstance(side, Event) else side for side in sides)
    return [word.lower() for word in words if isinstance(word, str) and _WORD.fullmatch(word)]


def _is_verb(text: str, lexicon: Lexicon) -> bool:
    words = folded(text).split()
    return len(words) == 1 or bool(lexicon.frequency("_".join(words), "v"))


def _event_term(event: Event, lexicon: Lexicon, room: int) -> Compound:
    if not room:
        raise InputError(f"events are nested more than {MAX_NESTING} deep")

    def value(argument: str | Event) -> Term:
        return argument if isinstance(argument, str) else _event_term(argument, lexicon, room - 1)

    if event.verb == "not":
        if len(event.args) != 1 or isinstance(event.args[0], str) or event.prepositions:
            raise InputError("Event('not', ...) takes exactly one event")
        return term("not", value(event.args[0]))
    phrases = (term("$phrase", name, value(argument)) for name, argument in event.prepositions)
    return term(known_verb(event.verb, lexicon), *map(value, event.args), *phrases)
