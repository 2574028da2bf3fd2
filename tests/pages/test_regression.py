"""The claims in the prose of /regression."""

import numpy as np
import pytest
from scipy import stats

from components.controls import Gesture
from components.teaching import pose
from pages.regression import LESSON, questions
from pages.regression.by_eye import handle_places
from pages.regression.repeat import experiment_of
from tests.reference import CASES
from tests.views import own_table

FIT, EYE, DIAGNOSE, REPEAT = LESSON.views


def scene(view, preset=(), **changes):
    return view.final(view.settings({**dict(preset), **changes}))


def step(view, action):
    return next(each.settings for each in view.steps if each.action.startswith(action))


def dragged(settings, handle, x, y):
    edits = settings.controls["points"].after(Gesture("move", handle, ((x, y),)), settings)
    return settings.change({"points": edits})


@pytest.mark.parametrize(
    ("example", "case"),
    [
        ("Study hours and scores", "study_hours_ols"),
        ("Advertising: sales at a budget of 42", "advertising_ols"),
    ],
)
def test_the_worked_examples_show_rs_answers(example, case):
    r, shown = CASES[case]["expected"], scene(FIT, FIT.examples[example]).numbers
    expected = {
        "slope": r["coef"][1],
        "standard_error": r["se"][1],
        "slope_low": r["coef_ci"][1][0],
        "t": r["t"][1],
        "p": r["p_values"][1],
        "r_squared": r["r2"],
        "prediction": r["prediction"][0],
        "mean_high": r["mean_ci"][0][1],
        "new_low": r["prediction_interval"][0][0],
    }
    assert {name: shown[name] for name in expected} == pytest.approx(expected, rel=1e-8, abs=0)


def test_every_figure_follows_a_drag_and_the_axes_do_not():
    before = FIT.settings(FIT.examples["Study hours and scores"])
    old, new = FIT.final(before), FIT.final(dragged(before, 2, 9.5, 55))
    assert all(a.text != b.text for a, b in zip(old.keys, new.keys, strict=True))
    assert len({(each.figure.panels[0].x, each.figure.panels[0].y) for each in (old, new)}) == 1


@pytest.mark.parametrize("view", LESSON.views, ids=lambda view: view.slug)
def test_the_axes_hold_still_as_the_truth_slides(view):
    ends = {}, {"slope": -5}, {"noise": 15}, {"n": 3}, {"n": 500}
    axes = [[(each.x, each.y) for each in scene(view, end).figure.panels] for end in ends]
    assert all(each == axes[0] for each in axes)


@pytest.mark.parametrize(
    ("points", "advice"),
    [
        ("1:gone,2:gone,3:gone", "needs two points"),
        ("1:gone", "any two points"),
        ("1:2:10,2:2:30,3:2:70", "same x"),
        ("1:1:30,2:2:30,3:6:30", "same y"),
        ("1:1:10,2:2:20,3:6:60", "exactly on the line"),
    ],
)
@pytest.mark.parametrize("view", [FIT, DIAGNOSE], ids=["fit", "diagnose"])
def test_degenerate_points_stay_editable_and_get_advice(view, points, advice):
    shown = scene(view, n=3, points=points)
    assert advice in shown.reading
    assert shown.figure.panels[0].grips[0]["ids"].size == 3 - points.count("gone")


def test_an_upload_gives_first_x_then_y():
    table = own_table(dose=[1, 2, 3, 4], effect=[3, 5, 8, 9])
    assert FIT.final(FIT.settings({"data": "own"}, own=table)).numbers["slope"] == pytest.approx(
        2.1
    )


def test_a_middle_point_lifts_the_line_and_a_far_one_swings_it():
    settings = FIT.settings(step(FIT, "Move a middle"))
    x, y, slope = *settings.source[:2], FIT.final(settings).numbers["slope"]
    order = np.argsort(np.abs(x - x.mean()))
    middle, far = (
        abs(FIT.final(dragged(settings, i + 1, x[i], y[i] + 20)).numbers["slope"] - slope)
        for i in order[[0, -1]]
    )
    assert far > 5 * middle


def test_more_data_shrink_only_the_band_for_the_mean():
    shown = scene(FIT, step(FIT, "Take 500"), predict=True, at=5).numbers
    assert shown["mean_high"] - shown["mean_low"] < 1.5
    assert shown["new_high"] - shown["new_low"] == pytest.approx(2 * 1.96 * 7, rel=0.08)
    assert shown["share_in_mean_band"] < 0.15
    assert shown["share_in_new_point_band"] == pytest.approx(0.95, abs=0.03)


