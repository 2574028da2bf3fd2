"""Marks that several of this page's views use: the population, its sketch, and a pinned n."""

import numpy as np

from components.figures import Axis, Colour, Figure, Panel
from components.scene import Scene
from pages.clt.population import Populated
from stats_engine.populations import Continuous, Discrete, Population
from stats_engine.results import Array

SKETCH_TITLE = "Population: drag here to draw it"
_MOST_SPIKES = 30
_SHORTEST_BAR = 0.04  # So that one outlier among many rows can still be seen.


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
