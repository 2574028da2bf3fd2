"""Permutation tests: how large a gap do the same values give when their labels are shuffled?

Every gap is B minus A. A labelling is a row of booleans that marks the values labelled B.
"""

import itertools
import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from stats_engine.checks import NoAnswer, check_count, check_option, finite_values
from stats_engine.results import Array, Estimate, Result
from stats_engine.simulation import Repetitions, Seed, simulated_share
from stats_engine.tails import Alternative

Labellings = NDArray[np.bool_]
Centre = Literal["mean", "median"]

# Labellings × values that an exact test will hold in memory: enough for two groups of 10.
MOST_LABELS = 5_000_000
MOST_PAIRS = 22


@dataclass(frozen=True, eq=False, repr=False)
class PermutationTest(Result):
    """`gaps` holds the gap of every labelling if the test is `exact`, else of random ones."""

    observed: float
    gaps: Array
    exact: bool
    alternative: Alternative
    # Gaps that are equal on paper can differ by this much in floating point.
    slack: float

    def extreme(self) -> NDArray[np.bool_]:
        return as_extreme(self.gaps, self.observed, self.alternative, slack=self.slack)

    @property
    def p_value(self) -> float:
        """The share of labellings at least as extreme as the real one, which is among them."""
        extreme = int(self.extreme().sum())
        return extreme / self.gaps.size if self.exact else (extreme + 1) / (self.gaps.size + 1)


def as_extreme(
    gaps: NDArray, observed: float, alternative: Alternative, *, slack: float = 0
) -> NDArray[np.bool_]:
    """Which gaps are at least as extreme as the observed one. Ties count."""
    check_option("alternative", alternative, get_args(Alternative))
    if alternative == "two-sided":
        return np.abs(gaps) >= abs(observed) - slack
    return gaps >= observed - slack if alternative == "greater" else gaps <= observed + slack


def simulated_p(extreme: NDArray[np.bool_]) -> Estimate:
    """The share of extreme results, the real one among them, so that it is never 0."""
    return Estimate((int(extreme.sum()) + 1) / (extreme.size + 1), simulated_share(extreme).error)


def mean_gaps(pooled: Array, in_b: Labellings) -> Array:
    """The gap in means for each labelling. `pooled` may hold a column for each of many samples."""
    n_b = np.count_nonzero(in_b[0])
    sum_b = in_b.astype(np.float64) @ pooled
    return sum_b / n_b - (pooled.sum(axis=0) - sum_b) / (len(pooled) - n_b)


def gap_sd(a: Array, b: Array) -> float:
    """The SD of the gap in means over every labelling."""
    pooled = np.concatenate([a, b]) - a[0]
    return float(pooled.std(ddof=1) * math.sqrt(1 / a.size + 1 / b.size))


def permutation_test(
    a: ArrayLike,
    b: ArrayLike,
    *,
    centre: Centre = "mean",
    alternative: Alternative = "two-sided",
    shuffles: int = 10_000,
    rng: Seed = None,
) -> PermutationTest:
    """Shuffle the labels at random. For yes/no outcomes, the mean of 1s and 0s is a share."""
    steps = permutation_steps(
        a, b, centre=centre, alternative=alternative, shuffles=shuffles, rng=rng
    )
    return deque(steps, maxlen=1).pop()


def permutation_steps(
    a: ArrayLike,
    b: ArrayLike,
    *,
    centre: Centre = "mean",
    alternative: Alternative = "two-sided",
    shuffles: int = 10_000,
    rng: Seed = None,
) -> Iterator[PermutationTest]:
    """`permutation_test`, as it stands after each short step of the work."""
    check_count("shuffles", shuffles)
    sizes, gaps_of, observed, slack = _prepare(a, b, centre, alternative)
    for gaps in shuffled_labels(*sizes, rng=rng).accumulate(gaps_of, shuffles):
        yield PermutationTest(observed, gaps, False, alternative, slack)


def exact_test(
    a: ArrayLike, b: ArrayLike, *, centre: Centre = "mean", alternative: Alternative = "two-sided"
) -> PermutationTest:
    """Go through every labelling once."""
    sizes, gaps_of, observed, slack = _prepare(a, b, centre, alternative)
    return PermutationTest(observed, gaps_of(every_labelling(*sizes)), True, alternative, slack)


