import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import NoAnswer
from stats_engine.anova_experiments import two_way_sample
from stats_engine.tukey import compare_pairs
from stats_engine.two_factors import block_anova, block_table, two_way_anova
from tests.reference import CASES, assert_matches, each_case

TABLE = np.array(CASES["anova_block"]["input"]["table"], dtype=float)


def as_in_r(*tests):
    return {
        "ss": [*(test.ss for test in tests), tests[0].residual_ss],
        "df": [*(test.df for test in tests), tests[0].residual_df],
        "f": [test.f for test in tests],
        "p_values": [test.p_value for test in tests],
    }


@each_case("anova_block")
@pytest.mark.parametrize("offset", [0, 1e9])
def test_blocks_agree_with_r(case, offset):
    result = block_anova(np.array(case["input"]["table"]) + offset)
    assert_matches(case, as_in_r(result.treatment, result.block))


@each_case("anova_two_way")
@pytest.mark.parametrize("offset", [0, 1e9])
def test_two_way_agrees_with_r(case, offset):
    y, a, b = case["input"].values()
    result = two_way_anova(np.round(10 * np.array(y)) + offset, a, b)  # Whole, so 1e9 rounds none.
    actual = as_in_r(result.a, result.b, result.interaction)
    assert_matches(case, actual | {"ss": np.array(actual["ss"]) / 100})
    assert result.a_ignoring_b.ss / 100 == pytest.approx(119.9, abs=0.05)  # R's type I.


def test_empty_cells_cost_the_interaction_degrees_of_freedom():
    y = [3, 5, 4, 8, 9, 7, 6, 12, 15, 11, 2, 4, 9, 10, 14, 13]
    result = two_way_anova(y, list("1111122222333322"), list("1112211222113333"))
    actual = as_in_r(result.a, result.b, result.interaction)
    assert actual["df"] == [2, 2, 2, 9]
    # From R's anova(lm(y ~ b * a)) and anova(lm(y ~ a * b)), and its interval for the first cell.
    assert actual["ss"] == pytest.approx([48.380952381, 126.073809524, 5 / 3, 44 / 3])
    assert result.means[0, 0] + result.margins()[0, 0] == pytest.approx(5.6672725612926)


def test_pairs_in_blocks_agree_with_rs_tukey():
    result = block_anova(TABLE)
    pairs = compare_pairs(result.treatments, result.treatment)
    assert (pairs.low[1], pairs.high[1]) == pytest.approx((-8.9886282552697, -3.01137174473025))


def test_two_treatments_in_blocks_are_a_paired_t_test():
    result, (a, b) = block_anova(TABLE[:, :2]), TABLE.T[:2]
    assert result.treatment.p_value == pytest.approx(stats.ttest_rel(a, b).pvalue)
    assert result.ignoring_blocks.p_value == pytest.approx(stats.ttest_ind(a, b).pvalue)


def test_a_shuffled_list_becomes_the_same_table():
    order = np.random.default_rng(0).permutation(TABLE.size)
    block, treatment = np.divmod(order, 4)
    assert (block_table(TABLE.ravel()[order], block, treatment) == TABLE).all()
    with pytest.raises(NoAnswer, match="exactly one value"):
        block_table(TABLE.ravel()[order][1:], block[1:], treatment[1:])


@given(st.lists(st.integers(-1000, 1000), min_size=5, max_size=5))
def test_moving_whole_blocks_changes_nothing_that_matters(shifts):
    before, after = block_anova(TABLE), block_anova(TABLE + np.array(shifts)[:, None])
    assert after.treatment.f == pytest.approx(before.treatment.f)
    assert np.ptp(after.levelled.mean(axis=1)) == pytest.approx(0, abs=1e-9)


@given(st.integers(2, 4), st.integers(2, 4), st.integers(2, 5))
def test_equal_cells_split_the_total_in_any_order(rows, columns, n):
    y, a, b = two_way_sample(np.zeros((rows, columns)), n, noise=1, rng=1)
    result = two_way_anova(y, a, b)
    assert sum(as_in_r(result.a, result.b, result.interaction)["ss"]) == pytest.approx(
        y.size * y.var()
    )
    assert result.a_ignoring_b.ss == pytest.approx(result.a.ss)


def test_type_ii_keeps_its_level_where_type_i_credits_the_wrong_factor():
    truth, sizes = [[0, 1, 2], [0, 1, 2]], [[12, 4, 2], [2, 4, 12]]
    results = [two_way_anova(*two_way_sample(truth, sizes, noise=1, rng=r)) for r in range(1500)]
    for name, rate in ("a", 0.05), ("interaction", 0.05), ("a_ignoring_b", 0.9):
        found = np.mean([getattr(result, name).p_value <= 0.05 for result in results])
        assert found == pytest.approx(rate, abs=0.02), name


@pytest.mark.parametrize(
    ("analyse", "advice"),
    [
        (lambda: block_anova([[1, 2, 3]]), "two blocks"),
        (lambda: block_anova(np.add.outer([0.1, 0.7, 1.3], [0.2, 0.3])), "no noise"),
        (lambda: two_way_anova([1, 2, 4, 7], [*"aabb"], [*"xxxx"]), "at least two groups"),
        (lambda: two_way_anova([1, 2, 4, 7], [*"aabb"], [*"xyxy"]), "block design"),
        (lambda: two_way_anova([1, 2, 4, 7], [*"aabb"], [*"xxyy"]), "cross each other"),
        (lambda: two_way_anova([0.1, 2, 4, 7] * 3, [*"aabb"] * 3, [*"xyxy"] * 3), "no noise"),
    ],
)
def test_designs_with_no_answer_are_refused(analyse, advice):
    with pytest.raises(NoAnswer, match=advice):
        analyse()
