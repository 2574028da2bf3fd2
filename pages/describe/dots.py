"""Values as dots stacked on a line, or as a histogram once they are too many."""

import numpy as np

from components.figures import Axis, Colour, Panel
from components.figures.pile import MOST_DOTS
from stats_engine.results import Array

FEW = 30
_BINS = 60


class Dots:
    """Each dot sits in the lowest row with room for it. A crowd is tidied into columns first.

    They take the heights from `floor` to `ceiling`. Among equal values, the last is on top.
    """

    def __init__(self, panel: Panel, values: Array, floor: float, ceiling: float) -> None:
        self.panel, self.values, self.floor, self.ceiling = panel, values, floor, ceiling
        self.dotted = values.size <= MOST_DOTS
        self.size = 19 if values.size <= FEW else 9
        width = panel.x.span / (50 if values.size <= FEW else 100)
        is_crowd = FEW < values.size <= MOST_DOTS
        self.x = _columns(values, width) if is_crowd else values
        rows = _rows(self.x, width) if self.dotted else np.zeros(values.size)
        row_height = min((ceiling - floor) / (rows.max() + 1), 0.055)
        self.y = floor + (rows + 0.5) * row_height
        # On a phone, dots that overlap a little are better than dots too small to hold.
        self.cell = 2 * width, 1.1 * row_height

    def draw(self, colour: Colour, *, opacity: float = 0.85) -> None:
        if self.dotted:
            faded = colour.faded(opacity)
            self.panel.points(self.x, self.y, faded, size=self.size, cell=self.cell)
            return
        axis = self.panel.x
        counts, edges = np.histogram(self.values - axis.low, _BINS, (0, axis.span))
        # A bin with one value in it can still be seen.
        shares = np.maximum(counts / max(1, counts.max()), 0.02 * (counts > 0))
        heights = self.floor + (self.ceiling - self.floor) * shares
        centres, width = axis.low + (edges[:-1] + edges[1:]) / 2, 0.94 * edges[1]
        self.panel.bars(centres, heights, width, colour, opacity=0.45, base=self.floor)

    @property
    def note(self) -> str:
        return "" if self.dotted else "Too many values for dots: the bars are a histogram of all."


def beyond(axis: Axis, values: Array) -> int:
    return int(np.count_nonzero((values < axis.low) | (values > axis.high)))


def _columns(values: Array, width: float) -> Array:
    """Columns start at values, not on a grid, so that whole numbers keep their places."""
    starts = [float(values.min())]
    for value in np.sort(values).tolist():
        if value - starts[-1] >= width:
            starts.append(value)
    return np.array(starts)[np.searchsorted(starts, values, side="right") - 1]


def _rows(values: Array, width: float) -> Array:
    rows = np.zeros(values.size)
    ends: list[float] = []
    order = np.argsort(values, kind="stable")
    for index, value in zip(order.tolist(), values[order].tolist(), strict=True):
        row = next((row for row, end in enumerate(ends) if value - end >= width), len(ends))
        ends[row : row + 1] = [value]
        rows[index] = row
    return rows
