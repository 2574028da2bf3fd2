"""A penalty as a prior: on one coefficient, and on a flexible curve."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import check_count, check_positive
from stats_engine.regression import Band
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed
from stats_engine.tails import critical_value

WIDTH, BUMPS, BUMP_SD = 10.0, 25, 0.5
# New points are equally likely to be at any of these.
GRID = np.linspace(0, WIDTH, 121)


def charge(b: ArrayLike, mix: float) -> Array:
    """What a coefficient costs, for each unit of λ."""
    return mix * np.abs(b) + (1 - mix) * np.square(b)


def shrink(estimate: ArrayLike, penalty: float, *, mix: float, n: int) -> Array:
    """From least squares to the penalised fit, for uncorrelated predictors with SD 1."""
    size = np.maximum(np.abs(estimate) - penalty * mix / (2 * n), 0)
    return np.sign(estimate) * size / (1 + penalty * (1 - mix) / n) + 0.0


def equal_charge(total: float, mix: float, count: int = 120) -> tuple[Array, Array]:
    """The loop of coefficient pairs that cost this much together."""
    angles = np.linspace(0, 2 * np.pi, count + 1)
    linear = mix * (np.abs(np.cos(angles)) + np.abs(np.sin(angles)))
    # The root of (1 − mix) r² + linear r = total, in a form that also holds at a mix of 1.
    radius = total and 2 * total / (linear + np.sqrt(linear**2 + 4 * (1 - mix) * total))
    return radius * np.cos(angles), radius * np.sin(angles)


class Beliefs(NamedTuple):
    """Each is scaled to a peak of 1."""

    prior: Array
    likelihood: Array
    posterior: Array


def beliefs(
    b: Array, estimate: float, penalty: float, *, mix: float, n: int, noise: float
) -> Beliefs:
    """exp(−cost / 2σ²) turns the penalty into a prior, and the RSS into a likelihood."""
    costs = penalty * charge(b, mix), n * (b - estimate) ** 2
    return Beliefs(
        *(np.exp((cost.min() - cost) / (2 * noise**2)) for cost in (*costs, np.add(*costs)))
    )


def true_curve(x: Array) -> Array:
    return 2.5 * np.sin(0.8 * x)


def bumps(x: Array) -> Array:
    """A column for each bell-shaped bump. A weighted sum of them can follow almost anything."""
    return np.exp(-0.5 * ((x[:, None] - np.linspace(0, WIDTH, BUMPS)) / BUMP_SD) ** 2)


@dataclass(frozen=True, eq=False, repr=False)
class RidgeCurve(Result):
    """Ridge on the bumps, at every λ from one SVD. Curves are given on `GRID`."""

    x: Array
    y: Array
    noise: float
    # The centred bumps are basis × diag(strengths) × directions.
    basis: Array
    strengths: Array
    # The centred bumps on the grid, along each direction; the last ones the data do not see.
    along: Array

    def curves(self, penalty: ArrayLike, y: Array | None = None) -> Array:
        """A row for each λ; or at one λ, a row for each row of other outcomes `y`."""
        y = self.y if y is None else y
        weights = self._gains(penalty) * (y @ self.basis)
        return y.mean(axis=-1, keepdims=True) + weights @ self._seen.T

    def training_error(self, penalty: ArrayLike) -> Array:
        parts = self._gains(penalty) * self.strengths * (self.y @ self.basis)
        return np.mean((self.y - self.y.mean() - parts @ self.basis.T) ** 2, axis=-1)

    def new_error(self, penalty: ArrayLike) -> Array:
        return self.noise**2 + np.mean((self.curves(penalty) - true_curve(GRID)) ** 2, axis=-1)

    def squared_bias(self, penalty: ArrayLike) -> Array:
        """How far the average fit, over all samples at these x, lies from the truth."""
        return np.mean((self.curves(penalty, true_curve(self.x)) - true_curve(GRID)) ** 2, axis=-1)

    def variance(self, penalty: ArrayLike) -> Array:
        """How far the fits lie from their own average."""
        spread = self._gains(penalty) ** 2 @ np.mean(self._seen**2, axis=0)
        return self.noise**2 * (1 / self.x.size + spread)

    def posterior_band(self, penalty: float) -> Band:
        """95% at each x, if each weight has a normal prior with variance noise² / λ."""
        squares = np.pad(self.strengths**2, (0, BUMPS - self.strengths.size))
        variance = 1 / self.x.size + self.along**2 @ (1 / (squares + penalty))
        margin = critical_value(0.95) * self.noise * np.sqrt(variance)
        return Band(self.curves(penalty) - margin, self.curves(penalty) + margin)

    def prior_curves(self, penalty: float, count: int, *, rng: Seed = None) -> Array:
        weights = np.random.default_rng(rng).standard_normal((count, BUMPS))
        return self.noise / np.sqrt(penalty) * weights @ bumps(GRID).T

    def other_samples(self, count: int, *, rng: Seed = None) -> Array:
        normals = np.random.default_rng(rng).standard_normal((self.x.size, count))
        return true_curve(self.x) + self.noise * normals.T

    @property
    def _seen(self) -> Array:
        return self.along[:, : self.strengths.size]

    def _gains(self, penalty: ArrayLike) -> Array:
        """Least squares would use 1 / d. The weaker a direction, the more λ damps it."""
        return self.strengths / (self.strengths**2 + np.asarray(penalty)[..., None])


def ridge_curve(n: int, noise: float, *, rng: Seed = None) -> RidgeCurve:
    """n noisy points of the true curve. With the same seed, a larger n extends the sample."""
    check_count("n", n, least=2)
    check_positive("noise", noise)
    for_x, for_noise = np.random.default_rng(rng).spawn(2)
    x = for_x.uniform(0, WIDTH, n)
    y, columns = true_curve(x) + noise * for_noise.standard_normal(n), bumps(x)
    means = columns.mean(axis=0)
    basis, strengths, directions = np.linalg.svd(columns - means, full_matrices=n < BUMPS)
    return RidgeCurve(x, y, noise, basis, strengths, (bumps(GRID) - means) @ directions.T)
