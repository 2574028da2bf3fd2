"""The claims in the prose of /mvn."""

import numpy as np
import pytest

from components.controls import Gesture
from components.teaching import pose
from pages.mvn import LESSON, questions
from stats_engine.gp import condition
from stats_engine.kernels import Matern52
from tests.reference import CASES
from tests.views import own_table

SHAPE, SLICE, FIT, MANY = LESSON.views


def scene(view, preset=(), **changes):
    return view.final(view.settings({**dict(preset), **changes}))


def step(view, action):
    return next(each.settings for each in view.steps if each.action.startswith(action))


def answer(view):
    return view.prediction.answer(view.settings(view.prediction.settings)).value


def test_the_five_densities_are_rs():
    r, shown = (
        CASES["bivariate_normal"]["expected"],
        scene(SHAPE, SHAPE.examples["The density at five points"]),
    )
    densities = [shown.numbers[f"density_{i}"] for i in range(1, 6)]
    assert densities == pytest.approx(r["density"], rel=1e-9, abs=0)
    assert shown.numbers["correlation"] == pytest.approx(r["correlation"][0][1])
    assert [float(row[1]) for row in shown.grid.rows] == r["mahalanobis_squared"]


def test_the_rectangle_example_lands_near_the_true_moments():
    r = CASES["rectangle_normal_fit"]["expected"]
    settings = FIT.settings(FIT.examples["10,000 points in a 2-by-1 rectangle"])
    shown = FIT.final(settings)
    mean_x, mean_y, var_x, var_y, covariance, inside = shown.numbers.values()
    assert (
        np.abs(np.subtract([mean_x, mean_y], r["mean"])) < 4 * np.array(r["se_of_sample_mean"])
    ).all()
    assert [var_x, covariance, covariance, var_y] == pytest.approx(np.ravel(r["cov"]), abs=0.012)
    assert [row[2] for row in shown.grid.rows] == ["1.000", "0.5000", "0.3333", "0.08333", "0"]
    assert "$0.005774$ and $0.002887$" in FIT.maths(settings)
    assert inside > 0.999


def test_the_height_example_is_rs_and_its_slice_agrees():
    numbers = scene(SLICE, SLICE.examples["Weight, given a height of 182 cm"]).numbers
    assert (numbers["mean_given_x"], numbers["sd_given_x"]) == pytest.approx((79, 8))
    for name, truth in ("slice_mean", 79), ("slice_sd", 8):
        assert numbers[name].value == pytest.approx(truth, abs=3 * numbers[name].error)


def test_every_stop_of_the_covariance_is_ordinary_singular_or_impossible():
    for tenths in range(-40, 41):
        reading = scene(SHAPE, var_x=0.9, var_y=3.6, cov=tenths / 10).reading
        assert ("singular" in reading) == (abs(tenths) == 18)
        assert ("not a covariance" in reading) == (abs(tenths) > 18)


def test_the_shape_steps():
    assert answer(SHAPE) == 2
    opening, reversed_ = (
        scene(SHAPE, each).figure.panels[0] for each in ({}, step(SHAPE, "Reverse"))
    )
    assert repr(opening.traces[0]) == repr(reversed_.traces[0])
    numbers = scene(SHAPE, step(SHAPE, "Compare")).numbers
    assert numbers["density_1"] / numbers["density_2"] == pytest.approx(12.6, abs=0.05)


def test_the_slice_steps():
    assert answer(SLICE) == pytest.approx(75**0.5)
    assert scene(SLICE, step(SLICE, "Pick")).numbers["mean_given_x"] == pytest.approx(82)
    assert scene(SLICE, step(SLICE, "Now")).numbers["slice_sd"].value == pytest.approx(8, abs=0.5)
    rich = scene(SLICE, step(SLICE, "Slice data")).numbers
    assert [round(value) for value in rich.values()] == [85, 9, 80, 2]


def test_dragging_the_line_moves_the_mean_but_not_the_sd_or_the_axes():
    before = SLICE.settings({"data": "penguins"})
    at = before.controls["at"].after(Gesture("move", 0, ((185.3, 4000),)), before)
    old, new = SLICE.final(before), SLICE.final(before.change({"at": at}))
    assert at == 185
    assert new.numbers["mean_given_x"] == pytest.approx(-5780.831 + 49.68557 * 185)  # R's lm.
    assert new.numbers["sd_given_x"] == old.numbers["sd_given_x"]
    assert len({(each.figure.panels[0].x, each.figure.panels[0].y) for each in (old, new)}) == 1


def test_the_fit_steps():
    assert answer(FIT) == pytest.approx(36.3, abs=1)
    verdicts = ["too big for luck" in scene(FIT, each.settings).reading for each in FIT.steps]
    assert verdicts == [False, True, False, True]
    assert scene(FIT, step(FIT, "Find")).numbers["inside"] == pytest.approx(0.77, abs=0.005)
    assert "singular" in scene(FIT, cloud="line").reading
    assert "other levels" in scene(FIT, cloud="cross", n=3000).reading
    assert "other levels" not in scene(FIT).reading


def test_many_sensors_give_the_gaussian_processs_answer_however_many_there_are():
    process = condition(Matern52(3.5, amplitude=2), [8], [19], noise=0, prior_mean=15).function(
        [10]
    )
    for sensors in 2, 5, 33:
        numbers = scene(MANY, sensors=sensors).numbers
        assert (numbers["mean"], numbers["sd"]) == pytest.approx((process.mean[0], process.sd[0]))
    assert scene(MANY, value=11).numbers["sd"] == pytest.approx(process.sd[0])
    assert answer(MANY) == pytest.approx(15 + 6 * 0.14, abs=0.01)


@pytest.mark.parametrize("known", [False, True])
def test_another_sensor_leaves_the_earlier_draws_alone(known):
    def dots(sensors):
        traces = scene(MANY, sensors=sensors, length=8, known=known).figure.panels[0].traces
        return traces[3]["y"].reshape(-1, sensors)

    assert dots(33)[:, :7] == pytest.approx(dots(7), abs=0.002)


@pytest.mark.parametrize("view", [SLICE, FIT])
def test_a_big_table_is_all_used_and_says_what_is_drawn(view):
    x, noise = np.random.default_rng(1).normal(size=(2, 200_000))
    shown = view.final(view.settings({"data": "own"}, own=own_table(x=x, y=x + noise)))
    assert "of the 200,000 points are drawn" in shown.note
    name, truth = ("sd_given_x", 1) if view is SLICE else ("inside", 0.8)
    assert shown.numbers[name] == pytest.approx(truth, abs=0.005)


def test_the_right_answers_are_right():
    for seed in range(60):
        question, _ = pose(questions.a_possible_matrix, seed)
        first, second = (int(word.strip(".")) for word in question.prompt.split()[4:7:2])
        sizes = [
            float(each.text.replace("−", "-")) ** 2 for each in (question.right, *question.wrong)
        ]
        assert sizes[0] < first * second < min(sizes[1:])


def test_the_two_clumps_of_iris_petals_are_not_put_down_to_luck():
    assert "too big for luck" in scene(FIT, FIT.examples["Real data: iris petals"]).reading


def test_an_empty_slice_says_so_in_place_of_its_figures():
    shown = scene(SLICE, data="diabetes", at=97)
    assert [key.text for key in shown.keys[2:]] == ["too few rows"] * 2
    assert "slice_mean" not in shown.numbers
