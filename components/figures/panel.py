"""One pair of axes and the marks drawn on it."""

from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from components.figures.axis import Axis
from components.figures.palette import Colour

Dash = Literal["solid", "dash", "dot"]
# Where a label sits from its position. The stage keeps labels inside the panel and apart.
Side = Literal["above", "below", "left", "right", "centre"]


class Panel:
    """Marks are drawn in the order added. Each call is one Plotly trace: draw many marks in one."""

    def __init__(self, number: int, x: Axis, y: Axis, title: str) -> None:
        self.number, self.x, self.y, self.title = number, x, y, title
        self.suffix = str(number + 1) if number else ""
        self.traces: list[dict[str, Any]] = []
        self.labels: list[dict[str, Any]] = []
        # As wide as it is high, on any screen, so that a circle is round.
        self.square = False
        self.grips: list[dict[str, Any]] = []

    def line(
        self, x: ArrayLike, y: ArrayLike, colour: str, *, width: float = 2, dash: Dash = "solid"
    ) -> None:
        """A line through the points. A NaN lifts the pen."""
        self._scatter(x, y, mode="lines", line={"color": colour, "width": width, "dash": dash})

    def lines(
        self, x: ArrayLike, y: ArrayLike, colour: str, *, width: float = 2, dash: Dash = "solid"
    ) -> None:
        """A line for each row of x and y, which are broadcast against each other."""
        rows = np.broadcast_arrays(np.atleast_2d(x), np.atleast_2d(y))
        gap = np.full((len(rows[0]), 1), np.nan)
        across, up = (np.hstack([part, gap]).ravel() for part in rows)
        self.line(across, up, colour, width=width, dash=dash)

    def segments(
        self,
        x: tuple[ArrayLike, ArrayLike],
        y: tuple[ArrayLike, ArrayLike],
        colour: str,
        *,
        width: float = 2,
        dash: Dash = "solid",
    ) -> None:
        """Straight strokes from (x[0], y[0]) to (x[1], y[1])."""
        ends = np.column_stack(np.broadcast_arrays(*x, *y))
        self.lines(ends[:, :2], ends[:, 2:], colour, width=width, dash=dash)

    def vline(self, x: ArrayLike, colour: str, *, width: float = 1.5, dash: Dash = "dash") -> None:
        self.segments((x, x), (self.y.low, self.y.high), colour, width=width, dash=dash)

    def hline(self, y: ArrayLike, colour: str, *, width: float = 1.5, dash: Dash = "dash") -> None:
        self.segments((self.x.low, self.x.high), (y, y), colour, width=width, dash=dash)

    def bracket(self, low: float, high: float, y: float, colour: str, *, width: float = 2) -> None:
        """A level span with a tick at each end: an interval, or a spread."""
        tick = 0.025 * self.y.span
        x = [low, low, low, high, high, high]
        self.line(x, [y - tick, y + tick, y, y, y + tick, y - tick], colour, width=width)

    def shape(
        self, x: ArrayLike, y: ArrayLike, colour: Colour, *, opacity: float, outline: float = 0
    ) -> None:
        """A filled polygon, or several with a NaN between them."""
        mode, line = "lines" if outline else "none", {"color": colour, "width": outline}
        self._scatter(x, y, mode=mode, fill="toself", fillcolor=colour.faded(opacity), line=line)

    def band(
        self,
        x: ArrayLike,
        low: ArrayLike,
        high: ArrayLike,
        colour: Colour,
        *,
        opacity: float = 0.18,
        outline: float = 0,
    ) -> None:
        """The region between two curves. With `low` = 0, the area under one."""
        x, low, high = np.broadcast_arrays(x, low, high)
        across, up = np.concatenate([x, x[::-1]]), np.concatenate([high, low[::-1]])
        self.shape(across, up, colour, opacity=opacity, outline=outline)

    def bars(
        self,
        centres: ArrayLike,
        heights: ArrayLike,
        width: float,
        colour: Colour,
        *,
        opacity: float = 0.75,
        base: float = 0,
    ) -> None:
        """Bars as one polygon, which draws far faster than a bar trace."""
        centres, heights = np.broadcast_arrays(np.atleast_1d(centres), heights)
        seen = np.abs(heights - base) > self.y.span / 2000
        x = centres[seen, None] + width * np.array([-0.5, -0.5, 0.5, 0.5])
        y = np.where([False, True, True, False], heights[seen, None], base)
        self.shape(x.ravel(), y.ravel(), colour, opacity=opacity)

    def points(
        self,
        x: ArrayLike,
        y: ArrayLike,
        colour: str,
        *,
        size: float = 8,
        symbol: str = "circle",
        cell: tuple[float, float] | None = None,
        letter: str = "",
    ) -> None:
        """Markers. Given `cell`, a width and height in data units, they shrink to fit it."""
        marker: dict[str, Any] = {"color": colour, "size": size, "symbol": symbol}
        if symbol.endswith("-open"):
            marker["line"] = {"width": 1.8}
        shares = cell and {"cell": [cell[0] / self.x.span, cell[1] / self.y.span]}
        style: dict[str, Any] = {"mode": "markers", "marker": marker, "meta": shares or {}}
        if letter:
            ink = colour if symbol.endswith("-open") else Colour.PAPER
            style.update(mode="markers+text", text=letter, textfont={"color": ink, "weight": 700})
        self._scatter(*np.broadcast_arrays(x, y), **style)

    def squares(
        self,
        x: ArrayLike,
        start: ArrayLike,
        end: ArrayLike,
        colour: Colour,
        *,
        leftward: ArrayLike,
        opacity: float,
    ) -> None:
        """A square on each upright stroke. Only the stage knows how wide that makes it."""
        x, start, end = np.broadcast_arrays(x, self.y.thinned(start), self.y.thinned(end))
        if not x.size:
            return
        gap = np.full(x.size, np.nan)
        corners = (
            np.column_stack([x] * 5 + [gap]),
            np.column_stack([start, end, end, start, start, gap]),
        )
        self.shape(corners[0].ravel(), corners[1].ravel(), colour, opacity=opacity, outline=0.7)
        sides = np.where(leftward, -1, 1) * np.abs(end - start) / self.y.span
        self.traces[-1]["meta"] = {"widen": np.outer(sides, [0, 0, 1, 1, 0, 0]).ravel().round(4)}

    def heatmap(
        self, x: ArrayLike, y: ArrayLike, z: ArrayLike, colour: Colour, *, smooth: bool = False
    ) -> None:
        """z[row, column] at (x[column], y[row]), from blank at 0 to the full colour at 1."""
        self._trace(
            type="heatmap",
            x=self.x.thinned(x),
            y=self.y.thinned(y),
            z=np.ascontiguousarray(np.round(np.asarray(z, dtype=np.float64), 2)),
            zmin=0,
            zmax=1,
            zsmooth="best" if smooth else False,
            colorscale=[[0, Colour.PAPER], [1, colour]],
            showscale=False,
        )

    def label(self, x: float, y: float, text: str, colour: Colour, side: Side = "above") -> None:
        """Plain text beside a mark. Where two labels collide, the later one gives way."""
        at = [self.x.thinned(x)[0], self.y.thinned(y)[0]]
        self.labels.append({"at": at, "text": text, "colour": colour, "side": side})

    def grip(
        self, control: str, x: ArrayLike, y: ArrayLike, *, handles: ArrayLike | None = None
    ) -> None:
        """Let these places be dragged to set a control. Draw the marks themselves as usual.

        Two sliders, named as "x y", follow a drag in both directions.
        With `handles` from `Edits.apply`, a tap also adds a point and a double tap removes one.
        """
        across, up = self.x.thinned(x), self.y.thinned(y)
        kind = "handle" if handles is None else "points"
        names = np.zeros(across.size, dtype=int) if handles is None else np.array(handles)
        self.grips.append({"control": control, "kind": kind, "x": across, "y": up, "ids": names})

    def cell_grips(self, control: str, x: ArrayLike, y: ArrayLike) -> None:
        """Let the bars of a `CountTable` be dragged. Give their tops, row by row."""
        self.grip(control, x, y)
        self.grips[-1]["ids"] = np.arange(np.size(x))

    def canvas(self, control: str) -> None:
        """Let strokes anywhere on this panel paint a `Sketch`."""
        self.grips.append({"control": control, "kind": "paint"})

    def _scatter(self, x: ArrayLike, y: ArrayLike, **style: object) -> None:
        if np.size(x):
            self._trace(type="scatter", x=self.x.thinned(x), y=self.y.thinned(y), **style)

    def _trace(self, **trace: object) -> None:
        self.traces.append({"xaxis": f"x{self.suffix}", "yaxis": f"y{self.suffix}", **trace})
