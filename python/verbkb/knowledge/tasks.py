"""The four questions that can be asked in batches. A bad row's error takes its result's place."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from verbkb.errors import Error, InputError, SetupError
from verbkb.knowledge.parts import Parts


@dataclass(frozen=True, slots=True)
class Question:
    """A task for `batches.run`. A row is a sequence of its fields, or a mapping that has them."""

    fields: tuple[str, ...]
    answer: Callable[[Parts, list[Any]], list[Any]]

    def __call__(self, parts: Parts, rows: list[Any]) -> list[Any]:
        """Return a result or an error for each row. A broken installation is no row's fault."""
        checked = [self._checked(row) for row in rows]
        sound = [row for row in checked if not isinstance(row, Error)]
        answers = iter(self.answer(parts, sound) if sound else ())
        results = [row if isinstance(row, Error) else next(answers) for row in checked]
        for result in results:
            if isinstance(result, SetupError):
                raise result
        return results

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


def _entails(parts: Parts, rows: list[Any]) -> list[Any]:
    return parts.entailer.entails_many(rows)


def _ask(parts: Parts, rows: list[Any]) -> list[Any]:
    results: list[Any] = []
    for row in rows:
        try:
            results.append(parts.entailer.ask(*row))
        except Error as error:
            results.append(error)
    return results


def _compare(parts: Parts, rows: list[Any]) -> list[Any]:
    return parts.physics.compare_many(rows)


def _plausible(parts: Parts, rows: list[Any]) -> list[Any]:
    return parts.physics.plausible_many([sentence for (sentence,) in rows])


ENTAILS = Question(("premise", "hypothesis"), _entails)
ASK = Question(("question", "context"), _ask)
COMPARE = Question(("a", "b", "attribute"), _compare)
PLAUSIBLE = Question(("sentence",), _plausible)
