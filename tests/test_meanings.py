"""A verb is read in one meaning, and a chain keeps to the meanings that its rules pin."""

import json

import pytest

import verbkb

FOLLOWS = """
Ann beat Bob at chess. | Ann defeated Bob.
Ann beat the drum. | Ann hit the drum.
Ann took the bus. | Ann rode the bus.
Ann gave Bob a hand. | Ann helped Bob.
Ann came across a letter. | Ann found a letter.
The ring was in the possession of Ann. | Ann had the ring.
Ann lied. | Ann told a lie.
Ann ran into the kitchen. | Ann entered the kitchen.
The critic lambasted the author. | The critic criticized the author.
Ann gave Bob the key. | Bob has the key.
Bob died last year. | Bob is dead.
"""
DOES_NOT_FOLLOW = """
The robot picked up the cup. | The robot won the cup.
Ann took it. | Ann made it.
The guard locked the gate. | The guard had the gate.
Sales surpassed the forecast. | Sales defeated the forecast.
The robot dropped the cup on the table. | The cup is on the ground.
Quentin pushed the wardrobe. | The wardrobe moved.
Ann beat Bob at chess. | Ann hit Bob.
The critic lambasted the author in a review. | The critic beat the author with a cane.
Tom burned a CD. | The CD was on fire.
Ann ran the company. | Ann ran.
Ann possessed the company. | The company possessed Ann.
The ring was in the possession of Ann. | The ring possessed Ann.
Ann killed time. | Something died.
Ann killed time. | Ann killed something.
Sam threw a party. | Sam threw something.
Ann gave Bob a hand. | Ann gave Bob a body part.
Ann came across a letter. | Ann came.
Ann ran into the kitchen. | Ann collided with the kitchen.
Tom looked into the box. | Tom investigated the box.
The dog lay on the rug. | The dog told a lie.
The dog lay on the rug. | The dog lied.
They hung the picture. | They hanged the picture.
The fire partly destroyed the mill. | The fire destroyed the mill.
The door is closed. | Ann opened the door.
The dog is wet. | The dog was dry.
Ann opened the door. | Ann closed the door later.
Ann smoked. | Ann smokes.
Paul opened the window for five minutes. | The window is open.
Mia went to Rome last year. | Mia is in Rome.
The park is open to children. | The park is closed to dogs.
Most boys left. | A boy did not leave.
Just two girls sang well. | Just two girls sang.
Under ten people arrived early. | Under ten people arrived.
Eva owns a robot dog. | Eva owns an animal.
"""


def pairs(text):
    return [line.split(" | ") for line in text.strip().splitlines()]


@pytest.mark.parametrize(("premise", "hypothesis"), pairs(FOLLOWS))
def test_what_follows_in_the_meaning_that_fits(kb, premise, hypothesis):
    assert kb.entails(premise, hypothesis).label == "entailment"


@pytest.mark.parametrize(("premise", "hypothesis"), pairs(DOES_NOT_FOLLOW))
def test_nothing_is_claimed_from_another_meaning_or_time(kb, premise, hypothesis):
    assert kb.entails(premise, hypothesis).label == "neutral"


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [("Bob is alive.", "Ann killed Bob."), ("Bob died last year.", "Bob is alive.")],
)
def test_death_is_for_good(kb, premise, hypothesis):
    assert kb.entails(premise, hypothesis).label == "contradiction"


def test_to_decide_on_a_bill_is_not_to_choose_it(kb):
    assert not kb.entails("The senate rejected the bill.", "The senate chose the bill.")


@pytest.mark.parametrize(
    ("premise", "state"),
    [
        ("Ann trailed the person.", "Ann was {}ahead of the person."),
        ("Ann lies south of the box.", "Ann was {}located south of the box."),
    ],
)
def test_a_state_and_its_denial_get_different_claims(kb, premise, state):
    affirmed, denied = (kb.entails(premise, state.format(word)).label for word in ("", "not "))
    assert affirmed != denied


def test_a_proof_keeps_the_form_of_its_verb(kb):
    proof = kb.entails("Ann lied.", "Ann told a lie.").proof
    assert [step.text for step in proof.steps()][-1] == "Ann lied"


def test_only_a_strict_rule_continues_a_chain(kb):
    goal = """entails(take(ann, spoon, from(bob)), _, _, _Proof),
        findall(_Id, sub_term(rule(_, _Id), _Proof), _Ids), append(_Later, [_], _Ids),
        member(_Rule, _Later), rule_property(_Rule, strength(Strength))"""
    assert {found["Strength"] for found in kb.query(goal)} == {"strict"}


def test_a_rule_says_when_its_body_holds(kb):
    phases = {rule.text: rule.phase for rule in kb.rules("buy")}
    assert {phases[text] for text in phases if text.endswith("=> x owns y")} == {"after"}
    assert {phases[text] for text in phases if text.endswith("beforehand")} == {"before"}


def test_a_users_rule_gets_its_phase_from_its_form():
    kb = verbkb.load()
    earlier = kb.add_rule("x zorps y", "x owned y previously")
    result = kb.add_rule("x blicks y", "x owns y")
    phases = [kb.query(f"rule_property({rule}, phase(P))") for rule in (earlier, result)]
    assert phases == [[{"P": "before"}], [{"P": "after"}]]
    assert kb.entails("Ann zorped the car.", "Ann had owned the car.")
    assert not kb.entails("Ann zorped the car.", "Ann owns the car.")
    assert kb.entails("Ann blicked the car.", "Ann owns the car.")


def test_a_rule_stays_off_though_a_release_gave_it_another_guard(tmp_path):
    text = "sell: x sells y (a chattel) to z => z buys y from x"
    lines = [
        {"format": "verbkb", "version": 1},
        {"statement": "switched_off", "rule": "wr0000000000", "text": text},
    ]
    (tmp_path / "statements.jsonl").write_text("\n".join(map(json.dumps, lines)))

    def is_listed(kb):
        return any(
            rule.text.endswith("to z => z buys y from x")
            for rule in kb.rules("sell")
            if rule.source == "written"
        )

    assert is_listed(verbkb.load())
    assert not is_listed(verbkb.load(tmp_path))