def test_the_two_slopes_multiply_to_r_squared_and_meet_as_the_noise_goes():
    noisy, quiet = (scene(FIT, step(FIT, "Swap"), noise=noise).numbers for noise in (12, 0.25))
    assert noisy["slope"] * noisy["slope_of_x_on_y"] == pytest.approx(noisy["r_squared"])
    assert noisy["r_squared"] < 0.5
    assert quiet["slope"] * quiet["slope_of_x_on_y"] == pytest.approx(1, abs=0.01)


def test_a_right_model_can_have_a_low_r_squared():
    shown = scene(FIT, step(FIT, "Fit a right model")).numbers
    assert shown["r_squared"] < 0.15
    assert 0.5 < shown["slope_low"] < 1.5 < shown["slope_high"]


def test_the_study_interval_misses_and_repeat_shows_that_some_must():
    shown = scene(FIT, step(FIT, "Meet an interval"))
    assert "2.810 to 4.333" in shown.reading
    assert "misses the true slope, 4.5" in shown.reading
    repeated = scene(REPEAT, step(REPEAT, "Repeat the study"))
    coverage = repeated.numbers["slope_coverage"]
    assert coverage.value == pytest.approx(0.95, abs=3 * coverage.error)
    assert "one of those that miss" in repeated.reading
    assert ": 0 missed" not in repeated.figure.panels[0].title


def test_least_squares_is_hidden_until_it_is_revealed():
    hidden, revealed = (EYE.settings({"data": "study", "reveal": on}) for on in (False, True))
    assert "3.571" not in repr(EYE.final(hidden)) + EYE.maths(hidden)
    assert "3.571" in EYE.final(revealed).reading
    assert "0.7671" in EYE.final(revealed).reading
    r = CASES["study_hours_ols"]["expected"]
    least = r["residual_se"] ** 2 * r["df_residual"]
    assert EYE.final(revealed).numbers["least_total"] == pytest.approx(least)
    assert EYE.prediction.answer(revealed).value == pytest.approx(100 * (1 - r["r2"]))
    assert f"{np.sqrt(r['r2']):.2f}" in EYE.prediction.prompt


@pytest.mark.parametrize("data", EYE.settings.data.tables)
def test_the_handles_can_come_close_to_the_least_total(data):
    settings = EYE.settings({"data": data, "reveal": True})
    line = np.polyfit(*settings.source[:2], 1)
    for name, (x, _) in zip(("left", "right"), handle_places(settings), strict=True):
        gesture = Gesture("move", path=((x, np.polyval(line, x)),))
        settings = settings.change({name: settings.controls[name].after(gesture, settings)})
    shown = EYE.final(settings).numbers
    assert 1 <= shown["your_total"] / shown["least_total"] < 1.02


def test_least_squares_is_flatter_than_the_clouds_long_axis():
    settings = EYE.settings(step(EYE, "Follow"))
    (x, y), shown = settings.source[:2], EYE.final(settings).numbers
    assert shown["your_slope"] == pytest.approx(y.std() / x.std(), rel=0.02)
    assert 0 < shown["slope"] < 0.6 * shown["your_slope"]


def test_one_wild_square_outweighs_the_rest():
    preset = step(EYE, "Add one wild")
    wild, tame = scene(EYE, preset).numbers, scene(EYE, preset, points="").numbers
    assert wild["your_total"] > 2 * tame["your_total"]
    assert wild["slope"] < tame["slope"] / 3


@pytest.mark.parametrize(
    ("example", "verdict"),
    [
        ("Nothing wrong", "no clear bend or fan"),
        ("A curve with a high R²", "These bend"),
        ("A fan", "fan out to the right"),
        ("Skewed noise", "These depart"),
        ("One far outlier", "Check that point"),
        ("Simpson's paradox", "a reversal"),
        ("Real curve: wealth and life expectancy", "These bend"),
        ("Real fan: bills and tips", "fan out to the right"),
        ("Real Simpson: penguins' bills", "a reversal"),
    ],
)
def test_each_example_is_diagnosed_as_it_is_named(example, verdict):
    assert verdict in scene(DIAGNOSE, DIAGNOSE.examples[example]).reading


def test_a_curve_can_have_a_high_r_squared():
    shown = scene(DIAGNOSE, step(DIAGNOSE, "Fit a curve")).numbers
    assert shown["r_squared"] == pytest.approx(0.9, abs=0.04)
    assert stats.linregress(np.arange(1, 11), np.arange(1, 11) ** 2).rvalue ** 2 == pytest.approx(
        0.95, abs=0.005
    )


