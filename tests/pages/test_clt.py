"""The claims in the prose of /clt."""

import re

import numpy as np
import pytest
from scipy import stats

from components.teaching import pose
from pages.clt import LESSON, questions
from pages.clt.sampling_settings import Sampling
from tests.reference import CASES
from tests.views import own_table

SAMPLING, SHAPE, RUNNING = LESSON.views


def numbers(**settings):
    return SAMPLING.final(Sampling(settings)).numbers


def test_four_times_the_sample_halves_the_standard_error():
    assert numbers(n=5)["standard_error"] == pytest.approx(0.447, abs=5e-4)
    assert numbers(n=20)["standard_error"] == pytest.approx(0.447 / 2, abs=5e-4)


@pytest.mark.parametrize("n", [1, 5, 100])
@pytest.mark.parametrize("draws", [1000, 20_000])
def test_the_centre_stays_put_and_more_draws_do_not_narrow_the_pile(n, draws):
    shown = numbers(n=n, draws=draws)
    for name, truth in ("mean_of_means", 1), ("sd_of_means", 1 / np.sqrt(n)):
        assert shown[name].value == pytest.approx(truth, abs=4 * shown[name].error)


@pytest.mark.parametrize(
    "settings",
    [{"population": "lognormal", "skew": 1.5}, {"population": "rare", "chance": 0.01, "draws": 10}],
)
def test_the_monte_carlo_error_allows_for_rare_values_not_yet_seen(settings):
    runs = [numbers(**settings, seed=seed) for seed in range(100)]
    truth = runs[0]["standard_error"]
    shown = [run["sd_of_means"] for run in runs]
    assert np.mean([abs(value - truth) < 2 * error for value, error in shown]) > 0.9
    assert all(0 < error < truth for _, error in shown)


@pytest.mark.parametrize("draws", [2, 200])
def test_the_monte_carlo_errors_are_exact_for_a_normal_population(draws):
    shown = numbers(population="normal", n=4, draws=draws)
    assert shown["mean_of_means"].error == pytest.approx(0.5 / draws**0.5)
    of_sd = stats.chi(draws - 1, scale=0.5 / (draws - 1) ** 0.5).std()
    assert shown["sd_of_means"].error == pytest.approx(of_sd)


def test_most_samples_of_30_miss_the_rare_event_and_the_curve_spills_below_zero():
    step = SAMPLING.steps[-1].settings
    assert stats.binom.pmf(0, step["n"], step["chance"]) > 0.5
    shown = numbers(**step)
    assert stats.norm.cdf(0, shown["mu"], shown["standard_error"]) > 0.2


def test_the_cauchy_gets_no_curve_and_says_why():
    scene = SAMPLING.final(Sampling({"population": "cauchy"}))
    assert "no mean and no SD" in scene.reading
    assert not any("normal" in label["text"] for label in scene.figure.panels[-1].labels)


def test_the_axis_holds_still_as_n_slides():
    axes = {SAMPLING.first(Sampling({"n": n})).figure.panels[-1].x for n in (1, 20, 500)}
    assert len(axes) == 1


def scene_of(view, settings, **changes):
    return view.final(view.settings({**settings, **changes}))


def step(view, action):
    return next(each.settings for each in view.steps if each.action == action)


def labels(panel):
    return [label["text"] for label in panel.labels]


@pytest.mark.parametrize("view", [SAMPLING, SHAPE])
def test_pinning_keeps_the_n_of_that_moment(view):
    moved = view.settings({"n": 12}).change({"pin": True}).change({"n": 40})
    assert (moved.pinned, moved.n) == (12, 40)
    assert any("n = 12" in labels(panel) for panel in view.final(moved).figure.panels)


def test_values_beyond_the_axis_are_counted_and_arrowed():
    scene = scene_of(SAMPLING, {"population": "cauchy", "n": 500})
    traces = scene.figure.panels[1].traces
    arrows = sum(t["x"].size for t in traces if "triangle" in t.get("marker", {}).get("symbol", ""))
    assert f"{arrows} values of the latest sample" in scene.note
    assert arrows == pytest.approx(500 * 2 * stats.cauchy.sf(10), abs=20)


def test_a_constant_column_gets_advice_in_every_view():
    for view in LESSON.views:
        settings = view.settings({"data": "own"}, own=own_table(x=[0.1] * 9))
        assert "Choose values that vary" in view.final(settings).reading


def test_thirty_exponential_values_leave_the_tails_lopsided():
    shown = scene_of(SHAPE, {"n": 30}).numbers
    assert (shown["upper_tail"], shown["lower_tail"]) == pytest.approx((0.034, 0.014), abs=5e-4)
    far = SHAPE.prediction.answer(SHAPE.settings(SHAPE.prediction.settings)).value
    assert far == pytest.approx(100 * stats.poisson.cdf(29, 30 + 3.09 * 30**0.5))


@pytest.mark.parametrize(
    ("example", "case"),
    [
        ("Ten dice: a mean of 3 or less", "clt_die"),
        ("A lottery at n = 30: 0.2 or less", "clt_skewed"),
    ],
)
def test_the_worked_examples_show_the_answers_from_r(example, case):
    scene, expected = scene_of(SHAPE, SHAPE.examples[example]), CASES[case]["expected"]
    assert scene.numbers["standard_error"] == pytest.approx(expected["se_of_mean"])
    assert f"is {expected['cdf_exact']:.2%}" in scene.reading
    assert f"at {expected['cdf_clt']:.2%}" in scene.reading


