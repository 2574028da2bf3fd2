"""The chance that a mean of n values is at most x, where the formula takes more than a line."""

import numpy as np
from scipy import special

from stats_engine.results import Array

_MOST_ALTERNATING_TERMS = 20


def uniform_mean_cdf(x: Array, n: int) -> Array:
    """For values uniform between 0 and 1: the Irwin–Hall distribution."""
    x = np.clip(x, 0, 1)
    nearer = np.minimum(x, 1 - x)  # The law is symmetric, and its lower half is the accurate one.
    if n <= _MOST_ALTERNATING_TERMS:
        k = np.arange(n + 1)
        powers = np.maximum(n * nearer[..., None] - k, 0) ** n
        tail = powers @ ((-1.0) ** k * special.comb(n, k)) / special.factorial(n)
    else:  # That sum would cancel away its digits, but now the Fourier series converges fast.
        k = np.arange(1, 5 * np.sqrt(n))
        waves = np.sin(2 * np.pi * k * (nearer[..., None] - 0.5))
        tail = np.maximum(nearer + waves @ (np.sinc(k / n) ** n / (np.pi * k)), 0)
    return np.where(x <= 0.5, tail, 1 - tail)


def two_humps_mean_cdf(x: Array, n: int, *, gap: float) -> Array:
    """For two normal humps of SD 1: a normal for each count of values from the upper hump."""
    upper = np.arange(n + 1)
    chances = np.diff(special.bdtr(upper, n, 0.5), prepend=0)
    likely = chances > 1e-16
    centres = gap * (upper[likely] / n - 0.5)
    return special.ndtr((np.asarray(x)[..., None] - centres) * np.sqrt(n)) @ chances[likely]
