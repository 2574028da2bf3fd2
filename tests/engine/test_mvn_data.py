"""The clouds that a normal is fitted to, and the check on its ellipses."""

import numpy as np
import pytest
from scipy import stats

from stats_engine.mvn import bivariate, fit_normal, principal_variances
from stats_engine.mvn_data import (
    Containment,
    cloud_moments,
    cloud_points,
    containment,
    mean_errors,
    slice_of,
    uniform_moments,
)
from tests.reference import assert_matches, each_case

CLOUDS = ["normal", "rectangle", "cross", "clumps", "line"]


def fitted(cloud, n, seed=1):
    points = cloud_points(cloud, n, rng=seed)
    return containment(fit_normal(points), points)


@each_case("uniform_rectangle_moments")
def test_the_rectangles_moments_agree_with_r(case):
    low, high, n = case["input"].values()
    box = uniform_moments(low, high)
    assert_matches(
        case, {"mean": box.mean, "cov": box.covariance, "se_of_sample_mean": mean_errors(box, n)}
    )


@pytest.mark.parametrize("cloud", CLOUDS)
def test_each_cloud_has_its_stated_moments_and_extends(cloud):
    points, truth = cloud_points(cloud, 50_000, rng=1), cloud_moments(cloud)
    assert points.mean(axis=0) == pytest.approx(truth.mean, abs=0.01)
    assert np.cov(points.T) == pytest.approx(truth.covariance, abs=0.007)
    assert cloud_points(cloud, 9, rng=1) == pytest.approx(points[:9])


def test_the_cross_has_normal_margins_but_is_not_independent():
    z = (cloud_points("cross", 5000, rng=2) - [1, 0.5]) / cloud_moments("cross").sd
    assert min(stats.kstest(column, "norm").pvalue for column in z.T) > 0.01
    assert np.corrcoef(np.abs(z.T))[0, 1] > 0.9


def test_a_rectangle_fills_an_ellipse_in_proportion_to_its_area():
    # The 50% ellipse has half-axes √(2 ln 2) SDs, and an SD is 1/√12 of a side.
    found = fitted("rectangle", 50_000)
    assert found.inside(0.5) == pytest.approx(np.pi * 2 * np.log(2) / 12, abs=0.007)
    assert found.inside(0.95) > 0.999
    assert found.surprising(0.5)


@pytest.mark.parametrize("n", [5, 30, 250])
def test_normal_points_are_hardly_ever_called_a_bad_fit(n):
    fits = [fitted("normal", n, seed) for seed in range(300)]
    assert np.mean([fit.surprising(level) for fit in fits for level in (0.05, 0.5, 0.99)]) < 0.005


@pytest.mark.parametrize("level", [0.5, 0.8, 0.95])
def test_a_gap_is_judged_by_how_much_a_fitted_ellipse_really_misses(level):
    n = 1000
    sd = np.std([fitted("normal", n, seed).inside(level) for seed in range(300)])

    def surprising(gap):
        levels = (np.arange(n) >= n * (level + gap)).astype(float)
        return Containment(levels, levels).surprising(level)

    assert [surprising(z * sd) for z in (-4.2, -2.8, 2.8, 4.2)] == [True, False, False, True]


def test_a_thin_slice_has_the_conditional_distribution():
    caught = slice_of(bivariate([170, 70], [8, 10], 0.6).draws(200_000, rng=1), 182, 0.5)
    assert stats.kstest(caught, "norm", args=(79, 8)).pvalue > 0.01


def test_the_eigenvalues_tell_singular_from_impossible():
    assert principal_variances([[1, 2], [2, 1]]) == pytest.approx([3, -1])
    assert principal_variances([[0.9, 1.8], [1.8, 3.6]])[1] == 0
