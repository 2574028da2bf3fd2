"""Least squares and its inference, against R and against theorems."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stats_engine import NoAnswer
from stats_engine.diagnostics import influence, variance_inflation
from stats_engine.least_squares import Line, least_squares, line_through
from stats_engine.regression import regress
from tests.reference import assert_matches, each_case

seeds = st.integers(0, 2**32 - 1)


def cloud(seed, n=12):
    x, noise = np.random.default_rng(seed).normal(size=(2, n))
    return x, 1 + 2 * x + noise


@each_case("ols", lambda case: "undefined" not in case["expected"])
def test_regression_agrees_with_r(case):
    given = case["input"]
    result = regress(given["X"], given["y"], confidence=given.get("confidence", 0.95))
    new = given.get("X_new", given["X"])
    actual = {
        "coef": [each.estimate for each in result.coefficients],
        "se": [each.se for each in result.coefficients],
        "t": [each.t for each in result.coefficients],
        "p_values": [each.p_value for each in result.coefficients],
        "coef_ci": [each.interval for each in result.coefficients],
        "df_residual": result.df,
        "residual_se": result.residual_sd,
        "r2": result.r_squared,
        "adjusted_r2": result.adjusted_r_squared,
        "f": result.f,
        "f_p": result.f_p_value,
        "log_likelihood": result.log_likelihood,
        "aic": result.aic,
        "aic_counting_sigma": result.aic + 2,
        "bic": result.bic,
        "prediction": result.fit.predict(new),
        "mean_ci": np.transpose(result.mean_band(new)),
        "prediction_interval": np.transpose(result.prediction_band(new)),
        "leverage": influence(result).leverage,
        "cooks_distance": influence(result).cooks_distance,
        "standardized_residuals": influence(result).standardised,
        "vif": variance_inflation(result.fit),
    }
    assert_matches(case, actual)


@each_case("ols", lambda case: "undefined" in case["expected"])
def test_collinear_predictors_are_refused(case):
    with pytest.raises(NoAnswer, match="combination of the others"):
        regress(case["input"]["X"], case["input"]["y"])


@pytest.mark.parametrize(
    ("x", "y", "advice"),
    [
        ([], [], "needs two points"),
        ([1], [2], "needs two points"),
        ([1, 2], [2, 5], "any two points"),
        ([0.1] * 5, [1, 2, 3, 4, 6], "same x"),
        ([1, 2, 4], [0.3] * 3, "same y"),
        (np.arange(30), 0.1 * np.arange(30), "exactly on the line"),
        (1e9 + 0.1 * np.arange(9), 0.3 * np.arange(9), "exactly on the line"),
        ([1, 2, 3], [1e200, 0, 3], "too large or too small"),
    ],
)
def test_degenerate_data_get_advice(x, y, advice):
    with pytest.raises(NoAnswer, match=advice):
        regress(x, y)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: regress([1, 2, 3], [1, 2]), "x and y must be equally long"),
        (lambda: regress([1, np.nan, 3], [1, 2, 4]), "x must hold only finite"),
        (lambda: regress([1, 2, 3], [1, 2, 4], confidence=95), "confidence must be"),
        (lambda: least_squares([1, 2, 3], [1, 2, 4]).predict([[1, 2]]), "x must have 1 column"),
        (lambda: line_through((1, 2), (1, 3)), "must differ in x"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_two_points_still_have_a_line():
    line = least_squares([1, 3], [5, 11])
    assert (line.intercept, line.slope) == pytest.approx((2, 3))
    assert line_through((1, 5), (3, 11)).predict(0) == pytest.approx(2)


@given(seeds, st.floats(-3, 3), st.floats(-3, 3))
def test_any_other_line_adds_a_known_amount_to_the_squares(seed, lift, tilt):
    x, y = cloud(seed)
    best = least_squares(x, y)
    other = Line(x.mean(), y.mean() + lift, best.slope + tilt)
    extra = x.size * (lift**2 + tilt**2 * x.var())
    assert other.residual_ss(x, y) == pytest.approx(best.residual_ss + extra)


@given(seeds)
def test_the_slopes_each_way_multiply_to_r_squared(seed):
    x, y = cloud(seed)
    product = least_squares(x, y).slope * least_squares(y, x).slope
    assert product == pytest.approx(np.corrcoef(x, y)[0, 1] ** 2)


@given(seeds, st.sampled_from([1e-30, 1e-6, 1, 1e25]), st.sampled_from([0, 1e9]))
def test_units_and_offsets_do_not_change_t(seed, unit, offset):
    x, y = cloud(seed)
    moved = regress(unit * (x + offset), (y - offset) / unit)
    assert moved.slope.t == pytest.approx(regress(x, y).slope.t, rel=1e-5)
