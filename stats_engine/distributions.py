"""What every probability distribution can tell.

The families are in `discrete_families`, `continuous_families` and `normal_relatives`. Each is cheap
to make, and its methods take a number or an array.
"""

import bisect
import math
from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import NoAnswer, check_count
from stats_engine.results import Array, Interval
from stats_engine.simulation import Seed

# A sum of probabilities that equals a share in theory can fall short in its last few bits.
_TIE_TOLERANCE = 1e-12


class Distribution(ABC):
    """A family gives its formulas within the support; this class extends them to every x."""

    @property
    @abstractmethod
    def support(self) -> Interval:
        """From the least possible value to the greatest. Either may be infinite."""

    @property
    @abstractmethod
    def mean(self) -> float | None:
        """None where the tails are too heavy for a finite one, and likewise the variance."""

    @property
    @abstractmethod
    def variance(self) -> float | None: ...

    @abstractmethod
    def _log_density(self, x: Array) -> Array: ...

    @abstractmethod
    def _cdf(self, x: Array) -> Array: ...

    @abstractmethod
    def _sf(self, x: Array) -> Array: ...

    @abstractmethod
    def _quantile(self, share: Array) -> Array: ...

    @property
    def sd(self) -> float | None:
        return None if self.variance is None else math.sqrt(self.variance)

    def log_density(self, x: ArrayLike) -> Array:
        values = _numbers(x)
        inside = np.clip(values, *self.support)
        return np.where(inside == values, self._log_density(inside), -np.inf)

    def density(self, x: ArrayLike) -> Array:
        """Probability per unit of x; for a count, the probability of x itself."""
        return np.exp(self.log_density(x))

    def cdf(self, x: ArrayLike) -> Array:
        """P(X ≤ x)."""
        values, support = _numbers(x), self.support
        return np.where(values < support.low, 0.0, self._cdf(np.clip(values, *support)))

    def sf(self, x: ArrayLike) -> Array:
        """P(X > x), which keeps its digits where 1 − cdf would be 0."""
        values, support = _numbers(x), self.support
        return np.where(values < support.low, 1.0, self._sf(np.clip(values, *support)))

    def below(self, x: ArrayLike) -> Array:
        """P(X < x)."""
        return self.cdf(self._just_under(x))

    def at_least(self, x: ArrayLike) -> Array:
        """P(X ≥ x)."""
        return self.sf(self._just_under(x))

    def between(self, low: float, high: float) -> float:
        """P(low ≤ X ≤ high), from whichever tail keeps more digits."""
        _check_order(low, high)
        if self.below(low) < 0.5:
            return float(self.cdf(high) - self.below(low))
        return float(self.at_least(low) - self.sf(high))

    def outside(self, low: float, high: float) -> float:
        """P(X < low or X > high)."""
        _check_order(low, high)
        return min(1.0, float(self.below(low) + self.sf(high)))

    def quantile(self, share: ArrayLike) -> Array:
        """The smallest x with P(X ≤ x) ≥ share."""
        shares = np.asarray(share, dtype=np.float64)
        if not ((shares > 0) & (shares < 1)).all():
            raise ValueError(f"share must be strictly between 0 and 1, got {shares}")
        return self._quantile(shares)

    def z_score(self, x: float) -> float:
        """How many SDs x lies above the mean."""
        if self.mean is None or not self.sd:
            raise NoAnswer("A z-score needs a finite SD above 0, which this distribution lacks.")
        return (x - self.mean) / self.sd

    def draw(self, count: int, *, rng: Seed = None) -> Array:
        """Quantiles at random shares: with one seed, other parameters meet the same luck."""
        check_count("count", count, least=1)
        shares = np.random.default_rng(rng).random(count)
        return self.quantile(np.maximum(shares, 2.0**-54))

    def _just_under(self, x: ArrayLike) -> Array:
        return _numbers(x)


class Count(Distribution):
    """A distribution on whole numbers."""

    def log_density(self, x: ArrayLike) -> Array:
        whole = np.floor(_numbers(x))
        return np.where(whole == x, super().log_density(whole), -np.inf)

    def cdf(self, x: ArrayLike) -> Array:
        return super().cdf(np.floor(_numbers(x)))

    def sf(self, x: ArrayLike) -> Array:
        return super().sf(np.floor(_numbers(x)))

    def likely_values(self) -> Array:
        """Every possible value; if they never end, all but 1e-15 of the probability."""
        low, high = self.support
        return np.arange(low, (high if high < np.inf else self._reaching(1 - 1e-15)) + 1.0)

    def weighted_terms(self) -> Array:
        """A row for each likely x: x, p(x), x p(x) and (x − μ)² p(x).

        The last three columns add up to 1, the mean and the variance.
        """
        x = self.likely_values()
        p = self.density(x)
        return np.column_stack([x, p, x * p, (x - x @ p) ** 2 * p])

    def _just_under(self, x: ArrayLike) -> Array:
        return np.ceil(_numbers(x)) - 1

    def _quantile(self, share: Array) -> Array:
        share = share * (1 - _TIE_TOLERANCE)
        values = np.arange(self._reaching(share.min()), self._reaching(share.max()) + 1.0)
        return values[np.searchsorted(self.cdf(values)[:-1], share)]

    def _reaching(self, share: float) -> int:
        """The first count at which the cdf reaches this share."""
        low, reach = int(self.support.low), 16
        while self.cdf(low + reach) < share:
            reach *= 4
        counts = range(low, low + reach)
        return low + bisect.bisect_left(counts, share, key=lambda count: float(self.cdf(count)))


def _numbers(x: ArrayLike) -> Array:
    values = np.asarray(x, dtype=np.float64)
    if not np.isfinite(values).all():
        raise ValueError("x must hold only finite numbers, with none missing")
    return values


def _check_order(low: float, high: float) -> None:
    if not low <= high:
        raise ValueError(f"low must not exceed high, got {low} and {high}")
