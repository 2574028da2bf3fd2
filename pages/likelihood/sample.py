"""The model and the sample that the first three views share."""

from contextlib import suppress
from functools import cached_property

import numpy as np
from numpy.random import RandomState

from components.controls import Choice, IntSlider, Seed, Settings, Slider
from components.controls.settings import Place
from components.data import Column, ColumnChoice, DataChoice, Rows, Table, rows_of
from components.data.choices import table_of
from components.export import array_code, code
from components.figures import Axis
from components.figures.ruler import Ruler
from components.wording import beside, sentences
from pages.likelihood.kinds import KINDS, Kind
from stats_engine import NoAnswer
from stats_engine.likelihood import Experiment, Likelihood, maximise
from stats_engine.results import Array

_MODEL_FOR = {"draws": "t", "tips": "poisson", "tumours": "coin"}


def _t_draws() -> Table:
    # NumPy's legacy generator, whose stream is frozen for good.
    values = Column("Value", RandomState(0).standard_t(5, 1000).round(4))
    source = "Simulated: 1,000 draws from the t distribution with 5 degrees of freedom."
    return Table("1,000 draws from t", source, {"value": values})


def _model_for(s: "Sampled") -> str:
    if s.simulated or (table := table_of(s)) is None:
        return "coin"
    has_measurements = any(
        each.serves_as("number") and not (each.identifier or each.serves_as("outcome"))
        for each in table.columns.values()
    )
    has_tosses = any(each.serves_as("outcome") for each in table.columns.values())
    return _MODEL_FOR.get(s.data, "coin" if has_tosses and not has_measurements else "mean")


def size_slider(default: int, place: Place) -> IntSlider:
    return IntSlider(
        "Sample size n", 2, 500, default=default, log=True, when=lambda s: s.simulated, place=place
    )


class Modelled(Settings):
    model = Choice(
        "Model",
        {name: kind.label for name, kind in KINDS.items()},
        default=_model_for,
        resets_on=("data",),
    )
    truth = Slider(
        lambda s: f"True {s.kind.name}",
        lambda s: s.kind.ruler.low,
        lambda s: s.kind.ruler.high,
        default=lambda s: s.kind.truth,
        step=lambda s: s.kind.ruler.step,
        when=lambda s: s.simulated,
        place="more",
        resets_on=("model", "data"),
    )
    seed = Seed(default=196, when=lambda s: s.simulated)  # It opens on 7 heads in 10.
    n = size_slider(10, "more")

    @property
    def simulated(self) -> bool:
        return True

    @property
    def kind(self) -> Kind:
        return KINDS[self.model]

    @property
    def experiment(self) -> Experiment:
        return Experiment(self.kind.model, self.truth, self.n, rng=self.seed)

    @cached_property
    def ruler(self) -> Ruler:
        return self.kind.ruler

    @property
    def axis(self) -> Axis:
        low, high, step = self.ruler
        room = max(step, (high - low) / 60)
        return Axis(self.kind.title + self.units, low - room, high + room)

    @property
    def units(self) -> str:
        return self.kind.unit


class Sampled(Modelled):
    data = DataChoice(
        {
            "heights": {},
            "draws": {},
            "tips": {"column": "party", "outcome": "smoker"},
            "penguins": {"column": "bill"},
            "tumours": {"column": "texture", "outcome": "malignant"},
        },
        others={"simulated": "A simulated sample"},
        loaders={"draws": _t_draws},
    )
    column = ColumnChoice("Values", when=lambda s: s.model != "coin")
    outcome = ColumnChoice("Tosses", "outcome", when=lambda s: s.model == "coin")

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    @cached_property
    def rows(self) -> Rows:
        return rows_of(self, "outcome" if self.model == "coin" else "column")

    @property
    def units(self) -> str:
        if self.simulated or self.model in ("coin", "t"):
            return self.kind.unit
        with suppress(NoAnswer):
            return f" of “{self.rows.columns[0].label}”"
        return ""

    @cached_property
    def values(self) -> Array:
        if self.simulated:
            return self.experiment.samples[0]
        (values,) = self.rows.values
        return 1.0 * (values == self.heads) if self.model == "coin" else values

    @property
    def heads(self) -> int:
        """The value that counts as heads. Words are sorted, which puts real heads first."""
        levels = self.rows.columns[0].levels
        return 0 if levels and levels[0].lower() in ("h", "head", "heads") else 1

    @cached_property
    def fit(self) -> Likelihood:
        return maximise(self.kind.model, self.values)

    @cached_property
    def ruler(self) -> Ruler:
        """A table has its own units, so there the slider spans the hill, a little off centre."""
        if self.simulated:
            return self.kind.ruler
        with suppress(NoAnswer):  # A slider needs bounds even when there is nothing to draw.
            best, se, (least, most) = self.fit.best, self.fit.se, self.kind.model.limits
            if se and not (self.model == "t" and se > 5):
                return Ruler.across(max(best - 5 * se, least), min(best + 8 * se, most))
        return self.kind.ruler

    def hill(self, axis: Axis) -> tuple[Array, Array]:
        """The log-likelihood across the chart, with extra points wherever it is a spike."""
        least, most = self.kind.model.limits
        near = self.fit.best + (self.fit.se or 0.005) * np.linspace(-4, 4, 41)
        thetas = np.sort(np.clip([*axis.grid(140), *near], axis.low, axis.high))
        thetas = np.unique(np.clip(thetas, least, most))
        return thetas, self.fit.log_curve(thetas)

    def text_of(self, theta: float) -> str:
        return "infinity" if theta == np.inf else beside(theta, self.axis.span / 10)

    @property
    def note(self) -> str:
        held = {
            "mean": "The SD is held at its best value, as if it were known.",
            "sd": "The mean is held at the sample's mean.",
            "t": "The t curve is held at centre 0 and scale 1, so the data must be on that scale.",
        }.get(self.model)
        if self.simulated:
            return sentences(held)
        column = self.rows.columns[0]
        heads = column.levels[-self.heads] if column.levels else "1"
        meaning = self.model == "coin" and f"Heads stands for “{column.label}: {heads}”."
        return sentences(meaning, held, self.rows.note)

    @property
    def script(self) -> str:
        _ = self.fit  # Data with no answer have no script.
        return code(self.kind.script, f"x = {array_code(self.values)}", "best = best_for(x)")