def sign_flip_test(
    a: ArrayLike, b: ArrayLike, *, alternative: Alternative = "two-sided"
) -> PermutationTest:
    """The exact test for pairs: labels swap only within a pair, which flips its difference."""
    check_option("alternative", alternative, get_args(Alternative))
    first, second = finite_values("a", a), finite_values("b", b)
    if first.size != second.size:
        raise ValueError(f"a and b must be paired, got {first.size} and {second.size} values")
    if not 1 <= first.size <= MOST_PAIRS:
        raise NoAnswer(f"Flipping the pairs in every way takes from 1 to {MOST_PAIRS} pairs.")
    sums = np.zeros(1)
    for difference in second - first:
        sums = np.concatenate([sums + difference, sums - difference])
    gaps, slack = sums / first.size, _slack(np.concatenate([first, second]))
    return PermutationTest(float(gaps[0]), gaps, True, alternative, slack)


def log10_labellings(n_a: int, n_b: int) -> float:
    """The log of the number of ways to deal out the labels, which is soon too large to hold."""
    logs = math.lgamma(n_a + n_b + 1) - math.lgamma(n_a + 1) - math.lgamma(n_b + 1)
    return logs / math.log(10)


@lru_cache(maxsize=4)
def every_labelling(n_a: int, n_b: int) -> Labellings:
    n, fewer = n_a + n_b, min(n_a, n_b)
    if log10_labellings(n_a, n_b) > math.log10(MOST_LABELS / n):
        raise NoAnswer("There are too many labellings to go through. Shuffle at random instead.")
    chosen = np.array(list(itertools.combinations(range(n), fewer)), dtype=np.intp)
    in_b = np.full((len(chosen), n), fewer != n_b)
    np.put_along_axis(in_b, chosen, fewer == n_b, axis=1)
    in_b.flags.writeable = False
    return in_b


def shuffled_labels(n_a: int, n_b: int, *, rng: Seed = None) -> Repetitions:
    """Random labellings of A's values followed by B's. With the same seed, they are the test's."""
    return Repetitions(
        lambda block, count: deal(block, n_a, n_b, count), cost=n_a + n_b, rng=rng, block=500
    )


def deal(rng: Generator, n_a: int, n_b: int, count: int) -> Labellings:
    """Every value draws a ticket, and the n_b lowest get label B. That needs no full shuffle."""
    n = n_a + n_b
    bits = rng.bit_generator.random_raw((count * n + 1) // 2)
    tickets = bits.view(np.uint32)[: count * n].reshape(count, n)
    in_b = tickets < np.partition(tickets, n_b, axis=1)[:, n_b, None]
    if np.count_nonzero(in_b) < count * n_b:  # Two tickets tied at the cut: deal those rows again.
        short = in_b.sum(axis=1) < n_b
        in_b[short] = deal(rng, n_a, n_b, int(short.sum()))
    return in_b


def _prepare(
    a: ArrayLike, b: ArrayLike, centre: Centre, alternative: Alternative
) -> tuple[tuple[int, int], Callable[[Labellings], Array], float, float]:
    """The group sizes, the gaps as a function of labellings, the real gap, and the slack."""
    check_option("centre", centre, get_args(Centre))
    check_option("alternative", alternative, get_args(Alternative))
    first, second = finite_values("a", a), finite_values("b", b)
    if not (first.size and second.size):
        raise NoAnswer("Shuffling needs at least one value in each group.")
    values = np.concatenate([first, second])
    pooled = values - values[0]  # Keeps the digits that a large common offset would use up.
    gaps_of = _median_gaps(pooled) if centre == "median" else lambda in_b: mean_gaps(pooled, in_b)
    observed = float(gaps_of(np.arange(pooled.size)[None] >= first.size)[0])
    slack = _slack(values)
    return (first.size, second.size), gaps_of, observed if abs(observed) > slack else 0.0, slack


def _median_gaps(pooled: Array) -> Callable[[Labellings], Array]:
    """The values are sorted once, and a group's median is then found by counting along them."""
    order = np.argsort(pooled)

    def medians(chosen: Labellings) -> Array:
        places = np.flatnonzero(chosen).reshape(len(chosen), -1)
        middle = places[:, [(places.shape[1] - 1) // 2, places.shape[1] // 2]]
        return pooled[order[middle % pooled.size]].mean(axis=1)

    def gaps_of(in_b: Labellings) -> Array:
        ranked = in_b.take(order, axis=1)
        return medians(ranked) - medians(~ranked)

    return gaps_of


def _slack(values: Array) -> float:
    """Allows for rounding in the values as stored, and in their sums."""
    return float(4 * np.finfo(float).eps * np.abs(values).max() + 1e-13 * np.ptp(values))
