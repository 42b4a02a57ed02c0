"""Times the full exports, and runs the corpus on each in its engine.

python -m benchmarks.exports [--only FORMAT...] [--no-engines]
"""

import argparse
import shutil
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.export_cases import cases, engine_labels, knowledge_base, verbkb_label
from benchmarks.export_engines import ENGINES
from verbkb.export.formats import FORMATS


def main() -> int:
    """Print a table. The status is 1 if an engine disagrees with verbkb."""
    names = [each.name for each in FORMATS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--no-engines", action="store_true", help="only time the exports")
    options = parser.parse_args()
    kb, corpus, wrong = knowledge_base(), cases(), []
    expected = [verbkb_label(kb, case) for case in corpus]
    print("| format | seconds | MB | lines | agrees with verbkb | engine's seconds |")
    print("| --- " * 6 + "|")
    with TemporaryDirectory() as folder:
        for name in options.only:
            path, started = Path(folder, f"{name}.pl"), time.perf_counter()
            kb.export(path, name)
            seconds, data = time.perf_counter() - started, path.read_bytes()
            cells = [
                name,
                f"{seconds:.0f}",
                f"{len(data) / 1e6:.1f}",
                f"{len(data.splitlines()):,}",
            ]
            runs = name in ENGINES and (name != "tptp" or shutil.which("eprover"))
            if runs and not options.no_engines:
                started = time.perf_counter()
                labels = engine_labels(ENGINES[name], path, corpus)
                pairs = zip(corpus, labels, expected, strict=True)
                faults = [f"{name}: {case}: {got}" for case, got, label in pairs if got != label]
                wrong += faults
                cells.append(f"{len(corpus) - len(faults)} of {len(corpus)}")
                cells.append(f"{time.perf_counter() - started:.0f}")
            print(f"| {' | '.join([*cells, '', ''][:6])} |", flush=True)
    print(*wrong, sep="\n")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
