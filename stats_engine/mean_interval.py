"""The t interval for a population mean."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from stats_engine import summaries
from stats_engine.checks import NoAnswer, finite_values
from stats_engine.results import Array, Interval, Result
from stats_engine.tails import critical_value


@dataclass(frozen=True, eq=False, repr=False)
class MeanInterval(Result):
    mean: float
    sd: float
    se: float
    df: int
    critical: float

    @property
    def margin(self) -> float:
        return self.critical * self.se

    @property
    def interval(self) -> Interval:
        return Interval(self.mean - self.margin, self.mean + self.margin)


def mean_interval(values: ArrayLike, *, confidence: float = 0.95) -> MeanInterval:
    """The mean ± t × s / √n, with t on n − 1 degrees of freedom."""
    sample = varying_sample(values)
    df = sample.size - 1
    return MeanInterval(
        mean=float(summaries.mean(sample)),
        sd=float(summaries.sd(sample)),
        se=float(standard_error(sample)),
        df=df,
        critical=critical_value(confidence, df=df),
    )


def standard_error(rows: Array) -> Array:
    """s / √n, for one sample or for each row of a matrix."""
    return summaries.sd(rows) / np.sqrt(rows.shape[-1])


def varying_sample(values: ArrayLike) -> Array:
    """The values, provided that they can say something about their population's spread."""
    sample = finite_values("values", values)
    if sample.size < 2:
        raise NoAnswer(
            "It takes at least two values to see how much values vary, and so how far off an "
            "estimate might be. Add more data."
        )
    if sample.min() == sample.max():
        raise NoAnswer(
            "Every value is the same, so this sample shows nothing of how much values vary. "
            "Choose values that differ."
        )
    return sample
