"""Four lanes: the two groups under their real labels, and under the latest shuffle."""

import numpy as np
from numpy.typing import ArrayLike

from components.figures import Axis, Colour, Panel
from components.figures.panel import Side
from components.wording import shortened
from stats_engine.results import Array
from stats_engine.tails import Alternative

# The heights of A's lane and B's.
REAL, SHUFFLED = np.array([3.35, 4.25]), np.array([0.5, 1.4])
_LONGEST_NAME = 11
# The dots have reached their new lanes by this moment, before the gap starts to fall.
DEALT_AT = 0.4
_OTHER: dict[Side, Side] = {"left": "right", "right": "left"}


def lanes(names: tuple[str, str]) -> Axis:
    short = [shortened(name, _LONGEST_NAME) for name in names]
    return Axis("", 0, 5.5, ticks=dict(zip([*REAL, *SHUFFLED], short * 2, strict=True)))


def name_lanes(panel: Panel, real: str, shuffled: str) -> None:
    panel.label(panel.x.low, 5.15, real, Colour.SAMPLE, "right")
    panel.label(panel.x.low, 2.3, shuffled, Colour.SIMULATED, "right")


def dealt(start: ArrayLike, end: ArrayLike, moment: float) -> Array:
    """Where marks are on their way from the real lanes to the shuffled ones."""
    share = min(1.0, moment / DEALT_AT)
    return np.asarray(start) + share**2 * (3 - 2 * share) * np.subtract(end, start)


def draw_real_gap(panel: Panel, gap: float, alternative: Alternative) -> None:
    """A line at the real gap and, if either way counts, at its mirror image."""
    side: Side = "left" if gap > panel.x.at(0.8) or panel.x.at(0.2) < gap < 0 else "right"
    panel.vline(gap, Colour.SAMPLE, width=2.5, dash="solid")
    panel.label(gap, panel.y.high, "real gap", Colour.SAMPLE, side)
    if alternative == "two-sided" and gap:
        panel.vline(-gap, Colour.SAMPLE, dash="dot")
        panel.label(-gap, panel.y.high, "its mirror", Colour.SAMPLE, _OTHER[side])
