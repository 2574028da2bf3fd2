"""Models with one unknown parameter, θ. Samples lie along the last axis, so many fit at once."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import NoAnswer
from stats_engine.least_squares import ROUNDING
from stats_engine.results import Array


class Model(ABC):
    # The values of θ that are searched.
    limits: ClassVar[tuple[float, float]]

    @abstractmethod
    def log_density(self, x: Array, theta: ArrayLike) -> Array:
        """The log of the probability, or of the density, that θ gives to each value."""

    @abstractmethod
    def best(self, x: Array) -> Array:
        """The θ with the greatest likelihood."""

    @abstractmethod
    def information(self, theta: float) -> float:
        """Fisher's: the curvature that one value adds to the log-likelihood, on average."""

    @abstractmethod
    def draw(self, theta: float, luck: Array) -> Array:
        """Values from uniform numbers `luck[0]` and `luck[1]`, which keep their part as θ moves."""

    def curvature(self, x: Array, best: float) -> float:
        """Minus the second derivative of the log-likelihood at its top."""
        return x.size * self.information(best)

    def held_for(self, x: Array) -> Self:
        """The model with any other parameter at its best for this sample, if it can hold it."""
        return self


@dataclass(frozen=True)
class Coin(Model):
    """θ is the chance of a 1."""

    limits = (0.0, 1.0)

    def log_density(self, x: Array, theta: ArrayLike) -> Array:
        return special.xlogy(x, theta) + special.xlog1py(1 - x, np.negative(theta))

    def best(self, x: Array) -> Array:
        return x.mean(axis=-1)

    def information(self, theta: float) -> float:
        return 1 / (theta * (1 - theta))

    def draw(self, theta: float, luck: Array) -> Array:
        return (luck[0] < theta).astype(np.float64)

    def held_for(self, x: Array) -> Self:
        if not ((x == 0) | (x == 1)).all():
            raise NoAnswer("A coin gives only 0 or 1. Choose another model or another column.")
        return self


@dataclass(frozen=True)
class Poisson(Model):
    """θ is the mean count."""

    limits = (0.0, np.inf)

    def log_density(self, x: Array, theta: ArrayLike) -> Array:
        return special.xlogy(x, theta) - theta - special.gammaln(x + 1)

    def best(self, x: Array) -> Array:
        return x.mean(axis=-1)

    def information(self, theta: float) -> float:
        return 1 / theta

    def draw(self, theta: float, luck: Array) -> Array:
        counts = np.arange(theta + 10 * np.sqrt(theta) + 20)
        return np.searchsorted(special.pdtr(counts, theta), luck[0]).astype(np.float64)

    def held_for(self, x: Array) -> Self:
        if ((x < 0) | (x != np.floor(x))).any():
            raise NoAnswer(
                "A Poisson model gives only the counts 0, 1, 2 and so on, so these values have "
                "likelihood 0 at every rate. Choose another model or another column."
            )
        if x.max() > 1e6:  # Beyond, log x! swamps the digits in which two rates differ.
            raise NoAnswer("These counts go above a million. Choose a normal model for them.")
        return self


@dataclass(frozen=True, eq=False)
class _Normal(Model):
    mean: float | Array = 0.0
    sd: float | Array = 1.0

    def held_for(self, x: Array) -> Self:
        sd = x.std(axis=-1, keepdims=True)
        if (sd <= ROUNDING * np.abs(x).max()).any():
            raise NoAnswer(
                "With only one distinct value, a narrower normal curve always fits better, so the "
                "likelihood has no top. A normal model needs values that differ."
            )
        return replace(self, mean=x.mean(axis=-1, keepdims=True), sd=sd)


class NormalMean(_Normal):
    """θ is the mean. The SD is held."""

    limits = (-np.inf, np.inf)

    def log_density(self, x: Array, theta: ArrayLike) -> Array:
        return normal_log_density(x - np.asarray(theta), self.sd)

    def best(self, x: Array) -> Array:
        return x.mean(axis=-1)

    def information(self, theta: float) -> float:
        return 1 / np.asarray(self.sd).item() ** 2

    def draw(self, theta: float, luck: Array) -> Array:
        return theta + self.sd * special.ndtri(luck[0])


class NormalSD(_Normal):
    """θ is the SD. The mean is held."""

    limits = (1e-150, np.inf)

    def log_density(self, x: Array, theta: ArrayLike) -> Array:
        return normal_log_density(x - self.mean, theta)

    def best(self, x: Array) -> Array:
        return x.std(axis=-1)  # It divides by n, not by n − 1.

    def information(self, theta: float) -> float:
        return 2 / theta**2

    def draw(self, theta: float, luck: Array) -> Array:
        return self.mean + theta * special.ndtri(luck[0])


@dataclass(frozen=True)
class StudentT(Model):
    """θ is the degrees of freedom, ν. The centre is 0 and the scale 1; infinite ν is the normal."""

    limits = (1e-3, 1e4)

    def log_density(self, x: Array, theta: ArrayLike) -> Array:
        df = np.minimum(theta, 1e15)  # Which is the normal to the last digit.
        peak = np.log(special.poch(df / 2, 0.5) / np.sqrt(np.pi * df))
        return peak - (df + 1) / 2 * np.log1p(x**2 / df)

    def best(self, x: Array) -> Array:
        """Bisects log ν for a level log-likelihood. Infinite if it still rises at the limit."""
        squares, (least, most) = x**2, np.log(self.limits)
        low, width = np.full((*x.shape[:-1], 1), least), most - least
        for _ in range(32):
            width /= 2
            df = np.exp(low + width)
            ratio = squares / df
            each = (1 + 1 / df) * ratio / (1 + ratio) - np.log1p(ratio)
            shared = special.digamma((df + 1) / 2) - special.digamma(df / 2) - 1 / df
            low += width * (shared + each.mean(axis=-1, keepdims=True) > 0)
        return np.where(low + 1.5 * width > most, np.inf, np.exp(low + width / 2))[..., 0]

    def information(self, theta: float) -> float:
        return _trigamma_gap(theta) - (theta + 5) / (2 * theta * (theta + 1) * (theta + 3))

    def curvature(self, x: Array, best: float) -> float:
        w = x**2 / (best + x**2)
        each = (1 + (best - 1) * w - (best + 1) * w * (1 - w)) / (2 * best**2)
        return float(np.sum(_trigamma_gap(best) - each))

    def draw(self, theta: float, luck: Array) -> Array:
        """Bailey's polar method, which is many times quicker than t's quantile function."""
        return np.cos(2 * np.pi * luck[1]) * np.sqrt(theta * (luck[0] ** (-2 / theta) - 1))


def normal_log_density(distance: Array, sd: ArrayLike) -> Array:
    with np.errstate(over="ignore"):
        return -((distance / np.asarray(sd)) ** 2 + np.log(2 * np.pi)) / 2 - np.log(sd)


def _trigamma_gap(df: float) -> float:
    return float(special.polygamma(1, df / 2) - special.polygamma(1, (df + 1) / 2)) / 4
