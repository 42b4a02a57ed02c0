"""Standalone Prolog, and ProbLog: the same clauses with their probabilities, and the physics."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import floor

from verbkb.errors import UnknownWordError
from verbkb.export.clauses import anonymous_names, clause
from verbkb.export.heading import heading
from verbkb.export.selection import Selection, is_sense
from verbkb.export.steps import Link, Step, program
from verbkb.terms import Compound, Term, encode, term

_RELATIONS = ("greater", "similar", "less")
#: ProbLog reads these as operators wherever they stand.
_OPERATORS = frozenset(("as", "div", "is", "mod", "not", "rdiv", "rem", "xor"))


def prolog(selection: Selection) -> Iterator[str]:
    """Yield a Prolog program."""
    yield from heading("usage.txt", "prolog.pl", "questions.pl", "chaining.pl")
    yield from (f"{_clause(each)}.\n" for each in program(selection))


def problog(selection: Selection) -> Iterator[str]:
    """Yield a ProbLog program."""
    pairs = _noun_pairs(selection)
    yield from heading("usage.txt", "problog.pl", "questions.pl", "chaining.pl")
    for each in program(selection):
        chance = f"{each.probability}::" if each.probability < 1 else ""
        yield f"{chance}{_clause(each)}.\n"
    yield from _frames(selection)
    marginals = selection.store.call_many("export/marginals:pair_marginals", pairs)
    for pair, found in zip(pairs, marginals, strict=True):
        for attribute, probabilities in (marginal.args for marginal in found):
            yield _disjunction("vk_pair", (*pair, attribute), probabilities)


def _clause(step: Step | Link) -> str:
    if isinstance(step, Link):
        return _written(step.fact)
    premise, guards, conclusion = clause(step, anonymous_names(step))
    head = _written(term("vk_step", *premise, step.kind, step.sign, *conclusion, step.id))
    return f"{head} :- {', '.join(map(_written, guards))}" if guards else head


def _written(value: Term) -> str:
    if isinstance(value, Compound):
        return f"{value.name}({','.join(map(_written, value.args))})"
    return f"'{value}'" if value in _OPERATORS else encode(value)


def _frames(selection: Selection) -> Iterator[str]:
    """Yield the marginals of the frames. Verbs whose marginals are the same share them."""
    lemmas = [verb for verb in selection.verbs or selection.all_verbs() if not is_sense(verb)]
    users = defaultdict(list)
    for lemma, verb in selection.each("export/marginals:verb_frames", lemmas):
        if verb is not None:
            users[verb].append(lemma)
    alike: dict[str, str] = {}
    for verb, frames in selection.each("export/marginals:frame_marginals", sorted(users)):
        first = alike.setdefault(encode(frames), verb)
        yield from (f"{_written(term('vk_frames', lemma, first))}.\n" for lemma in users[verb])
        for frame in frames if first == verb else ():
            yield _disjunction("vk_frame", (verb, *frame.args[:-1]), frame.args[-1])


def _noun_pairs(selection: Selection) -> list[tuple[str, ...]]:
    store = selection.store
    for noun in selection.nouns:
        if store.call("scales:known_noun", noun) != "true":
            raise UnknownWordError.suggesting("noun", noun, selection.lexicon.nearest(noun, "n"))
    pairs = [*store.call("export/marginals:observed_pairs"), *combinations(selection.nouns, 2)]
    if selection.verbs is None:
        pairs += store.call("export/marginals:graph_pairs")
    named = (sorted({"_".join(name.lower().split()) for name in pair}) for pair in pairs)
    return sorted({tuple(pair) for pair in named if len(pair) == 2})


def _disjunction(name: str, args: Sequence[Term], probabilities: Sequence[float]) -> str:
    """Return an annotated disjunction. Rounding down keeps its sum at most 1."""
    start = _written(term(name, *args))[:-1]
    choices = (
        f"{floor(probability * 1e4 + 1e-6) / 1e4:.4f}::{start},{relation})"
        for probability, relation in zip(probabilities, _RELATIONS, strict=True)
    )
    return f"{'; '.join(choices)}.\n"
