"""The points that the first two views share: one predictor, and a yes or a no."""

from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.controls import Edits, IntSlider, Points, Seed, Settings, Slider
from components.data import ColumnChoice, DataChoice, rows_of
from components.data.classes import OutcomeChoice, yes_choice
from components.export import array_code
from components.figures import Axis, Colour, Panel
from components.figures.ruler import Ruler
from components.figures.scatter import Scatter
from components.figures.strip import jitter
from components.wording import plain, sentences
from pages.logistic.outcome import PASSING, Names, outcomes_of, quoted_step
from pages.logistic.tables import HOURS, LOADERS
from stats_engine import NoAnswer
from stats_engine.logistic import Logistic, logistic
from stats_engine.logistic_curves import MIDDLE, simulate
from stats_engine.results import Array

STUDY = Axis(HOURS, -0.3, 10.3)
CHANCE = Axis("Chance", -0.22, 1.22, ticks={0: "0%", 0.5: "50%", 1: "100%"})
# A new value of any of these gives other points, to which earlier edits do not apply.
NEW_DATA = ("data", "x", "outcome", "yes")


class Outcomes(Points):
    """A point lands on the nearer of the two rows, so dragging it across flips it."""

    def parse(self, text: str, settings: Settings) -> Edits:
        edits = super().parse(text, settings)
        rows = {row: at and (at[0], float(at[1] >= 0.5)) for row, at in edits.rows.items()}
        return Edits(rows, tuple((x, float(y >= 0.5)) for x, y in edits.added))


class Source(NamedTuple):
    """The points before any edit."""

    x: Array
    y: Array
    names: Names
    note: str = ""


class Scale(NamedTuple):
    """What sliders need to know of x. It ignores edits, so it holds still during a drag."""

    axis: Axis = STUDY
    ruler: Ruler = Ruler(0, 10, 0.1)
    centre: float = MIDDLE
    # Slopes and odds ratios are quoted for this much of x.
    step: float = 1
    steepest: float = 3


class Sampled(Settings):
    truth = Slider(
        "True slope", -3.0, 3.0, default=0.8, step=0.05, when=lambda s: s.simulated, place="more"
    )
    n = IntSlider(
        "Students", 6, 500, default=40, log=True, when=lambda s: s.simulated, place="more"
    )
    data = DataChoice(
        {
            "passes": {},
            "six": {},
            "tumours": {"outcome": "malignant", "x": "radius"},
            "penguins": {"outcome": "sex", "x": "depth"},
            "iris": {"x": "petal-length"},
            "tips": {"outcome": "smoker", "x": "bill"},
        },
        others={"simulated": "Simulated students"},
        loaders=LOADERS,
    )
    outcome = OutcomeChoice("Outcome", "outcome")
    yes = yes_choice("Counts as yes")
    x = ColumnChoice("Predictor x", besides=("outcome",))
    points = Outcomes(resets_on=(*NEW_DATA, "seed"))
    seed = Seed(default=10, when=lambda s: s.simulated)

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    @cached_property
    def source(self) -> Source:
        if self.simulated:
            return Source(*simulate(self.truth, self.n, rng=self.seed), PASSING)
        rows = rows_of(self, "outcome", "x")
        return Source(rows.values[1], *outcomes_of(rows, self.yes), rows.note)

    @cached_property
    def scale(self) -> Scale:
        with suppress(NoAnswer):  # A slider needs bounds even when there is nothing to draw.
            if not self.simulated:
                rows = rows_of(self, "outcome", "x")
                x, axis = rows.values[1], Axis.around(rows.columns[1].label, rows.values[1])
                ruler, step = Ruler.across(axis.low, axis.high), quoted_step(x)
                steepest = float(np.ceil(8 * step / max(x.std(), step)))
                return Scale(axis, ruler, ruler.near(float(x.mean())), step, steepest)
        return Scale()

    @cached_property
    def scatter(self) -> Scatter:
        return Scatter(self.source.x, self.source.y, self.points)

    @cached_property
    def fit(self) -> Logistic:
        return logistic(self.scatter.x, self.scatter.y)

    @property
    def one_step(self) -> str:
        """Follows "each extra"."""
        label, step = self.scale.axis.title, self.scale.step
        return "hour" if (label, step) == (HOURS, 1) else f"{plain(step)} in “{label}”"

    def place(self, x: float) -> str:
        """Follows "at"."""
        if self.scale.axis.title != HOURS:
            return f"x = {plain(x)}"
        return f"{plain(x)} hour{'s' * (x != 1)}"

    def note(self, panel: Panel) -> str:
        return sentences(self.source.note, self.scatter.note(panel))


def draw_points(panel: Panel, s: Sampled, *, rising: bool) -> None:
    """Filled for yes and open for no, like heads and tails. A crowd spreads outwards."""
    points, names = s.scatter, s.source.names
    x, y = points.x[points.drawn], points.y[points.drawn]
    crowded = x.size > 60 or np.unique(s.source.x[:60]).size < s.source.x[:60].size
    heights = y + (2 * y - 1) * 0.06 * crowded * jitter(points.handles[points.drawn])
    for label, symbol in (1, "circle"), (0, "circle-open"):
        row, ink = y == label, Colour.SAMPLE.faded(0.8)
        panel.points(x[row], heights[row], ink, size=points.size + 1, symbol=symbol)
    points.grip(panel)
    # In the two corners that the curve leaves empty.
    yes_at, no_at = (panel.x.low, panel.x.high)[:: 1 if rising else -1]
    panel.label(yes_at, 1.06, f"● {names.yes}", Colour.SAMPLE)
    panel.label(no_at, -0.06, f"○ {names.no}", Colour.SAMPLE, "below")


def points_code(s: Sampled) -> str:
    return f"x = {array_code(s.scatter.x)}\ny = {array_code(s.scatter.y)}"
