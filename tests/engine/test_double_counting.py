import numpy as np
import pytest
from scipy import special, stats

from stats_engine.double_counting import Echoes, calibration
from stats_engine.naive_bayes import judge


@pytest.mark.parametrize(("features", "correlation"), [(2, 0), (4, 0.3), (10, 0.8)])
def test_the_deserved_posterior_is_that_of_the_full_normal(features, correlation):
    world = Echoes(features, correlation, 0.7)
    points, _ = world.sample(20, rng=1)
    covariance = correlation + (1 - correlation) * np.eye(features)
    first, second = (
        stats.multivariate_normal(np.full(features, mean), covariance).logpdf(points)
        for mean in (-0.35, 0.35)
    )
    claimed = world.model().posterior(points)[:, 1]
    np.testing.assert_allclose(world.deserved(claimed), special.expit(second - first), rtol=1e-6)


@pytest.mark.parametrize("correlation", [0, 0.5, 1])
def test_simulated_cases_meet_the_exact_figures(correlation):
    world = Echoes(6, correlation, 1.0)
    points, classes = world.sample(60_000, rng=2)
    verdicts = judge(world.model(), points, classes)
    assert verdicts.accuracy == pytest.approx(world.accuracy, abs=0.007)
    assert np.corrcoef(points.T)[0, 1] == pytest.approx(world.mixed_correlation, abs=0.015)
    assert np.corrcoef(points[classes == 1].T)[0, 1] == pytest.approx(correlation, abs=0.02)


def test_claims_are_honest_only_with_independent_features():
    def errors_short(correlation):
        world = Echoes(6, correlation, 1.0)
        bands = calibration(judge(world.model(), *world.sample(60_000, rng=3)))
        assert sum(band.cases for band in bands) == 60_000
        return np.array([(band.claimed - band.right.value) / band.right.error for band in bands])

    assert np.abs(errors_short(0)).max() < 3.5
    assert errors_short(0.6).min() > 2


def test_more_features_extend_the_same_cases():
    few, many = (Echoes(count, 0.4, 1.0).sample(50, rng=4)[0] for count in (2, 9))
    np.testing.assert_array_equal(few, many[:, :2])
