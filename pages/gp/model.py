"""The data and the model that every view of this page shares."""

from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from components.controls import (
    Choice,
    Edits,
    IntSlider,
    LogSlider,
    Points,
    Seed,
    Settings,
    Slider,
    Switch,
)
from components.controls.settings import Place
from components.data import ColumnChoice, DataChoice, Rows, rows_of
from components.figures.scatter import Scatter
from components.wording import sentences
from pages.gp.units import SENSOR, Units, units_for
from stats_engine import NoAnswer
from stats_engine.gp import Posterior, condition
from stats_engine.gp_data import random_rows, sensor_readings
from stats_engine.gp_fit import Hyperparameters
from stats_engine.kernels import RBF, Kernel, Linear, Matern32, Matern52, Periodic
from stats_engine.results import Array

MOST_ROWS = 400
_MOST_SPANS_AWAY = 1e6
ON_DATA = ("data", "x", "y")

# A hyphen joins the two parts of a sum.
KERNELS = {
    "rbf": "RBF (smooth)",
    "matern52": "Matérn 5/2 (rougher)",
    "matern32": "Matérn 3/2 (rough)",
    "periodic": "Periodic",
    "linear": "Linear",
    "rbf-linear": "RBF + linear",
    "periodic-linear": "Periodic + linear",
    "periodic-rbf": "Periodic + RBF",
}


def in_data_units(kind: type[Slider], label: str, name: str, **options: Any) -> Slider:
    """A slider over the range of this name in the view's `Units`."""
    return kind(
        label,
        lambda s: getattr(s.units, name).low,
        lambda s: getattr(s.units, name).high,
        default=lambda s: getattr(s.units, name).default,
        step=lambda s: getattr(s.units, name).step,
        place=lambda s: s.place_of(name),
        resets_on=ON_DATA,
        **options,
    )


class Modelled(Settings):
    # The views share these controls, so that values carry over, but each features its own few.
    featured: ClassVar[tuple[str, ...]] = ()
    extra_at_first: ClassVar[int] = 0

    length = in_data_units(
        LogSlider, "Length-scale", "length", help="How far along x the function stays much alike."
    )
    amplitude = in_data_units(
        LogSlider,
        "Amplitude",
        "amplitude",
        help="How far the function strays from the prior mean, as an SD.",
    )
    noise = in_data_units(
        LogSlider,
        "Noise SD",
        "noise",
        help="How far the model expects an observation to fall from the function.",
        when=lambda s: s.uses_data,
    )
    kernel = Choice(
        "Kernel",
        KERNELS,
        help="What kind of function the model expects: how alike its values at two inputs are.",
        place=lambda s: s.place_of("kernel"),
    )
    period = in_data_units(Slider, "Period", "period", when=lambda s: "periodic" in s.kernel)
    long = in_data_units(
        LogSlider, "Length-scale of the added part", "long", when=lambda s: "-" in s.kernel
    )
    at = in_data_units(Slider, "Look at x", "at", when=lambda s: s.has_probe)
    extra = IntSlider(
        "More sensor readings",
        0,
        200,
        default=lambda s: s.extra_at_first,
        log=True,
        help="Simulated at random times from 0 to 10.",
        place="more",
        when=lambda s: s.is_sensor and s.uses_data,
    )
    subsample = Switch(
        f"Use a random {MOST_ROWS} rows",
        when=lambda s: s.uses_data and s.rows is not None and s.rows.values[0].size > MOST_ROWS,
        resets_on=ON_DATA,
    )
    data = DataChoice(
        {
            "sensor": {"x": "time", "y": "reading"},
            "shares": {"x": "week", "y": "apple"},
            "countries": {"x": "gdp", "y": "life"},
            "penguins": {"x": "flipper", "y": "mass"},
        },
        others={"none": "No observations (the prior)"},
        default="sensor",
    )
    x = ColumnChoice("Input x")
    y = ColumnChoice("Output y", besides=("x",))
    points = Points(resets_on=ON_DATA, when=lambda s: s.uses_data)
    seed = Seed("New draws")

    def place_of(self, name: str) -> Place:
        return "main" if name in self.featured else "more"

    @property
    def uses_data(self) -> bool:
        return True

    @property
    def has_probe(self) -> bool:
        return True

    @property
    def is_sensor(self) -> bool:
        """The one table whose truth is known, and which is neither centred nor scaled."""
        return (self.data, self.x, self.y) == ("sensor", "time", "reading")

    @cached_property
    def rows(self) -> Rows | None:
        try:
            return None if self.data == "none" else rows_of(self, "x", "y")
        except NoAnswer:  # The sliders still need ranges. `points_of` gives the advice.
            return None

    @cached_property
    def units(self) -> Units:
        return SENSOR if self.rows is None or self.is_sensor else units_for(self.rows)

    @property
    def hyperparameters(self) -> Hyperparameters:
        return Hyperparameters(self.length, self.amplitude, self.noise)


def points_of(s: Modelled) -> Scatter:
    points = Scatter(*_unedited(s), s.points if s.uses_data else Edits())
    for values, axis in (points.x, s.units.x), (points.y, s.units.y):
        if (np.abs(values - axis.low) > _MOST_SPANS_AWAY * axis.span).any():
            raise NoAnswer("A point is too far off the chart. Undo it, or choose an example.")
    return points


def _unedited(s: Modelled) -> tuple[Array, Array]:
    if s.data == "none" or not s.uses_data:
        return np.empty(0), np.empty(0)
    x, y = (s.rows or rows_of(s, "x", "y")).values
    if s.is_sensor:
        more = sensor_readings(s.extra, rng=np.random.default_rng([s.seed, 1]))
        x, y = np.hstack([(x, y), more])
    if x.size > MOST_ROWS:
        if not s.subsample:
            raise NoAnswer(
                f"A Gaussian process's work grows with the cube of the number of rows, so this "
                f"page takes at most {MOST_ROWS}, and you have {x.size:,}. Switch on “Use a random "
                f"{MOST_ROWS} rows”."
            )
        # Always the same rows, so that edits stay with their points.
        chosen = random_rows(x.size, MOST_ROWS, rng=0)
        x, y = x[chosen], y[chosen]
    return x, y


def unit_kernel(s: Modelled, length: float) -> Kernel:
    """The chosen kernel at amplitude 1."""

    def part(name: str, scale: float) -> Kernel:
        if name == "periodic":
            return Periodic.like_rbf(scale, period=s.period)
        if name == "linear":
            return Linear(scale, centre=s.units.centre)
        return {"rbf": RBF, "matern52": Matern52, "matern32": Matern32}[name](scale)

    first, _, second = s.kernel.partition("-")
    return part(first, length) + part(second, s.long) if second else part(first, length)


def posterior_of(s: Modelled, points: Scatter, values: Hyperparameters | None = None) -> Posterior:
    """At these hyperparameters, or else at the sliders'."""
    length, amplitude, noise = values or s.hyperparameters
    kernel = unit_kernel(s, length).scaled(amplitude)
    return condition(kernel, points.x, points.y, noise=noise, prior_mean=s.units.prior_mean)


def data_note(s: Modelled) -> str:
    if s.rows is None or not s.uses_data:
        return ""
    size = s.rows.values[0].size
    return sentences(
        s.is_sensor and s.extra and f"The sensor's five readings have {s.extra} more added.",
        not s.is_sensor and "The prior mean is the table's average y.",
        s.rows.note,
        size > MOST_ROWS and f"Fitted to a random {MOST_ROWS} of {size:,} rows.",
    )
