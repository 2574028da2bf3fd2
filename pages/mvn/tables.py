"""Two columns of a table, and the normal fitted to them: shared by the Slice and Fit views."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.controls import Edits, Settings
from components.data import ColumnChoice, DataChoice, rows_of
from components.export import array_code
from components.figures import Axis
from components.figures.scatter import Scatter
from components.wording import sentences
from stats_engine import NoAnswer
from stats_engine.mvn import MultivariateNormal, fit_normal
from stats_engine.results import Array


class Source(NamedTuple):
    """Every point, those to draw, the normal that stands for them, and axes that suit both."""

    points: Array
    drawn: NDArray[np.intp]
    normal: MultivariateNormal
    across: Axis
    up: Axis
    note: str


class Tabled(Settings):
    data = DataChoice(
        {
            "penguins": {"x": "flipper", "y": "mass"},
            "diabetes": {"x": "cholesterol", "y": "ldl"},
            "iris": {"x": "petal-length", "y": "petal-width"},
            "tips": {"x": "bill", "y": "tip"},
            "countries": {"x": "gdp", "y": "life"},
        },
        others={"simulated": "Simulated points"},
    )
    x = ColumnChoice("Across, x")
    y = ColumnChoice("Up, y", besides=("x",))

    @property
    def simulated(self) -> bool:
        return self.data == "simulated"

    def simulation(self) -> Source:
        raise NotImplementedError

    @cached_property
    def source(self) -> Source:
        if self.simulated:
            return self.simulation()
        rows = rows_of(self, "x", "y")
        points = np.column_stack(rows.values)
        normal = fit_normal(points)
        if not normal.sd.all():
            raise NoAnswer(
                "One of these columns never changes, so there is no ellipse to fit. Choose two "
                "columns that vary."
            )
        room = normal.mean + np.outer([-3.2, 2.6], normal.sd)
        across, up = (
            Axis.around(column.label, values, ends)
            for column, values, ends in zip(rows.columns, rows.values, room.T, strict=True)
        )
        drawn = Scatter(points[:, 0], points[:, 1], Edits()).drawn
        note = sentences(rows.note, drawn_note(drawn.size, len(points)))
        return Source(points, drawn, normal, across, up, note)


def is_simulated(s: Tabled) -> bool:
    return s.simulated


def drawn_note(drawn: int, count: int) -> str:
    return f"{drawn:,} of the {count:,} points are drawn; all are used." if drawn < count else ""


def points_code(s: Tabled) -> str:
    x, y = s.source.points.T
    return f"""x = {array_code(x)}
y = {array_code(y)}
mean, cov = np.array([x.mean(), y.mean()]), np.cov(x, y)"""
