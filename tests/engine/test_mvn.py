"""The multivariate normal, against R, SciPy and its theorems."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import NoAnswer
from stats_engine.mvn import bivariate, fit_normal, multivariate_normal, reach
from tests.reference import assert_matches, each_case

COV = [[4, 1.2, -0.8], [1.2, 2, 0.5], [-0.8, 0.5, 1.5]]
THREE = multivariate_normal([1, -2, 0.5], COV)


@each_case("mvn_density", lambda case: "undefined" not in case["expected"])
def test_the_density_agrees_with_r(case):
    normal, points = (
        multivariate_normal(*map(case["input"].get, ("mean", "cov"))),
        case["input"]["points"],
    )
    actual = {
        "density": normal.density(points),
        "log_density": normal.log_density(points),
        "mahalanobis_squared": normal.distance_squared(points),
        "correlation": normal.correlation,
    }
    assert_matches(case, actual)


@each_case("mvn_density", lambda case: "undefined" in case["expected"])
def test_an_invertible_symmetric_matrix_need_not_be_a_covariance(case):
    with pytest.raises(NoAnswer, match="negative variance"):
        multivariate_normal(case["input"]["mean"], case["input"]["cov"])


@each_case("mvn_conditional")
def test_conditioning_agrees_with_r(case):
    mean, cov, indices, values = case["input"].values()
    rest = multivariate_normal(mean, cov).given(indices, values)
    assert_matches(case, {"mean": rest.mean, "cov": rest.covariance})


@each_case("mvn_fit")
def test_the_fit_agrees_with_r(case):
    sample, likeliest = (fit_normal(case["input"]["points"], ddof=ddof) for ddof in (1, 0))
    actual = {"mean": sample.mean, "cov_sample": sample.covariance, "cov_mle": likeliest.covariance}
    assert_matches(case, actual)


def test_a_large_offset_and_unlike_units_cost_no_digits():
    whole = np.random.default_rng(1).integers(-50, 50, (40, 2)) / 64
    assert fit_normal(whole + 1e9).covariance == pytest.approx(np.cov(whole.T), rel=1e-12)
    scaled = fit_normal(whole * [1e-12, 1e18])
    expected = fit_normal(whole).distance_squared(whole)
    assert scaled.distance_squared(whole * [1e-12, 1e18]) == pytest.approx(expected)


def test_the_log_density_outlasts_the_density():
    assert THREE.density([90, -90, 90]) == 0
    expected = stats.multivariate_normal(THREE.mean, COV).logpdf([90, -90, 90])
    assert THREE.log_density([90, -90, 90]) == pytest.approx(expected)


def test_draws_have_the_covariance_and_fill_each_contour_to_its_level():
    draws = THREE.draws(40_000, rng=1)
    assert np.cov(draws.T) == pytest.approx(np.array(COV), abs=0.08)
    assert stats.kstest(THREE.level(draws), "uniform").pvalue > 0.01
    assert THREE.draws(10, rng=1) == pytest.approx(draws[:10])


@pytest.mark.parametrize("rho", [-1, 1])
def test_a_singular_normal_has_draws_and_slices_but_no_density(rho):
    normal = multivariate_normal([0, 1], [[0.1, rho * 0.3], [rho * 0.3, 0.9]])
    x, y = normal.draws(20, rng=1).T
    assert normal.singular
    assert y == pytest.approx(1 + 3 * rho * x)
    known = normal.given([0], [2])
    assert (known.mean, known.sd) == (pytest.approx([1 + 6 * rho]), [0])
    with pytest.raises(NoAnswer, match="singular"):
        normal.density([0, 1])


def test_data_on_a_line_or_constant_give_a_singular_fit():
    x = np.arange(30.0)
    assert fit_normal(np.column_stack([x, 0.1 * x + 7])).singular
    assert fit_normal(np.column_stack([x, np.where(x < 9, 0.3, 0.1 + 0.2)])).sd[1] == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: multivariate_normal([0, 0], [[1, 0.5], [0.2, 1]]), "symmetric"),
        (lambda: multivariate_normal([0, 0], [[1]]), "2 × 2"),
        (lambda: multivariate_normal([0, 0], [[-1, 0], [0, 1]]), "cannot be negative"),
        (lambda: multivariate_normal([0, 0], [[0, 0.1], [0.1, 1]]), "negative variance"),
        (lambda: bivariate([0, 0], [1, 1], 1.1), "correlation"),
        (lambda: bivariate([0, 0], [1, -1]), "sd"),
        (lambda: bivariate([0, 0], [0, 1]).given([0], [1]), "fixed"),
        (lambda: THREE.given([0, 0], [1, 1]), "indices"),
        (lambda: THREE.given([0], [1, 1]), "values"),
        (lambda: THREE.density([1, 2]), "rows of 3"),
        (lambda: THREE.ellipse(), "2 variables"),
        (lambda: fit_normal([[1, 2]]), "two points"),
        (lambda: fit_normal([[1e200, 2], [0, 1]]), "units"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@given(st.floats(-0.99, 0.99), st.floats(0.01, 100), st.floats(0.01, 0.999))
def test_an_ellipse_is_a_contour_at_the_chi_square_quantile(rho, sd, level):
    normal = bivariate([3, -1], [sd, 2], rho)
    edge = normal.ellipse(level)
    assert normal.distance_squared(edge) == pytest.approx(stats.chi2.ppf(level, 2))
    assert edge[:, 0].max() == pytest.approx(3 + reach(level) * sd)


@given(st.lists(st.floats(-5, 5), min_size=3, max_size=3), st.permutations([0, 1, 2]))
def test_the_joint_density_is_a_marginal_times_a_conditional(values, order):
    point, known = np.array(values), order[:2]
    parts = THREE.marginal(known).log_density(point[known])
    parts += THREE.given(known, point[known]).log_density(point[order[2:]])
    assert parts == pytest.approx(THREE.log_density(point))
