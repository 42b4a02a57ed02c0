"""A position on the five scales for every concrete noun.

A Gaussian process spreads the anchors over the other nouns. The crowd's object pairs then move the
nouns that they name.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from verbkb.bp.inputs import Floats, Ids, Mask
from verbkb.build.physics.crowd import crowd_pairs
from verbkb.build.physics.embeddings import Features, features
from verbkb.build.physics.nouns import Inventory, lineage
from verbkb.physics.learning.items import ATTRIBUTES, GREATER, LESS
from verbkb.physics.propagation import ordered_beliefs
from verbkb.physics.units import UNITS, on_scale
from verbkb.terms import Compound, term

#: Half the width of "similar" on each scale.
BANDS = np.array([0.075, 0.17, 0.35, 0.35, 0.09])
#: The deviation of an anchor from its label: things of one name differ, and the labeller errs.
LABELLED = np.array([0.075, 0.17, 0.4, 0.4, 0.08])
#: How much of "size" is bulk rather than length: a pillow is bigger than a dumbbell, but a rope is
#: not bigger than a sofa. Set on the development data, as are the deviations above.
_BULK, _COILED = 0.3, 0.7
#: The logarithm of the length of a typical thing that weighs a kilogram.
_KILOGRAM = -0.55
#: The few nouns beyond these limits, such as atoms and galaxies, are clipped for the regression.
_LIMITS = np.array([[-3.5, -8, 0, 0, -3], [3.5, 9, 10, 10, 3]])
_NOISE = 0.01
_ALIKE = 0.95
#: A crowd label is this many bands in error. It judges the word, and often in another sense.
_CROWD_ERROR = 30
#: A label on things this many bands apart says nothing new, and would only push them further.
_OBVIOUS = 3
_STANDING = on_scale("speed", 0)
_SPEED = ATTRIBUTES.index("speed")
_RELATED = 4
_BLOCK = 4000


@dataclass(frozen=True, slots=True, eq=False)
class Learned:
    """The positions of the inventory's nouns, in its order."""

    index: Mapping[str, int]
    #: (nouns, attributes).
    means: Floats
    #: A noun's deviations are the spreads of its kind times its doubt.
    doubts: Floats
    spreads: Mapping[str, Floats]
    deviations: Floats
    #: The anchors that are most like each anchor.
    related: Mapping[str, list[str]]


@dataclass(frozen=True, slots=True, eq=False)
class Regression:
    """A Gaussian process, fitted to the anchors."""

    anchors: Features
    centre: Floats
    inverse: Floats
    weights: Floats

    @classmethod
    def fit(cls, anchors: Features, targets: Floats) -> Regression:
        """Return the posterior given an (anchors, outputs) array."""
        identity = np.eye(len(targets))
        inverse = cho_solve(cho_factor(anchors.kernel(anchors) + _NOISE * identity), identity)
        centre = targets.mean(axis=0)
        return cls(anchors, centre, inverse, inverse @ (targets - centre))

    def left_out(self) -> tuple[Floats, Floats]:
        """Return each anchor's errors, and its doubt, when it is predicted from the others."""
        precisions = np.diag(self.inverse)
        return self.weights / precisions[:, None], precisions**-0.5

    def predict(self, nouns: Features) -> tuple[Floats, Floats]:
        """Return the means and the doubt of some nouns."""
        means, doubts, inverse = [], [], self.inverse.astype(np.float32)
        for start in range(0, len(nouns.words), _BLOCK):
            kernel = nouns[slice(start, start + _BLOCK)].kernel(self.anchors)
            means.append(self.centre + kernel @ self.weights)
            explained = ((kernel @ inverse) * kernel).sum(axis=1)
            doubts.append(np.sqrt(np.maximum(1 - explained, 0) + _NOISE))
        return np.vstack(means), np.hstack(doubts)


def labels(inventory: Inventory) -> Floats:
    """Return the anchors' labels, with size as people mean it: between length and bulk."""
    points = np.array([anchor.points for anchor in inventory.anchors.values()])
    for row, noun in zip(points, inventory.anchors, strict=True):
        traits = inventory.traits[noun]
        if traits[0] not in ("place", "force"):
            coils = "line" in traits and row[3] < 5
            bulk = row[1] / 3 + _KILOGRAM - row[0]
            row[0] += (_COILED if coils else _BULK) * (max(bulk, 0) if "round" in traits else bulk)
    return points


def learn(inventory: Inventory) -> Learned:
    """Return the position of every noun."""
    index = {noun: place for place, noun in enumerate(inventory.traits)}
    rows = np.array([index[noun] for noun in inventory.anchors])
    kinds = np.array([traits[0] for traits in inventory.traits.values()])
    described, points = features(inventory), labels(inventory)
    moves = points[:, _SPEED] > _STANDING
    targets = np.clip(points, *_LIMITS)
    overall = Regression.fit(described[rows], np.column_stack([targets[:, :_SPEED], moves]))
    moving = Regression.fit(described[rows[moves]], targets[moves, _SPEED:])
    means, doubts = overall.predict(described)
    speeds = moving.predict(described)[0][:, 0]
    mobile = (means[:, _SPEED] > 0.5) | np.isin(kinds, ("person", "animal", "vehicle"))
    means[:, _SPEED] = np.where(mobile, speeds, _STANDING)
    means[:, 2:_SPEED] = np.clip(means[:, 2:_SPEED], 0, 10)
    means[rows] = points
    spreads = _spreads(overall, moving, kinds[rows], moves)
    spread = np.array([spreads[kind] for kind in kinds])
    doubts[rows] = np.exp(np.log(LABELLED / spread[rows]).mean(axis=1))
    _liken_people(inventory, index, means, doubts)
    doubts = np.round(doubts, 2)
    deviations = spread * doubts[:, None]
    deviations[means[:, _SPEED] <= _STANDING, _SPEED] = 0.03
    _heed_crowd(inventory, index, means, deviations)
    related = _related(list(inventory.anchors), described[rows])
    return Learned(
        index, np.vectorize(_rounded)(ATTRIBUTES, means), doubts, spreads, deviations, related
    )


