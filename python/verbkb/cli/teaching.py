"""The commands that change a saved knowledge base."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from verbkb.cli.commands import Commands, add_fields, given_fields, open_kb, report, show, show_all
from verbkb.errors import InputError
lazy from verbkb import KnowledgeBase
lazy from verbkb.knowledge import base
lazy from verbkb.physics import Measurement, Observation
lazy from verbkb.physics.amounts import must_suit_either_decimal_mark
lazy from verbkb.rules.learning import Lesson
lazy from verbkb.tables import read_rows

_FIELDS = {
    "observe": ("a", "relation", "b", "attribute"),
    "measure": ("thing", "attribute", "value"),
}


def add_commands(commands: Commands) -> None:
    """Add define, learn, add-rule, observe, measure, retract and save."""
    parser = commands.add("define", "learn a verb from its definition", _define)
    parser.add_argument("verb")
    parser.add_argument("definition")
    parser.add_argument("--example", default="", help="a sentence that uses the verb")
    parser = commands.add("learn", "learn a file of definitions", _learn)
    parser.add_argument(
        "file", help="CSV, TSV, .xlsx or JSON Lines (verb, definition, optional example), or WN-LMF"
    )
    parser = commands.add("add-rule", "add a rule in your own words", _add_rule, "add_rule")
    parser.add_argument("head", help='such as "x ships y to z"')
    parser.add_argument("body", help='such as "z receives y"')
    summary = "state that a is greater than, similar to or less than b"
    add_fields(commands.add("observe", summary, partial(_record, "observe")), _FIELDS["observe"])
    summary = 'state a quantity, such as "40 kg"'
    parser = commands.add("measure", summary, partial(_record, "measure"))
    add_fields(parser, _FIELDS["measure"], ", and perhaps kind")
    parser.add_argument("--kind", help="the noun that the thing is one of")
    parser = commands.add("retract", "take back a statement, or switch off a rule", _retract)
    parser.add_argument("ids", nargs="+", metavar="id")
    parser = commands.add("save", "copy --kb to a folder, or bring its cache up to date", _save)
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--overwrite", action="store_true", help="replace a knowledge base there")


@contextmanager
def _editing(options: Namespace) -> Iterator[KnowledgeBase]:
    """Give the knowledge base in ``--kb``, which is made if it is new, and save it afterwards."""
    if not options.kb:
        options.usage_error("--kb DIR must name the folder in which to keep this")
    kb = base.load_or_start(options.kb, without=options.without, depth=options.depth)
    before = kb.statements()
    yield kb
    if kb.statements() != before:
        kb.save(options.kb)


def _show_id(options: Namespace, identifier: str) -> None:
    show(options, {"id": identifier} if options.json else identifier)


def _define(options: Namespace) -> None:
    with _editing(options) as kb:
        identifier = kb.define(options.verb, options.definition, options.example)
        with kb.state.parts() as parts:
            lesson = parts.lessons[identifier]
    (described,) = _described(kb, [lesson])
    show(options, described if options.json else _lesson_text(described))


def _learn(options: Namespace) -> int:
    if options.kb:
        with _editing(options) as kb:
            results = kb.learn(options.file)
    else:
        kb = open_kb(options)
        results = kb.learn(options.file)
    lessons = _described(kb, [each for each in results if not isinstance(each, InputError)])
    problems = [str(each) for each in results if isinstance(each, InputError)]
    if options.json:
        show(options, {"learned": lessons, "errors": problems})
    else:
        show_all(options, map(_lesson_text, lessons), "Nothing was learned.")
        where = f"kept in {options.kb}" if options.kb else "not kept, as there is no --kb DIR"
        show(options, f"{len(lessons):,} of {len(results):,} definitions were read; {where}.")
    sys.stdout.flush()
    return report(problems if results else [f"{options.file} defines no English verb"])


def _described(kb: KnowledgeBase, lessons: list[Lesson]) -> list[dict[str, Any]]:
    with kb.state.parts() as parts:
        return [
            {
                "id": lesson.definition.id,
                "verb": lesson.definition.verb,
                "sense": lesson.sense,
                "rules": [parts.rule_text(rule) for rule in lesson.rules],
            }
            for lesson in lessons
        ]


def _lesson_text(lesson: dict[str, Any]) -> str:
    return "\n  ".join([f"{lesson['id']}  {lesson['sense']}", *lesson["rules"]])


def _add_rule(options: Namespace) -> None:
    with _editing(options) as kb:
        identifier = kb.add_rule(options.head, options.body)
    _show_id(options, identifier)


def _record(name: str, options: Namespace) -> int:
    values = given_fields(options, _FIELDS[name])
    if options.input is not None:
        return _record_file(name, options)
    with _editing(options) as kb:
        identifier = getattr(kb, name)(*values, *([options.kind] if name == "measure" else []))
    _show_id(options, identifier)
    return 0


def _record_file(name: str, options: Namespace) -> int:
    """State each good row of a file. A bad row is reported by its line, and stops nothing."""
    records: dict[int, Measurement | Observation] = {}
    problems: dict[int, InputError] = {}
    for row in read_rows(options.input, _FIELDS[name], ["kind"] if name == "measure" else []):
        try:
            values: list[Any] = [row.text(field) for field in _FIELDS[name]]
            if name == "measure":
                values.append(row.get("kind") or options.kind)
                if row.delimiter == ";":
                    must_suit_either_decimal_mark(values[2])
            records[row.line] = Measurement(*values) if name == "measure" else Observation(*values)
        except InputError as error:
            problems[row.line] = error
    with _editing(options) as kb:
        refused = kb.state.change(records.values())
    problems |= {line: refused[each.id] for line, each in records.items() if each.id in refused}
    stated = [
        {"line": line, "id": each.id} for line, each in records.items() if line not in problems
    ]
    lines = (f"line {each['line']}: {each['id']}" for each in stated)
    show_all(options, stated if options.json else lines, "Nothing was stated.")
    return report([f"line {line}: {problems[line]}" for line in sorted(problems)])


def _retract(options: Namespace) -> None:
    with _editing(options) as kb:
        results = [{"id": each, "undo": kb.retract(each)} for each in options.ids]
    lines = (
        f"{each['id']} is switched off; retract {each['undo']} to switch it on again"
        if each["undo"]
        else f"{each['id']} is retracted"
        for each in results
    )
    show_all(options, results if options.json else lines, "")


def _save(options: Namespace) -> None:
    target = options.folder or options.kb or options.usage_error("give a folder, or --kb DIR")
    kb = open_kb(options)
    kb.save(target, overwrite=options.overwrite)
    count = len(kb.statements())
    saved = {"folder": target, "statements": count}
    show(options, saved if options.json else f"{target} holds {count:,} statements")
