"""Times each public operation through Prolog, Python and the command line, and against peers.

python -m benchmarks.operations [--quick] [--only WORD]

Every figure comes from a fresh process, after `verbkb setup`. Batches use the default workers, and
peak memory is that of the largest process. The peers need the build extra.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from verbkb import cache
from verbkb.engine.locate import program

VERBKB = (sys.executable, "-m", "verbkb")
TIMED = (sys.executable, "-m", "benchmarks.timed")
NLTK_LOOKUP = "from nltk.corpus import wordnet; wordnet.synsets('kill')"
#: A cold start is the best of this many.
REPEATS = 3


@dataclass(frozen=True)
class Operation:
    """A method and its command, on ``count`` inputs of one kind from `Workload`."""

    label: str
    method: str
    kind: str
    count: int
    #: The arguments of time_goals/2, if Prolog has the operation.
    prolog: str = ""
    #: Whether the command line has it for one input, and for a file.
    command: bool = True
    file: bool = False


_ENTAILS = "[P, H], entails(P, H)"
OPERATIONS = (
    Operation("entails: verbs", "entails", "verb_pair", 10_000, _ENTAILS, file=True),
    Operation("entails: events", "entails", "event_pair", 10_000, _ENTAILS, command=False),
    Operation("entails: 40 senses", "entails", "polysemous_pair", 500, _ENTAILS, command=False),
    Operation("entails: no proof", "entails", "unrelated_pair", 1000, _ENTAILS, file=True),
    Operation("entails: sentences", "entails", "sentence_pair", 10_000, file=True),
    Operation("entails: ten-sentence premise", "entails", "long_pair", 200, file=True),
    Operation("contradicts", "", "event_pair", 1000, "[P, H], contradicts(P, H)", command=False),
    Operation("query with a variable", "query", "goal", 500, "[T], (term_to_atom(G, T), G)"),
    Operation("ask", "ask", "question", 500, file=True),
    Operation("consequences", "consequences", "sentence", 50),
    Operation(
        "compare",
        "compare",
        "comparison",
        20_000,
        "[A, B, S], object_relation(S, A, B, _, _)",
        file=True,
    ),
    Operation("rank ten nouns", "rank", "ranking", 1000),
    Operation("implications", "implications", "frame", 1000),
    Operation(
        "frame_relation",
        "",
        "verb",
        2000,
        "[V], (F =.. [V, x, y], frame_relation(_, F, _, _))",
        command=False,
    ),
    Operation("plausible: sentences", "plausible", "sentence", 1000, file=True),
    Operation(
        "plausible: events", "", "event_pair", 1000, "[E, _], plausible(E, _)", command=False
    ),
    Operation("senses", "senses", "verb", 2000),
    Operation("rules", "rules", "verb", 1000, "[V], verb_rule(V, _, _, _)"),
    Operation("core_verbs", "core_verbs", "nothing", 200, "[], core_verb(_)"),
    Operation("define", "define", "definition", 200),
    Operation("add_rule", "add_rule", "written_rule", 200),
    Operation("observe", "observe", "observation", 200, file=True),
    Operation("measure", "measure", "measurement", 200, file=True),
)


@dataclass(frozen=True)
class Timing:
    """Seconds to the first answer, seconds for one more, rows a second, and peak megabytes."""

    cold: float | None
    one: float | None
    rate: float | None
    megabytes: float

    def __str__(self) -> str:
        cells = (
            "" if self.cold is None else f"{self.cold:.2f}",
            "" if self.one is None else f"{1000 * self.one:.2f}",
            "" if self.rate is None else f"{self.rate:,.0f}",
            f"{self.megabytes:.0f}",
        )
        return " | ".join(cells)


def finish(*command: object, output: str = os.devnull) -> Timing:
    """Run a command to its end, and return its time as the cold start."""
    started = time.perf_counter()
    with Path(output).open("wb") as file, tempfile.TemporaryFile() as errors:
        process = subprocess.Popen([*map(str, command)], stdout=file, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        errors.seek(0)
        message = errors.read().decode()
    # A file with a few bad rows also ends with status 1, and that is no failure.
    if status and not re.match(r"verbkb: (line \d|[\d,]+ of the rows)", message):
        sys.exit(f"{command} failed:\n{message[-2000:]}")
    return Timing(time.perf_counter() - started, None, None, usage.ru_maxrss / 1024)


def reported(*command: object) -> Timing:
    """Run a command that reports its own timings."""
    started = time.time()
    megabytes = finish(*command, output="report.json").megabytes
    report = json.loads(Path("report.json").read_text())
    return Timing(report["first"] - started, report["one"], report["rate"], megabytes)


def coldest(*command: object) -> Timing:
    """Return the quickest of a few runs."""
    return min((finish(*command) for _ in range(REPEATS)), key=lambda timing: timing.cold or 0)


def at_rate(count: int, *command: object) -> Timing:
    """Run a command on a file of ``count`` rows. The rate includes starting up."""
    timing = finish(*command)
    return replace(timing, cold=None, rate=count / (timing.cold or 0))


def time_operation(operation: Operation, count: int) -> Iterator[tuple[str, Timing]]:
    """Yield the timing through each interface that has the operation."""
    finish(*TIMED, "rows", operation.kind, count)
    if operation.prolog:
        script = Path(__file__).with_name("timed.pl")
        goal = f"time_goals({operation.prolog})"
        yield "Prolog", reported(program(), "-f", "none", "-g", goal, "-t", "halt", script)
    if operation.method:
        yield "Python", reported(*TIMED, "calls", operation.method)
    if operation.command:
        yield "command", _time_command(operation, count)


def _time_command(operation: Operation, count: int) -> Timing:
    first = json.loads(Path("first.json").read_text())
    words = [word for value in first for word in (value if isinstance(value, list) else [value])]
    command = [*VERBKB, operation.method]
    if operation.method in ("define", "add_rule", "observe", "measure"):
        command += ["--kb", operation.method]
    one = coldest(*command, *words)
    if not operation.file:
        return one
    return replace(at_rate(count, *command, "--input", "rows.jsonl"), cold=one.cold)


def time_keeping(count: int) -> Iterator[tuple[str, str, Timing]]:
    """Yield the timings of learning a dictionary, and of using and exporting what is saved."""
    finish(*TIMED, "rows", "definition", count)
    verb = json.loads(Path("first.json").read_text())[0]
    learn = (*VERBKB, "learn", "rows.jsonl", "--kb", "big")
    yield f"learn {count:,} definitions", "command", at_rate(count, *learn)
    yield "load them", "command", coldest(*VERBKB, "senses", verb, "--kb", "big")
    library = cache.ROOT / "prolog" / "verbkb.pl"
    yield "load them", "Prolog", coldest(program(), "-g", "load_kb(big)", "-t", "halt", library)
    yield "save them", "command", finish(*VERBKB, "save", "copy", "--kb", "big")
    yield "export all rules", "command", finish(*VERBKB, "export", "all.jsonl", "--format", "jsonl")


def ratios(scale: float, ours: dict[tuple[str, str], Timing]) -> Iterator[str]:
    """Yield a table row for each target."""
    count = round(2000 * scale)
    entails = (*VERBKB, "entails", "--input", "rows.jsonl", "--workers")
    finish(*TIMED, "rows", "sentence_pair", count)
    few = finish(*entails, 1)
    finish(*TIMED, "rows", "sentence_pair", 10 * count)
    many, shared = finish(*entails, 1), finish(*entails, 2)
    yield _ratio(f"two workers against one, {10 * count:,} rows", "1.7", many.cold, shared.cold)
    yield _ratio("ten times the rows: time", "at most 11", many.cold, few.cold)
    yield _ratio("ten times the rows: memory", "1", many.megabytes, few.megabytes)
    if find_spec("nltk"):
        os.environ["NLTK_DATA"] = str(cache.nltk_data())
        nltk = coldest(sys.executable, "-c", NLTK_LOOKUP)
        cold = coldest(*VERBKB, "entails", "murder", "kill")
        yield _ratio("NLTK's first lookup against `entails murder kill`", "3", nltk.cold, cold.cold)
    if find_spec("torch"):
        finish(*TIMED, "rows", "sentence_pair", max(64, round(400 * scale)))
        peer = reported(*TIMED, "peer")
        for kind, target in (("sentences", "10"), ("events", "50"), ("verbs", "50")):
            rate = ours[f"entails: {kind}", "Python"].rate
            yield _ratio(
                f"pairs of {kind} a second against the classifier", target, rate, peer.rate
            )
        cold = ours["entails: sentences", "Python"]
        yield _ratio("the classifier's first pair against ours", "3", peer.cold, cold.cold)


def _ratio(label: str, target: str, above: float | None, below: float | None) -> str:
    assert above and below
    return f"| {label} | {above:,.2f} / {below:,.2f} | {above / below:.2f} | {target} |"


def main() -> None:
    """Print the table of operations, and then that of the targets."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="use a fiftieth of the rows")
    parser.add_argument("--only", default="", help="time only the operations that have this word")
    options = parser.parse_args()
    scale = 0.02 if options.quick else 1.0
    os.environ["PYTHONPATH"] = str(Path(__file__).parents[1])
    timings = {}
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        finish(*VERBKB, "setup")
        print("| operation | interface | cold start (s) | one (ms) | rows a second | peak (MB) |")
        print("| --- | --- | ---: | ---: | ---: | ---: |")
        for operation in (each for each in OPERATIONS if options.only in each.label):
            for interface, timing in time_operation(
                operation, max(40, round(operation.count * scale))
            ):
                timings[operation.label, interface] = timing
                print(f"| {operation.label} | {interface} | {timing} |", flush=True)
        if not options.only:
            for label, interface, timing in time_keeping(round(10_000 * scale)):
                print(f"| {label} | {interface} | {timing} |", flush=True)
            print("\n| ratio | of | measured | target |\n| --- | ---: | ---: | ---: |")
            for row in ratios(scale, timings):
                print(row, flush=True)


if __name__ == "__main__":
    main()
