"""χ² when the null hypothesis is true, found without the curve: by simulation, or exactly."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy import special

from stats_engine.binomial import Counts
from stats_engine.checks import NoAnswer
from stats_engine.chi_square import ChiSquareTest, chi_squares
from stats_engine.results import Array
from stats_engine.simulation import Repetitions, Seed

MOST_TABLES = 30_000
# NumPy's hypergeometric sampler stops here.
_MOST_SHUFFLED = 10**9
# A cell costs about as much to draw as this many plain random numbers.
_CELL_COST = 15


class Null(NamedTuple):
    """Tables that the null hypothesis gives, and how each is scored."""

    tables: Repetitions
    score: Callable[[Counts], Array]

    def statistics(self, count: int) -> Iterator[Array]:
        """The χ² of the tables so far, after each short step."""
        return self.tables.accumulate(self.score, count)


def shuffled_tables(test: ChiSquareTest, *, rng: Seed = None) -> Null:
    """Shuffle which column each individual is in. That keeps every row and column total."""
    rows, columns = test.observed.sum(axis=1), test.observed.sum(axis=0)
    if rows.sum() >= _MOST_SHUFFLED:
        raise NoAnswer("Shuffling takes fewer than a thousand million individuals.")

    def draw(block: Generator, count: int) -> Counts:
        # Each row in turn takes its individuals from those left in each column.
        tables = np.zeros((count, rows.size, columns.size), dtype=np.int64)
        left = np.tile(columns, (count, 1))
        for i, total in enumerate(rows[:-1]):
            wanted, later = np.full(count, total), left.sum(axis=1)
            for j in range(columns.size):
                later -= left[:, j]
                tables[:, i, j] = block.hypergeometric(left[:, j], later, wanted)
                wanted -= tables[:, i, j]
            left -= tables[:, i]
        tables[:, -1] = left
        return tables

    made = Repetitions(draw, cost=_CELL_COST * test.observed.size, rng=rng, block=500)
    return Null(made, lambda tables: chi_squares(tables, test.expected))


def sampled_counts(
    test: ChiSquareTest, *, refit: Callable[[Counts], Array] | None = None, rng: Seed = None
) -> Null:
    """Samples of the same size from the claim. `refit` gives shares fitted to each sample."""
    total = int(test.observed.sum())
    shares = test.expected / test.expected.sum()
    made = Repetitions(
        lambda block, count: block.multinomial(total, shares, count),
        cost=_CELL_COST * shares.size,
        rng=rng,
        block=500,
    )
    return Null(
        made, lambda rows: chi_squares(rows, total * refit(rows) if refit else test.expected)
    )


def exact_p(test: ChiSquareTest) -> float | None:
    """What endless shuffling of a two-way table would give, or None if it has too many tables.

    Cells are filled in turn, and each part-filled table branches into every count that still fits.
    """
    rows, columns = test.observed.sum(axis=1), test.observed.sum(axis=0)
    rows, columns = rows[rows > 0], columns[columns > 0]
    expected = np.outer(rows.astype(np.float64), columns) / rows.sum()
    left, statistics, log_ways = columns[None].copy(), np.zeros(1), np.zeros(1)
    for i, total in enumerate(rows):
        wanted = np.full(len(left), total)
        for j in range(columns.size):
            least = np.maximum(0, wanted - left[:, j + 1 :].sum(axis=1))
            branches = np.minimum(wanted, left[:, j]) - least + 1
            if branches.sum() > MOST_TABLES:
                return None
            parent = np.repeat(np.arange(branches.size), branches)
            count = least[parent] + np.arange(parent.size) - (branches.cumsum() - branches)[parent]
            left, wanted = left[parent], wanted[parent] - count
            left[:, j] -= count
            statistics = statistics[parent] + (count - expected[i, j]) ** 2 / expected[i, j]
            # With its totals fixed, a table's chance is in proportion to 1 / Π count!.
            log_ways = log_ways[parent] - special.gammaln(count + 1)
    extreme = test.extreme(statistics)
    return 1.0 if extreme.all() else min(1.0, float(special.softmax(log_ways)[extreme].sum()))
