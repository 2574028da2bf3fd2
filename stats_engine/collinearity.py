"""Two predictors that overlap: how their slopes vary from sample to sample."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from stats_engine.checks import NoAnswer, check_count, check_positive
from stats_engine.least_squares import least_squares
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed
from stats_engine.tails import critical_value

CONFIDENCE = 0.95


def overlapping(n: int, correlation: float, *, rng: Seed = None) -> Array:
    """Two columns with mean 0, SD 1 (dividing by n − 1) and exactly this correlation."""
    check_count("n", n, least=3)
    if not -1 <= correlation <= 1:
        raise ValueError(f"correlation must be between -1 and 1, got {correlation}")
    normals = np.random.default_rng(rng).standard_normal((n, 2))
    basis, triangle = np.linalg.qr(normals - normals.mean(axis=0))
    first, apart = (basis * np.sign(np.diag(triangle)) * np.sqrt(n - 1)).T
    return np.column_stack([first, correlation * first + np.sqrt(1 - correlation**2) * apart])


@dataclass(frozen=True, eq=False, repr=False)
class Refits(Result):
    """A row for each sample, and a column for each predictor that is fitted."""

    slopes: Array
    # Half the width of each slope's 95% interval.
    margins: Array
    # The SD of each slope over endless samples.
    exact_sd: Array

    def covers(self, value: float) -> NDArray[np.bool_]:
        return np.abs(self.slopes - value) <= self.margins


def refit(x: Array, mean: Array, noise: float, samples: int, *, rng: Seed = None) -> Refits:
    """Fit many samples of y = mean + normal noise at the same x. More rows extend each sample."""
    check_positive("noise", noise)
    check_count("samples", samples, least=1)
    n, count = x.shape
    if n <= count + 1:
        raise NoAnswer("An interval needs more rows than coefficients.")
    whitener = least_squares(x, mean).whitener
    y = mean[:, None] + noise * np.random.default_rng(rng).standard_normal((n, samples))
    up = y - y.mean(axis=0)
    parts = ((x - x.mean(axis=0)) @ whitener).T @ up
    df, spread = n - count - 1, np.linalg.norm(whitener, axis=1)
    residual_sd = np.sqrt(((up**2).sum(axis=0) - (parts**2).sum(axis=0)) / df)
    margins = critical_value(CONFIDENCE, df=df) * np.outer(residual_sd, spread)
    return Refits((whitener @ parts).T, margins, noise * spread)


def inflation(correlation: float) -> float:
    """The variance inflation factor of either of two predictors."""
    if abs(correlation) >= 1:
        raise NoAnswer("Two predictors that are copies of each other have no separate slopes.")
    return 1 / (1 - correlation**2)
