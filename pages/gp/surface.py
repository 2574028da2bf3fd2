"""The map of the log marginal likelihood, over the length-scale and one other hyperparameter."""

import math

import numpy as np

from components.figures import Axis, Colour, Figure, Panel
from components.figures.figure import Box
from components.wording import number, plain
from pages.gp.model import Modelled
from pages.gp.units import Range
from stats_engine.gp_fit import Hyperparameters, Optimum, Spectrum

NAMES = {"length_scale": "length-scale", "amplitude": "amplitude", "noise": "noise SD"}
_COLUMNS, _ROWS = 33, 25
_FEWEST_COLUMNS_DRAWN = 5


def capitalised(name: str) -> str:
    return name[0].upper() + name[1:]


def coarse_to_fine(lengths: Range) -> list[float]:
    """The map's length-scales, in an order that covers it roughly and then fills it in."""
    grid = np.geomspace(lengths.low, lengths.high, _COLUMNS)
    order = sorted(range(_COLUMNS), key=lambda column: -math.gcd(column, _COLUMNS - 1))
    return grid[order].tolist()


def draw_surface(
    figure: Figure,
    box: Box,
    s: Modelled,
    spectra: list[Spectrum],
    optimum: Optimum | None,
    bounds: tuple[Hyperparameters, Hyperparameters],
    hold: str,
) -> None:
    """A slice through the model in use. With the noise held, the amplitude takes its place."""
    up, fixed = ("amplitude", "noise") if hold == "noise" else ("noise", "amplitude")
    depth = getattr(optimum.best if optimum else s.hyperparameters, fixed)
    title = f"Log marginal likelihood at {NAMES[fixed]} {number(depth, 2)}"
    heights: Range = getattr(s.units, up)
    axes = (
        _axis("Length-scale", s.units.length, 0.02, (1, 3)),
        _axis(capitalised(NAMES[up]), heights, 0.1, (1,)),
    )
    panel = figure.panel(*axes, title=title, box=box)

    if len(spectra) >= _FEWEST_COLUMNS_DRAWN:
        columns = sorted(spectra, key=lambda column: column.length_scale)
        rows = np.geomspace(heights.low, heights.high, _ROWS)
        at = {up: rows, fixed: depth}
        surface = np.transpose([column.log_marginal_likelihood(**at) for column in columns])
        # The drop from the top grows with the number of observations, and has no floor.
        shade = 0.85 / (1 + (surface.max() - surface) / (1 + columns[0].eigenvalues.size / 2))
        lengths = [column.length_scale for column in columns]
        panel.heatmap(lengths, rows, shade, Colour.SAMPLE, smooth=True)

    low, high = bounds
    if optimum:
        x = np.array([low, high, high, low, low])[:, 0]
        y = [getattr(corner, up) for corner in (low, low, high, high, low)]
        panel.line(x, y, Colour.EXTREME if optimum.at_bound else Colour.MUTED, width=1, dash="dash")
    mine = getattr(s, up)
    panel.points(s.length, mine, Colour.GUESS, size=13)
    panel.grip("length", s.length, mine)
    leftward = optimum is None or s.length <= optimum.best.length_scale
    _label(panel, s.length, mine, "your sliders", Colour.GUESS, leftward)
    if optimum:
        _draw_optimum(panel, optimum, up, leftward=optimum.best.length_scale < s.length)


def _draw_optimum(panel: Panel, optimum: Optimum, up: str, *, leftward: bool) -> None:
    x, y = optimum.best.length_scale, getattr(optimum.best, up)
    colour = Colour.EXTREME if optimum.at_bound else Colour.THEORY
    text = "best, on a bound" if optimum.at_bound else "optimum"
    panel.points(x, y, colour, size=16, symbol="star")
    _label(panel, x, y, text if optimum.progress == 1 else "best so far", colour, leftward)


def _label(panel: Panel, x: float, y: float, text: str, colour: Colour, leftward: bool) -> None:
    """Clear of its marker. With no room on the side asked for, it goes over or under it."""
    across, up = panel.x.at(0.012) / panel.x.low, panel.y.at(0.08) / panel.y.low
    if leftward and x > panel.x.at(0.35):
        panel.label(x / across, y, text, colour, "left")
    elif not leftward and x < panel.x.at(0.65):
        panel.label(x * across, y, text, colour, "right")
    elif y < panel.y.at(0.65):
        panel.label(x, y * up, text, colour, "above")
    else:
        panel.label(x, y / up, text, colour, "below")


def _axis(title: str, values: Range, margin: float, leading: tuple[int, ...]) -> Axis:
    room = (values.high / values.low) ** margin
    decades = range(math.floor(math.log10(values.low)), math.floor(math.log10(values.high)) + 1)
    rounds = (float(f"{digit}e{decade}") for decade in decades for digit in leading)
    ticks = {tick: plain(tick) for tick in rounds if values.low <= tick <= values.high}
    return Axis(title, values.low / room, values.high * room, log=True, ticks=ticks)
