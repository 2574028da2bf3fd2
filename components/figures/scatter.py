"""Data points that can be dragged, added and removed. Of a big table, only some are drawn."""

import numpy as np
from numpy.typing import NDArray

from components.controls import Edits
from components.figures.palette import Colour
from components.figures.panel import Panel
from components.figures.strip import jitter
from components.wording import counted, sentences
from stats_engine.results import Array

MOST_DRAWN = 500


class Scatter:
    """The data after the learner's edits: compute with `x` and `y`, which hold every point.

    `handles` are those of `Edits.apply`, and `drawn` indexes the points that are shown. Take the
    axes from the unedited data, so that they hold still during a drag.
    """

    def __init__(self, x: Array, y: Array, edits: Edits, *, control: str = "points") -> None:
        self.control = control
        self.x, self.y, self.handles = edits.apply(x, y)
        shown = np.isin(self.handles, [*_rows_drawn(x, y), *edits.rows]) | (self.handles < 0)
        self.drawn = np.flatnonzero(shown)

    @property
    def size(self) -> float:
        """Of a marker, in pixels: smaller in a crowd."""
        return float(np.interp(self.drawn.size, [10, 40, 200, MOST_DRAWN], [12, 9, 6, 5]))

    def draw(self, panel: Panel, colour: Colour = Colour.SAMPLE) -> None:
        """The markers and their grip. Call it after the curves and bands, so that it is on top."""
        panel.points(self.x[self.drawn], self.y[self.drawn], colour.faded(0.8), size=self.size)
        self.grip(panel)

    def grip(self, panel: Panel) -> None:
        """The grip alone, for a view that draws the markers in its own way."""
        drawn = self.drawn
        panel.grip(self.control, self.x[drawn], self.y[drawn], handles=self.handles[drawn])

    def note(self, panel: Panel) -> str:
        """What the picture leaves out, if anything."""
        across, up = panel.x, panel.y
        outside = (self.x < across.low) | (self.x > across.high)
        beyond = np.count_nonzero(outside | (self.y < up.low) | (self.y > up.high))
        return sentences(
            self.drawn.size < self.x.size
            and f"{self.drawn.size:,} of the {self.x.size:,} points are drawn; all are used.",
            beyond and f"Beyond the axes, but still used: {counted(int(beyond), 'point')}.",
        )


def _rows_drawn(x: Array, y: Array) -> NDArray[np.int64]:
    """Rows from all through the table, and the extremes. No edit changes the choice."""
    if x.size <= MOST_DRAWN:
        return np.arange(x.size) + 1
    # Uneven steps, so that a table whose rows repeat in a cycle is not drawn from one phase.
    edges = np.linspace(0, x.size, MOST_DRAWN - 3).astype(np.int64)
    spread = edges[:-1] + (jitter(np.arange(edges.size - 1)) * np.diff(edges)).astype(np.int64)
    return np.append(spread, [x.argmin(), x.argmax(), y.argmin(), y.argmax()]) + 1
