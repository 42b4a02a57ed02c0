"""Role alignment and core verbs, on corpora small enough to know the answer."""

from hypothesis import given
from hypothesis import strategies as st

from verbkb.forms import Predicate
from verbkb.lexicon import Semframe
from verbkb.rules.alignment import GAP, Node, same_name, train
from verbkb.rules.core import core_verbs, is_circular
from verbkb.rules.links import Link, link_rules
from verbkb.rules.rule import Rule
from verbkb.rules.uses import uses_of
from verbkb.terms import Var

X, Y = Var("X"), Var("Y")
AGENT, AFFECTED = Node("subject", "agent"), Node("object", "affected")
FEELER, FELT = Node("subject", "experiencer", GAP), Node("object", "stimulus", GAP)
CORPUS = [((AGENT,), (FEELER,))] * 5 + [((AGENT, AFFECTED), (FELT, FEELER))] * 5
MODEL = train(CORPUS)

nodes = st.builds(
    Node,
    st.sampled_from(["subject", "object", "to", "with"]),
    st.sampled_from(["agent", "affected", "theme"]),
    st.sampled_from(["", GAP, "concept"]),
)


def test_em_aligns_roles_whose_names_differ():
    assert same_name((AGENT, AFFECTED), (FELT, FEELER)) == (None, None)
    matching, score, _ = MODEL.align((AGENT, AFFECTED), (FELT, FEELER))
    assert matching == (1, 0)
    assert score > 0.99


def test_a_role_with_no_partner_goes_to_null():
    assert MODEL.align((AGENT, AFFECTED), (FEELER,)).matching == (0, None)


@given(st.lists(nodes, max_size=3), st.lists(nodes, max_size=4))
def test_a_matching_is_one_to_one_and_its_score_a_probability(left, right):
    matching, score, _ = MODEL.align(tuple(left), tuple(right))
    partners = [index for index in matching if index is not None]
    assert len(matching) == len(left)
    assert len(partners) == len(set(partners))
    assert 0 < score <= 1


@given(st.permutations(CORPUS))
def test_the_order_of_the_corpus_does_not_matter(corpus):
    assert train(corpus).parameters == MODEL.parameters


def defined(verb, by):
    return Rule("definition", Predicate(verb, (("agent", X),)), Predicate(by, (("agent", X),)))


def test_core_verbs_are_those_in_a_cycle_and_not_those_that_lead_to_one():
    rules = [defined(*pair) for pair in ("ab", "bc", "ca", "da", "ee")]
    assert core_verbs(rules) == {"a", "b", "c"}
    assert [is_circular(rule) for rule in rules] == [False] * 4 + [True]


def test_what_is_caused_happens_to_the_object():
    uses = {
        "fell": uses_of([Semframe(1, (("subject", "agent"), ("object", "affected")))]),
        "fall": uses_of([Semframe(1, (("subject", "theme"),))]),
    }
    (rule,) = link_rules([Link("causes", "fell", "fall", ("y",))], uses, "wordnet")
    assert rule.head == Predicate("fell", (("agent", X), ("affected", Y)))
    assert rule.body == Predicate("fall", (("theme", Y),))
