"""Comparing two conversion rates. Every difference is B minus A, and every ratio B over A."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import NoAnswer, check_count, check_fraction
from stats_engine.proportion_intervals import proportion_interval
from stats_engine.results import Array, Interval, Result
from stats_engine.simulation import Seed
from stats_engine.tails import Alternative, critical_value, p_value

# The usual rule of thumb for the normal approximation.
FEWEST_EXPECTED = 5


@dataclass(frozen=True, eq=False, repr=False)
class Arm(Result):
    """One group of an experiment."""

    conversions: int
    visitors: int

    def __post_init__(self) -> None:
        check_count("visitors", self.visitors, least=1)
        check_count("conversions", self.conversions, most=self.visitors)

    @property
    def rate(self) -> float:
        return self.conversions / self.visitors


@dataclass(frozen=True, eq=False, repr=False)
class Lift(Result):
    """An estimate of how far B is above A, with its confidence interval."""

    estimate: float
    interval: Interval


@dataclass(frozen=True, eq=False, repr=False)
class ZTest(Result):
    pooled_rate: float
    # Of the difference in rates, if they are equal.
    se: float
    z: float
    p_value: float
    # The smallest of the four counts that equal rates would lead us to expect.
    least_expected: float

    def null_density(self, differences: ArrayLike) -> Array:
        """How the observed difference varies if the true rates are equal."""
        z = np.asarray(differences, dtype=float) / self.se
        return np.exp(-(z**2) / 2) / (self.se * math.sqrt(2 * math.pi))


def run_experiment(rate_a: float, rate_b: float, n: int, *, rng: Seed = None) -> tuple[Arm, Arm]:
    """n visitors in each group. With the same seed, a larger n adds visitors to the same ones."""
    check_count("n", n, least=1)
    if not (0 <= rate_a <= 1 and 0 <= rate_b <= 1):
        raise ValueError(f"rate_a and rate_b must be between 0 and 1, got {rate_a}, {rate_b}")
    streams = np.random.default_rng(rng).spawn(2)
    a, b = (
        Arm(int(np.count_nonzero(stream.random(n) < rate)), n)
        for stream, rate in zip(streams, (rate_a, rate_b), strict=True)
    )
    return a, b


def pooled_z(k_a: ArrayLike, n_a: ArrayLike, k_b: ArrayLike, n_b: ArrayLike) -> Array:
    """The z statistic for arrays of conversions k among n visitors; 0 where all are alike."""
    k_a, n_a, k_b, n_b = (np.asarray(count, dtype=float) for count in (k_a, n_a, k_b, n_b))
    pooled = (k_a + k_b) / (n_a + n_b)
    se = np.sqrt(pooled * (1 - pooled) * (1 / n_a + 1 / n_b))
    return (k_b / n_b - k_a / n_a) / np.where(se > 0, se, np.inf)


def z_test(a: Arm, b: Arm, *, alternative: Alternative = "two-sided") -> ZTest:
    """Test equal rates, with the pooled standard error and no continuity correction."""
    pooled = (a.conversions + b.conversions) / (a.visitors + b.visitors)
    if pooled in (0, 1):
        who = "Everybody" if pooled else "Nobody"
        raise NoAnswer(f"{who} converted in {'both groups' if pooled else 'either group'}.")
    z = float(pooled_z(a.conversions, a.visitors, b.conversions, b.visitors))
    least = min(a.visitors, b.visitors) * min(pooled, 1 - pooled)
    se = math.sqrt(pooled * (1 - pooled) * (1 / a.visitors + 1 / b.visitors))
    return ZTest(pooled, se, z, p_value(z, alternative=alternative), least)


def absolute_lift(a: Arm, b: Arm, *, confidence: float = 0.95) -> Lift:
    """B's rate minus A's, with Newcombe's interval, which holds up at zero conversions."""
    return _combined(_wilson(a, confidence), _wilson(b, confidence))


def relative_lift(a: Arm, b: Arm, *, confidence: float = 0.95) -> Lift:
    """B's rate over A's, minus 1. The interval is Newcombe's construction on the log scale."""
    if not (a.conversions and b.conversions):
        raise NoAnswer("A relative lift needs at least one conversion in each group.")
    logs = _combined(np.log(_wilson(a, confidence)), np.log(_wilson(b, confidence)))
    return Lift(math.expm1(logs.estimate), Interval(*map(math.expm1, logs.interval)))


def wald_interval(a: Arm, b: Arm, *, confidence: float = 0.95) -> Interval:
    """The textbook interval: the difference ± z unpooled standard errors."""
    variances = [arm.rate * (1 - arm.rate) / arm.visitors for arm in (a, b)]
    if not all(variances):
        raise NoAnswer("Wald's interval fails here: it takes a rate of 0% or 100% to be exact.")
    margin = critical_value(confidence) * math.sqrt(sum(variances))
    return Interval(b.rate - a.rate - margin, b.rate - a.rate + margin)


def cohens_h(rate_a: float, rate_b: float) -> float:
    """The difference on a scale where a rate's standard error does not depend on the rate."""
    return 2 * (math.asin(math.sqrt(rate_b)) - math.asin(math.sqrt(rate_a)))


def sample_ratio_p(n_a: int, n_b: int, *, planned_share_b: float = 0.5) -> float:
    """How surprising these group sizes are, if each visitor went to B with the planned chance."""
    check_count("n_a", n_a, least=1)
    check_count("n_b", n_b, least=1)
    check_fraction("planned_share_b", planned_share_b)
    expected = (n_a + n_b) * planned_share_b
    return p_value((n_b - expected) / math.sqrt(expected * (1 - planned_share_b)))


def _wilson(arm: Arm, confidence: float) -> Array:
    """A rate between its Wilson limits: (low, rate, high)."""
    low, high = proportion_interval(
        arm.conversions, arm.visitors, method="wilson", confidence=confidence
    )
    return np.array([low, arm.rate, high])


def _combined(a: Array, b: Array) -> Lift:
    """A difference is low when B is low and A is high; such margins add like standard errors."""
    (a_below, a_above), (b_below, b_above) = np.diff(a), np.diff(b)
    difference = float(b[1] - a[1])
    low, high = math.hypot(b_below, a_above), math.hypot(b_above, a_below)
    return Lift(difference, Interval(difference - low, difference + high))
