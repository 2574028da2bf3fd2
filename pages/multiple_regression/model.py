"""An outcome and its predictors, chosen from a table."""

from functools import cached_property

from components.controls import Settings
from components.data import ColumnChoice, ColumnsChoice, Rows, rows_of
from components.data.design import Design, outcome_and_design
from stats_engine.results import Array

TABLES = {
    "penguins": {"y": "mass", "predictors": "depth,species"},
    "tips": {"y": "tip", "predictors": "party,bill,meal"},
    "diabetes": {"y": "progression", "predictors": "bmi,pressure,triglycerides"},
}


def column_choices() -> tuple[ColumnChoice, ColumnsChoice]:
    """A fresh pair for each view: views with different tables must not share their columns."""
    return ColumnChoice("Outcome y"), ColumnsChoice("Predictors", most=12, besides=("y",))


class Modelled(Settings):
    """A subclass declares `data`, and `y, predictors = column_choices()`."""

    @cached_property
    def rows(self) -> Rows:
        return rows_of(self, "y", "predictors")

    @cached_property
    def model(self) -> tuple[Array, Design]:
        return outcome_and_design(self.rows)
