"""S-shaped curves in one predictor: how well any one fits, and how the best one varies by luck."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from stats_engine.checks import check_count
from stats_engine.least_squares import Line
from stats_engine.likelihood import binned, tally
from stats_engine.logistic import log_chances, overlap, sigmoid
from stats_engine.results import Array
from stats_engine.simulation import Repetitions, Seed
from stats_engine.tails import critical_value

# Simulated x runs from 0 to twice this, and the true chance here is a half.
MIDDLE = 5.0
_MOST_STEPS = 60


def slope_hill(x: Array, outcomes: Array, through: Line, slopes: Array) -> Array:
    """The log-likelihood as a line of log-odds turns about its point. A big sample is binned."""
    total = np.zeros(slopes.size)
    for label in 0, 1:
        values, counts = binned(tally(x[outcomes == label]))
        total += log_chances(through.y + np.outer(slopes, values - through.x), label) @ counts
    return total


def true_chance(x: Array, slope: float) -> Array:
    return sigmoid(slope * (x - MIDDLE))


def simulate(slope: float, n: int, *, rng: Seed = None) -> tuple[Array, Array]:
    """Random x, and one toss of each one's coin. Another slope, or a larger n, keeps the luck."""
    place, luck = np.random.default_rng(rng).random((n, 2)).T
    x = 2 * MIDDLE * place
    return x, (luck < true_chance(x, slope)).astype(np.float64)


class ManyFits(NamedTuple):
    """One entry for each sample. All three are NaN where the likelihood has no maximum."""

    at_middle: Array  # The log-odds there.
    slopes: Array
    ses: Array

    @property
    def exists(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.slopes)

    def covers(self, slope: float, confidence: float = 0.95) -> NDArray[np.bool_]:
        """For each fit that exists, whether its Wald interval holds this slope."""
        return (np.abs(self.slopes - slope) <= critical_value(confidence) * self.ses)[self.exists]


def fit_many(x: Array, outcomes: Array) -> ManyFits:
    """Newton's method on every row of outcomes at once. scikit-learn takes 2 ms for each."""
    powers = (x - MIDDLE) ** np.arange(3)[:, None]
    found = np.full((len(outcomes), 3), np.nan)
    climbing = np.flatnonzero(overlap(x, outcomes) > 0)
    found[climbing] = 0
    for _ in range(_MOST_STEPS):
        chances = sigmoid(found[climbing, :2] @ powers[:2])
        rise, tilt = powers[:2] @ (outcomes[climbing] - chances).T
        a, b, c = powers @ (chances * (1 - chances)).T  # The curvature is [[a, b], [b, c]].
        steps = np.array([c * rise - b * tilt, a * tilt - b * rise]) / (a * c - b**2)
        found[climbing, :2] += steps.T
        found[climbing, 2] = np.sqrt(a / (a * c - b**2))
        climbing = climbing[np.abs(steps).max(axis=0) > 1e-6]
        if not climbing.size:
            return ManyFits(*found.T)
    raise ArithmeticError("Newton's method did not settle")


class Experiment:
    """Samples at n evenly spaced values of x, from one true slope."""

    def __init__(self, slope: float, n: int, *, rng: Seed = None) -> None:
        check_count("n", n, least=2)
        self.x = (np.arange(n) + 0.5) * 2 * MIDDLE / n

        def draw(rng: Generator, count: int) -> Array:
            luck = rng.random((n, count)).T
            return (luck < true_chance(self.x, slope)).astype(np.float64)

        self.samples = Repetitions(draw, cost=10 * n, rng=rng, block=100)

    def accumulate(self, count: int) -> Iterator[ManyFits]:
        """The fits so far, after each short step."""
        for rows in self.samples.accumulate(lambda y: np.transpose(fit_many(self.x, y)), count):
            yield ManyFits(*rows.reshape(-1, 3).T)
