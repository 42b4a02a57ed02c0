"""The tables, the options, and what every export promises about its file."""

import csv
import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import verbkb
from verbkb import InputError, StorageError
from verbkb.cli import main
from verbkb.export.formats import FORMATS
from verbkb.knowledge import batches

NAMES = [each.name for each in FORMATS]
HOSTILE = ["=cmd()", "it's", 'a"b', "@a,b"]
SMALL = {"verbs": ["snore"], "depth": 1}


@pytest.fixture(scope="module")
def shop():
    kb = verbkb.load()
    kb.define("yeet", "throw with great force")
    kb.define("yoink", "yeet quickly")
    kb.add_rule("x pets y:animal", "x strokes y or x pats y")
    for word in HOSTILE:
        kb.define(word, "destroy completely")
    return kb


@pytest.fixture
def rows(shop, tmp_path):
    def exported(format, kb=shop, **options):
        kb.export(tmp_path / "rules", format, **options)
        with (tmp_path / "rules").open(encoding="utf-8", newline="") as file:
            if format == "jsonl":
                return list(map(json.loads, file))
            return list(csv.DictReader(file, delimiter="," if format == "csv" else "\t"))

    return exported


def test_a_row_has_a_rule_with_its_roles(rows):
    first, *_ = rows("jsonl", verbs=["yeet"], sources=["user"])
    (root,) = first["body"]
    assert (first["verb"], first["source"], first["level"]) == ("yeet.v.01", "user", 1)
    assert root["root"] and root["verb"].startswith("throw.v.")
    assert root["args"]["agent"] == first["head"]["args"]["agent"] == "X"


def test_a_table_keeps_types_and_alternatives(rows):
    (row,) = rows("csv", verbs=["pet"], sources=["user"])
    assert row["head"] == "pet(subject X, object Y:animal)"
    assert row["body"] == "[stroke(subject X, object Y) | pat(subject X, object Y)]*"


def test_a_chain_is_written_out_as_deep_as_asked(rows):
    def levels(depth):
        found = rows("jsonl", verbs=["yoink"], sources=["user"], depth=depth)
        return {(row["verb"], row["level"]) for row in found}

    assert levels(1) == {("yoink.v.01", 1)}
    assert levels(2) == {("yoink.v.01", 1), ("yoink.v.01", 2), ("yeet.v.01", 1)}


def test_a_chain_has_the_product_of_its_rules_probabilities(rows):
    found = {row["id"]: row for row in rows("jsonl", verbs=["yoink"], sources=["user"])}
    (chain,) = (row for row in found.values() if row["level"] == 2)
    first, second = (found[name]["probability"] for name in chain["id"].split("+"))
    assert chain["probability"] == pytest.approx(first * second, abs=1e-3)


def test_sources_and_the_least_probability_choose_the_rules(rows):
    found = rows("jsonl", verbs=["kill"], depth=1)
    assert {"definition", "wordnet", "written"} <= {row["source"] for row in found}
    chosen = rows("jsonl", verbs=["kill"], depth=1, sources=["written"], min_probability=0.9)
    kept = [row for row in found if row["source"] == "written" and row["probability"] >= 0.9]
    assert [row["id"] for row in chosen] == [row["id"] for row in kept] != []


def test_a_rule_that_is_switched_off_or_left_out_is_not_exported(rows):
    kb = verbkb.load(without=["wordnet"])
    first, *others = rows("jsonl", kb, **SMALL)
    assert "wordnet" not in {row["source"] for row in [first, *others]}
    kb.retract(first["id"])
    assert [row["id"] for row in rows("jsonl", kb, **SMALL)] == [row["id"] for row in others]


def test_pairs_run_one_way(rows):
    pairs = {
        (r["premise"], r["hypothesis"]) for r in rows("pairs", verbs=["yeet", "murder", "die"])
    }
    assert {("yeet", "throw"), ("murder", "kill"), ("murder", "die")} <= pairs
    assert ("die", "murder") not in pairs


def test_a_rule_that_needs_a_kind_of_object_gives_no_pair(rows):
    assert [row["hypothesis"] for row in rows("pairs", verbs=["pet"], sources=["user"])] == [""]


