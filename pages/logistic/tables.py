"""The tables that only this page uses."""

import numpy as np
from numpy.random import RandomState

from components.data import Column, Table
from components.data.table import NO_AND_YES
from stats_engine.logistic import sigmoid

HOURS = "Study time (hours)"


def _passes() -> Table:
    rng = RandomState(42)  # NumPy's legacy generator, whose stream is frozen for good.
    hours = rng.uniform(0, 10, 100)
    passed = (rng.uniform(0, 1, 100) < sigmoid(hours - 4)).astype(float)
    columns = {"hours": Column(HOURS, hours), "passed": Column("Passed", passed, NO_AND_YES)}
    source = "Simulated: 100 students, whose log-odds of passing are their hours of study minus 4."
    return Table("Study time and passing", source, columns)


def _six() -> Table:
    columns = {
        "hours": Column(HOURS, np.arange(1.0, 7)),
        "passed": Column("Passed", np.repeat([0.0, 1.0], 3), NO_AND_YES),
    }
    return Table("Six students", "Made up: the three who studied longest passed.", columns)


def _awkward() -> Table:
    columns = _passes().columns
    hours, passed = (column.values for column in columns.values())
    tutored = passed * (np.arange(100) % 8 == 0)
    columns |= {
        "minutes": Column("Study time (minutes)", 60 * hours),
        "year": Column("Year of study", np.ones(100)),
        "tutor": Column("Had a tutor", tutored, NO_AND_YES),
        "prize": Column("Won the prize", 1.0 * (np.arange(100) == 1), NO_AND_YES),
    }
    source = "Simulated: the same 100 students, with columns made up to break a fit."
    return Table("Students, with awkward columns", source, columns)


LOADERS = {"passes": _passes, "six": _six, "awkward": _awkward}
