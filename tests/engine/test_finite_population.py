import itertools

import numpy as np
import pytest
from scipy import stats

from stats_engine import summaries
from stats_engine.finite_population import (
    expected_variance_estimates,
    random_members,
    variance_estimates,
)


@pytest.mark.parametrize("n", [2, 3, 4])
def test_over_every_possible_roll_of_n_dice_only_n_minus_1_averages_35_twelfths(n):
    rolls = np.array(list(itertools.product(range(1, 7), repeat=n)), dtype=float)
    averages = variance_estimates(rolls).mean(axis=0)
    assert averages == pytest.approx([35 / 12 * (n - 1) / n, 35 / 12])
    assert averages == pytest.approx(expected_variance_estimates(35 / 12, n))


def test_squares_about_the_true_mean_exceed_the_samples_own_by_a_known_amount():
    rows = np.random.default_rng(1).exponential(size=(20, 5))
    excess = summaries.sum_of_squares(rows, about=1) - summaries.sum_of_squares(rows)
    assert excess == pytest.approx(5 * (rows.mean(axis=1) - 1) ** 2)


def test_every_pair_of_members_is_equally_likely():
    pairs = random_members(5, 2, rng=1).statistics(lambda rows: (2**rows).sum(axis=1), 3000)
    _, counts = np.unique(pairs, return_counts=True)
    assert counts.size == 10
    assert stats.chisquare(counts).pvalue > 0.01


def test_a_larger_n_extends_each_sample():
    few, many = (random_members(200_000, n, rng=4)[31] for n in (3, 400))
    assert many[:3].tolist() == few.tolist()


def test_a_sample_cannot_outgrow_its_population():
    with pytest.raises(ValueError, match="n must"):
        random_members(5, 6)
