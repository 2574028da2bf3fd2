import math

import numpy as np
import pytest
from scipy import stats

from stats_engine import NoAnswer
from stats_engine.power import (
    days_needed,
    effect_for,
    power_arcsine,
    power_t,
    power_two_proportions,
    rough_size,
    size_for,
)
from stats_engine.simulation import simulated_share
from stats_engine.two_proportions import cohens_h, pooled_z
from tests.reference import assert_matches, each_case


@each_case("power_t")
def test_t_power_agrees_with_r(case):
    data = case["input"]

    def power(n):
        return power_t(data["d"], n, **{name: data[name] for name in ("alpha", "design", "sides")})

    if "n" in data:
        assert_matches(case, {"power": power(data["n"])})
    else:
        n = size_for(power, data["power"])
        assert_matches(case, {"n_exact": n, "n": math.ceil(n)})


@each_case("power_two_proportions")
def test_power_for_proportions_agrees_with_r(case):
    data = case["input"]

    def fleiss(n):
        return power_two_proportions(data["p1"], data["p2"], n, alpha=data["alpha"])

    def cohen(n):
        return power_arcsine(cohens_h(data["p1"], data["p2"]), n, alpha=data["alpha"])

    if "n" in data:
        assert_matches(case, {"power": fleiss(data["n"]), "power_arcsine": cohen(data["n"])})
    else:
        n, by_h = size_for(fleiss, data["power"]), size_for(cohen, data["power"])
        assert_matches(case, {"n_exact": n, "n": math.ceil(n), "n_exact_arcsine": by_h})


@pytest.mark.parametrize(
    ("a", "b", "alpha", "power"),
    [(0.1, 0.12, 0.05, 0.8), (0.02, 0.022, 0.01, 0.9), (0.5, 0.55, 0.05, 0.6)],
)
def test_planned_visitors_reach_their_power(a, b, alpha, power):
    n = math.ceil(size_for(lambda n: power_two_proportions(a, b, n, alpha=alpha), power))
    k_a, k_b = np.random.default_rng(4).binomial(n, [a, b], (20_000, 2)).T
    found = simulated_share(np.abs(pooled_z(k_a, n, k_b, n)) >= stats.norm.isf(alpha / 2))
    assert found.value == pytest.approx(power, abs=4 * found.error)


def test_planned_amounts_reach_their_power_with_welchs_test():
    n = math.ceil(size_for(lambda n: power_t(0.5, n), 0.8))
    a, b = np.random.default_rng(5).normal(size=(2, 10_000, n))
    found = simulated_share(stats.ttest_ind(a, b + 0.5, axis=1, equal_var=False).pvalue <= 0.05)
    assert found.value == pytest.approx(0.8, abs=4 * found.error)


@pytest.mark.parametrize("alpha", [0.001, 0.05, 0.2])
def test_t_power_starts_at_alpha_and_only_rises(alpha):
    power = power_t(np.linspace(0, 3, 61)[:, None], np.geomspace(2, 1e6, 80), alpha=alpha)
    assert power[0] == pytest.approx(alpha)
    assert np.diff(power, axis=0).min() > -1e-9
    assert np.diff(power, axis=1).min() > -1e-9


def test_the_smallest_effect_is_the_one_that_the_size_was_planned_for():
    n = 685.5952733607654  # From R, for 10% against 15%.
    lift = effect_for(lambda lift: power_two_proportions(0.1, 0.1 + lift, n), 0.8, largest=0.9)
    assert lift == pytest.approx(0.05)


def test_an_unreachable_power_is_refused():
    with pytest.raises(NoAnswer, match="effect is too small"):
        size_for(lambda n: power_two_proportions(0.1, 0.1, n), 0.8)
    with pytest.raises(NoAnswer, match="groups are too small"):
        effect_for(lambda lift: power_two_proportions(0.9, 0.9 + lift, 20), 0.8, largest=0.09)


def test_days_count_both_groups_and_round_up():
    assert (days_needed(3500, 1000), days_needed(3501, 1000)) == (7, 8)


def test_the_textbook_size_falls_one_short_of_the_exact():
    assert rough_size(0.5, 0.8) == pytest.approx(2 * ((1.959964 + 0.841621) / 0.5) ** 2)
    one_sided = rough_size(0.5, 0.5, design="paired", sides=1)
    assert one_sided == pytest.approx((1.644854 / 0.5) ** 2, rel=1e-6)
    assert math.ceil(rough_size(0.5, 0.8)) == 63
