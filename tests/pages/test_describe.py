"""The claims that /describe makes in words and examples."""

import numpy as np
import pytest
from scipy import special, stats

from pages.describe import LESSON
from stats_engine.descriptives import describe
from stats_engine.finite_population import variance_estimates
from tests.reference import CASES
from tests.views import own_table

CENTRE, SPREAD, SAMPLES, DIVISOR = LESSON.views


def numbers(view, preset=None, own=None):
    return view.final(view.settings(preset, own=own)).numbers


def step(view, action):
    return next(each.settings for each in view.steps if each.action == action)


@pytest.mark.parametrize(
    ("example", "case"),
    [
        ("Nine small numbers: mean, median and mode", "nine_values_centre"),
        ("A tail on the right: waiting times", "describe_right_skew"),
        ("A tail on the left: an easy quiz", "describe_left_skew"),
        ("Right skew, yet mean below median", "describe_skew_rule_fails"),
    ],
)
def test_examples_of_centre_show_rs_answers(example, case):
    r = CASES[case]["expected"]
    expected = {name: r[name] for name in ("n", "mean", "median")}
    expected |= {"smallest_mode": r["modes"][0], "skewness": r["skew_g1"]}
    assert numbers(CENTRE, CENTRE.examples[example]) == pytest.approx(expected)


def test_the_game_scores_show_rs_answers():
    r = CASES["game_points_spread"]["expected"]
    expected = {name: r[name] for name in ("range", "q1", "q3", "iqr")}
    expected |= {"variance": r["var_sample"], "sd": r["sd_sample"], "outliers": 0}
    shown = numbers(SPREAD, SPREAD.examples["15 game scores: the 80th percentile"])
    assert shown == pytest.approx(expected | {"percentile": r["quantiles"][1]})
    table = dict(
        SPREAD.final(SPREAD.settings(SPREAD.examples["15 game scores: every figure"])).grid.rows
    )
    assert (table["Variance, ÷ (n − 1)"], table["Variance, ÷ n"]) == ("400.64", "373.93")
    reading = SPREAD.final(SPREAD.settings(step(SPREAD, "Find a percentile"))).reading
    assert "is 39.8:" in reading
    assert "3 of the 15 below" in reading


def test_the_bosss_pay_moves_the_mean_and_hardly_the_median():
    assert CENTRE.prediction.answer(CENTRE.settings(CENTRE.prediction.settings)).value == 35 + 6
    medians = [numbers(CENTRE, {"value": pay})["median"] for pay in (10, 28, 30, 32, 120)]
    assert medians == [28, 28, 30, 32, 32]
    assert "7 values below" in CENTRE.final(CENTRE.settings({"value": 120})).reading


def test_the_bosss_pay_stretches_every_ruler_but_the_iqr():
    before, over, after = (numbers(SPREAD, {"value": pay}) for pay in (63, 65, 120))
    assert (before["range"], after["range"], before["iqr"], after["iqr"]) == (43, 100, 16, 16)
    assert after["sd"] > 2 * before["sd"]
    assert (before["outliers"], over["outliers"]) == (0, 1)


def test_edited_dots_and_the_slider_are_all_counted():
    edits = {"points": "1:50:0,2:gone,new:70:0,9:gone", "value": 100}
    assert numbers(CENTRE, edits)["mean"] == pytest.approx(
        np.mean([50, 24, 28, 32, 36, 40, 48, 70, 100])
    )


def test_nine_bills_are_flagged_all_on_the_right():
    d = SPREAD.settings({"data": "tips"}).summary
    assert np.count_nonzero(d.outliers > d.median) == d.outliers.size == 9


def test_the_fences_flag_seven_in_a_thousand_normal_values():
    normal = describe(special.ndtri((np.arange(100_000) + 0.5) / 100_000))
    assert round(normal.outliers.size / 100) == 7


def test_every_row_of_a_big_table_counts():
    values = 1e9 + np.random.default_rng(1).normal(size=200_000)
    shown = numbers(SPREAD, {"data": "own"}, own_table(x=values))
    assert shown["sd"] == pytest.approx((values - 1e9).std(ddof=1), rel=1e-8)


def test_samples_of_five_span_little_over_half_of_the_range():
    settings = SAMPLES.settings(SAMPLES.prediction.settings)
    values = settings.population.ordered
    assert (values.size, values[0], values[-1]) == (342, 172, 231)
    # The chance that the ith smallest is the largest of five.
    largest = special.comb(np.arange(342), 4) / special.comb(342, 5)
    exact = largest @ (values - values[::-1])
    average = SAMPLES.final(settings).numbers["average_statistic"]
    assert average.value == pytest.approx(exact, abs=3 * average.error)
    assert 0.5 < exact / 59 < 0.6


def test_a_census_finds_the_parameter():
    shown = numbers(SAMPLES, step(SAMPLES, "Measure everyone"))
    assert shown["statistic"] == pytest.approx(shown["parameter"])


@pytest.mark.parametrize(("data", "n"), [("penguins", 2), ("penguins", 4), ("tips", 5), ("die", 3)])
def test_only_n_minus_1_is_right_on_average(data, n):
    shown = numbers(DIVISOR, {"data": data, "n": n, "draws": 20_000})
    for name, share in ("average_over_n", (n - 1) / n), ("average_over_n_minus_1", 1):
        assert shown[name].value == pytest.approx(share * shown["truth"], abs=3 * shown[name].error)


def test_the_sd_runs_low_and_so_do_most_variances():
    shown = numbers(DIVISOR, step(DIVISOR, "Take square roots"))
    average = shown["average_over_n_minus_1"]
    assert average.value + 10 * average.error < shown["truth"]
    population = DIVISOR.settings().population
    rows = np.random.default_rng(1).choice(population.ordered, (5000, 3))
    low = np.count_nonzero(variance_estimates(rows)[:, 1] < population.population_variance)
    assert stats.binomtest(low, 5000).proportion_ci().low > 0.5


def test_a_mean_of_zero_reads_as_zero():
    settings = CENTRE.settings({"data": "own"}, own=own_table(x=[-0.1, 0.3, -0.2]))
    assert CENTRE.final(settings).keys[0].text == "0"
