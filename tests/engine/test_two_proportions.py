import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.proportion import confint_proportions_2indep

from stats_engine import NoAnswer
from stats_engine.bayes_ab import posterior
from stats_engine.beta_binomial import Beta
from stats_engine.two_proportions import (
    Arm,
    absolute_lift,
    cohens_h,
    relative_lift,
    run_experiment,
    sample_ratio_p,
    wald_interval,
    z_test,
)
from tests.reference import assert_matches, each_case

arms = st.integers(1, 10**9).flatmap(lambda n: st.integers(0, n).map(lambda k: Arm(k, n)))
quick = settings(max_examples=80, derandomize=True, deadline=None)


def exact_chance(event, rate_a, rate_b, n):
    """The probability of an event, summed over all but the most unlikely pairs of counts."""
    a, b = (
        [(Arm(k, n), p) for k, p in enumerate(stats.binom.pmf(range(n + 1), n, rate)) if p > 1e-5]
        for rate in (rate_a, rate_b)
    )
    return sum(p * q for first, p in a for second, q in b if event(first, second))


@each_case("two_proportion_z_test")
def test_the_z_test_agrees_with_r(case):
    data = case["input"]
    b, a = Arm(data["k1"], data["n1"]), Arm(data["k2"], data["n2"])
    actual = {
        "difference": absolute_lift(a, b).estimate,
        "z": z_test(a, b).z,
        "p_two_sided": z_test(a, b).p_value,
        "p_less": z_test(a, b, alternative="less").p_value,
        "p_greater": z_test(a, b, alternative="greater").p_value,
        "ci": wald_interval(a, b),
        "cohens_h": cohens_h(a.rate, b.rate),
    }
    assert_matches(case, actual)


@pytest.mark.parametrize("confidence", [0.8, 0.95])
@pytest.mark.parametrize("counts", [(11, 35, 22, 40), (0, 20, 0, 9), (0, 10, 10, 10), (1, 1, 0, 1)])
def test_newcombes_interval_agrees_with_statsmodels(counts, confidence):
    expected = confint_proportions_2indep(
        *counts[2:], *counts[:2], method="newcomb", alpha=1 - confidence
    )
    lift = absolute_lift(Arm(*counts[:2]), Arm(*counts[2:]), confidence=confidence)
    assert lift.interval == pytest.approx(expected, rel=1e-9)


def test_the_relative_interval_nears_the_log_interval_in_large_samples():
    ratios = confint_proportions_2indep(12_000, 10**5, 9000, 90_000, method="log", compare="ratio")
    lift = relative_lift(Arm(9000, 90_000), Arm(12_000, 10**5))
    assert lift.estimate == pytest.approx(0.2)
    assert lift.interval == pytest.approx(np.subtract(ratios, 1), abs=1e-5)


@pytest.mark.parametrize(("rate_a", "rate_b", "n"), [(0.1, 0.12, 400), (0.3, 0.6, 50)])
def test_both_intervals_cover_as_stated(rate_a, rate_b, n):
    for lift, truth in (absolute_lift, rate_b - rate_a), (relative_lift, rate_b / rate_a - 1):
        covered = exact_chance(
            lambda a, b, lift=lift, truth=truth: lift(a, b).interval.covers(truth),
            rate_a,
            rate_b,
            n,
        )
        assert covered == pytest.approx(0.95, abs=0.01)


@pytest.mark.parametrize(("rate", "n"), [(0.1, 500), (0.3, 100)])
def test_the_z_test_holds_its_level(rate, n):
    size = exact_chance(lambda a, b: z_test(a, b).p_value <= 0.05, rate, rate, n)
    assert size == pytest.approx(0.05, abs=0.004)


def test_zero_conversions_have_an_interval_but_no_test_ratio_or_wald_interval():
    nobody, some = Arm(0, 50), Arm(3, 50)
    assert absolute_lift(nobody, nobody).interval.width > 0.1
    assert z_test(nobody, some).z > 0
    for method, other in (z_test, nobody), (relative_lift, some), (wald_interval, some):
        with pytest.raises(NoAnswer):
            method(nobody, other)


def test_the_sample_ratio_check_is_a_chi_square_test():
    expected = stats.chisquare([8900, 1100], [9000, 1000]).pvalue
    assert sample_ratio_p(8900, 1100, planned_share_b=0.1) == pytest.approx(expected, rel=1e-9)


def test_a_slider_changes_the_parameter_and_not_the_luck():
    runs = [
        run_experiment(0.1, rate, n, rng=3) for rate, n in ((0.1, 999), (0.1, 1000), (0.2, 1000))
    ]
    assert runs[1][1].conversions - runs[0][1].conversions in (0, 1)
    assert runs[2][0].conversions == runs[1][0].conversions != runs[1][1].conversions


def test_bad_counts_are_named():
    with pytest.raises(ValueError, match="conversions must be a whole number between 0 and 5"):
        Arm(6, 5)


@quick
@given(arms, arms)
def test_swapping_the_groups_mirrors_everything(a, b):
    lift, mirrored = absolute_lift(a, b), absolute_lift(b, a)
    assert -1 <= lift.interval.low <= lift.estimate <= lift.interval.high <= 1
    assert lift.interval.width > 0
    assert lift.interval.low == pytest.approx(-mirrored.interval.high)
    one, other = posterior(a, b), posterior(b, a)
    assert one.chance_b_better + other.chance_b_better == pytest.approx(1, abs=1e-6)
    assert other.expected_loss - one.expected_loss == pytest.approx(one.mean_difference, abs=1e-6)


@each_case("bayes_ab")
def test_the_posterior_agrees_with_r(case):
    data = case["input"]
    a, b = Arm(data["k_a"], data["n_a"]), Arm(data["k_b"], data["n_b"])
    found = posterior(a, b, prior=Beta(*data["prior"]))
    actual = {
        "prob_b_beats_a": found.chance_b_better,
        "mean_difference": found.mean_difference,
        "expected_loss_choosing_b": found.expected_loss,
    }
    assert_matches(case, actual)


@pytest.mark.parametrize(("n_a", "n_b"), [(1, 1), (50, 5000), (10**6, 20)])
def test_with_no_conversions_the_posterior_chance_has_a_closed_form(n_a, n_b):
    # Each rate is the smallest of n + 1 uniform values; B is higher if the smallest of all is A's.
    chance = posterior(Arm(0, n_a), Arm(0, n_b)).chance_b_better
    assert chance == pytest.approx((n_a + 1) / (n_a + n_b + 2), rel=1e-8)


@pytest.mark.parametrize("counts", [(9, 40, 15, 38), (15, 38, 90, 400)])
def test_the_density_of_the_difference_has_the_chance_as_its_area_above_zero(counts):
    found, lifts = posterior(Arm(*counts[:2]), Arm(*counts[2:])), np.linspace(0, 1, 2001)
    area = np.trapezoid(found.difference_density(lifts), lifts)
    assert area == pytest.approx(found.chance_b_better, abs=1e-4)
