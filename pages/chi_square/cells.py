"""Counts as bars, beside what was expected of them."""

import numpy as np
from numpy.typing import ArrayLike

from components.controls import Tally
from components.controls.counts import TALLEST_BAR
from components.figures import Axis, Colour, Figure, Panel
from components.figures.figure import Box
from components.wording import number, shortened
from stats_engine.binomial import Counts
from stats_engine.chi_square import ChiSquareTest
from stats_engine.results import Array

_WIDTH = 0.56
_MOST_LABELLED, _MOST_GRIPS = 40, 100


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
    panel.shape(*_boxes(left, right, -row, top), colour, opacity=0.4, outline=1)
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


def draw_luck(panel: Panel, table: Tally, test: ChiSquareTest) -> None:
    """A box of two SDs each side of every expected count. More individuals narrow it."""
    level = table.heights(test.expected).ravel()
    row, x = np.divmod(np.arange(level.size), len(table.columns))
    per_individual = TALLEST_BAR / table.ceiling / np.maximum(test.observed.sum(axis=1), 1)
    reach = 2 * test.count_sds().ravel() * per_individual[row]
    low, high = (np.clip(level + side * reach, -row, 0.97 - row) for side in (-1, 1))
    half = _WIDTH / 2 + 0.1
    panel.shape(*_boxes(x - half, x + half, low, high), Colour.MUTED, opacity=0.22)


def _boxes(left: Array, right: Array, low: ArrayLike, high: Array) -> tuple[Array, Array]:
    gap = np.full(left.size, np.nan)
    x, y = [left, left, right, right, gap], [low, high, high, low, gap]
    return np.column_stack(x).ravel(), np.column_stack(y).ravel()


def amount(expected: float) -> str:
    """An expected count, without needless zeros."""
    if expected < 0.1:
        return number(expected, 2)
    return f"{expected:,.{2 if expected < 10 else 1}f}".rstrip("0").rstrip(".")
