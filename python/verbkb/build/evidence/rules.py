"""Which verbs entail which, by the rules from WordNet's definitions and links."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from verbkb.engine import Store
from verbkb.forms import And, Predicate, Typed
from verbkb.lexicon import Lexicon
from verbkb.physics.learning.evidence import Table
from verbkb.physics.learning.items import Frame
from verbkb.rules.rule import Rule, stored_rules
from verbkb.terms import Var

_SOURCES = ("definition", "wordnet")
_ABOUT = """\
The probability that one verb entails another with the same subject and object.
Model-labelled: from the rules that verbkb reads in WordNet, weighted by the senses' priors."""


def write(folder: Path, nouns: Sequence[str], frames: Sequence[Frame]) -> None:
    """Write the links among the verbs of the frames."""
    lexicon = Lexicon(Store())
    verbs = sorted({frame.verb for frame in frames})
    senses = [dict(lexicon.senses(lexicon.lemmas(verb, "v")[0], "v")) for verb in verbs]
    links = np.zeros((len(verbs), len(verbs)))
    for row, priors in zip(links, senses, strict=True):
        for sense, prior in priors.items():
            for entailed, probability in {sense: 1.0, **dict(_entailed(sense, lexicon))}.items():
                row += [prior * probability * other.get(entailed, 0) for other in senses]
    np.fill_diagonal(links, 0)
    Table(verbs, verbs, np.minimum(links, 1)).write(folder / "verb_rules.tsv", _ABOUT)


def _entailed(sense: str, lexicon: Lexicon) -> Iterator[tuple[str, float]]:
    """Yield the roots of a sense's rules that leave its participants in their slots."""
    for source in _SOURCES:
        for rule in map(Rule.from_fact, lexicon.store.facts(stored_rules(source, sense))):
            root = rule.body.forms[0] if isinstance(rule.body, And) else rule.body
            if isinstance(root, Predicate):
                before, after = _slots(rule.head, lexicon), _slots(root, lexicon)
                if before and before.items() <= after.items():
                    yield root.verb, rule.probability


def _slots(event: Predicate, lexicon: Lexicon) -> dict[str, Var]:
    """Return the variables that are an event's subject and object in its commonest semframe."""
    roles = next((dict(frame.roles) for frame in lexicon.semframes(event.verb)), {})
    values = {slot: event.get(roles.get(slot, slot)) for slot in ("subject", "object")}
    plain = {slot: v.variable if isinstance(v, Typed) else v for slot, v in values.items()}
    return {slot: value for slot, value in plain.items() if isinstance(value, Var)}
