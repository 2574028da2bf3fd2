"""Intervals and bands cover as stated while the assumptions hold, and fail as /regression says."""

import numpy as np
import pytest
from scipy import integrate, stats

from stats_engine import NoAnswer
from stats_engine.linear_model import LinearModel, evenly_spaced, simulate
from stats_engine.regression import regress
from stats_engine.repeated_fits import Experiment, slope_weights

COUNT = 10_000
AT = [0, 5, 10]


def fits_of(n=30, confidence=0.95, **flaw):
    experiment = Experiment(LinearModel(30, 4, 7, **flaw), evenly_spaced(n), rng=11)
    return experiment.fits(COUNT, confidence=confidence)


def about(share):
    return pytest.approx(share, abs=4 * np.sqrt(np.max(share * (1 - share)) / COUNT))


def coverages(fits):
    """Of the slope's interval, then of each band at the left end, middle and right end."""
    new = fits.new_point_side(AT) == 0
    return fits.slope_covered().mean(), fits.mean_covered(AT).mean(axis=0), new.mean(axis=0)


def test_each_repeated_fit_is_the_regression_of_its_sample():
    model, x = LinearModel(1, 2, 3, bend=4, fan=1, skew=0.5, dependence=0.6), evenly_spaced(12)
    experiment, at = Experiment(model, x, rng=0), np.array([0.0, 4, 9])
    fits = experiment.fits(300, confidence=0.8)
    for index in range(0, 300, 7):
        result = regress(x, experiment.sample(index), confidence=0.8)
        assert fits.slope_intervals().at(index) == pytest.approx(result.slope.interval)
        assert (fits.mean_covered(at)[index] == result.mean_band(at).covers(model.mean(at))).all()
        inside = result.prediction_band(at).covers(model.fresh(at, fits.next_normal[index]))
        assert ((fits.new_point_side(at)[index] == 0) == inside).all()


@pytest.mark.parametrize(("n", "confidence"), [(3, 0.95), (10, 0.5), (30, 0.95), (200, 0.99)])
def test_the_interval_and_both_bands_keep_their_level_when_all_assumptions_hold(n, confidence):
    for coverage in coverages(fits_of(n, confidence)):
        assert coverage == about(confidence)


def test_a_bend_makes_the_bands_miss_and_more_data_make_the_means_worse():
    x = np.array(AT, dtype=float)
    for n in 8, 30:
        slope, mean, new = coverages(fits_of(n, bend=21))
        assert slope > 0.98
        assert mean.max() < (0.7 if n == 8 else 0.02)
        assert new[[0, 2]].max() < 0.92
    fits = fits_of(bend=21)
    assert (np.sign(fits.predict(x).mean(axis=0) - fits.model.mean(x)) == [1, -1, 1]).all()


def test_dependence_spreads_the_slopes_as_the_sandwich_formula_says():
    rho, fits = 0.63, fits_of(dependence=0.63)
    weights = slope_weights(fits.x)["least_squares"]
    correlations = rho ** np.abs(np.subtract.outer(np.arange(30), np.arange(30)))
    exact = 7 * np.sqrt(weights @ correlations @ weights)
    assert fits.slopes.std() == pytest.approx(exact, rel=0.03)
    assert fits.standard_errors.mean() < exact / 2
    slope, mean, new = coverages(fits)
    assert max(slope, *mean) < 0.7
    assert new.max() < 0.92


def test_no_sample_size_repairs_dependence():
    # For large n the slope's variance is (1 + ρ) / (1 − ρ) times what the formula says.
    limit = 2 * stats.norm.cdf(1.96 / np.sqrt(1.63 / 0.37)) - 1
    assert fits_of(500, dependence=0.63).slope_covered().mean() == about(limit)


@pytest.mark.parametrize("n", [30, 500])
def test_a_fan_makes_the_bands_too_wide_on_the_left_and_too_narrow_on_the_right(n):
    slope, mean, new = coverages(fits_of(n, fan=2.1))
    assert slope < 0.92
    assert min(mean[0], new[0]) > 0.99
    assert mean[2] < 0.85
    assert new[2] < 0.72


def test_under_a_fan_the_new_point_band_tends_to_the_wrong_width():
    fits = fits_of(500, fan=2.1)
    variance = integrate.quad(lambda x: np.exp(2 * 2.1 * x), 0, 1)[0]
    limit = 2 * stats.norm.cdf(1.96 * np.sqrt(variance) / np.exp(2.1)) - 1
    assert coverages(fits)[2][2] == about(limit)


def test_skew_spares_the_slope_and_hurts_the_mean_band_only_in_small_samples():
    small, large = coverages(fits_of(8, skew=0.84)), coverages(fits_of(500, skew=0.84))
    assert (small[0], large[0]) == pytest.approx((0.95, 0.95), abs=0.015)
    assert small[1][1] < 0.89
    assert large[1] == pytest.approx(0.95, abs=0.015)


def test_under_skew_new_points_miss_only_above_however_large_the_sample():
    noise, side = stats.lognorm(0.84), fits_of(500, skew=0.84).new_point_side(5)
    assert (side > 0).mean() == about(noise.sf(noise.mean() + 1.96 * noise.std()))
    assert not (side < 0).any()


@pytest.mark.parametrize("flaw", [{}, {"skew": 0.84}])
def test_gauss_markov_needs_no_normality(flaw):
    fits = fits_of(**flaw)
    exact = {"least_squares": 7 / np.sqrt(30 * fits.x.var())}
    exact |= {"halves": 7 * np.sqrt(2 / 15) / 5, "ends": 7 * np.sqrt(2) / (29 / 3)}
    for name, slopes in fits.slopes_by.items():
        assert slopes.mean() == pytest.approx(4, abs=4 * exact[name] / np.sqrt(COUNT))
        assert slopes.std() == pytest.approx(exact[name], rel=0.08)
    assert fits.textbook_sd == pytest.approx(exact["least_squares"])
    assert min(fits.slopes_by, key=lambda name: fits.slopes_by[name].std()) == "least_squares"


@pytest.mark.parametrize("flaw", [{"bend": 30}, {"fan": 3}, {"skew": 1.2}, {"dependence": 0.9}])
def test_no_flaw_biases_the_slope(flaw):
    for slopes in fits_of(**flaw).slopes_by.values():
        assert slopes.mean() == pytest.approx(4, abs=4 * slopes.std() / np.sqrt(COUNT))


def test_more_draws_and_more_points_extend_the_same_luck():
    model = LinearModel(0, 0, 1)
    few, many = (Experiment(model, evenly_spaced(n), rng=5) for n in (10, 40))
    assert few.fits(11).slopes == pytest.approx(few.fits(600).slopes[:11])
    assert (few.sample(3) == many.sample(3)[:10]).all()
    assert (simulate(model, 5, rng=5).y == simulate(model, 50, rng=5).y[:5]).all()


def test_an_experiment_needs_noise_and_different_x():
    with pytest.raises(NoAnswer, match="no noise"):
        Experiment(LinearModel(0, 1, 0), evenly_spaced(5))
    with pytest.raises(ValueError, match="x must hold"):
        Experiment(LinearModel(0, 1, 1), [2, 2, 2])
    with pytest.raises(ValueError, match="dependence must be"):
        LinearModel(0, 1, 1, dependence=1)
