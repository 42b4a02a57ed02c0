"""The knowledge base as an object: its options, its statements, and life in other programs."""

import asyncio
import copy
import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import verbkb
from verbkb import Event, InputError, UnknownWordError

SHIPS = ("Acme shipped a crate to Bob.", "Bob paid Acme.")
YEETS = ("Ann yeeted the ball.", "Ann threw the ball.")


def test_importing_does_no_work(python):
    code = "import sys, verbkb; print(sorted(m for m in sys.modules if 'verbkb' in m))"
    assert python(code) == "['verbkb', 'verbkb.errors']"


def test_verbs_are_compared_without_heavy_libraries(python):
    code = """
        import sys, verbkb
        assert verbkb.load().entails("murder", "kill")
        print({"numpy", "spacy", "nltk", "pint", "networkx", "torch"} & set(sys.modules))
    """
    assert python(code) == "set()"


def test_an_answer_is_frozen_hashable_and_prints_its_proof(kb):
    answer = kb.entails("Brutus assassinated Caesar.", "Caesar died.")
    assert answer
    assert {answer} == {pickle.loads(pickle.dumps(answer))}
    assert json.loads(json.dumps(answer.to_dict()))["probability"] == answer.scores["entailment"]
    assert all(step.text in str(answer) for step in answer.proof.steps())
    with pytest.raises(TypeError):
        answer.scores["neutral"] = 1.0


def test_a_comparison_is_neither_true_nor_false(kb):
    with pytest.raises(verbkb.Error, match=r"\.label"):
        bool(kb.compare("elephant", "mouse", "weight"))


def test_consequences_are_logical_and_physical(kb):
    findings = kb.consequences("The boy hurled a rock.")
    assert any("threw" in finding.text for finding in findings)
    assert any("heavier" in finding.text for finding in findings)
    assert findings == sorted(findings, key=lambda finding: -finding.probability)


@pytest.mark.parametrize(
    "options", [{"without": ["gossip"]}, {"depth": -1}, {"depth": "3"}, {"depth": 99}, {"path": 3}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        verbkb.load(**options)


def test_sources_can_be_left_out():
    bare = verbkb.load(without=["definition", "wordnet", "verbnet", "distilled", "written"])
    assert not bare.entails("assassinate", "die")


@pytest.mark.parametrize("name", ["O'Brien", "a). halt. (", "北京"])
def test_names_stay_data(kb, name):
    assert kb.entails(Event("murder", "Ann", name), Event("die", name))
    assert not kb.entails(Event("murder", name, "Ann"), Event("die", name))


def test_a_definition_is_seen_by_its_own_knowledge_base_until_it_is_retracted(kb):
    mine = verbkb.load()
    identifier = mine.define("yeet", "throw with great force")
    assert mine.entails(*YEETS)
    assert mine.query("entails(yeet(ann, ball), throw(Who, ball))") == [{"Who": "ann"}]
    with pytest.raises(UnknownWordError):
        kb.entails("yeet", "throw")
    assert mine.retract(identifier) is None
    assert mine.statements() == {}
    with pytest.raises(UnknownWordError):
        mine.entails("yeet", "throw")


def test_a_written_rule_shows_its_id_in_proofs():
    mine = verbkb.load()
    assert not mine.entails(*SHIPS)
    identifier = mine.add_rule("x ships y to z", "z pays x")
    assert mine.add_rule("x  ships y to z", "z pays x") == identifier
    assert identifier in {step.rule for step in mine.entails(*SHIPS).proof.steps()}
    mine.retract(identifier)
    assert not mine.entails(*SHIPS)


def test_a_shipped_rule_is_switched_off_and_on_again():
    mine = verbkb.load()
    before = mine.entails("assassinate", "kill")
    rule = next(step.rule for step in before.proof.steps() if step.rule)
    switch = mine.retract(rule)
    assert rule not in {step.rule for step in mine.entails("assassinate", "kill").proof.steps()}
    mine.retract(switch)
    assert mine.entails("assassinate", "kill") == before


def test_a_refused_statement_changes_nothing():
    mine = verbkb.load()
    kept = mine.observe("mouse", "greater", "elephant", "weight")
    with pytest.raises(InputError):
        mine.observe("elephant", "greater", "mouse", "weight")
    with pytest.raises(InputError):
        mine.add_rule("the of", "and")
    with pytest.raises(InputError, match="no statement or rule"):
        mine.retract("de0000000000")
    assert list(mine.statements()) == [kept]
    assert mine.compare("mouse", "elephant", "weight").label == "greater"


@pytest.mark.parametrize("duplicate", [copy.copy, lambda kb: pickle.loads(pickle.dumps(kb))])
def test_a_copy_has_the_statements_and_goes_its_own_way(duplicate):
    mine = verbkb.load(depth=2)
    identifier = mine.define("yeet", "throw with great force")
    other = duplicate(mine)
    assert other.entails(*YEETS) == mine.entails(*YEETS)
    other.retract(identifier)
    assert not other.entails(*YEETS)
    assert mine.entails(*YEETS)


def test_threads_can_state_and_ask_at_once():
    mine = verbkb.load()

    def work(letter):
        mine.add_rule(f"x zorb{letter}s y", "x throws y")
        mine.define(f"blick{letter}", "throw")
        return mine.entails(f"blick{letter}", "throw").label

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, "abcd")) == {"entailment"}
    assert len(mine.statements()) == 8


def test_asyncio_can_ask_through_threads(kb):
    async def ask_all():
        verbs = ("kill", "sing")
        return await asyncio.gather(*(asyncio.to_thread(kb.entails, "murder", v) for v in verbs))

    assert [answer.label for answer in asyncio.run(ask_all())] == ["entailment", "neutral"]


def test_a_fork_works_before_the_first_question_and_names_spawn_after_it(python):
    code = """
        import multiprocessing, verbkb

        def ask(kb):
            try:
                return kb.entails("murder", "kill").label
            except verbkb.Error as error:
                return str(error)

        kb = verbkb.load()
        for _ in range(2):
            with multiprocessing.get_context("fork").Pool(1) as pool:
                print(pool.apply(ask, [kb]))
            ask(kb)
    """
    before, after = python(code).splitlines()
    assert before == "entailment"
    assert "spawn" in after
