"""The points that the views of this page share: simulated, or two columns of a table."""

from contextlib import suppress
from functools import cached_property
from typing import ClassVar

from components.controls import IntSlider, Points, Seed, Settings, Slider
from components.controls.settings import Place, Rule
from components.data import ColumnChoice, DataChoice, Rows
from components.export import array_code
from components.figures import Axis
from components.figures.ruler import Ruler
from components.two_columns import SIMULATED, Source, TwoColumns
from stats_engine import NoAnswer
from stats_engine.linear_model import WIDTH, LinearModel, Simulated, simulate

# The axes suit the whole range of the sliders, so they hold still during a drag.
SIMULATED_X = Axis("Predictor x", -0.5, WIDTH + 0.5)
SIMULATED_Y = Axis("Response y", -2, 102)
OPENING_SLOPE = 3.0
# What the built-in study hours were simulated from.
STUDY = LinearModel(intercept=50, slope=4.5, noise=6)
# A new value of any of these gives other points, to which earlier edits do not apply.
NEW_DATA = ("data", "x", "y")


class Modelled(Settings):
    """How many points, and how noisy."""

    # The sliders that this view keeps beside the chart.
    leading: ClassVar[tuple[str, ...]] = ()

    noise = Slider(
        "Noise (SD about the line)",
        0.0,
        15.0,
        default=7.0,
        step=0.25,
        when=lambda s: s.simulated,
        place=lambda s: s.place_of("noise"),
    )
    n = IntSlider(
        "Number of points n",
        3,
        500,
        default=30,
        log=True,
        when=lambda s: s.simulated,
        place=lambda s: s.place_of("n"),
    )

    @property
    def simulated(self) -> bool:
        return True

    def place_of(self, name: str) -> Place:
        return "main" if name in self.leading else "more"

    def true_line(self, slope: float = OPENING_SLOPE) -> LinearModel:
        """It turns about the middle of the chart."""
        return LinearModel(SIMULATED_Y.at(0.5) - slope * WIDTH / 2, slope, self.noise)


class Sampled(Modelled, TwoColumns):
    slope = Slider(
        "True slope",
        -5.0,
        5.0,
        default=OPENING_SLOPE,
        step=0.1,
        when=lambda s: s.simulated,
        place=lambda s: s.place_of("slope"),
    )
    data = DataChoice(
        {
            "study": {"x": "hours", "y": "score"},
            "advertising": {"x": "budget", "y": "sales"},
            "penguins": {"x": "flipper", "y": "mass", "group": "species"},
            "tips": {"x": "bill", "y": "tip", "group": "meal"},
            "countries": {"x": "gdp", "y": "life", "group": "continent"},
            "diabetes": {"x": "bmi", "y": "progression"},
        },
        others=SIMULATED,
    )
    x = ColumnChoice("Predictor x")
    y = ColumnChoice("Response y", besides=("x",))
    points = Points(resets_on=(*NEW_DATA, "seed", "flaw"))
    seed = Seed(default=2456, when=lambda s: s.simulated)  # Its fit is visibly off the true line.

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    def draw(self) -> Simulated:
        return simulate(self.true_line(self.slope), self.n, rng=self.seed)

    def simulation(self) -> Source:
        return Source(*self.draw()[:2], SIMULATED_X, SIMULATED_Y)

    def axes(self, rows: Rows) -> list[Axis]:
        named = zip(rows.columns, rows.values, (0.1, 0.2), strict=True)
        return [Axis.around(column.label, values, margin=room) for column, values, room in named]

    @cached_property
    def rulers(self) -> tuple[Ruler, ...]:
        """For sliders that run along x and along y."""
        axes = SIMULATED_X, SIMULATED_Y
        with suppress(NoAnswer):  # A slider needs bounds even when the table has nothing to draw.
            if not self.simulated:
                axes = self.source.across, self.source.up
        return tuple(Ruler.across(axis.low, axis.high, steps=200) for axis in axes)


def level_slider(place: Rule[Place]) -> Slider:
    return Slider("Confidence level", 50.0, 99.5, default=95.0, step=0.5, unit="%", place=place)


def points_code(s: Sampled) -> str:
    return f"x = {array_code(s.scatter.x)}\ny = {array_code(s.scatter.y)}"
