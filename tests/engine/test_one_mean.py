import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statsmodels.stats.weightstats import DescrStatsW

from stats_engine import NoAnswer
from stats_engine.one_mean import one_sample_from_summary, one_sample_test, paired_test
from stats_engine.simulation import simulated_share
from stats_engine.tails import cut_off
from stats_engine.two_means import Group
from tests.reference import CASES, assert_matches, each_case

samples = st.lists(st.integers(-999, 999), min_size=2, max_size=30, unique=True)


def fields(run):
    test = run("two-sided")
    return {
        **dict.fromkeys(("mean", "difference"), test.sample.mean),
        **dict.fromkeys(("t", "z"), test.t),
        **dict.fromkeys(("cohens_d", "cohens_dz"), test.cohens_d),
        "se": test.se,
        "df": test.df,
        "ci": test.interval,
        "p_two_sided": test.p_value,
        "p_less": run("less").p_value,
        "p_greater": run("greater").p_value,
    }


@each_case("t_one_sample", lambda case: "undefined" not in case["expected"])
def test_the_one_sample_test_agrees_with_r(case):
    x, null = case["input"]["x"], case["input"]["mu0"]
    assert_matches(case, fields(lambda side: one_sample_test(x, null, alternative=side)))


@each_case("z_test")
def test_the_z_test_agrees_with_r(case):
    x, null, sigma = (case["input"][name] for name in ("x", "mu0", "sigma"))
    actual = fields(lambda side: one_sample_test(x, null, sigma=sigma, alternative=side))
    assert_matches(case, actual)


@each_case("t_paired")
def test_the_paired_test_agrees_with_r(case):
    x, y, level = (case["input"][name] for name in ("x", "y", "confidence"))
    assert_matches(case, fields(lambda side: paired_test(y, x, confidence=level, alternative=side)))


@each_case("t_from_summary")
def test_summary_numbers_agree_with_r(case):
    data = case["input"]
    sample = Group(data["n"], data["mean"], data["sd"])
    actual = fields(lambda side: one_sample_from_summary(sample, data["mu0"], alternative=side))
    for name, side in ("one", "greater"), ("two", "two-sided"):
        critical = cut_off(data["alpha"], df=actual["df"], alternative=side)
        actual[f"t_critical_{name}_sided"] = critical
    assert_matches(case, actual)


@pytest.mark.parametrize(
    "run",
    [
        lambda: one_sample_test(*CASES["undefined_t_constant"]["input"].values()),
        lambda: one_sample_test([3]),
        lambda: one_sample_test([], sigma=1),
        lambda: one_sample_from_summary(Group(5, 1, 0)),
        lambda: one_sample_from_summary(Group(1, 1, 2)),
        lambda: paired_test([1], [2]),
        lambda: paired_test([0.1, 0.7, 5.3], [0.2, 0.8, 5.4]),  # Unequal only by rounding.
    ],
)
def test_no_noise_means_no_answer(run):
    with pytest.raises(NoAnswer):
        run()


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="equally long"):
        paired_test([1, 2, 3], [1, 2])
    with pytest.raises(ValueError, match="sigma"):
        one_sample_test([1, 2], sigma=0)
    with pytest.raises(ValueError, match="null"):
        one_sample_test([1, 2], np.nan)
    with pytest.raises(ValueError, match="SD of 0 or more"):
        one_sample_from_summary(Group(5, 1, -1))


def test_a_known_sd_needs_only_one_value():
    assert one_sample_test([13], 10, sigma=2).t == 1.5


@pytest.mark.parametrize("sigma", [None, 3])
def test_five_normal_values_are_enough_to_hold_the_level(sigma):
    rows = np.random.default_rng(1).normal(7, 3, (4000, 5))
    alarms = simulated_share([one_sample_test(x, 7, sigma=sigma).p_value <= 0.05 for x in rows])
    assert alarms.value == pytest.approx(0.05, abs=3.5 * alarms.error)


def test_the_paired_test_holds_its_level_with_unequal_variances():
    a, noise = np.random.default_rng(2).normal(size=(2, 3000, 6))
    pairs = zip(a, 4 * a + noise, strict=True)
    alarms = simulated_share([paired_test(*pair).p_value <= 0.05 for pair in pairs])
    assert alarms.value == pytest.approx(0.05, abs=3.5 * alarms.error)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(samples, st.integers(-999, 999))
def test_it_agrees_with_statsmodels_at_any_offset(values, null):
    t, p, _ = DescrStatsW(values).ttest_mean(null)
    far = one_sample_test(np.add(values, 1e12), null + 1e12)
    assert (far.t, far.p_value) == pytest.approx((t, p), rel=1e-9, abs=1e-12)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(samples)
def test_a_null_at_the_end_of_the_interval_has_p_equal_to_alpha(values):
    end = one_sample_test(values, confidence=0.9).interval.high
    assert one_sample_test(values, end).p_value == pytest.approx(0.1)
