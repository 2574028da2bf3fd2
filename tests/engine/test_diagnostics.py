"""Regression diagnostics, against R, statsmodels and their definitions."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.diagnostic import het_breuschpagan

from stats_engine import NoAnswer
from stats_engine.diagnostics import (
    bend_check,
    fan_check,
    influence,
    normal_check,
    parallel_lines,
    residual_trend,
)
from stats_engine.least_squares import least_squares
from stats_engine.linear_model import LinearModel, simulate
from stats_engine.regression import regress
from tests.reference import CASES

seeds = st.integers(0, 2**32 - 1)
MESSY = LinearModel(3, 2, 4, bend=6, fan=1, skew=0.5)


@given(seeds)
def test_cooks_distance_is_the_shift_in_the_fit_without_the_point(seed):
    x, y, _ = simulate(MESSY, 9, rng=seed)
    result, whole = regress(x, y), np.polyval(np.polyfit(x, y, 1), x)
    without = [np.polyval(np.polyfit(np.delete(x, i), np.delete(y, i), 1), x) for i in range(9)]
    shifts = ((without - whole) ** 2).sum(axis=1) / (2 * result.residual_sd**2)
    assert influence(result).cooks_distance == pytest.approx(shifts, rel=1e-6)
    assert influence(result).leverage.sum() == pytest.approx(2)


@pytest.mark.parametrize("offset", [0, 1e9])
def test_the_bend_and_fan_checks_agree_with_statsmodels(offset):
    x, y, _ = simulate(MESSY, 40, rng=3)
    line = sm.OLS(y, np.vander(x, 2)).fit()
    parabola = sm.OLS(y, np.vander(x, 3)).fit()
    fit = least_squares(x + offset, y + offset)
    bend = (1 - parabola.ssr / line.ssr, parabola.pvalues[0])
    assert bend_check(fit) == pytest.approx(bend, rel=1e-5)
    trend = parabola.fittedvalues - line.fittedvalues
    assert residual_trend(fit, x + offset) == pytest.approx(trend, abs=1e-5)
    p = het_breuschpagan(line.resid, np.vander(x, 2), robust=True)[1]
    assert fan_check(fit).p_value == pytest.approx(p, rel=1e-5)


def test_the_normal_check_agrees_with_r():
    given = CASES["ols_simple"]["input"]
    check = normal_check(influence(regress(given["X"], given["y"])).standardised)
    assert check.p_value == pytest.approx(0.08629578, rel=1e-5)  # shapiro.test(rstandard(fit))


def test_each_check_flags_about_one_sound_sample_in_twenty():
    flagged, count = [], 1000
    for seed in range(count):
        result = regress(*simulate(LinearModel(0, 1, 1), 30, rng=seed)[:2])
        normal = normal_check(influence(result).standardised)
        checks = bend_check(result.fit), fan_check(result.fit), normal
        flagged.append([check.p_value <= 0.05 for check in checks])
    assert np.mean(flagged, axis=0) == pytest.approx(0.05, abs=3.5 * np.sqrt(0.05 * 0.95 / count))


def test_parallel_lines_are_a_regression_with_a_term_for_each_group():
    x, y, _ = simulate(MESSY, 30, rng=1)
    group = np.arange(30) % 3
    y = y + 5 * group
    *intercepts, slope = sm.OLS(y, np.column_stack([np.eye(3)[group], x])).fit().params
    lines = parallel_lines(x, y, group).values()
    assert [line.slope for line in lines] == pytest.approx([slope] * 3)
    assert [line.predict(0) for line in lines] == pytest.approx(intercepts)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: influence(regress([1, 1, 1, 5], [1, 2, 4, 9])), "One point alone"),
        (lambda: bend_check(least_squares([1, 2, 3], [1, 4, 2])), "needs four points"),
        (lambda: bend_check(least_squares([1, 1, 3, 3], [1, 4, 2, 7])), "three or more values"),
        (lambda: bend_check(least_squares([1, 1, 1, 3, 3], [1, 4, 2, 7, 5])), "three or more"),
        (lambda: bend_check(least_squares([1, 2, 3, 4], [1, 4, 9, 16])), "exactly on a parabola"),
        (lambda: normal_check(np.array([1.0, -1, 1])), "at least 8 points"),
        (lambda: parallel_lines([1, 2], [3, 5], [0, 0]), "two or more groups"),
        (lambda: parallel_lines([1, 1, 2, 2], [3, 5, 4, 9], [0, 0, 1, 1]), "does not vary"),
    ],
)
def test_a_check_with_no_answer_says_why(call, advice):
    with pytest.raises(NoAnswer, match=advice):
        call()


def test_residuals_of_one_size_show_no_fan():
    assert fan_check(least_squares([1, 2, 3, 4], [0.1, 0.7, 0.7, 0.1])).p_value == 1
