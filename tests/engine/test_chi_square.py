import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import stats

from stats_engine import NoAnswer
from stats_engine.chi_square import cross_count, goodness_of_fit, hardy_weinberg, independence_test
from stats_engine.chi_square_level import false_alarms
from stats_engine.chi_square_null import exact_p, sampled_counts, shuffled_tables
from stats_engine.fisher import shuffled_table
from tests.reference import CASES, assert_matches, each_case

_TABLES = arrays(int, st.tuples(st.integers(2, 4), st.integers(2, 4)), elements=st.integers(0, 9))


def fields(test):
    found = {"chi2": test.statistic, "df": test.df, "p_value": test.p_value}
    return found | {"expected_counts": test.expected}


def last(steps):
    *_, values = steps
    return values


@each_case("chi2_independence")
def test_independence(case):
    test = independence_test(case["input"]["table"], yates=case["input"].get("yates", False))
    actual = fields(test) | {"pearson_residuals": test.residuals(), "cramers_v": test.effect}
    actual |= {"cells_expected_below_5": test.small_cells, "p_exact_conditional": exact_p(test)}
    assert_matches(case, actual)


@each_case("chi2_goodness_of_fit")
def test_goodness_of_fit(case):
    given = case["input"]
    estimated = given.get("estimated_parameters", 0)
    test = goodness_of_fit(given["observed"], given["probs"], estimated=estimated)
    assert_matches(case, fields(test))


def test_hardy_weinberg_shares():
    given = CASES["gof_estimated"]["input"]
    np.testing.assert_allclose(hardy_weinberg(given["observed"]), given["probs"])


def test_a_far_tail_and_huge_counts():
    from_r = 2.50915809676e-280
    assert independence_test([[900, 100], [100, 900]]).p_value == pytest.approx(from_r, 1e-9, abs=0)
    # Every cell misses an expected 10¹² by 10⁶.
    huge = 10**12 + 10**6 * np.array([[1, -1], [-1, 1]])
    assert independence_test(huge).statistic == pytest.approx(4, rel=1e-9)


@given(_TABLES, st.integers(2, 50))
def test_any_table_agrees_with_scipy_once_empty_lines_are_gone(table, times):
    kept = table[table.any(axis=1)][:, table.any(axis=0)]
    assume(min(kept.shape) >= 2)
    test, expected = independence_test(table), stats.chi2_contingency(kept, correction=False)
    assert (test.statistic, test.p_value, test.df) == pytest.approx(tuple(expected)[:3], abs=1e-9)
    assert test.effect == pytest.approx(stats.contingency.association(kept), abs=1e-9)
    larger = independence_test(times * table.T)
    assert (larger.statistic, larger.effect) == pytest.approx((times * test.statistic, test.effect))


@given(arrays(int, (2, 2), elements=st.integers(1, 30)))
def test_the_exact_p_of_a_2_by_2_table_is_that_of_the_gap_in_shares(table):
    assert exact_p(independence_test(table)) == pytest.approx(shuffled_table(table).p_value())


def test_shuffles_keep_the_totals_and_find_the_exact_p():
    test = independence_test([[4, 0, 1, 0], [1, 3, 2, 0], [0, 0, 0, 0], [1, 1, 5, 0]])
    null = shuffled_tables(test, rng=1)
    for axis in 0, 1:
        np.testing.assert_array_equal(null.tables[700].sum(axis), test.observed.sum(axis))
    statistics = last(null.statistics(40_000))
    assert statistics[700] == pytest.approx(independence_test(null.tables[700]).statistic)
    assert test.extreme(statistics).mean() == pytest.approx(exact_p(test), abs=0.0025)
    # With fixed totals, the mean is df × N / (N − 1).
    assert statistics.mean() == pytest.approx(4 * 18 / 17, abs=0.04)


def test_the_curve_holds_its_level_with_large_counts():
    fitted = goodness_of_fit([360, 480, 160], [36, 48, 16], estimated=1)
    two_way = independence_test([[200, 300, 250], [400, 350, 100], [90, 80, 70]])
    fixed = goodness_of_fit([315, 108, 101, 32], [9, 3, 3, 1])
    for test, null in (
        (two_way, shuffled_tables(two_way, rng=2)),
        (fixed, sampled_counts(fixed, rng=3)),
        (fitted, sampled_counts(fitted, refit=hardy_weinberg, rng=4)),
    ):
        rejected = last(null.statistics(20_000)) >= stats.chi2.isf(0.05, test.df)
        assert rejected.mean() == pytest.approx(0.05, abs=0.005)


def test_false_alarms_add_up_the_rejected_tables():
    expected = np.zeros(3)
    for a, b in np.ndindex(6, 21):
        if 0 < a + b < 25:
            table = [[a, 5 - a], [b, 20 - b]]
            p = [stats.chi2_contingency(table, correction=yates).pvalue for yates in (False, True)]
            rejected = np.array([*p, shuffled_table(table).p_value()]) <= 0.05
            expected += rejected * stats.binom.pmf(a, 5, 0.2) * stats.binom.pmf(b, 20, 0.2)
    np.testing.assert_allclose(false_alarms(5, 20, 0.2), expected, rtol=1e-8)


@given(st.integers(1, 40), st.integers(1, 300), st.floats(0.01, 0.99))
def test_the_exact_test_never_passes_its_level(n_a, n_b, rate):
    found = false_alarms(n_a, n_b, rate)
    assert found.exact <= 0.05
    assert found.yates <= found.curve


def test_cross_count():
    down, across, counts = cross_count(np.array([5, 2, 5, 5]), np.array([1, 0, 1, 7]))
    assert (down.tolist(), across.tolist()) == ([2, 5], [0, 1, 7])
    assert counts.tolist() == [[1, 0, 0], [0, 2, 1]]


def test_refusals():
    for table in [[0, 0], [0, 0]], [[3, 4], [0, 0]], [[3, 4, 5]]:
        with pytest.raises(NoAnswer, match="two rows"):
            independence_test(table)
    for counts, ratio in ([0, 0], [1, 1]), ([3, 4], [1, 0]), ([3, 0], [1, 0]):
        with pytest.raises(NoAnswer):
            goodness_of_fit(counts, ratio)
    with pytest.raises(ValueError, match="whole numbers"):
        independence_test([[0.5, 0.5], [0.2, 0.8]])
    assert exact_p(independence_test(np.full((4, 4), 50))) is None
