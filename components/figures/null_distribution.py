"""A null distribution on an even grid: exact bars, which simulated values fill as dots."""

import math

import numpy as np
from numpy.typing import NDArray

from components.figures.palette import Colour
from components.figures.panel import Panel
from components.figures.pile import MOST_DOTS
from stats_engine.results import Array

_MOST_BARS = 120
# As a share of the panel's height: room for luck above the tallest bar, and for a label above that.
_TALLEST_BAR, _TALLEST_PILE = 0.72, 0.88
# Fewer dots than this keep their size, and leave the bars part empty.
_DOTS_TO_FILL = 100


def bar_width(panel: Panel, spacing: float) -> float:
    """Bars stand apart while they are few, and stay visible however fine the grid is."""
    span = panel.x.span
    gap = 0.12 if spacing > span / 90 else 0
    return min(max((1 - gap) * spacing, span / 1000), span / 9.5)


def draw_bars(
    panel: Panel, x: Array, heights: Array, *parts: tuple[NDArray[np.bool_], Colour, float]
) -> None:
    """Draw each part (which bars, colour, opacity). Too many bars to tell apart are thinned."""
    seen = np.flatnonzero(np.abs(heights) > panel.y.span / 2000)
    stride = math.ceil(seen.size / _MOST_BARS) or 1
    kept, width = seen[::stride], bar_width(panel, stride * (x[1] - x[0]))
    for chosen, colour, opacity in parts:
        bars = kept[chosen[kept]]
        panel.bars(x[bars], heights[bars], width, colour, opacity=opacity)


class NullDistribution:
    """`x` is the grid, with the chance of each value and whether it is extreme.

    `simulated` gives positions on that grid, in the order drawn. The panel has the `HEIGHT` axis.
    A dot's area is its share of the chance, so many dots fill each bar to its top.
    """

    def __init__(
        self,
        panel: Panel,
        x: Array,
        chances: Array,
        extreme: NDArray[np.bool_],
        simulated: NDArray[np.int64],
    ) -> None:
        self.panel = panel
        self._x, self._chances, self._extreme, self._simulated = x, chances, extreme, simulated
        self._spacing, peak = float(x[1] - x[0]), float(chances.max())
        # On a fine grid, a column of dots gathers several neighbouring values.
        self._gathers = max(1, int(min(panel.x.span / 60 / self._spacing, 0.2 / peak)))
        self._width = bar_width(panel, self._gathers * self._spacing)
        # As many abreast as leaves a few hundred dots about as far apart across as up.
        room = self._width / panel.x.span
        self._abreast = max(1, round(math.sqrt(650 * room * peak * self._gathers)))
        self._counts = np.bincount(simulated // self._gathers, minlength=x.size)
        per_chance = max(simulated.size, _DOTS_TO_FILL) * self._gathers
        tallest = self._counts.max() + self._abreast
        self._per_dot = min(_TALLEST_BAR / (peak * per_chance), _TALLEST_PILE / tallest)
        self._scale = self._per_dot * per_chance

    def height(self, density: Array) -> Array:
        """A density on the scale of the bars."""
        return density * self._spacing * self._scale

    def bar_height(self, chance: float) -> float:
        return chance * self._scale

    def top(self, position: int) -> float:
        """The height that clears this value's bar and its dots."""
        rows = math.ceil(self._counts[position // self._gathers] / self._abreast)
        return max(self._chances[position] * self._scale, rows * self._abreast * self._per_dot)

    def draw(self) -> None:
        strength = 0.3 if self._simulated.size else 0.6
        parts = (~self._extreme, Colour.MUTED, strength), (self._extreme, Colour.EXTREME, strength)
        draw_bars(self.panel, self._x, self._chances * self._scale, *parts)
        if self._simulated.size <= MOST_DOTS:
            self._draw_dots()
        else:
            self._draw_histogram()

    def landing(self, value: float) -> tuple[float, float]:
        """Where one more simulated value would come to rest."""
        column = round((value - self._x[0]) / self._spacing) // self._gathers
        x, y = self._place(np.array([column]), self._counts[[column]])
        return float(x[0]), float(y[0])

    def ring_newest(self) -> None:
        if 0 < self._simulated.size <= MOST_DOTS:
            column = self._simulated[-1:] // self._gathers
            x, y = self._place(column, self._counts[column] - 1)
            self.panel.points(x, y, Colour.THEORY, size=14, symbol="circle-open")

    def _draw_dots(self) -> None:
        columns = self._simulated // self._gathers
        order = np.argsort(columns, kind="stable")
        earlier = np.empty_like(columns)
        earlier[order] = np.arange(columns.size) - np.searchsorted(columns[order], columns[order])
        x, y = self._place(columns, earlier)
        cell = 0.9 * self._width / self._abreast, 0.9 * self._per_dot * self._abreast
        marked = self._extreme[self._simulated]
        kinds = (~marked, Colour.SIMULATED, "circle"), (marked, Colour.EXTREME, "diamond")
        for dots, colour, symbol in kinds:
            self.panel.points(x[dots], y[dots], colour, size=13, symbol=symbol, cell=cell)

    def _draw_histogram(self) -> None:
        marked = self._simulated[self._extreme[self._simulated]] // self._gathers
        for counts, colour in (
            (self._counts, Colour.SIMULATED),
            (np.bincount(marked), Colour.EXTREME),
        ):
            centres, heights = self._centre(np.arange(counts.size)), counts * self._per_dot
            self.panel.bars(centres, heights, 0.5 * self._width, colour, opacity=0.95)

    def _place(self, columns: NDArray[np.int64], earlier: NDArray[np.int64]) -> tuple[Array, Array]:
        row, seat = np.divmod(earlier, self._abreast)
        x = self._centre(columns) + self._width * ((seat + 0.5) / self._abreast - 0.5)
        return x, (row + 0.5) * self._abreast * self._per_dot

    def _centre(self, columns: NDArray[np.int64]) -> Array:
        return self._x[0] + self._spacing * (self._gathers * (columns + 0.5) - 0.5)
