"""The multivariate normal distribution: its density, ellipses, draws, margins and slices."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import linalg, special

from stats_engine.checks import NoAnswer, check_count, check_fraction, finite_values
from stats_engine.least_squares import ROUNDING, centred
from stats_engine.results import Array, Result
from stats_engine.simulation import Seed

# A variable with less than this share of its variance to itself is fixed by the others.
_SINGULAR = 1e-12
# Beyond these spreads, a product of two variances leaves the range of a float.
_LEAST_SPREAD, _MOST_SPREAD = 1e-70, 1e70


@dataclass(frozen=True, eq=False, repr=False)
class MultivariateNormal(Result):
    """Make one with `multivariate_normal`, `bivariate` or `fit_normal`. A point is a row."""

    mean: Array
    covariance: Array
    # The lower triangular L with L Lᵀ = covariance. A zero on its diagonal makes that singular.
    root: Array = field(repr=False)

    @property
    def sd(self) -> Array:
        return np.sqrt(self.covariance.diagonal())

    @property
    def correlation(self) -> Array:
        """The covariance matrix of the z-scores. A constant counts as uncorrelated."""
        return np.clip(_standardised(self.covariance), -1, 1)

    @property
    def singular(self) -> bool:
        """Whether all the probability lies in fewer dimensions, such as on a line."""
        return not self.root.diagonal().all()

    def distance_squared(self, points: ArrayLike) -> Array:
        """(x − μ)ᵀ Σ⁻¹ (x − μ): Mahalanobis's distance from the mean, squared."""
        if self.singular:
            raise NoAnswer(
                "One variable is fixed by the rest, so the covariance is singular and there is "
                "no density."
            )
        deviations = _as_points(points, self.mean.size) - self.mean
        return (linalg.solve_triangular(self.root, deviations.T, lower=True) ** 2).sum(axis=0)

    def log_density(self, points: ArrayLike) -> Array:
        distances = self.distance_squared(points)
        return -distances / 2 - np.log(np.sqrt(2 * np.pi) * self.root.diagonal()).sum()

    def density(self, points: ArrayLike) -> Array:
        return np.exp(self.log_density(points))

    def level(self, points: ArrayLike) -> Array:
        """The probability inside the contour through each point: distance² is chi-square."""
        return special.chdtr(self.mean.size, self.distance_squared(points))

    def marginal(self, indices: Sequence[int]) -> "MultivariateNormal":
        """Some of the variables, in this order, ignoring the rest."""
        chosen = self._checked(indices)
        return multivariate_normal(self.mean[chosen], self.covariance[np.ix_(chosen, chosen)])

    def given(self, indices: Sequence[int], values: ArrayLike) -> Self:
        """The other variables, in order, once these are known exactly."""
        known, seen = self._checked(indices), finite_values("values", values)
        count = len(known)
        if seen.size != count:
            raise ValueError(f"values must have one for each of {count} indices, got {seen.size}")
        # With the known variables first, the corner of L is the root of Σ₂₂ − Σ₂₁ Σ₁₁⁻¹ Σ₁₂.
        joint = self.marginal([*known, *(i for i in range(self.mean.size) if i not in known)])
        if not joint.root.diagonal()[:count].all():
            raise NoAnswer("One of the known variables is fixed by the others. Leave it out.")
        root = joint.root
        first, link, rest = root[:count, :count], root[count:, :count], root[count:, count:]
        luck = linalg.solve_triangular(first, seen - joint.mean[:count], lower=True)
        return type(self)(joint.mean[count:] + link @ luck, rest @ rest.T, rest)

    def draws(self, count: int, *, rng: Seed = None) -> Array:
        """μ + L z. With one seed they move smoothly with Σ, and more draws extend the earlier."""
        check_count("count", count)
        return self.from_standard(
            np.random.default_rng(rng).standard_normal((count, self.mean.size))
        )

    def from_standard(self, z: Array) -> Array:
        """Rows of independent standard normal values, given this mean and covariance."""
        return self.mean + z @ self.root.T

    def ellipse(self, level: float = 0.95, *, points: int = 81) -> Array:
        """For two variables, points round the contour that holds this share of the probability."""
        if self.mean.size != 2:
            raise ValueError(f"an ellipse needs 2 variables, got {self.mean.size}")
        angle = np.linspace(0, 2 * np.pi, points)
        return self.from_standard(reach(level) * np.column_stack([np.cos(angle), np.sin(angle)]))

    def _checked(self, indices: Sequence[int]) -> list[int]:
        chosen, size = list(indices), self.mean.size
        if not chosen or len(set(chosen)) < len(chosen) or not set(chosen) <= set(range(size)):
            raise ValueError(f"indices must be different ones from 0 to {size - 1}, got {chosen}")
        return chosen


