"""The Overlap view: what correlated predictors do to their slopes, over many samples."""

from functools import cached_property

import numpy as np

from components.controls import IntSlider, Seed, Settings, Slider, Switch
from components.figures import Axis, Colour, Figure, Panel
from components.figures.strip import jitter
from components.scene import Key, Scene
from components.wording import number, percent_with_error, plain, sentences, with_error
from stats_engine import Estimate
from stats_engine.collinearity import Refits, inflation, overlapping, refit
from stats_engine.results import Array
from stats_engine.simulation import simulated_mean, simulated_sd, simulated_share

SAMPLES, NOISE, SLOPE = 1000, 1.5, 1.0
_DRAWN = 250


class Overlap(Settings):
    r = Slider("Correlation between the predictors", 0.0, 1.0, default=0.7, step=0.01)
    rows = IntSlider("Rows in each sample", 10, 300, default=30, log=True)
    omit = Switch("Leave x₂ out of the model")
    seed = Seed("New samples")

    @cached_property
    def x(self) -> Array:
        return overlapping(self.rows, self.r, rng=self.seed)

    @property
    def answered(self) -> bool:
        return self.omit or self.r < 1 - 1e-9

    @cached_property
    def refits(self) -> Refits:
        fitted, mean = self.x[:, :1] if self.omit else self.x, SLOPE * self.x.sum(axis=1)
        return refit(fitted, mean, NOISE, SAMPLES, rng=np.random.default_rng([self.seed, 1]))


def numbers_of(s: Overlap) -> dict[str, Estimate]:
    fits = s.refits
    return {
        "mean_slope": simulated_mean(fits.slopes[:, 0]),
        "sd_slope": simulated_sd(fits.slopes[:, 0]),
        "sd_sum": simulated_sd(fits.slopes.sum(axis=1)),
        "coverage": simulated_share(fits.covers(SLOPE)[:, 0]),
        "significant": simulated_share(~fits.covers(0)[:, 0]),
    }


def overlap(s: Overlap) -> Scene:
    figure = Figure()
    x1, x2 = Axis("Predictor x₁", -3.5, 3.5), Axis("Predictor x₂", -3.5, 3.5)
    rows = figure.panel(x1, x2, title="The rows", box=(0, 0.42, 0, 1))
    rows.points(s.x[:, 0], s.x[:, 1], Colour.SAMPLE.faded(0.8), size=8 if s.rows < 80 else 5)
    b1, b2 = Axis("Fitted slope of x₁", -2.3, 4.3), Axis("Fitted slope of x₂", -2.3, 4.3)
    cloud = figure.panel(b1, b2, title="One dot for each sample", box=(0.42, 1, 0, 1))
    cloud.segments(([0, b1.low], [0, b1.high]), ([b2.low, 0], [b2.high, 0]), Colour.MUTED, width=1)
    if not s.answered:
        ends = np.array([b1.low, b1.high])
        cloud.line(ends, 2 * SLOPE - ends, Colour.SIMULATED, width=4)
        cloud.label(-1.1, 3.3, "all equally good", Colour.SIMULATED, "right")
        _draw_truth(cloud)
        return Scene(
            figure,
            "Now x₂ is a copy of x₁: perfect collinearity. Every pair of slopes with the same sum "
            "makes the same predictions, so least squares has no single answer.",
            _keys(s, {}),
        )
    _draw_cloud(cloud, s)
    _draw_truth(cloud)
    numbers = numbers_of(s)
    note = sentences(
        f"Truly y = x₁ + x₂ + noise of SD {NOISE}. The {SAMPLES:,} samples share their rows' x and "
        f"differ in the noise; {_DRAWN} are drawn, any beyond the chart on its edge.",
        s.omit and "The dots are spread upright only to keep them apart.",
        "± is the Monte Carlo error.",
    )
    return Scene(figure, _reading(s, numbers), _keys(s, numbers), numbers, note)


def _draw_cloud(panel: Panel, s: Overlap) -> None:
    slopes = np.clip(s.refits.slopes[:_DRAWN], panel.x.at(0.01), panel.x.at(0.99))
    up = 0.5 * (jitter(np.arange(_DRAWN)) - 0.5) if s.omit else slopes[:, 1]
    held = s.refits.covers(SLOPE)[:_DRAWN, 0]
    panel.points(slopes[held, 0], up[held], Colour.SIMULATED.faded(0.6), size=6)
    panel.points(slopes[~held, 0], up[~held], Colour.EXTREME.faded(0.8), size=7, symbol="x")
    panel.label(panel.x.high, panel.y.at(0.96), "✕ x₁'s interval misses", Colour.EXTREME, "left")


def _draw_truth(panel: Panel) -> None:
    panel.points(SLOPE, SLOPE, Colour.TRUTH, size=16, symbol="star")
    panel.line([SLOPE, 2.2], [SLOPE, 2.4], Colour.TRUTH, width=1)
    panel.label(2.2, 2.5, "true slopes", Colour.TRUTH, "right")


def _keys(s: Overlap, numbers: dict[str, Estimate]) -> list[Key]:
    """They keep their places with no answer, or on a phone the slider would jump."""
    rows = [
        ("mean_slope", "Mean slope of x₁", with_error),
        ("sd_slope", "Its SD", with_error),
        *[("sd_sum", "SD of both slopes' sum", with_error)] * (not s.omit),
        ("coverage", "95% interval covers", percent_with_error),
    ]
    return [
        Key(label, text(numbers[name]) if numbers else "undefined", Colour.SIMULATED)
        for name, label, text in rows
    ]


def _reading(s: Overlap, numbers: dict[str, Estimate]) -> str:
    if s.omit and not s.r:
        return (
            "With no overlap, leaving x₂ out does not bias the slope of x₁. It is mistaken for "
            "noise, which widens the intervals. Now raise the correlation."
        )
    if s.omit:
        return (
            f"Without x₂, x₁ takes the credit for their overlap: its slope centres on "
            f"{plain(SLOPE * (1 + s.r))}, and the truth is {plain(SLOPE)}. This is "
            "omitted-variable bias, and more rows do not reduce it."
        )
    return (
        f"At a correlation of {plain(s.r)}, each slope's variance is "
        f"{number(inflation(s.r))} times what it is with no overlap: the variance inflation "
        f"factor. The slopes still centre on the truth, and x₁ reaches p < 0.05 in "
        f"{percent_with_error(numbers['significant'])} of samples."
    )
