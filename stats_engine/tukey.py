"""Which pairs of means differ? Tukey's honestly significant differences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import optimize, special

from stats_engine.anova import FTest, Groups, summarise_groups, without_rounding
from stats_engine.checks import check_count, check_fraction
from stats_engine.results import Array, Result
from stats_engine.tails import critical_value

# Grids for the trapezoid rule, which converges very fast on smooth bumps such as these.
_Z, _Z_STEP = np.linspace(-7.5, 7.5, 61, retstep=True)
_T = np.linspace(-4.4, 2.8, 109)


@dataclass(frozen=True, eq=False, repr=False)
class Comparisons(Result):
    """For each pair (i, j), mean j minus mean i. The intervals hold all at once."""

    pairs: NDArray[np.intp]
    differences: Array
    errors: Array  # Standard errors of the differences.
    groups: int
    df: int
    critical: float  # Of the studentised range.

    @property
    def low(self) -> Array:
        return self.differences - self.critical * self.errors / np.sqrt(2)

    @property
    def high(self) -> Array:
        return self.differences + self.critical * self.errors / np.sqrt(2)

    @property
    def q(self) -> Array:
        return np.sqrt(2) * np.abs(self.differences) / self.errors

    @property
    def significant(self) -> NDArray[np.bool_]:
        return self.q >= self.critical

    def p_value(self, pair: int) -> float:
        """Adjusted for there being many pairs."""
        return range_tail(float(self.q[pair]), self.groups, self.df)


def tukey_hsd(groups: Sequence[ArrayLike], *, confidence: float = 0.95) -> Comparisons:
    """Every pair of groups. With unequal sizes this is the Tukey–Kramer method."""
    summary = summarise_groups(groups)
    return compare_pairs(summary, summary.test(), confidence=confidence)


def compare_pairs(groups: Groups, test: FTest, *, confidence: float = 0.95) -> Comparisons:
    """Every pair of means, judged against the residual variation of `test`."""
    k, df = groups.sizes.size, test.residual_df
    first, second = np.triu_indices(k, 1)
    return Comparisons(
        pairs=np.column_stack([first, second]),
        differences=without_rounding(
            groups.gaps[second] - groups.gaps[first], test.residual_ms**0.5
        ),
        errors=np.sqrt(test.residual_ms * (1 / groups.sizes[first] + 1 / groups.sizes[second])),
        groups=k,
        df=df,
        critical=critical_range(k, df, confidence),
    )


def range_tail(q: float, groups: int, df: int) -> float:
    """P(range of `groups` normal values ÷ an independent SD on `df` degrees of freedom > q).

    SciPy's `studentized_range` is too slow for a slider, and loses tails below about 1e−12.
    """
    check_count("groups", groups, least=2)
    check_count("df", df, least=1)
    if q <= 0:
        return 1.0
    # Average over log s. A large q comes mostly from a small s, so the grid follows it down.
    around_one = np.sinh(_T) / np.sqrt(df)
    log_s = around_one - np.log1p(q * q / (2 * df)) / 2
    total, weights = (
        np.cosh(_T) * np.exp(df * (u - np.expm1(2 * u) / 2)) for u in (around_one, log_s)
    )
    return min(1.0, float(weights @ _normal_range_tail(q * np.exp(log_s), groups) / total.sum()))


@lru_cache(maxsize=512)
def critical_range(groups: int, df: int, confidence: float = 0.95) -> float:
    """The studentised range that equal means stay below with this probability."""
    check_fraction("confidence", confidence)
    alpha, pairs = 1 - confidence, groups * (groups - 1) / 2
    # It lies between the values for one t test and for Bonferroni's correction.
    low, high = (2**0.5 * critical_value(1 - tail, df=df) for tail in (alpha, alpha / pairs))
    return optimize.brentq(
        lambda q: np.log(range_tail(q, groups, df) / alpha), 0.99 * low, 1.01 * high, xtol=1e-10
    )


def _normal_range_tail(widths: Array, groups: int) -> Array:
    """The largest value is z, and at least one of the others lies more than the width below it."""
    width = widths[:, None]
    z = width / 2 + _Z
    below = special.ndtr(z)
    far_below = np.minimum(special.ndtr(z - width) / below, 1 - 1e-16)
    some = -np.expm1((groups - 1) * np.log1p(-far_below))
    largest = groups * np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi) * below ** (groups - 1)
    return (largest * some).sum(axis=1) * _Z_STEP
