"""Comparing two means. Every difference is B minus A, and every ratio B over A."""

import math
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import NoAnswer, check_count, finite_values
from stats_engine.results import Array, Interval, Result
from stats_engine.tails import Alternative, critical_value, p_value, t_density
from stats_engine.two_proportions import Lift

Spread = TypeVar("Spread", float, Array)


@dataclass(frozen=True, eq=False, repr=False)
class Group(Result):
    n: int
    mean: float
    sd: float

    @property
    def se(self) -> float:
        return self.sd / math.sqrt(self.n)


@dataclass(frozen=True, eq=False, repr=False)
class TTest(Result):
    a: Group
    b: Group
    lift: Lift
    se: float
    t: float
    df: float
    p_value: float
    pooled_sd: float

    @property
    def cohens_d(self) -> float:
        """The difference in pooled SDs."""
        return self.lift.estimate / self.pooled_sd

    def null_density(self, differences: ArrayLike) -> Array:
        """The t distribution that the test refers to, in the units of the difference."""
        return t_density(np.asarray(differences) / self.se, self.df) / self.se


def t_test(
    a: ArrayLike,
    b: ArrayLike,
    *,
    equal_var: bool = False,
    confidence: float = 0.95,
    alternative: Alternative = "two-sided",
) -> TTest:
    """Welch's test, or with `equal_var` Student's. The interval is always two-sided."""
    values_a, values_b = finite_values("a", a), finite_values("b", b)
    if min(values_a.size, values_b.size) < 2:
        raise NoAnswer(
            "Comparing means needs at least two values in each group, to show how much they vary."
        )
    first, second = summarise(values_a), summarise(values_b)
    # Shifting first keeps the digits that a large common offset would use up.
    difference = float(np.mean(values_b - first.mean) - np.mean(values_a - first.mean))
    return _test(first, second, difference, equal_var, confidence, alternative)


def t_test_from_summary(
    a: Group,
    b: Group,
    *,
    equal_var: bool = False,
    confidence: float = 0.95,
    alternative: Alternative = "two-sided",
) -> TTest:
    """`t_test` from each group's size, mean and sample SD, which are all that it uses."""
    check_summary("a", a)
    check_summary("b", b)
    return _test(a, b, b.mean - a.mean, equal_var, confidence, alternative)


def gap_error(
    sd_a: Spread, n_a: int, sd_b: Spread, n_b: int, *, equal_var: bool = False
) -> tuple[Spread, Spread | int]:
    """The standard error of the difference and its degrees of freedom, for one test or many."""
    if equal_var:
        return _pooled_sd(sd_a, n_a, sd_b, n_b) * math.sqrt(1 / n_a + 1 / n_b), n_a + n_b - 2
    se_a, se_b = sd_a / math.sqrt(n_a), sd_b / math.sqrt(n_b)
    se = (se_a**2 + se_b**2) ** 0.5
    return se, 1 / ((se_a / se) ** 4 / (n_a - 1) + (se_b / se) ** 4 / (n_b - 1))


def relative_mean_lift(test: TTest, *, confidence: float = 0.95) -> Lift:
    """B's mean over A's, minus 1, with the delta method's interval on the log scale."""
    a, b, critical = test.a, test.b, critical_value(confidence, df=test.df)
    if any(group.mean <= critical * group.se for group in (a, b)):
        raise NoAnswer("A relative lift needs both means to be clearly above zero.")
    lift = test.lift.estimate / a.mean
    margin = critical * math.hypot(a.se / a.mean, b.se / b.mean)
    low, high = (math.expm1(math.log1p(lift) + side * margin) for side in (-1, 1))
    return Lift(lift, Interval(low, high))


def summarise(values: Array) -> Group:
    """The size, mean and sample SD of two or more values."""
    shifted = values - values[0]  # Equal values then have an SD of exactly 0.
    return Group(values.size, float(values[0] + shifted.mean()), float(shifted.std(ddof=1)))


def check_summary(name: str, group: Group) -> None:
    check_count(f"{name}.n", group.n)
    if not (math.isfinite(group.mean) and 0 <= group.sd < math.inf):
        raise ValueError(f"{name} must have a finite mean and an SD of 0 or more, got {group}")
    if group.n < 2:
        raise NoAnswer("It takes at least two values to have an SD. Check the sample size.")


def _test(
    a: Group,
    b: Group,
    difference: float,
    equal_var: bool,
    confidence: float,
    alternative: Alternative,
) -> TTest:
    unit = max(a.sd, b.sd)
    if unit == 0:
        raise NoAnswer(
            "The values do not vary within either group, so there is no noise to judge a "
            "difference against."
        )
    spreads = a.sd / unit, a.n, b.sd / unit, b.n  # So that no square underflows.
    se, df = gap_error(*spreads, equal_var=equal_var)
    se *= unit
    margin, t = critical_value(confidence, df=df) * se, difference / se
    lift = Lift(difference, Interval(difference - margin, difference + margin))
    p = p_value(t, df=df, alternative=alternative)
    return TTest(a, b, lift, se, t, df, p, unit * _pooled_sd(*spreads))


def _pooled_sd(sd_a: Spread, n_a: int, sd_b: Spread, n_b: int) -> Spread:
    return (((n_a - 1) * sd_a**2 + (n_b - 1) * sd_b**2) / (n_a + n_b - 2)) ** 0.5
