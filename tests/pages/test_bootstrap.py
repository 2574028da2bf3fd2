"""The claims in the prose of /bootstrap."""

import numpy as np
import pytest

from components.controls.basic import Ranged
from components.figures import Axis, Figure
from components.figures.intervals import draw_intervals
from pages.bootstrap import LESSON
from pages.bootstrap.failures import benchmark_of, bootstrap_of
from tests.reference import CASES
from tests.views import own_table

RESAMPLE, COVERAGE, FAILURES = LESSON.views
HEIGHTS = np.array(CASES["heights_bootstrap"]["input"]["x"])


def scene(view, preset, **changes):
    return view.final(view.settings({**preset, **changes}))


def figures(view, preset, **changes):
    """A scene's numbers, without their errors."""
    shown = scene(view, preset, **changes).numbers
    return {name: getattr(each, "value", each) for name, each in shown.items()}


def step(view, number, **changes):
    return figures(view, view.steps[number - 1].settings, **changes)


def ends(shown, method="percentile"):
    return np.array([shown[f"{method}_low"], shown[f"{method}_high"]])


def markers(panel, symbol):
    chosen = [t["x"] for t in panel.traces if t.get("marker", {}).get("symbol") == symbol]
    return np.concatenate(chosen)


def test_the_heights_example_shows_the_right_answers():
    example = RESAMPLE.examples["15 heights: 90% percentile and t intervals"]
    shown, ideal = figures(RESAMPLE, example), CASES["heights_bootstrap"]["expected"]
    assert ends(shown) == pytest.approx(ideal["percentile_ci"], abs=0.15)
    assert ends(shown, "t") == pytest.approx(CASES["heights_t_interval"]["expected"]["ci"])
    assert "167.36 to 172.41" in RESAMPLE.maths(RESAMPLE.settings(example))


def test_the_heights_read_the_same_built_in_or_pasted():
    pasted = RESAMPLE.settings({"data": "own"}, own=own_table(height=HEIGHTS))
    for settings in RESAMPLE.settings(), pasted:
        texts = {key.text for key in RESAMPLE.final(settings).keys}
        assert {"169.78", "167.4 to 172.4", "166.98 to 172.58"} <= texts


def test_the_resample_on_show_is_the_one_that_joined_the_pile():
    _, middle, bottom = scene(RESAMPLE, {"draws": 1}).figure.panels
    repeats = {label["at"][0]: int(label["text"][1:]) for label in middle.labels}
    picked = [x for x in markers(middle, "circle") for _ in range(repeats.get(x, 1))]
    assert len(picked) == 15
    assert sorted({*picked, *markers(middle, "circle-open")}) == sorted(HEIGHTS)
    assert markers(bottom, "circle") == pytest.approx([np.mean(picked)], abs=bottom.x.span / 140)


def test_of_100_resamples_10_are_cut_off_and_the_interval_holds_five_heights():
    low, high = ends(step(RESAMPLE, 2))
    assert np.sum((low <= HEIGHTS) & (high >= HEIGHTS)) == 5
    diamonds = markers(scene(RESAMPLE, RESAMPLE.steps[1].settings).figure.panels[2], "diamond")
    assert [np.sum(diamonds < 170), np.sum(diamonds > 170)] == [5, 5]


def test_more_resamples_do_not_narrow_the_interval_but_more_data_do():
    assert np.ptp(ends(figures(RESAMPLE, {}))) == pytest.approx(5, abs=0.1)
    assert np.ptp(ends(step(RESAMPLE, 3))) == pytest.approx(5, abs=0.1)
    narrowing = np.ptp(ends(step(RESAMPLE, 4, rows="all"))) / np.ptp(ends(step(RESAMPLE, 4)))
    assert narrowing == pytest.approx(1 / 3, abs=0.07)


def test_the_five_intervals_for_the_heights_lean_as_described():
    shown = step(RESAMPLE, 5)
    lean = {m: ends(shown, m).mean() - HEIGHTS.mean() for m in ("bca", "bootstrap_t", "basic")}
    assert lean["basic"] < 0 < min(lean["bca"], lean["bootstrap_t"])
    assert np.ptp(ends(shown)) / np.ptp(ends(shown, "t")) == pytest.approx(0.9, abs=0.02)


def test_limits_on_big_data_are_stated_and_a_subsample_lifts_them():
    table = own_table(x=np.random.default_rng(0).random(20_000))
    wanted = {"data": "own", "statistic": "median", "method": "all", "draws": 100_000}
    note = RESAMPLE.first(RESAMPLE.settings(wanted, own=table)).note
    assert "stop at 10,000" in note
    assert "limited to 2,000 values" in note
    fewer = RESAMPLE.first(RESAMPLE.settings({**wanted, "rows": "2000"}, own=table))
    assert "limited" not in fewer.note
    assert "a random 2,000 of 20,000 rows" in fewer.note
    assert "bca_low" in fewer.numbers


