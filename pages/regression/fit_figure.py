"""The picture of the Fit view, layer by layer."""

import numpy as np

from components.figures import Colour, Panel
from components.wording import (
    beside,
    level,
)
from pages.regression.fit_settings import Fit, truth_of
from pages.regression.marks import draw_line, label_curve
from stats_engine.least_squares import LeastSquares, Line
from stats_engine.regression import Regression


def draw_fit(panel: Panel, s: Fit, result: Regression, numbers: dict[str, float]) -> None:
    points = s.scatter
    _draw_bands(panel, s, result)
    if s.residuals:
        x, y = points.x[points.drawn], points.y[points.drawn]
        panel.segments((x, x), (y, result.fit.predict(x)), Colour.MUTED, width=1.2)
    _draw_lines(panel, s, result.fit, numbers)
    points.draw(panel)
    if s.predict:
        _draw_prediction(panel, s, result)


def _draw_bands(panel: Panel, s: Fit, result: Regression) -> None:
    x, sure = panel.x.grid(61), level(result.confidence)
    captions = [] if s.bands == "none" else [f"shaded: {sure} band for the mean"]
    if s.bands == "both":
        band = result.prediction_band(x)
        panel.band(x, *band, Colour.SAMPLE, opacity=0.06)
        panel.lines(x, np.array(band), Colour.SAMPLE.faded(0.7), width=1.2, dash="dot")
        captions = [f"outer: {sure} band for a new point", f"inner: {sure} band for the mean"]
    if s.bands != "none":
        panel.band(x, *result.mean_band(x), Colour.SAMPLE)
    # In the top corner that the line leaves empty: beside the bands they would hide points.
    rising = result.slope.estimate >= 0
    for row, text in enumerate(captions):
        corner = panel.x.low if rising else panel.x.high, panel.y.at(0.96 - 0.07 * row)
        panel.label(*corner, text, Colour.SAMPLE, "right" if rising else "left")


def _draw_lines(panel: Panel, s: Fit, line: LeastSquares, numbers: dict[str, float]) -> None:
    truth = truth_of(s)
    true_line = truth and Line(0, truth.intercept, truth.slope)
    end = panel.x.high
    under = bool(true_line and true_line.predict(end) > line.predict(end)[0])
    draw_line(panel, line, Colour.SAMPLE, "least squares", below=under)
    if true_line:
        draw_line(panel, true_line, Colour.TRUTH, "true line", below=not under, dashed=True)
    if s.swap:
        y = panel.y.grid(201)
        x = line.x_means[0] + numbers["slope_of_x_on_y"] * (y - line.y_mean)
        panel.line(x, y, Colour.THEORY, dash="dot")
        within = (x > panel.x.low) & (x < panel.x.high)
        label_curve(panel, x[within], y[within], "x from y", Colour.THEORY, at=0.75)


def _draw_prediction(panel: Panel, s: Fit, result: Regression) -> None:
    centre, foot = result.fit.predict(s.at), panel.y.at(0.04)
    panel.vline(s.at, Colour.MUTED, width=1, dash="dot")
    for band, width in (result.prediction_band(s.at), 2), (result.mean_band(s.at), 7):
        panel.segments((s.at, s.at), band, Colour.THEORY, width=width)
    panel.points(s.at, foot, Colour.THEORY, size=16, symbol="triangle-up")
    panel.grip("at", s.at, foot)
    text = f"\u2002predicts {beside(centre[0], result.residual_sd)}\u2002"
    panel.label(s.at, foot, text, Colour.THEORY, "left" if s.at > panel.x.at(0.5) else "right")
