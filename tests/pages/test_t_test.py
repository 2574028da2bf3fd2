"""The claims in the prose of /t-test."""

import numpy as np
import pytest
from scipy import stats

from components.controls import Gesture
from components.data.reader import Source, read
from components.teaching import pose
from pages.t_test import LESSON, questions
from tests.reference import CASES
from tests.views import own_table

GROUPS, ONE, PAIRS, ALARMS = LESSON.views


def scene(view, settings=(), own=None, **more):
    return view.final(view.settings(dict(settings) | more, own=own))


def numbers(view, settings=(), **more):
    return scene(view, settings, **more).numbers


def after(view, action, **more):
    settings = next(each.settings for each in view.steps if each.action == action)
    return numbers(view, settings, **more)


def answer(view):
    return view.prediction.answer(view.settings(view.prediction.settings)).value


@pytest.mark.parametrize(
    ("example", "case"),
    [
        ("Purchase amounts: old and new layout", "ab_purchase_welch"),
        ("E-mail subject lines", "ab_email_welch"),
        ("Unequal SDs: Welch", "t_welch"),
        ("Unequal SDs: pooled", "t_pooled"),
    ],
)
def test_two_group_examples_show_the_right_answer(example, case):
    shown, known = numbers(GROUPS, GROUPS.examples[example]), CASES[case]["expected"]
    # The reference takes A − B, and the page B − A.
    found = [-shown[name] for name in ("t", "cohens_d", "high", "low")] + [shown["df"], shown["p"]]
    expected = known["t"], known["cohens_d"], *known["ci"], known["df"], known["p_two_sided"]
    assert found == pytest.approx(expected, rel=1e-4)


def test_the_chocolate_bars_are_short_on_average_only():
    shown = numbers(ONE, ONE.examples["Chocolate bars: short of 1,000 g?"])
    known = CASES["chocolate_weight"]["expected"]
    expected = known["t"], known["p_less"], -known["t_critical_one_sided"], *known["ci"]
    assert [shown[name] for name in ("t", "p", "critical", "low", "high")] == pytest.approx(
        expected
    )
    assert stats.norm.sf(1000, 990, 12.5) == pytest.approx(1 / 5, abs=0.02)


def test_the_heights_have_the_right_90_per_cent_interval():
    shown = numbers(ONE, ONE.examples["15 heights: a 90% interval"])
    known = CASES["heights_t_interval"]["expected"]
    expected = *known["ci"], known["t_critical"]
    assert (shown["low"], shown["high"], shown["critical"]) == pytest.approx(expected)


def test_the_steps_with_sunflowers():
    missed = after(GROUPS, "Miss a real gap")
    assert round(missed["p"], 3) == 0.094
    assert missed["low"] < 0 < 25 < missed["high"]
    calm = after(GROUPS, "Cut the noise")
    assert calm["t"] > calm["critical"]
    many = after(GROUPS, "Grow 500 plants, with a 3 cm gap")
    assert round(many["p"], 5) == 0.00001
    assert many["cohens_d"] < 0.3
    alarms = sum(after(GROUPS, "Take the gap away", seed=seed)["p"] <= 0.05 for seed in range(400))
    assert 10 <= alarms <= 32


def test_nine_times_the_plants_give_three_times_the_t():
    assert numbers(GROUPS, GROUPS.prediction.settings, n_a=8, n_b=8)["t"] == pytest.approx(1)
    assert answer(GROUPS) == 3


def test_dragging_bs_true_mean_sets_the_gap():
    drag = Gesture("move", path=((137.2, 0.1),))
    assert GROUPS.settings.gap.after(drag, GROUPS.settings()) == -13


def test_the_steps_with_heights():
    assert after(ONE, "Claim the end of the interval")["p"] == pytest.approx(0.05, abs=0.0005)
    far = after(ONE, "Claim 175 cm")
    assert round(far["t"], 1) == -3.3
    assert 175 - far["estimate"] < far["se"] * 15**0.5
    z, t = (after(ONE, "Suppose the SD is known", method=method) for method in "zt")
    found = z["critical"], z["p"], t["critical"], t["p"]
    assert np.round(found, 3).tolist() == [1.96, 0.037, 2.145, 0.056]


def test_five_values_pass_two_standard_errors_more_than_one_time_in_ten():
    assert answer(ONE) == pytest.approx(200 * stats.t.sf(2, 4), abs=0.005)
    assert round(numbers(ONE, ONE.prediction.settings)["critical"], 3) == 2.776


def test_the_claim_is_rejected_exactly_outside_the_interval():
    for null in np.arange(159, 180, 0.3):
        shown = numbers(ONE, null=null)
        assert (shown["p"] <= 0.05) == (not shown["low"] < null < shown["high"])


def test_the_sleep_data_agree_with_r():
    paired, unpaired = (numbers(PAIRS, data="sleep", paired=on) for on in (True, False))
    assert (paired["t"], paired["p"]) == pytest.approx((4.0621, 0.002833), rel=1e-4)
    assert (unpaired["t"], unpaired["p"]) == pytest.approx((1.8608, 0.07939), rel=1e-4)
    assert numbers(PAIRS, data="summary")["t"] == pytest.approx(4.0621, rel=1e-4)
    linked = PAIRS.settings({"data": "sleep"}).linked
    assert (linked.b >= linked.a).all()


