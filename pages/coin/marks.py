"""Axes and marks that several of this page's views use."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from components.figures import Axis, Colour, Panel
from components.figures.drop import gathered
from components.figures.panel import Side
from components.scene import Key
from components.wording import plain
from pages.coin.tosses import Seen
from stats_engine.binomial import Tails
from stats_engine.coin import share_se

MOST_COINS = 100
# Up to this many tosses, a phone has room to name every count.
FEW_TOSSES = 8
_COINS_IN_A_ROW = 34
# Leaves room for a whole bar at each end.
_ENDS = -0.07, 1.07
_QUARTERS = {quarter / 4: plain(quarter / 4) for quarter in range(5)}


def share_axis(tosses: int) -> Axis:
    fractions = {k / tosses: f"{k}/{tosses}" for k in range(min(tosses, FEW_TOSSES) + 1)}
    return Axis("Share of heads", *_ENDS, ticks=fractions if tosses <= FEW_TOSSES else _QUARTERS)


def chance_axis(title: str = "Chance of heads") -> Axis:
    return Axis(title, *_ENDS, ticks=_QUARTERS)


def zoomed_axis(title: str, tosses: int, *centres: float) -> Axis:
    """A few standard errors either side of each centre."""
    reaches = np.array([4 * share_se(centre, tosses) + 1 / tosses for centre in centres])
    ends = np.clip([centres - reaches, centres + reaches], -0.5 / tosses, 1 + 0.5 / tosses)
    return Axis.around(f"{title} (zoomed in)", ends)


def draw_coins(
    panel: Panel, faces: NDArray[np.bool_], colour: Colour, *, share: float, moment: float = 1
) -> None:
    """Heads are filled and tails open. In an animation they gather at their share of heads."""
    rows = math.ceil(faces.size / _COINS_IN_A_ROW)
    across = math.ceil(faces.size / rows)
    step = panel.x.span / max(across, 12)
    row, seat = np.divmod(np.arange(faces.size), across)
    x = gathered(panel.x.at(0.5) + step * (seat - (across - 1) / 2), share, moment)
    y = gathered(1 - (row + 0.5) / rows, 0.5, moment)
    cell = 0.8 * step, 0.78 / rows
    for side, symbol, letter in (faces, "circle", "H"), (~faces, "circle-open", "T"):
        panel.points(x[side], y[side], colour, size=30, symbol=symbol, cell=cell, letter=letter)


def draw_observed(panel: Panel, seen: Seen) -> None:
    panel.vline(seen.share, Colour.SAMPLE, width=2.5, dash="solid")
    side: Side = "left" if seen.share > panel.x.at(0.72) else "right"
    panel.label(seen.share, panel.y.high, f"you saw {seen.heads:,}", Colour.SAMPLE, side)


def draw_truth(seen: Seen, *panels: Panel) -> None:
    if seen.truth is not None:
        for panel in panels:
            panel.vline(seen.truth, Colour.TRUTH, width=2.5)
        text = f"true chance {plain(seen.truth)}"
        panels[0].label(seen.truth, panels[0].y.at(0.9), text, Colour.TRUTH, "left")


def truth_keys(seen: Seen) -> Sequence[Key]:
    return [] if seen.truth is None else [Key("True chance", plain(seen.truth), Colour.TRUTH)]


def _spans(panel: Panel, tails: Tails, tosses: int) -> list[tuple[float, float]]:
    """For each tail that is not empty, its inner edge and its end of the axis."""
    lower = [((tails.lower + 0.5) / tosses, panel.x.low)] * (tails.lower >= 0)
    return lower + [((tails.upper - 0.5) / tosses, panel.x.high)] * (tails.upper <= tosses)


def underline(panel: Panel, tails: Tails, tosses: int) -> None:
    """Mark the extreme counts on the axis, since their bars may be too low to see."""
    edges, ends = zip(*_spans(panel, tails, tosses), strict=True)
    panel.segments((edges, ends), (panel.y.low, panel.y.low), Colour.EXTREME, width=5)


def draw_rejection_region(panel: Panel, region: Tails, tosses: int) -> None:
    """Tint the shares of heads at which the test rejects."""
    for edge, end in _spans(panel, region, tosses):
        panel.band([edge, end], panel.y.low, panel.y.high, Colour.MUTED, opacity=0.12)
        panel.label(end, panel.y.at(0.86), "reject zone", Colour.MUTED, "centre")
