"""English to logical forms. Most constructions are listed in fixtures/readings.txt."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.notation import brief
from verbkb.engine import Store
from verbkb.errors import InputError
from verbkb.forms import Entity, Maybe, Not, Predicate, Quality, Unread, parts, rewritten
from verbkb.language import Reader
from verbkb.language.parsing import Parser
from verbkb.language.reader import MAX_CHARACTERS, MAX_DEPTH, MAX_WORDS
from verbkb.language.wording import english
from verbkb.lexicon import Lexicon
from verbkb.terms import Var, term

LINES = [
    line.strip()
    for line in (Path(__file__).parent / "fixtures/readings.txt").read_text("utf-8").splitlines()
    if line and not line.startswith("#")
]
READINGS = dict(zip(LINES[::2], LINES[1::2], strict=True))
WORDS = sorted({word for sentence in READINGS for word in sentence.split()})


@pytest.fixture(scope="module")
def lexicon(store):
    return Lexicon(store)


@pytest.fixture(scope="module")
def reader(lexicon):
    return Reader(lexicon)


def wordless(forms):
    def blank(form):
        return replace(form, text="") if isinstance(form, Entity) else form

    return [rewritten(form, blank) for form in forms]


@pytest.mark.parametrize("sentence", READINGS)
def test_a_sentence_asserts_what_it_says(reader, sentence):
    assert "; ".join(map(brief, reader.read(sentence))) == READINGS[sentence]


@pytest.mark.parametrize(
    "restyle",
    [str.lower, str.upper, str.title, lambda s: s.rstrip("."), lambda s: s.replace("'", "\u2019")],
    ids=["lower", "upper", "title", "no full stop", "curly quotes"],
)
def test_the_style_of_writing_changes_nothing(reader, restyle):
    for sentence in READINGS:
        assert wordless(reader.read(restyle(sentence))) == wordless(reader.read(sentence))


@pytest.mark.parametrize(
    ("sentence", "features"),
    [
        ("Ann sings.", "present"),
        ("Ann did not sing.", "past"),
        ("Ann will sing.", "future"),
        ("Ann is going to sing.", "future"),
        ("Ann had been singing.", "past perfect progressive"),
        ("She's sung the song.", "present perfect"),
        ("The song is being sung.", "present progressive passive"),
    ],
)
def test_tense_aspect_and_voice(reader, sentence, features):
    verb = next(part for part in parts(reader.read(sentence)[0]) if isinstance(part, Predicate))
    assert " ".join(value for _, value in verb.features) == features


def test_an_entity_keeps_the_users_words(reader):
    (statement,) = reader.read("The tired soldiers greeted Dr. O\u2019Neil.")
    assert [value.text for _, value in statement.args] == ["the tired soldiers", "Dr. O\u2019Neil"]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What killed Einstein?", "kill(wh thing, Einstein)"),
        ("whom did the aunt hug", "hug(the aunt, wh person)"),
        ("What did Trevor look at?", "look(Trevor, at wh thing)"),
        ("What did Ann put out?", "put_out(Ann, wh thing)"),
        ("What was canceled?", "cancel(_, wh thing)"),
        ("Who was the book written by?", "write(wh person, the book)"),
        ("To whom did Ann give the book?", "give(Ann, the book, to wh person)"),
        ("What did Ann give Bob?", "give(Ann, wh thing, indirect Bob)"),
        ("Which book did Ann buy?", "buy(Ann, wh book)"),
        ("Whose dog barked?", "bark(the dog[of wh person])"),
        ("Who did the dishes?", "do(wh person, the dish+)"),
        ("What didn't Ann buy?", "not buy(Ann, wh thing)"),
        ("What does Ann want to buy?", "want(Ann, complement buy(Ann, wh thing))"),
    ],
)
def test_a_question_marks_what_it_asks_for(reader, question, expected):
    assert brief(reader.read_question(question)) == expected


@pytest.mark.parametrize("question", ["Did Ann leave?", "What?", "Who left? Who stayed?", ""])
def test_other_questions_are_refused(reader, question):
    with pytest.raises(InputError):
        reader.read_question(question)


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("x evicted y:person|group from z", "evict(X, Y:person|group, from Z)"),
        ("x ships y to z", "ship(X, Y, to Z)"),
        ("y is not alive", "not be(Y, state alive)"),
        ("x is the governor of y", "be(X, state the governor[of Y])"),
        ("x declared war on y", "declare(X, war, on Y)"),
        ("x forced y to leave z", "force(X, Y, complement leave(Y, Z))"),
        ("x gave y z", "give(X, Z, indirect Y)"),
        ("x convinced y that z", "convince(X, Y, complement Z)"),
        ("x y z", "<x y z>"),
    ],
)
def test_a_pattern_has_variables(reader, pattern, expected):
    assert brief(reader.read_pattern(pattern)) == expected


@pytest.mark.parametrize(
    "predicate", ["knocked over", "was born in", "took care of", "is married to", "dry-cleaned"]
)
def test_a_pattern_reads_as_its_sentence_does(reader, predicate):
    sentence = brief(reader.read(f"Ann {predicate} Tom.")[0])
    pattern = reader.read_pattern(f"x {predicate} y")
    assert brief(pattern) == sentence.replace("Ann", "X").replace("Tom", "Y")
    assert not any("tense" in dict(p.features) for p in parts(pattern) if isinstance(p, Predicate))


def test_spacy_gives_way_when_it_takes_the_verb_for_a_noun(lexicon):
    spacy_first = Reader(lexicon, lambda vocabulary: Parser(vocabulary, likely=float("inf")))
    sentences = ["The tide ebbs.", "Fog blankets the harbour.", "The cook salts the broth."]
    verbs = [statements[0].verb for statements in spacy_first.read_many(sentences)]
    assert verbs == ["ebb", "blanket", "salt"]


def test_a_reading_does_not_depend_on_the_batch_or_the_thread(lexicon, reader):
    expected = [reader.read(sentence) for sentence in READINGS]
    assert Reader(lexicon).read_many(reversed(READINGS)) == expected[::-1]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Reader(lexicon).read, READINGS)) == expected


def test_a_word_added_to_the_lexicon_is_read_at_once():
    store = Store()
    reader = Reader(Lexicon(store))
    assert reader.read("Ann zorped the jar.")[0].verb == "zorp"
    store.add([term("verb_sense", "zorpe", "zorpe.v.01", 1.0)])
    assert reader.read("Ann zorped the jar.")[0].verb == "zorpe"


def test_everyday_clauses_do_not_load_spacy(python):
    code = """
        import sys
        from verbkb.engine import Store
        from verbkb.language import Reader
        from verbkb.lexicon import Lexicon
        print(Reader(Lexicon(Store())).read("The dog bit Ann.")[0].verb, "spacy" in sys.modules)
    """
    assert python(code) == "bite False"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        (" ... ", "empty"),
        (None, "expected a sentence"),
        ("Ann left. " * (MAX_CHARACTERS // 10 + 1), "characters"),
        ("big " * (MAX_WORDS + 1), "words"),
        ("Ann saw the top" + " of the box" * MAX_DEPTH, "nests"),
    ],
    ids=["empty", "punctuation", "not text", "long text", "long sentence", "deep"],
)
def test_bad_text_is_refused_and_stops_no_batch(reader, text, reason):
    with pytest.raises(InputError, match=reason):
        reader.read(text)
    refusal, reading = reader.read_each([text, "Ann left."])
    assert isinstance(refusal, InputError)
    assert reading == reader.read("Ann left.")


def test_a_long_passage_is_read_whole(reader):
    assert len(reader.read("The farmer sold a goat and bought two hens. " * 200)) == 400


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join) | st.text(max_size=40))
def test_any_text_is_read_or_refused(reader, lexicon, text):
    (reading,) = reader.read_each([text])
    if not isinstance(reading, InputError):
        assert reading
        assert all(english(form, lexicon) for form in reading)


@given(
    st.sampled_from(["Ann", "The old farmer", "Two sailors"]),
    st.sampled_from(["never", "almost", "allegedly", "probably", "no longer", "glorpily"]),
    st.sampled_from(["opened the gate", "sank", "gave up", "sold Bob a goat and left"]),
)
def test_a_denied_or_hedged_clause_is_never_asserted(reader, subject, adverb, predicate):
    statements = reader.read(f"{subject} {adverb} {predicate}.")
    assert all(isinstance(statement, Not | Maybe | Unread) for statement in statements)


@pytest.mark.parametrize(
    "clause",
    [
        "Ann did not give her brother the old books",
        "the potatoes are being fried by the new cook",
        "a tall fence prevented the deer from entering the garden",
        "she turned it off because they could not sleep",
        "the teacher made the class rewrite the essay",
        "Ann persuaded Bob not to leave",
        "the old king almost drowned",
        "Ann wonders whether no dogs bark",
        "Ann made a decision to emigrate",
        "the lorry is much heavier than the van",
        "Ann left without saying goodbye",
        "neither Ann nor Bob swam",
        "Ann was given a book by Bob",
        "I will not have sold my car",
    ],
)
def test_a_clause_is_worded_as_it_was_read(reader, lexicon, clause):
    assert english(reader.read(clause)[0], lexicon) == clause


X, Y = Var("X"), Var("Y")
PAST = (("tense", "past"),)


@pytest.mark.parametrize(
    ("form", "words"),
    [
        (Predicate("kill.v.01", (("affected", Y), ("agent", X))), "x kills y"),
        (Predicate("die.v.01", (("affected", Y),), (("word", "perish"), *PAST)), "y perished"),
        (Predicate("throw", (("object", Entity("egg")),), PAST), "an egg was thrown"),
        (Predicate("fall", (), PAST), "something fell"),
        (Entity("goose", "the", (("number", Quality("plural")),)), "the geese"),
        (Entity("albert_einstein", "name"), "Albert Einstein"),
    ],
)
def test_a_form_without_the_users_words_is_put_into_english(lexicon, form, words):
    assert english(form, lexicon) == words
