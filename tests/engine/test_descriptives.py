import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stats_engine import NoAnswer
from stats_engine.descriptives import describe
from tests.reference import assert_matches, each_case

_VALUES = st.lists(st.integers(-1000, 1000).map(lambda whole: whole / 8), min_size=2, max_size=30)


@each_case("describe")
def test_every_figure_agrees_with_r(case):
    d = describe(case["input"]["x"])
    actual = {
        "n": d.n,
        "mean": d.mean,
        "median": d.median,
        "modes": d.modes,
        "min": d.extremes.low,
        "max": d.extremes.high,
        "range": d.extremes.width,
        "var_sample": d.variance,
        "var_population": d.population_variance,
        "sd_sample": d.sd,
        "sd_population": d.population_sd,
        "sem": d.standard_error,
        "q1": d.quartiles.low,
        "q3": d.quartiles.high,
        "iqr": d.quartiles.width,
        **dict(zip(("skew_g1", "skew_G1", "skew_b1"), d.skewness, strict=True)),
        **dict(zip(("excess_kurtosis_g2", "excess_kurtosis_G2"), d.excess_kurtosis, strict=True)),
        "quantiles": [d.quantile(share) for share in case["input"].get("probs", [0.1, 0.9])],
        "mad_unscaled": d.mad,
        "outliers": d.outliers,
    }
    assert_matches(case, actual)
    assert ("modes" in case["expected"]) == bool(d.modes.size)


@given(_VALUES)
def test_it_agrees_with_the_standard_library(values):
    d = describe(values)
    assert d.variance == pytest.approx(statistics.variance(values))
    q1, median, q3 = statistics.quantiles(values, method="inclusive")
    assert (*d.quartiles, d.median) == pytest.approx((q1, q3, median))
    repeats = len(set(values)) < len(values)
    assert d.modes.tolist() == (sorted(statistics.multimode(values)) if repeats else [])


@given(_VALUES)
def test_a_large_offset_leaves_spread_and_shape_alone(values):
    near, far = describe(values), describe(np.add(values, 1e9))
    assert (far.variance, far.skewness) == (near.variance, near.skewness)


@given(_VALUES)
def test_the_mean_balances_and_the_median_halves(values):
    d = describe(values)
    assert d.pull == pytest.approx(sum(d.mean - value for value in values if value < d.mean))
    assert max(d.either_side(d.median)) <= d.n / 2


def test_a_value_on_a_fence_is_no_outlier():
    d = describe([0.1, 0.1, 0.2, 0.3, 0.6])  # 0.3 + 1.5 × 0.2 is 0.6.
    assert (d.outliers.size, d.whiskers) == (0, (0.1, 0.6))
    assert describe([0.1, 0.1, 0.2, 0.3, 0.61]).whiskers == (0.1, 0.3)


def test_figures_that_do_not_exist_are_none():
    one, constant = describe([3]), describe([0.1] * 30)
    assert (one.mean, one.sd, one.standard_error, one.population_sd) == (3, None, None, 0)
    assert (constant.sd, constant.skewness, constant.excess_kurtosis) == (0, None, None)
    with pytest.raises(NoAnswer):
        describe([])
    with pytest.raises(ValueError, match="finite"):
        describe([1, np.nan])
    with pytest.raises(ValueError, match="share"):
        one.quantile(25)
