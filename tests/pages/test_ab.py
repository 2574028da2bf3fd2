"""The claims in the prose of /ab."""

import re

import numpy as np
import pytest
from scipy import integrate

from components.data.reader import Source, read
from components.stage.picture import encode, picture
from components.teaching import pose
from pages.ab import LESSON, questions
from pages.ab.findings import findings_of
from pages.ab.peek_game import game_of
from tests.reference import CASES
from tests.views import own_table

ANALYSE, PLAN, PEEK, MANY = LESSON.views


def scene(view, own=None, **settings):
    return view.final(view.settings(settings, own=own))


def step(view, action, **changes):
    preset = next(each.settings for each in view.steps if each.action.startswith(action))
    return scene(view, **{**preset, **changes})


def about(estimate, truth):
    return estimate.value == pytest.approx(truth, abs=3.5 * estimate.error)


@pytest.mark.parametrize(
    ("example", "case"),
    [("Purchase amounts", "ab_purchase_welch"), ("E-mail subject lines", "ab_email_welch")],
)
def test_the_worked_examples_show_rs_answers_as_b_minus_a(example, case):
    shown, r = scene(ANALYSE, **ANALYSE.examples[example]), CASES[case]["expected"]
    expected = {"t": -r["t"], "df": r["df"], "p": r["p_two_sided"], "cohens_d": -r["cohens_d"]}
    expected |= {"lift": -r["difference"], "low": -r["ci"][1], "high": -r["ci"][0]}
    assert {name: shown.numbers[name] for name in expected} == pytest.approx(expected)
    assert shown.reading.index("interval") < shown.reading.index("p =")


def test_the_purchase_figures_are_on_screen():
    words = repr(scene(ANALYSE, data="purchases").keys)
    assert all(figure in words for figure in ("3.196", "122.9", "0.00177", "+0.5698"))


def test_swapping_the_groups_turns_every_sign():
    one, other = (scene(ANALYSE, data="purchases", a=a).numbers for a in ("Old", "New"))
    assert all(one[name] == pytest.approx(-other[name]) for name in ("lift", "t", "cohens_d"))


@pytest.mark.parametrize(
    "settings",
    [{"data": "tips"}, {"data": "penguins"}, {"data": "tips", "outcome": "smoker", "bayes": True}],
)
def test_observational_data_get_no_advice(settings):
    shown = scene(ANALYSE, **settings)
    words = f"{shown.reading} {shown.note} {shown.keys} {shown.figure.panels[1].labels}"
    assert "observational" in shown.reading
    assert not re.search("ship|better|worse|loss", words)


@pytest.mark.parametrize("outcomes", [["Yes", "No", "No", "Yes"], [1, 0, 0, 1]])
def test_rows_of_conversions_are_recognised_and_give_what_their_counts_do(outcomes):
    groups = ["treatment"] * 40 + ["Control"] * 40
    converted = outcomes * 10 + outcomes[:1] * 8 + outcomes[1:2] * 32
    table = own_table(age=np.arange(80) % 37 + 20, converted=converted, variant=groups)
    typed = {"visitors_a": 40, "converted_a": 8, "visitors_b": 40, "converted_b": 20}
    rows = scene(ANALYSE, table, data="own", random=True)
    assert rows.numbers == scene(ANALYSE, data="counts", **typed).numbers


def test_own_data_get_no_verdict_until_they_are_said_to_be_randomised():
    table = own_table(smoker=["no", "yes"] * 10, pressure=np.arange(20) % 2 * 30 + np.arange(20))
    unknown, randomised = (scene(ANALYSE, table, data="own", random=on) for on in (None, True))
    assert "Unless the groups were assigned at random" in unknown.reading
    assert not re.search("ship|better|worse|Sample-ratio", unknown.reading + unknown.note)
    assert "worth shipping" in randomised.reading


@pytest.mark.parametrize("data", ["simulated", "counts", "tips"])
def test_the_tails_of_the_luck_curve_are_the_p_value(data):
    found = findings_of(ANALYSE.settings({"data": data}))
    gap = abs(found.lift.estimate) / (1 if data == "tips" else 100)
    tail, _ = integrate.quad(found.test.null_density, gap, 10 * gap)
    assert 2 * tail == pytest.approx(found.numbers["p"])


