"""Writing kb/, and reading it back: damage is repaired or reported, never answered from."""

import json

import pytest

from verbkb import InputError, cache
from verbkb.build.facts import manifest, write_stage
from verbkb.terms import term

FACTS = [term("pair", f"key{n}", f"名前{n % 700}", n) for n in range(2000)]
LOOK_UP = """
    catch(( findall(N, fact(kb, pair(key77, _, N)), ByKey),
            atom_codes(Name, [0x540D, 0x524D, 0'5]),
            findall(N, fact(kb, pair(_, Name, N)), ByName),
            print([ByKey, ByName])
          ), error(verbkb(setup, Message), _), print(Message))
"""
RIGHT = [[77], [1405, 5, 705]]


@pytest.fixture
def folder(tmp_path):
    write_stage(tmp_path / "kb", "lexicon", FACTS, [("wordnet", "3.0")])
    return tmp_path / "kb"


@pytest.fixture
def look_up(swipl, folder, tmp_path):
    def run(cache_folder=tmp_path / "cache"):
        variables = {"VERBKB_FACTS": str(folder), "VERBKB_CACHE": str(cache_folder)}
        store = cache.ROOT / "prolog" / "verbkb" / "store" / "store.pl"
        done = swipl("-g", LOOK_UP, "-s", store, env=variables)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_the_order_of_facts_does_not_change_the_bytes(folder, tmp_path):
    write_stage(tmp_path / "again", "lexicon", [*FACTS[::-1], FACTS[0]], [("wordnet", "3.0")])
    for path in folder.iterdir():
        assert (tmp_path / "again" / path.name).read_bytes() == path.read_bytes()


def test_a_stage_replaces_its_own_files_and_no_others(folder):
    write_stage(folder, "rules", [term("rule_of", "a")])
    write_stage(folder, "lexicon", [term("word", "a")])
    assert {path.stem for path in folder.iterdir()} == {"manifest", "rule_of", "word"}
    assert [entry.args[0] for entry in manifest(folder)] == ["rule_of", "word"]
    with pytest.raises(InputError, match="belong to the stage rules"):
        write_stage(folder, "lexicon", [term("rule_of", "b")])


def test_facts_are_the_same_with_a_new_a_warm_and_an_unwritable_cache(look_up, folder):
    assert look_up() == look_up() == look_up(folder / "manifest.pl" / "cache") == RIGHT


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 3],
        lambda data: data[:80] + data[80:].replace(b"1", b"2"),
        lambda data: data[:80] + b"\xff" * len(data),
    ],
)
def test_a_damaged_index_is_repaired(look_up, tmp_path, damage):
    look_up()
    (index,) = (tmp_path / "cache" / "indexes").iterdir()
    whole = index.read_bytes()
    index.write_bytes(damage(whole))
    assert look_up() == RIGHT
    assert index.read_bytes() == whole


def test_a_changed_fact_is_never_used(look_up, folder, tmp_path):
    look_up()
    path = folder / "pair.pl"
    path.write_bytes(path.read_bytes().replace(b"',77)", b"',78)"))
    assert look_up() == RIGHT
    assert "pair.pl is missing or damaged" in look_up(tmp_path / "new cache")


@pytest.mark.parametrize("indexed", [False, True])
@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("pair.pl", lambda data: data[: len(data) // 2]),
        ("pair.pl", None),
        ("manifest.pl", lambda data: b""),
        ("manifest.pl", lambda data: data.replace(b"facts(", b"%acts(")),
        ("manifest.pl", lambda data: data.replace(b"facts(pair", b"facts(pear")),
    ],
)
def test_a_damaged_file_is_reported(look_up, folder, name, damage, indexed):
    if indexed:
        look_up()
    path = folder / name
    if damage:
        path.write_bytes(damage(path.read_bytes()))
    else:
        path.unlink()
    assert f"{name} is missing or damaged; reinstall" in look_up()
