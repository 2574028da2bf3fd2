"""Simulated experiments for the t tests, and how often each test raises a false alarm."""

from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.random import Generator

from stats_engine import summaries
from stats_engine.checks import check_count, check_positive
from stats_engine.levene import levene_p_values
from stats_engine.populations import Population
from stats_engine.results import Array
from stats_engine.simulation import Repetitions, Seed
from stats_engine.tails import p_values
from stats_engine.two_means import gap_error

# "levene" pools unless Levene's test objects; "z" takes the sample SDs for the true ones.
Method = Literal["pooled", "welch", "levene", "z"]
METHODS: tuple[Method, ...] = get_args(Method)
LARGEST_GROUP = 60
LEVENE_ALPHA = 0.05

# Testing four ways costs about as much as drawing this many numbers.
_COST = 500


class Tested(NamedTuple):
    """One method's two-sided test of each experiment."""

    t: Array
    df: Array
    p: Array


def two_samples(
    n: int, *, mean: float, gap: float, sd: float, correlation: float = 0.0, rng: Seed = None
) -> tuple[Array, Array]:
    """Normal samples A and B, with B's true mean `gap` higher. A larger n extends a smaller.

    `correlation` links the two values in each position, as if they came from one individual.
    """
    check_count("n", n, least=1)
    check_positive("sd", sd)
    if not -1 <= correlation <= 1:
        raise ValueError(f"correlation must be between -1 and 1, got {correlation}")
    scales = sd * np.sqrt([(1 + correlation) / 2, (1 - correlation) / 2])
    shared, opposed = (scales * np.random.default_rng(rng).standard_normal((n, 2))).T
    return mean + shared - opposed, mean + gap + shared + opposed


def null_experiments(
    population: Population, n_a: int, n_b: int, *, sd_ratio: float = 1.0, rng: Seed = None
) -> Repetitions:
    """Experiments in which both true means are 0. A row is A's values, then B's.

    B has an SD of 1 and A of `sd_ratio`. Changing a size or the ratio keeps the luck.
    """
    check_count("n_a", n_a, least=3, most=LARGEST_GROUP)
    check_count("n_b", n_b, least=3, most=LARGEST_GROUP)
    check_positive("sd_ratio", sd_ratio)
    mean, sd = population.mean, population.sd
    if mean is None or not sd:
        raise ValueError("population must have a mean and an SD above 0")

    def draw(rng: Generator, count: int) -> Array:
        # A sample runs down a column, which is the way that a dependent population links values.
        standard = (population.draw(rng, (LARGEST_GROUP, 2 * count)).T - mean) / sd
        return np.hstack([sd_ratio * standard[::2, :n_a], standard[1::2, :n_b]])

    return Repetitions(draw, cost=_COST, rng=rng)


def every_method(rows: Array, n_a: int) -> Array:
    """For each experiment and each of `METHODS`: t, its degrees of freedom and p."""
    a, b = rows[:, :n_a], rows[:, n_a:]
    gaps, spreads = b.mean(axis=1) - a.mean(axis=1), (summaries.sd(a), n_a, summaries.sd(b))

    def tested(se: Array, df: Array | float) -> Array:
        return np.column_stack(np.broadcast_arrays(gaps / se, df, p_values(gaps / se, df=df)))

    se, df = gap_error(*spreads, b.shape[1])
    welch, pooled = tested(se, df), tested(*gap_error(*spreads, b.shape[1], equal_var=True))
    objects = levene_p_values([a, b]) <= LEVENE_ALPHA
    chosen = np.where(objects[:, None], welch, pooled)
    return np.stack([pooled, welch, chosen, tested(se, np.inf)], axis=1)


def by_method(results: Array) -> dict[Method, Tested]:
    """What `every_method` found, by name."""
    return {method: Tested(*results[:, index].T) for index, method in enumerate(METHODS)}
