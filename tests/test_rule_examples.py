"""The examples of Mostafazadeh and Allen (2015), as the shipped rules give them."""

import pytest

from verbkb.engine import Store
from verbkb.forms import Entity, Not, Predicate, from_term, parts
from verbkb.terms import term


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


def claimed(store, sense):
    """Return the ids of the rules in each chain from a sense that passes the threshold."""
    rules = store.call("entailment/catalog:chained_rules", sense, 3)
    return [(from_term(r.args[2]), r.args[5]) for r in rules if r.args[6] == "true"]


def test_a_chain_of_strict_rules_is_claimed():
    store = Store()
    store.add([term("option", term("without", "verbnet"))])  # It says this in one rule.
    literals = [literal for literal, ids in claimed(store, "murder.v.01") if len(ids) > 1]
    assert any(map(is_y, done_to(literals, "die.v.01")))


def test_a_word_that_a_definition_uses_loosely_is_not_taken_literally(store):
    def verbs(literals):
        return {literal.verb for literal in literals if isinstance(literal, Predicate)}

    # To hit is to deal a blow, and whoever is dealt something has it.
    assert "distribute.v.01" in verbs(chained(store, "hit.v.03"))
    assert "have.v.01" not in verbs(chained(store, "hit.v.03"))


def test_a_phrase_of_one_definition_is_not_carried_into_the_next(store):
    moved = [x for x in chained(store, "harness.v.01") if getattr(x, "verb", "") == "move.v.02"]
    assert moved
    assert all(event.get("on") is None for event in moved)


@pytest.mark.parametrize(
    ("sense", "verb"),
    [
        ("declaw.v.01", "take_off.v.02"),
        ("dehorn.v.01", "remove.v.01"),
        ("damage.v.01", "destroy.v.01"),
    ],
)
def test_what_is_not_done_to_the_object(store, sense, verb):
    literals = chained(store, sense)
    assert literals
    assert not any(map(is_y, done_to(literals, verb)))


def test_what_is_broken_up_is_what_breaks(store):
    broken = done_to(chained(store, "break_up.v.16"), "break.v.02")
    assert broken
    assert all(map(is_y, broken))
