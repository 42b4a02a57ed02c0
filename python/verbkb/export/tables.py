"""The formats that have a row for each rule or pair: JSON Lines, CSV and verb pairs."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from verbkb.export.heading import credits_of_rows
from verbkb.export.notation import notation, predicates
from verbkb.export.selection import Selection, is_sense
from verbkb.forms import Form, Predicate, from_term, parts
from verbkb.language.wording import english
from verbkb.lexicon import Lexicon
from verbkb.rules.rule import Rule

_COLUMNS = ("id", "source", "level", "verb", "head", "body", "probability", "score", "english")
_RULES = "export/levels:leveled_rules"
#: A spreadsheet runs a cell that starts with one of these.
_FORMULA = tuple("=+-@\t\r")

Row = dict[str, Any]


def jsonl(selection: Selection) -> Iterator[str]:
    """Yield a JSON object for each rule."""
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    return (f"{encode(row)}\n" for row in _credited(_rules(selection)))


def rules_csv(selection: Selection) -> Iterator[str]:
    """Yield a header, and a line for each rule."""
    rows = (
        row | {"head": notation(row["head"]), "body": notation(row["body"])}
        for row in _rules(selection)
    )
    return _delimited(_COLUMNS, rows, ",")


def pairs(selection: Selection) -> Iterator[str]:
    """Yield a header, and a line for each two verbs of which the first can entail the second."""
    return _delimited(("premise", "hypothesis", "probability", "level"), _pairs(selection), "\t")


def _pairs(selection: Selection) -> Iterator[Row]:
    verbs = selection.verbs or [verb for verb in selection.all_verbs() if not is_sense(verb)]
    limits = selection.depth, selection.least
    for verb, found in selection.each("export/levels:verb_pairs", verbs, *limits):
        for word, chance, level in (pair.args for pair in found):
            yield dict(premise=verb, hypothesis=word, probability=round(chance, 3), level=level)


def _rules(selection: Selection) -> Iterator[Row]:
    @lru_cache(maxsize=1 << 12)
    def side(form: Form) -> tuple[list[Any], str]:
        return predicates(form), english(form, selection.lexicon)

    def row(ids: list[str], source: str, head: Any, body: Form, *numbers: float) -> Row:
        (stated, *events), premise = side(head)
        (root, *others), conclusion = side(body)
        return {
            "id": "+".join(ids),
            "source": source,
            "level": len(ids),
            "verb": head.verb,
            "head": stated | {"events": events} if events else stated,
            "body": [{"root": True} | root, *others],
            "probability": round(numbers[0], 3),
            "score": round(numbers[1], 3),
            "english": f"{premise} => {conclusion}",
        }

    for rule in _stored(selection):
        source, name, head_term, body, probability, score, chained = rule.args
        head = from_term(head_term)
        yield row([name], source, head, from_term(body), probability, score)
        for ids, literal, *numbers in (each.args for each in chained):
            yield row([name, *ids], source, head, from_term(literal), *numbers)


def _stored(selection: Selection) -> Iterator[Any]:
    """Yield the rules of the chosen verbs and their senses, then of those that they lead to."""
    lexicon, chosen = selection.lexicon, selection.verbs
    verbs = selection.all_verbs() if chosen is None else []
    for verb in chosen or ():
        verbs += [verb, *(sense for sense, _ in lexicon.senses(verb, "v"))]
    keys = [key for _, own in selection.each("export/choice:verb_keys", verbs) for key in own]
    seen: set[str] = set()
    for depth in range(selection.depth, 0, -1):
        fresh, keys = [key for key in dict.fromkeys(keys) if key not in seen], []
        seen.update(fresh)
        for _, rules in selection.each(_RULES, fresh, depth, selection.least):
            yield from rules
            if chosen is not None:
                keys += (key for rule in rules for key in _keys(from_term(rule.args[3]), lexicon))


def _keys(body: Form, lexicon: Lexicon) -> Iterator[str]:
    """Yield the keys of the rules for the events in a body, and for their verbs' usual senses."""
    for event in parts(body):
        if isinstance(event, Predicate):
            yield from (event.verb, Rule("", event, event).key)
            if not is_sense(event.verb):
                yield from (sense for sense, _ in lexicon.senses(event.verb, "v")[:1])


def _credited(rows: Iterable[Row]) -> Iterator[Row]:
    """Put the version and the notice in the first row, so that every line is a row."""
    for number, row in enumerate(rows):
        yield row if number else row | credits_of_rows()


def _delimited(columns: Sequence[str], rows: Iterable[Row], delimiter: str) -> Iterator[str]:
    names = [*columns, *credits_of_rows()]
    line = io.StringIO()
    writer = csv.writer(line, delimiter=delimiter, lineterminator="\n")
    yield f"{delimiter.join(names)}\n"
    for row in _credited(rows):
        writer.writerow([_as_text(row.get(name, "")) for name in names])
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell
