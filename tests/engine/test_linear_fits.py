import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from stats_engine import NoAnswer
from stats_engine.linear_fits import held_out_misses, textbook_regression
from stats_engine.splits import Split
from tests.reference import CASES

_RNG = np.random.default_rng(0)
X = _RNG.normal(size=(30, 3)) * [1, 100, 0.01]
Y = X @ [1, 0.01, 100] + _RNG.normal(size=30)
SPLIT = Split(np.arange(20), np.arange(20, 30))


def test_the_textbook_table_is_the_worked_examples():
    given, (x, y) = CASES["cv_ols_vs_ridge"]["input"], textbook_regression()
    np.testing.assert_allclose(x, given["X"], rtol=1e-12)
    np.testing.assert_allclose(y, given["y"], rtol=1e-12)


@pytest.mark.parametrize("offset", [0, 1e9])
def test_misses_agree_with_a_pipeline_that_sees_only_the_training_rows(offset):
    misses = held_out_misses(X + offset, Y + offset, SPLIT, penalty=7)
    for actual, model in zip(misses, (LinearRegression(), Ridge(7)), strict=True):
        fit = make_pipeline(StandardScaler(), model).fit(X[:20], Y[:20])
        assert actual == pytest.approx(Y[20:] - fit.predict(X[20:]), abs=1e-4 if offset else 1e-9)


def test_a_wild_held_out_row_changes_no_other_prediction():
    x, y = X.copy(), Y.copy()
    x[-1], y[-1] = 1e6, -1e6
    honest, spoiled = (held_out_misses(*data, SPLIT, penalty=7) for data in ((X, Y), (x, y)))
    assert np.array_equal(honest[:, :-1], spoiled[:, :-1])


@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        (2 * X[:, :1], "collinear"),
        (np.ones((30, 1)), "constant"),
        (np.eye(30)[:, -1:], "one member"),
        (_RNG.normal(size=(30, 17)), "more training rows than predictor columns"),
    ],
)
def test_a_fit_that_is_not_unique_is_explained(extra, reason):
    with pytest.raises(NoAnswer, match=reason):
        held_out_misses(np.hstack([X, extra]), Y, SPLIT)
