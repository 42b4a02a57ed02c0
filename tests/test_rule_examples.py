"""The examples of Mostafazadeh and Allen (2015), as the shipped rules give them."""

import pytest

from verbkb.forms import Entity, Not, Predicate, from_term, parts


def chained(store, sense):
    """Return what follows from a sense within three levels."""
    return [
        from_term(rule.args[2]) for rule in store.call("entailment/catalog:chained_rules", sense, 3)
    ]


def done_to(literals, verb):
    """Return what a verb affects, wherever it is asserted."""
    return [x.get("affected") for x in literals if isinstance(x, Predicate) and x.verb == verb]


def is_y(form):
    return isinstance(form, Entity) and (form.head, form.determiner) == ("y", "variable")


def owned_by_y(form):
    """Return the nouns in a phrase that are said to be of y."""
    nouns = (part for part in parts(form) if isinstance(part, Entity))
    return {noun.text for noun in nouns for key, of in noun.modifiers if key == "of" and is_y(of)}


@pytest.mark.parametrize("verb", ["cause.v.01", "die.v.01", "lose.v.01"])
def test_whoever_is_killed_is_caused_to_die_and_loses_something(store, verb):
    assert any(map(is_y, done_to(chained(store, "kill.v.01"), verb)))


def test_the_killer_does_not_die(store):
    assert all(map(is_y, done_to(chained(store, "kill.v.01"), "die.v.01")))


def test_to_digest_is_to_tolerate(kb):
    assert kb.entails("digest.v.03", "tolerate")


def test_skinning_bruises_and_injures_the_skin_of_its_object(store):
    literals = chained(store, "skin.v.02")
    assert any("skin" in owned_by_y(thing) for thing in done_to(literals, "bruise.v.01"))
    injured = done_to(literals, "injure.v.01")
    assert any("skin" in owned_by_y(thing) for thing in injured)
    assert any(thing is not None and is_y(thing) for thing in injured)


def test_the_skin_keeps_its_owner_in_english(kb):
    assert "x bruises the skin of y" in str(kb.rules("skin.v.02"))


@pytest.mark.parametrize("verb", ["injured", "harmed"])
def test_a_skinned_knee_is_harmed(kb, verb):
    assert kb.entails("The boy skinned his knee.", f"The boy {verb} his knee.")


def test_what_is_taken_off_is_not_the_object_of_the_hypernym(store):
    removed = done_to(chained(store, "disembowel.v.01"), "remove.v.01")
    assert removed
    assert not any(map(is_y, removed))


def test_a_killed_engine_is_caused_to_cease_and_does_not_operate(store):
    literals = chained(store, "kill.v.14")
    asserted = {dict(x.features).get("word") for x in literals if isinstance(x, Predicate)}
    denied = {dict(x.form.features).get("word") for x in literals if isinstance(x, Not)}
    assert {"cause", "cease"} <= asserted
    assert "operate" in denied - asserted


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [("forget", "remember"), ("kill", "murder"), ("murder", "assassinate")],
)
def test_what_does_not_follow(kb, premise, hypothesis):
    assert not kb.entails(premise, hypothesis)
    past = {"forget": "forgot"}
    sentences = [
        f"Ann {past.get(v, v.removesuffix('e') + 'ed')} Bob." for v in (premise, hypothesis)
    ]
    assert not kb.entails(*sentences)


def test_chaining_stops_at_cause(store):
    assert "cause.v.01" in store.call("entailment/catalog:core_verbs")
