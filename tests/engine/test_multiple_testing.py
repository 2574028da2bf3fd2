import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from statsmodels.stats.multitest import multipletests

from stats_engine.multiple_testing import (
    adjust_p_values,
    familywise_rate,
    observed_lifts,
    two_sided_p,
    winners_excess,
)
from stats_engine.simulation import simulated_mean, simulated_share
from tests.reference import assert_matches, each_case


def p_values(truth, shared):
    return two_sided_p(observed_lifts(truth, 1, experiments=30_000, shared_control=shared, rng=8))


@each_case("adjust_p_values")
def test_adjusted_p_values_agree_with_r(case):
    names = {"p_bonferroni": "bonferroni", "p_holm": "holm", "p_benjamini_hochberg": "bh"}
    p = case["input"]["p"]
    assert_matches(case, {name: adjust_p_values(p, method) for name, method in names.items()})


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([0, 0.01, 1]) | st.floats(0, 1), min_size=1, max_size=12))
def test_rows_with_ties_agree_with_statsmodels(p):
    expected = multipletests(p, method="fdr_bh")[1]
    assert adjust_p_values([p, p[::-1]], "bh") == pytest.approx(
        np.array([expected, expected[::-1]])
    )
    holm = adjust_p_values(p, "holm")
    assert np.all((expected <= holm + 1e-15) & (holm <= adjust_p_values(p, "bonferroni")))


@pytest.mark.parametrize("shared", [False, True])
def test_the_uncorrected_rate_is_what_simulation_finds(shared):
    alarms = simulated_share((p_values(np.zeros(20), shared) <= 0.05).any(axis=1))
    expected = familywise_rate(20, shared_control=shared)
    assert alarms.value == pytest.approx(expected, abs=3.5 * alarms.error)
    assert familywise_rate([0, 1], shared_control=shared) == pytest.approx([0, 0.05])


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("real", [0, 5, 15])
def test_holm_holds_the_family_wise_rate(real, shared):
    p = p_values(np.where(np.arange(20) < real, 4, 0), shared)
    alarms = simulated_share((adjust_p_values(p, "holm")[:, real:] <= 0.05).any(axis=1))
    assert 0.02 < alarms.value < 0.05 + 3 * alarms.error


def test_benjamini_hochberg_holds_the_false_share_but_not_the_family_wise_rate():
    declared = adjust_p_values(p_values([3] * 10 + [0] * 10, False), "bh") <= 0.05
    false = declared[:, 10:].sum(axis=1)
    share = simulated_mean(false / np.maximum(declared.sum(axis=1), 1))
    assert share.value == pytest.approx(0.05 * 10 / 20, abs=3.5 * share.error)
    assert np.mean(false > 0) > 0.1


@pytest.mark.parametrize(
    ("truth", "expected"),
    [([0], 0), ([1, 1], np.pi**-0.5), ([2, 2, 2], 1.5 * np.pi**-0.5), ([0, 20], 0)],
)
def test_the_winners_excess_is_the_expected_maximum_of_normals(truth, expected):
    observed = observed_lifts(truth, 1, experiments=30_000, rng=9)
    excess = simulated_mean(winners_excess(observed, np.array(truth)))
    assert excess.value == pytest.approx(expected, abs=3.5 * excess.error)


def test_more_comparisons_extend_the_same_experiments():
    few, more = (observed_lifts(np.zeros(m), 1, experiments=5, rng=1) for m in (3, 7))
    assert np.array_equal(few, more[:, :3])


def test_a_p_value_outside_0_to_1_is_refused():
    with pytest.raises(ValueError, match="between 0 and 1"):
        adjust_p_values([0.5, np.nan])
