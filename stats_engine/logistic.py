"""Logistic regression by unpenalised maximum likelihood, with Wald tests and intervals."""

import warnings
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike
from scipy import linalg, special
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.least_squares import as_rows, least_squares
from stats_engine.likelihood import aic
from stats_engine.regression import Band
from stats_engine.results import Array, Interval, Result
from stats_engine.tails import critical_value, p_value

# If one more Newton step moves no row's log-odds by as much as 1, a maximum provably exists.
# Under separation, each step moves some row by at least that much, for ever.
_SETTLED = 1e-3
# A direction with less curvature than this share of the greatest is flat but for rounding.
_FLAT = 1e-14


class Separated(NoAnswer):
    """A boundary leaves no row on its wrong side, so the likelihood has no finite maximum."""


@dataclass(frozen=True, eq=False, repr=False)
class Wald(Result):
    """A coefficient in log-odds, and the two-sided z test of whether its true value is 0."""

    estimate: float
    se: float
    interval: Interval
    z: float
    p_value: float


@dataclass(frozen=True, eq=False, repr=False)
class Logistic(Result):
    outcomes: Array
    fitted_log_odds: Array
    # The log-odds at the predictors' means, then the slopes. A large offset is harmless from there.
    x_means: Array
    centred: Array = field(repr=False)
    # W with WWᵀ = the covariance of `centred`: the inverse of the log-likelihood's curvature.
    root: Array = field(repr=False)
    confidence: float

    @property
    def coefficients(self) -> tuple[Wald, ...]:
        """The intercept comes first."""
        contrasts = np.eye(self.centred.size)
        contrasts[0, 1:] = -self.x_means
        rows = zip(*(part.tolist() for part in self._wald(contrasts)), strict=True)
        return tuple(
            Wald(b, se, Interval(low, high), b / se, p_value(b / se)) for b, se, low, high in rows
        )

    @property
    def odds_ratios(self) -> Array:
        """What one more unit of each predictor multiplies the odds by."""
        with np.errstate(over="ignore"):
            return np.exp(self.centred[1:])

    @property
    def log_likelihood(self) -> float:
        return float(log_chances(self.fitted_log_odds, self.outcomes).sum())

    @property
    def log_loss(self) -> float:
        return -self.log_likelihood / self.outcomes.size

    @property
    def deviance(self) -> float:
        return -2 * self.log_likelihood

    @property
    def null_deviance(self) -> float:
        return -2 * one_coin_log_likelihood(self.outcomes)

    @property
    def aic(self) -> float:
        return float(aic(self.log_likelihood, self.centred.size))

    @property
    def mcfadden_r_squared(self) -> float:
        return 1 - self.deviance / self.null_deviance

    @property
    def training_accuracy(self) -> float:
        """Calling yes above a chance of 0.5, on the very rows that were fitted."""
        return float(np.mean((self.fitted_log_odds > 0) == self.outcomes))

    def log_odds(self, x: ArrayLike) -> Array:
        return self._contrasts(x) @ self.centred

    def probability(self, x: ArrayLike) -> Array:
        return sigmoid(self.log_odds(x))

    def log_odds_band(self, x: ArrayLike) -> Band:
        """Its sigmoid is the interval for the chance at each x, and stays between 0 and 1."""
        return Band(*self._wald(self._contrasts(x))[2:])

    def _contrasts(self, x: ArrayLike) -> Array:
        rows = as_rows(x)
        if rows.shape[1] != self.x_means.size:
            raise ValueError(f"x must have {self.x_means.size} columns, got {rows.shape[1]}")
        return np.column_stack([np.ones(len(rows)), rows - self.x_means])

    def _wald(self, contrasts: Array) -> tuple[Array, Array, Array, Array]:
        estimate, se = contrasts @ self.centred, np.linalg.norm(contrasts @ self.root, axis=1)
        margin = critical_value(self.confidence) * se
        return estimate, se, estimate - margin, estimate + margin


def sigmoid(log_odds: ArrayLike) -> Array:
    """The chance with these log-odds: 1 / (1 + e^−z)."""
    return special.expit(log_odds)


