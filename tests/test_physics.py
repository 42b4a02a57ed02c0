"""Comparisons, rankings, frames and plausibility, on the shipped knowledge."""

import pickle

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verbkb
from benchmarks import physics as benchmark
from verbkb.physics.learning.items import ATTRIBUTES
from verbkb.terms import Var, term

ANY = Var("_")
MIRROR = {"greater": "less", "similar": "similar", "less": "greater"}
NOUNS = ["ant", "bat", "beach ball", "boots", "crane", "dog", "ocarina", "person", "sand", "Tom"]


@pytest.fixture(scope="module")
def physics():
    return benchmark.assembled()[0]


@pytest.mark.parametrize(
    ("name", "least"),
    [("compare", 0.97), ("compare_dev", 0.96), ("plausible", 0.95), ("plausible_dev", 0.93)],
)
def test_everyday_cases(physics, name, least):
    rows = benchmark.cases(name)
    found = zip(rows, benchmark.answers(physics, rows), strict=True)
    assert sum(answer.label == row["gold"] for row, answer in found) >= least * len(rows)


@pytest.mark.parametrize(
    ("name", "attribute", "sense"),
    [
        ("mice", "size", "mouse.n.01"),
        ("crane", "weight", "crane.n.04"),
        ("hotdogs", "size", "hotdog.n.02"),
        ("the Couch", "size", "sofa.n.01"),
        ("granite ashtray", "size", "ashtray.n.01"),
        ("bat.n.05", "size", "bat.n.05"),
        ("swing set", "size", "swing.n.02"),
        ("snowscraper", "size", "scraper.n.01"),
    ],
)
def test_the_answer_names_the_sense(physics, name, attribute, sense):
    assert physics.compare(name, "house", attribute).proof.supports[0].sense == sense


@pytest.mark.parametrize("noun", ["idea", "justice", "Tuesday", "honesty", "idea.n.01"])
def test_an_abstract_noun_is_unknown(physics, noun):
    answer = physics.compare(noun, "table", "weight")
    assert (answer.label, answer.probability, dict(answer.scores)) == ("unknown", None, {})


def test_a_bad_row_stops_nothing(physics):
    rows = [("elefant", "cat", "size"), ("dog", "cat", "colour"), ("", "cat", "size"), ("dog",)]
    *errors, answer = physics.compare_many([*rows, ("dog", "ant", "Size")])
    assert all(isinstance(error, verbkb.Error) for error in errors)
    assert "'elephant'" in str(errors[0])
    assert "rigidness" in str(errors[1])
    assert answer.label == "greater"


@settings(max_examples=60)
@given(st.sampled_from(NOUNS), st.sampled_from(NOUNS), st.sampled_from(ATTRIBUTES))
def test_swapping_the_nouns_mirrors_the_answer(physics, a, b, attribute):
    forth, back = physics.compare(a, b, attribute), physics.compare(b, a, attribute)
    assert {MIRROR[label]: p for label, p in forth.scores.items()} == back.scores
    assert MIRROR[forth.label] == back.label
    assert sum(forth.scores.values()) == pytest.approx(1)
    assert a != b or forth.label == "similar"


@pytest.mark.parametrize("attribute", ATTRIBUTES)
def test_sure_marginals_form_no_cycle_and_rank_agrees(physics, store, attribute):
    pairs = [fact.args[:2] for fact in store.facts(term("pair_marginal", ANY, ANY, ANY))]
    sure = nx.DiGraph()
    for (a, b), answer in zip(
        pairs, physics.compare_many((*p, attribute) for p in pairs), strict=True
    ):
        if answer.label != "similar" and answer.probability >= 0.8:
            sure.add_edge(*((a, b) if answer.label == "less" else (b, a)))
    place = {name: number for number, name in enumerate(physics.rank(sure, attribute))}
    assert len(sure.edges) > 100
    assert all(place[lesser] < place[greater] for lesser, greater in sure.edges)


def test_a_pair_that_fills_a_frame_answers_from_its_marginal(physics):
    answer = physics.compare("person", "ball", "size")
    assert (answer.label, answer.proof.reason) == ("greater", "marginal in the factor graph")


def test_a_ranking_has_real_units(physics):
    ranking = physics.rank(["car", "ant", "dog"], "weight")
    assert ranking == ["ant", "dog", "car"]
    car = ranking.positions[-1]
    assert (car.unit, car.low < car.value < car.high, 900 < car.value < 2500) == ("kg", True, True)
    assert pickle.loads(pickle.dumps(ranking)).positions == ranking.positions


@pytest.mark.parametrize(("nouns", "message"), [(["cat", "idea"], "'idea'"), ("cat", "list")])
def test_what_cannot_be_ranked_is_an_error(physics, nouns, message):
    with pytest.raises(verbkb.Error, match=message):
        physics.rank(nouns, "size")


