"""How sure is a least-squares fit? Standard errors, tests, intervals and bands.

They are exact if the mean of y is linear in x, and the noise is independent, of equal spread and
normal.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import special

from stats_engine.checks import NoAnswer
from stats_engine.least_squares import LeastSquares, least_squares
from stats_engine.likelihood import aic
from stats_engine.results import Array, Interval, Result
from stats_engine.tails import critical_value, p_value


@dataclass(frozen=True, eq=False, repr=False)
class Coefficient(Result):
    """An estimate, and the two-sided t test of whether its true value is 0."""

    estimate: float
    se: float
    interval: Interval
    t: float
    p_value: float


class Band(NamedTuple):
    """An interval at each x. The level holds at any one x, not at all of them at once."""

    low: Array
    high: Array

    def covers(self, y: Array) -> NDArray[np.bool_]:
        return (self.low <= y) & (y <= self.high)

    def at(self, index: int) -> Interval:
        return Interval(float(self.low[index]), float(self.high[index]))


@dataclass(frozen=True, eq=False, repr=False)
class Regression(Result):
    fit: LeastSquares
    coefficients: tuple[Coefficient, ...]  # The intercept comes first.
    df: int
    residual_sd: float
    confidence: float
    critical_t: float

    @property
    def slope(self) -> Coefficient:
        """Of the first predictor."""
        return self.coefficients[1]

    @property
    def r_squared(self) -> float:
        return self.fit.r_squared

    @property
    def adjusted_r_squared(self) -> float:
        return adjust_r_squared(self.r_squared, self.fit.n, self.fit.slopes.size)

    @property
    def f(self) -> float:
        """The statistic for the test that every slope is 0."""
        explained = max(0.0, self.fit.total_ss - self.fit.residual_ss)
        return explained / self.fit.slopes.size / self.residual_sd**2

    @property
    def f_p_value(self) -> float:
        return float(special.fdtrc(self.fit.slopes.size, self.df, self.f))

    @property
    def log_likelihood(self) -> float:
        return normal_log_likelihood(self.fit.residual_ss, self.fit.n)

    @property
    def aic(self) -> float:
        """Counts the coefficients, intercept included. R also counts the noise, for 2 more."""
        return float(aic(self.log_likelihood, len(self.coefficients)))

    @property
    def bic(self) -> float:
        return float(np.log(self.fit.n)) * len(self.coefficients) - 2 * self.log_likelihood

    def mean_band(self, x: ArrayLike) -> Band:
        """The confidence interval for the mean of y at each x."""
        return self._band(x, self.fit.leverage(x))

    def prediction_band(self, x: ArrayLike) -> Band:
        """The interval for one new y at each x, which adds that observation's own noise."""
        return self._band(x, 1 + self.fit.leverage(x))

    def _band(self, x: ArrayLike, variance: Array) -> Band:
        centre, margin = self.fit.predict(x), self.critical_t * self.residual_sd * np.sqrt(variance)
        return Band(centre - margin, centre + margin)


def regress(x: ArrayLike, y: ArrayLike, *, confidence: float = 0.95) -> Regression:
    """Fit y to one predictor, or to the columns of a matrix, and say how sure the fit is."""
    return infer(least_squares(x, y), confidence=confidence)


def infer(fit: LeastSquares, *, confidence: float = 0.95) -> Regression:
    df = fit.n - fit.slopes.size - 1
    _check_scatter(fit, df)
    residual_sd, critical_t = (
        float(np.sqrt(fit.residual_ss / df)),
        critical_value(confidence, df=df),
    )

    def coefficient(estimate: float, variance: float) -> Coefficient:
        se = residual_sd * float(np.sqrt(variance))
        interval = Interval(estimate - critical_t * se, estimate + critical_t * se)
        return Coefficient(estimate, se, interval, estimate / se, p_value(estimate / se, df=df))

    estimates = [fit.intercept, *fit.slopes.tolist()]
    variances = [*fit.leverage(np.zeros((1, fit.slopes.size))), *(fit.whitener**2).sum(axis=1)]
    coefficients = tuple(map(coefficient, estimates, variances))
    return Regression(fit, coefficients, df, residual_sd, confidence, critical_t)


def adjust_r_squared(r_squared: float, n: int, predictors: int) -> float:
    """R² less what this many useless predictors would gain on average. It can be negative."""
    if n <= predictors + 1:
        raise NoAnswer("Adjusted R² needs more rows than coefficients.")
    return 1 - (1 - r_squared) * (n - 1) / (n - predictors - 1)


def normal_log_likelihood(residual_ss: float, n: int) -> float:
    """At its maximum, where the noise's variance is the mean squared residual."""
    return float(-n / 2 * (np.log(2 * np.pi * residual_ss / n) + 1))


def _check_scatter(fit: LeastSquares, df: int) -> None:
    if df == 0:
        exact = "A line fits any two" if fit.n == 2 else f"This model fits any {fit.n}"
        raise NoAnswer(
            f"{exact} points exactly, so nothing is left to measure the noise by. "
            "Add at least one more point to get an interval."
        )
    if fit.total_ss == 0:
        raise NoAnswer(
            "Every point has the same y, so the line is flat and there is no variation to explain. "
            "An interval and R² need values of y that differ."
        )
    if fit.perfect and fit.slopes.size > 1:
        raise NoAnswer(
            "The predictors give y exactly, so R² is 1 and there is no scatter to base an interval "
            "or a test on. Perhaps y was calculated from them: leave one out."
        )
    if fit.perfect:
        raise NoAnswer(
            "The points lie exactly on the line, so R² is 1 and there is no scatter to base an "
            "interval or a test on. Move a point off the line, or use data with some noise."
        )
