"""Comparing two means. Every difference is B minus A, and every ratio B over A."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.results import Array, Interval, Result
from stats_engine.tails import Alternative, critical_value, p_value
from stats_engine.two_proportions import Lift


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
        return np.asarray(stats.t.pdf(differences, self.df, scale=self.se))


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
    first, second = _summary(values_a), _summary(values_b)
    if first.sd == second.sd == 0:
        raise NoAnswer(
            "The values do not vary within either group, so there is no noise to judge a "
            "difference against."
        )
    df: float = first.n + second.n - 2
    pooled_sd = math.sqrt(((first.n - 1) * first.sd**2 + (second.n - 1) * second.sd**2) / df)
    if equal_var:
        se = pooled_sd * math.sqrt(1 / first.n + 1 / second.n)
    else:
        se = math.hypot(first.se, second.se)
        df = 1 / sum((group.se / se) ** 4 / (group.n - 1) for group in (first, second))
    # Shifting first keeps the digits that a large common offset would use up.
    difference = float(np.mean(values_b - first.mean) - np.mean(values_a - first.mean))
    margin, t = critical_value(confidence, df=df) * se, difference / se
    lift = Lift(difference, Interval(difference - margin, difference + margin))
    p = p_value(t, df=df, alternative=alternative)
    return TTest(first, second, lift, se, t, df, p, pooled_sd)


def relative_mean_lift(test: TTest, *, confidence: float = 0.95) -> Lift:
    """B's mean over A's, minus 1, with the delta method's interval on the log scale."""
    a, b, critical = test.a, test.b, critical_value(confidence, df=test.df)
    if any(group.mean <= critical * group.se for group in (a, b)):
        raise NoAnswer("A relative lift needs both means to be clearly above zero.")
    lift = test.lift.estimate / a.mean
    margin = critical * math.hypot(a.se / a.mean, b.se / b.mean)
    low, high = (math.expm1(math.log1p(lift) + side * margin) for side in (-1, 1))
    return Lift(lift, Interval(low, high))


def _summary(values: Array) -> Group:
    shifted = values - values[0]  # Equal values then have an SD of exactly 0.
    return Group(values.size, float(values[0] + shifted.mean()), float(shifted.std(ddof=1)))
