"""The claims that /distributions makes in words and examples."""

import itertools
import math
import re

import numpy as np
import pytest

from pages.distributions import LESSON
from pages.distributions.families import FAMILIES
from tests.reference import CASES
from tests.views import ends

SHAPES, TAILS, DRAWS, NEIGHBOURS = LESSON.views


def scene(view, preset):
    """Of the settings given, or of the example or step with this name."""
    if isinstance(preset, str):
        preset = ({step.action: step.settings for step in view.steps} | view.examples)[preset]
    return view.final(view.settings(preset))


def columns(grid):
    figures = [
        [float(cell.replace("−", "-")) for cell in row[1:]]
        for row in grid.rows
        if all("over" not in cell for cell in row)
    ]
    return np.transpose(figures)


def test_the_exam_marks_show_rs_answer():
    shown = scene(TAILS, "Exam marks: who reaches 67?").numbers
    (tail,) = CASES["exam_above_67"]["expected"]["sf"]
    assert shown == pytest.approx({"probability": tail, "z": 15 / 16.3})


def test_the_standard_normal_shows_rs_answers():
    r = CASES["standard_normal"]["expected"]
    table = columns(scene(TAILS, "The standard normal table").grid)
    assert table == pytest.approx(np.array([r["density"], r["cdf"], r["sf"]]), rel=1e-3)
    quantiles = [scene(TAILS, f"Where {z} comes from").numbers["quantile"] for z in (1.645, 1.96)]
    assert quantiles == pytest.approx(r["quantiles"])


def test_ten_tries_show_rs_answers():
    r = CASES["binomial_10_03"]["expected"]
    chances, means, variances = columns(scene(SHAPES, "Ten tries at 30%, with the sums").grid)
    assert chances[:-1] == pytest.approx(r["density"], abs=5e-5)
    assert (chances[-1], means[-1], variances[-1]) == (1, 3, 2.1)
    grid = scene(TAILS, "Ten tries at 30%: the table").grid
    assert [float(row[3].replace("−", "-")) for row in grid.rows] == pytest.approx(
        r["sf"], rel=5e-3
    )
    assert [row[2] for row in grid.rows[-2:]] == ["over 0.9999", "1"]


def test_the_sums_of_an_endless_count_keep_their_rest():
    grid = scene(SHAPES, {"family": "geometric", "p": 0.2, "sums": True}).grid
    assert grid.rows[-2][:2] == ("the rest", f"{0.8**11:.4f}")
    assert columns(grid)[:, -1].tolist() == [1, 5, 20]


def test_the_steps_of_shapes():
    assert scene(SHAPES, "Weigh the faces of a die").numbers["variance"] == pytest.approx(35 / 12)
    assert SHAPES.settings({"family": "uniform", "width": 0.5}).law.density(2.2) == pytest.approx(2)
    assert [len(scene(SHAPES, {"family": "t", "df": df}).numbers) for df in (1, 2, 3)] == [0, 1, 3]


def test_the_predictions():
    answers = [
        view.prediction.answer(view.settings(view.prediction.settings)) for view in LESSON.views
    ]
    rare = CASES["binomial_approx_rare"]["expected"]["cdf_normal"]
    expected = [1, 50 + 10 * 2.326347874, 100 * (1 - 1 / math.e), rare]  # qnorm(0.99)
    assert [answer.value for answer in answers] == pytest.approx(expected)


def test_the_steps_of_tails():
    beyond = scene(TAILS, "Go two SDs out on each side").numbers["probability"]
    assert (round(beyond, 4), round(1 - (1 - beyond) ** 20, 2)) == (0.0455, 0.61)
    assert scene(TAILS, "Cut through a count").keys[0].text == "0.3504"
    wait = scene(TAILS, "Use a z-score on a wait").numbers
    assert wait == pytest.approx({"probability": math.exp(-4), "z": 3})
    assert 13 < wait["probability"] / 0.00135 < 14


@pytest.mark.parametrize(
    ("preset", "text"),
    [
        ({"mean": 0, "sd": 1, "cut": 100}, "< 1e−300"),
        ({"mean": 100, "sd": 1, "cut": 0}, "over 0.9999"),
        ({"find": "between", "cut": 50, "cut2": 50}, "0"),
        ({"family": "binomial", "cut": 21}, "0"),
        ({"family": "poisson", "cut": 0}, "1"),
    ],
)
def test_only_what_is_certain_reads_as_0_or_1(preset, text):
    assert scene(TAILS, preset).keys[0].text == text


