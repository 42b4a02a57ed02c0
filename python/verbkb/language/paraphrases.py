"""Other ways to read the same words: light verbs, event nouns, compounds and partitives."""

from collections.abc import Callable
from dataclasses import replace

from verbkb.forms import And, Entity, Form, Maybe, Not, Or, Predicate, Quality, Same, parts
from verbkb.language.tree import Word
from verbkb.language.vocabulary import Vocabulary
from verbkb.language.words import CLASSES

_PLAIN_DETERMINERS = frozenset({"a", "the", "some"})


def literal(form: Form) -> Form:
    """Return the first reading of a form that may have several."""
    return form.forms[0] if isinstance(form, Same) else form


def _is_small(form: Form) -> bool:
    """Tell whether a form may be copied: copies of copies would grow exponentially."""
    return not any(isinstance(part, Same) for part in parts(form))


def entity_readings(entity: Entity, noun: Word, vocabulary: Vocabulary) -> Form:
    """Return an entity with its other readings: as a known compound, or as what it is made of."""
    if not entity.modifiers or entity.determiner in ("name", "pronoun"):
        return entity
    if compound := _compound(entity, noun, vocabulary):
        if compound.head in CLASSES["opaque"]:
            return compound
        return Same((entity, compound)) if _is_small(entity) else entity
    if entity.head in CLASSES["partitive"] and (contents := _contents(entity)):
        return Same((entity, contents))
    return entity


def _compound(entity: Entity, noun: Word, vocabulary: Vocabulary) -> Entity | None:
    before = [word for word in noun.all("amod", "compound") if word.start < noun.start]
    if not before or before[-1].children:
        return None
    first = before[-1]
    for head in dict.fromkeys((entity.head, noun.text)):
        lemma = f"{first.text}_{head}"
        if not vocabulary.knows(lemma, "n"):
            continue
        used = (Quality(first.text), Entity(first.lemma))
        rest = tuple(pair for pair in entity.modifiers if pair[1] not in used)
        if not vocabulary.is_proper(lemma) or vocabulary.is_a(lemma, entity.head):
            return Entity(lemma, entity.determiner, rest, entity.text)
        if entity.determiner == "the":
            return Entity(lemma, "name", tuple(p for p in rest if p[0] != "number"), entity.text)
    return None


def _contents(entity: Entity) -> Entity | None:
    """Return the people of "a group of people" and the bread of "a piece of bread"."""
    inner = [value for key, value in entity.modifiers if key == "of"]
    whole = literal(inner[0]) if len(inner) == 1 else None
    if not (isinstance(whole, Entity) and whole.determiner == "a"):
        return None
    if entity.determiner not in ("a", "the", "some", "no") or not _is_small(whole):
        return None
    rest = [pair for pair in entity.modifiers if pair[0] not in ("of", "number")]
    if any(key in ("quality", "compound") for key, _ in rest) and entity.determiner == "no":
        return None
    # As a hypothesis, "a large group of people" must need more than "people".
    rest = [("part" if key in ("quality", "compound") else key, value) for key, value in rest]
    counted = [("part", v) for k, v in entity.modifiers if k == "number" and v != Quality("plural")]
    return Entity(whole.head, entity.determiner, (*whole.modifiers, *rest, *counted), entity.text)


def predicate_readings(predicate: Predicate, vocabulary: Vocabulary) -> Form:
    """Return a predicate with its other readings: "took a walk" is also "walked"."""
    noun = predicate.get("object")
    noun = literal(noun) if noun else None
    if not isinstance(noun, Entity) or noun.determiner not in _PLAIN_DETERMINERS:
        return predicate
    rest = tuple(pair for pair in predicate.args if pair[0] != "object")
    readings = []
    idiom = f"{predicate.verb}_{noun.head}"
    if noun.determiner == "a" and not noun.text.lower().startswith(("a ", "an ")):
        if vocabulary.knows(idiom, "v"):
            readings.append(
                Predicate(idiom, (*rest, *_lifted(noun, "of", vocabulary)), predicate.features)
            )
    if predicate.verb in CLASSES["light"] or predicate.verb in CLASSES["undergoing"]:
        for verb in vocabulary.nominalised(noun.head)[:2]:
            args = _light_arguments(predicate.verb, rest, _lifted(noun, "object", vocabulary))
            readings.append(Predicate(verb, args, predicate.features))
    if not readings or not all(
        _is_small(value)
        for _, value in predicate.args
        if isinstance(value, Predicate | Not | Maybe)
    ):
        return predicate
    return Same((predicate, *readings))


