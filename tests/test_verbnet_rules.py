"""The rules that come from VerbNet, with every other source left out."""

import pytest

import verbkb


@pytest.fixture(scope="module")
def verbnet():
    return verbkb.load(without=["wordnet", "written", "distilled", "definition"])


@pytest.mark.parametrize(
    ("premise", "follows", "does_not"),
    [
        ("Ann sold a car to Bob.", "Bob bought a car from Ann.", "Ann bought a car from Bob."),
        ("Bob borrowed a pen from Ann.", "Ann lent Bob a pen.", "Bob lent Ann a pen."),
        ("Ann donated a book to Bob.", "Bob received a book.", "Ann received a book."),
        ("Bob stole a ring from Ann.", "Ann lost a ring.", "Bob lost a ring."),
        ("Ann dragged the box.", "Ann moved the box.", "The box moved Ann."),
        (
            "Ann put the cup under the table.",
            "The cup is under the table.",
            "The cup is on the table.",
        ),
        ("Brutus murdered Caesar.", "Caesar died.", "Brutus died."),
    ],
)
def test_roles_survive(verbnet, premise, follows, does_not):
    right, wrong = (verbnet.entails(premise, h).scores["entailment"] for h in (follows, does_not))
    assert right > 0.4
    assert wrong < 0.3
