"""The same regression on many fresh samples: how the slope varies, and how often intervals cover.

Every sample has the same x, as the textbook formulas suppose; only the noise is drawn anew.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stats_engine.checks import NoAnswer, check_count, check_fraction, finite_values
from stats_engine.linear_model import LinearModel
from stats_engine.regression import Band
from stats_engine.results import Array, Result
from stats_engine.simulation import Repetitions, Seed
from stats_engine.tails import critical_value

Estimator = Literal["least_squares", "halves", "ends"]


@dataclass(frozen=True, eq=False, repr=False)
class RepeatedFits(Result):
    """Each array but `x` has one entry for each sample."""

    model: LinearModel
    x: Array
    confidence: float
    mean_y: Array
    residual_sd: Array
    # The standard normal behind one more observation, made after the fit.
    next_normal: Array
    # By each of the estimators of `slope_weights`.
    slopes_by: dict[Estimator, Array]

    @property
    def critical_t(self) -> float:
        return critical_value(self.confidence, df=self.x.size - 2)

    @property
    def slopes(self) -> Array:
        return self.slopes_by["least_squares"]

    @property
    def standard_errors(self) -> Array:
        """The slope's, as each sample reports it."""
        return self.residual_sd / np.sqrt(_sum_of_squares(self.x))

    @property
    def textbook_sd(self) -> float:
        """σ / √Σ(x − x̄)²: the SD of the slopes if the noise is independent and of equal spread."""
        return float(self.model.noise / np.sqrt(_sum_of_squares(self.x)))

    def slope_intervals(self) -> Band:
        margin = self.critical_t * self.standard_errors
        return Band(self.slopes - margin, self.slopes + margin)

    def slope_covered(self) -> NDArray[np.bool_]:
        return self.slope_intervals().covers(np.array(self.model.slope))

    def predict(self, at: ArrayLike) -> Array:
        """One row for each sample, and one column for each x."""
        return self.mean_y[:, None] + np.outer(self.slopes, np.subtract(at, self.x.mean()))

    def mean_covered(self, at: ArrayLike) -> NDArray[np.bool_]:
        """Whether each sample's band for the mean holds the true mean at each x."""
        at = np.atleast_1d(np.asarray(at, dtype=np.float64))
        return np.abs(self.model.mean(at) - self.predict(at)) <= self._margin(at, own_noise=0)

    def new_point_side(self, at: ArrayLike) -> Array:
        """Where a new point at each x falls: above its band (1), inside (0) or below (−1)."""
        at = np.atleast_1d(np.asarray(at, dtype=np.float64))
        miss = self.model.fresh(at, self.next_normal[:, None]) - self.predict(at)
        return np.sign(miss) * (np.abs(miss) > self._margin(at, own_noise=1))

    def _margin(self, at: Array, *, own_noise: float) -> Array:
        leverage = 1 / self.x.size + (at - self.x.mean()) ** 2 / _sum_of_squares(self.x)
        return self.critical_t * np.outer(self.residual_sd, np.sqrt(own_noise + leverage))


class Experiment:
    """An endless, fixed sequence of samples from a model, all at the same x."""

    def __init__(self, model: LinearModel, x: ArrayLike, *, rng: Seed = None) -> None:
        self.model, self.x = model, finite_values("x", x)
        n = self.x.size
        if n < 3 or np.ptp(self.x) == 0:
            raise ValueError("x must hold at least 3 values, not all the same")
        if model.noise == 0:
            raise NoAnswer(
                "With no noise every sample is the same, and so is every fit. Add some noise."
            )
        self._weights = slope_weights(self.x)
        # Drawn point by point, so that a larger n extends each sample. Column 0 is the next point.
        self._normals = Repetitions(
            lambda block, count: block.standard_normal((n + 1, count)).T, cost=3 * n, rng=rng
        )

    def sample(self, index: int) -> Array:
        """The y of one sample, counted from 0."""
        return self.model.sample(self.x, self._normals[index][1:])

    def accumulate(self, count: int, *, confidence: float = 0.95) -> Iterator[RepeatedFits]:
        """The fits so far, after each short step, ending with all `count` of them."""
        check_count("count", count)
        check_fraction("confidence", confidence)
        for rows in self._normals.accumulate(self._fit, count):
            mean_y, sd, normal, *slopes = rows.reshape(-1, 3 + len(self._weights)).T
            slopes_by = dict(zip(self._weights, slopes, strict=True))
            yield RepeatedFits(self.model, self.x, confidence, mean_y, sd, normal, slopes_by)

    def fits(self, count: int, *, confidence: float = 0.95) -> RepeatedFits:
        *_, fits = self.accumulate(count, confidence=confidence)
        return fits

    def _fit(self, normals: Array) -> Array:
        y = self.model.sample(self.x, normals[:, 1:])
        mean_y, slopes = y.mean(axis=1), [y @ weights for weights in self._weights.values()]
        residuals = y - mean_y[:, None] - np.outer(slopes[0], self.x - self.x.mean())
        residual_sd = np.sqrt(np.einsum("ij,ij->i", residuals, residuals) / (self.x.size - 2))
        return np.column_stack([mean_y, residual_sd, normals[:, 0], *slopes])


def slope_weights(x: Array) -> dict[Estimator, Array]:
    """Three linear, unbiased estimates of a slope, each as the w in Σ wᵢ yᵢ.

    They are least squares, the line through the means of the left and right halves, and the line
    through the first and last points.
    """
    rank = np.argsort(np.argsort(x, kind="stable")) - (x.size - 1) / 2
    contrasts: dict[Estimator, Array] = {
        "least_squares": x - x.mean(),
        "halves": np.sign(rank),
        "ends": np.sign(rank) * (np.abs(rank) == rank.max()),
    }
    return {name: each / (each @ (x - x.mean())) for name, each in contrasts.items()}


def _sum_of_squares(x: Array) -> float:
    return float(x.size * x.var())
