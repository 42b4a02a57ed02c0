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
from dataclasses import dataclass, field
from functools import cache, reduce
from importlib.resources import files
from operator import and_, itemgetter, or_

from verbkb.language.tree import Analysis

_CLOSE = ")"
_END = "END"
_DEEPEST_STACK = 48
_MOST_STATES = 100_000
#: Paths this much lighter than the best one so far are given up.
_BEAM = 1e-3
_MOST_PATHS = 40
#: Of otherwise equal parses, the one that attaches a phrase to the nearest word wins.
_LATE_CLOSURE = 1.0001

#: Weights of neighbouring tags that the rules allow but that are rare, as in "the dog bark".
_NEIGHBOURS: Mapping[str, Mapping[str, float]] = {
    "NN": {"VBP": 0.05, "NNP": 0.3},
    "NNP": {"VBP": 0.1, "NN": 0.3, "NNS": 0.3},
    "BE": {"NN": 0.3},
    "DT": {"NNP": 0.5},
    "CD": {"NNP": 0.3},
    "JJ": {"NNP": 0.5},
    "NNS": {"VBZ": 0.1},
}

#: Terminals that many sentences lack, so that looking ahead for them saves work.
_BITS = {
    terminal: 1 << place
    for place, terminal in enumerate(("POS", "CC", '","', "TO", "VBN", "VBG", "REL", "IN", "CD"))
}

type _Stack = tuple[str, ...]
#: Labels of the phrases that open before a word, and `_CLOSE` for each that closes.
type _Actions = tuple[str, ...]
#: A weight, the phrases opened and the symbols then pending.
type _Start = tuple[float, _Actions, _Stack]
#: A weight, the terminals then needed, the actions and where it leads.
type _Move = tuple[float, int, _Actions, _Step]
type _Path = tuple[float, str, _Actions, _Path | None]


@dataclass(slots=True, eq=False)
class _State:
    """A stack of expected symbols. Equal stacks are one object, so that they share their moves."""

    symbol: str
    below: _State | None
    height: int = 0
    #: How many phrases are open.
    depth: int = 0
    #: The bits of the terminals without which the stack cannot be emptied.
    needs: int = 0
    above: dict[str, _State] = field(default_factory=dict)
    moves: dict[str, tuple[_Move, ...]] = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class _Step:
    """Symbols to put on a stack. The state so reached is made only when a path takes the step."""

    below: _State
    pending: _Stack
    target: _State | None = None


@dataclass(frozen=True, slots=True)
class Parse:
    """A tree and its weight: near 1 for common words in common constructions."""

    analysis: Analysis
    weight: float


