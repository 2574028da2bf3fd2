import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import NoAnswer
from stats_engine.fisher import shuffled_table, tasting_ways
from stats_engine.permutation import exact_test
from tests.reference import assert_matches, each_case

_ROW = st.tuples(st.integers(0, 4), st.integers(0, 4)).filter(any)
_SIDES = st.sampled_from(["two-sided", "greater", "less"])


@each_case("fisher_exact")
def test_reference_cases(case):
    null = shuffled_table(case["input"]["table"])
    actual = {"p_two_sided": null.fisher_p()}
    actual |= {f"p_{side}": null.fisher_p(side) for side in ("less", "greater")}
    if "odds_ratio_sample" in case["expected"]:
        actual["odds_ratio_sample"] = null.sample_odds_ratio()
        actual["odds_ratio_conditional"] = null.conditional_odds_ratio()
    else:
        with pytest.raises(NoAnswer):
            null.conditional_odds_ratio()
    assert_matches(case, actual)


@pytest.mark.parametrize(
    ("table", "from_r"),
    [
        ([[51_000, 49_000], [49_000, 51_000]], 3.88840222029e-19),
        ([[60_000, 40_000], [52_000, 48_000]], 1.20832258241e-284),
    ],
)
def test_far_tails_of_large_tables(table, from_r):
    assert shuffled_table(table).fisher_p() == pytest.approx(from_r, rel=1e-8, abs=0)


@given(_ROW, _ROW, _SIDES)
def test_it_is_the_permutation_test_of_ones_and_zeros(first, second, side):
    null = shuffled_table([first, second])
    listed = exact_test(np.repeat([1, 0], second), np.repeat([1, 0], first), alternative=side)
    assert null.gaps()[null.place] == pytest.approx(listed.observed, abs=1e-12)
    assert null.p_value(side) == pytest.approx(listed.p_value)
    assert null.fisher_p(side) == pytest.approx(stats.fisher_exact([first, second], side).pvalue)


def test_simulated_tables_are_hypergeometric():
    places = shuffled_table([[0, 7], [5, 6]]).simulate(50_000, rng=1)
    expected = 50_000 * stats.hypergeom.pmf(range(6), 18, 5, 7)
    assert stats.chisquare(np.bincount(places), expected).pvalue > 0.01


@pytest.mark.parametrize("rate", [0.1, 0.5])
def test_false_alarms_stay_under_the_level(rate):
    alarms = sum(
        stats.binom.pmf(a, 9, rate) * stats.binom.pmf(b, 14, rate)
        for a in range(10)
        for b in range(15)
        if shuffled_table([[a, 9 - a], [b, 14 - b]]).fisher_p() <= 0.05
    )
    assert 0 < alarms < 0.04


def test_tasting_ways():
    assert tasting_ways(4) == [1, 16, 36, 16, 1]
    assert sum(tasting_ways(10)) == math.comb(20, 10)


@pytest.mark.parametrize("table", [[[1, 2, 3], [4, 5, 6]], [[1, -2], [3, 4]], [[1.5, 2], [3, 4]]])
def test_bad_tables_are_refused(table):
    with pytest.raises(ValueError, match="table must"):
        shuffled_table(table)
