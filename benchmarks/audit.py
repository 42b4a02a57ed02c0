"""The audit of rules from definitions.

``python -m benchmarks.audit`` scores the labels in ``data/audit/``, and counts rules
and core verbs. ``--draw SAMPLE FOLDER`` draws a seeded sample, and writes a sheet for an auditor
and a table of its items. Sheets quote WordNet, so keep them out of data/. A new sample leaves out
the senses of the samples before it.
"""

import argparse
import hashlib
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.audit_sheet import rule_item
from verbkb.build.tables import read_table
from verbkb.build.wordnet import synsets, tagged_count
from verbkb.engine import Store
from verbkb.forms import Entity, Form, Predicate, from_term, parts
from verbkb.rules.core import cycles
from verbkb.rules.rule import Rule, stored_rules
from verbkb.terms import encode

#: The first two were used to improve the rules. The last was drawn after the last change to them.
SAMPLES = ("dev", "dev2", "fresh")
SIZE = 100
#: Chained rules are counted on this many senses.
_CHAINED_SENSES = 1000
_PAPER_CORE = "cause make be do stop start begin end have prevent enable disable"


def definition_rules(store: Store) -> list[Rule]:
    """Return the shipped level-1 rules."""
    facts = store.facts(stored_rules("definition"))
    return sorted(map(Rule.from_fact, facts), key=lambda rule: rule.id)


class Chained(NamedTuple):
    """A rule that chaining derives, and whether its probability passes the threshold."""

    id: str
    level: int
    head: Predicate
    body: Form
    probability: float
    claimed: bool


def earlier_senses(sample: str, table: str) -> set[str]:
    """Return the senses in a table of the samples that were drawn before this one."""
    earlier = SAMPLES[: SAMPLES.index(sample)] if sample in SAMPLES else SAMPLES
    return {row["sense"] for name in earlier for row in read_table(f"audit/{name}_{table}.tsv")}


def level_one_sample(rules: Iterable[Rule], chance: random.Random) -> Iterator[tuple[str, Rule]]:
    """Yield one rule each of senses drawn evenly, and of senses drawn by their tagged counts."""
    by_sense: dict[str, list[Rule]] = {}
    for rule in rules:
        by_sense.setdefault(rule.head.verb, []).append(rule)
    counts = {verb.name(): sum(map(tagged_count, verb.lemmas())) for verb in synsets("v")}
    senses = sorted(by_sense)
    drawn = dict.fromkeys(chance.sample(senses, SIZE), "all")
    while len(drawn) < 2 * SIZE:
        drawn.setdefault(chance.choices(senses, [counts[sense] for sense in senses])[0], "frequent")
    for sense, stratum in drawn.items():
        yield stratum, chance.choice(by_sense[sense])


def chained_rules(store: Store, senses: Iterable[str]) -> list[Chained]:
    """Return what three levels of chaining derive from some senses."""
    found = store.call_many("entailment/catalog:chained_rules", [(sense, 3) for sense in senses])
    rules = []
    for level, head, literal, probability, *_, claimed in (r.args for own in found for r in own):
        name = f"ch{hashlib.sha256(encode([head, literal]).encode()).hexdigest()[:10]}"
        event = from_term(head)
        assert isinstance(event, Predicate)
        rules.append(
            Chained(name, level, event, from_term(literal), probability, claimed == "true")
        )
    return rules


def _some_senses(chance: random.Random) -> list[str]:
    return chance.sample([verb.name() for verb in synsets("v")], _CHAINED_SENSES)


def draw(sample: str, folder: Path) -> None:
    """Write the sheet of a sample of rules, and its table of verdicts to fill in."""
    store, chance, seen = Store(), random.Random(sample), earlier_senses(sample, "rules")
    unseen = (rule for rule in definition_rules(store) if rule.head.verb not in seen)
    items = [(r.id, stratum, r.head, r.body) for stratum, r in level_one_sample(unseen, chance)]
    chance.shuffle(items)
    chained = chained_rules(store, (sense for sense in _some_senses(chance) if sense not in seen))
    claimed = [rule for rule in chained if rule.level > 1 and rule.claimed]
    items += [(rule.id, "chained", rule.head, rule.body) for rule in chance.sample(claimed, SIZE)]
    sheet = "\n\n".join(rule_item(name, head, body) for name, _, head, body in items)
    (folder / f"{sample}_rules.md").write_text(sheet + "\n", encoding="utf-8")
    rows = [(name, stratum, head.verb) for name, stratum, head, _ in items]
    write_items(folder / f"{sample}_rules_items.tsv", ("id", "stratum", "sense"), rows)


