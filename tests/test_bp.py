"""Belief propagation against enumeration, and at its numerical extremes."""

import itertools
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbkb.bp import FactorGraph
from verbkb.errors import InputError

AGREE = np.array([[0.7, 0.1, 0.2], [0.15, 0.7, 0.15], [0.2, 0.1, 0.7]])
SEEDS = st.integers(0, 2**32 - 1)
quick = settings(max_examples=40, deadline=None, derandomize=True)


def enumerated(priors, pairs, tables):
    count, states = priors.shape
    worlds = np.array(list(itertools.product(range(states), repeat=count)))
    weights = priors[np.arange(count), worlds].prod(axis=1)
    for (first, second), table in zip(pairs, tables, strict=True):
        weights = weights * table[worlds[:, first], worlds[:, second]]
    return np.array([np.bincount(column, weights, states) for column in worlds.T]) / weights.sum()


def random_tree(seed, states, zeros=0.0):
    rng = np.random.default_rng(seed)
    count = rng.integers(2, 7)
    pairs = [rng.permutation([child, rng.integers(child)]) for child in range(1, count)]
    priors, tables = rng.random((count, states)), rng.random((count - 1, states, states)) ** 3
    priors[rng.random(priors.shape) < zeros] = 0
    tables[rng.random(tables.shape) < zeros] = 0
    possible = rng.integers(states)
    priors[:, possible] += 0.1
    tables[:, possible, possible] += 0.1
    return priors, np.array(pairs), tables


def loopy(count=3000, factors=10000):
    rng = np.random.default_rng(0)
    first = rng.integers(count, size=factors)
    pairs = np.column_stack([first, (first + rng.integers(1, 20, factors)) % count])
    return rng.dirichlet([1, 1, 1], count), pairs, AGREE**0.3


def graph_of(priors, pairs, table):
    graph = FactorGraph(priors)
    graph.add_factors(pairs, table)
    return graph


@quick
@given(SEEDS, st.integers(2, 5), st.sampled_from([0.0, 0.4]), st.sampled_from([None, 0.5]))
def test_marginals_on_a_tree_are_exact(seed, states, zeros, damping):
    tree = random_tree(seed, states, zeros)
    solution = graph_of(*tree).solve(damping=damping)
    assert solution.converged
    assert solution.marginals == pytest.approx(enumerated(*tree), abs=2e-4)


@quick
@given(SEEDS, st.sampled_from([0.0, 0.4]))
def test_a_tighter_tolerance_refines_an_earlier_solution(seed, zeros):
    tree = random_tree(seed, 3, zeros)
    graph = graph_of(*tree)
    graph.solve(tolerance=1e-2)
    solution = graph.solve(tolerance=1e-10)
    assert solution.converged
    assert solution.marginals == pytest.approx(enumerated(*tree), abs=1e-9)


@quick
@given(SEEDS, st.sampled_from([0.0, 0.4]))
def test_a_graph_can_grow_between_solves(seed, zeros):
    priors, pairs, tables = random_tree(seed, 3, zeros)
    graph = FactorGraph(priors[:1])
    for prior, pair, table in zip(priors[1:], pairs, tables, strict=True):
        graph.solve()
        graph.add_variables([prior])
        graph.add_factors([pair], table)
    assert graph.solve().marginals == pytest.approx(enumerated(priors, pairs, tables), abs=2e-4)


def test_messages_pass_through_a_variable_whose_belief_stays_even():
    priors = np.array([[0.9, 0.1], [0.5, 0.5], [0.1, 0.9]])
    pairs, table = [[0, 1], [1, 2]], np.array([[3.0, 1], [1, 3]])
    exact = enumerated(priors, pairs, [table, table])
    assert graph_of(priors, pairs, table).solve().marginals == pytest.approx(exact, abs=1e-5)


def test_a_shared_table_equals_its_copies():
    priors, pairs, table = loopy()
    table = table * [1, 1.2, 0.9]
    shared = graph_of(priors, pairs, table).solve()
    separate = graph_of(priors, pairs, np.tile(table, (len(pairs), 1, 1))).solve()
    assert shared.marginals == pytest.approx(separate.marginals, abs=1e-4)


def test_a_large_graph_keeps_each_factor_with_its_id_and_table():
    rng = np.random.default_rng(0)
    pairs, tables = rng.permutation(60000).reshape(-1, 2), rng.random((30000, 3, 3)) + 0.1
    graph = graph_of(np.ones((60000, 3)), pairs, tables)
    exact = tables.sum(axis=2) / tables.sum(axis=(1, 2))[:, None]
    assert np.abs(graph.solve().marginals[pairs[:, 0]] - exact).max() < 1e-5
    assert list(graph.messages_into(pairs[1234, 1]).factors) == [1234]


