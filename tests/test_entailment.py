"""What follows from a sentence, what clashes with it, and what is left open."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verbkb
from verbkb import Event

CASES = Path(__file__).parents[1] / "data/cases"

FOLLOWS = """
Brutus assassinated Caesar. | Caesar died.
Caesar was assassinated by Brutus. | Brutus killed Caesar.
Ann caused Bob to die. | Ann killed Bob.
Ann sold Bob a car. | Bob bought a vehicle from Ann.
The crew widened the road. | The road became wider.
The boss fired Ann. | Ann lost her job.
The potter fired the vase. | The potter baked the vase.
Ann managed to open the door. | The door opened.
Ann forgot to lock the door. | Ann did not lock the door.
Ann does not know that Bob left. | Bob left.
Nell informed her boss that the deal was off. | Her boss knew that the deal was off.
Bob did not die. | Ann did not kill Bob.
Ann never killed anyone. | Ann never murdered anyone.
Every animal slept. | Every dog slept.
No vehicle crossed the bridge. | No bus crossed the bridge.
Some terriers barked. | Some dogs barked.
She ate spinach. | She ate a vegetable.
Albert Einstein died. | Einstein died.
The tired soldiers crossed a narrow bridge. | The soldiers crossed a bridge.
Ann may have sprinted. | Ann may have run.
Ann found a diary. She burned it. | Ann burned a diary.
Ann left the house. | Ann was in the house.
Ann left the house. | Ann is no longer in the house.
The general has resigned from the army. | The general is no longer in the army.
Tom hurled the rock. | Tom is heavier than the rock.
brutus assassinated caesar | caesar died
"""
CLASHES = """
Ann won the match. | Ann lost the match.
Tom was promoted. | Tom was demoted.
The guard prevented Bob from entering. | Bob entered.
Rex is a dog. | Rex is a cat.
Ann failed to leave. | Ann left.
No bird sang. | A robin sang.
Ann murdered Bob. | Bob did not die.
Ann left the house. | Ann was never in the house.
"""
LEFT_OPEN = """
Brutus assassinated Caesar. | Brutus died.
Ann killed Bob. | Ann murdered Bob.
The potter fired the vase. | The potter dismissed the vase.
The boss fired Ann. | The boss baked Ann.
Ann tried to open the door. | Ann opened the door.
Ann said that Bob left. | Bob left.
Bob might have left. | Bob left.
If it rains, Bob will leave. | Bob will leave.
Ann did not murder Bob. | Bob did not die.
Some dogs barked. | Every dog barked.
Every dog slept. | Every animal slept.
Albert Einstein died. | Albert Camus died.
The soldiers crossed a bridge. | The soldiers crossed a narrow bridge.
He sold a fake diamond. | He sold a diamond.
The sapper blew up the dam. | The sapper exploded.
Ann flew to Rome. | Ann flew from Rome.
Ann shot at the deer. | Ann shot the deer.
Ann visited Paris. | Ann lives in Paris.
Ann won a prize. | Ann bought a prize.
Ann offered Bob a job. | Bob got a job.
Tom is building a house. | Tom built a house.
The car was sold. | Nobody owns the car.
Rita sold a kayak to Neil. | Rita bought a kayak.
The girl stuffed the scarf into a drawer. | The scarf contained something.
Der Hund schläft im Garten. | Der Hund schläft im Garten.
"""


def pairs(lines, label):
    return [(*line.split(" | "), label) for line in lines.strip().splitlines()]


def rows(name):
    return [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    pairs(FOLLOWS, "entailment") + pairs(CLASHES, "contradiction") + pairs(LEFT_OPEN, "neutral"),
)
def test_a_pair_of_sentences(kb, premise, hypothesis, label):
    assert kb.entails(premise, hypothesis).label == label


def test_a_state_that_an_event_ended_does_not_still_hold(kb):
    assert not kb.entails("Ann left the house.", "Ann is in the house.")
    assert not kb.entails("Ann sold the car.", "Ann owns the car.")
    assert not kb.entails("Bob died.", "Bob was alive.")
    assert not kb.entails(Event("open", "Ann", "door"), Event("be", "door", "closed"))
    assert not kb.entails("Ann used to smoke.", "Ann smokes.")


@pytest.mark.parametrize(
    ("narrow", "broad"),
    [("murder", "kill"), ("assassinate", "murder"), ("snore", "sleep"), ("walk", "move")],
)
def test_a_verb_entails_a_broader_one_and_not_the_reverse(kb, narrow, broad):
    assert kb.entails(narrow, broad)
    assert not kb.entails(broad, narrow)


@pytest.mark.parametrize("verbs", [("forget", "remember"), ("win", "lose"), ("open", "close")])
def test_a_verb_does_not_entail_its_opposite(kb, verbs):
    assert not kb.entails(*verbs)


def test_definitions_alone_chain_three_deep_and_no_deeper_than_asked():
    others = ["wordnet", "verbnet", "written", "distilled"]
    pair = "Brutus assassinated Caesar.", "Caesar died."
    proof = verbkb.load(without=others).entails(*pair).proof
    assert [step.source for step in proof.steps() if step.rule] == ["definition"] * 3
    assert not verbkb.load(without=others, depth=2).entails(*pair)


def test_a_sense_chains_through_its_own_definition():
    kb = verbkb.load(without=["wordnet", "verbnet", "written"])
    assert kb.entails("kill.v.01", "die.v.01")
    assert kb.entails(Event("kill.v.01", "Ann", "Bob"), Event("die.v.01", "Bob"))
    assert not kb.entails(Event("kill.v.01", "Ann", "Bob"), Event("die.v.01", "Ann"))
    assert not kb.entails("kill.v.14", "die.v.01")


def test_what_a_definition_prevents_does_not_happen():
    kb = verbkb.load()
    kb.define("estop", "prevent from speaking")
    assert (
        kb.entails(Event("estop", "court", "Ann"), Event("speak", "Ann")).label == "contradiction"
    )


def test_everyday_cases_are_mostly_right_and_claims_are_seldom_wrong(kb):
    cases = rows("entails.jsonl")
    results = [
        (answer.label, case["gold"])
        for answer, case in zip(kb.entails_many(cases), cases, strict=True)
    ]
    claims = [label == gold for label, gold in results if label != "neutral"]
    assert sum(label == gold for label, gold in results) >= 0.9 * len(results)
    assert sum(claims) >= 0.97 * len(claims)


def test_the_ranker_ranks_a_likely_pair_but_claims_nothing(kb):
    bare = verbkb.load(without=["definition", "wordnet", "verbnet", "written"])
    near, far = (bare.entails("Ann adores Bob.", f"Ann {verb} Bob.") for verb in ("likes", "pays"))
    assert near.label == far.label == "neutral"
    assert near.scores["entailment"] > 1.5 * far.scores["entailment"]
    assert not any(step.rule or step.source for step in near.proof.steps())
    bare = verbkb.load(without=["definition", "wordnet", "verbnet", "written", "distilled"])
    assert bare.entails("Ann adores Bob.", "Ann likes Bob.").scores["entailment"] == 0.01


@pytest.mark.parametrize(
    ("question", "context", "answers"),
    [
        (
            "What killed Einstein?",
            "On 18 April 1955, an aortic aneurysm caused Albert Einstein to die.",
            ["an aortic aneurysm"],
        ),
        ("Who died?", "Ann murdered Bob and Cy. Dora fled.", ["Bob", "Cy"]),
        ("Whom did Ann pay?", "Bob sold Ann a boat.", ["Bob"]),
        ("Who died?", "Ann tried to kill Bob.", []),
    ],
)
def test_a_question_has_several_answers_or_none(kb, question, context, answers):
    assert [finding.text for finding in kb.ask(question, context)] == answers


def test_consequences_are_few_and_suit_the_sense(kb):
    boss, potter = (
        [finding.text for finding in kb.consequences(text)]
        for text in ("The boss fired Ann.", "The potter fired the vase.")
    )
    assert "the boss dismissed Ann" in boss
    assert "the potter baked the vase" in potter
    assert not [text for text in potter if "dismiss" in text or "employ" in text]
    assert max(len(boss), len(potter)) < 50


def test_a_text_past_the_limit_is_refused(kb):
    with pytest.raises(verbkb.InputError, match="10,000"):
        kb.entails("Ann ran. " * 2000, "Ann ran.")


NAMES = st.sampled_from(["O'Brien", "a). halt. (", "北京", "X", "_", "[]", '"', "\\"]) | st.text(
    st.characters(exclude_categories=["Cs", "Cc", "Z"]), min_size=1, max_size=12
).map("q{}".format)


@settings(max_examples=40)
@given(NAMES)
def test_a_name_stays_data_and_keeps_its_role(kb, name):
    murder = Event("murder", "Ann", name)
    assert kb.entails(murder, Event("kill", "Ann", name))
    assert not kb.entails(murder, Event("kill", name, "Ann"))


WORDS = "the a no every dog Ann ball not tried to kill threw was by and if , . ? in broke that"
SOUP = st.lists(st.sampled_from(WORDS.split()), min_size=2, max_size=9).map(" ".join)


@settings(max_examples=60)
@given(SOUP, SOUP)
def test_any_words_get_scores_that_sum_to_one_and_a_proof_for_each(kb, premise, hypothesis):
    try:
        answer = kb.entails(premise, hypothesis)
    except verbkb.InputError:
        return
    assert sum(answer.scores.values()) == pytest.approx(1, abs=1e-3)
    assert answer.probability == answer.scores[answer.label]
    if answer.label == "neutral":
        shown = {step.text for step in answer.proof.supports}
        scored = [label for label in ("entailment", "contradiction") if answer.scores[label] > 0.01]
        assert {f"the best case for {label}" for label in scored} <= shown


VERBS = st.sampled_from(["kill", "murder", "throw", "hurl", "carry", "love", "hate", "open", "buy"])


@settings(max_examples=40)
@given(VERBS, VERBS)
def test_an_entailment_gives_its_contrapositive(kb, one, other):
    premise, hypothesis = (Event(verb, "Ann", "Bob") for verb in (one, other))
    denials = Event("not", hypothesis), Event("not", premise)
    assert bool(kb.entails(premise, hypothesis)) == bool(kb.entails(*denials))


@settings(max_examples=25)
@given(VERBS, VERBS)
def test_a_term_and_a_sentence_get_the_same_label(kb, one, other):
    as_terms = kb.entails(Event(one, "Ann", "Bob"), Event(other, "Ann", "Bob"))
    assert as_terms.label == kb.entails(f"Ann did {one} Bob.", f"Ann did {other} Bob.").label
