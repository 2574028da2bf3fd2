"""Populations to sample from: quick draws, and the exact figures that samples are judged against.

For probabilities and quantiles, use the families in `distributions`.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import NoAnswer, check_fraction, check_positive, finite_values
from stats_engine.exact_means import two_humps_mean_cdf, uniform_mean_cdf
from stats_engine.results import Array, Interval, Result

Shape = int | tuple[int, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Population(Result):
    """A figure that does not exist is None. `bulk` holds most of the population.

    `draw(rng, shape)` fills its array in order, so from equal generators more rows extend fewer.
    """

    mean: float | None
    sd: float | None
    bulk: Interval
    draw: Callable[[Generator, Shape], Array] = field(repr=False)
    _: KW_ONLY
    median: float  # Midway, where a whole gap has half of the population on each side.
    kurtosis: float | None  # The mean of z⁴, which is 3 for the normal.
    mean_difference: float | None  # How far apart two independent values are, on average.


@dataclass(frozen=True, eq=False, repr=False)
class Continuous(Population):
    density: Callable[[Array], Array] = field(repr=False)
    # The chance that the mean of n values is at most x, where a formula gives it.
    mean_cdf: Callable[[Array, int], Array] | None = field(default=None, repr=False)


@dataclass(frozen=True, eq=False, repr=False)
class Discrete(Population):
    values: Array  # Distinct and ascending.
    chances: Array
    # The smallest value with at least this share of the population at or below it.
    quantile: Callable[[float], float] = field(repr=False)


def normal_density(x: Array, mean: float = 0.0, sd: float = 1.0) -> Array:
    return np.exp(-(((x - mean) / sd) ** 2) / 2) / (sd * np.sqrt(2 * np.pi))


def normal(mean: float = 0.0, sd: float = 1.0) -> Continuous:
    check_positive("sd", sd)
    return Continuous(
        mean,
        sd,
        Interval(mean - 3.5 * sd, mean + 3.5 * sd),
        draw=lambda rng, shape: mean + sd * rng.standard_normal(shape),
        density=lambda x: normal_density(x, mean, sd),
        mean_cdf=lambda x, n: special.ndtr((x - mean) / sd * np.sqrt(n)),
        median=mean,
        kurtosis=3.0,
        mean_difference=2 * sd / float(np.sqrt(np.pi)),
    )


def uniform() -> Continuous:
    """Every value between 0 and 1 is equally likely."""
    return Continuous(
        0.5,
        12**-0.5,
        Interval(0, 1),
        draw=lambda rng, shape: rng.random(shape),
        density=lambda x: ((x >= 0) & (x <= 1)).astype(float),
        mean_cdf=uniform_mean_cdf,
        median=0.5,
        kurtosis=9 / 5,
        mean_difference=1 / 3,
    )


def exponential(mean: float = 1.0) -> Continuous:
    check_positive("mean", mean)
    return Continuous(
        mean,
        mean,
        Interval(0, 4.5 * mean),
        draw=lambda rng, shape: mean * rng.standard_exponential(shape),
        density=lambda x: np.where(x >= 0, np.exp(-np.abs(x) / mean) / mean, 0.0),
        mean_cdf=lambda x, n: special.gammainc(n, n * np.maximum(x, 0) / mean),
        median=mean * float(np.log(2)),
        kurtosis=9.0,
        mean_difference=mean,
    )


def lognormal(log_sd: float = 1.0) -> Continuous:
    """exp(log_sd × Z): the median is 1, and a larger `log_sd` means more skew."""
    check_positive("log_sd", log_sd)
    mean, w = float(np.exp(log_sd**2 / 2)), float(np.exp(log_sd**2))

    def density(x: Array) -> Array:
        positive = np.where(x > 0, x, 1.0)
        return np.where(x > 0, normal_density(np.log(positive), 0, log_sd) / positive, 0.0)

    return Continuous(
        mean,
        mean * float(np.sqrt(np.expm1(log_sd**2))),
        Interval(0, float(np.exp(2.3 * log_sd))),
        draw=lambda rng, shape: np.exp(log_sd * rng.standard_normal(shape)),
        density=density,
        median=1.0,
        kurtosis=w**4 + 2 * w**3 + 3 * w**2 - 3,
        mean_difference=2 * mean * float(special.erf(log_sd / 2)),
    )


def bimodal(gap: float = 6.0) -> Continuous:
    """An even mixture of two normal humps of SD 1, `gap` apart and centred on 0."""
    check_positive("gap", gap)

    def draw(rng: Generator, shape: Shape) -> Array:
        humps, noise = rng.spawn(2)  # Apart, so that more rows extend both.
        return np.copysign(gap / 2, humps.random(shape) - 0.5) + noise.standard_normal(shape)

    within_a_hump = 2 / np.sqrt(np.pi)
    between_humps = within_a_hump * np.exp(-(gap**2) / 4) + gap * special.erf(gap / 2)
    return Continuous(
        0.0,
        float(np.hypot(1, gap / 2)),
        Interval(-gap / 2 - 3, gap / 2 + 3),
        draw=draw,
        density=lambda x: (normal_density(x, -gap / 2) + normal_density(x, gap / 2)) / 2,
        mean_cdf=lambda x, n: two_humps_mean_cdf(x, n, gap=gap),
        median=0.0,
        kurtosis=3 - 2 * (gap**2 / (4 + gap**2)) ** 2,
        mean_difference=float(within_a_hump + between_humps) / 2,
    )


def cauchy() -> Continuous:
    """Tails so heavy that neither a mean nor an SD exists."""
    return Continuous(
        None,
        None,
        Interval(-10, 10),
        draw=lambda rng, shape: np.tan(np.pi * (rng.random(shape) - 0.5)),
        density=lambda x: 1 / (np.pi * (1 + x**2)),
        mean_cdf=lambda x, n: 0.5 + np.arctan(x) / np.pi,
        median=0.0,
        kurtosis=None,
        mean_difference=None,
    )


def sketched(heights: ArrayLike, low: float = 0.0, high: float = 10.0) -> Continuous:
    """A histogram as a population: equal bins from `low` to `high`, uniform within each."""
    weights = _weights("heights", heights, "The population is empty. Give a bar some height.")
    width = (high - low) / weights.size
    check_positive("high - low", high - low)
    starts = low + width * np.arange(weights.size)
    bins = discrete(starts, weights)
    assert bins.mean is not None
    assert bins.sd is not None
    assert bins.mean_difference is not None

    def draw(rng: Generator, shape: Shape) -> Array:
        which, where = rng.spawn(2)
        return bins.draw(which, shape) + width * where.random(shape)

    def quantile(share: float) -> float:
        index = np.searchsorted(starts, bins.quantile(share))
        return float(starts[index] + width * (share - weights[:index].sum()) / weights[index])

    def density(x: Array) -> Array:
        index = np.clip((x - low) // width, 0, weights.size - 1).astype(int)
        return np.where((x >= low) & (x <= high), weights[index] / width, 0.0)

    sd = float(np.sqrt(bins.sd**2 + width**2 / 12))
    fourth = weights @ (starts - bins.mean) ** 4 + (bins.sd * width) ** 2 / 2 + width**4 / 80
    return Continuous(
        bins.mean + width / 2,
        sd,
        Interval(low, high),
        draw=draw,
        density=density,
        median=_median(quantile),
        kurtosis=float(fourth) / sd**4,
        mean_difference=bins.mean_difference + width / 3 * float(weights @ weights),
    )


def discrete(values: ArrayLike, weights: ArrayLike | None = None) -> Discrete:
    """Listed values, drawn with replacement: equally likely, or in proportion to `weights`."""
    listed = finite_values("values", values)
    empty = "The population is empty: it needs at least one value."
    shares = _weights("weights", np.ones(listed.size) if weights is None else weights, empty)
    if shares.size != listed.size:
        raise ValueError(f"weights must have one entry for each of the {listed.size} values")
    distinct, position = np.unique(listed, return_inverse=True)
    chances = np.bincount(position, shares).astype(float)
    offsets = distinct - distinct[0]  # Keeps the digits of values such as 1e9 + noise.
    centre = chances @ offsets
    sd = float(np.sqrt(chances @ (offsets - centre) ** 2))
    ends, up_to = np.cumsum(shares)[:-1], np.cumsum(chances)[:-1]

    def quantile(share: float) -> float:
        return float(distinct[np.searchsorted(up_to, share * (1 - 1e-12))])

    def draw(rng: Generator, shape: Shape) -> Array:
        if weights is None:
            return listed[rng.integers(listed.size, size=shape)]
        return listed[np.searchsorted(ends, rng.random(shape), side="right")]

    return Discrete(
        mean=float(distinct[0] + centre),
        sd=sd,
        bulk=Interval(float(distinct[0]), float(distinct[-1])),
        draw=draw,
        quantile=quantile,
        values=distinct,
        chances=chances,
        median=_median(quantile),
        kurtosis=float(chances @ np.square(((offsets - centre) / sd) ** 2)) if sd else None,
        mean_difference=2 * float(np.diff(offsets) @ (up_to * (1 - up_to))),
    )


def die() -> Discrete:
    return discrete(np.arange(1, 7))


def rare_event(chance: float = 0.05) -> Discrete:
    """1 with the given chance, otherwise 0."""
    check_fraction("chance", chance)
    return discrete([0, 1], [1 - chance, chance])


def _median(quantile: Callable[[float], float]) -> float:
    return (quantile(0.5 - 1e-10) + quantile(0.5 + 1e-10)) / 2


def _weights(name: str, weights: ArrayLike, if_empty: str) -> Array:
    array = finite_values(name, weights)
    if (array < 0).any():
        raise ValueError(f"{name} must not be negative")
    if array.sum() == 0:
        raise NoAnswer(if_empty)
    return array / array.sum()
