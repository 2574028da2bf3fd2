"""A sample as a strip of dots, spread across it so that neighbours stay apart."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stats_engine.results import Array

_GOLDEN_RATIO = (5**0.5 - 1) / 2


def jitter(positions: ArrayLike) -> Array:
    """Evenly spread shares from 0 to 1. Each position keeps its own, however many there are."""
    return (0.5 + _GOLDEN_RATIO * np.asarray(positions, dtype=np.float64)) % 1


def evenly_ranked(values: Array, most: int) -> NDArray[np.intp]:
    """Which values to draw: all, or `most` at even ranks with both extremes."""
    if values.size <= most:
        return np.arange(values.size)
    return np.argsort(values)[np.linspace(0, values.size - 1, most).round().astype(np.intp)]
