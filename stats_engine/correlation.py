"""Covariance, Pearson's r and Spearman's rank correlation, with their intervals and tests."""

import itertools
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from stats_engine.checks import NoAnswer, check_count, check_fraction, finite_values
from stats_engine.least_squares import ROUNDING, centred, least_squares
from stats_engine.results import Array, Interval, Result
from stats_engine.tails import critical_value, cut_off, p_value

# Eight pairs can be matched up in 40,320 ways.
MOST_ENUMERATED = 8


@dataclass(frozen=True, eq=False, repr=False)
class Rectangles(Result):
    """Each point's rectangle from the two means, with area (x − x̄)(y − ȳ)."""

    means: Array
    sds: Array
    areas: Array

    @property
    def positive(self) -> float:
        return float(self.areas[self.areas > 0].sum())

    @property
    def negative(self) -> float:
        """The total size of the negative areas."""
        return float(np.abs(self.areas[self.areas < 0]).sum())

    @property
    def covariance(self) -> float:
        return float(self.areas.sum() / (self.areas.size - 1))

    @property
    def positive_part_of_r(self) -> float:
        """What r would be if the negative areas were not taken off."""
        return self.positive / (self.areas.size - 1) / float(self.sds.prod())


@dataclass(frozen=True, eq=False, repr=False)
class Correlation(Result):
    """A perfect correlation has no scatter to give it an interval or a t test: those are None."""

    r: float
    n: int
    # None too for three pairs.
    interval: Interval | None
    # Two-sided, against no correlation, on n − 2 degrees of freedom.
    t: float | None
    # Over every way to pair the ranks: for Spearman's, up to `MOST_ENUMERATED` pairs.
    p_exact: float | None = None

    @property
    def p_from_t(self) -> float | None:
        return None if self.t is None else p_value(self.t, df=self.n - 2)

    @property
    def p_value(self) -> float | None:
        return self.p_from_t if self.p_exact is None else self.p_exact


def rectangles(x: ArrayLike, y: ArrayLike) -> Rectangles:
    (x_mean, across), (y_mean, up) = map(centred, _pairs(x, y))
    sds = np.array([across.std(ddof=1), up.std(ddof=1)])
    return Rectangles(np.array([x_mean, y_mean]), sds, across * up)


def pearson(x: ArrayLike, y: ArrayLike, *, confidence: float = 0.95) -> Correlation:
    """How closely the points follow a straight line. The interval is by Fisher's z."""
    check_fraction("confidence", confidence)
    x, y = _pairs(x, y)
    r, t = _r_and_t(x, y)
    has_interval = t is not None and x.size > 3
    ends = fisher_interval(r, x.size, confidence=confidence) if has_interval else None
    return Correlation(r, x.size, _as_interval(ends), t)


def spearman(x: ArrayLike, y: ArrayLike, *, confidence: float = 0.95) -> Correlation:
    """Pearson's r of the ranks. The interval is Bonett and Wright's (2000)."""
    check_fraction("confidence", confidence)
    x, y = map(ranks, _pairs(x, y))
    r, t = _r_and_t(x, y)
    ends = None
    if t is not None and x.size > 3:
        ends = fisher_interval(r, x.size, confidence=confidence, inflation=1 + r**2 / 2)
    exact = _share_as_extreme(x, y) if x.size <= MOST_ENUMERATED else None
    return Correlation(r, x.size, _as_interval(ends), t, exact)


def ranks(values: ArrayLike) -> Array:
    """1 for the smallest. Tied values share the mean of their ranks."""
    return stats.rankdata(finite_values("values", values))


def fisher_interval(
    r: ArrayLike, n: int, *, confidence: float = 0.95, inflation: float = 1.0
) -> tuple[Array, Array]:
    """For normal pairs, artanh r is nearly normal with variance 1 / (n − 3), whatever the truth."""
    if n <= 3:
        raise NoAnswer("An interval for a correlation needs at least four points.")
    # tanh(artanh r ± margin), written so that it holds at r = ±1 too.
    r, shift = np.asarray(r), np.tanh(critical_value(confidence) * np.sqrt(inflation / (n - 3)))
    return (r - shift) / (1 - r * shift), (r + shift) / (1 + r * shift)


def critical_r(n: int, *, alpha: float = 0.05) -> float:
    """The size of r at which the two-sided t test of no correlation gives p = α."""
    check_count("n", n, least=3)
    t = cut_off(alpha, df=n - 2)
    return float(t / np.sqrt(n - 2 + t**2))


def _pairs(x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    x, y = finite_values("x", x), finite_values("y", y)
    if x.size != y.size:
        raise ValueError(f"x and y must be equally long, got {x.size} and {y.size}")
    if x.size < 3:
        raise NoAnswer("Any two points lie on a line, so a correlation needs at least three.")
    for name, values in ("x", x), ("y", y):
        if np.ptp(values) <= ROUNDING * np.abs(values).max():
            raise NoAnswer(
                f"Every point has the same {name}, so there is no correlation: it is undefined, "
                "not 0. Both variables have to vary."
            )
    return x, y


def _r_and_t(x: Array, y: Array) -> tuple[float, float | None]:
    """The line's residuals give 1 − r² with all its digits, however near r is to 1."""
    line = least_squares(x, y)
    if line.perfect:
        return float(np.sign(line.slope)), None
    explained = line.slope * float(np.linalg.norm(centred(x)[1]))
    r = float(np.clip(explained / np.sqrt(line.total_ss), -1, 1))
    if abs(r) <= ROUNDING:
        return 0.0, 0.0
    return r, float(explained / np.sqrt(line.residual_ss / (x.size - 2)))


def _as_interval(ends: tuple[Array, Array] | None) -> Interval | None:
    return None if ends is None else Interval(*map(float, ends))


def _share_as_extreme(x: Array, y: Array) -> float:
    """Ranks are multiples of a half, so these sums are exact and ties need no tolerance."""
    across = x - x.mean()
    return float(np.mean(np.abs(y[_orders(y.size)] @ across) >= abs(y @ across)))


@cache
def _orders(n: int) -> np.ndarray:
    return np.array(list(itertools.permutations(range(n))), dtype=np.int8)