def test_five_uniform_values_are_plenty_and_thirty_rare_ones_are_not():
    flat = scene_of(SHAPE, step(SHAPE, "Try a flat population")).numbers
    assert (flat["lower_tail"], flat["upper_tail"]) == pytest.approx((0.025, 0.025), abs=0.002)
    rare = step(SHAPE, "Try a rare event at n = 30")
    shown = scene_of(SHAPE, rare).numbers
    assert (shown["lower_tail"], shown["upper_tail"]) == pytest.approx((0, 0.061), abs=5e-4)
    assert shown["centre"] < 1.96 * shown["standard_error"]
    shown = scene_of(SHAPE, rare, n=100).numbers
    assert shown["lower_tail"] == pytest.approx(0.95**100)
    assert shown["lower_tail"] < 0.01


def test_small_sample_sds_are_biased_and_maxima_drift_without_narrowing():
    sd = step(SHAPE, "Switch to the SD")
    small, large = (scene_of(SHAPE, sd, n=n).numbers["average"].value for n in (5, 50))
    assert small == pytest.approx(0.87, abs=0.015)
    assert small < large < 1
    for n in 10, 100:
        shown, k = scene_of(SHAPE, {"statistic": "maximum", "n": n}).numbers, np.arange(1, n + 1)
        for name, truth in ("average", sum(1 / k)), ("spread", sum(1 / k**2) ** 0.5):
            assert shown[name].value == pytest.approx(truth, abs=4 * shown[name].error)


@pytest.mark.parametrize(
    ("population", "statistic", "curve"),
    [
        ("exponential", "mean", True),
        ("exponential", "sum", True),
        ("exponential", "maximum", False),
        ("cauchy", "mean", False),
        ("cauchy", "median", True),
        ("die", "median", False),
        ("die", "sd", True),
    ],
)
def test_only_some_statistics_get_a_curve_and_only_the_mean_its_se(population, statistic, curve):
    scene = scene_of(SHAPE, {"population": population, "statistic": statistic})
    assert ("normal curve" in labels(scene.figure.panels[0])) == curve
    assert ("No normal curve" in scene.note) != curve
    assert any("σ/√n" in key.label for key in scene.keys) == (curve and statistic == "mean")


def test_one_value_has_no_sd():
    assert "no SD" in scene_of(SHAPE, {"statistic": "sd", "n": 1}).reading


@pytest.mark.parametrize(
    ("view", "settings"),
    [(SHAPE, {"statistic": name}) for name in ("mean", "sum", "maximum")]
    + [(SHAPE, {"chart": "qq"}), (RUNNING, {}), (RUNNING, {"bias": 50, "zoom": True})],
)
def test_the_later_views_keep_their_scales_as_n_slides(view, settings):
    figures = (view.first(view.settings({**settings, "n": n})).figure for n in (2, 30, 500))
    scales = [[(panel.x, panel.y.ticks and panel.y) for panel in each.panels] for each in figures]
    assert scales[0] == scales[1] == scales[2]


def test_adding_bias_adds_no_key_to_push_its_own_slider_down_a_phone():
    assert len(scene_of(RUNNING, {"bias": 5}).keys) == len(scene_of(RUNNING, {}).keys)


def test_the_funnel_holds_about_95_percent_of_fair_runs():
    shares = [
        scene_of(RUNNING, {"seed": seed}).numbers["share_inside"].value for seed in range(150)
    ]
    assert np.mean(shares) == pytest.approx(0.95, abs=0.016)


def test_bias_hides_in_a_small_sample_and_stays_in_a_huge_one():
    assert (
        scene_of(RUNNING, step(RUNNING, "Bias a small sample")).numbers["share_inside"].value > 0.5
    )
    huge = scene_of(RUNNING, step(RUNNING, "Bias a huge sample")).numbers
    assert huge["share_inside"].value == 0
    assert huge["mean_of_runs"].value == pytest.approx(1.2, abs=4 * huge["mean_of_runs"].error)
    asked = scene_of(RUNNING, RUNNING.prediction.settings).numbers["mean_of_runs"]
    assert asked.value == pytest.approx(1.3, abs=4 * asked.error)


@pytest.mark.parametrize("seed", range(20))
def test_the_numerical_questions_have_the_textbook_answers(seed):
    def figures(text):
        return [float(each.replace(",", "")) for each in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]

    totals, _ = pose(questions.spread_of_totals, seed)
    sd, n = figures(totals.prompt)
    assert figures(totals.right.text) == pytest.approx([sd * n**0.5])
    faults, _ = pose(questions.rare_faults, seed)
    percent, n = figures(faults.prompt)
    none = figures(faults.right.why)[0]
    assert none == pytest.approx(100 * (1 - percent / 100) ** n, abs=0.5)
    assert none > 20


@pytest.mark.parametrize("view", LESSON.views[:2])
def test_the_keys_alone_explain_the_cauchy(view):
    keys = view.first(view.settings({"population": "cauchy"})).keys
    assert "no mean or SD" in keys[0].label
