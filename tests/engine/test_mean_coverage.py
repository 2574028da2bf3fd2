from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from stats_engine import NoAnswer, populations
from stats_engine.bootstrap import bootstrap
from stats_engine.mean_coverage import coverage_steps, coverage_study, percentile_shortfall

NORMAL, EXPONENTIAL = populations.normal(), populations.exponential()


def assert_near(share, expected, rounding=0.0):
    assert share.value == pytest.approx(expected, abs=3.5 * share.error + rounding)


@pytest.mark.parametrize(("n", "confidence"), [(2, 0.5), (5, 0.99), (20, 0.95)])
def test_t_intervals_cover_a_normal_mean_exactly_as_stated(n, confidence):
    t = coverage_study(NORMAL, n, methods=["t"], confidence=confidence, rng=1).methods["t"]
    assert_near(t.covered, confidence)
    assert_near(t.too_low, (1 - confidence) / 2)
    assert t.covered.value + t.too_low.value + t.too_high.value == pytest.approx(1)


def test_every_method_covers_as_stated_with_enough_data():
    for method in coverage_study(populations.uniform(), 200, rng=1).methods.values():
        assert_near(method.covered, 0.95, rounding=0.002)


@pytest.mark.parametrize(
    ("population", "n", "confidence", "percentile", "t"),
    [
        (NORMAL, 15, 0.9, 0.87, 0.9),
        (EXPONENTIAL, 15, 0.9, 0.83, 0.87),
        (EXPONENTIAL, 10, 0.95, 0.865, 0.9),
    ],
)
def test_small_samples_under_cover_by_the_known_amounts(population, n, confidence, percentile, t):
    found = coverage_study(population, n, methods=["percentile", "t"], confidence=confidence, rng=2)
    assert_near(found.methods["percentile"].covered, percentile, rounding=0.005)
    assert_near(found.methods["t"].covered, t, rounding=0.005)


def test_the_percentile_interval_is_like_a_z_interval_that_divides_by_n():
    n, z = 20, stats.norm.ppf(0.975)
    found = coverage_study(NORMAL, n, methods=["percentile"], rng=3).methods["percentile"]
    expected = 1 - 2 * stats.t.sf(z * np.sqrt((n - 1) / n), n - 1)
    assert_near(found.covered, expected)
    assert percentile_shortfall(n).coverage == pytest.approx(expected)


def test_the_percentile_interval_for_15_values_is_a_tenth_narrower_than_t():
    assert percentile_shortfall(15, confidence=0.9).width_ratio == pytest.approx(0.9, abs=0.005)


def test_an_end_that_equals_the_truth_covers_it_in_any_units():
    def covered(values):
        study = coverage_study(populations.discrete(values), 10, samples=1000, rng=0)
        return study.methods["percentile"].covered.value

    assert covered([0.1, 0.7]) == covered([0, 10])


def test_the_studys_intervals_are_those_of_the_plain_bootstrap():
    values = np.array([3, 5, 7, 18, 43, 85, 91, 98, 100, 130, 230, 487.0])
    always = replace(NORMAL, draw=lambda rng, shape: np.tile(values[:, None], shape[1]))
    study = coverage_study(always, 12, confidence=0.8, samples=1, resamples=9999, rng=0)
    plain = bootstrap(values, resamples=9999, studentise=True, rng=0)
    for name in "percentile", "basic", "bca", "bootstrap-t":
        expected, found = plain.interval(confidence=0.8, method=name), study.methods[name]
        assert found.low[0] == pytest.approx(expected.low.value, abs=5 * expected.low.error)
        assert found.high[0] == pytest.approx(expected.high.value, abs=5 * expected.high.error)


def test_sharing_resampling_patterns_leaves_the_error_honest():
    def covered(seed):
        study = coverage_study(
            NORMAL, 5, methods=["percentile"], samples=400, resamples=399, rng=seed
        )
        return study.methods["percentile"].covered

    values, errors = np.transpose([covered(seed) for seed in range(250)])
    assert values.std() == pytest.approx(errors.mean(), rel=0.15)


def test_the_error_of_the_average_se_allows_for_shared_patterns():
    # With so few resamples, shared luck is over half of the variance.
    options = {"methods": ["t"], "samples": 1000, "resamples": 49}
    studies = (coverage_study(NORMAL, 10, **options, rng=seed) for seed in range(150))
    values, errors = np.transpose([study.average_bootstrap_se for study in studies])
    assert values.std() == pytest.approx(errors.mean(), rel=0.2)


def test_a_study_grows_in_steps_and_the_level_leaves_its_samples_alone():
    first, *_, last = coverage_steps(NORMAL, 10, samples=1500, rng=0)
    assert np.array_equal(first.means, last.means[: first.means.size])
    assert first.means.size < last.means.size == 1500
    other = coverage_study(NORMAL, 10, confidence=0.5, samples=1500, rng=0)
    assert np.array_equal(other.means, last.means)


def test_samples_with_no_spread_give_intervals_of_no_width():
    study = coverage_study(populations.rare_event(0.05), 5, samples=300, rng=0)
    for method in study.methods.values():
        assert np.isfinite([method.low, method.high]).all()
        assert not np.any(method.high[study.means == 0])


@pytest.mark.parametrize("population", [populations.cauchy(), populations.discrete([4, 4])])
def test_populations_with_nothing_to_cover_get_advice(population):
    with pytest.raises(NoAnswer):
        coverage_study(population, 10)
