"""When states hold, and what a quantifier blocks."""

import json
import random

import pytest

import verbkb
from benchmarks import invariants

FOLLOWS = """
Ann opened the door and then closed it. | The door is closed now.
Ann opened the door and then closed it. | The door was open.
Ann opened the door and then closed it. | Ann opened the door.
Ann closed the door. Bob opened it. Ann closed it. | The door is closed.
Ann closed the door after she opened it. | The door is closed.
Ann closed the door. Bob had opened it. | The door is closed.
Ann closed the shop in 2020. She opened it in 2010. | The shop is closed.
Ann gave Bob the key. Bob gave it to Carl. | Carl has the key.
Ann gave Bob the key. Bob gave it to Carl. | Bob had the key.
Ann went to the kitchen. She went to the garden. | Ann is in the garden.
The robot opened the door. | The door was closed before.
Ann sold the car. | Ann owned the car.
Ann sold the car. | Ann no longer owned the car.
Ann swam in the lake. | Ann was in the lake.
Ann is swimming in the lake. | Ann is in the lake.
Tom stopped smoking. | Tom does not smoke.
Ann died. Bob is alive. | Someone is dead.
Ann bought a truck. She sold her car. | Ann owns a vehicle.
The shop is open. It closes at six. | The shop is open.
Ann is selling her car. | Ann owns a car.
Tom sat down. | Tom is sitting.
Most farmers own a tractor. | Most farmers own a vehicle.
Most farmers own a tractor. | Some people own a tractor.
Mickey is a large mouse. | Mickey is an animal.
Ann saw a stone wall. | Ann saw a wall.
"""
CLASHES = """
The door is closed. | The door is open.
The man is dead. | The man is alive.
Eve took the key from Ann. | Ann has the key.
Caesar was alive. Brutus killed Caesar. | Caesar is alive.
Ann opened the door and then closed it. | The door is open.
Ann gave Bob the key. Bob gave it to Carl. | Bob has the key.
Ann smoked. Ann does not smoke now. | Ann smokes.
Ann lost her keys but found them later. | Ann did not find her keys.
Noor divorced Casimir. | Noor had never been married to Casimir.
Profits rose in 2019. | Profits fell in 2019.
"""
LEFT_OPEN = """
Profits rose in 2019. | Profits fell in 2020.
Ann sold the car. | Ann did not own the car.
Ann left the house. | Ann was not in the house.
Ann swam in the lake. | Ann is in the lake.
Ben stood during the concert. | Ben is standing.
Ann is opening the door. | The door is open.
Ann will open the door. | The door is open.
Sam was repairing the radio. | The radio is repaired.
Henry is walking to the station. | Henry has arrived at the station.
Ann went to the kitchen. She went to the hallway. | Ann is in the kitchen.
Omar locked the drawer. Then he unlocked it. | The drawer is open.
Ann opened the door. Bob may have closed it. | The door is open.
Before Ann closed the door, she opened it. | The door is open.
Tom stopped smoking. | Tom never smoked.
The shop closes on Sundays. | The shop is closed.
Ann bought a car. She sold it. | Ann owns a car.
Ann bought the cake. She ate it. | Ann has the cake.
Ann bought the car on Friday. She sold it on Monday. | Ann owns the car.
Ann closed the door an hour ago. Bob opened it two hours ago. | The door is open.
Half of the dogs barked. | Half of the animals barked.
Ann sold the car. | Ann owns a car.
Ann is the mother of Bob. | Ann is not female.
Ann rarely runs. | Ann rarely moves.
The king died in 1610. | The king was dead before 1610.
Most farmers own a tractor. | Most people own a tractor.
Every farmer ran. | Most people ran.
Exactly one man ran quickly. | Exactly one man ran.
Only Ann ran. | Only Ann moved.
Mickey is a large mouse. | Mickey is a large animal.
Ann saw a stone lion. | Ann saw a mammal.
Ann bought a computer mouse. | Ann bought an animal.
"""
TABLES = {"entailment": FOLLOWS, "contradiction": CLASHES, "neutral": LEFT_OPEN}


@pytest.mark.parametrize(
    ("pair", "label"),
    [(pair, label) for label, table in TABLES.items() for pair in table.strip().splitlines()],
)
def test_a_pair_gets_its_label(kb, pair, label):
    assert kb.entails(*pair.split(" | ")).label == label


def test_a_question_in_the_present_is_about_the_end(kb):
    story = "Ann gave Bob the key. Bob gave it to Carl."
    assert [each.text for each in kb.ask("Who has the key now?", story)] == ["Carl"]
    assert {each.text for each in kb.ask("Who had the key?", story)} == {"Ann", "Bob", "Carl"}


def test_no_premise_proves_a_state_and_its_denial(kb):
    assert invariants.broken(kb, random.Random(1).sample(list(invariants.probes()), 150)) == []


def test_a_rule_stays_off_when_it_gains_a_phase(tmp_path):
    text = "pawn: x pawns y => x has y"
    lines = [
        {"format": "verbkb", "version": 1},
        {"statement": "switched_off", "rule": "wr19927311a2", "text": text},
    ]
    (tmp_path / "statements.jsonl").write_text("\n".join(map(json.dumps, lines)))
    on, off = ({rule.text for rule in verbkb.load(at).rules("pawn")} for at in (None, tmp_path))
    assert on - off == {"x pawns y => x has y beforehand"}
