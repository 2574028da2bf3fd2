"""The pictures of the Repeat view: the fitted lines, and below them what became of them."""

import math
from typing import NamedTuple

import numpy as np

from components.figures import HEIGHT, Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed
from components.figures.intervals import draw_intervals
from components.wording import counted, level, number, plain, sentences
from stats_engine.least_squares import least_squares
from stats_engine.linear_model import WIDTH, LinearModel
from stats_engine.regression import Coefficient
from stats_engine.repeated_fits import Estimator, RepeatedFits
from stats_engine.results import Array
from stats_engine.sampling import NormalApproximation

# A panel's title, and a short name.
ESTIMATORS: dict[Estimator, tuple[str, str]] = {
    "least_squares": ("Least squares", "least squares"),
    "halves": ("Through the means of the two halves", "halves"),
    "ends": ("Through the first and last points", "end points"),
}
_MOST_LINES = 30
_MOST_INTERVALS = 40
_MOST_POINTS = 100
_TOP = 0.54
_SLOPES_WITHIN = 3.2
_COVERAGE = Axis("Coverage", 0, 1.22, ticks={0: "0%", 0.5: "50%", 1: "100%"})


class Backdrop(NamedTuple):
    across: Axis
    up: Axis
    # The slope from a sample that the learner has already met.
    in_hand: Coefficient | None = None


def repeat_figure(
    fits: RepeatedFits,
    latest: Array | None,
    backdrop: Backdrop,
    show: str,
    *,
    at: float,
    moment: float,
) -> tuple[Figure, str]:
    """The figure, and small print on what it leaves out."""
    figure, made = Figure(), fits.slopes.size
    if show == "rivals":
        return figure, _draw_rivals(figure, fits)
    if show == "intervals":
        _draw_intervals(figure, fits, backdrop.in_hand)
        return figure, ""
    title = f"The last {counted(min(made, _MOST_LINES), 'fitted line')}" if made else "The truth"
    if show == "bands":
        rows = [(title, 1, backdrop.up), ("How often each band covers, at each x", 1.2, _COVERAGE)]
        top, bottom = figure.stack(backdrop.across, rows)
        _draw_coverage(bottom, fits, at)
        return figure, _draw_lines(top, fits, latest)
    top = figure.panel(backdrop.across, backdrop.up, title=title, box=(0, 1, 0, _TOP))
    title = f"Sampling distribution: {counted(made - (moment < 1), 'slope')}"
    bottom = figure.panel(slope_axis(fits.model), HEIGHT, title=title, box=(0, 1, _TOP, 1))
    beyond = _draw_slopes(bottom, fits, backdrop.in_hand, moment)
    return figure, sentences(beyond, _draw_lines(top, fits, latest))


def truth_alone(model: LinearModel, backdrop: Backdrop) -> Figure:
    figure, x = Figure(), backdrop.across.grid(41)
    panel = figure.panel(backdrop.across, backdrop.up, title="No noise: every sample lies on this")
    panel.line(x, model.mean(x), Colour.TRUTH, dash="dash")
    return figure


def slope_axis(model: LinearModel) -> Axis:
    truth = model.slope
    return Axis("Fitted slope", truth - _SLOPES_WITHIN, truth + _SLOPES_WITHIN)


def _draw_lines(panel: Panel, fits: RepeatedFits, latest: Array | None) -> str:
    ends, x = np.array([panel.x.low, panel.x.high]), panel.x.grid(41)
    panel.lines(ends, fits.predict(ends)[-_MOST_LINES:], Colour.SIMULATED.faded(0.6), width=1)
    panel.label(panel.x.high, panel.y.low, "- - true mean", Colour.TRUTH, "left")
    every = 1 if latest is None else math.ceil(fits.x.size / _MOST_POINTS)
    if latest is not None:
        if fits.model.dependence:
            panel.line(fits.x, latest, Colour.SAMPLE.faded(0.4), width=1)
        panel.points(fits.x[::every], latest[::every], Colour.SAMPLE.faded(0.7), size=6)
        panel.line(ends, least_squares(fits.x, latest).predict(ends), Colour.SAMPLE)
        panel.label(panel.x.low, panel.y.high, "● latest sample", Colour.SAMPLE, "right")
    panel.line(x, fits.model.mean(x), Colour.TRUTH, dash="dash")
    return f"1 in {every} of the latest sample's points is drawn." if every > 1 else ""


