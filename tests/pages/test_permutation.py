"""The claims that /permutation makes. Counts of shuffles come from R's `combn`."""

import numpy as np
import pytest

from components.controls import Gesture
from components.data.reader import Source, read
from pages.permutation import LESSON
from pages.permutation.coins import coins
from stats_engine import NoAnswer
from tests.reference import CASES
from tests.views import own_table

SHUFFLE, COINS, TEA, ALARMS = LESSON.views


def numbers(view, preset, **options):
    return view.final(view.settings(preset, **options)).numbers


def step(view, action):
    return numbers(view, next(each for each in view.steps if each.action == action).settings)


def answer(view):
    return view.prediction.answer(view.settings(view.prediction.settings)).value


def test_the_seedlings():
    found = step(SHUFFLE, "List every shuffle")
    assert (found["gap"], found["p_exact"]) == pytest.approx((3.2, 74 / 924))
    assert (found["welch_low"], found["welch_high"]) == pytest.approx((-0.3767535, 6.7767535))
    doubled = step(SHUFFLE, "Double the gap")
    assert (doubled["gap"], doubled["p_exact"]) == pytest.approx((6.4, 4 / 924))


def test_the_slip_makes_every_gap_huge_and_leaves_p_alone():
    test = SHUFFLE.settings(SHUFFLE.prediction.settings).exact()
    assert test.observed == pytest.approx(37.7)
    assert np.abs(test.gaps).min() > 30
    assert answer(SHUFFLE) == pytest.approx(100 * 74 / 924)
    medians = numbers(SHUFFLE, SHUFFLE.examples["A typing slip: medians"])
    assert (medians["gap"], medians["p_exact"]) == pytest.approx((3.3, 142 / 924))


def test_no_shuffle_matches_the_penguins():
    assert step(SHUFFLE, "Beat every shuffle")["p_simulated"].value == 1 / 1001


def test_the_slider_moves_one_group_and_neither_axes_nor_luck():
    start = SHUFFLE.settings()
    scenes = [
        SHUFFLE.first(start.change({"shift": x})) for x in (0, *type(start).shift.bounds(start))
    ]
    assert len({tuple(panel.x for panel in scene.figure.panels) for scene in scenes}) == 1
    assert len({scene.figure.panels[0].traces[4]["y"].tobytes() for scene in scenes}) == 1


def test_dragging_the_real_gap_sets_the_slider():
    settings = SHUFFLE.settings()
    shift = type(settings).shift.after(Gesture("move", path=((-1.03, 0.8),)), settings)
    assert numbers(SHUFFLE, {"shift": shift})["gap"] == pytest.approx(-1)


def test_a_shuffle_on_show_is_the_newest_in_the_pile():
    settings = SHUFFLE.settings({"draws": 7})
    label = SHUFFLE.first(settings).figure.panels[0].labels[1]["text"]
    shown = float(label.split()[-1].replace("−", "-"))
    assert shown == pytest.approx(next(settings.simulated()).gaps[-1], abs=0.005)


def test_many_rows_are_thinned_only_in_the_drawing():
    values = np.random.default_rng(1).normal(size=200_000)
    own = own_table(x=values, g=["a", "b"] * 100_000)
    scene = SHUFFLE.first(SHUFFLE.settings({"data": "own", "draws": 100_000}, own=own))
    assert scene.numbers["gap"] == pytest.approx(values[1::2].mean() - values[::2].mean())
    assert "Up to 70 values" in scene.note
    assert "stops at 2,000" in scene.note


def test_the_coin_against_the_reference_coin():
    expected = CASES["two_coins_permutation"]["expected"]
    found = numbers(COINS, COINS.examples["5 heads in 7 against 3 in 7"])
    assert found["gap"] == pytest.approx(expected["difference"])
    assert found["p"] == found["p_fisher"] == pytest.approx(expected["p_two_sided"])
    assert step(COINS, "Look only upwards")["p"] == pytest.approx(expected["p_greater"])
    assert step(COINS, "Toss ten times as often")["p"] == pytest.approx(0.00109321763626)
    assert answer(COINS) == pytest.approx(100 * 2 / 20)


def test_two_classifiers_on_separate_test_sets():
    found = numbers(COINS, COINS.examples["26 in 40 against 24 in 40, one-sided"])
    assert found["p_fisher"] == pytest.approx(0.408803790912)


def test_the_page_says_when_fishers_p_differs():
    preset = next(preset for name, preset in COINS.examples.items() if "differs" in name)
    scene = COINS.first(COINS.settings(preset))
    assert abs(scene.numbers["p"] - scene.numbers["p_fisher"]) > 0.01
    assert "differs" in scene.note
    assert "differs" not in COINS.first(COINS.settings()).note


def test_more_tosses_keep_the_share_of_heads():
    assert COINS.settings().change({"tosses": 70}).heads == 50