def test_influence_takes_both_a_miss_and_leverage():
    settings = DIAGNOSE.settings(step(DIAGNOSE, "Give one point"))
    sideways = dragged(settings, 1, 3, settings.source.y[0])
    far, on_line, near = (
        DIAGNOSE.final(each).numbers["cooks_distance"]
        for each in (settings, settings.change({"strength": 0}), sideways)
    )
    assert far > 1 > max(on_line, near)


def test_the_outlier_is_as_the_prediction_describes_it():
    x, y = DIAGNOSE.settings(DIAGNOSE.prediction.settings).source[:2]
    assert (x.size, x[0], y[0]) == pytest.approx((30, 9.5, 30 + 4 * 9.5 - 60))
    assert 0 < x[1:].min() < x[1:].max() < 5.5


def test_lurking_groups_pass_both_checks_and_reverse_the_slope():
    preset = step(DIAGNOSE, "Uncover")
    hidden, split = scene(DIAGNOSE, preset).numbers, scene(DIAGNOSE, preset, split=True).numbers
    assert min(hidden["p_bend"], hidden["p_fan"]) > 0.05
    assert hidden["slope"] < -3
    assert split["slope_within_groups"] == pytest.approx(3, abs=0.5)


def test_five_groups_are_all_named():
    note = scene(DIAGNOSE, data="countries", split=True).note
    assert all(name in note for name in ("Africa", "Americas", "Asia", "Europe", "Oceania"))


def test_a_point_in_no_group_is_left_out_of_the_slope_within_groups():
    preset = DIAGNOSE.examples["Real Simpson: penguins' bills"]
    before, after = scene(DIAGNOSE, preset), scene(DIAGNOSE, preset, points="new:58:13")
    within = before.numbers["slope_within_groups"]
    assert after.numbers["slope_within_groups"] == pytest.approx(within)
    assert "no group" in after.note


def test_the_study_is_repeated_with_no_assumption_broken():
    linked = REPEAT.settings({"study": True, "broken": "curve"})
    switched = REPEAT.settings({"broken": "curve"}).change({"study": True})
    for settings in linked, switched:
        slope = REPEAT.final(settings).numbers["mean_slope"]
        assert slope.value == pytest.approx(4.5, abs=3 * slope.error)


def test_a_bend_leaves_the_mean_covered_only_where_the_line_crosses_it():
    preset, crossing = step(REPEAT, "Bend"), round(5 - 5 / np.sqrt(3), 1)
    covered = [scene(REPEAT, preset, at=x).numbers["mean_coverage"].value for x in (crossing, 5, 9)]
    assert covered[0] > 0.95
    assert max(covered[1:]) < 0.05


@pytest.mark.parametrize("n", [30, 500])
def test_dependent_noise_halves_the_coverage_at_any_n(n):
    coverage = scene(REPEAT, step(REPEAT, "Make the noise"), n=n).numbers["slope_coverage"]
    assert coverage.value == pytest.approx(0.5, abs=0.06)


def test_a_fan_is_covered_on_the_left_and_missed_on_the_right():
    left, right = (scene(REPEAT, step(REPEAT, "Fan"), at=x).numbers for x in (1, 9))
    for band in "mean_coverage", "new_point_coverage":
        assert left[band].value > 0.98
        assert right[band].value < 0.82
    assert left["slope_coverage"].value < 0.9
    low, high = experiment_of(REPEAT.settings(REPEAT.prediction.settings)).model.sd(
        np.array([0, 10])
    )
    assert round(high / low) == 8


def test_least_squares_wins_the_race_under_skew():
    shown = scene(REPEAT, step(REPEAT, "Skew")).numbers
    assert shown["sd_least_squares"].value < shown["sd_halves"].value < shown["sd_ends"].value


def test_the_slope_the_other_way_is_r_squared_over_the_first():
    for seed in range(20):
        question, _ = pose(questions.slope_the_other_way, seed)
        words = question.prompt.replace(". ", " ").split()
        slope, r_squared = float(words[words.index("and") - 1]), float(words[words.index("=") + 1])
        assert float(question.right.text.split()[1]) == pytest.approx(r_squared / slope, abs=0.006)


def test_with_no_noise_the_line_is_exact_and_the_keys_keep_their_places():
    texts = [key.text for key in scene(FIT, {"noise": 0}).keys]
    assert texts == ["3.000", "1.000", "undefined", "undefined"]
    assert len(texts) == len(scene(FIT, {}).keys)
