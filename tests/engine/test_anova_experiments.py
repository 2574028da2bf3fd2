import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.oneway import anova_oneway

from stats_engine.anova_experiments import (
    OneWayExperiments,
    block_experiments,
    block_power,
    groups_with,
)


def rates(means, sds, sizes, count=20_000):
    *_, verdicts = OneWayExperiments(means, sds, sizes, rng=1).accumulate(count)
    return {name: found.mean() for name, found in verdicts.found.items()}


def test_made_up_groups_have_exactly_the_means_and_sd_asked_for():
    groups = groups_with([3, -1], 2.5, 7, rng=0)
    assert np.mean(groups, axis=1) == pytest.approx([3, -1])
    assert np.std(groups, axis=1, ddof=1) == pytest.approx([2.5, 2.5])


def test_each_verdict_is_that_of_the_experiment_shown():
    experiments = OneWayExperiments([1.5, 0, 0], [2, 1, 1], [5, 12, 9], rng=3)
    *_, verdicts = experiments.accumulate(260)
    for index in range(230, 260):
        groups = experiments[index]
        assert verdicts.f[index] == pytest.approx(stats.f_oneway(*groups).statistic)
        assert verdicts.found["welch"][index] == (anova_oneway(groups).pvalue <= 0.05)


def test_more_and_larger_groups_keep_the_same_luck():
    small, large = (OneWayExperiments(0, 1, sizes, rng=5)[300] for sizes in ([4] * 2, [9] * 6))
    assert (small[1] == large[1][:4]).all()


@pytest.mark.parametrize("groups", [2, 3, 8])
def test_three_methods_keep_their_level_and_t_tests_do_not(groups):
    found = rates(0, 1, [15] * groups)
    assert [found["f"], found["welch"], found["tukey"]] == pytest.approx([0.05] * 3, abs=0.006)
    df = 14 * groups
    exact = stats.studentized_range.sf(2**0.5 * stats.t.ppf(0.975, df), groups, df)
    assert found["t"] == pytest.approx(exact, abs=0.012)


def test_power_is_that_of_the_noncentral_f():
    expected = stats.ncf.sf(stats.f.isf(0.05, 2, 42), 2, 42, 15 * 0.75**2 * 2 / 3)
    assert rates([0.75, 0, 0], 1, [15] * 3)["f"] == pytest.approx(expected, abs=0.012)


@pytest.mark.parametrize("block_sd", [0, 8])
def test_blocking_has_the_same_level_and_power_however_the_blocks_differ(block_sd):
    power = stats.ncf.sf(stats.f.isf(0.05, 2, 10), 2, 10, 6 * 18 / 2.5**2)
    for means, expected in ([0, 0, 0], 0.05), ([-3, 0, 3], power):
        experiments = block_experiments(means, 6, block_sd=block_sd, noise=2.5, rng=1)
        using, _ = block_power(experiments, 20_000)
        assert using.value == pytest.approx(expected, abs=3.5 * using.error)


def test_ignoring_blocks_that_are_alike_is_a_valid_test():
    _, ignoring = block_power(block_experiments([0, 0, 0], 4, block_sd=0, noise=1, rng=1), 20_000)
    assert ignoring.value == pytest.approx(0.05, abs=0.005)
