"""How often the exact binomial test rejects: its real size and its power."""

from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

import numpy as np

from stats_engine.binomial import Counts, Tails, at_least, at_most, exactly, reach
from stats_engine.checks import check_count, check_fraction, check_option
from stats_engine.coin import TIE_TOLERANCE
from stats_engine.results import Array, Result
from stats_engine.tails import Alternative


@dataclass(frozen=True, eq=False, repr=False)
class PowerCurve(Result):
    """For each number of tosses, how often the test rejects the null coin and the true one."""

    tosses: Counts
    size: Array
    power: Array

    def first_reaching(self, power: float) -> int | None:
        """The fewest tosses with this power, if any. A few more can have less."""
        enough = self.tosses[self.power >= power]
        return int(enough[0]) if enough.size else None


def rejection_region(
    tosses: int, *, null: float = 0.5, alternative: Alternative = "two-sided", alpha: float = 0.05
) -> Tails:
    """The counts of heads whose p-value is at most `alpha`."""
    check_count("tosses", tosses, least=1)
    lower, upper = _regions(tosses, tosses, null, alternative, alpha)
    return Tails(int(lower[0]), int(upper[0]))


def power_curve(
    most_tosses: int,
    truth: float,
    *,
    null: float = 0.5,
    alternative: Alternative = "two-sided",
    alpha: float = 0.05,
) -> PowerCurve:
    """Size and power at 1, 2, … `most_tosses` tosses, for a coin whose chance is `truth`."""
    check_count("most_tosses", most_tosses, least=1, most=10_000)
    check_fraction("truth", truth)
    tosses = np.arange(1, most_tosses + 1)
    lower, upper = _regions(1, most_tosses, null, alternative, alpha)
    size, power = (at_most(lower, tosses, p) + at_least(upper, tosses, p) for p in (null, truth))
    return PowerCurve(tosses, size, power)


@lru_cache(maxsize=128)
def _regions(
    fewest: int, most: int, null: float, alternative: Alternative, alpha: float
) -> tuple[Counts, Counts]:
    """Take counts, the most extreme first, for as long as their total stays within `alpha`."""
    check_fraction("null", null)
    check_fraction("alpha", alpha)
    check_option("alternative", alternative, get_args(Alternative))
    tosses, distance = np.arange(fewest, most + 1)[:, None], reach(most, leaving=1e-9 * alpha)
    counts = np.rint(tosses * null).astype(int) + np.arange(-distance, distance + 1)
    chances = exactly(counts, tosses, null)  # A row for each number of tosses; 0 if impossible.
    allowed = alpha * (1 + TIE_TOLERANCE)
    if alternative == "less":
        kept = chances.cumsum(axis=1) > allowed
    elif alternative == "greater":
        kept = chances[:, ::-1].cumsum(axis=1)[:, ::-1] > allowed
    else:
        ordered = np.sort(chances, axis=1)
        first_too_many = np.argmax(ordered.cumsum(axis=1) > allowed, axis=1, keepdims=True)
        # Equally likely counts are rejected together or not at all.
        kept = chances * (1 + TIE_TOLERANCE) >= np.take_along_axis(ordered, first_too_many, axis=1)
    lower = counts[:, 0] + kept.argmax(axis=1) - 1
    upper = counts[:, -1] - kept[:, ::-1].argmax(axis=1) + 1
    return (
        np.full_like(lower, -1) if alternative == "greater" else lower,
        tosses[:, 0] + 1 if alternative == "less" else upper,
    )
