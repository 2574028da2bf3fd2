"""What /gp claims in its prose, and the worked examples that it shows."""

import numpy as np
import pytest

from components.teaching import pose
from pages.gp import LESSON, questions
from pages.gp.model import KERNELS, MOST_ROWS, points_of, posterior_of
from stats_engine.gp_fit import Hyperparameters
from tests.pages.test_exported_python import check_in_process
from tests.reference import CASES
from tests.soundness import AWKWARD_TABLES, assert_sound
from tests.views import CATALOGUE, own_table

POSTERIOR, KERNEL, LEARN = LESSON.views
GP = CATALOGUE["gp"]


def scene(view, preset=None, own=None, **changes):
    return view.final(view.settings({**(preset or {}), **changes}, own=own))


def numbers(view, preset=None, own=None, **changes):
    return scene(view, preset, own, **changes).numbers


def step(view, action):
    return next(each for each in view.steps if each.action == action).settings


def wave(size, *, x_unit=1, y_unit=1, offset=0):
    rng = np.random.default_rng(4)
    x = rng.uniform(0, 10, size)
    y = np.sin(x) + rng.normal(0, 0.2, size)
    return own_table(x=offset + x_unit * x, y=offset + y_unit * y)


@pytest.mark.parametrize("row", range(4))
def test_the_page_opens_on_the_worked_example(row):
    case = CASES["sensor_gp_fixed"]
    expected, shown = case["expected"], numbers(POSTERIOR, at=case["input"]["x_new"][row])
    assert shown == pytest.approx(
        {
            "mean": expected["mean"][row],
            "sd_function": expected["sd_latent"][row],
            "sd_observation": expected["sd_predictive"][row],
            "log_marginal_likelihood": expected["log_marginal_likelihood"],
        }
    )


@pytest.mark.parametrize(
    ("example", "case"),
    [
        ("Five readings, amplitude stuck at 1", "sensor_gp_unit_amplitude"),
        ("Five readings, noise known", "sensor_gp_free_amplitude"),
    ],
)
def test_the_optimised_examples_show_rs_answers(example, case):
    expected, shown = CASES[case]["expected"], scene(LEARN, LEARN.examples[example])
    assert shown.numbers == pytest.approx(
        {
            "log_marginal_likelihood": expected["log_marginal_likelihood"],
            "length_scale": expected["length_scale"],
            "amplitude": expected["signal_variance"] ** 0.5,
            "noise": expected["noise_variance"] ** 0.5,
        },
        rel=1e-4,
    )
    assert ("noise SD on its upper bound" in shown.reading) == bool(expected["at_bound"])


def test_moving_a_y_moves_the_mean_but_no_width_axis_or_slider():
    for start in POSTERIOR.settings(), POSTERIOR.settings({"data": "own"}, own=wave(30)):
        moved = start.change({"points": f"3:{points_of(start).x[2]}:-4"})
        before, after = (POSTERIOR.final(each).numbers for each in (start, moved))
        assert after["mean"] != pytest.approx(before["mean"], abs=1e-3)
        assert after["sd_function"] == pytest.approx(before["sd_function"])
        assert moved.units == start.units


def test_the_posteriors_steps_say_what_happens():
    assert numbers(POSTERIOR, step(POSTERIOR, "Start from nothing")) == pytest.approx(
        {"mean": 0, "sd_function": 2, "sd_observation": np.hypot(2, 0.15)}
    )
    moved = numbers(POSTERIOR, step(POSTERIOR, "Move one reading"))
    assert moved["sd_function"] == pytest.approx(0.5939, abs=5e-5)
    beyond = numbers(POSTERIOR, step(POSTERIOR, "Look beyond the data"))
    assert (beyond["mean"], beyond["sd_function"]) == pytest.approx((0, 2), abs=0.06)
    assumed = numbers(POSTERIOR, step(POSTERIOR, "Assume a wave and a trend"))
    assert assumed["mean"] == pytest.approx(2 * np.sin(12) + 3.6, abs=0.5)
    assert assumed["sd_function"] < 0.5
    many = numbers(POSTERIOR, step(POSTERIOR, "Add 200 readings"))
    assert many["sd_function"] < 0.04 < 0.15 < many["sd_observation"]


