"""Could these values have come from a normal distribution? Shapiro–Wilk and Kolmogorov–Smirnov."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.polynomial.polynomial import polyval
from numpy.typing import ArrayLike
from scipy import special, stats

from stats_engine.checks import NoAnswer, check_count, check_fraction, check_positive, finite_values
from stats_engine.descriptives import Description, describe
from stats_engine.results import Array, Result
from stats_engine.simulation import Repetitions, Seed

# Royston fitted his p-value to samples of up to this size.
MOST_FOR_SHAPIRO = 5000
# By this size, √n × D has all but settled.
LARGEST_SIMULATED = 1000


class ShapiroWilk(NamedTuple):
    w: float
    p_value: float


@dataclass(frozen=True, eq=False, repr=False)
class Distance(Result):
    """The widest gap between a sample's staircase and a normal curve's cumulative chance."""

    n: int
    at: float
    staircase: float
    curve: float

    @property
    def d(self) -> float:
        return abs(self.staircase - self.curve)

    @property
    def p_value(self) -> float:
        """Kolmogorov–Smirnov's. It is valid only for a curve chosen without seeing the values."""
        return float(stats.kstwo.sf(self.d, self.n))


def shaped_sample(values: ArrayLike) -> Description:
    """The values, provided that they have a shape to judge."""
    sample = finite_values("values", values)
    if sample.size < 3:
        raise NoAnswer("Any two values look equally normal. Judging a shape needs at least three.")
    if not 1e-140 < np.ptp(sample) < 1e140:
        raise NoAnswer(
            "These values are too large or too small to square. Change their units."
            if np.ptp(sample)
            else "Every value is the same, so there is no shape to judge. Choose other values."
        )
    return describe(sample)


def shapiro_wilk(values: ArrayLike) -> ShapiroWilk:
    """W is close to the squared correlation of the Q–Q plot: 1 if it is perfectly straight."""
    sample = shaped_sample(values)
    if sample.n > MOST_FOR_SHAPIRO:
        raise NoAnswer(f"Shapiro–Wilk's p-value holds for at most {MOST_FOR_SHAPIRO:,} values.")
    return ShapiroWilk(*map(float, shapiro_rows(sample.deviations)))


def shapiro_rows(ordered: Array) -> tuple[Array, Array]:
    """W and p for an ascending sample, or for each row, by Royston's 1995 approximations."""
    n = ordered.shape[-1]
    deviations = ordered - ordered.mean(axis=-1, keepdims=True)
    squares = np.einsum("...i,...i", deviations, deviations)
    w = np.minimum((deviations @ _shapiro_weights(n)) ** 2 / squares, 1)
    if n == 3:
        return w, np.clip(6 / np.pi * (np.arcsin(np.sqrt(w)) - np.pi / 3), 0, 1)
    # A transform of W that is close to normal, with its mean and the log of its SD.
    y = np.log(np.maximum(1 - w, 1e-300))
    if n <= 11:
        y = -np.log(0.459 * n - 2.273 - y)
        mean = polyval(n, [0.544, -0.39978, 0.025054, -6.714e-4])
        log_sd = polyval(n, [1.3822, -0.77857, 0.062767, -0.0020322])
    else:
        mean = polyval(np.log(n), [-1.5861, -0.31082, -0.083751, 0.0038915])
        log_sd = polyval(np.log(n), [-0.4803, -0.082676, 0.0030302])
    return w, special.ndtr((mean - y) / np.exp(log_sd))


def _shapiro_weights(n: int) -> Array:
    """Normal scores of length 1, with the outermost one or two pairs corrected."""
    scores = special.ndtri((np.arange(1, n + 1) - 0.375) / (n + 0.25))
    scores /= np.linalg.norm(scores)
    if n == 3:
        return scores
    corrections = [
        [0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633],
        [0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056],
    ][n <= 5 :]
    outer = scores[-len(corrections) :] + [polyval(n**-0.5, terms) for terms in corrections]
    inner = scores[outer.size : -outer.size]
    inner *= np.sqrt(1 - 2 * outer @ outer) / np.linalg.norm(inner)
    return np.concatenate([-outer[::-1], inner, outer])


def ks_normal(values: ArrayLike, *, mean: float, sd: float) -> Distance:
    """The two-sided Kolmogorov–Smirnov test against one stated normal distribution."""
    check_positive("sd", sd)
    if not np.isfinite(mean):
        raise ValueError(f"mean must be a finite number, got {mean}")
    ordered = describe(values).ordered
    curve, steps = special.ndtr((ordered - mean) / sd), _steps(ordered.size)
    side, rank = np.unravel_index(np.abs(steps - curve).argmax(), steps.shape)
    return Distance(
        ordered.size, float(ordered[rank]), float(steps[side, rank]), float(curve[rank])
    )


def ks_distances(ordered: Array, *, fitted: bool) -> Array:
    """D for each ascending row: from the standard normal, or from the row's own `fitted` normal."""
    if fitted:
        ordered = ordered - ordered.mean(axis=-1, keepdims=True)
        ordered /= ordered.std(axis=-1, ddof=1, keepdims=True)
    n = ordered.shape[-1]
    return np.abs(special.ndtr(ordered) - _steps(n).mean(axis=0)).max(axis=-1) + 0.5 / n


def null_distances(n: int, count: int, *, fitted: bool, rng: Seed = None) -> Iterator[Array]:
    """D for ever more of `count` normal samples of n. With `fitted`, this is Lilliefors' null."""
    check_count("n", n, least=3)
    size = min(n, LARGEST_SIMULATED)
    samples = Repetitions(
        lambda rng, count: rng.standard_normal((size, count)).T, cost=2 * size, rng=rng
    )
    for d in samples.accumulate(lambda rows: ks_distances(np.sort(rows), fitted=fitted), count):
        yield _carried(d, size, n)


@lru_cache(maxsize=256)
def critical_distance(n: int, alpha: float = 0.05) -> float:
    """The D beyond which the Kolmogorov–Smirnov test rejects."""
    check_fraction("alpha", alpha)
    size = min(n, LARGEST_SIMULATED)
    return float(_carried(stats.kstwo.isf(alpha, size), size, n))


def distance_density(d: Array, n: int) -> Array:
    """About the density of D from a stated curve: Kolmogorov's limit, corrected for n."""
    z = np.sqrt(n) * d
    return np.sqrt(n) * stats.kstwobign.pdf(z + 1 / (6 * np.sqrt(n)) + (z - 1) / (4 * n))


def _steps(n: int) -> Array:
    """The staircase just before each value, and at it."""
    return np.array([np.arange(n), np.arange(1, n + 1)]) / n


def _carried(d: Array, size: int, n: int) -> Array:
    """From samples of one size to another: √n D + 1 / (6√n) hardly depends on n."""
    return d if size == n else (np.sqrt(size) * d + (size**-0.5 - n**-0.5) / 6) / np.sqrt(n)
