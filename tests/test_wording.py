"""Proofs and neutral answers in plain English."""

import json
import re
from pathlib import Path

import pytest

import verbkb
from verbkb import Event

CASES = Path(__file__).parents[1] / "data/cases/entails.jsonl"


def claims(answer):
    return [step.text for step in answer.proof.steps()]


def test_a_proof_has_the_users_words_and_each_steps_sense_source_and_probability(kb):
    answer = kb.entails("Old King Cole assassinated my best friend.", "My friend died.")
    verdict, *steps = str(answer).splitlines()
    assert re.fullmatch(r"entailment \(0\.\d\d\)", verdict)
    assert all(re.fullmatch(r"[ └├│─]+\w.*  \[\w+\.v\.\d\d, .+, \d\.\d\d\]", s) for s in steps)
    assert "Old King Cole assassinated my best friend  [assassinate.v.01, premise," in steps[-1]
    assert any(re.search(r"my best friend died  \[die.v.01, \w+ rule \w+,", s) for s in steps)


def test_a_reversed_definition_stands_over_the_event_that_it_rewrote():
    kb = verbkb.load(without=["written", "distilled"])
    answer = kb.entails("An aneurysm caused Einstein to die.", "An aneurysm killed Einstein.")
    assert claims(answer) == ["an aneurysm killed Einstein", "an aneurysm caused Einstein to die"]
    assert (answer.proof.sense, answer.proof.source) == ("kill.v.01", "definition")


@pytest.mark.parametrize(
    ("premise", "hypothesis", "claim"),
    [
        ("A sparrow sang.", "A bird sang.", "a sparrow is a bird"),
        ("Some terriers barked.", "Some dogs barked.", "some terriers are dogs"),
        ("Albert Einstein died.", "Einstein died.", "Einstein is Albert Einstein"),
        ("Ann won the match.", "Ann lost the match.", "these cannot both be true"),
        ("No bird sang.", "A robin sang.", "a bird sang"),
        ("Ann did not move.", "Ann did not run.", "Ann ran"),
        ("General Motors bought a van.", "General Motors bought a vehicle.", "General Motors"),
        ("murder", "kill", "x kills y"),
        (Event("sell", "Ann", "it", to="Bob"), Event("buy", "Bob", "it"), "Bob buys it"),
    ],
)
def test_a_step_is_a_sentence(kb, premise, hypothesis, claim):
    assert any(text.startswith(claim) for text in claims(kb.entails(premise, hypothesis)))


def test_a_stated_denial_is_not_proved_the_long_way_round(kb):
    answer = kb.entails("Ann failed to leave.", "Ann did not leave.")
    assert claims(answer) == ["Ann did not leave", "Ann failed to leave"]


@pytest.mark.parametrize(
    ("premise", "hypothesis", "lack"),
    [
        ("Ann ate a pear.", "Bob sang.", "a link from the premise to 'sing' and 'Bob'"),
        ("Ann tried to leave.", "Ann left.", "'leave', which the premise has only under 'try'"),
        ("Ann assumed that it was red.", "It was red.", "'be red', which the premise has only"),
        ("Ann sold a car.", "Ann sold a red car.", "that 'red' can be added"),
        ("Ann saw Bob.", "Ann saw Bob with us.", "that 'with us' can be added"),
        ("Ann bent the tube.", "Ann bent.", "that 'the tube' can be left out"),
        ("Ann will leave.", "Ann left.", "that it holds in the past too"),
        ("Ann blicked Bob.", "Bob blicked Ann.", "'Bob' as the subject of 'blick', where the"),
        ("Is it red?", "It is red.", "a reading of 'is it red' as a statement"),
    ],
)
def test_a_neutral_answer_says_what_was_understood_and_what_was_missing(
    kb, premise, hypothesis, lack
):
    answer = kb.entails(premise, hypothesis)
    understood, missing, *_ = (step.text for step in answer.proof.supports)
    assert answer.label == "neutral"
    assert understood.lower() == f"understood: {premise[:-1].lower()}"
    assert missing.startswith("missing: ")
    assert lack in missing


def test_no_symbol_of_the_prover_shows_in_an_answer(kb):
    rows = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
    for answer in kb.entails_many(rows[::3], workers=1):
        for step in answer.proof.steps():
            words = re.sub(r"the sense \S+$", "", f"{step.reason}: {step.text}")
            assert not re.search(r"[_{}\[\]]|\.[nv]\.\d|  |''", words), str(answer)
