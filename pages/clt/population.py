"""The population that every view of this page samples from."""

import numpy as np

from components.controls import Choice, Seed, Settings, Sketch, Slider
from components.data import ColumnChoice, DataChoice, rows_of
from components.export import array_code
from components.figures import Axis, Colour, Panel
from stats_engine import populations
from stats_engine.populations import Continuous, Discrete, Population

SHAPES = {
    "exponential": "Exponential (skewed)",
    "normal": "Normal",
    "uniform": "Uniform (flat)",
    "lognormal": "Lognormal (long tail)",
    "bimodal": "Bimodal (two humps)",
    "rare": "Rare event (0 or 1)",
    "die": "A fair die",
    "cauchy": "Cauchy (wild tails)",
    "drawn": "Drawn by hand",
    "data": "A column of data",
}
_FIRST_SKETCH = (90, 70, 40, 15, 5, 0, 0, 10, 30, 45, 30, 10, 0, 0, 0, 10, 30, 55, 75, 60)
_MOST_SPIKES = 30

# Each axis suits the whole range of its shape's slider, so it holds still during a drag.
_RANGES = {
    "exponential": (-0.5, 4.5),
    "normal": (-3.5, 3.5),
    "uniform": (-0.25, 1.25),
    "lognormal": (-1, 9),
    "bimodal": (-8, 8),
    "rare": (-0.2, 1.1),
    "die": (0.3, 6.7),
    "cauchy": (-10, 10),
    "drawn": (0, 10),
}


class Populated(Settings):
    population = Choice(
        "Population",
        SHAPES,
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


def population_of(s: Populated) -> Population:
    return {
        "exponential": populations.exponential,
        "normal": populations.normal,
        "uniform": populations.uniform,
        "lognormal": lambda: populations.lognormal(s.skew),
        "bimodal": lambda: populations.bimodal(s.gap),
        "rare": lambda: populations.rare_event(s.chance),
        "die": populations.die,
        "cauchy": populations.cauchy,
        "drawn": lambda: populations.sketched(s.heights),
        "data": lambda: populations.discrete(*rows_of(s, "column").values),
    }[s.population]()


def value_axis(s: Populated) -> Axis:
    if s.population != "data":
        return Axis("Value", *_RANGES[s.population])
    rows = rows_of(s, "column")
    return Axis.around(rows.columns[0].label, *rows.values)


def draw_sketch(panel: Panel, s: Populated) -> None:
    width = panel.x.span / len(s.heights)
    centres = width * (np.arange(len(s.heights)) + 0.5)
    panel.bars(centres, 1, 0.94 * width, Colour.MUTED, opacity=0.08)
    panel.bars(centres, np.divide(s.heights, 100), 0.94 * width, Colour.TRUTH, opacity=0.4)
    panel.canvas("heights")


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
        chances, edges = np.histogram(x, bins=40, weights=chances)
        x, width = (edges[:-1] + edges[1:]) / 2, 0.94 * (edges[1] - edges[0])
    panel.bars(x, 0.95 * chances / chances.max(), width, Colour.TRUTH, opacity=0.45)


def population_code(s: Populated) -> str:
    """Source that defines `mu`, `sigma` (None if they do not exist) and `draw(size)`."""
    setup, moments, draw = {
        "exponential": ("", "1, 1", "rng.exponential(1, size)"),
        "normal": ("", "0, 1", "rng.normal(0, 1, size)"),
        "uniform": ("", "0.5, np.sqrt(1 / 12)", "rng.uniform(0, 1, size)"),
        "lognormal": (
            f"s = {s.skew}",
            "np.exp(s**2 / 2), np.sqrt(np.exp(s**2) * (np.exp(s**2) - 1))",
            "rng.lognormal(0, s, size)",
        ),
        "bimodal": (
            f"gap = {s.gap}",
            "0, np.sqrt(1 + gap**2 / 4)",
            "rng.normal(rng.choice([-gap / 2, gap / 2], size), 1)",
        ),
        "rare": (f"p = {s.chance}", "p, np.sqrt(p * (1 - p))", "rng.binomial(1, p, size)"),
        "die": ("", "3.5, np.sqrt(35 / 12)", "rng.integers(1, 7, size)"),
        "cauchy": ("", "None, None", "rng.standard_cauchy(size)"),
        "drawn": (
            f"heights = np.array({list(s.heights)})\n"
            "p, centres = heights / heights.sum(), np.arange(0.25, 10, 0.5)",
            "p @ centres, np.sqrt(p @ (centres - p @ centres) ** 2 + 0.5**2 / 12)",
            "rng.choice(centres, size, p=p) + rng.uniform(-0.25, 0.25, size)",
        ),
        "data": ("", "values.mean(), values.std()", "rng.choice(values, size)"),
    }[s.population]
    if s.population == "data":
        setup = f"values = {array_code(*rows_of(s, 'column').values)}"
    lines = [f"# Population: {SHAPES[s.population]}", setup, f"mu, sigma = {moments}"]
    return "\n".join(filter(None, lines)) + f"\n\ndef draw(size):\n    return {draw}"
