"""The user's observations and measurements."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verbkb
from benchmarks.physics import assembled
from verbkb.physics import ConflictError, Measurement, Observation
from verbkb.terms import encode

NAMES = ["mouse", "cat", "stone", "person", "elephant", "florp", "unit 7"]
names = st.sampled_from(NAMES)
records = st.one_of(
    st.builds(
        Observation,
        names,
        st.sampled_from(["greater", "less", "similar"]),
        names,
        st.just("weight"),
    ),
    st.builds(
        Measurement,
        names,
        st.just("weight"),
        st.sampled_from(["1 g", "1 kg", "1.2 kg", "3 t"]),
        st.sampled_from([None, None, "crate"]),
    ),
)


@pytest.fixture
def physics():
    return assembled()[0]


def heavier(a, b):
    return Observation(a, "greater", b, "weight")


def facts(store):
    return sorted(map(encode, store.own_facts()))


def accepted(physics, given):
    for record in given:
        try:
            physics.add([record])
        except ConflictError:
            continue
    return list(physics.records)


def test_greater_is_transitive_and_the_proof_cites_each_fact(physics):
    ids = physics.add([heavier("zib", "zob"), Observation("zub", "<", "zob", "weight")])
    answer = physics.compare("zib", "zub", "weight")
    assert (answer.label, [step.rule for step in answer.proof.supports]) == ("greater", ids)
    assert physics.compare("zib", "zub", "size").label == "unknown"


def test_a_chain_runs_through_measurements(physics):
    physics.add([heavier("zib", "zob"), heavier("zub", "zeb")])
    physics.add([Measurement("zob", "weight", "41 kg"), Measurement("zub", "weight", "90 lb")])
    answer = physics.compare("zeb", "zib", "weight")
    assert (answer.label, len(answer.proof.supports)) == ("less", 4)


def test_what_is_stated_outranks_what_was_learned(physics):
    [key] = physics.add([heavier("mice", "elephant")])
    assert physics.compare("mouse", "elephants", "weight").label == "greater"
    assert physics.plausible("The mouse carried the elephant.").label == "plausible"
    assert physics.retract(key)
    assert not physics.retract(key)
    assert physics.plausible("The mouse carried the elephant.").label == "implausible"


def test_a_single_object_is_like_its_kind_and_leaves_it_alone(physics):
    crate = physics.rank(["crate"], "weight").positions
    physics.add([Measurement("crate 7", "weight", "400 kg", kind="crate")])
    assert physics.plausible("The woman lifted crate 7.").label == "implausible"
    assert physics.compare("Crate 7", "cup", "size").label == "greater"
    assert physics.rank(["crate"], "weight").positions == crate


def test_a_fact_spreads_to_related_nouns_and_frames(physics):
    def beliefs():
        [thrown] = (i for i in physics.implications("x hurled y") if i.attribute == "weight")
        [rat, poodle] = (physics.rank([n], "weight").positions[0].value for n in ("rat", "poodle"))
        return rat, poodle, thrown.scores["less"]

    before = beliefs()
    physics.add([heavier("mouse", "cat"), heavier("dog", "horse"), heavier("stone", "person")])
    assert all(after > old for after, old in zip(beliefs(), before, strict=True))


def test_prolog_sees_an_observation():
    kb = verbkb.load()
    kb.observe("gripper", "greater", "walnut", "strength")
    [answer] = kb.query("object_relation(strength, gripper, walnut, greater, P)")
    assert answer["P"] > 0.99


@pytest.mark.parametrize(
    "given",
    [
        [heavier("zib", "zob"), heavier("zob", "zub"), heavier("zub", "zib")],
        [heavier("sofa", "zob"), Observation("zob", "similar", "couch", "weight")],
        [Measurement("zib", "weight", "1 kg"), Measurement("zib", "weight", "2 kg")],
        [
            Measurement("zib", "weight", "1 kg"),
            Measurement("zob", "weight", "2 kg"),
            heavier("zib", "zob"),
        ],
        [Measurement("zib", "weight", "1 kg", "cat"), Measurement("zib", "size", "1 m", "crate")],
    ],
)
def test_a_conflict_names_its_facts_and_changes_nothing(given):
    physics, store = assembled()
    physics.add(given[:-1])
    before = facts(store), physics.records
    with pytest.raises(ConflictError) as error:
        physics.add([heavier("anvil", "zeb"), given[-1]])
    assert all(record.id in str(error.value) for record in given)
    assert (facts(store), physics.records) == before


@settings(max_examples=15, deadline=None)
@given(st.lists(records, max_size=7), st.randoms())
def test_order_never_matters_and_retracting_leaves_no_trace(given, random):
    (one, first), (other, second) = assembled(), assembled()
    kept = accepted(one, given)
    random.shuffle(kept)
    other.add(kept)
    assert facts(first) == facts(second)
    for record in kept:
        one.retract(record.id)
    assert facts(first) == []


@settings(max_examples=15, deadline=None)
@given(st.lists(records, max_size=7))
def test_stated_facts_hold_and_rank_agrees_with_sure_comparisons(given):
    physics = assembled()[0]
    kept = accepted(physics, given)
    for record in kept:
        if isinstance(record, Observation):
            assert physics.compare(record.a, record.b, "weight").label == record.relation
    named = {name for name in NAMES if name in NAMES[:5] or any(name in str(r) for r in kept)}
    place = {name: number for number, name in enumerate(physics.rank(named, "weight"))}
    pairs = list(permutations(named, 2))
    for (a, b), answer in zip(
        pairs, physics.compare_many((*p, "weight") for p in pairs), strict=True
    ):
        assert answer.scores["greater"] < 0.8 or place[a] > place[b]


@pytest.mark.parametrize("name", ["O'Brien", "a). halt. (", "北京"])
def test_names_stay_data(physics, name):
    physics.add([heavier(name, "anvil")])
    assert physics.compare(name, "anvil", "weight").proof.text == f"{name} is heavier than anvil"


def test_an_unknown_kind_is_refused(physics):
    with pytest.raises(verbkb.Error, match="'crate'"):
        physics.add([Measurement("unit 7", "weight", "3 kg", kind="cratte")])
    assert physics.records == ()
