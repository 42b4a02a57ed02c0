"""A fast parser for everyday clauses, driven by the weighted rules in ``english.grammar``.

A rule is ``name = symbols @weight | ...``. A symbol is a rule's name, a tag, a tag narrowed to a
class of words (``VBD.dative``) or a ``"word"``. It may end in ``?``, ``*`` or ``+``, and
``rule(X)`` puts X for the rule's ``$``. ``label:symbol`` makes a dependent of the one word in the
phrase that has no label.

The parser reads from left to right. A state is the stack of symbols still expected, and its moves
are worked out on first use, so parsing is the Viterbi algorithm on a lazily built automaton.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TypeAlias

from verbkb.language.tree import Analysis

_CLOSE = ")"
_END = "END"
_DEEPEST_STACK = 48
_MOST_STATES = 6_000
#: Paths this much lighter than the best one so far are given up.
_BEAM = 1e-3
#: Of otherwise equal parses, the one that attaches a phrase to the nearest word wins.
_LATE_CLOSURE = 1.0001

#: Weights of neighbouring tags that the rules allow but that are rare, as in "the dog bark".
_NEIGHBOURS: Mapping[str, Mapping[str, float]] = {
    "NN": {"VBP": 0.05, "NNP": 0.3},
    "NNP": {"VBP": 0.1, "NN": 0.5, "NNS": 0.3},
    "BE": {"NN": 0.3},
    "DT": {"NNP": 0.5},
    "CD": {"NNP": 0.3},
    "JJ": {"NNP": 0.5},
    "NNS": {"VBZ": 0.1},
}
_NO_WEIGHTS: Mapping[str, float] = {}

_Stack: TypeAlias = tuple[str, ...]
#: Labels of the phrases that open before a word, and `_CLOSE` for each that closes.
_Actions: TypeAlias = tuple[str, ...]
_Move: TypeAlias = "tuple[float, _Actions, _State]"
_Path: TypeAlias = "tuple[float, str, _Actions, _Path | None]"


@dataclass(slots=True, eq=False)
class _State:
    stack: _Stack
    moves: dict[str, list[_Move]] | None = None


@dataclass(frozen=True, slots=True)
class Parse:
    """A tree and its weight: near 1 for common words in common constructions."""

    analysis: Analysis
    weight: float


class Grammar:
    """The automaton, as far as it has been built. Not safe to share between threads."""

    def __init__(self) -> None:
        self._states: dict[_Stack, _State] = {}

    def parse(self, words: Sequence[Mapping[str, float]]) -> Parse | None:
        """Return the best parse of words, each given as the weights of the terminals it can be."""
        if len(self._states) > _MOST_STATES:
            self._states = {}
        paths: dict[_State, _Path] = {self._state(("sentence", _END)): (1.0, "", (), None)}
        for terminals in (*words, {_END: 1.0}):
            paths = self._advance(paths, terminals)
            if not paths:
                return None
        (best,) = paths.values()
        return Parse(_analysis(best), best[0])

    def _advance(
        self, paths: dict[_State, _Path], terminals: Mapping[str, float]
    ) -> dict[_State, _Path]:
        following: dict[_State, _Path] = {}
        floor = 0.0
        for state, path in paths.items():
            moves = state.moves or self._expand(state)
            neighbours = _NEIGHBOURS.get(path[1], _NO_WEIGHTS)
            for terminal, lexical in terminals.items():
                if terminal not in moves:
                    continue
                base = path[0] * lexical
                if neighbours:
                    base *= neighbours.get(terminal.partition(".")[0], 1.0)
                for weight, actions, target in moves[terminal]:
                    weight *= base
                    if weight < floor:
                        break
                    rival = following.get(target)
                    if rival is None or weight > rival[0]:
                        following[target] = (weight, terminal, actions, path)
                        if weight * _BEAM > floor:
                            floor = weight * _BEAM
        return {state: path for state, path in following.items() if path[0] >= floor}

    def _state(self, stack: _Stack) -> _State:
        return self._states.get(stack) or self._states.setdefault(stack, _State(stack))

    def _expand(self, state: _State) -> dict[str, list[_Move]]:
        """Work out the state's moves for each terminal, heaviest first."""
        moves: dict[str, list[_Move]] = {}
        weight = 1.0
        actions: _Actions = ()
        for index, symbol in enumerate(state.stack):
            starts, empty = _starts(symbol)
            rest = state.stack[index + 1 :]
            for terminal, factor, opened, pending in starts:
                stack = pending + rest
                if len(stack) <= _DEEPEST_STACK:
                    total = weight * factor * _LATE_CLOSURE ** stack.count(_CLOSE)
                    move = (total, actions + opened, self._state(stack))
                    moves.setdefault(terminal, []).append(move)
            if not empty:
                break
            weight *= empty
            actions += (_CLOSE,) * (symbol == _CLOSE)
        for choices in moves.values():
            choices.sort(key=lambda move: -move[0])
        state.moves = moves
        return moves