@pytest.mark.parametrize("find", ["above", "below", "between", "outside", "quantile"])
@pytest.mark.parametrize("family", ["binomial", "beta"])
def test_what_is_shaded_is_the_probability(family, find):
    shown = scene(TAILS, {"family": family, "find": find})
    shading = shown.figure.panels[0].traces[1]
    area = np.nansum(np.diff(shading["x"]) * (shading["y"][1:] + shading["y"][:-1]) / 2)
    width = 0.82 if family == "binomial" else 1
    assert area / width == pytest.approx(shown.numbers["probability"], abs=1e-3)


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_is_sound_at_every_corner_of_its_parameters(family):
    for view, zoom in itertools.product((SHAPES, TAILS, DRAWS), (False, True)):
        start, names = view.settings({"family": family, "zoom": zoom}), FAMILIES[family].parameters
        for corner in itertools.product(*(ends(start.controls[name], start) for name in names)):
            changes = dict(zip(names, corner, strict=True))
            settings = start.change(changes | {"sums": True, "figures": True})
            shown = view.final(settings)
            assert shown.figure.panels
            words = f"{shown.reading} {shown.keys} {shown.grid} {view.maths(settings)}"
            assert not re.search(r"\b(nan|inf)\b", words), settings.given


@pytest.mark.parametrize(
    ("mu", "sigma", "cut", "quantile"),
    [
        (500, 100, 650, "628.2"),
        (0.5, 0.02, 0.53, "0.52563"),
        (-1000.25, 0.5, -999.5, "−999.6092"),
    ],
)
def test_a_textbook_normal_is_typed(mu, sigma, cut, quantile):
    typed = TAILS.settings({"family": "typed", "cut": 300}).change({"mu": mu, "sigma": sigma})
    assert TAILS.final(typed).numbers["z"] == pytest.approx(1)
    shown = TAILS.final(typed.change({"cut": cut})).numbers
    assert shown == pytest.approx({"probability": 0.06680720127, "z": 1.5})  # pnorm(-1.5)
    # qnorm(0.9) is 1.281551566.
    assert TAILS.final(typed.change({"find": "quantile"})).keys[0].text == quantile


def test_a_parameter_brings_its_family():
    assert TAILS.settings({"n": 12}).family == "binomial"
    assert SHAPES.settings({"sd": 3}).family == "normal"


def test_twelve_rolls_almost_never_give_each_face_twice():
    even = [
        np.array_equal(
            np.bincount(DRAWS.settings({"draws": 12, "seed": seed}).values.astype(int)),
            [0] + [2] * 6,
        )
        for seed in range(200)
    ]
    assert sum(even) <= 4  # 12! / 2⁶ / 6¹² is 0.0034.


@pytest.mark.parametrize("family", FAMILIES)
def test_draws_settle_at_the_mean(family):
    settings = DRAWS.settings({"family": family, "draws": 10_000})
    average = DRAWS.final(settings).numbers["average_of_draws"]
    assert average.value == pytest.approx(settings.law.mean, abs=3 * average.error)


@pytest.mark.parametrize(
    ("example", "case"),
    [
        ("A rare event: Poisson does well", "binomial_approx_rare"),
        ("A common event: the normal does well", "binomial_approx_central"),
    ],
)
def test_the_stand_ins_show_rs_answers(example, case):
    r, shown = CASES[case]["expected"], scene(NEIGHBOURS, example)
    expected = [r[f"cdf_{name}"] for name in ("normal_continuity", "poisson", "hypergeometric")]
    assert [float(row[1]) for row in shown.grid.rows] == pytest.approx(expected, abs=5e-5)
    assert shown.numbers["binomial"] == pytest.approx(r["cdf_exact"])


def test_a_far_tail_is_far_off_though_the_rule_is_met():
    shown = scene(NEIGHBOURS, "Rule met, but a far tail is far off")
    assert shown.keys[-1].text == "met"
    assert shown.numbers["normal"] > 5 * shown.numbers["binomial"]


def test_without_the_correction_the_answers_are_too_small():
    gaps = NEIGHBOURS.settings({"corrected": False}).neighbour.gaps
    assert gaps.min() < -0.05
    assert gaps[5:18].max() < 0


def test_holding_the_mean_leads_to_the_poisson():
    settings, gaps = NEIGHBOURS.settings(NEIGHBOURS.steps[2].settings), []
    for n in range(5, 51):
        settings = settings.change({"n": n})
        gaps.append(settings.neighbour.largest_gap)
    assert settings.binomial.mean == pytest.approx(3, abs=1e-3)
    assert gaps == sorted(gaps, reverse=True)
