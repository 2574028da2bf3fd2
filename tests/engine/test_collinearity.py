import numpy as np
import pytest
import statsmodels.api as sm

from stats_engine import NoAnswer
from stats_engine.collinearity import inflation, overlapping, refit
from stats_engine.diagnostics import left_over
from stats_engine.least_squares import least_squares


@pytest.mark.parametrize("r", [0, 0.5, 0.99])
def test_slopes_vary_as_theory_says_and_intervals_keep_their_level(r):
    x = overlapping(12, r, rng=1)
    np.testing.assert_allclose(np.cov(x.T), [[1, r], [r, 1]], atol=1e-12)
    fits = refit(x, x.sum(axis=1), 2, 20_000, rng=2)
    assert fits.exact_sd == pytest.approx([2 * np.sqrt(inflation(r) / 11)] * 2)
    assert fits.slopes.std(axis=0) == pytest.approx(fits.exact_sd, rel=0.02)
    assert fits.slopes.sum(axis=1).var() == pytest.approx(8 / 11 / (1 + r), rel=0.04)
    assert fits.covers(1).mean(axis=0) == pytest.approx([0.95] * 2, abs=0.006)


def test_a_predictor_left_out_biases_the_other_by_their_correlation():
    x = overlapping(50, 0.7, rng=1)
    assert refit(x[:, :1], x.sum(axis=1), 1, 5000, rng=2).slopes.mean() == pytest.approx(1.7, 0.01)


def test_copies_have_no_slopes():
    x = overlapping(20, 1, rng=1)
    with pytest.raises(NoAnswer, match="combination"):
        refit(x, x.sum(axis=1), 1, 10)
    with pytest.raises(NoAnswer, match="copies"):
        inflation(1)


def test_what_is_left_over_is_the_residuals_on_the_other_predictors():
    rng = np.random.default_rng(1)
    x, y = rng.normal(size=(25, 3)) @ rng.normal(size=(3, 3)), rng.normal(size=25)
    others = sm.add_constant(x[:, [0, 2]])
    expected = [sm.OLS(values, others).fit().resid for values in (x[:, 1], y)]
    np.testing.assert_allclose(left_over(least_squares(x, y), 1), expected, atol=1e-10)
