"""The learner's guess, drawn over the answer in the same way on every chart."""

from components.figures.palette import Colour
from components.figures.panel import Panel, Side


def guess_upright(panel: Panel, x: float, text: str, *, height: float = 0.7) -> None:
    """A guess at a place on the x axis. Its label is at this share of the panel's height."""
    panel.vline(x, Colour.GUESS, width=3, dash="dot")
    panel.label(x, panel.y.at(height), text, Colour.GUESS, _roomier_side(panel, x))


def guess_level(panel: Panel, y: float, text: str) -> None:
    panel.hline(y, Colour.GUESS, width=3, dash="dot")
    panel.label(panel.x.at(0.7), y, text, Colour.GUESS, "below" if y > panel.y.at(0.8) else "above")


def guess_point(panel: Panel, x: float, y: float, text: str) -> None:
    panel.points(x, y, Colour.GUESS, size=13, symbol="diamond")
    # No-break spaces keep the label off the marker.
    panel.label(x, y, f"\u00a0{text}\u00a0", Colour.GUESS, _roomier_side(panel, x))


def _roomier_side(panel: Panel, x: float) -> Side:
    return "left" if x > panel.x.at(0.65) else "right"
