"""A user's definitions, from files to entailments."""

import csv
import gzip
import json
from pathlib import Path

import pytest

import verbkb
from verbkb.engine import Store
from verbkb.errors import InputError
from verbkb.language import Reader
from verbkb.lexicon import Lexicon
from verbkb.rules.dictionaries import read_dictionary
from verbkb.rules.learning import Definition, Learner, written_rule
from verbkb.rules.rule import SOURCES
from verbkb.terms import encode

GLOSSARIES = Path(__file__).parent / "glossaries"
LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "WN-LMF-1.1.dtd">
<LexicalResource><Lexicon id="shop">
<LexicalEntry id="e1"><Lemma writtenForm="yeet" partOfSpeech="v"/><Sense synset="s1"/></LexicalEntry>
<LexicalEntry id="e2"><Lemma writtenForm="tote" partOfSpeech="n"/><Sense synset="s2"/></LexicalEntry>
<LexicalEntry id="e3"><Lemma writtenForm="zorp" partOfSpeech="v"/><Sense synset="s3"/></LexicalEntry>
<Synset id="s1"><Definition>throw &amp; forget</Definition><Example>Yeet it.</Example></Synset>
<Synset id="s2"><Definition>a bin</Definition></Synset>
<Synset id="s3"/>
</Lexicon></LexicalResource>
"""  # noqa: E501


def learner():
    store = Store()
    lexicon = Lexicon(store)
    return store, Learner(store, lexicon, Reader(lexicon))


def facts(store):
    return sorted(map(encode, store.own_facts()))


@pytest.mark.parametrize("name", ["warehouse", "cooking", "legal", "farming"])
def test_a_glossary_gives_right_entailments(name):
    path = GLOSSARIES / f"{name}.tsv"
    kb = verbkb.load()
    kb.learn(path)
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    wrong = [
        row["verb"]
        for row in rows
        if not kb.entails(row["premise"], row["follows"])
        or kb.entails(row["premise"], row["does_not_follow"])
    ]
    assert len(wrong) <= 0.15 * len(rows), wrong


@pytest.mark.parametrize(
    ("verb", "form"),
    [
        ("yeet", "yeeted"),
        ("waterlog", "waterlogged"),
        ("misthrow", "misthrew"),
        ("speed-sell", "speed-sold"),
        ("flambe\N{COMBINING ACUTE ACCENT}", "flambéed"),
    ],
)
def test_a_defined_verb_is_known_in_its_inflected_forms(verb, form):
    kb = verbkb.load()
    kb.define(verb, "destroy completely")
    assert kb.entails(f"Ann {form} the box.", "Ann destroyed the box.")


def test_the_order_of_stating_never_matters():
    definitions = [
        Definition("zorp", "yeet over a fence"),
        Definition("yeet", "throw with great force"),
        Definition("ship", "zorp gently"),
        Definition("blick", "of frogs"),
    ]
    (at_once, first), (in_turn, second) = learner(), learner()
    first.update(definitions[::-1])
    for count in range(len(definitions)):
        second.update([*definitions[: count + 1], Definition("snarf", "eat")])
    second.update(definitions)
    assert facts(at_once) == facts(in_turn) != []
    second.update([])
    assert facts(in_turn) == []


def test_a_definition_waits_for_the_verb_that_it_uses(tmp_path):
    kb = verbkb.load()
    with pytest.warns(UserWarning, match="starts with 'flam', which is not a known verb"):
        kb.define("flim", "to flam quickly")
    kb.save(tmp_path)
    kb = verbkb.load(tmp_path)
    kb.define("flam", "flim loudly")
    assert kb.entails("Ann flimmed the box.", "Ann flammed the box.")
    assert {"flim.v.01", "flam.v.01"} <= set(kb.core_verbs())


def test_in_a_file_a_verb_that_nothing_defines_is_a_bad_row(tmp_path):
    (tmp_path / "terms.csv").write_text("verb,definition\nyeet,thorw hard\n")
    kb = verbkb.load()
    (problem,) = kb.learn(tmp_path / "terms.csv")
    assert str(problem).startswith("line 2: yeet: the definition of 'yeet' starts with 'thorw'")
    assert kb.statements() == {}


@pytest.mark.parametrize(
    ("source", "premise", "hypothesis"),
    [
        ("definition", "Ann killed Bob.", "Bob died."),
        ("wordnet", "Tom snored.", "Tom slept."),
        ("verbnet", "Ann gave a book to Bob.", "Bob received a book."),
        ("written", "Ann murdered Bob.", "Bob died."),
        ("user", "Ann yeeted a rock.", "Ann threw a rock."),
    ],
)
def test_any_rule_in_a_proof_can_be_switched_off_and_on(source, premise, hypothesis):
    kb = verbkb.load(without=set(SOURCES) - {source}, depth=1)
    if source == "user":
        kb.define("yeet", "throw with great force")

    def used():
        return [step.rule for step in kb.entails(premise, hypothesis).proof.steps() if step.rule]

    rule = used()[0]
    assert rule.startswith(source[:2])
    undo = kb.retract(rule)
    assert rule not in used()
    kb.retract(undo)
    assert rule in used()


def test_a_score_that_a_released_folder_switched_off_stays_off(tmp_path):
    lines = [
        {"format": "verbkb", "version": 1},
        {"statement": "switched_off", "rule": "di-adore--like", "text": "di-adore--like: x => x"},
    ]
    (tmp_path / "statements.jsonl").write_text("\n".join(map(json.dumps, lines)))
    kb = verbkb.load(tmp_path, without=["definition", "wordnet", "verbnet", "written"])
    assert kb.entails("Ann adores Bob.", "Ann likes Bob.").scores["entailment"] == 0.01
    assert kb.entails("Ann adores Bob.", "Ann loves Bob.").scores["entailment"] > 0.01
    with pytest.raises(InputError, match="no statement or rule has the id"):
        kb.retract("de0000000000")


def test_circular_definitions_are_core_verbs():
    store, learning = learner()
    learning.update([Definition("flim", "flam quickly"), Definition("flam", "flim loudly")])
    assert {"core_verb('flim.v.01')", "core_verb('flam.v.01')"} <= set(facts(store))


def test_a_new_sense_is_not_defined_by_itself():
    (lesson,) = learner()[1].update([Definition("pick", "pick from a shelf")])
    assert lesson.sense not in {rule.body.verb for rule in lesson.rules} != set()


def test_an_unread_definition_says_why_and_leaves_no_facts():
    store, learning = learner()
    (lesson,) = learning.update([Definition("blick", "a kind of frog")])
    assert "must start with a known verb" in lesson.problem
    assert facts(store) == []


@pytest.mark.parametrize("fields", [("", "run"), ("zorp", " "), ("zorp", "run " * 300), (3, "run")])
def test_a_bad_definition_is_refused(fields):
    with pytest.raises(InputError):
        Definition(*fields)


@pytest.mark.parametrize(
    ("head", "body", "message"),
    [
        ("x ships y", "z receives y", "not in the head"),
        ("Ann ships crates", "Bob is happy", "no variable"),
        ("x does not ship y", "x keeps y", "plain clause"),
        ("x ships y", "y the of", "cannot read"),
    ],
)
def test_a_bad_written_rule_is_refused(store, head, body, message):
    with pytest.raises(InputError, match=message):
        written_rule(head, body, Reader(Lexicon(store)), Lexicon(store))


def test_a_bad_row_is_named_by_its_line(tmp_path):
    path = tmp_path / "terms.csv"
    path.write_text("verb,definition\nyeet,throw hard\nzorp,\n", encoding="utf-8")
    good, bad = read_dictionary(path)
    assert (good, good.line) == (Definition("yeet", "throw hard"), 2)
    assert str(bad).startswith("line 3:")


@pytest.mark.parametrize("packed", [bytes, gzip.compress])
def test_only_the_verbs_of_a_wordnet_are_read(tmp_path, packed):
    path = tmp_path / "shop.xml"
    path.write_bytes(packed(LMF.encode()))
    good, bad = read_dictionary(path)
    assert (good, good.line) == (Definition("yeet", "throw & forget", "Yeet it."), 7)
    assert str(bad) == "line 9: zorp: the definition is empty"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE a [<!ENTITY b "c">]><LexicalResource/>', "entities are not allowed"),
        ("<html></html>", "not <LexicalResource>"),
        (LMF[:-30], "line"),
    ],
)
def test_xml_that_is_not_a_sound_wordnet_is_refused(tmp_path, text, message):
    path = tmp_path / "shop.xml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        list(read_dictionary(path))


def entry(name, verb, synset):
    lemma = f'<Lemma writtenForm="{verb}" partOfSpeech="v"/>'
    return f'<LexicalEntry id="{name}">{lemma}<Sense synset="{synset}"/></LexicalEntry>'


def wordnet(tmp_path, *lexicons):
    path = tmp_path / "wordnet.xml"
    path.write_text(f"<LexicalResource>{''.join(lexicons)}</LexicalResource>", encoding="utf-8")
    return path


def test_only_the_english_of_a_wordnet_is_read(tmp_path):
    path = wordnet(
        tmp_path,
        f'<Lexicon language="de">{entry("d", "fallen", "ds")}',
        '<Synset id="ds"><Definition>fall in die Tiefe</Definition></Synset></Lexicon>',
        f'<Lexicon language="en-GB">{entry("a", "yeet", "s1")}{entry("b", "zorp", "s2")}',
        '<Synset id="s1"><Definition language="fr">lancer</Definition>',
        "<Definition>throw</Definition></Synset>",
        '<Synset id="s2"><Definition language="fr">place sur</Definition></Synset></Lexicon>',
    )
    with pytest.warns(match="left out") as notes:
        assert list(read_dictionary(path)) == [Definition("yeet", "throw")]
    assert [str(note.message).partition("left out ")[2] for note in notes] == [
        "verbs in the language 'de': 1",
        "verbs defined only in 'fr': 1",
    ]


BASE = f'<Lexicon language="en">{entry("a", "yeet", "s1")}<Synset id="s1"/></Lexicon>'
EXTENSION = f"""<LexiconExtension language="en"><Extends id="base"/>{entry("b", "lob", "s1")}
<ExternalLexicalEntry id="a"><Sense synset="s2"/></ExternalLexicalEntry>{entry("c", "zorp", "s9")}
<ExternalSynset id="s1"><Definition>throw</Definition></ExternalSynset><ExternalSynset id="s9"/>
<Synset id="s2"><Definition>discard</Definition></Synset></LexiconExtension>"""


def test_an_extension_adds_to_its_base(tmp_path):
    rows = list(read_dictionary(wordnet(tmp_path, BASE, EXTENSION)))
    learned = {(row.verb, row.definition) for row in rows if isinstance(row, Definition)}
    assert learned == {("yeet", "throw"), ("lob", "throw"), ("yeet", "discard")}
    assert "line 2: zorp: its synset, and so its definition, is not in this file" in map(str, rows)


def test_a_base_keeps_its_definition_wherever_its_extension_stands(tmp_path):
    base = BASE.replace('id="s1"/>', 'id="s1"><Definition>hurl</Definition></Synset>')
    assert Definition("yeet", "hurl") in list(read_dictionary(wordnet(tmp_path, EXTENSION, base)))


def test_an_extension_without_its_base_says_what_it_cannot_name(tmp_path):
    with pytest.warns(match="words that are in another file's lexicon: 1"):
        assert Definition("lob", "throw") in list(read_dictionary(wordnet(tmp_path, EXTENSION)))
