"""Asks an export in the engine that it is for: SWI-Prolog, ProbLog, clingo or the E prover.

Facts and goals are terms such as ``term("fact", "kill", "ann", "bob")``.
"""

import re
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

lazy import clingo
lazy from problog import get_evaluatable
lazy from problog.program import PrologString

from verbkb.engine.decode import decode
from verbkb.engine.locate import program
from verbkb.export import asp, prolog, tptp
from verbkb.terms import Compound, Term, Var, encode, term

type Terms = Sequence[Compound]
_SECONDS = 600


def _run(command: Sequence[object], given: str, statuses: Sequence[int] = (0,)) -> str:
    """Run an engine on one more file, and return its output. A warning is an error."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "given.pl")
        path.write_text(given, encoding="utf-8")
        done = subprocess.run(
            [*map(str, command), path],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=_SECONDS,
        )
    if done.stderr or done.returncode not in statuses:
        raise RuntimeError(f"{command[0]} failed: {done.stderr or done.stdout}")
    return done.stdout


def _clauses(terms: Terms, written: Callable[[Term], str]) -> str:
    return "".join(f"{written(each)}.\n" for each in terms)


def prolog_solutions(export: Path, facts: Terms, goals: Terms) -> list[Term]:
    """Return every solution of the goals in a plain swipl, which has loaded only the export."""
    main = f"""main :- set_stream(user_output, encoding(utf8)),
        forall((member(G, {encode(goals)}), G), (write_canonical(G), nl))."""
    command = [program(), "-f", "none", "-q", "-g", "main", "-t", "halt", export]
    stated = _clauses(sorted(facts, key=lambda fact: (fact.name, len(fact.args))), encode)
    return list(map(decode, _run(command, f":- encoding(utf8).\n{stated}{main}").splitlines()))


def solutions_apart(export: Path, facts: Terms, goals: Terms) -> list[Any]:
    """Return the solutions of the goals for each fact alone, each with the number of its fact."""
    each = term("nth0", Var("N"), list(facts), Var("F")), term("member", Var("G"), list(goals))
    main = f"""main :- forall({encode(each[0])}, ( assertz(F),
        forall(({encode(each[1])}, G), (write_canonical([N, G]), nl)), retract(F) ))."""
    command = [program(), "-f", "none", "-q", "-g", "main", "-t", "halt", export]
    return list(map(decode, _run(command, main).splitlines()))


def in_prolog(export: Path, facts: Terms, goals: Terms) -> list[bool]:
    """Tell which goals SWI-Prolog proves."""
    proved = set(prolog_solutions(export, facts, goals))
    return [goal in proved for goal in goals]


def problog_probabilities(export: Path, facts: Terms, goals: Terms) -> list[float]:
    """Return the probability that ProbLog gives each goal."""
    asked = "".join(
        f"goal({number}) :- {prolog.written(goal)}.\nquery(goal({number})).\n"
        for number, goal in enumerate(goals)
    )
    text = export.read_text(encoding="utf-8") + _clauses(facts, prolog.written) + asked
    found = get_evaluatable().create_from(PrologString(text)).evaluate()
    by_number = {int(goal.args[0]): probability for goal, probability in found.items()}
    return [by_number[number] for number in range(len(goals))]


def in_problog(export: Path, facts: Terms, goals: Terms) -> list[bool]:
    """Tell which goals ProbLog finds more likely than not."""
    return [chance > 0.5 for chance in problog_probabilities(export, facts, goals)]


def in_clingo(export: Path, facts: Terms, goals: Terms) -> list[bool]:
    """Tell which goals are in the answer set. There must be exactly one."""
    messages: list[str] = []
    control = clingo.Control(["--models=2"], logger=lambda _, message: messages.append(message))
    control.load(str(export))
    control.add(_clauses(facts, asp.written))
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        answers = [set(model.symbols(shown=True)) for model in models]
    if messages or len(answers) != 1:
        raise RuntimeError(f"clingo found {len(answers)} answer sets: {messages}")
    return [clingo.parse_term(asp.written(goal)) in answers[0] for goal in goals]


def _e(export: Path, facts: Terms, more: str, *options: str) -> tuple[str, str]:
    stated = (f"fof(fact_{n}, axiom, {tptp.written(fact)}).\n" for n, fact in enumerate(facts))
    command = ["eprover", "--silent", "-W", "SelectLargestNegLit", *options, export]
    output = _run(command, "".join(stated) + more, (0, 1))
    return re.findall(r"SZS status (\w+)", output)[0], output


def e_status(export: Path, facts: Terms, goal: Compound) -> str:
    """Return the SZS status that E gives a conjecture."""
    return _e(export, facts, f"fof(goal, conjecture, {tptp.written(goal)}).\n")[0]


def in_e(export: Path, facts: Terms, goals: Terms) -> list[bool]:
    """Tell which goals E derives before it saturates, which also shows the axioms consistent."""
    marks = (f"cnf(goal_{n}, axiom, ~{tptp.written(g)} | met_{n}).\n" for n, g in enumerate(goals))
    status, output = _e(export, facts, "".join(marks), "--print-saturated=e")
    if status != "Satisfiable":
        raise RuntimeError(f"E found the axioms {status}")
    met = set(re.findall(r", \(met_(\d+)\)\)", output))
    return [str(number) in met for number in range(len(goals))]


#: The engine for each format that is a program.
ENGINES = {"prolog": in_prolog, "problog": in_problog, "asp": in_clingo, "tptp": in_e}
