"""Rules written out for an auditor, with the glosses of their senses and without their scores."""

from collections.abc import Iterator, Mapping

from verbkb.build.wordnet import wordnet
from verbkb.forms import (
    And,
    Arguments,
    Entity,
    Form,
    Maybe,
    Not,
    Or,
    Predicate,
    Quality,
    Same,
    parts,
)
from verbkb.terms import Var


def written(form: Form, labels: Mapping[Form, str] | None = None) -> str:
    """Return a form in the notation of the docs. A part that has a label is marked with it."""

    def pairs(arguments: Arguments) -> str:
        kept = (pair for pair in arguments if pair[1] != Quality("plural"))
        return ", ".join(f"{key} {written(value, labels)}" for key, value in kept)

    match form:
        case Predicate(verb, args):
            text = f"{verb}({pairs(args)})"
        case Entity(head, determiner, modifiers):
            noun = {"thing": "something", "person": "someone"}.get(head, head)
            text = f"{determiner} {noun}" if determiner in ("no", "every", "few") else noun
            text = "itself" if determiner == "self" else text
            text += f"[{inner}]" if (inner := pairs(modifiers)) else ""
        case Quality(lemma, modifiers):
            text = f"{lemma}[{pairs(modifiers)}]" if modifiers else lemma
        case Not(inner_form):
            text = f"NOT {written(inner_form, labels)}"
        case Maybe(word, inner_form):
            text = f"MAYBE({word}) {written(inner_form, labels)}"
        case And(forms) | Or(forms) | Same(forms):
            joiner = {And: " AND ", Or: " OR ", Same: " THAT IS "}[type(form)]
            text = f"{{{joiner.join(written(member, labels) for member in forms)}}}"
        case Var(name):
            text = "_" if labels else name
        case _:
            text = str(form)
    return f"<{labels[form]}>{text}" if labels and form in labels else text


def entry(sense: str, examples: int = 2) -> str:
    """Return a sense with its synonyms, gloss and examples."""
    synset = wordnet().synset(sense)
    quoted = "".join(f' "{example}"' for example in synset.examples()[:examples])
    return f"{sense} ({', '.join(synset.lemma_names()[:4])}): {synset.definition()}{quoted}"


def senses_in(form: Form) -> Iterator[str]:
    """Yield each verb and noun sense of a form once."""
    names = (
        part.verb if isinstance(part, Predicate) else part.head
        for part in parts(form)
        if isinstance(part, Predicate | Entity)
    )
    yield from dict.fromkeys(name for name in names if ".v." in name or ".n." in name)


def rule_item(name: str, head: Predicate, body: Form) -> str:
    """Return a rule as an item of a sheet."""
    lines = [
        f"## {name}",
        f"DEFINED {entry(head.verb)}",
        f"RULE {written(head)} => {written(body)}",
    ]
    lines += [f"  - {entry(sense, 0)}" for sense in senses_in(body) if sense != head.verb]
    return "\n".join(lines)
