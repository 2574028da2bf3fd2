"""The claims that /naive-bayes makes in words."""

import numpy as np
import pytest

from pages.naive_bayes import LESSON
from pages.naive_bayes.classify import likelihoods
from tests.reference import CASES, assert_matches
from tests.views import own_table

COUNTS, CLASSIFY, TOO_SURE = LESSON.views
NOISE = np.random.default_rng(1).normal(size=41)


def scene(view, preset, own=None):
    return view.final(view.settings(preset, own=own))


def steps(view):
    return [scene(view, step.settings).numbers for step in view.steps]


def own(**columns):
    return scene(CLASSIFY, {"data": "own"}, own_table(**columns))


def test_the_screening_example_is_the_reference_case():
    shown = scene(COUNTS, COUNTS.examples["A 95% test for a 1% condition"])
    expected = CASES["bayes_rule_screening"]["expected"]
    assert shown.numbers["evidence"] == pytest.approx(expected["evidence"])
    assert shown.numbers["posterior"] == pytest.approx(expected["posterior"][0])
    assert "9.5 ÷ 59, or 16.1%" in shown.reading


def test_the_steps_and_prediction_of_counts():
    assert [round(100 * each["posterior"], 1) for each in steps(COUNTS)] == [95, 16.1, 16.7, 78.5]
    strict = scene(COUNTS, {**COUNTS.steps[2].settings, "alarms": 1})
    assert strict.numbers["posterior"] == pytest.approx(0.5)
    assert COUNTS.answer.value == pytest.approx(100 * 1.98 / (1.98 + 19.96))


@pytest.mark.parametrize(
    ("example", "case"),
    [
        ("Iris: all 4 features, 30% held out", "iris_naive_bayes"),
        ("Wine: all 13 features, 30% held out", "wine_naive_bayes"),
    ],
)
def test_the_worked_examples(example, case):
    s, case = CLASSIFY.settings(CLASSIFY.examples[example]), CASES[case]
    test = s.training.points[s.training.split.test]
    found = {
        "priors": s.model.priors,
        "predicted": s.model.predict(test),
        "posterior_first_test_row": s.model.posterior(test)[0],
        "test_accuracy": CLASSIFY.final(s).numbers["test_accuracy"],
    }
    assert_matches(case, found, apart_from=("means", "variances"))


def test_the_steps_of_classify():
    bill, both, border, _, twice = steps(CLASSIFY)
    assert bill["posterior_1"] < 0.02 < 0.25 < min(bill["posterior_2"], bill["posterior_3"])
    assert both["posterior_3"] > 0.99
    s = CLASSIFY.settings(CLASSIFY.steps[2].settings)
    assert np.prod(likelihoods(s), axis=0).argmax() == 1
    assert s.model.priors[0] > 2 * s.model.priors[1]
    assert border["posterior_1"] > 0.5
    assert CLASSIFY.final(s.change({"odds": 4})).numbers["posterior_2"] > 0.5
    assert twice["average_claim"] > twice["test_accuracy"] + 0.05


def test_a_stranger_gets_a_sure_posterior_and_a_warning():
    assert CLASSIFY.answer.value > 99.9
    assert "far from every class" in scene(CLASSIFY, CLASSIFY.prediction.settings).reading
    assert "far from every class" not in scene(CLASSIFY, {}).reading


def test_the_star_is_dragged_along_each_feature_that_is_drawn():
    for preset, sliders in ({}, "x y"), ({"features": "bill"}, "x"):
        assert scene(CLASSIFY, preset).figure.panels[0].grips[0]["control"] == sliders


def test_nothing_in_the_test_rows_reaches_the_fit():
    def fitted(values):
        table = own_table(x=values, g=["a", "b"] * 20)
        return CLASSIFY.settings({"data": "own"}, own=table).training

    before, changed = fitted(NOISE[:40]), NOISE[:40].copy()
    changed[before.split.test] *= 1000
    np.testing.assert_array_equal(fitted(changed).model.features, before.model.features)


def test_features_may_all_be_words():
    shown = own(kind=["a"] * 20 + ["b"] * 20, colour=["red"] * 20 + ["tan"] * 20)
    # 14 of each class train the model: (14 + 1) to (0 + 1).
    assert shown.numbers["posterior_1"] == pytest.approx(15 / 16)
    assert shown.numbers["test_accuracy"] == 1


def test_a_class_with_one_member_is_named_and_left_out():
    shown = own(x=NOISE, g=["a", "b"] * 20 + ["lone"])
    assert "lone (1 row)" in shown.note
    assert [row[0] for row in shown.grid.rows] == ["a", "b"]
    assert "no spread" in own(x=NOISE, g=["a"] * 40 + ["lone"]).reading


@pytest.mark.parametrize("flat", [[7.5] * 40, np.where(np.arange(40) % 2, 7.5, NOISE[:40])])
def test_a_constant_feature_is_named_and_gives_no_numbers(flat):
    shown = own(x=NOISE[:40], flat=flat, g=["a", "b"] * 20)
    assert "“flat” is the same in every training row" in shown.reading
    assert not shown.numbers


def test_smoothing_that_swamps_a_feature_is_pointed_out():
    assert (
        "small are too wide" in own(big=1e6 * NOISE[1:], small=NOISE[:40], g=["a", "b"] * 20).note
    )


def test_the_steps_and_prediction_of_too_sure():
    honest, apart, twice, thirty = steps(TOO_SURE)
    for each in honest, apart:
        assert each["average_claim"].value == pytest.approx(each["accuracy"].value, abs=0.015)
    assert scene(TOO_SURE, TOO_SURE.steps[1].settings).keys[2].text == "0.69"
    assert TOO_SURE.settings(TOO_SURE.steps[2].settings).world.deserved(0.9) == pytest.approx(0.75)
    assert round(thirty["average_claim"].value, 2) == 0.98
    assert round(thirty["accuracy"].value, 2) == 0.69
    assert thirty["accuracy"] == twice["accuracy"]
    assert TOO_SURE.answer.value == pytest.approx(100 / (1 + 99 ** (-1 / 8.2)))


@pytest.mark.parametrize(("first", "last", "chosen"), [("sky", "play", 1), ("species", "sex", 0)])
def test_own_data_opens_on_the_named_class_or_the_last(first, last, chosen):
    table = own_table(**{first: ["a", "b"] * 10, last: ["c"] * 10 + ["d"] * 10})
    assert CLASSIFY.settings({"data": "own"}, own=table).classes == list(table.columns)[chosen]


def test_a_guess_writes_nothing_over_the_star():
    settings = CLASSIFY.settings(CLASSIFY.prediction.settings)
    figure = CLASSIFY.final(settings).figure
    before = len(figure.panels[0].labels)
    CLASSIFY.prediction.mark(figure, settings, 92)
    assert len(figure.panels[0].labels) == before
    assert "your guess: 92%" in figure.panels[1].title
