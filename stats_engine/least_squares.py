"""Ordinary least squares with an intercept: the fit itself, which assumes nothing."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.results import Array, Result

# Differences this small, relative to the numbers they come from, are only rounding.
ROUNDING = 8 * float(np.finfo(np.float64).eps)
# R's tolerance, for a predictor that the others all but determine.
_COLLINEAR = 1e-7
# Beyond these spreads, squares and ratios of squares leave the range of a float.
_WORKABLE = (1e-70, 1e70)


@dataclass(frozen=True, eq=False, repr=False)
class LeastSquares(Result):
    """The coefficients with the least sum of squared residuals. Residuals are measured along y."""

    slopes: Array
    predictors: Array  # One row for each observation.
    residuals: Array
    # The fit passes through the means. Working from there keeps a large offset harmless.
    x_means: Array
    y_mean: float
    residual_ss: float
    total_ss: float
    # Whether the residuals are zero but for rounding.
    perfect: bool
    # W with WWᵀ = (XᵀX)⁻¹ for the centred predictors X.
    whitener: Array = field(repr=False)

    @property
    def n(self) -> int:
        return self.residuals.size

    @property
    def intercept(self) -> float:
        return float(self.y_mean - self.x_means @ self.slopes)

    @property
    def slope(self) -> float:
        """Of the first predictor."""
        return float(self.slopes[0])

    @property
    def r_squared(self) -> float:
        """The share of the variance of y that the fit accounts for: none, if y is constant."""
        return max(0.0, 1 - self.residual_ss / self.total_ss) if self.total_ss else 0.0

    def predict(self, x: ArrayLike) -> Array:
        return self.y_mean + self._from_means(x) @ self.slopes

    def leverage(self, x: ArrayLike) -> Array:
        """The variance of the fit at x, in units of the noise's: 1/n + (x − x̄)² / Σ(xᵢ − x̄)²."""
        return 1 / self.n + ((self._from_means(x) @ self.whitener) ** 2).sum(axis=1)

    def _from_means(self, x: ArrayLike) -> Array:
        rows = as_rows(x)
        if rows.shape[1] != self.slopes.size:
            raise ValueError(f"x must have {self.slopes.size} columns, got {rows.shape[1]}")
        return rows - self.x_means


def least_squares(x: ArrayLike, y: ArrayLike) -> LeastSquares:
    """Fit y to one predictor, or to the columns of a matrix. Leave out the column of ones."""
    predictors, response = as_rows(x), finite_values("y", y)
    n, count = predictors.shape
    if n != response.size:
        raise ValueError(f"x and y must be equally long, got {n} and {response.size}")
    if n <= count == 1:
        raise NoAnswer("A line needs two points, and one more to say how sure we are. Add some.")
    if n <= count:
        raise NoAnswer(
            f"There are more coefficients ({count + 1}) than rows ({n}), so least squares has no "
            "single answer. Use fewer predictors or more rows, or a penalty such as ridge."
        )

    (x_means, across), (y_mean, up) = centred(predictors), centred(response)
    x_sizes, x_spreads = np.abs(predictors).max(axis=0), np.abs(across).max(axis=0)
    if (x_spreads <= ROUNDING * x_sizes).any():
        raise NoAnswer(
            "Every point has the same x, so nothing shows how y changes with x. "
            "A slope needs points at different values of x."
        )
    check_workable(np.append(x_spreads, np.abs(up).max() or 1))

    # The SVD solves the normal equations without forming XᵀX, which would square their errors.
    basis, stretches, turn = np.linalg.svd(across / x_spreads, full_matrices=False)
    if stretches[-1] < _COLLINEAR * stretches[0]:
        raise NoAnswer(
            "One predictor is a combination of the others, so their effects cannot be told "
            "apart. Leave one out."
        )
    whitener = turn.T / stretches / x_spreads[:, None]
    slopes = whitener @ (basis.T @ up)
    residuals = up - across @ slopes
    rounding = ROUNDING * (np.abs(response).max() + x_sizes @ np.abs(slopes))
    return LeastSquares(
        slopes=slopes,
        predictors=predictors,
        residuals=residuals,
        x_means=x_means,
        y_mean=float(y_mean),
        residual_ss=float(residuals @ residuals),
        total_ss=float(up @ up),
        perfect=n == count + 1 or bool(np.sqrt(np.mean(residuals**2)) <= rounding),
        whitener=whitener,
    )


def redundant_column(x: ArrayLike) -> int | None:
    """The first column that is constant or a combination of those before it, if any is."""
    across = centred(as_rows(x))[1]
    # The diagonal of R holds the length of what the earlier columns leave of each one.
    left = np.abs(np.diag(np.linalg.qr(across, mode="r")))
    redundant = left <= _COLLINEAR * np.linalg.norm(across, axis=0)[: left.size]
    return int(redundant.argmax()) if redundant.any() else None


@dataclass(frozen=True, eq=False, repr=False)
class Line(Result):
    """Any straight line, given by a point on it and its slope."""

    x: float
    y: float
    slope: float

    def predict(self, x: ArrayLike) -> Array:
        return self.y + self.slope * (np.asarray(x, dtype=np.float64) - self.x)

    def residual_ss(self, x: Array, y: Array) -> float:
        """The sum of the squared vertical misses."""
        return float(((y - self.predict(x)) ** 2).sum())


def line_through(first: tuple[float, float], second: tuple[float, float]) -> Line:
    if first[0] == second[0]:
        raise ValueError(f"first and second must differ in x, got {first[0]} for both")
    return Line(*first, slope=(second[1] - first[1]) / (second[0] - first[0]))


def as_rows(x: ArrayLike) -> Array:
    """Predictors as a matrix with one row for each observation."""
    if np.ndim(x) > 2:
        raise ValueError(f"x must be a column or a matrix, got shape {np.shape(x)}")
    values = finite_values("x", np.ravel(x))
    # Stored by column, because NumPy is slow to sum or search down a tall matrix stored by row.
    return np.asfortranarray(values.reshape(np.shape(x) if np.ndim(x) == 2 else (-1, 1)))


def centred(values: Array) -> tuple[Array, Array]:
    """The means and the deviations from them. Taking off the first row loses no digits."""
    shifted = values - values[0]
    mean = shifted.mean(axis=0)
    return values[0] + mean, shifted - mean


def check_workable(spreads: Array) -> None:
    least, most = _WORKABLE
    if not ((least < spreads) & (spreads < most)).all():
        raise NoAnswer("These values are too large or too small to square. Change their units.")
