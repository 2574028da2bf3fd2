import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.diagnostic import lilliefors

from stats_engine import NoAnswer
from stats_engine.normality_tests import (
    critical_distance,
    distance_density,
    ks_distances,
    ks_normal,
    null_distances,
    shapiro_wilk,
)
from tests.reference import assert_matches, each_case

samples = st.lists(st.integers(-100, 100), min_size=3, max_size=30, unique=True).map(np.array)


def nulls(n, count, *, fitted):
    *_, distances = null_distances(n, count, fitted=fitted, rng=1)
    return distances


@each_case("shapiro")
@pytest.mark.parametrize("offset", [0, 1e9])
def test_shapiro_agrees_with_r(case, offset):
    assert_matches(case, shapiro_wilk(np.array(case["input"]["x"]) + offset)._asdict())


def test_shapiro_agrees_with_r_for_three_values_and_in_the_far_tail():
    assert shapiro_wilk([1, 2, 9]) == pytest.approx((0.842105263158, 0.219559185121), rel=1e-7)
    wild = shapiro_wilk(np.exp(np.arange(1, 301) / 20))
    assert wild == pytest.approx((0.453238571543, 2.91986404853e-29), rel=1e-6, abs=0)


@pytest.mark.parametrize("n", [4, 5, 6, 11, 12, 100, 5000])
def test_each_of_roystons_formulas_agrees_with_scipy(n):
    x = np.random.default_rng(n).exponential(size=n)
    assert shapiro_wilk(x) == pytest.approx(tuple(stats.shapiro(x)), rel=1e-6, abs=0)


@each_case("ks_normal")
@pytest.mark.parametrize("offset", [0, 1e9])
def test_ks_agrees_with_r(case, offset):
    x, mean, sd = (np.round(100 * np.array(part)) for part in case["input"].values())
    gap = ks_normal(x + offset, mean=mean + offset, sd=sd)
    assert_matches(case, {"d": gap.d, "p_value": gap.p_value})


def test_the_gap_of_one_value_is_the_larger_tail():
    gap = ks_normal([1], mean=0, sd=1)
    assert (gap.at, gap.staircase, gap.curve) == pytest.approx((1, 0, 0.8413447))
    assert gap.p_value == pytest.approx(2 * (1 - 0.8413447), rel=1e-6)


@pytest.mark.parametrize(
    ("values", "advice"),
    [
        ([1, 2], "three"),
        ([0.1] * 9, "the same"),
        (np.arange(5001), "5,000"),
        ([0, 1, 1e200], "large"),
    ],
)
def test_values_with_no_answer_are_refused(values, advice):
    with pytest.raises(NoAnswer, match=advice):
        shapiro_wilk(values)


@pytest.mark.parametrize("n", [5, 30, 1000, 200_000])
def test_a_stated_curve_is_rejected_5_percent_of_the_time(n):
    rejected = nulls(n, 8000, fitted=False) >= critical_distance(n)
    assert rejected.mean() == pytest.approx(0.05, abs=0.008)


def test_the_cut_off_for_a_large_sample_is_kolmogorovs():
    assert critical_distance(10**6) * 1000 == pytest.approx(1.3581, abs=5e-4)


def test_a_fitted_curve_is_rejected_about_once_in_10_000():
    assert 0.00005 < np.mean(nulls(30, 400_000, fitted=True) >= critical_distance(30)) < 0.0002


@pytest.mark.parametrize("n", [10, 50, 4000])
def test_the_simulated_p_agrees_with_statsmodels_table(n):
    x = np.random.default_rng(3).normal(size=n)
    d, p = lilliefors(x)
    assert ks_normal(x, mean=x.mean(), sd=x.std(ddof=1)).d == pytest.approx(d)
    assert np.mean(nulls(n, 6000, fitted=True) >= d) == pytest.approx(p, abs=0.03)


@pytest.mark.parametrize("n", [5, 30, 500])
def test_the_drawn_density_is_close_to_the_exact_one(n):
    d = np.linspace(0.4, 2, 12) / n**0.5
    exact = stats.kstwo.pdf(d, n)
    assert distance_density(d, n) == pytest.approx(exact, abs=0.1 * exact.max())


@given(samples, st.sampled_from([-2, 1e-12, 1e15]))
def test_units_change_neither_w_nor_the_fitted_gap(x, scale):
    assert shapiro_wilk(scale * (x + 5.0)) == pytest.approx(shapiro_wilk(x), abs=1e-6)
    gap = ks_normal(x, mean=x.mean(), sd=x.std(ddof=1))
    assert ks_distances(np.sort(scale * (x + 5.0)), fitted=True) == pytest.approx(gap.d)
