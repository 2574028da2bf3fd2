import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stats_engine.simulation import Repetitions, simulated_mean, simulated_sd, simulated_share


def uniforms(width, seed=0):
    return Repetitions(lambda rng, count: rng.random((count, width)), cost=width, rng=seed)


def total(rows):
    return rows.sum(axis=1)


@given(st.integers(1, 1200), st.integers(0, 1200), st.integers(0, 2**32))
def test_more_repetitions_extend_the_earlier_ones(count, more, seed):
    fewer = uniforms(3, seed).statistics(total, count)
    assert (uniforms(3, seed).statistics(total, count + more)[:count] == fewer).all()
    assert uniforms(3, seed)[count - 1].sum() == fewer[-1]


def test_the_first_step_holds_2000_samples_of_500():
    assert [part.size for part in uniforms(500).accumulate(total, 4500)] == [2000, 4000, 4500]


def test_memory_does_not_grow_with_repetitions_times_rows():
    tracemalloc.start()
    uniforms(200_000).statistics(total, 100)  # 160 MB as one matrix.
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10e6


@pytest.mark.parametrize("figure", [simulated_mean, simulated_sd, lambda x: simulated_share(x > 1)])
def test_a_monte_carlo_error_is_the_spread_over_many_simulations(figure):
    runs = np.array([figure(x) for x in np.random.default_rng(1).exponential(size=(1500, 1000))])
    assert runs[:, 1].mean() == pytest.approx(runs[:, 0].std(), rel=0.08)
