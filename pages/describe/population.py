"""The population that the last two views sample from: every row of one column."""

from functools import cached_property

from components.controls import Seed, Settings
from components.data import ColumnChoice, Rows, rows_of
from components.export import array_code
from components.figures import Axis
from pages.describe.tables import POPULATIONS
from stats_engine import NoAnswer
from stats_engine.descriptives import Description, describe


class Populated(Settings):
    data = POPULATIONS
    column = ColumnChoice("Column")
    seed = Seed("New samples")

    @cached_property
    def rows(self) -> Rows:
        return rows_of(self, "column")

    @cached_property
    def population(self) -> Description:
        described = describe(*self.rows.values)
        if not described.sum_of_squares:
            raise NoAnswer(
                "These values do not vary, so every sample is alike. Choose another column."
            )
        return described

    @property
    def axis(self) -> Axis:
        return Axis.around(self.rows.columns[0].label, self.population.extremes)


def population_code(s: Populated) -> str:
    return (
        f"import numpy as np\n\nrng = np.random.default_rng({s.seed})\n"
        f"n, draws = {s.text('n')}, {s.text('draws')}\n"
        f"population = {array_code(s.population.ordered)}"
    )
