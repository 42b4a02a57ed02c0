"""Words as people type them, and text that is no English at all."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verbkb
from verbkb.explore.pages import respond
from verbkb.knowledge import tasks
from verbkb.language import Reader
from verbkb.language.wording import english
from verbkb.language.words import CLOSED, CONTRACTIONS
from verbkb.lexicon import Lexicon

WORDS = st.sampled_from(
    [
        *(word.replace("_", " ") for word in sorted(CLOSED)),
        *[*CONTRACTIONS, *".,;:?\"'()-$%_\0\ud800²", "x", "y:dog", "_a", "1,000", "Dr.", "é"] * 3,
        *["Ann", "dogs", "ran", "killed", "gave", "bigger", "broken", "ball", "wants"] * 20,
    ]
)
TEXTS = st.lists(st.tuples(WORDS, st.sampled_from("    '")), max_size=9).map(
    lambda words: "".join(word + gap for word, gap in words)
) | st.text(max_size=20)


@pytest.fixture(scope="module")
def reader(store):
    return Reader(Lexicon(store))


@settings(max_examples=300)
@given(TEXTS)
def test_the_reader_reads_or_refuses_any_text(reader, store, text):
    with suppress(verbkb.InputError):
        assert all(isinstance(english(form, Lexicon(store)), str) for form in reader.read(text))
    with suppress(verbkb.InputError):
        reader.read_question(f"Who {text}")
    with suppress(verbkb.InputError):
        reader.read_pattern(f"x {text}")


@given(TEXTS, TEXTS)
def test_any_pair_gets_an_answer_or_an_input_error(kb, premise, hypothesis):
    odd, sound = kb.entails_many([(premise, hypothesis), ("murder", "kill")], return_errors=True)
    assert isinstance(odd, verbkb.Answer | verbkb.InputError)
    assert sound.label == "entailment"


@pytest.mark.parametrize(
    ("spaced", "usual"),
    [
        ("He does n't run .", "He doesn't run."),
        ("Ann ca n't swim and wo n't sing .", "Ann can't swim and won't sing."),
        ("Ann 's dog has n't died .", "Ann's dog hasn't died."),
        ("They 're eating and I 've left .", "They're eating and I've left."),
    ],
)
def test_a_treebanks_spacing_changes_nothing(kb, spaced, usual):
    assert kb.entails(spaced, usual)
    assert kb.entails(usual, spaced)


@pytest.mark.parametrize(
    "denial",
    ["does n't", "does _not_", "doesn 't", "doesn ' t", "doesn &apos;t", "does nt", "doesnt"],
)
def test_a_denial_is_one_however_it_is_typed(kb, denial):
    assert kb.entails(f"He {denial} run.", "He runs.").label == "contradiction"


@pytest.mark.parametrize("slip", [IndexError, verbkb.QueryError])
def test_a_row_that_breaks_its_batch_stops_no_other(slip):
    def answer(_, rows):
        if ("bad",) in rows:
            raise slip("out of range")
        return [text.upper() for (text,) in rows]

    first, bad, last = tasks.Question(("text",), answer)(None, ["a", "bad", "c"])
    assert (first, isinstance(bad, verbkb.Error), last) == ("A", True, "C")


@pytest.mark.parametrize(
    ("accented", "plain"),
    [
        ("Ann sautéed the onions.", "Ann sauteed the onions."),
        ("José is puréeing the crème.", "Jose is pureeing the creme."),
        ("sauté", "saute"),
    ],
)
def test_accents_make_no_difference(kb, accented, plain):
    assert kb.entails(accented, plain)
    assert kb.entails(plain, accented)


def test_a_word_with_an_accent_is_known_everywhere(kb):
    assert kb.entails("Ann sautéed the onions.", "Ann fried the onions.")
    assert kb.query("entails('sauté'(ann, 'crêpe'), fry(ann, crepe))")
    assert kb.compare("café", "crêpe", "size").label == "greater"


def test_an_accent_that_makes_another_word_is_kept(kb):
    assert not kb.entails("Ann bought a rosé.", "Ann bought a shrub.")
    assert not kb.query("entails(buy(ann, 'cheap rosés'), buy(ann, 'cheap roses'))")


def test_marks_in_other_scripts_are_kept(kb):
    assert not kb.entails("Ann met Бой.", "Ann met Бои.")
    assert not kb.query("entails(meet(ann, 'бой'), meet(ann, 'бои'))")


def test_a_rule_stays_switched_off_when_its_id_changes(tmp_path):
    lines = [
        {"format": "verbkb", "version": 1},
        {"statement": "definition", "verb": "zapé", "definition": "throw"},
        {"statement": "switched_off", "rule": "us0", "text": "zapé.v.01: x zapés y => x throws y"},
    ]
    (tmp_path / "statements.jsonl").write_text("\n".join(map(json.dumps, lines)))
    kb = verbkb.load(tmp_path)
    assert not kb.entails("Ann zapéed the rock.", "Ann threw the rock.")
    kb.retract(next(key for key in kb.statements() if key.startswith("of")))
    assert kb.entails("Ann zapéed the rock.", "Ann threw the rock.")


@pytest.mark.parametrize(
    ("verb", "follows"), [("outspend", "spend"), ("countersue", "sue"), ("zorp", "hit")]
)
def test_a_verb_that_only_a_rule_introduces_is_known(tmp_path, verb, follows):
    kb = verbkb.load()
    kb.add_rule("x zorped y", "x hit y")
    assert {rule.verb for rule in kb.rules(verb)} == {verb}
    assert kb.entails(verb, follows)
    assert kb.query(f"verb_rule({verb}, _, _, _)")
    assert kb.senses(verb) == []
    assert respond(kb, "/verb", {"verb": verb})[0] == 200
    kb.export(tmp_path / "rules.pl", verbs=[verb])
    assert f"vk_step({verb}," in (tmp_path / "rules.pl").read_text()


def test_the_verb_of_a_rule_goes_with_it():
    kb = verbkb.load()
    rule = kb.add_rule("x counterglued y", "x fixed y")
    assert kb.entails(verbkb.Event("counterglue", "ann", "vase"), "Ann fixed the vase.")
    kb.retract(rule)
    with pytest.raises(verbkb.UnknownWordError):
        kb.rules("counterglue")


@pytest.mark.parametrize(
    ("frame", "heavier", "lighter"),
    [
        ("x threw y", "x", "y"),
        ("y threw x", "y", "x"),
        ("x was thrown by y", "y", "x"),
        ("w threw z", "w", "z"),
    ],
)
def test_a_frame_keeps_its_letters(kb, frame, heavier, lighter):
    (weight,) = (each for each in kb.implications(frame) if each.attribute == "weight")
    assert (weight.a, weight.relation, weight.b) == (heavier, "greater", lighter)


@pytest.mark.parametrize("listed", ["dog; cat", "dog and cat", "dog, cat,", "cat/dog", "dog\ncat"])
def test_a_list_of_nouns_is_not_one_thing(kb, listed):
    assert kb.rank([listed], "size") == kb.rank(["dog", "cat"], "size")
    _, page = respond(kb, "/nouns", {"nouns": listed, "attribute": "size"})
    assert "dog is bigger than cat" in page or "cat is smaller than dog" in page
    with pytest.raises(verbkb.InputError, match="a list of 2 things"):
        kb.compare(listed, "ant", "size")


def test_a_name_may_hold_a_joining_word():
    kb = verbkb.load()
    with pytest.warns(match="is taken for one thing"):
        kb.measure("nuts, bolts and screws", "weight", "2 kg")
    assert len(kb.rank(["I/O board", "1,000 ants"], "size")) == 2
    assert len(kb.rank(["block and tackle", "nuts, bolts and screws"], "weight")) == 2
    with pytest.raises(verbkb.InputError, match="one thing or several"):
        kb.rank(["big dog and small cat"], "size")


def test_a_frame_cannot_compare_a_role_with_itself(kb):
    with pytest.raises(verbkb.InputError, match="repeats a letter"):
        kb.implications("x threw x")
