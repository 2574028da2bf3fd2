"""Ridge, the lasso and the elastic net: least squares with a charge for large coefficients.

Each minimises RSS + λ Σ (mix |b| + (1 − mix) b²), with a free intercept. A mix of 0 is ridge,
where λ is scikit-learn's `alpha`. A mix of 1 is the lasso, where λ is 2n `alpha`.
"""

import math
import warnings
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import enet_path, ridge_regression

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.least_squares import ROUNDING, as_rows, centred, check_workable
from stats_engine.results import Array, Result

# A direction with less than this share of the largest one's variance is only rounding.
_FLAT = 1e-12
_MOST_DECADES = 12


@dataclass(frozen=True, eq=False, repr=False)
class Problem(Result):
    """All that a penalised fit needs from the rows, in a size that does not grow with them."""

    n: int
    x_means: Array
    y_mean: float
    # Each column is centred, then divided by its unit.
    x_units: Array
    y_unit: float
    # A few rows with the same sums of squares and products as all those scaled rows.
    x: Array
    y: Array
    rank: int

    @property
    def unique(self) -> bool:
        """Whether plain least squares has a single answer."""
        return self.rank == self.x_means.size

    def least_squares(self) -> Array:
        """The coefficients with no penalty; one set of many, unless `unique`."""
        sizes = _nonzero(np.linalg.norm(self.x, axis=0))
        return np.linalg.lstsq(self.x / sizes, self.y, rcond=math.sqrt(_FLAT))[0] / sizes

    def per_sd(self, coefficients: Array) -> Array:
        """As SDs of y for each SD of x, whatever scale they were fitted on."""
        return coefficients * np.linalg.norm(self.x, axis=0) / np.linalg.norm(self.y)

    def all_zero_from(self, mix: float) -> float:
        """The least λ that sets every coefficient to 0. Ridge has none."""
        return float(2 * np.abs(self.y @ self.x).max() / mix) if mix else math.inf

    def penalty_range(self, *, ridge: bool) -> tuple[float, float]:
        """Powers of ten from hardly any shrinking to nearly all, set by the spreads alone."""
        sizes = np.linalg.norm(self.x, axis=0)
        pulls = sizes[sizes > 0] * (sizes[sizes > 0] if ridge else np.linalg.norm(self.y))
        # Rounded, so that a last digit cannot add a decade.
        top = math.ceil(round(math.log10(pulls.max() * (30 if ridge else 2)), 6))
        bottom = max(math.floor(round(math.log10(pulls.min() / 300), 6)), top - _MOST_DECADES)
        return float(f"1e{bottom}"), float(f"1e{top}")


def pose(
    x: ArrayLike, y: ArrayLike, *, standardise: ArrayLike = True, standardise_y: bool = True
) -> Problem:
    """Centre the columns, and divide by their SDs (divisor n): all, none, or those marked True."""
    rows, outcome = as_rows(x), finite_values("y", y)
    if len(rows) != outcome.size:
        raise ValueError(f"x and y must be equally long, got {len(rows)} and {outcome.size}")
    if outcome.size < 2 or np.ptp(outcome) <= ROUNDING * np.abs(outcome).max():
        raise NoAnswer(
            "The outcome is the same in every row fitted, so there is nothing to predict."
        )
    means, deviations = centred(np.column_stack([rows, outcome]))
    spreads = np.abs(deviations).max(axis=0)
    check_workable(spreads[spreads > 0])
    if not spreads[:-1].any():
        raise NoAnswer("No predictor varies in the rows fitted, so none can predict anything.")
    products = deviations.T @ deviations
    sds = np.sqrt(np.diag(products) / outcome.size)
    standard = products / np.outer(_nonzero(sds), _nonzero(sds))
    variances, directions = np.linalg.eigh(standard)
    kept = variances > _FLAT * variances[-1]
    chosen = np.append(np.broadcast_to(standardise, sds.size - 1), standardise_y)
    units = np.where(chosen, _nonzero(sds), 1.0)
    root = np.sqrt(variances[kept, None]) * directions.T[kept] * sds / units
    rank = int(np.linalg.matrix_rank(standard[:-1, :-1], hermitian=True, tol=_FLAT * variances[-1]))
    return Problem(
        outcome.size, means[:-1], means[-1], units[:-1], units[-1], root[:, :-1], root[:, -1], rank
    )


