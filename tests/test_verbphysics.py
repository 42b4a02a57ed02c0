"""Learning physical relations, on a small world of our own and on the Verb Physics data."""

import csv
import itertools
import os
import shutil
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.bp_graphs import UAI_MODELS, uai_error
from benchmarks.verbphysics import predictions
from benchmarks.verbphysics_protocol import EVIDENCE, Protocol
from verbkb.errors import InputError
from verbkb.physics.learning import factors, unary
from verbkb.physics.learning.calibration import calibration_error, fit_temperature, tempered
from verbkb.physics.learning.dataset import Labelled, data_folder, read_frames, read_pairs
from verbkb.physics.learning.evidence import Evidence, Table
from verbkb.physics.learning.items import GREATER, LESS, SIMILAR, UNLABELLED, Frame, Pair
from verbkb.physics.learning.models import OURS, Model, PaperChoices
from verbkb.physics.learning.problem import Problem
from verbkb.physics.learning.strengths import Trial, learn_strengths

needs_data = pytest.mark.skipif(not os.environ.get("VERBKB_DATA"), reason="needs VERBKB_DATA")

#: From the largest to the smallest.
NOUNS = ("mountain", "house", "car", "person", "bag", "cup", "button")
PAIRS = [Pair(*pair) for pair in itertools.permutations(NOUNS, 2)]
THREW, ENTERED, LIFTED = Frame("threw", "d"), Frame("entered", "d"), Frame("lifted", "d")
FRAMES = [THREW, ENTERED, LIFTED, Frame("threw", "od"), Frame("put", "dp", "into")]
NEIGHBOURS = {Pair(*pair): GREATER for pair in itertools.pairwise(NOUNS)}


@pytest.fixture(scope="module")
def evidence():
    return Evidence.read(EVIDENCE)


def labelled(labels):
    states = np.repeat(np.array([*labels.values()], np.intp)[:, None], 5, axis=1)
    return Labelled(tuple(labels), tuple(map(str, labels)), states, np.full(states.shape, 3))


def world(evidence, pairs=None, frames=None, counts=None):
    return Problem(
        PAIRS, FRAMES, labelled(pairs or {}), labelled(frames or {}), evidence, counts or {}
    )


def size(model, problem, item):
    return model.infer(problem).marginals[problem.numbers[item], 0]


def only(unit):
    return Model(
        {"pairs": unary.object_seeds, "frames": unary.frame_seeds}, {"it": unit}, {"it": 1}
    )


def linking(first, second, value):
    return Table([first, second], [first, second], np.array([[1, value], [value, 1]]))


def test_scales_order_unseen_pairs_and_frames(evidence):
    problem = world(evidence, NEIGHBOURS, {THREW: GREATER})
    assert size(OURS, problem, Pair("cup", "house")).argmax() == LESS
    assert size(OURS, problem, LIFTED).argmax() == GREATER
    assert size(OURS, problem, ENTERED).argmax() == LESS


def test_our_priors_mirror_when_the_seeds_do(evidence):
    problem = world(evidence, NEIGHBOURS, {THREW: GREATER})
    mirrored = world(evidence, dict.fromkeys(NEIGHBOURS, LESS), {THREW: LESS})
    assert OURS.network(mirrored).priors == pytest.approx(OURS.network(problem).priors[..., ::-1])


def test_words_without_evidence_still_get_distributions(evidence):
    pairs, frames = [*PAIRS, Pair("wug", "北京")], [*FRAMES, Frame("yeeted", "p", "betwixt")]
    problem = replace(world(evidence, NEIGHBOURS), pairs=pairs, frames=frames)
    for model in (OURS, PaperChoices().model()):
        assert model.infer(problem).marginals.sum(axis=-1) == pytest.approx(1)


def test_a_pair_informs_the_frame_that_it_fills(evidence):
    counts = {(THREW, Pair("person", "cup")): 5, (ENTERED, Pair("person", "house")): 5}
    seeds = {Pair("person", "cup"): GREATER, Pair("house", "person"): GREATER}
    problem = world(evidence, seeds, counts=counts)
    model = only(lambda p: factors.selectional_preference(p, least=0.5))
    assert size(model, problem, THREW).argmax() == GREATER
    assert size(model, problem, ENTERED).argmax() == LESS
    assert size(model.without("it"), problem, THREW) == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize(("seed", "mirrored"), [(GREATER, LESS), (SIMILAR, SIMILAR)])
