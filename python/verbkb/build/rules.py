"""The rules stage: WordNet's glosses and links become rules, and their cycles the core verbs."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import batched

from tqdm import tqdm

from verbkb.build.rules_evidence import evidence_for, linked_senses, numbered_sense
from verbkb.build.rules_links import wordnet_links
from verbkb.build.rules_readings import labelled_readings
from verbkb.build.rules_similarity import similarities
from verbkb.build.rules_steps import reviewed
from verbkb.build.tables import read_table
from verbkb.build.wordnet import synsets, wordnet
from verbkb.cache import ROOT
from verbkb.engine import Store
from verbkb.language import Reader
from verbkb.lexicon import Lexicon
from verbkb.rules.core import core_verbs, is_circular
from verbkb.rules.hypotheses import Entry, Hypothesis, hypothesis_rules
from verbkb.rules.links import link_rules
from verbkb.rules.roles import Aligner, trained
from verbkb.rules.rule import Rule
from verbkb.rules.senses import Defining, Tagger
from verbkb.rules.uses import uses_of
from verbkb.terms import Compound, term

_BATCH = 500


@dataclass(frozen=True)
class Corpus:
    """WordNet's verbs, their hypothesis rules, and the models learned from those."""

    entries: list[Entry]
    hypotheses: list[Hypothesis]
    aligner: Aligner


def defining_senses() -> Defining:
    """Return the senses that a word, as a part of speech and with a cue, has in definitions."""
    return {
        (row["word"], row["pos"], cue): [
            numbered_sense(row["word"], row["pos"], int(number)) for number in numbers.split("/")
        ]
        for row in read_table("definitions/senses.tsv")
        for cues, _, numbers in (choice.rpartition(":") for choice in row["senses"].split())
        for cue in (cues or "any").split(",")
    }


def wordnet_entries(lexicon: Lexicon) -> list[Entry]:
    """Return every verb sense of WordNet, with its gloss and the evidence of its links."""
    similar = similarities(wordnet(), ROOT / "data" / "definitions" / "similarities.tsv")
    return [
        Entry(
            verb.name(),
            verb.definition(),
            uses_of(lexicon.semframes(verb.name())),
            evidence_for(verb, similar[verb.name()]),
            linked_senses(verb),
            terse=True,
            readings=labelled_readings(verb),
        )
        for verb in synsets("v")
    ]


def read_wordnet() -> Corpus:
    """Read every gloss, and learn role alignment from them all."""
    lexicon = Lexicon(Store())
    reader, tagger = Reader(lexicon), Tagger(lexicon, defining_senses())
    entries = wordnet_entries(lexicon)
    hypotheses = []
    for batch in batched(tqdm(entries, "reading glosses", disable=None), _BATCH, strict=False):
        hypotheses += hypothesis_rules(batch, reader, tagger)
    return Corpus(entries, hypotheses, trained(hypotheses, tagger))


def build() -> Iterator[Compound]:
    """Yield the rules, the core verbs, and what reading a user's definitions needs."""
    corpus = read_wordnet()
    aligned = (corpus.aligner.rule(hypothesis, "definition") for hypothesis in corpus.hypotheses)
    lexicon = Lexicon(Store())
    definitions = list(reviewed({r.id: r for r in aligned if not is_circular(r)}.values(), lexicon))
    uses = {entry.sense: entry.uses for entry in corpus.entries}
    links = {rule.id: rule for rule in link_rules(wordnet_links(definitions), uses, "wordnet")}
    yield from map(Rule.fact, (*definitions, *reviewed(links.values(), lexicon)))
    yield from (term("core_verb", sense) for sense in core_verbs(definitions))
    yield from (
        term("defining_sense", *key, list(senses)) for key, senses in defining_senses().items()
    )
    for phase, model in ((1, corpus.aligner.phase1), (2, corpus.aligner.phase2)):
        for parameter, probability in model.parameters.items():
            yield term("role_alignment", phase, *parameter, probability)
