"""Marks that the views share: how a class looks, and a bar of posteriors."""

from collections.abc import Sequence

import numpy as np

from components.figures import Axis, Colour, Figure
from components.figures.rectangles import draw_rectangles
from components.wording import percent, plain
from stats_engine.results import Array

# Red is kept for mistakes, and purple for the learner's own marks.
_COLOURS = Colour.SAMPLE, Colour.SIMULATED, Colour.TRUTH, Colour.MUTED, Colour.THEORY
_SYMBOLS = "circle", "triangle-up", "square", "diamond", "cross"
MOST_CLASSES = 2 * len(_SYMBOLS)
_SHARE = Axis("", 0, 1, ticks={0: "0", 0.5: "50%", 1: "100%"})


def colour_of(which: int) -> Colour:
    return _COLOURS[which % len(_COLOURS)]


def symbol_of(which: int) -> str:
    return _SYMBOLS[which % len(_SYMBOLS)] + "-open" * (which >= len(_SYMBOLS))


def belief(share: float) -> str:
    """A posterior, which is never quite 0 or 1, whatever a float makes of it."""
    return "under 0.01%" if share < 1e-4 else percent(min(share, 1 - 1e-9))


def draw_posterior(
    figure: Figure, title: str, top: float, shares: Array, parts: Sequence[tuple[str, Colour]]
) -> None:
    """One bar along the foot of the figure, cut into named shares."""
    panel = figure.panel(_SHARE, title=title, box=(0, 1, top, 1))
    middles = np.cumsum(shares) - shares / 2
    for (_, colour), middle, share in zip(parts, middles, shares, strict=True):
        draw_rectangles(panel, (middle - share / 2, middle + share / 2), (0, 1), colour, 0.4)
    # The largest first, as a later label gives way.
    for i in np.argsort(-shares)[: np.count_nonzero(shares >= 0.08)]:
        panel.label(middles[i], 0.5, f"{parts[i][0]} {belief(shares[i])}", Colour.THEORY, "centre")


def mark_share(figure: Figure, _: object, guess: float) -> None:
    """The bar has no room for another label, so its title names the line."""
    panel = figure.panels[-1]
    panel.vline(guess / 100, Colour.GUESS, width=3, dash="solid")
    panel.title = f"Posterior. The line is your guess: {plain(guess)}%"
