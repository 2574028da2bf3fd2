"""Distributions made from normal values, which test statistics follow: t, χ² and F."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from stats_engine.checks import check_positive
from stats_engine.distributions import Distribution
from stats_engine.results import Array, Interval


@dataclass(frozen=True)
class ChiSquare(Distribution):
    """The sum of `df` squared, independent standard normal values."""

    df: float

    def __post_init__(self) -> None:
        check_positive("df", self.df)

    @property
    def support(self) -> Interval:
        return Interval(0, np.inf)

    @property
    def mean(self) -> float:
        return self.df

    @property
    def variance(self) -> float:
        return 2 * self.df

    def _log_density(self, x: Array) -> Array:
        half = self.df / 2
        return special.xlogy(half - 1, x / 2) - x / 2 - special.gammaln(half) - math.log(2)

    def _cdf(self, x: Array) -> Array:
        return special.chdtr(self.df, x)

    def _sf(self, x: Array) -> Array:
        return special.chdtrc(self.df, x)

    def _quantile(self, share: Array) -> Array:
        return 2 * special.gammaincinv(self.df / 2, share)


@dataclass(frozen=True)
class StudentT(Distribution):
    """A standard normal value over the root of an independent χ² / df."""

    df: float

    def __post_init__(self) -> None:
        check_positive("df", self.df)

    @property
    def support(self) -> Interval:
        return Interval(-np.inf, np.inf)

    @property
    def mean(self) -> float | None:
        return 0.0 if self.df > 1 else None

    @property
    def variance(self) -> float | None:
        return self.df / (self.df - 2) if self.df > 2 else None

    def _log_density(self, x: Array) -> Array:
        scale = math.log(self.df) / 2 + special.betaln(0.5, self.df / 2)
        return -(self.df + 1) / 2 * np.log1p(x**2 / self.df) - scale

    def _cdf(self, x: Array) -> Array:
        return special.stdtr(self.df, x)

    def _sf(self, x: Array) -> Array:
        return special.stdtr(self.df, -x)

    def _quantile(self, share: Array) -> Array:
        return special.stdtrit(self.df, share)


@dataclass(frozen=True)
class F(Distribution):
    """The ratio of two independent χ² values, each over its degrees of freedom."""

    df1: float
    df2: float

    def __post_init__(self) -> None:
        check_positive("df1", self.df1)
        check_positive("df2", self.df2)

    @property
    def support(self) -> Interval:
        return Interval(0, np.inf)

    @property
    def mean(self) -> float | None:
        return self.df2 / (self.df2 - 2) if self.df2 > 2 else None

    @property
    def variance(self) -> float | None:
        a, b = self.df1, self.df2
        return 2 * b**2 * (a + b - 2) / (a * (b - 2) ** 2 * (b - 4)) if b > 4 else None

    def _log_density(self, x: Array) -> Array:
        a, b = self.df1 / 2, self.df2 / 2
        powers = special.xlogy(a - 1, a / b * x) - (a + b) * np.log1p(a / b * x)
        return powers + math.log(a / b) - special.betaln(a, b)

    def _cdf(self, x: Array) -> Array:
        return special.fdtr(self.df1, self.df2, x)

    def _sf(self, x: Array) -> Array:
        return special.fdtrc(self.df1, self.df2, x)

    def _quantile(self, share: Array) -> Array:
        return special.fdtri(self.df1, self.df2, share)
