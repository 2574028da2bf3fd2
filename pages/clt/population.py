"""The population that every view of this page samples from."""

from collections.abc import Mapping
from typing import Self
from weakref import WeakKeyDictionary

from components.controls import Choice, IntSlider, Seed, Settings, Sketch, Slider, Switch
from components.data import Column, ColumnChoice, DataChoice, rows_of
from components.figures import Axis
from pages.clt.kinds import KINDS
from stats_engine import populations
from stats_engine.populations import Discrete, Population

LARGEST_N = 500
LABELS = {name: kind.label for name, kind in KINDS.items()} | {"data": "A column of data"}
# With no SD to measure it by, the Cauchy's spread is told by what lies beyond ± this.
FAR = 10
_FIRST_SKETCH = (90, 70, 40, 15, 5, 0, 0, 10, 30, 45, 30, 10, 0, 0, 0, 10, 30, 55, 75, 60)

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
