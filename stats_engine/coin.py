"""Testing a chance of heads: exactly, by simulation, and by the normal approximation."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from stats_engine import tails
from stats_engine.binomial import Counts, Tails, check_tosses, exactly, likely_counts, log_exactly
from stats_engine.checks import check_count, check_fraction, check_option
from stats_engine.results import Result
from stats_engine.simulation import Seed
from stats_engine.tails import Alternative

# Probabilities that are equal in theory can differ in their last few bits. R allows the same.
TIE_TOLERANCE = 1e-7

# Half of all mystery coins are even.
MYSTERY_CHANCES = (0.3, 0.35, 0.4, 0.6, 0.65, 0.7, *[0.5] * 6)


@dataclass(frozen=True, eq=False, repr=False)
class CoinTest(Result):
    """`extreme` holds the counts that speak against the null at least as much as `heads` does."""

    heads: int
    tosses: int
    null: float
    extreme: Tails

    @property
    def p_value(self) -> float:
        """The chance, if the null is true, of a count at least as extreme as ours."""
        return self.extreme.probability(self.tosses, self.null)

    def rejects(self, alpha: float) -> bool:
        check_fraction("alpha", alpha)
        return self.p_value <= alpha * (1 + TIE_TOLERANCE)


@dataclass(frozen=True, eq=False, repr=False)
class ZTest(Result):
    se: float
    z: float
    p_value: float


@dataclass(frozen=True, eq=False, repr=False)
class MysteryCoin(Result):
    chance: float
    faces: NDArray[np.bool_]  # In the order tossed; True is heads.


def coin_test(
    heads: int, tosses: int, *, null: float = 0.5, alternative: Alternative = "two-sided"
) -> CoinTest:
    """The exact binomial test. Two-sided, "extreme" means no likelier than what we saw."""
    check_tosses(heads, tosses)
    check_fraction("null", null)
    check_option("alternative", alternative, get_args(Alternative))
    heads, tosses = int(heads), int(tosses)
    if alternative == "greater":
        return CoinTest(heads, tosses, null, Tails(-1, heads))
    if alternative == "less":
        return CoinTest(heads, tosses, null, Tails(heads, tosses + 1))
    return CoinTest(heads, tosses, null, _no_likelier(heads, tosses, null))


def _no_likelier(heads: int, tosses: int, null: float) -> Tails:
    """Probabilities rise to the likeliest count and then fall, so each tail takes a bisection."""
    ours = log_exactly(heads, tosses, null) + TIE_TOLERANCE

    def likelier(count: int) -> bool:
        return bool(log_exactly(count, tosses, null) > ours)

    peak = math.floor((tosses + 1) * null)
    in_lower = bisect_left(range(peak), True, key=likelier)
    in_upper = bisect_left(range(tosses, peak - 1, -1), True, key=likelier)
    return Tails(in_lower - 1, tosses + 1 - in_upper)


def share_se(chance: float, tosses: int) -> float:
    """The standard error of the share of heads."""
    return math.sqrt(chance * (1 - chance) / tosses)


def z_test(
    heads: int, tosses: int, *, null: float = 0.5, alternative: Alternative = "two-sided"
) -> ZTest:
    """The normal approximation, with the null's standard error and no continuity correction."""
    check_tosses(heads, tosses)
    check_fraction("null", null)
    se = share_se(null, tosses)
    z = (heads / tosses - null) / se
    return ZTest(se, z, tails.p_value(z, alternative=alternative))


def simulate_heads(tosses: int, chance: float, *, sets: int, rng: Seed = None) -> Counts:
    """The heads in each of many sets of tosses.

    One random number decides a set, so a million tosses cost no more than seven. With the same
    seed, more sets extend fewer, and a lucky set stays lucky as `tosses` or `chance` changes.
    """
    check_count("tosses", tosses, least=1)
    check_count("sets", sets)
    check_fraction("chance", chance)
    counts = likely_counts(tosses, chance)
    ends = np.cumsum(exactly(counts, tosses, chance))[:-1]
    return counts[np.searchsorted(ends, np.random.default_rng(rng).random(sets), side="right")]


def faces_of(heads: int, tosses: int, *, first: int, rng: Seed = None) -> NDArray[np.bool_]:
    """The `first` tosses of a set with this many heads. Every order is equally likely."""
    check_tosses(heads, tosses)
    check_count("first", first)
    faces = np.empty(min(first, tosses), dtype=bool)
    for tossed, luck in enumerate(np.random.default_rng(rng).random(faces.size)):
        faces[tossed] = luck < heads / (tosses - tossed)
        heads -= int(faces[tossed])
    return faces


def mystery_coin(tosses: int, *, rng: Seed = None) -> MysteryCoin:
    """Pick a coin and toss it. With the same seed, more tosses extend the same run of luck."""
    check_count("tosses", tosses, least=1)
    luck = np.random.default_rng(rng)
    chance = float(luck.choice(MYSTERY_CHANCES))
    return MysteryCoin(chance, luck.random(tosses) < chance)
