"""A figure's largest panel as a small wordless SVG, so that the home page needs no Plotly."""

import re

import numpy as np

from components.figures.figure import Figure
from components.figures.palette import DARK

_WIDTH, _HEIGHT = 360, 130


def thumbnail(figure: Figure) -> str:
    panel = figure.largest_panel()
    marks = []
    for trace in panel.traces:
        if trace["type"] != "scatter":
            continue
        x = _WIDTH * (trace["x"] - panel.x.low) / panel.x.span
        y = _HEIGHT * (panel.y.high - trace["y"]) / panel.y.span
        if marker := trace.get("marker"):
            # A stroke of no length with round ends is a dot.
            path = "".join(f"M{a:.0f} {b:.0f}h0" for a, b in zip(x, y, strict=True))
            stroke, width, fill = marker["color"], 3.5 if x.size > 60 else 6, "none"
        else:
            lifted = np.isnan(x + y)
            verbs = np.where(np.append(True, lifted[:-1]), "M", "L")
            steps = zip(verbs[~lifted], x[~lifted], y[~lifted], strict=True)
            path = "".join(f"{verb}{a:.1f} {b:.1f}" for verb, a, b in steps)
            stroke, width = trace["line"]["color"], 0.7 * trace["line"]["width"]
            fill = trace.get("fillcolor", "none")
        style = f"stroke:{_themed(stroke)};stroke-width:{width};fill:{_themed(fill)}"
        marks.append(f'<path d="{path}" style="{style}"/>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        f'stroke-linecap="round" style="color-scheme:light dark">{"".join(marks)}</svg>'
    )


def _themed(colour: str) -> str:
    return re.sub(r"(#\w{6})(\w*)", lambda c: f"light-dark({c[0]},{DARK[c[1]]}{c[2]})", colour)
