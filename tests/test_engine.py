"""The bridge to SWI-Prolog: values survive the trip, and no goal takes the process down."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from verbkb import InputError, QueryError
from verbkb.engine import Store
from verbkb.engine.decode import decode
from verbkb.terms import Compound, Var, encode, term

ANY = Var("_")
NAMES = st.text() | st.sampled_from(["-", "[]", "{}", ",", "|", "dynamic", ":-", "\\", "É", "."])
TERMS = st.recursive(
    NAMES | st.integers() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.builds(
            Compound,
            NAMES.filter(lambda name: name not in (".", "[|]", "dict")),
            st.lists(inner, min_size=1, max_size=3).map(tuple),
        )
    ),
    max_leaves=8,
)


@given(TERMS)
@example("O'Brien")
@example("a). halt. (")
@example(["北京", "a\nb\x00", "\u2028", "😀", "true", "null", "kill.v.01", "%p", 1e-7, -3])
@example(term("{}", term("-", "a", -1)))
def test_a_value_comes_back_as_it_went_in(value):
    store = Store()
    store.add([term("held", value)])
    assert store.facts(term("held", ANY)) == [term("held", value)]


def test_shared_variables_stay_shared():
    store = Store()
    store.add([term("held", Var("A"), Var("B"), Var("A"))])
    assert store.own_facts() == [term("held", Var("X"), Var("Y"), Var("X"))]


@given(st.text())
def test_decode_reads_the_atoms_that_encode_writes(text):
    assert decode(encode(term("f", text))) == term("f", text)


@pytest.mark.parametrize("value", [float("nan"), float("inf"), "\ud800"])
def test_what_prolog_cannot_read_is_refused(value):
    with pytest.raises(InputError):
        Store().add([term("held", value)])


def test_stores_are_independent():
    one, other = Store(), Store()
    one.add([term("colour", "sky", "blue")])
    one.query("assertz(seen(1))")
    assert other.facts(term("colour", ANY, ANY)) == []
    with pytest.raises(QueryError, match="seen/1"):
        other.query("seen(X)")


def test_a_query_gives_plain_values(store):
    goal = "member(X, [a, \"s\", 1, 2.5, [b], f(Y, 'A b'), [c|_], 1r3]), _Hidden = 1"
    values = ["a", "s", 1, 2.5, ["b"], "f(_, 'A b')", "[c|_]", "1r3"]
    assert [solution["X"] for solution in store.query(goal)] == values
    assert store.query("true.") == [{}]
    assert store.query("fail") == []


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("foo(", "Syntax error"),
        ("", "empty"),
        ("true. halt.", "text follows the goal"),
        ("no_such_predicate(1)", "no_such_predicate/1"),
        ("X is foo + 1", "foo/0"),
        ("throw(ball)", "ball"),
        ("repeat, fail", "limit of 100,000 inferences"),
        ("between(1, inf, X)", "limit of 100,000 inferences"),
        ("length(L, 1000000000)", "limit of memory"),
        ("X = f(X)", "cyclic"),
        ("halt", "cannot halt"),
        ("halt(3)", "cannot halt"),
    ],
)
def test_a_bad_goal_names_its_fault_and_leaves_the_engine_usable(store, goal, cause):
    with pytest.raises(QueryError, match=cause):
        store.query(goal, limit=100_000)
    assert store.query("X is 1 + 1") == [{"X": 2}]


def test_ctrl_c_stops_a_query_and_leaves_the_engine_usable(store):
    store.query("true")
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            store.query("repeat, fail", limit=10**15)
    finally:
        signal.signal(signal.SIGINT, before)
    assert store.query("X = 1") == [{"X": 1}]


def test_many_threads_use_one_engine(store):
    def ask(number):
        return store.query(f"X is {number} * 2, thread_self(T)")[0]

    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(ask, range(200)))
    assert [each["X"] for each in results] == list(range(0, 400, 2))
    assert len({each["T"] for each in results}) == 1


def test_a_dropped_store_frees_its_facts(store):
    dropped = Store()
    dropped.add([term("colour", "sky", "blue")])
    goal = f"verbkb_store:own_fact({dropped.module}, F)"
    assert store.query(goal) == [{"F": "colour(sky, blue)"}]
    del dropped
    assert store.query(goal) == []


def test_a_program_can_use_pyswip_before_and_between_our_calls(python):
    code = """
        from pyswip import Prolog
        Prolog.assertz("likes(ann, tea)")
        Prolog.assertz("likes(bob, jam)")
        from verbkb.engine import Store
        theirs = Prolog.query("likes(Who, _)")
        first = next(theirs)
        ours = Store().query("catch(likes(_, _), _, X = apart)")
        print(first["Who"], ours[0]["X"], *(each["Who"] for each in theirs))
    """
    assert python(code) == "ann apart bob"


def test_a_program_can_start_using_pyswip_after_us(python, tmp_path):
    (tmp_path / "swi-prolog").mkdir()
    (tmp_path / "swi-prolog" / "init.pl").write_text(":- halt(7).\n")
    code = """
        from verbkb.engine import Store
        Store().call("store/store:kb_version")
        from pyswip import Prolog
        print(list(Prolog.query("X = 1")))
    """
    assert python(code, XDG_CONFIG_HOME=tmp_path) == "[{'X': 1}]"


def test_a_wrong_library_is_an_error_and_not_a_crash(python, tmp_path):
    code = """
        import verbkb.engine
        try:
            verbkb.engine.Store().call("store/store:kb_version")
        except verbkb.SetupError as error:
            print(error)
    """
    printed = python(code, LIBSWIPL_PATH=tmp_path / "libswipl.so", SWI_HOME_DIR=tmp_path)
    assert "correct them, or unset both" in printed


def test_trips_to_prolog_leave_no_memory_behind(python):
    grown = python("""
        import psutil, verbkb
        kb = verbkb.load()
        sizes = []
        for _ in range(2):
            for _ in range(4000):
                kb.query("true")
            sizes.append(psutil.Process().memory_info().rss)
        print(sizes[1] - sizes[0])
    """)
    assert int(grown) < 1_000_000
