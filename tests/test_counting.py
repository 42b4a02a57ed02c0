"""Counting frames in each corpus format."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from math import log

import pytest

from verbkb.cli import main
from verbkb.errors import InputError
from verbkb.lexicon import Lexicon
from verbkb.physics.learning.counting import count_frames, pointwise_mutual_information, read_counts
from verbkb.physics.learning.items import Frame, Pair

TEXT = "She threw the stones into\nthe river.\n\nThe truck crashed into a wall.\n"
CONLLU = """\
# text = She throws stones into rivers
1 She she PRON PRP _ 2 nsubj _ _
2 throws throw VERB VBZ _ 0 root _ _
3 stones stone NOUN NNS _ 2 obj _ _
4 into into ADP IN _ 5 case _ _
5 rivers river NOUN NNS _ 2 obl _ _

1 Trucks truck NOUN NNS _ 2 nsubj _ _
2 crashed crash VERB VBD _ 0 root _ _
3-4 intowalls _ _ _ _ _ _ _ _
3 into into ADP IN _ 4 case _ _
4 walls wall NOUN NNS _ 2 obl _ _

1 Stones stone NOUN NNS _ 3 nsubj:pass _ _
2 were be AUX VBD _ 3 aux:pass _ _
3 given give VERB VBN _ 0 root _ _
4 names name NOUN NNS _ 3 obj _ _
5 in in ADP IN _ 6 case _ _
6 books book NOUN NNS _ 3 obl _ _
""".replace(" ", "\t")
NGRAMS = (
    "threw\the/PRP/nsubj/2 threw/VBD/ROOT/0 stones/NNS/dobj/2 into/IN/prep/2 river/NN/pobj/4"
    "\t1\t1999,1\n"
    "crashed\ttruck/NN/nsubj/2 crashed/VBD/ROOT/0 into/IN/prep/2 wall/NN/pobj/3 ///punct/2\t1\n"
)
THROWING = (Frame("threw", "d"), Pair("person", "stone"))
EXPECTED = {
    THROWING: 1,
    (Frame("threw", "dp", "into"), Pair("stone", "river")): 1,
    (Frame("crashed", "op", "into"), Pair("truck", "wall")): 1,
}


@pytest.fixture
def count(tmp_path, store):
    def counted(content, name="corpus", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return count_frames([path], Lexicon(store), **options)

    return counted


@pytest.mark.parametrize("text", [TEXT, CONLLU, NGRAMS], ids=["text", "conllu", "ngrams"])
def test_every_format_gives_the_same_frames_gzipped_or_not(count, text):
    assert count(text) == EXPECTED
    assert count(gzip.compress(text.encode()), "corpus.gz") == EXPECTED
    assert count(text.replace("\n", "\r\n").encode("utf-16")) == EXPECTED


def test_an_ngram_counts_as_often_as_it_occurred(count):
    assert count(NGRAMS.replace("\t1\t", "\t40\t") * 2)[THROWING] == 80


def test_chunks_never_split_a_sentence(count):
    with ThreadPoolExecutor(2) as executor:
        assert count(f"{CONLLU}\n" * 300, executor=executor) == dict.fromkeys(EXPECTED, 300)


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (CONLLU.replace("\t2\tobj", "\tobj"), "a", "line 4: a CoNLL-U word has 10"),
        (CONLLU.replace("\n\n", "\n"), "a", "line 7: expected word 6"),
        (NGRAMS + "ran\tran/VBD\t3\n", "a", "line 3: a syntactic n-gram"),
        (gzip.compress(NGRAMS.encode())[:-9], "a.gz", "cannot read"),
    ],
    ids=["columns", "numbering", "ngram", "truncated"],
)
def test_a_damaged_corpus_is_refused_by_line(count, content, name, cause):
    with pytest.raises(InputError, match=cause):
        count(content, name)


def test_the_command_prints_a_table_that_reads_back(tmp_path, capsys):
    (tmp_path / "corpus").write_text(NGRAMS)
    assert main(["count", str(tmp_path / "corpus")]) == 0
    (tmp_path / "counts.tsv").write_text(capsys.readouterr().out)
    assert read_counts(tmp_path / "counts.tsv") == EXPECTED


def test_mutual_information_compares_a_count_with_chance():
    eating = (Frame("ate", "d"), Pair("person", "bread"))
    information = pointwise_mutual_information({THROWING: 1, eating: 3})
    assert information == pytest.approx({THROWING: log(4), eating: log(4 / 3)})


def conllu(*words):
    return "".join(f"{n} {word} _ _\n" for n, word in enumerate(words, 1)).replace(" ", "\t")


def test_a_corpus_that_gives_a_lemma_or_a_tense_is_believed(count):
    sawing = {(Frame("sawed", "od"), Pair("man", "log")): 1}
    words = "Men man NOUN _ _ 2 nsubj", "saw saw VERB _ _ 0 root", "logs log NOUN _ _ 2 obj"
    assert count(conllu(*words)) == sawing
    assert count("saw\tmen/NNS/nsubj/2 saw/VBP/ROOT/0 logs/NNS/dobj/2\t1\n") == sawing


def test_a_preposition_of_several_words_is_kept_whole(count):
    words = (
        "Ann Ann PROPN _ _ 2 nsubj",
        "acted act VERB _ _ 0 root",
        "according accord VERB _ _ 5 case",
        "to to ADP _ _ 3 fixed",
        "plans plan NOUN _ _ 2 obl",
    )
    acting = {(Frame("acted", "p", "according to"), Pair("person", "plan")): 1}
    assert count(conllu(*words)) == acting
    assert count("Ann acted according to the plan.") == acting


@pytest.mark.parametrize(
    ("name", "is_person"),
    [
        *((name, True) for name in ("Bob", "Mark", "Mr. Kowalski", "Ann Kowalski")),
        *((name, False) for name in ("Paris", "France", "Florence", "Ouagadougou", "New York")),
        *((name, False) for name in ("Lake Victoria", "Victoria Station", "Monday", "April")),
        *((name, False) for name in ("São Paulo", "Santa Monica", "St. Louis")),
    ],
)
def test_only_the_name_of_a_person_counts_as_one(count, name, is_person):
    first, *rest = name.split()
    words = ["She she PRON _ _ 2 nsubj", "liked like VERB _ _ 0 root", f"{first} _ PROPN _ _ 2 obj"]
    counts = count(conllu(*words, *(f"{word} _ PROPN _ _ 3 flat" for word in rest)))
    assert counts == ({(Frame("liked", "d"), Pair("person", "person")): 1} if is_person else {})


def test_the_context_tells_a_city_from_its_namesake(count):
    assert count("She moved to Virginia. She flew to Charlotte, North Carolina.") == {}


def test_an_unknown_name_is_no_person_for_being_a_subject(count):
    rest = "built build VERB _ _ 0 root", "roads _ NOUN _ _ 2 obj"
    assert count(conllu("Ouagadougou _ PROPN _ _ 2 nsubj", *rest)) == {}
    assert count(conllu("Ann _ PROPN _ _ 2 nsubj", *rest))