def logit(chance: ArrayLike) -> Array:
    """The log-odds of a chance: log(p / (1 − p))."""
    return special.logit(chance)


def log_chances(log_odds: ArrayLike, outcomes: ArrayLike) -> Array:
    """The log of the chance given to what happened: log p for a yes, log(1 − p) for a no."""
    return special.log_expit(np.where(outcomes, log_odds, np.negative(log_odds)))


def one_coin_log_likelihood(outcomes: Array) -> float:
    """Of the best model with no predictors, which gives every row the overall share of yes."""
    share = outcomes.mean()
    return -outcomes.size * float(special.entr(share) + special.entr(1 - share))


def overlap(x: Array, outcomes: Array) -> Array:
    """How far the two classes overlap along x, for each row of outcomes. 0 or less: separated."""
    classes = outcomes == 1, outcomes == 0
    first = [np.where(rows, x, np.inf).min(axis=-1, initial=np.inf) for rows in classes]
    last = [np.where(rows, x, -np.inf).max(axis=-1, initial=-np.inf) for rows in classes]
    return np.minimum(last[0] - first[1], last[1] - first[0])


def logistic(x: ArrayLike, y: ArrayLike, *, confidence: float = 0.95) -> Logistic:
    """Fit 0/1 outcomes to one predictor, or to the columns of a matrix, which may have none."""
    predictors, outcomes = as_rows(x), finite_values("y", y)
    n, count = predictors.shape
    if n != outcomes.size:
        raise ValueError(f"x and y must be equally long, got {n} and {outcomes.size}")
    _check_classes(outcomes)
    if n <= count:
        raise NoAnswer(
            f"These {n} rows cannot settle {count + 1} coefficients. Use fewer predictors."
        )

    # On uncorrelated predictors of variance 1, the solver's tolerance means the same in any units.
    x_means, to_slopes = np.empty(0), np.eye(count + 1)
    if count:
        line = least_squares(predictors, outcomes)  # Refuses constant and collinear predictors.
        x_means, to_slopes[1:, 1:] = line.x_means, np.sqrt(n) * line.whitener
    if any(overlap(column, outcomes) <= 0 for column in predictors.T):
        raise _separated()
    design = np.column_stack([np.ones(n), predictors - x_means]) @ to_slopes
    best = _maximise(design, outcomes)

    log_odds = design @ best
    chance, other = sigmoid(log_odds), sigmoid(-log_odds)
    curvatures, axes = np.linalg.eigh(design.T @ (design * (chance * other)[:, None]))
    if curvatures[0] <= _FLAT * curvatures[-1]:
        raise _unsettled(count)
    root = axes / np.sqrt(curvatures)
    step = root @ root.T @ (design.T @ np.where(outcomes, other, -chance))
    if np.abs(design @ step).max() > _SETTLED:
        raise _unsettled(count)
    return Logistic(outcomes, log_odds, x_means, to_slopes @ best, to_slopes @ root, confidence)


def _maximise(design: Array, outcomes: Array) -> Array:
    # By default scikit-learn penalises the slopes, and stops with only three digits right.
    model = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-13, fit_intercept=False)
    with warnings.catch_warnings():  # The caller checks for itself that this is the top.
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.simplefilter("ignore", linalg.LinAlgWarning)
        return model.fit(design, outcomes).coef_[0]


def _check_classes(outcomes: Array) -> None:
    if not ((outcomes == 0) | (outcomes == 1)).all():
        raise ValueError("y must hold only 0 and 1")
    fewer = min(outcomes.sum(), outcomes.size - outcomes.sum())
    if fewer == 0:
        raise NoAnswer("A fit needs rows with each outcome, and here one outcome never occurs.")
    if fewer == 1:
        raise NoAnswer(
            "One outcome occurs only once, so any fit would describe that single row, and its "
            "intervals would mean nothing. Each outcome needs several rows."
        )


def _separated() -> Separated:
    return Separated(
        "A boundary splits the two outcomes with no row on the wrong side, which is called "
        "separation. A steeper curve then always fits better, so there is no best slope."
    )


def _unsettled(count: int) -> NoAnswer:
    if count > 1:
        return _separated()
    return NoAnswer("The likelihood is too flat to find its top. Look for a wild value of x.")