def test_the_kernels_steps_say_what_happens():
    asked = KERNEL.prediction.settings
    assert numbers(KERNEL, asked, after=False)["correlation"] == pytest.approx(0.53, abs=0.005)
    assert numbers(KERNEL, asked)["correlation"] < -0.5
    near = numbers(KERNEL, step(KERNEL, "Learn one value"))
    assert near["sd_second_given_first"] == pytest.approx(1.198, abs=5e-4)
    far = numbers(KERNEL, step(KERNEL, "Move far away"))
    assert far["sd_second_given_first"] == pytest.approx(2)
    assert numbers(KERNEL, step(KERNEL, "Make it periodic"))["correlation"] > 0.95
    after = step(KERNEL, "Add the observations")
    gaps = [numbers(KERNEL, after, x2=x)["correlation"] for x in (0.5, 1.5, 2.7, 4.5, 6.7, 8.5)]
    assert np.sign(gaps).tolist() == [-1, 1, -1, 1, -1, 1]


def test_too_long_a_length_scale_loses_coverage_and_optimising_restores_it():
    stiff, best = (scene(LEARN, step(LEARN, name)) for name in ("Make it too stiff", "Optimise"))
    assert stiff.numbers["held_out_coverage"] < 0.5
    assert "confidently wrong" in stiff.reading
    assert best.numbers["held_out_coverage"] >= 0.9
    assert best.numbers["length_scale"] < 3
    assert best.numbers["noise"] == pytest.approx(0.15, abs=0.03)
    assert "clear of every bound" in best.reading
    assert "confidently wrong" not in best.reading


def test_over_many_samples_the_optimised_band_covers_a_little_under_its_level():
    stiff, best = (
        [numbers(LEARN, step(LEARN, name), seed=seed)["held_out_coverage"] for seed in range(30)]
        for name in ("Make it too stiff", "Optimise")
    )
    assert max(stiff) < 0.6
    assert 0.85 < np.mean(best) < 0.95


def test_the_predictions_stiff_band_is_narrower_everywhere():
    stiff, opening = (
        posterior_of(s, points_of(s)).function(np.linspace(0, 13, 131)).sd
        for s in (LEARN.settings(LEARN.prediction.settings), LEARN.settings())
    )
    assert (stiff < opening).all()


def test_a_bound_hit_is_reported_whatever_layers_are_on():
    shown = scene(LEARN, step(LEARN, "Ask too much of five points"), plan=True)
    assert "noise SD on its lower bound" in shown.reading
    assert "Noise SD, at bound" in [key.label for key in shown.keys]


def test_a_stuck_amplitude_misses_the_truth_at_seven():
    s = LEARN.settings(step(LEARN, "Hold the amplitude at 1"))
    found = Hyperparameters(*map(LEARN.final(s).numbers.get, Hyperparameters._fields))
    assert posterior_of(s, points_of(s), found).function([7]).mean == pytest.approx(2.52, abs=0.005)
    assert 2 * np.sin(7) + 0.3 * 7 == pytest.approx(3.41, abs=0.005)


def test_the_best_next_reading_is_inside_the_unknown_stretch():
    plan = step(LEARN, "Choose the next reading")
    old, inside, edge = (numbers(LEARN, plan, at=at) for at in (6, 11, 13))
    assert old["variance_removed"] < 0.01 < edge["variance_removed"] < inside["variance_removed"]
    assert inside["variance_removed"] == pytest.approx(inside["most_variance_removed"], rel=0.01)


def test_the_search_is_progressive_and_gives_way_to_a_slider():
    s = LEARN.settings({"data": "shares", "optimise": True})
    progress = [each.progress for each in LEARN.scenes(s)]
    assert progress == sorted(set(progress))
    assert progress[0] < 0.5 < progress[-1] == 1
    assert not s.change({"length": 20}).optimise


