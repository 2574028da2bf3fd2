"""The claims in the prose of /clt."""

import numpy as np
import pytest
from scipy import stats

from pages.clt import sampling_lesson
from pages.clt.sampling import Sampling

SAMPLING = sampling_lesson.VIEW


def numbers(**settings):
    return SAMPLING.final(Sampling(settings)).numbers


def test_four_times_the_sample_halves_the_standard_error():
    assert numbers(n=5)["standard_error"] == pytest.approx(0.447, abs=5e-4)
    assert numbers(n=20)["standard_error"] == pytest.approx(0.447 / 2, abs=5e-4)


@pytest.mark.parametrize("n", [1, 5, 100])
@pytest.mark.parametrize("draws", [1000, 20_000])
def test_the_centre_stays_put_and_more_draws_do_not_narrow_the_pile(n, draws):
    shown = numbers(n=n, draws=draws)
    for name, truth in ("mean_of_means", 1), ("sd_of_means", 1 / np.sqrt(n)):
        assert shown[name].value == pytest.approx(truth, abs=4 * shown[name].error)


def test_most_samples_of_30_miss_the_rare_event_and_the_curve_spills_below_zero():
    step = SAMPLING.steps[-1].settings
    assert stats.binom.pmf(0, step["n"], step["chance"]) > 0.5
    shown = numbers(**step)
    assert stats.norm.cdf(0, shown["mu"], shown["standard_error"]) > 0.2


def test_the_cauchy_gets_no_curve_and_says_why():
    scene = SAMPLING.final(Sampling({"population": "cauchy"}))
    assert "no mean and no SD" in scene.reading
    assert not any("normal" in label["text"] for label in scene.figure.panels[-1].labels)


def test_the_axis_holds_still_as_n_slides():
    axes = {SAMPLING.first(Sampling({"n": n})).figure.panels[-1].x for n in (1, 20, 500)}
    assert len(axes) == 1
