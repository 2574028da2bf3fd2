"""Axes and slider ranges in the data's own units. They come from the table before any edit."""

import math
from typing import NamedTuple

from components.controls.steps import round_step, snapped
from components.data import Rows
from components.figures import Axis
from stats_engine.gp_data import rough_scales


class Range(NamedTuple):
    low: float
    default: float
    high: float
    step: float


class Units(NamedTuple):
    x: Axis
    y: Axis
    prior_mean: float
    # Where the linear kernel's lines pivot.
    centre: float
    length: Range
    amplitude: Range
    noise: Range
    period: Range
    long: Range
    at: Range
    x1: Range
    x2: Range


SENSOR = Units(
    Axis("Time (x)", 0, 13),
    Axis("Sensor reading", -5.5, 7.5),
    prior_mean=0,
    centre=5,
    length=Range(0.2, 1.5, 20, 0.01),
    amplitude=Range(0.1, 2.0, 10, 0.01),
    noise=Range(0.01, 0.15, 3, 0.001),
    period=Range(1, 6.3, 13, 0.1),
    long=Range(0.2, 10.0, 50, 0.01),
    at=Range(0, 4.5, 13, 0.1),
    x1=Range(0, 4.0, 13, 0.1),
    x2=Range(0, 5.0, 13, 0.1),
)


def units_for(rows: Rows) -> Units:
    (x, y), (x_column, y_column) = rows.values, rows.columns
    width, mean, sd, noise = rough_scales(x, y)
    first = float(x.min())
    width = max(width, 1e-11 * abs(first))  # A link keeps 15 digits, and a slider needs steps.
    # The room on the right is for seeing what the model makes of the unknown.
    across = Axis(x_column.label, first - 0.05 * width, first + 1.3 * width)
    up = Axis.around(y_column.label, y, [mean - 2.2 * sd, mean + 2.2 * sd], margin=0.15)

    def place(share: float) -> Range:
        return _even(across.low, first + share * width, across.high)

    return Units(
        across,
        up,
        prior_mean=mean,
        centre=first + width / 2,
        length=_logarithmic(width / 100, width / 8, 5 * width),
        amplitude=_logarithmic(sd / 20, sd, 20 * sd),
        noise=_logarithmic(sd / 200, noise, 3 * sd),
        period=_even(width / 30, width / 2, width),
        long=_logarithmic(width / 100, width / 2, 5 * width),
        at=place(0.5),
        x1=place(0.4),
        x2=place(0.5),
    )


def _logarithmic(low: float, default: float, high: float) -> Range:
    low, default, high = float(f"{low:.1g}"), float(f"{default:.2g}"), float(f"{high:.1g}")
    return Range(low, default, high, low / 10)


def _even(low: float, default: float, high: float) -> Range:
    step = round_step((high - low) / 60)
    low, high = snapped(low, step, math.ceil), snapped(high, step, math.floor)
    return Range(low, snapped(default, step), high, step)


def learning_axis(units: Units) -> Axis:
    """Closer in on the sensor's readings, which must show against their noise."""
    return Axis(units.y.title, -2.5, 6) if units is SENSOR else units.y
