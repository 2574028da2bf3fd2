"""The claims that /likelihood makes in its examples, steps and predictions."""

import itertools
import math

import numpy as np
import pytest
from scipy import stats

from components.catalogue import CATALOGUE
from components.figures.hill import from_log
from components.figures.ruler import Ruler
from pages.likelihood import LESSON
from pages.likelihood.kinds import KINDS
from tests.reference import CASES, assert_matches
from tests.soundness import AWKWARD_TABLES, assert_sound
from tests.views import own_table

CLIMB, CURVATURE, REPEAT, AIC = LESSON.views


def step(view, start):
    (found,) = (each for each in view.steps if each.action.startswith(start))
    settings = view.settings(found.settings)
    return settings, view.final(settings)


def predicted(view):
    return view.prediction.answer(view.settings(view.prediction.settings)).value


def test_it_opens_on_seven_heads_in_ten_with_the_best_value_unsaid():
    scene = CLIMB.final(CLIMB.settings())
    assert "7 heads in 10" in scene.reading
    assert scene.numbers == {"your_log_likelihood": pytest.approx(math.log(0.4**7 * 0.6**3))}


def test_the_worked_example_shows_rs_degrees_of_freedom():
    case = CASES["t_degrees_of_freedom"]
    settings = CLIMB.settings(CLIMB.examples["Degrees of freedom from 1,000 draws"])
    scene = CLIMB.final(settings)
    assert settings.values.tolist() == case["input"]["x"]
    found = {"df": scene.numbers["best"], "log_likelihood": scene.numbers["top_log_likelihood"]}
    assert_matches(case, found)
    assert "5.897" in scene.reading


@pytest.mark.parametrize("model", KINDS)
def test_no_place_on_the_slider_beats_the_optimiser(model):
    settings = CLIMB.settings({"model": model, "reveal": True})
    top = CLIMB.final(settings).numbers["top_log_likelihood"]
    tries = [settings.change({"guess": guess}) for guess in np.linspace(*settings.ruler[:2], 30)]
    assert top - 0.1 < max(CLIMB.final(s).numbers["your_log_likelihood"] for s in tries) <= top


def test_the_climb_steps_show_what_they_say():
    assert predicted(CLIMB) == pytest.approx(0.8**4 * 0.2)
    numbers = step(CLIMB, "Toss 500")[1].numbers
    assert numbers["top_log_likelihood"] < math.log(1e-101)
    assert abs(numbers["best"] - 0.6) < abs(0.7 - 0.6)
    assert step(CLIMB, "See three heads")[1].numbers["best"] == 1
    settings, scene = step(CLIMB, "Use the wrong model")
    expected = stats.poisson.pmf([0, 2], scene.numbers["best"])
    assert expected[0] > 0.05 > np.mean(settings.values == 0)
    assert np.mean(settings.values == 2) > 2 * expected[1]


def test_the_curvature_steps_show_what_they_say():
    opening = CURVATURE.settings().fit.interval().width
    assert opening == pytest.approx(0.4, abs=0.01)
    assert predicted(CURVATURE) == pytest.approx(opening / 5, rel=0.1)
    fit = step(CURVATURE, "Toss 200")[0].fit
    assert fit.interval() == pytest.approx(fit.wald_interval(), abs=0.002)
    settings, scene = step(CURVATURE, "See one head")
    assert settings.values.sum() == 1
    assert settings.fit.wald_interval().low < 0 < scene.numbers["low"]
    assert "impossible values" in scene.reading
    numbers = step(CURVATURE, "See no heads")[1].numbers
    assert numbers == pytest.approx({"best": 0, "low": 0, "high": 0.17}, abs=0.005)
    assert "to infinity" in step(CURVATURE, "Ask how heavy")[1].reading


