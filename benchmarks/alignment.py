"""Table 1 of Mostafazadeh and Allen (2015), on model-labelled alignments.

``python -m benchmarks.alignment`` learns the models from WordNet and scores them, with no partial
credit. ``--draw SAMPLE FOLDER`` writes a seeded sample's sheet for an auditor, and its items.
"""

import argparse
import json
import random
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from benchmarks.audit import SAMPLES, SIZE, earlier_senses, percent, write_items
from benchmarks.audit_sheet import entry, written
from verbkb.build.rules import Corpus, read_wordnet
from verbkb.build.tables import read_table
from verbkb.forms import And, Entity, Form, Or, Predicate, parts
from verbkb.rules.alignment import Matching, Node, Nodes, same_name, train
from verbkb.rules.hypotheses import Hypothesis
from verbkb.rules.places import Place
from verbkb.rules.roles import (
    Matcher,
    all_predicates,
    def_use,
    match_recursively,
    matcher,
    place_nodes,
    predicates,
    roles_of_use,
)
from verbkb.rules.senses import Tagger, slots_of
from verbkb.terms import Var

#: An item's text for the auditor, and the roles that each method is given.
type Item = tuple[str, Any]


def phase1_item(hypothesis: Hypothesis, clause: Form, tagger: Tagger) -> Item:
    """Return a hypothesis rule. The auditor may choose any phrase, and not only an open place."""
    body = place_nodes(hypothesis, clause, tagger)
    places = [place.filler for nodes in body for place in nodes]
    grouped = [
        m for place in places if isinstance(place, And | Or) for m in place.forms if m not in places
    ]
    phrases = (p for p in parts(clause) if isinstance(p, Entity | Var) or p in places)
    labels = dict(
        zip(dict.fromkeys(p for p in phrases if p not in grouped), ascii_uppercase, strict=False)
    )
    roles = ", ".join(f"{node.role} ({node.slot})" for node in hypothesis.use)
    text = f"DEFINED {entry(hypothesis.entry.sense)}\nROLES {roles}\nBODY {written(clause, labels)}"
    lettered = [[(labels[place.filler], *node) for place, node in nodes.items()] for nodes in body]
    return text, (hypothesis.use, lettered)


def phase2_item(hypothesis: Hypothesis, event: Predicate, tagger: Tagger) -> Item:
    """Return one use of a sense, beside all the roles that the sense has."""
    frames = tagger.lexicon.semframes(event.verb)
    roles = sorted({role for frame in frames for _, role in frame.roles})
    text = (
        f"IN THE DEFINITION OF {entry(hypothesis.entry.sense, 0)}\nUSE {written(event)}\n"
        f"OF {entry(event.verb)}\nSLOTS {', '.join(slots_of(event))}\nROLES {', '.join(roles)}"
    )
    return text, (def_use(event, tagger, in_context=False), def_use(event, tagger))


def items(corpus: Corpus, sample: str) -> Iterator[tuple[str, str, Item]]:
    """Yield the kind, the defined sense and the item of each alignment in a sample."""
    tagger, chance = corpus.aligner.tagger, random.Random(sample)
    seen = earlier_senses(sample, "alignments")
    unseen = (each for each in corpus.hypotheses if each.entry.sense not in seen)
    clauses = [(each, clause) for each in unseen for clause in each.clauses]
    for kind, several in (("unary", False), ("binary", True)):
        chosen = [pair for pair in clauses if (len(predicates(pair[1])) > 1) == several]
        for each, clause in chance.sample(chosen, SIZE):
            yield kind, each.entry.sense, phase1_item(each, clause, tagger)
    uses = [(each, event) for each, clause in clauses for event in predicates(clause)]
    for each, event in chance.sample([use for use in uses if ".v." in use[1].verb], SIZE):
        yield "use", each.entry.sense, phase2_item(each, event, tagger)


