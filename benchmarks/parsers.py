"""Which parser reads best: each of spaCy's models alone, and behind the grammar.

``python -m benchmarks.parsers`` puts seeded WordNet verbs, common and rare, into clauses of known
structure. A reading is right if it asserts that verb with that subject and object. Each model runs
in a process of its own, so that its memory and load time can be told.
"""

import argparse
import random
import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

from verbkb.engine import Store
from verbkb.forms import Entity, Form, Predicate, parts
from verbkb.language import Reader, statistical
from verbkb.language.grammar import Parse
from verbkb.language.paraphrases import literal
from verbkb.language.parsing import Parser
from verbkb.language.vocabulary import Vocabulary
from verbkb.lexicon import Lexicon
from verbkb.terms import Var, term

MODELS = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg")
SUBJECTS = ("farmer", "pilot", "council", "nurse", "storm", "robot", "guard", "cook")
OBJECTS = ("fence", "report", "barrel", "prisoner", "plan", "engine", "harbor", "coat")
TEMPLATES = (
    "The {s} {past} the {o}.",
    "The {s} {present} the {o}.",
    "The {s} did not {base} the {o} on Monday.",
    "A young {s} is {gerund} a {o} in the yard.",
    "The {o} was {participle} by the {s}.",
    "The {s} managed to {base} the old {o}.",
    "The {o} that the {s} {past} has vanished.",
    "It was the {s} who {past} the {o}.",
    "After the bell rang, the {s} {past} the {o} and went home.",
    "The {s} {past} the {o}, the mayor told us yesterday.",
)


class Case(NamedTuple):
    """A sentence and what it says."""

    sentence: str
    verb: str
    subject: str
    object: str


class _SpacyAlone(Parser):
    def by_grammar(self, words: object) -> Parse | None:
        return None


def cases(lexicon: Lexicon, count: int, seed: int) -> list[Case]:
    """Return sentences with transitive verbs drawn evenly from the lexicon."""
    vocabulary, chance = Vocabulary(lexicon), random.Random(seed)
    senses = lexicon.store.facts(term("verb_sense", Var("_"), Var("_"), Var("_")))
    verbs = sorted({str(fact.args[0]) for fact in senses if str(fact.args[0]).isalpha()})
    chance.shuffle(verbs)
    drawn = []
    for verb, _ in zip(filter(vocabulary.is_transitive, verbs), range(count), strict=False):
        forms = {f: lexicon.inflect(verb, f) for f in ("past", "participle", "present", "gerund")}
        subject, noun = chance.choice(SUBJECTS), chance.choice(OBJECTS)
        sentence = chance.choice(TEMPLATES).format(s=subject, o=noun, base=verb, **forms)
        drawn.append(Case(sentence, verb, subject, noun))
    return drawn


def is_right(case: Case, statements: tuple[Form, ...]) -> bool:
    """Tell whether a reading has the verb with its subject and object."""

    def head(value: Form | None) -> str | None:
        entity = literal(value) if value else None
        return entity.head if isinstance(entity, Entity) else None

    return any(
        (part.verb, head(part.get("subject")), head(part.get("object"))) == case[1:]
        for statement in statements
        for part in parts(statement)
        if isinstance(part, Predicate)
    )


def score(
    lexicon: Lexicon, parser: Callable[[Vocabulary], Parser], drawn: list[Case]
) -> tuple[float, float]:
    """Return a parser's accuracy, and its sentences a CPU second once the words are known."""
    reader = Reader(lexicon, parser)
    readings = reader.read_many(case.sentence for case in drawn)
    start = time.process_time()
    reader.read_many(f"{case.sentence} " for case in drawn)
    speed = len(drawn) / (time.process_time() - start)
    return sum(map(is_right, drawn, readings, strict=True)) / len(drawn), speed


def measure(model: str, count: int, seed: int) -> str:
    """Return one model's row of the table."""
    lexicon = Lexicon(Store())
    drawn = cases(lexicon, count, seed)
    analyse = partial(statistical.analyse, model=model)
    before, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    analyse([["It", "works"]])
    load = time.process_time() - start
    memory = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024
    alone = score(lexicon, partial(_SpacyAlone, analyse=analyse), drawn)
    behind = score(lexicon, partial(Parser, analyse=analyse), drawn)
    cells = [f"{accuracy:.1%} | {speed:,.0f}" for accuracy, speed in (alone, behind)]
    return f"| {model} | {' | '.join(cells)} | {load:.1f} s | {memory:.0f} MB |"


def main() -> None:
    """Print the table."""
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("models", nargs="*", default=MODELS)
    options.add_argument("--count", type=int, default=1_000)
    options.add_argument("--seed", type=int, default=0)
    given = options.parse_args()
    print(
        "| model | alone: right | a second | with the grammar: right | a second | load | memory |"
    )
    print("| --- " * 7 + "|")
    for model in given.models:
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            print(pool.submit(measure, model, given.count, given.seed).result(), flush=True)


if __name__ == "__main__":
    main()
