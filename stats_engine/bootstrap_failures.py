"""Estimates whose true sampling distribution is known exactly, to hold the bootstrap against."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.random import Generator
from scipy import signal, special

from stats_engine import populations, summaries
from stats_engine.checks import check_count
from stats_engine.populations import Population, Shape
from stats_engine.results import Array, Result
from stats_engine.sampling_distributions import exact_distribution
from stats_engine.summaries import Statistic


@dataclass(frozen=True, eq=False, repr=False)
class Benchmark(Result):
    """`statistic` of n draws estimates `truth`. `se` is its SD, and `cdf` its distribution."""

    population: Population = field(repr=False)
    statistic: Statistic = field(repr=False)
    truth: float
    se: float
    cdf: Callable[[Array], Array] = field(repr=False)

    def chance_of_errors(self, low: Array, high: Array) -> Array:
        """The chance that estimate − truth lies between `low` and `high` standard errors."""
        return self.cdf(self.truth + high * self.se) - self.cdf(self.truth + low * self.se)


def normal_mean(n: int, *, correlation: float = 0.0) -> Benchmark:
    """The mean of n standard normal values, each with this correlation to the one before."""
    check_count("n", n, least=1)
    population, lags = autocorrelated(correlation), np.arange(1, n)
    se = float(np.sqrt((1 + 2 * np.sum((1 - lags / n) * correlation**lags)) / n))
    return Benchmark(population, summaries.mean, 0.0, se, lambda x: special.ndtr(x / se))


def exponential_mean(n: int) -> Benchmark:
    """The mean of n exponential values of mean 1, whose sum is gamma."""
    population = populations.exponential()
    cdf = exact_distribution(population, n).cdf
    return Benchmark(population, summaries.mean, truth=1.0, se=n**-0.5, cdf=cdf)


def uniform_maximum(n: int) -> Benchmark:
    """The largest of n uniform values, as an estimate of the largest possible, 1."""
    check_count("n", n, least=1)
    return Benchmark(
        populations.uniform(),
        summaries.maximum,
        truth=1.0,
        se=float(np.sqrt(n / (n + 2)) / (n + 1)),
        cdf=lambda x: np.clip(x, 0, 1) ** n,
    )


def chance_of_being_picked(n: int) -> float:
    """The chance that a resample holds a given one of the n values, such as the largest."""
    check_count("n", n, least=1)
    return 1 - (1 - 1 / n) ** n


def autocorrelated(correlation: float) -> Population:
    """Standard normal values that each follow the last along the first axis: a stationary AR(1)."""
    if not -1 < correlation < 1:
        raise ValueError(f"correlation must be strictly between -1 and 1, got {correlation}")

    def draw(rng: Generator, shape: Shape) -> Array:
        shocks = rng.standard_normal(shape)
        shocks[1:] *= np.sqrt(1 - correlation**2)
        return signal.lfilter([1], [1, -correlation], shocks, axis=0) if correlation else shocks

    return replace(populations.normal(), draw=draw)
