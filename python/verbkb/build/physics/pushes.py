"""What each factor said to each shipped marginal, kept so that the marginal can be explained.

A marginal is the normalised product of its pushes. Most frames have a single factor, whose push
is the marginal itself, so nothing is kept for them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from verbkb.bp import FactorGraph
from verbkb.bp.inputs import Floats
from verbkb.physics.learning.items import ATTRIBUTES
from verbkb.terms import Compound, term

#: A push that moves no probability by this much is left out.
_FAINT = 0.01


def facts(
    solved: FactorGraph,
    ids: Mapping[tuple[str, ...], int],
    priors: Sequence[Floats],
    scales: Mapping[tuple[str, ...], Floats],
    links: Iterable[tuple[int, int]],
    shipped: Iterable[tuple[tuple[str, ...], int]],
) -> Iterator[Compound]:
    """Yield ``pushed(Name, Rest, Attribute, Pushes)`` for each shipped item and column.

    ``priors`` are those of the items, and ``scales`` the part of a pair's that is not a seed.
    A push is ``Kind(Name, Greater, Less)``, in percent.
    """
    items, degrees = list(ids), Counter(end for link in links for end in link)
    for item, column in shipped:
        place, scale = ids[item], scales[item][column] if item in scales else np.ones(3)
        pushes = [("scales", "", scale), ("crowd", "", priors[place][column] / scale)]
        if degrees[place] < 2 and not any(_is_felt(push) for *_, push in pushes):
            continue
        messages = solved.messages_into(place * len(ATTRIBUTES) + column)
        for sender, push in zip(messages.senders, messages.distributions, strict=True):
            first, second, *_ = items[sender // len(ATTRIBUTES)]
            pushes.append(("class", second, push) if first == "class" else ("verb", first, push))
        felt = [term(kind, name, *_percent(push)) for kind, name, push in pushes if _is_felt(push)]
        if len(felt) > 1 or (felt and felt[0].name == "crowd"):
            yield term("pushed", item[0], list(item[1:]), ATTRIBUTES[column], felt)


def _is_felt(push: Floats) -> bool:
    return bool(np.abs(push / push.sum() - 1 / 3).max() >= _FAINT)


def _percent(push: Floats) -> tuple[int, int]:
    greater, _, less = np.round(100 * push / push.sum()).astype(int).tolist()
    return greater, less
