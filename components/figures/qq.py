"""A normal Q–Q plot: its axis, its line, and which of many dots to draw."""

import numpy as np
from numpy.typing import NDArray

from components.figures.axis import Axis
from components.figures.palette import Colour
from components.figures.panel import Panel

_TAIL_DOTS = 15


def normal_axis(reach: float, title: str = "Where a normal value would lie (SDs)") -> Axis:
    return Axis(title, -reach, reach)


def draw_normal_line(panel: Panel, centre: float = 0, slope: float = 1) -> None:
    """The line that normal values follow, labelled on its lower side near its top end."""
    ends = np.array([panel.x.low, panel.x.high])
    panel.line(ends, centre + slope * ends, Colour.THEORY, width=1.5, dash="dash")
    z = panel.x.at(0.94)
    panel.label(z, centre + slope * z - 0.14 * panel.y.span, "normal", Colour.THEORY, "below")


def ranks_to_draw(n: int, count: int) -> NDArray[np.intp]:
    """About `count` ranks from 0. Every one far in a tail is kept, since those tell the most."""
    tail = np.arange(min(n, _TAIL_DOTS))
    even = np.linspace(0, n - 1, min(n, count)).round().astype(np.intp)
    # Between the tail and the even ranks, so that a big sample leaves no gap there.
    bridge = np.geomspace(tail.size, max(tail.size, 4 * n / count), _TAIL_DOTS).astype(np.intp) - 1
    outer = np.minimum(np.append(tail, bridge), n - 1)
    return np.unique(np.concatenate([even, outer, n - 1 - outer]))
