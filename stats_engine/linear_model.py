"""Simulated data from a straight line plus noise, with each assumption there to be broken."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from stats_engine.checks import check_count
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed

# Simulated x lie between 0 and this.
WIDTH = 10.0


@dataclass(frozen=True, eq=False, repr=False)
class LinearModel(Result):
    """y = intercept + slope × x + noise × a standard normal, until an option breaks that.

    Over x from 0 to `WIDTH`, no option changes the best straight line or the noise's mean variance.
    """

    intercept: float
    slope: float
    noise: float
    _: KW_ONLY
    bend: float = 0  # How far the mean arches above the chord between its ends.
    fan: float = 0  # The log of the noise's SD at the right end over its SD at the left.
    skew: float = 0  # Makes the noise a shifted lognormal, with this SD of the logs.
    dependence: float = 0  # The correlation of each normal draw with the one before.

    def __post_init__(self) -> None:
        if not 0 <= self.noise < np.inf:
            raise ValueError(f"noise must be 0 or more, got {self.noise}")
        if not -1 < self.dependence < 1:
            raise ValueError(f"dependence must be between -1 and 1, got {self.dependence}")

    def mean(self, x: Array) -> Array:
        return self.intercept + self.slope * x + self.bend * (1 / 3 - _position(x) ** 2)

    def sd(self, x: Array) -> Array:
        mean_square = np.sinh(self.fan) / self.fan if self.fan else 1
        return self.noise * np.exp(self.fan * _position(x) / 2) / np.sqrt(mean_square)

    def sample(self, x: Array, normals: Array) -> Array:
        """The y of a sample, from independent standard normals along the last axis."""
        if rho := self.dependence:
            shocks = np.sqrt(1 - rho**2) * normals
            shocks[..., 0] = normals[..., 0]
            normals = signal.lfilter([1], [1, -rho], shocks)
        return self.fresh(x, normals)

    def fresh(self, x: Array, normals: Array) -> Array:
        """New observations, each independent of the sample and of the others."""
        if s := self.skew:
            normals = np.expm1(s * normals - s**2 / 2) / (np.sign(s) * np.sqrt(np.expm1(s**2)))
        return self.mean(x) + self.sd(x) * normals


class Simulated(NamedTuple):
    x: Array
    y: Array
    # For each point, the group that it belongs to.
    group: NDArray[np.int64] | None = None


def simulate(model: LinearModel, n: int, *, rng: Seed = None) -> Simulated:
    """n points at uniform random x. With the same seed, a larger n extends the sample."""
    x, normals = _luck(n, rng)
    return Simulated(x, model.sample(x, normals))


def with_outlier(model: LinearModel, n: int, miss: float, *, rng: Seed = None) -> Simulated:
    """The first point lies far to the right of the rest, and `miss` above the true line."""
    x, normals = _luck(n, rng)
    x = np.append(0.95 * WIDTH, 0.55 * x[1:])
    y = model.sample(x, normals)
    y[0] = model.mean(x[:1])[0] + miss
    return Simulated(x, y)


def with_groups(model: LinearModel, n: int, gap: float, *, rng: Seed = None) -> Simulated:
    """Two groups with the model's slope. The second lies further right and `gap` higher."""
    x, normals = _luck(n, rng)
    group = np.arange(n) % 2
    x = 0.55 * x + 0.45 * WIDTH * group
    return Simulated(x, model.sample(x, normals) + gap * (group - 0.5), group)


def evenly_spaced(n: int) -> Array:
    """The middles of n equal steps from 0 to `WIDTH`."""
    check_count("n", n, least=1)
    return WIDTH * (np.arange(n) + 0.5) / n


def _luck(n: int, rng: Seed) -> tuple[Array, Array]:
    check_count("n", n, least=1)
    for_x, for_noise = np.random.default_rng(rng).spawn(2)
    return for_x.uniform(0, WIDTH, n), for_noise.standard_normal(n)


def _position(x: Array) -> Array:
    """From −1 at the left end to 1 at the right."""
    return 2 * x / WIDTH - 1
