"""The prepositions and kinds of clause that point to one sense of a verb rather than another."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from verbkb.build.lexicon.priors import verb_priors
from verbkb.build.lexicon.semframes import CORE, Semframes
from verbkb.build.lexicon.uses import Use
from verbkb.build.wordnet import frame_numbers, synsets

#: The cue that each of WordNet's sentence frames shows.
_FRAME_CUES = {
    number: cue
    for cue, numbers in {
        "finite": (26, 29, 34),
        "infinitive": (24, 25, 28, 32, 35),
        "gerund": (30, 33),
        "with": (17, 31),
        "of": (18,),
        "on": (13, 19),
        "from": (16,),
    }.items()
    for number in numbers
}
#: Imaginary uses with the cues of verbs in general.
_SMOOTHING = 10
_LEAST_ODDS, _MOST_ODDS = 1.8, 12


def learn_cues(
    uses: Sequence[tuple[Use, float]], semframes: Mapping[str, Semframes]
) -> dict[str, dict[str, float]]:
    """Return how much likelier than usual each cue is with each sense of an ambiguous verb."""
    counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    totals: dict[str, float] = defaultdict(float)
    for use, weight in uses:
        totals[use.sense] += weight
        for cue in _cues(use):
            counts[use.sense][cue] += weight
    for synset in synsets("v"):
        named = {slot for frame in semframes[synset.name()] for slot, _ in frame} - CORE
        for cue in sorted(named | {_FRAME_CUES.get(n, "") for n in frame_numbers(synset)} - {""}):
            counts[synset.name()][cue] += 0.7
    usual = Counter(cue for use, _ in uses for cue in _cues(use))
    found = {}
    for sense in sorted({s for each in verb_priors().values() if len(each) > 1 for s in each}):
        odds = {
            cue: (count * len(uses) / usual[cue] + _SMOOTHING) / (totals[sense] + _SMOOTHING)
            for cue, count in sorted(counts[sense].items())
            if usual[cue] >= 20
        }
        if strong := {cue: min(x, _MOST_ODDS) for cue, x in odds.items() if x >= _LEAST_ODDS}:
            found[sense] = strong
    return found


def _cues(use: Use) -> list[str]:
    prepositions = [slot for slot, _ in use.slots if slot not in CORE]
    clauses = [word for slot, (kind, word) in use.slots if (slot, kind) == ("complement", "clause")]
    return prepositions + clauses
