"""The claims that /anova makes in words."""

import numpy as np
import pytest
from scipy import stats

from components.controls import Gesture
from components.teaching import pose
from pages.anova import LESSON, questions
from tests.reference import CASES
from tests.views import own_table

GROUPS, LUCK, BLOCKS, TWO_WAY = LESSON.views
MANY = {"draws": 10_000}


def scene(view, settings=None, own=None):
    return view.final(view.settings(settings, own=own))


def step(view, index, **changes):
    return scene(view, {**view.steps[index].settings, **changes}).numbers


def answer(view):
    return view.prediction.answer(view.settings(view.prediction.settings)).value


def test_the_opening_f_is_the_hand_calculation_and_halving_the_spread_quadruples_it():
    f = 10 * np.var([47, 50, 57], ddof=1) / 7**2
    assert scene(GROUPS).numbers["f"] == pytest.approx(f)
    assert f"F = {f:.1f}" in GROUPS.prediction.prompt
    assert answer(GROUPS) == pytest.approx(4 * f)


def test_dragging_a_handle_sets_that_mean():
    settings = GROUPS.settings()
    assert [grip["control"] for grip in scene(GROUPS).figure.panels[0].grips] == ["a", "b", "c"]
    assert settings.controls["b"].after(Gesture("move", path=((1.4, 55.2),)), settings) == 55


def test_equal_means_are_said_to_be_so():
    assert "F = 0." in scene(GROUPS, {"a": 50, "c": 50}).reading


def test_the_steps_on_groups_say_what_happens():
    opening, noisy, tiny, which, few = scene(GROUPS).numbers, *(step(GROUPS, i) for i in range(4))
    assert noisy["ms_between"] == pytest.approx(opening["ms_between"])
    assert noisy["f"] == pytest.approx(opening["f"] / 2, rel=0.03)
    assert noisy["p"] > 0.05 > opening["p"]
    assert (round(tiny["p"], 3), round(tiny["eta_squared"], 2)) == (0.002, 0.04)
    assert which["low_2_minus_1"] < 0 < min(which["low_3_minus_1"], which["low_3_minus_2"])
    assert f"p is {few['p']:.2f}" in GROUPS.steps[3].notice
    assert (round(few["low_3_minus_1"]), round(few["high_3_minus_1"])) == (-8, 28)


def test_f_can_find_a_difference_that_no_pair_shows():
    shown = scene(GROUPS, GROUPS.examples["F finds a difference, but no pair does"])
    assert shown.numbers["p"] < 0.05
    assert "0 of 3" in shown.reading
    assert "F disagrees" in shown.note


def test_the_irises_agree_with_r():
    numbers = scene(GROUPS, {"data": "iris"}).numbers
    found = [numbers[name] for name in ("f", "p", "f_welch", "p_welch")]
    assert found == pytest.approx(
        [49.16004, 4.49201713e-17, 45.01203506, 1.43273506e-14], rel=1e-6, abs=0
    )


def test_of_many_groups_only_the_clearest_pairs_are_shown():
    rng = np.random.default_rng(0)
    own = own_table(y=rng.normal(size=900), g=[f"group {i % 30}" for i in range(900)])
    shown = scene(GROUPS, {"data": "own", "show": "pairs"}, own)
    assert len(shown.grid.rows) == 10
    assert "of 435" in shown.reading
    assert "360 of the 900 values are drawn" in shown.note


def test_the_false_alarm_rates_are_those_stated():
    ten, small, large = (step(LUCK, i, **MANY) for i in (1, 2, 3))
    assert ten["found_by_t"].value == pytest.approx(0.6, abs=0.025)
    assert small["found_by_f"].value == pytest.approx(0.3, abs=0.025)
    for rate in ten["found_by_f"], ten["found_by_tukey"], small["found_by_welch"]:
        assert rate.value == pytest.approx(0.05, abs=0.01)
    assert large["found_by_f"].value < 0.005
    real = step(LUCK, 3, gap=2)
    assert real["found_by_welch"].value > 1.8 * real["found_by_f"].value


