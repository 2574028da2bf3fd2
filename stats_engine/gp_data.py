"""Data for a Gaussian process: a simulated sensor, rough scales, and a subsample."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stats_engine.checks import check_count
from stats_engine.gp import observations
from stats_engine.results import Array, Interval
from stats_engine.simulation import Seed

SENSOR_NOISE = 0.15
SENSOR_TIMES = Interval(0, 10)
_MOST_ROWS_SORTED = 2000


def sensor_truth(x: ArrayLike) -> Array:
    """The curve behind the sensor's readings."""
    return 2 * np.sin(x) + 0.3 * np.asarray(x)


def sensor_readings(count: int, *, rng: Seed = None) -> tuple[Array, Array]:
    """Noisy readings at random times. With the same seed, more extend the earlier ones."""
    check_count("count", count)
    when, error = np.random.default_rng(rng).spawn(2)
    x = when.uniform(*SENSOR_TIMES, count)
    return x, sensor_truth(x) + error.normal(0, SENSOR_NOISE, count)


class Scales(NamedTuple):
    """Sizes in the data's own units, each positive even if the data do not vary."""

    x_width: float
    y_mean: float
    y_sd: float
    noise: float


def rough_scales(x: ArrayLike, y: ArrayLike) -> Scales:
    """A starting point for the hyperparameters. Neighbours in x differ mostly by their noise."""
    x, y = observations(x, y)
    check_count("the number of observations", x.size, least=1)
    width = float(np.ptp(x) or abs(x[0]) or 1)
    if np.ptp(y) == 0:
        size = float(abs(y[0]) or 1)
        return Scales(width, float(y[0]), size, size / 10)
    some = slice(None, None, 1 + x.size // _MOST_ROWS_SORTED)
    jumps = np.diff(y[some][np.argsort(x[some], kind="stable")])
    sd, noise = float(y.std(ddof=1)), float(np.sqrt(np.mean(jumps**2) / 2))
    return Scales(width, float(y.mean()), sd, min(max(noise, sd / 50), sd))


def random_rows(size: int, count: int, *, rng: Seed = None) -> NDArray[np.int64]:
    """The positions of a simple random sample of `count` rows out of `size`."""
    check_count("count", count, most=size)
    return np.random.default_rng(rng).choice(size, count, replace=False)
