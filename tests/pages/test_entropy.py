"""The claims that /entropy makes in words."""

import numpy as np
import pytest

from pages.entropy import LESSON
from tests.reference import CASES, assert_matches
from tests.views import own_table

MIX, SPLIT, GREEDY = LESSON.views


def scene(view, preset=(), own=None):
    return view.final(view.settings(dict(preset), own=own))


def steps(view):
    return [scene(view, step.settings) for step in view.steps]


def own(preset=(), **columns):
    return scene(SPLIT, {"data": "own", **dict(preset)}, own_table(**columns))


@pytest.mark.parametrize(
    ("example", "case"),
    [
        ("A fair coin: 1 to 1", "entropy_fair_coin"),
        ("A biased coin: 1 to 2", "entropy_biased_coin"),
        ("Three even classes", "impurity_three_even"),
        ("A pure bag", "impurity_pure"),
    ],
)
def test_the_bags_show_rs_answers(example, case):
    assert_matches(CASES[case], scene(MIX, MIX.examples[example]).numbers)


def test_the_bags_steps_and_prediction():
    _, third, odd, _ = (each.numbers for each in steps(MIX))
    assert third["error_rate"] == pytest.approx(1 / 3)
    assert round(odd["entropy_bits"], 3) == 0.122
    assert MIX.answer.value == pytest.approx(2)


def test_the_students_show_rs_gain():
    expected = CASES["information_gain_binary"]["expected"]
    preset = SPLIT.examples["20 students, by hand"]
    assert scene(SPLIT, preset).numbers["gain"] == pytest.approx(expected["information_gain"])
    gini = scene(SPLIT, preset | {"criterion": "gini"})
    assert gini.numbers["gain"] == pytest.approx(expected["gini_decrease"])


def test_the_splits_steps():
    sliver, best, bus, hand = steps(SPLIT)
    assert sliver.grid.rows[0] == ("Left", "4", "1.17%", "0")
    assert round(sliver.numbers["gain"], 3) == 0.014
    assert best.grid.rows[0] == ("Flipper length (mm)", "≤ 206.5", "0.8113")
    assert bus.numbers["best_gain_of_column"] == hand.numbers["best_gain_of_column"] == 0


def test_entropy_and_gini_choose_differently_among_the_wines():
    chosen = [
        scene(SPLIT, SPLIT.examples[f"Real: wines, by {name}"]).grid.rows[0][0]
        for name in ("entropy", "Gini")
    ]
    assert chosen == ["Flavanoids", "Proline"]


def test_the_tree_hands_back_the_controls_where_it_left_them():
    for chosen in SPLIT.settings().change({"greedy": True}), SPLIT.settings({"greedy": True}):
        mine = chosen.change({"greedy": False})
        assert (mine.column, mine.cut) == ("flipper", 206.5)
        assert chosen.change({"data": "wines"}).change({"criterion": "gini"}).column == "proline"


def test_own_categories_are_split_into_the_best_sets():
    shown = own({"greedy": True, "outcome": "1"}, kind=list("xyxy" * 5), town=list("abcd" * 5))
    assert shown.grid.rows == [("town", "is a or c", "1.000")]
    assert "Both sides are pure" in shown.reading


def test_awkward_columns_are_explained():
    kind, x, tree = list("aaabbc"), np.arange(6) ** 2, {"greedy": True, "columns": "2,3,4"}
    shown = own(tree, kind=kind, x=x, twice=2 * x, same=[7] * 6)
    assert "collinear" in shown.note
    assert "one member" in shown.note
    assert shown.grid.rows[-1] == ("same", "constant", "no split")
    assert "constant" in own(kind=kind, same=[7] * 6).reading
    assert "by luck" in own(tree, kind=["a", "b"], x=[3, 9], y=[5, 8], z=[7, 4]).note


def test_greed_fails_on_the_chessboard_and_works_off_centre():
    one, repeated, deep, off_centre = (each.numbers for each in steps(GREEDY))
    assert round(one["greedy_first_gain"], 3) == 0.036
    assert one["greedy_accuracy"] == pytest.approx(0.5)
    assert repeated["greedy_accuracy"].value == pytest.approx(0.63, abs=0.005)
    assert repeated["look_ahead_accuracy"].value == pytest.approx(0.99, abs=0.005)
    assert deep["greedy_accuracy"] > 0.9
    assert off_centre["greedy_accuracy"].value == pytest.approx(0.95, abs=0.005)
    assert GREEDY.answer.value < 65


def test_own_data_opens_on_the_last_column_of_labels():
    table = own_table(outlook=["sun", "rain", "cloud"] * 4, play=["yes"] * 5 + ["no"] * 7)
    settings = LESSON.view("split").settings({"data": "own"}, own=table)
    assert settings.rows.columns[0].label == "play"
