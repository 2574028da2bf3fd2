"""The bootstrap: resample the sample, and see how much a statistic varies."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self, get_args

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray
from scipy import special

from stats_engine import bootstrap_rules as rules
from stats_engine import summaries
from stats_engine.checks import NoAnswer, check_count, check_option
from stats_engine.mean_interval import standard_error, varying_sample
from stats_engine.populations import normal_density
from stats_engine.results import Array, Estimate, Interval, Result
from stats_engine.simulation import Repetitions, Seed, simulated_sd
from stats_engine.summaries import Statistic

Method = Literal["percentile", "basic", "bca", "bootstrap-t"]

# Only a resample with no spread at all has a t this large.
_UNBOUNDED_T = 1e6
# An end's Monte Carlo error is read from the replicates this many errors to either side of it.
_ERRORS_EACH_SIDE = 2
# Few enough to stay in the processor's cache. Fresh pages for more cost five times the work itself.
_PICKS_AT_ONCE = 16_000


@dataclass(frozen=True, eq=False, repr=False)
class BootstrapInterval(Result):
    """Each end with its Monte Carlo error, and the shares of the pile that they were read at."""

    low: Estimate
    high: Estimate
    shares: tuple[float, float]

    @property
    def interval(self) -> Interval:
        return Interval(self.low.value, self.high.value)


@dataclass(frozen=True, eq=False, repr=False)
class Bootstrap(Result):
    """`replicates` holds the statistic of each resample, in the order drawn."""

    sample: Array
    statistic: Statistic = field(repr=False)
    estimate: float
    replicates: Array
    # Each resample's own s / √n, if the bootstrap was studentised.
    resample_se: Array | None = field(repr=False)

    def standard_error(self) -> Estimate:
        return simulated_sd(self.replicates)

    def first(self, count: int) -> Self:
        """The same bootstrap as it stood after `count` resamples."""
        se = None if self.resample_se is None else self.resample_se[:count]
        return replace(self, replicates=self.replicates[:count], resample_se=se)

    def bias_correction(self) -> float:
        return float(rules.bias_correction(self._ordered, self.estimate))

    def acceleration(self) -> float:
        return float(rules.acceleration(self.sample, self.statistic))

    def interval(
        self, *, confidence: float = 0.95, method: Method = "percentile"
    ) -> BootstrapInterval:
        check_option("method", method, get_args(Method))
        if self.replicates.size < (needed := rules.fewest_resamples(confidence)):
            raise NoAnswer(f"An interval at this level needs at least {needed:,} resamples.")
        shares = rules.tail_shares(confidence)
        if method == "bootstrap-t":
            ends, errors = self._studentised(shares)
        elif method == "bca":
            bias = self.bias_correction()
            shares = rules.bca_shares(confidence, bias, self.acceleration())
            ends, errors = _read_off(self._ordered, shares, _bca_variance(shares, bias))
        else:
            ends, errors = _read_off(self._ordered, shares, shares * (1 - shares))
        if method == "basic":
            ends, errors = rules.reflected(self.estimate, ends), errors[::-1]
        low, high = map(Estimate, ends.tolist(), errors.tolist())
        return BootstrapInterval(low, high, (float(shares[0]), float(shares[1])))

    @cached_property
    def _ordered(self) -> Array:
        return np.sort(self.replicates)

    def _studentised(self, shares: Array) -> tuple[Array, Array]:
        if self.resample_se is None:
            raise ValueError("method 'bootstrap-t' needs a bootstrap made with studentise=True")
        se = standard_error(self.sample)
        t = np.sort(rules.t_values(self.replicates - self.estimate, self.resample_se, se))
        t_ends, errors = _read_off(t, shares, shares * (1 - shares))
        if np.abs(t_ends).max() > _UNBOUNDED_T:
            raise NoAnswer(
                "The bootstrap-t interval is endless here: too many resamples repeat a single "
                "value, and so have no spread."
            )
        return rules.studentised(self.estimate, se, t_ends), se * errors[::-1]


def bootstrap(
    values: ArrayLike,
    statistic: Statistic = summaries.mean,
    *,
    resamples: int = 10_000,
    run: int = 1,
    studentise: bool = False,
    rng: Seed = None,
) -> Bootstrap:
    """Resample with replacement. `statistic` works along the last axis, like those in `summaries`.

    `run` above 1 resamples runs of that many neighbours, for values that depend on each other.
    `studentise` also keeps what the bootstrap-t interval for a mean needs.
    """
    steps = bootstrap_steps(
        values, statistic, resamples=resamples, run=run, studentise=studentise, rng=rng
    )
    return deque(steps, maxlen=1).pop()


def bootstrap_steps(
    values: ArrayLike,
    statistic: Statistic = summaries.mean,
    *,
    resamples: int = 10_000,
    run: int = 1,
    studentise: bool = False,
    rng: Seed = None,
) -> Iterator[Bootstrap]:
    """`bootstrap`, as it stands after each short step of the work."""
    sample = varying_sample(values)
    check_count("resamples", resamples)
    if studentise and statistic is not summaries.mean:
        raise ValueError("studentise needs statistic=summaries.mean, whose SE has a formula")
    measures = (statistic, standard_error) if studentise else (statistic,)

    def measure(rows: Array) -> Array:
        return np.column_stack([each(rows) for each in measures])

    estimate = float(statistic(sample))
    for kept in _resamples(sample, run, rng).accumulate(measure, resamples):
        replicates, *se = kept.reshape(-1, len(measures)).T
        yield Bootstrap(sample, statistic, estimate, replicates, se[0] if se else None)


def resampled_rows(n: int, *, run: int = 1, rng: Seed = None) -> Repetitions:
    """The positions that each resample picks. With the same seed, they are `bootstrap`'s."""
    check_count("n", n, least=1)
    return _resamples(np.arange(n), run, rng)


