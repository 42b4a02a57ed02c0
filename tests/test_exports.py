"""The logic programs, in the real engines."""

import shutil

import pytest
from problog import get_evaluatable
from problog.program import PrologString

import verbkb
from benchmarks.export_cases import cases, engine_labels, knowledge_base, verbkb_label
from benchmarks.export_engines import ENGINES, e_status, problog_probabilities
from verbkb.terms import term

NEEDS_E = pytest.mark.skipif(not shutil.which("eprover"), reason="the E prover is not installed")
PROGRAMS = ["prolog", "problog", "asp", pytest.param("tptp", marks=NEEDS_E)]
HOSTILE = ["=cmd()", "it's", 'a"b', "back\\slash\\", "%x", "北é", "not", "x).#include"]


def fact(*args):
    return term("fact", *args)


def holds(*args):
    return term("holds", *args)


def denied(*args):
    return term("denied", *args)


@pytest.fixture(scope="module")
def shallow():
    return knowledge_base(depth=2)


@pytest.fixture(scope="module")
def own():
    """A knowledge base for exports that hold only the user's rules."""
    kb = verbkb.load()
    for head, body in [
        ("x pokes y", "x prods y"),
        ("x prods y", "x nudges y"),
        ("x nudges y", "x pokes y"),
        ("x nudges y", "x taps y"),
        ("x taps y", "x touches y"),
        ("x misses y", "x does not nudge y"),
        ("x pets y:animal", "x strokes y"),
        ("x flips y", "x drops y or x breaks y"),
    ]:
        kb.add_rule(head, body)
    for word in HOSTILE:
        kb.define(word, "destroy completely")
    return kb


def ask(kb, folder, format, facts, goals, **options):
    path = folder / "rules.pl"
    verbs = [each.args[0] for each in facts if each.name == "fact"]
    kb.export(path, format, verbs=verbs, **options)
    return ENGINES[format](path, facts, goals)


def test_verbkb_gives_each_case_its_label(shallow):
    assert {str(c): verbkb_label(shallow, c) for c in cases()} == {str(c): c.label for c in cases()}


@pytest.mark.parametrize("format", PROGRAMS)
def test_each_engine_gives_each_case_its_label(shallow, tmp_path, format):
    corpus, path = cases(), tmp_path / "rules.pl"
    shallow.export(path, format, verbs=[c.premise.name for c in corpus], min_probability=0.76)
    labels = engine_labels(ENGINES[format], path, corpus)
    assert dict(zip(map(str, corpus), labels, strict=True)) == {str(c): c.label for c in corpus}


@pytest.mark.parametrize("format", PROGRAMS)
def test_an_engine_claims_no_more_than_the_rules_say(own, tmp_path, format):
    facts = [
        fact("poke", "ann", "bob"),
        fact("pet", "ann", "rex"),
        term("kind", "rex", "animal"),
        fact("pet", "ann", "rock"),
        fact("flip", "ann", "egg"),
        fact("miss", "cy", "bob"),
    ]
    expected = {
        holds("tap", "ann", "bob"): True,
        holds("touch", "ann", "bob"): False,  # four rules deep
        holds("stroke", "ann", "rex"): True,
        holds("stroke", "ann", "rock"): False,
        holds("drop", "ann", "egg"): False,  # one alternative
        denied("nudge", "cy", "bob"): True,
        denied("nudge", "ann", "bob"): False,
    }
    proved = ask(own, tmp_path, format, facts, list(expected), sources=["user"])
    assert dict(zip(expected, proved, strict=True)) == expected


@pytest.mark.parametrize("format", PROGRAMS)
def test_a_chain_stops_below_the_least_probability(own, tmp_path, format):
    goals = [holds(verb, "ann", "bob") for verb in ("tap", "touch")]
    options = {"sources": ["user"], "min_probability": 0.98}
    proved = ask(own, tmp_path, format, [fact("prod", "ann", "bob")], goals, **options)
    assert proved == [True, False]


@pytest.mark.parametrize("format", ["prolog", "problog", "asp"])
def test_facts_that_clash_leave_a_dispute_and_nothing_worse(own, tmp_path, format):
    facts = [fact("prod", "ann", "bob"), fact("miss", "ann", "bob")]
    goals = [term(name, "nudge", "ann", "bob") for name in ("holds", "denied", "disputed")]
    goals.append(holds("prod", "ann", "bob"))
    assert ask(own, tmp_path, format, facts, goals, sources=["user"]) == [False, False, True, True]


@pytest.mark.parametrize("format", PROGRAMS)
def test_any_word_stays_a_word(own, tmp_path, format):
    facts = [fact(word, "ann", f"box{number}") for number, word in enumerate(HOSTILE)]
    goals = [holds("destroy", "ann", each.args[2]) for each in facts]
    assert ask(own, tmp_path, format, facts, goals, sources=["user"]) == [True] * len(HOSTILE)


@NEEDS_E
def test_e_proves_or_refutes_a_conjecture(own, tmp_path):
    path, facts = tmp_path / "rules.p", [fact("poke", "ann", "bob")]
    own.export(path, verbs=["poke"], sources=["user"])
    assert e_status(path, facts, holds("nudge", "ann", "bob")) == "Theorem"
    assert e_status(path, facts, holds("nudge", "bob", "ann")) == "CounterSatisfiable"


def test_problog_has_the_probabilities_of_rules_and_of_comparisons(own, tmp_path):
    path = tmp_path / "rules.problog"
    own.export(path, verbs=["poke", "throw"], sources=["user"], nouns=["cup", "dog"])
    facts = [fact("poke", "ann", "bob"), fact("throw", "cy", "ball")]
    goals = [
        holds("tap", "ann", "bob"),
        term("object_relation", "size", "dog", "cup", "greater"),
        term("object_relation", "size", "cup", "dog", "less"),
        term("implied", "weight", "cy", "ball", "greater"),
    ]
    chained, greater, less, implied = problog_probabilities(path, facts, goals)
    assert chained == pytest.approx(0.99**3)
    assert greater == less == pytest.approx(own.compare("dog", "cup", "size").probability, abs=1e-3)
    assert implied > 0.5


def test_a_verb_that_is_an_operator_derives_in_problog(tmp_path):
    kb = verbkb.load()
    kb.define("mod", "change slightly")
    kb.export(path := tmp_path / "rules.problog", verbs=["mod"])
    typed = "fact(mod, ann, car). query(holds(change, ann, car))."
    found = get_evaluatable().create_from(PrologString(path.read_text() + typed)).evaluate()
    assert max(found.values()) > 0.9
