"""The stage ``calibration``: fits the probability of a claim to the steps of its proof.

It uses the train and dev splits of SherLIiC, Levy/Holt and ANT, and the everyday dev cases. SICK's
licence forbids fitting to it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline

from verbkb.build import labelled_pairs
from verbkb.build.labelled_pairs import Pair
from verbkb.engine import Store
from verbkb.entailment import Entailer
from verbkb.errors import Error
from verbkb.language import Reader
from verbkb.lexicon import Lexicon
from verbkb.terms import Compound, term

#: The least probability for a claim, chosen on the dev splits for a precision of 0.8.
THRESHOLDS = {"entailment": 0.65, "contradiction": 0.65}

#: How much a pair of each set counts. Levy/Holt is large, and its directional part is in it.
_WEIGHTS = {"everyday": 2.0, "SherLIiC": 1.5, "Levy/Holt": 0.5, "directional": 1.0, "ANT": 1.0}

Features = Mapping[str, float]


@dataclass(frozen=True)
class Example:
    """A labelled pair from the set ``name``, with the features of each label's best proof."""

    name: str
    pair: Pair
    proofs: Mapping[str, Features]


def build() -> Iterator[Compound]:
    """Yield ``coefficient(Feature, Label, Weight)`` and ``threshold(Label, P)``."""
    found = examples(Store(), fitting_sets())
    for label, threshold in THRESHOLDS.items():
        vectoriser, model = fit(found, label).named_steps.values()
        yield term("threshold", label, threshold)
        yield term("coefficient", "bias", label, round(float(model.intercept_[0]), 3))
        for name, weight in zip(vectoriser.feature_names_, model.coef_[0], strict=True):
            yield term("coefficient", name, label, round(float(weight), 3))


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
    """Prove every pair, and return the features of its proofs."""
    lexicon = Lexicon(store)
    entailer = Entailer(store, lexicon, Reader(lexicon))
    found = []
    for name, pairs in sets.items():
        texts = [(pair.premise, pair.hypothesis) for pair in pairs]
        results = entailer.call_on_pairs("judgement:pair_features", texts)
        for pair, result in zip(pairs, results, strict=True):
            proofs = [] if isinstance(result, Error) else [proof.args for proof in result]
            found.append(Example(name, pair, {label: _summed(steps) for label, steps in proofs}))
    return found


def fit(found: Sequence[Example], label: str) -> Pipeline:
    """Return the logistic model of whether a proof of ``label`` is right."""
    # A set that only says "not entailed" cannot say whether a contradiction is right.
    usable = [
        example
        for example in found
        if label in example.proofs and (label, example.pair.label) != ("contradiction", "other")
    ]
    return make_pipeline(DictVectorizer(), LogisticRegression(C=0.3, max_iter=1000)).fit(
        [example.proofs[label] for example in usable],
        [example.pair.label == label for example in usable],
        logisticregression__sample_weight=[_WEIGHTS[example.name] for example in usable],
    )


def _summed(steps: list[Compound]) -> Features:
    totals: Counter[str] = Counter()
    for name, value in (step.args for step in steps):
        totals.update({name: value})
    return totals
