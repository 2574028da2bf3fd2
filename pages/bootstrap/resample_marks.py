"""View 1's marks: the sample, one resample of it, and a row for each interval."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from components.figures import Colour, Panel
from components.figures.drop import gathered
from components.figures.strip import jitter
from components.wording import level
from pages.bootstrap.methods import NAMES
from stats_engine import Interval
from stats_engine.mean_coverage import Method
from stats_engine.results import Array

MOST_VALUES_DRAWN = 90
MOST_VALUES_LABELLED = 20
_LANES = 3
_BRACKET = np.array([-1, 1, 0, 0, 1, -1])


def _places(n: int) -> tuple[NDArray[np.intp], Array]:
    """Which of n ascending values to draw, and at heights that keep neighbours apart."""
    shown = np.linspace(0, n - 1, min(n, MOST_VALUES_DRAWN)).round().astype(np.intp)
    if n <= MOST_VALUES_LABELLED:
        return shown, 0.18 + 0.32 * (shown % _LANES)
    return shown, 0.15 + 0.7 * jitter(np.arange(shown.size))


def _dot_size(n: int) -> int:
    return 9 if n <= MOST_VALUES_LABELLED else 6


def draw_sample(panel: Panel, sample: Array) -> None:
    shown, heights = _places(sample.size)
    panel.points(sample[shown], heights, Colour.SAMPLE, size=_dot_size(sample.size))


def draw_resample(
    panel: Panel, sample: Array, copies: NDArray[np.intp], meeting: float, moment: float
) -> None:
    """Each value under its place in the sample: hollow if left out, and larger if repeated."""
    shown, heights = _places(sample.size)
    values, copies, size = sample[shown], copies[shown], _dot_size(sample.size)
    out = copies == 0
    panel.points(values[out], heights[out], Colour.MUTED, size=size - 1, symbol="circle-open")
    x, y = gathered(values, meeting, moment), gathered(heights, 0.5, moment)
    panel.points(x[copies == 1], y[copies == 1], Colour.SIMULATED, size=size)
    panel.points(x[copies > 1], y[copies > 1], Colour.SIMULATED, size=1.5 * size)
    if sample.size <= MOST_VALUES_LABELLED and moment in (0, 1):
        for place in np.flatnonzero(copies > 1):
            panel.label(x[place], y[place], f"×{copies[place]}", Colour.THEORY, "right")


def colour_of(method: Method) -> Colour:
    return Colour.THEORY if method == "t" else Colour.SIMULATED


def draw_interval_rows(
    panel: Panel, methods: list[Method], intervals: Mapping[Method, Interval], confidence: float
) -> None:
    """Under the pile, from 0 down. Every method keeps its row, even while it has no interval."""
    step = panel.y.low / len(methods)
    rows = {name: step * (row + 0.5) for row, name in enumerate(methods) if name in intervals}
    if not rows:
        return
    for colour in Colour.SIMULATED, Colour.THEORY:
        if chosen := [name for name in rows if colour_of(name) == colour]:
            x = np.repeat([intervals[name] for name in chosen], 3, axis=1)
            y = np.add.outer([rows[name] for name in chosen], step / 4 * _BRACKET)
            panel.lines(x, y, colour, width=3)
    # The labels line up on whichever side has more room.
    left = max(panel.x.low, min(each.low for each in intervals.values()))
    right = min(panel.x.high, max(each.high for each in intervals.values()))
    on_right = panel.x.high - right >= 0.8 * (left - panel.x.low)
    for name, height in rows.items():
        text, at = f"{level(confidence)} {NAMES[name]}", right if on_right else left
        panel.label(at, height, text, colour_of(name), "right" if on_right else "left")
