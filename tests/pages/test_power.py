"""The claims in the prose of /power."""

import itertools

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.power import TTestIndPower

from components.controls import Gesture
from components.teaching import pose
from pages.power import LESSON, questions
from tests.reference import CASES

ERRORS, REPEAT, PLAN, DISCOVERIES = LESSON.views
KNOWN = TTestIndPower()


def scene(view, settings=(), **more):
    return view.final(view.settings(dict(settings) | more))


def step(view, action):
    return next(each for each in view.steps if each.action == action)


def after(view, action, **more):
    return scene(view, step(view, action).settings, **more).numbers


def answer(view):
    return view.prediction.answer(view.settings(view.prediction.settings)).value


@pytest.mark.parametrize(
    ("view", "example", "case"),
    [
        (ERRORS, "A medium effect, 20 a group", "power_t_two_sample"),
        (ERRORS, "A tiny effect: power is barely α", "power_t_tiny_effect"),
        (ERRORS, "One mean, one-sided", "power_t_one_sided"),
        (ERRORS, "74 pairs: almost sure to find it", "power_t_near_one"),
        (PLAN, "A medium effect, 80% power", "sample_size_t_two_sample"),
        (PLAN, "Pairs: 90% power at α = 0.01", "sample_size_t_paired"),
    ],
)
def test_examples_show_the_right_answer(view, example, case):
    name = "n" if view is PLAN else "power"
    shown = scene(view, view.examples[example]).numbers
    assert shown[name] == pytest.approx(CASES[case]["expected"][name])


def test_the_predictions():
    assert answer(ERRORS) == pytest.approx(33.79, abs=0.005)
    assert answer(REPEAT) == 5
    assert answer(PLAN) == np.ceil(KNOWN.solve_power(0.25, alpha=0.05, power=0.8))
    assert answer(DISCOVERIES) == pytest.approx(100 * 9.5 / (9.5 + 49.5))


@pytest.mark.parametrize(
    ("action", "quoted"),
    [
        ("Demand stronger evidence", [1 - KNOWN.power(0.5, 50, a) for a in (0.05, 0.005)]),
        ("Recruit 120 people a group", [1 - KNOWN.power(0.5, 120, 0.05)]),
        ("Look for a small effect", [1 - KNOWN.power(0.2, 50, 0.05)]),
        (
            "Look one way only",
            [KNOWN.power(0.5, 50, 0.05, alternative=side) for side in ("two-sided", "larger")],
        ),
    ],
)
def test_the_rates_in_the_steps(action, quoted):
    assert all(f" {share:.0%}" in step(ERRORS, action).notice for share in quoted)
    power = after(ERRORS, action)["power"]
    assert min(abs(power - quoted[-1]), abs(1 - power - quoted[-1])) < 1e-6


def area(trace):
    pieces = np.split(
        np.column_stack([trace["x"], trace["y"]]), np.flatnonzero(np.isnan(trace["x"]))
    )
    return sum(np.trapezoid(*piece[~np.isnan(piece[:, 0])].T[::-1]) for piece in pieces)


@pytest.mark.parametrize("sides", "12")
def test_the_shaded_areas_are_the_rates(sides):
    shown = scene(ERRORS, sides=sides, alpha=0.1, n=20)
    top, bottom = shown.figure.panels
    whole = area(top.traces[1])
    found = [area(trace) / whole for trace in (top.traces[0], *bottom.traces[:2])]
    power = shown.numbers["power"]
    assert found == pytest.approx([0.1, power, 1 - power], abs=0.002)


@pytest.mark.parametrize(
    ("sides", "t", "alpha"),
    [("2", 2.627, 0.01), ("2", -2.627, 0.01), ("1", 1.29, 0.1), ("1", -3, 0.3), ("2", 9, 0.0001)],
)
def test_dragging_the_critical_value_sets_alpha(sides, t, alpha):
    drag = Gesture("move", path=((t, 0.9),))
    assert ERRORS.settings.alpha.after(drag, ERRORS.settings({"sides": sides})) == alpha


def test_repeats_disagree_and_small_significant_studies_exaggerate():
    assert 0.1 < after(REPEAT, "Run ten identical studies")["significant"].value < 0.9
    for n in 3, 200:
        alarms = after(REPEAT, "Take the effect away", n=n)["significant"]
        assert alarms.value == pytest.approx(0.05, abs=3 * alarms.error)
    cursed = after(REPEAT, "Hunt a small effect with a small study")["size_if_significant"]
    assert round(cursed.value / 0.2) == 4
    assert 10 < 10_000 * stats.nct.cdf(-stats.t.isf(0.025, 38), 38, 0.2 * 10**0.5) < 100
    strong = after(REPEAT, "Give the study enough people")
    assert round(strong["power"], 2) == 0.97
    assert strong["size_if_significant"].value == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(
    ("action", "d", "alpha", "power"),
    [
        ("Plan for a small effect", 0.1, 0.05, 0.8),
        ("Ask for 99% power", 0.5, 0.05, 0.99),
        ("Cut both errors at once", 0.5, 0.005, 0.95),
    ],
)
def test_the_sizes_in_the_steps(action, d, alpha, power):
    n = after(PLAN, action)["n"]
    assert KNOWN.power(d, n - 1, alpha) < power <= KNOWN.power(d, n, alpha)
    assert f"{n:,} a group" in step(PLAN, action).notice


def test_ten_a_group_need_a_huge_effect():
    d = after(PLAN, "Start from the people you have")["d"]
    assert (round(d, 1), KNOWN.power(d, 10, 0.05)) == pytest.approx((1.3, 0.8))


def test_every_extreme_plan_reaches_its_power():
    ends = {"d": (0.05, 2), "n": (5, 10_000), "power": (50, 99), "alpha": (0.0001, 0.3)}
    ends |= {"solve": "nd", "sides": "12", "design": ("two_sample", "paired")}
    for values in itertools.product(*ends.values()):
        settings = dict(zip(ends, values, strict=True))
        assert scene(PLAN, settings).numbers["power"] > settings["power"] / 100 - 1e-9


def test_the_shares_of_discoveries_in_the_steps():
    shares = [round(after(DISCOVERIES, each.action)["share_real"], 2) for each in DISCOVERIES.steps]
    assert shares == [0.94, 0.46, 0.43, 0.89]
    assert round(1 - scene(DISCOVERIES).numbers["share_real"], 2) == 0.29
    strict, usual = (scene(PLAN, alpha=alpha).numbers["n"] for alpha in (0.005, 0.05))
    assert round(strict / usual, 1) == 1.7


def test_the_questions_hold_for_every_seed():
    for seed in range(40):
        assert int(pose(questions.share_real, seed)[0].right.text[:-1]) < 50
        words = pose(questions.lucky_pilot, seed)[0].prompt.split()
        n, d = int(words[words.index("people") - 1]), float(words[words.index("SD.") - 1])
        assert stats.t.sf(d * (n / 2) ** 0.5, 2 * n - 2) < 0.025
        assert round(1 - KNOWN.power(d, n, 0.05), 1) == 0.4


def test_with_no_effect_the_keys_keep_their_places_but_claim_no_power():
    view = LESSON.view("errors")
    some, none = (view.final(view.settings({"d": d})).keys for d in (0.5, 0))
    assert [key.label for key in some] == [key.label for key in none]
    assert [key.text for key in none] == ["5%", "nothing to miss", "nothing to find"]
