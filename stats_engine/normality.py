"""Which statistics become normal as n grows, and with what centre and standard error."""

from collections.abc import Callable, Mapping

import numpy as np
from scipy import special

from stats_engine import summaries
from stats_engine.checks import NoAnswer, check_count, check_option
from stats_engine.populations import Continuous, Population
from stats_engine.results import Array
from stats_engine.sampling import NormalApproximation, central_limit, check_varies

STATISTICS: Mapping[str, summaries.Statistic] = {
    "mean": summaries.mean,
    "sum": summaries.total,
    "median": summaries.median,
    "sd": summaries.sd,
    "maximum": summaries.maximum,
}


class NotNormal(NoAnswer):
    """No n makes this statistic normal. The message says why."""


def fewest_values(statistic: str) -> int:
    """The smallest sample that has this statistic."""
    check_option("statistic", statistic, STATISTICS)
    return 2 if statistic == "sd" else 1


def parameter(population: Population, statistic: str) -> float | None:
    """The population's own mean, median or SD, if the statistic estimates one of them."""
    check_option("statistic", statistic, STATISTICS)
    figures = {"mean": population.mean, "median": population.median, "sd": population.sd}
    return figures.get(statistic)


def normal_limit(population: Population, n: int, *, statistic: str = "mean") -> NormalApproximation:
    """The normal curve that theory offers for a statistic of n values.

    The centre and standard error are exact for the mean and the sum. For the median and the SD
    they too are only large-sample approximations.
    """
    check_count("n", n, least=fewest_values(statistic))
    check_varies(population)
    if statistic == "median":
        return _median_limit(population, n)
    if statistic == "maximum":
        raise NotNormal(
            "A maximum rests on one extreme value, so nothing averages out and it does not "
            "become normal as n grows."
        )
    if population.sd is None:
        raise NotNormal(
            "This population has no mean and no SD: one wild value can outweigh all the rest, "
            "so the theorem does not apply."
        )
    of_mean = central_limit(population, n)
    if statistic == "mean":
        return of_mean
    if statistic == "sum":
        return NormalApproximation(n * of_mean.centre, n * of_mean.se)
    assert population.kurtosis is not None
    if population.kurtosis < 1 + 1e-9:
        raise NotNormal(
            "With just two equally likely values, the SD is largest at an even split and luck "
            "either way lowers it, so it stays lopsided at every n."
        )
    se = of_mean.se * float(np.sqrt(population.kurtosis - 1)) / 2
    return NormalApproximation(population.sd, se)


def _median_limit(population: Population, n: int) -> NormalApproximation:
    if not isinstance(population, Continuous):
        raise NotNormal(
            "This population has only separate values. The median may look normal for a while, "
            "but at a large enough n it sticks at the middle one or two."
        )
    nudge = 1e-8 * population.bulk.width
    left, at, right = population.density(population.median + nudge * np.array([-1, 0, 1]))
    if at == 0:
        raise NotNormal(
            "This population has a gap at its middle, so the median keeps jumping between the "
            "two sides instead of becoming normal."
        )
    if abs(left - right) > 1e-4 * at:
        raise NotNormal(
            "This population changes height exactly at its middle, so the median stays more "
            "spread out on one side at every n."
        )
    return NormalApproximation(population.median, float(1 / (2 * at * np.sqrt(n))))


def qq_points(quantile: Callable[[Array], Array], count: int = 31) -> tuple[Array, Array]:
    """Normal scores evenly spaced from −3 to 3, and the matching quantiles of a distribution."""
    z = np.linspace(-3, 3, count)
    return z, quantile(special.ndtr(z))


def quartile_line(quantile: Callable[[Array], Array]) -> tuple[float, float]:
    """The intercept and slope of the Q–Q line through the quartiles, as R's `qqline` draws it."""
    lower, upper = quantile(np.array([0.25, 0.75]))
    return float(lower + upper) / 2, float((upper - lower) / (2 * special.ndtri(0.75)))
