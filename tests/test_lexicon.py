import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbkb.engine import Store
from verbkb.forms import ROLES
from verbkb.lexicon import Lexicon
from verbkb.morphology import FORMS, regular, stems
from verbkb.terms import Var, term


@pytest.fixture(scope="module")
def lexicon(store):
    return Lexicon(store)


@pytest.mark.parametrize(
    ("word", "pos", "lemmas"),
    [
        ("threw", "v", ("throw",)),
        ("saw", "v", ("see", "saw")),
        ("seed", "v", ("seed",)),
        ("singed", "v", ("singe",)),
        ("hoped", "v", ("hope",)),
        ("hopped", "v", ("hop",)),
        ("travelled", "v", ("travel",)),
        ("traveled", "v", ("travel",)),
        ("overthrew", "v", ("overthrow",)),
        ("gave_up", "v", ("give_up",)),
        ("children", "n", ("child",)),
        ("beach_balls", "n", ("beach_ball",)),
        ("prettier", "a", ("pretty",)),
        ("threw", "n", ()),
        ("", "v", ()),
        ("a). halt. (", "v", ()),
        ("北京", "n", ()),
    ],
)
def test_lemmas(lexicon, word, pos, lemmas):
    assert lexicon.lemmas(word, pos) == lemmas


@pytest.mark.parametrize(
    ("lemma", "form", "word"),
    [
        ("throw", "participle", "thrown"),
        ("give_up", "past", "gave_up"),
        ("prefer", "gerund", "preferring"),
        ("visit", "past", "visited"),
        ("die", "gerund", "dying"),
        ("be", "present", "is"),
        ("fireman", "plural", "firemen"),
        ("human", "plural", "humans"),
        ("brother", "plural", "brothers"),
        ("big", "comparative", "bigger"),
        ("careful", "comparative", "more_careful"),
    ],
)
def test_inflection(lexicon, lemma, form, word):
    assert lexicon.inflect(lemma, form) == word


@given(st.from_regex(r"[a-z]{3,8}", fullmatch=True), st.sampled_from("vna"))
def test_a_regular_form_leads_back_to_its_stem(word, pos):
    for form in FORMS[pos]:
        assert (word, form) in stems(regular(word, form), pos)


def test_every_form_of_a_common_verb_leads_back_to_it(lexicon, store):
    counts = store.facts(term("verb_count", Var("_"), Var("_")))
    verbs = [verb for verb, count in (fact.args for fact in counts) if count > 100]
    assert len(verbs) > 200
    for verb in verbs:
        for form in FORMS["v"]:
            assert verb in lexicon.lemmas(lexicon.inflect(verb, form), "v")


def test_a_users_verb_is_a_word_of_that_store_alone(lexicon):
    own = Lexicon(Store())
    assert own.lemmas("yeeted", "v") == ()
    own.store.add([term("verb_sense", "yeet", "yeet.v.u1", 1.0)])
    assert own.lemmas("yeeted", "v") == ("yeet",)
    assert own.inflect("yeet", "gerund") == "yeeting"
    assert own.words("yeet.v.u1") == ("yeet",)
    assert lexicon.lemmas("yeeted", "v") == ()


def test_frequencies_compare_across_parts_of_speech(lexicon):
    assert lexicon.frequency("dog", "n") > lexicon.frequency("dog", "v") > 0
    assert lexicon.frequency("run", "v") > lexicon.frequency("run", "n")
    assert lexicon.frequency("threw", "v") == 0


def test_senses_come_likeliest_first_and_sum_to_one(lexicon):
    senses = lexicon.senses("kill", "v")
    assert senses[0][0] == "kill.v.01"
    assert sum(prior for _, prior in senses) == pytest.approx(1, abs=0.02)
    assert lexicon.senses("aardvark", "n") == (("aardvark.n.01", 1.0),)
    assert lexicon.words("sofa.n.01")[:2] == ("sofa", "couch")


def test_event_nouns_lead_to_their_verbs(lexicon):
    assert lexicon.nominalised("destruction") == ("destroy",)
    assert lexicon.nominalised("death") == ("die",)
    assert lexicon.nominalised("killer") == ()


def test_a_misspelling_suggests_the_nearest_word(lexicon):
    assert lexicon.nearest("assasinate", "v") == ("assassinate",)
    assert lexicon.nearest("qqqqqq", "v") == ()


def test_names_and_gender(lexicon):
    genders = [lexicon.gender(word) for word in ("ann", "john", "mother", "king", "dog")]
    assert genders == ["female", "male", "female", "male", None]
    assert [lexicon.proper(word) for word in ("einstein", "united_kingdom", "dog")] == [1, 1, 0]


def test_every_sense_has_a_distribution_over_semframes_with_distinct_known_roles(store):
    totals = {}
    for sense, probability, pairs in (
        fact.args for fact in store.facts(term("semframe", Var("_"), Var("_"), Var("_")))
    ):
        totals[sense] = totals.get(sense, 0) + probability
        roles = [pair.args[1] for pair in pairs]
        assert len(set(roles)) == len(roles), (sense, roles)
        assert set(roles) <= set(ROLES)
    assert len(totals) == 13_767
    assert all(total == pytest.approx(1, abs=0.03) for total in totals.values())


def test_preloading_changes_no_answer(lexicon, store):
    words = ["saw", "leaves", "gave_up", "qqq", "saw"]
    preloaded = Lexicon(store)
    preloaded.preload(words)
    for pos in "vnar":
        for word in [*words, "see", "leaf"]:
            assert preloaded.lemmas(word, pos) == lexicon.lemmas(word, pos)
            assert preloaded.frequency(word, pos) == lexicon.frequency(word, pos)
