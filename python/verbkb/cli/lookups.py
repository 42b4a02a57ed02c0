"""The commands that show what the knowledge base holds."""

from argparse import Namespace
from typing import Any

from verbkb.cli.commands import Commands, add_picture, open_kb, pictured, show, show_all
lazy from verbkb.knowledge.statements import to_dict


def add_commands(commands: Commands) -> None:
    """Add senses, rules, definition-graph, core-verbs, statements and query."""
    commands.add("senses", "list the senses of a verb", _senses).add_argument("verb")
    commands.add("rules", "list the rules about a verb or sense", _rules).add_argument("verb")
    summary = "show the definitions that lead from a verb to the core verbs"
    parser = commands.add("definition-graph", summary, _definition_graph, "definition_graph")
    add_picture(parser).add_argument("verb")
    commands.add("core-verbs", "list the senses where chaining stops", _core_verbs, "core_verbs")
    commands.add("statements", "list what you have said, with ids", _statements)
    parser = commands.add("query", "run a trusted Prolog goal", _query)
    parser.add_argument("goal")
    parser.add_argument("--limit", type=int, metavar="N", help="the most inferences to allow")


def _senses(options: Namespace) -> None:
    show_all(options, open_kb(options).senses(options.verb), "The verb has no senses.")


def _rules(options: Namespace) -> None:
    show_all(options, open_kb(options).rules(options.verb), "The verb has no rules.")


def _definition_graph(options: Namespace) -> None:
    show(options, pictured(options, open_kb(options).definition_graph(options.verb)))


def _core_verbs(options: Namespace) -> None:
    show_all(options, open_kb(options).core_verbs(), "There are no core verbs.")


def _statements(options: Namespace) -> None:
    rows = [{"id": key, **to_dict(each)} for key, each in open_kb(options).statements().items()]
    lines = ("\t".join(row.values()) for row in rows)
    show_all(options, rows if options.json else lines, "Nothing has been stated; see --kb.")


def _query(options: Namespace) -> None:
    limit = {} if options.limit is None else {"limit": options.limit}
    solutions = open_kb(options).query(options.goal, **limit)
    lines = (
        ", ".join(f"{name} = {_written(value)}" for name, value in solution.items()) or "true"
        for solution in solutions
    )
    show_all(options, solutions if options.json else lines, "false")


def _written(value: Any) -> str:
    return f"[{', '.join(map(_written, value))}]" if isinstance(value, list) else str(value)
