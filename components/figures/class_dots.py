"""A class's own results: one square for each member, in a panel under the view's."""

import math
from dataclasses import replace

import numpy as np

from components.figures.axis import HEIGHT, Axis
from components.figures.figure import WHOLE, Figure
from components.figures.palette import Colour
from components.figures.panel import Panel
from stats_engine.results import Array

_COLUMNS = 40
_ROWS = 6
_TALLEST = 0.8
# Of the figure's height.
_TALLEST_STRIP = 0.28


def panels_below(figure: Figure, x: Axis, *titles: str, share: float) -> list[Panel]:
    """Squeeze the figure upwards, to make room for more panels on this axis."""
    _drop_strips(figure)
    kept = 1 - share
    figure.boxes = [(left, right, top * kept, low * kept) for left, right, top, low in figure.boxes]
    weights = [*[1.0] * (len(titles) - 1), 1.5]
    rows = [(title, weight, HEIGHT) for title, weight in zip(titles, weights, strict=True)]
    return figure.stack(x, rows, box=(0, 1, kept, 1))


def _drop_strips(figure: Figure) -> None:
    """Thin panels along the top would be squeezed to nothing, so they give up their room."""
    while len(figure.panels) > 1:
        panel, edge = figure.panels[0], figure.boxes[0][3]
        below = [box[2] >= edge for box in figure.boxes[1:]]
        if edge > _TALLEST_STRIP or panel.x.ticks or panel.y.ticks or not all(below):
            return
        figure.panels = figure.panels[1:]
        figure.boxes = [
            (left, right, (top - edge) / (1 - edge), (low - edge) / (1 - edge))
            for left, right, top, low in figure.boxes[1:]
        ]


def panel_under_the_last(figure: Figure, title: str) -> Panel:
    """Keep only the figure's last panel, and add one for the class on the same axis."""
    last, x = figure.panels[-1], figure.panels[-1].x
    figure.panels, figure.boxes = [last], [WHOLE]
    last.x = replace(x, title="", ticks=False)
    return panels_below(figure, x, title, share=0.5)[0]


def draw_class_dots(panel: Panel, values: Array, *, spacing: float = 0) -> None:
    """Values on a grid through 0 give its `spacing`. Those beyond the axis rest at its ends."""
    if not values.size:
        return
    width = panel.x.span / _COLUMNS
    if spacing:
        width = spacing * max(1, round(width / spacing))
    room = min(0.9 * width, panel.x.span / 10)
    inside = np.clip(values, panel.x.low, panel.x.high)
    columns = np.sort(np.floor(inside / width + 0.5 + 1e-9))
    earlier = np.arange(columns.size) - np.searchsorted(columns, columns)
    tallest = earlier.max() + 1
    abreast = min(math.ceil(tallest / _ROWS), max(1, round(100 * room / panel.x.span)))
    rows = max(_ROWS - 2, math.ceil(tallest / abreast)) / _TALLEST
    row, seat = np.divmod(earlier, abreast)
    x = np.clip(columns * width, panel.x.at(0.01), panel.x.at(0.99))
    x = x + room * ((seat + 0.5) / abreast - 0.5)
    cell = 0.85 * room / abreast, 0.85 / rows
    panel.points(x, (row + 0.5) / rows, Colour.GUESS, size=14, symbol="square", cell=cell)


def draw_mine(panel: Panel, value: float, text: str) -> None:
    at = float(np.clip(value, panel.x.at(0.005), panel.x.at(0.995)))
    panel.vline(at, Colour.GUESS, width=2.5, dash="solid")
    panel.label(at, 1, text, Colour.GUESS, "right" if at < panel.x.at(0.7) else "left")
