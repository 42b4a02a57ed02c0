"""The facts from which Prolog chooses a sense and its roles: semframes, preferences and cues."""

from collections.abc import Iterator, Mapping, Sequence

from verbkb.build.lexicon.cues import learn_cues
from verbkb.build.lexicon.features import noun_clusters
from verbkb.build.lexicon.preferences import learn_preferences
from verbkb.build.lexicon.priors import rounded
from verbkb.build.lexicon.semframes import learn_semframes
from verbkb.build.lexicon.typical import typical_uses
from verbkb.build.lexicon.uses import Gloss, Use
from verbkb.terms import Compound, term

#: An example was chosen to be typical of its sense, so it counts for more than a use in a corpus.
_EXAMPLE_WEIGHT = 1.5


def context_facts(
    corpus: Sequence[Use], examples: Sequence[Use], glosses: Mapping[str, Gloss]
) -> Iterator[Compound]:
    """Yield ``semframe/3``, ``selects/5``, ``cues/3`` and ``noun_clusters/2``."""
    semframes = learn_semframes([*corpus, *examples, *typical_uses()])
    for sense, frames in semframes.items():
        for frame, probability in frames.items():
            yield term("semframe", sense, rounded(probability), [term("-", *x) for x in frame])
    uses = [(use, 1.0) for use in corpus] + [(use, _EXAMPLE_WEIGHT) for use in examples]
    uses += [(use, _EXAMPLE_WEIGHT) for use in typical_uses()]
    for (sense, role), preference in learn_preferences(uses, glosses, semframes).items():
        features, odds = zip(*preference.odds, strict=True)
        yield term("selects", sense, role, rounded(preference.rest), features, [*map(_short, odds)])
    for sense, cues in learn_cues(uses, semframes).items():
        yield term("cues", sense, list(cues), [*map(_short, cues.values())])
    for noun, clusters in noun_clusters().items():
        yield term("noun_clusters", noun, clusters)


def _short(odds: float) -> float:
    return round(odds) if odds >= 3 else round(odds, 1)
