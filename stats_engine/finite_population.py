"""Statistics of samples, as estimates of a listed population's parameters."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from stats_engine import summaries
from stats_engine.checks import check_count
from stats_engine.results import Array
from stats_engine.simulation import Repetitions, Seed

LARGEST_SAMPLE = 500


def random_members(size: int, n: int, *, rng: Seed = None) -> Repetitions:
    """Which n of `size` members each sample holds, none twice. A larger n extends each sample."""
    longest = min(size, LARGEST_SAMPLE)
    check_count("n", n, least=1, most=longest)

    def draw(block: Generator, count: int) -> NDArray[np.int64]:
        return np.array([block.choice(size, longest, replace=False)[:n] for _ in range(count)])

    return Repetitions(draw, cost=2 * LARGEST_SAMPLE, rng=rng, block=25)


def variance_estimates(rows: Array) -> Array:
    """For each sample, its sum of squares over n, and then over n − 1."""
    n = rows.shape[-1]
    check_count("n", n, least=2)
    return summaries.sum_of_squares(rows)[..., None] / [n, n - 1]


class Expected(NamedTuple):
    over_n: float
    over_n_minus_1: float


def expected_variance_estimates(variance: float, n: int) -> Expected:
    """Their long-run averages, for independent draws from any population with this variance."""
    check_count("n", n, least=2)
    return Expected(variance * (n - 1) / n, variance)