def implied(physics, frame):
    return {(i.attribute, i.a, i.b): i for i in physics.implications(frame)}


def test_a_thrower_must_be_heavier_and_is_only_usually_bigger(physics):
    found = implied(physics, "x threw y")
    assert (found["weight", "x", "y"].relation, found["weight", "x", "y"].necessary) == (
        "greater",
        True,
    )
    assert (found["size", "x", "y"].relation, found["size", "x", "y"].necessary) == (
        "greater",
        False,
    )
    assert found["speed", "x", "y"].relation == "less"


def test_frames_compare_the_right_two_roles(physics):
    assert implied(physics, "x cut y with z")["rigidness", "y", "z"].relation == "less"
    assert implied(physics, "x put y into z")["size", "y", "z"].relation == "less"
    assert implied(physics, "x crawled into y")["size", "x", "y"].relation == "less"
    assert not implied(physics, "x remembered y")


@pytest.mark.parametrize(("frame", "parent"), [("x lugged y", "carr"), ("x hurled y", "throw")])
def test_the_proof_says_what_a_verb_inherits_from(physics, frame, parent):
    steps = implied(physics, frame)["weight", "x", "y"].proof.steps()
    assert any(step.rule and parent in step.text for step in steps)


def test_a_bare_verb_stands_for_its_own_frame(physics):
    assert implied(physics, "fit")["size", "x", "y"].relation == "less"
    assert implied(physics, "throw")["size", "x", "y"].relation == "greater"


def test_a_proof_gives_the_probability_of_what_it_says(physics):
    answer = physics.plausible("The mouse carried the elephant.")
    demand = answer.proof.supports[0]
    assert "exceeds" in demand.text
    assert min(answer.proof.probability, demand.probability) > 0.9
    assert [side.sense for side in demand.supports] == ["elephant.n.01", "mouse.n.01"]


def test_an_irregular_plural_takes_are(physics):
    assert physics.compare("mice", "horses", "weight").proof.text == "mice are lighter than horses"


def test_an_implausible_event_names_the_attribute_and_both_sides(physics):
    answer = physics.plausible("We packed the canoe in a shoebox.")
    assert answer.label == "implausible"
    assert all(word in answer.proof.supports[0].text for word in ("size", "canoe", "shoebox"))


@pytest.mark.parametrize(
    ("sentence", "label"),
    [
        ("The boy lifted a 200 kg crate.", "implausible"),
        ("The boy lifted a 2 kg crate.", "plausible"),
        ("The boy lifted a toy elephant.", "plausible"),
        ("A mouse can carry an elephant.", "implausible"),
        ("The mouse did not carry the elephant.", "unknown"),
        ("The mouse is heavier than the cow.", "implausible"),
        ("The ball rolled up the hill.", "plausible"),
        ("The judge carried the suitcase.", "plausible"),
        ("She threw a party.", "unknown"),
        ("The mouse weighs more than the cow.", "implausible"),
        ("The mouse weighs less than the cow.", "plausible"),
        ("The mouse carried the suitcase.", "implausible"),
        ("He used a sponge to chop the firewood.", "implausible"),
        ("There is a horse in the teapot.", "implausible"),
        ("The snail beat the horse in a race.", "implausible"),
        ("The bear beat the rabbit in a fight.", "plausible"),
        ("The wren flew off with a cow.", "implausible"),
        ("The armchair slid under the door.", "implausible"),
        ("The armchair slid behind the door.", "plausible"),
        ("The film moved the old man.", "unknown"),
        ("He threw the apple core.", "plausible"),
        ("He hurled the anchor into a thimble.", "implausible"),
    ],
)
def test_plausibility(physics, sentence, label):
    assert physics.plausible(sentence).label == label


def test_physical_consequences_heed_the_things(physics):
    def texts(sentence):
        return [finding.text for finding in physics.consequences(sentence)]

    assert "she is heavier than a rock" in texts("She hurled a rock.")
    assert "the ant is bigger than the leaf" not in texts("The ant carried the leaf.")
    assert texts("She threw a party.") == texts("She did not hurl a rock.") == []


def test_both_halves_answer_together():
    kb = verbkb.load()
    assert kb.entails("Tom hurled the rock.", "Tom is heavier than the rock.")
    assert kb.entails("Tom hurled the rock.", "The rock weighs less than Tom.")
    assert not kb.entails("Tom hurled the rock.", "The rock weighs more than Tom.")
    assert not kb.entails("Tom hurled the rock.", "The rock is heavier than Tom.")
    kb.define("yeet", "throw with great force")
    answer = kb.plausible("The toddler yeeted the piano.")
    assert answer.label == "implausible"
    assert any(step.source == "user" for step in answer.proof.steps())