def _draw_slopes(
    panel: Panel, fits: RepeatedFits, in_hand: Coefficient | None, moment: float
) -> str:
    slopes, truth, missed = fits.slopes, fits.model.slope, ~fits.slope_covered()
    landed = slice(None if moment >= 1 else -1)
    pile = Pile(panel, slopes[landed], spread=fits.textbook_sd)
    pile.draw(extreme=missed[landed])
    _draw_truth(panel, fits)
    if slopes.size >= 10:
        x = truth + fits.textbook_sd * np.linspace(-4, 4, 81)
        height = pile.height(NormalApproximation(truth, fits.textbook_sd).density(x))
        panel.line(x, height, Colour.THEORY)
        panel.label(x[52], height[52] + 0.08, "if all assumptions hold", Colour.THEORY, "right")
    if missed.any():
        tail = max(truth - 2 * fits.textbook_sd, panel.x.at(0.3))
        panel.label(tail, 0.25, "interval missed", Colour.EXTREME, "left")
    if slopes.size:
        draw_falling(pile, slopes[-1], moment)
    if moment >= 1:
        draw_landed(pile)
    if in_hand:
        slope = in_hand.estimate
        panel.vline(slope, Colour.SAMPLE, width=3, dash="solid")
        panel.label(slope, 0.7, f"the study: {number(slope)}", Colour.SAMPLE, "left")
    return f"Beyond the axis: {counted(pile.beyond, 'slope')}." if pile.beyond else ""


def _draw_truth(panel: Panel, fits: RepeatedFits) -> None:
    panel.vline(fits.model.slope, Colour.TRUTH)
    panel.label(fits.model.slope, 1, _truth_label(fits), Colour.TRUTH, "right")


def _truth_label(fits: RepeatedFits) -> str:
    return f"true slope {plain(fits.model.slope)}"


def _draw_intervals(figure: Figure, fits: RepeatedFits, in_hand: Coefficient | None) -> None:
    # The newest is at the top.
    low, high, slopes = (
        each[::-1][:_MOST_INTERVALS] for each in (*fits.slope_intervals(), fits.slopes)
    )
    panel = figure.panel(slope_axis(fits.model), HEIGHT)
    missed = draw_intervals(panel, low, high, slopes, fits.model.slope, label=_truth_label(fits))
    panel.title = f"The last {counted(low.size, 'interval')}: {missed} missed (×)"
    if in_hand:
        start, end = in_hand.interval
        panel.bracket(start, end, 0.92, Colour.SAMPLE, width=3)
        panel.label((start + end) / 2, 0.94, "the study", Colour.SAMPLE)


def _draw_coverage(panel: Panel, fits: RepeatedFits, at: float) -> None:
    panel.hline(fits.confidence, Colour.MUTED)
    panel.label(panel.x.at(0.15), 1, f"- - promised: {level(fits.confidence)}", Colour.MUTED)
    panel.vline(at, Colour.MUTED, width=1, dash="dot")
    if not fits.slopes.size:
        return
    x = np.linspace(0, WIDTH, 41)
    mean, new = fits.mean_covered(x).mean(axis=0), (fits.new_point_side(x) == 0).mean(axis=0)
    panel.line(x, mean, Colour.SIMULATED, width=3)
    panel.line(x, new, Colour.SIMULATED, width=3, dash="dot")
    panel.label(x[30], mean[30], "― mean's band", Colour.SIMULATED, "below")
    panel.label(x[24], new[24], "··· new-point band", Colour.SIMULATED)


def _draw_rivals(figure: Figure, fits: RepeatedFits) -> str:
    rows = zip(ESTIMATORS.values(), (1, 1, 1.3), strict=True)
    panels = figure.stack(
        slope_axis(fits.model), [(title, weight, HEIGHT) for (title, _), weight in rows]
    )
    beyond = 0
    for panel, name in zip(panels, ESTIMATORS, strict=True):
        # One scale for all three, so that a wider pile is also a lower one.
        pile = Pile(panel, fits.slopes_by[name], spread=fits.textbook_sd)
        pile.draw()
        _draw_truth(panel, fits)
        beyond += pile.beyond
    return f"Beyond the axis: {counted(beyond, 'slope')}." if beyond else ""
