"""View 2: conditioning. Knowing x cuts a slice through the cloud, and the slice is normal too."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.controls import Seed, Slider
from components.controls.steps import round_step, snapped
from components.figures import Axis, Colour, Figure, Panel
from components.figures.ellipse import draw_ellipses
from components.scene import Key, Scene
from components.two_columns import Source, is_simulated
from components.wording import beside, counted, number, plain, sentences, with_error
from pages.mvn.marks import Outline, bell, histogram, placed
from pages.mvn.tables import Tabled
from stats_engine import Estimate, NoAnswer
from stats_engine.mvn import MultivariateNormal, bivariate
from stats_engine.mvn_data import slice_of
from stats_engine.results import Array
from stats_engine.simulation import simulated_mean, simulated_sd

PEOPLE = 40_000
_FEWEST_IN_A_SLICE = 5
_HEIGHT, _WEIGHT = Axis("Height x (cm)", 144, 196), Axis("Weight y (kg)", 34, 106)


class _Stops(NamedTuple):
    low: float
    high: float
    step: float
    start: float


def _stops(s: "Slicing") -> _Stops:
    """Round values across the data, opening one SD above the mean."""
    simulated = _Stops(150.0, 190.0, 0.5, 178.0)
    try:
        if s.simulated:
            return simulated
        x, normal = s.source.x, s.normal
    except NoAnswer:  # A slider needs bounds even when the table has nothing to draw.
        return simulated
    step = round_step(np.ptp(x) / 30)
    wanted = x.min(), x.max(), normal.mean[0] + normal.sd[0]
    low, high, start = (snapped(value, step) for value in wanted)
    return _Stops(low, high, step, start)


class Slicing(Tabled):
    at = Slider(
        lambda s: "Known height x (cm)" if s.simulated else "Known value of x",
        lambda s: _stops(s).low,
        lambda s: _stops(s).high,
        default=lambda s: _stops(s).start,
        step=lambda s: _stops(s).step,
        resets_on=("data", "x"),
    )
    rho = Slider("Correlation ρ", -1.0, 1.0, default=0.6, step=0.05, when=is_simulated)
    seed = Seed("New people", default=11, when=is_simulated)

    @cached_property
    def normal(self) -> MultivariateNormal:
        """The simulated population itself, or else the fit to the table."""
        return bivariate([170, 70], [8, 10], self.rho) if self.simulated else super().normal

    def simulation(self) -> Source:
        x, y = self.normal.draws(PEOPLE, rng=self.seed).T
        return Source(x, y, _HEIGHT, _WEIGHT)

    @property
    def half_width(self) -> float:
        """A table has far fewer rows, so its slice is thicker."""
        return float(self.normal.sd[0]) / (16 if self.simulated else 4)

    @property
    def conditional(self) -> MultivariateNormal:
        return self.normal.given([0], [self.at])


def slicing(s: Slicing) -> Scene:
    figure, cloud = Figure(), s.source
    (mean,), (sd,) = s.conditional.mean, s.conditional.sd
    before, spread = s.normal.mean[1], s.normal.sd[1]
    caught = slice_of(s.pairs, s.at, s.half_width)
    _draw_cloud(figure.panel(cloud.across, cloud.up, box=(0, 0.7, 0, 1)), s)
    sideways = (
        Axis("Density of y", 0, 1, ticks={0: " "}),
        Axis("", cloud.up.low, cloud.up.high, ticks=False),
    )
    _draw_profile(figure.panel(*sideways, box=(0.7, 1, 0, 1)), s, caught)

    numbers: dict[str, float | Estimate] = {"mean_given_x": mean, "sd_given_x": sd}
    keys = [
        Key("Mean of y, given x", beside(mean, spread), Colour.THEORY),
        Key("SD of y, given x", number(sd), Colour.THEORY),
    ]
    for name, figure_of in ("Mean", simulated_mean), ("SD", simulated_sd):
        text = "too few rows"
        if caught.size >= _FEWEST_IN_A_SLICE:
            found = figure_of(caught)
            numbers[f"slice_{name.lower()}"] = found if s.simulated else found.value
            text = with_error(found) if s.simulated else beside(found.value, spread)
        keys.append(Key(f"{name} in the slice", text, _colour(s)))
    name, unit = ("weight", " kg") if s.simulated else ("y", "")
    known = f"a height of {plain(s.at)} cm" if s.simulated else f"x = {plain(s.at)}"
    reading = sentences(
        f"{'With' if s.simulated else 'In the fitted normal, with'} nothing known, {name} has mean "
        f"{beside(before, spread)}{unit} and SD {number(spread)}.",
        f"Given {known}, it is normal with mean {beside(mean, spread)}{unit} and SD {number(sd)}: "
        "its conditional distribution."
        if sd
        else f"Given {known}, it is exactly {beside(mean, spread)}{unit}.",
        _moral(s),
    )
    return Scene(figure, reading, keys, numbers, _note(s, caught))


def profile(panel: Panel, s: Slicing, outline: Outline) -> Outline:
    """On one scale for every slice: the marginal's peak reaches 30% of the way across."""
    return placed(panel, "left", outline, 1.35 / s.normal.sd[1])


