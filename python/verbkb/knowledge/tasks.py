"""The four questions that can be asked in batches. A bad row's error takes its result's place."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from verbkb.answers import Finding
from verbkb.errors import Error, InputError, SetupError, contained
from verbkb.forms import from_term
from verbkb.knowledge.parts import Parts
lazy from verbkb.entailment.sides import unparsed_side


@dataclass(frozen=True, slots=True)
class Question:
    """A task for `batches.run`. A row is a sequence of its fields, or a mapping that has them."""

    fields: tuple[str, ...]
    answer: Callable[[Parts, list[Any]], list[Any]]

    def __call__(self, parts: Parts, rows: list[Any]) -> list[Any]:
        """Return a result or an error for each row. A broken installation is no row's fault."""
        results = _past_errors(partial(self._answers, parts), [self._checked(row) for row in rows])
        for result in results:
            if isinstance(result, SetupError):
                raise result
        return results

    def _answers(self, parts: Parts, rows: list[Any]) -> list[Any]:
        """Answer rows together. If one of them stops that, halve them until it stands alone."""
        try:
            with contained():
                return self.answer(parts, rows)
        except SetupError:
            raise
        except Error as error:
            if len(rows) == 1:
                return [error]
        half = len(rows) // 2
        return self._answers(parts, rows[:half]) + self._answers(parts, rows[half:])

    def _checked(self, row: Any) -> tuple[Any, ...] | Error:
        if isinstance(row, Error):
            return row
        if isinstance(row, Mapping):
            values = tuple(row[name] for name in self.fields if name in row)
        else:
            values = (
                tuple(row) if isinstance(row, Iterable) and not isinstance(row, str) else (row,)
            )
        if len(values) != len(self.fields):
            return InputError(f"a row must hold {', '.join(self.fields)}, not {row!r:.80}")
        return values


def consequences(parts: Parts, premise: Any) -> list[Finding]:
    """Return the logical and the physical consequences of a premise together, best first."""
    logical = parts.entailer.consequences(premise)
    physical = parts.physics.consequences(_physical(parts, premise))
    return sorted([*logical, *physical], key=lambda finding: -finding.probability)


def _physical(parts: Parts, side: Any) -> Any:
    """Return a text as it is, and an event or a bare verb as its statements."""
    given = unparsed_side(side, parts.lexicon)
    return (
        tuple(map(from_term, parts.store.call("entailment/judgement:statements", given)))
        if given
        else side
    )


def _past_errors(answer: Callable[[list[Any]], list[Any]], rows: list[Any]) -> list[Any]:
    """Answer the rows that are not errors in one batch, and leave the errors in their places."""
    sound = [row for row in rows if not isinstance(row, Error)]
    answers = iter(answer(sound) if sound else ())
    return [row if isinstance(row, Error) else next(answers) for row in rows]


def _attempt(function: Callable[..., Any], *args: Any) -> Any:
    try:
        return function(*args)
    except Error as error:
        return error


def _entails(parts: Parts, rows: list[Any]) -> list[Any]:
    return parts.entailer.entails_many(rows)


def _ask(parts: Parts, rows: list[Any]) -> list[Any]:
    return [_attempt(parts.entailer.ask, *row) for row in rows]


def _compare(parts: Parts, rows: list[Any]) -> list[Any]:
    return parts.physics.compare_many(rows)


def _plausible(parts: Parts, rows: list[Any]) -> list[Any]:
    sides = [
        side if isinstance(side, str) else _attempt(_physical, parts, side) for (side,) in rows
    ]
    return _past_errors(parts.physics.plausible_many, sides)


ENTAILS = Question(("premise", "hypothesis"), _entails)
ASK = Question(("question", "context"), _ask)
COMPARE = Question(("a", "b", "attribute"), _compare)
PLAUSIBLE = Question(("sentence",), _plausible)
