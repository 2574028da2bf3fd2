"""How often intervals for a mean cover it, over many fresh samples from a known population."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.random import Generator

from stats_engine import bootstrap_rules as rules
from stats_engine import summaries
from stats_engine.bootstrap import picks
from stats_engine.checks import NoAnswer, check_count, check_option
from stats_engine.mean_interval import standard_error
from stats_engine.populations import Population
from stats_engine.results import Array, Estimate, Result
from stats_engine.simulation import Repetitions, Seed, simulated_mean, simulated_share
from stats_engine.tails import critical_value, p_value

Method = Literal["percentile", "basic", "bca", "bootstrap-t", "t"]

MOST_VALUES = 2000
_SAMPLES_IN_A_BLOCK = 100
_TIE_TOLERANCE = 1e-12


@dataclass(frozen=True, eq=False, repr=False)
class Coverage(Result):
    """One method's interval from each sample."""

    truth: float
    low: Array
    high: Array

    @property
    def covered(self) -> Estimate:
        return simulated_share((self.low <= self.truth) & (self.truth <= self.high))

    @property
    def too_low(self) -> Estimate:
        """The share of intervals that lie wholly below the truth."""
        return simulated_share(self.high < self.truth)

    @property
    def too_high(self) -> Estimate:
        return simulated_share(self.low > self.truth)


@dataclass(frozen=True, eq=False, repr=False)
class CoverageStudy(Result):
    means: Array
    # The bootstrap standard error that each sample gave.
    bootstrap_se: Array
    methods: Mapping[Method, Coverage]

    @property
    def average_bootstrap_se(self) -> Estimate:
        """Samples in a block share their resampling luck, so the error is between whole blocks."""
        whole = self.bootstrap_se.size // _SAMPLES_IN_A_BLOCK * _SAMPLES_IN_A_BLOCK
        blocks = self.bootstrap_se[:whole].reshape(-1, _SAMPLES_IN_A_BLOCK)
        return simulated_mean(blocks.mean(axis=1))


@dataclass(frozen=True, eq=False, repr=False)
class Shortfall(Result):
    width_ratio: float
    coverage: float


def percentile_shortfall(n: int, *, confidence: float = 0.95) -> Shortfall:
    """Roughly how a percentile interval compares with the t interval, on normal data.

    It acts like the mean ± z × SD / √n, with an SD that divides by n.
    """
    check_count("n", n, least=2)
    reach = critical_value(confidence) * float(np.sqrt((n - 1) / n))
    return Shortfall(reach / critical_value(confidence, df=n - 1), 1 - p_value(reach, df=n - 1))


def coverage_study(
    population: Population,
    n: int,
    *,
    methods: Sequence[Method] = get_args(Method),
    confidence: float = 0.95,
    samples: int = 10_000,
    resamples: int = 999,
    run: int = 1,
    rng: Seed = None,
) -> CoverageStudy:
    """Draw samples of n, and build each method's interval from every one."""
    steps = coverage_steps(
        population,
        n,
        methods=methods,
        confidence=confidence,
        samples=samples,
        resamples=resamples,
        run=run,
        rng=rng,
    )
    return deque(steps, maxlen=1).pop()


def coverage_steps(
    population: Population,
    n: int,
    *,
    methods: Sequence[Method] = get_args(Method),
    confidence: float = 0.95,
    samples: int = 10_000,
    resamples: int = 999,
    run: int = 1,
    rng: Seed = None,
) -> Iterator[CoverageStudy]:
    """`coverage_study`, as it stands after each short step of the work."""
    check_count("n", n, least=2, most=MOST_VALUES)
    check_count("samples", samples, least=1)
    check_count("resamples", resamples, least=rules.fewest_resamples(confidence), most=10_000)
    check_count("run", run, least=1, most=n)
    for method in methods:
        check_option("methods", method, get_args(Method))
    if (truth := population.mean) is None:
        raise NoAnswer("This population has no mean for an interval to cover.")
    if population.sd == 0:
        raise NoAnswer(
            "Every value in this population is the same, so no estimate can be off. "
            "Choose values that vary."
        )

    def draw(block: Generator, count: int) -> Array:
        sampling, resampling = block.spawn(2)
        rows = population.draw(sampling, (n, count)).T
        weights, means = _weights(resampling, n, resamples, run), summaries.mean(rows)
        shifts = (rows - means[:, None]) @ weights  # Each resample's mean, less its sample's.
        ends = np.hstack(list(_intervals(rows, shifts, weights, methods, confidence)))
        # With values on a grid an end can equal the truth: rounding must not make that a miss.
        ends[np.abs(ends - truth) < _TIE_TOLERANCE * population.bulk.width] = truth
        return np.column_stack([means, summaries.sd(shifts), ends])

    # Sorting a sample's replicates is most of the work, and takes as long as drawing twice as many.
    study = Repetitions(draw, cost=2 * resamples + 5 * n, rng=rng, block=_SAMPLES_IN_A_BLOCK)
    for kept in study.accumulate(np.asarray, samples):
        means, se, *ends = kept.T
        each = zip(methods, ends[::2], ends[1::2], strict=True)
        yield CoverageStudy(means, se, {name: Coverage(truth, *both) for name, *both in each})


def _weights(rng: Generator, n: int, resamples: int, run: int) -> Array:
    """A column for each resample, holding the share of it that each position makes up.

    A block of samples shares these, which makes all its resample means one matrix product.
    """
    cells = picks(rng, n, resamples, run=run).T * resamples + np.arange(resamples)
    return np.bincount(cells.ravel(), minlength=n * resamples).reshape(n, resamples) / n


def _intervals(
    rows: Array, shifts: Array, weights: Array, methods: Sequence[Method], confidence: float
) -> Iterator[Array]:
    """For each method, the two ends of its interval from each row."""
    n, shares = rows.shape[1], rules.tail_shares(confidence)
    mean, se = summaries.mean(rows), standard_error(rows)
    ordered = np.sort(shifts, axis=-1)
    for method in methods:
        if method == "t":
            yield mean[:, None] + critical_value(confidence, df=n - 1) * np.outer(se, [-1, 1])
        elif method == "bootstrap-t":
            variance = np.maximum((rows - mean[:, None]) ** 2 @ weights - shifts**2, 0)
            t = rules.t_values(shifts, np.sqrt(variance / (n - 1)), se)
            yield rules.studentised(mean, se, rules.quantiles(np.sort(t, axis=-1), shares))
        elif method == "bca":
            bias, acceleration = rules.bias_correction(ordered, 0.0), rules.acceleration(rows)
            adjusted = rules.bca_shares(confidence, bias, acceleration)
            yield mean[:, None] + rules.quantiles(ordered, adjusted)
        else:
            percentile = mean[:, None] + rules.quantiles(ordered, shares)
            yield percentile if method == "percentile" else rules.reflected(mean, percentile)
