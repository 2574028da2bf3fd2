import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize

from stats_engine import NoAnswer
from stats_engine.logistic import Separated, log_chances, logistic, sigmoid
from tests.reference import CASES, assert_matches, each_case

SIMPLE = CASES["logistic_simple"]
X, Y = np.ravel(SIMPLE["input"]["X"]), np.array(SIMPLE["input"]["y"])


@each_case("logistic", lambda case: "undefined" not in case["expected"])
def test_the_fit_agrees_with_r(case):
    fit = logistic(case["input"]["X"], case["input"]["y"])
    fields = {"coef": "estimate", "se": "se", "z": "z", "p_values": "p_value"}
    actual = {
        key: [getattr(each, name) for each in fit.coefficients]
        for key, name in (fields | {"coef_ci": "interval"}).items()
    }
    names = "odds_ratios", "log_likelihood", "deviance", "null_deviance", "aic", "training_accuracy"
    actual |= {name: getattr(fit, name) for name in names}
    actual["mcfadden_r2"] = fit.mcfadden_r_squared
    assert_matches(case, actual | {"probability": fit.probability(case["input"]["X_new"])})


@each_case("logistic", lambda case: "undefined" in case["expected"])
def test_separated_classes_have_no_fit(case):
    with pytest.raises(Separated):
        logistic(case["input"]["X"], case["input"]["y"])


def test_the_band_agrees_with_statsmodels():
    oracle = sm.GLM(Y, sm.add_constant(X), sm.families.Binomial()).fit(tol=1e-14)
    expected = oracle.get_prediction([[1, 2], [1, 9]]).conf_int(alpha=0.1)
    band = logistic(X, Y, confidence=0.9).log_odds_band([2, 9])
    assert sigmoid(np.transpose(band)) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(("offset", "scale"), [(1e9, 1), (0, 1e-12), (0, 1e15), (-5, -3)])
def test_units_do_not_matter(offset, scale):
    fit, expected = logistic(offset + scale * X, Y), SIMPLE["expected"]
    assert fit.coefficients[1].estimate * scale == pytest.approx(expected["coef"][1], rel=1e-8)
    assert fit.coefficients[1].p_value == pytest.approx(expected["p_values"][1], rel=1e-8)
    assert fit.probability(offset + scale * 2) == pytest.approx(expected["probability"][0])


def test_with_no_predictors_it_is_a_coin():
    fit = logistic(np.empty((10, 0)), [1] * 7 + [0] * 3)
    assert fit.coefficients[0].estimate == pytest.approx(np.log(7 / 3))
    assert fit.coefficients[0].se == pytest.approx(np.sqrt(1 / 7 + 1 / 3))
    assert fit.log_likelihood == pytest.approx(np.log(0.7**7 * 0.3**3))


def test_a_yes_no_predictor_gives_the_odds_ratio_of_the_table():
    counts = [30, 10, 15, 25]
    fit = logistic(np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts))
    assert fit.odds_ratios == pytest.approx([30 * 25 / (10 * 15)])
    assert fit.coefficients[1].se == pytest.approx(np.sqrt(np.sum(1 / np.array(counts))))


def test_a_confident_mistake_keeps_its_whole_cost():
    assert log_chances([800, -800], [0, 1]) == pytest.approx([-800, -800])


@pytest.mark.parametrize("far", [1e3, 1e6])
def test_a_far_point_on_the_right_side_is_not_separation(far):
    fit = logistic([*X, far], [*Y, 1])
    assert fit.coefficients[1].estimate == pytest.approx(SIMPLE["expected"]["coef"][1], rel=1e-5)


def test_the_slightest_overlap_has_a_fit():
    assert logistic([1, 2, 3 + 1e-6, 3, 4, 5], [0, 0, 0, 1, 1, 1]).coefficients[1].estimate > 10


def is_separable(x, y):
    """Konis's linear programme: is any direction right or neutral for every row?"""
    signed = sm.add_constant(x) * (2 * y - 1)[:, None]
    found = optimize.linprog(-signed.sum(axis=0), -signed, np.zeros(y.size), bounds=(-1, 1))
    return -found.fun > 1e-7


def test_separation_is_found_exactly_when_a_linear_programme_finds_it():
    rng, verdicts = np.random.default_rng(0), []
    for trial in range(200):
        x = rng.normal(size=(rng.integers(12, 40), 3))
        x = x.round() if trial % 2 else x  # Ties put rows on the boundary itself.
        y = (rng.random(len(x)) < sigmoid(x @ [2, -2, 1])).astype(float)
        if not 2 <= y.sum() <= y.size - 2:
            continue
        verdicts.append(is_separable(x, y))
        if verdicts[-1]:
            with pytest.raises(Separated):
                logistic(x, y)
        else:
            logistic(x, y)
    assert 50 < sum(verdicts) < 150


def test_a_baseline_category_with_one_outcome_is_separation_however_many_rows():
    rng = np.random.default_rng(1)
    group, y = rng.integers(1, 3, 20_000), rng.integers(0, 2, 20_000)
    group[:2], y[:2] = 0, 1
    with pytest.raises(Separated):
        logistic(np.column_stack([group == 1, group == 2]), y)


@pytest.mark.parametrize(
    ("x", "y", "words"),
    [
        (X, np.zeros(14), "never occurs"),
        ([], [], "never occurs"),
        (X, np.arange(14) == 6, "only once"),
        (np.ones(14), Y, "same x"),
        ([*X, 1e12], [*Y, 1], "wild value"),
        (np.column_stack([X, 2 * X + 1]), Y, "combination"),
        (np.eye(4, 5), [0, 0, 1, 1], "fewer predictors"),
    ],
)
def test_data_with_no_answer_say_why(x, y, words):
    with pytest.raises(NoAnswer, match=words):
        logistic(x, y)


def test_outcomes_must_be_0_or_1():
    with pytest.raises(ValueError, match="y must hold only 0 and 1"):
        logistic(X, Y + 1)


@settings(max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.integers(-50, 50), st.booleans()), max_size=20))
def test_fitted_chances_add_up_to_the_yeses_and_swapping_outcomes_flips_the_slope(more):
    x, y = np.array([*zip(X, Y, strict=True), *more], dtype=float).T
    fit = logistic(x, y)
    assert fit.probability(x).sum() == pytest.approx(y.sum())
    assert logistic(x, 1 - y).odds_ratios == pytest.approx(1 / fit.odds_ratios)


@pytest.mark.parametrize("seed", [148, 1062])
def test_the_score_equations_are_solved_where_whole_newton_steps_diverge(seed):
    rng = np.random.default_rng(seed)
    x = rng.standard_cauchy((20, 3))
    y = rng.random(20) < sigmoid(x.sum(axis=1))
    misses = y - logistic(x, y).probability(x)
    assert misses @ sm.add_constant(x) == pytest.approx(0, abs=1e-8)
