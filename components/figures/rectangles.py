"""Many upright rectangles as one trace."""

import numpy as np
from numpy.typing import ArrayLike

from components.figures.palette import Colour
from components.figures.panel import Panel


def draw_rectangles(
    panel: Panel,
    across: tuple[ArrayLike, ArrayLike],
    up: tuple[ArrayLike, ArrayLike],
    colour: Colour,
    opacity: float,
    *,
    outline: float = 0,
) -> None:
    """Each from across[0] to across[1], and from up[0] to up[1]."""
    left, right, low, high, gap = np.broadcast_arrays(*across, *up, np.nan)
    x, y = (left, left, right, right, gap), (low, high, high, low, gap)
    corners = np.column_stack(x).ravel(), np.column_stack(y).ravel()
    panel.shape(*corners, colour, opacity=opacity, outline=outline)