def test_the_tea_tasting():
    found = numbers(TEA, TEA.examples["Fisher's tea tasting: all 8 cups right"])
    assert found["p"] == pytest.approx(CASES["tea_tasting"]["expected"]["p_greater"])
    by_step = [numbers(TEA, each.settings)["p"] for each in TEA.steps]
    assert by_step == pytest.approx([17 / 70, 1 / 6, 37 / 924])
    assert answer(TEA) == pytest.approx(100 * 262 / 924)


@pytest.mark.parametrize(
    ("action", "by_gap", "by_t"),
    [
        ("Skew both populations", (0.04, 0.06), (0.04, 0.06)),
        ("Make the small group noisy", (0.22, 0.28), (0.05, 0.09)),
        ("Make the small group quiet", (0, 0.005), (0.025, 0.06)),
        ("Even up the sizes", (0.045, 0.07), (0.045, 0.07)),
    ],
)
def test_false_alarms(action, by_gap, by_t):
    found = step(ALARMS, action)
    assert by_gap[0] <= found["alarms_by_gap"].value <= by_gap[1]
    assert by_t[0] <= found["alarms_by_t"].value <= by_t[1]


def test_the_repair_is_well_off_for_a_small_skewed_group():
    assert numbers(ALARMS, ALARMS.examples["Small, noisy and skewed"])["alarms_by_t"].value > 0.1


def test_more_cups_keep_the_number_of_mistakes():
    assert TEA.settings({"right": 3}).change({"cups": 6}).right == 5
    assert TEA.settings({"right": 0}).change({"cups": 2}).right == 0


def pasted(text, **preset):
    return COINS.settings({"data": "own", **preset}, own=read(Source("own.csv", text)).table)


@pytest.mark.parametrize("name", ["count", "tosses"])
def test_a_frequency_list_is_read_by_its_counts(name):
    text = f"coin,face,{name}\nold,heads,3\nold,tails,4\nnew,heads,5\nnew,tails,2\n"
    found = COINS.final(pasted(text))
    assert abs(found.numbers["gap"]) == pytest.approx(2 / 7)
    expected = CASES["two_coins_permutation"]["expected"]
    assert found.numbers["p"] == pytest.approx(expected["p_two_sided"])
    assert f"counts “{name}” times" in found.note
    assert pasted(text, counted=False).outcomes.table == [[1, 1], [1, 1]]


def test_shuffle_writes_a_frequency_list_out():
    text = "class,mark,count\na,4,2\na,7,1\nb,7,1\nb,9,2\n"
    settings = SHUFFLE.settings({"data": "own"}, own=read(Source("own.csv", text)).table)
    assert [each.tolist() for each in settings.groups[:2]] == [[4, 4, 7], [7, 9, 9]]
    # Either 7 may join the 9s, in either group.
    assert SHUFFLE.final(settings).numbers["p_exact"] == pytest.approx(4 / 20)
    real_a = SHUFFLE.final(settings).figure.panels[0].traces[0]
    assert len(set(zip(real_a["x"], real_a["y"], strict=True))) == 3  # No dot hides another.
    assert settings.change({"counted": False}).groups.a.tolist() == [4, 7]


def test_shuffle_does_not_take_the_counts_of_a_list_for_its_values():
    text = "coin,face,count\nold,heads,3\nold,tails,4\nnew,heads,5\nnew,tails,2\n"
    settings = SHUFFLE.settings({"data": "own"}, own=read(Source("own.csv", text)).table)
    assert "Two coins" in SHUFFLE.final(settings).reading


@pytest.mark.parametrize(
    "text",
    [
        "spray,count\na,10\na,7\na,20\nb,3\nb,5\nb,2\n",
        "id,spray,count\n1,a,10\n2,a,7\n3,a,20\n4,b,3\n5,b,5\n6,b,2\n",
        "a,b\n10,3\n7,5\n20,2\n",
    ],
)
def test_a_count_that_is_the_measurement_is_shuffled_as_one(text):
    settings = SHUFFLE.settings({"data": "own"}, own=read(Source("own.csv", text)).table)
    assert settings.groups.a.tolist() == [10, 7, 20]


def test_individuals_with_a_measurement_are_not_taken_for_counts():
    settings = pasted("arm,cured,age\na,yes,31\na,yes,45\na,no,52\nb,no,28\nb,yes,60\n")
    assert settings.outcomes.table == [[1, 1], [2, 1]]


@pytest.mark.parametrize("count", [-3, 2.5, 10**9])
def test_impossible_counts_are_explained(count):
    settings = pasted(f"coin,face,count\na,H,{count}\na,T,4\nb,H,5\nb,T,2\n")
    with pytest.raises(NoAnswer, match="whole numbers"):
        coins(settings)
