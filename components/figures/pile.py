"""Simulated values as a pile: one dot each while they are few, a histogram once they are many."""

import math

import numpy as np
from numpy.typing import NDArray

from components.figures.palette import Colour
from components.figures.panel import Panel
from stats_engine.results import Array

MOST_DOTS = 400
_COLUMNS = 70
_FEWEST_ROWS = 12


class Pile:
    """Bins `values` for a panel with the `HEIGHT` axis. Values beyond the x axis are left out.

    `spread` is the SD that the pile tends to: it narrows the bins for a spike, and sets a height
    that holds still while values arrive. Values on an even grid give its `spacing` and any one
    `origin` on it, so that every bin holds the same number of grid points.
    """

    def __init__(
        self, panel: Panel, values: Array, *, spread: float, spacing: float = 0, origin: float = 0
    ) -> None:
        self.panel, self.values = panel, values
        axis = panel.x
        self.width = max(min(axis.span / _COLUMNS, spread / 2.5), axis.span / 2000)
        self._start = axis.low
        if spacing > self.width / 50:
            self.width = spacing * max(1, round(self.width / spacing))
            edge = origin - spacing / 2
            self._start = edge - self.width * math.ceil((edge - axis.low) / self.width)
        self.inside = (values >= axis.low) & (values <= axis.high)
        self._bins = self._bin(values)
        self._counts = np.bincount(self._bins[self.inside])
        # On a coarse grid, a normal curve on this scale rises above the count of all the values.
        share = min(2.5 if spacing else 1, self.width / (2.5 * spread)) if spread > 0 else 0
        peak = values.size * share
        tallest = self._counts.max(initial=0)
        self.rows = max(_FEWEST_ROWS, 1.1 * peak + 2.5 * math.sqrt(peak), 1.05 * tallest + 1)

    @property
    def dotted(self) -> bool:
        return self.values.size <= MOST_DOTS

    @property
    def beyond(self) -> int:
        """How many values lie beyond the axis."""
        return int(self.values.size - self.inside.sum())

    def draw(
        self,
        colour: Colour = Colour.SIMULATED,
        *,
        extreme: NDArray[np.bool_] | None = None,
        extreme_colour: Colour = Colour.EXTREME,
    ) -> None:
        """Draw the pile. `extreme` values take their own colour, and as dots their own shape."""
        bins = self._bins[self.inside]
        marked = np.zeros(bins.size, dtype=bool) if extreme is None else extreme[self.inside]
        if not self.dotted:
            centres = self._centre(np.arange(self._counts.size))
            width = min(self.width, self.panel.x.span / 25)
            self.panel.bars(centres, self._counts / self.rows, width, colour)
            tails = np.bincount(bins[marked], minlength=self._counts.size)
            self.panel.bars(centres, tails / self.rows, width, extreme_colour, opacity=0.95)
            return
        order = np.argsort(bins, kind="stable")
        row = np.empty(bins.size)
        row[order] = np.arange(bins.size) - np.searchsorted(bins[order], bins[order])
        x, y = self._centre(bins), (row + 0.5) / self.rows
        cell = (self.width, 1 / self.rows)
        for dots, fill, symbol in (~marked, colour, "circle"), (marked, extreme_colour, "diamond"):
            self.panel.points(x[dots], y[dots], fill, size=13, symbol=symbol, cell=cell)

    def height(self, density: Array) -> Array:
        """A density on the scale of the pile: the count that it expects in each bin."""
        return density * self.values.size * self.width / self.rows

    def landing(self, value: float) -> tuple[float, float]:
        """Where one more value would come to rest."""
        bin_ = self._bin(np.array([value]))
        below = np.count_nonzero(self._bins[self.inside] == bin_)
        return float(self._centre(bin_)[0]), (below + 0.5) / self.rows

    def _bin(self, values: Array) -> NDArray[np.intp]:
        near = np.clip(values, self.panel.x.low, self.panel.x.high)
        return ((near - self._start) // self.width).astype(np.intp)

    def _centre(self, bins: NDArray[np.intp]) -> Array:
        return self._start + (bins + 0.5) * self.width