def test_bca_on_two_values_gets_advice():
    settings = {"data": "own", "statistic": "sd", "method": "bca"}
    shown = RESAMPLE.final(RESAMPLE.settings(settings, own=own_table(v=[1, 2])))
    assert "at least 3 values" in shown.reading


def test_an_interval_of_no_width_is_called_a_failure():
    table = own_table(x=[0] * 40 + [1])
    tied = RESAMPLE.settings({"data": "own", "statistic": "median"}, own=table)
    assert "no width" in RESAMPLE.final(tied).reading


def test_t_keeps_its_promise_on_normal_data_and_one_of_the_stack_misses():
    assert step(COVERAGE, 1)["t_covered"] == pytest.approx(0.95, abs=0.007)
    assert step(COVERAGE, 2)["t_covered"] == pytest.approx(0.5, abs=0.015)
    assert markers(scene(COVERAGE, COVERAGE.steps[0].settings).figure.panels[0], "x").size


def test_ten_skewed_values_under_cover_mostly_on_the_low_side():
    shown = step(COVERAGE, 4)
    assert 0.86 <= shown["percentile_covered"] <= 0.87
    assert shown["t_covered"] == pytest.approx(0.9, abs=0.007)
    assert shown["percentile_too_low"] > 4 * shown["percentile_too_high"]
    order = [shown[f"{name}_covered"] for name in ("basic", "percentile", "bca", "bootstrap_t")]
    assert order == sorted(order)
    assert order[-1] == pytest.approx(0.95, abs=0.01)
    reading = scene(COVERAGE, COVERAGE.steps[2].settings).reading
    assert "short of the promised 95%" in reading
    assert "too low" in reading


def test_200_values_cure_mild_skew_and_30_do_not_cure_a_long_tail():
    def covered(shown):
        return [value for name, value in shown.items() if name.endswith("covered")]

    assert covered(step(COVERAGE, 5)) == pytest.approx([0.95] * 5, abs=0.01)
    long_tail = figures(COVERAGE, COVERAGE.examples["A long tail: all five fall short"])
    assert max(covered(long_tail)) < 0.94


def test_the_bootstrap_works_on_100_normal_values_and_not_on_four():
    many, few = step(FAILURES, 1), step(FAILURES, 2)
    assert many["bootstrap_se"] == pytest.approx(0.1, rel=0.06)
    assert many["coverage"] == pytest.approx(0.95, abs=0.012)
    assert few["coverage"] == pytest.approx(0.8, abs=0.02)
    # E[s] = 0.9213 σ at n = 4, and the bootstrap divides by n.
    assert few["average_bootstrap_se"] == pytest.approx(0.9213 * np.sqrt(3 / 4) / 2, rel=0.02)


def test_a_skewed_sample_with_no_large_value_is_wrong_and_confident():
    settings = FAILURES.settings(FAILURES.examples["Ten skewed values, none of them large"])
    made = bootstrap_of(settings, benchmark_of(settings))
    assert made.sample.max() < 1.5
    assert made.interval().high.value < 1


@pytest.mark.parametrize("n", [3, 30, 200])
def test_no_sample_size_rescues_the_maximum(n):
    assert step(FAILURES, 3, n=n)["share_tied"] > 0.6
    for seed in range(5):
        settings = FAILURES.settings({"case": "maximum", "n": n, "seed": seed})
        assert bootstrap_of(settings, benchmark_of(settings)).interval().high.value < 1


def test_dependence_halves_the_bootstrap_and_runs_restore_most_of_it():
    single, runs = step(FAILURES, 4), step(FAILURES, 5)
    assert single["bootstrap_se"] < single["true_se"] / 2
    assert single["coverage"] < 0.6
    assert runs["coverage"] == pytest.approx(0.9, abs=0.015)


@pytest.mark.parametrize("view", LESSON.views, ids=lambda view: view.slug)
def test_axes_hold_still_as_any_slider_moves(view):
    def axes(settings):
        return [(panel.x, panel.y) for panel in view.first(settings).figure.panels]

    for preset in view.examples.values():
        settings = view.settings(preset)
        for name, control in settings.shown().items():
            for end in control.bounds(settings) if isinstance(control, Ranged) else ():
                assert axes(settings.change({name: end})) == axes(settings), (preset, name)


def test_misses_are_counted_and_marked_by_more_than_colour():
    panel, low = Figure().panel(Axis("x", -5, 5)), np.array([-1, 0.5, -3, 0])
    assert draw_intervals(panel, low, low + 2, low + 1, truth=0) == 2
    markers = {t["marker"]["symbol"]: list(t["x"]) for t in panel.traces if "marker" in t}
    assert markers == {"circle": [0, 1], "x": [1.5, -2]}
