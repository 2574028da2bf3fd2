"""The claims in the prose of /coin."""

import re

import numpy as np
import pytest
from scipy import stats

from components.stage.picture import encode, picture
from components.teaching import pose
from pages.coin import LESSON, questions, tosses
from stats_engine.coin import MysteryCoin
from tests.reference import CASES
from tests.views import corners, own_table, presets

TEST, INTERVAL, ERRORS, BAYES = LESSON.views


def scene(view, settings=(), **more):
    return view.final(view.settings(dict(settings) | more))


def numbers(view, settings=(), **more):
    return scene(view, settings, **more).numbers


def step(view, action):
    return next(each.settings for each in view.steps if each.action == action)


def rounds_to(text):
    return pytest.approx(float(text), abs=0.5 * 10.0 ** -len(text.partition(".")[2]))


def test_it_opens_on_five_heads_in_seven_with_three_p_values():
    shown = numbers(TEST)
    assert shown["p"] == pytest.approx(58 / 128)
    assert shown["p_simulated"].value == pytest.approx(58 / 128, abs=3 * shown["p_simulated"].error)
    assert shown["p_normal"] == pytest.approx(2 * stats.norm.sf(3 / 7**0.5))


@pytest.mark.parametrize(
    ("example", "case", "shown", "field"),
    [
        ("5 heads in 7, two-sided", "coin_5_of_7", "p", "p_two_sided"),
        ("At least 5 heads in 7", "coin_5_of_7", "p", "p_greater"),
        *(
            (f"{k} right in {n}", f"classifier_{k}_of_{n}_{kind}", shown, "p_greater")
            for k, n in ((24, 40), (26, 40), (52, 80))
            for kind, shown in (("exact", "p"), ("z", "p_normal"))
        ),
    ],
)
def test_the_worked_examples_show_the_answers_from_r(example, case, shown, field):
    preset = next(preset for name, preset in TEST.examples.items() if example in name)
    assert numbers(TEST, preset)[shown] == pytest.approx(CASES[case]["expected"][field])


def test_heads_keep_their_share_in_one_move_or_in_many():
    settings = TEST.settings({"alternative": "greater"})
    assert TEST.final(settings.change({"tosses": 70})).numbers["p"] == rounds_to("0.00022")
    for count in (*range(6, 0, -1), *range(2, 71)):
        settings = settings.change({"tosses": count})
    assert settings.heads == 50
    assert settings.change({"heads": 7}).change({"tosses": 200}).heads == 20


def test_every_view_passes_the_same_tosses_on():
    for name in "tosses", "heads", "null":
        assert len({view.settings.controls[name] for view in LESSON.views}) == 1


@pytest.mark.parametrize("view", LESSON.views, ids=lambda view: view.slug)
def test_the_axes_hold_still_as_any_slider_moves(view):
    def ranges(settings):
        panels = view.first(settings).figure.panels
        return [(panel.x.low, panel.x.high, panel.y.low, panel.y.high) for panel in panels]

    for before, name, after in corners(view):
        if hasattr(before.controls[name], "step") and not getattr(before, "zoom", False):
            assert ranges(before) == ranges(after), name


def dots(settings):
    traces = TEST.final(TEST.settings(settings)).figure.panels[-1].traces
    piled = [trace for trace in traces if trace.get("meta", {}).get("cell")]
    return {
        (x, y, t["marker"]["symbol"]) for t in piled for x, y in zip(t["x"], t["y"], strict=True)
    }


def test_each_set_is_one_dot_and_earlier_dots_stay():
    assert dots({"draws": 10}) < dots({"draws": 11}) < dots({"draws": 21})
    opening = dots({})
    assert len(opening) == 200
    marked = sum(symbol == "diamond" for *_, symbol in opening)
    assert (marked + 1) / 201 == pytest.approx(numbers(TEST)["p_simulated"].value)


def test_a_set_gathers_and_falls_to_where_its_dot_then_rests():
    ((*rest, _),) = dots({"draws": 31}) - dots({"draws": 30})
    strip, pile = TEST.first(TEST.settings({"draws": 31}, moment=0.9999)).figure.panels
    assert np.ptp(np.concatenate([trace["x"] for trace in strip.traces])) == 0
    falling = pile.traces[-1]
    assert [*falling["x"], *falling["y"]] == pytest.approx(rest, abs=0.002)


@pytest.mark.parametrize("draws", [1, 2, 3, 200])
def test_the_coins_drawn_are_those_of_the_latest_set(draws):
    strip = scene(TEST, tosses=12, draws=draws).figure.panels[0]
    faces = {trace["marker"]["symbol"]: trace["x"].size for trace in strip.traces}
    assert sum(faces.values()) == 12
    assert f": {faces['circle']} head" in strip.title