def _light_arguments(
    light: str, outer: tuple[tuple[str, Form], ...], inner: list[tuple[str, Form]]
) -> tuple[tuple[str, Form], ...]:
    """Return the arguments of "kissed Ann" from those of "gave Ann a kiss"."""
    renamed = {"indirect": "object"}
    if light in CLASSES["undergoing"]:
        renamed = {"subject": "object", "from": "subject"}
    args = [(renamed.get(key, key), value) for key, value in outer]
    taken = [value for _, value in args]
    has_object = any(key == "object" for key, _ in args)
    for key, value in inner:
        if value not in taken:
            args.append(("of" if key == "object" and has_object else key, value))
    return tuple(args)


def _lifted(noun: Entity, of: str, vocabulary: Vocabulary) -> list[tuple[str, Form]]:
    """Return an event noun's modifiers as a verb's: "a quick look" gives "quickly"."""
    pairs: list[tuple[str, Form]] = []
    for key, value in noun.modifiers:
        if key == "quality" and isinstance(value, Quality):
            adverb = f"{value.lemma}ly"
            pairs.append(
                ("manner", replace(value, lemma=adverb) if vocabulary.knows(adverb, "r") else value)
            )
        elif value != Quality("plural"):
            pairs.append((of if key == "of" else key, value))
    return pairs


def event_statement(entity: Entity, noun: Word, vocabulary: Vocabulary) -> Predicate | None:
    """Return what "the army's destruction of the village" or "the arrival of the train" says."""
    owners = [value for key, value in entity.modifiers if key == "of"]
    verbs = vocabulary.nominalised(entity.head) if owners and entity.determiner == "the" else ()
    if not verbs:
        return None
    others = tuple(pair for pair in entity.modifiers if pair[0] not in ("of", "by", "quality"))
    agent = dict(entity.modifiers).get("by")
    transitive = vocabulary.is_transitive(verbs[0])
    if len(owners) == 2 or agent:
        args: tuple[tuple[str, Form], ...] = (
            ("subject", agent or owners[0]),
            ("object", owners[-1]),
        )
    elif not transitive or dict(others).get("complement"):
        args = (("subject", owners[0]),)
    elif noun.child("poss"):
        return None  # "Caesar's murder" and "Ann's choice" name different participants.
    else:
        return Predicate(verbs[0], (("object", owners[0]), *others), (("voice", "passive"),))
    return Predicate(verbs[0], (*args, *(pair for pair in others if pair[0] != "number")))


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
        case Not(inner):
            return Not(said_of(inner, entity))
        case Maybe(word, inner):
            return Maybe(word, said_of(inner, entity))
        case And(forms) | Or(forms) | Same(forms):
            return type(form)(tuple(said_of(member, entity) for member in forms))
    return form


def as_modifiers(clause: Form) -> list[tuple[str, Form]]:
    """Return a relative clause as modifiers: "which is black" is the quality "black"."""
    match clause:
        case And(forms):
            return [pair for member in forms for pair in as_modifiers(member)]
        case Predicate("be", (("subject", Entity(determiner="self")), (key, value))):
            if key == "state" and isinstance(value, Quality):
                return [("quality", value)]
            if key not in ("state", "manner", "time", "complement"):
                return [(key, value)]
    return [("clause", clause)]


def with_subject(form: Form, old: Form, new: Form) -> Form:
    """Return a statement with one participant put for another."""
    return _map_predicates(
        form, lambda p: replace(p, args=tuple((k, new if v == old else v) for k, v in p.args))
    )


def without_condition(form: Form) -> Form:
    """Return a statement without its "if"."""
    return _map_predicates(
        form, lambda p: replace(p, args=tuple(pair for pair in p.args if pair[0] != "if"))
    )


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
    match form:
        case Predicate():
            return change(form)
        case Not(inner):
            return Not(_map_predicates(inner, change))
        case Maybe(word, inner):
            return Maybe(word, _map_predicates(inner, change))
        case And(forms) | Or(forms) | Same(forms):
            return type(form)(tuple(_map_predicates(member, change) for member in forms))
    return form
