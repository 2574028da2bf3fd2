import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import NoAnswer
from stats_engine.impurity import error_rate, impurity, split_gain
from tests.reference import assert_matches, each_case

_COUNTS = st.lists(st.integers(1, 50), min_size=3, max_size=3)


@each_case("impurity")
def test_impurity_agrees_with_r(case):
    counts = case["input"]["counts"]
    assert_matches(case, {"entropy_bits": impurity(counts), "gini": impurity(counts, "gini")})


@each_case("information_gain")
def test_gain_agrees_with_r(case):
    entropy, gini = (split_gain(case["input"]["children"], each) for each in ("entropy", "gini"))
    actual = {"parent_entropy": entropy.parent, "child_entropy": entropy.children}
    assert_matches(case, actual | {"information_gain": entropy.gain, "gini_decrease": gini.gain})


@given(_COUNTS)
def test_the_measures_are_ordered_and_peak_at_an_even_mix(counts):
    assert error_rate(counts) - 1e-12 <= impurity(counts, "gini") <= 2 / 3 + 1e-12
    assert impurity(counts, "gini") <= impurity(counts) <= np.log2(3) + 1e-12


@given(_COUNTS, _COUNTS)
def test_gain_is_the_likelihood_ratio_statistic_rescaled(left, right):
    g = stats.chi2_contingency([left, right], lambda_="log-likelihood").statistic
    rescaled = 2 * sum(left + right) * np.log(2) * split_gain([left, right]).gain
    assert rescaled == pytest.approx(g, abs=1e-9)


@pytest.mark.parametrize("children", [[[3, 7], [0, 0]], [[1, 2], [7, 14]]])
def test_a_split_that_changes_no_share_gains_exactly_nothing(children):
    assert split_gain(children).gain == 0


def test_bad_counts_are_refused():
    with pytest.raises(NoAnswer, match="empty"):
        impurity([0, 0])
    with pytest.raises(ValueError, match="not negative"):
        impurity([2, -1])
    with pytest.raises(ValueError, match="criterion"):
        impurity([2, 1], "nats")
    with pytest.raises(ValueError, match="children"):
        split_gain([2, 1])
