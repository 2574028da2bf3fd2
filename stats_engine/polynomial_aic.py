"""Polynomials of rising degree with normal noise, fitted by maximum likelihood, ranked by AIC."""

from dataclasses import dataclass, field

import numpy as np
from numpy.polynomial import legendre
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from stats_engine.checks import NoAnswer, check_count, finite_values
from stats_engine.least_squares import ROUNDING, centred
from stats_engine.likelihood import aic
from stats_engine.results import Array, Result
from stats_engine.simulation import Repetitions, Seed

MOST_DEGREE = 8
TRUE_DEGREE = 3
# A power that the lower ones explain this closely has no coefficient of its own.
_COLLINEAR = 1e-7


@dataclass(frozen=True, eq=False, repr=False)
class Ladder(Result):
    """Each array is indexed by degree. Rank models only on the same rows of the same y."""

    log_likelihoods: Array
    span: tuple[float, float]
    y_mean: float
    # From X = QR, for Legendre's polynomials on the span: R, and Qᵀy.
    triangle: Array = field(repr=False)
    effects: Array = field(repr=False)

    @property
    def parameters(self) -> NDArray[np.intp]:
        return _parameters(self.log_likelihoods)

    @property
    def aics(self) -> Array:
        return aic(self.log_likelihoods, self.parameters)

    @property
    def chosen(self) -> int:
        return int(self.aics.argmin())

    def predict(self, x: Array, degree: int) -> Array:
        check_count("degree", degree, most=self.log_likelihoods.size - 1)
        kept = slice(degree + 1)
        coefficients = np.linalg.solve(self.triangle[kept, kept], self.effects[kept])
        return self.y_mean + _powers(x, self.span, degree) @ coefficients


def ladder(x: ArrayLike, y: ArrayLike, *, most: int = MOST_DEGREE) -> Ladder:
    """Every degree up to `most` that the data can settle, with some scatter left about it."""
    x, y = finite_values("x", x), finite_values("y", y)
    if x.size != y.size:
        raise ValueError(f"x and y must be equally long, got {x.size} and {y.size}")
    if x.size < 3 or np.ptp(x) <= ROUNDING * np.abs(x).max():
        raise NoAnswer("Comparing curves needs at least three points, not all at the same x.")
    span, (y_mean, up) = (float(x.min()), float(x.max())), centred(y)
    basis, triangle = np.linalg.qr(_powers(x, span, min(most, x.size - 2)))
    effects, squares = _project(basis, up)
    distinct = np.abs(triangle.diagonal()) > _COLLINEAR * abs(triangle[0, 0])
    scattered = np.sqrt(squares / x.size) > 10 * ROUNDING * np.abs(y).max()
    usable = np.logical_and.accumulate(distinct)
    if not scattered[usable].all():
        raise NoAnswer(
            "These points lie exactly on a line or a curve. With no scatter, the likelihood grows "
            "without limit as the noise shrinks, so there is no AIC to compare."
        )
    if not usable[1]:
        raise NoAnswer("These values of x are too close together to fit a curve to.")
    log_likelihoods = _log_likelihoods(squares[usable], x.size)
    return Ladder(log_likelihoods, span, float(y_mean), triangle, effects)


def true_curve(x: Array) -> Array:
    """The cubic that simulated points scatter about, for x from 0 to 10."""
    return 50 - 6 * (x - 5) + 0.4 * (x - 5) ** 3


def simulated_points(n: int, noise: float, *, rng: Seed = None) -> tuple[Array, Repetitions]:
    """Evenly spaced x, and an endless supply of samples of y."""
    check_count("n", n, least=MOST_DEGREE + 2)
    x = np.linspace(0, 10, n)

    def draw(rng: Generator, count: int) -> Array:
        return true_curve(x) + noise * rng.standard_normal((n, count)).T

    return x, Repetitions(draw, cost=n, rng=rng)


def chosen_degrees(x: Array, samples: Repetitions, count: int) -> NDArray[np.intp]:
    """The degree with the lowest AIC in each of the first `count` samples."""
    basis = np.linalg.qr(_powers(x, (x.min(), x.max()), MOST_DEGREE)).Q

    def choose(y: Array) -> NDArray[np.intp]:
        fits = _log_likelihoods(_project(basis, y)[1], x.size)
        return aic(fits, _parameters(fits)).argmin(axis=-1)

    return samples.statistics(choose, count)


def _powers(x: Array, span: tuple[float, float], degree: int) -> Array:
    """Legendre's polynomials make the same curves as 1, x, x², …, and are far less alike."""
    return np.asarray(legendre.legvander(2 * (x - span[0]) / (span[1] - span[0]) - 1, degree))


def _project(basis: Array, y: Array) -> tuple[Array, Array]:
    """Qᵀy, and each degree's residual sum of squares: the top one's, plus what later terms took."""
    effects = y @ basis
    left = ((y - effects @ basis.T) ** 2).sum(axis=-1, keepdims=True)
    parts = np.concatenate([effects[..., 1:] ** 2, left], axis=-1)
    return effects, np.cumsum(parts[..., ::-1], axis=-1)[..., ::-1]


def _log_likelihoods(residual_ss: Array, n: int) -> Array:
    return -n / 2 * (np.log(2 * np.pi * residual_ss / n) + 1)


def _parameters(by_degree: Array) -> NDArray[np.intp]:
    """A coefficient for each power, the intercept, and the SD of the noise."""
    return np.arange(by_degree.shape[-1]) + 2
