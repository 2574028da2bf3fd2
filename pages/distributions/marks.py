"""A distribution as bars or a curve, and its probabilities in words."""

import math
from dataclasses import replace

import numpy as np

from components.figures import Axis, Colour, Panel
from components.wording import chance, percent, plain, sentences
from pages.distributions.chosen import Chosen
from stats_engine.distributions import Count, Distribution
from stats_engine.results import Array

BAR_WIDTH = 0.82
_HEADROOM = 1.3


def places(law: Distribution, axis: Axis) -> Array:
    """The possible values on this axis: every count, or enough measurements for a curve."""
    low, high = max(axis.low, law.support.low), min(axis.high, law.support.high)
    if isinstance(law, Count):
        return np.arange(math.ceil(low), math.floor(high) + 1.0)
    # A density may be infinite at the very end of its support.
    return low + (high - low) * np.linspace(1e-9, 1 - 1e-9, 330)


def peak(s: Chosen) -> float:
    """The greatest height, leaving aside a rise without limit at the edge of the support."""
    x = places(s.law, s.axis)
    return float(s.law.density(x[6:-6] if is_unbounded(s) else x).max())


def is_unbounded(s: Chosen) -> bool:
    edges = [edge for edge in s.law.support if math.isfinite(edge)]
    return bool(np.isinf(s.law.density(edges)).any())


def height_axis(s: Chosen) -> Axis:
    """It holds still, unless the distribution would outgrow it."""
    top = max(0 if s.zoom else s.kind.window[2], _HEADROOM * peak(s))
    return Axis("Probability" if s.is_count else "Density", 0, top)


def count_ticks(axis: Axis) -> Axis:
    """On a short axis, automatic ticks would name halves."""
    if axis.span > 14:
        return axis
    counts = range(math.ceil(axis.low), math.floor(axis.high) + 1)
    return replace(axis, ticks={count: plain(count) for count in counts})


def value_axis(s: Chosen) -> Axis:
    return count_ticks(s.axis) if s.is_count else s.axis


def draw_law(panel: Panel, law: Distribution, *, opacity: float = 0.55) -> None:
    x = places(law, panel.x)
    if isinstance(law, Count):
        panel.bars(x, law.density(x), BAR_WIDTH, Colour.TRUTH, opacity=opacity)
    else:
        panel.band(x, 0, law.density(x), Colour.TRUTH, opacity=opacity / 2, outline=2)


def cut_off_note(s: Chosen) -> str:
    """What the axes leave out."""
    unseen = s.law.outside(s.axis.low, s.axis.high)
    return sentences(
        is_unbounded(s) and "The density rises without limit at the edge, yet its area is still 1.",
        unseen > 0.005 and f"{percent(unseen, 2)} of the probability lies beyond the axis.",
    )


def probability(p: float, rest: float, *, never_certain: bool = False) -> str:
    """It reads 0 or 1 only if it is. `rest` is 1 − p, found without subtracting."""
    if not never_certain and 0 in (p, rest):
        return "0" if p == 0 else "1"
    return "over 0.9999" if p > 0.9999 else chance(p)
