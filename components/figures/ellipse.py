"""A normal distribution of two variables, as contours that hold stated shares of it."""

from collections.abc import Sequence

from components.figures.palette import Colour
from components.figures.panel import Panel
from components.wording import level
from stats_engine.mvn import MultivariateNormal


def draw_ellipses(
    panel: Panel,
    normal: MultivariateNormal,
    colour: Colour,
    levels: Sequence[float] = (0.95,),
    *,
    opacity: float = 0.15,
    labelled: bool = False,
) -> None:
    """One trace for each level. The fills add up, so the middle is darkest."""
    for share in levels:
        x, y = normal.ellipse(share).T
        panel.shape(x, y, colour, opacity=opacity, outline=1.5)
        if labelled and not normal.singular:  # Closed up into a line, it holds more than that.
            panel.label(x[y.argmax()], y.max(), level(share), colour)
