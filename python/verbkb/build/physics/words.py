"""The facts about words: everyday senses, modifiers, portions, phrases and comparatives."""

import re
from collections.abc import Iterator

from verbkb.build.physics.nouns import Inventory, trait_table
from verbkb.build.tables import read_table
from verbkb.terms import Compound, Term, term

_OPERATIONS = {"*": "times", "+": "plus", "=": "set"}


def facts(inventory: Inventory) -> Iterator[Compound]:
    """Yield the facts that the tables in ``data/physics`` state."""
    for word, nouns in inventory.everyday.items():
        yield term("everyday_noun", word, list(dict.fromkeys(nouns)))
        if (closed := re.sub("[-_]", "", word)) not in inventory.everyday:
            yield term("closed_compound", closed, word)
    yield from (
        term("mostly_abstract", word) for word in trait_table()["abstract"]["words"].split()
    )
    for trait, members in trait_table()["unions"].items():
        yield term("trait_union", trait, members.split())
    for row in read_table("physics/modifiers.tsv"):
        effects = [_effect(text, inventory) for text in row["effects"].split()]
        yield from (term(f"physical_{row['use']}", word, effects) for word in row["words"].split())
    for row in read_table("physics/idioms.tsv"):
        yield term("figurative", row["verb"], row["nouns"].split())
    for row in read_table("physics/paraphrases.tsv"):
        phrase = row["nouns"].split(), row["prepositions"].split(), row["meaning"]
        yield from (term("physical_phrase", verb, *phrase) for verb in row["verbs"].split())
    for row in read_table("physics/comparatives.tsv"):
        for adjective in row["adjectives"].split():
            yield term("physical_adjective", adjective, row["attribute"], row["relation"])
        yield from (term("comparing_verb", verb, row["attribute"]) for verb in row["verbs"].split())


def _effect(text: str, inventory: Inventory) -> Term:
    if match := re.fullmatch(r"(\w+)([*+=])(-?[\d.]+)", text):
        return term(_OPERATIONS[match[2]], match[1], float(match[3]))
    name, _, argument = text.partition(":")
    match name:
        case "of":
            return term("made_of", inventory.noun(argument))
        case "count":
            return term("count", int(argument))
        case "toy" | "figure" | "plural":
            return name
    raise ValueError(f"data/physics/modifiers.tsv: cannot read the effect {text!r}")