@pytest.mark.parametrize("view", [TEST, INTERVAL, BAYES], ids=lambda view: view.slug)
def test_a_mystery_coin_gives_nothing_away_until_revealed(view, monkeypatch):
    def everything(chance, reveal):
        coin = MysteryCoin(chance, np.arange(20) % 3 > 0)
        monkeypatch.setattr(tosses, "mystery_coin", lambda *_, **__: coin)
        settings = view.settings({"data": "mystery", "tosses": 20, "reveal": reveal})
        shown = view.final(settings)
        sent = encode(picture(LESSON, view, settings, shown))
        return sent, dict(shown.numbers), view.maths(settings), view.script(settings)

    assert everything(0.5, reveal=False) == everything(0.7, reveal=False)
    assert everything(0.7, reveal=True)[1]["true_chance"] == 0.7
    revealed = view.settings({"data": "mystery", "reveal": True})
    assert not revealed.change({"seed": 2}).reveal


def test_nothing_says_that_the_coin_is_fair():
    words = [repr(pose(maker, 0)) for maker in LESSON.questions]
    for view in LESSON.views:
        words += [repr(view.steps), view.prediction.prompt]
        visited = [*map(view.settings, presets(view)), *(after for *_, after in corners(view))]
        for settings in visited:
            shown = view.final(settings)
            words += [shown.reading, shown.note, repr(shown.keys), view.maths(settings)]
    said = " ".join(words).replace("not-significant-is-fair", "")
    assert not re.findall(r"\b(fair|unbiased|accept)", said, re.IGNORECASE)


def test_a_column_is_counted_without_its_missing_rows():
    shown = scene(TEST, data="penguins")  # 168 male, 165 female and 11 unknown.
    assert "“male” in 168 of 333 rows" in shown.reading
    assert "11 left out" in shown.note
    assert shown.numbers["p"] == pytest.approx(stats.binomtest(168, 333).pvalue)
    assert "“female” in 165 of 333" in scene(TEST, data="penguins", outcome="0").reading


@pytest.mark.parametrize("view", [TEST, INTERVAL, BAYES], ids=lambda view: view.slug)
def test_200_000_rows_give_a_small_picture(view):
    settings = view.settings({"data": "own"}, own=own_table(won=np.arange(200_000) < 100_500))
    shown = view.final(settings)
    assert shown.numbers["share"] == 0.5025
    assert len(encode(picture(LESSON, view, settings, shown))) < 40_000


def test_a_column_with_one_value_is_all_heads():
    settings = TEST.settings({"data": "own"}, own=own_table(answer=["yes"] * 6))
    assert TEST.final(settings).numbers["p"] == pytest.approx(2 / 2**6)


def test_the_steps_of_the_test():
    assert stats.binom.pmf(50, 100, 0.5) == rounds_to("0.08")
    assert numbers(TEST, step(TEST, "Get exactly half"))["p"] == 1

    picked = step(TEST, "Pick the tail afterwards")
    assert numbers(TEST, picked)["p"] == rounds_to("0.044")
    assert numbers(TEST, picked, alternative="two-sided")["p"] == rounds_to("0.089")
    counts = np.arange(101)
    nearer = np.minimum(stats.binom.cdf(counts, 100, 0.5), stats.binom.sf(counts - 1, 100, 0.5))
    assert stats.binom.pmf(counts[nearer <= 0.05], 100, 0.5).sum() == rounds_to("0.089")

    mystery = step(TEST, "Toss a mystery coin")
    later = numbers(TEST, mystery, tosses=100, reveal=True)
    assert later["p"] < 0.05 < numbers(TEST, mystery)["p"]
    assert later["true_chance"] != 0.5


def test_the_normal_p_can_reject_where_the_exact_one_does_not():
    shown = numbers(TEST, TEST.examples["The normal curve fails: 2 in 20 at 0.02"])
    assert shown["p_normal"] < 0.05 < shown["p"]


def test_the_steps_of_the_interval():
    at_end = numbers(INTERVAL, step(INTERVAL, "Find the lower end"))
    assert 0.0245 < at_end["p_one_sided"] < 0.025
    assert 0.29 < at_end["exact_low"] < 0.3
    assert at_end["exact_high"] > 0.95

    disputed = scene(INTERVAL, step(INTERVAL, "Make test and interval disagree"))
    assert "0.3 is inside" in disputed.reading
    assert "disagrees" in disputed.note
    assert stats.binomtest(5, 7, 0.3).pvalue == rounds_to("0.029")
    assert stats.binom.pmf(0, 7, 0.3) > stats.binom.pmf(5, 7, 0.3)

    none = numbers(INTERVAL, step(INTERVAL, "Get no heads in 20"))
    assert (none["wald_low"], none["wald_high"]) == (0, 0)
    assert (none["p_one_sided"], none["exact_high"]) == (rounds_to("0.12"), rounds_to("0.168"))

    promise = step(INTERVAL, "Check the promise")
    covered = [numbers(INTERVAL, promise, null=truth / 200) for truth in range(1, 200, 6)]
    exact, wilson, wald = np.transpose([list(each.values()) for each in covered])
    assert exact.min() >= 0.95
    assert wilson.min() < 0.95 < wilson.max()
    assert wilson.mean() == pytest.approx(0.95, abs=0.005)
    assert np.mean(wald < 0.95) > 0.8
    assert max(wald[0], wald[-1]) < 0.7


