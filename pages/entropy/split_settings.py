"""The controls of view 2, and the question that they put to the rows."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Self, cast

import numpy as np

from components.controls import Choice, Settings, Slider, Switch
from components.data import ColumnsChoice, DataChoice, Rows, rows_of
from components.data.classes import ClassChoice
from components.figures.ruler import Ruler
from pages.entropy.columns import Line, line_of, students, tidy
from stats_engine import NoAnswer
from stats_engine.best_split import ranking
from stats_engine.impurity import Criterion

_WINE = "alcohol,malic,magnesium,phenols,flavanoids,colour,hue,proline"


def _offered(s: "Split") -> dict[str, str]:
    labels = Split.columns.options(s)
    return {name: labels[name] for name in s.columns}


class Split(Settings):
    cut = Slider(
        lambda s: "Categories sent left" if s.of_categories else "Split at",
        lambda s: s.ruler.low,
        lambda s: s.ruler.high,
        default=lambda s: s.choice.get("cut", s.ruler.at(0.3)),
        step=lambda s: s.ruler.step,
        enabled=lambda s: not s.greedy,
        resets_on=("data", "column", "columns", "outcome"),
        help="Rows at or below the split go left, and the rest go right.",
    )
    column = Choice(
        "Column to ask about",
        _offered,
        default=lambda s: s.choice.get("column", ""),
        when=lambda s: bool(s.columns),
        enabled=lambda s: not s.greedy,
        resets_on=("data", "columns", "outcome"),
    )
    greedy = Switch(
        "Let the tree choose", help="It tries every cut of every column, and takes the best."
    )
    criterion = Choice(
        "Impurity", {"entropy": "Entropy", "gini": "Gini"}, buttons=True, place="more"
    )
    data = DataChoice(
        {
            "penguins": {"outcome": "species", "columns": "bill,depth,flipper,mass,island"},
            "iris": {"outcome": "species"},
            "wines": {"outcome": "cultivar", "columns": _WINE},
            "tumours": {"outcome": "malignant"},
            "students": {"outcome": "passed"},
        },
        loaders={"students": students},
    )
    outcome = ClassChoice("Class to predict", "group")
    columns = ColumnsChoice("Columns on offer", most=13, besides=("outcome",))

    @cached_property
    def rows(self) -> Rows:
        """Complete in every column on offer, so that all gains are of the same rows."""
        rows = rows_of(self, "outcome", "columns")
        if not self.columns:
            raise NoAnswer("A split needs a column besides the class. Choose one under Your data.")
        if np.ptp(rows.values[0]) == 0:
            raise NoAnswer("These rows are all of one class, so there is nothing to unmix.")
        return rows

    def line_for(self, name: str) -> Line:
        (classes, *values), place = self.rows.values, self.columns.index(name)
        criterion = cast(Criterion, self.criterion)
        return line_of(self.rows.columns[1 + place], values[place], classes, criterion)

    @cached_property
    def ranked(self) -> dict[str, Line]:
        """The columns that can be cut, best first."""
        lines = [
            (name, line) for name in self.columns if not (line := self.line_for(name)).constant
        ]
        if not lines:
            raise NoAnswer("No column on offer varies, so no cut divides the rows.")
        return dict(lines[place] for place in ranking([line.cuts.gain for _, line in lines]))

    @property
    def choice(self) -> dict[str, str | float]:
        """The tree's column and cut, if it is the one choosing."""
        with suppress(NoAnswer):
            if self.greedy:
                name, line = next(iter(self.ranked.items()))
                return {"column": name, "cut": tidy(line.cuts.threshold)}
        return {}

    @cached_property
    def line(self) -> Line:
        if self.greedy:
            return next(iter(self.ranked.values()))
        return self.line_for(self.column)

    @property
    def of_categories(self) -> bool:
        with suppress(NoAnswer):
            return bool(self.line.categories)
        return False

    @property
    def threshold(self) -> float:
        return self.line.cuts.threshold if self.greedy else tidy(self.cut)

    @cached_property
    def ruler(self) -> Ruler:
        with suppress(NoAnswer):
            if not self.line.constant:
                return self.line.ruler
        return Ruler(0.0, 1.0, 1.0)

    def knock_on(self, before: Self) -> Mapping[str, object]:
        """The controls follow the tree's choice, and stay there when it hands them back."""
        if before.greedy and not self.greedy and self.data == before.data:
            return before.choice
        return self.choice
