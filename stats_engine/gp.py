"""Gaussian process regression: y = f(x) + noise, with a normal prior on the function f."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import linalg

from stats_engine.checks import NoAnswer, check_count, finite_values
from stats_engine.kernels import Kernel
from stats_engine.mvn import MultivariateNormal, bivariate
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed
from stats_engine.tails import critical_value


@dataclass(frozen=True, eq=False, repr=False)
class Normals(Result):
    """A normal distribution at each of several inputs."""

    mean: Array
    sd: Array

    def band(self, level: float = 0.95) -> tuple[Array, Array]:
        """The central interval at each input on its own: pointwise, not for the whole curve."""
        margin = critical_value(level) * self.sd
        return self.mean - margin, self.mean + margin

    def plus_noise(self, noise: float) -> "Normals":
        """Independent variances add."""
        return Normals(self.mean, np.hypot(self.sd, noise))

    def covers(self, values: ArrayLike, level: float = 0.95) -> NDArray[np.bool_]:
        return np.abs(np.asarray(values) - self.mean) <= critical_value(level) * self.sd


@dataclass(frozen=True, eq=False, repr=False)
class Pair(Result):
    """The joint normal distribution of the function at two inputs."""

    mean: Array
    sd: Array
    correlation: float

    @property
    def covariance(self) -> float:
        return float(self.correlation * self.sd.prod())

    @property
    def joint(self) -> MultivariateNormal:
        return bivariate(self.mean, self.sd, self.correlation)

    def second_given(self, first: float) -> Normals:
        """The second value, once the first is known exactly."""
        second = self.joint.given([0], [first])
        return Normals(second.mean, second.sd)

    def draws(self, count: int, *, rng: Seed = None) -> Array:
        return self.joint.draws(count, rng=rng).T


@dataclass(frozen=True, eq=False, repr=False)
class Posterior(Result):
    """What is believed about f after the observations. With none, this is the prior."""

    kernel: Kernel
    noise: float
    prior_mean: float
    x: Array
    y: Array
    # L, with L Lᵀ = K + noise² I; and L⁻¹ (y − prior mean).
    cholesky: Array = field(repr=False)
    whitened: Array = field(repr=False)

    @property
    def misfit(self) -> float:
        """½ yᵀ (K + noise² I)⁻¹ y."""
        return float(self.whitened @ self.whitened / 2)

    @property
    def complexity(self) -> float:
        """½ log |2π (K + noise² I)|: the price of allowing many data sets."""
        return float(np.log(np.sqrt(2 * np.pi) * self.cholesky.diagonal()).sum())

    @property
    def log_marginal_likelihood(self) -> float:
        """The log density of y, averaged over every function that the prior allows."""
        return -self.misfit - self.complexity

    def function(self, x: ArrayLike) -> Normals:
        """The distribution of f(x), which leaves out the noise."""
        weights = self._weights(x)
        variance = self.kernel.variance(x) - (weights**2).sum(axis=0)
        return Normals(self.prior_mean + self.whitened @ weights, np.sqrt(np.maximum(variance, 0)))

    def observation(self, x: ArrayLike) -> Normals:
        """The distribution of a new observation, f(x) + noise."""
        return self.function(x).plus_noise(self.noise)

    def covariance(self, x: ArrayLike) -> Array:
        """The covariance matrix of f at these inputs."""
        weights = self._weights(x)
        return self.kernel(x, x) - weights.T @ weights

    def correlation(self, anchor: float, x: ArrayLike) -> Array:
        """The correlation of f(anchor) with f at each of x."""
        inputs = np.append(anchor, finite_values("x", x))
        weights, sd = self._weights(inputs), self.function(inputs).sd
        if not sd.all():
            raise NoAnswer("The data fix the function exactly here. Allow more noise.")
        covariance = self.kernel(inputs[:1], inputs)[0] - weights[:, 0] @ weights
        return np.clip(covariance / sd / sd[0], -1, 1)[1:]

    def pair(self, first: float, second: float) -> Pair:
        both = self.function([first, second])
        correlation = 1.0 if first == second else float(self.correlation(first, [second])[0])
        return Pair(both.mean, both.sd, correlation)

    def draws(self, x: ArrayLike, count: int, *, rng: Seed = None) -> Array:
        """Random functions, one to a row. With one seed they vary continuously with the model.

        That takes the symmetric square root of the covariance. A Cholesky factor would need
        jitter, and eigenvectors on their own flip sign.
        """
        check_count("count", count)
        values, vectors = np.linalg.eigh(self.covariance(x))
        normals = np.random.default_rng(rng).standard_normal((count, values.size))
        spread = normals @ vectors * np.sqrt(np.maximum(values, 0)) @ vectors.T
        return self.function(x).mean + spread

    def leave_one_out(self) -> Normals:
        """Each observation as predicted from all the others, with the kernel and noise fixed."""
        inverse = _solve(self.cholesky, np.eye(self.x.size))
        precision = (inverse**2).sum(axis=0)
        return Normals(self.y - self.whitened @ inverse / precision, precision**-0.5)

    def variance_removed(self, candidates: ArrayLike, *, over: ArrayLike) -> Array:
        """For one more observation at each candidate, the share that it removes of the variance
        of f summed `over` some inputs. What it will read makes no difference."""
        between = self.kernel(candidates, over) - self._weights(candidates).T @ self._weights(over)
        total = (self.function(over).sd ** 2).sum()
        if total == 0:
            raise NoAnswer("The data fix the function exactly, so there is nothing left to learn.")
        return ((between / self.observation(candidates).sd[:, None]) ** 2).sum(axis=1) / total

    def _weights(self, x: ArrayLike) -> Array:
        return _solve(self.cholesky, self.kernel(self.x, finite_values("x", x)))


def condition(
    kernel: Kernel, x: ArrayLike, y: ArrayLike, *, noise: float, prior_mean: float = 0.0
) -> Posterior:
    """The posterior for observations with independent normal noise of SD `noise`.

    No jitter is added. Time grows with the cube of the number of observations.
    """
    x, y = observations(x, y)
    if not 0 <= noise < np.inf:
        raise ValueError(f"noise must be zero or a positive number, got {noise}")
    covariance = kernel(x, x) + noise**2 * np.eye(x.size)
    try:
        cholesky = np.linalg.cholesky(covariance).astype(np.float64, copy=False)
    except np.linalg.LinAlgError:
        raise NoAnswer(
            "With so little noise, this kernel cannot tell these observations apart. "
            "Allow more noise."
        ) from None
    return Posterior(kernel, noise, prior_mean, x, y, cholesky, _solve(cholesky, y - prior_mean))


def observations(x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    x, y = finite_values("x", x), finite_values("y", y)
    if x.size != y.size:
        raise ValueError(f"x and y must have the same length, got {x.size} and {y.size}")
    return x, y


def _solve(cholesky: Array, right: Array) -> Array:
    if not right.size:
        return right
    return linalg.solve_triangular(cholesky, right, lower=True, check_finite=False)
