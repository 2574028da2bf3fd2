"""The likelihood of one parameter: its top, its curvature, its intervals, and AIC."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray
from scipy import optimize

from stats_engine.checks import NoAnswer, check_count, finite_values
from stats_engine.likelihood_models import Model, StudentT
from stats_engine.results import Array, Interval, Result
from stats_engine.simulation import Repetitions, Seed
from stats_engine.tails import critical_value

_MOST_BINS = 4000


class Tally(NamedTuple):
    values: Array
    counts: NDArray[np.intp]


@dataclass(frozen=True, eq=False, repr=False)
class Likelihood(Result):
    """How well each value of a model's parameter explains one sample."""

    model: Model
    tally: Tally = field(repr=False)
    best: float
    # 1 / √curvature. A top at the edge of the parameter's range is not level, and has none.
    se: float | None

    @property
    def top(self) -> float:
        """The greatest log-likelihood."""
        return self.log_at(self.best)

    def log_at(self, theta: float) -> float:
        """The log-likelihood: the sum over the sample of each value's log density."""
        return float(self.model.log_density(self.tally.values, theta) @ self.tally.counts)

    def log_curve(self, thetas: Array) -> Array:
        """The log-likelihood at many values, for drawing: a big sample is binned first."""
        values, counts = binned(self.tally)
        return self.model.log_density(values, thetas[:, None]) @ counts

    def parabola(self, thetas: Array) -> Array:
        """The parabola with the log-likelihood's top and curvature, measured from that top."""
        return -(((thetas - self.best) / self._curved()) ** 2) / 2

    def wald_interval(self, confidence: float = 0.95) -> Interval:
        margin = critical_value(confidence) * self._curved()
        return Interval(self.best - margin, self.best + margin)

    def interval(self, confidence: float = 0.95) -> Interval:
        """The values whose log-likelihood is within `drop_for(confidence)` of the top."""
        top, cut = self.top, np.exp(-drop_for(confidence))
        least, most = self.model.limits

        def excess(theta: float) -> float:
            return float(np.exp(self.log_at(theta) - top) - cut)

        def end(step: float) -> float:
            near = min(self.best, most)
            while excess(far := min(max(near + step, least), most)) > 0:
                if far in (least, most):
                    return np.inf if far == most and isinstance(self.model, StudentT) else far
                near, step = far, 2 * step
            return optimize.brentq(excess, near, far, xtol=1e-10 * abs(step))

        reach = 2 * (self.se or 1 / self.tally.counts.sum())
        return Interval(end(-reach), end(reach))

    def _curved(self) -> float:
        if self.se is None:
            raise NoAnswer("The top is at the edge, so its curvature gives no standard error.")
        return self.se


def maximise(model: Model, values: ArrayLike) -> Likelihood:
    """Fit a model to independent values by maximum likelihood."""
    x = finite_values("values", values)
    if not x.size:
        raise NoAnswer("A likelihood needs at least one value.")
    model = model.held_for(x)
    best, (least, most) = float(model.best(x)), model.limits
    se = model.curvature(x, best) ** -0.5 if least < best < most else None
    return Likelihood(model, tally(x), best, se)


def drop_for(confidence: float) -> float:
    """How far below its top the log-likelihood is cut: z² / 2, which is 1.92 for 95%."""
    return critical_value(confidence) ** 2 / 2


def aic(log_likelihood: ArrayLike, parameters: ArrayLike) -> Array:
    """Akaike's criterion: the misfit, −2 log L, and a charge of 2 for each fitted parameter."""
    return 2 * (np.asarray(parameters) - np.asarray(log_likelihood))


def tally(values: Array) -> Tally:
    return Tally(*np.unique(values, return_counts=True))


def binned(whole: Tally) -> Tally:
    """Many distinct values as the means of narrow bins, which widen only in the far tails."""
    values, counts = whole
    if values.size <= _MOST_BINS:
        return whole
    lower, middle, upper = values[values.size * np.arange(1, 4) // 4]
    along = np.arcsinh((values - middle) / (upper - lower))
    bins = ((along - along[0]) * (_MOST_BINS / np.ptp(along))).astype(np.intp)
    starts = np.flatnonzero(np.diff(bins, prepend=-1))
    totals = np.add.reduceat(counts, starts)
    return Tally(middle + np.add.reduceat((values - middle) * counts, starts) / totals, totals)


class RepeatedEstimates(NamedTuple):
    estimates: Array
    # Whether each sample's likelihood interval holds the truth.
    covered: NDArray[np.bool_]


class Experiment:
    """Samples of n from a known parameter. A larger n, or another truth, keeps the same luck."""

    def __init__(self, model: Model, truth: float, n: int, *, rng: Seed = None) -> None:
        check_count("n", n, least=1)
        if not model.limits[0] < truth < model.limits[1]:
            raise ValueError(f"truth must be strictly within {model.limits}, got {truth}")
        self.model, self.truth, self.n = model, truth, n

        def draw(rng: Generator, count: int) -> Array:
            return model.draw(truth, 1 - rng.random((n, count, 2)).T)

        cost, block = (20 * n, 50) if isinstance(model, StudentT) else (4 * n, 250)
        self.samples = Repetitions(draw, cost=cost, rng=rng, block=block)

    @property
    def predicted_sd(self) -> float:
        """Of the estimates, in large samples: 1 / √(n × Fisher information)."""
        return (self.n * self.model.information(self.truth)) ** -0.5

    def accumulate(self, count: int, *, confidence: float = 0.95) -> Iterator[RepeatedEstimates]:
        """The estimates so far, after each short step."""

        def fit(x: Array) -> Array:
            held, best = self.model.held_for(x), self.model.best(x)
            drop = held.log_density(x, best[:, None]) - held.log_density(x, self.truth)
            return np.column_stack([best, drop.sum(axis=1)])

        for rows in self.samples.accumulate(fit, count):
            estimates, drops = rows.reshape(-1, 2).T
            yield RepeatedEstimates(estimates, drops <= drop_for(confidence))
