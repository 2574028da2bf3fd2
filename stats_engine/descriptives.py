"""One column of numbers, described: its centre, its spread and its shape."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.results import Array, Interval, Result


class Skewness(NamedTuple):
    """Three conventions, which agree for large n."""

    g1: float  # The mean of z³, with the divisor-n SD: SciPy's.
    adjusted: float  # G1, as in pandas and spreadsheets.
    b1: float  # With the sample SD, as in R's e1071.


class ExcessKurtosis(NamedTuple):
    g2: float  # The mean of z⁴, less the normal's 3.
    adjusted: float  # G2.


@dataclass(frozen=True, eq=False, repr=False)
class Description(Result):
    """A figure that needs more values, or values that vary, is None."""

    ordered: Array
    mean: float
    deviations: Array = field(repr=False)  # Of the ordered values from their mean.

    @property
    def n(self) -> int:
        return self.ordered.size

    @property
    def median(self) -> float:
        return self.quantile(0.5)

    @cached_property
    def modes(self) -> Array:
        """Every most frequent value, or none if no value repeats."""
        starts = np.flatnonzero(np.append(True, np.diff(self.ordered) > 0))
        counts = np.diff(starts, append=self.n)
        return self.ordered[starts[counts == max(2, counts.max())]]

    @property
    def extremes(self) -> Interval:
        """Its width is the range."""
        return Interval(float(self.ordered[0]), float(self.ordered[-1]))

    @cached_property
    def sum_of_squares(self) -> float:
        return float(self.deviations @ self.deviations)

    @property
    def variance(self) -> float | None:
        """The sample variance, which divides by n − 1."""
        return self.sum_of_squares / (self.n - 1) if self.n > 1 else None

    @property
    def sd(self) -> float | None:
        return None if self.variance is None else math.sqrt(self.variance)

    @property
    def population_variance(self) -> float:
        """For values that are the whole population: it divides by n."""
        return self.sum_of_squares / self.n

    @property
    def population_sd(self) -> float:
        return math.sqrt(self.population_variance)

    @property
    def standard_error(self) -> float | None:
        """Of the mean."""
        return None if self.sd is None else self.sd / math.sqrt(self.n)

    def quantile(self, share: float) -> float:
        """The value this share of the way from the first rank to the last (R's type 7)."""
        if not 0 <= share <= 1:
            raise ValueError(f"share must be between 0 and 1, got {share}")
        rank = round(share * (self.n - 1), 9)  # 0.28 × 25 is a whole rank, but not in binary.
        lower, upper = self.ordered[[math.floor(rank), math.ceil(rank)]]
        return float(lower + rank % 1 * (upper - lower))

    @property
    def quartiles(self) -> Interval:
        """Q1 and Q3. Its width is the interquartile range."""
        return Interval(self.quantile(0.25), self.quantile(0.75))

    @property
    def fences(self) -> Interval:
        """Tukey's: 1.5 IQR beyond each quartile."""
        box = self.quartiles
        return Interval(box.low - 1.5 * box.width, box.high + 1.5 * box.width)

    @property
    def outliers(self) -> Array:
        """The values strictly beyond the fences."""
        first, stop = self._ranks_within(self.fences)
        return np.append(self.ordered[:first], self.ordered[stop:])

    @property
    def whiskers(self) -> Interval:
        """The furthest values that are not outliers."""
        first, stop = self._ranks_within(self.fences)
        return Interval(float(self.ordered[first]), float(self.ordered[stop - 1]))

    @property
    def mad(self) -> float:
        """The median distance from the median, unscaled."""
        return float(np.median(np.abs(self.ordered - self.median)))

    @property
    def pull(self) -> float:
        """The total distance to the mean from above, which equals the total from below."""
        return float(np.abs(self.deviations).sum()) / 2

    def either_side(self, value: float) -> tuple[int, int]:
        """How many values are below this one, and how many above."""
        first, stop = self._ranks_within(Interval(value, value))
        return first, self.n - stop

    @cached_property
    def skewness(self) -> Skewness | None:
        n = self.n
        if n < 3 or not self.sum_of_squares:
            return None
        z = self.deviations / self.population_sd
        g1 = round(float((z * z) @ z) / n, 13) + 0.0  # Symmetric values give 0, not 1e-17.
        return Skewness(g1, g1 * math.sqrt(n * (n - 1)) / (n - 2), g1 * (1 - 1 / n) ** 1.5)

    @cached_property
    def excess_kurtosis(self) -> ExcessKurtosis | None:
        n = self.n
        if n < 4 or not self.sum_of_squares:
            return None
        squares = np.square(self.deviations / self.population_sd)
        g2 = float(squares @ squares) / n - 3
        return ExcessKurtosis(g2, ((n + 1) * g2 + 6) * (n - 1) / ((n - 2) * (n - 3)))

    def _ranks_within(self, span: Interval) -> tuple[int, int]:
        # A decimal that lies exactly on a fence, or on the mean, can miss it by a rounding.
        slack = 4 * np.spacing(max(abs(span.low), abs(span.high)))
        first = np.searchsorted(self.ordered, span.low - slack)
        return int(first), int(np.searchsorted(self.ordered, span.high + slack, side="right"))


def describe(values: ArrayLike) -> Description:
    ordered = np.sort(finite_values("values", values))
    if not ordered.size:
        raise NoAnswer("There are no values to describe. Add at least one.")
    middle = ordered[ordered.size // 2]
    offsets = ordered - middle  # Keeps the digits of values such as 1e9 + noise.
    centre = offsets.mean()
    return Description(ordered, float(middle + centre), offsets - centre)
