"""Distributions of counts: each whole number has a probability of its own."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import special

from stats_engine import binomial
from stats_engine.checks import check_count, check_fraction, check_positive
from stats_engine.distributions import Count
from stats_engine.results import Array, Interval


@dataclass(frozen=True)
class Die(Count):
    """1 to `sides`, all equally likely."""

    sides: int = 6

    def __post_init__(self) -> None:
        check_count("sides", self.sides, least=1)

    @property
    def support(self) -> Interval:
        return Interval(1, self.sides)

    @property
    def mean(self) -> float:
        return (self.sides + 1) / 2

    @property
    def variance(self) -> float:
        return (self.sides**2 - 1) / 12

    def _log_density(self, x: Array) -> Array:
        return np.full_like(x, -math.log(self.sides))

    def _cdf(self, x: Array) -> Array:
        return x / self.sides

    def _sf(self, x: Array) -> Array:
        return (self.sides - x) / self.sides


@dataclass(frozen=True)
class Binomial(Count):
    """The successes in n independent trials, each with chance p."""

    n: int
    p: float

    def __post_init__(self) -> None:
        check_count("n", self.n, least=1)
        check_fraction("p", self.p)

    @property
    def support(self) -> Interval:
        return Interval(0, self.n)

    @property
    def mean(self) -> float:
        return self.n * self.p

    @property
    def variance(self) -> float:
        return self.n * self.p * (1 - self.p)

    def _log_density(self, x: Array) -> Array:
        return binomial.log_exactly(x, self.n, self.p)

    def _cdf(self, x: Array) -> Array:
        return binomial.at_most(x, self.n, self.p)

    def _sf(self, x: Array) -> Array:
        return binomial.at_least(x + 1, self.n, self.p)


@dataclass(frozen=True)
class Poisson(Count):
    """The events in a fixed time, if they come independently and average `rate`."""

    rate: float

    def __post_init__(self) -> None:
        check_positive("rate", self.rate)

    @property
    def support(self) -> Interval:
        return Interval(0, np.inf)

    @property
    def mean(self) -> float:
        return self.rate

    @property
    def variance(self) -> float:
        return self.rate

    def _log_density(self, x: Array) -> Array:
        return x * math.log(self.rate) - self.rate - special.gammaln(x + 1)

    def _cdf(self, x: Array) -> Array:
        return special.pdtr(x, self.rate)

    def _sf(self, x: Array) -> Array:
        return special.pdtrc(x, self.rate)


@dataclass(frozen=True)
class Geometric(Count):
    """The trials up to and including the first success. (R counts only the failures.)"""

    p: float

    def __post_init__(self) -> None:
        check_fraction("p", self.p)

    @property
    def support(self) -> Interval:
        return Interval(1, np.inf)

    @property
    def mean(self) -> float:
        return 1 / self.p

    @property
    def variance(self) -> float:
        return (1 - self.p) / self.p**2

    def _log_density(self, x: Array) -> Array:
        return (x - 1) * math.log1p(-self.p) + math.log(self.p)

    def _cdf(self, x: Array) -> Array:
        return -np.expm1(x * math.log1p(-self.p))

    def _sf(self, x: Array) -> Array:
        return np.exp(x * math.log1p(-self.p))


@dataclass(frozen=True)
class Hypergeometric(Count):
    """The successes among `draws` taken, without replacement, from a `population`."""

    population: int
    successes: int
    draws: int

    def __post_init__(self) -> None:
        check_count("population", self.population, least=2)
        check_count("successes", self.successes, most=self.population)
        check_count("draws", self.draws, most=self.population)

    @property
    def support(self) -> Interval:
        fewest = max(0, self.draws + self.successes - self.population)
        return Interval(fewest, min(self.draws, self.successes))

    @property
    def mean(self) -> float:
        return self.draws * self.successes / self.population

    @property
    def variance(self) -> float:
        unsampled = (self.population - self.draws) / (self.population - 1)
        return self.mean * (1 - self.successes / self.population) * unsampled

    def _log_density(self, x: Array) -> Array:
        return self._log_masses[self._position(x)]

    def _cdf(self, x: Array) -> Array:
        totals = np.cumsum(np.exp(self._log_masses))
        return totals[self._position(x)] / totals[-1]

    def _sf(self, x: Array) -> Array:
        totals = np.cumsum(np.exp(self._log_masses[::-1]))[::-1]
        return np.append(totals[1:], 0)[self._position(x)] / totals[0]

    def _position(self, x: Array) -> binomial.Counts:
        return (x - self.support.low).astype(np.int64)

    @cached_property
    def _log_masses(self) -> Array:
        """From each mass's ratio to the last: the factorials of a large population lose digits."""
        k, failures = self.likely_values()[:-1], self.population - self.successes
        ratios = (self.successes - k) * (self.draws - k) / (k + 1) / (failures - self.draws + k + 1)
        logs = np.append(0, np.cumsum(np.log(ratios)))
        return logs - np.logaddexp.reduce(logs)
