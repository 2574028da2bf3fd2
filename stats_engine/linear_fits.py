"""Linear models fitted to the training rows alone, and scored on the held-out ones."""

import numpy as np
from numpy.typing import ArrayLike
from sklearn.datasets import make_regression

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.least_squares import as_rows
from stats_engine.penalised import Problem, fit_path, pose
from stats_engine.polynomial_fits import without_rounding
from stats_engine.results import Array
from stats_engine.splits import Split, fold_splits


def held_out_misses(
    x: Array, y: Array, split: Split, *, penalty: float | None = None, standardise: bool = True
) -> Array:
    """A row of misses for least squares and, given a penalty, a second for ridge."""
    problem = pose(x[split.train], y[split.train], standardise=standardise)
    _check_unique(problem)
    slopes = problem.least_squares()[None] * problem.y_unit / problem.x_units
    if penalty is not None:
        slopes = np.vstack([slopes, fit_path(problem, [penalty], mix=0).slopes])
    misses = y[split.test] - problem.y_mean - slopes @ (x[split.test] - problem.x_means).T
    return without_rounding(misses, y[split.train])


def least_squares_against_ridge(
    x: ArrayLike, y: ArrayLike, fold: ArrayLike, *, penalty: float, standardise: bool = True
) -> Array:
    """Each fold's mean squared error when it is held out: a row for each of the two models."""
    rows, outcomes = as_rows(x), finite_values("y", y)
    misses = (
        held_out_misses(rows, outcomes, split, penalty=penalty, standardise=standardise)
        for split in fold_splits(fold)
    )
    return np.column_stack([np.mean(each**2, axis=1) for each in misses])


def textbook_regression() -> tuple[Array, Array]:
    """200 simulated rows of 15 independent predictors, of which 8 matter."""
    return make_regression(200, 15, n_informative=8, noise=15.0, random_state=42)


def _check_unique(problem: Problem) -> None:
    if (columns := problem.x_means.size) >= problem.n:
        raise NoAnswer(
            f"Least squares needs more training rows than predictor columns, and here it has "
            f"{problem.n:,} for {columns}, so many fits are equally good. Choose fewer predictors."
        )
    if not problem.unique:
        raise NoAnswer(
            "In the training rows, a predictor is constant or a combination of the others "
            "(collinear), so least squares has no single fit, as when a category with one "
            "member is held out. Leave that predictor out."
        )
