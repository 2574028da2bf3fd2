"""One variable's distribution, standing on the bottom or the left edge of a panel."""

from typing import Literal

import numpy as np

from components.figures import Axis, Panel
from components.wording import tex
from stats_engine.populations import normal_density
from stats_engine.results import Array

Edge = Literal["bottom", "left"]
# The two coordinates of an outline: along the edge, and a density.
Outline = tuple[Array, Array]


def bell(axis: Axis, mean: float, sd: float) -> Outline:
    """With no spread, it is a spike that leaves the panel."""
    sd = max(sd, axis.span / 2000)
    along = np.union1d([axis.low, axis.high], mean + sd * np.linspace(-4, 4, 65))
    return along, normal_density(along, mean, sd)


def histogram(axis: Axis, values: Array) -> Outline:
    """More values get finer bins."""
    bins = int(np.clip(4 * values.size ** (1 / 3), 24, 40))
    counts, edges = np.histogram(values - axis.low, bins, range=(0, axis.span))
    heights = counts * bins / (values.size * axis.span)
    return axis.low + np.repeat(edges, 2), np.pad(np.repeat(heights, 2), 1)


def placed(panel: Panel, edge: Edge, outline: Outline, full: float) -> Outline:
    """An outline as x and y, on a scale where the density `full` would cross the whole panel."""
    along, density = outline
    if edge == "bottom":
        return along, panel.y.low + panel.y.span * density / full
    return panel.x.low + panel.x.span * density / full, along


def joined(first: Outline, second: Outline) -> Outline:
    """Two outlines as one trace, with the pen lifted between them."""
    x, y = (np.concatenate([a, [np.nan], b]) for a, b in zip(first, second, strict=True))
    return x, y


def matrix_tex(matrix: Array) -> str:
    rows = (" & ".join(map(tex, row)) for row in matrix)
    return r"\begin{pmatrix} " + r" \\ ".join(rows) + r" \end{pmatrix}"
