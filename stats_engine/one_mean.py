"""Testing one mean: of a sample, or of the differences within pairs, which are B minus A."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import NoAnswer, check_positive, finite_values
from stats_engine.mean_interval import varying_sample
from stats_engine.results import Interval, Result
from stats_engine.tails import Alternative, critical_value, p_value
from stats_engine.two_means import Group, check_summary, summarise

# Differences this close together, as a share of the values, differ only by rounding.
_ROUNDING = 4 * np.finfo(float).eps


@dataclass(frozen=True, eq=False, repr=False)
class MeanTest(Result):
    """With a known population SD, `t` is a z and `df` is infinite."""

    sample: Group
    gap: float  # The sample's mean minus the null's.
    interval: Interval  # For the mean itself, and always two-sided.
    se: float
    t: float
    df: float
    p_value: float

    @property
    def cohens_d(self) -> float:
        """The gap in SDs: the known one, or else the sample's. For pairs it is called d_z."""
        return self.t / math.sqrt(self.sample.n)


def one_sample_test(
    values: ArrayLike,
    null: float = 0.0,
    *,
    sigma: float | None = None,
    confidence: float = 0.95,
    alternative: Alternative = "two-sided",
) -> MeanTest:
    """The t test that the population's mean is `null`, or the z test if its SD `sigma` is known."""
    sample = varying_sample(values) if sigma is None else finite_values("values", values)
    if not sample.size:
        raise NoAnswer("There are no values to test. Add some data.")
    summary = summarise(sample) if sample.size > 1 else Group(1, float(sample[0]), 0.0)
    # Shifting first keeps the digits that a large common offset would use up.
    gap = float(np.mean(sample - sample[0]) + (sample[0] - null))
    return _test(summary, gap, sigma, confidence, alternative)


def one_sample_from_summary(
    sample: Group,
    null: float = 0.0,
    *,
    sigma: float | None = None,
    confidence: float = 0.95,
    alternative: Alternative = "two-sided",
) -> MeanTest:
    """`one_sample_test` from the size, mean and sample SD, which are all that it uses."""
    check_summary("sample", sample)
    if sample.sd == 0 and sigma is None:
        raise NoAnswer("With an SD of 0 there is no noise to judge the gap against. Check the SD.")
    return _test(sample, sample.mean - null, sigma, confidence, alternative)


def paired_test(
    a: ArrayLike,
    b: ArrayLike,
    *,
    confidence: float = 0.95,
    alternative: Alternative = "two-sided",
) -> MeanTest:
    """The one-sample t test that the differences b − a have a mean of 0."""
    first, second = finite_values("a", a), finite_values("b", b)
    if first.size != second.size:
        raise ValueError(f"a and b must be equally long, got {first.size} and {second.size}")
    if first.size < 2:
        raise NoAnswer("It takes at least two pairs to see how much their differences vary.")
    differences = second - first
    if np.ptp(differences) <= _ROUNDING * np.abs([first, second]).max():
        raise NoAnswer(
            "Every pair differs by the same amount, so there is no noise to judge that against."
        )
    return one_sample_test(differences, confidence=confidence, alternative=alternative)


def _test(
    sample: Group, gap: float, sigma: float | None, confidence: float, alternative: Alternative
) -> MeanTest:
    if not math.isfinite(gap):
        raise ValueError("null must be a finite number")
    if sigma is None:
        se, df = sample.se, float(sample.n - 1)
    else:
        check_positive("sigma", sigma)
        se, df = sigma / math.sqrt(sample.n), math.inf
    margin, t = critical_value(confidence, df=df) * se, gap / se
    interval = Interval(sample.mean - margin, sample.mean + margin)
    return MeanTest(sample, gap, interval, se, t, df, p_value(t, df=df, alternative=alternative))
