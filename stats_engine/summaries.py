"""Statistics of a sample. Each takes one sample, or many as the rows of a matrix."""

from collections.abc import Callable

import numpy as np
from scipy import special

from stats_engine.results import Array

Statistic = Callable[[Array], Array]


def mean(rows: Array) -> Array:
    return rows.mean(axis=-1)


def total(rows: Array) -> Array:
    return rows.sum(axis=-1)


def median(rows: Array) -> Array:
    # Sorting many short rows is several times quicker than np.median's partition.
    n, ordered = rows.shape[-1], np.sort(rows, axis=-1)
    return (ordered[..., (n - 1) // 2] + ordered[..., n // 2]) / 2


def sd(rows: Array) -> Array:
    """The sample SD, which divides by n − 1."""
    return rows.std(axis=-1, ddof=1)


def value_range(rows: Array) -> Array:
    return np.ptp(rows, axis=-1)


def sum_of_squares(rows: Array, about: float | None = None) -> Array:
    """The squared distances from each sample's own mean, or from a given centre, added up."""
    centre = rows.mean(axis=-1, keepdims=True) if about is None else about
    return np.square(rows - centre).sum(axis=-1)


def trimmed_mean(rows: Array, cut: float = 0.2) -> Array:
    """The mean without the lowest and the highest `cut` of the values, rounded down."""
    n = rows.shape[-1]
    dropped = int(cut * n)
    return np.sort(rows, axis=-1)[..., dropped : n - dropped].mean(axis=-1)


def maximum(rows: Array) -> Array:
    return rows.max(axis=-1)


def normal_scores(n: int) -> Array:
    """Where n ordered standard normal values are expected: the x of a Q–Q plot, as in R."""
    offset = 3 / 8 if n <= 10 else 1 / 2
    return special.ndtri((np.arange(1, n + 1) - offset) / (n + 1 - 2 * offset))
