import numpy as np
import pytest
from scipy import stats

from stats_engine import populations
from stats_engine.bootstrap_failures import autocorrelated
from stats_engine.simulation import simulated_share
from stats_engine.t_experiments import by_method, every_method, null_experiments, two_samples

NORMAL = populations.normal()


def rates(population, n_a, n_b, ratio=1):
    experiments = null_experiments(population, n_a, n_b, sd_ratio=ratio, rng=5)
    tests = by_method(experiments.statistics(lambda rows: every_method(rows, n_a), 20_000))
    return {method: simulated_share(tested.p <= 0.05) for method, tested in tests.items()}


def is_near(rate, expected):
    return abs(rate.value - expected) < 3.5 * rate.error


def test_two_samples_have_the_stated_means_sds_and_correlation():
    a, b = two_samples(100_000, mean=5, gap=2, sd=3, correlation=-0.4, rng=1)
    found = a.mean(), b.mean(), a.std(), b.std(), np.corrcoef(a, b)[0, 1]
    assert found == pytest.approx((5, 7, 3, 3, -0.4), abs=0.03)


def test_sizes_and_spreads_change_without_changing_the_luck():
    few, many = (two_samples(n, mean=0, gap=1, sd=1, rng=2) for n in (3, 9))
    assert np.array_equal(few, np.array(many)[:, :3])
    small = null_experiments(NORMAL, 3, 4, rng=3)[300]
    large = null_experiments(NORMAL, 5, 6, sd_ratio=2, rng=3)[300]
    assert small == pytest.approx([*large[:3] / 2, *large[5:9]])


def test_every_method_agrees_with_scipy():
    rows = np.random.default_rng(4).normal(size=(200, 13)) * np.repeat([3, 1], [5, 8])
    a, b, tests = rows[:, :5], rows[:, 5:], by_method(every_method(rows, 5))
    pooled, welch = (stats.ttest_ind(b, a, axis=1, equal_var=same) for same in (True, False))
    for tested, known in (tests["pooled"], pooled), (tests["welch"], welch):
        np.testing.assert_allclose(tested, [known.statistic, known.df, known.pvalue])
    unequal = stats.levene(a, b, axis=1).pvalue <= 0.05
    assert 0 < unequal.mean() < 1
    assert tests["levene"].p == pytest.approx(np.where(unequal, welch.pvalue, pooled.pvalue))
    assert tests["z"].p == pytest.approx(2 * stats.norm.sf(abs(welch.statistic)))


def test_a_small_noisy_group_fools_pooling_and_the_pre_test_but_not_welch():
    found = rates(NORMAL, 10, 30, ratio=2)
    for method, expected in {"pooled": 0.155, "levene": 0.087, "welch": 0.05}.items():
        assert is_near(found[method], expected)


def test_with_three_values_a_group_pooling_is_exact_welch_cautious_and_z_bold():
    found = rates(NORMAL, 3, 3)
    assert is_near(found["pooled"], 0.05)
    assert is_near(found["z"], 2 * stats.t.sf(1.96, 4))
    assert found["welch"].value < 0.042
    assert rates(NORMAL, 4, 4)["welch"].value < 0.046


def test_welch_is_bold_with_one_tiny_group_or_with_skew():
    assert rates(NORMAL, 4, 30)["welch"].value > 0.056
    assert rates(populations.exponential(), 10, 30, ratio=3)["welch"].value > 0.08


def test_linked_values_fool_every_method():
    assert all(0.22 < rate.value < 0.31 for rate in rates(autocorrelated(0.5), 10, 30).values())


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="correlation"):
        two_samples(5, mean=0, gap=0, sd=1, correlation=2)
    with pytest.raises(ValueError, match="population"):
        null_experiments(populations.cauchy(), 5, 5)
