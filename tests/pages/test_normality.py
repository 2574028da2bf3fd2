"""The claims that /normality makes in words."""

import numpy as np
import pytest
from scipy import stats

from components.export import python_script
from pages.normality import LESSON
from stats_engine.normality_tests import critical_distance, null_distances
from tests.reference import CASES
from tests.views import own_table

QQ, KS, SIZE = LESSON.views


def scene(view, settings=None, own=None):
    return view.final(view.settings(settings, own=own))


def step(view, index, **changes):
    return scene(view, {**view.steps[index].settings, **changes})


def answer(view):
    return view.prediction.answer(view.settings(view.prediction.settings)).value


@pytest.mark.parametrize(
    ("example", "words"),
    [
        ("Truly normal", "only luck"),
        ("A long left tail", "left tail"),
        ("Heavy tails", "heavy tails"),
        ("Light tails", "light tails"),
        ("Real data: restaurant bills", "right tail"),
        ("Real data: the logarithms of those bills", "not proof"),
    ],
)
def test_each_example_is_read_as_its_name_says(example, words):
    assert words in scene(QQ, QQ.examples[example]).reading


def test_built_in_tables_agree_with_r():
    heights = scene(QQ, {"data": "heights"}).numbers
    assert (heights["w"], heights["p"]) == pytest.approx((0.925724194103, 0.235332425561))
    stated = scene(KS, KS.examples["15 heights against mean 175 and SD 7"]).numbers
    assert (stated["d"], stated["p"]) == pytest.approx((0.47089223448, 0.00142440631712))
    residuals = scene(QQ, {"data": "iris", "residuals": True}).numbers
    assert (residuals["w"], residuals["p"]) == pytest.approx((0.989475903232, 0.323038842613))


def test_the_steps_on_the_qq_plot_say_what_happens():
    heavy = np.sort(stats.zscore(QQ.settings(QQ.steps[1].settings).source.values))
    assert heavy[0] < -3.3 < 3.3 < heavy[-1]  # Normal scores of 200 end at ±2.8.
    assert "missed it" in step(QQ, 2).reading
    assert step(QQ, 2, n=50).numbers["p"] < 0.05
    assert step(QQ, 3).numbers["p"] < 1e-6 < 0.05 < step(QQ, 3, residuals=True).numbers["p"]
    assert answer(QQ) == pytest.approx(stats.norm.isf(0.5 / 1000), abs=0.2)
    assert np.round(0.5 / stats.norm.sf([2, 3])).tolist() == [22, 370]


def test_a_false_alarm_is_called_one():
    readings = [scene(QQ, {"skew": 0, "seed": seed}).reading for seed in range(200)]
    assert any("false alarm" in reading for reading in readings)
    assert all(("false alarm" in reading) == (" rejects " in reading) for reading in readings)


def test_a_long_column_is_tested_only_on_a_subsample_that_was_asked_for():
    own = own_table(x=np.random.default_rng(0).gamma(50, size=6000))
    whole = scene(QQ, {"data": "own"}, own)
    assert "p" not in whole.numbers
    assert "at most 5,000" in whole.reading
    settings = QQ.settings({"data": "own", "subsample": True}, own=own)
    exec(python_script("", QQ, settings), namespace := {})
    assert QQ.final(settings).numbers == pytest.approx(namespace["results"], rel=1e-6, abs=0)


def test_logarithms_need_positive_values():
    shown = scene(QQ, {"data": "own", "log": True}, own_table(x=[0, 2, 5, 9]))
    assert "above 0" in shown.reading


def test_own_values_against_a_typed_curve_give_rs_answer():
    case = CASES["ks_wrong_mean"]
    x, mean, sd = case["input"].values()
    settings = {"data": "own", "curve": "stated", "centre": mean, "spread": sd}
    numbers = scene(KS, settings, own_table(x=x)).numbers
    assert [numbers["d"], numbers["p"]] == pytest.approx(list(case["expected"].values()))
    assert numbers["simulated_p"].value == pytest.approx(numbers["p"], abs=0.01)


def test_the_steps_on_the_widest_gap_say_what_happens():
    assert scene(KS).numbers["p"] < 0.05
    assert min(step(KS, 0, mean=mean).numbers["p"] for mean in (47, 50, 52)) > 0.05
    assert step(KS, 1).numbers["d"] == pytest.approx(1)
    fitted = step(KS, 2).numbers
    assert fitted["simulated_p"].value < 0.02 < 0.1 < fitted["p"]
    assert answer(KS) < 0.3


@pytest.mark.parametrize("n", [30, 90])
def test_lilliefors_cut_off_is_about_two_thirds_of_the_usual_one(n):
    *_, nulls = null_distances(n, 5000, fitted=True, rng=0)
    cut = np.quantile(nulls, 0.95)
    assert cut / critical_distance(n) == pytest.approx(2 / 3, abs=0.025)
    assert cut * n**0.5 == pytest.approx(0.9, abs=0.04)


def test_the_steps_on_sample_size_say_what_happens():
    slight, severe, normal, differences = (
        {
            name.removeprefix("rejected_by_"): rate.value
            for name, rate in step(SIZE, i).numbers.items()
        }
        for i in range(4)
    )
    assert slight["shapiro"] > 0.97
    assert [slight["t"], normal["shapiro"]] == pytest.approx([0.05, 0.05], abs=0.015)
    assert severe["t"] > 0.1
    assert severe["shapiro"] == pytest.approx(0.5, abs=0.05)
    assert differences["differences"] < 0.2 < 0.9 < differences["shapiro"]
    assert answer(SIZE) < 35


def test_shapiro_wilk_notices_a_skew_soonest():
    shapiro, lilliefors, fitted = scene(
        SIZE, SIZE.examples["Which test notices soonest?"]
    ).numbers.values()
    assert shapiro.value > lilliefors.value + 0.1 > fitted.value + 0.5


def test_a_gap_beyond_every_simulated_one_gives_only_a_bound_on_p():
    view = LESSON.view("ks")
    keys = {key.label: key.text for key in view.final(view.settings({"mean": 30})).keys}
    assert keys["Simulated p"] == f"{1 / 1001:.6f} or less"
    assert "p = 0.000999 or less" in view.final(view.settings({"data": "iris"})).reading
