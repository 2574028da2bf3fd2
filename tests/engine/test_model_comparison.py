import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsRegressor

from stats_engine import NoAnswer
from stats_engine.linear_fits import least_squares_against_ridge
from stats_engine.model_comparison import (
    compare_scores,
    false_alarms,
    line_predictions,
    neighbour_predictions,
)
from tests.reference import assert_matches, each_case


def figures(found):
    return {
        "difference": found.plain.gap,
        "df": found.corrected.df,
        "t_naive": found.plain.t,
        "p_naive": found.plain.p_value,
        "t_corrected": found.corrected.t,
        "p_corrected": found.corrected.p_value,
    }


@each_case("corrected_t_test")
def test_both_tests_agree_with_r(case):
    given = case["input"]
    ratio = given["n_test"] / given["n_train"]
    found = compare_scores(given["scores_a"], given["scores_b"], test_over_train=ratio)
    assert_matches(case, figures(found))


@each_case("cv_ols_vs_ridge")
def test_least_squares_against_ridge_agrees_with_r(case):
    given = case["input"]
    errors = least_squares_against_ridge(
        given["X"], given["y"], given["fold"], penalty=given["ridge_alpha"], standardise=False
    )
    found = compare_scores(*errors, test_over_train=1 / (errors.shape[1] - 1))
    summaries = {"mean_mse": errors.mean(axis=1), "sd_sample_mse": errors.std(axis=1, ddof=1)}
    assert_matches(
        case, {"mse_ols": errors[0], "mse_ridge": errors[1], **summaries, **figures(found)}
    )


@given(st.integers(0, 1000), st.integers(2, 20))
def test_the_correction_only_weakens_evidence_and_its_interval_matches_its_test(seed, k):
    a, b = np.random.default_rng(seed).normal([[0], [1]], size=(2, k))
    found = compare_scores(a, b, test_over_train=1 / (k - 1))
    assert found.corrected.p_value > found.plain.p_value
    assert found.corrected.interval.covers(0) == (found.corrected.p_value >= 0.05)


def test_identical_scores_are_explained():
    with pytest.raises(NoAnswer, match="same amount"):
        compare_scores([1, 2, 3], [1, 2, 3], test_over_train=0.5)


@pytest.mark.parametrize(
    ("predict", "model"),
    [(neighbour_predictions, KNeighborsRegressor(1)), (line_predictions, LinearRegression())],
)
def test_the_simulated_models_predict_as_scikit_learn_does_from_the_other_folds(predict, model):
    (x, y), fold = np.random.default_rng(0).normal(size=(2, 41)), np.arange(41) % 4
    expected = cross_val_predict(model, x[:, None], y, cv=PredefinedSplit(fold))
    assert predict(x, y, fold[None])[0] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("learner", "once", "ten_times"),
    [("line", (0.05, 0.01), (0.59, 0.045)), ("neighbour", (0.14, 0.035), (0.67, 0.125))],
)
def test_false_alarm_rates_are_those_in_the_methods_page(learner, once, ten_times):
    blocks = [false_alarms(learner, 10, rng=7, block=block) for block in range(40)]
    rates, stated = np.concatenate(blocks).mean(axis=0)[[0, -1]], np.array([once, ten_times])
    assert (np.abs(rates - stated) < 3.5 * np.sqrt(stated * (1 - stated) / 4000)).all()
