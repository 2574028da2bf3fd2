"""Pearson's χ²: how far counts lie from those that a hypothesis expects."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special

from stats_engine.binomial import Counts
from stats_engine.checks import NoAnswer, check_count, finite_values
from stats_engine.coin import TIE_TOLERANCE
from stats_engine.fisher import whole_counts
from stats_engine.normal_relatives import ChiSquare
from stats_engine.results import Array, Result
from stats_engine.two_proportions import FEWEST_EXPECTED


@dataclass(frozen=True, eq=False, repr=False)
class ChiSquareTest(Result):
    """A cell that is expected to be empty, and is, plays no part."""

    observed: Counts
    expected: Array
    df: int
    # Yates's correction changes the statistic and its parts, but not the residuals or the effect.
    yates: bool = False

    def residuals(self) -> Array:
        """Pearson's: (observed − expected) / √expected."""
        return _residuals(self.observed - self.expected, self.expected)

    def count_sds(self) -> Array:
        """The SD of each count in a two-way table, over all the shuffles that keep its totals."""
        n = self.observed.sum()
        rows, columns = self.observed.sum(axis=1) / n, self.observed.sum(axis=0) / n
        return np.sqrt(self.expected * np.outer(1 - rows, 1 - columns) * n / (n - 1))

    def parts(self) -> Array:
        """What each cell adds to the statistic."""
        misses = np.maximum(np.abs(self.observed - self.expected) - 0.5 * self.yates, 0)
        return _residuals(misses, self.expected) ** 2

    @property
    def statistic(self) -> float:
        return float(self.parts().sum())

    @property
    def p_value(self) -> float:
        return float(special.chdtrc(self.df, self.statistic))

    @property
    def effect(self) -> float:
        """Cramér's V for a two-way table, and Cohen's w for one row of counts."""
        sides = 2
        if self.observed.ndim == 2:
            sides = min(int(self.observed.any(axis=axis).sum()) for axis in (0, 1))
        return math.sqrt((self.residuals() ** 2).sum() / (self.observed.sum() * (sides - 1)))

    @property
    def small_cells(self) -> int:
        """How many expected counts are under 5."""
        return int(np.count_nonzero((self.expected > 0) & (self.expected < FEWEST_EXPECTED - 1e-9)))

    def extreme(self, statistics: Array) -> NDArray[np.bool_]:
        """Which uncorrected statistics are at least as large as ours. Ties count."""
        return statistics >= (self.residuals() ** 2).sum() * (1 - TIE_TOLERANCE) - 1e-12

    def density(self, x: Array) -> Array:
        return ChiSquare(self.df).density(x)


def chi_squares(tables: Counts, expected: Array) -> Array:
    """Σ (observed − expected)² / expected for each table along the first axis."""
    return (_residuals(tables - expected, expected) ** 2).reshape(len(tables), -1).sum(axis=1)


def independence_test(table: ArrayLike, *, yates: bool = False) -> ChiSquareTest:
    """Are rows and columns unrelated? Give no totals. `yates` applies only with one df."""
    observed = whole_counts("table", table, dimensions=2)
    rows, columns = observed.sum(axis=1), observed.sum(axis=0)
    if min(np.count_nonzero(rows), np.count_nonzero(columns)) < 2:
        raise NoAnswer("This test needs counts in at least two rows and at least two columns.")
    expected = np.outer(rows.astype(np.float64), columns) / observed.sum()
    df = int((np.count_nonzero(rows) - 1) * (np.count_nonzero(columns) - 1))
    return ChiSquareTest(observed, expected, df, yates and df == 1)


def goodness_of_fit(counts: ArrayLike, ratio: ArrayLike, *, estimated: int = 0) -> ChiSquareTest:
    """Do the counts fit a claimed `ratio`, such as 9:3:3:1, or shares that add up to 1?

    `estimated` is how many parameters of the claim were fitted to these same counts.
    """
    observed, weights = whole_counts("counts", counts, dimensions=1), finite_values("ratio", ratio)
    check_count("estimated", estimated)
    if weights.shape != observed.shape or (weights < 0).any():
        raise ValueError("ratio must hold one number for each count, none negative")
    if not observed.any():
        raise NoAnswer("Every count is 0, so there is nothing to test.")
    if observed[weights == 0].any():
        raise NoAnswer(
            "The claim gives a share of 0 to a category that was seen, so it is false without any "
            "test. Give that category a share."
        )
    df = int(np.count_nonzero(weights)) - 1 - estimated
    if df < 1:
        raise NoAnswer("With so few categories the claim fits perfectly, so there is no test.")
    return ChiSquareTest(observed, observed.sum() * weights / weights.sum(), df)


def whole_ratio(shares: Array) -> list[int]:
    """The same ratio in the smallest whole numbers, good to seven digits of the largest share."""
    whole = np.rint(shares * 10.0 ** (7 - math.floor(math.log10(shares.max())))).astype(np.int64)
    whole = np.maximum(whole, shares > 0)  # A share of 0 would rule its category out.
    return (whole // np.gcd.reduce(whole)).tolist()


def hardy_weinberg(genotypes: ArrayLike) -> Array:
    """The shares p², 2pq and q², with p fitted to counts of AA, Aa and aa along the last axis."""
    counts = np.asarray(genotypes, dtype=np.float64)
    p = (counts[..., 0] + counts[..., 1] / 2) / np.maximum(counts.sum(axis=-1), 1)
    return np.stack([p**2, 2 * p * (1 - p), (1 - p) ** 2], axis=-1)


def cross_count(
    rows: Array, columns: Array, times: Array | None = None
) -> tuple[Array, Array, Counts]:
    """The distinct values of each, and how often each pair occurs. An entry counts `times` over."""
    (down, i), (across, j) = (np.unique(each, return_inverse=True) for each in (rows, columns))
    counts = np.bincount(i * across.size + j, times, minlength=down.size * across.size)
    return down, across, counts.reshape(down.size, across.size)


def _residuals(misses: Array, expected: Array) -> Array:
    return misses / np.sqrt(np.where(expected > 0, expected, np.inf))