@dataclass(frozen=True, eq=False, repr=False)
class Path(Result):
    """A fit for each λ. The coefficients are on the problem's scale, and the slopes in units."""

    problem: Problem
    penalties: Array
    mix: float
    coefficients: Array

    @property
    def slopes(self) -> Array:
        return self.coefficients * self.problem.y_unit / self.problem.x_units

    @property
    def intercepts(self) -> Array:
        return self.problem.y_mean - self.slopes @ self.problem.x_means

    @property
    def kept(self) -> Array:
        return np.count_nonzero(self.coefficients, axis=1)

    @property
    def residual_ss(self) -> Array:
        misses = self.problem.y - self.coefficients @ self.problem.x.T
        return (misses**2).sum(axis=1) * self.problem.y_unit**2

    @property
    def r_squared(self) -> Array:
        total = self.problem.y @ self.problem.y * self.problem.y_unit**2
        return np.where(self.kept > 0, np.maximum(1 - self.residual_ss / total, 0), 0.0)

    def predict(self, x: ArrayLike) -> Array:
        """A row of predictions for each λ."""
        return self.problem.y_mean + self.slopes @ (as_rows(x) - self.problem.x_means).T

    def effective_df(self) -> Array:
        """Σ d² / (d² + ridge's part of λ), over the singular values d of the columns kept."""
        if self.mix == 1:
            return np.minimum(self.kept, self.problem.rank).astype(float)
        squares: dict[bytes, Array] = {}
        df = np.empty(self.penalties.size)
        for index, kept in enumerate(self.coefficients != 0):
            if (key := kept.tobytes()) not in squares:
                squares[key] = np.linalg.svd(self.problem.x[:, kept], compute_uv=False) ** 2
            df[index] = np.sum(
                squares[key] / (squares[key] + (1 - self.mix) * self.penalties[index])
            )
        return df


def fit_path(problem: Problem, penalties: ArrayLike, *, mix: float) -> Path:
    """Fit at each λ, given in rising order."""
    lambdas = finite_values("penalties", penalties)
    if not lambdas.size or lambdas[0] <= 0 or (np.diff(lambdas) <= 0).any():
        raise ValueError("penalties must be positive and in rising order")
    if not 0 <= mix <= 1:
        raise ValueError(f"mix must be between 0 and 1, got {mix}")
    # The solvers' tolerances are absolute, so they are given numbers near 1.
    x_size, y_size = np.abs(problem.x).max(), np.linalg.norm(problem.y)
    x, y = problem.x / x_size, problem.y / y_size
    absolute, squared = mix / (2 * x_size * y_size), (1 - mix) / x_size**2
    if mix == 0:
        copies = np.tile(y[:, None], lambdas.size)
        solved = ridge_regression(x, copies, lambdas * squared, solver="svd")
    else:
        alphas, share = (
            lambdas[::-1] * (absolute + squared) / y.size,
            absolute / (absolute + squared),
        )
        with warnings.catch_warnings():
            # Near copies of a column slow the last digits of how they share, not the predictions.
            warnings.simplefilter("ignore", ConvergenceWarning)
            _, solved, _ = enet_path(
                x, y, l1_ratio=share, alphas=alphas, tol=1e-12, max_iter=20_000, precompute=True
            )
        solved = solved.T[::-1]
    coefficients = np.reshape(solved, (lambdas.size, -1)) * y_size / x_size
    return Path(problem, lambdas, mix, coefficients + 0.0)


def _nonzero(sizes: Array) -> Array:
    """A constant column is all zeros once centred, and stays so."""
    return np.where(sizes > 0, sizes, 1.0)
