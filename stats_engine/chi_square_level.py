"""How often tests of a 2 × 2 table reject, when two groups truly share one rate."""

from typing import NamedTuple

import numpy as np
from scipy import special

from stats_engine.binomial import Counts, exactly
from stats_engine.checks import check_count, check_fraction
from stats_engine.coin import TIE_TOLERANCE
from stats_engine.results import Array


class FalseAlarms(NamedTuple):
    curve: float
    yates: float
    exact: float


def false_alarms(n_a: int, n_b: int, rate: float, *, alpha: float = 0.05) -> FalseAlarms:
    """Add up the chances of the tables that each test rejects. No simulation is involved.

    A table with no yes, or with no no, has no test and so raises no alarm.
    """
    check_count("n_a", n_a, least=1)
    check_count("n_b", n_b, least=1)
    check_fraction("rate", rate)
    check_fraction("alpha", alpha)
    (a, chance_a), (b, chance_b) = _likely(n_a, rate), _likely(n_b, rate)
    n, yes = n_a + n_b, np.add.outer(a, b).ravel()
    chances = np.outer(chance_a, chance_b).ravel()
    # Every cell misses its expected count by the same amount: this whole number, over n.
    miss = np.abs(np.subtract.outer(a * n_b, b * n_a)).ravel()
    needed = special.chdtri(1, alpha) * (n_a * n_b / n) * yes * (n - yes)
    curve, yates = (
        (size > 0) & (size**2 >= needed) for size in (miss.astype(np.float64), miss - n / 2)
    )
    exact = _conditional_p(yes, miss, chances) <= alpha * (1 + TIE_TOLERANCE)
    return FalseAlarms(*(float(chances[rejected].sum()) for rejected in (curve, yates, exact)))


def _likely(n: int, rate: float) -> tuple[Counts, Array]:
    chances = exactly(np.arange(n + 1), n, rate)
    counts = np.flatnonzero(chances > 1e-12)
    return counts, chances[counts]


def _conditional_p(yes: Counts, miss: Counts, chances: Array) -> Array:
    """Among the tables with the same totals, the share of the chance that misses by as much."""
    keys, tie = np.unique(yes * (miss.max() + 1) + (miss.max() - miss), return_inverse=True)
    shares = np.bincount(tie, chances / np.bincount(yes, chances)[yes])
    # Each set of totals has shares that add up to 1, so the earlier sets are taken off again.
    return (np.cumsum(shares) - (keys // (miss.max() + 1) - yes.min()))[tie]
