"""The population that every view of this page samples from."""

from collections.abc import Mapping
from typing import Self
from weakref import WeakKeyDictionary

import numpy as np

from components.controls import Choice, IntSlider, Seed, Settings, Sketch, Slider, Switch
from components.data import Column, ColumnChoice, DataChoice, rows_of
from components.figures import Axis, Colour, Figure, Panel
from components.scene import Scene
from pages.clt.kinds import KINDS
from stats_engine import populations
from stats_engine.populations import Continuous, Discrete, Population
from stats_engine.results import Array

LARGEST_N = 500
LABELS = {name: kind.label for name, kind in KINDS.items()} | {"data": "A column of data"}
SKETCH_TITLE = "Population: drag here to draw it"
# With no SD to measure it by, the Cauchy's spread is told by what lies beyond ± this.
FAR = 10
_FIRST_SKETCH = (90, 70, 40, 15, 5, 0, 0, 10, 30, 45, 30, 10, 0, 0, 0, 10, 30, 55, 75, 60)
_MOST_SPIKES = 30
_SHORTEST_BAR = 0.04  # So that one outlier among many rows can still be seen.

# Sorting a long column takes longer than a scene may. An entry goes when its table does.
_OF_COLUMN: WeakKeyDictionary[Column, Discrete] = WeakKeyDictionary()


class Populated(Settings):
    population = Choice(
        "Population",
        LABELS,
        default=lambda s: "data" if "data" in s.given else "exponential",
        resets_on=("data",),
    )
    skew = Slider(
        "Skew (SD of the logs)",
        0.1,
        1.5,
        default=1.0,
        step=0.02,
        when=lambda s: s.population == "lognormal",
    )
    gap = Slider(
        "Gap between the humps",
        1.0,
        10.0,
        default=6.0,
        step=0.1,
        when=lambda s: s.population == "bimodal",
    )
    chance = Slider(
        "Chance of a 1", 0.01, 0.5, default=0.05, step=0.01, when=lambda s: s.population == "rare"
    )
    heights = Sketch(
        "Bar heights", default=_FIRST_SKETCH, low=0, high=10, when=lambda s: s.population == "drawn"
    )
    data = DataChoice(
        {"countries": {"column": "gdp"}, "penguins": {}, "tips": {}},
        when=lambda s: s.population == "data",
    )
    column = ColumnChoice("Column")
    seed = Seed("New samples")


class Sized(Populated):
    """A sample size, and perhaps a second one to compare it with."""

    n = IntSlider("Sample size n", 1, LARGEST_N, default=5, log=True)
    pin = Switch("Pin this n to compare", default=lambda s: "pinned" in s.given, place="more")
    pinned = IntSlider(
        "Pinned n", 1, LARGEST_N, default=5, log=True, place="more", when=lambda s: s.pin
    )

    def knock_on(self, before: Self) -> Mapping[str, object]:
        return {"pinned": self.n} if self.pin and not before.pin else {}


def population_of(s: Populated) -> Population:
    if s.population != "data":
        return KINDS[s.population].make(s)
    rows = rows_of(s, "column")
    if rows.columns[0] not in _OF_COLUMN:
        _OF_COLUMN[rows.columns[0]] = populations.discrete(*rows.values)
    return _OF_COLUMN[rows.columns[0]]


def value_axis(s: Populated) -> Axis:
    if s.population != "data":
        return Axis("Value", *KINDS[s.population].values)
    return Axis.around(rows_of(s, "column").columns[0].label, population_of(s).bulk)


def data_note(s: Populated) -> str:
    return rows_of(s, "column").note if s.population == "data" else ""


def is_blank(s: Populated) -> bool:
    return s.population == "drawn" and not any(s.heights)


def invitation_to_draw(s: Populated, figure: Figure) -> Scene:
    """For a blank sketch, in a figure laid out as usual so that nothing jumps under the pointer."""
    draw_sketch(figure.panels[0], s)
    return Scene(figure, "The population is empty. Drag across the top panel to draw one.")


def draw_sketch(panel: Panel, s: Populated) -> None:
    width = panel.x.span / len(s.heights)
    centres = width * (np.arange(len(s.heights)) + 0.5)
    panel.bars(centres, 1, 0.94 * width, Colour.MUTED, opacity=0.08)
    panel.bars(centres, np.divide(s.heights, 100), 0.94 * width, Colour.TRUTH, opacity=0.4)
    panel.canvas("heights")


def sketch_strip(figure: Figure, s: Populated) -> float:
    """Give a hand-drawn population the top of the figure, and say where the rest begins."""
    if s.population != "drawn":
        return 0
    draw_sketch(figure.panel(Axis("", 0, 10), title=SKETCH_TITLE, box=(0, 1, 0, 0.24)), s)
    return 0.24


def draw_population(panel: Panel, population: Population) -> None:
    """Its shape, scaled to fill the panel."""
    if isinstance(population, Continuous):
        x = panel.x.grid(400)
        density = population.density(x)
        panel.band(x, 0, 0.95 * density / density.max(), Colour.TRUTH, opacity=0.25, outline=1.5)
        return
    assert isinstance(population, Discrete)
    x, chances, width = population.values, population.chances, panel.x.span / 60
    if x.size > _MOST_SPIKES:
        chances, edges = np.histogram(x - x[0], bins=40, weights=chances)
        x, width = x[0] + (edges[:-1] + edges[1:]) / 2, 0.94 * (edges[1] - edges[0])
    heights = np.maximum(0.95 * chances / chances.max(), _SHORTEST_BAR * (chances > 0))
    panel.bars(x, heights, width, Colour.TRUTH, opacity=0.45)


def draw_pinned(panel: Panel, n: int, edges: Array, heights: Array, *, smooth: bool) -> None:
    """The outline of the distribution at the pinned sample size."""
    if smooth:
        panel.line((edges[:-1] + edges[1:]) / 2, heights, Colour.MUTED, width=2.5)
    else:
        panel.line(np.repeat(edges, 2), [0, *np.repeat(heights, 2), 0], Colour.MUTED)
    heights = np.minimum(heights, panel.y.at(0.9))
    flank = int(np.argmax(heights >= 0.75 * heights.max()))
    at = max(edges[flank], panel.x.low)
    panel.label(at, heights[flank], f"n = {n}", Colour.MUTED, "left")
