"""verbkb outside its checkout: as a wheel, as a pack, and in other people's programs."""

import multiprocessing
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from hatchling.builders.wheel import WheelBuilder

import verbkb
from verbkb.engine.locate import installation
from verbkb.terms import encode

ROOT = Path(__file__).parents[1]
PAIRS = [("Ann shipped a box to Bob.", "Bob signed a box."), ("murder", "kill")]


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def test_the_wheel_has_all_that_it_needs_and_is_never_written_to(python, tmp_path, monkeypatch):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    installed = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    before = stamps(installed)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("VERBKB_FACTS", raising=False)
    printed = python(
        """
        import verbkb, verbkb.cache
        from verbkb.explore.pages import respond

        kb = verbkb.load()
        kb.export("rules.lp", verbs=["murder"], depth=1)
        _, page = respond(kb, "/", {"premise": "Ann murdered Bob.", "hypothesis": "Bob died."})
        print(verbkb.cache.ROOT, "die.v.01" in page)
        """,
        PYTHONPATH=installed,
        PYTHONDONTWRITEBYTECODE=1,
    )
    assert printed == f"{installed / 'verbkb'} True"
    assert stamps(installed) == before


def test_the_checkout_installs_as_a_pack_without_python(swipl, tmp_path):
    source = tmp_path / "source"
    for name in ("prolog", "kb"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pack.pl", "Makefile"):
        shutil.copy(ROOT / name, source)
    options = {"env": os.environ | {"XDG_DATA_HOME": str(tmp_path)}, "cwd": tmp_path}
    (tmp_path / "swi-prolog/pack").mkdir(parents=True)
    install = (
        "use_module(library(prolog_pack)), set_setting(prolog_pack:server, ''),"
        f" pack_install({encode(f'file://{source}')}, [interactive(false), inquiry(false)])"
    )
    done = swipl("-g", install, **options)
    assert done.returncode == 0, done.stderr
    assert not (tmp_path / "swi-prolog/pack/verbkb/.venv").exists()
    ask = "use_module(library(verbkb)), entails(murder(ann, bob), die(Who)), write(Who)"
    assert swipl("-g", ask, **options).stdout == "bob"


@pytest.fixture(scope="module")
def mine():
    kb = verbkb.load()
    kb.add_rule("x ships y to z", "z signs y")
    return kb


def test_a_spawned_process_has_the_users_rules(mine):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        answers = pool.starmap_async(mine.entails, PAIRS).get(200)
    assert answers == [mine.entails(*pair) for pair in PAIRS]
    assert all(answers)


def test_pandas_keeps_answers_as_they_are(mine):
    table = pd.DataFrame(PAIRS, columns=["premise", "hypothesis"])
    applied = table.apply(lambda row: mine.entails(row.premise, row.hypothesis), axis=1)
    assert list(applied) == list(mine.entails_many(table.to_numpy()))
    assert [answer.label for answer in applied] == ["entailment"] * 2


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """A second installation, under a path that is not ASCII."""
    root = tmp_path_factory.mktemp("other") / "é dir"
    for name in ("prolog", "python"):
        shutil.copytree(ROOT / name, root / name)
    (root / "kb").symlink_to(ROOT / "kb")
    return root


@pytest.mark.parametrize("pyswip_first", [True, False])
@pytest.mark.parametrize("is_pack", [True, False])
def test_pyswip_and_the_python_interface_work_in_either_order(copy, pyswip_first, is_pack):
    library = (copy if is_pack else ROOT) / "prolog" / "verbkb.pl"
    load = f"use_module({encode(str(library))})"
    steps = [
        f"from pyswip import Prolog; list(Prolog.query({load!r}))\n"
        "print(next(iter(list(Prolog.query('entails(murder(ann, bob), die(W))'))))['W'])",
        "import verbkb; kb = verbkb.load()\n"
        "print(kb.entails('Ann sold Bob a car.', 'Bob bought a car.').label)\n"
        "print(kb.query('entails(devour(ann, pie), eat(ann, W))')[0]['W'])",
    ]
    last = "print(len(list(Prolog.query('entails(stroll(ann), walk(ann))'))))"
    found = installation()
    done = subprocess.run(
        [sys.executable, "-c", "\n".join([*steps[:: 1 if pyswip_first else -1], last])],
        env=os.environ | {"LIBSWIPL_PATH": found.library, "SWI_HOME_DIR": found.home},
        capture_output=True,
        text=True,
    )
    assert (sorted(done.stdout.split()), done.stderr) == (["1", "bob", "entailment", "pie"], "")


def test_a_pack_of_another_release_is_named_as_the_cause(python, tmp_path):
    shutil.copytree(ROOT / "prolog", tmp_path / "prolog")
    (tmp_path / "prolog/verbkb/store/one_copy.pl").write_text(":- module(older, []).")
    found = installation()
    code = f"""
        import verbkb
        from pyswip import Prolog
        Prolog.consult({str(tmp_path / "prolog/verbkb.pl")!r})
        try:
            verbkb.load().entails("murder", "kill")
        except verbkb.SetupError as error:
            print(error)
    """
    assert "same release" in python(code, LIBSWIPL_PATH=found.library, SWI_HOME_DIR=found.home)


def test_a_path_with_an_accent_works_in_the_c_locale(python, copy):
    code = """
        import verbkb, verbkb.cache
        print(verbkb.cache.ROOT.name, verbkb.load().entails("murder", "kill").label)
    """
    assert python(code, PYTHONPATH=copy / "python", LC_ALL="C") == "é dir entailment"
