"""How often a permutation test raises a false alarm, when two populations share a mean."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from stats_engine.checks import check_count, check_positive
from stats_engine.permutation import Labellings, deal, mean_gaps
from stats_engine.populations import Population
from stats_engine.results import Array
from stats_engine.simulation import Repetitions, Seed

# With the real labelling that makes 200, so p ≤ 0.05 has a chance of exactly 5%.
SHUFFLES = 199
_EXPERIMENTS_IN_A_BLOCK = 100


def studentised_gaps(pooled: Array, in_b: Labellings) -> Array:
    """Each gap in means over its own standard error: Welch's t."""
    squared_se = np.zeros(1)
    for chosen in in_b, ~in_b:
        n = np.count_nonzero(chosen[0])
        weights = chosen / n
        squared_se = squared_se + (weights @ pooled**2 - (weights @ pooled) ** 2) / (n - 1)
    return mean_gaps(pooled, in_b) / np.sqrt(squared_se)


def gap_sds(n_a: int, n_b: int, sd_ratio: float) -> tuple[float, float]:
    """In SDs of B: how much the real gap varies, and about how much shuffled gaps do."""
    return math.sqrt(sd_ratio**2 / n_a + 1 / n_b), math.sqrt(sd_ratio**2 / n_b + 1 / n_a)


def null_p_values(
    population: Population,
    n_a: int,
    n_b: int,
    *,
    sd_ratio: float = 1.0,
    experiments: int = 4000,
    rng: Seed = None,
) -> Iterator[Array]:
    """Two-sided p-values so far: a row for each experiment, by the gap and by Welch's t.

    Both groups come from a continuous `population`, and A's values are then stretched by
    `sd_ratio` about its mean. A block of experiments shares its shuffles, so it is one product of
    matrices.
    """
    check_count("n_a", n_a, least=2)
    check_count("n_b", n_b, least=2)
    check_positive("sd_ratio", sd_ratio)
    if (mean := population.mean) is None:
        raise ValueError("population must have a mean")
    real = np.arange(n_a + n_b) >= n_a

    def run(block: Generator, count: int) -> Array:
        for_a, for_b, for_labels = block.spawn(3)
        a = sd_ratio * (population.draw(for_a, (n_a, count)) - mean)
        b = population.draw(for_b, (n_b, count)) - mean
        pooled, in_b = np.vstack([a, b]), np.vstack([real, deal(for_labels, n_a, n_b, SHUFFLES)])
        sizes = np.abs([mean_gaps(pooled, in_b), studentised_gaps(pooled, in_b)])
        return (sizes >= sizes[:, :1] * (1 - 1e-9)).mean(axis=1).T

    cost = 4 * SHUFFLES + 2 * (n_a + n_b)
    runs = Repetitions(run, cost=cost, rng=rng, block=_EXPERIMENTS_IN_A_BLOCK)
    return runs.accumulate(lambda p_values: p_values, experiments)
