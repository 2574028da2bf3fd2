"""The claims that /roc makes in words."""

import numpy as np
import pytest

from pages.roc import LESSON
from tests.reference import CASES
from tests.views import own_table


def scene(slug, preset=(), own=None):
    view = LESSON.view(slug)
    return view.final(view.settings(dict(preset), own=own))


def steps(slug):
    return [scene(slug, step.settings).numbers for step in LESSON.view(slug).steps]


def answer(slug):
    view = LESSON.view(slug)
    return view.prediction.answer(view.settings(view.prediction.settings)).value


@pytest.mark.parametrize(
    ("example", "case"),
    [
        ("12 cases with tied scores", "roc_ties"),
        ("6 cases ranked backwards", "roc_worse_than_chance"),
    ],
)
def test_the_small_examples_show_rs_area(example, case):
    shown = scene("curves", LESSON.view("curves").examples[example]).numbers
    assert shown["auc"] == pytest.approx(CASES[case]["expected"]["auc"])


def test_always_saying_no_is_accurate_and_has_no_precision():
    shown = scene("threshold", LESSON.view("threshold").examples["Always say no: 95% accurate"])
    assert CASES["confusion_never_positive"]["input"].items() <= shown.numbers.items()
    assert shown.numbers["accuracy"] == 0.95
    assert {key.label: key.text for key in shown.keys}["Precision"] == "undefined"


def test_the_threshold_trades_one_mistake_for_the_other():
    opening, (strict, lax, better, _) = scene("threshold").numbers, steps("threshold")
    assert (strict["precision"], strict["recall"]) == (1, 0.4)
    assert (lax["recall"], lax["fp"]) == (1, 35)
    assert better["fp"] < opening["fp"]
    assert better["fn"] < opening["fn"]


def test_the_prediction_uses_the_highest_threshold_that_catches_everybody():
    asked = LESSON.view("threshold").prediction.settings
    assert scene("threshold", asked).numbers["fn"] == 0
    assert scene("threshold", {**asked, "threshold": asked["threshold"] + 1}).numbers["fn"] > 0
    assert answer("threshold") > 45


def test_a_score_on_the_threshold_is_flagged_despite_rounding():
    shown = scene("threshold", {"data": "ties", "threshold": "0.6000000000000001"}).numbers
    assert (shown["tp"], shown["fp"]) == (4, 3)


def test_the_area_ignores_the_threshold_and_prevalence_but_precision_does_not():
    opening, (_, silly, useless, rare) = scene("curves").numbers, steps("curves")
    assert silly["auc"] == opening["auc"] == pytest.approx(0.92, abs=0.005)
    assert silly["recall"] == silly["false_positive_rate"] == 1
    assert useless["auc"] == pytest.approx(0.5, abs=0.03)
    assert rare["auc"] == pytest.approx(0.92, abs=0.015)
    assert answer("curves") < opening["average_precision"] / 2
    precision = scene("threshold", LESSON.view("curves").steps[-1].settings).numbers["precision"]
    assert precision == pytest.approx(0.1, abs=0.01)


def test_pairs_find_the_area():
    _, many, few, backwards = steps("area")
    assert many["pairs_in_order"].value == pytest.approx(many["auc"], abs=0.005)
    assert few["auc_high"] - few["auc_low"] > 0.35
    flipped = scene("area", {"data": "backwards", "flip": True}).numbers
    assert (backwards["auc"], flipped["auc"]) == pytest.approx((1 / 9, 8 / 9))
    assert answer("area") == pytest.approx(75, abs=3)


def test_prevalence_and_costs_choose_the_threshold():
    clinic, screening, costly = steps("costs")
    assert (round(clinic["precision"], 2), round(screening["precision"], 2)) == (0.84, 0.05)
    assert round(screening["relative_cost"]) == 16
    assert all(each["relative_cost"] == each["least_cost"] for each in (clinic, costly))
    posterior = CASES["bayes_rule_screening"]["expected"]["posterior"][0]
    assert answer("costs") == pytest.approx(100 * posterior, rel=1e-5)


def test_any_class_of_a_column_of_words_can_be_the_positive_one():
    table = own_table(score=[9, 8, 1, 2, 5, 4], kind=list("aabbcc"))
    shown = (scene("curves", {"data": "own", "positive": i}, table) for i in "123")
    assert [each.numbers["auc"] for each in shown] == [1, 0, 0.5]


def test_awkward_tables_are_explained():
    alone = own_table(score=[1, 2, 3, 2.5], kind=list("aaab"))
    assert "single member" in scene("threshold", {"data": "own"}, alone).note
    assert "one member" in scene("area", {"data": "own"}, alone).reading
    constant = own_table(score=[7] * 4, kind=list("aabb"))
    assert "Every score is the same" in scene("curves", {"data": "own"}, constant).note
    one_class = own_table(score=[1, 2, 3, np.nan], kind=list("aaab"))
    assert "same class" in scene("costs", {"data": "own"}, one_class).reading


def test_a_file_of_predictions_opens_on_the_truth_and_the_probability():
    table = own_table(
        sex=list("FMMFFM"),
        smoker=[1, 1, 0, 0, 1, 0],
        age=[30, 41, 52, 63, 24, 35],
        y_true=[0, 1, 0, 1, 0, 1],
        y_pred=[0, 1, 1, 1, 0, 0],
        probability=[0.1, 0.9, 0.6, 0.7, 0.2, 0.4],
    )
    assert scene("area", {"data": "own"}, table).numbers["auc"] == pytest.approx(8 / 9)