def _resamples(values: NDArray, run: int, rng: Seed) -> Repetitions:
    n = values.size
    check_count("run", run, least=1, most=n)

    def draw(block: Generator, count: int) -> NDArray:
        columns = np.empty((n, count), dtype=values.dtype)
        height = run * max(1, _PICKS_AT_ONCE // (run * count))
        for top in range(0, n, height):
            slab = columns[top : top + height]
            picked = picks(block, n, count, run=run, length=len(slab))
            values.take(picked.T, mode="clip", out=slab)  # "clip" spares the bounds check.
        return columns.T

    return Repetitions(draw, cost=n, rng=rng, block=2000)


def picks(
    rng: Generator, n: int, count: int, *, run: int = 1, length: int | None = None
) -> NDArray[np.intp]:
    """`count` rows of `length` (or n) positions below n, in runs that wrap from last to first."""
    length = length or n
    runs = -(-length // run)
    # ⌊n u⌋ for a 32-bit fraction u: quicker than `integers`, and even to within n parts in 2³².
    bits = rng.bit_generator.random_raw((runs * count + 1) // 2).view(np.uint32)
    starts = np.multiply(bits[: runs * count].reshape(runs, count), n, dtype=np.int64)
    starts >>= 32
    if run > 1:
        starts = (starts[:, None] + np.arange(run)[:, None]).reshape(-1, count)[:length] % n
    return starts.T


def subsample(values: Array, size: int, *, rng: Seed = None) -> Array:
    """`size` of the values, without replacement. With the same seed, more extend fewer."""
    check_count("size", size, least=1, most=values.size)
    return np.random.default_rng(rng).permutation(values)[:size]


def _read_off(ordered: Array, shares: Array, variance: Array) -> tuple[Array, Array]:
    """Quantiles and their errors. `variance` is that of one resample's effect on the share."""
    reach = _ERRORS_EACH_SIDE * np.sqrt(variance / ordered.size)
    wanted = np.concatenate([shares - reach, shares, shares + reach])
    below, ends, above = rules.quantiles(ordered, wanted).reshape(3, -1)
    return ends, (above - below) / (2 * _ERRORS_EACH_SIDE)


def _bca_variance(shares: Array, bias: float) -> Array:
    """BCa's shares are themselves simulated, through z₀, which adds to each end's error."""
    below = special.ndtr(bias)
    slope = 2 * normal_density(special.ndtri(shares)) / normal_density(np.array(bias))
    together = np.minimum(shares, below) - shares * below
    return np.abs(shares * (1 - shares) + slope**2 * below * (1 - below) - 2 * slope * together)
