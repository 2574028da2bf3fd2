"""Distributions of measurements: probability is area under a density."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import check_positive, finite_values
from stats_engine.distributions import Distribution
from stats_engine.results import Array, Interval


@dataclass(frozen=True)
class Uniform(Distribution):
    """Stretches of equal length between `low` and `high` are equally likely."""

    low: float = 0.0
    high: float = 1.0

    def __post_init__(self) -> None:
        check_positive("high - low", self.high - self.low)

    @property
    def support(self) -> Interval:
        return Interval(self.low, self.high)

    @property
    def mean(self) -> float:
        return (self.low + self.high) / 2

    @property
    def variance(self) -> float:
        return self.support.width**2 / 12

    def _log_density(self, x: Array) -> Array:
        return np.full_like(x, -math.log(self.support.width))

    def _cdf(self, x: Array) -> Array:
        return (x - self.low) / self.support.width

    def _sf(self, x: Array) -> Array:
        return (self.high - x) / self.support.width

    def _quantile(self, share: Array) -> Array:
        return self.low + share * self.support.width


@dataclass(frozen=True)
class Normal(Distribution):
    """The bell curve. `sigma` is its SD, not its variance."""

    mu: float = 0.0
    sigma: float = 1.0

    def __post_init__(self) -> None:
        finite_values("mu", [self.mu])
        check_positive("sigma", self.sigma)

    @property
    def support(self) -> Interval:
        return Interval(-np.inf, np.inf)

    @property
    def mean(self) -> float:
        return self.mu

    @property
    def variance(self) -> float:
        return self.sigma**2

    def _log_density(self, x: Array) -> Array:
        z = (x - self.mu) / self.sigma
        return -(z**2) / 2 - math.log(self.sigma * math.sqrt(2 * math.pi))

    def _cdf(self, x: Array) -> Array:
        return special.ndtr((x - self.mu) / self.sigma)

    def _sf(self, x: Array) -> Array:
        return special.ndtr((self.mu - x) / self.sigma)

    def _quantile(self, share: Array) -> Array:
        return self.mu + self.sigma * special.ndtri(share)

    def log_sf(self, x: ArrayLike) -> Array:
        """log P(X > x), for tails too small for a float."""
        return special.log_ndtr(np.subtract(self.mu, x) / self.sigma)


@dataclass(frozen=True)
class Exponential(Distribution):
    """The wait for an event that comes at random, `rate` times per unit of time on average."""

    rate: float = 1.0

    def __post_init__(self) -> None:
        check_positive("rate", self.rate)

    @property
    def support(self) -> Interval:
        return Interval(0, np.inf)

    @property
    def mean(self) -> float:
        return 1 / self.rate

    @property
    def variance(self) -> float:
        return 1 / self.rate**2

    def _log_density(self, x: Array) -> Array:
        return math.log(self.rate) - self.rate * x

    def _cdf(self, x: Array) -> Array:
        return -np.expm1(-self.rate * x)

    def _sf(self, x: Array) -> Array:
        return np.exp(-self.rate * x)

    def _quantile(self, share: Array) -> Array:
        return -np.log1p(-share) / self.rate


@dataclass(frozen=True)
class Beta(Distribution):
    """A proportion, with density in proportion to x^(a − 1) (1 − x)^(b − 1)."""

    a: float
    b: float

    def __post_init__(self) -> None:
        check_positive("a", self.a)
        check_positive("b", self.b)

    @property
    def support(self) -> Interval:
        return Interval(0, 1)

    @property
    def mean(self) -> float:
        return self.a / (self.a + self.b)

    @property
    def variance(self) -> float:
        return self.mean * (1 - self.mean) / (self.a + self.b + 1)

    def _log_density(self, x: Array) -> Array:
        powers = special.xlogy(self.a - 1, x) + special.xlog1py(self.b - 1, -x)
        return powers - special.betaln(self.a, self.b)

    def _cdf(self, x: Array) -> Array:
        return special.betainc(self.a, self.b, x)

    def _sf(self, x: Array) -> Array:
        return special.betaincc(self.a, self.b, x)

    def _quantile(self, share: Array) -> Array:
        return special.betaincinv(self.a, self.b, share)
