"""Learn a warehouse's glossary, export it to clingo, and reason about a log that uses its verbs.

    pip install clingo
    python examples/glossary_to_clingo.py

The glossary is warehouse.csv. The log and the business rules are warehouse.lp.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import clingo

import verbkb

HERE = Path(__file__).parent
REPORTED = ("moved", "cannot_ship", "ready")


def export_glossary(target: Path) -> None:
    """Write the glossary's verbs, and all that they chain to, as an answer set program."""
    kb, verbs = verbkb.load(), []
    for lesson in kb.learn(HERE / "warehouse.csv"):
        if isinstance(lesson, verbkb.Error):
            sys.exit(str(lesson))
        verbs.append(lesson.definition.lemma)
    kb.export(target, verbs=verbs, depth=2)


def solve(*programs: Path) -> list[str]:
    """Return the reported atoms of the one answer set."""
    control = clingo.Control()
    for program in programs:
        control.load(str(program))
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        atoms = next(iter(models)).symbols(atoms=True)
    return sorted(str(atom) for atom in atoms if atom.name in REPORTED)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        rules = Path(folder, "glossary.lp")
        export_glossary(rules)
        print(*solve(rules, HERE / "warehouse.lp"), sep="\n")