def test_the_advice_points_to_the_best_length_scale():
    named = float(scene(LEARN).reading.rstrip(".").split()[-1])
    lower, at, higher = (
        numbers(LEARN, length=factor * named)["log_marginal_likelihood"] for factor in (0.8, 1, 1.2)
    )
    assert at > max(lower, higher)


@pytest.mark.parametrize("data", ["sensor", "countries"])
def test_one_press_leads_to_the_prior_every_time(data):
    s = POSTERIOR.settings()
    for _ in range(2):
        s = s.change({"data": data}).change({"points": "new:4:1", "amplitude": 9})
        s = s.change({"clear": True})
        assert POSTERIOR.final(s).numbers == numbers(POSTERIOR, data="none")


def test_own_data_give_the_same_fit_in_any_units():
    preset = {"data": "own", "optimise": True, "reveal": True}
    plain = numbers(LEARN, preset, wave(40))
    scaled = numbers(LEARN, preset, wave(40, x_unit=1e4, y_unit=1e-2, offset=1e9))
    assert plain["noise"] == pytest.approx(0.2, rel=0.3)
    assert scaled["length_scale"] == pytest.approx(1e4 * plain["length_scale"], rel=1e-3)
    assert scaled["noise"] == pytest.approx(1e-2 * plain["noise"], rel=1e-3)
    assert scaled["held_out_coverage"] == plain["held_out_coverage"] >= 0.85


def test_a_big_table_is_subsampled_only_when_asked():
    table = wave(200_000)
    refused = scene(POSTERIOR, {"data": "own"}, table)
    assert not refused.numbers
    assert f"at most {MOST_ROWS}" in refused.reading
    shown = scene(POSTERIOR, {"data": "own", "subsample": True}, table)
    assert f"a random {MOST_ROWS} of 200,000 rows" in shown.note
    assert shown.numbers["mean"] == pytest.approx(np.sin(5), abs=0.12)


@pytest.mark.parametrize("kernel", KERNELS)
def test_every_kernels_optimum_holds_up_in_scikit_learn(kernel):
    preset = {"data": "own", "kernel": kernel, "optimise": True, "reveal": True, "plan": True}
    check_in_process(GP, LEARN, LEARN.settings(preset, own=wave(25)))


@pytest.mark.parametrize("table", AWKWARD_TABLES)
def test_awkward_data_survive_every_layer(table):
    layers = {"data": "own", "optimise": True, "reveal": True, "plan": True, "after": True}
    for view in KERNEL, LEARN:
        settings = view.settings(layers, own=AWKWARD_TABLES[table])
        assert_sound(GP, view, settings)
        assert np.isfinite(list(view.final(settings).numbers.values())).all()


def test_a_point_typed_absurdly_far_away_gets_advice():
    far = scene(POSTERIOR, {"data": "own", "points": "new:1e100:1e100"}, wave(9, y_unit=1e-20))
    assert "too far" in far.reading


def test_questions_are_marked_as_the_formulas_say():
    for seed in range(20):
        doubled, _ = pose(questions.doubled_readings, seed)
        assert f"an SD of {doubled.right.text}." in doubled.prompt
        assert pose(questions.far_beyond_the_data, seed)[0].right.text == "About 0"
        many, _ = pose(questions.many_readings, seed)
        noise, count = (float(many.prompt.split()[word].strip(",")) for word in (5, 14))
        assert float(many.right.text) == pytest.approx(noise * (1 + 1 / count) ** 0.5, abs=0.006)


def test_the_narrower_of_two_models_is_always_the_less_likely():
    for seed in range(20):
        words = pose(questions.two_models, seed)[0].prompt.replace("−", "-").split()
        figures = [float(w.rstrip(".")) for w in words if "." in w[:-1] and ")" not in w]
        sd_a, sd_b = (figure for figure in figures if 0 < figure < 0.2)
        assert sd_a < sd_b
        score_a, score_b = (float(words[words.index("Which") - back][:-1]) for back in (10, 1))
        assert score_a < score_b - 20
