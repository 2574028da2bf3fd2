"""A stack of intervals from repeated samples, with those that miss the truth picked out."""

import numpy as np

from components.figures.palette import Colour
from components.figures.panel import Panel
from stats_engine.results import Array


def draw_intervals(
    panel: Panel, low: Array, high: Array, estimates: Array, truth: float, *, label: str = ""
) -> int:
    """Draw one row for each interval, from the top down, and return how many miss.

    A miss is thicker, and has a cross where the others have a dot. `label` names the truth's
    line. About 40 intervals still read on a phone.
    """
    missed = (high < truth) | (low > truth)
    estimates = np.clip(estimates, panel.x.at(0.01), panel.x.at(0.99))  # A far miss still shows.
    top = 0.88 if label else 1
    rows = panel.y.low + panel.y.span * top * (1 - (np.arange(low.size) + 0.5) / low.size)
    for chosen, colour, width, symbol, size in (
        (~missed, Colour.SIMULATED, 1.5, "circle", 4),
        (missed, Colour.EXTREME, 3, "x", 9),
    ):
        y = rows[chosen]
        panel.segments((low[chosen], high[chosen]), (y, y), colour, width=width)
        panel.points(estimates[chosen], y, colour, size=size, symbol=symbol)
    panel.vline(truth, Colour.TRUTH, width=2, dash="solid")
    if label:
        panel.label(truth, panel.y.high, label, Colour.TRUTH, "right")
    return int(missed.sum())