@pytest.mark.parametrize("table", [AGREE, np.eye(3)])
def test_a_hub_of_any_degree_follows_its_neighbours(table):
    priors = np.tile([0.2, 0.3, 0.5], (20001, 1))
    star = np.column_stack([np.zeros(20000, int), np.arange(1, 20001)])
    solution = graph_of(priors, star, table).solve()
    assert solution.converged
    assert solution.marginals[0] == pytest.approx([0, 0, 1])
    leaf = table[2] * priors[1]
    assert solution.marginals[7] == pytest.approx(leaf / leaf.sum(), abs=1e-5)


def test_contradictory_certainties_still_give_distributions():
    solution = graph_of([[1, 0], [1, 1], [0, 1]], [[0, 1], [1, 2]], np.eye(2)).solve()
    assert solution.marginals.sum(axis=1) == pytest.approx(1)
    assert solution.marginals[1] == pytest.approx([0.5, 0.5])


def test_oscillation_is_reported_and_damping_cures_it():
    clique = list(itertools.combinations(range(6), 2))
    model = (np.tile([0.6, 0.4], (6, 1)), clique, [[1, 3], [3, 1]])
    undamped = graph_of(*model).solve(damping=0, max_sweeps=100)
    assert (undamped.converged, undamped.sweeps) == (False, 100)
    assert undamped.residual > 0.1
    assert graph_of(*model).solve().converged


def test_a_warm_restart_is_local_and_equals_a_cold_solve():
    priors, pairs, table = loopy()
    graph = graph_of(priors, pairs, table)
    before = graph.solve()
    priors[5] = [0, 0, 1]
    graph.set_priors([5], priors[[5]])
    warm = graph.solve()
    cold = graph_of(priors, pairs, table).solve()
    assert warm.marginals == pytest.approx(cold.marginals, abs=3e-4)
    assert set(np.flatnonzero((warm.marginals != before.marginals).any(axis=1))) <= {*warm.changed}
    assert len(warm.changed) < len(priors) / 5
    assert graph.solve().sweeps == 0


def test_a_marginal_is_its_prior_times_its_messages():
    priors, pairs, table = loopy()
    graph = graph_of(priors, pairs, table)
    (hard,) = graph.add_factors([[9, 2000]], np.triu(np.ones((3, 3))))
    marginal = graph.solve().marginals[9]
    messages = graph.messages_into(9)
    assert list(messages.factors) == [*np.flatnonzero((pairs == 9).any(axis=1)), hard]
    assert messages.senders[-1] == 2000
    product = priors[9] * messages.distributions.prod(axis=0)
    assert product / product.sum() == pytest.approx(marginal, abs=1e-5)


@pytest.mark.parametrize("clone", [FactorGraph.copy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_copy_is_warm_and_independent(clone):
    graph = graph_of(*loopy())
    before = graph.solve().marginals
    other = clone(graph)
    assert other.solve().sweeps == 0
    other.set_priors([0], [[0, 1, 0]])
    assert other.solve().marginals[0] == pytest.approx([0, 1, 0])
    assert (graph.solve().marginals == before).all()


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda g: FactorGraph([1, 2]), "shape"),
        (lambda g: FactorGraph([[0, 0]]), "all zeros"),
        (lambda g: FactorGraph([[np.nan, 1]]), "finite"),
        (lambda g: g.add_factors([[0, 2]], AGREE), "no variable 2"),
        (lambda g: g.add_factors([[0, -1]], AGREE), "no variable -1"),
        (lambda g: g.add_factors([[0.5, 1]], AGREE), "integers"),
        (lambda g: g.add_factors([[1, 1]], AGREE), "itself"),
        (lambda g: g.add_factors([[0, 1]], -AGREE), "non-negative"),
        (lambda g: g.add_factors([[0, 1]], np.eye(2)), "shape"),
        (lambda g: g.set_priors([0, 1], [[1, 0, 0]]), "2 variable ids but 1 rows"),
        (lambda g: g.solve(damping=1), "damping"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(misuse, cause):
    graph = FactorGraph(np.ones((2, 3)))
    with pytest.raises(InputError, match=cause):
        misuse(graph)
    assert graph.factors == 0
    assert graph.solve().marginals == pytest.approx(np.full((2, 3), 1 / 3))
