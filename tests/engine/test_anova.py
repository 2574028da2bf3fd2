import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import NoAnswer
from stats_engine.anova import critical_f, one_way_anova, welch_anova
from tests.reference import CASES, assert_matches, each_case

GROUPS = [np.array(group) for group in CASES["anova_one_way"]["input"]["groups"]]
varied_groups = st.lists(
    st.lists(st.integers(-50, 50), min_size=2, max_size=8, unique=True), min_size=2, max_size=5
)


@each_case("anova_one_way")
def test_one_way_agrees_with_r(case):
    test = one_way_anova(**case["input"])
    actual = {"ss_between": test.ss, "ss_within": test.residual_ss, "f": test.f}
    actual |= {"ms_between": test.ms, "ms_within": test.residual_ms, "p_value": test.p_value}
    actual |= {"df": [test.df, test.residual_df], "eta_squared": test.eta_squared}
    assert_matches(case, actual)


@each_case("anova_welch")
def test_welch_agrees_with_r(case):
    test = welch_anova(**case["input"])
    assert_matches(case, {"f": test.f, "df": [test.df, test.residual_df], "p_value": test.p_value})


@pytest.mark.parametrize(("analyse", "equal_var"), [(one_way_anova, True), (welch_anova, False)])
@pytest.mark.parametrize("shift", [0, 1e6])
def test_two_groups_are_a_t_test_even_in_the_far_tail(analyse, equal_var, shift):
    pair = GROUPS[0], GROUPS[1] + shift
    t, test = stats.ttest_ind(*pair, equal_var=equal_var), analyse(pair)
    assert (test.f, test.p_value) == pytest.approx((t.statistic**2, t.pvalue), rel=1e-8, abs=0)


@pytest.mark.parametrize("analyse", [one_way_anova, welch_anova])
def test_a_large_offset_costs_no_digits(analyse):
    exact = [np.round(group * 64) / 4096 for group in GROUPS]  # Adding 1e9 rounds none of these.
    assert analyse([group + 1e9 for group in exact]).f == pytest.approx(analyse(exact).f, rel=1e-12)


def test_equal_means_give_exactly_zero():
    test = one_way_anova([[0.1, 0.2, 0.6], [0.3, 0.5, 0.1], [0.2, 0.4]])
    assert (test.f, test.p_value) == (0, 1)


def test_a_group_of_one_is_fine_except_for_welch():
    assert one_way_anova([[1, 3], [5]]).f == pytest.approx(3)  # (2 × 1² + 1 × 2²) ÷ 2.
    with pytest.raises(NoAnswer, match="within every group"):
        welch_anova([[1, 3], [5]])


@pytest.mark.parametrize(
    ("groups", "advice"),
    [
        ([[1, 2, 3]], "two groups"),
        ([[1, 2], []], "a value in each"),
        ([[1], [2], [3]], "just one value"),
        ([[0.1] * 3, [0.7] * 7], "do not vary"),
        ([[1e200, 2e200], [3e200, 5e200]], "too large"),
    ],
)
def test_data_with_no_answer_are_refused(groups, advice):
    with pytest.raises(NoAnswer, match=advice):
        one_way_anova(groups)


def test_the_critical_value_is_the_textbooks():
    assert critical_f(2, 15) == pytest.approx(3.6823, abs=1e-4)


@given(varied_groups)
def test_between_and_within_add_up_to_the_total(groups):
    test, every = one_way_anova(groups), np.concatenate(groups)
    assert test.ss + test.residual_ss == pytest.approx(every.size * every.var())


@given(varied_groups, st.sampled_from([-3, 1e-9, 1e12]))
def test_neither_units_nor_order_change_f(groups, scale):
    changed = [scale * (np.array(group) + 7) for group in reversed(groups)]
    assert one_way_anova(changed).f == pytest.approx(one_way_anova(groups).f, abs=1e-9)