@cache
def _starts(symbol: str) -> tuple[list[tuple[str, float, _Actions, _Stack]], float]:
    """Return the ways a symbol can begin, and its weight when it covers no words (else 0).

    A way is a terminal, a weight, the phrases opened and the symbols then pending.
    """
    if symbol == _CLOSE:
        return [], 1.0
    label, colon, inner = symbol.partition(":")
    if colon and symbol[-1] not in "?*+":
        return [(t, w, (label, *a), (*s, _CLOSE)) for t, w, a, s in _starts(inner)[0]], 0.0
    alternatives = _alternatives(symbol)
    if not alternatives:
        return [(symbol, 1.0, (), ())], 0.0
    starts, empty = [], 0.0
    for symbols, weight in alternatives:
        for index, first in enumerate(symbols):
            ways, skip = _starts(first)
            starts += [(t, w * weight, a, s + symbols[index + 1 :]) for t, w, a, s in ways]
            weight *= skip
            if not weight:
                break
        empty = max(empty, weight)
    return starts, empty


def _alternatives(symbol: str) -> list[tuple[_Stack, float]]:
    """Return what a symbol may be rewritten to; nothing for a terminal."""
    stem = symbol[:-1]
    match symbol[-1]:
        case "?":
            return [((stem,), 1.0), ((), 1.0)]
        case "*":
            return [((stem, symbol), 1.0), ((), 1.0)]
        case "+":
            return [((stem, f"{stem}*"), 1.0)]
    if not symbol[0].islower():
        return []
    name, _, argument = symbol.removesuffix(")").partition("(")
    return [
        (tuple(re.sub(r"(?<![A-Z])\$", argument, part) for part in symbols), weight)
        for symbols, weight in _rules()[name]
    ]


@cache
def _rules() -> dict[str, list[tuple[list[str], float]]]:
    text = files(__package__).joinpath("english.grammar").read_text(encoding="utf-8")
    rules: dict[str, list[tuple[list[str], float]]] = {}
    for name, body in re.findall(r"^(\w+) = (.*(?:\n  \|.*)*)", text, re.MULTILINE):
        for alternative in body.split("|"):
            symbols, _, weight = alternative.partition("@")
            rules.setdefault(name, []).append((symbols.split(), float(weight or 1)))
    return rules


@cache
def narrowing_classes() -> frozenset[str]:
    """Return the classes of words to which the rules narrow a tag."""
    text = " ".join(" ".join(symbols) for rule in _rules().values() for symbols, _ in rule)
    return frozenset(re.findall(r"\.(\w+)", text))


def _analysis(last: _Path) -> Analysis:
    """Replay a path's actions to give each word its head and label."""
    steps = []
    path: _Path | None = last
    while path:
        steps.append(path)
        path = path[3]
    steps.reverse()
    count = len(steps) - 2
    heads, labels = [-1] * count, ["ROOT"] * count
    phrases: list[tuple[str, list[int], list[int]]] = [("ROOT", [], [])]
    for index, step in enumerate(steps[1:]):
        for action in step[2]:
            if action != _CLOSE:
                phrases.append((action, [], []))
                continue
            label, (head,), dependents = phrases.pop()
            labels[head] = label
            for dependent in dependents:
                heads[dependent] = head
            phrases[-1][2].append(head)
        phrases[-1][1].append(index)
    for dependent in phrases[0][2]:
        heads[dependent] = phrases[0][1][0]
    tags = [step[1].partition(".")[0] for step in steps[1:-1]]
    return list(zip(tags, heads, labels, strict=True))
