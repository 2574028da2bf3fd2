"""The Repeat view: many classes from one true curve, and what small ones do to the fit."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from components.controls import Draws, IntSlider, Seed, Settings, Slider
from components.figures import HEIGHT, Axis, Colour, Figure, Pile
from components.figures.panel import Side
from components.figures.strip import evenly_ranked
from components.scene import Key, Scene
from components.wording import (
    MONTE_CARLO,
    counted,
    percent_with_error,
    plain,
    sentences,
    with_error,
)
from pages.logistic.sample import CHANCE, STUDY
from stats_engine import Estimate
from stats_engine.logistic import sigmoid
from stats_engine.logistic_curves import MIDDLE, Experiment, ManyFits, true_chance
from stats_engine.simulation import simulated_mean, simulated_share

FEWEST_TO_JUDGE = 20
_CURVES = 20
_MOST_DOTS = 100
_SLOPES = Axis("Slope: log-odds added by each hour", -0.8, 4.5)


class Repeat(Settings):
    n = IntSlider("Students in each class", 6, 500, default=40, log=True)
    truth = Slider("True slope", 0.0, 3.0, default=0.8, step=0.05)
    draws = Draws("Draw more classes", default=1000, most=20_000)
    seed = Seed("New classes", default=2)

    @property
    def experiment(self) -> Experiment:
        return Experiment(self.truth, self.n, rng=self.seed)


def repeat(s: Repeat) -> Iterator[Scene]:
    for fits in s.experiment.accumulate(s.draws):
        figure, made = Figure(), fits.slopes.size
        _draw_curves(figure, s, fits)
        beyond, numbers = _draw_slopes(figure, s, fits), _numbers(s, fits)
        _draw_failures(figure, fits)
        keys = [
            Key(label, text(numbers[name]), colour)
            for name, label, text, colour in (
                ("mean_slope", "Mean fitted slope", with_error, Colour.SIMULATED),
                ("coverage", "95% intervals that cover", percent_with_error, None),
                ("no_fit", "Classes with no fit", percent_with_error, Colour.EXTREME),
            )
            if name in numbers
        ]
        note = sentences(
            made < s.draws and f"Showing the first {made:,} of {s.draws:,}; the rest follow.",
            made and s.n > _MOST_DOTS and f"{_MOST_DOTS} of the latest class are drawn.",
            beyond and f"Off the chart, but counted: {counted(beyond, 'slope')}.",
            numbers and MONTE_CARLO,
        )
        progress = made / s.draws if s.draws else 1
        yield Scene(figure, _reading(s, numbers), keys, numbers, note, progress)


def _draw_curves(figure: Figure, s: Repeat, fits: ManyFits) -> None:
    title = "The latest class, and the latest fitted curves"
    panel = figure.panel(
        STUDY, replace(CHANCE, low=-0.1, high=1.1), title=title, box=(0, 1, 0, 0.5)
    )
    grid, latest = panel.x.grid(51), slice(-_CURVES, None)
    curves = sigmoid(fits.at_middle[latest, None] + np.outer(fits.slopes[latest], grid - MIDDLE))
    if fits.slopes.size:
        panel.lines(grid, curves[fits.exists[latest]], Colour.SIMULATED.faded(0.5), width=1)
        x, y = s.experiment.x, s.experiment.samples[fits.slopes.size - 1]
        drawn = evenly_ranked(x, _MOST_DOTS)
        x, y = x[drawn], y[drawn]
        for label, symbol in (1, "circle"), (0, "circle-open"):
            panel.points(
                x[y == label], label, Colour.SAMPLE, size=8 if s.n < 80 else 4, symbol=symbol
            )
        if fits.exists[-1]:
            panel.line(grid, curves[-1], Colour.SAMPLE, width=2.5)
        else:
            panel.label(panel.x.low, 0.7, "this class has no best curve", Colour.EXTREME, "right")
    panel.line(grid, true_chance(grid, s.truth), Colour.TRUTH, width=3, dash="dash")
    panel.label(
        grid[-8], float(true_chance(grid[-8], s.truth)) - 0.05, "truth", Colour.TRUTH, "below"
    )


def _draw_slopes(figure: Figure, s: Repeat, fits: ManyFits) -> int:
    """Returns how many lie beyond the axis."""
    panel = figure.panel(_SLOPES, HEIGHT, title="The fitted slopes", box=(0, 0.72, 0.5, 1))
    slopes = fits.slopes[fits.exists]
    falling = s.moment < 1 and slopes.size > 0 and fits.exists[-1]
    spread = float(np.median(fits.ses[fits.exists])) if slopes.size else 1
    pile = Pile(panel, slopes[:-1] if falling else slopes, spread=spread)
    pile.draw()
    if falling:
        x, y = pile.landing(slopes[-1])
        panel.points(x, 1 + (y - 1) * s.moment, Colour.SAMPLE, size=13)
    panel.vline(s.truth, Colour.TRUTH, width=2, dash="solid")
    sides: tuple[Side, Side] = ("left", "right")
    if slopes.size and slopes.mean() < s.truth:
        sides = ("right", "left")
    panel.label(s.truth, 0.93, f"truth: {plain(s.truth)}", Colour.TRUTH, sides[0])
    if slopes.size >= FEWEST_TO_JUDGE:
        panel.vline(slopes.mean(), Colour.THEORY, dash="dot")
        panel.label(slopes.mean(), 0.93, "mean", Colour.THEORY, sides[1])
    return pile.beyond


def _draw_failures(figure: Figure, fits: ManyFits) -> None:
    shares = Axis("", 0, 1.1, ticks=CHANCE.ticks)
    across = Axis("classes", -1, 1, ticks={0: "of all"})
    panel = figure.panel(across, shares, title="No fit", box=(0.72, 1, 0.5, 1))
    if fits.slopes.size:
        panel.bars(0, np.mean(~fits.exists), 1, Colour.EXTREME)


def _numbers(s: Repeat, fits: ManyFits) -> dict[str, Estimate]:
    if fits.slopes.size < FEWEST_TO_JUDGE:
        return {}
    numbers = {"no_fit": simulated_share(~fits.exists)}
    if fits.exists.sum() >= FEWEST_TO_JUDGE:
        numbers["mean_slope"] = simulated_mean(fits.slopes[fits.exists])
        numbers["coverage"] = simulated_share(fits.covers(s.truth))
    return numbers


def _reading(s: Repeat, numbers: dict[str, Estimate]) -> str:
    if not numbers:
        return (
            "Every class has the same true curve, but its own luck, and so its own fitted slope. "
            f"Draw {FEWEST_TO_JUDGE} or more to see how the slopes scatter."
        )
    return sentences(
        numbers["no_fit"].value > 0
        and f"In {percent_with_error(numbers['no_fit'])} of these classes the passes and fails do "
        "not overlap (separation), so there is no best slope.",
        "coverage" in numbers
        and f"Where there is a fit, its slope averages {with_error(numbers['mean_slope'])}, "
        f"against a true {plain(s.truth)}. Its 95% interval holds the truth in "
        f"{percent_with_error(numbers['coverage'])} of them.",
    )
