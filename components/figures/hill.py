"""A likelihood as a hill, with the learner's own value as a handle to drag along it."""

import math

import numpy as np

from components.figures.palette import Colour
from components.figures.panel import Panel
from components.wording import number
from stats_engine.results import Array


def from_log(log_value: float, digits: int = 4) -> str:
    """The number with this natural log, even if it is too small or too large for a float."""
    if abs(log_value) < 600:
        return number(math.exp(log_value), digits)
    if abs(log_value) > 1e9:
        return "under 1e−300" if log_value < 0 else "over 1e300"
    power, rest = divmod(log_value / math.log(10), 1)
    mantissa, carry = f"{10**rest:.{digits - 1}e}".split("e")
    return f"{mantissa}e{int(power) + int(carry)}".replace("-", "−")


def draw_hill(panel: Panel, x: Array, heights: Array) -> None:
    heights = np.maximum(heights, panel.y.low - panel.y.span)
    panel.band(x, panel.y.low - panel.y.span, heights, Colour.SAMPLE, opacity=0.1)
    panel.line(x, heights, Colour.SAMPLE, width=2.5)


def draw_climber(panel: Panel, control: str, x: float, height: float, text: str) -> None:
    """It stays on the chart, and within reach, however far down the hill goes."""
    y = max(height, panel.y.at(0.03))
    symbol = "triangle-down" if height < panel.y.low else "diamond"
    panel.points(x, y, Colour.GUESS, size=20, symbol=symbol)
    panel.grip(control, x, y)
    panel.label(x, min(y + panel.y.span / 14, panel.y.high), text, Colour.GUESS)
