"""The lower panel of the Diagnose view."""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from components.figures import Axis, Colour, Figure, Panel
from components.figures.pinned import pin_to_edges
from components.figures.qq import draw_normal_line, normal_axis, ranks_to_draw
from components.figures.scatter import Scatter
from components.two_columns import Source
from components.wording import number
from pages.regression.diagnosis import LARGE_COOK, Diagnosis
from pages.regression.marks import label_curve
from stats_engine import NoAnswer
from stats_engine.diagnostics import residual_trend
from stats_engine.results import Array
from stats_engine.summaries import normal_scores

_RESIDUALS = Axis("Residual (SDs)", -3.6, 3.6, ticks={-2: "−2", 0: "0", 2: "2"})
_COOK = Axis("Distance", 0, 1.3, ticks={0: "0", 0.5: "0.5", 1: "1"})
_TOP, _TOP_OVER_QQ = 0.52, 0.44


def panels(source: Source, plot: str) -> tuple[Figure, Panel, Panel]:
    figure = Figure()
    if plot == "qq":
        top = figure.panel(source.across, source.up, box=(0, 1, 0, _TOP_OVER_QQ))
        title, box = "Q–Q plot", (0, 1, _TOP_OVER_QQ, 1)
        return figure, top, figure.panel(normal_axis(3.6), _RESIDUALS, title=title, box=box)
    title, up = ("Residuals", _RESIDUALS) if plot == "residuals" else ("Cook's distance", _COOK)
    top, bottom = figure.stack(source.across, [("", _TOP, source.up), (title, 1 - _TOP, up)])
    return figure, top, bottom


def draw_residuals(panel: Panel, points: Scatter, found: Diagnosis) -> None:
    panel.band([panel.x.low, panel.x.high], -2, 2, Colour.MUTED, opacity=0.1)
    panel.label(panel.x.low, 2, "about 95% belong within ± 2", Colour.MUTED)
    panel.hline(0, Colour.SAMPLE, width=2, dash="solid")
    with suppress(NoAnswer):
        x = np.linspace(points.x.min(), points.x.max(), 41)
        trend = residual_trend(found.result.fit, x) / found.result.residual_sd
        panel.line(x, trend, Colour.THEORY, width=1.5, dash="dot")
        panel.label(panel.x.at(0.5), panel.y.low, "··· best parabola", Colour.THEORY)
    drawn = _with(points.drawn, found.steering)
    _draw_pinned(panel, points.x[drawn], found.influence.standardised[drawn], points.size)


def draw_qq(panel: Panel, points: Scatter, found: Diagnosis) -> None:
    ordered = np.sort(found.influence.standardised)
    ranks = ranks_to_draw(ordered.size, points.drawn.size)
    draw_normal_line(panel)
    _draw_pinned(panel, normal_scores(ordered.size)[ranks], ordered[ranks], points.size)


def draw_influence(panel: Panel, points: Scatter, found: Diagnosis) -> None:
    panel.hline(LARGE_COOK, Colour.MUTED, width=1)
    panel.label(panel.x.low, LARGE_COOK, "warning level", Colour.MUTED)
    grid = panel.x.grid(61)
    leverage = found.result.fit.leverage(grid)
    panel.line(grid, leverage, Colour.THEORY, width=1.5, dash="dot")
    label_curve(panel, grid, leverage, "leverage", Colour.THEORY, at=0.8)
    drawn, cooks = _with(points.drawn, found.steering), found.influence.cooks_distance
    x, tall = points.x[drawn], cooks[drawn] > panel.y.span / 100
    panel.segments((x[tall], x[tall]), (0, cooks[drawn][tall]), Colour.SAMPLE, width=1.5)
    _draw_pinned(panel, x, cooks[drawn], min(points.size, 7))
    place = points.x[found.steering], min(found.cook, panel.y.at(0.9))
    text = f"{number(found.cook)}\u2002"
    panel.label(*place, text, Colour.EXTREME, "left" if found.cook > LARGE_COOK else "above")


def _with(drawn: NDArray[np.intp], index: int) -> NDArray[np.intp]:
    return np.union1d(drawn, [index])


def _draw_pinned(panel: Panel, x: Array, y: Array, size: float) -> None:
    within = pin_to_edges(panel, x, y)
    panel.points(x[within], y[within], Colour.SAMPLE.faded(0.8), size=0.85 * size)
    if not within.all():
        panel.title += " (▲ = off the scale)"
