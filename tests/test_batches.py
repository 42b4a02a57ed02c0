"""Batches are lazy and ordered, and give the same answers wherever they run."""

import itertools
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verbkb
from benchmarks import soak
from verbkb import Event, InputError, SetupError, UnknownWordError, parallel
from verbkb.knowledge import batches

PAIRS = [
    ("murder", "kill"),
    ("kill", "murder"),
    ("Ann yeeted the ball.", "Ann threw the ball."),
    (Event("sell", "Ann", "car", to="Bob"), Event("buy", "Bob", "car", from_="Ann")),
    ("Tom won the match.", "Tom lost the match."),
]


@pytest.fixture(scope="module")
def mine():
    kb = verbkb.load()
    kb.define("yeet", "throw with great force")
    kb.observe("mouse", "greater", "elephant", "weight")
    return kb


@pytest.fixture(scope="module")
def serial(mine):
    answers = [mine.entails(*pair) for pair in PAIRS]
    assert answers[2].label == "entailment"
    return answers


def test_a_batch_is_lazy(kb):
    rows = (("murder", "kill") for _ in itertools.count())
    assert all(itertools.islice(kb.entails_many(rows), 3))


@settings(max_examples=15)
@given(order=st.lists(st.sampled_from(range(len(PAIRS))), max_size=10))
def test_an_answer_does_not_depend_on_its_batch(mine, serial, order):
    assert list(mine.entails_many([PAIRS[n] for n in order])) == [serial[n] for n in order]


def test_a_bad_row_is_raised_in_its_turn_or_returned_in_its_place(kb):
    rows = [{"premise": "murder", "hypothesis": "kill"}, ("murdr", "kill"), "ab", (None, "kill")]
    answers = kb.entails_many(rows)
    assert next(answers)
    with pytest.raises(UnknownWordError, match="murder"):
        next(answers)
    kinds = [type(each) for each in kb.entails_many(rows, return_errors=True)]
    assert kinds == [verbkb.Answer, UnknownWordError, InputError, InputError]


@pytest.mark.parametrize("options", [{"workers": 0}, {"workers": 1.5}, {"executor": "cluster"}])
def test_bad_options_are_refused_at_once(kb, options):
    with pytest.raises(InputError):
        kb.entails_many([], **options)


def test_a_script_needs_no_main_guard_to_use_workers(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import verbkb\n"
        "kb = verbkb.load()\n"
        "kb.add_rule('x sings', 'x sneezes')\n"
        "rows = [('sing', 'sneeze'), ('sneeze', 'sing')] * 30\n"
        "answers = list(kb.entails_many(rows, workers=2))\n"
        "print(answers == list(kb.entails_many(rows, workers=1)), sum(map(bool, answers)))\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=240)
    assert (done.stdout, done.stderr) == ("True 30\n", "")


@pytest.mark.parametrize(("rows", "started"), [(20, []), (30_000, [2])])
def test_workers_start_only_when_enough_work_remains(kb, monkeypatch, rows, started):
    pools = []
    monkeypatch.setattr(batches, "_TRIAL_SECONDS", 1e-9)
    monkeypatch.setattr(parallel, "default_workers", lambda: 2)
    monkeypatch.setattr(
        parallel, "local_workers", lambda n: pools.append(n) or ThreadPoolExecutor()
    )
    chunks = batches.run(kb.state, lambda _, chunk: chunk, batches.chunked(range(rows)))
    assert list(itertools.chain.from_iterable(chunks)) == list(range(rows))
    assert pools == started


def test_only_a_window_of_the_input_is_read_ahead():
    numbers = itertools.count()
    with ThreadPoolExecutor(2) as pool:
        assert next(parallel.ordered_map(str, numbers, pool, workers=2)) == "0"
    assert next(numbers) == 6


def test_a_local_worker_that_dies_is_an_error_and_not_a_hang():
    with parallel.local_workers(1) as pool, pytest.raises(SetupError, match="worker process died"):
        list(parallel.ordered_map(os._exit, [1], pool))


def test_dask_gives_the_serial_answers_also_when_a_worker_is_killed(mine, serial, dask_client):
    (heavy,) = mine.compare_many([("mouse", "elephant", "weight")], executor=dask_client)
    assert heavy.label == "greater"

    def rows():
        for number in range(60):
            if number == 40:
                os.kill(min(dask_client.run(os.getpid).values()), signal.SIGKILL)
            yield from PAIRS

    assert list(mine.entails_many(rows(), executor=dask_client)) == serial * 60


def test_mixed_queries_from_eight_threads_give_the_serial_answers(kb):
    assert soak.mismatches(kb, soak.serial_answers(kb, distinct=40), queries=400) == 0
