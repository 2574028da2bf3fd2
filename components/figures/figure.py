"""A figure: panels, and the room that each takes."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from components.figures.axis import HEIGHT, Axis
from components.figures.palette import Colour
from components.figures.panel import Panel

# Left, right, top and bottom edges, as shares of the figure from its top left corner.
Box = tuple[float, float, float, float]
WHOLE: Box = (0, 1, 0, 1)


class Figure:
    def __init__(self) -> None:
        self.panels: list[Panel] = []
        self.boxes: list[Box] = []

    def panel(self, x: Axis, y: Axis = HEIGHT, *, title: str = "", box: Box = WHOLE) -> Panel:
        """Add a panel. Its title, ticks and axis titles all fit inside `box`."""
        number = self.panels[-1].number + 1 if self.panels else 0
        self.panels.append(Panel(number, x, y, title))
        self.boxes.append(box)
        return self.panels[-1]

    def stack(
        self, x: Axis, rows: Sequence[tuple[str, float, Axis]], *, box: Box = WHOLE
    ) -> list[Panel]:
        """Panels on one x axis, from the top down. Each row is (title, weight, y axis)."""
        left, right, top, bottom = box
        totals = [0, *itertools.accumulate(weight for _, weight, _ in rows)]
        edges = [top + (bottom - top) * total / totals[-1] for total in totals]
        axes = [replace(x, title="", ticks=False)] * (len(rows) - 1) + [x]
        return [
            self.panel(across, y, title=title, box=(left, right, *ends))
            for across, (title, _, y), ends in zip(
                axes, rows, itertools.pairwise(edges), strict=True
            )
        ]

    def plotly(self) -> dict[str, Any]:
        """The marks and axes. The stage sets each domain once it knows its size in pixels."""
        layout: dict[str, Any] = {
            "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
            "showlegend": False,
            "hovermode": False,
            "dragmode": False,
            "paper_bgcolor": Colour.PAPER.faded(0),
            "plot_bgcolor": Colour.PAPER.faded(0),
            "font": {"color": Colour.THEORY},
        }
        for panel in self.panels:
            x, y = panel.x.plotly(), panel.y.plotly()
            x.update(anchor=f"y{panel.suffix}", showline=True, linecolor=Colour.MUTED, tickangle=0)
            x.update(ticks="outside" if panel.x.ticks else "", ticklen=4, tickcolor=Colour.MUTED)
            y.update(anchor=f"x{panel.suffix}", showgrid=True, visible=bool(panel.y.ticks))
            layout[f"xaxis{panel.suffix}"], layout[f"yaxis{panel.suffix}"] = x, y
        # Plotly leaves out a panel that has no trace.
        traces = [
            panel.traces
            or [{"type": "scatter", "xaxis": f"x{panel.suffix}", "yaxis": f"y{panel.suffix}"}]
            for panel in self.panels
        ]
        return {"data": list(itertools.chain(*traces)), "layout": layout}

    def overlay(self) -> list[dict[str, Any]]:
        """For each panel, what the stage lays over the marks: text, and what can be grabbed."""
        return [
            {
                "suffix": panel.suffix,
                "box": box,
                "inset": self._inset(panel, box),
                "square": panel.square,
                "tickLength": panel.x.widest_tick(),
                "title": panel.title,
                "xTitle": panel.x.title,
                "yTitle": panel.y.title,
                "labels": panel.labels,
                "grips": panel.grips,
            }
            for panel, box in zip(self.panels, self.boxes, strict=True)
        ]

    def _inset(self, panel: Panel, box: Box) -> list[float]:
        """The room for text to the left, right, top and bottom of the marks, in ems."""
        column = [
            other.y for other, at in zip(self.panels, self.boxes, strict=True) if at[:2] == box[:2]
        ]
        # Panels in one column line up, whatever their own ticks need.
        left = max(0.9 + 0.5 * y.widest_tick() + 1.2 * bool(y.title) for y in column)
        top = 1.6 if panel.title else 0.6
        return [left, 1.1, top, 0.3 + 1.4 * bool(panel.x.ticks) + 1.3 * bool(panel.x.title)]
