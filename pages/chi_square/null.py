"""Our χ² beside what luck alone gives: as a curve, and as a pile of simulated ones."""

import math

import numpy as np

from components.figures import Axis, Colour, Panel, Pile
from components.figures.drop import draw_falling, draw_landed
from components.figures.panel import Side
from components.figures.tails import shade
from components.wording import number
from stats_engine.chi_square import ChiSquareTest
from stats_engine.results import Array

_TALLEST_CURVE = 0.8
_BINS = 25


def statistic_axis(test: ChiSquareTest) -> Axis:
    """It hangs on the df alone, so it holds still while the counts change."""
    spread = math.sqrt(2 * test.df)
    title = f"χ², the total miss ({test.df} df)"
    return Axis(title, max(0, test.df - 6 * spread), max(16, int(test.df + 6 * spread)))


def _curve_grid(panel: Panel) -> Array:
    """Finest on the left, where the curve is steep."""
    return panel.x.low + panel.x.span * np.linspace(0.02, 1, 120) ** 2


def draw_curve(panel: Panel, test: ChiSquareTest) -> None:
    """The curve, with its tail shaded. With 1 df it has no top, so the panel cuts it off."""
    x = _curve_grid(panel)
    peak = float(test.density(np.array([max(test.df - 2, 0.3)]))[0])

    def height(at: Array) -> Array:
        return np.minimum(_TALLEST_CURVE * test.density(np.maximum(at, 1e-9)) / peak, 1.1)

    shade(panel, height, [(test.statistic, np.inf)])
    panel.line(x, height(x), Colour.THEORY)
    draw_statistic(panel, test, "p is the red area")


def pile_of(panel: Panel, test: ChiSquareTest, statistics: Array) -> Pile:
    # Counts allow only certain values of χ², which narrow bins would show as spikes and gaps.
    width = panel.x.span / _BINS
    return Pile(panel, statistics, spread=math.sqrt(test.df), spacing=width, origin=width / 2)


def draw_pile(
    panel: Panel, test: ChiSquareTest, statistics: Array, moment: float = 1, *, done: bool = True
) -> Pile:
    """Simulated statistics under the curve. In an animation, the last is still falling."""
    landed = statistics if moment >= 1 else statistics[:-1]
    pile = pile_of(panel, test, landed)
    pile.draw(extreme=test.extreme(landed))
    x = _curve_grid(panel)
    panel.line(x, np.minimum(pile.height(test.density(x)), 1.1), Colour.THEORY)
    draw_statistic(panel, test, "red: at least as large")
    if moment < 1 and statistics.size:
        draw_falling(pile, float(min(statistics[-1], panel.x.high)), moment)
    elif done:
        draw_landed(pile)
    return pile


def draw_statistic(panel: Panel, test: ChiSquareTest, beyond: str) -> None:
    ours, text = test.statistic, f"your χ² = {number(test.statistic, 3)}"
    if ours > panel.x.high:
        panel.label(panel.x.high, 0.85, f"{text}, off the scale →", Colour.SAMPLE, "left")
        return
    ours = max(ours, panel.x.low)
    side: Side = "left" if ours > panel.x.at(0.62) else "right"
    panel.segments((ours, panel.x.high), (0, 0), Colour.EXTREME, width=3)
    panel.vline(ours, Colour.SAMPLE, width=2.5, dash="solid")
    panel.label(ours, 0.9, text, Colour.SAMPLE, side)
    panel.label(panel.x.high, 0.3, beyond, Colour.EXTREME, "left")
