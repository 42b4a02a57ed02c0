"""The formats that have a row for each rule or pair: JSON Lines, CSV and verb pairs."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain
from typing import Any

from verbkb.export.heading import credits_of_rows
from verbkb.export.notation import notation, predicates
from verbkb.export.selection import Scope, Selection, is_sense
from verbkb.forms import Form, Predicate, Typed, from_term, parts, rewritten
from verbkb.language.wording import english
from verbkb.lexicon import Lexicon
from verbkb.rules.rule import Rule
from verbkb.terms import Var

_COLUMNS = (
    "id",
    "source",
    "level",
    "verb",
    "head",
    "body",
    "probability",
    "score",
    "english",
    "phase",
    "strength",
)
_RULES = "export/levels:leveled_rules"
#: A spreadsheet runs a cell that starts with one of these.
_FORMULA = tuple("=+-@\t\r")

type Row = dict[str, Any]
_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False)


def jsonl(selection: Selection) -> Iterator[str]:
    """Yield a JSON object for each rule. The first also has the version and the notice."""
    lines = _rule_lines(selection, _json_line)
    yield f"{_json_line(json.loads(next(lines, '{}')) | credits_of_rows())}\n"
    yield from (f"{line}\n" for line in lines)


def rules_csv(selection: Selection) -> Iterator[str]:
    """Yield a header, and a line for each rule."""
    return _table(_COLUMNS, _rule_lines(selection, _csv_line), ",")


def pairs(selection: Selection) -> Iterator[str]:
    """Yield a header, and a line for each two verbs of which the first can entail the second."""
    verbs = selection.verbs or [verb for verb in selection.all_verbs() if not is_sense(verb)]
    lines = chain.from_iterable(selection.run(_pair_lines, verbs))
    return _table(("premise", "hypothesis", "probability", "level"), lines, "\t")


def _pair_lines(scope: Scope, verbs: list[str]) -> list[list[str]]:
    found = scope.each("export/levels:verb_pairs", verbs, scope.depth, scope.least)
    return [
        [_cells([verb, *pair.args], "\t") for pair in own]
        for verb, own in zip(verbs, found, strict=True)
    ]


def _rule_lines(selection: Selection, write: Callable[[Row], str]) -> Iterator[str]:
    """Yield the rules of the chosen verbs and their senses, then of those that they lead to."""
    lexicon, chosen = selection.lexicon, selection.verbs
    verbs = selection.all_verbs() if chosen is None else []
    for verb in chosen or ():
        verbs += [verb, *(sense for sense, _ in lexicon.senses(verb, "v"))]
    keys = [key for own in selection.each("entailment/catalog:verb_keys", verbs) for key in own]
    seen: set[str] = set()
    for depth in range(selection.depth, 0, -1):
        fresh, keys = [key for key in dict.fromkeys(keys) if key not in seen], []
        seen.update(fresh)
        job = partial(_write_rules, write, depth, chosen is not None)
        for lines, reached in selection.run(job, fresh):
            yield from lines
            keys += reached


def _write_rules(
    write: Callable[[Row], str], depth: int, follow: bool, scope: Scope, keys: list[str]
) -> list[tuple[list[str], list[str]]]:
    """Return each key's lines and, to ``follow`` its rules, the keys that their bodies lead to."""
    sides = cache(lambda form: (predicates(form), english(form, scope.lexicon)))
    results = []
    for rules in scope.each(_RULES, keys, depth, scope.least):
        bodies = (from_term(rule.args[0].args[4]) for rule in rules if follow)
        reached = [key for body in bodies for key in _keys(body, scope.lexicon)]
        results.append(([write(row) for rule in rules for row in _rows(rule, sides)], reached))
    return results


def _rows(rule: Any, sides: Callable[[Form], tuple[list[Any], str]]) -> Iterator[Row]:
    """Yield a rule, and then each that chaining derives from it."""
    record, chained = rule.args
    name, source, head_term, phase, own, strength, *scores = record.args
    head = rewritten(from_term(head_term), _typed)
    (stated, *events), premise = sides(head)
    levels: list[Any] = [([], own, *scores), *(each.args for each in chained)]
    for ids, body, probability, score in levels:
        (root, *others), conclusion = sides(from_term(body))
        yield {
            "id": "+".join([name, *ids]),
            "source": source,
            "level": 1 + len(ids),
            "verb": stated["verb"],
            "head": stated | {"events": events} if events else stated,
            "body": [{"root": True} | root, *others],
            "probability": round(probability, 3),
            "score": round(score, 3),
            "english": f"{premise} => {conclusion}",
            "phase": phase,
            "strength": strength,
        }


def _typed(form: Any) -> Any:
    """Make the letter that Prolog put in a typed place a variable again."""
    letter = getattr(form, "variable", None)
    return Typed(Var(letter.args[0].upper()), form.nouns) if letter else form


def _keys(body: Form, lexicon: Lexicon) -> Iterator[str]:
    """Yield the keys of the rules for the events in a body, and for their verbs' usual senses."""
    for event in parts(body):
        if isinstance(event, Predicate):
            yield from (event.verb, Rule("", event, event).key)
            if not is_sense(event.verb):
                yield from (sense for sense, _ in lexicon.senses(event.verb, "v")[:1])


def _json_line(row: Row) -> str:
    return _JSON.encode(row)


def _csv_line(row: Row) -> str:
    return _cells((row | {side: notation(row[side]) for side in ("head", "body")}).values(), ",")


def _table(columns: Sequence[str], lines: Iterator[str], delimiter: str) -> Iterator[str]:
    """Put the version and the notice in the first row, so that no reader has to skip a line."""
    extra = credits_of_rows()
    yield f"{delimiter.join([*columns, *extra])}\n"
    first = next(lines, delimiter * (len(columns) - 1))
    yield f"{first}{delimiter}{_cells(extra.values(), delimiter)}\n"
    yield from (f"{line}{delimiter * len(extra)}\n" for line in lines)


def _cells(cells: Iterable[object], delimiter: str) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter=delimiter).writerow(map(_as_text, cells))
    return line.getvalue().removesuffix("\r\n")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell
