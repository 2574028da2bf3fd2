import numpy as np
import pytest
from scipy import stats

from stats_engine.sequential import boundary, chance_stopped, has_stopped, monitor
from stats_engine.simulation import simulated_share


@pytest.fixture(scope="module")
def identical_pages():
    return monitor(0.1, 0.1, batch=1000, looks=10, experiments=40_000, rng=6).z


@pytest.mark.parametrize(("rule", "rate"), [("naive", 0.193), ("pocock", 0.05), ("obf", 0.05)])
def test_ten_looks_give_19_per_cent_and_a_boundary_5(identical_pages, rule, rate):
    limits = boundary(10, rule)
    alarms = simulated_share(has_stopped(identical_pages, limits)[:, -1])
    assert alarms.value == pytest.approx(rate, abs=3.5 * alarms.error)
    assert chance_stopped(limits)[-1] == pytest.approx(rate, abs=5e-4)


def test_half_of_the_false_alarms_favour_b(identical_pages):
    stopped = has_stopped(identical_pages, boundary(10))
    at_stop = identical_pages[np.arange(len(stopped)), stopped.argmax(axis=1)][stopped[:, -1]]
    for_b = simulated_share(at_stop > 0)
    assert for_b.value == pytest.approx(0.5, abs=3.5 * for_b.error)


@pytest.mark.parametrize("final_z", [0, 2.8])
@pytest.mark.parametrize("rule", ["naive", "pocock", "obf"])
def test_the_integration_agrees_with_a_multivariate_normal(rule, final_z):
    k, limits = np.arange(1, 5), boundary(4, rule)
    correlation = np.sqrt(np.minimum.outer(k, k) / np.maximum.outer(k, k))
    z = stats.multivariate_normal(final_z * np.sqrt(k / 4), correlation, seed=1)
    expected = 1 - z.cdf(limits, lower_limit=-limits)
    assert chance_stopped(limits, final_z=final_z)[-1] == pytest.approx(expected, abs=5e-5)


@pytest.mark.parametrize("rule", ["naive", "pocock", "obf"])
def test_one_look_is_an_ordinary_test(rule):
    assert boundary(1, rule, alpha=0.01) == pytest.approx([stats.norm.isf(0.005)])


def test_the_rate_keeps_growing_up_to_the_most_looks():
    walks = np.random.default_rng(7).normal(size=(20_000, 100)).cumsum(axis=1)
    alarms = simulated_share((np.abs(walks) >= 1.96 * np.sqrt(np.arange(1, 101))).any(axis=1))
    rates = chance_stopped(boundary(100))
    assert rates[-1] == pytest.approx(alarms.value, abs=3.5 * alarms.error)
    assert np.diff(rates).min() > 0


def test_stopping_early_overstates_the_lift_and_costs_coverage():
    run = monitor(0.1, 0.112, batch=1000, looks=10, experiments=20_000, rng=2)
    stopped = has_stopped(run.z, boundary(10, "pocock"))
    look = np.where(stopped[:, -1], stopped.argmax(axis=1), 9)
    n = run.visitors[look]
    a, b = (k[np.arange(look.size), look] / n for k in (run.conversions_a, run.conversions_b))
    covered = np.abs(b - a - 0.012) <= 1.96 * np.sqrt((a * (1 - a) + b * (1 - b)) / n)
    assert np.mean(b - a) > 1.1 * 0.012
    assert covered.mean() < 0.94


def test_more_looks_extend_the_same_experiments():
    few, more = (monitor(0.1, 0.2, batch=50, looks=k, experiments=9, rng=1).z for k in (3, 8))
    assert np.array_equal(few, more[:, :3])


def test_an_unknown_rule_is_named():
    with pytest.raises(ValueError, match="rule must be one of"):
        boundary(5, "often")
