"""A thousand tested people, a box each: the positives above the negatives, the flagged solid."""

from math import ceil

import numpy as np

from components.figures.axis import Axis
from components.figures.figure import Box, Figure
from components.figures.palette import Colour
from components.figures.panel import Panel
from stats_engine.confusion import Confusion

CROWD = 1000
_ACROSS = 50
# The rows left free above each group, for its label.
_GAP = 3.0
_X = Axis("", 0, _ACROSS, ticks=False)
_Y = Axis("", -(CROWD / _ACROSS + 1 + 2 * _GAP), 0, ticks=False)


def draw_crowd(
    figure: Figure, counts: Confusion, labels: tuple[str, str], *, title: str, box: Box
) -> None:
    """The counts add up to `CROWD`, and need not be whole."""
    panel, lower = figure.panel(_X, _Y, title=title, box=box), _top_of_negatives(counts)
    for top, flagged, rest, label, solid, pale in (
        (-_GAP, counts.tp, counts.fn, labels[0], Colour.SAMPLE, Colour.SAMPLE),
        (lower, counts.fp, counts.tn, labels[1], Colour.EXTREME, Colour.MUTED),
    ):
        _fill(panel, top, flagged + rest, pale, 0.25)
        _fill(panel, top, flagged, solid, 0.95)
        panel.label(0, top + 0.47 * _GAP, label, solid, "right")
    # Blank lines cut the blocks into boxes, which is far quicker than a marker each.
    levels = np.append(np.arange(-_GAP, lower + _GAP, -1), np.arange(lower, _Y.low, -1))
    panel.hline(levels, Colour.PAPER, dash="solid")
    panel.vline(np.arange(1, _ACROSS), Colour.PAPER, dash="solid")


def mark_false_alarms(panel: Panel, counts: Confusion, guess: float, label: str) -> None:
    """Outline as many of the negatives as were guessed to be flagged."""
    top = _top_of_negatives(counts)
    _fill(panel, top, guess, Colour.GUESS, 0.2, outline=2.5)
    panel.label(0, top - 2 - guess / _ACROSS, label, Colour.GUESS, "below")


def _top_of_negatives(counts: Confusion) -> float:
    return -2 * _GAP - ceil(round((counts.tp + counts.fn) / _ACROSS, 9))


def _fill(
    panel: Panel, top: float, count: float, colour: Colour, opacity: float, outline: float = 0
) -> None:
    """So many boxes in reading order: whole rows, then part of one."""
    rows, rest = divmod(count, _ACROSS)
    edge, width = top - rows, _ACROSS if rows else rest
    x, y = [0, width, width, rest, rest, 0], [top, top, edge, edge, edge - 1, edge - 1]
    panel.shape(x, y, colour, opacity=opacity, outline=outline)