def write_items(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Write a tab-separated table."""
    path.write_text("".join("\t".join(row) + "\n" for row in (header, *rows)), encoding="utf-8")


def percent(verdicts: Sequence[bool]) -> str:
    """Return the share of verdicts that are true, and how many there are."""
    return f"{sum(verdicts) / len(verdicts):.0%} of {len(verdicts)}" if verdicts else "none"


def print_verdicts(sample: str, store: Store, shipped: set[str]) -> None:
    """Print the shares of one sample's rules that were labelled right."""
    rows = read_table(f"audit/{sample}_rules.tsv")
    level_one = [row for row in rows if row["stratum"] != "chained"]
    current = sum(row["id"] in shipped for row in level_one)
    use = "the reported figures" if sample == SAMPLES[-1] else "used to improve the rules"
    print(f"\n{sample} sample, {use}: {current} of its {len(level_one)} rules are in kb/")
    columns = ("verbs", "nouns", "roles", "truth")
    for strata in (("all",), ("frequent",), ("all", "frequent")):
        chosen = [row for row in level_one if row["stratum"] in strata]
        shares = [f"{key} {percent([row[key] == 'y' for row in chosen])}" for key in columns]
        wholly = percent([all(row[key] == "y" for key in columns) for row in chosen])
        print(f"  level 1, {' and '.join(strata)}: wholly right {wholly}; {'; '.join(shares)}")
    chained = [row for row in rows if row["stratum"] == "chained"]
    print(f"  chained, as drawn: true {percent([row['truth'] == 'y' for row in chained])}")
    now = chained_rules(store, sorted({row["sense"] for row in chained}))
    claimed = {rule.id for rule in now if rule.claimed}
    verdicts = [row["truth"] == "y" for row in chained if row["id"] in claimed]
    print(f"  chained, and above the threshold of kb/: true {percent(verdicts)}")


def print_counts(store: Store, rules: Sequence[Rule]) -> None:
    """Print the numbers of rules at each level, and the core verbs, beside the paper's."""
    senses = len(synsets("v"))
    defined = len({rule.head.verb for rule in rules})
    print(f"Level-1 rules from glosses: {len(rules):,} (paper: 13,249)")
    print(f"Senses with one: {defined:,} of {senses:,} ({defined / senses:.1%})")
    concepts = (p for rule in rules for p in parts(rule.body) if isinstance(p, Entity))
    nouns = [".n." in noun.head for noun in concepts if noun.head not in ("thing", "person")]
    print(f"Nouns that have a sense: {percent(nouns)}")
    chained = chained_rules(store, _some_senses(random.Random("counts")))
    print(
        f"Consequences for each of {_CHAINED_SENSES:,} senses, with links (paper: about 10 in all)"
    )
    for level, count in sorted(Counter(rule.level for rule in chained).items()):
        claimed = percent([rule.claimed for rule in chained if rule.level == level])
        print(f"  level {level}: {count / _CHAINED_SENSES:.1f}; above the threshold {claimed}")
    derived = percent([rule.claimed for rule in chained if rule.level > 1])
    print(
        f"  in all: {len(chained) / _CHAINED_SENSES:.1f}; chained and above the threshold {derived}"
    )
    groups = cycles(rules)
    print(f"Core verbs: {len(groups)} components, {sum(map(len, groups))} senses (paper: 56, 158)")
    for group in groups[:5]:
        print(f"  {' '.join(sorted(group))}")
    print(f"  The paper's main ones: {_PAPER_CORE}")


def main() -> None:
    """Score the audit, or draw a sample for it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", nargs=2, metavar=("SAMPLE", "FOLDER"))
    options = parser.parse_args()
    if options.draw:
        draw(options.draw[0], Path(options.draw[1]))
        return
    store = Store()
    rules = definition_rules(store)
    print_counts(store, rules)
    print("\nThe audit, model-labelled")
    for sample in SAMPLES:
        print_verdicts(sample, store, {rule.id for rule in rules})


if __name__ == "__main__":
    main()
