"""Polynomials fitted to some rows and scored on the others: one split, or k folds."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.legendre import leggauss, legvander
from numpy.typing import ArrayLike, NDArray

from stats_engine.checks import NoAnswer, check_count, finite_values
from stats_engine.results import Array, Result

Mask = NDArray[np.bool_]

# A term that differs less than this from the lower ones would be fitted to rounding error.
_REDUNDANT = 1e-8
# Of the information in all the rows. Below it, only refitting keeps enough digits.
_LEAST_KEPT = 1e-6
# About 30 ms of work.
_NUMBERS_IN_A_STEP = 800_000
_QUADRATURE = leggauss(40)


@dataclass(frozen=True, eq=False, repr=False)
class Polynomials(Result):
    """Least-squares fits of each degree from 0, for each set of training rows.

    `coefficients[..., term, degree]` multiply Legendre polynomials of (x − middle) / half. They
    give the same curves as powers of x, without the rounding error.
    """

    middle: Array
    half: Array
    mean: Array
    coefficients: Array

    @property
    def highest(self) -> int:
        """The highest degree that every set of training rows determines."""
        return self.coefficients.shape[-1] - 1

    def check(self, degree: int) -> None:
        if degree > self.highest:
            raise NoAnswer(
                f"A curve of degree {degree} has {degree + 1} coefficients, but the training rows "
                f"have too few clearly different x values to fix more than {self.highest + 1}. "
                "Lower the degree, or add rows."
            )

    def predict(self, x: Array, degree: int) -> Array:
        self.check(degree)
        basis = legvander((x - self.middle) / self.half, degree)
        return self.mean + (basis @ self.coefficients[..., : degree + 1, degree, None])[..., 0]

    def error_by_degree(self, x: Array, y: Array) -> Array:
        """The mean squared error on these rows of each degree, for one set of training rows."""
        basis = legvander((x - self.middle) / self.half, self.highest)
        misses = (y - self.mean)[:, None] - basis @ self.coefficients
        return np.mean(without_rounding(misses, y) ** 2, axis=0)


def without_rounding(misses: Array, y: Array) -> Array:
    """An exact fit misses by 0, not by 1e−16."""
    return np.where(np.abs(misses) > 1e-12 * np.ptp(y), misses, 0.0)


def fit_polynomials(x: ArrayLike, y: ArrayLike, train: Mask, degree: int) -> Polynomials:
    """Fit up to `degree` to the rows that `train` marks, or to those of each row of `train`.

    Even the centre and scale come from the training rows alone.
    """
    x, y = finite_values("x", x), finite_values("y", y)
    check_count("degree", degree)
    if not x.size == y.size == train.shape[-1] or not train.any(axis=-1).all():
        raise ValueError("train must mark at least one of the rows of x and y")
    low = np.where(train, x, np.inf).min(axis=-1, keepdims=True)
    high = np.where(train, x, -np.inf).max(axis=-1, keepdims=True)
    middle, half = (low + high) / 2, np.where(high > low, (high - low) / 2, 1)
    mean = np.where(train, y, 0).sum(axis=-1, keepdims=True) / train.sum(axis=-1, keepdims=True)
    basis = legvander((np.where(train, x, middle) - middle) / half, min(degree, x.size - 1))
    table = np.where(train[..., None], np.concatenate([basis, (y - mean)[..., None]], -1), 0)
    # With y as its last column, one QR decomposition holds the fit of every degree.
    r = np.asarray(np.linalg.qr(table, mode="r"))
    pivots = np.abs(np.diagonal(r[..., :-1], axis1=-2, axis2=-1))
    terms = int(np.cumprod(pivots > _REDUNDANT * pivots[..., :1], axis=-1).sum(axis=-1).min())
    targets = r[..., :terms, -1:] * np.triu(np.ones((terms, terms)))
    return Polynomials(middle, half, mean, np.linalg.solve(r[..., :terms, :terms], targets))


def fold_errors(x: Array, y: Array, fold: NDArray[np.intp], degree: int) -> Array:
    """Each fold's mean squared error when it is held out; for each row of `fold`, if several."""
    held_out = fold[..., None, :] == np.arange(fold.max() + 1)[:, None]
    masks = held_out.reshape(-1, x.size)
    if (misses := _misses_from_one_fit(x, y, masks, degree)) is not None:
        return np.mean(misses**2, axis=-1, where=masks).reshape(held_out.shape[:-1])
    errors = []
    at_once = max(1, _NUMBERS_IN_A_STEP // (x.size * (degree + 2)))
    for start in range(0, len(masks), at_once):
        test = masks[start : start + at_once]
        misses = y - fit_polynomials(x, y, ~test, degree).predict(x, degree)
        errors.append(np.mean(without_rounding(misses, y) ** 2, axis=-1, where=test))
    return np.concatenate(errors).reshape(held_out.shape[:-1])


def _misses_from_one_fit(x: Array, y: Array, held_out: Mask, degree: int) -> Array | None:
    """What refitting without each set of rows would give, or None if this would lose digits.

    With orthonormal terms Q and the full fit's residuals e, the misses are
    e + Q (I − Q₀ᵀQ₀)⁻¹ Q₀ᵀe₀, where ₀ marks the rows held out.
    """
    terms = degree + 1
    if max(terms, len(held_out)) * terms * x.size > _NUMBERS_IN_A_STEP:
        return None
    fit = fit_polynomials(x, y, np.ones(x.size, dtype=bool), degree)
    if fit.highest < degree:
        return None
    q = np.linalg.qr(legvander((x - fit.middle) / fit.half, degree)).Q
    residuals, weights = without_rounding(y - fit.predict(x, degree), y), held_out.astype(float)
    lost = weights @ (q[:, :, None] * q[:, None]).reshape(x.size, -1)
    kept = np.eye(terms) - lost.reshape(-1, terms, terms)
    # No eigenvalue is over 1, so none is under the determinant.
    if np.linalg.det(kept).min() < _LEAST_KEPT:
        return None
    shifts = np.linalg.solve(kept, ((weights * residuals) @ q)[..., None])[..., 0]
    return without_rounding(residuals + shifts @ q.T, y)


def reshuffled_errors(
    x: Array, y: Array, k: int, degree: int, *, shuffles: int, rng: int
) -> Iterator[Array]:
    """The fold errors of ever more shuffles of the same rows, one row for each shuffle."""
    check_count("k", k, least=2)
    if x.size < k:
        raise NoAnswer(f"{k} folds need at least {k} rows. Use fewer folds, or add rows.")
    generator, errors = np.random.default_rng(rng), np.empty((shuffles, k))
    at_once = max(1, _NUMBERS_IN_A_STEP // (k * x.size * (degree + 2)))
    for start in range(0, shuffles, at_once):
        stop = min(shuffles, start + at_once)
        fold = np.array([generator.permutation(x.size) % k for _ in range(start, stop)])
        errors[start:stop] = fold_errors(x, y, fold, degree)
        yield errors[:stop]


def wave(x: Array) -> Array:
    """The true curve behind the simulated points, for x from 0 to 10."""
    return 50 + 20 * np.sin(0.7 * x)


def wave_sample(n: int, noise: float, *, rng: int) -> tuple[Array, Array]:
    """Uniform x, and normal noise about the wave. A larger n extends the sample."""
    check_count("n", n, least=1)
    for_x, for_noise = np.random.default_rng(rng).spawn(2)
    x = for_x.uniform(0, 10, n)
    return x, wave(x) + noise * for_noise.standard_normal(n)


def error_on_new_points(fit: Polynomials, degree: int, noise: float) -> float:
    """The fit's mean squared error over all the wave's points: its own miss, plus the noise."""
    nodes, weights = _QUADRATURE
    x = 5 + 5 * nodes
    return float(weights @ (fit.predict(x, degree) - wave(x)) ** 2 / 2 + noise**2)
