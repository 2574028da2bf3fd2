"""Shuffling a 2 × 2 table. With its totals fixed, the top-left count decides the whole table."""

import math
from dataclasses import dataclass
from typing import get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import optimize, special

from stats_engine.binomial import Counts
from stats_engine.checks import NoAnswer, check_option
from stats_engine.coin import TIE_TOLERANCE
from stats_engine.permutation import as_extreme
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed
from stats_engine.tails import Alternative


@dataclass(frozen=True, eq=False, repr=False)
class ShuffledTable(Result):
    """Each top-left count that the totals allow, with its hypergeometric chance.

    Rows are groups, and the first column is "yes". A gap is the first row's share of yes minus the
    second's, so "greater" means a positive gap and an odds ratio above 1.
    """

    table: Counts
    corners: Counts
    log_chances: Array

    @property
    def place(self) -> int:
        """Where the real table comes among them."""
        return int(self.table[0, 0] - self.corners[0])

    def chances(self) -> Array:
        return np.exp(self.log_chances)

    def gaps(self) -> Array:
        return self._excess() / self.table.sum(axis=1).prod()

    def extreme(self, alternative: Alternative = "two-sided") -> NDArray[np.bool_]:
        """Which tables have a gap at least as extreme as the real one."""
        excess = self._excess()
        return as_extreme(excess, excess[self.place], alternative)

    def p_value(self, alternative: Alternative = "two-sided") -> float:
        """The exact permutation test of the gap."""
        return self._chance_of(self.extreme(alternative))

    def fisher_p(self, alternative: Alternative = "two-sided") -> float:
        """Fisher's test. It differs only when two-sided: it adds up the tables no likelier."""
        check_option("alternative", alternative, get_args(Alternative))
        if alternative != "two-sided":
            return self.p_value(alternative)
        return self._chance_of(self.log_chances <= self.log_chances[self.place] + TIE_TOLERANCE)

    def simulate(self, shuffles: int, *, rng: Seed = None) -> Counts:
        """The place of each random shuffle's table. One random number decides each."""
        luck = np.random.default_rng(rng).random(shuffles)
        return np.searchsorted(np.cumsum(self.chances())[:-1], luck, side="right")

    def sample_odds_ratio(self) -> float:
        if not self.table.all():
            raise NoAnswer("With an empty cell, the odds ratio is 0, infinite or undefined.")
        (a, b), (c, d) = self.table.tolist()
        return a * d / (b * c)

    def conditional_odds_ratio(self) -> float:
        """The odds ratio that makes the real table likeliest among those with its totals."""
        steps = self.corners - self.table[0, 0]

        def expected_step(log_odds: float) -> float:
            return float(special.softmax(self.log_chances + log_odds * steps) @ steps)

        near = math.log(self.sample_odds_ratio())
        return math.exp(optimize.brentq(expected_step, near - 5, near + 5, xtol=1e-13))

    def _excess(self) -> Counts:
        """The gap times both group sizes: a whole number, so that ties are exact."""
        return self.corners * self.table.sum() - self.table[0].sum() * self.table[:, 0].sum()

    def _chance_of(self, chosen: NDArray[np.bool_]) -> float:
        return 1.0 if chosen.all() else min(1.0, float(np.exp(self.log_chances[chosen]).sum()))


def whole_counts(name: str, counts: ArrayLike, *, dimensions: int) -> Counts:
    array = np.asarray(counts, dtype=np.float64)
    if array.ndim != dimensions:
        raise ValueError(f"{name} must have {dimensions} dimensions, got shape {array.shape}")
    if not ((array >= 0) & (array < 2**53) & (array == np.floor(array))).all():
        raise ValueError(f"{name} must hold only whole numbers, none negative")
    return array.astype(np.int64)


def shuffled_table(table: ArrayLike) -> ShuffledTable:
    counts = whole_counts("table", table, dimensions=2)
    if counts.shape != (2, 2):
        raise ValueError(f"table must be 2 × 2, got shape {counts.shape}")
    (first, second), yes = counts.sum(axis=1), counts[:, 0].sum()
    if not (first and second):
        raise NoAnswer("Shuffling needs at least one outcome in each group.")
    corners = np.arange(max(0, yes - second), min(first, yes) + 1)
    # Each chance over the one before, which keeps more digits than logs of huge factorials.
    k = corners[:-1].astype(np.float64)
    ratios = (first - k) * (yes - k) / ((k + 1) * (second - yes + k + 1))
    logs = np.concatenate([[0], np.cumsum(np.log(ratios))])
    return ShuffledTable(counts, corners, special.log_softmax(logs))


def tasting_ways(cups: int) -> list[int]:
    """With `cups` of each kind: how many choices of `cups` hold 0, 1, 2 … of the right kind."""
    return [math.comb(cups, right) ** 2 for right in range(cups + 1)]
