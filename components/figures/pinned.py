"""Dots that stay in sight: one beyond the top or the bottom of the axis waits at the edge."""

import numpy as np
from numpy.typing import NDArray

from components.figures.palette import Colour
from components.figures.panel import Panel
from stats_engine.results import Array


def pin_to_edges(panel: Panel, x: Array, y: Array) -> NDArray[np.bool_]:
    """Draw an arrowhead for each dot that is off the scale, and return which are left to draw."""
    # An axis that starts at 0 has nothing below it.
    above, below = y > panel.y.at(0.97), (y < panel.y.at(0.03)) & (panel.y.low != 0)
    panel.points(x[above], panel.y.at(0.95), Colour.EXTREME, size=12, symbol="triangle-up")
    panel.points(x[below], panel.y.at(0.05), Colour.EXTREME, size=12, symbol="triangle-down")
    return ~(above | below)
