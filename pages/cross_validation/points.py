"""The points that the first two views fit curves to, and how errors are drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from components.controls import IntSlider, Settings, Slider
from components.data import ColumnChoice, DataChoice, rows_of
from components.data.design import Design
from components.export import array_code
from components.figures import Axis, Colour, Panel
from components.wording import sentences
from stats_engine import NoAnswer
from stats_engine.polynomial_fits import wave_sample
from stats_engine.results import Array

MOST_DEGREE = 12
_SIMULATED_Y = Axis("Outcome y", 8, 92, ticks={20: "20", 50: "50", 80: "80"})
MSE = "Mean squared error"


class Points(NamedTuple):
    x: Array
    y: Array
    across: Axis
    up: Axis
    # The top of an axis of errors: well above the error of a flat line.
    ceiling: float
    note: str = ""


class Curved(Settings):
    noise = Slider(
        "Noise (SD about the curve)",
        1.0,
        12.0,
        default=6.0,
        step=0.5,
        place="more",
        when=lambda s: s.simulated,
    )
    data = DataChoice(
        {
            "countries": {"x": "gdp", "y": "life"},
            "diabetes": {"x": "bmi", "y": "progression"},
            "tips": {"x": "bill", "y": "tip"},
        },
        others={"simulated": "Simulated: a wave plus noise"},
    )
    x = ColumnChoice("Predictor x")
    y = ColumnChoice("Outcome y", besides=("x",))
    # Each view declares its own.
    n: IntSlider
    seed: int

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    @cached_property
    def points(self) -> Points:
        if self.simulated:
            x, y = wave_sample(self.n, self.noise, rng=self.seed)
            return Points(x, y, Axis("Predictor x", -0.2, 10.2), _SIMULATED_Y, 280)
        rows = rows_of(self, "x", "y")
        if self.x == self.y:
            raise NoAnswer("A column predicts itself perfectly. Choose two different columns.")
        (x, y), (across, up) = rows.values, (column.label for column in rows.columns)
        axes = Axis.around(across, x, margin=0.03), Axis.around(up, y, margin=0.15)
        return Points(x, y, *axes, 1.6 * flat_error(y), rows.note)


def flat_error(y: Array) -> float:
    """The mean squared error of always predicting the mean."""
    if np.ptp(y) == 0:
        raise NoAnswer("The outcome is the same in every row, so there is nothing to predict.")
    return float(y.var())


@contextmanager
def naming_the_column(design: Design) -> Iterator[None]:
    """The engine sees no names, so its advice about a predictor cannot say which."""
    try:
        yield
    except NoAnswer as advice:
        design.name_the_redundant()
        raise NoAnswer(sentences(str(advice), design.lone_note)) from advice


def table_code(x: Array, y: Array) -> str:
    """Several predictors, with categories already made into 0/1 columns."""
    return f"X = {array_code(x.ravel())}.reshape({x.shape})\ny = {array_code(y)}"


def points_code(s: Curved) -> str:
    return f"x = {array_code(s.points.x)}\ny = {array_code(s.points.y)}"


def draw_errors(
    panel: Panel, x: ArrayLike, errors: ArrayLike, colour: Colour, symbol: str, size: float
) -> bool:
    """Errors up the y axis. Any too large for it become arrowheads; returns whether some did."""
    x, errors = np.broadcast_arrays(np.atleast_1d(x), errors)
    over = errors > panel.y.at(0.97)
    panel.points(x[~over], errors[~over], colour, size=size, symbol=symbol)
    panel.points(x[over], panel.y.at(0.95), colour, size=size + 2, symbol="triangle-up")
    return bool(over.any())
