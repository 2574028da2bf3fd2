"""A figure as a small wordless SVG, so that the home page needs no Plotly."""

import re

import numpy as np

from components.figures.figure import Figure
from components.figures.palette import DARK
from components.figures.panel import Panel

_WIDTH, _HEIGHT, _GAP = 360, 130, 4


def thumbnail(figure: Figure) -> str:
    panels = []
    for panel, (left, right, top, bottom) in zip(figure.panels, figure.boxes, strict=True):
        width, height = _WIDTH * (right - left), _HEIGHT * (bottom - top) - _GAP
        place = f'x="{_WIDTH * left}" y="{_HEIGHT * top}" width="{width}" height="{height}"'
        panels.append(f"<svg {place}>{_marks(panel, width, height)}</svg>")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        f'stroke-linecap="round" style="color-scheme:light dark">{"".join(panels)}</svg>'
    )


def _marks(panel: Panel, width: float, height: float) -> str:
    marks = []
    for trace in panel.traces:
        if trace["type"] != "scatter":
            continue
        x = width * (trace["x"] - panel.x.low) / panel.x.span
        y = height * (panel.y.high - trace["y"]) / panel.y.span
        if marker := trace.get("marker"):
            # A stroke of no length with round ends is a dot.
            path = "".join(f"M{a:.0f} {b:.0f}h0" for a, b in zip(x, y, strict=True))
            stroke, pen, fill = marker["color"], 3 if x.size > 60 else 5, "none"
        else:
            lifted = np.isnan(x + y)
            verbs = np.where(np.append(True, lifted[:-1]), "M", "L")
            steps = zip(verbs[~lifted], x[~lifted], y[~lifted], strict=True)
            path = "".join(f"{verb}{a:.1f} {b:.1f}" for verb, a, b in steps)
            stroke, pen = trace["line"]["color"], 0.7 * trace["line"]["width"]
            fill = trace.get("fillcolor", "none")
        style = f"stroke:{_themed(stroke)};stroke-width:{pen};fill:{_themed(fill)}"
        marks.append(f'<path d="{path}" style="{style}"/>')
    return "".join(marks)


def _themed(colour: str) -> str:
    return re.sub(r"(#\w{6})(\w*)", lambda c: f"light-dark({c[0]},{DARK[c[1]]}{c[2]})", colour)
