"""Saved knowledge bases keep their meaning, lose nothing, and run nothing."""

import errno
import hashlib
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import verbkb
from verbkb import StorageError, cache
from verbkb.knowledge.base import load_or_start

VERSION_1 = Path(__file__).parent / "fixtures" / "saved_v1"
LIBRARY = cache.ROOT / "prolog" / "verbkb.pl"


def must_know_the_shop(kb):
    assert kb.entails("Ann yeeted the ball.", "Ann threw the ball.")
    assert kb.entails("Acme shipped a crate to Bob.", "Bob paid Acme.")
    assert kb.compare("mouse", "dog", "strength").label == "greater"
    assert kb.compare("crate 7", "car", "weight").label == "greater"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name[0] != "."}


def rules_of(folder):
    return {rule.head for rule in verbkb.load(folder).statements().values()}


@pytest.fixture(scope="module")
def saved_shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved") / "shop"
    verbkb.load(VERSION_1).save(folder)
    return folder


@pytest.fixture
def shop(saved_shop, tmp_path):
    return Path(shutil.copytree(saved_shop, tmp_path / "my shop"))


def test_format_version_1_opens_without_its_cache_and_is_written_back_as_it_was(shop):
    must_know_the_shop(verbkb.load(VERSION_1))
    assert contents(shop)["statements.jsonl"] == contents(VERSION_1)["statements.jsonl"]


def test_the_cache_gives_the_same_answers_and_can_be_built_on(shop):
    cached, fresh = verbkb.load(shop), verbkb.load(VERSION_1)
    must_know_the_shop(cached)
    assert cached.consequences("Ann yeeted a rock.") == fresh.consequences("Ann yeeted a rock.")
    cached.define("yoink", "yeet quickly")
    assert cached.entails("yoink", "throw")
    must_know_the_shop(cached)


def test_plain_swipl_reads_a_saved_folder(shop, swipl):
    goal = """load_kb('my shop'), entails(yeet(ann, ball), throw(Who, ball)),
              once(object_relation(strength, mouse, dog, R, _)), print(Who-R)"""
    assert swipl("-g", goal, "-s", LIBRARY, cwd=shop.parent).stdout == "ann-greater"


def rewrite_cache(folder, change):
    """Change the derived file, and rename it so that its checksum is right."""
    (path,) = folder.glob("derived-*")
    data = change(path.read_bytes())
    path.unlink()
    (folder / f"{path.name[:-19]}{hashlib.sha256(data).hexdigest()[:16]}.pl").write_bytes(data)


def test_a_cache_from_another_build_is_not_used(shop):
    rewrite_cache(shop, lambda _: b"derived_with('0.0.1',other).\n")
    must_know_the_shop(verbkb.load(shop))


def test_a_damaged_cache_is_derived_again_in_python_and_named_in_prolog(shop, kb):
    (path,) = shop.glob("derived-*")
    path.write_bytes(path.read_bytes()[:150])
    must_know_the_shop(verbkb.load(shop))
    with pytest.raises(StorageError, match="verbkb save --kb"):
        kb.query(f"load_kb('{shop}')")


@pytest.mark.parametrize("code", [":- open('{}', write, _).", "verb_sense(_,_,_) :- tell('{}')."])
def test_opening_a_folder_runs_none_of_its_code(shop, code):
    mark = shop / "ran"
    rewrite_cache(shop, lambda data: data + code.format(mark).encode())
    with pytest.raises(StorageError, match="other than facts"):
        verbkb.load().query(f"load_kb('{shop}'), entails(murder, kill)")
    must_know_the_shop(verbkb.load(shop))
    assert not mark.exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "upgrade verbkb"),
        ('"format": "verbkb"', '"format": "mine"', "not written by verbkb"),
        ('"verb": "yeet"', '"verb" "yeet"', "line 2: the line is not a JSON object"),
        ('"verb": "yeet"', '"word": "yeet"', "line 2: a definition does not have the fields"),
    ],
)
def test_unreadable_statements_are_neither_opened_nor_overwritten(shop, old, new, cause):
    path = shop / "statements.jsonl"
    path.write_text(path.read_text().replace(old, new))
    before = contents(shop)
    with pytest.raises(StorageError, match=cause):
        verbkb.load(shop)
    with pytest.raises(StorageError, match=cause):
        verbkb.load().save(shop, overwrite=True)
    assert contents(shop) == before


