"""From a z or t statistic to a p-value, and from a confidence level to a critical value."""

from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import check_fraction, check_option
from stats_engine.results import Array, Interval

Alternative = Literal["two-sided", "greater", "less"]


def p_value(
    statistic: float, *, df: float = np.inf, alternative: Alternative = "two-sided"
) -> float:
    """The tail of t on `df` degrees of freedom, or of the normal if none are given."""
    return float(p_values(statistic, df=df, alternative=alternative))


def p_values(
    statistics: ArrayLike, *, df: ArrayLike = np.inf, alternative: Alternative = "two-sided"
) -> Array:
    """`p_value` for many statistics at once, each with its own `df` if need be."""
    check_option("alternative", alternative, get_args(Alternative))
    t = np.asarray(statistics, dtype=np.float64)
    # Always a lower tail, since 1 − cdf would round a tiny p-value to 0.
    below = {"two-sided": -np.abs(t), "greater": -t, "less": t}[alternative]
    tail = special.ndtr(below) if np.all(np.isinf(df)) else special.stdtr(df, below)
    return 2 * tail if alternative == "two-sided" else tail


def critical_value(confidence: float, *, df: float = np.inf) -> float:
    """The t or z that leaves half of 1 − `confidence` in each tail."""
    check_fraction("confidence", confidence)
    return _leaving((1 - confidence) / 2, df)


def cut_off(alpha: float, *, df: float = np.inf, alternative: Alternative = "two-sided") -> float:
    """The t or z whose p-value is α: negative for "less", and one of a ± pair for two sides."""
    check_fraction("alpha", alpha)
    check_option("alternative", alternative, get_args(Alternative))
    distance = _leaving(alpha / 2 if alternative == "two-sided" else alpha, df)
    return -distance if alternative == "less" else distance


def as_extreme_as(statistic: float, alternative: Alternative = "two-sided") -> list[Interval]:
    """The stretches of the t or z axis whose area is the p-value."""
    check_option("alternative", alternative, get_args(Alternative))
    if alternative == "two-sided":
        return [Interval(-np.inf, -abs(statistic)), Interval(abs(statistic), np.inf)]
    return [Interval(-np.inf, statistic) if alternative == "less" else Interval(statistic, np.inf)]


def t_density(x: ArrayLike, df: float = np.inf) -> Array:
    """The density of t on `df` degrees of freedom, or of the normal if none are given."""
    squares = np.asarray(x, dtype=np.float64) ** 2
    if df == np.inf:
        return np.exp(-squares / 2) / np.sqrt(2 * np.pi)
    log_height = -(df + 1) / 2 * np.log1p(squares / df) - special.betaln(df / 2, 0.5)
    return np.exp(log_height) / np.sqrt(df)


def _leaving(tail: float, df: float) -> float:
    return -float(special.ndtri(tail) if df == np.inf else special.stdtrit(df, tail))
