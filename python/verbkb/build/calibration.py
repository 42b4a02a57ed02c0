"""The stage ``calibration``: fits the probability of a claim to the steps of its proof.

It uses the train and dev splits of SherLIiC, Levy/Holt and ANT, and the everyday dev cases. SICK's
licence forbids fitting to it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from tqdm import tqdm

from verbkb.build import labelled_pairs
from verbkb.build.labelled_pairs import Pair
from verbkb.engine import Store
from verbkb.entailment import Entailer
from verbkb.errors import Error
from verbkb.language import Reader
from verbkb.lexicon import Lexicon
from verbkb.terms import Compound, term

#: The least probability for a claim, chosen on the dev splits.
THRESHOLDS = frozendict({"entailment": 0.62, "contradiction": 0.62})

#: How much a pair of each set counts. Levy/Holt is large, and its directional part is in it.
_WEIGHTS = frozendict(
    {"everyday": 2.0, "SherLIiC": 1.5, "Levy/Holt": 0.5, "directional": 1.0, "ANT": 1.0}
)
#: A vector is scaled down for fitting, which holds its many weights closer to zero.
_VECTOR_SCALE = 0.35
#: Imagined examples, for a model that has few wrong proofs to learn from: a proof is as good as
#: the product of its steps says.
_PRIOR = [
    ({"log_odds": log_odds}, right, 10 * (p if right else 1 - p))
    for log_odds, p in ((-2.2, 0.1), (0.0, 0.5), (2.2, 0.9))
    for right in (True, False)
]


@dataclass(frozen=True)
class Example:
    """A labelled pair from the set ``name``, with the prover's evidence for each model."""

    name: str
    pair: Pair
    evidence: Sequence[Any]

    def features(self, model: str) -> dict[str, float] | None:
        """Return the features for a model, if it applies. A vector's are named ``name/N``."""
        found = dict(each.args for each in self.evidence).get(model)
        if found is None:
            return None
        totals: dict[str, float] = defaultdict(float)
        for name, value in (feature.args for feature in found):
            if isinstance(value, list):
                totals |= {f"{name}/{n:03}": x * _VECTOR_SCALE for n, x in enumerate(value)}
            else:
                totals[name] += value
        return totals


def build() -> Iterator[Compound]:
    """Yield ``coefficient(Feature, Model, Weight)`` and ``threshold(Label, P)``."""
    return fit(examples(Store(), fitting_sets()))


def fitting_sets() -> dict[str, list[Pair]]:
    """Return the labelled pairs that the calibration may learn from."""
    return {
        "everyday": labelled_pairs.everyday("entails") + labelled_pairs.everyday("entails_dev"),
        "SherLIiC": labelled_pairs.sherliic("train") + labelled_pairs.sherliic("dev"),
        "Levy/Holt": labelled_pairs.levy_holt(),
        "directional": labelled_pairs.levy_holt(directional=True),
        "ANT": labelled_pairs.ant(),
    }


def examples(store: Store, sets: Mapping[str, Sequence[Pair]]) -> list[Example]:
    """Prove every pair, and return the evidence."""
    lexicon = Lexicon(store)
    entailer = Entailer(store, lexicon, Reader(lexicon))
    found = []
    for name, pairs in tqdm(sets.items(), "proving", disable=None):
        texts = [(pair.premise, pair.hypothesis) for pair in pairs]
        results = entailer.call_on_pairs("entailment/judgement:pair_evidence", texts)
        for pair, result in zip(pairs, results, strict=True):
            found.append(Example(name, pair, [] if isinstance(result, Error) else result))
    return found


def fit(found: Sequence[Example]) -> Iterator[Compound]:
    """Yield the facts of the three models, and the thresholds."""
    yield from (term("threshold", *item) for item in THRESHOLDS.items())
    proofs = _fitted(found, "entailment", "entailment")
    yield from _coefficients("entailment", proofs)
    # A set that only says "not entailed" cannot say whether a contradiction is right.
    three_way = [each for each in found if each.pair.label != "other"]
    yield from _coefficients("contradiction", _fitted(three_way, "contradiction", "contradiction"))
    chances = proofs.predict_proba([each.features("entailment") or {} for each in found])[:, 1]
    unclaimed = [
        each
        for each, chance in zip(found, chances, strict=True)
        if not each.features("entailment") or chance < THRESHOLDS["entailment"]
    ]
    yield from _coefficients("distilled", _fitted(unclaimed, "distilled", "entailment"))


def _fitted(found: Sequence[Example], model: str, label: str) -> Pipeline:
    rows = [
        (features, each.pair.label == label, _WEIGHTS[each.name])
        for each in found
        if (features := each.features(model))
    ]
    described, right, weights = zip(*rows, *_PRIOR, strict=True)
    pipeline = make_pipeline(DictVectorizer(), LogisticRegression(alpha=2.0, max_iter=1000))
    return pipeline.fit(described, right, logisticregression__sample_weight=weights)


def _coefficients(model: str, pipeline: Pipeline) -> Iterator[Compound]:
    vectoriser, regression = pipeline.named_steps.values()
    yield term("coefficient", "bias", model, round(float(regression.intercept_[0]), 3))
    vectors = defaultdict(list)
    for feature, weight in zip(vectoriser.feature_names_, regression.coef_[0], strict=True):
        name, in_vector, _ = feature.partition("/")
        if in_vector:
            vectors[name].append(round(float(weight) * _VECTOR_SCALE, 3))
        else:
            yield term("coefficient", name, model, round(float(weight), 3))
    yield from (term("coefficient", name, model, weights) for name, weights in vectors.items())
