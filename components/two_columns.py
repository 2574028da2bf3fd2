"""Settings for a view of (x, y) points: simulated ones, or two columns of a table."""

from functools import cached_property
from typing import ClassVar, NamedTuple

from components.controls import Edits, Settings
from components.data import ColumnChoice, DataChoice, Rows, rows_of
from components.figures import Axis, Panel
from components.figures.scatter import Scatter
from components.wording import sentences
from stats_engine.results import Array

# For the `others` of the view's `DataChoice`.
SIMULATED = {"simulated": "Simulated points"}


class Source(NamedTuple):
    """The points before any edit, and the axes that suit them."""

    x: Array
    y: Array
    across: Axis
    up: Axis
    note: str = ""


class TwoColumns(Settings):
    """A subclass declares `data`, and `points` if they can be edited."""

    data: ClassVar[DataChoice]
    x = ColumnChoice("Across, x")
    y = ColumnChoice("Up, y", besides=("x",))

    @property
    def simulated(self) -> bool:
        return self.data in SIMULATED

    def simulation(self) -> Source:
        raise NotImplementedError

    def axes(self, rows: Rows) -> list[Axis]:
        """Across and up, for a table."""
        named = zip(rows.columns, rows.values, strict=True)
        return [Axis.around(column.label, values, margin=0.12) for column, values in named]

    @cached_property
    def source(self) -> Source:
        if self.simulated:
            return self.simulation()
        rows = rows_of(self, "x", "y")
        (x, y), (across, up) = rows.values, self.axes(rows)
        return Source(x, y, across, up, rows.note)

    @cached_property
    def scatter(self) -> Scatter:
        return Scatter(self.source.x, self.source.y, getattr(self, "points", Edits()))

    def note(self, panel: Panel) -> str:
        return sentences(self.source.note, self.scatter.note(panel))


def is_simulated(s: TwoColumns) -> bool:
    return s.simulated
