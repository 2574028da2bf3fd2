import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import datasets
from sklearn.naive_bayes import GaussianNB

from stats_engine import NoAnswer
from stats_engine.naive_bayes import bayes_rule, fit_naive_bayes, judge
from tests.reference import CASES, assert_matches, each_case

SMALL = CASES["gaussian_naive_bayes"]
X, Y, NEW = (np.array(SMALL["input"][name]) for name in ("X", "y", "X_new"))


def parameters(model):
    means, variances = np.array(model.features).transpose(1, 2, 0)
    return {"priors": model.priors, "means": means, "variances": variances}


@each_case("bayes_rule")
def test_bayes_rule_agrees_with_r(case):
    assert_matches(case, bayes_rule(**case["input"])._asdict())


def test_impossible_evidence_has_no_posterior():
    with pytest.raises(NoAnswer, match="impossible"):
        bayes_rule([1, 0], [0, 0.5])


def test_new_points_agree_with_r():
    model = fit_naive_bayes(X, Y)
    found = {"predicted": model.predict(NEW), "posterior": model.posterior(NEW)}
    assert_matches(SMALL, parameters(model) | found)


@each_case("gaussian_naive_bayes", where=lambda case: "loader" in case["input"])
def test_held_out_rows_agree_with_r(case):
    points, classes = getattr(datasets, case["input"]["loader"].split(".")[-1])(return_X_y=True)
    test = case["input"]["test_index"]
    model = fit_naive_bayes(np.delete(points, test, axis=0), np.delete(classes, test))
    found = {
        "predicted": model.predict(points[test]),
        "posterior_first_test_row": model.posterior(points[test])[0],
        "test_accuracy": judge(model, points[test], classes[test]).accuracy,
    }
    assert_matches(case, parameters(model) | found)


def test_a_large_offset_changes_nothing():
    found = fit_naive_bayes(X + 1e9, Y).posterior(NEW + 1e9)
    np.testing.assert_allclose(found, SMALL["expected"]["posterior"], rtol=1e-4)


def test_a_category_multiplies_the_odds_by_its_smoothed_shares():
    colour = [0, 0, 0, 0, 1, 1, 1, 1]
    model = fit_naive_bayes(np.column_stack([X, colour]), Y, categories=[0, 0, 3])
    before = np.divide(*SMALL["expected"]["posterior"][0])
    # Five and three members, plus one for each of three categories. Nobody has the last.
    for category, ratio in enumerate([(5 / 8) / (1 / 6), (2 / 8) / (4 / 6), (1 / 8) / (1 / 6)]):
        assert np.divide(*model.posterior([*NEW[0], category])[0]) == pytest.approx(before * ratio)


def test_an_unknown_feature_is_as_if_never_measured():
    alone = fit_naive_bayes(X[:, :1], Y).posterior(NEW[:, :1])
    np.testing.assert_allclose(fit_naive_bayes(X, Y).first(1).posterior(NEW[:, :1]), alone, 1e-6)


@settings(max_examples=25, deadline=None)
@given(st.floats(0.01, 100), st.floats(-1e6, 1e6))
def test_prior_odds_multiply_posterior_odds_and_far_points_keep_a_posterior(factor, far):
    model = fit_naive_bayes(X, Y).favouring(0, factor)
    before = np.divide(*SMALL["expected"]["posterior"][0])
    assert np.divide(*model.posterior(NEW)[0]) == pytest.approx(factor * before)
    assert model.posterior([far, -far]).sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("values", "classes", "why"),
    [
        ([1, 2, 3, 4], [0, 0, 0, 0], "two classes"),
        ([1, 2, 3, 4], [0, 0, 0, 1], "one member"),
        ([0.1] * 4, [0, 0, 1, 1], "cannot tell the classes apart"),
        ([1, 1, 3, 4], [0, 0, 1, 1], "no width"),
        ([1e200, 2e200, 3e200, 4e200], [0, 0, 1, 1], "too large"),
    ],
)
def test_data_with_no_model_are_explained(values, classes, why):
    with pytest.raises(NoAnswer, match=why):
        fit_naive_bayes(np.array(values)[:, None], classes)


def test_a_grid_of_predictions_agrees_with_scikit_learn():
    x, y = datasets.load_iris(return_X_y=True)
    across, up = np.linspace(4, 8, 30), np.linspace(2, 4.5, 20)
    cells = np.stack(np.meshgrid(across, up, indexing="ij"), axis=-1).reshape(-1, 2)
    expected = GaussianNB().fit(x[:, :2], y).predict(cells).reshape(30, 20)
    assert (fit_naive_bayes(x[:, :2], y).predict_grid([across, up]) == expected).all()