def test_a_statement_that_no_longer_applies_is_kept_with_a_warning(shop):
    with (shop / "statements.jsonl").open("a") as file:
        file.write('{"statement": "switched_off", "rule": "de0000000000"}\n')
    with pytest.warns(UserWarning, match="no longer a rule de0000000000"):
        verbkb.load(shop).save(shop)
    assert b"de0000000000" in contents(shop)["statements.jsonl"]


def test_a_foreign_folder_is_left_alone(tmp_path):
    (tmp_path / "thesis.tex").write_text("years of work")
    for target in (tmp_path, tmp_path / "thesis.tex"):
        with pytest.raises(StorageError):
            verbkb.load().save(target, overwrite=True)
        with pytest.raises(StorageError, match="not a saved knowledge base"):
            verbkb.load(target)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.tex"]


def test_another_knowledge_base_is_replaced_only_on_request(shop):
    with pytest.raises(StorageError, match="overwrite=True"):
        verbkb.load().save(shop)
    verbkb.load().save(shop, overwrite=True)
    assert verbkb.load(shop).statements() == {}


def test_writers_at_once_keep_each_others_statements(tmp_path):
    heads = {f"x {verb} y" for verb in ("ships", "mails", "posts", "sends")}
    writers = [load_or_start(tmp_path / "new") for _ in heads]

    def write(kb, head):
        kb.add_rule(head, "x owns y")
        kb.save(tmp_path / "new")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, writers, heads))
    assert rules_of(tmp_path / "new") == heads


def test_a_retraction_by_another_writer_stands(shop):
    one, other = verbkb.load(shop), verbkb.load(shop)
    retracted = next(key for key in one.statements() if key.startswith("ru"))
    one.retract(retracted)
    one.save(shop)
    added = other.add_rule("x mails y", "x owns y")
    other.save(shop)
    assert verbkb.load(shop).statements().keys() & {retracted, added} == {added}


def test_writers_that_conflict_get_an_error(tmp_path):
    one, other = load_or_start(tmp_path), load_or_start(tmp_path)
    first = one.observe("cup", "greater", "plate", "size")
    second = other.observe("cup", "less", "plate", "size")
    one.save(tmp_path)
    with pytest.raises(StorageError, match="another writer"):
        other.save(tmp_path)
    assert list(verbkb.load(tmp_path).statements()) == [first]
    assert list(other.statements()) == [second]


@pytest.mark.parametrize("files_written", [0, 1])
def test_a_full_disk_leaves_the_old_state_whole(shop, monkeypatch, files_written):
    before, kb = contents(shop), verbkb.load(shop)
    kb.add_rule("x mails y", "x owns y")
    room = iter(range(files_written))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(StorageError, match="No space left"):
        kb.save(shop)
    assert before.items() <= contents(shop).items()
    monkeypatch.undo()
    kb.save(shop)
    assert len(contents(shop)) == 2


def test_what_a_killed_first_save_leaves_is_no_obstacle(tmp_path):
    (tmp_path / f"derived-{'0' * 16}-{'0' * 16}.pl").write_text("half")
    (tmp_path / "statements.jsonl.part").write_text("half")
    verbkb.load().save(tmp_path)
    assert len(contents(tmp_path)) == 2


def test_plain_swipl_reads_the_rules_that_the_first_release_derived(swipl):
    folder = Path(__file__).parent / "fixtures" / "derived_v1"
    goal = f"""load_kb('{folder}'), entails(yeet(ann, ball), throw(Who, ball)),
               entails(ship(ann, crate, to(bob)), receive(To, crate)),
               entails(file(ann, report), smile(ann)), print(Who-To)"""
    assert swipl("-g", goal, "-s", LIBRARY).stdout == "ann-bob"
