"""A density curve with parts of its area shaded."""

from collections.abc import Callable, Iterable

import numpy as np

from components.figures.palette import Colour
from components.figures.panel import Panel
from stats_engine.results import Array


def shade(
    panel: Panel,
    height: Callable[[Array], Array],
    spans: Iterable[tuple[float, float]],
    colour: Colour = Colour.EXTREME,
    *,
    opacity: float = 0.45,
) -> None:
    """Fill under `height` over each (from, to) span, which may run to infinity."""
    across: list[float] = []
    up: list[float] = []
    for span in spans:
        start, stop = np.clip(span, panel.x.low, panel.x.high)
        if start < stop:
            x = np.linspace(start, stop, 80)
            across += [start, *x, stop, np.nan]
            up += [0, *height(x), 0, np.nan]
    panel.shape(across, up, colour, opacity=opacity)
