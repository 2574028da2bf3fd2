"""What each added predictor does to a fit: on its own rows, and on rows that it has not seen."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import linalg

from stats_engine.checks import NoAnswer, check_count, finite_values
from stats_engine.least_squares import as_rows, centred, redundant_column
from stats_engine.likelihood import aic
from stats_engine.regression import adjust_r_squared, normal_log_likelihood
from stats_engine.results import Array, Result

# A share of the variance this small is left over only by rounding.
_EXACT = 1e-20


class Scores(NamedTuple):
    mean_squared_error: float
    mean_absolute_error: float
    # Below 0 if the predictions do worse than the mean of these same y.
    r_squared: float


def prediction_scores(y: ArrayLike, predicted: ArrayLike) -> Scores:
    actual, guesses = finite_values("y", y), finite_values("predicted", predicted)
    if actual.size != guesses.size:
        raise ValueError(f"y and predicted must be equally long: {actual.size}, {guesses.size}")
    if actual.size < 2 or np.ptp(actual) == 0:
        raise NoAnswer("R² needs rows whose outcomes differ, and these are all the same.")
    misses, deviations = actual - guesses, centred(actual)[1]
    r_squared = 1 - misses @ misses / (deviations @ deviations)
    return Scores(float(np.mean(misses**2)), float(np.abs(misses).mean()), float(r_squared))


@dataclass(frozen=True, eq=False, repr=False)
class NestedFits(Result):
    """Entry k of each array is the least-squares fit to the first k columns, from none.

    They end at n − 1 columns, which fit n rows exactly.
    """

    residual_ss: Array
    test_r_squared: Array
    fitted: Array
    predicted: Array

    @property
    def n(self) -> int:
        return self.fitted.shape[1]

    @property
    def r_squared(self) -> Array:
        return 1 - self.residual_ss / self.residual_ss[0]

    @property
    def adjusted_r_squared(self) -> Array:
        """Like `aic`, it stops short of an exact fit."""
        shares = self.r_squared[: self._inexact]
        return np.array([adjust_r_squared(share, self.n, k) for k, share in enumerate(shares)])

    @property
    def aic(self) -> Array:
        heights = [normal_log_likelihood(ss, self.n) for ss in self.residual_ss[: self._inexact]]
        return aic(heights, np.arange(len(heights)) + 1)

    @property
    def _inexact(self) -> int:
        return min(self.n - 1, int(np.sum(self.residual_ss > _EXACT * self.residual_ss[0])))


def nested_fits(x: ArrayLike, y: ArrayLike, test_x: ArrayLike, test_y: ArrayLike) -> NestedFits:
    """Add the columns one by one. A single QR decomposition holds all the fits."""
    y, test_y = finite_values("y", y), finite_values("test_y", test_y)
    rows, test_rows = as_rows(x)[:, : y.size - 1], as_rows(test_x)[:, : y.size - 1]
    if rows.shape[0] != y.size or test_rows.shape != (test_y.size, rows.shape[1]):
        raise ValueError("x and test_x must have the same columns, and a row for each outcome")
    if y.size < 2 or test_y.size < 2 or np.ptp(y) == 0 or np.ptp(test_y) == 0:
        raise NoAnswer("R² needs outcomes that differ, both in the training and in the test rows.")
    if redundant_column(rows) is not None:
        raise NoAnswer(
            "In the training rows, one predictor is constant or a combination of the others, as "
            "happens with a rare category. Train on more rows, or leave that predictor out."
        )
    (x_means, across), (y_mean, up) = centred(rows), centred(y)
    basis, triangle = np.linalg.qr(across)
    test_basis = linalg.solve_triangular(triangle, (test_rows - x_means).T, trans="T")
    gains = (basis.T @ up)[:, None]
    fitted, predicted = (
        np.vstack([np.zeros(parts.shape[1]), np.cumsum(gains * parts, axis=0)])
        for parts in (basis.T, test_basis)
    )
    test_ss = ((test_y - y_mean - predicted) ** 2).sum(axis=1)
    return NestedFits(
        residual_ss=((up - fitted) ** 2).sum(axis=1),
        test_r_squared=1 - test_ss / (centred(test_y)[1] ** 2).sum(),
        fitted=y_mean + fitted,
        predicted=y_mean + predicted,
    )


def exam_scores(rows: int, share: float, *, rng: int) -> tuple[Array, Array]:
    """Two predictors that account for this share of the variance of scores with mean 60, SD 12."""
    if not 0 <= share < 1:
        raise ValueError(f"share must be at least 0 and less than 1, got {share}")
    normals = np.random.default_rng([rng, 0]).standard_normal((rows, 3))
    weights = np.sqrt([share / 2, share / 2, 1 - share])
    return normals[:, :2], 60 + 12 * normals @ weights


def noise_columns(rows: int, count: int, *, rng: int) -> Array:
    """Predictors that have nothing to do with anything. A larger count extends them."""
    check_count("count", count)
    return np.random.default_rng([rng, 1]).standard_normal((count, rows)).T
