"""Choosing λ: by cross-validation, or by AIC."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.least_squares import as_rows
from stats_engine.penalised import Path, fit_path, pose
from stats_engine.results import Array, Result
from stats_engine.splits import fold_splits

# A share of the variance this small is left over only by rounding.
_EXACT = 1e-11


@dataclass(frozen=True, eq=False, repr=False)
class Validation(Result):
    # The mean squared error on each held-out fold (rows), at each λ (columns).
    errors: Array

    @property
    def mean(self) -> Array:
        return self.errors.mean(axis=0)

    @property
    def standard_error(self) -> Array:
        """Only rough, because the folds share training rows."""
        return self.errors.std(axis=0, ddof=1) / np.sqrt(len(self.errors))

    @property
    def best(self) -> int:
        return int(self.mean.argmin())


def cross_validate(
    x: ArrayLike,
    y: ArrayLike,
    fold: ArrayLike,
    penalties: ArrayLike,
    *,
    mix: float,
    standardise: bool = True,
) -> Iterator[Validation]:
    """The errors so far, after each fold from the second on.

    Means and SDs come from a fold's training rows alone. λ is for all the rows, so each fold
    takes its share: that keeps the charge for each row the same.
    """
    rows, outcome, errors = as_rows(x), finite_values("y", y), []
    for train, test in fold_splits(fold):
        problem = pose(
            rows[train], outcome[train], standardise=standardise, standardise_y=standardise
        )
        path = fit_path(problem, np.asarray(penalties) * train.size / outcome.size, mix=mix)
        errors.append(np.mean((outcome[test] - path.predict(rows[test])) ** 2, axis=1))
        if len(errors) > 1:
            yield Validation(np.array(errors))


def path_aic(path: Path) -> Array:
    """n ln(2π s²) + RSS / s² + 2 df, where s² is the noise's variance by plain least squares."""
    problem = path.problem
    misses = problem.y - problem.x @ problem.least_squares()
    spare = problem.n - problem.rank - 1
    if spare < 1 or misses @ misses <= _EXACT * (problem.y @ problem.y):
        raise NoAnswer(
            "Least squares fits these rows exactly, which leaves AIC no measure of the noise."
        )
    variance = misses @ misses * problem.y_unit**2 / spare
    misfit = problem.n * np.log(2 * np.pi * variance) + path.residual_ss / variance
    return misfit + 2 * path.effective_df()