def draw(sample: str, folder: Path, corpus: Corpus) -> None:
    """Write the sheet of a sample of alignments, and its items."""
    drawn = [(f"{row[0]}{n}", *row) for n, row in enumerate(items(corpus, sample))]
    sheet = "\n\n".join(f"## {name}\n{text}" for name, _, _, (text, _) in drawn)
    (folder / f"{sample}_alignments.md").write_text(sheet + "\n", encoding="utf-8")
    rows = [
        (name, kind, sense, json.dumps(roles, separators=(",", ":")))
        for name, kind, sense, (_, roles) in drawn
    ]
    write_items(folder / f"{sample}_alignments_items.tsv", ("id", "kind", "sense", "roles"), rows)


def _nodes(rows: Any) -> Nodes:
    return tuple(Node(*row) for row in rows)


def _gold(row: Mapping[str, str]) -> dict[str, str]:
    pairs = (pair.split("=") for pair in row["gold"].split() if "=" in pair)
    return {key: value for key, value in pairs if value != "-"}


def phase1_is_right(row: Mapping[str, str], match: Matcher) -> bool:
    """Tell whether a method puts every role of a head where the label does."""
    left, lettered = json.loads(row["roles"])
    body = [
        {Place(slot, kind, Var(label)): Node(slot, role, kind) for label, slot, role, kind in nodes}
        for nodes in lettered
    ]
    filled, _ = match_recursively(_nodes(left), body, match)
    gold = {role: Var(label) for role, label in _gold(row).items()}
    return {node.role: place.filler for node, place in filled.items()} == gold


def phase2_is_right(row: Mapping[str, str], match: Matcher, *, in_context: bool) -> bool:
    """Tell whether a method gives every slot of a use the role that the label does."""
    defined, used = map(_nodes, json.loads(row["roles"])[in_context])
    return roles_of_use(defined, used, match(defined, used)[0]) == _gold(row)


def _baseline(left: Nodes, right: Nodes) -> tuple[Matching, float]:
    return same_name(left, right), 1.0


def print_table(corpus: Corpus) -> None:
    """Print the precision of each method on each sample, beside the paper's."""
    aligner = corpus.aligner
    uses = all_predicates(corpus.hypotheses)
    plain = matcher(train(def_use(event, aligner.tagger, in_context=False) for event in uses))
    first, second = matcher(aligner.phase1), matcher(aligner.phase2)
    methods: list[tuple[str, int, tuple[str, ...], Callable[[Mapping[str, str]], bool]]] = [
        ("phase 1, base", 51, ("unary", "binary"), lambda row: phase1_is_right(row, _baseline)),
        ("phase 1, unary", 90, ("unary",), lambda row: phase1_is_right(row, first)),
        ("phase 1, binary", 87, ("binary",), lambda row: phase1_is_right(row, first)),
        (
            "phase 2, base",
            10,
            ("use",),
            lambda row: phase2_is_right(row, _baseline, in_context=False),
        ),
        ("phase 2, EM", 72, ("use",), lambda row: phase2_is_right(row, plain, in_context=False)),
        ("phase 2, EM+", 79, ("use",), lambda row: phase2_is_right(row, second, in_context=True)),
    ]
    tables = [read_table(f"audit/{sample}_alignments.tsv") for sample in SAMPLES]
    print(f"{'Table 1':<18}{'paper':<8}{''.join(f'{sample:<14}' for sample in SAMPLES)}")
    for name, paper, kinds, is_right in methods:
        shares = (percent([is_right(r) for r in rows if r["kind"] in kinds]) for rows in tables)
        print(f"{name:<18}{f'{paper}%':<8}{''.join(f'{share:<14}' for share in shares)}")


def main() -> None:
    """Score the alignments, or draw a sample of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", nargs=2, metavar=("SAMPLE", "FOLDER"))
    options = parser.parse_args()
    if options.draw:
        draw(options.draw[0], Path(options.draw[1]), read_wordnet())
    else:
        print_table(read_wordnet())


if __name__ == "__main__":
    main()
