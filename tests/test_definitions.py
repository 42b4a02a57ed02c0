"""Reading definitions, and the rules that were shipped from WordNet's."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verbkb
from verbkb.build.tables import read_table
from verbkb.forms import ROLES, Not, Predicate, parts
from verbkb.language.definitions_doubts import shortened
from verbkb.language.definitions_gaps import find_gap
from verbkb.language.definitions_text import split
from verbkb.lexicon import Lexicon
from verbkb.rules.rule import Rule, stored_rules
from verbkb.terms import Var

X, Y, ANY = Var("X"), Var("Y"), Var("_")


@pytest.fixture(scope="module")
def lexicon(store):
    return Lexicon(store)


def clauses(definition, lexicon):
    return [[" ".join(clause) for clause in part.clauses] for part in split(definition, lexicon)]


def shipped(store, source, sense):
    return [Rule.from_fact(f) for f in store.facts(stored_rules(source, sense))]


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ("To chop finely; grind. Used for herbs.", [["chop finely"], ["grind"]]),
        ("scrub or wipe with a rag", [["scrub with a rag", "wipe with a rag"]]),
        ("throw quickly and without warning", [["throw quickly without warning"]]),
        ("make or become soggy", [["make soggy", "become soggy"]]),
        ("slide or cause to slide sideways", [["slide sideways", "cause to slide sideways"]]),
        ("climb into or out of a bunk", [["climb into a bunk", "climb out of a bunk"]]),
        ("form a loop or curve", [["form a loop or curve"]]),
        ("shout, usually at a referee", [["shout"]]),
        ("seal with or as if with wax", [["seal"]]),
        ("Sorts and labels parcels", [["sort parcels", "label parcels"]]),
        ("the act of folding towels", [["fold towels"]]),
        ("cause to be wet or soaked", [["cause to be wet", "cause to be soaked"]]),
        ("swim as fast as possible", [["swim fast"]]),
        ("of small birds", []),
    ],
)
def test_a_definition_is_cut_into_plain_clauses(lexicon, definition, expected):
    assert clauses(definition, lexicon) == expected


@pytest.mark.parametrize(
    ("definition", "whole"),
    [
        ("shout at a referee", True),
        ("shout, especially at a referee", False),
        ("polish (boots) with wax", False),
        ("shout; of referees", False),
    ],
)
def test_a_part_that_lost_words_is_not_whole(lexicon, definition, whole):
    assert split(definition, lexicon)[0].whole is whole


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ("cause to wobble", "cause you to wobble"),
        ("make soggy", "make you soggy"),
        ("scrape the mud from", "scrape the mud from you"),
        ("polish (boots) with wax", "polish you with wax"),
        ("try to sell or rent", "try to sell or rent you"),
        ("cause to lose one's hat", "cause you to lose your hat"),
        ("make a rude noise", None),
    ],
)
def test_the_missing_object_is_found(lexicon, definition, expected):
    gap = find_gap(split(definition, lexicon)[0].clauses[0], lexicon)
    assert (gap and " ".join(gap.words)) == expected


WORDS = "make cause to or and , ( ) ; as if not of with up what one's big something usually by"


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=8))
def test_any_words_give_clauses_that_are_not_empty(lexicon, words):
    for part in split(" ".join(["make", *words]), lexicon):
        for clause in part.clauses:
            gap = find_gap(clause, lexicon)
            assert clause
            assert gap is None or "you" in gap.words


def test_kill_has_the_papers_rule(store):
    die = Predicate("die.v.01", (("affected", Y),), (("word", "die"),))
    args = (("agent", X), ("affected", Y), ("effect", die))
    expected = Predicate("cause.v.01", args, (("word", "cause"),))
    (rule,) = [rule for rule in shipped(store, "definition", "kill.v.01") if rule.body == expected]
    assert rule.head == Predicate("kill.v.01", (("agent", X), ("affected", Y)))
    assert rule.reversible


def test_a_definition_that_is_one_verb_never_runs_backward(store):
    rules = shipped(store, "definition", "assassinate.v.01")
    assert rules
    assert not any(rule.reversible for rule in rules)


def test_a_sense_with_two_uses_has_a_rule_for_each(store):
    rules = shipped(store, "definition", "blacken.v.01")
    found = {(len(rule.head.args), dict(rule.body.features)["word"]) for rule in rules}
    assert found == {(2, "make"), (1, "become")}


def test_antonyms_exclude_each_other_but_converses_do_not(store):
    def denied(sense):
        bodies = [rule.body for rule in shipped(store, "wordnet", sense)]
        return [body.form.verb for body in bodies if isinstance(body, Not)]

    assert denied("win.v.01") == ["lose.v.02"]
    assert denied("buy.v.01") == []


def test_nearly_every_sense_has_a_rule_whose_variables_are_the_heads(store):
    rules = [Rule.from_fact(fact) for fact in store.facts(stored_rules("definition"))]
    verdicts = read_table("definitions/steps.tsv")
    wrong = (row for row in verdicts if (row["source"], row["verdict"]) == ("definition", "none"))
    left_out = {name.partition("/")[0] for row in wrong for name in row["rules"].split()}
    assert len({rule.head.verb for rule in rules} | left_out) >= 0.98 * 13_767
    assert len(left_out) < 0.02 * 13_767
    for rule in rules:
        variables = {part for part in parts(rule.body) if isinstance(part, Var)}
        assert variables <= {value for _, value in rule.head.args}, rule
        assert rule.head.args[0][0] in ROLES, rule


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("print you with a tool that has wheels", ["print you with a tool", "print you"]),
        ("prevent you from leaving at night", []),
        ("put you in a box", []),
        ("scrape the mud from you", []),
    ],
)
def test_a_clause_is_cut_only_to_what_follows_from_it(clause, expected):
    assert [" ".join(words) for words in shortened(tuple(clause.split()))] == expected


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*WORDS.split(), "you", "slowly"]), max_size=8))
def test_a_shortened_clause_is_a_beginning_that_keeps_the_object(words):
    clause = ("scrub", *words)
    for shorter in shortened(clause):
        assert shorter == clause[: len(shorter)] != clause
        assert ("you" in shorter) == ("you" in clause)


@pytest.fixture(scope="module")
def defined():
    """Return the English of a made-up verb's rules, given its definition."""
    kb = verbkb.load()

    def rules(definition):
        name = kb.define("blick", definition)
        text = str(kb.rules("blick"))
        kb.retract(name)
        return text

    return rules


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ("turn something", "x blicks y => x turns y"),
        ("turn something behind a door", "x blicks y => x turns y behind"),
        ("cause to flower by chilling", "x causes y to flower by chilling y"),
        ("cut off the top branches of a tree", "branches of y"),
        ("leave (land) unplanted", "x leaves y unplanted"),
        ("prune (a tree) so that it grows again", "y grows again"),
        ("adjust the pitch (of pianos)", "the pitch of y"),
        ("be owned by", "x is owned by y"),
        ("put up with", "x tolerates y"),
        ("make a loud, piercing sound", "x makes a loud piercing sound"),
    ],
)
def test_a_users_definition_has_its_participants_in_place(defined, definition, expected):
    assert expected in defined(definition)