def _colour(s: Slicing) -> Colour:
    return Colour.SIMULATED if s.simulated else Colour.SAMPLE


def _draw_cloud(panel: Panel, s: Slicing) -> None:
    normal, (x, y) = s.normal, s.pairs[s.drawn].T
    edges = [s.at - s.half_width, s.at + s.half_width]
    panel.band(edges, panel.y.low, panel.y.high, _colour(s), opacity=0.25)
    panel.points(x, y, _colour(s).faded(0.6), size=5)
    draw_ellipses(
        panel, normal, Colour.TRUTH if s.simulated else Colour.THEORY, opacity=0.06, labelled=True
    )
    ends = [panel.x.low, panel.x.high]
    heights = [normal.given([0], [end]).mean[0] for end in ends]
    panel.line(ends, heights, Colour.THEORY, width=1.5, dash="dash")
    clear_corner = panel.x.high if heights[0] > heights[1] else panel.x.low
    panel.label(clear_corner, panel.y.high, "dashed: slice means", Colour.THEORY, "below")
    mean, handle = s.conditional.mean[0], panel.y.at(0.035)
    panel.vline(s.at, Colour.THEORY, width=2, dash="solid")
    panel.line([s.at, panel.x.high], [mean, mean], Colour.THEORY, width=1, dash="dot")
    panel.points(s.at, mean, Colour.THEORY, size=11)
    panel.points(s.at, handle, Colour.THEORY, size=20, symbol="diamond-wide")
    # The whole line can be grabbed, not only its handle.
    panel.grip("at", np.full(24, s.at), np.linspace(handle, panel.y.high, 24))


def _draw_profile(panel: Panel, s: Slicing, caught: Array) -> None:
    normal, (mean,), (sd,) = s.normal, s.conditional.mean, s.conditional.sd
    if caught.size >= _FEWEST_IN_A_SLICE:
        panel.shape(*profile(panel, s, histogram(panel.y, caught)), _colour(s), opacity=0.45)
    x, y = profile(panel, s, bell(panel.y, normal.mean[1], normal.sd[1]))
    panel.line(x, y, Colour.MUTED, dash="dash")
    x, y = profile(panel, s, bell(panel.y, mean, sd))
    panel.line(x, y, Colour.THEORY, width=3)
    way = 1 if mean >= normal.mean[1] else -1
    panel.label(
        0.25, mean + way * max(1.9 * sd, panel.y.span / 25), "given x", Colour.THEORY, "right"
    )
    panel.label(0.12, normal.mean[1] - way * 1.9 * normal.sd[1], "x unknown", Colour.MUTED, "right")


def _moral(s: Slicing) -> str:
    if not s.simulated:
        return "The bars show whether the real rows near that x agree."
    if s.rho == 0:
        return "With no correlation every slice is the same, so height says nothing about weight."
    if abs(s.rho) == 1:
        return "The points lie on a line, so only the slice's own width gives the bars any spread."
    return "Moving the slice moves that mean, but never the SD."


def _note(s: Slicing, caught: Array) -> str:
    if s.simulated:
        return (
            f"Bars: the {caught.size:,} people within {plain(s.half_width)} cm of the line, out of "
            f"{PEOPLE:,} simulated (± is Monte Carlo error). Dots: {s.drawn.size} of them all."
        )
    rows = f"{counted(caught.size, 'row')} within {number(s.half_width, 3)} of the line"
    bars = "Bars: the" if caught.size >= _FEWEST_IN_A_SLICE else "Too few for bars:"
    return sentences(f"{bars} {rows}.", s.left_out)
