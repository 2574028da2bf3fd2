"""The pictures of the Add noise view."""

import numpy as np

from components.figures import Axis, Colour, Figure, Panel
from components.figures.panel import Side
from stats_engine.overfitting import NestedFits
from stats_engine.results import Array

MOST_NOISE = 40
ADDED = Axis("Noise predictors", -1, MOST_NOISE + 1)
_TEST_DRAWN = 60


def draw_scores(panel: Panel, fits: NestedFits, real: int, added: int, *, adjusted: bool) -> None:
    """Each kind of R², from no noise predictors up to those added."""
    fit, test = fits.r_squared[real:], fits.test_r_squared[real:]
    panel.band(np.arange(fit.size), test, fit, Colour.EXTREME, opacity=0.07)
    panel.hline(0, Colour.MUTED, width=1, dash="solid")
    panel.vline(added, Colour.MUTED, width=1, dash="dot")
    floor = panel.y.at(0.02)
    side: Side = "right" if fit.size < 0.6 * MOST_NOISE else "left"
    for text, heights, colour, symbol, lift in (
        ("training rows", fit, Colour.SAMPLE, "circle", 0.1),
        ("new rows", test, Colour.SIMULATED, "diamond", -0.1),
        (
            "adjusted",
            fits.adjusted_r_squared[real:] if adjusted else fit[:0],
            Colour.THEORY,
            "square",
            -0.07,
        ),
    ):
        if not heights.size:
            continue
        end, height = heights.size - 1, max(heights[-1], floor)
        panel.line(np.arange(heights.size), heights, colour, width=2 if symbol == "square" else 3)
        panel.points(end, height, colour, size=12, symbol=symbol)
        panel.label(
            end, max(height + lift, floor), text + " ↓" * bool(height == floor), colour, side
        )
        if end == added:
            panel.grip("noise", end, height)
    if added >= fit.size:
        panel.label(added, 0.5, "no single fit", Colour.EXTREME, side)
    near = int(0.8 * (fit.size - 1))
    if not adjusted and near >= 10 and fit[near] - test[near] > 0.3:
        middle = (fit[near] + max(test[near], 0)) / 2
        panel.label(near, middle, "overfitting", Colour.EXTREME, "centre")
    panel.label(panel.x.low, 0, "no better than the mean", Colour.MUTED, "below")


def draw_rows(figure: Figure, axis: Axis, y: Array, test_y: Array, fits: NestedFits | None) -> None:
    """The fullest fit's predictions against the truth."""
    across, up = (Axis(title, axis.low, axis.high) for title in ("Actual", "Predicted"))
    panel = figure.panel(across, up, title=axis.title, box=(0.52, 1, 0, 1))
    panel.line([axis.low, axis.high], [axis.low, axis.high], Colour.MUTED, width=1.5, dash="dash")
    if fits is None:
        panel.label(axis.at(0.5), axis.at(0.8), "no single fit", Colour.EXTREME, "centre")
        return
    new = np.clip(fits.predicted[-1, :_TEST_DRAWN], axis.at(0.01), axis.at(0.99))
    panel.points(test_y[:_TEST_DRAWN], new, Colour.SIMULATED, size=7, symbol="diamond-open")
    panel.points(y, fits.fitted[-1], Colour.SAMPLE.faded(0.85), size=8 if y.size < 80 else 6)
    panel.label(axis.low, axis.at(0.96), "● training rows", Colour.SAMPLE, "right")
    panel.label(axis.low, axis.at(0.89), "◇ new rows", Colour.SIMULATED, "right")
    panel.label(axis.at(0.1), axis.at(0.05), "perfect", Colour.MUTED, "right")


def draw_aic(panel: Panel, aic: Array, added: int) -> None:
    panel.hline(0, Colour.MUTED, width=1, dash="solid")
    panel.vline(added, Colour.MUTED, width=1, dash="dot")
    if aic.size:
        change = aic - aic[0]
        panel.line(np.arange(aic.size), change, Colour.THEORY, width=3)
        panel.points(aic.size - 1, np.clip(change[-1], -58, 58), Colour.THEORY, size=12)
    panel.label(panel.x.low, panel.y.at(0.88), "↑ rejects the noise", Colour.MUTED, "right")
    panel.label(panel.x.low, panel.y.at(0.12), "↓ fooled by it", Colour.MUTED, "right")