class Grammar:
    """The automaton, as far as it has been built. Not safe to share between threads."""

    def __init__(self) -> None:
        self._bottom = _State(_END, None)
        self._size = 0

    def parse(self, words: Sequence[Mapping[str, float]]) -> Parse | None:
        """Return the best parse of words, each given as the weights of the terminals it can be."""
        if self._size > _MOST_STATES:
            self._bottom, self._size = _State(_END, None), 0
        paths: dict[_State, _Path] = {self._push(self._bottom, ("sentence",)): (1.0, "", (), None)}
        for terminals, lacking in zip((*words, {_END: 1.0}), _lacking(words), strict=True):
            paths = self._advance(paths, terminals, lacking)
            if not paths:
                return None
        (best,) = paths.values()
        return Parse(_analysis(best), best[0])

    def _advance(
        self, paths: dict[_State, _Path], terminals: Mapping[str, float], lacking: int
    ) -> dict[_State, _Path]:
        """Take one word. A path that needs a terminal that no later word can be is given up."""
        following: dict[_State, _Path] = {}
        floor = 0.0
        for state, path in paths.items():
            known = state.moves
            neighbours = _NEIGHBOURS.get(path[1])
            for terminal, lexical in terminals.items():
                moves = known.get(terminal)
                if moves is None:
                    moves = self._moves(state, terminal)
                if not moves:
                    continue
                base = path[0] * lexical
                if neighbours:
                    base *= neighbours.get(terminal.partition(".")[0], 1.0)
                for weight, needs, actions, step in moves:
                    weight *= base
                    if weight < floor:
                        break
                    if needs & lacking:
                        continue
                    target = step.target or self._arrive(step)
                    rival = following.get(target)
                    if rival is None or weight > rival[0]:
                        following[target] = (weight, terminal, actions, path)
                        if weight * _BEAM > floor:
                            floor = weight * _BEAM
        kept = [item for item in following.items() if item[1][0] >= floor]
        if len(kept) > _MOST_PATHS:
            kept = sorted(kept, key=lambda item: -item[1][0])[:_MOST_PATHS]
        return dict(kept)

    def _push(self, state: _State, symbols: _Stack) -> _State:
        for symbol in reversed(symbols):
            if symbol not in state.above:
                depth = state.depth + (symbol == _CLOSE)
                state.above[symbol] = _State(
                    symbol, state, state.height + 1, depth, state.needs | _needs(symbol)
                )
                self._size += 1
            state = state.above[symbol]
        return state

    def _arrive(self, step: _Step) -> _State:
        step.target = self._push(step.below, step.pending)
        return step.target

    def _moves(self, state: _State, terminal: str) -> tuple[_Move, ...]:
        """Return the ways in which a state can take a terminal, heaviest first."""
        if terminal in state.moves:
            return state.moves[terminal]
        below = state.below
        if below is None:
            return ((1.0, 0, (), _Step(state, ())),) * (terminal == _END)
        starts, empty = _starts(state.symbol)
        bonus = _LATE_CLOSURE**below.depth
        moves = [
            (weight * bonus, below.needs | _all_needs(pending), opened, _Step(below, pending))
            for weight, opened, pending in starts.get(terminal, ())
            if below.height + len(pending) <= _DEEPEST_STACK
        ]
        if empty:
            closed = (_CLOSE,) * (state.symbol == _CLOSE)
            moves += [(w * empty, n, closed + a, s) for w, n, a, s in self._moves(below, terminal)]
        moves.sort(key=itemgetter(0), reverse=True)
        state.moves[terminal] = tuple(moves)
        return state.moves[terminal]


@cache
def _starts(symbol: str) -> tuple[dict[str, list[_Start]], float]:
    """Return the ways a symbol can begin, by terminal, and its weight when it is empty, or 0."""
    if symbol == _CLOSE:
        return {}, 1.0
    label, colon, inner = symbol.partition(":")
    if colon and symbol[-1] not in "?*+":
        return {
            terminal: [(w, (label, *opened), (*pending, _CLOSE)) for w, opened, pending in ways]
            for terminal, ways in _starts(inner)[0].items()
        }, 0.0
    alternatives = _alternatives(symbol)
    if not alternatives:
        return {symbol: [(1.0, (), ())]}, 0.0
    starts: dict[str, list[_Start]] = {}
    empty = 0.0
    for symbols, weight in alternatives:
        for index, first in enumerate(symbols):
            firsts, skip = _starts(first)
            for terminal, ways in firsts.items():
                starts.setdefault(terminal, []).extend(
                    (w * weight, opened, pending + symbols[index + 1 :])
                    for w, opened, pending in ways
                )
            weight *= skip
            if not weight:
                break
        empty = max(empty, weight)
    return starts, empty


def _lacking(words: Sequence[Mapping[str, float]]) -> list[int]:
    """Return for each word, and for the end, the bits of the terminals that no later word has."""
    lacking = [-1, -1]
    for terminals in words[:0:-1]:
        bits = lacking[-1]
        for terminal in terminals:
            bits &= ~_BITS.get(terminal, 0)
        lacking.append(bits)
    return lacking[::-1]


@cache
def _all_needs(symbols: _Stack, levels: int = 4) -> int:
    return reduce(or_, (_needs(symbol, levels) for symbol in symbols), 0)


@cache
def _needs(symbol: str, levels: int = 4) -> int:
    """Return the bits of the terminals that a symbol cannot do without."""
    if symbol == _CLOSE or symbol[-1] in "?*" or not levels:
        return 0
    symbol = symbol.rpartition(":")[2]
    alternatives = _alternatives(symbol)
    if not alternatives:
        return _BITS.get(symbol, 0)
    return reduce(and_, (_all_needs(symbols, levels - 1) for symbols, _ in alternatives))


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
