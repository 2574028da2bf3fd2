"""From a z or t statistic to a p-value, and from a confidence level to a critical value."""

from typing import Literal, get_args

import numpy as np
from scipy import special

from stats_engine.checks import check_fraction, check_option

Alternative = Literal["two-sided", "greater", "less"]


def p_value(
    statistic: float, *, df: float = np.inf, alternative: Alternative = "two-sided"
) -> float:
    """The tail of t on `df` degrees of freedom, or of the normal if none are given."""
    check_option("alternative", alternative, get_args(Alternative))
    # Always a lower tail, since 1 − cdf would round a tiny p-value to 0.
    below = {"two-sided": -abs(statistic), "greater": -statistic, "less": statistic}[alternative]
    tail = special.ndtr(below) if df == np.inf else special.stdtr(df, below)
    return float(2 * tail if alternative == "two-sided" else tail)


def critical_value(confidence: float, *, df: float = np.inf) -> float:
    """The t or z that leaves half of 1 − `confidence` in each tail."""
    check_fraction("confidence", confidence)
    tail = (1 - confidence) / 2
    return -float(special.ndtri(tail) if df == np.inf else special.stdtrit(df, tail))