def test_the_reading_says_when_groups_are_too_small_for_welch():
    tiny = scene(LUCK, LUCK.examples["Too little data for Welch"])
    assert tiny.numbers["found_by_welch"].value > 0.09
    assert "too little about their SDs" in tiny.reading
    assert "too little" not in scene(LUCK, LUCK.examples["A small, noisy group"]).reading


def test_ignoring_the_blocks_changes_the_verdict():
    for settings in (
        BLOCKS.examples["Ignoring the blocks changes the verdict"],
        {"data": "americas"},
    ):
        shown = scene(BLOCKS, settings)
        assert shown.numbers["p_treatments"] < 0.05 < shown.numbers["p_ignoring_blocks"]
        assert "changes the verdict" in shown.reading


def test_the_steps_on_blocks_say_what_happens():
    opening, apart, nothing, alike = scene(BLOCKS).numbers, *(step(BLOCKS, i) for i in range(3))
    assert apart["f_treatments"] == pytest.approx(opening["f_treatments"])
    assert nothing["found_using_blocks"].value == pytest.approx(0.05, abs=0.015)
    assert nothing["found_ignoring_blocks"].value < 0.005
    assert alike["found_using_blocks"].value < alike["found_ignoring_blocks"].value - 0.05
    assert answer(BLOCKS) < 50 * opening["found_using_blocks"].value


def test_own_blocks_are_read_in_either_layout():
    case = CASES["anova_block"]
    table = np.array(case["input"]["table"])
    wide = own_table(taster=list("vwxyz"), **dict(zip("abcd", table.T, strict=True)))
    long = own_table(score=table.ravel(), drink=list("abcd") * 5, day=np.repeat(range(1, 6), 4))
    for own in wide, long:
        numbers = scene(BLOCKS, {"data": "own"}, own).numbers
        assert [numbers["f_treatments"], numbers["f_blocks"]] == pytest.approx(
            case["expected"]["f"]
        )


def test_own_factors_give_rs_type_ii_table():
    case = CASES["anova_two_way_unbalanced"]
    numbers = scene(TWO_WAY, {"data": "own"}, own_table(**case["input"])).numbers
    found = [numbers[f"p_{name}"] for name in ("a", "b", "interaction")]
    assert found == pytest.approx(case["expected"]["p_values"])


def test_the_steps_on_two_factors_say_what_happens():
    adding, crossing, lopsided = (step(TWO_WAY, i) for i in range(3))
    assert max(adding["p_a"], adding["p_b"]) < 0.05 < adding["p_interaction"]
    moved = step(TWO_WAY, 0, feed=-3, light=1)
    assert moved["ss_interaction"] == pytest.approx(adding["ss_interaction"])
    assert crossing["p_interaction"] < 0.05 < min(crossing["p_a"], crossing["p_b"])
    assert abs(answer(TWO_WAY)) < 1.5
    assert lopsided["p_a_ignoring_b"] < 1e-6 < 0.05 < lopsided["p_a"]


def test_the_questions_p_values_are_on_the_side_that_they_claim():
    for seed in range(40):
        small, large = (
            float(pose(maker, seed)[0].prompt.split("p = ")[1].split(". ")[0].replace("−", "-"))
            for maker in (questions.reading_a_small_p, questions.reading_a_large_p)
        )
        assert small < 0.01
        assert large > 0.1


def test_the_chance_of_a_false_alarm_in_the_question_is_scipys():
    question, _ = pose(questions.every_pair_tested, 0)
    k, n = (int(question.prompt.replace(",", "").split()[place]) for place in (2, 5))
    rate = stats.studentized_range.sf(2**0.5 * stats.t.ppf(0.975, k * (n - 1)), k, k * (n - 1))
    assert question.right.text == f"About {rate:.0%}"


@pytest.mark.parametrize(
    ("view", "change"), [(LUCK, {"groups": 10}), (LUCK, {"ratio": 4}), (BLOCKS, {"step": 0})]
)
def test_a_main_slider_moves_no_axis(view, change):
    before, after = (scene(view, each).figure.plotly()["layout"] for each in ({}, change))
    assert before == after