def multivariate_normal(mean: ArrayLike, covariance: ArrayLike) -> MultivariateNormal:
    """The covariance may be singular, but must give no weighted sum a variance below 0."""
    centre, matrix = finite_values("mean", mean), np.asarray(covariance, dtype=np.float64)
    size = centre.size
    if matrix.shape != (size, size) or not np.isfinite(matrix).all():
        raise ValueError(f"covariance must be a {size} × {size} matrix of finite numbers")
    if (matrix.diagonal() < 0).any():
        raise NoAnswer("This is not a covariance matrix: a variance cannot be negative.")
    standard = _standardised(matrix)
    if np.abs(standard - standard.T).max() > _SINGULAR:
        raise ValueError("covariance must be symmetric")
    if matrix[matrix.diagonal() == 0].any() or np.linalg.eigvalsh(standard)[0] < -_SINGULAR:
        raise NoAnswer(
            "This is not a covariance matrix: some weighted sum of the variables would have a "
            "negative variance."
        )
    return MultivariateNormal(centre, matrix, np.sqrt(matrix.diagonal())[:, None] * _root(standard))


def bivariate(mean: ArrayLike, sd: ArrayLike, correlation: float = 0.0) -> MultivariateNormal:
    """Two variables, from their means, their SDs and their correlation."""
    centre, spread = finite_values("mean", mean), finite_values("sd", sd)
    if centre.size != 2 or spread.size != 2 or (spread < 0).any():
        raise ValueError(f"mean and sd must be pairs, with no sd below 0, got {centre}, {spread}")
    if not -1 <= correlation <= 1:
        raise ValueError(f"correlation must be between -1 and 1, got {correlation}")
    covariance = np.outer(spread, spread) * [[1, correlation], [correlation, 1]]
    root = spread[:, None] * [[1, 0], [correlation, np.sqrt(1 - correlation**2)]]
    return MultivariateNormal(centre, covariance, root)


def fit_normal(points: ArrayLike, *, ddof: int = 1) -> MultivariateNormal:
    """The points' own mean and covariance, over n − `ddof`. Maximum likelihood has `ddof=0`."""
    rows = _as_points(points)
    if len(rows) < 2:
        raise NoAnswer("A covariance needs at least two points.")
    mean, deviations = centred(np.asfortranarray(rows))
    spreads = np.abs(deviations).max(axis=0)
    varies = spreads > ROUNDING * np.abs(mean)
    if ((spreads < _LEAST_SPREAD) | (spreads > _MOST_SPREAD))[varies].any():
        raise NoAnswer("These values are too large or too small to square. Change their units.")
    deviations *= varies
    return multivariate_normal(mean, deviations.T @ deviations / (len(rows) - ddof))


def reach(level: float) -> float:
    """How many SDs each way the ellipse that holds this share extends: √(−2 ln(1 − level))."""
    check_fraction("level", level)
    return float(np.sqrt(-2 * np.log1p(-level)))


def principal_variances(covariance: ArrayLike) -> Array:
    """A symmetric matrix's eigenvalues, largest first: the variances along an ellipse's axes."""
    values = np.linalg.eigvalsh(np.asarray(covariance, dtype=np.float64))[::-1]
    return np.where(np.abs(values) > ROUNDING * np.abs(values).max(), values, 0)


def _standardised(covariance: Array) -> Array:
    sd = np.sqrt(covariance.diagonal())
    scale = np.where(sd > 0, sd, 1)
    return np.where(np.eye(sd.size, dtype=bool), 1, covariance / scale / scale[:, None])


def _root(correlation: Array) -> Array:
    """Cholesky's factor. Unlike LAPACK's, it carries on past a variable that is already fixed."""
    root = np.zeros_like(correlation)
    for i in range(len(root)):
        left = correlation[i:, i] - root[i:, :i] @ root[i, :i]
        if left[0] > _SINGULAR:
            root[i:, i] = left / np.sqrt(left[0])
    return root


def _as_points(points: ArrayLike, size: int | None = None) -> Array:
    rows: Array = np.atleast_2d(finite_values("points", np.ravel(points)).reshape(np.shape(points)))
    if rows.ndim != 2 or size not in (None, rows.shape[1]):
        raise ValueError(f"points must be rows of {size or 'some'} values, got shape {rows.shape}")
    return rows
