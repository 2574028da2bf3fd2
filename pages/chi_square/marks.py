"""Counts as bars beside what was expected of them, and χ² beside what luck gives."""

import math

import numpy as np

from components.controls import Tally
from components.figures import Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed
from components.figures.figure import Box
from components.figures.panel import Side
from components.figures.tails import shade
from components.wording import number, shortened
from stats_engine.binomial import Counts
from stats_engine.chi_square import ChiSquareTest
from stats_engine.results import Array

_WIDTH = 0.56
_MOST_LABELLED, _MOST_GRIPS = 40, 100
_TALLEST_CURVE = 0.8
_BINS = 25


def cell_panel(figure: Figure, table: Tally, rows: int, title: str, box: Box) -> Panel:
    """Room for the first `rows` rows of the table, one above another."""
    count = len(table.columns)
    across = {
        float(j): shortened(name, max(2, 40 // count)) for j, name in enumerate(table.columns)
    }
    y = Axis("", 1 - rows, 1, ticks={0.001 - i: shortened(table.rows[i], 11) for i in range(rows)})
    if rows == 1:
        step = next(step for step in (0.02, 0.05, 0.1, 0.2, 0.25) if table.ceiling / step < 5)
        shares = np.arange(0, table.ceiling + 1e-9, step)
        ticks = {float(table.heights([share, 1 - share])[0, 0]): f"{share:.0%}" for share in shares}
        y = Axis("Share", 0, 1, ticks=ticks)
    return figure.panel(Axis("", -0.5, count - 0.5, ticks=across), y, title=title, box=box)


def draw_cells(
    panel: Panel, table: Tally, counts: Counts, expected: Array, colour: Colour = Colour.SAMPLE
) -> None:
    """A bar for each count, dashes at what was expected, and a red stroke for the miss."""
    top, level = table.heights(counts).ravel(), table.heights(expected).ravel()
    row, x = np.divmod(np.arange(top.size), len(table.columns))
    left, right = x - _WIDTH / 2, x + _WIDTH / 2
    outline = np.full((2, top.size, 5), np.nan)
    outline[0, :, :4] = np.column_stack([left, left, right, right])
    outline[1, :, :4] = np.column_stack([-row, top, top, -row])
    panel.shape(outline[0].ravel(), outline[1].ravel(), colour, opacity=0.4, outline=1)
    panel.segments((left - 0.1, right + 0.1), (level, level), Colour.THEORY, dash="dot")
    few = top.size <= _MOST_LABELLED
    panel.segments((x, x), (level, top), Colour.EXTREME, width=8 if few else 2)
    if colour == Colour.SAMPLE and top.size <= _MOST_GRIPS:
        panel.points(x, top, colour, size=10 if few else 5)
        panel.cell_grips("counts", x, top)
    if few:
        roomy = len(table.columns) <= 3 and top.size <= 9 and counts.max() < 10_000
        for at, count, due in zip(range(top.size), counts.flat, expected.flat, strict=True):
            text = f"{count:,} ({amount(due)})" if roomy else f"{count:,}"
            panel.label(x[at], max(top[at], level[at]), text, colour)


def amount(expected: float) -> str:
    """An expected count, without needless zeros."""
    if expected < 0.1:
        return number(expected, 2)
    return f"{expected:,.{2 if expected < 10 else 1}f}".rstrip("0").rstrip(".")


def statistic_axis(test: ChiSquareTest) -> Axis:
    """It hangs on the df alone, so it holds still while the counts change."""
    spread = math.sqrt(2 * test.df)
    title = f"χ², the total miss ({test.df} df)"
    return Axis(title, max(0, test.df - 6 * spread), max(16, test.df + 6 * spread))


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


def draw_pile(
    panel: Panel, test: ChiSquareTest, statistics: Array, moment: float = 1, *, done: bool = True
) -> Pile:
    """Simulated statistics under the curve. In an animation, the last is still falling."""
    landed = statistics if moment >= 1 else statistics[:-1]
    # Counts allow only certain values of χ², which narrow bins would show as spikes and gaps.
    width = panel.x.span / _BINS
    pile = Pile(panel, landed, spread=math.sqrt(test.df), spacing=width, origin=width / 2)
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