def test_a_table_of_zeros_and_ones_takes_its_first_column_as_the_group():
    table = own_table(treated=[0] * 4 + [1] * 4, bought=[0, 0, 0, 1, 0, 1, 1, 1])
    assert scene(ANALYSE, table, data="own").numbers["lift"] == pytest.approx(50)


def test_one_column_for_each_group_is_compared_as_new_minus_old():
    table = read(Source("own.csv", "New,Old\n2,1.5\n4,2.5\n6,3\n,1\n")).table
    assert scene(ANALYSE, table, data="own").numbers["lift"] == pytest.approx(4 - 2)


def test_a_table_of_totals_is_sent_to_the_typed_counts():
    table = own_table(variant=["A", "B"], visitors=[1000, 990], conversions=[100, 130])
    shown = scene(ANALYSE, table, data="own")
    assert "Counts that you type" in shown.reading
    assert not shown.numbers


def test_no_conversions_leave_a_wide_interval_and_no_p_value():
    shown = scene(ANALYSE, **ANALYSE.examples["No conversions yet"])
    assert shown.numbers["low"] < -1 < 1 < shown.numbers["high"]
    assert "p" not in shown.numbers
    assert "no p-value" in shown.reading


@pytest.mark.parametrize(
    ("view", "start", "ends"),
    [
        (ANALYSE, {"relative": True}, {"lift": (-5, 5), "n": (100, 10**5), "base": (1, 20)}),
        (ANALYSE, {"data": "purchases", "relative": True}, {"worth": (0, 500), "level": (80, 99)}),
        (PLAN, {}, {"lift": (0.2, 5), "base": (1, 90), "power": (50, 99)}),
        (PEEK, {}, {"looks": (1, 20)}),
        (MANY, {"show": "curse"}, {"tests": (1, 20), "real": (0, 20)}),
    ],
)
def test_the_axes_hold_still(view, start, ends):
    def axes(**change):
        return [(each.x, each.y) for each in scene(view, **start, **change).figure.panels]

    assert all(axes(**{name: end}) == axes() for name in ends for end in ends[name])


def test_a_small_test_usually_misses_a_real_lift():
    shown = step(ANALYSE, "Run a small test").numbers
    assert shown["p"] > 0.05
    assert shown["low"] < 0 < 4 < shown["high"]
    missed = [step(ANALYSE, "Run a small", seed=seed).numbers["p"] > 0.05 for seed in range(100)]
    assert np.mean(missed) > 0.7


def test_the_other_steps_of_the_analysis_show_what_they_say():
    tiny = step(ANALYSE, "Run a huge test")
    assert tiny.numbers["p"] < 0.05
    assert "too little to be worth shipping" in tiny.reading
    relative = step(ANALYSE, "Turn points").numbers
    assert relative["relative_low"] < 50 < relative["relative_high"]
    bayes = step(ANALYSE, "Ask Bayes").numbers
    assert (round(1 - bayes["p"], 2), round(bayes["chance_b_better"], 2)) == (0.98, 0.01)
    split = step(ANALYSE, "Check the split")
    assert split.numbers["p_split"] < 0.001 < split.numbers["p"] < 0.05
    assert "B looks" not in split.reading


def test_ten_times_the_visitors_divide_the_margin_by_about_three():
    small, large = (scene(ANALYSE, n=n).numbers for n in (2000, 20_000))
    assert (small["high"] - small["low"]) / 2 == pytest.approx(2, abs=0.1)
    assert (large["high"] - large["low"]) / 2 == pytest.approx(2 / 10**0.5, abs=0.05)


def test_the_sizes_in_the_planning_lesson_are_rs():
    # power.prop.test(p1 = 0.1, p2 = …, power = 0.8, strict = TRUE), rounded up.
    sizes = {lift: scene(PLAN, lift=lift).numbers["n"] for lift in (0.5, 1, 2, 5)}
    assert sizes == {0.5: 57_763, 1: 14_751, 2: 3841, 5: 686}
    halved = step(PLAN, "Halve").numbers
    assert 3.6 < halved["n_for_half"] / halved["n"] < 4
    assert step(PLAN, "Run it with").numbers["power"] == pytest.approx(0.3, abs=0.005)
    assert scene(PLAN, metric="amounts", d=0.2).numbers["n"] == pytest.approx(16 / 0.04, rel=0.02)


