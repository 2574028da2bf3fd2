"""Three confidence intervals for a chance of heads, and how often each really covers it."""

from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike
from scipy import special, stats

from stats_engine.binomial import at_least, at_most, check_tosses
from stats_engine.checks import check_count, check_fraction, check_option
from stats_engine.results import Array, Interval
from stats_engine.tails import critical_value

Method = Literal["exact", "wilson", "wald"]


def proportion_interval(
    heads: int, tosses: int, *, method: Method = "exact", confidence: float = 0.95
) -> Interval:
    """The exact one is Clopper–Pearson's. None has a continuity correction or leaves 0 to 1."""
    check_tosses(heads, tosses)
    check_fraction("confidence", confidence)
    check_option("method", method, get_args(Method))
    if method == "exact":
        # The nulls at which P(X ≥ heads) and P(X ≤ heads) have fallen to half of α.
        tail = (1 - confidence) / 2
        low = float(special.betaincinv(max(heads, 1), tosses - heads + 1, tail))
        high = float(special.betainccinv(heads + 1, max(tosses - heads, 1), tail))
    else:
        formula = _wilson if method == "wilson" else _wald
        low, high = map(
            float, formula(np.asarray(heads / tosses), tosses, critical_value(confidence))
        )
    return Interval(
        0.0 if heads == 0 else max(0.0, low),
        1.0 if heads == tosses else min(1.0, high),
    )


def coverage(
    truth: ArrayLike, tosses: int, *, method: Method = "exact", confidence: float = 0.95
) -> Array:
    """The exact probability that the interval holds the true chance, for each `truth`."""
    chance = np.asarray(truth, dtype=np.float64)
    for end in chance.min(), chance.max():
        check_fraction("truth", end)
    check_count("tosses", tosses, least=1)
    check_fraction("confidence", confidence)
    check_option("method", method, get_args(Method))
    if method == "exact":
        tail = (1 - confidence) / 2
        fewest = stats.binom.ppf(tail, tosses, chance)
        most = tosses - stats.binom.ppf(tail, tosses, 1 - chance)
    else:
        # Wald's and Wilson's rules are each other's with the share and the chance swapped, so the
        # shares whose interval by one holds the truth are the other's interval around the truth.
        inverse = _wald if method == "wilson" else _wilson
        low, high = inverse(chance, tosses, critical_value(confidence))
        fewest, most = np.ceil(tosses * low), np.floor(tosses * high)
    missed = at_most(fewest - 1, tosses, chance) + at_least(most + 1, tosses, chance)
    return np.where(fewest > most, 0.0, 1 - missed)


def _wald(share: Array, tosses: int, z: float) -> tuple[Array, Array]:
    """The chances within z standard errors of the share, by the share's own standard error."""
    margin = z * np.sqrt(share * (1 - share) / tosses)
    return share - margin, share + margin


def _wilson(share: Array, tosses: int, z: float) -> tuple[Array, Array]:
    """The chances within z standard errors of the share, each by its own standard error."""
    centre = (tosses * share + z**2 / 2) / (tosses + z**2)
    margin = z * np.sqrt(tosses * share * (1 - share) + z**2 / 4) / (tosses + z**2)
    return centre - margin, centre + margin