def test_similar_objects_compare_alike_from_either_side(evidence, seed, mirrored):
    evidence = replace(evidence, noun_cosines=linking("cup", "button", 0.9))
    problem = world(evidence, {Pair("house", "cup"): seed})
    model = only(lambda p: factors.object_similarity(p, least=0.8))
    assert size(model, problem, Pair("house", "button")).argmax() == seed
    assert size(model, problem, Pair("button", "house")).argmax() == mirrored
    assert size(model, problem, Pair("house", "bag")) == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize(
    ("unit", "reached"),
    [
        (factors.verb_rules, LIFTED),
        (lambda p: factors.verb_similarity(p, least=0.8), ENTERED),
        (factors.frame_similarity, Frame("threw", "od")),
    ],
)
def test_each_kind_of_factor_reaches_only_its_own_frames(evidence, unit, reached):
    evidence = replace(
        evidence,
        verb_rules=linking("threw", "lifted", 0.9),
        verb_cosines=linking("threw", "entered", 0.9),
    )
    problem = world(evidence, frames={THREW: LESS})
    assert {f for f in FRAMES if size(only(unit), problem, f)[LESS] > 0.4} == {THREW, reached}


def test_attributes_that_agree_on_the_seeds_inform_each_other(evidence):
    seeds = labelled({THREW: GREATER, LIFTED: GREATER})
    seeds.states[0, 4], seeds.states[1, 1:] = LESS, UNLABELLED
    problem = replace(world(evidence), frame_seeds=seeds)
    marginals = only(lambda p: factors.attribute_similarity(p, 0.95)).infer(problem).marginals
    assert list(marginals[problem.numbers[LIFTED]].argmax(axis=-1)) == [GREATER] * 4 + [LESS]


def test_a_misleading_kind_of_factor_is_learned_to_be_weak(evidence):
    evidence = replace(evidence, verb_rules=linking("threw", "entered", 0.9))
    problem = world(evidence, NEIGHBOURS, {THREW: GREATER})
    model = replace(
        only(None), binary={"good": factors.frame_similarity, "bad": factors.verb_rules}
    )
    frames = Trial(problem, labelled({Frame("threw", "od"): GREATER, ENTERED: LESS}))
    learned = learn_strengths(model, [Trial(problem, labelled(NEIGHBOURS))], [frames])
    assert learned.strengths["good"] > 0.5 > 20 * learned.strengths["bad"]


def test_an_unknown_kind_of_factor_is_refused():
    with pytest.raises(InputError, match="choose from object seeds"):
        OURS.without("magic")


def test_a_temperature_undoes_overconfidence():
    states = np.array([GREATER] * 8 + [SIMILAR, LESS])
    cocksure = tempered(np.tile([0.8, 0.1, 0.1], (10, 1)), 1 / 3)
    assert calibration_error(cocksure, states) == pytest.approx(0.196, abs=1e-3)
    assert fit_temperature(cocksure, states) == pytest.approx(3, abs=0.01)
    assert calibration_error(tempered(cocksure, 3), states) == pytest.approx(0, abs=1e-6)


def test_a_label_needs_two_people_and_a_relation(tmp_path):
    names = ("size", "weight", "strength", "rigidness", "speed")
    header = ",obj1,obj2," + ",".join(f"{name}-agree,{name}-maj" for name in names)
    (tmp_path / "objects/train-5").mkdir(parents=True)
    path = tmp_path / "objects/train-5/dev.csv"
    path.write_text(f"{header}\n7,yak,pea,3,1,2,-1,2,0,1,1,3,-42\n")
    read = read_pairs(tmp_path, "dev")
    assert (read.items, read.rows) == ((Pair("yak", "pea"),), ("7",))
    assert read.states.tolist() == [[GREATER, LESS, SIMILAR, UNLABELLED, UNLABELLED]]
    assert read.inapplicable.tolist() == [[False] * 4 + [True]]
    path.write_text(f"{header}\n7,yak,pea,3,5,2,-1,2,0,1,1,3,-42\n")
    with pytest.raises(InputError, match=r"dev\.csv: '5' is not a label"):
        read_pairs(tmp_path, "dev")


@needs_data
@pytest.mark.parametrize("name", UAI_MODELS)
def test_marginals_are_close_to_exact_on_the_uai_models(name):
    assert uai_error(name) < 0.005


def negate(path, keep=lambda row: False):
    with path.open(newline="") as file:
        rows = list(csv.DictReader(file))
    for row in itertools.filterfalse(keep, rows):
        labels = {key: value for key, value in row.items() if key.endswith("-maj")}
        row |= {key: {"1": "-1", "-1": "-42"}.get(value, "1") for key, value in labels.items()}
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([rows[0].keys(), *(row.values() for row in rows)])


@needs_data
def test_labels_outside_the_seeds_touch_no_prediction(tmp_path):
    def first_setting():
        rows = predictions(Protocol(folder))
        return list(itertools.islice(rows, 5 * (415 + 1828)))

    folder = shutil.copytree(data_folder(), tmp_path / "data", copy_function=shutil.copyfile)
    before = first_setting()
    seeds = {frame.verb for frame in read_frames(folder, "train").items}
    negate(folder / "action-frames/action-frames.csv", keep=lambda row: row["verb"] in seeds)
    for name in ("train-5/dev", "train-5/test", "train-20/train", "train-20/dev", "train-20/test"):
        negate(folder / f"objects/{name}.csv")
    assert first_setting() == before
