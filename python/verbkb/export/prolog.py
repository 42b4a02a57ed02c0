"""Standalone Prolog, and ProbLog: the same clauses with their probabilities, and the physics."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import floor
from typing import Any

from verbkb.errors import UnknownWordError
from verbkb.export.clauses import anonymous_names, clause
from verbkb.export.heading import heading
from verbkb.export.selection import Scope, Selection, is_sense
from verbkb.export.steps import Kind, Step, program
from verbkb.terms import Compound, Term, encode, term

_RELATIONS = ("greater", "similar", "less")
_ESCAPE = re.compile(r"\\(?:x([0-9a-f]+))?\\")


def prolog(selection: Selection) -> Iterator[str]:
    """Yield a Prolog program."""
    yield from heading("usage.txt", "prolog.pl", "questions.pl", "chaining.pl")
    yield from program(selection, _clause)


def problog(selection: Selection) -> Iterator[str]:
    """Yield a ProbLog program."""
    pairs = _noun_pairs(selection)
    yield from heading("usage.txt", "problog.pl", "questions.pl", "chaining.pl")
    yield from program(selection, _weighed_clause)
    yield from _frames(selection)
    yield from selection.run(_compared, pairs)


def _weighed_clause(each: Step | Kind | Compound) -> str:
    if isinstance(each, Kind):
        return f"0.{each.percent:02}::" * (each.percent < 100) + f"vk_works({each},_,_).\n"
    return _clause(each)


def _clause(step: Step | Kind | Compound) -> str:
    if not isinstance(step, Step):
        return "" if isinstance(step, Kind) else f"{written(step)}.\n"
    premise, guards, conclusion = clause(step, anonymous_names(step))
    return _clause(term("vk_step", *premise, str(step.kind), guards, *conclusion, step.id))


def written(value: Term) -> str:
    """Return a term in this syntax."""
    if isinstance(value, Compound):
        return f"{value.name}({','.join(map(written, value.args))})"
    text = encode(value)
    return _ESCAPE.sub(_by_code, text) if "\\" in text else text


def _by_code(escape: re.Match[str]) -> str:
    """ProbLog takes any backslash before a quote to escape it, so no escape may end in one."""
    return f"\\u{escape[1] or '5c':0>4}"


def _frames(selection: Selection) -> Iterator[str]:
    """Yield the marginals of the frames. Verbs whose marginals are the same share them."""
    lemmas = [verb for verb in selection.verbs or selection.all_verbs() if not is_sense(verb)]
    users = defaultdict(list)
    for lemma, verb in zip(lemmas, selection.run(_frame_verbs, lemmas), strict=True):
        if verb is not None:
            users[verb].append(lemma)
    alike: dict[str, str] = {}
    verbs = sorted(users)
    for verb, frames in zip(verbs, selection.run(_frame_marginals, verbs), strict=True):
        first = alike.setdefault(encode(frames), verb)
        yield from (f"{written(term('vk_frames', lemma, first))}.\n" for lemma in users[verb])
        for frame in frames if first == verb else ():
            yield _disjunction("vk_frame", (verb, *frame.args[:-1]), frame.args[-1])


def _frame_verbs(scope: Scope, lemmas: list[str]) -> list[Any]:
    return scope.each("export/marginals:verb_frames", lemmas)


def _frame_marginals(scope: Scope, verbs: list[str]) -> list[Any]:
    return scope.each("export/marginals:frame_marginals", verbs)


def _compared(scope: Scope, pairs: list[tuple[str, ...]]) -> list[str]:
    marginals = scope.store.call_many("export/marginals:pair_marginals", pairs)
    return [
        "".join(_disjunction("vk_pair", (*pair, each.args[0]), each.args[1]) for each in found)
        for pair, found in zip(pairs, marginals, strict=True)
    ]


def _noun_pairs(selection: Selection) -> list[tuple[str, ...]]:
    store = selection.store
    for noun in selection.nouns:
        if store.call("physics/scales:known_noun", noun) != "true":
            raise UnknownWordError.suggesting("noun", noun, selection.lexicon.nearest(noun, "n"))
    pairs = [*store.call("export/marginals:observed_pairs"), *combinations(selection.nouns, 2)]
    if selection.verbs is None:
        pairs += store.call("export/marginals:graph_pairs")
    named = (sorted({"_".join(name.lower().split()) for name in pair}) for pair in pairs)
    return sorted({tuple(pair) for pair in named if len(pair) == 2})


def _disjunction(name: str, args: Sequence[Term], probabilities: Sequence[float]) -> str:
    """Return an annotated disjunction. Rounding down keeps its sum at most 1."""
    start = written(term(name, *args))[:-1]
    choices = (
        f"{floor(probability * 1e4 + 1e-6) / 1e4:.4f}::{start},{relation})"
        for probability, relation in zip(probabilities, _RELATIONS, strict=True)
    )
    return f"{'; '.join(choices)}.\n"
