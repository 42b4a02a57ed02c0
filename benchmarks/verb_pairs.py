"""Table 2 of Mostafazadeh and Allen (2015), on the dev splits of SherLIiC and ANT.

The simplified method drops senses and roles: it says yes if three levels of chaining lead from the
premise's verb to the hypothesis's. These are the pairs that the ``pairs`` export writes. Weisman's
pairs cannot be had, so the paper's row is on other data.
"""

from collections.abc import Sequence

from verbkb.build import labelled_pairs
from verbkb.build.labelled_pairs import Pair
from verbkb.engine import Store
from verbkb.errors import InputError
from verbkb.forms import Form, Predicate, parts
from verbkb.language import Reader
from verbkb.lexicon import Lexicon
from verbkb.rules.rule import SOURCES
from verbkb.terms import term

_DEPTH = 3
#: Each method's sources of rules, and the least probability of a pair. The paper has no threshold.
_METHODS = {
    "WordNet's links alone": (("wordnet",), 0.01),
    "definitions alone (the paper's method)": (("definition",), 0.01),
    "definitions and links": (("definition", "wordnet"), 0.01),
    "definitions and links, probability 0.6": (("definition", "wordnet"), 0.6),
}

#: The verbs of a premise and a hypothesis, and whether the first entails the second.
type VerbPair = tuple[str, str, bool]


def verb_pairs(pairs: Sequence[Pair], reader: Reader) -> list[VerbPair]:
    """Return the main verbs of each pair of sentences, where those are two different verbs."""
    premises = reader.read_each(pair.premise for pair in pairs)
    hypotheses = reader.read_each(pair.hypothesis for pair in pairs)
    verbs = zip(map(_main_verb, premises), map(_main_verb, hypotheses), pairs, strict=True)
    return [(a, b, pair.label == "entailment") for a, b, pair in verbs if a and b and a != b]


def _main_verb(statements: Sequence[Form] | InputError) -> str | None:
    if isinstance(statements, InputError):
        return None
    found = (part for form in statements for part in parts(form) if isinstance(part, Predicate))
    return next((event.verb for event in found), None)


def simplified(pairs: Sequence[VerbPair], sources: Sequence[str], least: float) -> list[bool]:
    """Tell for each pair whether the rules of some sources lead from one verb to the other."""
    store = Store()
    store.add(term("option", term("without", each)) for each in SOURCES if each not in sources)
    verbs = sorted({first for first, _, _ in pairs})
    found = store.call_many("export/levels:verb_pairs", [(verb, _DEPTH, least) for verb in verbs])
    known = {(verb, pair.args[0]) for verb, own in zip(verbs, found, strict=True) for pair in own}
    return [(first, second) in known for first, second, _ in pairs]


def _row(name: str, precision: float, recall: float) -> str:
    f1 = 2 * precision * recall / (precision + recall) if precision else 0.0
    return f"  {name:<42}{precision:>10.1%}{recall:>8.1%}{f1:>6.2f}"


def _scored(name: str, said: Sequence[bool], pairs: Sequence[VerbPair]) -> str:
    gold = [entails for _, _, entails in pairs]
    right = sum(a and b for a, b in zip(said, gold, strict=True))
    return _row(name, right / max(sum(said), 1), right / sum(gold))


def main() -> None:
    """Print the precision, recall and F1 of each method on each set."""
    reader = Reader(Lexicon(Store()))
    print(f"{'Table 2':<44}{'precision':>10}{'recall':>8}{'F1':>6}")
    print("Weisman's 812 pairs, as published")
    print(_row("the paper's simplified method", 0.5, 0.451))
    sets = {"SherLIiC": labelled_pairs.sherliic("dev"), "ANT": labelled_pairs.ant()}
    for title, sentences in sets.items():
        pairs = verb_pairs(sentences, reader)
        print(f"{title} dev: the {len(pairs)} of {len(sentences)} pairs with two different verbs")
        print(_scored("always yes", [True] * len(pairs), pairs))
        for name, (sources, least) in _METHODS.items():
            print(_scored(name, simplified(pairs, sources, least), pairs))


if __name__ == "__main__":
    main()
