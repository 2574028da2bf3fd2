"""The claims that /cross-validation makes in words."""

import numpy as np
import pytest

from pages.cross_validation import LESSON
from pages.cross_validation.compare import _built_in_run
from pages.cross_validation.folds import Folds, errors_of, true_error
from tests.data.reading import reading_of
from tests.reference import CASES
from tests.views import own_table


def scene(slug, preset=(), own=None):
    view = LESSON.view(slug)
    return view.final(view.settings(dict(preset), own=own))


def steps(slug):
    return [scene(slug, step.settings).numbers for step in LESSON.view(slug).steps]


def averages(preset):
    settings = Folds(preset)
    *_, errors = errors_of(settings)
    return errors.mean(axis=1), true_error(settings)


def test_held_out_error_makes_a_u_while_training_error_falls():
    shown = [scene("overfit", {"degree": degree}) for degree in range(13)]
    training, held_out = np.transpose([list(each.numbers.values()) for each in shown])
    assert (training.argmin(), held_out.argmin(), held_out.argmax()) == (12, 4, 12)
    assert held_out[4] == pytest.approx(36, abs=3)
    assert "underfitting" in shown[1].reading
    assert "overfitting" in shown[12].reading
    assert list(steps("overfit")[-1].values()) == pytest.approx([36, 36], rel=0.15)


def test_the_average_of_the_folds_has_less_luck_than_one_split():
    ten = steps("folds")[0]
    assert ten["sd_k_folds"].value < ten["sd_one_split"].value / 10
    scores, truth = averages({"k": 2})
    assert round(truth) == 43
    assert scores.mean() > 1.1 * truth


def test_reshuffling_cannot_mend_an_unlucky_sample():
    scores, truth = averages(LESSON.view("folds").steps[2].settings)
    assert scores.min() > truth


def test_duplicates_hide_overfitting():
    leak = LESSON.view("folds").steps[-1].settings
    (leaked, truth), (honest, _) = averages(leak), averages({**leak, "twins": False})
    assert np.median(leaked) < 45
    assert np.median(honest) > 2.5 * np.median(leaked)
    assert truth > 150


def test_the_worked_example_shows_rs_answer():
    expected = CASES["cv_ols_vs_ridge"]["expected"]
    example = LESSON.view("compare").examples["Least squares against ridge, 10 folds"]
    tests = [expected[name] for name in ("t_naive", "p_naive", "t_corrected", "p_corrected")]
    shown = scene("compare", example)
    assert list(shown.numbers.values()) == pytest.approx([*expected["mean_mse"], *tests])
    assert "not to be trusted" in shown.reading


def test_repeats_and_jumpy_models_fool_the_plain_test():
    _, repeated, jumpy, steady = steps("compare")
    assert 1e-18 < repeated["p_plain"] < 5e-18
    assert round(repeated["p_corrected"], 3) == 0.003
    assert jumpy["plain_false_alarms"].value == pytest.approx(1 / 7, abs=0.015)
    assert steady["plain_false_alarms"].value == pytest.approx(0.05, abs=0.015)
    assert steady["corrected_false_alarms"].value < 0.02
    assert "not enough" in scene("compare", {"show": "alarms", "repeats": 10}).reading


def test_only_the_out_of_time_test_sees_drift():
    still, drifting, waiting, shares = (list(each.values()) for each in steps("drift"))
    assert still == pytest.approx([100, 100], abs=5)
    assert drifting[0] == pytest.approx(120, abs=5)
    assert drifting[1] > 3 * drifting[0]
    assert waiting[0] < drifting[0] < drifting[1] < waiting[1]
    assert shares[1] > 3 * shares[0]


@pytest.mark.parametrize("slug", ["compare", "drift"])
def test_own_categories_are_used_and_never_cached(slug):
    rng = np.random.default_rng(0)
    kind = rng.integers(3, size=90)
    y = 50 * (kind == 1) + rng.normal(size=90)
    table = own_table(t=np.arange(90), y=y, kind=["abc"[each] for each in kind])
    _built_in_run.cache_clear()
    shown = scene(slug, {"data": "own", "y": "2", "predictors": "3"}, table)
    assert next(iter(shown.numbers.values())) == pytest.approx(1, abs=0.6)
    assert not _built_in_run.cache_info().currsize


def test_an_exact_fit_has_no_error_at_all():
    table = own_table(x=np.arange(30), y=0.1 * np.arange(30))
    assert set(scene("overfit", {"data": "own"}, table).numbers.values()) == {0}
    assert scene("folds", {"data": "own"}, table).numbers["score"] == 0


@pytest.mark.parametrize("slug", ["compare", "drift"])
def test_a_collinear_predictor_is_named(slug):
    y, a = np.random.default_rng(0).normal(size=(2, 60))
    table = own_table(t=np.arange(60), y=y, a=a, twice=2 * a)
    shown = scene(slug, {"data": "own", "y": "2", "predictors": "3,4"}, table)
    assert shown.reading.startswith("“twice” can be calculated exactly")


def test_a_category_with_one_member_is_named():
    table = own_table(y=np.random.default_rng(0).normal(size=30), kind=["a"] + ["b"] * 29)
    assert "One row alone stands for kind: a" in scene("compare", {"data": "own"}, table).reading


def test_months_numbered_from_one_are_taken_as_the_time():
    rows = (f"{month},{month * 7 % 11},{month * 5 % 13},{month % 6}" for month in range(1, 61))
    table = reading_of("\n".join(["month,sales,price,adverts", *rows])).table
    settings = LESSON.view("drift").settings({"data": "own"}, own=table)
    assert (settings.time, settings.y) == ("1", "2")
