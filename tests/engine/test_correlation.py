"""Covariance and correlation, against R, SciPy and their theorems."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats

from stats_engine import NoAnswer
from stats_engine.correlation import critical_r, fisher_interval, pearson, rectangles, spearman
from stats_engine.correlation_samples import (
    cloud_with,
    correlations,
    fisher_density,
    patterned,
    repeated_samples,
)
from stats_engine.mvn import bivariate
from tests.reference import assert_matches, each_case


def simulated(rho, n, tails="normal", count=5000):
    return repeated_samples(rho, n, tails=tails, rng=1).statistics(correlations, count)


@each_case("correlation", lambda case: "undefined" not in case["expected"])
def test_every_figure_agrees_with_r(case):
    straight, ranked = pearson(**case["input"]), spearman(**case["input"])
    actual = {
        "covariance": rectangles(case["input"]["x"], case["input"]["y"]).covariance,
        "pearson_r": straight.r,
        "pearson_p": straight.p_value,
        "pearson_ci": straight.interval,
        "spearman_rho": ranked.r,
        "spearman_p": ranked.p_from_t,
        "spearman_p_exact": ranked.p_exact,
    }
    assert_matches(case, actual)


@each_case("correlation", lambda case: "undefined" in case["expected"])
@pytest.mark.parametrize("method", [pearson, spearman, rectangles])
def test_a_constant_has_no_correlation(case, method):
    with pytest.raises(NoAnswer, match="same y"):
        method(**case["input"])


def test_the_exact_p_counts_tied_pairings():
    x, y = [1, 2, 2, 3, 4, 4], [1, 1, 3, 2, 5, 4]
    expected = stats.permutation_test(
        (stats.rankdata(y),),
        lambda ranks, axis: np.abs(stats.pearsonr(stats.rankdata(x), ranks, axis=axis).statistic),
        permutation_type="pairings",
        alternative="greater",
    )
    assert spearman(x, y).p_value == pytest.approx(expected.pvalue)


def test_a_large_offset_and_a_far_tail_keep_their_digits():
    x, y = np.round(1024 * bivariate([0, 0], [1, 1], 0.99).draws(200, rng=1).T) / 1024
    expected, shifted = stats.pearsonr(x, y), pearson(x + 1e9, y - 1e9)
    assert expected.pvalue < 1e-150
    assert shifted.r == pytest.approx(expected.statistic, rel=1e-12)
    assert shifted.p_value == pytest.approx(expected.pvalue, rel=1e-9, abs=0)
    assert rectangles(x + 1e9, y).covariance == pytest.approx(np.cov(x, y)[0, 1], rel=1e-12)


def test_what_too_few_or_perfect_points_cannot_give_is_none():
    line = pearson(np.arange(20), 5 - 0.1 * np.arange(20))
    assert (line.r, line.interval, line.p_value) == (-1, None, None)
    assert pearson([1, 2, 3], [1, 3, 2]).interval is None
    with pytest.raises(NoAnswer, match="three"):
        pearson([1, 2], [1, 2])
    with pytest.raises(ValueError, match="equally long"):
        pearson([1, 2, 3], [1, 2])


def test_the_critical_r_is_the_tables():
    assert [critical_r(n) for n in (5, 10, 102)] == pytest.approx([0.878, 0.632, 0.195], abs=5e-4)


@pytest.mark.parametrize("n", [5, 15, 100])
def test_the_test_and_the_interval_keep_their_levels(n):
    assert np.mean(np.abs(simulated(0, n)) >= critical_r(n)) == pytest.approx(0.05, abs=0.01)
    for rho in 0.4, -0.95:
        low, high = fisher_interval(simulated(rho, n), n)
        assert np.mean((low <= rho) & (rho <= high)) == pytest.approx(0.95, abs=0.015)


def test_spearmans_test_and_interval_keep_their_levels():
    linked, unlinked = (
        repeated_samples(rho, 30, rng=2).statistics(np.copy, 800) for rho in (0.7, 0)
    )
    truth = 6 / np.pi * np.arcsin(0.7 / 2)  # For a bivariate normal.
    covered = [spearman(x, y).interval.covers(truth) for x, y in linked]
    assert np.mean(covered) == pytest.approx(0.95, abs=0.025)
    alarms = [spearman(x, y).p_value <= 0.05 for x, y in unlinked]
    assert np.mean(alarms) == pytest.approx(0.05, abs=0.025)


def test_heavy_tails_keep_the_correlation_but_break_the_test_for_good():
    assert simulated(0.6, 500, "heavy", 1000).mean() == pytest.approx(0.6, abs=0.01)
    # In the limit, r's variance is e times what the test assumes.
    limit = 2 * stats.norm.sf(1.96 / np.sqrt(np.e))
    rates = [np.mean(np.abs(simulated(0, n, "heavy", 3000)) >= critical_r(n)) for n in (15, 500)]
    assert 0.1 < rates[0] < rates[1] == pytest.approx(limit, abs=0.035)


def test_r_is_biased_towards_zero_by_the_stated_amount():
    bias = simulated(0.6, 20, count=40_000).mean() - 0.6
    assert bias == pytest.approx(-0.6 * (1 - 0.36) / 40, abs=0.003)


def test_fishers_curve_puts_95_per_cent_inside_the_interval():
    area, _ = integrate.quad(fisher_density, *fisher_interval(0.7, 12), args=(0.7, 12))
    assert area == pytest.approx(0.95)


@pytest.mark.parametrize("tails", ["normal", "heavy"])
def test_a_larger_sample_extends_a_smaller(tails):
    small, large = (repeated_samples(0.3, n, tails=tails, rng=4)[260] for n in (10, 500))
    assert large[:, :10] == pytest.approx(small)


@given(st.floats(-1, 1), st.integers(3, 60), st.integers(0, 999))
def test_a_cloud_has_exactly_the_correlation_asked_for(r, n, seed):
    cloud = cloud_with(r, n, rng=seed)
    assert np.cov(cloud.T) == pytest.approx(np.array([[1, r], [r, 1]]), abs=1e-9)


@given(st.floats(0, 1), st.integers(0, 999))
def test_bending_leaves_spearman_alone(amount, seed):
    bent, straight = (patterned("curve", each, 20, rng=seed) for each in (amount, 0))
    assert spearman(*bent).r == pytest.approx(spearman(*straight).r)


@given(st.integers(0, 999), st.floats(0.001, 1000), st.floats(-1000, 1000))
def test_r_ignores_units_and_order_and_balances_the_areas(seed, scale, shift):
    x, y = np.random.default_rng(seed).normal(size=(2, 12))
    boxes, r = rectangles(x, y), np.corrcoef(x, y)[0, 1]
    assert pearson(y, shift - scale * x).r == pytest.approx(-r, abs=1e-8)
    assert boxes.positive_part_of_r * (1 - boxes.negative / boxes.positive) == pytest.approx(r)
