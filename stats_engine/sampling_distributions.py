"""The distribution of a statistic at several sample sizes: exact if possible, else simulated."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import NoAnswer, check_count, check_positive
from stats_engine.normality import STATISTICS, fewest_values
from stats_engine.populations import Continuous, Discrete, Population
from stats_engine.results import Array, Estimate, Interval, Result
from stats_engine.sampling import exact_mean_distribution, samples, spacing
from stats_engine.simulation import Seed, simulated_share

# A wider grid has so many possible means that simulating is quicker than listing them.
_MOST_GRID_STEPS = 40
# Values that are equal in theory can differ in their last few bits.
_TIE_TOLERANCE = 1e-9
# In standard errors: close together near the centre, yet reaching far into heavy tails.
_QUANTILE_GRID = np.sinh(np.linspace(-6.5, 6.5, 801))


@dataclass(frozen=True, eq=False, repr=False)
class SamplingDistribution(Result):
    """Possible values lie `spacing` apart, one of them at `origin`; 0 if they lie on no grid."""

    spacing: float
    origin: float

    def cdf(self, x: ArrayLike) -> Array:
        raise NotImplementedError

    def quantile(self, shares: ArrayLike) -> Array:
        raise NotImplementedError

    def beyond(self, cuts: Interval) -> float | Estimate:
        """The chance of a value at or beyond either cut, one of which may be infinite."""
        slack = _TIE_TOLERANCE * self.spacing
        low, high = self.cdf([cuts.low + slack, cuts.high - slack])
        return float(low * (cuts.low > -np.inf) + max(0, 1 - high) * (cuts.high < np.inf))

    def outside(self, span: Interval) -> float:
        """The chance of a value strictly outside the span."""
        return max(0.0, 1 - float(np.ptp(self.cdf([np.nextafter(span.low, -np.inf), span.high]))))

    def at_most(self, x: float) -> float | Estimate:
        return self.beyond(Interval(x, np.inf))

    def at_least(self, x: float) -> float | Estimate:
        return self.beyond(Interval(-np.inf, x))

    def chances_beyond(self, edges: Array, cuts: Interval) -> Array:
        """The part of each bin's chance that is at or beyond the cuts."""
        slack = _TIE_TOLERANCE * self.spacing
        lower = self.cdf(np.minimum(edges, cuts.low + slack))
        return np.diff(lower + self.cdf(np.maximum(edges, cuts.high - slack)))

    def histogram(self, over: Interval, bins: int) -> tuple[Array, Array]:
        """The edges of the bins, and the density in each."""
        edges = self.edges(over, bins)
        return edges, np.diff(self.cdf(edges)) / np.diff(edges)

    def edges(self, over: Interval, bins: int) -> Array:
        """The edges of about this many equal bins, each holding equally many possible values."""
        check_positive("over.width", over.width)
        width, start = over.width / bins, over.low
        if self.spacing > width / 50:
            width = self.spacing * max(1, round(width / self.spacing))
            edge = self.origin - self.spacing / 2
            start = edge - width * math.ceil((edge - over.low) / width)
        return start + width * np.arange(math.ceil((over.high - start) / width) + 1)


@dataclass(frozen=True, eq=False, repr=False)
class Smooth(SamplingDistribution):
    """From a formula. Quantiles are interpolated, to about a fiftieth of `scale` or better."""

    formula: Callable[[Array], Array] = field(repr=False)
    scale: float

    def cdf(self, x: ArrayLike) -> Array:
        return self.formula(np.asarray(x, dtype=np.float64))

    def quantile(self, shares: ArrayLike) -> Array:
        x = self.origin + self.scale * _QUANTILE_GRID
        return np.interp(np.asarray(shares, dtype=np.float64), self.cdf(x), x)


@dataclass(frozen=True, eq=False, repr=False)
class Listed(SamplingDistribution):
    """Every possible value, ascending, with the chance of it or less."""

    values: Array
    up_to: Array

    def cdf(self, x: ArrayLike) -> Array:
        count = np.searchsorted(self.values, np.asarray(x), side="right")
        return np.where(count > 0, self.up_to[count - 1], 0.0)

    def quantile(self, shares: ArrayLike) -> Array:
        return self.values[np.searchsorted(self.up_to[:-1], np.asarray(shares) - 1e-12)]


@dataclass(frozen=True, eq=False, repr=False)
class Simulated(Listed):
    """`values` holds the statistic of each simulated sample."""

    def beyond(self, cuts: Interval) -> Estimate:
        slack = _TIE_TOLERANCE * self.spacing
        return simulated_share(
            (self.values <= cuts.low + slack) | (self.values >= cuts.high - slack)
        )


def has_exact_distribution(population: Population, *, statistic: str = "mean") -> bool:
    if statistic not in ("mean", "sum"):
        return False
    if isinstance(population, Discrete):
        return 0 < population.bulk.width <= _MOST_GRID_STEPS * spacing(population.values)
    return isinstance(population, Continuous) and population.mean_cdf is not None


def exact_distribution(
    population: Population, n: int, *, statistic: str = "mean"
) -> SamplingDistribution:
    """The distribution of the mean or the sum of n values."""
    check_count("n", n, least=fewest_values(statistic))
    if not has_exact_distribution(population, statistic=statistic):
        raise NoAnswer(f"No formula is known here for this {statistic}. Simulate instead.")
    times = n if statistic == "sum" else 1
    if isinstance(population, Discrete):
        means, chances = exact_mean_distribution(population, n)
        step, up_to = times * spacing(population.values) / n, np.cumsum(chances)
        return Listed(step, times * float(means[0]), times * means, up_to / up_to[-1])
    assert isinstance(population, Continuous)
    mean_cdf = population.mean_cdf
    assert mean_cdf is not None
    centre = population.median if population.mean is None else population.mean
    scale = 1.0 if population.sd is None else population.sd / math.sqrt(n)
    return Smooth(0.0, times * centre, lambda x: mean_cdf(x / times, n), times * scale)


def simulated_distributions(
    population: Population,
    sizes: Sequence[int],
    *,
    statistic: str = "mean",
    draws: int = 10_000,
    rng: Seed = None,
) -> Iterator[dict[int, Simulated]]:
    """A distribution for each n, after each short step. Each size extends the same samples."""
    check_count("draws", draws, least=1)
    for n in sizes:
        check_count("sizes", n, least=fewest_values(statistic))
    step = spacing(population.values) if isinstance(population, Discrete) else 0.0

    def at_each_size(rows: Array) -> Array:
        return np.column_stack([STATISTICS[statistic](rows[:, :n]) for n in sizes])

    def grid_step(n: int) -> float:
        return step * {"mean": 1 / n, "median": 1 if n % 2 else 0.5, "sd": 0}.get(statistic, 1)

    for table in samples(population, max(sizes), rng=rng).accumulate(at_each_size, draws):
        up_to = np.arange(1, len(table) + 1) / len(table)
        yield {
            n: Simulated(grid_step(n), float(values[0]), values, up_to)
            for n, values in zip(sizes, np.sort(table.T), strict=True)
        }
