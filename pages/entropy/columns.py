"""The table behind view 2, with each column laid along a line so that a cut can divide it."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from components.data import Column, Table
from components.data.table import MOST_LEVELS, NO_AND_YES
from components.figures.ruler import Ruler
from components.wording import plain
from stats_engine import NoAnswer
from stats_engine.best_split import Cuts, category_order, every_cut
from stats_engine.impurity import Criterion
from stats_engine.results import Array

_MOST_NAMED = 3


def tidy(value: float) -> float:
    """A cut as a link writes it."""
    return float(f"{value:.15g}")


@dataclass(frozen=True, eq=False)
class Line:
    """Categories sit at 0.5, 1.5, …, so a cut at k sends the first k of them left."""

    label: str
    values: Array
    categories: list[str]
    classes: Array
    criterion: Criterion

    @cached_property
    def cuts(self) -> Cuts:
        return every_cut(self.values, self.classes, self.criterion)

    @property
    def constant(self) -> bool:
        return bool(self.values.min() == self.values.max())

    @property
    def ruler(self) -> Ruler:
        if self.categories:
            return Ruler(0.0, float(len(self.categories)), 1.0)
        return Ruler.beyond(self.values, steps=80)

    def rule(self, cut: float) -> str:
        """What sends a row left, to follow the column's name."""
        if not self.categories:
            return f"≤ {cut:,.15g}".replace("-", "−") if abs(cut) > 1e6 else f"≤ {plain(cut)}"
        left = self.categories[: math.floor(cut + 0.5)]
        more = f" or {len(left) - _MOST_NAMED} more" if len(left) > _MOST_NAMED else ""
        return f"is {' or '.join(left[:_MOST_NAMED]) or 'none of these'}{more}"


def line_of(column: Column, values: Array, classes: Array, criterion: Criterion) -> Line:
    if not column.levels:
        return Line(column.label, values, [], classes, criterion)
    if not column.groups:
        raise NoAnswer(f"A column of words may have at most {MOST_LEVELS} categories.")
    order = category_order(values, classes, criterion).astype(int)
    place = np.zeros(len(column.levels))
    place[order] = np.arange(order.size) + 0.5
    names = [column.levels[code] for code in order]
    return Line(column.label, place[values.astype(int)], names, classes, criterion)


def students() -> Table:
    """Of the ten who revised, eight passed; of the rest, two. No other column tells anything."""
    passed = np.repeat([1.0, 0.0], 10)
    revised = np.repeat([1.0, 0.0, 1.0, 0.0], [8, 2, 2, 8])
    columns = {
        "passed": Column("Exam result", passed, ("Failed", "Passed")),
        "revised": Column("Revised", revised, NO_AND_YES),
        "hand": Column("Writing hand", np.tile([0.0] + [1.0] * 9, 2), ("Left", "Right")),
        "bus": Column("Bus route", np.arange(20.0) % 5, tuple("ABCDE")),
    }
    return Table("20 students", "A made-up example, small enough to work by hand.", columns)
