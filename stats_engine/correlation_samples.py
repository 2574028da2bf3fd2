"""Simulated pairs: clouds of a chosen correlation, patterns that fool r, and repeated samples."""

from typing import Literal, get_args

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from stats_engine.checks import check_count, check_option
from stats_engine.mvn import bivariate
from stats_engine.populations import normal_density
from stats_engine.results import Array
from stats_engine.simulation import Repetitions, Seed

Pattern = Literal["curve", "arch", "outlier", "groups", "range"]
Tails = Literal["normal", "heavy"]
# With heavy tails, both values of a pair are scaled by one lognormal factor with this log SD.
LOG_SD = 0.5


def mystery(n: int, *, rng: Seed = None) -> Array:
    """Standard normal pairs, whose true correlation is itself drawn at random."""
    generator = np.random.default_rng(rng)
    return bivariate([0, 0], [1, 1], generator.uniform(-0.97, 0.97)).draws(n, rng=generator)


def cloud_with(r: float, n: int, *, rng: Seed = None) -> Array:
    """Pairs whose own means are exactly 0, their SDs 1 and their correlation r."""
    check_count("n", n, least=3)
    luck = np.random.default_rng(rng).standard_normal((n, 2))
    uncorrelated, _ = np.linalg.qr(luck - luck.mean(axis=0))
    return bivariate([0, 0], [1, 1], r).from_standard(uncorrelated * np.sqrt(n - 1))


def patterned(
    pattern: Pattern, amount: float, n: int, *, noise: float = 1.0, rng: Seed = None
) -> tuple[Array, Array]:
    """Points in about 0 to 10 each way, which take on the pattern as `amount` goes from 0 to 1.

    "range" drops the lowest values of x. Those come last, so that the others keep their rows.
    """
    check_option("pattern", pattern, get_args(Pattern))
    check_count("n", n, least=4)
    if not 0 <= amount <= 1:
        raise ValueError(f"amount must be between 0 and 1, got {amount}")
    # Bounded noise, so that fixed axes hold every point.
    x, luck = np.linspace(10, 0, n), np.random.default_rng(rng).uniform(-1, 1, n)
    errors = noise * luck
    if pattern == "curve":
        height, bend = (x + errors - min(x + errors)) / np.ptp(x + errors), 12 * amount
        return x, 10 * (np.expm1(bend * height) / np.expm1(bend) if bend > 1e-9 else height)
    if pattern == "arch":
        arch = (0.4 * x * (10 - x)).round(10)  # So that its two sides tie exactly.
        return x, 1 + 0.8 * ((1 - amount) * x + amount * arch) + errors
    if pattern == "outlier":
        x, y = x / 5, 1 + errors
        x[0] = y[0] = 1 + 9 * amount
        return x, y
    if pattern == "groups":
        within, apart = (x - 5) / 3, np.where(np.arange(n) % 2, 3.2, -3.2) * amount
        return 5 + within + apart, 5 - 0.8 * within + 0.7 * errors + apart
    kept = x >= range_cut(amount)
    return x[kept], (2 + 0.6 * x + 1.8 * errors)[kept]


def range_cut(amount: float) -> float:
    """The lowest x that the "range" pattern keeps."""
    return 7.5 * amount


def repeated_samples(
    correlation: float, n: int, *, tails: Tails = "normal", rng: Seed = None
) -> Repetitions:
    """Samples of n pairs, each as a row of x and a row of y. A larger n extends each sample.

    Heavy tails leave the true correlation as it is, but x and y then tend to be far out together.
    """
    check_count("n", n, least=3)
    check_option("tails", tails, get_args(Tails))
    root = bivariate([0, 0], [1, 1], correlation).root

    def draw(generator: Generator, count: int) -> Array:
        pairs = root @ generator.standard_normal((n, 2, count)).T
        if tails == "heavy":
            scales = generator.spawn(1)[0].standard_normal((n, 1, count)).T
            pairs *= np.exp(LOG_SD * scales - LOG_SD**2)
        return pairs

    return Repetitions(draw, cost=4 * n, rng=rng)


def correlations(samples: Array) -> Array:
    """Pearson's r for each of many samples at once."""
    x, y = np.moveaxis(samples - samples.mean(axis=-1, keepdims=True), -2, 0)
    return np.clip((x * y).sum(-1) / np.sqrt((x**2).sum(-1) * (y**2).sum(-1)), -1, 1)


def fisher_density(r: ArrayLike, correlation: float, n: int) -> Array:
    """The density of r that Fisher's interval takes for granted, strictly between −1 and 1."""
    check_count("n", n, least=4)
    r = np.asarray(r, dtype=np.float64)
    return normal_density(np.arctanh(r), np.arctanh(correlation), (n - 3) ** -0.5) / (1 - r**2)
