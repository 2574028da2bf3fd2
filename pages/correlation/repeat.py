"""View 4: r from many samples of one population, and how often its interval and test are right."""

from collections.abc import Iterator
from typing import cast

import numpy as np

from components.controls import Choice, Draws, IntSlider, Seed, Settings, Slider
from components.figures import HEIGHT, Axis, Colour, Figure, Panel, Pile
from components.figures.drop import draw_falling, draw_landed
from components.figures.panel import Side
from components.scene import Key, Scene
from components.wording import (
    MONTE_CARLO,
    counted,
    percent_with_error,
    plain,
    sentences,
    with_error,
)
from pages.correlation.coefficient import R_TICKS, r_short
from stats_engine.correlation import critical_r, fisher_interval
from stats_engine.correlation_samples import (
    Tails,
    correlations,
    fisher_density,
    repeated_samples,
)
from stats_engine.results import Array
from stats_engine.simulation import Repetitions, simulated_mean, simulated_sd, simulated_share

# Of fewer samples, even the Monte Carlo errors are mostly luck.
FEWEST = 20
_CLOUDS = 4
_MOST_DOTS = 60
_CLOUD_SDS = 6


class Repeating(Settings):
    n = IntSlider("Pairs in each sample, n", 5, 500, default=15, log=True)
    rho = Slider("True correlation ρ", -0.95, 0.95, default=0.4, step=0.05)
    draws = Draws("Draw more samples", default=1000, most=20_000)
    tails = Choice(
        "Population", {"normal": "Normal", "heavy": "Heavy tails"}, buttons=True, place="more"
    )
    seed = Seed("New samples", default=8)


def samples_of(s: Repeating) -> Repetitions:
    return repeated_samples(s.rho, s.n, tails=cast(Tails, s.tails), rng=s.seed)


def repeating(s: Repeating) -> Iterator[Scene]:
    samples = samples_of(s)
    for values in samples.accumulate(correlations, s.draws):
        yield _scene(s, samples, values)


def _scene(s: Repeating, samples: Repetitions, values: Array) -> Scene:
    figure = Figure()
    _draw_latest(figure, samples, values)
    axis = Axis("Correlation r in a sample", -1.02, 1.02, ticks=R_TICKS)
    panel = figure.panel(axis, HEIGHT, title="The r of every sample", box=(0, 1, 0.36, 1))
    low, high = fisher_interval(values, s.n)
    missed = (high < s.rho) | (low > s.rho)
    _draw_pile(panel, s, values, missed)
    progress = values.size / s.draws if s.draws else 1.0
    if values.size < FEWEST:
        reading = (
            f"The true correlation is {plain(s.rho)}, but each sample of {s.n} pairs has an r of "
            f"its own. Draw {FEWEST} or more to measure how they vary."
        )
        return Scene(figure, reading, progress=progress)

    numbers = {
        "mean_r": simulated_mean(values),
        "sd_r": simulated_sd(values),
        "coverage": simulated_share(~missed),
        "significant": simulated_share(np.abs(values) >= critical_r(s.n)),
    }
    covered, rejected = (percent_with_error(numbers[name]) for name in ("coverage", "significant"))
    keys = [
        Key("Mean of r", with_error(numbers["mean_r"]), Colour.SIMULATED),
        Key("SD of r", with_error(numbers["sd_r"]), Colour.SIMULATED),
        Key("95% intervals that hold ρ", covered, Colour.TRUTH),
        Key("Samples with p ≤ 0.05", rejected),
    ]
    meaning = "false alarms, where 5% is promised" if s.rho == 0 else "its power to find this link"
    reading = (
        f"The true correlation is {plain(s.rho)}, and {counted(values.size, 'sample')} of {s.n} "
        f"pairs gave r from {r_short(values.min())} to {r_short(values.max())}. The 95% "
        f"interval round r held the truth in {covered} of them. The test of no correlation gave "
        f"p ≤ 0.05 in {rejected}: {meaning}."
    )
    note = sentences(
        MONTE_CARLO,
        "Fisher's curve is the theory behind the interval.",
        s.tails == "heavy" and "With heavy tails, x and y are sometimes far out together.",
        s.n > _MOST_DOTS and f"Each cloud shows {_MOST_DOTS} of its {s.n} pairs.",
    )
    return Scene(figure, reading, keys, numbers, note, progress)


def _draw_latest(figure: Figure, samples: Repetitions, values: Array) -> None:
    """Side by side in one panel, which is far quicker to draw than one each."""
    axes = Axis("", 0, _CLOUDS, ticks=False), Axis("", -0.5, 0.8, ticks=False)
    panel = figure.panel(*axes, title="The latest samples", box=(0, 1, 0, 0.36))
    panel.vline(np.arange(1, _CLOUDS), Colour.GRID, dash="solid")
    for place, index in enumerate(range(max(0, values.size - _CLOUDS), values.size)):
        x, y = np.clip(samples[index][:, :_MOST_DOTS] / _CLOUD_SDS, -0.48, 0.48)
        colour = Colour.SAMPLE if index == values.size - 1 else Colour.SIMULATED
        panel.points(place + 0.5 + x, y, colour, size=5)
        panel.label(place + 0.5, panel.y.high, f"r = {r_short(values[index])}", colour, "below")


def _draw_pile(panel: Panel, s: Repeating, values: Array, missed: np.ndarray) -> None:
    landed = values.size - (s.moment < 1 and values.size > 0)
    grid = np.linspace(-0.999, 0.999, 500)
    density = fisher_density(grid, s.rho, s.n)
    # The SD of a normal curve as tall as this one, with room for the labels above it.
    pile = Pile(panel, values[:landed], spread=0.34 / density.max())
    pile.draw(extreme=missed[:landed])
    panel.vline(s.rho, Colour.TRUTH, width=2, dash="solid")
    side: Side = "left" if s.rho > 0.5 else "right"
    panel.label(s.rho, 1, f"true ρ = {plain(s.rho)}", Colour.TRUTH, side)
    # An interval misses ρ just when r lies outside the same interval drawn round ρ.
    low, high = map(float, fisher_interval(s.rho, s.n))
    panel.vline([low, high], Colour.EXTREME, width=1, dash="dot")
    if s.rho >= 0:
        panel.label(low, 0.8, "interval misses ρ", Colour.EXTREME, "left")
    else:
        panel.label(high, 0.8, "interval misses ρ", Colour.EXTREME, "right")
    if landed > 30:
        curve = pile.height(density)
        panel.line(grid, curve, Colour.THEORY)
        flank = np.flatnonzero(curve > 0.3 * curve.max())[0 if s.rho >= 0 else -1]
        side = "left" if s.rho >= 0 else "right"
        clear_of_bars = curve[flank] + 0.1
        panel.label(grid[flank], clear_of_bars, "Fisher's curve ", Colour.THEORY, side)
    if landed < values.size:
        draw_falling(pile, values[-1], s.moment)
    else:
        draw_landed(pile)
