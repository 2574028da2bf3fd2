"""The claims in the prose of /correlation."""

import numpy as np
import pytest
from scipy import stats

from components.controls import Gesture
from components.teaching import pose
from pages.correlation import LESSON, questions
from pages.correlation.coefficient import r_text
from tests.reference import CASES
from tests.views import own_table

AREAS, GUESS, SHAPES, REPEAT = LESSON.views


def shown(view, preset=(), **changes):
    return view.final(view.settings({**dict(preset), **changes})).numbers


def step(view, action):
    return next(each.settings for each in view.steps if each.action.startswith(action))


def answer(view):
    return view.prediction.answer(view.settings(view.prediction.settings)).value


def test_the_powers_of_three_show_rs_answers():
    r, numbers = (
        CASES["correlation_curved"]["expected"],
        shown(SHAPES, SHAPES.examples["Powers of 3"]),
    )
    assert numbers == pytest.approx(
        {
            "pearson": r["pearson_r"],
            "pearson_low": r["pearson_ci"][0],
            "pearson_high": r["pearson_ci"][1],
            "p_pearson": r["pearson_p"],
            "spearman": 1,
            "p_spearman": r["spearman_p_exact"],
        }
    )


def test_the_study_hours_show_regressions_r_squared_and_slope():
    r = CASES["study_hours_ols"]["expected"]
    numbers = shown(AREAS, AREAS.examples["Study hours and scores"])
    assert (numbers["r_squared"], numbers["slope"]) == pytest.approx((r["r2"], r["coef"][1]))


def test_the_rectangles_steps():
    opening, squeezed = shown(AREAS), shown(AREAS, step(AREAS, "Squeeze"))
    assert squeezed["r"] == pytest.approx(opening["r"])
    assert squeezed["covariance"] == pytest.approx(opening["covariance"] / 4)
    assert (round(opening["r"], 2), round(opening["r"] ** 2, 2)) == (0.6, 0.36)
    cancelled = shown(AREAS, step(AREAS, "Cancel"))
    assert 0.75 < cancelled["negative_area"] / cancelled["positive_area"] < 1
    assert shown(AREAS, step(AREAS, "Cancel"), rho=1)["negative_area"] == 0
    assert abs(shown(AREAS, step(AREAS, "Add one"))["covariance"]) < opening["covariance"] / 3
    assert round(shown(AREAS, step(AREAS, "Compare"))["r"], 2) == 0.79
    assert round(shown(AREAS, data="tips", show="line")["slope"], 3) == 0.105


def test_a_drag_changes_the_figures_but_not_the_axes():
    before = AREAS.settings({"data": "study"})
    moved = before.controls["points"].after(Gesture("move", 2, ((9.5, 55),)), before)
    old, new = AREAS.final(before), AREAS.final(before.change({"points": moved}))
    assert all(a.text != b.text for a, b in zip(old.keys, new.keys, strict=True))
    assert len({(each.figure.panels[0].x, each.figure.panels[0].y) for each in (old, new)}) == 1


def test_the_mystery_stays_hidden_and_the_second_cloud_has_the_guess():
    settings = GUESS.settings({"guess": 0.35})
    scene, secret = GUESS.final(settings), r_text(shown(GUESS, reveal=True)["r"])[1:]
    assert secret not in repr([scene, scene.figure.overlay(), GUESS.maths(settings)])
    cloud = scene.figure.panels[1].traces[0]
    assert np.corrcoef(cloud["x"], cloud["y"])[0, 1] == pytest.approx(0.35, abs=1e-4)
    fresh = settings.change({"reveal": True}).change({"seed": 3})
    assert (fresh.reveal, fresh.guess) == (False, 0)


def test_the_guessing_steps():
    weak, strong, curved = (shown(GUESS, each.settings) for each in GUESS.steps)
    assert [round(each["r"] - each["guess"], 2) for each in (weak, strong, curved)] == [
        0.29,
        0.29,
        0,
    ]
    assert round(weak["r"] ** 2, 2) == 0.08


def test_the_shapes_steps():
    assert (
        answer(SHAPES) == 0 == pytest.approx(shown(SHAPES, SHAPES.prediction.settings)["spearman"])
    )
    arch = shown(SHAPES, step(SHAPES, "Rise, then"))
    assert min(arch["p_pearson"], arch["p_spearman"]) > 0.5
    outlier = shown(SHAPES, step(SHAPES, "Let one"))
    assert round(outlier["pearson"], 2) == 0.86
    assert outlier["p_pearson"] < 1e-9 < 0.5 < outlier["p_spearman"]
    groups = SHAPES.settings(step(SHAPES, "Mix"))
    assert round(SHAPES.final(groups).numbers["pearson"], 2) == 0.85
    assert all(
        stats.pearsonr(groups.source.x[k::2], groups.source.y[k::2])[0] < -0.8 for k in (0, 1)
    )
    narrowed = [shown(SHAPES, pattern="range", amount=amount)["pearson"] for amount in (0, 100)]
    assert np.round(narrowed, 2).tolist() == [0.86, 0.4]


def test_the_repeat_steps():
    assert answer(REPEAT) == pytest.approx(0.632, abs=5e-4)
    for action, rate in ("Miss", 0.21), ("Detect", 0.92), ("Break", 0.2):
        share = shown(REPEAT, step(REPEAT, action), draws=3000)["significant"]
        assert share.value == pytest.approx(rate, abs=4 * share.error)


def test_a_nearly_perfect_correlation_never_reads_as_perfect():
    assert [r_text(r) for r in (1, -1, 1e-17, 0.5, -0.0123456)] == [
        "1",
        "−1",
        "0",
        "0.5000",
        "−0.01235",
    ]
    assert r_text(0.9999996).startswith("0.9999996")


@pytest.mark.parametrize("view", [AREAS, GUESS, SHAPES])
def test_a_big_table_is_all_used_and_says_what_is_drawn(view):
    x, noise = np.random.default_rng(1).normal(size=(2, 200_000))
    scene = view.final(view.settings({"data": "own", "reveal": 1}, own=own_table(x=x, y=x + noise)))
    r = scene.numbers.get("r", scene.numbers.get("pearson"))
    assert r == pytest.approx(np.corrcoef(x, x + noise)[0, 1])
    assert "of the 200,000 points are drawn" in scene.note


def test_the_survey_is_always_significant_and_growth_never_straight():
    for seed in range(20):
        assert "e−" in pose(questions.a_large_survey, seed)[0].prompt
        assert pose(questions.steady_growth, seed)[0].right.text.startswith("Pearson 0.")


@pytest.mark.parametrize("view", [GUESS, SHAPES])
def test_a_title_too_long_for_half_a_phone_is_given_in_full_in_the_note(view):
    scene = view.final(view.settings({"data": "countries"}))
    assert scene.figure.panels[0].x.title == "GDP per person"
    assert "GDP per person (international $)" in scene.note
