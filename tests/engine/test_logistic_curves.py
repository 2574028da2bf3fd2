import itertools

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from stats_engine.least_squares import Line
from stats_engine.logistic import logistic
from stats_engine.logistic_curves import Experiment, fit_many, simulate, slope_hill


def every_outcome(n):
    return np.array(list(itertools.product([0.0, 1.0], repeat=n)))


def test_many_fits_at_once_agree_with_statsmodels():
    experiment = Experiment(0.8, 30, rng=1)
    samples = experiment.samples.statistics(np.asarray, 10)
    fits = fit_many(experiment.x, samples)
    for row, y in enumerate(samples):
        oracle = sm.Logit(y, sm.add_constant(experiment.x - 5)).fit(disp=False)
        found = fits.at_middle[row], fits.slopes[row], fits.ses[row]
        assert found == pytest.approx([*oracle.params, oracle.bse[1]], rel=1e-5, abs=1e-9)


def test_every_sample_that_switches_twice_has_a_fit_and_no_other_does():
    outcomes = every_outcome(12)
    fits = fit_many(Experiment(0, 12).x, outcomes)
    assert (fits.exists == (np.count_nonzero(np.diff(outcomes), axis=1) >= 2)).all()


@pytest.mark.parametrize("turn", [2, 100, 250])
def test_the_least_overlap_in_the_largest_sample_still_settles(turn):
    x, y = Experiment(0, 500).x, 1.0 * (np.arange(500) >= turn)
    y[[turn - 1, turn]] = 1, 0
    expected = logistic(x, y).coefficients[1].estimate
    assert fit_many(x, y[None]).slopes == pytest.approx([expected], rel=1e-6)


def test_separation_is_as_common_as_its_exact_probability():
    experiment, outcomes = Experiment(1, 10, rng=2), every_outcome(10)
    clean = outcomes[np.count_nonzero(np.diff(outcomes), axis=1) < 2]
    exact = stats.bernoulli.pmf(clean, stats.logistic.cdf(experiment.x - 5)).prod(axis=1).sum()
    *_, fits = experiment.accumulate(10_000)
    assert np.mean(~fits.exists) == pytest.approx(exact, abs=0.015)


@pytest.mark.parametrize("slope", [0, 0.8])
def test_in_large_samples_the_interval_and_so_the_test_hold_their_level(slope):
    *_, fits = Experiment(slope, 400, rng=3).accumulate(4000)
    assert fits.covers(slope).mean() == pytest.approx(0.95, abs=0.012)


@pytest.mark.parametrize(("n", "tolerance"), [(50, 1e-9), (50_000, 0.1)])
def test_the_hill_is_the_sum_of_bernoulli_logs(n, tolerance):
    (x, y), slopes = simulate(0.8, n, rng=4), np.array([-1, 0, 0.8, 2])
    chances = stats.logistic.cdf(0.3 + np.outer(slopes, x - 4))
    expected = stats.bernoulli.logpmf(y, chances).sum(axis=1)
    assert slope_hill(x, y, Line(4, 0.3, 0), slopes) == pytest.approx(expected, abs=tolerance)


def test_more_students_extend_the_same_class():
    assert np.array_equal(np.array(simulate(1, 50, rng=5))[:, :20], simulate(1, 20, rng=5))
