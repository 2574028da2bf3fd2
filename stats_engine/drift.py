"""Validating on rows from the training period, and on rows from after it."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from stats_engine.checks import NoAnswer, finite_values
from stats_engine.least_squares import as_rows
from stats_engine.linear_fits import held_out_misses
from stats_engine.results import Array, Result
from stats_engine.splits import Split

HELD_OUT = 0.3
LAST_MONTH = 40
CUSTOMERS_A_MONTH = 200


class Scored(NamedTuple):
    """The time and the squared error of each held-out row."""

    time: Array
    squares: Array

    @property
    def error(self) -> float:
        return float(self.squares.mean())

    def by_period(self, edges: Array) -> tuple[Array, Array]:
        """The mean time and mean squared error in each period that has any rows."""
        counts, times, squares = (
            np.histogram(self.time, edges, weights=each)[0] for each in (None, *self)
        )
        seen = counts > 0
        return times[seen] / counts[seen], squares[seen] / counts[seen]


@dataclass(frozen=True, eq=False, repr=False)
class Backtest(Result):
    trained_on: int
    in_time: Scored
    out_of_time: Scored


def backtest(
    time: ArrayLike, x: ArrayLike, y: ArrayLike, *, today: float, window: float = 0, rng: int
) -> Backtest:
    """Fit least squares as it could have been fitted `today`, and score that one fit twice.

    A row's outcome is known `window` after its time. Each row known by today is held out with
    chance 0.3, as the in-time test. The rows after today are the out-of-time test.
    """
    time, rows, y = finite_values("time", time), as_rows(x), finite_values("y", y)
    if not time.size == len(rows) == y.size or window < 0:
        raise ValueError("time, x and y must be equally long, and window must be 0 or more")
    known, held = time <= today - window, np.random.default_rng(rng).random(time.size) < HELD_OUT
    train, inside, later = map(np.flatnonzero, (known & ~held, known & held, time > today))
    if min(train.size, inside.size, later.size) < 2:
        raise NoAnswer(
            f"This leaves {train.size:,} rows to train on, {inside.size:,} to test in time and "
            f"{later.size:,} out of time, and each needs at least two. Move “today”, shorten the "
            "performance window, or add rows."
        )
    squares = held_out_misses(rows, y, Split(train, np.append(inside, later)))[0] ** 2
    first, second = np.split(squares, [inside.size])
    return Backtest(train.size, Scored(time[inside], first), Scored(time[later], second))


def drifting_customers(drift: float, *, rng: int) -> tuple[Array, Array, Array]:
    """Month, two predictors and spending. At a drift of 1, the second wholly takes over.

    No column's own distribution changes: only how spending depends on the predictors.
    """
    month = np.repeat(np.arange(LAST_MONTH + 1.0), CUSTOMERS_A_MONTH)
    first, second, noise = np.random.default_rng([rng, 1]).standard_normal((3, month.size))
    angle = drift * np.pi / 2 * month / LAST_MONTH
    spending = 100 + 20 * (np.cos(angle) * first + np.sin(angle) * second) + 10 * noise
    return month, np.column_stack([first, second]), spending
