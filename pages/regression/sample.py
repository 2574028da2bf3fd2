"""The points that the views of this page share: simulated, or two columns of a table."""

from contextlib import suppress
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from components.controls import IntSlider, Points, Seed, Settings, Slider
from components.controls.settings import Place, Rule
from components.controls.steps import round_step, snapped
from components.data import ColumnChoice, DataChoice, rows_of
from components.export import array_code
from components.figures import Axis, Colour, Figure, Panel
from components.figures.scatter import Scatter
from components.scene import Key, Scene
from components.wording import number, sentences
from stats_engine import NoAnswer
from stats_engine.least_squares import LeastSquares, Line, least_squares
from stats_engine.linear_model import WIDTH, LinearModel, Simulated, simulate
from stats_engine.results import Array

# The axes suit the whole range of the sliders, so they hold still during a drag.
SIMULATED_X = Axis("Predictor x", -0.5, WIDTH + 0.5)
SIMULATED_Y = Axis("Response y", -2, 102)
OPENING_SLOPE = 3.0
# What the built-in study hours were simulated from.
STUDY = LinearModel(intercept=50, slope=4.5, noise=6)
# A new value of any of these gives other points, to which earlier edits do not apply.
NEW_DATA = ("data", "x", "y")


class Source(NamedTuple):
    """The points before any edit, and the axes that suit them."""

    x: Array
    y: Array
    across: Axis
    up: Axis
    note: str = ""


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


class Sampled(Modelled):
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
        others={"simulated": "Simulated points"},
    )
    x = ColumnChoice("Predictor x")
    y = ColumnChoice("Response y", besides=("x",))
    points = Points(resets_on=(*NEW_DATA, "seed", "flaw"))
    seed = Seed(default=2456, when=lambda s: s.simulated)  # Its fit is visibly off the true line.

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    def simulation(self) -> Simulated:
        return simulate(self.true_line(self.slope), self.n, rng=self.seed)

    @cached_property
    def source(self) -> Source:
        if self.simulated:
            return Source(*self.simulation()[:2], SIMULATED_X, SIMULATED_Y)
        rows = rows_of(self, "x", "y")
        (x, y), (across, up) = rows.values, (column.label for column in rows.columns)
        axes = Axis.around(across, x, margin=0.1), Axis.around(up, y, margin=0.2)
        return Source(x, y, *axes, rows.note)

    @cached_property
    def scatter(self) -> Scatter:
        return Scatter(self.source.x, self.source.y, self.points)

    def note(self, panel: Panel) -> str:
        return sentences(self.source.note, self.scatter.note(panel))


def level_slider(place: Rule[Place]) -> Slider:
    return Slider("Confidence level", 50.0, 99.5, default=95.0, step=0.5, unit="%", place=place)


class Scale(NamedTuple):
    """Round bounds and a round step for a slider that runs along an axis."""

    low: float
    high: float
    step: float

    def near(self, value: float) -> float:
        """A round value to open on."""
        return snapped(value, 10 * self.step)


def scale_along(s: Sampled, direction: str) -> Scale:
    try:
        across, up = (SIMULATED_X, SIMULATED_Y) if s.simulated else s.source[2:4]
    except NoAnswer:  # A slider needs bounds even when the table has nothing to draw.
        across, up = SIMULATED_X, SIMULATED_Y
    axis = across if direction == "x" else up
    step = round_step(axis.span / 200, (1, 2, 5))
    return Scale(snapped(axis.low + step, step), snapped(axis.high - step, step), step)


def unanswered(figure: Figure, s: Sampled, advice: NoAnswer) -> Scene:
    """The points stay on the chart to be edited, with their line if they have one."""
    panel, keys = figure.panels[0], []
    with suppress(NoAnswer):
        line = least_squares(s.scatter.x, s.scatter.y)
        draw_line(panel, line, Colour.SAMPLE, "least squares")
        keys.append(Key("Slope", number(line.slope), Colour.SAMPLE))
    s.scatter.draw(panel)
    # The reading is out of sight on a projector, and below the sliders on a phone.
    prompt = "Tap to add points" if s.scatter.x.size < 3 else "Move a point to see more"
    panel.label(panel.x.at(0.5), panel.y.high, prompt, Colour.MUTED, "below")
    return Scene(figure, str(advice), keys, note=s.note(panel))


def r_squared_text(r_squared: float) -> str:
    """A fit that is not perfect never reads as 1."""
    return "over 0.9999" if r_squared > 0.9999 else number(r_squared)


def draw_line(
    panel: Panel,
    line: LeastSquares | Line,
    colour: Colour,
    label: str,
    *,
    at: float = 1,
    below: bool = False,
    dashed: bool = False,
) -> None:
    """A line across the panel, labelled about this share of the way along."""
    x = panel.x.grid(41)
    y = line.predict(x)
    panel.line(x, y, colour, width=2 if dashed else 3, dash="dash" if dashed else "solid")
    label_curve(panel, x, y, label, colour, at=at, below=below)


def label_curve(
    panel: Panel, x: Array, y: Array, text: str, colour: Colour, *, at: float, below: bool = False
) -> None:
    """Label a curve where it is in view, as near as can be to this share of the way along."""
    in_view = np.flatnonzero((y > panel.y.low) & (y < panel.y.high))
    if not in_view.size:
        return
    place = in_view[np.abs(x[in_view] - panel.x.at(at)).argmin()]
    if at == 1:
        panel.label(x[place], y[place], text, colour, "below" if below else "above")
        return
    # Text that runs away from a sloping curve does not cross it.
    rising = y[min(place + 1, y.size - 1)] >= y[max(place - 1, 0)]
    height = np.clip(
        y[place] + panel.y.span * (-0.04 if below else 0.04), panel.y.low, panel.y.high
    )
    panel.label(x[place], height, text, colour, "right" if rising == below else "left")


def points_code(s: Sampled) -> str:
    return f"x = {array_code(s.scatter.x)}\ny = {array_code(s.scatter.y)}"