def test_unpairing_changes_the_noise_and_not_the_gap():
    paired, unpaired = numbers(PAIRS), after(PAIRS, "Forget who is who")
    assert paired["estimate"] == unpaired["estimate"]
    assert (round(paired["p"], 3), round(unpaired["p"], 2)) == (0.011, 0.23)
    alike = "Make each person very consistent"
    assert after(PAIRS, alike)["se"] < paired["se"] / 2
    assert after(PAIRS, alike, paired=False)["se"] > 0.95 * unpaired["se"]
    unlike = [after(PAIRS, "Pair values that have nothing in common", paired=on) for on in "10"]
    assert unlike[0]["se"] == pytest.approx(unlike[1]["se"], rel=0.25)


def test_pairing_the_countries_cuts_the_standard_error_to_a_sixteenth():
    paired, unpaired = (numbers(PAIRS, data="lifespans", paired=on) for on in (True, False))
    assert round(unpaired["se"] / paired["se"]) == 16
    assert (round(paired["estimate"], 1), round(unpaired["t"], 1)) == (1.3, 0.9)
    linked = PAIRS.settings({"data": "lifespans"}).linked
    assert np.mean(linked.b > linked.a) > 0.95
    assert answer(PAIRS) == pytest.approx(stats.ttest_rel(linked.b, linked.a).statistic)


@pytest.mark.parametrize(
    ("action", "method", "rate"),
    [
        ("Use Welch's test on unequal groups", "welch", 0.05),
        ("Let Levene's test choose", "levene", 0.09),
        ("Use 1.96 with 3 values a group", "z", 0.12),
        ("Use 1.96 with 3 values a group", "pooled", 0.05),
    ],
)
def test_the_rates_of_false_alarms_in_the_steps(action, method, rate):
    assert after(ALARMS, action)[method].value == pytest.approx(rate, abs=0.005)


def test_the_reading_judges_the_rate_by_its_error():
    assert "within the simulation's luck" in scene(ALARMS).reading
    assert "more than the 5%" in scene(ALARMS, ratio=2).reading
    assert "fewer than the 5%" in scene(ALARMS, ratio=0.5).reading
    assert "too few" in scene(ALARMS, draws=10).reading
    assert answer(ALARMS) == pytest.approx(15.5, abs=0.8)


@pytest.mark.parametrize("view", [GROUPS, ONE, PAIRS], ids=lambda view: view.slug)
def test_axes_hold_still_under_the_sliders(view):
    def axes(**settings):
        return [(panel.x, panel.y) for panel in scene(view, settings).figure.panels]

    assert axes() == axes(gap=-9, sd=25, n=3, null=160, likeness=-0.5, alpha=0.001)


@pytest.mark.parametrize("view", [GROUPS, ONE, PAIRS], ids=lambda view: view.slug)
@pytest.mark.parametrize("sd", [0, 1e-320])
def test_typed_numbers_with_no_spread_get_advice(view, sd):
    shown = scene(view, data="summary", sd=sd, sd_a=sd, sd_b=sd)
    assert "no noise" in shown.reading
    assert "no noise" in scene(ONE, method="z", sigma=sd).reading


def test_the_opening_picture_has_few_enough_traces_to_draw_fast():
    assert sum(len(panel.traces) for panel in scene(GROUPS).figure.panels) <= 12


@pytest.mark.parametrize("names", [("before", "after"), ("bp_pre", "bp_post")])
def test_the_pair_is_found_among_other_columns(names):
    before, after = [120, 131, 140, 118], [115, 128, 131, 119]
    table = own_table(pressure=[34, 45, 51, 29], **dict(zip(names, (before, after), strict=True)))
    shown = numbers(PAIRS, own=table, data="own")
    assert shown["t"] == pytest.approx(stats.ttest_rel(after, before).statistic)


def test_own_data_are_all_used_though_few_are_drawn():
    x, y = 1e9 + np.random.default_rng(1).normal(size=(2, 5000))
    table = own_table(first=x, second=y, g=["a", "b"] * 2500)
    x, y = x - 1e9, y - 1e9
    for view, known in (
        (GROUPS, stats.ttest_ind(x[1::2], x[::2], equal_var=False)),
        (ONE, stats.ttest_1samp(x, 0)),
        (PAIRS, stats.ttest_rel(y, x)),
    ):
        shown = scene(view, own=table, data="own", claim=1e9)
        assert shown.numbers["t"] == pytest.approx(known.statistic)
        assert "all are used" in shown.note


def test_the_questions_hold_for_every_seed():
    for seed in range(100):
        question, _ = pose(questions.not_significant, seed)
        assert "−" in question.right.why  # The interval starts below 0.
        prompt = pose(questions.tiny_p, seed)[0].prompt
        assert float(prompt.split("p = ")[1].split(". ")[0].replace("−", "-")) < 0.001


def test_a_table_of_before_and_after_compares_those_two_and_points_to_pairs():
    text = "subject,age,before,after\n101,34,120,115\n104,45,131,128\n203,51,140,131\n"
    settings = GROUPS.settings({"data": "own"}, own=read(Source("own.csv", text)).table)
    assert (settings.a, settings.b) == ("before", "after")
    assert "use Pairs" in GROUPS.final(settings).note
