import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.polynomial import Legendre
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from stats_engine import NoAnswer
from stats_engine.polynomial_fits import (
    error_on_new_points,
    fit_polynomials,
    fold_errors,
    reshuffled_errors,
    wave_sample,
)

X, Y = wave_sample(43, 6, rng=1)
TRAIN = np.arange(X.size) % 3 > 0


@pytest.mark.parametrize("degree", [0, 1, 4, 7])
@pytest.mark.parametrize("offset", [0, 1e9])
def test_fold_errors_agree_with_a_scikit_learn_pipeline(degree, offset):
    fold = np.arange(X.size) % 5
    model = make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())
    scoring = "neg_mean_squared_error"
    expected = -cross_val_score(model, X[:, None], Y, cv=PredefinedSplit(fold), scoring=scoring)
    assert fold_errors(X + offset, Y + offset, fold, degree) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize("degree", range(13))
@pytest.mark.parametrize("k", [2, 5, X.size])
def test_fold_errors_are_those_of_refitting_however_wild_the_curve(degree, k):
    tests = np.arange(X.size) % k == np.arange(k)[:, None]
    curves = (Legendre.fit(X[~test], Y[~test], degree) for test in tests)
    expected = [np.mean((Y[t] - curve(X[t])) ** 2) for curve, t in zip(curves, tests, strict=True)]
    assert fold_errors(X, Y, np.arange(X.size) % k, degree) == pytest.approx(expected, rel=1e-7)


def test_held_out_rows_reach_neither_the_fit_nor_its_scaling():
    honest = fit_polynomials(X, Y, TRAIN, 6)
    spoiled = fit_polynomials(np.where(TRAIN, X, 1e6), np.where(TRAIN, Y, -1e6), TRAIN, 6)
    for name, value in vars(honest).items():
        assert np.array_equal(value, getattr(spoiled, name)), name


@given(st.integers(0, 1000))
def test_training_error_never_rises_with_the_degree(seed):
    x, y = wave_sample(30, 6, rng=seed)
    errors = fit_polynomials(x, y, np.ones(30, dtype=bool), 12).error_by_degree(x, y)
    assert errors[0] == pytest.approx(y.var())
    assert (np.diff(errors) <= 1e-6).all()


def test_the_true_error_is_that_on_very_many_new_points():
    fit, (x, y) = fit_polynomials(X, Y, TRAIN, 3), wave_sample(400_000, 6, rng=2)
    measured = np.mean((y - fit.predict(x, 3)) ** 2)
    assert error_on_new_points(fit, 3, 6) == pytest.approx(measured, rel=0.01)


def test_cross_validation_is_unbiased_for_a_fit_to_its_own_number_of_training_rows():
    gaps = []
    for seed in range(400):
        x, y = wave_sample(50, 6, rng=seed)
        fold = np.arange(50) % 5
        truth = error_on_new_points(fit_polynomials(x, y, fold > 0, 2), 2, 6)
        gaps.append(fold_errors(x, y, fold, 2).mean() - truth)
    assert abs(np.mean(gaps)) < 3 * np.std(gaps) / np.sqrt(len(gaps))


def test_too_few_rows_are_explained():
    x = np.array([1.0, 2, 3] * 4)
    fit = fit_polynomials(x, x**3, np.ones(12, dtype=bool), 12)
    assert fit.predict(x, 2) == pytest.approx(x**3)
    with pytest.raises(NoAnswer, match="has 4 coefficients"):
        fit.predict(x, 3)
    with pytest.raises(NoAnswer, match="at least 20 rows"):
        next(reshuffled_errors(x, x, 20, 1, shuffles=5, rng=0))
