"""The rules that turn bootstrap replicates into an interval.

Each works along the last axis, so it serves one sample or a whole coverage study.
"""

import numpy as np
from scipy import special

from stats_engine import summaries
from stats_engine.checks import NoAnswer, check_fraction
from stats_engine.results import Array
from stats_engine.summaries import Statistic

# The jackknife computes n statistics of n − 1 values each. The mean has a shortcut, and no limit.
MOST_JACKKNIFE_VALUES = 2000
# Replicates that are equal in theory can differ in their last few bits.
_TIE_TOLERANCE = 1e-9
# A resample with no spread has an infinite t. A floor on its SE keeps the arithmetic finite.
_SMALLEST_SE_RATIO = 1e-12


def tail_shares(confidence: float) -> Array:
    """α/2 and 1 − α/2."""
    check_fraction("confidence", confidence)
    return np.array([1 - confidence, 1 + confidence]) / 2


def fewest_resamples(confidence: float) -> int:
    """The smallest B for which (B + 1) α/2 reaches the first replicate."""
    return int(np.ceil(1 / tail_shares(confidence)[0] - 1 - 1e-9))


def quantiles(ordered: Array, shares: Array) -> Array:
    """The (B + 1) × share-th of B ordered values, interpolated, and never beyond the extremes."""
    count = ordered.shape[-1]
    position = np.clip(np.round((count + 1) * shares, 9), 1, count) - 1
    position = np.broadcast_to(position, (*ordered.shape[:-1], shares.shape[-1]))
    below, above = (
        np.take_along_axis(ordered, rounded(position).astype(np.intp), axis=-1)
        for rounded in (np.floor, np.ceil)
    )
    return below + position % 1 * (above - below)


def reflected(estimate: Array | float, ends: Array) -> Array:
    """The basic interval: the percentile ends, mirrored in the estimate."""
    return 2 * np.expand_dims(estimate, -1) - ends[..., ::-1]


def t_values(shifts: Array, resample_se: Array, sample_se: Array | float) -> Array:
    """How many of its own standard errors each resample's mean lies from the sample's."""
    smallest = np.maximum(_SMALLEST_SE_RATIO * np.expand_dims(sample_se, -1), 1e-300)
    return shifts / np.maximum(resample_se, smallest)


def studentised(estimate: Array | float, se: Array | float, t_ends: Array) -> Array:
    """The bootstrap-t interval: the resamples' t quantiles in place of the t table's."""
    return np.expand_dims(estimate, -1) - t_ends[..., ::-1] * np.expand_dims(se, -1)


def bias_correction(ordered: Array, estimate: Array | float) -> Array:
    """BCa's z₀: the normal score of the share of replicates below the estimate, ties as half."""
    count, centre = ordered.shape[-1], np.expand_dims(estimate, -1)
    slack = _TIE_TOLERANCE * (ordered[..., -1:] - ordered[..., :1])
    below = ((ordered < centre - slack).sum(-1) + (ordered <= centre + slack).sum(-1)) / 2
    return special.ndtri(np.clip(below, 0.5, count - 0.5) / count)


def acceleration(sample: Array, statistic: Statistic = summaries.mean) -> Array:
    """BCa's a: a sixth of the skewness of the values' influence, or 0 if none has any."""
    # For the mean, leaving a value out has an effect in proportion to the value itself.
    influence = sample if statistic is summaries.mean else -jackknife(sample, statistic)
    influence = influence - influence[..., :1]  # So that equal values centre to exactly 0.
    influence = influence - influence.mean(axis=-1, keepdims=True)
    squares = influence * influence
    scale = 6 * squares.sum(axis=-1) ** 1.5
    return (squares * influence).sum(axis=-1) / np.where(scale > 0, scale, 1)


def bca_shares(confidence: float, bias: Array | float, acceleration: Array | float) -> Array:
    """The shares that BCa reads off the replicates in place of α/2 and 1 − α/2."""
    z0, a = np.expand_dims(bias, -1), np.expand_dims(acceleration, -1)
    z = z0 + special.ndtri(tail_shares(confidence))
    # Past the pole the formula would jump to the opposite tail.
    return special.ndtr(z0 + z / np.maximum(1 - a * z, 1e-9))


def jackknife(sample: Array, statistic: Statistic) -> Array:
    """The statistic of one sample with each value left out in turn."""
    n = sample.size
    if n < 3 and statistic is summaries.sd:
        raise NoAnswer("BCa leaves out each value in turn, so an SD needs at least 3 values.")
    if n > MOST_JACKKNIFE_VALUES:
        raise NoAnswer(
            "BCa leaves out each value in turn, which for this statistic is limited to "
            f"{MOST_JACKKNIFE_VALUES:,} values. Use fewer rows or another interval."
        )
    # Row i runs from the value after i round to the one before it.
    rows = np.lib.stride_tricks.sliding_window_view(np.tile(sample, 2)[1:-1], n - 1)
    return np.concatenate([statistic(rows[start : start + 100]) for start in range(0, n, 100)])
