"""Two columns of a table, and the normal fitted to them: shared by the Slice and Fit views."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from components.data import DataChoice, Rows
from components.export import array_code
from components.figures import Axis
from components.two_columns import SIMULATED, TwoColumns
from components.wording import sentences
from stats_engine import NoAnswer
from stats_engine.mvn import MultivariateNormal, fit_normal
from stats_engine.results import Array

_MOST_SIMULATED_DOTS = 200


class Tabled(TwoColumns):
    data = DataChoice(
        {
            "penguins": {"x": "flipper", "y": "mass"},
            "diabetes": {"x": "cholesterol", "y": "ldl"},
            "iris": {"x": "petal-length", "y": "petal-width"},
            "tips": {"x": "bill", "y": "tip"},
            "countries": {"x": "gdp", "y": "life"},
        },
        others=SIMULATED,
    )

    def axes(self, rows: Rows) -> list[Axis]:
        """With room for the fitted ellipses, and for the marginals along two edges."""
        normal = fit_normal(np.column_stack(rows.values))
        if not normal.sd.all():
            raise NoAnswer(
                "One of these columns never changes, so there is no ellipse to fit. Choose two "
                "columns that vary."
            )
        room = normal.mean + np.outer([-3.2, 2.6], normal.sd)
        return [
            Axis.around(column.label, values, ends)
            for column, values, ends in zip(rows.columns, rows.values, room.T, strict=True)
        ]

    @cached_property
    def pairs(self) -> Array:
        """A row for each point."""
        return np.column_stack([self.source.x, self.source.y])

    @cached_property
    def normal(self) -> MultivariateNormal:
        return fit_normal(self.pairs)

    @property
    def drawn(self) -> NDArray[np.intp]:
        """Of simulated points, the first: they stay put as more are added."""
        if self.simulated:
            return np.arange(min(len(self.pairs), _MOST_SIMULATED_DOTS))
        return self.scatter.drawn

    @property
    def left_out(self) -> str:
        drawn, count = self.drawn.size, len(self.pairs)
        thinned = f"{drawn:,} of the {count:,} points are drawn; all are used."
        return sentences(self.source.note, drawn < count and thinned)


def points_code(s: Tabled) -> str:
    return f"""x = {array_code(s.source.x)}
y = {array_code(s.source.y)}
mean, cov = np.array([x.mean(), y.mean()]), np.cov(x, y)"""
