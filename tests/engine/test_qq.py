import numpy as np
import pytest
from scipy import stats

from components.figures.qq import ranks_to_draw
from stats_engine.qq import main_bend, qq_band, within_groups


@pytest.mark.parametrize(
    ("n", "least", "most"), [(5, 0.95, 1), (10, 0.95, 1), (20, 0.94, 0.975), (500, 0.935, 0.965)]
)
def test_the_band_holds_each_dot_as_often_as_it_says(n, least, most):
    samples = np.random.default_rng(0).normal(size=(8000, n))
    dots, (low, high) = np.sort(stats.zscore(samples, axis=1, ddof=1)), qq_band(n, np.arange(n))
    held = ((low <= dots) & (dots <= high)).mean(axis=0)
    assert least <= held.min() <= held.max() <= most


@pytest.mark.parametrize(
    ("law", "bend"),
    [
        (stats.expon, "right"),
        (stats.gumbel_l, "left"),
        (stats.t(3), "heavy"),
        (stats.uniform, "light"),
    ],
)
def test_textbook_shapes_bend_the_textbook_way(law, bend):
    assert main_bend(1e9 + law.ppf((np.arange(200) + 0.5) / 200)) == bend


def test_residuals_are_from_each_groups_own_mean():
    residuals = within_groups(np.array([1.0, 10, 3, 30, 20]), np.array([7.0, 2, 7, 2, 2]))
    assert residuals.tolist() == [-1, -10, 1, 10, 0]


def test_thinning_keeps_every_dot_of_a_small_sample_and_both_tails_of_a_large_one():
    assert ranks_to_draw(3, 250).tolist() == [0, 1, 2]
    ranks = ranks_to_draw(200_000, 250)
    assert {*range(15), *range(199_985, 200_000)} < set(ranks)
    assert ranks.size < 320
    assert np.diff(stats.norm.ppf((ranks + 0.5) / 200_000)).max() < 0.25
