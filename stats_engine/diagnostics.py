"""Checks on a regression: which points steer it, and which assumptions its residuals deny."""

import math
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.least_squares import ROUNDING, LeastSquares, Line, centred, least_squares
from stats_engine.normality_tests import MOST_FOR_SHAPIRO, shapiro_wilk
from stats_engine.regression import Regression, infer
from stats_engine.results import Array, Result

_FEWEST_FOR_SHAPIRO = 8
_NEGLIGIBLE = 1e-10


@dataclass(frozen=True, eq=False, repr=False)
class Influence(Result):
    """For each point. Its leverage is the share of its own y in its fitted value."""

    leverage: Array
    # Each residual over its own standard error, s √(1 − leverage).
    standardised: Array
    cooks_distance: Array


class Check(NamedTuple):
    """How large a departure from an assumption is, and the p-value for there being none."""

    size: float
    p_value: float


def influence(result: Regression) -> Influence:
    leverage = result.fit.leverage(result.fit.predictors)
    if leverage.max() > 1 - _NEGLIGIBLE:
        raise NoAnswer(
            "One point alone sets the slope, so the line goes through it and its residual tells "
            "us nothing. Add points at other values of x."
        )
    standardised = result.fit.residuals / (result.residual_sd * np.sqrt(1 - leverage))
    cooks = standardised**2 / len(result.coefficients) * leverage / (1 - leverage)
    return Influence(leverage, standardised, cooks)


def variance_inflation(fit: LeastSquares) -> Array:
    """For each predictor, the factor by which the others inflate the variance of its slope."""
    return (fit.whitener**2).sum(axis=1) * ((fit.predictors - fit.x_means) ** 2).sum(axis=0)


def left_over(fit: LeastSquares, column: int) -> tuple[Array, Array]:
    """What the other predictors leave unexplained of this one, and of y.

    The line through these two has the predictor's slope in the whole fit (Frisch–Waugh–Lovell).
    """
    precision = fit.whitener @ fit.whitener[column]
    across = (fit.predictors - fit.x_means) @ (precision / precision[column])
    return across, fit.slopes[column] * across + fit.residuals


def bend_check(fit: LeastSquares) -> Check:
    """The t test of adding x² to a line. The size is the share of the residual SS it removes."""
    parabola = _parabola(fit)
    share = parabola.r_squared
    if share > 1 - _NEGLIGIBLE:
        raise NoAnswer("The points lie exactly on a parabola, so a line is the wrong shape.")
    return Check(share, infer(parabola).coefficients[2].p_value)


def residual_trend(fit: LeastSquares, x: Array) -> Array:
    """At each x, the height of the parabola that best fits the residuals."""
    u = _standard_x(fit, x)
    return _parabola(fit).predict(np.column_stack([u, u**2]))


def fan_check(fit: LeastSquares) -> Check:
    """Koenker's Breusch–Pagan test. The size is the correlation of squared residuals with x."""
    squares = fit.residuals**2 / fit.residual_ss * fit.n
    if squares.std() < _NEGLIGIBLE:
        return Check(0.0, 1.0)
    correlation = float(np.corrcoef(_standard_x(fit, fit.predictors[:, 0]), squares)[0, 1])
    return Check(correlation, float(special.chdtrc(1, fit.n * correlation**2)))


def normal_check(standardised: Array) -> Check:
    """The Shapiro–Wilk test, on every k-th residual if there are many. The size is the skewness."""
    if standardised.size < _FEWEST_FOR_SHAPIRO:
        raise NoAnswer(
            "With so few points the fit itself dictates the shape of the residuals. Judging "
            f"normality needs at least {_FEWEST_FOR_SHAPIRO} points, and far more to judge it well."
        )
    deviations = standardised - standardised.mean()
    skewness = float(np.mean(deviations**3) / np.mean(deviations**2) ** 1.5)
    tested = standardised[:: math.ceil(standardised.size / MOST_FOR_SHAPIRO)]
    if np.ptp(tested) == 0:
        raise NoAnswer("Nearly all of the residuals are the same, so they are far from normal.")
    return Check(skewness, shapiro_wilk(tested).p_value)


def parallel_lines(x: ArrayLike, y: ArrayLike, group: ArrayLike) -> dict[float, Line]:
    """For each group, a line through its means, with the slope that best fits within them all."""
    x, y, group = finite_values("x", x), finite_values("y", y), finite_values("group", group)
    if not x.size == y.size == group.size:
        raise ValueError("x, y and group must be equally long")
    names, member, counts = np.unique(group, return_inverse=True, return_counts=True)
    if names.size < 2:
        raise NoAnswer("Splitting needs points in two or more groups.")
    centre, deviations = centred(np.array([x, y]).T)
    means = np.column_stack([np.bincount(member, part) / counts for part in deviations.T])
    across, up = (deviations - means[member]).T
    if np.abs(across).max() <= _NEGLIGIBLE * np.ptp(x) + ROUNDING * np.abs(x).max():
        raise NoAnswer("Within each group x does not vary, so there is no slope within groups.")
    slope = float(across @ up / (across @ across))
    places = (centre + means).tolist()
    return {name: Line(a, b, slope) for name, (a, b) in zip(names.tolist(), places, strict=True)}


def _parabola(fit: LeastSquares) -> LeastSquares:
    u = _standard_x(fit, fit.predictors[:, 0])
    if fit.n >= 4:
        with suppress(NoAnswer):  # With only two values of x, x² is a line in x, or constant.
            return least_squares(np.column_stack([u, u**2]), fit.residuals)
    raise NoAnswer("Testing for a bend needs four points, at three or more values of x.")


def _standard_x(fit: LeastSquares, x: Array) -> Array:
    """In SDs from the mean of the data's x."""
    if fit.slopes.size != 1:
        raise ValueError(f"fit must have one predictor, got {fit.slopes.size}")
    return (x - fit.x_means[0]) * np.sqrt(fit.n) * abs(fit.whitener[0, 0])
