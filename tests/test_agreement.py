"""The naive prover, the fast one, terms, sentences and the exports agree on a seeded sample."""

import shutil

import pytest

from benchmarks import agreement
from benchmarks.agreement import Scene
from benchmarks.export_engines import ENGINES

GIVING = Scene("give", ("ann", "spoon"), ("to", "carl"))
SCENES = [
    Scene("murder.v.01", ("ann", "bob")),
    Scene("devour", ("ann", "cake")),
    Scene("unlock", ("ann", "door")),
    Scene("snore", ("ann",)),
]


@pytest.fixture(scope="module")
def drawn(kb, tmp_path_factory):
    path, given = tmp_path_factory.mktemp("export") / "rules.pl", [*SCENES, GIVING]
    kb.export(path, verbs=[each.verb for each in given])
    return dict(zip(given, agreement.conclusions(path, given), strict=True))


def test_the_fast_prover_draws_what_the_naive_one_does(kb):
    scenes = agreement.scenes(kb, 25, common=False, senses=False)
    count, faults = agreement.prover_faults(kb, scenes)
    assert count > 500
    assert faults == []


def test_a_statement_entails_itself(kb):
    events = [each.event() for each in agreement.scenes(kb, 100, common=False, senses=False)]
    assert agreement.unreflexive(kb, events) == []


@pytest.mark.parametrize("check", [agreement.unclaimed, agreement.term_faults])
def test_verbkb_claims_what_the_export_concludes(kb, drawn, check):
    results = {k: v for scene in drawn for k, v in check(kb, scene, drawn[scene]).items()}
    assert len(results) > 20
    assert sum(results.values()) <= 0.03 * len(results), [k for k in results if results[k]]


def test_whoever_is_given_a_spoon_has_it_and_nobody_consumes_it(drawn):
    assert ("holds", Scene("have", ("carl", "spoon"))) in drawn[GIVING]
    assert not [each for _, each in drawn[GIVING] if each.verb in ("consume", "execute")]


@pytest.mark.parametrize("format", ["problog", "asp", "tptp"])
def test_the_engines_agree(kb, drawn, tmp_path, format):
    if format == "tptp" and not shutil.which("eprover"):
        pytest.skip("the E prover is not installed")
    scene, other = SCENES[2], SCENES[1]
    expected = {each.atom(name): False for name, each in drawn[other]}
    expected |= {each.atom(name): True for name, each in drawn[scene]}
    goals = sorted(expected, key=str)[::3]
    kb.export(path := tmp_path / "rules.pl", format, verbs=[scene.verb])
    assert ENGINES[format](path, [scene.atom("fact")], goals) == [expected[g] for g in goals]