@pytest.mark.parametrize(("format", "column"), [("csv", "verb"), ("pairs", "premise")])
def test_a_word_is_never_a_spreadsheet_formula(rows, format, column):
    found = rows(format, verbs=HOSTILE, sources=["user"])
    words = {row[column].removesuffix(".v.01") for row in found}
    assert words == {"'=cmd()", "it's", 'a"b', "'@a,b"}
    assert [cell for row in found for cell in row.values() if cell.startswith(tuple("=@+-"))] == []


def test_json_keeps_any_word_as_it_is(rows):
    verbs = {row["verb"] for row in rows("jsonl", verbs=HOSTILE, sources=["user"])}
    assert verbs == {f"{word}.v.01" for word in HOSTILE}


@pytest.mark.parametrize("format", NAMES)
def test_even_an_empty_export_has_the_version_and_the_notice(kb, tmp_path, format):
    kb.export(tmp_path / "rules", format, verbs=["snore"], sources=["user"])
    text = (tmp_path / "rules").read_text(encoding="utf-8")
    assert verbkb.__version__ in text
    assert "WordNet 3.0 Copyright 2006 by Princeton University." in text


def test_another_process_writes_the_same_bytes(shop, tmp_path, python):
    options = {"verbs": ["yoink", "snore"], "depth": 1}
    shop.save(tmp_path / "shop")
    code = f"""
        import verbkb
        kb = verbkb.load({str(tmp_path / "shop")!r})
        for name in {NAMES}:
            kb.export({str(tmp_path)!r} + "/" + name, name, **{options})
    """
    python(code, PYTHONHASHSEED=1)
    for name in NAMES:
        shop.export(tmp_path / "here", name, **options | {"verbs": options["verbs"][::-1]})
        assert (tmp_path / "here").read_bytes() == (tmp_path / name).read_bytes(), name


def test_workers_write_the_same_bytes(shop, tmp_path, monkeypatch):
    options = {"verbs": ["yoink", "snore"], "depth": 1}
    shop.export(tmp_path / "here.csv", **options)
    run = batches.run
    monkeypatch.setattr(batches, "run", lambda *args: run(*args, workers=2))
    shop.export(tmp_path / "there.csv", **options)
    assert (tmp_path / "here.csv").read_bytes() == (tmp_path / "there.csv").read_bytes()


def test_a_failed_export_leaves_the_old_file_and_nothing_else(kb, tmp_path, monkeypatch):
    def fsync(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "rules.pl"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(StorageError, match="No space left"):
        kb.export(path, **SMALL)
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"rules.pl": "old"}


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("rules.txt", {}, "cannot tell a format"),
        ("rules.pl", {"format": "owl"}, "unknown format 'owl'"),
        ("rules.pl", {"verbs": ["assasinate"]}, "did you mean 'assassinate'"),
        ("rules.pl", {"verbs": []}, "one or more words"),
        ("rules.pl", {"sources": ["distilled"]}, "cannot export the source 'distilled'"),
        ("rules.pl", {"depth": 7}, "from 0 to 6"),
        ("rules.pl", {"min_probability": 75}, "from 0 to 1"),
        ("rules.pl", {"nouns": ["cup", "dog"]}, "only the problog format"),
        ("rules.problog", {"nouns": ["cup", "elephent"]}, "did you mean 'elephant'"),
        (".", {"format": "asp"}, "not a regular file"),
    ],
)
def test_a_bad_request_names_the_cause_and_writes_nothing(kb, tmp_path, name, options, cause):
    with pytest.raises(InputError, match=cause):
        kb.export(tmp_path / name, **options)
    assert list(tmp_path.iterdir()) == []


def test_the_command_takes_the_same_options(kb, tmp_path):
    words = "--verbs snore,sprint --depth 1 --sources written --min-probability 0.9".split()  # noqa: SIM905
    assert main(["export", str(tmp_path / "a.lp"), *words]) == 0
    options = {"depth": 1, "sources": ["written"], "min_probability": 0.9}
    kb.export(tmp_path / "b", "asp", verbs=["snore", "sprint"], **options)
    assert (tmp_path / "a.lp").read_bytes() == (tmp_path / "b").read_bytes()


def test_the_glossary_example_finds_what_happened_in_the_warehouse():
    example = Path(__file__).parents[1] / "examples" / "glossary_to_clingo.py"
    done = subprocess.run([sys.executable, example], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == [
        "cannot_ship(order2,crate2)",
        "moved(crate1)",
        "moved(crate3)",
        "ready(order1)",
    ]
