"""The ideal bootstrap: what endlessly many resamples would give, worked out exactly."""

import itertools
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine import summaries
from stats_engine.bootstrap_rules import tail_shares
from stats_engine.checks import NoAnswer
from stats_engine.mean_interval import varying_sample
from stats_engine.populations import Discrete, discrete
from stats_engine.results import Array, Interval, Result
from stats_engine.sampling import exact_mean_distribution
from stats_engine.summaries import Statistic

_MOST_VALUES_TO_LIST = 8
_MOST_POSSIBLE_MEANS = 100_000
_MOST_DECIMALS = 4


@dataclass(frozen=True, eq=False, repr=False)
class IdealBootstrap(Result):
    distribution: Discrete
    percentile: Interval


def ideal_bootstrap(
    values: ArrayLike, statistic: Statistic = summaries.mean, *, confidence: float = 0.95
) -> IdealBootstrap:
    """For any statistic of up to 8 values, or the mean of values that have few decimals."""
    sample, shares = varying_sample(values), tail_shares(confidence)
    if sample.size <= _MOST_VALUES_TO_LIST:
        distribution = _every_resample(sample, statistic)
    elif statistic is summaries.mean:
        distribution = _every_mean(sample)
    else:
        raise NoAnswer("These values have too many resamples to list. Simulate instead.")
    return IdealBootstrap(distribution, Interval(*map(distribution.quantile, shares)))


def _every_resample(sample: Array, statistic: Statistic) -> Discrete:
    """Order does not matter, so list each set of picks once, with its multinomial weight."""
    n = sample.size
    picked = np.array(list(itertools.combinations_with_replacement(range(n), n)))
    copies = (picked[:, :, None] == np.arange(n)).sum(axis=1)
    outcomes = statistic(sample[picked])
    # Outcomes that differ only by rounding are one outcome.
    rounded = np.round((outcomes - outcomes.min()) / np.ptp(sample), 10)
    _, first, which = np.unique(rounded, return_index=True, return_inverse=True)
    return discrete(outcomes[first][which], 1 / special.factorial(copies).prod(axis=1))


def _every_mean(sample: Array) -> Discrete:
    for decimals in range(_MOST_DECIMALS + 1):
        steps = (sample - sample.min()) * 10**decimals
        if sample.size * steps.max() > _MOST_POSSIBLE_MEANS:
            break
        if steps.max() > 0.5 and np.allclose(steps, steps.round(), rtol=0, atol=1e-8):
            counts = np.bincount(steps.round().astype(int))
            one_pick = discrete(np.arange(counts.size), counts)
            means, chances = exact_mean_distribution(one_pick, sample.size)
            return discrete(sample.min() + means / 10**decimals, chances)
    raise NoAnswer("These values have too many possible means to list. Simulate instead.")