@pytest.mark.parametrize("heads", [0, 3, 12])
def test_the_verdict_on_a_null_agrees_with_the_exact_interval(heads):
    for null in np.arange(0.005, 1, 0.045):
        shown = scene(INTERVAL, tosses=12, heads=heads, null=null)
        inside = shown.numbers["exact_low"] < null < shown.numbers["exact_high"]
        assert shown.reading.endswith("is inside." if inside else "is outside.")


def test_the_steps_of_the_errors():
    few = scene(ERRORS, step(ERRORS, "Test a 0.7 coin with 7 tosses"))
    assert few.keys[-1].text == "7 heads"
    assert (few.numbers["size"], few.numbers["power"]) == (rounds_to("0.0078"), rounds_to("0.082"))

    tooth = [scene(ERRORS, tosses=count) for count in (49, 50)]
    assert [each.numbers["power"] for each in tooth] == [rounds_to("0.81"), rounds_to("0.78")]
    assert [each.keys[-1].text[-10:] for each in tooth] == ["≥ 32 heads", "≥ 33 heads"]

    many = numbers(ERRORS, step(ERRORS, "Toss 500 times"))
    assert many["power"] > 0.9999
    assert 0.04 < many["size"] < 0.05
    assert numbers(ERRORS, step(ERRORS, "Demand stronger evidence"))["power"] == rounds_to("0.45")


def test_the_keys_keep_their_number_as_the_true_chance_crosses_the_null():
    assert {len(scene(ERRORS, truth=truth).keys) for truth in (0.49, 0.5, 0.51)} == {4}


def test_a_test_that_cannot_reject_says_so():
    shown = scene(ERRORS, ERRORS.examples["Too few tosses ever to reject"])
    assert shown.numbers["power"] == 0
    assert "can never reject" in shown.reading


def test_the_steps_of_bayes():
    assert numbers(BAYES, step(BAYES, "Start with a flat prior"))["posterior_mean"] == 6 / 9
    assert numbers(BAYES, step(BAYES, "Be confident and wrong"))["credible_high"] < 0.4

    outweighed = step(BAYES, "Let the tosses outweigh it")
    low, high = (numbers(BAYES, outweighed, belief=end)["posterior_mean"] for end in (0.05, 0.95))
    assert 0 < high - low < 0.02

    asked = step(BAYES, "Ask how probable the null is")
    low, even, high = (numbers(BAYES, asked, before=before) for before in (0.01, 0.5, 0.99))
    assert low["exactly_null"] < 0.02 < 0.98 < high["exactly_null"]
    assert even["exactly_null"] == rounds_to("0.568")
    assert low["p"] == high["p"] == rounds_to("0.453")


def test_a_rejected_null_can_gain_probability():
    shown = numbers(BAYES, BAYES.examples["Test rejects, yet 0.5 is favoured"])
    assert shown["p"] < 0.05
    assert shown["exactly_null"] > 0.5


def test_the_answers_to_the_predictions():
    answers = [v.prediction.answer(v.settings(v.prediction.settings)).value for v in LESSON.views]
    tossed = stats.binom(50, 0.6)
    assert answers == pytest.approx(
        [
            200 * stats.binom.sf(19, 28, 0.5),
            100 * stats.binom.pmf([1, 2, 3, 4, 5], 25, 0.05).sum(),  # Wald's covers for these.
            100 * (tossed.cdf(17) + tossed.sf(32)),
            59 / 110,
        ]
    )
    assert stats.binom.pmf(0, 25, 0.05) > 0.25
    assert 100 - answers[2] == pytest.approx(75, abs=2)


@pytest.mark.parametrize("seed", range(12))
def test_the_questions_are_marked_as_scipy_would(seed):
    def asked(maker):
        question, _ = pose(maker, seed)
        heads, count = map(int, re.search(r"(\d+) heads in (\d+)", question.prompt).groups())
        return question, stats.binomtest(heads, count).pvalue

    question, p = asked(questions.which_p)
    assert float(question.right.text) == pytest.approx(p, rel=5e-3)
    assert asked(questions.not_significant)[1] > 0.05 >= asked(questions.meaning_of_p)[1]

    rates = re.findall(r"([\d.]+)%", pose(questions.more_tosses, seed)[0].right.why)
    weak, strong, *sizes = map(float, rates)
    assert weak < strong
    assert all(2 < size <= 5 for size in sizes)
