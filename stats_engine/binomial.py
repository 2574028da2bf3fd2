"""The number of heads in independent tosses. Arguments may be arrays, and are broadcast."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special

from stats_engine.checks import check_count
from stats_engine.results import Array

Counts = NDArray[np.int64]


def check_tosses(heads: int, tosses: int, *, least: int = 1) -> None:
    check_count("tosses", tosses, least=least)
    check_count("heads", heads, most=tosses)


def log_exactly(heads: ArrayLike, tosses: ArrayLike, chance: float) -> Array:
    """log P(X = heads), which stays finite where the probability itself is too small to hold."""
    k, n = np.asarray(heads), np.asarray(tosses)
    ways = special.gammaln(n + 1) - (special.gammaln(k + 1) + special.gammaln(n - k + 1))
    return ways + k * math.log(chance) + (n - k) * math.log1p(-chance)


def exactly(heads: ArrayLike, tosses: ArrayLike, chance: float) -> Array:
    """P(X = heads)."""
    return np.exp(log_exactly(heads, tosses, chance))


def at_least(heads: ArrayLike, tosses: ArrayLike, chance: ArrayLike) -> Array:
    """P(X ≥ heads), in one step however many counts it adds up."""
    k, n = np.asarray(heads), np.asarray(tosses)
    tail = special.betainc(np.maximum(k, 1), np.maximum(n - k + 1, 1), np.asarray(chance))
    return np.where(k <= 0, 1.0, np.where(k > n, 0.0, tail))


def at_most(heads: ArrayLike, tosses: ArrayLike, chance: ArrayLike) -> Array:
    """P(X ≤ heads), found from the tails so that a tiny probability keeps its digits."""
    return at_least(np.subtract(tosses, heads), tosses, np.subtract(1, chance))


def reach(tosses: int, leaving: float = 1e-15) -> int:
    """A distance from the expected count with a probability under `leaving` beyond (Hoeffding)."""
    return math.ceil(math.sqrt(tosses * math.log(2 / leaving) / 2)) + 1


def likely_counts(tosses: int, chance: float) -> Counts:
    """The counts that hold all but 1e-15 of the probability."""
    centre, distance = round(tosses * chance), reach(tosses)
    return np.arange(max(0, centre - distance), min(tosses, centre + distance) + 1)


class Tails(NamedTuple):
    """The counts up to `lower` and from `upper` on. An empty tail ends at −1 or at tosses + 1."""

    lower: int
    upper: int

    def holds(self, counts: ArrayLike) -> NDArray[np.bool_]:
        return np.less_equal(counts, self.lower) | np.greater_equal(counts, self.upper)

    def probability(self, tosses: int, chance: float) -> float:
        if self.upper <= self.lower + 1:
            return 1.0
        return float(at_most(self.lower, tosses, chance) + at_least(self.upper, tosses, chance))