def _spreads(overall: Regression, moving: Regression, kinds: Ids, moves: Mask) -> dict[str, Floats]:
    """Return, for each kind, the error on each scale for one unit of doubt."""
    errors, doubts = overall.left_out()
    scaled = errors / doubts[:, None]
    errors, doubts = moving.left_out()
    scaled[:, _SPEED] = np.nan
    scaled[moves, _SPEED] = errors[:, 0] / doubts
    squares, typical = scaled**2, np.nanmean(scaled**2, axis=0)
    # Five imagined nouns of typical error steady the kinds that have few anchors.
    return {
        kind: np.round(
            np.sqrt((np.nansum(own, axis=0) + 5 * typical) / ((own >= 0).sum(axis=0) + 5)), 2
        )
        for kind in sorted(set(kinds.tolist()))
        for own in [squares[kinds == kind]]
    }


def _liken_people(
    inventory: Inventory, index: Mapping[str, int], means: Floats, doubts: Floats
) -> None:
    """Move each person who is no anchor, such as a judge, nearly to the nearest that is."""
    for noun, row in index.items():
        if inventory.traits[noun][0] == "person" and noun not in inventory.anchors:
            kind = index[next((each for each in lineage(noun) if each in inventory.anchors), noun)]
            means[row] += _ALIKE * (means[kind] - means[row])
            doubts[row] += _ALIKE * (doubts[kind] - doubts[row])


def _heed_crowd(
    inventory: Inventory, index: Mapping[str, int], means: Floats, deviations: Floats
) -> None:
    """Move the means by the crowd's comparisons. What was learned to stand still stays so."""
    pairs, states, agreement = crowd_pairs(inventory)
    ends = np.array([[index[noun] for noun in pair] for pair in pairs])
    for column, band in enumerate(BANDS):
        state = states[:, column]
        usable = np.isin(state, (GREATER, LESS))
        if column == _SPEED:
            usable &= (means[ends, column] > _STANDING).all(axis=1)
        ordered = np.where(state[:, None] == GREATER, ends, ends[:, ::-1])[usable]
        noise = _CROWD_ERROR * band * np.where(agreement[usable, column] == 3, 1, 2)
        news = np.subtract(*means[ordered, column].T) < _OBVIOUS * band
        ordered, noise = ordered[news], noise[news]
        moved = ordered_beliefs(means[:, column], deviations[:, column], ordered, band, noise)[0]
        named = np.unique(ordered)
        means[named, column] = (
            moved[named] if ATTRIBUTES[column] in UNITS else moved[named].clip(0, 10)
        )


def _related(anchors: list[str], described: Features) -> dict[str, list[str]]:
    kernel = described.kernel(described)
    np.fill_diagonal(kernel, 0)
    nearest = np.argsort(-kernel, axis=1, kind="stable")[:, :_RELATED]
    return {noun: [anchors[i] for i in row] for noun, row in zip(anchors, nearest, strict=True)}


def _amount(attribute: str, point: float) -> float:
    """Return a point in its unit, to as many digits as are worth keeping."""
    if attribute not in UNITS:
        amount = round(point, 1)
    else:
        amount = 0 if attribute == "speed" and point <= _STANDING else float(f"{10**point:.2g}")
    return int(amount) if amount == int(amount) and amount < 1e6 else amount


def _rounded(attribute: str, point: float) -> float:
    return float(on_scale(attribute, _amount(attribute, point)))


def facts(inventory: Inventory, learned: Learned) -> Iterator[Compound]:
    """Yield the scales and the nouns on them."""
    for (noun, traits), means, doubt in zip(
        inventory.traits.items(), learned.means.tolist(), learned.doubts.tolist(), strict=True
    ):
        yield term(
            "physical_noun",
            noun,
            traits,
            list(map(_amount, ATTRIBUTES, means, strict=True)),
            round(doubt, 2),
        )
    for kind, spreads in learned.spreads.items():
        yield term("scale_spread", kind, spreads.tolist())
    for noun, others in learned.related.items():
        yield term("related_nouns", noun, others)
    for attribute, points, band in zip(
        ATTRIBUTES, labels(inventory).T, BANDS.tolist(), strict=True
    ):
        low, middle, high = np.percentile(points[points > _STANDING], [16, 50, 84]).tolist()
        yield term(
            "physical_scale",
            attribute,
            term("-", round(middle, 2), round((high - low) / 2, 2)),
            band,
        )