def test_the_repeat_steps_show_what_they_say():
    assert predicted(REPEAT) == pytest.approx(10 * stats.chi.mean(2) / 3**0.5, abs=0.4)
    few, many = (step(REPEAT, name)[1].numbers for name in ("Estimate an SD", "Now from 200"))
    assert few["bias"].value == pytest.approx(10 * stats.chi.mean(3) / 2 - 10, abs=0.4)
    assert few["coverage"].value < 0.9
    assert abs(many["bias"].value) < many["sd"].value / 5
    assert many["coverage"].value == pytest.approx(0.95, abs=0.02)
    assert step(REPEAT, "Estimate degrees")[1].numbers["no_top"].value > 0.05


@pytest.mark.parametrize("model", ["coin", "mean", "poisson"])
def test_the_estimators_called_unbiased_are(model):
    scene = REPEAT.final(REPEAT.settings({"model": model, "n": 3, "draws": 20_000}))
    assert "unbiased" in scene.reading
    assert abs(scene.numbers["bias"].value) < 3.5 * scene.numbers["bias"].error


def test_the_aic_steps_show_what_they_say():
    assert 68 < predicted(AIC) < 78
    assert stats.chi2.sf(2, 1) == pytest.approx(1 / 6, abs=0.01)
    fits = step(AIC, "Bend the curve")[0].fits
    assert (fits.chosen, fits.log_likelihoods.argmax()) == (3, 8)
    assert step(AIC, "Count a flat")[1].keys[1].text == "2"
    assert np.bincount(step(AIC, "Use only 12")[0].choices()).argmax() == 8
    settings = step(AIC, "Rank the wrong")[0]
    income, life = settings.points
    levelling = AIC.settings({"data": "own"}, own=own_table(x=np.log(income), y=life))
    assert settings.fits.chosen >= 5
    assert levelling.fits.aics[1] < settings.fits.aics.min()
    assert "Beware" in AIC.final(AIC.settings({"data": "advertising"})).reading


@pytest.mark.parametrize(
    ("heads", "tails"), [("H", "T"), ("heads", "tails"), ("yes", "no"), (1, 0)]
)
def test_own_tosses_open_on_the_coin_with_heads_as_heads(heads, tails):
    table = own_table(toss=[heads] * 7 + [tails] * 3)
    shown = CLIMB.final(CLIMB.settings({"data": "own", "reveal": True}, own=table))
    assert shown.numbers["best"] == pytest.approx(0.7)
    assert f"Heads stands for “toss: {heads}”" in shown.note


def test_own_data_get_a_slider_in_their_own_units_or_advice():
    table = own_table(x=1e9 + np.arange(12) / 4, passed=["no", "yes", "yes"] * 4)
    settings = CLIMB.settings({"data": "own", "reveal": True}, own=table)
    assert 1e9 - 1 < settings.ruler.low < 1e9 + 1.375 < settings.ruler.high < 1e9 + 5
    assert "1,000,000,001.3" in CLIMB.final(settings).reading
    assert "8 heads in 12" in CLIMB.final(settings.change({"model": "coin"})).reading
    assert "likelihood 0" in CLIMB.final(settings.change({"model": "poisson"})).reading


@pytest.mark.parametrize("table", AWKWARD_TABLES.values(), ids=AWKWARD_TABLES)
def test_every_model_survives_awkward_data(table):
    for view, model in itertools.product([CLIMB, CURVATURE], KINDS):
        for log in False, True:
            chosen = {"data": "own", "model": model, "reveal": True, "log": log}
            assert_sound(CATALOGUE["likelihood"], view, view.settings(chosen, own=table))


def test_a_likelihood_too_small_for_a_float_is_still_written_out():
    assert from_log(2000 * math.log(0.5)) == "8.710e−603"
    assert from_log(math.log(9.99999) - 400 * math.log(10), 2) == "1.0e−399"


def test_a_ruler_has_round_ends_inside_its_range():
    assert Ruler.across(0, 1) == (0.01, 0.99, 0.01)
    assert Ruler.across(161.3, 184.9) == (161.4, 184.8, 0.2)


def test_a_likelihood_of_measurements_is_not_called_a_probability():
    climb = LESSON.views[0]
    reading = climb.first(climb.settings({"data": "heights"})).reading
    assert "heights (densities)" in reading
    assert "probability" not in reading
