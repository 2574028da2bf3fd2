"""The two rows of scores, the ROC curve and the confusion matrix, as the views share them."""

import numpy as np
from numpy.typing import NDArray

from components.figures import Axis, Colour, Figure, Panel
from components.figures.figure import Box
from components.figures.panel import Side
from components.figures.strip import evenly_ranked, jitter
from components.scene import Grid
from components.wording import percent
from pages.roc.cases import Scored
from stats_engine.confusion import Confusion, by_class
from stats_engine.results import Array
from stats_engine.roc import RocCurve

MOST_DOTS = 280
_MOST_CORNERS = 600
# The colour and symbol of each outcome: mistakes are red, and open or crossed.
_CAUGHT = Colour.SAMPLE, "circle"
_MISSED = Colour.EXTREME, "circle-open"
_FALSE_ALARM = Colour.EXTREME, "x"
_CLEARED = Colour.MUTED, "square"


def share_axis(title: str) -> Axis:
    return Axis(title, -0.05, 1.08, ticks={0: "0", 0.5: "50%", 1: "100%"})


def rate(value: float | None) -> str:
    if value is None:
        return "undefined"
    return f"{value:.0%}" if value in (0, 1) else percent(value)


def mark_guess(panel: Panel, share: float, guess: str) -> None:
    """As a rectangle of that area: a line would read as a height on the axis."""
    panel.band([0, 1], 0, share, Colour.GUESS, opacity=0.12, outline=2)
    side: Side = "above" if share < 0.5 else "below"
    panel.label(1, share, f"your guess: {guess}", Colour.GUESS, side)


def draw_scores(panel: Panel, s: Scored, cut: float | None = None, *, size: float = 9) -> None:
    """Positives in the upper half and negatives in the lower, with room above each for labels."""
    classes = by_class(s.cases.labels, s.cases.scores)
    total = s.cases.scores.size
    size *= float(np.interp(total, [20, 100, MOST_DOTS], [1.25, 1, 0.75]))
    looks = (_CAUGHT, _MISSED), (_FALSE_ALARM, _CLEARED)
    for row, scores in enumerate(classes):
        x = scores[evenly_ranked(scores, max(20, MOST_DOTS * scores.size // total))]
        y = 0.54 - 0.5 * row + 0.3 * jitter(np.arange(x.size))
        flagged = x >= cut if cut is not None else np.full(x.size, row == 0)
        x = np.clip(x, panel.x.at(0.005), panel.x.at(0.995))
        for chosen, (colour, symbol) in zip((flagged, ~flagged), looks[row], strict=True):
            panel.points(x[chosen], y[chosen], colour.faded(0.85), size=size, symbol=symbol)


def strip_panel(figure: Figure, s: Scored, depth: float) -> Panel:
    """The two rows of scores along the top of a figure, named at the side."""
    rows = Axis("", 0, 1, ticks=dict(zip((0.69, 0.19), s.nouns, strict=True)))
    return figure.panel(s.axis, rows, box=(0, 1, 0, depth))


def draw_threshold(panel: Panel, cut: float) -> None:
    """A line that can be held anywhere along its length."""
    panel.band([cut, panel.x.high], panel.y.low, panel.y.high, Colour.THEORY, opacity=0.06)
    panel.vline(cut, Colour.THEORY, width=2.5, dash="solid")
    panel.points(cut, 0.5, Colour.THEORY, size=22, letter="↔")
    panel.grip("threshold", np.full(21, cut), np.linspace(0, 1, 21))


def roc_panel(figure: Figure, curve: RocCurve, box: Box, *, title: str) -> Panel:
    panel = figure.panel(
        share_axis("False positive rate"), share_axis("Recall"), title=title, box=box
    )
    kept = corners(curve.tp.size)
    panel.band(curve.fpr[kept], 0, curve.tpr[kept], Colour.SAMPLE, opacity=0.13)
    panel.line([0, 1], [0, 1], Colour.MUTED, width=1, dash="dash")
    panel.line(curve.fpr[kept], curve.tpr[kept], Colour.SAMPLE, width=2.5)
    return panel


def corners(count: int) -> NDArray[np.intp]:
    """Which points of a curve to draw: as many as a screen can show."""
    places: Array = np.linspace(0, count - 1, min(count, _MOST_CORNERS))
    return places.round().astype(np.intp)


def thinning_note(s: Scored) -> str:
    total = s.cases.scores.size
    return f"Only some of the {total:,} cases are drawn; all count." if total > MOST_DOTS else ""


def matrix(s: Scored, counts: Confusion) -> Grid:
    tp, fp, fn, tn = (f"{n:,}" for n in (counts.tp, counts.fp, counts.fn, counts.tn))
    positives, negatives = (f"Really {noun.removesuffix('s')}" for noun in s.nouns)
    rows = [(positives, f"{fn} FN", f"{tp} TP"), (negatives, f"{tn} TN", f"{fp} FP")]
    return Grid(("", "Cleared", "Flagged"), rows, "Confusion matrix")
