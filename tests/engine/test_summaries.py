import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stats_engine import summaries
from stats_engine.tails import critical_value, p_value


@given(st.lists(st.integers(-1000, 1000).map(float), min_size=2, max_size=30))
def test_statistics_agree_with_independent_implementations(values):
    rows = np.array([values, values[::-1]])
    twins = {
        summaries.mean: statistics.fmean(values),
        summaries.total: sum(values),
        summaries.median: statistics.median(values),
        summaries.sd: statistics.stdev(values),
        summaries.trimmed_mean: stats.trim_mean(values, 0.2),
        summaries.maximum: max(values),
    }
    for statistic, expected in twins.items():
        assert statistic(rows) == pytest.approx([expected] * 2)


def test_normal_scores_agree_with_r():
    # qnorm(ppoints(n))[1]
    assert summaries.normal_scores(5)[0] == pytest.approx(-1.17976111761, rel=1e-9)
    assert summaries.normal_scores(20)[0] == pytest.approx(-1.95996398454, rel=1e-9)


def test_a_far_tail_is_not_rounded_to_zero():
    assert p_value(12, alternative="greater") == pytest.approx(
        1.77648211208e-33, rel=1e-9, abs=0
    )  # pnorm(-12)


def test_t_on_one_degree_of_freedom_is_the_cauchy():
    assert p_value(1, df=1) == pytest.approx(0.5)
    assert p_value(1, df=1, alternative="less") == pytest.approx(0.75)
    assert critical_value(0.9, df=1) == pytest.approx(np.tan(0.45 * np.pi))
