import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import r2_score

from stats_engine import NoAnswer
from stats_engine.least_squares import least_squares, redundant_column
from stats_engine.overfitting import exam_scores, nested_fits, noise_columns, prediction_scores
from stats_engine.regression import adjust_r_squared
from tests.reference import assert_matches, each_case


def fits_of(seed, n=30, count=8, offset=0.0):
    x, y = noise_columns(n + 50, count, rng=seed), exam_scores(n + 50, 0.5, rng=seed)[1]
    return x, y, nested_fits(x[:n] + offset, y[:n] + offset, x[n:] + offset, y[n:] + offset)


@each_case("adjusted_r2")
def test_adjusted_r_squared_agrees_with_r(case):
    given = case["input"]
    adjusted = adjust_r_squared(given["r2"], given["n"], given["predictors"])
    assert_matches(case, {"adjusted_r2": adjusted})


@each_case("regression_metrics")
def test_scores_agree_with_r(case):
    scores = prediction_scores(case["input"]["y"], case["input"]["predicted"])
    assert_matches(case, dict(zip(("mse", "mae", "r2"), scores, strict=True)))


@pytest.mark.parametrize("offset", [0, 1e9])
def test_each_nested_fit_agrees_with_statsmodels(offset):
    x, y, fits = fits_of(1, offset=offset)
    for k in range(9):
        design = np.column_stack([np.ones(80), x[:, :k]])
        model = sm.OLS(y[:30], design[:30]).fit()
        test = r2_score(y[30:], model.predict(design[30:]))
        ours = fits.r_squared[k], fits.adjusted_r_squared[k], fits.aic[k], fits.test_r_squared[k]
        theirs = model.rsquared, model.rsquared_adj, model.aic, test
        assert ours == pytest.approx(theirs, abs=1e-5 if offset else 1e-10)


@settings(max_examples=25, deadline=None)
@given(st.integers(0, 2**32 - 1), st.integers(3, 20))
def test_r_squared_never_falls_and_ends_at_an_exact_fit(seed, n):
    *_, fits = fits_of(seed, n, count=25)
    assert (np.diff(fits.r_squared) > -1e-12).all()
    assert fits.r_squared[-1] == pytest.approx(1)
    assert (fits.r_squared.size, fits.aic.size, fits.adjusted_r_squared.size) == (n, n - 1, n - 1)


def test_pure_noise_scores_p_over_n_minus_one_and_nothing_once_adjusted():
    every = [fits_of(seed, 40, count=30)[2] for seed in range(300)]
    assert np.mean([fits.r_squared[30] for fits in every]) == pytest.approx(30 / 39, abs=0.02)
    assert np.mean([fits.adjusted_r_squared[30] for fits in every]) == pytest.approx(0, abs=0.08)


def test_the_real_predictors_explain_their_stated_share():
    x, y = exam_scores(50_000, 0.6, rng=1)
    assert least_squares(x, y).r_squared == pytest.approx(0.6, abs=0.01)


def test_the_first_redundant_column_is_found_in_any_units():
    x = noise_columns(20, 3, rng=1) * [1e-9, 1, 1e12]
    assert redundant_column(x) is None
    assert redundant_column(np.column_stack([x[:, :2], 1e9 * x[:, 0] - x[:, 1], x[:, 2]])) == 2
    assert redundant_column(np.column_stack([x, np.full(20, 0.1)])) == 3


def test_inputs_with_no_answer_are_explained():
    x, y = noise_columns(10, 2, rng=1), np.arange(10.0)
    with pytest.raises(NoAnswer, match="combination of the others"):
        nested_fits(x[:, [0, 0]], y, x, y)
    with pytest.raises(NoAnswer, match="outcomes that differ"):
        nested_fits(x, y, x, np.ones(10))
    with pytest.raises(NoAnswer, match="all the same"):
        prediction_scores([1, 1], [1, 2])
    with pytest.raises(NoAnswer, match="more rows than coefficients"):
        adjust_r_squared(1, 5, 4)
    with pytest.raises(NoAnswer, match=r"more coefficients \(6\) than rows \(4\)"):
        least_squares(noise_columns(4, 5, rng=1), y[:4])
