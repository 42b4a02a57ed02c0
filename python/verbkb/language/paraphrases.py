"""Other ways to read the same words: light verbs, event nouns, compounds and partitives."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice

from verbkb.forms import And, Entity, Form, Maybe, Not, Or, Predicate, Quality, Same, parts
from verbkb.language.determiners import PLURAL
from verbkb.language.tree import Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES, EVENT_NOUNS, LIGHT_VERBS

_PLAIN_DETERMINERS = frozenset({"a", "the", "some"})
#: The most parts that a form may have and still be copied into a second reading.
_SMALL = 24

type _Pairs = Iterable[tuple[str, Form]]


def literal(form: Form) -> Form:
    """Return the first reading of a form that may have several."""
    return form.forms[0] if isinstance(form, Same) else form


def main_predicate(form: Form) -> Predicate | None:
    """Return the first predicate of a statement, or nothing if the form is no statement."""
    while isinstance(form, Not | Maybe | And | Or | Same):
        form = form.form if isinstance(form, Not | Maybe) else form.forms[0]
    return form if isinstance(form, Predicate) else None


def is_small(pairs: _Pairs) -> bool:
    """Tell whether arguments may be copied: copies of copies would grow exponentially."""
    inside = (part for _, value in pairs for part in parts(value))
    return next(islice(inside, _SMALL, None), None) is None


def entity_readings(entity: Entity, noun: Word, vocabulary: Vocabulary) -> Form:
    """Return an entity with its other readings: as a name, a compound or what it is made of."""
    if entity.determiner == "name" and not noun.children:
        entry = vocabulary.entry(noun.text)
        if not entry.known and entry.weight("NNS"):  # "persians" may be a plural
            return Same((entity, Entity(entry.lemmas["n"], "a", (PLURAL,), entity.text)))
    if entity.determiner in ("name", "pronoun"):
        return entity
    if not noun.children and noun.tag == "NN" and vocabulary.may_be_name(noun.text):
        return Same((entity, replace(entity, determiner="name")))
    if not entity.modifiers:
        return entity
    other = _compound(entity, noun, vocabulary)
    if other and other.head in CLASSES["opaque"]:
        return other
    if not other and entity.head in CLASSES["partitive"]:
        other = _contents(entity)
    return Same((entity, other)) if other and is_small(entity.modifiers) else entity


def _compound(entity: Entity, noun: Word, vocabulary: Vocabulary) -> Entity | None:
    """Return "musical instrument" as one noun, and "the White House" as a name."""
    before = [word for word in noun.all("amod", "compound") if word.start < noun.start]
    if not before or before[-1].children:
        return None
    first = before[-1]
    used = (Quality(first.text), Entity(first.lemma))
    rest = tuple(pair for pair in entity.modifiers if pair[1] not in used)
    name = f"{first.text}_{noun.text}"
    if entity.determiner == "the" and vocabulary.is_place_or_group(name):
        return Entity(name, "name", tuple(pair for pair in rest if pair != PLURAL), entity.text)
    lemma = f"{first.text}_{entity.head}"
    known = vocabulary.knows(lemma, "n")
    return Entity(lemma, entity.determiner, rest, entity.text) if known else None


def _contents(entity: Entity) -> Entity | None:
    """Return the people of "a group of people" and the bread of "a piece of bread"."""
    inner = [literal(value) for key, value in entity.modifiers if key == "of"]
    if len(inner) != 1 or not (isinstance(inner[0], Entity) and inner[0].determiner == "a"):
        return None
    if entity.determiner not in (*_PLAIN_DETERMINERS, "no"):
        return None
    # As a hypothesis, "a large group of people" must need more than "people".
    rest = [
        ("part" if key in ("quality", "compound", "number") else key, value)
        for key, value in entity.modifiers
        if key != "of" and (key, value) != PLURAL
    ]
    return Entity(inner[0].head, entity.determiner, (*inner[0].modifiers, *rest), entity.text)


def predicate_readings(predicate: Predicate, verb: Word, vocabulary: Vocabulary) -> Form:
    """Return a predicate with its other readings: "took a walk" is also "walked"."""
    value = predicate.get("object")
    noun = literal(value) if value else None
    if not isinstance(noun, Entity) or noun.determiner not in _PLAIN_DETERMINERS:
        return predicate
    rest = [pair for pair in predicate.args if pair[0] != "object"]
    readings = []
    if _is_idiom(verb, vocabulary):
        args = (*rest, *_lifted(noun, "of", vocabulary))
        readings.append(Predicate(f"{predicate.verb}_{noun.head}", args, predicate.features))
    if meant := _light_meaning(predicate.verb, noun.head, vocabulary):
        args = _light_arguments(predicate.verb, rest, _lifted(noun, "object", vocabulary))
        readings.append(Predicate(meant, args, predicate.features))
    return Same((predicate, *readings)) if readings and is_small(predicate.args) else predicate


def _is_idiom(verb: Word, vocabulary: Vocabulary) -> bool:
    """Tell whether a verb and its bare object are one verb in the lexicon: "take place"."""
    noun = verb.child("dobj")
    if not noun or noun.tag != "NN" or noun.child("det", "poss", "compound") or verb.child("prt"):
        return False
    return vocabulary.knows(f"{verb.lemma}_{noun.text}", "v")


def _light_meaning(verb: str, noun: str, vocabulary: Vocabulary) -> str | None:
    """Return the verb that a light verb and its object stand for."""
    if noun in LIGHT_VERBS.get(verb, ()):
        return EVENT_NOUNS.get(noun, noun)
    if verb not in CLASSES["light"] and verb not in CLASSES["undergoing"]:
        return None
    verbs = [EVENT_NOUNS[noun]] if noun in EVENT_NOUNS else vocabulary.nominalised(noun)
    # "Mask" and "trick" are verbs too, so a noun that is spelt like its verb needs a firmer one.
    return next((v for v in verbs if v != noun or verb in CLASSES["performing"]), None)


def _light_arguments(light: str, outer: _Pairs, inner: _Pairs) -> tuple[tuple[str, Form], ...]:
    """Return the arguments of "kissed Ann" from those of "gave Ann a kiss"."""
    renamed = {"indirect": "object"}
    if light in CLASSES["undergoing"]:
        renamed = {"subject": "object", "from": "subject"}
    args = [(renamed.get(key, key), value) for key, value in outer]
    given = dict(args)
    for key, value in inner:
        if value not in given.values():  # the "her" of "made her decision" is the subject again
            args.append(("of" if key == "object" and "object" in given else key, value))
    return tuple(args)


def _lifted(noun: Entity, of: str, vocabulary: Vocabulary) -> list[tuple[str, Form]]:
    """Return an event noun's modifiers as a verb's: "a quick look" gives "quickly"."""
    pairs: list[tuple[str, Form]] = []
    for key, value in noun.modifiers:
        if key == "quality" and isinstance(value, Quality):
            adverb = f"{value.lemma}ly"
            known = vocabulary.knows(adverb, "r")
            pairs.append(("manner", replace(value, lemma=adverb) if known else value))
        elif (key, value) != PLURAL:
            pairs.append((of if key == "of" else key, value))
    return pairs


def event_statement(entity: Entity, noun: Word, vocabulary: Vocabulary) -> Predicate | None:
    """Return what "the army's destruction of the village" or "the arrival of the train" says."""
    owners = [value for key, value in entity.modifiers if key == "of"]
    if not owners or entity.determiner != "the":
        return None
    verb = EVENT_NOUNS.get(entity.head) or next(iter(vocabulary.nominalised(entity.head)), None)
    qualities = (value for key, value in entity.modifiers if key == "quality")
    if not verb or any(getattr(q, "lemma", "") in CLASSES["unrealised"] for q in qualities):
        return None
    given = dict(entity.modifiers)
    others = [p for p in entity.modifiers if p[0] not in ("of", "by", "quality", "number")]
    if len(owners) == 2 or "by" in given:
        actor = given.get("by", owners[0])
        return Predicate(verb, (("subject", actor), ("object", owners[-1]), *others))
    if "complement" in given or not vocabulary.is_transitive(verb):
        return Predicate(verb, (("subject", owners[0]), *others))
    if noun.child("poss"):
        return None  # "Caesar's murder" and "Ann's choice" name different participants.
    return Predicate(verb, (("object", owners[0]), *others), (("voice", "passive"),))


def contrast(predicate: Predicate) -> Form | None:
    """Return "ate the soup but not the bread" as one statement and the denial of another."""
    for index, (key, value) in enumerate(predicate.args):
        members = value.forms if isinstance(value, And) else (value,)
        if any(isinstance(m, Not) and isinstance(literal(m.form), Entity) for m in members):
            forms: list[Form] = []
            for member in members:
                pair = (key, member.form if isinstance(member, Not) else member)
                args = (*predicate.args[:index], pair, *predicate.args[index + 1 :])
                single = replace(predicate, args=args)
                forms.append(Not(single) if isinstance(member, Not) else single)
            return And(tuple(forms))
    return None


def said_of(form: Form, entity: Form) -> Form:
    """Return a relative clause as a statement about the entity that it restricts."""
    match form:
        case Entity(determiner="self"):
            return entity
        case Entity(modifiers=pairs):
            modifiers = tuple((k, v if k == "clause" else said_of(v, entity)) for k, v in pairs)
            return form if modifiers == pairs else replace(form, modifiers=modifiers, text="")
        case Predicate(verb, args, features):
            return Predicate(verb, tuple((k, said_of(v, entity)) for k, v in args), features)
    return _inside(form, lambda inner: said_of(inner, entity))


def as_modifiers(clause: Form) -> list[tuple[str, Form]]:
    """Return a relative clause as modifiers: "which is black" is the quality "black"."""
    match clause:
        case And(forms):
            return [pair for member in forms for pair in as_modifiers(member)]
        case Predicate("be", (("subject", Entity(determiner="self")), (key, value))):
            qualities = value.forms if isinstance(value, And) else (value,)
            if key == "state" and all(isinstance(quality, Quality) for quality in qualities):
                return [("quality", quality) for quality in qualities]
            if key not in ("state", "manner", "time", "complement"):
                return [(key, value)]
    return [("clause", clause)]


def with_participant(form: Form, old: Form, new: Form) -> Form:
    """Return a statement with one participant put for another."""
    return _map_predicates(
        form, lambda p: replace(p, args=tuple((k, new if v == old else v) for k, v in p.args))
    )


def as_fact(form: Form) -> Form:
    """Return what "would have" happened as a statement in the past, without its "if"."""

    def plain(predicate: Predicate) -> Predicate:
        args = tuple(pair for pair in predicate.args if pair[0] != "if")
        voice = (feature for feature in predicate.features if feature[0] == "voice")
        return Predicate(predicate.verb, args, (("tense", "past"), *voice))

    return _map_predicates(form, plain)


def in_future(form: Form) -> Form:
    """Return a statement that has no tense in the future tense."""
    return _map_predicates(form, lambda p: replace(p, features=(("tense", "future"), *p.features)))


def timeless(form: Form) -> Form:
    """Return a statement without its tense and aspect."""
    return _map_predicates(
        form, lambda p: replace(p, features=tuple(f for f in p.features if f[0] == "voice"))
    )


def _map_predicates(form: Form, change: Callable[[Predicate], Predicate]) -> Form:
    """Change the main predicates of a statement, and not those that they embed."""
    if isinstance(form, Predicate):
        return change(form)
    return _inside(form, lambda inner: _map_predicates(inner, change))


def _inside(form: Form, change: Callable[[Form], Form]) -> Form:
    """Change what stands directly under a negation, a hedge or a junction."""
    if isinstance(form, Not | Maybe):
        return replace(form, form=change(form.form))
    if isinstance(form, And | Or | Same):
        return replace(form, forms=tuple(map(change, form.forms)))
    return form
