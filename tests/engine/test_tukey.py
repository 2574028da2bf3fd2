import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine.tukey import critical_range, range_tail, tukey_hsd
from tests.reference import assert_matches, each_case


@each_case("tukey_hsd")
@pytest.mark.parametrize("offset", [0, 1e9])
def test_tukey_agrees_with_r(case, offset):
    groups = [np.array(group) + offset for group in case["input"]["groups"]]
    found = tukey_hsd(groups, confidence=case["input"].get("confidence", 0.95))
    p = np.array([found.p_value(pair) for pair in range(len(found.pairs))])
    actual = {"pairs": found.pairs, "difference": found.differences, "p_adjusted": p}
    assert_matches(case, actual | {"ci_low": found.low, "ci_high": found.high})
    assert (found.significant == (found.low * found.high > 0)).all()


@pytest.mark.parametrize("df", [1, 2, 7, 100, 200_000])
@pytest.mark.parametrize("q", [0.01, 1, 4, 15, 45])
def test_the_range_of_two_is_a_t_however_far_out(q, df):
    assert range_tail(q, 2, df) == pytest.approx(2 * stats.t.sf(q / 2**0.5, df), rel=1e-9, abs=0)


@pytest.mark.parametrize("groups", [3, 10, 30])
@pytest.mark.parametrize("df", [1, 4, 60])
def test_the_tail_agrees_with_scipy(groups, df):
    for q in 1, 3.5, 7:
        expected = stats.studentized_range.sf(q, groups, df)
        assert range_tail(q, groups, df) == pytest.approx(expected, rel=1e-7)


def test_critical_values_are_the_textbooks():
    found = critical_range(3, 10), critical_range(10, 20, 0.99), critical_range(2, 1)
    assert found == pytest.approx((3.877, 6.087, 17.969), abs=1e-3)


@given(st.floats(0, 40), st.integers(2, 30), st.integers(1, 100_000))
def test_the_adjusted_p_lies_between_one_tests_and_bonferronis(q, groups, df):
    one = 2 * stats.t.sf(q / 2**0.5, df)
    assert one * (1 - 1e-8) <= range_tail(q, groups, df) <= one * groups * (groups - 1) / 1.9999
