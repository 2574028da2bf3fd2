"""The values that the first two views share: simulated with a chosen shape, or a column."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from components.controls import Choice, IntSlider, Seed, Settings, Slider, Switch
from components.controls.settings import Place, Rule
from components.data import ColumnChoice, DataChoice, rows_of
from components.data.choices import table_of
from components.figures import Axis
from stats_engine import NoAnswer
from stats_engine.descriptives import Description
from stats_engine.non_normal import Shape
from stats_engine.normality_tests import shaped_sample
from stats_engine.qq import within_groups
from stats_engine.results import Array

MEAN, SD = 50, 8
LARGEST_N = 2000
_VALUES = Axis("Value", 18, 82, ticks={30: "30", 50: "50", 70: "70"})


class Source(NamedTuple):
    values: Array
    axis: Axis
    note: str = ""


def simulated(s: Settings) -> bool:
    return table_of(s) is None


def skew_slider(default: float, place: Rule[Place] = "main") -> Slider:
    help = "Above 0 the right tail is the longer one; below 0, the left."
    return Slider(
        "Skew", -1.5, 1.5, default=default, step=0.05, help=help, place=place, when=simulated
    )


def tails_slider(place: Rule[Place] = "main") -> Slider:
    label = "Tails, from light to heavy"
    help = "Heavy tails give more wild values than a normal curve does. At 0 they are normal."
    return Slider(label, -1.0, 1.0, default=0.0, step=0.05, help=help, place=place, when=simulated)


def size_slider(default: int, place: Rule[Place] = "main") -> IntSlider:
    return IntSlider(
        "Sample size n", 5, LARGEST_N, default=default, log=True, place=place, when=simulated
    )


def _groupings(s: "Sampled") -> dict[str, str]:
    table = table_of(s)
    columns = table.columns if table else {}
    return {
        name: each.label for name, each in columns.items() if each.is_label and name != s.column
    }


class Sampled(Settings):
    skew, tails, n = skew_slider(0.8), tails_slider(), size_slider(100)
    data = DataChoice(
        {
            "heights": {"column": "height"},
            "penguins": {"column": "flipper"},
            "tips": {"column": "bill"},
            "countries": {"column": "population"},
            "iris": {"column": "sepal-width"},
        },
        others={"simulated": "Simulated values"},
    )
    column = ColumnChoice("Values")
    log = Switch("Take logarithms", when=lambda s: not simulated(s), resets_on=("data",))
    residuals = Switch(
        "Take off each group's mean",
        when=lambda s: bool(_groupings(s)),
        resets_on=("data",),
        help="A t test or an ANOVA assumes normal values within each group, not in all together.",
    )
    by = Choice(
        "Groups",
        _groupings,
        when=lambda s: s.residuals and bool(_groupings(s)),
        resets_on=("data",),
    )
    seed = Seed(default=47, when=simulated)

    @property
    def shape(self) -> Shape:
        return Shape(self.skew, self.tails)

    @cached_property
    def source(self) -> Source:
        if simulated(self):
            values = MEAN + SD * self.shape.sample(self.n, rng=self.seed)
            return Source(values, _VALUES)
        grouped = self.residuals and self.by
        rows = rows_of(self, "column", "by") if grouped else rows_of(self, "column")
        values, title = rows.values[0], rows.columns[0].label
        if self.log:
            if values.min() <= 0:
                raise NoAnswer("Only values above 0 have a logarithm. Turn off Take logarithms.")
            values, title = np.log(values), f"log of {title}"
        if grouped:
            values, title = within_groups(values, rows.values[1]), f"Residual: {title}"
        sample = shaped_sample(values)
        bell = sample.mean + 3 * sample.population_sd * np.array([-1, 1])
        return Source(values, Axis.around(title, values, bell), rows.note)

    @cached_property
    def sample(self) -> Description:
        return shaped_sample(self.source.values)

    @property
    def fitted(self) -> tuple[float, float]:
        """The sample's own mean and SD."""
        assert self.sample.sd is not None
        return self.sample.mean, self.sample.sd

    @property
    def ties(self) -> str:
        distinct = 1 + np.count_nonzero(np.diff(self.sample.ordered))
        if distinct > self.sample.n / 2:
            return ""
        return f"There are only {distinct:,} different values; rounding alone can make p small."
