"""An outcome and its predictors, chosen from a table."""

from functools import cached_property

from components.controls import Settings
from components.data import ColumnChoice, ColumnsChoice, Rows, rows_of
from components.data.design import Design, outcome_and_design
from stats_engine import NoAnswer
from stats_engine.least_squares import redundant_column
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


def name_the_redundant(design: Design) -> None:
    """If least squares must refuse these predictors as collinear, say which one to leave out."""
    rows, count = design.matrix.shape
    if rows > count and (column := redundant_column(design.matrix)) is not None:
        raise NoAnswer(
            f"“{design.names[column]}” can be calculated exactly from the predictors before it, "
            "so no data could tell their effects apart (perfect collinearity). Leave one out."
        )