def test_a_test_too_small_for_any_lift_says_so():
    shown = scene(PLAN, find="power", base=90, n=100, power=99, alpha=0.001)
    assert "No possible lift" in shown.reading


@pytest.mark.parametrize(("rule", "rate"), [("naive", 0.193), ("pocock", 0.05), ("obf", 0.05)])
def test_ten_looks_give_19_per_cent_and_a_boundary_5(rule, rate):
    shown = scene(PEEK, rule=rule).numbers
    assert shown["false_alarms"] == pytest.approx(rate, abs=5e-4)
    assert about(shown["simulated"], rate)


def test_the_boundaries_ask_what_the_steps_say():
    assert round(step(PEEK, "Use Pocock").numbers["p_needed_at_last_look"], 4) == 0.0106
    assert 0.035 < step(PEEK, "Use O'Brien").numbers["p_needed_at_last_look"] < 0.05


def test_until_the_stop_nothing_depends_on_later_looks_or_the_truth(monkeypatch):
    settings = PEEK.settings({"mode": "play", "look": 3})
    game = game_of(settings)
    other = type(game)(9, [*game.arms[:3], *game.arms[:2:-1]], np.append(game.z[:3], [5] * 7))

    def all_that_is_sent(settings):
        message = encode(picture(LESSON, PEEK, settings, PEEK.first(settings)))
        return message, PEEK.maths(settings), PEEK.script(settings)

    stopped = settings.change({"stop": True})
    before = all_that_is_sent(settings), all_that_is_sent(stopped)
    for module in "peek_game", "peek_lesson":
        monkeypatch.setattr(f"pages.ab.{module}.game_of", lambda _: other)
    assert all_that_is_sent(settings) == before[0]
    assert all_that_is_sent(stopped) != before[1]


def test_half_of_all_games_have_no_difference_and_each_ending_is_named_rightly():
    identical = []
    for seed in range(200):
        settings = PEEK.settings({"mode": "play", "look": 6, "stop": True, "seed": seed})
        shown, truth = PEEK.first(settings), game_of(settings).truth
        declared = shown.numbers["p"] <= 0.05
        assert ("false alarm" in shown.reading) == (declared and truth == 0)
        assert ("a miss" in shown.reading) == (not declared and truth != 0)
        identical.append(truth == 0)
    assert np.mean(identical) == pytest.approx(0.5, abs=0.11)


def test_the_steps_on_many_tests_show_what_they_say():
    plain = step(MANY, "Check 20").numbers
    assert plain["uncorrected"] == pytest.approx(1 - 0.95**20)
    assert about(plain["any_false_alarm"], 1 - 0.95**20)
    for tests in 1, 7, 20:
        assert about(step(MANY, "Apply Holm", tests=tests).numbers["any_false_alarm"], 0.05)
    assert about(step(MANY, "See what it costs").numbers["real_lifts_found"], 0.3)
    assert about(step(MANY, "See what", correction="none").numbers["real_lifts_found"], 0.7)
    assert step(MANY, "Ship the best").numbers["average_overstatement"].value > 0.55


def test_a_clear_leader_is_not_said_to_be_overstated():
    for seed in range(10):
        shown = scene(MANY, **MANY.examples["One variant far ahead"], seed=seed)
        assert "overstated" not in shown.reading
    assert "overstated" in scene(MANY, show="curse", tests=2).reading


@pytest.mark.parametrize("seed", range(30))
def test_the_results_in_the_questions_are_as_their_answers_say(seed):
    def ends(maker):
        found = re.search(r"interval (\S+) to (\S+)\)", pose(maker, seed)[0].prompt)
        return [float(end.replace("−", "-")) for end in found.groups()]

    (loss, gain), (low, high) = ends(questions.an_open_result), ends(questions.a_tiny_sure_lift)
    assert loss < 0 < 1 < gain
    assert 0 < low < high < 0.5
