import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import NoAnswer, populations
from stats_engine.large_numbers import running_means, sampler_mean

KINDS = [populations.exponential(), populations.bimodal(), populations.die()]
KINDS += [populations.sketched([3, 0, 1]), populations.rare_event(0.2)]


def test_the_larger_of_two_has_its_textbook_mean():
    assert sampler_mean(populations.die(), bias=1) == pytest.approx(161 / 36)
    assert sampler_mean(populations.exponential(), bias=1) == pytest.approx(1 + 1 / 2)
    assert sampler_mean(populations.uniform(), bias=1) == pytest.approx(2 / 3)


@pytest.mark.parametrize("bias", [0, 0.3, 1])
@pytest.mark.parametrize("population", KINDS)
def test_running_means_settle_where_they_should(population, bias):
    ends = running_means(population, 2000, runs=50, bias=bias, rng=1)[:, -1]
    assert ends.mean() == pytest.approx(
        sampler_mean(population, bias=bias), abs=4 * stats.sem(ends)
    )


@given(st.sampled_from(KINDS), st.integers(1, 99), st.floats(0, 1), st.integers(0, 2**32))
def test_more_values_extend_a_run_and_bias_only_raises_it(population, n, bias, seed):
    short, long = (
        running_means(population, size, runs=3, bias=bias, rng=seed) for size in (n, 100)
    )
    assert (short == long[:, :n]).all()
    assert (short >= running_means(population, n, runs=3, rng=seed) - 1e-12).all()


def test_running_means_keep_their_digits_at_a_large_offset():
    values = np.array([0.25, 0.5, 2])
    near, far = (running_means(populations.discrete(values + at), 10_000, rng=2) for at in (0, 1e9))
    assert far - 1e9 == pytest.approx(near, abs=2e-7)


def test_the_cauchy_and_a_bad_bias_are_refused():
    with pytest.raises(NoAnswer, match="never settle"):
        sampler_mean(populations.cauchy())
    with pytest.raises(ValueError, match="bias must be between 0 and 1"):
        running_means(populations.die(), 5, bias=2)
